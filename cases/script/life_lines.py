"""The lines in life/, from which `lives` puts an animal's life together. Each file explains its own form."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from cases.logic.species import BySpecies
from cases.logic.world import Character
from common.frozen import Frozen

FOLDER = Path(__file__).parent / "life"
Lines = dict[str, tuple[str, ...]]


class General(Frozen):
    evasion: str
    denial: str
    noun: str
    keywords: dict[str, str]
    ages: dict[str, tuple[int, int]]
    stated: Lines
    cues: dict[str, dict[str, str]]
    frames: Lines
    facts: dict[str, Lines]
    voices: dict[str, Lines]
    natures: dict[str, Lines]
    meetings: Lines


class Species(Frozen):
    size: Literal["small", "middling", "big"]
    gift: str
    facts: dict[str, str]


class Starter(Frozen):
    name: str
    species: str
    mark: str
    says: dict[str, str]
    thinks: dict[str, str]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def general() -> General:
    return General.model_validate(_read("general") | _read("voices") | _read("opinions"))


@cache
def all_species() -> dict[str, Species]:
    return {
        words: Species(size=facts.pop("size", "middling"), gift=facts.pop("gift"), facts=facts)
        for words, facts in _read("species").items()
    }


@cache
def _by_species() -> BySpecies[Species]:
    return BySpecies(all_species())


@lru_cache(maxsize=512)
def species(written: str) -> Species | None:
    return _by_species().find(written)


@cache
def starters() -> tuple[Starter, ...]:
    return tuple(Starter(name=name, **fields) for name, fields in _read("starters").items())


def starter(who: Character) -> Starter | None:
    """Renamed, it is the same animal. With another species or a rewritten character it is not."""
    return next((known for known in starters() if known.species == who.species and known.mark in who.character), None)
