"""A second solver that shares no code with the first: it tries every possible world against the cards."""

from itertools import product


def possible_culprits(case, cards):
    worlds = product(case.suspect_names, case.times, product(*(axis.values for axis in case.axes)))
    axes = [axis.name for axis in case.axes]
    return {
        culprit
        for culprit, time, values in worlds
        if all(allows(card, culprit, time.name, dict(zip(axes, values, strict=True))) for card in cards)
    }


def allows(card, culprit, time, traits):
    if card.kind == "not_time":
        return card.time != time
    if card.kind == "alibi":
        return (card.suspect, card.time) != (culprit, time)
    if card.kind == "trace" or (card.kind == "trait" and card.suspect == culprit):
        return traits[card.axis] == card.value
    return True
