from collections.abc import Sequence
from random import Random
from typing import Any, Self

from cases.logic import proof
from cases.logic.case import Card, Case, TimeSlot, Trait
from cases.logic.formulas import CULPRIT, Formula, Logic, all_of, any_of, atoms, is_, not_
from cases.logic.kinds.alibi import finds, looks, positions, testimony
from cases.logic.kinds.alibi.facts import TIME, absentee, has_trait, not_then, trait_of, trait_of_culprit
from cases.logic.kinds.alibi.nouns import Nouns
from cases.logic.kinds.alibi.riddles import Riddles
from cases.logic.puzzle import CROSS, TICK, Cell, Conclusion, Draft, Puzzle, Term, cleared
from cases.logic.solver import solver_for
from cases.logic.spec import CaseSpec
from cases.logic.world import MAX_SUSPECTS, MIN_SUSPECTS, Difficulty

# With up to six suspects, and with more, whose proofs take far longer.
ATTEMPTS = (6, 2)
# How each sort of card about a suspect moves the meter. It ignores the finds, so it never does the player's thinking.
SUSPICION = {"refutation": 30, "admission": -15, "alibi": -10}


class Alibi(Puzzle):
    """A plain card keeps its fact in fields of its own, which the court reads too. Any other has a formula."""

    key = "alibi"
    title = "Alibis"
    blurb = "Wer hatte Zeit für die Tat, und zu wem passen die Spuren?"
    sizes = range(MIN_SUSPECTS, MAX_SUSPECTS + 1)
    nouns_type = Nouns
    lessons = {
        "talking": "Über sich selbst darf jeder flunkern, über andere nie.",
        "notebook": "Öffne das Notizbuch und kreuze an, wann ein Tier ein Alibi hat.",
        "accusing": "Bleibt nur ein Tier übrig? Dann klage es an und zeig die Funde, die es überführen.",
    }

    times: tuple[TimeSlot, ...]
    axes: tuple[Trait, ...]
    # How each value of each axis is said of an animal. Empty in cases from before the proof needed that.
    phrases: tuple[tuple[str, ...], ...] = ()
    # Whether cards compare the suspects on the first axis.
    compares: bool = False
    # Each time that has a vague alibi, and whom that names.
    vague: tuple[tuple[str, tuple[str, ...]], ...] = ()
    # The axis that is drawn on the suspects.
    seen: looks.Seen | None = None

    @classmethod
    def draw(cls, spec: CaseSpec, nouns: Nouns, secrets: Sequence[str], random: Random) -> Draft:
        """Again until the proof is as hard as was asked for, whoever did it. Every attempt is fair."""
        # Three suspects have no traits, and so nothing that takes three cards.
        wanted = "mittel" if len(spec.suspects) == 3 else spec.difficulty
        for _ in range(ATTEMPTS[len(spec.suspects) > 6]):
            draft = cls._attempt(spec, nouns, secrets, random)
            if positions.is_plain(spec) or all(_level(draft, name) == wanted for name in draft.deciding):
                break
        return draft

    @classmethod
    def _attempt(cls, spec: CaseSpec, nouns: Nouns, secrets: Sequence[str], random: Random) -> Draft:
        names = tuple(suspect.name for suspect in spec.suspects)
        time_count, axis_count = positions.shape(spec)
        times = [nouns.times[index] for index in sorted(random.sample(range(len(nouns.times)), time_count))]
        axes = random.sample(nouns.axes, axis_count)
        # The trait on the first axis that testimony ties to a time. The trace then stands in for a clue to that time.
        tied: dict[int, int] = {}
        puzzle = cls(suspects=names, times=tuple(TimeSlot(name=time.name, when=time.when) for time in times), axes=())
        if positions.is_plain(spec):
            axes = looks.arranged(axes, nouns.axes, compares=False)
            drawn = positions.draw_plain(spec, random)
            told = [c for n, t in enumerate(times) for c in testimony.whereabouts(spec, drawn, n, t, secrets, random)]
            told += testimony.traits(spec, drawn, dict(enumerate(axes)), random)
        else:
            drawn = positions.draw_evenly(spec, random)
            riddles = Riddles(spec, drawn, times, axes, nouns.axes, secrets, random)
            told, tied, axes = riddles.cards, riddles.tied, riddles.axes
            puzzle = puzzle.but(compares=riddles.compares, vague=tuple(riddles.vague.items()))
        puzzle = puzzle.but(
            axes=tuple(Trait(name=axis.name, values=tuple(v.label for v in axis.values)) for axis in axes),
            phrases=tuple(tuple(value.has for value in axis.values) for axis in axes),
        )
        # The order in which times are ruled out is secret, or the first clue would tell more than it says.
        ruling_order = random.sample(range(time_count), time_count)

        def deciding(position: positions.Position) -> list[Card]:
            others = [n for n in ruling_order if n != position.open_time]
            ruled_out = [times[n] for n in others if n not in tied or tied[n] == position.traits[0]]
            return finds.deciding(ruled_out, axes, position.traits, spec.places[0].name)

        return Draft(
            puzzle,
            finds.with_records(spec, nouns.record, told, axes, cls.most_deciding(spec), random),
            dict(zip(names, map(deciding, drawn), strict=True)),
            " ".join(axis.name for axis in nouns.axes),
        )

    @classmethod
    def most_deciding(cls, spec: CaseSpec) -> int:
        return sum(positions.shape(spec)) - 1

    def stored(self) -> dict[str, Any]:
        setup = self.model_dump(mode="json", include={"phrases", "compares", "vague"})
        return {"times": self.times, "axes": self.axes, "setup": setup}

    @classmethod
    def of(cls, case: Case) -> Self:
        return cls(suspects=tuple(case.suspect_names), times=case.times, axes=case.axes, **case.setup)

    def dressed(self, case: Case) -> Case:
        seen = None if self.seen else looks.choose(case.cards, self.axes)
        return looks.put_on(case, seen) if seen else case

    def logic(self) -> Logic:
        variables = [(CULPRIT, self.suspects), (TIME, tuple(time.name for time in self.times))]
        variables += [(trait_of_culprit(axis.name), axis.values) for axis in self.axes]
        variables += [(absentee(time), named) for time, named in self.vague]
        if not self.compares:
            return Logic(tuple(variables))
        axis, cast = self.axes[0], list(enumerate(self.suspects))
        # The culprit's trait is their own.
        rules = (any_of(not_(is_(trait_of(n), v)), has_trait(s, axis.name, v)) for n, s in cast for v in axis.values)
        return Logic((*variables, *((trait_of(n), axis.values) for n, _ in cast)), tuple(rules))

    def formula(self, card: Card) -> Formula | None:
        if card.formula:
            return card.formula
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
            for axis in self.axes[self.compares :]
        ]
        return [*self._concluded(), *times, *traits]

    def _concluded(self) -> list[Cell]:
        """The cells about the deed, and those that no card fills outright."""
        cast = list(enumerate(self.suspects)) if self.compares else []
        return [
            *(Cell("", t.name, {CROSS: not_(is_(TIME, t.name)), TICK: is_(TIME, t.name)}) for t in self.times),
            *(Cell("", a.name, {v: is_(trait_of_culprit(a.name), v) for v in a.values}) for a in self.axes),
            *(Cell(s, a.name, {v: is_(trait_of(n), v) for v in a.values}) for n, s in cast for a in self.axes[:1]),
        ]

    def conclusions(self) -> list[Conclusion]:
        return [Conclusion(c.suspect, c.column, *entry) for c in self._concluded() for entry in c.entries.items()]

    def prove(
        self, cards: Sequence[Formula], conclusions: Sequence[Conclusion], goal: Sequence[int]
    ) -> list[proof.Step]:
        """First when it was, then whom we seek, then who that cannot be."""
        subjects = [{TIME}, *({trait_of_culprit(axis.name)} for axis in self.axes)]

        def rank(number: int) -> int:
            named = {variable for variable, _ in atoms(cards[number])}
            return subjects.index(named) if named in subjects else len(subjects)

        order = sorted(range(len(cards)), key=rank)
        steps = super().prove([cards[n] for n in order], conclusions, goal)
        steps = [step._replace(cards=tuple(order[n] for n in step.cards)) for step in steps]
        return [self._with_traits(step, cards, conclusions) for step in steps]

    def _with_traits(self, step: proof.Step, cards: Sequence[Formula], conclusions: Sequence[Conclusion]) -> proof.Step:
        """Whoever is cleared by comparisons is also said to have the wrong trait, or the step would be a leap."""
        solver = solver_for(self.logic())
        names = [self.suspects[n] for n in step.conclusions if n < len(self.suspects)]
        worlds = solver.given([*(cards[n] for n in step.cards), *(conclusions[n].formula for n in step.uses)])
        traits = (n for n, c in enumerate(conclusions) if c.column and c.suspect in names and n not in step.uses)
        found = (n for n in traits if solver.forces(worlds, conclusions[n].formula))
        return step._replace(conclusions=tuple(sorted({*step.conclusions, *found})))

    def premise(self) -> str:
        *first, last = (time.when for time in self.times)
        return f"Es geschah {', '.join(first)} oder {last}."

    def rules(self) -> tuple[str, ...]:
        either = "".join(f" {a.name}: Zu jedem Tier passt entweder „{'“ oder „'.join(a.values)}“." for a in self.axes)
        return (
            "Dinge lügen nie, und niemand lügt über andere. Über sich selbst flunkern auch Unschuldige.",
            f"Wer ein Alibi bezeugt, hat damit selbst eins, außer das Tier sagt, dass es nicht dabei war.{either}",
        )

    def say(self, conclusions: Sequence[Conclusion]) -> str:
        when = {time.name: time.when for time in self.times}
        has = {
            (axis.name, value): phrase
            for axis, phrases in zip(self.axes, self.phrases, strict=False)
            for value, phrase in zip(axis.values, phrases, strict=True)
        }

        def sentence(one: Conclusion) -> str:
            if one.column in when:
                return f"Die Tat geschah {'' if one.entry == TICK else 'nicht '}{when[one.column]}."
            if phrase := has.get((one.column, one.entry)):
                return f"{one.suspect or 'Wer es war,'} {phrase}."
            return f"Beim Thema {one.column} suchen wir: {one.entry}."

        return " ".join(map(sentence, conclusions))

    def terms(self) -> list[Term]:
        terms = [Term("time", time.name, time.when) for time in self.times]
        for number, axis in enumerate(self.axes):
            phrases = self.phrases[number] if self.phrases else ("",) * len(axis.values)
            terms.append(Term("trait", axis.name, f"Thema {axis.name}"))
            terms += [Term("trait", *value, axis.name) for value in zip(axis.values, phrases, strict=True)]
        return terms

    def names(self) -> list[str]:
        return [time.name for time in self.times]

    def suspicion(self, start: int, cards: Sequence[Card], suspect: str) -> int:
        return min(max(start + sum(SUSPICION.get(card.kind, 0) for card in cards if card.suspect == suspect), 0), 100)


def _level(draft: Draft, culprit: str) -> Difficulty:
    cards = tuple(filter(None, map(draft.puzzle.formula, (*draft.deciding[culprit], *draft.testimony))))
    others = tuple(n for n, name in enumerate(draft.puzzle.suspects) if name != culprit)
    conclusions = [*map(cleared, draft.puzzle.suspects), *draft.puzzle.conclusions()]
    return proof.level(draft.puzzle.prove(cards, conclusions, others))


def covered_by(alibi: Card) -> tuple[str | None, ...]:
    """Whoever can say that someone was in a place throughout was there too."""
    return alibi.suspect, alibi.speaker


def belies(card: Card, suspect: str | None, time: str | None) -> bool:
    """Whether it shows that this suspect's fib about this time is one. A fibber's alibi is for another place."""
    about = {"refutation": (card.suspect,), "alibi": covered_by(card)}.get(card.kind, ())
    return card.time == time and suspect in about


PUZZLE = Alibi
