from random import Random

import pytest

from games.detective.rules.conversation import key_to
from games.detective.rules.saga import assembly
from games.detective.rules.saga.actions import Address
from lobby.rules.base import Refused
from tests.cases.sagas.plans import animal
from tests.cases.specs import NAMES


def hall(members):
    present = tuple(map(animal, NAMES[:members]))
    return assembly.Hall(animal("Öhö"), present, (), "", ("Na so was.", "Unerhört!"), "Wimpy", "albern", "seed")


def held(room, choose):
    meeting = assembly.begin(room)
    while not meeting.is_over:
        who, manner = choose(meeting)
        meeting, _ = assembly.address(room, meeting, Address(round=meeting.round, animal=who.name, manner=manner))
    return meeting


@pytest.mark.parametrize("members", [2, 3, 8])
def test_the_right_manners_yield_evidence_in_round_six_and_pressure_alone_never(members):
    room = hall(members)

    def tactful(meeting):
        who = room.members[meeting.round % members]
        return who, "wants_charm" if who.name in meeting.won else key_to(who) or "wants_charm"

    assert (held(room, tactful).round, held(room, tactful).has_yielded) == (6, True)
    rude = held(room, lambda meeting: (room.members[0], "wants_pressure"))
    assert (rude.round, rude.has_yielded) == (12, False)


def test_any_talk_ends_between_rounds_six_and_twelve():
    room, random = hall(5), Random(1)
    meetings = [
        held(room, lambda _: (random.choice(room.members), random.choice(list(assembly.WORDS)))) for _ in range(40)
    ]
    assert all(6 <= meeting.round <= 12 for meeting in meetings)
    assert {meeting.has_yielded for meeting in meetings} == {True, False}
    # These are the buttons of a conversation, which the assembly does not have.
    assert not [said for meeting in meetings for said in meeting.said if "„Reden“" in said or "„Beschuldigen“" in said]


def test_a_typed_name_picks_the_animal_and_a_second_tap_is_no_round():
    room = hall(4)
    action = Address(round=0, animal="Ada", text="Cleo, gib es zu!")
    meeting, turn = assembly.address(room, assembly.begin(room), action)
    assert turn.speaker.name == "Cleo"
    assert assembly.address(room, meeting, action) == (meeting, None)
    with pytest.raises(Refused, match="Vor Runde 6"):
        assembly.close(room, meeting)
