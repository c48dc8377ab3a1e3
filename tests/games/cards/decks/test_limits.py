import json

import pytest

from common.delimited import MAX_LINES
from games.cards.decks import limits
from games.cards.decks.draft import check_deck_size
from games.cards.decks.errors import DeckError
from games.cards.decks.reading import read_deck


def nested(depth):
    return '{"white": ["[[[["], "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def padded(values):
    return json.dumps({"white": ["a, b"], "x": [0] * (values - 3)})


@pytest.mark.parametrize(
    ("build", "limit", "message"),
    [
        (lambda size: "Brot\n".ljust(size), limits.MAX_FILE_BYTES, "größer als 10 MB"),
        (lambda count: "\n".join(map(str, range(count))), limits.MAX_CARDS, "mehr als 50.000 Karten"),
        (lambda count: "\n" * (count - 1) + "Brot", MAX_LINES, "mehr als 200.000 Zeilen"),
        (lambda count: "Text;" * count + "\nBrot", limits.MAX_COLUMNS, "mehr als 50 Spalten"),
        (lambda length: "ä" * length, limits.MAX_CARD_LENGTH, "keine spielbaren .* Zeile 1: .* länger als 500"),
        (padded, limits.MAX_JSON_VALUES, "mehr als 500.000 Werte"),
        (nested, limits.MAX_NESTING, "tiefer als 16 Ebenen"),
    ],
)
def test_a_file_at_the_limit_is_read_and_one_beyond_it_refused(build, limit, message):
    assert read_deck(build(limit).encode(), "deck").answers
    with pytest.raises(DeckError, match=message):
        read_deck(build(limit + 1).encode(), "deck")


def test_only_json5_is_held_to_the_smaller_size():
    text = json.dumps({"responses": [f"Antwort Nummer {index}" for index in range(25_000)]})
    assert len(read_deck(text.encode(), "deck.json5").answers) == 25_000
    with pytest.raises(DeckError, match="JSON5 wird nur bis 256 KB"):
        read_deck(text.replace('"', "'").encode(), "deck.json5")
    with pytest.raises(DeckError, match=r"20\.000 Werte"):
        read_deck(b"{responses: [" + b"''," * 20_000 + b"]}", "deck.json5")


def test_a_million_empty_rows_from_excel_do_not_count():
    assert read_deck(b"Brot;;\r\n" + b";;\r\n" * 1_048_575, "deck.csv").answers == ["Brot"]


@pytest.mark.parametrize(("card", "count"), [("x", limits.MAX_CARDS), ("ä" * 500, 4000)])
def test_a_deck_cannot_outgrow_its_form_and_its_export(card, count):
    check_deck_size([card] * count)
    with pytest.raises(DeckError, match="Der Stapel hätte mehr als"):
        check_deck_size([card] * (count + 1))
