from random import Random

from cases.starter.catalogue import load_catalogue
from games.detective.rules.actions import Accuse, Proceed
from games.detective.rules.together.bot import legwork
from games.detective.rules.together.state import Vote
from tests.contract.kits.kit import Kit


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


def findings(state):
    done = state.investigation
    return {*done.learned, *done.searched, *done.marks.items(), *done.accusations}


KIT = Kit((3,), other_solution, load_catalogue, investigate, findings)
