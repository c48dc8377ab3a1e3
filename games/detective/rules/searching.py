"""Which of a place's spots hides which find."""

from random import Random

from cases.logic.case import SPOTS, Card, Case
from games.detective.rules.state import Investigation


def hidden_at(case: Case, place: str) -> dict[int, Card]:
    finds = [card for card in case.cards if card.place == place]
    return dict(zip(Random(f"{case.seed}/{place}").sample(range(SPOTS), len(finds)), finds, strict=True))


def spot_of(case: Case, find: Card) -> tuple[str, int]:
    place = find.place or ""
    return place, next(spot for spot, card in hidden_at(case, place).items() if card == find)


def searching(state: Investigation, place: str, spot: int) -> Investigation:
    return state if (place, spot) in state.searched else state.but(searched=(*state.searched, (place, spot)))
