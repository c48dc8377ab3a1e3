"""The log in words: the story that the end screen tells, and the notes that single players get."""

from common.german import listed
from games.werewolf.rules.roles import ROLES
from games.werewolf.rules.state import Entry, State


def in_order(state: State) -> list[Entry]:
    """An escape is only settled at daybreak, but is told right after the attack."""
    attacks = {entry.day: index for index, entry in enumerate(state.log) if entry.kind == "attack"}
    places = [attacks.get(e.day, index) if e.kind == "escape" else index for index, e in enumerate(state.log)]
    return [entry for _, entry in sorted(zip(places, state.log, strict=True), key=lambda placed: placed[0])]


def line(state: State, entry: Entry) -> str:
    """Empty for what the story leaves out."""
    targets = listed(map(state.name, entry.targets))
    match entry.kind:
        case "shot" if entry.actor is not None:
            hunter = state.name(entry.actor)
            if not targets:
                return f"{hunter} verzichtete auf den letzten Schuss."
            return f"{hunter} griff zur Flinte." if entry.value else f"{hunter} zielte auf {targets}, doch zu spät."
        case "in_vain":
            who = listed(map(state.name, entry.readers))
            role = ROLES[state.player(entry.readers[0]).role].name
            return f"Die Wahl von {who} ({role}) ging ins Leere: {targets} war schon fort."
        case "accused_left":
            return f"Für {targets} kam das Urteil zu spät."
    return entry.story


def note(state: State, entry: Entry) -> str:
    if entry.kind == "in_vain":
        return f"Die Wahl ging ins Leere: {state.name(entry.targets[0])} war schon fort."
    return entry.note
