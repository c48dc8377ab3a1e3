"""The texts of a case that are worth a recording, because they are the same in every run."""

from cases.logic.case import Case


def texts_of(case: Case) -> list[str]:
    story = (case.intro, case.deed, *case.gossip, case.motive, case.account, case.turn, case.ending)
    return [text for text in (*story, *(card.text for card in case.cards)) if text]
