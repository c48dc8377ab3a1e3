from collections.abc import Collection, Sequence
from random import Random

from cases.logic.case import SPOTS, Card, Case
from cases.logic.formulas import CULPRIT, Formula, Logic, any_of, innocent, is_
from cases.logic.kinds.pictures import script
from cases.logic.kinds.pictures.nouns import Nouns
from cases.logic.kinds.pictures.questions import QUESTIONS, TIME
from cases.logic.kit import Kit, Part
from cases.logic.outfits import EASY_TO_TELL, GARMENTS, Piece
from cases.logic.puzzle import Cell, Conclusion, Draft, Puzzle
from cases.logic.spec import CaseSpec
from cases.logic.world import Thing
from common.frozen import Frozen

# No find that means nothing may look like a trace.
LOOKALIKES = "Stiefel Schirm Ballon Schal Mütze Brille Fußball Apfel Banane Traube Teddy Krokodil Postkarte"


class Feature(Frozen):
    """A garment or a question, in which the suspects differ. Its variable holds the culprit's value."""

    key: str
    values: tuple[str, ...]
    # For a garment: each suspect's look, in cast order. Answers have to be asked for.
    worn: tuple[str, ...] = ()


class Pictures(Puzzle):
    """Its notebook is the line-up, where a flipped portrait is a struck name."""

    key = "pictures"
    title = "Bilderfall"
    blurb = "Für Kinder, die noch nicht lesen: Alles ist gemalt und wird vorgesprochen."
    sizes = range(3, 5)
    nouns_type = Nouns
    needs_reading = False
    most_finds = SPOTS
    lessons = {}

    # In the order in which the line-up goes through them.
    features: tuple[Feature, ...]

    @classmethod
    def adapted(cls, spec: CaseSpec, kit: Kit) -> tuple[CaseSpec, Kit]:
        """One place, the short story, and an attempt for each suspect, so that the case cannot be lost."""
        story = cls.nouns_of(kit).pictures
        part = Part.model_construct(motive=story.motive, account="", secret="")
        told = {"teaser": story.before, "deed": story.after, "gossip": (), "turn": "", "ending": story.mended}
        return (
            spec.but(places=spec.places[:1], witnesses=(), accusations=len(spec.suspects), weather="klar"),
            kit.model_copy(update={**told, "parts": (part,) * len(spec.suspects)}),
        )

    @classmethod
    def draw(cls, spec: CaseSpec, nouns: Nouns, secrets: Sequence[str], random: Random) -> Draft:
        names = tuple(suspect.name for suspect in spec.suspects)
        features, has = list[Feature](), {}
        for key, apart in _splits(names, _is_halved(spec), random):
            # No two garments share a look, so that a colour leads to one trace only.
            values = QUESTIONS[key].answers if key in QUESTIONS else EASY_TO_TELL[key]
            usual, other = random.sample([one for one in values if all(one not in f.values for f in features)], 2)
            has[key] = {name: other if name in apart else usual for name in names}
            worn = () if key in QUESTIONS else tuple(has[key].values())
            features.append(Feature(key=key, values=tuple(sorted((usual, other))), worn=worn))

        def traces(name: str) -> list[Card]:
            """Only of what the culprit shares with another, or it would be enough alone."""
            return [_trace(key, of[name]) for key, of in has.items() if list(of.values()).count(of[name]) > 1]

        return Draft(
            cls(suspects=names, features=tuple(features)),
            [_answer(name, key, has[key][name]) for key in has if key in QUESTIONS for name in names],
            {name: traces(name) for name in names},
            LOOKALIKES,
        )

    @classmethod
    def most_deciding(cls, spec: CaseSpec) -> int:
        return 2 if _is_halved(spec) else len(spec.suspects) - 1

    def dressed(self, case: Case) -> Case:
        def outfit(number: int) -> tuple[Piece, ...]:
            return tuple(Piece(garment=one.key, look=one.worn[number]) for one in self.features if one.worn)

        suspects = (one.but(who=one.who.but(outfit=outfit(number))) for number, one in enumerate(case.suspects))
        return case.but(suspects=tuple(suspects))

    def logic(self) -> Logic:
        seen = (
            _if_guilty(name, feature.key, look)
            for feature in self.features
            for name, look in zip(self.suspects, feature.worn, strict=False)
        )
        return Logic(((CULPRIT, self.suspects), *((one.key, one.values) for one in self.features)), tuple(seen))

    def cells(self) -> list[Cell]:
        return []

    def premise(self) -> str:
        return script.WHO

    def rules(self) -> tuple[str, ...]:
        return ("Was die Tiere tragen, siehst du.", "Alle Antworten stimmen.")

    def say(self, conclusions: Sequence[Conclusion]) -> str:
        return ""


def _is_halved(spec: CaseSpec) -> bool:
    return len(spec.suspects) == 4 and spec.difficulty == "leicht"


def _splits(names: Sequence[str], is_halved: bool, random: Random) -> list[tuple[str, Collection[str]]]:
    """The features, each with those who differ from the rest in it. Every culprit leaves a trace to ask about.

    Two features halve four suspects in two ways. Otherwise each suspect is the odd one out in a feature of their own.
    """
    row, belonging = random.sample(names, len(names)), random.choice([key for key in QUESTIONS if key != TIME])
    garments = random.sample(list(EASY_TO_TELL), 1 if is_halved else len(names) - 2)
    if is_halved:
        return [(garments[0], row[:2]), (random.choice((TIME, belonging)), row[::2])]
    return [(key, [name]) for key, name in zip((*garments, TIME, belonging), row, strict=True)]


def _if_guilty(name: str, key: str, value: str) -> Formula:
    return any_of(innocent(name), is_(key, value))


def _answer(name: str, key: str, value: str) -> Card:
    return Card(
        id=f"statement/{name}/{key}",
        kind="statement",
        text=f"Ich {QUESTIONS[key].answers[value].claim}.",
        formula=_if_guilty(name, key, value),
        speaker=name,
        suspect=name,
        axis=key,
        value=value,
    )


def _trace(key: str, value: str) -> Card:
    if key in QUESTIONS:
        claim, label, sight = QUESTIONS[key].answers[value]
        thing = Thing(name=label)
    else:
        piece = Piece(garment=key, look=value)
        claim, sight = f"{piece.verb} {piece.few_words}", f"Eine Spur! {piece.label}."
        thing = Thing(name=GARMENTS[key].trace, trace_of=piece)
    return Card(
        id=f"clue/{key}",
        kind="clue",
        text=sight,
        follows=f"Wer es war, {claim}.",
        formula=is_(key, value),
        thing=thing,
        axis=key,
        value=value,
    )


PUZZLE = Pictures
