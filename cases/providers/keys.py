"""The API key: from the environment, or else from the admin. It is read for each call, so a change needs no restart."""

import os
import re

from cases import seal
from cases.models.providers import Outcome, ProviderKey
from cases.providers.request import Failed

PROVIDER = "anthropic"


def from_environment() -> str:
    return os.environ.get("ANTHROPIC_API_KEY", "").strip()


def stored() -> ProviderKey | None:
    return ProviderKey.objects.filter(pk=PROVIDER).first()


def current() -> str:
    if key := from_environment():
        return key
    if (row := stored()) is None:
        raise Failed(Outcome.NO_KEY)
    try:
        return seal.open_(row.seal, row.owner).decode()
    except seal.SealBroken:
        raise Failed(Outcome.SEALED_KEY) from None


def is_well_formed(key: str) -> bool:
    """Whether it can go into an HTTP header. Whether it is a key, only the provider knows."""
    return re.fullmatch(r"[!-~]+", key) is not None


def store(key: str) -> None:
    row = ProviderKey(provider=PROVIDER)
    row.seal = seal.close(key.encode(), row.owner)
    row.save()


def remove() -> None:
    ProviderKey.objects.filter(pk=PROVIDER).delete()
