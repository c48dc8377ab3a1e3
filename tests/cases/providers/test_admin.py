import os

import pytest
from django.contrib.auth.models import Permission, User
from django.core import serializers
from django.core.management import CommandError, call_command
from django.urls import reverse

from cases import seal
from cases.models.providers import Outcome, ProviderCall, ProviderKey, ProviderLimits
from cases.providers import keys
from tests.cases.providers.fake_anthropic import KEY, Error
from tests.cases.providers.scenes import is_answered, is_available, say

KEY_PAGE = "/admin/cases/providerkey/"
USAGE_PAGE = "/admin/cases/providercall/"


@pytest.fixture
def keyless(fake, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    return fake


def paste(client, key):
    return client.post(KEY_PAGE, {"key": key, "save": "1"}, follow=True)


def test_a_pasted_key_works_at_once_is_never_shown_and_can_be_removed(keyless, admin_client):
    assert KEY_PAGE in admin_client.get("/admin/").text
    assert not is_available()
    page = paste(admin_client, f" {KEY}\n").text
    assert "Der Schlüssel ist gespeichert." in page
    assert say()
    row = ProviderKey.objects.get()
    assert seal.open_(row.seal, row.owner) == KEY.encode()
    assert KEY.encode() not in bytes(row.seal)
    assert KEY[-8:] not in page + serializers.serialize("json", ProviderCall.objects.all())
    assert admin_client.post(KEY_PAGE, {"test": "1"}, follow=True).text.count("Es funktioniert.") == 2
    admin_client.post(KEY_PAGE, {"remove": "1"})
    assert not is_available()


@pytest.mark.parametrize(("wrong", "cause"), [("sk-ant-wrong", "ungültig"), ("sk-ant- wrong", "keine Leerzeichen")])
def test_a_wrong_key_neither_replaces_nor_pauses_the_good_one(keyless, admin_client, wrong, cause):
    paste(admin_client, KEY)
    for _ in range(2):
        page = paste(admin_client, wrong).text
    assert cause in page
    assert wrong not in page
    assert say()


@pytest.mark.parametrize("service", ["", "elevenlabs", "openai"])
@pytest.mark.parametrize("line", [{"REMOTE_ADDR": "192.0.2.7"}, {"HTTP_X_FORWARDED_FOR": "192.0.2.7"}])
def test_a_key_is_taken_over_tls_but_not_over_the_wifi(
    fake, elevenlabs, openai, admin_client, monkeypatch, service, line
):
    variable = keys.variable(service or keys.CLAUDE)
    pasted = {"service": service, "key": os.environ[variable], "save": "1"}
    monkeypatch.delenv(variable)
    page = admin_client.get(KEY_PAGE, **line).text
    assert 'name="key"' not in page
    assert f"http://localhost:80{KEY_PAGE}" in page
    assert "kann mitgelesen worden sein" in admin_client.post(KEY_PAGE, pasted, follow=True, **line).text
    assert not ProviderKey.objects.exists()

    assert 'name="key"' in admin_client.get(KEY_PAGE, secure=True, **line).text
    admin_client.post(KEY_PAGE, pasted, secure=True, **line)
    assert ProviderKey.objects.exists()
    admin_client.post(KEY_PAGE, {"service": service, "remove": "1"}, **line)
    assert not ProviderKey.objects.exists()


def test_a_new_key_ends_the_pause_that_a_revoked_one_began(keyless, admin_client):
    paste(admin_client, KEY)
    keyless.keys = {"sk-ant-new"}
    for _ in range(3):
        is_answered()
    assert not is_available()
    paste(admin_client, "sk-ant-new")
    assert say()


def test_the_environment_comes_first_and_the_page_says_so(fake, admin_client):
    keys.store("sk-ant-resting")
    assert say()
    page = admin_client.get(KEY_PAGE).text
    assert "Es gilt der Schlüssel aus ANTHROPIC_API_KEY" in page
    assert KEY not in page


def test_a_key_under_a_lost_secret_is_explained_and_kept(keyless, admin_client, settings):
    keys.store(KEY)
    earlier, settings.CASE_SECRETS = settings.CASE_SECRETS, ["another"]
    assert not is_available()
    assert Outcome.SEALED_KEY.label in admin_client.get(KEY_PAGE).text
    settings.CASE_SECRETS = ["another", *earlier]
    assert say()


def test_staff_with_every_permission_see_the_usage_but_not_the_key(keyless, client):
    keys.store(KEY)
    assert client.post(KEY_PAGE, {"remove": "1"}).url.startswith(reverse("admin:login"))
    staff = User.objects.create(username="oma", is_staff=True)
    client.force_login(staff)
    assert client.get(USAGE_PAGE).status_code == 403
    staff.user_permissions.set(Permission.objects.all())
    assert client.get(USAGE_PAGE).status_code == 200
    assert KEY_PAGE not in client.get("/admin/").text
    assert client.get(KEY_PAGE).status_code == client.post(KEY_PAGE, {"remove": "1"}).status_code == 403
    assert is_available()


def test_the_usage_page_adds_up_and_names_causes(fake, admin_client):
    say()
    say()
    ProviderCall.objects.update(input_tokens=700, output_tokens=40, cache_read_tokens=1500, cost=620_000)
    ProviderCall.objects.update(cache_write_tokens=0)
    fake.will(Error(429))
    is_answered(())
    page = admin_client.get(USAGE_PAGE)
    assert [row[1] for row in page.context["totals"]] == ["1,24\xa0$", "3", "1", "1.400", "80", "3.000", "0"]
    assert "<td>1,24\xa0$</td>" in page.text
    assert "1500" in admin_client.get(f"{USAGE_PAGE}{ProviderCall.objects.last().pk}/change/").text
    assert f"{Outcome.RATE_LIMIT.label} (HTTP 429)" in page.text
    assert admin_client.get(USAGE_PAGE, {"outcome__exact": "rate_limit"}).context["cl"].result_count == 1
    assert admin_client.post(f"{USAGE_PAGE}{ProviderCall.objects.first().pk}/delete/").status_code == 403


def test_limits_are_edited_in_the_admin(fake, admin_client):
    address = reverse("admin:cases_providerlimits_change")
    assert admin_client.post(address, {"per_player": -1, "per_address": 5, "per_day": 5}).context["errors"]
    assert is_answered()
    admin_client.post(address, {"per_player": 0, "per_address": 5, "per_day": 5})
    assert not is_answered()


def test_check_providers_tries_both_models_even_past_the_limit(fake, monkeypatch, capsys):
    ProviderLimits(per_day=0).save()
    monkeypatch.setenv("ANTHROPIC_MODEL_TALK", "claude-haiku-4-5")
    call_command("check_providers")
    assert capsys.readouterr().out.splitlines() == [
        "Schlüssel aus ANTHROPIC_API_KEY",
        "Geschichten (claude-sonnet-5): Es funktioniert.",
        "Gespräche (claude-haiku-4-5): Es funktioniert.",
        f"Trotzdem nutzt das Spiel gerade die eingebauten Texte: {Outcome.DAY_LIMIT.label}",
    ]


def test_check_providers_fails_with_the_cause(fake, monkeypatch, capsys):
    monkeypatch.setenv("ANTHROPIC_MODEL_TALK", "claude-heiku")
    with pytest.raises(CommandError):
        call_command("check_providers")
    assert "Gespräche (claude-heiku): Das Modell ist unbekannt." in capsys.readouterr().out
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    with pytest.raises(CommandError, match="kein Schlüssel"):
        call_command("check_providers")
