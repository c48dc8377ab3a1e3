"""What the admin pages of sagas and arcs have in common."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.debug import sensitive_post_parameters

from cases.admin import speech_jobs
from cases.admin.editors import wording
from cases.admin.editors.arc import ArcEditor
from cases.admin.editors.saga import SagaEditor
from cases.admin.editors.sections import Visit
from cases.seal import SealBroken
from common import clashes

STYLE = {"all": ["cases/admin/editors/sections.css", "cases/admin/editors/fields.css"]}


class EditorAdmin(admin.ModelAdmin[Any]):
    """Its log says only that something was saved: the names of changed fields could tell too much."""

    search_fields = ("name",)
    delete_confirmation_template = delete_selected_confirmation_template = "admin/cases/editors/delete.html"

    class Media:
        css = STYLE

    def editor(self, request: HttpRequest, visit: Visit, holder: Any) -> SagaEditor | ArcEditor:
        raise NotImplementedError

    def saved(self, request: HttpRequest, editor: Any) -> HttpResponse:
        """Does what the pressed button asks for besides saving."""
        raise NotImplementedError

    def context(self, request: HttpRequest, holder: Any) -> dict[str, Any]:
        may_change = self.has_change_permission(request, holder)
        return self.admin_site.each_context(request) | {
            "opts": self.opts,
            "original": holder,
            "is_new": holder is None,
            "may_voice": may_change and request.user.has_perm(speech_jobs.PERMISSION),
            "may_edit": may_change if holder else self.has_add_permission(request),
            "may_delete": holder and self.has_delete_permission(request, holder),
        }

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.partition("__")[0] in self.list_filter

    def changeform_view(self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any) -> Any:
        holder = self.get_object(request, unquote(object_id)) if object_id else None
        context = self.context(request, holder)
        may_look = object_id and request.method != "POST" and self.has_view_permission(request, holder)
        if not (context["may_edit"] or may_look):
            raise PermissionDenied
        problem = "Diesen Eintrag gibt es nicht mehr."
        try:
            if holder or not object_id:
                return sensitive_post_parameters()(self._edit)(request, holder, context)
        except SealBroken as reason:
            problem = str(reason)
        if clashes.CHECK in request.POST:
            # The page's script would mistake a redirect for an expired login. The problem is shown on saving.
            return HttpResponse(status=204)
        messages.error(request, problem)
        return redirect(f"admin:cases_{self.opts.model_name}_changelist")

    def _edit(self, request: HttpRequest, holder: Any, context: dict[str, Any]) -> HttpResponse:
        editor = self.editor(request, Visit.of(request), holder or self.model())
        is_saving = request.method == "POST" and clashes.CHECK not in request.POST
        is_valid = is_saving and editor.is_valid()
        if is_saving and not clashes.refuse(request, editor.sections) and is_valid:
            if editor.save():
                messages.warning(request, wording.BLURB_STRUCK)
            if holder:
                self.log_change(request, editor.holder, "Gespeichert.")
            else:
                self.log_addition(request, editor.holder, "Angelegt.")
            return self.saved(request, editor)
        reports = editor.reports()
        for section in editor.sections:
            # A section without fields for this user is not on the page.
            section.shown_report = reports[section.key] if section.fields else reports.pop(section.key)
        if clashes.CHECK in request.POST:
            return TemplateResponse(request, "admin/cases/editors/check.html", {"reports": reports})
        script = forms.Script(f"cases/admin/editors/{self.opts.model_name}.js", type="module")
        own = forms.Media(js=[script])  # type: ignore[list-item]
        media = sum((section.media for section in editor.sections), self.media + own)
        title = str(holder or f"{self.opts.verbose_name} anlegen")
        context |= {"title": title, "editor": editor, "reports": reports, "media": media, "is_refused": is_saving}
        return TemplateResponse(request, f"admin/cases/editors/{self.opts.model_name}.html", context)
