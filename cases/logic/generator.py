"""Lays a stage over a story kit, and only then lets someone be the culprit."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from random import Random

from cases.logic import sentences, solver, stage, testimony
from cases.logic.case import Card, Case, Resident, TimeSlot, Trait
from cases.logic.kit import Axis, Clue, Kit, Part, Time, fill
from cases.logic.spec import CaseSpec, Impossible
from cases.logic.world import Thing

MOST_RECORDS = 2
# For a catalogue that an admin has emptied.
LAST_SECRET = "Ich habe heimlich ein Nickerchen gemacht und wollte es nicht zugeben."
LAST_THINGS = (
    Thing(name="Alter Knopf", description="Er liegt hier schon so lange, dass Moos darauf wächst."),
    Thing(name="Leere Tüte", description="Nichts drin. Nicht einmal Krümel."),
)


def generate(spec: CaseSpec, kit: Kit, seed: str, *, kit_key: str = "", culprit: str = "", motive: str = "") -> Case:
    return with_culprit(fair_cases(spec, kit, seed, kit_key), culprit, motive)


def fair_cases(spec: CaseSpec, kit: Kit, seed: str, kit_key: str = "", most_records: int = MOST_RECORDS) -> list[Case]:
    spec.check()
    if len(kit.parts) < len(spec.suspects):
        raise Impossible("Die Geschichte hat nicht für jeden Verdächtigen ein Motiv.")
    cases = every_case(spec, kit, seed, kit_key, most_records)
    if faults := [fault for case in cases for fault in solver.faults(case)]:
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


def every_case(spec: CaseSpec, kit: Kit, seed: str, kit_key: str = "", most_records: int = MOST_RECORDS) -> list[Case]:
    """One stage with each suspect in turn as the culprit. They differ in the deciding clues and the resolution."""
    random, count = Random(f"{seed}/stage"), len(spec.suspects)
    time_count, axis_count = stage.shape(count, spec.difficulty)
    times = [kit.times[index] for index in sorted(random.sample(range(len(kit.times)), time_count))]
    axes = random.sample(kit.axes, axis_count)
    positions = stage.draw(count, spec.difficulty, random)
    # Claude writes a part for each suspect, in cast order; a built-in kit's parts are dealt.
    parts = random.sample(kit.parts, count) if kit_key else list(kit.parts[:count])
    secrets = _secrets(spec, parts, random)
    told = [c for n, t in enumerate(times) for c in testimony.whereabouts(spec, positions, n, t, secrets, random)]
    told += testimony.traits(spec, positions, axes, random)
    clue_count = stage.deciding_clues(count, spec.difficulty)
    common = _with_finds(spec, kit, told, clue_count, most_records, random)

    total = len(common) + clue_count
    numbers = random.sample(range(1, total + 1), total)
    hiding_places = random.sample(spec.places, len(spec.places))
    homes = cycle(random.sample(spec.places, len(spec.places)))
    suspects = tuple(Resident(who=who, place=next(homes).name) for who in spec.suspects)
    witnesses = tuple(Resident(who=who, place=next(homes).name) for who in spec.witnesses)
    # The order in which times are ruled out is secret, or the first clue would tell more than it says.
    ruling_order = random.sample(range(time_count), time_count)
    tell = partial(fill, stadt=spec.city, tatort=spec.places[0].where)

    cases = []
    for suspect, position, part in zip(spec.suspects, positions, parts, strict=True):
        ruled_out = [times[index] for index in ruling_order if index != position.open_time]
        cards = [*_deciding(ruled_out, axes, position.traits), *common]
        ids = {card.id: f"c{number:02}" for card, number in zip(cards, numbers, strict=True)}
        spots = cycle(hiding_places)
        placed = [
            card.model_copy(
                update={
                    "id": ids[card.id],
                    "needs": tuple(ids[needed] for needed in card.needs),
                    "place": next(spots).name if card.thing else None,
                }
            )
            for card in cards
        ]
        cases.append(
            Case(
                seed=seed,
                kit=kit_key,
                difficulty=spec.difficulty,
                tone=spec.tone,
                weather=spec.weather,
                accusations=spec.accusations,
                starting_suspicion=spec.starting_suspicion,
                title=tell(kit.title),
                intro=tell(kit.teaser),
                deed=tell(kit.deed),
                gossip=tuple(map(tell, kit.gossip)),
                city=spec.city,
                places=spec.places,
                detective=spec.detective,
                suspects=suspects,
                witnesses=witnesses,
                times=tuple(TimeSlot(name=time.name, when=time.when) for time in times),
                axes=tuple(Trait(name=axis.name, values=tuple(v.label for v in axis.values)) for axis in axes),
                cards=tuple(sorted(placed, key=lambda card: card.id)),
                culprit=suspect.name,
                motive=tell(part.motive, name=suspect.name),
                account=tell(part.account, name=suspect.name),
                turn=tell(kit.turn, name=suspect.name),
                ending=tell(kit.ending, name=suspect.name),
            )
        )
    return cases


def _deciding(ruled_out: Sequence[Time], axes: Sequence[Axis], traits: Sequence[int]) -> list[Card]:
    def find(clue: Clue, sentence: str, **fields: str) -> Card:
        text = f"{clue.sight} {sentence}"
        return Card.model_validate({"id": text, "text": text, "thing": Thing(name=clue.thing), **fields})

    values = [(axis, axis.values[value]) for axis, value in zip(axes, traits, strict=True)]
    return [
        *(find(time.ruled_out_by, sentences.not_time(time), kind="not_time", time=time.name) for time in ruled_out),
        *(find(v.trace, sentences.trace(v), kind="trace", axis=axis.name, value=v.label) for axis, v in values),
    ]


def _with_finds(
    spec: CaseSpec, kit: Kit, told: list[Card], clue_count: int, most_records: int, random: Random
) -> list[Card]:
    """Turns some testimony into written records, and adds things that mean nothing."""
    room = solver.MOST_FINDS - clue_count
    on_paper = [card for card in told if card.kind == "refutation"]
    if len(spec.suspects) > 4:
        on_paper += [card for card in told if card.kind == "alibi" and not card.needs][:1]
    wanted = max(len(spec.required_things), 1)
    records = random.sample(on_paper, min(len(on_paper), room - wanted, most_records))
    # A stray boot must not pass for a trace in a story about boots.
    story = f"{kit.title} {kit.deed} {' '.join(axis.name for axis in kit.axes)}"
    nouns = [word.casefold() for word in re.findall(r"\b[A-ZÄÖÜ]\w{4,}", story)]
    spare = [
        thing
        for thing in spec.spare_things
        if thing not in spec.required_things and not any(noun in thing.name.casefold() for noun in nouns)
    ]
    things = [*spec.required_things, *random.sample(spare, min(len(spare), room)), *LAST_THINGS]
    things = things[: max(wanted, solver.FEWEST_FINDS - clue_count - len(records))]
    leads = random.sample(sentences.ON_RECORD, len(records))
    written = [
        card.model_copy(
            update={
                "speaker": None,
                "needs": (),
                "text": f"{leads[page - 1]} {card.text}",
                "thing": Thing(name=f"{kit.record}, Blatt {page}" if len(records) > 1 else kit.record),
            }
        )
        for page, card in enumerate(records, 1)
    ]
    colour = [
        Card(id=f"colour/{number}", kind="colour", text=thing.description or "Nanu, wem gehört das wohl?", thing=thing)
        for number, thing in enumerate(things)
    ]
    return [*written, *colour, *(card for card in told if card not in records)]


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
