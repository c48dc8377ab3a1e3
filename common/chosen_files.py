"""A file that was chosen in a form that is then refused. Browsers forget it, so the server keeps it for a day."""

import re
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.utils.html import format_html
from django.utils.safestring import SafeString

KEPT_SECONDS = 24 * 3600
# The random name that a file is kept under, and its own.
TOKEN = re.compile(r"([0-9a-f]{32})/([^/\\]*[^/\\.][^/\\]*)")
# The code of an error that another field can mend, and for which the file is therefore kept.
MENDABLE = "mendable"
GONE = "„{}“ ist nicht mehr auf dem Server. Wähle die Datei noch einmal aus."


def _folder() -> Path:
    """Outside the media folder, since a photo still has its metadata."""
    return settings.DATA / "chosen"


def forget_old() -> None:
    for path in _folder().glob("*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > KEPT_SECONDS:
                path.unlink()


class ChosenFile(forms.BoundField):
    """A ticked box under the chooser stands for the kept file. It has the chooser's name. A new file outranks it."""

    def __init__(self, form: Any, field: forms.Field, name: str) -> None:
        super().__init__(form, field, name)
        self.lost = ""
        if self.html_name in form.files or not hasattr(form.data, "getlist"):
            return
        for token in filter(None, map(TOKEN.fullmatch, form.data.getlist(self.html_name))):
            path = _folder() / token[1]
            try:
                # Among the request's own files, which it closes.
                upload: Any = UploadedFile(path.open("rb"), token[2], size=path.stat().st_size)
            except OSError:
                self.lost = token[2]
            else:
                upload.kept_as, form.files[self.html_name] = path, upload
                break

    def as_widget(self, widget: Any = None, attrs: Any = None, only_initial: bool = False) -> SafeString:
        upload = self.form.files.get(self.html_name)
        if not (upload and self.form.errors) or any(error.code != MENDABLE for error in self.errors.as_data()):
            return super().as_widget(widget, attrs, only_initial)
        return format_html(
            '<span class="chosen-file">{}'
            '<label class="inline-label"><input type="checkbox" name="{}" value="{}/{}" checked>'
            " <span>„{}“ ist schon gewählt</span></label></span>",
            super().as_widget(widget, (attrs or {}) | {"required": False}, only_initial),
            self.html_name,
            _keep(upload).name,
            upload.name,
            upload.name,
        )

    def build_widget_attrs(self, attrs: Any, widget: Any = None) -> Any:
        return super().build_widget_attrs(attrs, widget) | attrs


def _keep(upload: Any) -> Path:
    if not hasattr(upload, "kept_as"):
        _folder().mkdir(exist_ok=True)
        upload.kept_as = _folder() / secrets.token_hex(16)
        upload.seek(0)
        with upload.kept_as.open("wb") as file:
            shutil.copyfileobj(upload, file)
    upload.kept_as.touch()
    return Path(upload.kept_as)


class ChosenFileField(forms.FileField):
    bound_field_class = ChosenFile

    def _clean_bound_field(self, bound: ChosenFile) -> Any:
        if bound.lost:
            raise ValidationError(GONE.format(bound.lost))
        return super()._clean_bound_field(bound)  # type: ignore[misc]
