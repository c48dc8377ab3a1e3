"""Previews the 3D scene of one field of a saga's or an arc's admin form, before it is saved."""

from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError

from cases.admin.scenes.action import ChasePanel, CreditsPanel, FightPanel
from cases.admin.scenes.panel import Panel
from cases.admin.scenes.places import TownPanel
from cases.media.recordings import sounds
from cases.models.sagas import Saga
from cases.sagas.logic.plan import Finale
from cases.staging.scenes import Chase, Credits, Fight, Town
from games.detective.lab.playlist import Playlist

PANELS: dict[str, type[Panel]] = {"town": TownPanel, "chase": ChasePanel, "fight": FightPanel, "credits": CreditsPanel}
USUAL_CAST = 6


def fill(playlist: Playlist, data: Any, files: Any) -> None:
    if data.get("_scene") not in PANELS:
        raise ValidationError("Diese Szene gibt es nicht. Lade die Seite neu.")
    value = PANELS[data["_scene"]](data.get("_panel", ""), None, data, files).value_or_complaints()
    playlist.maturity = _maturity(data)
    match value:
        case Town():
            playlist.stroll(value)
            playlist.notes.append("Orte und Tiere sind Beispiele. Im Spiel stehen hier die des Kapitels.")
        case Chase():
            playlist.chase(value, playlist.villain(value.fugitive, value.driver, value.passenger))
        case Credits(kind="none"):
            raise ValidationError("Wähle zuerst „Abspannrolle“ oder „Straßenfahrt“.")
        case Credits() if not sounds.playable(value.song):
            raise ValidationError("Ohne Song läuft kein Abspann. Wähle einen.")
        case Credits():
            names = data.getlist("cast-animals") or list(playlist.stock.suspects)[:USUAL_CAST]
            cast = tuple(playlist.stock.animals[name] for name in names if name in playlist.stock.animals)
            playlist.credits(value, data.get("saga-name") or data.get("arc-name") or "Noch ohne Namen", cast)
        case _:
            is_escape = data.get("finale-kind") == "flucht"
            fight = value or Finale(kind="flucht" if is_escape else "showdown").showdown or Fight()
            crew = (fight.chase.driver, fight.chase.passenger) if fight.chase else ()
            playlist.showdown(fight, playlist.villain(_opponent(data), *crew))


def _opponent(data: Any) -> str:
    """What breaks out of a host stands in the arena in his place."""
    return str(data.get("saga-demon" if data.get("saga-host") else "saga-mastermind") or data.get("arc-culprit", ""))


def _maturity(data: Any) -> str:
    """An arc is as mature as the gentlest of its sagas."""
    if "tone-maturity" in data:
        return str(data["tone-maturity"])
    try:
        chosen = [UUID(one) for origin in data.getlist("stations") if (one := data.get(f"station-{origin}-saga"))]
    except ValueError:
        raise ValidationError("Eine Saga dieses Arcs gibt es nicht. Lade die Seite neu.") from None
    is_gentle = Saga.objects.filter(pk__in=chosen, edition__maturity="kindgerecht").exists()
    return "kindgerecht" if is_gentle else "jugendlich"
