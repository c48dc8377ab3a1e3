"""From what a curator types to a kit that the engine can make fair cases of."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases.admin.stories.preview import SAMPLE
from cases.logic import generator
from cases.logic.kinds import all_kinds
from cases.logic.kit import SLOT, built_in_kits
from cases.logic.own_stories import kit_making, words

CAKE = {"name": "Wer hat Omas Kuchen gegessen?", "thing": "Omas Kuchen", "done": "aufgegessen"}
FULL = CAKE | dict(zip(words.TIMES, ("Frühstück", "nach dem Essen", "um 3 Uhr"), strict=True))
FULL |= {"leftovers": "Krümel", "first_collection": "Sticker", "second_collection": "Kastanien", "motives": "Hunger"}


@pytest.mark.parametrize(
    ("blank", "typed", "tidy"),
    [
        ("thing", "  Der Kuchen. 🎂 ", "den Kuchen"),
        ("thing", "omas kuchen", "Omas Kuchen"),
        ("thing", "OMAS KUCHEN!!!", "Omas Kuchen"),
        ("thing", '"Unsere {Socken}"', "unsere Socken"),
        ("done", "Aufgegessen.", "aufgegessen"),
        ("done", "Jemand hat In den Keller geschleppt", "in den Keller geschleppt"),
        ("first_time", "Beim Frühstück.", "beim Frühstück"),
        ("first_time", "Abendbrot", "beim Abendbrot"),
        ("first_time", "Nachts", "nachts"),
        ("turn", '{Name} ruft "Hoppla" {laut} 👩‍👩‍👧', "{name} ruft „Hoppla“ (laut)."),
        ("deed", "der Teller\r\nist leer 😱!", "Der Teller ist leer!"),
        ("motives", "- Wollte naschen\n\nweil es regnete", "{name} wollte naschen.\n{name} tat es, weil es regnete."),
        ("motives", "Er hatte Hunger\nNeid", "{name} hatte Hunger.\n{name} hatte einen Grund: Neid."),
    ],
)
def test_typing_is_tidied(blank, typed, tidy):
    assert words.tidied({blank: typed})[blank] == tidy


@pytest.mark.parametrize(
    ("typed", "blank", "message"),
    [
        ({"thing": ""}, "thing", "braucht"),
        ({"thing": "🎂"}, "thing", "Wörtern"),
        ({"thing": "Kuchen " * 9}, "thing", "62 Zeichen, Platz ist für 50"),
        ({"deed": "{name} war es"}, "deed", "noch geheim"),
        ({"first_time": "um 15:30"}, "first_time", "ohne „:“"),
        ({"first_time": "Weihnachten"}, "first_time", "„am“"),
        ({"first_time": ""}, "first_time", "alle drei Zeiten"),
        ({"second_time": "BEIM FRÜHSTÜCK"}, "second_time", "schon da"),
        ({"motives": "Hunger\n" * 9}, "motives", "9 Zeilen"),
        ({"short_before": "ja " * 11}, "short_before", "11 Wörter"),
    ],
)
def test_what_cannot_be_tidied_is_explained(typed, blank, message):
    assert message in words.problems(FULL | typed)[blank]


@pytest.mark.parametrize("typed", [CAKE, FULL], ids=["least", "full"])
@pytest.mark.parametrize("kind", all_kinds())
def test_a_story_makes_a_fair_case_of_every_kind_for_every_culprit(kind, typed):
    assert words.problems(typed) == {}
    kit = kit_making.make(words.tidied(typed), drawing="eaten-cake")
    cases = generator.fair_cases(SAMPLE.but(kind=kind), kit, "1", "own_1")
    assert [case.culprit for case in cases] == ["Bo", "Flo", "Jo", "Mo"]
    for case in cases:
        assert "Omas Kuchen aufgegessen" in case.deed
        texts = [case.intro, case.deed, case.motive, case.account, case.ending, *case.gossip]
        assert SLOT.findall(" ".join([*texts, *(card.text for card in case.cards)])) == []


@pytest.mark.parametrize("key", built_in_kits())
def test_an_unchanged_copy_is_its_original(key):
    original = built_in_kits()[key]
    typed = kit_making.words_of(original) | {"name": original.title}
    assert words.problems(typed, is_copy=True) == {}
    copy = kit_making.make(words.tidied(typed), original, original.drawing)
    assert copy.model_dump(mode="json", exclude={"picture"}) == original.model_dump(mode="json")


PIECES = ["am ", "Schal", "Sammlung", "{name}", "{", "}", "ß", "İ", ".", " ", "\n", "🎂", "\u200d", "3", '"', "x" * 19]
TYPING = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=5).map("".join)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from(list(words.BLANKS)), TYPING, max_size=2))
def test_words_without_problems_serve_every_kind_that_they_claim(typed):
    if not words.problems(FULL | typed):
        kit = kit_making.make(words.tidied(FULL | typed), drawing="eaten-cake")
        served = [kind.nouns_of(kit) for kind in all_kinds().values() if kind.is_served_by(kit)]
        assert len(served) >= len(all_kinds()) - 1
