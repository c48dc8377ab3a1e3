"""Three campaigns to begin with. Their culprits are drawn anew for each installation."""

from cases.catalogue import casting
from cases.logic import generator
from cases.logic.kit import built_in_kits
from cases.logic.world import Difficulty
from cases.models import Campaign, City, SealedCase

LEVELS: tuple[tuple[Difficulty, int], ...] = (("leicht", 4), ("mittel", 5), ("knifflig", 6))


def load_campaigns() -> None:
    for (difficulty, suspects), (key, kit), city in zip(
        LEVELS, built_in_kits().items(), City.objects.all(), strict=False
    ):
        seed = casting.new_seed()
        case = generator.generate(casting.draw_spec(seed, difficulty, suspects, city=city), kit, seed, kit_key=key)
        Campaign.objects.create(
            name=case.title,
            city=city,
            difficulty=difficulty,
            case=SealedCase.keep(case),
            status=Campaign.Status.READY,
            progress="Mit einer eingebauten Geschichte.",
        )
