"""The words of testimony. One wording serves any speaker, because "ich" and a name both take "kam" and "war"."""

from collections.abc import Collection, Sequence
from random import Random

from cases.logic.kinds.order.facts import SYMMETRIC, Fact

ORDINALS = ("erste", "zweite", "dritte", "vierte", "fünfte", "sechste")
EITHER_WAY = "Wer von beiden früher kam, weiß ich nicht mehr."
# {a}, {b} and {c} are a fact's animals in the nominative, {A}, {B} and {C} in the dative.
WORDINGS = {
    "first": ("{a} war als Erstes {spot}.", "Niemand war früher {spot} als {a}."),
    "last": ("{a} war als Letztes {spot}.", "Niemand war später {spot} als {a}."),
    "not_first": ("{a} war nicht als Erstes {spot}.", "Mindestens ein Tier kam früher als {a}."),
    "not_last": ("{a} war nicht als Letztes {spot}.", "Mindestens ein Tier kam später als {a}."),
    "outer": ("{a} war entweder als Erstes oder als Letztes {spot}.", "{a} kam als Erstes oder als Letztes."),
    "inner": ("{a} war weder als Erstes noch als Letztes {spot}.", "{a} kam nicht als Erstes und nicht als Letztes."),
    "earlier": ("{a} war früher {spot} als {b}.", "{b} war später {spot} als {a}.", "{a} kam früher als {b}."),
    "right_before": (
        "Direkt nach {A} war {b} {spot}.",
        "{a} war direkt vor {B} an der Reihe.",
        "{b} kam direkt nach {A}.",
    ),
    "next_to": (
        "{a} kam direkt vor oder direkt nach {B}.",
        "{a} und {b} waren direkt nacheinander {spot}. " + EITHER_WAY,
    ),
    "apart": (
        "{a} kam weder direkt vor noch direkt nach {B}.",
        "{a} war nicht direkt vor und nicht direkt nach {B} {spot}.",
    ),
    "one_between": (
        "Zwischen {A} und {B} kam genau ein Tier. " + EITHER_WAY,
        "Genau ein Tier war zwischen {A} und {B} an der Reihe. " + EITHER_WAY,
    ),
    "two_between": (
        "Zwischen {A} und {B} kamen genau zwei Tiere. " + EITHER_WAY,
        "Genau zwei Tiere waren zwischen {A} und {B} an der Reihe. " + EITHER_WAY,
    ),
    "between": (
        "Von {B} und {C} kam ein Tier früher als {a}, das andere später.",
        "{a} war irgendwann zwischen {B} und {C} {spot}. " + EITHER_WAY,
    ),
    "not_between": (
        "{b} und {c} kamen beide früher als {a} oder beide später.",
        "{b} und {c} waren entweder beide früher {spot} als {a} oder beide später.",
    ),
    "follows_either": (
        "Direkt vor {A} kam entweder {b} oder {c}.",
        "{a} war direkt nach {B} oder direkt nach {C} {spot}.",
    ),
    "precedes_either": (
        "Direkt nach {A} war entweder {b} oder {c} {spot}.",
        "{a} kam direkt vor {B} oder direkt vor {C}.",
    ),
}


def statement(fact: Fact, row: Sequence[str], speaker: str, spot: str, random: Random) -> str:
    names = fact.names(row)
    if fact.sort in SYMMETRIC:
        # Their order must not tell who came first. A speaker is polite, and comes last.
        names[-2:] = sorted(random.sample(names[-2:], 2), key=speaker.__eq__)
    slots = {"spot": spot}
    for slot, name in zip("abc", names, strict=False):
        slots[slot], slots[slot.upper()] = ("ich", "mir") if name == speaker else (name, name)
    wording = random.choice(WORDINGS[fact.sort])
    if wording.startswith("{") and slots[wording[1]] == "ich":
        wording = "Ich" + wording[3:]
    return wording.format_map(slots)


def arrival(name: str, left: Collection[int], count: int) -> str:
    return f"{name} kam {_among(left, [f'als {ordinal.capitalize()}s' for ordinal in ORDINALS[:count]])}."


def during(left: Collection[int], count: int) -> str:
    """Fits "Die Tat geschah …"."""
    return f"{_among(left, [f'beim {ordinal}n' for ordinal in ORDINALS[:count]])} Besuch"


def _among(left: Collection[int], phrases: Sequence[str]) -> str:
    """Names the visits that are left, or those that are not if they are fewer."""
    others = [phrase for visit, phrase in enumerate(phrases, 1) if visit not in left]
    if len(others) < len(left):
        return f"weder {' noch '.join(others)}" if others[1:] else f"nicht {others[0]}"
    *first, last = (phrase for phrase in phrases if phrase not in others)
    return f"{', '.join(first)} oder {last}" if first else last
