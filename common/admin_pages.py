"""What the admin pages of all apps share."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse


def render_page(request: HttpRequest, template: str, context: dict[str, Any]) -> TemplateResponse:
    """A template of `templates/admin/`, inside the admin's header and menu."""
    return TemplateResponse(request, f"admin/{template}", admin.site.each_context(request) | context)


class ReadOnly:
    """A mixin for the admin page or inline of rows that only the program writes."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
