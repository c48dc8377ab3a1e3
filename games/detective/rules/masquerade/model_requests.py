"""What a round asks of a model. It answers for every animal, and learns who is human only as the referee."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from cases.script.masks import GRADES, REPLIES, Hearing, Performance, Speaker
from common.frozen import Frozen
from games.detective.rules.masquerade import rounds, tidying
from games.detective.rules.masquerade.state import Answer, Cue, Grade, Role, State
from lobby.rules.base import Effect, SeatId
from lobby.rules.chance import Rng


class Chorus(Frozen):
    kind: Literal["chorus"] = "chorus"
    payer: str
    hearing: Hearing


class Referee(Frozen):
    kind: Literal["referee"] = "referee"
    payer: str
    performances: tuple[Performance, ...]


CALLS: TypeAdapter[Chorus | Referee] = TypeAdapter(Annotated[Chorus | Referee, Field(discriminator="kind")])


def _speaker(role: Role) -> Speaker:
    return Speaker(who=role.who, knows=tuple(fact for _, fact in role.knows))


def _performance(state: State, seat: SeatId) -> Performance:
    round_, animal = state.round, state.round.masks[seat]
    exchanges = tuple((asked.question, asked.answers[animal]) for asked in round_.asked if seat in asked.authors)
    return Performance(speaker=_speaker(round_.cast[animal]), exchanges=exchanges)


def pending(state: State) -> list[Effect]:
    round_, setting, payer = state.round, state.content.setting, state.content.payer
    if state.step == "answering" and (question := round_.question) and not question.cues:
        hearing = Hearing(
            speakers=tuple(map(_speaker, round_.cast)),
            detective=setting.detective.name,
            deed=setting.deed,
            question=question.text,
            earlier=tuple((asked.question, asked.answers) for asked in round_.asked),
            longest=tidying.LONGEST_ANSWER,
        )
        return [Effect(key=f"chorus/{question.number}", request=Chorus(payer=payer, hearing=hearing).model_dump_json())]
    if round_.awaits_referee:
        call = Referee(payer=payer, performances=tuple(_performance(state, seat) for seat in round_.performers))
        return [Effect(key=f"referee/{round_.number}", request=call.model_dump_json())]
    return []


def finish(state: State, result: str | None, rng: Rng, now: float) -> State:
    if question := state.round.question:
        replies = REPLIES.validate_json(result) if result else ()
        texts = [tidying.shortened(tidying.answer(reply)) for reply in replies]
        if not (texts and all(texts)):
            return rounds.without_model(state, question, rng, now)
        cues = tuple(Cue(stand_ins=(Answer(text=text, filling=text),)) for text in texts)
        return rounds.collecting(state, question.but(cues=cues), now)
    if not result:
        return rounds.counting_votes(
            state.in_round(awaits_referee=False).but(ends_at=now + rounds.JUDGING_SECONDS), now
        )
    grades = (Grade(stars=stars, remark=remark) for stars, remark in GRADES.validate_json(result))
    return rounds.score(state, now, dict(zip(state.round.performers, grades, strict=True)))
