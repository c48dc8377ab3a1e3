"""What a team asks of a model, and what becomes of the answers. Nobody but the asker ever waits for one."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from cases.logic.case import Case
from cases.logic.spec import CaseSpec
from cases.script.talk import TOPICS, Turn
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


class Understanding(Frozen):
    kind: Literal["understanding"] = "understanding"
    payer: str
    question: str


class Voice(Frozen):
    kind: Literal["voice"] = "voice"
    payer: str
    turn: Turn


class Ending(Frozen):
    kind: Literal["ending"] = "ending"
    payer: str
    case: Case
    accused: str


Call = Story | Understanding | Voice | Ending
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
            turn = errand.turn
            calls[key] = Voice(payer=payer, turn=turn) if turn else Understanding(payer=payer, question=errand.question)
    return [Effect(key=key, request=call.model_dump_json()) for key, call in calls.items()]


def finish(state: State, key: str, result: str | None) -> State:
    if key == "story":
        return moves.opening(state, Case.model_validate_json(result) if result else state.case)
    if key == "ending":
        return state.but(awaits_ending=False, investigation=model_words.with_ending(state.investigation, result))
    me = next(sleuth for sleuth in state.sleuths if _key(sleuth) == key)
    assert me.errand
    if not me.errand.turn:
        topic = next((topic for topic in TOPICS if topic == result), None)
        return moves.play(state, me.seat.id, Ask(topic=topic, text=me.errand.question))
    assert me.exchange
    investigation, reworded = model_words.with_reply(state.investigation, me.exchange, result)
    return state.but(investigation=investigation).with_sleuth(me.seat.id, exchange=reworded, errand=None)
