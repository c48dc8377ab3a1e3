"""A plan and its prose, made into cases. An edition never changes under a player."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal

from cases.logic import crime_scenes, generator
from cases.logic.case import Card, Case
from cases.logic.kit import fill
from cases.logic.spec import CaseSpec
from cases.logic.world import Character, Location, StoryObject
from cases.sagas.logic import casts, chapter_kinds, clues, omens, story_objects
from cases.sagas.logic.discretion import Discretion
from cases.sagas.logic.draws import Draws, recall
from cases.sagas.logic.plan import BEFORE_FINALE, EPILOGUE, OPENING, Plan, chapter_slot
from cases.sagas.logic.prose import Episode, Prose
from cases.sagas.logic.renaming import Renaming
from cases.sagas.logic.stock import Stock
from cases.sagas.logic.story import OF_A_STORY, built_in_stories
from common.frozen import Frozen


class Outline(Frozen):
    """What the narrator's screens show of a chapter or the finale."""

    title: str
    city: str
    place: Location
    cast: tuple[Character, ...]
    gossip: tuple[str, ...]
    # Claude's choice, or an own story's. A built-in story's is known by its title.
    drawing: str = ""
    picture: str = ""


class Edition(Frozen):
    """All of a made saga but its cases."""

    format: Literal[1] = 1
    plan: Plan
    theme: str
    # The narrator's texts by slot.
    texts: dict[str, str]
    # For each chapter and the finale.
    parts: tuple[Outline, ...]
    clues: tuple[Card, ...]
    extras: tuple[Card, ...]
    discretion: Discretion
    mastermind: Character
    defendant: str = ""
    # None where they have to be read from the cases.
    draws: Draws | None = None
    # Its own cast keeps the names that the cases use, also in `plan`. This is what the catalogue calls them now.
    now_called: dict[str, str] = {}

    @property
    def cast(self) -> set[str]:
        return {who.name for part in self.parts for who in part.cast}

    @property
    def present_plan(self) -> Plan:
        return Renaming(animals=self.now_called).apply(self.plan)

    def story_object(self, index: int) -> StoryObject | None:
        """Of a chapter or the finale, without opening its case."""
        part = self.parts[index]
        kit = story_objects.titled(part.title, part.city)
        own = self.plan.parts[index].story_object or story_objects.chosen(part.drawing, part.picture)
        return own or story_objects.drawn(kit.drawing if kit else "")

    def present_name(self, who: Character) -> str:
        return self.now_called.get(who.name, who.name)

    def is_made_of(self, plan: Plan) -> bool:
        return self.present_plan.fingerprint == plan.fingerprint

    def staged(self, plan: Plan) -> "Edition":
        """With the staging of a plan that it is made of."""
        return self.but(plan=Renaming(animals={new: old for old, new in self.now_called.items()}).apply(plan))

    def renamed(self, renaming: Renaming) -> "Edition":
        """Its cases and texts stay word for word, so that running games and recordings still fit."""
        present = {name: self.now_called.get(name, name) for name in sorted(self.cast)}
        now_called = {name: new for name, now in present.items() if (new := renaming.animal(now)) != name}
        secret, other_names = self.discretion, dict(self.discretion.other_names)
        hidden = tuple(name if name in present else renaming.animal(name) for name in secret.hidden)
        for name, new in now_called.items():
            other_names[name] = tuple(dict.fromkeys([*other_names.get(name, ()), new]))
        for old, new in zip(secret.hidden, hidden, strict=True):
            if old != new:
                other_names[new] = (*other_names.pop(old, ()), old)
        return self.but(
            now_called=now_called,
            draws=renaming.apply(self.draws),
            discretion=secret.but(hidden=hidden, other_names=other_names),
        ).staged(renaming.apply(self.present_plan))


def discretion(plan: Plan, stock: Stock) -> Discretion:
    cast = [stock.animals[one.animal] for one in casts.company(plan, stock)]
    hidden = tuple(casts.hidden(plan, stock))
    concerned = {*hidden, *(who.name for who in cast)}
    return Discretion(
        cast=tuple(sorted({word for who in cast for word in (who.name, who.species)})),
        hidden=hidden,
        other_names={name: former for name, former in stock.former_names.items() if name in concerned},
        alias=plan.arc.alias if plan.arc else "",
    )


def in_the_finale(plan: Plan, secret: Discretion) -> Discretion:
    """The mastermind may be named at last, but not the culprit of an arc that goes on."""
    absent = casts.absent_culprit(plan)
    return secret.but(hidden=(absent,) if absent else (), may_unmask=True)


