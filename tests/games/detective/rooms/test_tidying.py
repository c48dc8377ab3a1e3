"""Answers in "Wer steckt dahinter?" lose their writer's habits and keep their meaning."""

import pytest

from games.detective.rules.masquerade import script, tidying


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("ICH WAR ZU HAUSE!!!", "ich war zu hause!"),
        ("neeeein ,vieleicht  „karoten“", 'nein, vielleicht "karotten"'),
        ("Nun – ich schlief... sooo müde", "nun, ich schlief… so müde."),
        ("Wie geht’s ?!?", "wie geht's?"),
        ("Von 2–3 Uhr; dooooof", "von 2-3 uhr, doof."),
        ("Käse! 🧀👩‍👩‍👧 1️⃣", "käse!"),
        ("?!", ""),
    ],
)
def test_habits_are_evened_out(typed, tidy):
    assert tidying.answer(typed) == tidy


@pytest.mark.parametrize(
    "typed",
    [
        *("Burger", "Koma", "Tablets", "Mathe mit Hanna", "Herr Maier", "Crème brûlée", "привет"),
        *("Seeelefant", "Teeei", "Schifffahrt", "Heinrich VIII", "AAA-Batterien", "ein Tooool"),
        *("2,50 €", "1.000 $", "12:30 Uhr", "3:0", "-5 °C", "1/2 Pizza", "100 %", "2 + 2 = 4", "5 - 3", "1,2,3"),
        *("nur ,5", "Tom & Jerry", "komm, wir essen, Opa", "ich (nicht er) war's", 'mein "Freund" Max'),
    ],
)
def test_a_meaning_stays(typed):
    assert tidying.filling(typed) == typed.lower()
    assert tidying.answer(typed) == f"{typed.lower()}."


def test_a_filling_leaves_the_closing_mark_to_its_line():
    def completed(line, typed):
        return script.completed(line, tidying.filling(typed)).text

    assert completed("Nur ___, mehr nicht.", "Eis!!") == "nur eis, mehr nicht."
    assert completed("Nur ___, mehr nicht.", "der 3.") == "nur der 3., mehr nicht."
    assert completed("Ich wurde ___.", "3.") == "ich wurde 3."


@pytest.mark.parametrize(
    ("long", "short"),
    [
        ("kurz. das macht 2.50 " + "lang " * 40, "kurz."),
        ("lang " * 40, "lang " * 23 + "lang."),
        ("x" * 200, "x" * 119 + "."),
    ],
)
def test_the_machines_answer_is_cut_to_a_persons_length(long, short):
    assert tidying.shortened(long) == short
