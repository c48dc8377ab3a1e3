"""An API key: from the environment, or else from the admin. It is read for each call, so a change needs no restart."""

import os
import re

from cases import seal
from cases.models.providers import Outcome, ProviderKey
from cases.providers.request import Failed

CLAUDE = "anthropic"


def variable(provider: str) -> str:
    return f"{provider.upper()}_API_KEY"


def from_environment(provider: str = CLAUDE) -> str:
    return os.environ.get(variable(provider), "").strip()


def stored(provider: str = CLAUDE) -> ProviderKey | None:
    return ProviderKey.objects.filter(pk=provider).first()


def current(provider: str = CLAUDE) -> str:
    if key := from_environment(provider):
        return key
    if (row := stored(provider)) is None:
        raise Failed(Outcome.NO_KEY)
    try:
        return seal.open_(row.seal, row.owner).decode()
    except seal.SealBroken:
        raise Failed(Outcome.SEALED_KEY) from None


def is_well_formed(key: str) -> bool:
    """Whether it can go into an HTTP header. Whether it is a key, only the provider knows."""
    return re.fullmatch(r"[!-~]+", key) is not None


def store(key: str, provider: str = CLAUDE) -> None:
    row = ProviderKey(provider=provider)
    row.seal = seal.close(key.encode(), row.owner)
    row.save()


def remove(provider: str = CLAUDE) -> None:
    ProviderKey.objects.filter(pk=provider).delete()
