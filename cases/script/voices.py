"""How an animal talks, judged from its stats."""

from typing import Literal

from cases.logic.world import Stats

Voice = Literal["friendly", "gruff", "cheeky", "clever", "boastful", "shy", "sporty", "dreamy"]
AVERAGE = 5
# How far from average a stat must be to set the main voice, and to be heard beside it.
MAIN, SECOND = 2, 3
LOUD: frozenset[Voice] = frozenset({"gruff", "cheeky", "boastful"})


def voices_of(stats: Stats) -> list[Voice]:
    """At most two, the stronger first; none for an average animal. Criminality has none: it would sound like guilt."""
    strength: dict[Voice, int] = {
        "cheeky": stats.mischief - AVERAGE,
        "shy": AVERAGE - stats.charisma,
        "gruff": AVERAGE - stats.friendliness,
        "dreamy": stats.magic - AVERAGE,
        "clever": stats.intelligence - AVERAGE,
        "friendly": stats.friendliness - AVERAGE,
        "sporty": stats.fitness - AVERAGE,
        "boastful": stats.charisma - AVERAGE,
    }
    voices: list[Voice] = []
    for voice in sorted(strength, key=lambda voice: -strength[voice]):
        together = {voice, *voices}
        # Nobody whispers one sentence and barks the next.
        if strength[voice] >= (SECOND if voices else MAIN) and not ("shy" in together and together & LOUD):
            voices.append(voice)
    return voices[:2]
