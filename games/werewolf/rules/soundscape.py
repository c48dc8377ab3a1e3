"""Which sound plays on which phone, and when. Only a trail has anything to do with a role."""

from random import Random

from games.werewolf.rules.role import HUNT
from games.werewolf.rules.settings import Trail
from games.werewolf.rules.state import Cue, State
from lobby.rules.base import SeatId
from lobby.rules.chance import Rng

AMBIENCE = ("wind", "wind", "steps", "door", "howl", "crickets", "crickets", "bell")
AMBIENCE_VOLUME = 0.45
AMBIENCE_SECONDS = 6.0
LONGEST_AMBIENCE_SECONDS = 120.0
DECOYS = ("twig", "cat", "frog", "rustle", "creak")
# The longest that a decoy or trail lasts.
CLUE_SECONDS = 2.0
TRAIL_CHANCE = 0.5
# The fewest and the most decoys, and the volume of trail and decoys alike.
LEVELS: dict[Trail, tuple[int, int, float]] = {"subtle": (4, 5, 0.5), "clear": (2, 3, 1.0)}


def cues(state: State, rng: Rng) -> tuple[Cue, ...]:
    """For the phase that has just begun."""
    phase = state.phase
    phones = [player.id for player in state.players if player.present and not player.is_bot]
    if not phones:
        return ()
    if phase.kind == "dawn" and state.settings.yawn:
        return tuple(Cue(seat=seat, at=1.0, sound="yawn", volume=1.0) for seat in phones)
    if phase.kind != "night":
        return ()
    ambience = _ambience(phones, min(phase.seconds, LONGEST_AMBIENCE_SECONDS), rng.stream("ambience"))
    clues = _clues(state, phones, rng) if phase.step == HUNT.key else []
    return tuple(sorted((*ambience, *clues), key=lambda cue: cue.at))


def _ambience(phones: list[SeatId], seconds: float, random: Random) -> list[Cue]:
    planned, at = [], random.uniform(0.3, 1.5)
    while at + AMBIENCE_SECONDS / 2 < seconds:
        sound = random.choice(AMBIENCE)
        planned.append(Cue(seat=random.choice(phones), at=round(at, 2), sound=sound, volume=AMBIENCE_VOLUME))
        at += random.uniform(2.0, 4.5)
    return planned


def _clues(state: State, phones: list[SeatId], rng: Rng) -> list[Cue]:
    settings = state.settings
    trails = [
        (role, sound, LEVELS[level])
        for role, sound, level in (
            ("werewolf", "wolf_trail", settings.wolf_trail),
            ("seer", "owl_trail", settings.owl_trail),
        )
        if level != "off"
    ]
    if not trails:
        return []
    public = rng.stream("decoys")
    fewest, most, volume = max(level for *_, level in trails)
    decoys = public.randint(fewest, most)
    # Each trail has a moment of its own whether or not it plays, so the decoys say nothing about it.
    moments = _moments(decoys + len(trails), settings.night_seconds, public)
    living = [seat for seat in phones if state.is_alive(seat)] or phones
    planned = [
        Cue(seat=public.choice(living), at=at, sound=public.choice(DECOYS), volume=volume) for at in moments[:decoys]
    ]
    for (role, sound, (*_, loudness)), at in zip(trails, moments[decoys:], strict=True):
        secret = rng.stream(sound)
        sources = [player.id for player in state.living if player.role == role]
        if secret.random() < TRAIL_CHANCE and sources:
            source = secret.choice(sources)
            seat = secret.choice((source, *state.neighbours(source)))
            planned.append(Cue(seat=seat, at=at, sound=sound, volume=loudness))
    return planned


def _moments(count: int, seconds: float, random: Random) -> list[float]:
    """Spread over the step, all ending within it, in random order."""
    slot = (seconds - CLUE_SECONDS - 1) / count
    return random.sample([round(1 + (n + random.random() / 2) * slot, 2) for n in range(count)], count)
