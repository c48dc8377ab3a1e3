import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lobby.rules import codes, names
from lobby.rules.base import Refused
from lobby.rules.chance import Rng

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Jörg   Müller ", "Jörg Müller"),
        ("Jo\u0308rg", "Jörg"),
        ("\u202eAnna\u2066\x00\u200b", "Anna"),
        ("An\nna", "An na"),
        ("x" * 18, "x" * 18),
        (FAMILY * 18, FAMILY * 18),
        ("Mia ❤\ufe0f🇩🇪", "Mia ❤\ufe0f🇩🇪"),
    ],
)
def test_names_keep_what_can_be_seen(typed, name):
    assert names.clean(typed) == name


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("x" * 19, "höchstens 18"),
        (" ", "Namen ein"),
        ("\u3164\u2800\u200d\ufe0f", "Namen ein"),
        ("x" + "\u0301" * 30, "Akzente"),
    ],
)
def test_names_that_cannot_be_shown_are_refused(typed, reason):
    with pytest.raises(Refused, match=reason):
        names.clean(typed)


@pytest.mark.parametrize("twin", ["GRÜSSE", "grüße", "Gru\u0308ße", "Ｇrüße", "Grü\u200dße"])
def test_names_that_look_alike_are_the_same(twin):
    assert names.key(names.clean(twin)) == names.key("Grüße") != names.key("Gruße")


@given(st.text(st.characters(categories=["C", "Z", "M", "Lu"]), max_size=8))
def test_no_name_holds_a_control_or_direction_character(typed):
    name = names.clean(f"A{typed}")
    assert not [c for c in name if unicodedata.category(c) in ("Cc", "Cs")]
    assert not set(name) & set("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def test_codes_have_no_look_alikes_and_forgive_typing():
    made = [codes.new_code(4) for _ in range(500)]
    assert {len(code) for code in made} == {4}
    assert not set("".join(made)) & set("0O1IL2Z5S8B")
    assert codes.tidy(" a c\u00a0d-3\n") == "ACD3"


def test_a_secret_draw_does_not_shift_a_public_one():
    quiet, busy = Rng("seed"), Rng("seed")
    busy.stream("secret").random()
    first = quiet.stream("public").random()
    assert first == busy.stream("public").random()
    assert first != quiet.stream("public").random()
    assert first != Rng("other seed").stream("public").random()
