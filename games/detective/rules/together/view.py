"""What a player's phone and the case board show. Both are made from the single-player view."""

from dataclasses import dataclass, replace

from cases.logic.world import Character
from games.detective.rules import hints, intro
from games.detective.rules import view as solo
from games.detective.rules.soundtrack import Soundtrack
from games.detective.rules.together import news, phones, spotter_view, spotting
from games.detective.rules.together.ballot import Ballot, ballot_on
from games.detective.rules.together.options import SEAT_LIMITS
from games.detective.rules.together.state import Gear, Proposal, Sleuth, State
from games.detective.rules.view import CaseView, Known
from lobby.rules.base import Region, Seat, SeatId, View, Viewer

COLOURS = 8


@dataclass(frozen=True)
class Mate:
    name: str
    colour: int
    place: str
    talking_to: str | None
    is_away: bool
    face: str


@dataclass(frozen=True)
class Waiting(Region):
    template = "detective/together/regions/waiting.html"
    detective: Character
    may_stop: bool


@dataclass(frozen=True)
class Team(Region):
    template = "detective/together/regions/team.html"
    mates: tuple[Mate, ...]
    # Whom the host can still bring in.
    latecomers: tuple[Seat, ...]
    # Whom this device can put at picture level: each with whether they are, and whether they are at this device.
    levels: tuple[tuple[Seat, bool, bool], ...] = ()


@dataclass(frozen=True)
class Play(Region):
    """A screen of the single-player game."""

    template = "detective/together/regions/play.html"
    case: CaseView
    soundtrack: Soundtrack
    music: str = "null"
    may_act: bool = False
    seat: SeatId | None = None
    # Changes with each own move, so that the page shows a find once.
    move: int = 0
    found: Known | None = None
    found_nothing: bool = False
    awaits_words: bool = False
    lesson: str = ""
    teaches: bool = False
    # Repeated in every sheet, which would hide it.
    ballot: Ballot | None = None
    # A bot moves no oftener than the busiest person, or it would search the town alone.
    is_bots_turn: bool = False
    bag: tuple[tuple[Gear, int], ...] = ()
    usages: tuple[news.Usage, ...] = ()
    # In place of the usual screen, at picture level.
    spotter: spotter_view.SpotterView | None = None

    @property
    def boards(self) -> list[intro.Board]:
        return intro.boards(self.case, self.soundtrack) if self.case.step == "intro" else []


@dataclass(frozen=True)
class Board(Region):
    template = "detective/together/regions/board.html"
    case: CaseView
    mates: tuple[Mate, ...]
    music: str


@dataclass(frozen=True)
class Solution(Region):
    """A case's end on the television, in pieces that it can show in turn."""

    template = "detective/together/regions/solution.html"
    case: CaseView
    soundtrack: Soundtrack


@dataclass(frozen=True)
class Credits(Region):
    template = "detective/together/regions/credits.html"
    # Each player with their finds and the testimony that they drew out.
    shares: tuple[tuple[Mate, int, int], ...]
    # None if the case was not solved.
    stars: int | None
    is_campaign: bool


def view(state: State, viewer: Viewer, *, goes_to_court: bool = False) -> View:
    if state.content.order:
        return {"waiting": Waiting(state.case.detective, viewer.moderates)}
    me = phones.holder(state, viewer)
    mates = tuple(_mate(state, sleuth, viewer) for sleuth in state.seated if not me or sleuth.seat != me.seat)
    case, music = case_of(state, me, mates), state.content.music
    is_spotter = me and spotting.is_spotter(state, me.seat.id)
    spotter = spotter_view.view(state, me, case, goes_to_court=goes_to_court) if me and is_spotter else None
    if case.resolution:
        stars = case.resolution.result.stars if case.resolution.result.solved else None
        if viewer.is_screen and not case.pictures:
            return {"play": Solution(case, state.content.soundtrack), "credits": shares(state, viewer, stars)}
        # After the match the phone cannot be passed on, so a reader at it must get the proof.
        ending = Play(
            case, state.content.soundtrack, spotter=spotter if all(map(state.is_child, viewer.seats)) else None
        )
        return {"play": ending, "credits": shares(state, viewer, stars)}
    latecomers = viewer.watching if viewer.moderates and len(state.seated) < SEAT_LIMITS[1] else ()
    regions: dict[str, Region] = {"team": Team(mates, latecomers, _levels(state, viewer))} if me else {}
    ballot = _accusation(state, state.proposal, case, viewer) if state.proposal else None
    if ballot:
        regions["ballot"] = ballot
    if me:
        regions["play"] = replace(_play(state, me, case), ballot=ballot, spotter=spotter)
    elif case.step == "investigating" and not case.pictures:
        regions["board"] = Board(case, mates, music)
    else:
        regions["play"] = Play(case, state.content.soundtrack)
    return {**regions, **phones.faces(state, viewer), "news": news.news(state, me, case)}


