from collections.abc import Collection
from random import Random

from cases.logic.spec import CaseSpec


class Speakers:
    """Deals cards evenly to suspects and witnesses."""

    def __init__(self, spec: CaseSpec, random: Random) -> None:
        names = [animal.name for animal in (*spec.suspects, *spec.witnesses)]
        self._told = dict.fromkeys(random.sample(names, len(names)), 0)

    def other_than(self, names: Collection[str]) -> str:
        return self.take(min((name for name in self._told if name not in names), key=self._told.__getitem__))

    def take(self, name: str) -> str:
        self._told[name] += 1
        return name
