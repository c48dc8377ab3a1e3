"""Why a plan cannot be made, in words for the curator. A plan without conflicts can be made and won."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cases.logic import variety
from cases.logic.world import MAX_SUSPECTS, MIN_PLACES, MIN_SUSPECTS
from cases.sagas.logic import casts, chapter_kinds
from cases.sagas.logic.discretion import DEATH
from cases.sagas.logic.edition import discretion, in_the_finale
from cases.sagas.logic.plan import FEWEST_CHAPTERS, MOST_CHAPTERS, Chapter, Plan
from cases.sagas.logic.stock import Stock
from cases.sagas.logic.story import built_in_stories
from common.german import listed

Section = Literal["saga", "chapters", "cast", "finale"]


class Conflict(NamedTuple):
    """The message may name the mastermind."""

    section: Section
    message: str


def conflicts(plan: Plan, stock: Stock) -> list[Conflict]:
    """In three rounds, since each takes for granted what the one before has checked."""
    for check in (_missing, _roles, _chapters):
        if found := list(dict.fromkeys(check(plan, stock))):
            return found
    return []


def _missing(plan: Plan, stock: Stock) -> Iterator[Conflict]:
    if not FEWEST_CHAPTERS <= len(plan.chapters) <= MOST_CHAPTERS:
        yield Conflict("chapters", f"Eine Saga hat {FEWEST_CHAPTERS} bis {MOST_CHAPTERS} Kapitel und das Finale.")
    if plan.story and plan.story not in built_in_stories():
        yield Conflict("saga", "Die gewählte Rahmengeschichte gibt es nicht mehr.")
    cast = [one.animal for one in plan.cast]
    for name in cast:
        if name not in stock.animals:
            yield Conflict("cast", f"{name} gibt es nicht mehr, oder das Tier ist jetzt Detektiv oder Richter.")
        elif cast.count(name) > 1:
            yield Conflict("cast", f"{name} steht zweimal in der Besetzung.")
    guilty = [plan.mastermind, plan.finale.defendant, *(chapter.culprit for chapter in plan.chapters)]
    guilty += [plan.possession.host, plan.possession.demon] if plan.possession else []
    for name in filter(None, guilty):
        if name not in stock.suspects:
            yield Conflict("cast", f"{name} kann nicht verdächtig sein: Das Tier fehlt oder hat eine andere Rolle.")
    for part in plan.parts:
        section: Section = "chapters" if isinstance(part, Chapter) else "finale"
        if part.city and len(stock.cities.get(part.city, ())) < MIN_PLACES:
            yield Conflict(section, f"{part.city} gibt es nicht mehr oder hat weniger als {MIN_PLACES} Orte.")
        if not part.city and not casts.roomy_cities(stock):
            yield Conflict("chapters", f"Es gibt keine Stadt mit mindestens {MIN_PLACES} Orten.")
        if isinstance(part, Chapter) and part.kit and part.kit not in stock.kits:
            yield Conflict(section, "Eine der gewählten Geschichten gibt es nicht mehr.")
        if isinstance(part, Chapter) and part.kind and part.kind not in variety.playable_kinds():
            yield Conflict(section, "Eine der gewählten Rätselarten gibt es nicht mehr.")
        if word := DEATH.search(part.motive):
            yield Conflict(section, f"In einer Saga stirbt kein Tier. Schreibe das Motiv ohne „{word[0]}“.")


def _roles(plan: Plan, stock: Stock) -> Iterator[Conflict]:
    cast = {one.animal: one for one in casts.company(plan, stock)}
    suspects, fewest = sum(name in stock.suspects for name in cast), MIN_SUSPECTS + plan.twist
    if not fewest <= suspects <= MAX_SUSPECTS:
        why = " Mit dem Twist fehlt der Drahtzieher in den Kapiteln." if plan.twist else ""
        yield Conflict("cast", f"Die Saga braucht {fewest} bis {MAX_SUSPECTS} Verdächtige, nicht {suspects}.{why}")
    for one in cast.values():
        if one.from_chapter > len(plan.chapters):
            yield Conflict("cast", f"{one.animal} soll in Kapitel {one.from_chapter} dazukommen, das es nicht gibt.")
    absent = casts.absent_culprit(plan)
    if absent and (absent in cast or (plan.possession and plan.possession.demon == absent)):
        yield Conflict("cast", f"{absent} ist der Culprit des Arcs und tritt erst in dessen letzter Saga auf.")
    if plan.twist and plan.finale.is_in_court:
        yield Conflict("finale", "Twist und Gericht vertragen sich nicht: Wer vor Gericht steht, war vorher zu sehen.")
    if possession := plan.possession:
        if plan.twist:
            yield Conflict("saga", "Mit Besessenheit braucht es keinen Twist: Der Dämon zeigt sich erst im Finale.")
        if plan.mastermind not in ("", possession.demon):
            yield Conflict("saga", "Bei Besessenheit ist der Dämon der Drahtzieher. Lass den Drahtzieher leer.")
        if possession.demon in cast or possession.demon == possession.host:
            yield Conflict("cast", f"{possession.demon} ist die Dämonenform und gehört nicht in die Besetzung.")
        host = cast.get(possession.host)
        if not (host and all(map(host.is_due, range(1, len(plan.chapters) + 1)))):
            yield Conflict("cast", f"{possession.host} ist der Wirt und muss in jedem Kapitel mitspielen.")
    elif plan.mastermind and plan.mastermind not in cast:
        yield Conflict("cast", f"{plan.mastermind} ist der Drahtzieher und muss zur Besetzung gehören.")
    elif not plan.mastermind and not casts.candidates(plan, stock):
        yield Conflict("saga", "Mit dem Twist bleibt kein Drahtzieher übrig: Alle sind schon Täter eines Kapitels.")
    if plan.finale.kind == "verteidigung" and (defendant := plan.finale.defendant):
        if defendant == (plan.possession.demon if plan.possession else plan.mastermind):
            yield Conflict("finale", f"{defendant} ist der Drahtzieher. Verteidigen lässt sich nur ein Unschuldiger.")
        elif defendant not in casts.finale_cast(plan, stock):
            yield Conflict("finale", f"{defendant} ist im Finale nicht dabei und kann nicht verteidigt werden.")


def _puzzle(chapter: Chapter, stock: Stock, suspects: int) -> Iterator[str]:
    kind, kit = variety.playable_kinds().get(chapter.kind), stock.kits.get(chapter.kit)
    if kind and suspects not in kind.sizes:
        sizes = f"{kind.sizes[0]} bis {kind.sizes[-1]}"
        yield f"Die Rätselart „{kind.title}“ braucht {sizes} Verdächtige, hier spielen {suspects} mit."
    elif kind and kit and not kind.is_served_by(kit):
        titles = [f"„{other.title}“" for other in variety.playable_kinds().values() if other.is_served_by(kit)]
        yield f"Diese Geschichte gibt es nicht als „{kind.title}“, nur als {listed(titles)}."
    elif kit and not chapter_kinds.served(kit, list(variety.playable_kinds(suspects))):
        yield f"Diese Geschichte passt zu keiner Rätselart für {suspects} Verdächtige."


def _chapters(plan: Plan, stock: Stock) -> Iterator[Conflict]:
    secret, hidden = discretion(plan, stock), casts.hidden(plan, stock)
    if struck := in_the_finale(plan, secret).struck(plan.finale.motive):
        yield Conflict("finale", f"Das Motiv nennt den Culprit des Arcs zu früh: „{struck[0]}“")
    for number, chapter in enumerate(plan.chapters, 1):
        problems = list(_puzzle(chapter, stock, chapter_kinds.cast_size(plan, stock, number)))
        if chapter.culprit and chapter.culprit not in casts.chapter_cast(plan, stock, number):
            problems.append(f"{chapter.culprit} spielt hier nicht mit und kann nicht der Täter sein.")
        if struck := secret.struck(chapter.motive):
            problems.append(f"Das Motiv verrät zu viel über den Drahtzieher: „{struck[0]}“")
        if chapter.assembly and chapter.chase:
            problems.append("Danach ist nur Platz für eines: Versammlung oder Verfolgungsjagd.")
        if (chapter.assembly or chapter.chase) and number == len(plan.chapters):
            problems.append("Danach kommt gleich das Finale. Zwischenereignisse liegen zwischen zwei Kapiteln.")
        invited = [chapter.assembly.chair, *chapter.assembly.guests] if chapter.assembly else []
        if chase := chapter.chase:
            invited += [chase.driver, chase.passenger, chase.fugitive]
            if not chase.fugitive or chase.fugitive in (chase.driver, chase.passenger):
                problems.append("Die Verfolgungsjagd braucht ein fliehendes Tier, das nicht selbst verfolgt.")
        problems += [f"{name} darf vor dem Finale nicht zu sehen sein." for name in invited if name in hidden]
        yield from (Conflict("chapters", f"Kapitel {number}: {problem}") for problem in problems)