def _levels(state: State, viewer: Viewer) -> tuple[tuple[Seat, bool, bool], ...]:
    seats = (sleuth.seat for sleuth in state.people if viewer.moderates or sleuth.seat.id in viewer.seats)
    return tuple((seat, state.is_child(seat.id), seat.id in viewer.seats) for seat in seats)


def _mate(state: State, sleuth: Sleuth, viewer: Viewer) -> Mate:
    actor, colour = state.investigation.actors[sleuth.actor], state.sleuths.index(sleuth) % COLOURS
    return Mate(
        sleuth.seat.name, colour, actor.place, actor.talking_to, sleuth.seat.id in viewer.away, sleuth.seat.face
    )


def case_of(state: State, me: Sleuth | None, mates: tuple[Mate, ...]) -> CaseView:
    case = solo.view(state.case, state.investigation, (me or state.sleuths[0]).actor)
    names = {sleuth.actor: sleuth.seat.name for sleuth in state.sleuths}
    # Nobody here found what a saga's finale begins with.
    finders = (names.get(learned.by, "") for learned in state.investigation.learned)
    stops = tuple(replace(s, visitors=tuple(m.name for m in mates if m.place == s.place.name)) for s in case.stops)
    # A stored match may have a player in a conversation without an exchange of their own.
    exchange = (me.exchange or case.exchange) if me else None
    return replace(
        case,
        step="intro" if me and not me.is_briefed else case.step,
        known=tuple(replace(card, finder=finder) for card, finder in zip(case.known, finders, strict=True)),
        stops=stops,
        here=stops[case.stops.index(case.here) if me else 0],
        partner=case.partner if exchange else None,
        exchange=exchange,
        history=solo.history(state.investigation, me.actor, exchange, names | {me.actor: ""}) if me else solo.History(),
    )


def _play(state: State, me: Sleuth, case: CaseView) -> Play:
    return Play(
        case,
        state.content.soundtrack,
        state.content.music,
        may_act=True,
        seat=me.seat.id,
        move=me.moves,
        found=case.card(me.found) if me.found else None,
        found_nothing=me.found_nothing,
        awaits_words=me.errand is not None,
        lesson=_lesson(state, me, case),
        teaches=state.content.teaches,
        is_bots_turn=me.seat.is_bot and any(me.moves < person.moves for person in state.people),
        bag=() if case.pictures else state.brought_by(me.seat.id).bag,
        usages=news.usages(state),
    )


def _lesson(state: State, me: Sleuth, case: CaseView) -> str:
    # The first move only ends the intro.
    if me.moves <= 1 and case.difficulty != "leicht":
        return "Tippe auf Dinge und Tiere. Mit „Reisen“ teilt ihr euch auf."
    is_taught = state.content.teaches or case.difficulty == "leicht"
    return hints.lesson(state.case, state.investigation, me.actor) if is_taught else ""


def _accusation(state: State, proposal: Proposal, case: CaseView, viewer: Viewer) -> Ballot:
    evidence = tuple(card for card in case.known if card.id in proposal.accusation.evidence)
    return ballot_on(state, proposal, viewer, case.who(proposal.accusation.suspect), evidence)


def shares(state: State, viewer: Viewer, stars: int | None) -> Credits:
    def share(sleuth: Sleuth) -> tuple[Mate, int, int]:
        cards = [state.case.card(got.card) for got in state.investigation.learned if got.by == sleuth.actor]
        finds = sum(card.thing is not None for card in cards)
        return _mate(state, sleuth, viewer), finds, len(cards) - finds

    return Credits(tuple(map(share, state.contributors)), stars, state.content.campaign_id is not None)
