"""Wraps each view of the admin. Its forms get two hidden inputs, and a request without them is taken as it comes.

The ticket tells one opening of a page from another. The other input holds digests of what the page showed.
"""

import json
import re
import secrets
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial, wraps
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.messages.middleware import MessageMiddleware
from django.core.exceptions import BadRequest
from django.db.models import FileField, Model
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.response import SimpleTemplateResponse
from django.utils.html import format_html_join
from filelock import FileLock
from pydantic import TypeAdapter, ValidationError

from common.admin_pages import render_page
from common.clashes import CHECK
from config.admin.forms import merging, reading
from config.admin.forms.merging import Seen
from config.admin.forms.reading import Form, Values
from config.admin.forms.receipts import Receipts

TICKET, SEEN = "_ticket", "_seen"
CSRF = "csrfmiddlewaretoken"
FORM_TAG = re.compile(r'<form\b[^>]*\bmethod="post"[^>]*>')
FORM_ID = re.compile(r'\sid="([\w-]+)"')
# The form's id, and its inputs.
SEEN_FORM = TypeAdapter(tuple[str, Seen])

View = Callable[[HttpRequest], Any]


def guarded(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def guard(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        def bound(request: HttpRequest) -> Any:
            return view(request, *args, **kwargs)

        if request.method != "POST" or TICKET not in request.POST or CHECK in request.POST:
            return _stamped(request, bound(request), {} if request.method == "POST" else None)
        # The second of two simultaneous requests waits here. No database lock is held meanwhile, so rooms play on.
        with FileLock(_lock_path(request)):
            return _once(request, bound)

    return guard


def _page_name(request: HttpRequest) -> str:
    return (request.resolver_match and request.resolver_match.url_name) or ""


def _lock_path(request: HttpRequest) -> Path:
    """One for all pages of a model, since its list and its form can change the same row."""
    return settings.DATA / "locks" / "_".join(["admin", *_page_name(request).split("_")[:2]])


def _once(request: HttpRequest, view: View) -> Any:
    sent = {name: values for name, values in request.POST.lists() if name not in (CSRF, TICKET, SEEN)}
    is_adding = _page_name(request).endswith("_add")
    # An entry is added once, whichever of its form's buttons is pressed next.
    receipts = Receipts(request, request.POST[TICKET], _inputs(sent) if is_adding else sent)
    is_action = _page_name(request).endswith("_changelist") and "_save" not in sent
    is_edit = SEEN in request.POST and not (is_adding or is_action or "_saveasnew" in sent)
    earlier, latest = receipts.same(), receipts.latest()
    if earlier and (earlier == latest or not is_edit):
        return receipts.repeat(earlier)
    stored: dict[str, Form] = {}
    if is_edit:
        form_id, seen = _seen(request)
        # What this page has saved before counts as seen, so it does not conflict with itself.
        seen = latest.seen if latest and latest.seen else seen
        stored, notes = _as_stored(request, view)
        if form_id not in stored:
            return _gone(request, merging.typed(seen, _inputs(sent)), notes)
        _merge(request, seen, _inputs(sent), stored[form_id])
    response = view(request)
    receipts.note(response, merging.seen_in(_inputs(sent)) if is_edit else None)
    return _stamped(request, response, stored)


def _inputs(values: Values) -> Values:
    """Without buttons, tokens and passwords."""
    return {name: value for name, value in values.items() if not re.search(f"^_|^{CSRF}$|password", name)}


def _seen(request: HttpRequest) -> tuple[str, Seen]:
    try:
        return SEEN_FORM.validate_json(request.POST[SEEN])
    except ValidationError:
        raise BadRequest from None


def _as_stored(request: HttpRequest, view: View) -> tuple[dict[str, Form], list[Any]]:
    """The page's forms as this person would get them now, and what they would be told."""
    again: Any = copy(request)
    again.method, again.POST = "GET", QueryDict()
    # Gives the copy a message storage of its own.
    MessageMiddleware(view).process_request(again)
    response = view(again)
    if not isinstance(response, SimpleTemplateResponse):
        return {}, list(messages.get_messages(again))
    return _forms(_with_files(response.render())), []


def _forms(html: str) -> dict[str, Form]:
    return {key: replace(form, values=_inputs(form.values)) for key, form in reading.forms_of(html).items() if key}


def _merge(request: Any, seen: Seen, sent: Values, stored: Form) -> None:
    if merged := merging.merge(seen, sent, list(request.FILES), stored):
        request.POST, request.clashes = request.POST.copy(), merged.clashes
        for name in {*sent, *merged.values}:
            request.POST.pop(name, None)
            if merged.values.get(name):
                request.POST.setlist(name, merged.values[name])


def _gone(request: HttpRequest, typed: list[str], reasons: list[Any]) -> HttpResponse:
    context = {"title": "Nicht gespeichert", "typed": typed, "reasons": reasons}
    return render_page(request, "entry_gone.html", context)


def _stamped(request: HttpRequest, response: Any, stored: dict[str, Form] | None) -> Any:
    """A refused form shows what was typed, so it is given the `stored` forms. With None, the page itself is read."""
    if isinstance(response, SimpleTemplateResponse):
        response.add_post_render_callback(partial(_stamp, request, stored))
    return response


def _stamp(request: HttpRequest, stored: dict[str, Form] | None, response: SimpleTemplateResponse) -> None:
    html = _with_files(response)
    shows_entries = _page_name(request).endswith("_change") or 'name="form-INITIAL_FORMS"' in html
    forms = stored if stored is not None else _forms(html) if shows_entries else {}

    def with_inputs(tag: re.Match[str]) -> str:
        inputs = {TICKET: secrets.token_hex(16)}
        if (found := FORM_ID.search(tag[0])) and (form := forms.get(found[1])) and form.values:
            inputs[SEEN] = json.dumps([found[1], merging.seen_in(form.values)], separators=(",", ":"))
        return tag[0] + _hidden(inputs)

    response.content = FORM_TAG.sub(with_inputs, html)


def _with_files(response: SimpleTemplateResponse) -> str:
    """No input says which file an entry has, so one is added."""
    entry = (response.context_data or {}).get("original")
    if not isinstance(entry, Model):
        return response.text
    columns = [field.name for field in entry._meta.fields if isinstance(field, FileField)]
    # Read afresh: after a refused form, `entry` holds a file that was never stored.
    names = type(entry)._base_manager.filter(pk=entry.pk).values(*columns).first() if columns else None
    inputs = _hidden({f"{column}-stored": merging.digest(name) for column, name in (names or {}).items()})
    return FORM_TAG.sub(lambda tag: tag[0] + inputs * bool(FORM_ID.search(tag[0])), response.text)


def _hidden(inputs: dict[str, str]) -> str:
    return str(format_html_join("", '<input type="hidden" name="{}" value="{}">', inputs.items()))
