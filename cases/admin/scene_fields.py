"""Form fields for the 3D scenes. Their initial and cleaned values are those of cases.staging.scenes."""

from functools import partial
from typing import Any

from cases.admin.scenes import choices
from cases.admin.scenes.action import ChasePanel, CreditsPanel, FightPanel
from cases.admin.scenes.panel import PanelField
from cases.admin.scenes.places import ChapterTownPanel
from cases.media.recordings import sounds
from cases.staging import towns
from cases.staging.scenes import Chase, Credits, Fight, Town, World

# None means a chapter without a 3D town.
TownField = partial(PanelField, ChapterTownPanel)
# Always cleans into a chase. The surrounding form asks whether there is one between two chapters.
ChaseField = partial(PanelField, ChasePanel)
# None is a showdown for which nothing was set up.
FightField = partial(PanelField, FightPanel)
CreditsField = partial(PanelField, CreditsPanel)


def _world(world: World) -> str:
    return f"{choices.SURFACES[world.surface]}, {choices.DAYTIMES[world.daytime]}, {choices.SKIES[world.sky]}"


def _size(town: Town) -> str:
    return f"{len(town.rows[0])} × {len(town.rows)}"


def summary(value: Town | Chase | Fight | Credits | None) -> str:
    """For a section's header. It names no animal."""
    facts: list[Any] = []
    match value:
        case Town():
            facts = [f"Stadt {_size(value)}" if value.rows else "Standardstadt", _world(value.world)]
        case Chase():
            facts = [_world(value.world), value.dare and "mit Mutprobe"]
        case Fight():
            arena = f"Arena {_size(value.arena)}" if towns.is_arena(value.arena.rows) else "Standardkampfplatz"
            facts = [arena, f"Stufe {value.level}", value.chase and "mit Jagd"]
        case Credits():
            facts = [
                choices.CREDITS[value.kind],
                value.kind != "none" and not sounds.playable(value.song) and "ohne Song",
            ]
    return " · ".join(filter(None, facts))
