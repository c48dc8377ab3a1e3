"""Hints that get plainer when asked again. Only the last kind depends on who did it."""

from cases.logic import solver, wording
from cases.logic.case import SPOTS, Card, Case
from cases.script.talk import TOPICS
from games.detective.rules import conversation
from games.detective.rules.state import ActorId, Investigation

ADVICE = {
    "wants_charm": "Plaudere erst freundlich unter „Reden“.",
    "wants_pressure": "Werde erst streng unter „Beschuldigen“.",
    "wants_proof": "Zeig erst etwas, das du gefunden hast.",
}
ALL_KNOWN = (
    "Du hast alles gesammelt! Streiche im Notizbuch durch, was nicht sein kann. "
    "Der nächste Tipp hilft dir dabei, kostet aber einen Stern."
)
# Finds first, then the steps of a confrontation in their order.
URGENCY = ("claim", "alibi", "trait", "refutation", "admission")
STEPS_AT_ONCE = 3


def _open_cards(case: Case, state: Investigation) -> list[Card]:
    return sorted(state.within_reach(case), key=lambda card: -1 if card.place else URGENCY.index(card.kind))


def clearing(step: solver.Clearance) -> str:
    return " ".join((f"{step.suspect} war es nicht.", *map(wording.conclusion, step.cards)))


def directions(case: Case, state: Investigation) -> str:
    """The next few steps, each as plain as a hint gets."""
    steps = dict.fromkeys(_toward(case, state, card, grade=2) for card in _open_cards(case, state))
    return " ".join(list(steps)[:STEPS_AT_ONCE])


def give(case: Case, state: Investigation, number: int | None) -> Investigation:
    if number is not None:
        if number <= state.hint_number:
            return state
        state = state.but(hint_number=number)
    open_cards = _open_cards(case, state)
    subject = open_cards[0].id if open_cards else "reasoning"
    grade = state.hint_grade + 1 if subject == state.hint_subject else 1
    state = state.but(hint_subject=subject, hint_grade=grade)
    if open_cards:
        return state.but(hint=_toward(case, state, open_cards[0], grade))
    if grade == 1:
        return state.but(hint=ALL_KNOWN)
    steps = solver.proof(case)
    return state.but(hint=clearing(steps[(grade - 2) % len(steps)]), used_late_hint=True)


def _toward(case: Case, state: Investigation, card: Card, grade: int) -> str:
    where = {place.name: place.where for place in case.places}
    if card.place:
        if grade == 1:
            return "Irgendwo liegt noch etwas herum. Hast du dich überall umgesehen?"
        return f"Sieh dich {where[card.place]} genau um."
    resident = next(resident for resident in case.residents if resident.who.name == card.speaker)
    name = resident.who.name
    if grade == 1:
        return f"{name} hat dir noch nicht alles erzählt."
    if card.kind == "admission":
        return f"{name} hat geflunkert. Zeig {name} {where[resident.place]} die Karte, die das beweist."
    topic = next(topic for topic, kinds in conversation.KINDS.items() if card.kind in kinds)
    key = conversation.key_to(resident.who) if conversation.is_reserved(state, resident.who) else None
    # Even a reserved animal says where it was.
    key = None if topic == "whereabouts" else key
    return f"Frag {name} {where[resident.place]}: „{TOPICS[topic]}“ {ADVICE[key] if key else ''}".strip()


def lesson(case: Case, state: Investigation, actor: ActorId) -> str:
    """The first case teaches one rule at a time, each where and when it becomes useful."""
    me, cards = state.actors[actor], state.cards(case)
    kinds = {card.kind for card in cards}
    has_heard = any(card.speaker for card in cards)
    fibbers = [card.speaker for card in state.within_reach(case) if card.kind == "admission"]
    if me.talking_to:
        if me.talking_to in fibbers:
            return "Dieses Tier hat geflunkert! Beweise es mit „Karte zeigen“."
        if kinds & {"alibi", "trait"}:
            return ""
        return "Stell alle drei Fragen. Über sich selbst darf jeder flunkern, über andere nie."
    if not any(card.place for card in cards) and sum(place == me.place for place, _ in state.searched) < SPOTS:
        return "Tippe auf die Dinge am Boden. Dinge lügen nie!"
    if not has_heard:
        if all(resident.place != me.place for resident in case.residents):
            return "Hier ist niemand. Unter „Reisen“ siehst du, wo die Tiere sind."
        return "Tippe auf ein Tier und frag es aus."
    if not kinds & {"alibi", "trait"}:
        return "Frag, wen ein Tier gesehen hat und was es über die anderen weiß. Das stimmt immer."
    if fibbers and "admission" not in kinds:
        return "Da hat jemand geflunkert! Zeig diesem Tier die Karte, die das beweist."
    if not state.marks:
        return "Öffne das Notizbuch und streiche durch, wann ein Tier es nicht gewesen sein kann."
    if state.within_reach(case):
        return "Reise weiter und sammle alles. Die Glühbirne hilft, wenn du nicht weiterweißt."
    return "Bleibt nur ein Tier übrig? Dann klage es an und zeig die Funde, die es überführen."
