"""What a kind of puzzle gives the game. Each kind is a folder in `kinds/`; docs/fair-cases.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, Self, cast

from pydantic import create_model

from cases.logic import proof
from cases.logic.case import MOST_FINDS, Card, Case
from cases.logic.formulas import Formula, Logic, guilty, innocent
from cases.logic.kit import Kit
from cases.logic.solver import solver_for
from cases.logic.spec import CaseSpec
from common.frozen import Frozen

# The entries of a cell that is answered with no or yes.
CROSS, TICK = "x", "o"
Support = Literal["supported", "unsupported", "conflict"]
Lesson = Literal["talking", "notebook", "accusing"]


class Cell(NamedTuple):
    """One place to write in the notebook. `suspect` is "" if it is about no one suspect."""

    suspect: str
    column: str
    # What each entry claims, in the order in which taps go through them.
    entries: Mapping[str, Formula]
    # For an entry that only says "if this suspect did it, then …", which would be true of anyone who is ruled out.
    ignores_deciding_finds: bool = False


class Conclusion(NamedTuple):
    """Something that a step of the proof can arrive at, as a rule an entry in the notebook."""

    suspect: str
    column: str
    entry: str
    formula: Formula


class Judgement(NamedTuple):
    """What the entries of one column claim together, and what the player's cards say to that."""

    formula: Formula
    support: Support


class Term(NamedTuple):
    """A time, place, thing or trait that testimony speaks of, so that a player can ask about it."""

    sort: Literal["time", "place", "thing", "trait"]
    name: str
    # As cards say it: "am Mittag", "im Café", "der Pinsel", "trägt einen gepunkteten Schal".
    phrase: str = ""
    # The name of the wider term that it falls under: a value's trait, or a spot's group.
    within: str = ""
    # What else a player may call it, each in one word.
    aliases: tuple[str, ...] = ()


def cleared(suspect: str) -> Conclusion:
    return Conclusion(suspect, "", CROSS, innocent(suspect))


@dataclass(frozen=True)
class Draft:
    """A puzzle before anyone is guilty. Its cards have provisional ids, and finds have no place yet."""

    puzzle: "Puzzle"
    # The same whoever did it. A card with a `thing` is found, any other is told.
    testimony: Sequence[Card]
    # The finds that make each suspect the culprit: equally many for all, each with its `sight` as its text.
    deciding: Mapping[str, Sequence[Card]]
    # Words of the story that a meaningless find must not be named after.
    nouns: str = ""


