"""The proof as one tells it of a grid: first the entries that matter, then whom each find rules out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple

from cases.logic.kinds.pairs.deduction import How, Reason, Reasons, effort, leading_to, source
from cases.logic.kinds.pairs.grid import Claim

Tone = Literal["stated", "so", "left", "full", "recalled", "supposed", "then", "then left", "then full", "but", "clash"]
# The links of a case that is tried out.
LINKS: Mapping[How, Tone] = {
    "supposed": "supposed",
    "card": "then",
    "carried over": "then",
    "last left": "then left",
    "counted": "then full",
}
# In these tones, a line is no new entry for the notebook.
ASIDES: set[Tone] = {"recalled", *LINKS.values(), "but", "clash"}
BY_ELIMINATION: Mapping[How, Tone] = {"last left": "left", "counted": "full"}
# After so many lines, what follows without a card gets a step of its own.
LINES_A_STEP = 4


class Line(NamedTuple):
    tone: Tone
    claim: Claim


@dataclass
class Passage:
    """One step. Its cards have the numbers that `deduce` and `clearing` give them."""

    cards: tuple[int, ...]
    lines: list[Line] = field(default_factory=list)
    uses: set[Claim] = field(default_factory=set)
    clears: list[int] = field(default_factory=list)

    @property
    def entries(self) -> list[Claim]:
        return [line.claim for line in self.lines if line.tone not in ASIDES]


def explain(reasons: Reasons, clearing: Mapping[int, Sequence[tuple[int, Claim]]]) -> list[Passage]:
    """`clearing` has, for each suspect to clear, the finds that can do it, each with the known claim that it takes."""

    def easiest_first(ways: Sequence[tuple[int, Claim]]) -> list[Claim]:
        return sorted((claim for _, claim in ways), key=reasons.__getitem__)

    chosen = min(product(*clearing.values()), key=lambda ways: (effort(claims := easiest_first(ways), reasons), claims))
    needed = leading_to(easiest_first(chosen), reasons)
    # Trials keep the order in which they were made: told later, one might show what is plain by then.
    trials = [claim for claim, reason in reasons.items() if reason.trial.chain and claim in needed]
    passages = _entering(leading_to([*trials, *needed], reasons), reasons)
    for find in sorted({find for find, _ in chosen}):
        own = {suspect: claim for suspect, (card, claim) in zip(clearing, chosen, strict=True) if card == find}
        lines = [Line("recalled", claim) for claim in own.values()]
        passages.append(Passage((find,), lines, {source(claim, reasons) for claim in own.values()}, list(own)))
    return passages


def _entering(needed: Sequence[Claim], reasons: Reasons) -> list[Passage]:
    passages: list[Passage] = []
    # All that a card says outright is entered when it is first read.
    outright: dict[tuple[int, ...], Passage] = {}
    for claim in needed:
        how, _, premises, cards = reasons[claim].inference
        seen = {source(premise, reasons) for premise in premises}
        latest = passages[-1] if passages else Passage(())
        before = reasons[latest.entries[-1]].inference if latest.entries else None
        is_twin = before is not None and before.premises == premises
        goes_on = is_twin or (bool(seen.intersection(latest.entries)) and len(latest.lines) < LINES_A_STEP)
        if how == "card" and not premises:
            if cards not in outright:
                passages.append(outright.setdefault(cards, Passage(cards)))
            lines = outright[cards].lines
            lines.insert(sum(line.tone == "stated" for line in lines), Line("stated", claim))
            continue
        if how == "tried":
            passages.append(Passage(cards, _tried(reasons[claim])))
        else:
            if not (before and before.cards == cards if cards else goes_on):
                passages.append(Passage(cards))
            said = {line.claim for line in passages[-1].lines}
            if how not in BY_ELIMINATION:
                passages[-1].lines += [Line("recalled", premise) for premise in sorted(seen - said)]
        passages[-1].uses |= seen.difference(passages[-1].entries)
        passages[-1].lines.append(Line(BY_ELIMINATION.get(how, "so"), claim))
    return passages


def _tried(reason: Reason) -> list[Line]:
    chain, (_, against) = reason.trial
    end = Line("but" if against in reason.inference.premises else "clash", against)
    return [*(Line(LINKS[link.how], link.claim) for link in chain), end]
