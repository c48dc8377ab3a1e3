"""The assembly between two chapters. Its resonance is never shown: it is how many animals have been won over."""

from random import Random

from cases.script.group_talk import Round
from games.detective.rules.saga import assembly_words as words
from games.detective.rules.saga import remarks
from games.detective.rules.saga.actions import Address
from games.detective.rules.saga.assembly_talk import Discussion
from games.detective.rules.saga.meeting import FEWEST_ROUNDS, MOST_ROUNDS, Hall, Meeting
from games.detective.rules.saga.speech import LINES_KEPT, Floor, Line, voiced
from lobby.rules.base import Refused


def begin(hall: Hall) -> Meeting:
    return Meeting(lines=(Line(speaker=hall.chair.name, text=hall.opening or words.OPENING, mood="happy"),))


def close(hall: Hall, meeting: Meeting) -> Meeting:
    if not meeting.may_close:
        raise Refused(f"Vor Runde {FEWEST_ROUNDS} schließt {hall.chair.name} keine Versammlung.")
    floor = _floor(hall, meeting)
    return _closed(hall, meeting, floor).but(earlier=tuple(floor.before), lines=floor.lines("")[1:])


def address(hall: Hall, meeting: Meeting, action: Address) -> tuple[Meeting, Round | None]:
    if meeting.is_over or action.round != meeting.round:
        return meeting, None
    floor = _floor(hall, meeting)
    remark = remarks.of(hall, action, floor.said)
    talk = Discussion(hall, floor, remark, list(meeting.won), list(meeting.wishing))
    talk.answer()
    after = meeting.but(
        round=meeting.round + 1,
        uncounted=meeting.uncounted + (remark.matter == "unclear"),
        won=tuple(talk.won),
        addressed=remark.to[0].name if len(remark.to) == 1 else "",
    )
    if after.rounds >= MOST_ROUNDS or (after.may_close and hall.resonates(len(after.won))):
        after = _closed(hall, after, floor)
    else:
        talk.go_on(after.rounds)
    after = after.but(wishing=tuple(dict.fromkeys(talk.wishing)), earlier=tuple(floor.before))
    return after.but(lines=floor.lines(remark.text)), floor.round("assembly", remark.text)


def _floor(hall: Hall, meeting: Meeting) -> Floor:
    before = (*meeting.earlier, *voiced(meeting.lines))[-LINES_KEPT:]
    dice = Random(f"{hall.seed}/{meeting.round}")
    return Floor(hall.finale, hall.chair, hall.speakers, before, dice, hall.discretion.scrub)


def _closed(hall: Hall, meeting: Meeting, floor: Floor) -> Meeting:
    yields = hall.resonates(len(meeting.won))
    floor.say(hall.chair, "fixed", words.YIELDING if yields else words.FRUITLESS, mood="happy" if yields else "sad")
    return meeting.but(is_over=True, has_yielded=yields)
