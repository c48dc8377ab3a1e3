"""Searching, flipping and accusing are the usual moves. This adds asking with a picture, and the second go."""

from cases.logic.case import Case
from cases.logic.kinds import puzzle_of
from cases.logic.puzzle import CROSS
from games.detective.rules import actions, notebook
from games.detective.rules.pictures.lineup import Lineup
from games.detective.rules.state import ActorId, Investigation
from lobby.rules.base import Refused

# The others would bring words that the child cannot read.
MOVES = (actions.Proceed, actions.Search, actions.AskPicture, actions.Mark, actions.Accuse)


def check(case: Case, state: Investigation, action: actions.DetectiveAction) -> None:
    if not isinstance(action, MOVES):
        raise Refused("Das gibt es in einem Bilderfall nicht.")
    if isinstance(action, actions.Accuse) and Lineup(case, state).traces_left:
        raise Refused("Such erst alle Spuren.")


def ask(case: Case, state: Investigation, actor: ActorId, action: actions.AskPicture) -> Investigation:
    answers = [card for card in case.cards if (card.speaker, card.axis) == (action.animal, action.question)]
    if puzzle_of(case).needs_reading or not answers:
        raise Refused("Danach kannst du hier nicht fragen.")
    return state.learning(actor, *answers)


def after_wrong_pointing(case: Case, state: Investigation) -> Investigation:
    """The accused shows what does not fit, and every portrait that was flipped without a reason comes back."""
    accused = state.accusations[-1].suspect
    state = state.learning(state.learned[-1].by, *(card for card in case.cards if card.speaker == accused))
    lineup = Lineup(case, state)
    out = [name for name in (*lineup.flipped, accused) if lineup.misfit(name)]
    return state.but(marks={notebook.key(name, ""): CROSS for name in out})
