"""What a team asks of a model, and what becomes of the answers. Nobody but the asker ever waits for one."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from cases.logic.case import Case
from cases.logic.spec import CaseSpec
from cases.script.talk import TOPICS, Answer, Turn
from common.frozen import Frozen
from games.detective.rules import model_words
from games.detective.rules.actions import Ask
from games.detective.rules.together import moves
from games.detective.rules.together.state import Sleuth, State
from lobby.rules.base import Effect


class Story(Frozen):
    kind: Literal["story"] = "story"
    payer: str
    order: CaseSpec


class Voice(Frozen):
    kind: Literal["voice"] = "voice"
    payer: str
    turn: Turn


class Ending(Frozen):
    kind: Literal["ending"] = "ending"
    payer: str
    case: Case
    accused: str


Call = Story | Voice | Ending
CALLS: TypeAdapter[Call] = TypeAdapter(Annotated[Call, Field(discriminator="kind")])


def _key(sleuth: Sleuth) -> str | None:
    return f"{sleuth.seat.id}/{sleuth.errand.number}" if sleuth.errand else None


def pending(state: State) -> list[Effect]:
    payer, calls = state.content.payer, dict[str, Call]()
    if state.content.order:
        calls["story"] = Story(payer=payer, order=state.content.order)
    if state.awaits_ending:
        calls["ending"] = Ending(payer=payer, case=state.case, accused=state.investigation.accusations[-1].suspect)
    for sleuth in state.sleuths:
        if (key := _key(sleuth)) and (errand := sleuth.errand):
            calls[key] = Voice(payer=payer, turn=errand.turn)
    return [Effect(key=key, request=call.model_dump_json()) for key, call in calls.items()]


def finish(state: State, key: str, result: str | None) -> State:
    if key == "story":
        return moves.opening(state, Case.model_validate_json(result) if result else state.case)
    if key == "ending":
        return state.but(awaits_ending=False, investigation=model_words.with_ending(state.investigation, result))
    # Only an older move log has a key that nobody waits for, a bare topic, or words that are no `Answer`.
    me = next((sleuth for sleuth in state.sleuths if _key(sleuth) == key), None)
    if not (me and me.errand and me.exchange):
        return state
    if topic := next((topic for topic in TOPICS if topic == result), None):
        return moves.play(state, me.seat.id, Ask(topic=topic, text=me.errand.turn.question))
    try:
        answer = Answer.model_validate_json(result or "{}")
    except ValidationError:
        answer = Answer(words=result or "")
    investigation, exchange = model_words.with_answer(state.case, state.investigation, me.actor, me.exchange, answer)
    return state.but(investigation=investigation).with_sleuth(me.seat.id, exchange=exchange, errand=None)