class Puzzle(Frozen, ABC):
    """All that the player is told of one case's puzzle from the start. It is stored, and templates get it."""

    key: ClassVar[str]
    title: ClassVar[str]
    # One line for whoever chooses among the kinds.
    blurb: ClassVar[str]
    sizes: ClassVar[range]
    # Its fields are the keys that a story needs in order to serve this kind.
    nouns_type: ClassVar[type[Frozen]]
    # How many cards a step may join on leicht.
    easy_step: ClassVar[int] = 1
    # Whether an accusation cites statements as well as finds.
    cites_testimony: ClassVar[bool] = False
    # A kind that needs none is dealt only on request, has screens of its own, and gets no words from a model.
    needs_reading: ClassVar[bool] = True
    most_finds: ClassVar[int] = MOST_FINDS
    # What the detective says in a player's first case of this kind.
    lessons: ClassVar[Mapping[Lesson, str]]

    suspects: tuple[str, ...]

    # Making a case

    @classmethod
    def adapted(cls, spec: CaseSpec, kit: Kit) -> tuple[CaseSpec, Kit]:
        """For a kind that takes less of the town or the story than it is given."""
        return spec, kit

    @classmethod
    @abstractmethod
    def draw(cls, spec: CaseSpec, nouns: Any, secrets: Sequence[str], random: Random) -> Draft:
        """`nouns` is a `nouns_type`, and `secrets` has a harmless one for each suspect."""

    @classmethod
    @abstractmethod
    def most_deciding(cls, spec: CaseSpec) -> int:
        """The finds that a draft may need. What is left of `most_finds` is for the things that a curator asks for."""

    @classmethod
    def is_served_by(cls, kit: Kit) -> bool:
        return all(hasattr(kit, field) for field in cls.nouns_type.model_fields)

    @classmethod
    @cache
    def kit_type(cls) -> type[Kit]:
        """A kit that serves this kind and no other, as a model is asked to write it."""
        # The last base's fields come first, so that the nouns are written for a story that is already there.
        bases: Any = (cls.nouns_type, Kit)
        return cast("type[Kit]", create_model("Kit", __base__=bases))

    @classmethod
    def nouns_of(cls, kit: Kit) -> Any:
        return cls.nouns_type.model_validate(kit.model_dump(include=set(cls.nouns_type.model_fields)))

    def stored(self) -> dict[str, Any]:
        """As fields of a `Case`."""
        return {"setup": self.model_dump(mode="json", exclude={"suspects"})}

    @classmethod
    def of(cls, case: Case) -> Self:
        return cls.model_validate({"suspects": case.suspect_names, **case.setup})

    def dressed(self, case: Case) -> Case:
        """With what can be seen of the puzzle drawn on its suspects. A case that has that already stays as it is."""
        return case

    # Its logic

    @abstractmethod
    def logic(self) -> Logic: ...

    def formula(self, card: Card) -> Formula | None:
        """None for a card that binds nothing."""
        return card.formula

    @abstractmethod
    def cells(self) -> Sequence[Cell]:
        """Apart from the suspects' names, which can be struck out in every kind."""

    def conclusions(self) -> Sequence[Conclusion]:
        """Apart from clearing a suspect."""
        return [Conclusion(c.suspect, c.column, *entry) for c in self.cells() for entry in c.entries.items()]

    def prove(
        self, cards: Sequence[Formula], conclusions: Sequence[Conclusion], goal: Sequence[int]
    ) -> list[proof.Step]:
        """`conclusions` begins with clearing each suspect. A kind may tell the proof in an order of its own."""
        return proof.prove(solver_for(self.logic()), cards, [one.formula for one in conclusions], goal)

    def displaced(self, cell: Cell, entry: str) -> Sequence[tuple[str, str, str]]:
        """The entries, as (suspect, column, entry), that leave the notebook when this one is made."""
        return ()

    def judge(self, made: Sequence[Conclusion], cards: Sequence[Card]) -> Mapping[str, Judgement]:
        """For the columns whose entries cannot be judged one by one, by their formulas."""
        return {}

    def shows_reasoning(self, entries: Sequence[Conclusion], cited: Sequence[Card], accused: str) -> bool:
        """Whether the player's sound entries and the cards that they cite leave only the accused."""
        solver = solver_for(self.logic())
        reasons = [*(entry.formula for entry in entries), *filter(None, map(self.formula, cited))]
        return solver.forces(solver.given(reasons), guilty(accused))

    # Its words

    @abstractmethod
    def premise(self) -> str:
        """Follows the deed wherever that is told."""

    @abstractmethod
    def rules(self) -> tuple[str, ...]:
        """Two lines. With the premise they say all that `logic().rules` does."""

    @abstractmethod
    def say(self, conclusions: Sequence[Conclusion]) -> str:
        """Some of `conclusions()`, in as few sentences as will do."""

    def explain(self, cards: Sequence[Card], cleared: Collection[str]) -> str:
        """How a step of the proof gets from its cards to its conclusions. Earlier steps have `cleared` some."""
        return ""

    def where_to_look(self, cards: Sequence[Card]) -> str:
        """The first hint towards a step with these cards, if the usual one would mislead."""
        return ""

    def reaction(self, animal: str, shown: Card, known: Sequence[Card]) -> str:
        """What an animal insists on when a card speaks against it. Only the player's `known` cards may decide it."""
        return ""

    def names(self) -> Sequence[str]:
        """Its own names of times, places and things, which a model must not bring up unasked."""
        return ()

    def terms(self) -> Sequence[Term]:
        """What a player can ask about, apart from the animals and the town's places."""
        return ()

    def suspicion(self, start: int, cards: Sequence[Card], suspect: str) -> int | None:
        """In per cent, for a kind that has a meter."""
        return None
