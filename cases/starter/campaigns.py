"""A campaign of each kind of puzzle to begin with. Their culprits are drawn anew for each installation."""

from itertools import cycle

from cases.catalogue import casting
from cases.logic import variety
from cases.logic.world import Difficulty
from cases.models import Campaign, City, SealedCase

LEVELS: tuple[tuple[Difficulty, int], ...] = (
    ("leicht", 4),
    ("leicht", 4),
    ("mittel", 4),
    ("mittel", 5),
    ("knifflig", 5),
)


def load_campaigns() -> None:
    told: list[str] = []
    for kind, (difficulty, suspects), city in zip(variety.playable_kinds(), cycle(LEVELS), cycle(City.objects.all())):
        seed = casting.new_seed()
        spec = casting.draw_spec(seed, difficulty, suspects, city=city, kind=kind)
        case = casting.with_built_in_kit(spec, seed, met=told)
        told.append(case.kit)
        Campaign.objects.create(
            name=case.title,
            city=city,
            difficulty=difficulty,
            kind=kind,
            case=SealedCase.keep(case),
            status=Campaign.Status.READY,
            progress="Mit einer eingebauten Geschichte.",
        )
