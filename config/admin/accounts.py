"""Accounts and groups, cut down to what a household needs, with their permissions in German."""

from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import Group, Permission, User
from django.contrib.contenttypes.models import ContentType
from django.db.models import ManyToManyField, Q
from django.http import HttpRequest

VERBS = {"view": "ansehen", "add": "anlegen", "change": "ändern", "delete": "löschen"}


class PermissionsField(forms.ModelMultipleChoiceField[Permission]):
    def label_from_instance(self, permission: Permission) -> str:
        """Django stores the usual four as "Can add Tier"."""
        model = permission.content_type.model_class()
        if model and permission.name.startswith("Can "):
            return f"{model._meta.verbose_name_plural} {VERBS[permission.codename.partition('_')[0]]}"
        return permission.name


class WithPermissions(admin.ModelAdmin[Any]):
    """Ticks, because Django's two-box chooser is awkward on a phone and for a screen reader."""

    formfield_overrides = {ManyToManyField: {"widget": forms.CheckboxSelectMultiple}}

    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **kwargs: Any) -> Any:
        if db_field.related_model is Permission:
            with_a_page = filter(self.admin_site.is_registered, apps.get_models())
            pages = ContentType.objects.get_for_models(*with_a_page).values()
            useful = Permission.objects.filter(Q(content_type__in=pages) | ~Q(name__startswith="Can "))
            kwargs |= {"queryset": useful.select_related("content_type"), "form_class": PermissionsField}
        return super().formfield_for_manytomany(db_field, request, **kwargs)


class UserAdmin(WithPermissions, auth_admin.UserAdmin[User]):
    add_form = UserCreationForm
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2"]})]
    fieldsets = [
        (None, {"fields": ["username", "password", "is_active", "is_staff", "last_login"]}),
        ("Was das Konto darf", {"fields": ["is_superuser", "groups", "user_permissions"]}),
    ]
    readonly_fields = ["last_login"]
    filter_horizontal = ()
    list_display = ["username", "is_superuser", "is_active", "last_login"]
    list_filter = ["is_superuser", "is_active", "groups"]
    search_fields = ["username"]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        # Players need no account, so a new one is for the admin.
        obj.is_staff = obj.is_staff or not change
        super().save_model(request, obj, form, change)


class GroupAdmin(WithPermissions, auth_admin.GroupAdmin):
    filter_horizontal = ()
    when_empty = "Eine Gruppe bündelt Rechte für mehrere Konten. Solange du allein verwaltest, brauchst du keine."


admin.site.unregister([User, Group])
admin.site.register(User, UserAdmin)
admin.site.register(Group, GroupAdmin)
