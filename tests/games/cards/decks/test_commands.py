import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.cards.models import Deck

pytestmark = pytest.mark.django_db


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


@pytest.fixture
def import_text(tmp_path):
    def import_text(text, *options):
        file = tmp_path / "Ferien.txt"
        file.write_text(text, encoding="utf-8")
        return run("import_deck", str(file), *options)

    return import_text


def test_import_reports_what_it_took_and_left(import_text):
    assert import_text("Karte\nWer ist _?\n_ mag _\nBrot\nBrot\nBrot\nKäse\n____").splitlines() == [
        "Stapel „Ferien“ angelegt: 1 Frage und 2 Antworten.",
        "Übersprungen: 1 Frage für mehrere Antworten, 2 doppelte Karten, 1 leere Karte.",
        "Als Überschrift gelesen: Zeile 1.",
        "Der Stapel ist zu klein zum Spielen: Für 3 Spieler braucht er mindestens 5 Fragen und 15 Antworten.",
    ]
    deck = Deck.objects.get(name="Ferien")
    assert (deck.question_count, deck.answer_count) == (1, 2)


def test_import_names_its_guesses_and_the_cards_it_cannot_use(import_text):
    assert import_text(f"Wer da?\n{'x' * 501}\nBrot").splitlines()[:4] == [
        "Stapel „Ferien“ angelegt: 1 Frage und 1 Antwort.",
        "Übersprungen: 1 unbrauchbare Karte.",
        "Unbrauchbar: Zeile 2: Die Karte ist länger als 500 Zeichen.",
        "Vermutlich Fragen, und so gelesen: Zeile 1 („Wer da?“).",
    ]


def test_the_name_comes_from_the_option_then_the_content_then_the_file_name(import_text):
    named = '{"name": "Innen", "responses": ["Brot"]}'
    assert "„Außen“ angelegt" in import_text(named, "--name", " Außen ")
    assert "„Innen“ angelegt" in import_text(named)
    assert "„Ferien“ angelegt" in import_text('{"responses": ["Brot"]}')


def test_a_name_can_be_too_long(import_text):
    import_text("Brot", "--name", "n" * 80)
    with pytest.raises(CommandError, match="länger als 80"):
        import_text("Brot", "--name", "n" * 81)


def test_importing_onto_a_deck_adds_and_repeating_it_changes_nothing(import_text, party):
    output = import_text("Brot\nTee", "--name", "party")
    assert "0 Fragen und 1 Antwort hinzugefügt" in output
    assert "1 Karte war bereits im Stapel." in output
    assert "bleibt unverändert" in import_text("Brot\nTee", "--name", "Party")
    party.refresh_from_db()
    assert (party.questions, party.answers) == (["Ich mag ________."], ["Käse", "Brot", "Tee"])


@pytest.mark.parametrize("name", ["Party", "Neu"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [("\n" + "x" * 501, "Zeile 2"), ("\n".join(f"{n:x>500}" for n in range(8001)), "4 MB")],
    ids=["long card", "large deck"],
)
def test_a_refused_file_changes_nothing(import_text, party, name, text, cause):
    before = list(Deck.objects.values())
    with pytest.raises(CommandError, match=f"Nichts importiert.*{cause}"):
        import_text(text, "--name", name)
    assert list(Deck.objects.values()) == before


def test_a_path_that_is_no_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"fehlt\.txt“ gibt es nicht"):
        run("import_deck", str(tmp_path / "fehlt.txt"))
    with pytest.raises(CommandError, match="ist ein Ordner"):
        run("import_deck", str(tmp_path))


def test_export_prints_the_full_form_and_nothing_else(party):
    assert json.loads(run("export_deck", "Party")) == [
        {
            "name": "Party",
            "white": [{"text": "Käse"}, {"text": "Brot"}],
            "black": [{"text": "Ich mag _.", "pick": 1}],
        }
    ]


def test_export_of_an_unknown_name_lists_the_known_ones(party):
    with pytest.raises(CommandError, match=r"Kein Stapel heißt „Fete“. Es gibt: .*„Party“"):
        run("export_deck", "Fete")
