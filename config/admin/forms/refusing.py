"""Shows an edit conflict in Django's forms, inlines and editable lists like any other validation error."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from common import clashes

if TYPE_CHECKING:
    Page = admin.ModelAdmin[Any]
else:
    Page = admin.ModelAdmin


def _checked(form_class: Any, check: Callable[[Any], object]) -> Any:
    class Checked(form_class):  # type: ignore[misc]
        def full_clean(self) -> None:
            super().full_clean()
            if self.is_bound:
                check(self)

    return Checked


class RefusesClashes(Page):
    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return _checked(super().get_form(request, *args, **kwargs), lambda form: clashes.refuse(request, [form]))

    def get_formsets_with_inlines(self, request: HttpRequest, obj: Any = None) -> Iterator[Any]:
        for formset, inline in super().get_formsets_with_inlines(request, obj):
            formset.form = _checked(formset.form, clashes.of(request).mark)
            yield formset, inline

    def get_changelist_formset(self, request: HttpRequest, **kwargs: Any) -> Any:
        formset: Any = super().get_changelist_formset(request, **kwargs)

        class Checked(formset):  # type: ignore[misc]
            form = _checked(formset.form, clashes.of(request).mark)

            def clean(self) -> None:
                if notes := list(clashes.of(request).notes()):
                    raise ValidationError(notes)
                super().clean()

        return Checked
