from collections.abc import Collection, Sequence
from random import Random

from cases.logic import proof
from cases.logic.case import Card
from cases.logic.formulas import CULPRIT, Formula, Logic, all_of, any_of, guilty, parts
from cases.logic.kinds.liar import clashes, drawing, sentences
from cases.logic.kinds.liar.clashes import Clash, as_bits, members
from cases.logic.kinds.liar.explanation import Explainer, Find
from cases.logic.kinds.liar.facts import PLACES, Fact, Town
from cases.logic.kinds.liar.nouns import Nouns
from cases.logic.puzzle import TICK, Cell, Conclusion, Draft, Judgement, Puzzle, Term
from cases.logic.solver import solver_for
from cases.logic.spec import CaseSpec
from cases.logic.world import Thing
from common.frozen import Frozen

# The notebook's column for where an animal was, or only says that it was. So it is never right or wrong.
MEMO = "where"


class Spot(Frozen):
    name: str
    where: str


# For a town with too few places beside the scene of the deed.
SPARE_SPOTS = (
    Spot(name="Stadtbus", where="im Stadtbus"),
    Spot(name="Kiosk", where="am Kiosk"),
    Spot(name="Postamt", where="im Postamt"),
    Spot(name="Parkhaus", where="im Parkhaus"),
    Spot(name="Waschsalon", where="im Waschsalon"),
)


