"""What a language model needs for a turn, and what becomes of its words, in solo play and in rooms alike."""

from cases.logic.case import Case
from cases.logic.kinds import puzzle_of
from cases.script import lives
from cases.script.talk import Answer, Turn
from games.detective.rules import conversation
from games.detective.rules.state import ActorId, Exchange, Investigation


def briefed(case: Case, state: Investigation, turn: Turn) -> Turn:
    """`state` is the one after the turn. An animal's day is its own testimony, which no culprit changes."""
    own = [card for card in case.cards if card.speaker == turn.speaker.name]
    admissions = [card for card in own if card.kind == "admission"]
    taken_back = {card for admission in admissions if state.knows(admission.id) for card in admission.needs}
    told = (card for card in own if state.knows(card.id) and card.id not in turn.given)
    terms = puzzle_of(case).terms()
    # A favourite food must not pass for a trait, nor a home for an alibi.
    clues = [*(place.name for place in case.places), *(words for term in terms for words in (term.name, term.phrase))]
    return turn.but(
        life=lives.facts(turn.speaker, (case.detective, *(resident.who for resident in case.residents)), clues),
        day=tuple(card.text for card in told if not (card.kind == "claim" and card.id in taken_back)),
        secrets=tuple(card.text for card in admissions if not state.knows(card.id)),
        names=tuple(dict.fromkeys((*turn.names, *(term.name for term in terms)))),
        traits=tuple(term.name for term in terms if term.sort in ("trait", "thing")),
    )


def with_answer(
    case: Case, state: Investigation, actor: ActorId, scripted: Exchange, answer: Answer
) -> tuple[Investigation, Exchange]:
    """Words and cards count together or not at all. The script stays if the actor has stopped listening."""
    is_listening = state.step == "investigating" and state.actors[actor].talking_to == scripted.animal
    if not (answer.words and is_listening):
        return state, scripted
    return conversation.giving(case, state, actor, scripted, answer.cards, answer.words, answer.mood or scripted.mood)


def without_waiting(state: Investigation) -> Investigation:
    """For a single player, whose answer counts only while the latest exchange is as it was stored."""
    return state.but(talk=(*state.talk[:-1], *(last.but(is_final=True) for last in state.talk[-1:])))


def with_ending(state: Investigation, words: str | None) -> Investigation:
    return state.but(narration=words or "")
