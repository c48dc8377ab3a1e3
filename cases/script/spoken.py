"""The texts of a case that are worth a recording, because they are the same in every run."""

from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.pictures import script

# Before every case, followed by its teaser.
PROLOGUE = ("Eine Stadt voller Tiere.", "Jedes hat ein Geheimnis.", "Doch nur einer sieht ganz genau hin.")


def texts_of(case: Case) -> list[str]:
    if not puzzle_of(case).needs_reading:
        return script.whole(case)
    story = (case.intro, case.deed, *case.gossip, case.motive, case.account, case.turn, case.ending)
    cards = (text for card in case.cards for text in (card.text, follows_apart(card)))
    return [text for text in (*story, puzzle_of(case).premise(), *cards) if text]


def follows_apart(card: Card) -> str:
    """What a find proves, unless its text says so anyway."""
    return "" if card.text.endswith(card.follows) else card.follows
