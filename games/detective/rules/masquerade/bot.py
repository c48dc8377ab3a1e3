"""A bot fills a seat: it asks and guesses at random, and as an animal it leaves the talking to the stand-in."""

from random import Random

from games.detective.rules.masquerade.state import AskAll, Suspect, Unmask
from games.detective.rules.masquerade.view import Lineup, Questions
from lobby.rules.base import Action, View


def move(view: View, dice: Random) -> Action | None:
    questions, lineup = view.get("questions"), view.get("lineup")
    if not (isinstance(questions, Questions) and isinstance(lineup, Lineup)):
        return None
    if questions.offered:
        return AskAll(question=dice.choice(questions.offered)[0])
    if not questions.unmarked:
        return Unmask()
    unmarked = [animal for animal in range(len(lineup.animals)) if animal not in lineup.suspects]
    return Suspect(animal=dice.choice(unmarked), is_suspected=True)
