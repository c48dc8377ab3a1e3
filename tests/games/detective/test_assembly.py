from random import Random

import pytest

from cases.logic import generator
from cases.logic.world import Life, Stats
from cases.providers import group_voices
from cases.sagas.logic.discretion import Discretion
from games.detective.rules.conversation import key_to
from games.detective.rules.saga import assembly, assembly_words, remarks
from games.detective.rules.saga.actions import Address
from games.detective.rules.saga.meeting import Hall, Meeting
from lobby.rules.base import Refused
from tests.cases import specs
from tests.cases.sagas.plans import animal
from tests.cases.specs import NAMES

MANNERS = list(assembly_words.TAPPED)
FINALE = specs.finale(1, "mittel", 4)
# Ada is open, Bo wants kind words, Cleo stern ones, and Dex finds.
NATURES = (Stats(friendliness=9), Stats(friendliness=2), Stats(friendliness=2, mischief=9))
NATURES += (Stats(friendliness=2, intelligence=9),)


def hall(members, finale=FINALE, secret=None, **changes):
    present = tuple(animal(name).but(stats=NATURES[n % 4], **changes) for n, name in enumerate(NAMES[:members]))
    return Hall(animal("Öhö"), present, (), "", finale, secret or Discretion(), "seed")


def say(room, meeting=None, **fields):
    meeting = meeting or assembly.begin(room)
    return assembly.address(room, meeting, Address(round=meeting.round, **fields))[0]


def held(room, choose):
    meeting = assembly.begin(room)
    while not meeting.is_over:
        name, manner = choose(meeting)
        meeting = say(room, meeting, animal=name, manner=manner)
    return meeting


def speakers(meeting):
    return [line.speaker for line in meeting.lines[1:]]


@pytest.mark.parametrize("members", [2, 3, 8])
def test_the_right_manners_yield_evidence_in_round_six_and_pressure_alone_never(members):
    room = hall(members)

    def tactful(meeting):
        who = room.members[meeting.round % members]
        return who.name, "wants_charm" if who.name in meeting.won else key_to(who) or "wants_charm"

    assert (held(room, tactful).round, held(room, tactful).has_yielded) == (6, True)
    for name in ("Ada", ""):
        rude = held(room, lambda meeting, name=name: (name, "wants_pressure"))
        assert (rude.round, rude.has_yielded) == (12, False)


def test_any_tapping_is_a_talk_that_ends_between_rounds_six_and_twelve():
    room, random = hall(5), Random(1)
    meetings = [
        held(room, lambda _: (random.choice(["", "Öhö", *NAMES[:5]]), random.choice(MANNERS))) for _ in range(12)
    ]
    assert all(6 <= meeting.round <= 12 for meeting in meetings)
    assert {meeting.has_yielded for meeting in meetings} == {True, False}
    said = [line.text for meeting in meetings for line in (*meeting.earlier, *meeting.lines)]
    # These are the buttons of a conversation, which the assembly does not have.
    assert not [text for text in said if "„Reden“" in text or "„Beschuldigen“" in text or "{" in text]


def test_each_button_is_understood_as_its_manner_when_typed():
    for manner, sayings in assembly_words.TAPPED.items():
        for one, everyone in sayings:
            for text, to in ((one, 1), (everyone, 0)):
                remark = remarks.of(hall(4), Address(round=0, animal="Bo", text=text), [])
                assert remark.manner == manner or remark.matter == "news", text
                assert len(remark.to) == to, text


@pytest.mark.parametrize(
    ("text", "to", "matter"),
    [
        ("Cleo, gib es zu!", ["Cleo"], "stern"),
        ("cleoo wie alt bist du", ["Cleo"], "life"),
        ("danke Bo", ["Bo"], "chat"),
        ("Was hältst du von Bo?", ["Ada"], "opinion"),
        ("Dex, magst du Bo", ["Dex"], "opinion"),
        ("Bo und Dex, wovor habt ihr Angst?", ["Bo", "Dex"], "life"),
        ("Hallo zusammen!", [], "chat"),
        ("wo wart ihr", [], "alibi"),
        ("Wer von euch war es?", [], "blame"),
        ("Bitte helft mir!", [], "appeal"),
        ("ihr seid doof", [], "rude"),
        ("Bo ich habe einen Beweis", ["Bo"], "finds"),
        ("Öhö, was soll ich tun?", ["Öhö"], "advice"),
    ],
)
def test_typed_words_say_who_is_meant(text, to, matter):
    remark = remarks.of(hall(4), Address(round=0, animal="Ada", text=text), [])
    assert ([who.name for who in remark.to], remark.matter) == (to, matter)


