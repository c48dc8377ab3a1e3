"""What the providers of speech and of pictures have in common. Only staff ever cause a call to them."""

import asyncio
import os
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import TypeVar

from cases.models.providers import Outcome
from cases.providers import bounds, keys
from cases.providers.request import Failed

CONNECT_SECONDS = 10
QUOTE_LENGTH = 300
Result = TypeVar("Result")


class Trouble(Exception):
    """A failed call, with a German message that is safe to store. `quote` is the provider's, and may hold secrets."""

    def __init__(self, message: str, quote: object = "") -> None:
        super().__init__(message)
        self.quote = " ".join(str(quote or "").split())[:QUOTE_LENGTH]

    def in_full(self) -> str:
        return f"{self} Die Meldung dazu: „{self.quote}“" if self.quote else str(self)


class Standstill(Trouble):
    """Every further call would fail in the same way."""


class BadKey(Standstill):
    pass


class Busy(Standstill):
    """Rate limited before any work was done, so trying again costs nothing."""


def setting(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


@dataclass(frozen=True)
class MediaService:
    """ElevenLabs or OpenAI: its key, a deadline for its calls, and its failures in German."""

    provider: str
    name: str

    @property
    def variable(self) -> str:
        return keys.variable(self.provider)

    def key(self) -> str:
        try:
            key = keys.current(self.provider)
        except Failed as failure:
            if failure.outcome != Outcome.NO_KEY:
                raise BadKey(f"{self.name}: {failure}") from None
            where = f"Trage ihn unter „API-Schlüssel“ ein oder setze {self.variable}."
            raise BadKey(f"Der Schlüssel für {self.name} fehlt. {where}") from None
        if not keys.is_well_formed(key):
            raise self.bad_key()
        return key

    def obstacle(self) -> str:
        """Why no call can be made, or "" if the key is in order."""
        try:
            self.key()
        except BadKey as trouble:
            return str(trouble)
        return ""

    def wait_for(self, call: Awaitable[Result], seconds: float) -> Result:
        """The calls are asynchronous, because only then can a deadline end one wherever it hangs."""
        try:
            return asyncio.run(asyncio.wait_for(call, seconds))
        except TimeoutError:
            raise Standstill(
                f"Die Antwort von {self.name} hat zu lange gedauert. Vielleicht wurde sie berechnet."
            ) from None
        except bounds.TooLarge:
            raise Standstill(
                f"Die Antwort von {self.name} war viel zu groß und wurde abgebrochen. Vielleicht wurde sie berechnet."
            ) from None

    def bad_key(self) -> BadKey:
        """Never with the provider's message, which quotes part of the key."""
        return BadKey(f"Der Schlüssel für {self.name} ist ungültig oder wurde gesperrt.")

    def unreachable(self) -> Standstill:
        return Standstill(f"{self.name} ist nicht erreichbar. Prüfe die Internetverbindung.")

    def broken_off(self) -> Standstill:
        return Standstill(f"Die Antwort von {self.name} kam nicht vollständig an. Vielleicht wurde sie berechnet.")

    def by_status(self, status: int, quote: object) -> Trouble:
        if status == 401:
            return self.bad_key()
        if status == 402:
            return self.no_credit()
        if status == 403:
            return Standstill(f"Der Schlüssel für {self.name} hat dafür keine Berechtigung.", quote)
        if status == 429:
            return Busy(f"{self.name} bremst: zu viele Anfragen in kurzer Zeit. Versuch es gleich noch einmal.")
        if status >= 500:
            return Standstill(
                f"{self.name} ist überlastet oder gestört (HTTP {status}). Versuch es später noch einmal."
            )
        return Trouble(f"{self.name} hat die Anfrage zurückgewiesen (HTTP {status}).", quote)

    def no_credit(self, quote: object = "") -> Standstill:
        return Standstill(f"Das Guthaben bei {self.name} ist aufgebraucht.", quote)


ELEVENLABS = MediaService("elevenlabs", "ElevenLabs")
OPENAI = MediaService("openai", "OpenAI")
