"""One action by one actor."""

from dataclasses import dataclass

from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.logic.world import Character
from cases.script.answers import Response
from cases.script.talk import Turn
from games.detective.rules import accessories, actions, conversation, hints, notebook, verdict
from games.detective.rules.pictures import moves as picture_moves
from games.detective.rules.searching import hidden_at, searching
from games.detective.rules.state import Accusation, ActorId, Investigation
from lobby.rules.base import Refused

NOT_NOW = "Das geht gerade nicht."


@dataclass(frozen=True)
class Happening:
    """The state after an action, and what to show of it just this once."""

    state: Investigation
    found: Card | None = None
    found_nothing: bool = False
    turn: Turn | None = None


def act(case: Case, state: Investigation, actor: ActorId, action: actions.DetectiveAction) -> Happening:
    if is_repeat(state, actor, action):
        # The first answer may have been lost, so a search shows its result again.
        is_shown_again = isinstance(action, actions.Search) and state.step == "investigating"
        return _perform(case, state, actor, action) if is_shown_again else Happening(state)
    if state.step != "investigating" and not isinstance(action, actions.Proceed):
        raise Refused(NOT_NOW)
    if not puzzle_of(case).needs_reading:
        picture_moves.check(case, state, action)
    return _perform(case, noting(state, actor, action), actor, action)


def is_repeat(state: Investigation, actor: ActorId, action: actions.DetectiveAction) -> bool:
    """Whether this very action has just been carried out."""
    match action:
        case actions.Legwork():
            return action == state.actors[actor].latest
        case actions.Accuse():
            return state.step == "accused" and state.accusations[-1].suspect == action.suspect
        case actions.Use():
            own = [used.ware for used in state.used if used.by == actor]
            return action.earlier == len(own) - 1 and own[-1:] == [action.ware]
    return False


def noting(state: Investigation, actor: ActorId, action: actions.DetectiveAction) -> Investigation:
    """Remembers a numbered move, so that it is known when it comes again."""
    if isinstance(action, actions.Legwork) and action.number is not None:
        return state.moving(actor, latest=action)
    return state


def _perform(case: Case, state: Investigation, actor: ActorId, action: actions.DetectiveAction) -> Happening:
    if isinstance(action, actions.Search | actions.Approach) and action.place not in (None, state.actors[actor].place):
        state = _travel(case, state, actor, action.place)
    me = state.actors[actor]
    match action:
        case actions.Proceed():
            return Happening(_proceed(case, state) if action.step == state.step else state)
        case actions.Travel():
            return Happening(_travel(case, state, actor, action.place))
        case actions.Search():
            state, card = searching(state, me.place, action.spot), hidden_at(case, me.place).get(action.spot)
            if card is None:
                return Happening(state.moving(actor, spot=action.spot), found_nothing=True)
            return Happening(state.learning(actor, card), found=card)
        case actions.Approach():
            animal = _animal_at(case, me.place, action.animal)
            state = state.moving(actor, talking_to=animal.name)
            return Happening(conversation.speak(case, state, actor, animal, "", Response("greeting"))[0])
        case actions.WalkAway():
            return Happening(state.moving(actor, talking_to=None))
        case actions.LookBack():
            return Happening(state.moving(actor, looks_back=True))
        case actions.Ask() | actions.Press() | actions.Show():
            state, turn = conversation.talk(case, state, actor, _animal_at(case, me.place, me.talking_to), action)
            return Happening(state, turn=turn)
        case actions.AskPicture():
            return Happening(picture_moves.ask(case, state, actor, action))
        case actions.Mark():
            return Happening(notebook.mark(case, state, action))
        case actions.Hint():
            return Happening(hints.give(case, state, action.number))
        case actions.Use():
            outcome = accessories.use(case, state, actor, action)
            return Happening(outcome.state, found=outcome.found, turn=outcome.turn)
        case actions.Accuse():
            return Happening(_accuse(case, state, actor, action))


def _travel(case: Case, state: Investigation, actor: ActorId, name: str | None) -> Investigation:
    if all(place.name != name for place in case.places):
        raise Refused("Diesen Ort gibt es hier nicht.")
    return state.moving(actor, place=name, talking_to=None)


def _animal_at(case: Case, place: str, name: str | None) -> Character:
    for resident in case.residents:
        if (resident.who.name, resident.place) == (name, place):
            return resident.who
    raise Refused("Dieses Tier ist nicht hier.")


def _accuse(case: Case, state: Investigation, actor: ActorId, action: actions.Accuse) -> Investigation:
    accused = next((resident.who for resident in case.suspects if resident.who.name == action.suspect), None)
    if accused is None:
        raise Refused("Wähle ein verdächtiges Tier.")
    if any(earlier.suspect == accused.name for earlier in state.accusations):
        raise Refused(f"{accused.name} war es nicht, das weißt du schon.")
    if len(action.evidence) > actions.MOST_EVIDENCE:
        raise Refused(f"Leg höchstens {actions.MOST_EVIDENCE} Beweisstücke vor.")
    cites_testimony = puzzle_of(case).cites_testimony
    if not all(state.knows(card) and (cites_testimony or case.card(card).thing) for card in action.evidence):
        raise Refused("Du kannst nur vorlegen, was du gefunden hast.")
    if any(case.card(card).lasting for card in action.evidence):
        raise Refused("Dieser Fund gehört zu einem größeren Fall und beweist hier nichts.")
    spoken, _ = conversation.speak(case, state, actor, accused, "Du warst es!", Response("accused"))
    accusation = Accusation(
        suspect=accused.name, evidence=action.evidence, marks=tuple(state.marks.items()), words=spoken.talk[-1].reply
    )
    return spoken.moving(actor, talking_to=None).but(step="accused", accusations=(*state.accusations, accusation))


def after_verdict(case: Case, state: Investigation) -> Investigation:
    is_over = state.accusations[-1].suspect == case.culprit or verdict.attempts_left(case, state) <= 0
    if not (is_over or puzzle_of(case).needs_reading):
        state = picture_moves.after_wrong_pointing(case, state)
    return state.but(step="over" if is_over else "cleared")


def _proceed(case: Case, state: Investigation) -> Investigation:
    if state.step == "accused":
        return after_verdict(case, state)
    return state if state.step == "over" else state.but(step="investigating")
