"""Remembers what a form has done, so that sending it again only leads to where it led the first time."""

import hashlib
from datetime import timedelta

from django.contrib import messages
from django.contrib.admin.options import IS_POPUP_VAR
from django.contrib.auth.hashers import get_hasher
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from config.admin.forms.merging import Seen
from config.admin.forms.reading import Values
from config.models import FormReceipt

KEPT = timedelta(days=7)
# A form's messages are kept only briefly and in the cache, because one may hold a code.
MESSAGES_SECONDS = 120


class Receipts:
    """The receipts of one page, as one person has opened it."""

    def __init__(self, request: HttpRequest, ticket: str, sent: Values) -> None:
        self._request = request
        self._page = _digest(request.user.pk, ticket, request.get_full_path())
        self._content = _digest(sorted(sent.items()), _files(request))
        if any("password" in name for name in sent):
            # No quicker to guess from than the account itself.
            self._content = _digest(get_hasher().encode(self._content, self._page))
        self._rows = FormReceipt.objects.filter(page=self._page).order_by("-pk")

    def latest(self) -> FormReceipt | None:
        return self._rows.first()

    def same(self) -> FormReceipt | None:
        return self._rows.filter(content=self._content).first()

    def repeat(self, receipt: FormReceipt) -> HttpResponse:
        """A browser drops the answer to the first of two clicks, and its messages with it."""
        if receipt.popup:
            return HttpResponse(receipt.popup)
        shown = list(messages.get_messages(self._request))
        for note in shown + [one for one in cache.get(self._key, []) if one not in shown]:
            messages.add_message(self._request, note.level, note.message)
        messages.info(self._request, "Das wurde doppelt abgeschickt und nur einmal ausgeführt.")
        return HttpResponseRedirect(receipt.location)

    def note(self, response: HttpResponse, seen: Seen | None) -> None:
        """A form that has taken effect leads on, or closes its pop-up. One that is shown again has not."""
        location, popup = response.get("Location", ""), ""
        if IS_POPUP_VAR in self._request.POST and "popup_response" in str(getattr(response, "template_name", "")):
            popup = response.render().text  # type: ignore[attr-defined]
        if location or popup:
            FormReceipt.objects.filter(created_at__lt=timezone.now() - KEPT).delete()
            FormReceipt.objects.create(
                page=self._page, content=self._content, location=location, popup=popup, seen=seen
            )
            storage = messages.get_messages(self._request)
            cache.set(self._key, list(getattr(storage, "_queued_messages", [])), MESSAGES_SECONDS)

    @property
    def _key(self) -> str:
        return f"admin-messages/{self._page}/{self._content}"


def _digest(*parts: object) -> str:
    return salted_hmac("admin form", ascii(parts), algorithm="sha256").hexdigest()


def _files(request: HttpRequest) -> list[tuple[str, str | None, str]]:
    found = []
    for name, uploads in sorted(request.FILES.lists()):
        for upload in uploads:
            digest = hashlib.sha256()
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
            found.append((name, upload.name, digest.hexdigest()))
    return found
