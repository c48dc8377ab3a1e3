"""The live 3D view in the forms of models, cars and animals. static/3d/figures/preview.js runs it."""

import json

from django import forms
from django.urls import reverse
from django.utils.html import format_html

from cases.media.figures.specs import Spec


class PreviewMedia:
    css = {"all": ["3d/figures/preview.css"]}
    js = [forms.Script("3d/figures/preview_button.js", type="module")]


def figure_preview(kind: str, spec: Spec, *, at_once: bool = True) -> str:
    """`kind` is "" where the form itself has a field for it."""
    models = reverse("admin:cases_model3d_changelist")
    return format_html(
        '<div class="figure-preview" data-preview="{}">'
        '<button type="button" class="button">3D-Vorschau zeigen</button></div>',
        json.dumps({"kind": kind, "spec": spec, "models": models, "atOnce": at_once}),
    )