def assemble(plan: Plan, stock: Stock, prose: Prose) -> tuple[Edition, list[Case]]:
    """For a plan without conflicts. The cases are the chapters, then the finale."""
    *orders, last = _set_for_their_stories(plan, stock, prose)
    secret, mastermind = discretion(plan, stock), casts.mastermind(plan, stock)
    key = OF_A_STORY if prose.is_built_in else ""
    finales = generator.fair_cases(last.but(is_finale=True), prose.thread, f"{plan.seed}/finale", key)
    seen = [{who.name for spec in orders[:count] for who in spec.suspects} for count in range(1, len(orders) + 1)]
    dealt = clues.deal(finales, mastermind, prose.thread.record, seen)
    finale = generator.with_culprit(finales, mastermind, plan.finale.motive).but(cards=dealt.finale.cards)
    if plan.finale.showdown:
        # Nobody makes amends and then runs away.
        finale = finale.but(turn="", ending="")
    orders = [spec.but(kind=kind) for spec, kind in zip(orders, _kinds(plan, stock, prose), strict=True)]
    chapters = [
        _discreet(clues.with_clue(_chapter(plan, number, spec, episode), clue), secret)
        for number, (spec, episode, clue) in enumerate(zip(orders, prose.episodes, dealt.clues, strict=True), 1)
    ]
    texts = _texts(plan, prose, orders, last, mastermind)
    defendant = _defendant(plan, finale, stock.draws.defendant)
    things, secrets = tuple(one.name for one in last.spare_things), tuple(one.text for one in last.secrets)
    edition = Edition(
        plan=plan,
        theme=secret.scrub(plan.theme or prose.theme),
        texts={slot: text if slot == EPILOGUE else secret.scrub(text) for slot, text in texts.items()},
        parts=tuple(map(_outline, (*chapters, _discreet(finale, secret)))),
        clues=tuple(dealt.clues),
        extras=tuple(dealt.extras),
        discretion=secret,
        mastermind=stock.suspects[mastermind],
        defendant=defendant,
        draws=recall(plan, [*chapters, finale], defendant).but(things=things, secrets=secrets),
    )
    return edition, [*chapters, finale]


def _set_for_their_stories(plan: Plan, stock: Stock, prose: Prose) -> Iterator[CaseSpec]:
    """A part that keeps its story and its scene stays as it was drawn. Claude has written for the scene as it is."""
    earlier = built_in_stories().get(stock.draws.story)
    is_same_story = earlier is not None and earlier.thread == prose.thread
    stories = (*prose.episodes, Episode(prose.thread, OF_A_STORY if prose.is_built_in else ""))
    parts = zip(casts.orders(plan, stock), stories, stock.draws.parts(len(plan.chapters)), strict=True)
    for number, (spec, story, had) in enumerate(parts, 1):
        has_stayed = (had.city, had.places[:1], had.kit) == (spec.city, (spec.places[0].name,), story.key)
        if not story.key or (has_stayed and (story.key != OF_A_STORY or is_same_story)):
            yield spec
        else:
            yield crime_scenes.set_for(story.kit, spec, stock.town(spec.city), Random(f"{plan.seed}/{number}/scene"))


def _kinds(plan: Plan, stock: Stock, prose: Prose) -> list[str]:
    options = [
        [one.kind] if one.kind else chapter_kinds.served(one.kit, chapter_kinds.allowed(plan, stock, number))
        for number, one in enumerate(prose.episodes, 1)
    ]
    return chapter_kinds.draw(plan, stock, options)


def _outline(case: Case) -> Outline:
    # Between the chapters, nobody wears a clue.
    cast = tuple(resident.who.but(outfit=()) for resident in case.residents)
    told = case.model_dump(include={"title", "city", "gossip", "drawing", "picture"})
    return Outline(**told, place=case.places[0], cast=cast)


def _chapter(plan: Plan, number: int, spec: CaseSpec, episode: Episode) -> Case:
    """Its culprit is drawn with no regard to the mastermind or to other chapters, so that ticking off tells nothing."""
    wish, seed = plan.chapters[number - 1], f"{plan.seed}/{number}"
    return generator.generate(spec, episode.kit, seed, kit_key=episode.key, culprit=wish.culprit, motive=wish.motive)


def _in_turn(lines: Sequence[str], plan: Plan, number: int) -> str:
    return Random(f"{plan.seed}/omens").sample(lines, len(lines))[number - 1]


def _discreet(case: Case, secret: Discretion) -> Case:
    story = {field: secret.scrub(getattr(case, field)) for field in ("intro", "deed", "account", "turn", "ending")}
    gossip = tuple(filter(None, map(secret.scrub, case.gossip))) or ("Dazu sage ich lieber nichts.",)
    cards = tuple(c.but(text=secret.scrub(c.text)) if c.kind == "admission" else c for c in case.cards)
    title = secret.scrub(case.title) or f"Ein Fall in {case.city}"
    return case.but(**story, title=title, motive=secret.scrub(case.motive), gossip=gossip, cards=cards)


def _texts(plan: Plan, prose: Prose, orders: Sequence[CaseSpec], last: CaseSpec, mastermind: str) -> dict[str, str]:
    def told(text: str, spec: CaseSpec) -> str:
        return fill(text, stadt=spec.city, tatort=spec.places[0].where, name=mastermind)

    bridges = {
        chapter_slot(number): told(episode.bridge or _in_turn(omens.JOURNEYS, plan, number), spec)
        for number, (episode, spec) in enumerate(zip(prose.episodes, orders, strict=True), 1)
    }
    epilogue = [told(omens.AFTER_THE_FIGHT, last)] if plan.finale.showdown else []
    epilogue.append(told(prose.thread.epilogue, last))
    if plan.arc and plan.arc.alias and not plan.arc.is_last:
        epilogue.append(fill(omens.STILL_AT_LARGE, name=plan.arc.alias[0].upper() + plan.arc.alias[1:]))
    opening, lead = told(prose.thread.opening, last), told(prose.thread.lead, last)
    return {OPENING: opening, **bridges, BEFORE_FINALE: lead, EPILOGUE: "\n".join(epilogue)}


def _defendant(plan: Plan, finale: Case, had: str) -> str:
    if plan.finale.kind != "verteidigung":
        return ""
    innocent = sorted(set(finale.suspect_names) - {finale.culprit})
    return plan.finale.defendant or (had if had in innocent else Random(f"{plan.seed}/defendant").choice(innocent))
