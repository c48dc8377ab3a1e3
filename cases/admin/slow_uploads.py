"""Django checks an admin form inside its transaction, which on SQLite holds up every room. Uploads are read before."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse

T = TypeVar("T")


def once(upload: object, purpose: Hashable, work: Callable[[], T]) -> T:
    """What `work` returns or refuses is remembered with the upload, for each later check of the same request."""
    outcomes: dict[Hashable, T | ValidationError] = vars(upload).setdefault("outcomes", {})
    if purpose not in outcomes:
        try:
            outcomes[purpose] = work()
        except ValidationError as refusal:
            outcomes[purpose] = refusal
    if isinstance(outcome := outcomes[purpose], ValidationError):
        raise outcome
    return outcome


class UploadsAdmin(admin.ModelAdmin[Any]):
    """Checks a form with uploads twice. Its fields do their slow work `once`, and so outside the transaction."""

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method == "POST":
            entry = self.get_object(request, unquote(object_id)) if object_id else None
            if (
                (entry and self.has_change_permission(request, entry))
                if object_id
                else self.has_add_permission(request)
            ):
                form = self.get_form(request, entry, change=bool(entry))(request.POST, request.FILES, instance=entry)
                # Binding the fields brings back the files of a refused form.
                if list(form) and request.FILES:
                    form.full_clean()
        return super().changeform_view(request, object_id, *args, **kwargs)
