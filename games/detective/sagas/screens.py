"""The current screen of a journey, as HTML."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote

from django.template.loader import render_to_string
from django.utils.html import format_html

from cases.media.art import scenery
from cases.media.recordings import sounds
from cases.sagas.logic import clues, signs
from cases.staging.sound import finest
from games.detective.rules import intro, shows
from games.detective.rules import view as views
from games.detective.rules.saga import court, court_view, noticing
from games.detective.rules.saga.proceedings import screen_key
from games.detective.sagas import showing, store
from games.detective.sagas.open_journey import OpenJourney
from games.detective.solo import card_recordings, screens
from games.detective.solo.plays import ME, Snapshot


@dataclass(frozen=True)
class Dossier:
    """What a chapter's end shows of the great case."""

    title: str
    clues: list[views.Known]
    has_missed_one: bool


def render(opened: OpenJourney, snapshot: Snapshot | None = None, *, awaits_words: bool = False) -> str:
    """With its key, which the page sends back with each action."""
    marker = format_html('<span hidden data-screen-key="{}"></span>', quote(screen_key(opened.progress)))
    return f"{_screen(opened, snapshot, awaits_words=awaits_words)}{marker}"


def _screen(opened: OpenJourney, snapshot: Snapshot | None, *, awaits_words: bool) -> str:
    leg = opened.leg
    context: dict[str, Any] = {
        "art": screens.ART,
        "does": screens.does,
        "detective": opened.detective,
        "back_url": opened.home_url,
        "awaits_words": awaits_words,
        "screen_key": screen_key(opened.progress),
        "onward": screens.does("onward", screen=screen_key(opened.progress)),
    }
    if leg.kind == "case":
        return _case(opened, snapshot or store.step_case(opened), context)
    context |= _next_button(opened)
    if meeting := opened.progress.meeting:
        extra = views.known(clues.from_afar(opened.edition.extras[leg.part - 1])) if meeting.has_yielded else None
        context |= {"hall": opened.hall(), "meeting": meeting, "extra": extra}
        context["voiced"] = card_recordings.of_texts([extra.text], opened.journey.traveller.listener) if extra else {}
        return render_to_string("detective/saga/assembly.html", context | {"music": sounds.playable("tune:jazz")})
    last = shows.Telling("Ende", "Diese Geschichte ist zu Ende.")
    context["scene_result"] = opened.progress.scene.model_dump_json()
    return render_to_string("detective/saga/show.html", context | {"show": showing.show(opened, leg) or last})


def _next_button(opened: OpenJourney) -> dict[str, str]:
    """The button's words, and the narrator's next backdrop, which the page fetches ahead."""
    leg = store.next_leg(opened)
    home = "Zur Verwaltung" if opened.journey.is_rehearsal else "Zur Übersicht" if opened.arc else "Zum Hauptmenü"
    labels = {"chase": "Ihm nach ›", "fight": "Zum Showdown ›", "epilogue": "Zum Epilog ›", "end": home}
    show = None if leg.kind in store.PLAYED else showing.show(opened, leg)
    ahead = scenery.scene_url(show.place, show.city) if isinstance(show, shows.Telling) and show.place else ""
    return {"onward_label": labels.get(leg.kind, "Weiter ›"), "backdrop_ahead": ahead}


def _case(opened: OpenJourney, snapshot: Snapshot, context: dict[str, Any]) -> str:
    part, trial = opened.part(opened.leg), opened.progress.trial
    staged = snapshot.case.but(town=part.town, story_object=part.story_object)
    snapshot = replace(snapshot, case=staged, music=finest(part.music, snapshot.music))
    context = screens.context(snapshot) | context
    context |= _signs(opened, snapshot, context["voiced"])
    context["view"] = _without_omens(context["view"], snapshot, context["voiced"])
    seen = court_view.view(opened.court(snapshot), trial) if opened.goes_to_court else None
    context |= {"to_court": seen is not None, "trial": seen, "BAG": court.BAG}
    if context["boards"]:
        context["boards"] = intro.chapter_boards(context["view"], context["soundtrack"], seen.task if seen else "")
    if snapshot.play.finished_at:
        context |= _next_button(opened) | {"dossier": None if opened.is_in_finale else _dossier(opened)}
    if not (seen and trial.hearing):
        return render_to_string("detective/screen.html", context)
    if not trial.has_judge_entered:
        context |= {"show": shows.CourtEntry(seen.judge, sounds.playable("tune:court")), "onward_label": "Weiter ›"}
        return render_to_string("detective/saga/show.html", context)
    return render_to_string(f"detective/court/{'verdict' if trial.hearing.outcome else 'hearing'}.html", context)


def _signs(opened: OpenJourney, snapshot: Snapshot, voiced: dict[str, sounds.Playable]) -> dict[str, Any]:
    """A sign counts as met once a screen has shown it, so this is where the journey notes it."""
    edition, part, state = opened.edition, opened.leg.part, snapshot.happening.state
    due = len(signs.of_chapter(edition, part))
    noticed = noticing.look_around(opened.progress.noticed, part, due, snapshot.case, state, ME)
    opened.progress = opened.progress.but(noticed=noticed)
    counts = Counter(noticed.chapters).items()
    met = [(chapter, sign) for chapter, count in counts for sign in signs.of_chapter(edition, chapter)[:count]]
    if not met:
        return {}
    heard = card_recordings.of_texts([sign for _, sign in met], opened.journey.traveller.listener)
    return {"signs": met, "sign": met[-1][1] if noticed.sighting else "", "voiced": voiced | heard}


def _without_omens(view: views.CaseView, snapshot: Snapshot, voiced: dict[str, sounds.Playable]) -> views.CaseView:
    """An older edition has its signs in its endings too. They stay there only for a recording that speaks them."""
    is_spoken = snapshot.case.ending in voiced and not snapshot.happening.state.narration
    return replace(view, resolution=replace(view.resolution, omens=())) if view.resolution and not is_spoken else view


def _dossier(opened: OpenJourney) -> Dossier:
    edition, carried = opened.edition, opened.progress.clues
    known = [views.known(clues.from_afar(card)) for card in (*edition.clues, *edition.extras) if card.id in carried]
    return Dossier(edition.parts[-1].title, known, edition.clues[opened.leg.part - 1].id not in carried)
