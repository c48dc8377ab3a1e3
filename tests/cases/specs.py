"""Cases that need no database."""

from random import Random

from cases.logic import generator
from cases.logic.kinds import all_kinds
from cases.logic.kit import built_in_kits
from cases.logic.spec import CaseSpec
from cases.logic.world import STATS, Character, HiddenHabit, Location, Stats, Thing

NAMES = ("Ada", "Bo", "Cleo", "Dex", "Eli", "Fritzi", "Gus", "Hanne")
LEVELS = ("leicht", "mittel", "knifflig")


def spec(seed, difficulty, suspects, kind="alibi"):
    random = Random(seed)

    def animal(name):
        return Character(name=name, species="Fuchs", stats=Stats(**{key: random.randint(0, 10) for key in STATS}))

    return CaseSpec(
        kind=kind,
        difficulty=difficulty,
        detective=animal("Wimpy"),
        suspects=tuple(map(animal, NAMES[:suspects])),
        witnesses=(animal("Quirin"),) * random.randint(0, 1),
        city="Teststadt",
        places=tuple(Location(name=f"Ort {n}", where=f"am Ort {n}") for n in range(random.randint(3, 8))),
        spare_things=tuple(Thing(name=f"Ding {n}", description=f"Nur Ding {n}.") for n in range(random.choice((0, 9)))),
        secrets=tuple(HiddenHabit(text=f"Ich habe Geheimnis {n}.") for n in range(random.choice((0, 20)))),
    )


def kit_for(seed, kind="alibi"):
    serving = [(key, kit) for key, kit in built_in_kits().items() if all_kinds()[kind].is_served_by(kit)]
    return serving[seed % len(serving)]


def case(seed, difficulty, suspects, kind="alibi"):
    key, kit = kit_for(seed, kind)
    return generator.generate(spec(seed, difficulty, suspects, kind), kit, str(seed), kit_key=key)


def finale(seed, difficulty, suspects):
    """Plain alibis, as a court needs them."""
    key, kit = kit_for(seed)
    return generator.generate(spec(seed, difficulty, suspects).but(is_finale=True), kit, str(seed), kit_key=key)


def each_culprit(seed, difficulty, suspects, kind="alibi"):
    key, kit = kit_for(seed, kind)
    return generator.every_case(spec(seed, difficulty, suspects, kind), kit, str(seed), key)