class Liar(Puzzle):
    """All is about one moment after the deed, so that being seen somewhere is no alibi and clears nobody."""

    key = "liar"
    title = "Wer lügt?"
    blurb = "Alle sagen, wo sie waren. Wessen Geschichte passt nicht zu den Funden?"
    sizes = range(4, 7)
    nouns_type = Nouns
    # Two statements and the find that they clash with.
    easy_step = 3
    cites_testimony = True
    lessons = {
        "talking": "Nur wer es war, darf lügen. Zeig den Tieren später deine Funde!",
        "notebook": "Ein Fund passt nicht zu den Aussagen? Markiere im Notizbuch, wer nicht zugleich recht haben kann.",
        "accusing": "Wer in jedem Widerspruch steckt, lügt. Klage das Tier an und zeig die Funde und seine Aussage.",
    }

    when: str
    leftovers: str
    spots: tuple[Spot, ...]

    @classmethod
    def draw(cls, spec: CaseSpec, nouns: Nouns, secrets: Sequence[str], random: Random) -> Draft:
        story, names = nouns.liar, tuple(suspect.name for suspect in spec.suspects)
        puzzle = cls(suspects=names, when=story.when, leftovers=story.leftovers, spots=_spots(spec, random))
        plot = drawing.draw(len(names), spec.difficulty, random)
        town, words = puzzle.town(), sentences.Words(names, [spot.where for spot in puzzle.spots], story.when)
        testimony = [
            Card(
                id=f"statement/{me}",
                kind="statement",
                speaker=names[me],
                text=words.statement(me, opening, sighting, random),
                formula=any_of(guilty(names[me]), all_of(town.formula(opening), town.formula(sighting))),
            )
            for me, (opening, sighting, _) in enumerate(plot.statements)
        ]
        handouts = random.sample(story.handouts, drawing.FINDS)

        def find(number: int, fact: Fact) -> Card:
            return Card(
                id=f"clue/{number}",
                kind="clue",
                thing=Thing(name=handouts[number].thing),
                text=words.sight(fact, handouts[number], spec.difficulty, random),
                follows=words.follows(fact),
                formula=town.formula(fact),
            )

        deciding = {name: [find(*one) for one in enumerate(plot.finds[n])] for n, name in enumerate(names)}
        return Draft(puzzle, testimony, deciding, " ".join(f"{h.thing} {h.one}" for h in handouts))

    @classmethod
    def most_deciding(cls, spec: CaseSpec) -> int:
        return drawing.FINDS

    def town(self) -> Town:
        return Town(self.suspects, tuple(spot.name for spot in self.spots))

    def logic(self) -> Logic:
        """No rules: that only the culprit may lie is part of each statement, and nobody has to."""
        return Logic(((CULPRIT, self.suspects), *self.town().variables()))

    def _clashes(self, formulas: Sequence[Formula]) -> tuple[list[Clash], dict[int, int], list[int]]:
        """With the index of each speaker's formula, and those of the finds."""
        solver, excuses = solver_for(self.logic()), [("any", guilty(name)) for name in self.suspects]
        spoken = {excuses.index(f[:2]): n for n, f in enumerate(formulas) if f[:2] in excuses}
        finds = [n for n in range(len(formulas)) if n not in spoken.values()]
        said = (formulas[spoken[who]][2] if who in spoken else all_of() for who in range(len(self.suspects)))
        told = clashes.combined(solver.everything, map(solver.where, said))
        found = clashes.combined(solver.everything, (solver.where(formulas[n]) for n in finds))
        return clashes.smallest(told, found), spoken, finds

    def prove(
        self, cards: Sequence[Formula], conclusions: Sequence[Conclusion], goal: Sequence[int]
    ) -> list[proof.Step]:
        """Each step is a clash, and clears all who have no part in it."""
        (every, spoken, finds), steps, cleared = self._clashes(cards), [], 0
        for clash in clashes.clearing(every, as_bits(goal)):
            used = (*(finds[n] for n in members(clash.finds)), *(spoken[who] for who in members(clash.speakers)))
            new = as_bits(goal) & ~clash.speakers & ~cleared
            steps.append(proof.Step(used, tuple(members(new)), tuple(members(cleared & clash.speakers))))
            cleared |= new
        return steps

    # The notebook

    def clash_columns(self) -> list[str]:
        """Each clash clears somebody, so these are always enough."""
        return [f"clash {number}" for number in range(1, len(self.suspects))]

    def cells(self) -> list[Cell]:
        """A lone tick names the liar. Several in one clash say that it is one of them: see `judge`."""
        town, cells = self.town(), []
        for who, name in enumerate(self.suspects):
            cells += [Cell(name, column, {TICK: guilty(name)}) for column in self.clash_columns()]
            cells.append(Cell(name, MEMO, {spot: town.at(who, place) for place, spot in enumerate(town.places)}))
        return cells

    def conclusions(self) -> list[Conclusion]:
        return []

    def judge(self, made: Sequence[Conclusion], cards: Sequence[Card]) -> dict[str, Judgement]:
        """That one of them lies is true of any group with the culprit, so it counts only where their cards clash."""
        every, _, _ = self._clashes([card.formula for card in cards if card.formula])
        everyone = as_bits(range(len(self.suspects)))
        groups = {
            column: group
            for column in self.clash_columns()
            if (group := as_bits(self.suspects.index(one.suspect) for one in made if one.column == column))
        }
        sound, trusted = set[str](), 0
        for _ in groups:
            for column, group in groups.items():
                if clashes.is_borne_out(group, trusted, every):
                    sound.add(column)
                    trusted |= everyone ^ group
        return {MEMO: Judgement(all_of(), "unsupported")} | {
            column: Judgement(
                any_of(*(guilty(self.suspects[who]) for who in members(group))),
                # Held against the player's own notes and not the cards, or trying out groups would solve the case.
                "supported" if column in sound else "unsupported" if group & ~trusted else "conflict",
            )
            for column, group in groups.items()
        }

    def shows_reasoning(self, entries: Sequence[Conclusion], cited: Sequence[Card], accused: str) -> bool:
        """The cited cards may stand in for a clash, but the notebook must have one that clears somebody."""
        clears = any(len(parts(entry.formula)) < len(self.suspects) for entry in entries)
        return clears and super().shows_reasoning(entries, cited, accused)

    # Its words

    def premise(self) -> str:
        places = sentences.either([spot.where for spot in self.spots])
        return (
            f"Nach der Tat, {self.when}, war jedes verdächtige Tier {places}. Sonst war dort niemand. "
            f"Wer es war, wollte da gerade {self.leftovers} loswerden und hat Grund zu lügen."
        )

    def rules(self) -> tuple[str, ...]:
        return (
            "Funde und Unschuldige lügen nie. Wer es war, darf lügen, auch über andere, muss es aber nicht.",
            "Kein Ort macht ein Tier schuldig oder unschuldig. Es zählt nur, wessen Aussage nicht stimmen kann.",
        )

    def say(self, conclusions: Sequence[Conclusion]) -> str:
        return ""

    def explain(self, cards: Sequence[Card], cleared: Collection[str]) -> str:
        solver, statements = solver_for(self.logic()), [card for card in cards if card.speaker]
        told = solver.given(card.formula[2] for card in statements if card.formula)
        finds = [Find(card.thing.name, card.formula) for card in cards if card.thing and card.formula]
        explainer = Explainer(self.town(), [spot.where for spot in self.spots], solver)
        return explainer.explain([card.speaker for card in statements if card.speaker], told, finds, cleared)

    def where_to_look(self, cards: Sequence[Card]) -> str:
        first, *more = (f"„{card.thing.name}“" for card in cards if card.thing)
        finds = f"die Funde {first} und {more[0]} zusammen" if more else f"den Fund {first}"
        return f"Nimm dir {finds} vor. Wessen Aussagen passen nicht dazu?"

    def reaction(self, animal: str, shown: Card, known: Sequence[Card]) -> str:
        """Only to a clash with one find: putting two together is left to the player."""
        binding = [card for card in known if card.formula]
        every, spoken, finds = self._clashes([card.formula for card in binding if card.formula])
        for clash in every:
            speakers = [binding[spoken[who]] for who in members(clash.speakers)]
            [find, *more] = (binding[finds[n]] for n in members(clash.finds))
            names = [card.speaker for card in sorted(speakers, key=lambda card: card != shown) if card.speaker]
            if find.thing and not more and animal in names and shown in (find, *speakers) and shown.speaker != animal:
                return sentences.insisting([name for name in names if name != animal], find.thing.name)
        return ""

    def terms(self) -> list[Term]:
        spots = (Term("place", spot.name, spot.where) for spot in self.spots)
        return [Term("time", self.when.rpartition(" ")[2], self.when), *spots]

    def names(self) -> list[str]:
        return [spot.name for spot in self.spots]


def _spots(spec: CaseSpec, random: Random) -> tuple[Spot, ...]:
    """Never the scene of the deed, where an animal would look guilty for no reason."""
    scene, *others = (Spot(name=place.name, where=place.where) for place in spec.places)
    spots = {spot.name: spot for spot in random.sample(others, len(others))}
    spots |= {spot.name: spot for spot in SPARE_SPOTS if spot.name not in (scene.name, *spots)}
    return tuple(spots.values())[:PLACES]


PUZZLE = Liar
