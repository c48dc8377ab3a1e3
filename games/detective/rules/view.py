"""What a player may see of a case, built up from what they have learned. Templates get this and never the case."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from cases.catalogue import find_routes
from cases.logic import reasoning
from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.logic.puzzle import Puzzle
from cases.logic.world import Character, Difficulty, Location, StoryObject, Thing, Weather
from cases.sagas.logic import story_objects
from cases.script import readings
from cases.script.talk import Subject
from games.detective.rules import conversation, hints, notebook, verdict
from games.detective.rules.pictures import view as picture_view
from games.detective.rules.searching import hidden_at, is_wrapped, standing
from games.detective.rules.state import Accusation, ActorId, Exchange, Investigation, Used

# How many earlier exchanges a screen carries before the player asks for all.
RECENT = 8


@dataclass(frozen=True)
class Known:
    """A card without its logic: reading it is the player's part."""

    id: str
    text: str
    thing: Thing | None
    # Neither a thing nor a speaker: it can be seen on the suspect.
    speaker: str | None
    about: str | None
    # The time or trait that it is about, in a puzzle of alibis.
    topic: str = ""
    # A fib that has been refuted or owned up to, where the difficulty allows saying so.
    flag: str = ""
    # A saga's long-range clue, which proves nothing in this case.
    is_lasting: bool = False
    # In a room: the player who came by it.
    finder: str = ""
    # What a find proves, for a player who asks.
    follows: str = ""
    is_ticked_off: bool = False
    # In the proof at the end: the player never came by it.
    was_missed: bool = False
    # How a find got to where it lay.
    route: str = ""

    @property
    def label(self) -> str:
        return self.thing.name if self.thing else f"Aussage von {self.speaker}" if self.speaker else "Das sieht man"


@dataclass(frozen=True)
class Animal:
    who: Character
    is_suspect: bool
    has_news: bool
    # It has just said that it wants to be won over first.
    holds_back: bool
    # The player has the card that makes it own up.
    can_be_confronted: bool


@dataclass(frozen=True)
class Said:
    """An earlier exchange with the same animal."""

    question: str
    reply: str
    # In a room: the other player who asked.
    asker: str = ""


@dataclass(frozen=True)
class History:
    said: tuple[Said, ...] = ()
    goes_further_back: bool = False


@dataclass(frozen=True)
class Spot:
    """Something to search."""

    number: int
    is_searched: bool
    # A find shows a corner of itself.
    peeks: bool
    # That find, unless it is wrapped.
    thing: Thing | None


@dataclass(frozen=True)
class Stop:
    place: Location
    animals: tuple[Animal, ...]
    spots: tuple[Spot, ...]
    # In a room: the other players who are there.
    visitors: tuple[str, ...] = ()

    @property
    def finds_left(self) -> int:
        return sum(spot.peeks for spot in self.spots)


@dataclass(frozen=True)
class Cell:
    suspect: str
    column: str
    entry: str
    support: str
    # What a tap puts there.
    following: str


@dataclass(frozen=True)
class Row:
    who: Character
    suspicion: int | None
    is_cleared: bool
    name_cell: Cell


@dataclass(frozen=True)
class ProofStep:
    cards: tuple[Known, ...]
    text: str
    clears: tuple[Character, ...]
    # The steps that it builds on, counted from 1.
    after: tuple[int, ...]


@dataclass(frozen=True)
class Resolution:
    result: verdict.Result
    culprit: Character
    steps: tuple[ProofStep, ...]
    story: tuple[str, ...]
    # A saga's glimpses of what is to come.
    omens: tuple[str, ...]


