"""Lays a puzzle over a story kit, and only then lets someone be the culprit."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from random import Random

from cases.logic import fairness
from cases.logic.case import FEWEST_FINDS, MOST_FINDS, Card, Case, Resident
from cases.logic.kinds import all_kinds
from cases.logic.kit import Kit, OwnKit, Part, fill
from cases.logic.puzzle import Draft
from cases.logic.spec import CaseSpec, Impossible
from cases.logic.world import MIN_PLACES, Thing

# For a catalogue that an admin has emptied.
LAST_SECRET = "Ich habe heimlich ein Nickerchen gemacht und wollte es nicht zugeben."
LAST_THINGS = (
    Thing(name="Alter Knopf", description="Er liegt hier schon so lange, dass Moos darauf wächst."),
    Thing(name="Leere Tüte", description="Nichts drin. Nicht einmal Krümel."),
)


def generate(spec: CaseSpec, kit: Kit, seed: str, *, kit_key: str = "", culprit: str = "", motive: str = "") -> Case:
    return with_culprit(fair_cases(spec, kit, seed, kit_key), culprit, motive)


def check(spec: CaseSpec) -> None:
    kind, count = all_kinds()[spec.kind], len(spec.suspects)
    if count not in kind.sizes:
        sizes = f"{kind.sizes[0]} bis {kind.sizes[-1]}"
        raise Impossible(f"Ein Fall der Art „{kind.title}“ braucht {sizes} Verdächtige, nicht {count}.")
    if len(spec.places) < MIN_PLACES:
        raise Impossible(f"{spec.city} hat zu wenige Orte: Ein Fall braucht mindestens {MIN_PLACES}.")
    if len(spec.required_things) > (room := kind.most_finds - kind.most_deciding(spec)):
        raise Impossible(
            f"Neben den entscheidenden Spuren ist in diesem Fall nur Platz für {room} Dinge. "
            "Verlange weniger, oder wähle weniger Verdächtige oder eine leichtere Stufe."
        )


def fair_cases(spec: CaseSpec, kit: Kit, seed: str, kit_key: str = "") -> list[Case]:
    check(spec)
    if len(kit.parts) < len(spec.suspects):
        raise Impossible("Die Geschichte hat nicht für jeden Verdächtigen ein Motiv.")
    if not (kind := all_kinds()[spec.kind]).is_served_by(kit):
        raise Impossible(f"Diese Geschichte gibt es nicht als Rätsel der Art „{kind.title}“.")
    cases = every_case(spec, kit, seed, kit_key)
    if faults := [fault for case in cases for fault in fairness.faults(case)]:
        raise Impossible(faults[0])
    return cases


def with_culprit(cases: Sequence[Case], culprit: str = "", motive: str = "") -> Case:
    """The last draw, from a stream of its own. Nothing is rejected after it."""
    names = cases[0].suspect_names
    if culprit and culprit not in names:
        raise Impossible("Der bestellte Täter gehört nicht zu den Verdächtigen.")
    case = cases[names.index(culprit or Random(f"{cases[0].seed}/culprit").choice(names))]
    # A built-in account goes with its own motive, and would not fit this one.
    return case.but(motive=motive, account="" if case.kit else case.account) if motive else case


def every_case(spec: CaseSpec, kit: Kit, seed: str, kit_key: str = "") -> list[Case]:
    """One puzzle with each suspect in turn as the culprit. They differ in the deciding finds and the resolution."""
    random, kind, count = Random(f"{seed}/puzzle"), all_kinds()[spec.kind], len(spec.suspects)
    spec, kit = kind.adapted(spec, kit)
    # Claude writes a part for each suspect, in cast order; a built-in kit's parts are dealt.
    parts = random.sample(kit.parts, count) if kit_key else list(kit.parts[:count])
    draft = kind.draw(spec, kind.nouns_of(kit), _secrets(spec, parts, random), random)
    [clue_count] = set(map(len, draft.deciding.values()))
    common = [*_strays(spec, kit, draft, clue_count, random), *draft.testimony]

    total = len(common) + clue_count
    numbers = random.sample(range(1, total + 1), total)
    hiding_places = _hiding_places(spec, draft, common, random)
    homes = cycle(random.sample(spec.places, len(spec.places)))
    suspects = tuple(Resident(who=who, place=next(homes).name) for who in spec.suspects)
    witnesses = tuple(Resident(who=who, place=next(homes).name) for who in spec.witnesses)
    tell = partial(fill, stadt=spec.city, tatort=spec.places[0].where)
    is_spelled_out = spec.difficulty == "leicht" or spec.is_finale

    cases = []
    for suspect, part in zip(spec.suspects, parts, strict=True):
        clues = [c.but(text=f"{c.text} {c.follows}") if is_spelled_out else c for c in draft.deciding[suspect.name]]
        cards = [*clues, *common]
        ids = {card.id: f"c{number:02}" for card, number in zip(cards, numbers, strict=True)}
        placed = [
            card.model_copy(
                update={
                    "id": ids[card.id],
                    "needs": tuple(ids[needed] for needed in card.needs),
                    "place": place,
                }
            )
            for card, place in zip(cards, hiding_places, strict=True)
        ]
        cases.append(
            Case(
                seed=seed,
                kit=kit_key,
                kind=spec.kind,
                **draft.puzzle.stored(),
                difficulty=spec.difficulty,
                tone=spec.tone,
                weather=spec.weather,
                accusations=spec.accusations,
                starting_suspicion=spec.starting_suspicion,
                title=tell(kit.title),
                intro=tell(kit.teaser),
                deed=tell(kit.deed),
                drawing=kit.drawing if isinstance(kit, OwnKit) or not kit_key else "",
                picture=kit.picture if isinstance(kit, OwnKit) else "",
                gossip=tuple(map(tell, kit.gossip)),
                city=spec.city,
                places=spec.places,
                detective=spec.detective,
                suspects=suspects,
                witnesses=witnesses,
                cards=tuple(sorted(placed, key=lambda card: card.id)),
                culprit=suspect.name,
                motive=tell(part.motive, name=suspect.name),
                account=tell(part.account, name=suspect.name),
                turn=tell(kit.turn, name=suspect.name),
                ending=tell(kit.ending, name=suspect.name),
            )
        )
    return [draft.puzzle.dressed(case) for case in cases]


def _hiding_places(spec: CaseSpec, draft: Draft, common: Sequence[Card], random: Random) -> list[str | None]:
    """For each deciding find and then each common card, the same whoever did it. Finds are spread over the town.

    A kind can ask for a deciding find's place. Its counterparts for the other culprits then lie there too.
    """
    counterparts = zip(*draft.deciding.values(), strict=True)
    asked = [next(filter(None, (card.place for card in cards)), None) for cards in counterparts]
    shuffled = (place.name for place in random.sample(spec.places, len(spec.places)))
    lying = Counter(dict.fromkeys(shuffled, 0))
    lying.update(filter(None, asked))

    def emptiest() -> str:
        place = min(lying, key=lying.__getitem__)
        lying[place] += 1
        return place

    return [*(place or emptiest() for place in asked), *(emptiest() if card.thing else None for card in common)]


def _strays(spec: CaseSpec, kit: Kit, draft: Draft, clue_count: int, random: Random) -> list[Card]:
    """Finds that mean nothing: those that were asked for, and enough to make up the number."""
    taken = clue_count + sum(card.thing is not None for card in draft.testimony)
    # A stray boot must not pass for a trace in a story about boots.
    nouns = [word.casefold() for word in re.findall(r"\b[A-ZÄÖÜ]\w{4,}", f"{kit.title} {kit.deed} {draft.nouns}")]
    spare = [
        thing
        for thing in spec.spare_things
        if thing not in spec.required_things and not any(noun in thing.name.casefold() for noun in nouns)
    ]
    things = [*spec.required_things, *random.sample(spare, min(len(spare), MOST_FINDS)), *LAST_THINGS]
    return [
        Card(id=f"colour/{number}", kind="colour", text=thing.description or "Nanu, wem gehört das wohl?", thing=thing)
        for number, thing in enumerate(things[: max(len(spec.required_things), 1, FEWEST_FINDS - taken)])
    ]


def _secrets(spec: CaseSpec, parts: Sequence[Part], random: Random) -> list[str]:
    """Each animal's secret tends to suit its strongest sides."""
    pool, secrets = list(spec.secrets), []
    for suspect, part in zip(spec.suspects, parts, strict=True):
        if part.secret or not pool:
            secrets.append(part.secret or LAST_SECRET)
            continue
        weights = [(getattr(suspect.stats, habit.stat, 5) + 1) ** 2 for habit in pool]
        [habit] = random.choices(pool, weights)
        pool.remove(habit)
        secrets.append(habit.text)
    return secrets
