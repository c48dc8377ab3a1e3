"""Which of a place's spots hides which find, and which of the others have something standing on them."""

from random import Random

from cases.logic.case import SPOTS, Card, Case
from games.detective.rules.state import Investigation


def hidden_at(case: Case, place: str) -> dict[int, Card]:
    finds = [card for card in case.cards if card.place == place]
    return dict(zip(Random(f"{case.seed}/{place}").sample(range(SPOTS), len(finds)), finds, strict=True))


def standing(case: Case, state: Investigation) -> dict[str, list[int]]:
    """The spots to search at each place: every find's, and at most as many again in the whole case, which hold jokes.

    It follows from how many finds each place has, which is the same whoever did it. A spot that was searched stays.
    """
    finds = {place.name: hidden_at(case, place.name) for place in case.places}
    spots = {place: set(hidden) for place, hidden in finds.items()}
    # First one for each place without a find, then one for each place in turn.
    turns = [*(place for place in finds if not finds[place]), *(place for place in finds if finds[place]), *finds]
    for place in turns[: sum(map(len, finds.values()))]:
        if free := [spot for spot in range(SPOTS) if spot not in spots[place]]:
            spots[place].add(Random(f"{case.seed}/{place}/joke").choice(free))
    for place, spot in state.searched:
        spots.get(place, set()).add(spot)
    return {place: sorted(numbers) for place, numbers in spots.items()}


def is_wrapped(case: Case, find: Card) -> bool:
    """Whether it peeks out as a parcel, because its picture may depend on who did it.

    On knifflig all do, so that a parcel does not tell which finds count.
    """
    return find.is_deciding or bool(find.lasting) or case.difficulty == "knifflig"


def spot_of(case: Case, find: Card) -> tuple[str, int]:
    place = find.place or ""
    return place, next(spot for spot, card in hidden_at(case, place).items() if card == find)


def searching(state: Investigation, place: str, spot: int) -> Investigation:
    return state if (place, spot) in state.searched else state.but(searched=(*state.searched, (place, spot)))
