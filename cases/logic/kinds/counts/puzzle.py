from collections.abc import Mapping, Sequence
from itertools import product
from random import Random

from cases.logic import proof
from cases.logic.case import Card
from cases.logic.formulas import CULPRIT, Formula, Logic, all_of, atoms, not_
from cases.logic.kinds.counts import drawing, facts, sentences
from cases.logic.kinds.counts.facts import Fact
from cases.logic.kinds.counts.nouns import Counts, Moment, Nouns
from cases.logic.kinds.counts.town_map import BEFORE, PLACES, TIMES, WAYS, Layout, TownMap
from cases.logic.kit import fill
from cases.logic.puzzle import CROSS, TICK, Cell, Conclusion, Draft, Puzzle, Term
from cases.logic.solver import solver_for
from cases.logic.spec import CaseSpec
from cases.logic.world import Location, Thing
from common.german import listed

# A cell's column, by its time and place.
COLUMNS = {(time, place): f"{time}/{place}" for time, place in product(TIMES, PLACES)}


class Headcounts(Puzzle):
    """Testimony settles where everyone was before and after the deed. Two finds describe the culprit's way."""

    key = "counts"
    title = "Wer war wo?"
    blurb = "„Wir waren zu dritt!“ Stell alle auf die Karte und folge den Spuren."
    sizes = range(4, 6)
    nouns_type = Nouns
    lessons = {
        "talking": "Alle sagen die Wahrheit: wo sie waren, mit wem und zu wievielt.",
        "notebook": "Öffne das Notizbuch, wähle ein Tier und tippe auf den Ort, an dem es war.",
        "accusing": "Auf welches Tier passen beide Spuren? Klage es an und zeig diese zwei Funde.",
    }

    moments: tuple[Moment, Moment]
    # From left to right.
    places: tuple[Location, ...]
    layout: Layout

    @classmethod
    def draw(cls, spec: CaseSpec, nouns: Nouns, secrets: Sequence[str], random: Random) -> Draft:
        story, drawn = nouns.counts, drawing.draw(len(spec.suspects), spec.difficulty, random)
        # Having been at the scene proves nothing, so it is on the map only in a town that has no other place.
        places = spec.places[1:] if len(spec.places) > len(PLACES) else spec.places
        puzzle = cls(
            suspects=tuple(suspect.name for suspect in spec.suspects),
            moments=(story.before, story.after),
            places=tuple(random.sample(places, len(PLACES))),
            layout=drawn.layout,
        )
        witness = random.choice(spec.witnesses).name if spec.witnesses else None
        return Draft(
            puzzle,
            [puzzle._told(one, story, witness, random) for one in drawn.testimony],
            {
                name: [
                    puzzle._found(fact, story, lead, random)
                    for fact, lead in zip(finds, sentences.PAPER_LEADS, strict=True)
                ]
                for name, finds in zip(puzzle.suspects, drawn.finds, strict=True)
            },
            f"{story.trail_in} {story.trail_out} {story.treats} Zettel Liste Skizze Postkarte Tagebuch",
        )

    def _told(self, statement: drawing.Statement, story: Counts, witness: str | None, random: Random) -> Card:
        """A headcount comes from a witness, or else is found in writing."""
        who, fact, _ = statement
        text = fill(
            random.choice(sentences.SAID[fact.sort]), **sentences.slots(fact, story, self.suspects, self.places)
        )
        card = Card(id=f"told/{who}/{fact}", kind="statement", text=text, formula=facts.formula(self.town, fact, who))
        if who != drawing.BYSTANDER:
            return card.but(speaker=self.suspects[who], suspect=self.suspects[who])
        if witness:
            return card.but(speaker=witness)
        return card.but(thing=Thing(name=sentences.TALLY), text=f"{sentences.TALLY_LEAD} {text}")

    def _found(self, fact: Fact, story: Counts, paper_lead: str, random: Random) -> Card:
        time, seen = fact.time or BEFORE, random.choice(sentences.SEEN[fact.sort])
        if fact.sort in sentences.PAPERS:
            name, text = sentences.PAPERS[fact.sort][time], f"{paper_lead} „{seen}“"
        else:
            name, lead = sentences.TRAILS[time]
            text = f"{lead} {seen}"
        slots = sentences.slots(fact, story, self.suspects, self.places)
        # These formulas are long, and validating them would take as long as the whole draw.
        return Card(
            id=f"found/{fact}",
            kind="clue",
            thing=Thing(name=name),
            text=fill(text, **slots),
            follows=fill(sentences.FOLLOWS[fact.sort], **slots),
        ).but(formula=facts.of_the_culprit(self.town, fact))

    @classmethod
    def most_deciding(cls, spec: CaseSpec) -> int:
        """Two, and a tally if there is no witness to give the headcount."""
        return 2 if spec.witnesses else 3

    @property
    def town(self) -> TownMap:
        return TownMap(self.suspects, tuple(place.name for place in self.places), self.layout)

    @property
    def ways(self) -> Sequence[tuple[int, int]]:
        return WAYS[self.layout]

    def column(self, time: int, place: int) -> str:
        return COLUMNS[time, place]

    def logic(self) -> Logic:
        return self.town.logic()

    def cells(self) -> list[Cell]:
        town = self.town
        return [
            Cell(name, column, {TICK: (there := town.at(who, *spot)), CROSS: not_(there)})
            for who, name in enumerate(self.suspects)
            for spot, column in COLUMNS.items()
        ]

    def prove(
        self, cards: Sequence[Formula], conclusions: Sequence[Conclusion], goal: Sequence[int]
    ) -> list[proof.Step]:
        """As one plays it: statements fill the maps, and a find clears a suspect as soon as the maps show enough."""
        solver, formulas = solver_for(self.logic()), [one.formula for one in conclusions]
        finds = [n for n, card in enumerate(cards) if next(atoms(card))[0] == CULPRIT]
        told = [all_of() if n in finds else card for n, card in enumerate(cards)]
        left = [n for n in goal if solver.forces(solver.given(cards), formulas[n])]
        steps, known = list[proof.Step](), solver.everything
        for step in proof.derive(solver, told, formulas):
            steps.append(step)
            known &= solver.given(formulas[n] for n in step.conclusions)
            for find in finds:
                fitting = known & solver.where(cards[find])
                if clears := tuple(n for n in left if solver.forces(fitting, formulas[n])):
                    steps.append(proof.Step((find,), clears))
                    left = [n for n in left if n not in clears]
            if not left:
                return proof.pruned(solver, cards, formulas, steps, goal)
        # With statements missing, a find may have to help with the maps.
        return super().prove(cards, conclusions, goal)

    def displaced(self, cell: Cell, entry: str) -> list[tuple[str, str, str]]:
        """A suspect has one token on each map."""
        maps = ([COLUMNS[time, place] for place in PLACES] for time in TIMES)
        rivals = (column for columns in maps if cell.column in columns for column in columns if column != cell.column)
        return [(cell.suspect, column, TICK) for column in rivals] if entry == TICK else []

    def shows_reasoning(self, entries: Sequence[Conclusion], cited: Sequence[Card], accused: str) -> bool:
        """Statements such as "we were three" clear some whom the maps never show, so a part of the maps will do."""
        solver, town = solver_for(self.logic()), self.town
        written = solver.given(entry.formula for entry in entries)
        ruled_out = sum(not solver.allows(written, town.at(who, *spot)) for who in town.everyone for spot in COLUMNS)
        return ruled_out >= len(self.suspects) or super().shows_reasoning(entries, cited, accused)

    def _slots(self) -> Mapping[str, str]:
        names = ("before", "after", "left", "middle", "right")
        phrases = (*(moment.when for moment in self.moments), *(place.where for place in self.places))
        return dict(zip(names, phrases, strict=True))

    def premise(self) -> str:
        return fill(
            "{before} war noch nichts passiert, {after} war die Tat schon geschehen. "
            "Beide Male war jedes verdächtige Tier {left}, {middle} oder {right}.",
            **self._slots(),
        )

    def rule_of_ways(self) -> str:
        return fill(sentences.WAYS[self.layout], **self._slots())

    def rules(self) -> tuple[str, ...]:
        return (
            f"Alle sagen die Wahrheit. Gezählt werden nur die Verdächtigen. {self.rule_of_ways()}",
            fill(
                "Der Weg zur Tat begann dort, wo das gesuchte Tier {before} war. "
                "Der Rückweg endete dort, wo es {after} war.",
                **self._slots(),
            ),
        )

    def say(self, conclusions: Sequence[Conclusion]) -> str:
        said = []
        for time, moment in zip(TIMES, self.moments, strict=True):
            for entry, (number, place) in product((TICK, CROSS), enumerate(self.places)):
                if names := [c.suspect for c in conclusions if (c.column, c.entry) == (COLUMNS[time, number], entry)]:
                    verb, denial = "war" if len(names) == 1 else "waren", "nicht " * (entry == CROSS)
                    said.append(f"{listed(names)} {verb} {moment.when} {denial}{place.where}.")
        return " ".join(said)

    def terms(self) -> list[Term]:
        sides = zip(self.moments, ("vordertat", "nachdertat"), strict=True)
        return [Term("time", moment.name, moment.when, aliases=(side,)) for moment, side in sides]

    def names(self) -> list[str]:
        return [moment.name for moment in self.moments]


PUZZLE = Headcounts
