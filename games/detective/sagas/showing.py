"""The narration, entrance or 3D scene for each leg of a journey. A leg with nothing to show is skipped."""

from dataclasses import replace
from typing import cast

from cases.catalogue import wares
from cases.logic.world import Character
from cases.media.recordings import sounds
from cases.models import Animal
from cases.models.arcs import Arc
from cases.sagas import narrations
from cases.sagas.logic.arc import CLOSING, THE_END
from cases.sagas.logic.plan import BEFORE_FINALE, EPILOGUE, OPENING, chapter_slot
from cases.sagas.narrations import Told
from cases.sagas.withholding import arc_discretion
from cases.staging.entrances import USUAL_STYLE, Style
from cases.staging.scenes import Chase, Credits, Fight
from games.detective.rules import shows
from games.detective.rules.saga import itinerary
from games.detective.rules.saga.itinerary import Leg
from games.detective.sagas import action_scenes
from games.detective.sagas.open_journey import OpenJourney
from games.detective.solo import plays, recording_links, songs


def show(opened: OpenJourney, leg: Leg) -> shows.Show | None:
    if arc := opened.journey.arc:
        return _of_arc_finale(opened, arc, leg)
    if leg.kind in ("arc_titles", "station"):
        return _of_station(opened, leg)
    edition, plan = opened.edition, opened.edition.plan
    match leg.kind:
        case "titles":
            saga, chapters = opened.edition_row.saga, [part.title for part in edition.parts[:-1]]
            blurb, song = edition.discretion.scrub(saga.blurb), sounds.chosen(plan.song, usual="saga")
            return shows.Titles("saga", saga.name, blurb, edition.theme, edition.parts[0].cast, chapters, song)
        case "opening" | "bridge" | "epilogue":
            return _telling(opened, leg)
        case "transformation" if plan.possession and (host := opened.animal(plan.possession.host)):
            sound = sounds.chosen(plan.possession.sound, usual="transformation")
            return shows.Transformation(host, edition.mastermind, sound)
        case "entrance":
            return _entrance(opened, leg)
        case "gift" if gift := wares.find(opened.part(leg).gift):
            where = "Schau in deine Tasche!" if gift.effect else "Ab jetzt fährst du diesen Wagen."
            return shows.Gift(gift.name, f"{gift.description} {where}".strip(), gift.picture)
        case "pursuit" if (chase := opened.chapter(leg).chase) and (fugitive := opened.invited(leg, chase.fugitive)):
            return _chase(opened, leg, chase, fugitive)
        case "chase" | "fight" if fight := plan.finale.showdown:
            return _showdown(opened, leg, fight, edition.mastermind)
        case "credits":
            everyone = {who.name: who for part in edition.parts for who in part.cast}
            return _credits(opened, leg, plan.credits, opened.edition_row.saga.name, list(everyone.values()))
    return None


def _heard(opened: OpenJourney, told: Told, text: str) -> shows.Heard:
    """A recording would still speak a sentence that was struck."""
    is_whole = text == told.text.strip()
    return recording_links.playable(told.recording, opened.listener) if told.recording and is_whole else None


def _telling(opened: OpenJourney, leg: Leg) -> shows.Telling | None:
    edition, saga, last = opened.edition, opened.edition_row.saga, len(opened.edition.parts)
    outline = edition.parts[leg.part - 1]
    slot, caption, heading = {
        "opening": (OPENING, "Auftakt", saga.name),
        "epilogue": (EPILOGUE, "Epilog", saga.name),
        "bridge": (BEFORE_FINALE, "Finale", outline.title)
        if leg.part == last
        else (chapter_slot(leg.part), f"Kapitel {leg.part}", outline.title),
    }[leg.kind]
    told = narrations.read(saga, slot) if saga.edition_id == opened.journey.edition_id else Told()
    if not told.text:
        told = Told(edition.texts[slot], narrations.recording_for(edition.texts[slot]))
    text = opened.secret(leg).scrub(told.text)
    has_won = opened.progress.has_won_fight(last) if edition.plan.finale.showdown else last in opened.progress.solved
    music = songs.winner() if slot == EPILOGUE and has_won else None
    telling = shows.Telling(
        heading, text, _heard(opened, told, text), outline.place, outline.city, None, music, caption
    )
    telling = replace(telling, story_object=edition.story_object(leg.part - 1), is_mended=slot == EPILOGUE)
    return telling if text else None


