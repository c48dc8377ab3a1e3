from games.cards.decks.starter import load_starter_deck
from games.cards.rules.actions import NextRound
from tests.contract.kits.kit import Kit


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


def points(state):
    return {(player.id, point) for player in state.players for point in range(player.points)}


KIT = Kit((3, 6), other_cards, load_starter_deck, lambda view: NextRound() if "verdict" in view else None, points)
