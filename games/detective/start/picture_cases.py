"""The one button of a child who cannot read, and the way back for an adult."""

from random import Random
from uuid import UUID

from django.db.models import QuerySet

from cases.catalogue import casting
from cases.logic.kinds.pictures.puzzle import Pictures
from cases.logic.world import MIN_SUSPECTS, Difficulty
from cases.models import Campaign
from games.detective.models import Play, Profile
from games.detective.solo import plays, profiles

# Each with the number of cases that a child has to solve with all stars first.
LEVELS: tuple[tuple[int, Difficulty, int], ...] = (
    (0, "leicht", 3),
    (1, "leicht", 4),
    (4, "mittel", 4),
    (10, "knifflig", 4),
)


def next_play(profile: Profile, play_id: UUID) -> Play:
    """The one that is under way, or else a new one at the child's level or the one below."""
    own = profile.plays.filter(case__kind=Pictures.key)
    if begun := own.filter(pk=play_id).first() or plays.unfinished(profile).filter(case__kind=Pictures.key).first():
        profiles.set_plays_pictures(profile, True)
        return begun
    seed, mastered = casting.new_seed(), own.filter(stars=3).count()
    _, difficulty, suspects = Random(seed).choice([level for level in LEVELS if level[0] <= mastered][-2:])
    suspects = max(MIN_SUSPECTS, min(suspects, casting.most_suspects()))
    spec = casting.draw_spec(seed, difficulty, suspects, kind=Pictures.key)
    return plays.start_new(profile, casting.with_built_in_kit(spec, seed, met=profile.met_kits), play_id)


def campaigns() -> QuerySet[Campaign]:
    ready = Campaign.objects.filter(is_active=True, case__kind=Pictures.key)
    return ready.select_related("case").defer("sealed_order", "case__seal")


def leave(device: str) -> None:
    if profile := profiles.playing(device):
        profiles.set_plays_pictures(profile, False)