def test_several_answer_all_and_one_who_is_talked_about_answers_back():
    room = hall(4, life=Life(food="Am liebsten Pfannkuchen."))
    meeting = say(room, text="Was esst ihr am liebsten?")
    assert ["Pfannkuchen" in line.text for line in meeting.lines[1:3]] == [True, True]
    assert len(set(speakers(meeting))) >= 2
    assert speakers(say(room, text="Ada, was hältst du von Dex?")) == ["Ada", "Dex"]
    assert speakers(say(room, animal="Ada", text="Bo war es!")) == ["Ada", "Bo", "Öhö"]


def test_words_to_all_win_a_reserved_animal_only_once_it_has_said_what_it_wants():
    room = hall(4)
    assert say(room, manner="wants_proof").won in ((), ("Ada",))
    wished = say(room, animal="Dex", manner="wants_charm")
    assert "Funde" in wished.lines[1].text
    assert say(room, wished, manner="wants_proof").won == ("Dex",)


def test_the_chair_calls_on_a_quiet_animal_and_to_order():
    room = hall(4)
    meeting = say(room, say(room, animal="Ada", manner="wants_charm"), animal="Ada", manner="wants_charm")
    _, chair, called = meeting.lines[1:]
    assert (chair.speaker, called.speaker in chair.text, called.speaker in meeting.wishing) == ("Öhö", True, True)
    rude = say(room, meeting, text="Bo, du bist doof")
    assert (speakers(rude), rude.won) == (["Bo", "Ada", "Öhö"], ())


def test_a_second_tap_and_words_that_nobody_understands_are_no_round():
    room, action = hall(4), Address(round=0, animal="Ada", text="Xylophon quak")
    meeting, _ = assembly.address(room, assembly.begin(room), action)
    assert (meeting.rounds, meeting.won, speakers(meeting)) == (0, (), ["Ada", "Öhö"])
    assert assembly.address(room, meeting, action) == (meeting, None)
    with pytest.raises(Refused, match="Vor Runde 6"):
        assembly.close(room, meeting)
    with pytest.raises(Refused, match="wen du ansprichst"):
        say(room, animal="Niemand", manner="wants_charm")


def test_talk_and_prompts_are_the_same_whoever_did_it():
    def record(finale):
        room = hall(4, finale)
        meeting, rounds = assembly.begin(room), []
        for text in ("Was ist passiert?", "Was wisst ihr?", "War es Bo?", "Was esst ihr gern?", "Bo, gib es zu!"):
            meeting, talk = assembly.address(room, meeting, Address(round=meeting.round, text=text))
            rounds.append((meeting, talk))
        return rounds

    spec, (key, kit) = specs.spec(3, "mittel", 4).but(is_finale=True), specs.kit_for(3)
    first, *others = map(record, generator.every_case(spec, kit, "3", key))
    assert others == [first] * 3


def test_a_life_names_neither_a_hidden_animal_nor_a_trait_of_the_finale():
    trait = FINALE.axes[0].values[0]
    life = Life(food=f"Ich liebe {trait}.", hobby="Ich male. Zarzagor malt mit.")
    room = hall(4, secret=Discretion(hidden=("Zarzagor",)), life=life)
    for text in ("Was esst ihr gern?", "Was ist euer Hobby?"):
        meeting, talk = assembly.address(room, assembly.begin(room), Address(round=0, text=text))
        told = f"{meeting.lines} {group_voices.request(talk).turns}"
        assert ("Zarzagor" in told, f"liebe {trait}" in told, "Ich male." in told) == (False, False, True)


def test_a_meeting_that_an_earlier_release_stored_plays_on():
    line = {"speaker": "Bo", "text": "Meine Stimme hast du.", "mood": "happy", "is_free": True}
    old = {"round": 5, "won": ["Ada", "Bo", "Cleo"], "addressed": "Bo", "lines": [line], "said": [line["text"]]}
    meeting = say(hall(4), Meeting.model_validate(old), animal="Dex", manner="wants_proof")
    assert (meeting.has_yielded, meeting.earlier[0].text) == (True, line["text"])
