"""An assistant for the legwork. Confronting, reasoning and voting are left to people."""

from random import Random

from games.detective.rules import actions
from games.detective.rules.together.view import Play
from games.detective.rules.view import CaseView
from lobby.rules.base import Action, View

LEAVING_CHANCE = 0.25


def move(view: View, dice: Random) -> Action | None:
    play = view.get("play")
    if isinstance(play, Play) and play.is_bots_turn and play.case.step == "investigating":
        return picture_legwork(play.case, dice) if play.case.pictures else legwork(play.case, dice)
    return None


def legwork(case: CaseView, dice: Random) -> Action:
    return _choice(case, dice).but(number=case.next_move)


def picture_legwork(case: CaseView, dice: Random) -> Action | None:
    if not (case.pictures and (trace := case.pictures.at_hand)):
        return legwork(case, dice)
    unasked = [one.who.name for one in case.pictures.portraits if one.tap == "ask"]
    return actions.AskPicture(animal=unasked[0], question=trace.feature, number=case.next_move) if unasked else None


def _choice(case: CaseView, dice: Random) -> actions.Legwork:
    if case.partner:
        has_more = case.partner.has_news and not case.partner.holds_back
        return actions.Ask(topic="everything") if has_more and dice.random() > LEAVING_CHANCE else actions.WalkAway()
    if case.here.finds_left:
        return actions.Search(spot=next(spot.number for spot in case.here.spots if spot.peeks))
    elsewhere = [stop for stop in case.stops if stop != case.here]
    if case.here.animals and dice.random() < 1 / 2:
        return actions.Approach(animal=dice.choice(case.here.animals).who.name)
    return actions.Travel(place=dice.choice([s for s in elsewhere if s.finds_left] or elsewhere).place.name)
