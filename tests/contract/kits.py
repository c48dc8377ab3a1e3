"""What the contract suite needs to know of each game. A registered game without a kit fails the suite."""

from collections.abc import Callable
from dataclasses import dataclass

from games.cards.decks.starter import load_starter_deck
from games.cards.rules.actions import NextRound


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


KITS = {
    "cards": Kit((3, 6), other_cards, load_starter_deck, lambda view: NextRound() if "verdict" in view else None),
    "toy": Kit((2, 5), other_numbers),
}
