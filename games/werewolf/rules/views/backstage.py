"""What only a human narrator and ghosts see."""

from common.german import listed
from games.werewolf.rules import night
from games.werewolf.rules.roles import ROLES, STEPS
from games.werewolf.rules.state import Player, State
from games.werewolf.rules.views import ending, regions
from games.werewolf.rules.views.circle import awaited, waiting_for

STEP_NAMES = {
    "roles": "Alle lesen ihre Karte",
    "dusk": "Das Dorf schläft ein",
    "stirring": "Morgengrauen",
    "dawn": "Das Dorf erwacht",
    "day": "Das Dorf berät",
    "vote": "Das Dorf stimmt ab",
    "runoff": "Das Dorf stimmt noch einmal ab",
    "verdict": "Das Urteil",
    "shot": "Der Jäger zielt",
    "aftermath": "Nach dem letzten Schuss",
}
NEXT_LABELS = {
    "dusk": "Die Nacht beginnt",
    "stirring": "Das Dorf erwacht",
    "day": "Zur Abstimmung",
    "vote": "Auszählen",
    "runoff": "Auszählen",
}
ALL_DONE = {
    "roles": "Alle kennen ihre Rolle.",
    "dusk": "Alle sind bereit.",
    "night": "Alle haben gewählt.",
    "stirring": "Lass allen einen Moment zum Lesen.",
    "vote": "Alle haben abgestimmt.",
    "runoff": "Alle haben abgestimmt.",
    "shot": "Der Jäger hat sich entschieden.",
}


def prompter(state: State) -> regions.Prompter:
    kind, is_early = state.phase.kind, bool(awaited(state))
    waiting = waiting_for(state) if is_early else ALL_DONE.get(kind, "")
    return regions.Prompter(_step_name(state), waiting, NEXT_LABELS.get(kind, "Weiter"), is_early)


def _step_name(state: State) -> str:
    if state.phase.kind != "night":
        return STEP_NAMES[state.phase.kind]
    step, steps = STEPS[state.phase.step], night.steps(state)
    return f"Schritt {steps.index(step) + 1} von {len(steps)}: {step.name}" if len(steps) > 1 else step.name


def backstage(state: State) -> regions.Backstage:
    picks = tuple(line for player in state.players if (line := _pick_line(state, player)))
    roles = tuple((player.name, ROLES[player.role].name, player.alive) for player in state.players)
    return regions.Backstage(roles, picks, ending.chapters(state))


def _pick_line(state: State, player: Player) -> str:
    phase, role, picked = state.phase, ROLES[player.role], state.picks_of(player.id)
    if phase.kind == "night":
        # Dreams change nothing, and would bury the few picks that do.
        if not (picked and night.real_task(state, player)):
            return ""
        return f"{player.name} ({role.name}) {role.describe(state, player, STEPS[phase.step], picked)}."
    if picked:
        return f"{player.name} {'schießt auf' if phase.kind == 'shot' else 'wählt'} {listed(map(state.name, picked))}."
    if phase.kind in ("vote", "runoff", "shot") and phase.picks.get(player.id) == ():
        return f"{player.name} {'schießt nicht' if phase.kind == 'shot' else 'enthält sich'}."
    return ""
