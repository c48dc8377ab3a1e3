"""The case of the day, and each profile's streak of them. Days are those of the server's time zone."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from cases.catalogue import casting, stories
from cases.logic import variety
from cases.logic.kit import built_in_kits
from cases.logic.world import Difficulty
from cases.models import SealedCase
from games.detective.models import DailyCase, Play, Profile

DAY = timedelta(days=1)


class Level(NamedTuple):
    difficulty: Difficulty
    suspects: int


# From Monday to Sunday.
WEEK = (
    Level("leicht", 4),
    Level("leicht", 5),
    Level("mittel", 4),
    Level("mittel", 5),
    Level("mittel", 5),
    Level("knifflig", 4),
    Level("knifflig", 5),
)


@transaction.atomic
def case_of_the_day() -> SealedCase:
    """Made on first demand from a secret seed, so that nobody can work it out from the date."""
    today = timezone.localdate()
    made_if_missing: dict[str, Any] = {"case": lambda: _make(today)}
    return DailyCase.objects.get_or_create(day=today, defaults=made_if_missing)[0].case


def _make(day: date) -> SealedCase:
    """The kinds take turns, so each comes to every day of the week."""
    seed, level = casting.new_seed(), WEEK[day.weekday()]
    suspects = min(level.suspects, casting.most_suspects())
    earlier = list(DailyCase.objects.order_by("-day").values_list("case__kind", "case__kit")[: len(built_in_kits())])
    kinds, kits = [kind for kind, _ in reversed(earlier)], [kit for _, kit in reversed(earlier)]
    # With too few animals there is none, and drawing the cast says so.
    served = stories.kinds_served(stories.playing())
    due = variety.stalest((kind for kind in variety.playable_kinds(suspects) if kind in served), kinds) or [""]
    spec = casting.draw_spec(seed, level.difficulty, suspects, kind=Random(f"{seed}/kind").choice(due))
    return SealedCase.keep(casting.with_built_in_kit(spec, seed, met=kits))


@dataclass(frozen=True)
class Standing:
    """Where a profile stands with the cases of the day."""

    today: Level
    # Days in a row whose case was solved.
    streak: int
    has_played_today: bool
    # The streak ends at midnight unless yesterday's case, which is begun, is solved by then.
    owes_yesterday: bool


def standing(profile: Profile | None) -> Standing:
    """A day counts if the first go at its case solved it, on that day or the next. A lost go names the culprit.

    This is read from the plays. Housekeeping deletes neither a finished one nor the day that it belongs to.
    """
    today, counts, begun = timezone.localdate(), dict[date, bool](), set[date]()
    goes = Play.objects.filter(profile=profile, case__daily__isnull=False) if profile else Play.objects.none()
    for day, finished_at, solved in goes.order_by("finished_at").values_list("case__daily", "finished_at", "solved"):
        begun.add(day)
        if finished_at:
            counts.setdefault(day, solved and timezone.localdate(finished_at) <= day + DAY)
    undecided = {today, *({today - DAY} & begun)} - set(counts)
    streak, day = 0, today
    while counts.get(day) or day in undecided:
        streak, day = streak + counts.get(day, False), day - DAY
    owes_yesterday = today - DAY in undecided and counts.get(today, True) and counts.get(today - 2 * DAY, False)
    return Standing(WEEK[today.weekday()], streak, today in counts, owes_yesterday)
