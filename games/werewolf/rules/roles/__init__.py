"""One file for each role. Each defines `ROLE`, and is discovered by being in this folder."""

from importlib import import_module
from pkgutil import iter_modules

from games.werewolf.rules.role import Role
from games.werewolf.rules.state import Player

_found: list[Role] = [import_module(f"{__name__}.{module.name}").ROLE for module in iter_modules(__path__)]
ROLES = {role.key: role for role in sorted(_found, key=lambda role: role.order)}
STEPS = {step.key: step for step in sorted({s for role in _found for s in role.steps}, key=lambda s: s.order)}


def is_wolf(player: Player) -> bool:
    return ROLES[player.role].side == "wolves"
