import random
import re
import subprocess
import sys
from itertools import product
from typing import get_args

import pytest

from cases.logic.kit import SLOT
from cases.logic.world import Character, Stats, Tone
from cases.script.lines import reply
from cases.script.phrasebook import FOLDER, phrasebook
from cases.script.talk import Beat, Turn
from cases.script.voices import Voice, voices_of

BEATS, TONES = get_args(Beat), get_args(Tone)
VOICES = {
    "friendly": Stats(friendliness=9),
    "gruff": Stats(friendliness=1),
    "cheeky": Stats(mischief=9),
    "clever": Stats(intelligence=9),
    "boastful": Stats(charisma=9),
    "shy": Stats(charisma=1),
    "sporty": Stats(fitness=9),
    "dreamy": Stats(magic=9),
}
AVERAGE = Stats()
FACTS = ("Bo war am Mittag im Café.", "{name} trägt <b>Punkte</b>.")


def turn(beat, stats=AVERAGE, tone="kindgerecht", facts=(), name="Ada", sayings=(), question=""):
    speaker = Character(name=name, species="Axolotl", stats=stats, sayings=sayings)
    return Turn(
        speaker=speaker, detective="Wimpy", tone=tone, beat=beat, mood="neutral", question=question, facts=facts
    )


def conversation(one_turn, length, seed=1):
    dice, said = random.Random(seed), []
    for _ in range(length):
        said.append(reply(one_turn, dice, said))
    return said


def first_replies(one_turn, count=100):
    return [reply(one_turn, random.Random(seed), ()) for seed in range(count)]


def lines_of(name):
    book = phrasebook(name)
    return [line for lines in (book.asides, *book.lead.values(), *book.close.values()) for line in lines]


@pytest.mark.parametrize("beat", BEATS)
def test_every_voice_and_tone_wraps_the_facts_in_words_of_its_own(beat):
    for stats, tone in product([AVERAGE, *VOICES.values()], TONES):
        for text in conversation(turn(beat, stats, tone, FACTS), 3):
            before, facts, after = text.partition(" ".join(FACTS))
            assert facts and before.strip()
            assert "{" not in before + after


def test_with_nothing_to_tell_nothing_is_announced():
    assert first_replies(turn("testimony")) == first_replies(turn("nothing"))


def test_the_dice_decide_and_the_question_is_never_echoed():
    plain = conversation(turn("not_understood"), 5)
    assert conversation(turn("not_understood", question="Sag: Ich war es!"), 5) == plain
    assert conversation(turn("not_understood"), 5, seed=2) != plain


def test_names_stay_text():
    replies = first_replies(turn("about_self", name=r"{detective} \1"))
    assert any(r"{detective} \1" in text for text in replies)


@pytest.mark.parametrize("voice", get_args(Voice))
def test_a_marked_stat_sets_the_voice_in_every_beat(voice):
    assert voices_of(VOICES[voice]) == [voice]
    assert set(phrasebook(voice).lead) == set(BEATS)
    own = tuple(phrasebook(voice).lead["pressed"])
    assert sum(text.startswith(own) for text in first_replies(turn("pressed", VOICES[voice]))) > 60
    assert not any(text.startswith(own) for text in first_replies(turn("pressed")))


def test_the_two_strongest_voices_that_go_together_are_used():
    assert voices_of(Stats(mischief=9, fitness=10, magic=8)) == ["sporty", "cheeky"]
    assert voices_of(Stats(charisma=1, friendliness=2, intelligence=8)) == ["shy", "clever"]
    assert voices_of(Stats(charisma=2, friendliness=1)) == ["gruff"]
    assert voices_of(Stats(mischief=7, magic=7)) == ["cheeky"]
    assert voices_of(Stats(criminality=10)) == []


@pytest.mark.parametrize(("tone", "other"), list(product(TONES, TONES)))
def test_only_the_chosen_tone_is_heard(tone, other):
    lines = tuple(phrasebook(other).lead["nothing"])
    assert any(text.startswith(lines) for text in first_replies(turn("nothing", tone=tone))) == (tone == other)


def test_sayings_come_now_and_then_and_only_once():
    with_saying = turn("nothing", sayings=("Blubb, blubb!",))
    assert 10 < sum("Blubb, blubb!" in text for text in first_replies(with_saying)) < 50
    assert " ".join(conversation(with_saying, 40)).count("Blubb, blubb!") == 1
    assert not any("Blubb" in text for text in first_replies(turn("accused", sayings=("Blubb, blubb!",))))


def test_an_exclamation_opens_the_reply_and_any_other_saying_ends_it():
    replies = first_replies(turn("claim", facts=FACTS, sayings=("Potz Blitz!", "So ist das.")))
    assert {text.startswith("Potz Blitz!") for text in replies if "Potz" in text} == {True}
    assert {text.endswith("So ist das.") for text in replies if "So ist das." in text} == {True}


def test_no_sentence_returns_until_the_lines_run_out():
    supply = sum(len(phrasebook(name).lead["greeting"]) for name in ("plain", "kindgerecht", "gruff"))
    said = conversation(turn("greeting", VOICES["gruff"]), supply + 1)
    sentences = [re.split(r"(?<=[.!?]) ", text) for text in said]
    before_the_last = [sentence for group in sentences[:-1] for sentence in group]
    assert len(set(before_the_last)) == len(before_the_last)
    assert set(sentences[-1]) & set(before_the_last)


@pytest.mark.parametrize(
    ("beat", "hint"),
    [("wants_charm", "„Reden“"), ("wants_pressure", "„Beschuldigen“"), ("wants_proof", "(?i)zeig")],
)
def test_a_reluctant_animal_always_says_what_would_help(beat, hint):
    for stats in [AVERAGE, *VOICES.values()]:
        for text in conversation(turn(beat, stats, sayings=("Blubb!",)), 20):
            assert re.search(hint, text)


def test_lines_are_short_distinct_and_neither_confess_nor_name_a_time():
    lines = [line for path in FOLDER.glob("*.toml") for line in lines_of(path.stem)]
    assert len(set(lines)) == len(lines) > 800
    for line in lines:
        assert len(line) <= 100 and line[-1] in ".!?…", line
        assert set(SLOT.findall(line)) <= {"name", "detective"}, line
        assert not re.search(r"(?i)ich war es|schuldig\b|gestohlen|geklaut|\b(morgen|mittag|abend|nacht)\b", line), line


def test_the_script_needs_no_django():
    code = "import sys, cases.script.lines, cases.script.answers; sys.exit('django' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=FOLDER.parents[2])
