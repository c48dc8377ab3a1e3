"""What accessories do. One that would do nothing is refused, and whether it is never depends on who did it."""

from dataclasses import dataclass
from random import Random

from cases.logic import reasoning
from cases.logic.case import Card, Case
from cases.script.answers import Response
from cases.script.talk import Turn
from games.detective.rules import conversation, hints, notebook, verdict
from games.detective.rules.actions import Use
from games.detective.rules.searching import searching, spot_of
from games.detective.rules.state import ActorId, Investigation, Used
from lobby.rules.base import Refused

OFFERING_SERUM = "Ein Schlückchen Wahrheit gefällig?"
KEPT = "Dein Zubehör bleibt in der Tasche."


@dataclass(frozen=True)
class Outcome:
    state: Investigation
    names: tuple[str, ...] = ()
    text: str = ""
    found: Card | None = None
    turn: Turn | None = None


def use(case: Case, state: Investigation, actor: ActorId, action: Use) -> Outcome:
    """Whether the actor owns the accessory is for the caller to settle."""
    if action.earlier != sum(used.by == actor for used in state.used):
        raise Refused("Du hast gerade schon Zubehör benutzt. Sieh erst nach, was es gebracht hat.")
    effects = {"serum": _serum, "prints": _prints, "find": _find, "hint": _hint, "attempt": _attempt}
    outcome = effects[action.effect](case, state, actor)
    used = Used(effect=action.effect, ware=action.ware, by=actor, names=outcome.names, text=outcome.text)
    state = outcome.state.but(used=(*state.used, used), hint=outcome.text)
    return Outcome(state, found=outcome.found, turn=outcome.turn)


def _pointless(reason: str) -> Refused:
    return Refused(f"{reason} {KEPT}")


def _serum(case: Case, state: Investigation, actor: ActorId) -> Outcome:
    name = state.actors[actor].talking_to
    if name is None:
        raise _pointless("Sprich erst ein Tier an.")
    secrets = [card for card in case.cards if (card.kind, card.speaker) == ("admission", name)]
    admission = next((card for card in secrets if not state.knows(card.id)), None)
    if admission is None:
        raise _pointless(f"{name} hat keine Flunkerei zuzugeben.")
    # The fib comes along, or an animal that was never asked would tell it after owning up to it.
    fibs = [card for card in map(case.card, admission.needs) if card.kind == "claim"]
    animal = next(resident.who for resident in case.residents if resident.who.name == name)
    state = conversation.opening_up(state.learning(actor, *fibs), animal)
    state, turn = conversation.speak(case, state, actor, animal, OFFERING_SERUM, Response("admission", (admission,)))
    return Outcome(state, turn=turn)


def _unaccused(case: Case, state: Investigation) -> list[str]:
    accused = {accusation.suspect for accusation in state.accusations}
    return [name for name in case.suspect_names if name not in accused]


def _prints(case: Case, state: Investigation, actor: ActorId) -> Outcome:
    if state.uses("prints"):
        raise _pointless("Die Abdrücke hast du schon genommen.")
    if verdict.attempts_left(case, state) < 2:
        raise _pointless("Das würde deinen letzten Versuch kosten.")
    # A second name that the player can rule out already would give the first away.
    possible = [name for name in reasoning.remaining(case, state.cards(case)) if name in _unaccused(case, state)]
    if len(possible) <= 2:
        raise _pointless("Nach allem, was du weißt, kommen schon höchstens zwei Tiere infrage.")
    other = Random(f"{case.seed}/prints").choice([name for name in possible if name != case.culprit])
    first, second = (name for name in possible if name in (case.culprit, other))
    return Outcome(state, (first, second), f"Die Abdrücke verraten: Es war {first} oder {second}.")


def _find(case: Case, state: Investigation, actor: ActorId) -> Outcome:
    missing = [card for card in state.within_reach(case) if card.place]
    if not missing:
        raise _pointless("Du hast schon alles gefunden.")
    here = state.actors[actor].place
    card = min(missing, key=lambda card: (card.kind == "colour" and not card.lasting, card.place != here))
    state = searching(state, *spot_of(case, card)).learning(actor, card)
    return Outcome(state.moving(actor, talking_to=None), found=card)


def _hint(case: Case, state: Investigation, actor: ActorId) -> Outcome:
    """Reasons from the player's own cards, so it knows no more than they could."""
    told = state.uses("hint")
    known, left = state.cards(case), reasoning.remaining(case, state.cards(case))
    news = [name for name in _unaccused(case, state) if name not in left and all(name not in u.names for u in told)]
    if news:
        name = min(news, key=lambda name: bool(state.marks.get(notebook.key(name, ""))))
        steps = reasoning.arguments(case, known, clearing=[name])
        for step in steps:
            state = notebook.writing(case, state, step)
        return Outcome(state, (name,), hints.clearing(steps))
    directions = hints.directions(case, state)
    if not directions or any(used.text == directions for used in told):
        raise _pointless("Dazu fällt dir gerade nichts Neues ein.")
    return Outcome(state, text=directions)


def _attempt(case: Case, state: Investigation, actor: ActorId) -> Outcome:
    named = {name for used in state.uses("prints") for name in used.names} or set(case.suspect_names)
    if verdict.attempts_left(case, state) >= len(named.intersection(_unaccused(case, state))):
        raise _pointless("Du hast schon für jedes verdächtige Tier einen Versuch.")
    return Outcome(state, text="Du darfst in diesem Fall einmal mehr anklagen.")