def _entrance(opened: OpenJourney, leg: Leg) -> shows.Entrance | None:
    plan, who = opened.edition.plan, opened.animal(leg.animal)
    appearance = plan.appearance(leg.animal)
    own = Animal.called(leg.animal).values_list("entrance", flat=True).first()
    style = cast(Style, appearance.style or own or USUAL_STYLE)
    if style == "keiner" or who is None:
        return None
    sound = sounds.chosen(appearance.sound, plan.entrance_sound, plays.settings().entrance_sound, usual="newplayer")
    return shows.Entrance(who, style, itinerary.is_return(opened.edition, leg.part, who.name), sound)


def _of_station(opened: OpenJourney, leg: Leg) -> shows.Show | None:
    if not (station := opened.journey.station):
        return None
    arc, secret = station.arc, arc_discretion(station.arc)
    stations = list(arc.stations.select_related("saga"))
    if leg.kind == "station":
        told = narrations.read(arc, station.slot)
        text, outline = secret.scrub(told.text), opened.edition.parts[-1]
        caption = f"Teil {stations.index(station) + 1} von {len(stations)}"
        heard = _heard(opened, told, text)
        return shows.Telling(arc.name, text, heard, outline.place, outline.city, caption=caption) if text else None
    if station != stations[0]:
        return None
    names = (one.saga.name if one.saga and one.saga.edition_id else "" for one in stations)
    sagas = [name if name and not secret.struck(name) else "…" for name in names]
    song = sounds.chosen(arc.plan.song, usual="arc")
    return shows.Titles("arc", arc.name, secret.scrub(arc.blurb), "", [opened.detective], sagas, song)


def _of_arc_finale(opened: OpenJourney, arc: Arc, leg: Leg) -> shows.Show | None:
    plan, opponent = arc.plan, opened.progress.opponent
    match leg.kind:
        case "chase" | "fight" if opponent:
            return _showdown(opened, leg, plan.fight or Fight(), opponent)
        case "closing":
            told = narrations.read(arc, CLOSING)
            told = told if told.text.strip() else Told(THE_END, narrations.recording_for(THE_END))
            has_won = plan.finale != "showdown" or opened.progress.has_won_fight(leg.part)
            text, music = told.text.strip(), songs.winner() if has_won else None
            heard = _heard(opened, told, text)
            return shows.Telling(arc.name, text, heard, None, "", opened.detective, music, "Finale", "happy")
        case "video" if video := sounds.recording_of(plan.video):
            return shows.Video(recording_links.playable(video, opened.listener)["url"])
        case "credits":
            editions = [one.saga.edition.open() for one in arc.stations.all() if one.saga and one.saga.edition]
            everyone = {who.name: who for edition in editions for part in edition.parts for who in part.cast}
            return _credits(opened, leg, plan.credits, arc.name, list(everyone.values()))
    return None


def _seed(opened: OpenJourney, leg: Leg) -> int:
    return opened.journey.pk.int + leg.part


def _chase(opened: OpenJourney, leg: Leg, plan: Chase, fugitive: Character, before: Fight | None = None) -> shows.Scene:
    # An arc is as mature as the gentlest of its sagas.
    if arc := opened.journey.arc:
        maturities = set(arc.stations.values_list("saga__edition__maturity", flat=True))
    else:
        maturities = {opened.edition.plan.maturity}
    crew = (opened.invited(leg, name) for name in (plan.driver, plan.passenger))
    driver, passenger = (None if who and who.name == fugitive.name else who for who in crew)
    return action_scenes.chase(
        plan.but(statement=opened.secret(leg).scrub(plan.statement)),
        driver=driver or opened.detective,
        passenger=passenger,
        fugitive=fugitive,
        car=opened.car,
        maturity="kindgerecht" if "kindgerecht" in maturities else "jugendlich",
        seed=_seed(opened, leg),
        before=before,
    )


def _showdown(opened: OpenJourney, leg: Leg, plan: Fight, opponent: Character) -> shows.Scene:
    if leg.kind == "chase" and plan.chase:
        return _chase(opened, leg, plan.chase, opponent, before=plan)
    plan = plan.but(last_words=opened.secret(leg).scrub(plan.last_words))
    return action_scenes.fight(plan, hero=opened.detective, opponent=opponent, seed=_seed(opened, leg))


def _credits(opened: OpenJourney, leg: Leg, plan: Credits, title: str, everyone: list[Character]) -> shows.Show | None:
    plan = plan.but(text=opened.secret(leg).scrub(plan.text))
    if plan.kind == "drive":
        driver = opened.invited(leg, plan.drive.driver) or opened.detective
        passenger = opened.invited(leg, plan.drive.passenger)
        return action_scenes.drive(plan, driver=driver, passenger=passenger, car=opened.car)
    song = sounds.playable(plan.song)
    return shows.Roll(title, plan.text, [opened.detective, *everyone], song) if plan.kind == "roll" and song else None
