import json
import unicodedata

from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.cards.decks.card_text import clean_answer
from games.cards.decks.draft import Draft
from games.cards.decks.errors import DeckError
from games.cards.decks.json_decks import write_full
from games.cards.decks.reading import read_deck
from games.cards.rules.deck import GAP

quick = settings(max_examples=200, derandomize=True, database=None, deadline=None)


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=12).map("".join)


cards = made_of("_", "<i>", "</i>", "<br>", "&amp;", "**", "\\n", "\n", " ", '"', "a", "\u0308", "\u202e")
tables = made_of("sep=", ";", ",", "\t", '"', "\n", "Frage", "Text", "Typ", "1", "_", "[", "{", "'", "//", "\\")
keys = st.sampled_from(["name", "white", "black", "packs", "calls", "responses", "text", "pick"])
documents = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | cards | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
)


@quick
@given(st.lists(cards, max_size=5), st.lists(cards, max_size=5))
@example(["<i>_</i> &amp;"], ["**a**<br>\\n"])
def test_an_export_imports_to_the_same_deck(questions, answers):
    deck = Draft()
    for text in questions:
        deck.add(text, "", pick=1)
    for text in [*answers, "Brot"]:
        deck.add(text, "")
    again = read_deck(write_full("A &amp; B", deck.questions, deck.answers).encode(), "export.json")
    assert (again.name, again.questions, again.answers) == ("A &amp; B", deck.questions, deck.answers)


@quick
@given(
    st.binary() | tables.map(str.encode) | documents.map(json.dumps).map(str.encode),
    st.sampled_from(["deck", "deck.csv", "deck.json"]),
)
def test_any_file_gives_cards_in_stored_form_or_one_line_of_refusal(data, file_name):
    try:
        draft = read_deck(data, file_name)
    except DeckError as error:
        assert str(error).isprintable()
        return
    for card in draft.questions + draft.answers:
        assert card == clean_answer(card, "") == unicodedata.normalize("NFC", card)
        assert len(card.splitlines()) == 1
    assert not any("_" in question.replace(GAP, "", 1) for question in draft.questions)
