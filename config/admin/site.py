"""The admin's front page, the order of its menu, and the guard around all its forms."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.views.i18n import JavaScriptCatalog

from config.admin.forms.refusing import RefusesClashes

# The detective game has too many pages for one heading. A page that is not named here goes under the last.
SHELVES = {
    "Detective Wimpy: Geschichten": ("story", "campaign", "saga", "arc", "narration", "gamesettings"),
    "Detective Wimpy: Katalog": ("animal", "city", "place", "item", "secret", "accessory", "car"),
    "Detective Wimpy: Ton und 3D": ("recording", "townplan", "model3d"),
    "Schlüssel und Aufträge": ("providerkey", "mediajob", "providercall", "providerlimits"),
}
APPS = ("cases", "detective", "cards", "arcade", "lobby", "auth")


class Site(admin.AdminSite):
    site_header = site_title = "Spieleabend"
    index_title = "Verwaltung"
    index_template = "admin/front_page.html"
    password_change_template = "admin/password_change_form.html"
    password_change_done_template = "admin/password_change_done.html"

    def register(self, model_or_iterable: Any, admin_class: Any = None, **options: Any) -> None:
        page = admin_class or admin.ModelAdmin
        refusing = type(page.__name__, (RefusesClashes, page), {"__module__": page.__module__})
        super().register(model_or_iterable, refusing, **options)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        # It needs the models, which are loaded after this class.
        from config.admin.forms.guard import guarded

        return super().admin_view(guarded(view), cacheable)

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        apps.sort(key=lambda app: (*APPS, app["app_label"]).index(app["app_label"]))
        return [shelf for app in apps for shelf in (_menu_sections(app) if app["app_label"] == "cases" else [app])]

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        from config.admin import front_page

        return super().index(request, front_page.context(request) | (extra_context or {}))

    def i18n_javascript(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        """With our own wording from `locale/` on top."""
        return JavaScriptCatalog.as_view(packages=["config", "django.contrib.admin"])(request)


def _menu_sections(app: dict[str, Any]) -> list[dict[str, Any]]:
    pages = {page["object_name"].lower(): page for page in app["models"]}
    shelves = {title: [pages.pop(name) for name in names if name in pages] for title, names in SHELVES.items()}
    shelves[list(SHELVES)[-1]] += pages.values()
    return [app | {"name": title, "models": shelf} for title, shelf in shelves.items() if shelf]