@dataclass(frozen=True)
class CaseView:
    step: str
    title: str
    intro: str
    deed: str
    # It stands at the scene of the deed, which is the first stop.
    story_object: StoryObject | None
    city: str
    weather: Weather
    difficulty: Difficulty
    detective: Character
    puzzle: Puzzle
    stops: tuple[Stop, ...]
    here: Stop
    # The number of the spot that the player last searched in vain.
    empty_spot: int | None
    partner: Animal | None
    exchange: Exchange | None
    history: History
    # What the partner can be asked about with a tap.
    askable: tuple[Subject, ...]
    known: tuple[Known, ...]
    # The headings for testimony, in order.
    topics: tuple[str, ...]
    rows: tuple[Row, ...]
    cells: tuple[Cell, ...]
    hint: str
    # The numbers for the next move and the next hint.
    next_move: int
    next_hint: int
    next_hint_may_cost: bool
    used: tuple[Used, ...]
    used_by_me: int
    attempts_left: int
    accusation: Accusation | None
    resolution: Resolution | None
    # For a case that needs no reading.
    pictures: picture_view.PictureView | None

    @cached_property
    def _cells(self) -> dict[tuple[str, str], Cell]:
        return {(cell.suspect, cell.column): cell for cell in self.cells}

    def cell(self, suspect: str, column: str) -> Cell:
        return self._cells[suspect, column]

    def card(self, card_id: str) -> Known:
        return next(card for card in self.known if card.id == card_id)

    def who(self, suspect: str) -> Character:
        return next(row.who for row in self.rows if row.who.name == suspect)

    @property
    def finds(self) -> list[Known]:
        return [card for card in self.known if card.thing]

    @property
    def evidence(self) -> list[Known]:
        return [card for card in self.known if (card.thing or self.puzzle.cites_testimony) and not card.is_lasting]


def known(card: Card) -> Known:
    topic = card.time or card.axis or ""
    speaker = None if card.is_seen else card.speaker
    return Known(card.id, card.text, card.thing, speaker, card.suspect, topic, is_lasting=bool(card.lasting))


def view(case: Case, state: Investigation, actor: ActorId) -> CaseView:
    me, cards, puzzle = state.actors[actor], state.cards(case), puzzle_of(case)
    helps = case.difficulty != "knifflig"
    spots = standing(case, state)
    stops = tuple(_stop(case, state, place, spots[place.name]) for place in case.places)
    here = next(stop for stop in stops if stop.place.name == me.place)
    caught = notebook.caught_fibbing(cards) if helps else set()
    owned_up = {card.suspect for card in cards if card.kind == "admission"}

    def flag(card: Card) -> str:
        if card.kind == "claim" and card.suspect in owned_up:
            return "geflunkert"
        return "Widerspruch" if card.kind in ("claim", "refutation") and card.suspect in caught else ""

    def noted(card: Card) -> Known:
        # Nobody has checked that a model's observation has only one reading.
        is_told_on_request = (helps or not case.kit) and not card.text.endswith(card.follows)
        follows, is_ticked_off = card.follows * is_told_on_request, bool(state.marks.get(notebook.key("", card.id)))
        plain = replace(known(card), speaker=card.speaker, route=find_routes.of(case, card))
        return replace(plain, flag=flag(card), follows=follows, is_ticked_off=is_ticked_off)

    cells = _cells(case, puzzle, state, cards)
    exchange = next((said for said in reversed(state.talk) if said.animal == me.talking_to), None)
    judged = {accusation.suspect for accusation in state.accusations[: -1 if state.step == "accused" else None]}
    return CaseView(
        step=state.step,
        title=case.title,
        intro=case.intro,
        deed=case.deed,
        story_object=story_objects.of(case),
        city=case.city,
        weather=case.weather,
        difficulty=case.difficulty,
        detective=case.detective,
        puzzle=puzzle,
        stops=stops,
        here=here,
        empty_spot=me.spot,
        partner=next((animal for animal in here.animals if animal.who.name == me.talking_to), None),
        exchange=exchange,
        history=history(state, actor, exchange, {}),
        askable=tuple(readings.tappable(case, me.talking_to)) if me.talking_to else (),
        known=tuple(noted(card) for card in state.collected(case)),
        topics=(*(time.name for time in case.times), *(axis.name for axis in case.axes), ""),
        rows=tuple(
            Row(
                who, puzzle.suspicion(case.starting_suspicion, cards, who.name), who.name in judged, cells[who.name, ""]
            )
            for who in (resident.who for resident in case.suspects)
        ),
        cells=tuple(cells.values()),
        hint=state.hint,
        next_move=(me.latest.number or 0) + 1 if me.latest else 1,
        next_hint=state.hint_number + 1,
        next_hint_may_cost=hints.next_may_cost(state),
        used=state.used,
        used_by_me=sum(used.by == actor for used in state.used),
        attempts_left=verdict.attempts_left(case, state),
        accusation=state.accusations[-1] if state.accusations else None,
        resolution=_resolution(case, state) if state.step == "over" else None,
        pictures=None if puzzle.needs_reading else picture_view.view(case, state, actor),
    )


