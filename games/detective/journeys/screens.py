"""A moment of a journey as HTML."""

from dataclasses import dataclass, replace
from typing import Any

from django.template.loader import render_to_string

from cases import sounds
from cases.logic.saga import clues
from cases.logic.sound import finest
from games.detective import screens
from games.detective.journeys import showing, travelling
from games.detective.journeys.trip import Trip
from games.detective.plays import Moment
from games.detective.rules import shows
from games.detective.rules import view as views
from games.detective.rules.saga import assembly, court, court_view


@dataclass(frozen=True)
class Dossier:
    """What a chapter's end shows of the great case."""

    title: str
    clues: list[views.Known]
    has_missed_one: bool


def key(trip: Trip) -> str:
    """Differs between any two screens that a player goes on from."""
    trial = trip.progress.trial
    phase = f"/{trial.failed_ever}/{trial.has_judge_entered}" if trial.hearing else ""
    return f"{trip.leg.key}{phase}"


def render(trip: Trip, moment: Moment | None = None, *, awaits_words: bool = False) -> str:
    leg = trip.leg
    context: dict[str, Any] = {
        "art": screens.ART,
        "does": screens.does,
        "detective": trip.detective,
        "back_url": trip.home_url,
        "awaits_words": awaits_words,
        "screen_key": key(trip),
        "onward": screens.does("onward", screen=key(trip)),
    }
    if leg.kind == "case":
        return _case(trip, moment or travelling.at_work(trip), context)
    context["onward_label"] = _label(trip)
    if meeting := trip.progress.meeting:
        extra = views.known(clues.from_afar(trip.edition.extras[leg.part - 1])) if meeting.has_yielded else None
        context |= {"hall": trip.hall(), "meeting": meeting, "extra": extra, "WORDS": assembly.WORDS}
        return render_to_string("detective/saga/assembly.html", context | {"music": sounds.playable("tune:jazz")})
    last = shows.Telling("Ende", "Diese Geschichte ist zu Ende.")
    return render_to_string("detective/saga/show.html", context | {"show": showing.show(trip, leg) or last})


def _label(trip: Trip) -> str:
    home = "Zur Verwaltung" if trip.journey.is_rehearsal else "Zur Übersicht" if trip.arc else "Zum Hauptmenü"
    labels = {"chase": "Ihm nach ›", "fight": "Zum Showdown ›", "epilogue": "Zum Epilog ›", "end": home}
    return labels.get(travelling.following(trip).kind, "Weiter ›")


def _case(trip: Trip, moment: Moment, context: dict[str, Any]) -> str:
    part, trial = trip.part(trip.leg), trip.progress.trial
    moment = replace(moment, case=moment.case.but(town=part.town), music=finest(part.music, moment.music))
    context = screens.context(moment) | context
    context["boards"] = [board for board in context["boards"] if board.kind != "prologue"]
    if moment.play.finished_at:
        context |= {"onward_label": _label(trip), "dossier": None if trip.is_in_finale else _dossier(trip)}
    if not trip.goes_to_court:
        return render_to_string("detective/screen.html", context)
    room = trip.court(moment)
    context |= {"to_court": True, "trial": court_view.view(room, trial), "BAG": court.BAG}
    if not trial.hearing:
        return render_to_string("detective/screen.html", context)
    if not trial.has_judge_entered:
        context |= {"show": shows.CourtEntry(room.judge, sounds.playable("tune:court")), "onward_label": "Weiter ›"}
        return render_to_string("detective/saga/show.html", context)
    return render_to_string(f"detective/court/{'verdict' if trial.hearing.outcome else 'hearing'}.html", context)


def _dossier(trip: Trip) -> Dossier:
    edition, carried = trip.edition, trip.progress.clues
    known = [views.known(clues.from_afar(card)) for card in (*edition.clues, *edition.extras) if card.id in carried]
    return Dossier(edition.parts[-1].title, known, edition.clues[trip.leg.part - 1].id not in carried)
