from random import Random

from cases.starter.catalogue import load_catalogue
from games.detective.rules.actions import Accuse, Proceed, Search, Travel
from games.detective.rules.saga.actions import Address, Adjourn, Charge, Present
from games.detective.rules.saga_together import regions
from games.detective.rules.saga_together.actions import GoOn, Report, TakeTurn
from games.detective.rules.together.actions import Compare, Listen, Vote
from games.detective.rules.together.bot import legwork, picture_legwork
from tests.contract.kits.kit import Kit


def other_solution(state, mine, random):
    if state.content.episode:
        state = _other_future(state)
        if state.sitting.ending:
            return state
    case, known = state.case, state.investigation.knows
    cards = tuple(
        card if card.is_seen or known(card.id) else card.but(text="anders", value="anders") for card in case.cards
    )
    case = case.but(cards=cards, culprit=random.choice(case.suspect_names), motive="anders", account="anders")
    sleuths = tuple(s if s.seat.id in mine else s.but(exchange=None, found=None) for s in state.sleuths)
    return state.but(content=state.content.but(case=case), sleuths=sleuths)


def _other_future(state):
    """Of a saga: the clues that are still to be found, and all that is yet to be shown."""
    episode, progress = state.episode, state.progress
    clues = tuple(card if card.id in progress.clues else card.but(text="anders") for card in episode.clues)
    stops = tuple(stop.but(staged=None) if stop.leg.rank > progress.leg.rank else stop for stop in episode.stops)
    return state.but(content=state.content.but(episode=episode.but(clues=clues, stops=stops)))


def _on_stage(stage):
    match stage:
        case regions.Assembly(meeting=meeting) if not meeting.is_over:
            return Adjourn() if meeting.may_close else Address(round=meeting.round, manner="wants_charm")
        case regions.Courtroom(trial=trial, in_pictures=True) if not trial.hearing.state.outcome:
            return None
        case regions.Courtroom(trial=trial, hand=hand) if not trial.hearing.state.outcome:
            return Present(round=trial.hearing.state.round, card=hand[0].id) if hand else Adjourn()
        case regions.Watching(result=result) if not result.outcome:
            return TakeTurn(number=stage.turn) if stage.may_take_over else None
        case regions.Playing(result=result) if not result.outcome:
            return Report(outcome="won")
    return GoOn()


def where_the_hand_points(play):
    """None once a child has fetched all that it can."""
    spotter, case = play.spotter, play.case
    match spotter.task:
        case "search":
            return Search(spot=next(spot.number for spot in case.here.spots if spot.peeks), number=case.next_move)
        case "listen":
            return Listen(animal=next(one.who.name for one in spotter.animals if one.has_news), number=play.move)
        case "travel":
            return Travel(place=spotter.promising[0], number=case.next_move)
        case "compare":
            name = next(one.who.name for one in spotter.portraits if one.standing == "next")
            return Compare(animal=name, trace=spotter.trace_id, number=play.move)
    return None


def investigate(view):
    if ballot := view.get("ballot"):
        is_due = any(voter.vote is None for voter in ballot.voters)
        return Vote(proposal=ballot.number, agrees=True) if is_due else None
    if isinstance(view["play"], regions.OnStage):
        return _on_stage(view["play"])
    if isinstance(chapter := view["play"], regions.Chapter):
        move = GoOn() if chapter.next is not None else investigate({"play": chapter.inner})
        if chapter.trial and isinstance(move, Accuse):
            free = (row.who.name for row in chapter.inner.case.rows if row.who.name not in chapter.trial.dismissed)
            return Charge(suspect=next(free), bag=chapter.trial.packed)
        return move
    case = view["play"].case
    if case.step != "investigating":
        return Proceed(step=case.step)
    if view["play"].spotter and (tap := where_the_hand_points(view["play"])):
        return tap
    if case.pictures and (step := picture_legwork(case, Random(0))):
        return step
    if view["play"].move < 10 and not case.pictures:
        return legwork(case, Random(view["play"].move))
    return Accuse(suspect=next(row.who.name for row in case.rows if not row.is_cleared))


def findings(state):
    done = state.investigation
    return {*done.learned, *done.searched, *done.marks.items(), *done.accusations}


KIT = Kit((3,), other_solution, load_catalogue, investigate, findings)
