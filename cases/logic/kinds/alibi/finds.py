"""What lies about in a puzzle of alibis: the deciding clues, and testimony on paper."""

from collections.abc import Sequence
from random import Random

from cases.logic.case import MOST_FINDS, Card
from cases.logic.kinds.alibi import looks, sentences
from cases.logic.kinds.alibi.nouns import Axis, Time
from cases.logic.kinds.alibi.positions import is_plain
from cases.logic.kit import Clue
from cases.logic.spec import CaseSpec
from cases.logic.world import Thing


def deciding(ruled_out: Sequence[Time], axes: Sequence[Axis], traits: Sequence[int], scene: str) -> list[Card]:
    def find(clue: Clue, follows: str, **fields: str) -> Card:
        found = {"thing": Thing(name=clue.thing), "place": scene if clue.at_scene else None}
        return Card.model_validate({"id": follows, "text": clue.sight, "follows": follows, **found, **fields})

    values = [(axis, axis.values[value]) for axis, value in zip(axes, traits, strict=True)]
    return [
        *(find(time.ruled_out_by, sentences.not_time(time), kind="not_time", time=time.name) for time in ruled_out),
        *(find(v.trace, sentences.trace(v), kind="trace", axis=axis.name, value=v.label) for axis, v in values),
    ]


def with_records(
    spec: CaseSpec, record: str, told: list[Card], axes: Sequence[Axis], clue_count: int, random: Random
) -> list[Card]:
    """Turns some testimony into written records. For a court there are none, so a proof needs only the clues."""
    on_paper = [card for card in told if card.kind == "refutation"]
    # With a trait in plain sight, an alibi on paper could leave nothing to ask the animals.
    if len(spec.suspects) > 4 and is_plain(spec) and not any(map(looks.can_be_seen, axes)):
        on_paper += [card for card in told if card.kind == "alibi" and not card.needs][:1]
    room = MOST_FINDS - clue_count - max(len(spec.required_things), 1)
    records = random.sample(on_paper, 0 if spec.is_finale else min(len(on_paper), room, 2 if is_plain(spec) else 1))
    leads = random.sample(sentences.ON_RECORD, len(records))
    written = [
        card.model_copy(
            update={
                "speaker": None,
                "needs": (),
                "text": f"{leads[page - 1]} {card.text}",
                "thing": Thing(name=f"{record}, Blatt {page}" if len(records) > 1 else record),
            }
        )
        for page, card in enumerate(records, 1)
    ]
    return [*written, *(card for card in told if card not in records)]
