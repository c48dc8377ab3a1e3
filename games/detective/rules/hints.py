"""Hints that get plainer when asked again. Only the last kind depends on who did it."""

from cases.logic import reasoning, wording
from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.script.talk import TOPICS
from common.german import listed
from games.detective.rules import conversation, notebook
from games.detective.rules.state import ActorId, Investigation

ADVICE = {
    "wants_charm": "Plaudere erst freundlich unter „Reden“.",
    "wants_pressure": "Werde erst streng unter „Beschuldigen“.",
    "wants_proof": "Zeig erst etwas, das du gefunden hast.",
}
ALL_KNOWN = "Du hast alles gesammelt!"
COSTS_A_STAR = "Der nächste Tipp zeigt dir die Karten dazu, kostet aber einen Stern."
# Finds first, then the steps of a confrontation in their order.
URGENCY = ("statement", "claim", "alibi", "trait", "refutation", "admission")
STEPS_AT_ONCE = 3


def _open_cards(case: Case, state: Investigation) -> list[Card]:
    return sorted(state.within_reach(case), key=lambda card: -1 if card.place else URGENCY.index(card.kind))


def clearing(steps: list[reasoning.Argument]) -> str:
    """A short proof in one text: the last step's cards stand in it, and the others only with what they show."""
    *earlier, last = steps
    return "\n".join((*(step.text for step in earlier), *map(wording.conclusion, last.cards), last.text))


def directions(case: Case, state: Investigation) -> str:
    """The next few steps, each as plain as a hint gets."""
    steps = dict.fromkeys(_toward(case, state, card, grade=2) for card in _open_cards(case, state))
    return " ".join(list(steps)[:STEPS_AT_ONCE])


def give(case: Case, state: Investigation, number: int | None) -> Investigation:
    if number is not None:
        if number <= state.hint_number:
            return state
        state = state.but(hint_number=number)
    if not (open_cards := _open_cards(case, state)):
        return _reasoning(case, state)
    state = _about(state, open_cards[0].id)
    return state.but(hint=_toward(case, state, open_cards[0], state.hint_grade))


def next_may_cost(state: Investigation) -> bool:
    """Only a hint that follows a first nudge about the reasoning takes the star."""
    is_nudged = state.hint_grade == 1 and state.hint_subject.startswith(("step/", "wrong/"))
    return is_nudged and not state.used_late_hint


def _about(state: Investigation, subject: str) -> Investigation:
    return state.but(hint_subject=subject, hint_grade=state.hint_grade + 1 if subject == state.hint_subject else 1)


def _reasoning(case: Case, state: Investigation) -> Investigation:
    """The next step that the notebook lacks: first where to look, then which cards, then the conclusion."""
    puzzle, cards = puzzle_of(case), state.cards(case)
    entries, steps = notebook.entries(puzzle, state.marks, cards), reasoning.arguments(case, case.cards)
    if wrong := next((entry.claim for entry in entries if entry.support == "conflict"), None):
        state = _about(state, f"wrong/{notebook.key(wrong.suspect, wrong.column)}")
        if state.hint_grade == 1:
            cost = "" if state.used_late_hint else " Der nächste Tipp radiert ihn aus, kostet aber einen Stern."
            return state.but(hint=f"Ein Eintrag in deinem Notizbuch passt nicht zu den Karten.{cost}")
        erased = notebook.erasing(state, wrong)
        where = f" bei {wrong.suspect}" if wrong.suspect else ""
        return erased.but(hint=f"Ein Eintrag{where} war falsch und ist jetzt ausradiert.", used_late_hint=True)
    solver, _ = reasoning.possible(puzzle, [])
    written = solver.given(entry.claim.formula for entry in entries if entry.support == "supported")
    lacking = [n for n, s in enumerate(steps) if not all(solver.forces(written, c.formula) for c in s.conclusions)]
    if not lacking:
        return _about(state, "done").but(hint=puzzle.lessons["accusing"])
    # A step that has been told in full is passed over, since not every conclusion has a cell to be entered in.
    latest = next((n for n in range(len(steps)) if state.hint_subject == f"step/{n}"), 0)
    is_told = state.hint_subject == f"step/{latest}" and state.hint_grade >= 3
    number = next((n for n in lacking if n >= latest + is_told), lacking[0])
    state, step = _about(state, f"step/{number}"), steps[number]
    if state.hint_grade == 1:
        nudge = puzzle.where_to_look(step.cards) or _where_to_look(step)
        return state.but(hint=nudge if state.used_late_hint else f"{ALL_KNOWN} {nudge} {COSTS_A_STAR}")
    quoted = [f"{_source(card)}: „{wording.conclusion(card)}“" for card in step.cards]
    if state.hint_grade == 2:
        earlier = ["Denk auch daran: " + " ".join(steps[n - 1].text for n in step.after)] if step.after else []
        return state.but(hint="\n".join((*quoted, *earlier, "Was folgt daraus?")), used_late_hint=True)
    return notebook.writing(case, state, step).but(hint=f"Daraus folgt: {step.text}")


