"""Django's own pages in the product's German."""

import gettext
import json
import re
from pathlib import Path

import pytest
from django.contrib.auth.models import User

import config

MESSAGES = Path(config.__file__).parent / "locale" / "de" / "LC_MESSAGES"


@pytest.mark.parametrize("domain", ["django", "djangojs"])
def test_the_compiled_wording_is_up_to_date(domain):
    source = (MESSAGES / f"{domain}.po").read_text(encoding="utf-8")
    written = {json.loads(text) for text in re.findall(r"^msgstr\S* (.+)", source, re.MULTILINE)} - {""}
    with (MESSAGES / f"{domain}.mo").open("rb") as file:
        assert {text for key, text in gettext.GNUTranslations(file)._catalog.items() if key} == written


def test_a_new_account_gets_into_the_admin_and_is_offered_german_permissions(admin_client):
    entered = {"username": "opa", "password1": "sieben schlaue Eulen", "password2": "sieben schlaue Eulen"}
    form = admin_client.post("/admin/auth/user/add/", entered, follow=True).text
    assert User.objects.get(username="opa").is_staff
    assert "Tiere anlegen" in form and "Darf versiegelte Akten" in form and "Can " not in form
    assert "hinzunehmen" in admin_client.get("/admin/jsi18n/").text
