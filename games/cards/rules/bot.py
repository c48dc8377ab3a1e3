"""The bot of Crazy Cards, which plays and judges at random."""

from random import Random

from games.cards.rules.actions import CardsAction, Choose, NextRound, Play, Reveal
from games.cards.rules.view import Answers, Hands, Verdict
from lobby.rules.base import View


def move(view: View, rng: Random) -> CardsAction | None:
    match view.get("hands") or view.get("answers") or view.get("verdict"):
        case Hands(hands=[hand]) if not hand.has_played:
            return Play(card=rng.randrange(len(hand.cards)))
        case Answers(my_seat=int(), texts=texts):
            return Reveal(answer=texts.index(None)) if None in texts else Choose(answer=rng.randrange(len(texts)))
        # People decide when they have laughed enough.
        case Verdict(can_go_on=True, only_bots=True):
            return NextRound()
    return None
