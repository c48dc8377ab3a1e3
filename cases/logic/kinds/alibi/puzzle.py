from collections.abc import Sequence
from random import Random
from typing import Any, Self

from cases.logic.case import Card, Case, TimeSlot, Trait
from cases.logic.formulas import CULPRIT, Formula, Logic, all_of, any_of, guilty, innocent, is_, not_
from cases.logic.kinds.alibi import finds, positions, testimony
from cases.logic.kinds.alibi.nouns import Nouns
from cases.logic.puzzle import CROSS, TICK, Cell, Conclusion, Draft, Puzzle
from cases.logic.spec import CaseSpec
from cases.logic.world import MAX_SUSPECTS, MIN_SUSPECTS

TIME = "time"
# How each sort of card about a suspect moves the meter. It ignores the finds, so it never does the player's thinking.
SUSPICION = {"refutation": 30, "admission": -15, "alibi": -10}


def trait_of_culprit(axis: str) -> str:
    return f"trait/{axis}"


def not_then(suspect: str, time: str) -> Formula:
    return not_(all_of(guilty(suspect), is_(TIME, time)))


def has_trait(suspect: str, axis: str, value: str) -> Formula:
    return any_of(innocent(suspect), is_(trait_of_culprit(axis), value))


class Alibi(Puzzle):
    """Its cards keep their facts in fields of their own, which the court reads too, and formulas are made of those."""

    key = "alibi"
    title = "Alibis"
    blurb = "Wer hatte Zeit für die Tat, und zu wem passen die Spuren?"
    sizes = range(MIN_SUSPECTS, MAX_SUSPECTS + 1)
    nouns_type = Nouns
    lessons = {
        "talking": "Über sich selbst darf jeder flunkern, über andere nie.",
        "notebook": "Öffne das Notizbuch und streiche durch, wann ein Tier es nicht gewesen sein kann.",
        "accusing": "Bleibt nur ein Tier übrig? Dann klage es an und zeig die Funde, die es überführen.",
    }

    times: tuple[TimeSlot, ...]
    axes: tuple[Trait, ...]

    @classmethod
    def draw(cls, spec: CaseSpec, nouns: Nouns, secrets: Sequence[str], random: Random) -> Draft:
        names = tuple(suspect.name for suspect in spec.suspects)
        time_count, axis_count = positions.shape(len(names), spec.difficulty)
        times = [nouns.times[index] for index in sorted(random.sample(range(len(nouns.times)), time_count))]
        axes = random.sample(nouns.axes, axis_count)
        drawn = positions.draw(len(names), spec.difficulty, spec.is_finale, random)
        told = [c for n, t in enumerate(times) for c in testimony.whereabouts(spec, drawn, n, t, secrets, random)]
        told += testimony.traits(spec, drawn, axes, random)
        # The order in which times are ruled out is secret, or the first clue would tell more than it says.
        ruling_order = random.sample(range(time_count), time_count)
        return Draft(
            cls(
                suspects=names,
                times=tuple(TimeSlot(name=time.name, when=time.when) for time in times),
                axes=tuple(Trait(name=axis.name, values=tuple(v.label for v in axis.values)) for axis in axes),
            ),
            finds.with_records(spec, nouns.record, told, cls.most_deciding(spec), random),
            {
                name: finds.deciding([times[n] for n in ruling_order if n != position.open_time], axes, position.traits)
                for name, position in zip(names, drawn, strict=True)
            },
            " ".join(axis.name for axis in nouns.axes),
        )

    @classmethod
    def most_deciding(cls, spec: CaseSpec) -> int:
        return positions.deciding_clues(len(spec.suspects), spec.difficulty)

    def stored(self) -> dict[str, Any]:
        return {"times": self.times, "axes": self.axes}

    @classmethod
    def of(cls, case: Case) -> Self:
        return cls(suspects=tuple(case.suspect_names), times=case.times, axes=case.axes)

    def logic(self) -> Logic:
        traits = ((trait_of_culprit(axis.name), axis.values) for axis in self.axes)
        return Logic(((CULPRIT, self.suspects), (TIME, tuple(time.name for time in self.times)), *traits))

    def formula(self, card: Card) -> Formula | None:
        suspect, time, axis, value = (field or "" for field in (card.suspect, card.time, card.axis, card.value))
        match card.kind:
            case "not_time":
                return not_(is_(TIME, time))
            case "trace":
                return is_(trait_of_culprit(axis), value)
            case "trait":
                return has_trait(suspect, axis, value)
            case "alibi":
                return all_of(*(not_then(name, time) for name in self.suspects if name in covered_by(card)))
        return None

    def cells(self) -> list[Cell]:
        times = [Cell(name, t.name, {CROSS: not_then(name, t.name)}) for name in self.suspects for t in self.times]
        traits = [
            Cell(name, axis.name, {v: has_trait(name, axis.name, v) for v in axis.values}, ignores_deciding_finds=True)
            for name in self.suspects
            for axis in self.axes
        ]
        return [*times, *traits]

    def conclusions(self) -> list[Conclusion]:
        return [
            *(Conclusion("", time.name, TICK, is_(TIME, time.name)) for time in self.times),
            *(Conclusion("", time.name, CROSS, not_(is_(TIME, time.name))) for time in self.times),
            *(Conclusion("", a.name, v, is_(trait_of_culprit(a.name), v)) for a in self.axes for v in a.values),
        ]

    def premise(self) -> str:
        *first, last = (time.when for time in self.times)
        return f"Es geschah {', '.join(first)} oder {last}."

    def rules(self) -> tuple[str, ...]:
        return (
            "Dinge lügen nie, und niemand lügt über andere. Über sich selbst flunkern auch Unschuldige.",
            "Wer einem Tier ein Alibi gibt, war selbst die ganze Zeit dabei.",
        )

    def say(self, conclusions: Sequence[Conclusion]) -> str:
        when = {time.name: time.when for time in self.times}
        return " ".join(
            f"Die Tat geschah {'' if one.entry == TICK else 'nicht '}{when[one.column]}."
            if one.column in when
            else f"Bei „{one.column}“ suchen wir: {one.entry}."
            for one in conclusions
        )

    def names(self) -> list[str]:
        return [time.name for time in self.times]

    def suspicion(self, start: int, cards: Sequence[Card], suspect: str) -> int:
        return min(max(start + sum(SUSPICION.get(card.kind, 0) for card in cards if card.suspect == suspect), 0), 100)


def covered_by(alibi: Card) -> tuple[str | None, ...]:
    """Whoever can say that someone was in a place throughout was there too."""
    return alibi.suspect, alibi.speaker


PUZZLE = Alibi
