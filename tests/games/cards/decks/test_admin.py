import html
import json
import re

import pytest
from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.cards.models import CardsSettings, Deck

DECKS = "/admin/cards/deck/"


def opened(client, deck):
    form = client.get(f"{DECKS}{deck.pk}/change/").context["adminform"].form
    return {field.name: field.value() for field in form.hidden_fields()}


def edit(client, deck, seen=None, **changes):
    fields = {"name": deck.name, "is_active": "on", "questions": "", "answers": ""} | changes
    fields |= seen or opened(client, deck)
    response = client.post(f"{DECKS}{deck.pk}/change/", fields, follow=True)
    deck.refresh_from_db()
    return response.text


def upload(client, content, name=""):
    file = SimpleUploadedFile("Ferien.csv", content)
    return confirm(client, client.post(f"{DECKS}import/", {"file": file, "name": name}))


def confirm(client, preview):
    hidden = re.findall(r'type="hidden" name="(data_shown|file_name|name)" value="(.*?)"', preview.text)
    fields = {name: html.unescape(value) for name, value in hidden}
    return client.post(f"{DECKS}import/", fields, follow=True) if fields else preview


def log_in_with(client, *verbs):
    user = User.objects.create_user("kim", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=[f"{verb}_deck" for verb in verbs]))
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")


def test_the_list_is_searched_and_shown_without_loading_cards(admin_client, party):
    Deck.objects.create(name="Ferien")
    with CaptureQueriesContext(connection) as queries:
        page = admin_client.get(DECKS, {"q": "par"}).text
    assert "Party" in page and "Ferien" not in page and "zu klein" in page
    assert not any('"answers"' in query["sql"] or '"questions"' in query["sql"] for query in queries)


def test_cards_are_edited_as_lines(admin_client, party):
    assert "\nKäse\nBrot</textarea>" in admin_client.get(f"{DECKS}{party.pk}/change/").text
    page = edit(admin_client, party, questions="Wer ist __?\r\n\r\nWarum?", answers=" Tee \r\nTee\r\n<b>a_b</b>")
    assert (party.questions, party.answers) == (["Wer ist ________?", "Warum?"], ["Tee", "<b>a_b</b>"])
    assert (party.question_count, party.answer_count) == (2, 2)
    assert "1 doppelte Karte entfernt." in page
    assert "&lt;b&gt;a_b" in admin_client.get(f"{DECKS}{party.pk}/change/").text


def test_a_form_that_stood_open_loses_no_card_that_came_meanwhile(admin_client, party):
    seen = opened(admin_client, party)
    upload(admin_client, b"Milch\nTee", name="Party")
    page = edit(admin_client, party, seen, answers="Brot\nTee\nSenf")
    assert party.answers == ["Brot", "Tee", "Senf", "Milch"]
    assert "1 Karte, die hier fehlte, steht jetzt am Ende" in page
    edit(admin_client, party, seen, answers="Quark")
    assert party.answers == ["Quark", "Brot", "Tee", "Senf", "Milch"]


def test_errors_name_the_line_and_keep_the_input(admin_client, party):
    page = edit(admin_client, party, questions="\nGut _\n_ und _", answers="x" * 501)
    assert "Zeile 3: Eine Frage darf höchstens eine Lücke haben." in page
    assert "Zeile 1: Die Karte ist länger als 500 Zeichen." in page
    assert "\n\nGut _\n_ und _</textarea>" in page
    assert party.answers == ["Käse", "Brot"]


def test_a_new_deck_may_be_empty_but_needs_a_name_of_its_own(admin_client, party):
    fields = {"questions": "", "answers": ""}
    assert "schon einen Stapel „Party“" in admin_client.post(f"{DECKS}add/", fields | {"name": "PARTY"}).text
    admin_client.post(f"{DECKS}add/", fields | {"name": "Fete"})
    assert Deck.objects.get(name="Fete").answers == []


@pytest.mark.parametrize(
    ("questions", "answers", "large_table", "hint"),
    [
        (4, 30, False, "zu klein zum Spielen"),
        (5, 14, False, "zu klein zum Spielen"),
        (5, 15, False, "höchstens 3 Spieler: Für 6 Spieler braucht er mindestens 5 Fragen und 30 Antworten."),
        (5, 30, False, None),
        (8, 60, True, "höchstens 8 Spieler: Für 12 Spieler braucht er mindestens 12 Fragen"),
    ],
)
def test_a_small_deck_gets_a_hint(admin_client, questions, answers, large_table, hint):
    CardsSettings(large_table=large_table).save()
    deck = Deck.objects.create(name="Klein", questions=["?"] * questions, answers=["!"] * answers)
    page = admin_client.get(f"{DECKS}{deck.pk}/change/").text
    assert hint in page if hint else "braucht er mindestens" not in page


def test_an_upload_is_summed_up_or_refused(admin_client):
    assert "Nichts importiert. Das ist keine Textdatei" in upload(admin_client, b"%PDF-1.7").text
    assert "Die Datei ist leer." in upload(admin_client, b"").text
    assert not Deck.objects.filter(name="Ferien").exists()
    page = upload(admin_client, "Wer ist _?\r\nKäse\r\n_ mag _".encode("cp1252")).text
    assert "„Ferien“ angelegt: 1 Frage und 1 Antwort. Übersprungen: 1 Frage für mehrere Antworten." in page
    assert "„&lt;i&gt;“ angelegt" in upload(admin_client, b"Brot", name="<i>").text


def test_pasted_text_is_previewed_and_stored_only_when_confirmed(admin_client):
    def paste(**fields):
        return admin_client.post(f"{DECKS}import/", {"text": "Wer <da>?\r\nKäse", "name": "Notiz"} | fields)

    nameless = paste(name="").text
    assert "keinen Namen" in nameless and "Käse</textarea>" in nameless
    assert "entweder eine Datei" in paste(text=" ").text
    assert "entweder eine Datei" in paste(file=SimpleUploadedFile("a.txt", b"Brot")).text
    preview = paste()
    assert "<li>Wer &lt;da&gt;? <mark>vermutet</mark></li>" in preview.text and "<li>Käse</li>" in preview.text
    assert not Deck.objects.filter(name="Notiz").exists()
    confirm(admin_client, preview)
    assert Deck.objects.values_list("questions", "answers").get(name="Notiz") == (["Wer <da>?"], ["Käse"])
    assert "Jetzt importieren" not in paste().text


@pytest.mark.parametrize(
    ("verbs", "allowed"), [(["add", "change"], True), (["add", "view"], False), (["change"], False)]
)
def test_importing_takes_the_rights_to_add_and_to_change(client, db, verbs, allowed):
    log_in_with(client, *verbs)
    assert (f"{DECKS}import/" in client.get(DECKS).text) == allowed
    assert upload(client, b"Brot").status_code == (200 if allowed else 403)
    assert Deck.objects.filter(name="Ferien").exists() == allowed


def test_whoever_may_view_a_deck_can_download_it(client, party):
    url = f"{DECKS}{party.pk}/export/"
    assert client.get(url).status_code == 302
    log_in_with(client, "view")
    assert url in client.get(f"{DECKS}{party.pk}/change/").text
    response = client.get(url)
    assert response["Content-Disposition"] == 'attachment; filename="party.json"'
    assert json.loads(response.content)[0]["white"][0] == {"text": "Käse"}
    User.objects.get(username="kim").user_permissions.clear()
    assert client.get(url).status_code == 403


def test_the_settings_are_one_page(admin_client):
    admin_client.post("/admin/cards/cardssettings/", {"large_table": "on"})
    assert CardsSettings.get_solo().large_table