def _where_to_look(step: reasoning.Argument) -> str:
    names = list(dict.fromkeys(one.suspect for one in step.conclusions if one.suspect))
    has_find = any(card.thing for card in step.cards)
    about = f"über {listed(names)}" if names else "aus deinen Funden" if has_find else "aus den Aussagen"
    together = {0: "", 1: "", 2: " Du brauchst zwei Karten zusammen."}.get(
        len(step.cards), " Probier es aus: Was wäre, wenn …?"
    )
    return f"Überleg, was sich {about} herausfinden lässt.{together}"


def _source(card: Card) -> str:
    return card.thing.name if card.thing else "Das sieht man" if card.is_seen else f"{card.speaker} sagt"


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
    key = conversation.key_to(resident.who) if conversation.is_reserved(state, resident.who) else None
    # Even a reserved animal says where it was.
    key = None if card.kind == "claim" else key
    return f"Frag {name} {where[resident.place]}: „{TOPICS['everything']}“ {ADVICE[key] if key else ''}".strip()


def lesson(case: Case, state: Investigation, actor: ActorId) -> str:
    """The first case teaches one rule at a time, each where and when it becomes useful."""
    if not puzzle_of(case).needs_reading:
        return ""
    me, cards = state.actors[actor], state.collected(case)
    kinds, lessons = {card.kind for card in cards}, puzzle_of(case).lessons
    has_testimony = bool(kinds & {"statement", "alibi", "trait"})
    has_heard = any(card.speaker for card in cards)
    fibbers = [card.speaker for card in state.within_reach(case) if card.kind == "admission"]
    if me.talking_to:
        if me.talking_to in fibbers:
            return "Dieses Tier hat geflunkert! Beweise es mit „Karte zeigen“."
        return "" if has_testimony else f"Frag: „{TOPICS['everything']}“ {lessons['talking']}"
    if not any(card.place for card in cards) and any(card.place == me.place for card in case.cards):
        return "Schau genau: Wo guckt etwas hervor? Tippe darauf!"
    if not has_heard:
        if all(resident.place != me.place for resident in case.residents):
            return "Hier ist niemand. Unter „Reisen“ siehst du, wo Tiere und Funde warten."
        return "Tippe auf ein Tier und frag es aus."
    if not has_testimony:
        return "Frag die Tiere, was sie wissen. Manche wollen erst überredet werden."
    if fibbers and "admission" not in kinds:
        return "Da hat jemand geflunkert! Zeig diesem Tier die Karte, die das beweist."
    if not state.marks:
        return lessons["notebook"]
    if state.within_reach(case):
        return "Gelbe Punkte zeigen, wo es noch etwas gibt. Die Glühbirne hilft, wenn du nicht weiterweißt."
    return lessons["accusing"]
