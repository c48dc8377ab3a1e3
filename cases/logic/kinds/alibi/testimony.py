"""Plain testimony, in which each card tells one whole fact: alibis, claims, refutations, admissions and traits."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from random import Random

from cases.logic.case import Card
from cases.logic.kinds.alibi import sentences
from cases.logic.kinds.alibi.nouns import Axis, Time
from cases.logic.kinds.alibi.positions import Position
from cases.logic.spec import CaseSpec

LARGEST_PARTY = 3


def whereabouts(
    spec: CaseSpec, positions: Sequence[Position], number: int, time: Time, secrets: Sequence[str], random: Random
) -> list[Card]:
    """Where everyone was at one time, and what is said about it. Ids are provisional."""
    names = [suspect.name for suspect in spec.suspects]
    covered = [n for n, p in zip(names, positions, strict=True) if p.open_time != number]
    random.shuffle(covered)
    wheres = [place.where for place in random.sample(spec.places[1:], len(spec.places) - 1)]
    # Whoever vouches for someone was at the same place, so that no two cards contradict each other.
    count = min(-(-len(covered) // LARGEST_PARTY), len(wheres))
    parties = {where: covered[n::count] for n, where in enumerate(wheres[:count])}
    cards = []
    for where, party in parties.items():
        for name, voucher in zip(party, [*party[1:], party[0]], strict=True):
            # A fibber's own word for someone else would give the fib away too.
            fibbers = [one for one in (name, voucher) if positions[names.index(one)].fib_time == number]
            alibi = about(name, time, "alibi", sentences.alibi(name, time, where), voucher)
            cards.append(alibi.but(needs=tuple(f"admission/{one}/{time.name}" for one in fibbers)))
    excuses = cycle(wheres)
    for index, (name, position) in enumerate(zip(names, positions, strict=True)):
        if position.fib_time == number:
            alleged = next(where for where in excuses if name not in parties.get(where, ()))
            bystanders = [witness.name for witness in spec.witnesses] or [other for other in names if other != name]
            denier = random.choice(parties.get(alleged) or bystanders)
            cards += fib(name, time, alleged, denier, secrets[index])
        elif position.fib_time is None and position.open_time == number:
            cards.append(about(name, time, "claim", sentences.claim(time, sentences.UNWITNESSED[index]), name))
    return cards


def fib(name: str, time: Time, alleged: str, denier: str, secret: str) -> tuple[Card, Card, Card]:
    return (
        about(name, time, "claim", sentences.claim(time, alleged), name),
        about(name, time, "refutation", sentences.refutation(name, time, alleged), denier),
        about(name, time, "admission", sentences.admission(time, alleged, secret), name, "claim", "refutation"),
    )


def about(name: str, time: Time, kind: str, text: str, speaker: str, *needs: str) -> Card:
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


def traits(spec: CaseSpec, positions: Sequence[Position], axes: Mapping[int, Axis], random: Random) -> list[Card]:
    """Told by someone else, since anyone may fib about themselves. A witness knows about one suspect."""
    circle = random.sample([suspect.name for suspect in spec.suspects], len(spec.suspects))
    tellers = dict(zip(circle, [*circle[1:], circle[0]], strict=True))
    tellers.update(zip(circle, (witness.name for witness in spec.witnesses), strict=False))
    return [
        Card(
            id=f"trait/{suspect.name}/{axis.name}",
            kind="trait",
            text=sentences.trait(suspect.name, axis.values[position.traits[number]]),
            speaker=tellers[suspect.name],
            suspect=suspect.name,
            axis=axis.name,
            value=axis.values[position.traits[number]].label,
        )
        for suspect, position in zip(spec.suspects, positions, strict=True)
        for number, axis in axes.items()
    ]
