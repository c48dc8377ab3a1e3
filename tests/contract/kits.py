"""What the contract suite needs to know of each game. A registered game without a kit fails the suite."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cases.starter.catalogue import load_catalogue
from games.arcade.rules.tournament import Begin, Report
from games.cards.decks.starter import load_starter_deck
from games.cards.rules.actions import NextRound
from games.detective.rules.actions import Accuse, Proceed
from games.detective.rules.masquerade.state import Answer, Rate, Reply
from games.detective.rules.together.bot import legwork
from games.detective.rules.together.state import Vote
from games.werewolf.rules.roles import is_wolf
from games.werewolf.rules.state import Night


@dataclass(frozen=True)
class Kit:
    table_sizes: tuple[int, ...]
    # (state, seats of the viewer, random) -> a state that differs only in what that viewer may not know
    with_other_secrets: Callable
    curate: Callable = lambda: None
    # view -> a move that bots leave to people
    human_move: Callable = lambda view: None


def other_cards(state, mine, random):
    def other(text):
        return f"anders {random.random()}"

    strangers = [answer.author for answer in state.table if answer != state.verdict]
    swapped = iter(random.sample(strangers, len(strangers)))
    table = tuple(
        answer
        if answer == state.verdict
        else answer.but(author=next(swapped), text=answer.text if position in state.revealed else other(answer.text))
        for position, answer in enumerate(state.table)
    )
    return state.but(
        players=tuple(p if p.id in mine else p.but(hand=tuple(map(other, p.hand))) for p in state.players),
        table=table,
        pile=tuple(map(other, state.pile)),
        discards=tuple(map(other, state.discards)),
        questions=tuple(map(other, state.questions)),
    )


def other_numbers(state, mine, random):
    return state.but(picks={s: pick if s in mine else random.randint(1, 9) for s, pick in state.picks.items()})


def other_roles(state, mine, random):
    """Roles go round among those whose role this viewer cannot know, and all of the night's secrets change."""
    me = next((player for player in state.players if player.id in mine), None)
    known = [p.id for p in state.players if p is me or not p.alive or (me and is_wolf(me) and is_wolf(p))]
    unknown = [player for player in state.players if player.id not in known]
    roles = iter(random.sample([player.role for player in unknown], len(unknown)))
    stranger = (unknown or state.players)[0].id
    picks = {seat: picked if seat in known else (stranger,) for seat, picked in state.phase.picks.items()}
    if state.phase.kind == "night":
        picks |= {player.id: (stranger,) for player in unknown}
    sees_victim = me and me.role == "witch" and "heal" not in me.spent
    return state.but(
        players=tuple(p if p.id in known else p.but(role=next(roles), spent=("heal",)) for p in state.players),
        lovers=(stranger,),
        log=tuple(e for e in state.log if set(e.readers) & set(mine)),
        night=Night(
            victim=state.night.victim if sees_victim else stranger,
            points={seat: points for seat, points in state.night.points.items() if seat in mine},
        ),
        phase=state.phase.but(picks=picks),
        deaths=tuple(death.but(cause="poison") for death in state.deaths[:: -1 if state.phase.kind == "dawn" else 1]),
    )


def other_course(state, mine, random):
    is_running = any(entrant.seat.id in mine for entrant in state.who("playing"))
    entrants = tuple(entrant.but(goal=random.randrange(1000)) for entrant in state.entrants)
    return state.but(seed=state.seed if is_running else random.getrandbits(31), entrants=entrants)


def take_turn(view):
    if "turn" not in view or view["turn"].points:
        return None
    return Begin() if view["turn"].until is None else Report(points=10 * view["turn"].seat + 10)


def other_solution(state, mine, random):
    case, known = state.case, state.investigation.knows
    cards = tuple(card if known(card.id) else card.but(text="anders", value="anders") for card in case.cards)
    case = case.but(cards=cards, culprit=random.choice(case.suspect_names), motive="anders", account="anders")
    sleuths = tuple(s if s.seat.id in mine else s.but(exchange=None, found=None) for s in state.sleuths)
    return state.but(content=state.content.but(case=case), sleuths=sleuths)


def investigate(view):
    if ballot := view.get("ballot"):
        return Vote(proposal=ballot.number, agrees=True) if ballot.my_vote is None else None
    case = view["play"].case
    if case.step != "investigating":
        return Proceed(step=case.step)
    if view["play"].move < 10:
        return legwork(case, Random(view["play"].move))
    return Accuse(suspect=next(row.who.name for row in case.rows if not row.is_cleared))


def other_masks(state, mine, random):
    """The others are different animals, and have written something else or nothing yet."""
    round_ = state.round
    if state.step not in ("asking", "answering"):
        return state
    own = {seat: animal for seat, animal in round_.masks.items() if seat in mine}
    free = [animal for animal in range(len(round_.cast)) if animal not in own.values()]
    masks = dict(zip((seat for seat in round_.masks if seat not in own), random.sample(free, len(free)), strict=False))
    if question := round_.question:
        written = {seat: Answer(text="anders", filling="anders") for seat in masks if random.random() < 0.5}
        written |= {seat: answer for seat, answer in question.written.items() if seat in own}
        question = question.but(written=written, closes_at=random.random())
    asked = tuple(one.but(authors=()) for one in round_.asked)
    return state.in_round(masks=own | masks, question=question, asked=asked)


def play_a_part(view):
    if "desk" in view and not view["desk"].sent:
        return Reply(text="Marmelade mit Senf")
    unrated = [one for one in view["reveal"].people if one.may_rate and not one.my_rating] if "reveal" in view else []
    return Rate(animal=unrated[0].animal, stars=3) if unrated else None


KITS = {
    "together": Kit((3,), other_solution, load_catalogue, investigate),
    "masquerade": Kit((3,), other_masks, load_catalogue, play_a_part),
    "arcade": Kit((2, 4), other_course, human_move=take_turn),
    "cards": Kit((3, 6), other_cards, load_starter_deck, lambda view: NextRound() if "verdict" in view else None),
    "werewolf": Kit((5, 11), other_roles),
    "toy": Kit((2, 5), other_numbers),
}