def history(state: Investigation, actor: ActorId, latest: Exchange | None, askers: Mapping[ActorId, str]) -> History:
    """All else that the animal of the `latest` exchange was asked. Its greetings are left out."""
    earlier = [
        said for said in state.talk if latest and said.animal == latest.animal and said.question and said != latest
    ]
    shown = earlier if state.actors[actor].looks_back else earlier[-RECENT:]
    return History(tuple(Said(one.question, one.reply, askers.get(one.by, "")) for one in shown), shown != earlier)


def _stop(case: Case, state: Investigation, place: Location, spots: list[int]) -> Stop:
    within_reach, hidden = state.within_reach(case), hidden_at(case, place.name)

    def animal(who: Character) -> Animal:
        kinds = {card.kind for card in within_reach if card.speaker == who.name}
        has_wish = next((said.is_wish for said in reversed(state.talk) if said.animal == who.name), False)
        holds_back = has_wish and conversation.is_reserved(state, who)
        return Animal(who, who.name in case.suspect_names, bool(kinds), holds_back, "admission" in kinds)

    def spot(number: int) -> Spot:
        find = card if (card := hidden.get(number)) and not state.knows(card.id) else None
        thing = find.thing if find and not is_wrapped(case, find) else None
        return Spot(number, (place.name, number) in state.searched, bool(find), thing)

    animals = tuple(animal(resident.who) for resident in case.residents if resident.place == place.name)
    return Stop(place, animals, tuple(map(spot, spots)))


def _cells(case: Case, puzzle: Puzzle, state: Investigation, cards: list[Card]) -> dict[tuple[str, str], Cell]:
    """On leicht each entry is judged, on mittel only a contradiction is shown, and on knifflig that only at the end."""
    is_silent = case.difficulty == "knifflig" and state.step != "over"
    judged = [] if is_silent else notebook.entries(puzzle, state.marks, cards)
    told = {e.claim[:2]: e.support for e in judged if case.difficulty == "leicht" or e.support == "conflict"}
    return {
        at: Cell(
            *at, entry := state.marks.get(notebook.key(*at), ""), told.get(at, ""), notebook.following(cell, entry)
        )
        for at, cell in notebook.cells(puzzle).items()
    }


def split_ending(case: Case) -> tuple[str, tuple[str, ...]]:
    """The case's own ending, which a model may retell, and the lines that a saga has added, which stay as they are."""
    own, _, added = case.ending.partition("\n")
    return own, tuple(filter(None, added.splitlines()))


def _resolution(case: Case, state: Investigation) -> Resolution:
    cast = {resident.who.name: resident.who for resident in case.suspects}

    def cited(card: Card) -> Known:
        text = card.text if card.text.endswith(card.follows) else f"{card.text} {card.follows}"
        return replace(known(card), text=text, was_missed=not (card.is_seen or state.knows(card.id)))

    ending, omens = split_ending(case)
    story = (state.narration,) if state.narration else (case.motive, case.account, case.turn, ending)
    return Resolution(
        result=verdict.result(case, state),
        culprit=cast[case.culprit],
        steps=tuple(
            ProofStep(tuple(map(cited, step.cards)), step.text, tuple(cast[name] for name in step.clears), step.after)
            for step in reasoning.arguments_for_player(case, state.cards(case))
        ),
        story=tuple(filter(None, story)),
        omens=omens,
    )
