from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from random import Random
from typing import get_args

from cases.logic.formulas import CULPRIT, Formula, Logic, all_of, innocent, parts
from cases.logic.kinds.pairs import cards, riddles
from cases.logic.kinds.pairs.blocks import TITLES, Block, Heading, Written, squares
from cases.logic.kinds.pairs.deduction import deduce
from cases.logic.kinds.pairs.explanation import ASIDES, Line, Tone, explain
from cases.logic.kinds.pairs.facts import finds_for
from cases.logic.kinds.pairs.grid import BLOCKS, SPOT, THING, WHO, Claim, Clause, Item, formulas_of, grid_of, logic_of
from cases.logic.kinds.pairs.nouns import Nouns, Spots, Things, heading
from cases.logic.kinds.pairs.sentences import Words
from cases.logic.proof import Step
from cases.logic.puzzle import CROSS, TICK, Cell, Conclusion, Draft, Puzzle, Term
from cases.logic.solver import solver_for
from cases.logic.spec import CaseSpec
from common.german import listed

AXES = {SPOT: "spot", THING: "thing"}
TONES: tuple[Tone, ...] = get_args(Tone)


class Pairs(Puzzle):
    """The notebook has three blocks: suspects and spots, suspects and things, spots and things."""

    key = "pairs"
    title = "Wer, wo, womit?"
    blurb = "Wer war wo, und wer hatte was dabei? Ein Logikgitter."
    sizes = range(4, 6)
    nouns_type = Nouns
    lessons = {
        "talking": "Wer wo war und was dabeihatte, sagen alle ehrlich.",
        "notebook": "Öffne das Notizbuch und trag ein, wer wo war und was dabeihatte.",
        "accusing": "Passt nur noch ein Tier zu beiden Funden? Dann klage an und zeig die Funde.",
    }

    # The suspects by their places in the cast, in the order of the grid. A riddle has the same proof with any cast.
    deal: tuple[int, ...]
    # Each begins with those of its first group.
    spots: tuple[str, ...]
    things: tuple[str, ...]
    spot_groups: tuple[str, ...]
    thing_groups: tuple[str, ...]

    @classmethod
    def draw(cls, spec: CaseSpec, nouns: Nouns, secrets: Sequence[str], random: Random) -> Draft:
        names, story = tuple(suspect.name for suspect in spec.suspects), nouns.pairs
        grid, riddle = grid_of(len(names)), riddles.draw(len(names), spec.difficulty, random)
        story = story.but(
            **{key: tuple(random.sample(getattr(story, key), 2)) for key in ("spots", "things", "touched")}
        )

        def chosen(groups: Sequence[Spots | Things]) -> tuple[str, ...]:
            sized = zip(groups, map(len, grid.groups), strict=True)
            return tuple(member for group, size in sized for member in random.sample(group.members, size))

        spots, things = chosen(story.spots), chosen(story.things)
        puzzle = cls(
            suspects=names,
            deal=tuple(random.sample(range(len(names)), len(names))),
            spots=spots,
            things=things,
            spot_groups=tuple(group.label for group in story.spots),
            thing_groups=tuple(group.label for group in story.things),
        )
        words, formulas = puzzle.words(), puzzle.formulas()
        deciding = {
            name: [
                cards.clue(spec, find, story, words, formulas, random)
                for find in finds_for(riddle.truth, n, riddle.trails[n])
            ]
            for n, name in enumerate(words.suspects)
        }
        traces = (group.trace for groups in (story.spots, story.things) for group in groups)
        testimony = cards.statements(spec, riddle.facts, words, formulas, random)
        return Draft(puzzle, testimony, deciding, " ".join((*spots, *things, *traces)))

    @classmethod
    def most_deciding(cls, spec: CaseSpec) -> int:
        return 2

    @property
    def _dealt(self) -> tuple[str, ...]:
        return tuple(self.suspects[place] for place in self.deal)

    def words(self) -> Words:
        return Words(self._dealt, self.spots, self.things, self.spot_groups, self.thing_groups)

    def formulas(self) -> Sequence[Formula]:
        return formulas_of(self._dealt, self.spots, self.things)

    def _cell(self, claim: Claim) -> tuple[str, str]:
        subject, column = _addresses(len(self.suspects))[claim // 2]
        return self.suspects[self.deal[subject.number]] if subject.axis == WHO else "", column

    def logic(self) -> Logic:
        grid = logic_of(self.suspects, self.spots, self.things)
        return Logic(((CULPRIT, self.suspects), *grid.variables), grid.rules)

    def cells(self) -> list[Cell]:
        formulas, ticks = self.formulas(), grid_of(len(self.suspects)).ticks
        return [Cell(*self._cell(tick), {CROSS: formulas[tick ^ 1], TICK: formulas[tick]}) for tick in ticks]

    def _headings(self, axis: int) -> list[Heading]:
        if axis == WHO:
            return [Heading(name) for name in self.suspects]
        phrases, labels = (self.spots, self.spot_groups) if axis == SPOT else (self.things, self.thing_groups)
        groups = enumerate(grid_of(len(self.suspects)).groups)
        return [Heading(heading(phrases[n]), labels[number], number) for number, group in groups for n in group]

    def _layout(self) -> list[list[list[tuple[str, str]]]]:
        """The cells of each block, row by row. The suspects stand in the order of the cast."""
        grid = grid_of(len(self.suspects))
        rows = {WHO: [Item(WHO, self.deal.index(place)) for place in range(grid.count)], SPOT: grid.items(SPOT)}
        return [
            [[self._cell(grid.tick(row, item)) for item in grid.items(axis)] for row in rows[own]]
            for own, axis in BLOCKS
        ]

    def blocks(self, written: Callable[[str, str], Written]) -> list[Block]:
        return [
            Block(
                title,
                self._headings(own),
                self._headings(axis),
                squares([[written(*at) for at in row] for row in rows]),
            )
            for title, (own, axis), rows in zip(TITLES, BLOCKS, self._layout(), strict=True)
        ]

    def displaced(self, cell: Cell, entry: str) -> list[tuple[str, str, str]]:
        at = (cell.suspect, cell.column)
        lines = (line for rows in self._layout() for line in (*rows, *zip(*rows, strict=True)))
        return [(*other, TICK) for line in lines if entry == TICK and at in line for other in line if other != at]

    def conclusions(self) -> Sequence[Conclusion]:
        """Each claim as an entry, then each as an aside that claims nothing, and then the tones to tell them in."""
        return _conclusions(self)

    def prove(self, cards: Sequence[Formula], conclusions: Sequence[Conclusion], goal: Sequence[int]) -> list[Step]:
        grid, solver = grid_of(len(self.suspects)), solver_for(self.logic())
        claims = {formula: claim for claim, formula in enumerate(self.formulas())}
        suspects = {innocent(name): number for number, name in enumerate(self.suspects)}
        testimony: dict[int, tuple[Clause, ...]] = {}
        clearing = defaultdict(list)
        for number, card in enumerate(cards):
            clauses = list(map(parts, parts(card)))
            if clauses[0][0] in suspects:
                for unless, demand in clauses:
                    clearing[suspects[unless]].append((number, claims[demand] ^ 1))
            else:
                testimony[number] = tuple(tuple(claims[formula] for formula in clause) for clause in clauses)
        # In an order of their own, so that the proof does not depend on which card was found first.
        told, worlds = sorted(testimony, key=testimony.__getitem__), solver.given(cards)
        reasons = deduce(grid.count, tuple(testimony[number] for number in told))
        cleared = [n for n in goal if solver.forces(worlds, conclusions[n].formula)]
        ways = {n: [(find, claim) for find, claim in clearing[n] if claim in reasons] for n in cleared}
        if not all(ways.values()):
            # With testimony missing, it may take both finds together to rule someone out.
            return super().prove(cards, conclusions, goal)

        def numbers(line: Line) -> list[int]:
            tone = grid.count + 2 * len(grid.claims) + TONES.index(line.tone)
            if line.tone in ASIDES:
                return [tone, grid.count + len(grid.claims) + line.claim]
            return [tone, *(grid.count + claim for claim in (line.claim, *grid.crosses(line.claim)))]

        return [
            Step(
                passage.cards if passage.clears else tuple(told[n] for n in passage.cards),
                (*(number for line in passage.lines for number in numbers(line)), *passage.clears),
                tuple(sorted(grid.count + claim for claim in passage.uses)),
            )
            for passage in explain(reasons, ways)
        ]

    def premise(self) -> str:
        return (
            "Kurz vor der Tat war jedes verdächtige Tier an einer anderen Stelle und hatte eine andere Sache dabei. "
            "Dann schlich eins von ihnen los."
        )

    def rules(self) -> tuple[str, ...]:
        def sorted_into(headings: Sequence[Heading]) -> str:
            groups = dict.fromkeys(one.group for one in headings)
            return ", ".join(f"{listed(one.text for one in headings if one.group == g)} ({g})" for g in groups)

        spots, things = (sorted_into(self._headings(axis)) for axis in (SPOT, THING))
        return (
            f"Zu jedem Tier gehört genau eine Stelle: {spots}. Und genau eine Sache: {things}.",
            "Alle Aussagen stimmen. Mit „wer …“ oder „das Tier …“ kann man auch sich selbst meinen. "
            "Zwei Funde beschreiben das gesuchte Tier: Zeig im Gitter, dass kein anderes dazu passt.",
        )

    def say(self, conclusions: Sequence[Conclusion]) -> str:
        grid, numbers = grid_of(len(self.suspects)), {one[:3]: n for n, one in enumerate(self.conclusions())}
        lines: list[Line] = []
        tone: Tone | None = None
        for number in (numbers[one[:3]] for one in conclusions):
            if number >= 2 * len(grid.claims):
                tone = TONES[number - 2 * len(grid.claims)]
            # The crosses that enter a claim about a group go without saying.
            elif tone or not (lines and number in grid.crosses(lines[-1].claim)):
                lines.append(Line(tone or "stated", number % len(grid.claims)))
                tone = None
        return self.words().told(lines)

    def terms(self) -> list[Term]:
        groups, terms = grid_of(len(self.suspects)).groups, []
        for label, group in zip(self.spot_groups, groups, strict=True):
            terms.append(Term("place", heading(label), label))
            terms += [Term("place", heading(self.spots[n]), self.spots[n], heading(label)) for n in group]
        for label, group in zip(self.thing_groups, groups, strict=True):
            terms.append(Term("thing", heading(label), f"etwas {label}"))
            terms += [Term("thing", heading(self.things[n]), self.things[n], heading(label)) for n in group]
        return terms

    def names(self) -> list[str]:
        return list(map(heading, (*self.spots, *self.things)))


@cache
def _addresses(count: int) -> list[tuple[Item, str]]:
    """The subject and the column of each question: "spot/2", "thing/group", or "spot/2/thing/0" about nobody."""
    return [
        (
            subject,
            ("" if subject.axis == WHO else f"{AXES[subject.axis]}/{subject.number}/")
            + f"{AXES[axis]}/{'group' if number is None else number}",
        )
        for subject, axis, number in grid_of(count).questions
    ]


@lru_cache(maxsize=8)
def _conclusions(puzzle: Pairs) -> tuple[Conclusion, ...]:
    entries = [
        Conclusion(*puzzle._cell(claim), (TICK, CROSS)[claim % 2], formula)
        for claim, formula in enumerate(puzzle.formulas())
    ]
    asides = (Conclusion("", "aside", str(claim), all_of()) for claim in range(len(entries)))
    return (*entries, *asides, *(Conclusion("", "tone", tone, all_of()) for tone in TONES))


PUZZLE = Pairs
