"""A trial driven through the rules, by a player who reasons from the cards alone."""

from cases.logic import reasoning
from games.detective.rules.saga import court, points
from games.detective.rules.saga.actions import Charge, Present
from games.detective.solo.plays import ME
from tests.cases.sagas.plans import animal
from tests.games.detective.desk import Desk


def prepared(case, defendant="", carried=()):
    desk = Desk(case)
    desk.state = desk.state.learning(ME, *carried)
    desk.learn_everything()
    return court.Court(case, desk.state, animal("Öhö"), defendant)


def deciding(room):
    return tuple(card.id for card in room.investigation.cards(room.case) if card.is_deciding)


def charged(room, suspect="", trial=None, bag=None):
    return court.charge(
        room, trial or court.Trial(), Charge(suspect=suspect, bag=deciding(room) if bag is None else bag)
    )


def answer(room, hearing):
    """The next card of a proof, worked out without the court's own judgement of cards. None if there is none."""
    point, cards = court.open_points(room, hearing)[0], court.at_hand(room, hearing)
    if point.kind in ("anyone", "chance"):
        fitting = [card for step in reasoning.arguments(room.case, cards, [point.suspect]) for card in step.cards]
    elif point.kind in ("time", "when"):
        fitting = [card for card in cards if card.kind == "not_time" and point.time in ("", card.time)]
    else:
        fitting = [card for card in cards if (card.kind, card.suspect) == ("admission", point.suspect)]
    return next((card for card in fitting if card.id not in hearing.admitted), None)


def blunder(room, hearing):
    admitted = list(map(room.case.card, hearing.admitted))
    cards = (card for card in court.at_hand(room, hearing) if not points.repeats(card, admitted))
    return next(
        card for card in cards if card.kind in ("claim", "colour", "admission") and card != answer(room, hearing)
    )


def present(room, trial, card):
    return court.present(room, trial, Present(round=trial.hearing.round, card=card.id))


def argued(room, trial):
    while not trial.hearing.outcome:
        card = answer(room, trial.hearing)
        trial = present(room, trial, card) if card else court.withdraw(room, trial)
    return trial
