"""Whatever anyone taps, and whoever comes and goes, a match stays sound, shows itself and ends."""

from contextlib import suppress
from random import Random

import pytest

from games.werewolf.rules import moves
from games.werewolf.rules.roles import ROLES, is_wolf
from games.werewolf.rules.state import TELLING, State
from lobby.rules.base import Refused
from tests.games.werewolf.village import GAME, Village

SPECIALS = sorted(ROLES.keys() - {"villager", "werewolf"})
SETTINGS = {
    "night_seconds": (10, 20, 90),
    "voice": ("host", "screen", "all", "off"),
    "tie": ("runoff", "spare"),
    "seer_learns": ("role", "side"),
    **dict.fromkeys(("wolf_trail", "owl_trail"), ("off", "subtle", "clear")),
    **dict.fromkeys(("reveal_roles", "ghosts", "yawn", "whispers"), (True, False)),
}
MOST_PHASES = 400


def random_village(dice):
    size = dice.choice((5, 5, 6, 7, 8, 9, 10, 12, 20))
    wolves = dice.randint(1, (size - 1) // 2 if dice.random() < 0.3 else size // 4)
    roles = (["werewolf"] * wolves + dice.sample(SPECIALS, dice.randint(2, 7)) + ["villager"] * size)[:size]
    table = " ".join(f"Gast{number}:{role}" for number, role in enumerate(dice.sample(roles, size)))
    settings = {name: dice.choice(values) for name, values in SETTINGS.items()}
    return Village(table, seed=dice.random(), narrator="Erna" if dice.random() < 0.25 else None, **settings)


def meddle(village, dice):
    """One thing that the room would pass on to the rules, which may refuse it."""
    state = village.state
    seated = village.names(GAME.seated(state))
    name, other = dice.choice(seated), dice.choice(list(village.seats))
    if dice.random() < 0.04:
        guest = dice.choice((other, other, f"Neu{len(village.seats)}"))
        return village.leave(guest) if guest in seated else village.roster(dice.choice(("arrived", "admitted")), guest)
    if state.shooters and dice.random() < 0.3 and state.player(state.shooters[0]).present:
        name = state.name(state.shooters[0])
    if (targets := moves.targets(state, village.id(name))) and dice.random() < 0.6:
        return village.act(name, "pick", target=dice.choice(targets))
    action, fields = dice.choice(
        [
            *(
                (action, {})
                for action in ("ready", "pass", "narrate", "narrate_again", "let_app_narrate", "extend", "hurry")
            ),
            ("pick", {"target": village.id(other)}),
            ("sheep", {"sheep": dice.randrange(4)}),
            ("write", {"text": dice.choice(("", "Mäh {0} {names}"))}),
            ("pause", {"paused": dice.random() < 0.3}),
            ("swap_seats", {"one": village.id(name), "other": village.id(other)}),
        ]
    )
    return village.act(name, action, **fields)


def left_meanwhile(state):
    if state.phase.kind == "runoff":
        return state.phase.walked_out
    if state.phase.kind not in ("night", "stirring"):
        return ()
    return [e.targets[0] for e in state.log if (e.kind, e.day, e.at_night) == ("death", state.day, True)]


def check(village, dead_before):
    state = village.state
    assert dead_before <= set(village.dead)
    assert len({player.persona for player in state.players}) == len(state.players) <= 20
    assert len({player.id for player in state.players}) == len(state.players)
    lovers = [state.player(seat) for seat in state.lovers]
    assert len({lover.alive for lover in lovers}) < 2 or any(lover.walked_out for lover in lovers)
    if state.phase.kind not in (*TELLING, "end"):
        # A night or a vote is played out although someone's leaving has tipped the balance meanwhile.
        playing = [p for p in state.players if p.alive or p.id in left_meanwhile(state)]
        assert 0 < sum(map(is_wolf, playing)) < len(playing) / 2
        assert not state.shooters
    assert (village.deadline is None) == (state.phase.paused_at is not None or state.winner is not None)


def show(village, dice):
    assert State.model_validate_json(village.state.model_dump_json()) == village.state
    hash(tuple(village.view(is_screen=True).values()))
    for name in village.seats:
        view = village.view(name, moderates=dice.random() < 0.3, watching=tuple(village.seats.values()))
        hash(tuple(view.values()))
        assert view["narration"].line


@pytest.mark.parametrize("seed", range(80))
def test_a_random_match(seed):
    dice = Random(seed)
    village = random_village(dice)
    while not village.state.winner:
        assert village.state.phase.serial < MOST_PHASES
        for _ in range(dice.randrange(2 * len(village.living) + 2)):
            if village.state.winner or not GAME.seated(village.state):
                break
            dead = set(village.dead)
            village.now += dice.random()
            with suppress(Refused):
                meddle(village, dice)
            check(village, dead)
        show(village, dice)
        if village.state.phase.paused_at is not None:
            village.host("pause", paused=False)
        elif not village.state.winner:
            dead = set(village.dead)
            check(village.time_out(), dead)
    show(village, dice)
    assert village.winners is not None
