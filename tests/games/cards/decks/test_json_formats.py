import json

import pytest

from games.cards.decks.errors import DeckError
from games.cards.decks.reading import read_deck

BLACK = [{"text": "Ich mag _.", "pick": 1}, {"text": "Warum?", "pick": 1}, {"text": "_ und _", "pick": 2}]
WHITE = ["Käse", "ein Lama 🦙"]
PACK = {"name": "Party", "white": [0, 1], "black": [0, 1, 2]}
FORMATS = {
    "full": json.dumps([{"name": "Party", "white": [{"text": text} for text in WHITE], "black": BLACK}]),
    "compact": json.dumps({"white": WHITE, "black": BLACK, "packs": [PACK]}, indent=2),
    "compact by key": json.dumps({"white": WHITE, "black": BLACK, "packs": {"p": PACK}}),
    "crcast": json.dumps(
        {
            "name": "Party",
            "calls": [{"text": ["Ich mag ", "."]}, {"text": ["Warum?"]}, {"text": ["", "", ""]}],
            "responses": [{"text": [text]} for text in WHITE],
        }
    ),
    "many decks": r"""// Don't edit [by hand
        {
          name: 'Party',
          calls: [
            [['Ich'], [{text: 'mag', style: 'Em'}, ' ', {transform: 'Capitalize'}, '.']],
            [["Warum?"]],
            [[{}, {}]], /* two gaps */
          ],
          responses: ['Käse', 'ein Lama \ud83e\udd99',],
        }""",
}


def read(document, file_name="deck"):
    text = document if isinstance(document, str) else json.dumps(document)
    return read_deck(text.encode(), file_name)


@pytest.mark.parametrize("file_name", ["deck.json", "deck.txt", "deck.csv", "deck"])
@pytest.mark.parametrize("name", FORMATS)
def test_each_format_is_told_by_its_content(name, file_name):
    draft = read(FORMATS[name], file_name)
    assert (draft.name, draft.questions, draft.answers) == ("Party", ["Ich mag ________.", "Warum?"], WHITE)
    assert draft.several_answers == 1


@pytest.mark.parametrize("name", ["full", "compact", "crcast", "many decks"])
def test_json_that_is_cut_off_anywhere_does_not_become_text_cards(name):
    text = FORMATS[name]
    for end in range(text.index("{") + 1, len(text)):
        with pytest.raises(DeckError, match=r"Zeile \d+"):
            read(text[:end], "deck.txt")


def test_json_that_lost_its_beginning_does_not_become_text_cards():
    with pytest.raises(DeckError, match="kein gültiges JSON"):
        read(FORMATS["compact"][1:], "deck.txt")


def test_several_packs_make_one_deck_without_a_name_of_its_own():
    draft = read([{"name": "A", "white": ["Käse", " "]}, {"name": "B", "white": ["Käse", "Brot"]}])
    assert (draft.name, draft.answers, draft.duplicates, draft.empty) == ("", ["Käse", "Brot"], 1, 1)


@pytest.mark.parametrize("card", [{"text": "Ein Haiku.", "pick": 3}, {"text": "_ mag _", "pick": 1}])
def test_either_pick_or_gaps_can_ask_for_several_answers(card):
    draft = read([{"black": [card, {"text": "Wer mag ___?"}]}])
    assert (draft.questions, draft.several_answers) == (["Wer mag ________?"], 1)


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("eins\nzwei<br>drei<BR />vier\\nFünf", "eins zwei drei vier Fünf"),
        ("<i>Der <b>Pate</b></i> ist **gut**", "Der Pate ist gut"),
        ("Lego&reg; &amp; K&#228;se &lt;i&gt;", "Lego® & Käse <i>"),
        ("\x1b[32mgrün\x1b[0m", "grün"),
        ("Ka\u0308se", "Käse"),
        ("Ka\u200b\u0308se", "Käse"),
        ("\u202eso\0 herum\x1b\u2066", "so herum"),
    ],
)
def test_cards_become_one_line_of_plain_text(written, stored):
    assert read([{"white": [written]}]).answers == [stored]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "3 < 5 > 4",
        "Tom & Jerry, Brot&notfalls;",
        "Sch**ße und K**ke",
        "*hust* Lehrer*innen",
        "C:\\neu",
        "snake_case",
        "👨\u200d👩\u200d👧",
    ],
)
def test_what_is_not_formatting_stays_as_written(text):
    assert read([{"white": [text]}]).answers == [text]


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ([{"white": "Käse"}], "$[0].white: Hier muss eine Liste stehen."),
        ([{"white": ["gut"]}, 7], "$[1]: Dieses JSON ist kein Kartenstapel"),
        ({"cards": ["Käse"]}, "Dieses JSON ist kein Kartenstapel"),
        ([], "Die Datei enthält keine spielbaren Karten."),
        ([{"black": BLACK[2:]}], "Die Datei enthält keine spielbaren Karten, nur Fragen für mehrere"),
        ('{"white": ["a"], "white": ["b"]}', 'Der Schlüssel "white" steht mehrmals'),
        ('{"white": [\n"a"\n"b"]}', "Zeile 3, Zeichen 1: Das ist kein gültiges JSON."),
        ("<!DOCTYPE html>\n<title>404</title>", "Das ist eine Webseite"),
    ],
)
def test_a_broken_file_is_refused_with_place_and_cause(document, message):
    with pytest.raises(DeckError) as refusal:
        read(document)
    assert str(refusal.value).startswith(message)


def test_a_file_named_json_must_hold_json():
    assert read("404: Not Found", "deck.txt").answers == ["404: Not Found"]
    with pytest.raises(DeckError, match="kein gültiges JSON"):
        read("404: Not Found", "deck.json")


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        ([{"white": ["gut", {"text": 5}]}], "$[0].white[1]: Hier muss ein Text stehen."),
        ([{"white": ["gut", "x" * 908]}], "$[0].white[1]: Die Karte ist länger als 500"),
        ([{"white": ["gut"], "black": [{"text": "_?", "pick": "viele"}]}], "$[0].black[0].pick: Hier muss eine Zahl"),
        ([{"white": ["\ud83e", "gut"]}], "$[0].white[0]: Der Text enthält ein beschädigtes"),
        ({"calls": [["Ich mag ", {}]], "responses": ["gut"]}, "$.calls[0]: Hier muss ein Text stehen."),
        ({"responses": [{"text": [None]}, "gut"]}, "$.responses[0]: Hier muss ein Text stehen."),
    ],
)
def test_a_card_that_cannot_be_used_is_skipped_with_place_and_cause(document, reason):
    draft = read(document)
    assert (draft.questions, draft.answers) == ([], ["gut"])
    assert [each[: len(reason)] for each in draft.unusable] == [reason]
