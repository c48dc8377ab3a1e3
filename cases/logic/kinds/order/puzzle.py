from collections import defaultdict
from collections.abc import Sequence
from random import Random

from cases.logic.formulas import CULPRIT, Formula, Logic, all_of, any_of, atoms, innocent, is_, not_
from cases.logic.kinds.order import finds, rows, sentences, testimony
from cases.logic.kinds.order.explanation import Explanation
from cases.logic.kinds.order.facts import came, numbers, row_logic
from cases.logic.kinds.order.finds import DEED
from cases.logic.kinds.order.nouns import Nouns
from cases.logic.proof import Step
from cases.logic.puzzle import CROSS, TICK, Cell, Conclusion, Draft, Puzzle, Term
from cases.logic.solver import solver_for
from cases.logic.spec import CaseSpec


class Order(Puzzle):
    """The notebook has a column for each visit. Its lines are the suspects, and one with no suspect is the deed's."""

    key = "order"
    title = "Der Reihe nach"
    blurb = "Wer kam wann, und bei welchem Besuch ist es passiert?"
    sizes = range(4, 7)
    nouns_type = Nouns
    lessons = {
        "talking": "Über die Reihenfolge sagen alle die Wahrheit.",
        "notebook": "Öffne das Notizbuch und bring die Tiere in die richtige Reihenfolge.",
        "accusing": "Weißt du, bei welchem Besuch es geschah und wer da kam? Dann klage an und zeig deine Funde.",
    }

    spot: str
    errand: str

    @classmethod
    def draw(cls, spec: CaseSpec, nouns: Nouns, secrets: Sequence[str], random: Random) -> Draft:
        names, words = tuple(suspect.name for suspect in spec.suspects), nouns.order
        row, facts = random.sample(names, len(names)), rows.draw(len(names), spec.difficulty, random)
        scene = spec.places[0].name
        return Draft(
            cls(suspects=names, spot=words.spot, errand=words.errand),
            testimony.statements(spec, facts, row, words.spot, random),
            dict(zip(row, finds.deciding(len(names), spec.difficulty, words, scene, random), strict=True)),
            f"{words.mishap} {words.gift.one} Wecker Marke",
        )

    @classmethod
    def most_deciding(cls, spec: CaseSpec) -> int:
        return 2

    @property
    def visits(self) -> tuple[str, ...]:
        return numbers(len(self.suspects))

    def logic(self) -> Logic:
        row = row_logic(self.suspects)
        # Whoever did it made the visit with the deed.
        was_there = (
            any_of(innocent(name), *(all_of(came(name, visit), is_(DEED, visit)) for visit in self.visits))
            for name in self.suspects
        )
        return Logic(((CULPRIT, self.suspects), (DEED, self.visits), *row.variables), (*row.rules, *was_there))

    def cells(self) -> list[Cell]:
        def entries(name: str, visit: str) -> dict[str, Formula]:
            then = came(name, visit) if name else is_(DEED, visit)
            return {CROSS: not_(then), TICK: then}

        return [Cell(name, visit, entries(name, visit)) for name in ("", *self.suspects) for visit in self.visits]

    def prove(self, cards: Sequence[Formula], conclusions: Sequence[Conclusion], goal: Sequence[int]) -> list[Step]:
        solver = solver_for(self.logic())
        worlds = solver.given(cards)
        forced = {n: one for n, one in enumerate(conclusions) if solver.forces(worlds, one.formula)}
        cleared = [n for n in goal if n in forced]
        if len(cleared) < len(self.suspects) - 1:
            return super().prove(cards, conclusions, goal)
        ticks = {(one.suspect, one.column): n for n, one in forced.items() if one.entry == TICK}
        [visit] = (column for name, column in ticks if not name)
        [culprit] = (name for name, column in ticks if name and column == visit)

        def leading_to(name: str) -> list[Step]:
            own = {n: card for n, card in enumerate(cards) if (next(atoms(card))[0] == DEED) == (not name)}
            entries = {n: one for n, one in forced.items() if one.column and bool(one.suspect) == bool(name)}
            # The row alone has far fewer worlds.
            return Explanation(solver_for(row_logic(self.suspects)) if name else solver, own, entries).steps(
                ticks[name, visit]
            )

        *steps, last = *leading_to(""), *leading_to(culprit)
        # In the order of the cast, because a hint names whom a step is about.
        drawn = sorted((*last.conclusions, *cleared), key=lambda n: self.suspects.index(conclusions[n].suspect))
        return [*steps, Step(last.cards, tuple(drawn), (ticks["", visit], *last.uses))]

    def displaced(self, cell: Cell, entry: str) -> list[tuple[str, str, str]]:
        if entry != TICK:
            return []
        line = [(cell.suspect, visit, TICK) for visit in self.visits if visit != cell.column]
        return line + [(name, cell.column, TICK) for name in self.suspects if cell.suspect not in ("", name)]

    def terms(self) -> list[Term]:
        ordinals = sentences.ORDINALS[: len(self.suspects)]
        turns = [Term("time", f"{one.capitalize()}s", f"als {one.capitalize()}s") for one in ordinals]
        turns[0] = turns[0]._replace(aliases=("zuerst", "Anfang"))
        last = Term("time", "Letztes", "als Letztes", aliases=("zuletzt", "Schluss"))
        return [*turns, last, Term("place", self.spot.rpartition(" ")[2], self.spot)]

    def premise(self) -> str:
        return (
            f"Die Verdächtigen waren einzeln nacheinander {self.spot}, jedes Tier genau einmal. "
            f"Angeblich nur, {self.errand}. Bei einem dieser Besuche geschah es."
        )

    def rules(self) -> tuple[str, ...]:
        return (
            "Alle Aussagen stimmen, auch die über sich selbst. Bei „früher“ und „später“ können andere dazwischen "
            "gekommen sein, bei „direkt“ nicht.",
            "Die Funde verraten, bei welchem Besuch es geschah. Wer da an der Reihe war, hat es getan.",
        )

    def say(self, conclusions: Sequence[Conclusion]) -> str:
        lines: dict[str, dict[str, list[int]]] = defaultdict(lambda: {CROSS: [], TICK: []})
        for one in conclusions:
            lines[one.suspect][one.entry].append(int(one.column))
        # Crosses come first, since a place is often what they leave.
        ordered = sorted(lines.items(), key=lambda line: bool(line[1][TICK]))
        return " ".join(self._said(name, line[CROSS], line[TICK]) for name, line in ordered)

    def _said(self, name: str, crossed: Sequence[int], ticked: Sequence[int]) -> str:
        count = len(self.suspects)
        left = ticked or [visit for visit in range(1, count + 1) if visit not in crossed]
        return sentences.arrival(name, left, count) if name else f"Die Tat geschah {sentences.during(left, count)}."


PUZZLE = Order
