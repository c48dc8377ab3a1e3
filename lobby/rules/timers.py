"""What happens without anyone tapping: deadlines, bots' moves and the results of slow work.

Each step decides from the stored state whether it is still due, so two processes that
both try it make it happen once.
"""

from contextlib import suppress

from lobby.rules.base import Refused, Viewer
from lobby.rules.chance import Rng
from lobby.rules.match import Acted, DeadlinePassed, EffectDone
from lobby.rules.room import Evening


def next_due(evening: Evening) -> float | None:
    if not (match := evening.running):
        return None
    times = (evening.game.deadline(match.state), evening.room.bots_move_at)
    return min((time for time in times if time is not None), default=None)


def advance(evening: Evening, now: float) -> Evening:
    if not (match := evening.running):
        return evening
    deadline, bots_move_at = evening.game.deadline(match.state), evening.room.bots_move_at
    if deadline is not None and deadline <= now:
        return evening.after(DeadlinePassed(at=now))
    if bots_move_at is not None and bots_move_at <= now:
        return _move_bots(evening.in_room(evening.room.but(bots_move_at=None)), now)
    return evening


def _move_bots(evening: Evening, now: float) -> Evening:
    """One move for each bot, and none in a phase that people have not yet had time to see."""
    game, phase = evening.game, evening.phase
    for bot in [member.id for member in evening.room.members if member.device is None]:
        match = evening.running
        if not match or evening.phase != phase:
            break
        if bot not in game.seated(match.state):
            continue
        # Bots' moves are logged like anyone's, so their dice need no place in the match's streams.
        dice = Rng(match.seed).stream(f"bot/{bot}/{now}")
        if action := game.bot(game.view(match.state, Viewer(seats=(bot,))), dice):
            with suppress(Refused):
                evening = evening.after(Acted(at=now, seat=bot, action=action.model_dump(mode="json")))
    return evening


def finish_effect(evening: Evening, match_number: int, key: str, result: str | None, now: float) -> Evening:
    match = evening.running
    if not match or evening.room.matches_started != match_number:
        return evening
    if all(effect.key != key for effect in evening.game.effects(match.state)):
        return evening
    return evening.after(EffectDone(at=now, key=key, result=result))
