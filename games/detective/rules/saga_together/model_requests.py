"""What an episode asks of a model beyond a team's case. No answer reaches the table before it is vetted."""

from pydantic import TypeAdapter

from cases.script.group_talk import Round
from cases.script.talk import Answer
from common.frozen import Frozen
from games.detective.rules.saga_together import speaking
from games.detective.rules.saga_together.state import SagaState, as_saga
from games.detective.rules.together import model_requests as team
from games.detective.rules.view import split_ending
from lobby.rules.base import Effect

GROUP = "group/"
WORDS = TypeAdapter(tuple[str, ...])


class Group(Frozen):
    payer: str
    talk: Round


def pending(state: SagaState) -> list[Effect]:
    # A model retells the case's own ending, without the signs that an older edition has added.
    own = state.content.but(case=state.case.but(ending=split_ending(state.case)[0]))
    effects = team.pending(state.but(content=own))
    if talk := state.sitting.talk:
        request = Group(payer=state.content.payer, talk=talk).model_dump_json()
        effects.append(Effect(key=f"{GROUP}{state.sitting.talks}", request=request))
    return effects


def finish(state: SagaState, key: str, result: str | None) -> SagaState:
    if key.startswith(GROUP):
        hall = state.episode.hall if state.progress.meeting else None
        secret = hall.discretion if hall else state.episode.secret
        words = tuple(map(secret.scrub, WORDS.validate_json(result or "[]")))
        return speaking.settled(state, words)
    if result and key == "ending":
        result = state.episode.secret.scrub(result)
    elif result:
        answer = Answer.model_validate_json(result)
        result = answer.but(words=state.episode.secret.scrub(answer.words)).model_dump_json()
    return as_saga(team.finish(state, key, result))
