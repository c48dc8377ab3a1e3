from cases.starter.catalogue import load_catalogue
from games.detective.rules.masquerade.state import Answer, Rate, Reply
from tests.contract.kits.kit import Kit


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


def points(state):
    return {(player.seat.id, point) for player in state.players for point in range(player.score)}


KIT = Kit((3,), other_masks, load_catalogue, play_a_part, points)
