"""The cards that are the same whoever did it: alibis, claims, refutations, admissions and traits."""

from collections.abc import Sequence
from random import Random

from cases.logic import sentences
from cases.logic.case import Card
from cases.logic.kit import Axis, Time
from cases.logic.order import Order
from cases.logic.stage import Position

LARGEST_PARTY = 3


def whereabouts(
    order: Order, stage: Sequence[Position], number: int, time: Time, secrets: Sequence[str], random: Random
) -> list[Card]:
    """Where everyone was at one time, and what is said about it. Ids are provisional."""
    names = [suspect.name for suspect in order.suspects]
    covered = [n for n, p in zip(names, stage, strict=True) if p.open_time != number]
    random.shuffle(covered)
    hiding = [n for n, p in zip(names, stage, strict=True) if p.hides_alibi and p.fib_time == number]
    *meeting_places, hideout = (place.where for place in random.sample(order.places[1:], len(order.places) - 1))
    company = [name for name in covered if name not in hiding]
    parties = max(1, min(-(-len(company) // LARGEST_PARTY), len(meeting_places)))
    cards = []
    for party, where in ((company[n::parties], meeting_places[n]) for n in range(parties)):
        for name, voucher in zip(party, [*party[1:], *party[:1]], strict=True):
            speaker = voucher if voucher != name else _another(covered, name, random)
            cards.append(_about(name, time, "alibi", sentences.alibi(name, time, where), speaker))
    for name in hiding:
        text = sentences.alibi(name, time, hideout)
        cards.append(_about(name, time, "alibi", text, _another(covered, name, random), "admission"))
    # A fibber claims to have been where the first party was, so that one of them can deny it.
    alleged, deniers = meeting_places[0], company[::parties] or covered
    for index, (name, position) in enumerate(zip(names, stage, strict=True)):
        if position.fib_time == number:
            denier = _another([*deniers, *(w.name for w in order.witnesses)], name, random, fallback=names)
            cards += [
                _about(name, time, "claim", sentences.claim(time, alleged), name),
                _about(name, time, "refutation", sentences.refutation(name, time, alleged), denier, "claim"),
                _about(
                    name,
                    time,
                    "admission",
                    sentences.admission(time, alleged, secrets[index]),
                    name,
                    "claim",
                    "refutation",
                ),
            ]
        elif position.fib_time is None and position.open_time == number:
            cards.append(_about(name, time, "claim", sentences.claim(time, sentences.UNWITNESSED[index]), name))
    return cards


def _another(names: Sequence[str], than: str, random: Random, fallback: Sequence[str] = ()) -> str:
    return random.choice([name for name in names if name != than] or [name for name in fallback if name != than])


def _about(name: str, time: Time, kind: str, text: str, speaker: str, *needs: str) -> Card:
    return Card.model_validate(
        {
            "id": f"{kind}/{name}/{time.name}",
            "kind": kind,
            "text": text,
            "speaker": speaker,
            "needs": [f"{needed}/{name}/{time.name}" for needed in needs],
            "suspect": name,
            "time": time.name,
        }
    )


def traits(order: Order, stage: Sequence[Position], axes: Sequence[Axis], random: Random) -> list[Card]:
    """Told by someone else, since anyone may fib about themselves. A witness knows about one suspect."""
    circle = random.sample([suspect.name for suspect in order.suspects], len(order.suspects))
    tellers = dict(zip(circle, [*circle[1:], circle[0]], strict=True))
    tellers.update(zip(circle, (witness.name for witness in order.witnesses), strict=False))
    return [
        Card(
            id=f"trait/{suspect.name}/{axis.name}",
            kind="trait",
            text=sentences.trait(suspect.name, axis.values[value]),
            speaker=tellers[suspect.name],
            suspect=suspect.name,
            axis=axis.name,
            value=axis.values[value].label,
        )
        for suspect, position in zip(order.suspects, stage, strict=True)
        for axis, value in zip(axes, position.traits, strict=True)
    ]
