"""What a player may see of a case, built up from what they have learned. Templates get this and never the case."""

from dataclasses import dataclass
from random import Random

from cases.logic import solver, wording
from cases.logic.case import SPOTS, Card, Case, TimeSlot, Trait
from cases.logic.world import Character, Difficulty, Location, Thing, Weather
from games.detective.rules import notebook, verdict
from games.detective.rules.state import Accusation, ActorId, Exchange, Investigation, Used

PUZZLES = ("note", "prints", "cipher")
PUZZLE_CHANCE = 0.35


@dataclass(frozen=True)
class Known:
    """A card without its logic: reading it is the player's part."""

    id: str
    text: str
    thing: Thing | None
    speaker: str | None
    about: str | None
    # A fib that has been refuted or owned up to, where the difficulty allows saying so.
    flag: str = ""
    # A saga's long-range clue, which proves nothing in this case.
    is_lasting: bool = False
    # In a room: the player who came by it.
    finder: str = ""


@dataclass(frozen=True)
class Animal:
    who: Character
    is_suspect: bool
    has_news: bool


@dataclass(frozen=True)
class Stop:
    place: Location
    animals: tuple[Animal, ...]
    searched: tuple[bool, ...]
    # In a room: the other players who are there.
    visitors: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cell:
    column: str
    entry: str
    support: str
    # What a tap puts there.
    following: str


@dataclass(frozen=True)
class Row:
    who: Character
    suspicion: int
    is_cleared: bool
    name_cell: Cell
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Resolution:
    result: verdict.Result
    culprit: Character
    clues: tuple[Known, ...]
    when: str
    steps: tuple[tuple[Character, tuple[str, ...]], ...]
    last_step: tuple[str, ...]
    story: tuple[str, ...]
    # A saga's glimpses of what is to come.
    omens: tuple[str, ...]


@dataclass(frozen=True)
class CaseView:
    step: str
    title: str
    intro: str
    deed: str
    city: str
    weather: Weather
    difficulty: Difficulty
    detective: Character
    times: tuple[TimeSlot, ...]
    axes: tuple[Trait, ...]
    stops: tuple[Stop, ...]
    here: Stop
    partner: Animal | None
    exchange: Exchange | None
    known: tuple[Known, ...]
    rows: tuple[Row, ...]
    hint: str
    # The numbers for the next move and the next hint.
    next_move: int
    next_hint: int
    used: tuple[Used, ...]
    used_by_me: int
    attempts_left: int
    accusation: Accusation | None
    resolution: Resolution | None

    @property
    def finds(self) -> list[Known]:
        return [card for card in self.known if card.thing]

    @property
    def evidence(self) -> list[Known]:
        return [card for card in self.finds if not card.is_lasting]


def known(card: Card, flag: str = "") -> Known:
    return Known(card.id, card.text, card.thing, card.speaker, card.suspect, flag, bool(card.lasting))


def puzzle_for(case: Case, card: Card) -> str:
    """By id, which is the same whoever did it."""
    dice = Random(f"{case.seed}/puzzle/{card.id}")
    return dice.choice(PUZZLES) if dice.random() < PUZZLE_CHANCE else ""


def view(case: Case, state: Investigation, actor: ActorId) -> CaseView:
    me, cards = state.actors[actor], state.cards(case)
    helps = case.difficulty != "knifflig"
    with_news = {card.speaker for card in state.within_reach(case) if card.kind != "admission"} if helps else set()
    stops = tuple(
        Stop(
            place,
            tuple(
                Animal(r.who, r in case.suspects, r.who.name in with_news)
                for r in case.residents
                if r.place == place.name
            ),
            tuple((place.name, spot) in state.searched for spot in range(SPOTS)),
        )
        for place in case.places
    )
    here = next(stop for stop in stops if stop.place.name == me.place)
    caught = notebook.caught_fibbing(cards) if helps else set()
    owned_up = {card.suspect for card in cards if card.kind == "admission"}

    def flag(card: Card) -> str:
        if card.kind == "claim" and card.suspect in owned_up:
            return "geflunkert"
        return "Widerspruch" if card.kind in ("claim", "refutation") and card.suspect in caught else ""

    return CaseView(
        step=state.step,
        title=case.title,
        intro=case.intro,
        deed=case.deed,
        city=case.city,
        weather=case.weather,
        difficulty=case.difficulty,
        detective=case.detective,
        times=case.times,
        axes=case.axes,
        stops=stops,
        here=here,
        partner=next((animal for animal in here.animals if animal.who.name == me.talking_to), None),
        exchange=next((e for e in reversed(state.talk) if e.animal == me.talking_to), None),
        known=tuple(known(card, flag(card)) for card in cards),
        rows=tuple(_row(case, state, cards, resident.who) for resident in case.suspects),
        hint=state.hint,
        next_move=(me.latest.number or 0) + 1 if me.latest else 1,
        next_hint=state.hint_number + 1,
        used=state.used,
        used_by_me=sum(used.by == actor for used in state.used),
        attempts_left=verdict.attempts_left(case, state),
        accusation=state.accusations[-1] if state.accusations else None,
        resolution=_resolution(case, state) if state.step == "over" else None,
    )


def _row(case: Case, state: Investigation, cards: list[Card], who: Character) -> Row:
    def cell(column: str) -> Cell:
        entry = state.marks.get(notebook.cell(who.name, column), "")
        support = notebook.support(case, cards, who.name, column, entry) if entry else ""
        is_told = case.difficulty == "leicht" or (case.difficulty == "mittel" and support == "conflict")
        return Cell(column, entry, support if is_told else "", notebook.following(case, column, entry))

    judged = state.accusations[:-1] if state.step == "accused" else state.accusations
    return Row(
        who=who,
        suspicion=notebook.suspicion(case, cards, who.name),
        is_cleared=any(accusation.suspect == who.name for accusation in judged),
        name_cell=cell(""),
        cells=(*(cell(time.name) for time in case.times), *(cell(axis.name) for axis in case.axes)),
    )


def split_ending(case: Case) -> tuple[str, tuple[str, ...]]:
    """The case's own ending, which a model may retell, and the lines that a saga has added, which stay as they are."""
    own, _, added = case.ending.partition("\n")
    return own, tuple(filter(None, added.splitlines()))


def _resolution(case: Case, state: Investigation) -> Resolution:
    cast = {resident.who.name: resident.who for resident in case.suspects}
    clues = [card for kind in ("not_time", "trace") for card in case.cards if card.kind == kind]
    [time] = [time for time in case.times if all(clue.time != time.name for clue in clues)]
    traits = [c.text for c in case.cards if (c.kind, c.suspect) == ("trait", case.culprit) and c.speaker]
    ending, omens = split_ending(case)
    story = (state.narration,) if state.narration else (case.motive, case.account, case.turn, ending)
    return Resolution(
        result=verdict.result(case, state),
        culprit=cast[case.culprit],
        clues=tuple(map(known, clues)),
        when=time.when,
        steps=tuple(
            (cast[step.suspect], tuple(wording.conclusion(card) for card in step.cards if card.kind != "not_time"))
            for step in solver.proof(case)
        ),
        last_step=(f"{case.culprit} hat für die Tatzeit kein Alibi.", *traits),
        story=tuple(filter(None, story)),
        omens=omens,
    )
