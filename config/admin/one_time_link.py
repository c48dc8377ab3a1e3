"""The one-time link that creates an admin account, or gives an existing one a new password."""

import secrets
import time
from typing import Any

from django import forms
from django.contrib.auth import login, password_validation
from django.contrib.auth.models import User
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from config.server import data_folder

SECRET = "admin-link"
VALID_SECONDS = 24 * 3600


def _current_token() -> str | None:
    path = data_folder.secret_path(SECRET)
    try:
        return path.read_text().strip() if time.time() - path.stat().st_mtime < VALID_SECONDS else None
    except FileNotFoundError:
        return None


def issue(*, fresh: bool) -> str:
    """The link's path. A fresh one voids the one before."""
    if fresh or _current_token() is None:
        data_folder.secret_path(SECRET).unlink(missing_ok=True)
    return reverse("admin-setup", args=[data_folder.secret(SECRET)])


def has_admin() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()


class AdminForm(forms.Form):
    username = forms.CharField(max_length=150, validators=[UnicodeUsernameValidator()])
    password1 = forms.CharField(strip=False, max_length=1000)
    password2 = forms.CharField(strip=False, max_length=1000)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            if data["password1"] != data["password2"]:
                raise forms.ValidationError({"password2": "Die beiden Passwörter sind nicht gleich."})
            try:
                password_validation.validate_password(data["password1"], User(username=data["username"]))
            except forms.ValidationError as error:
                self.add_error("password1", error)
        return data

    def save(self) -> User:
        name = User.normalize_username(self.cleaned_data["username"])
        user = User.objects.filter(username=name).first() or User(username=name)
        user.is_active = user.is_staff = user.is_superuser = True
        user.set_password(self.cleaned_data["password1"])
        user.save()
        return user


@never_cache
@sensitive_post_parameters()
def create_admin(request: HttpRequest, token: str) -> HttpResponse:
    expired = render(request, "config/admin_link.html", {"form": None}, status=404)
    current = _current_token()
    if current is None or not secrets.compare_digest(current.encode(), token.encode()):
        return expired
    form = AdminForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        admins = User.objects.filter(is_superuser=True).values_list("username", flat=True)
        return render(request, "config/admin_link.html", {"form": form, "admins": list(admins)})
    try:
        # Of two requests at once, only one can remove the file.
        data_folder.secret_path(SECRET).unlink()
    except FileNotFoundError:
        return expired
    login(request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
    return redirect("admin:index")
