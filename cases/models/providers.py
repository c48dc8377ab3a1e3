"""Models for the model providers: stored keys, limits, prices and usage."""

import re
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from solo.models import SingletonModel


class ProviderKey(models.Model):
    """A key that a superuser has pasted. It is kept only under seal."""

    provider = models.CharField(primary_key=True, max_length=20)
    seal = models.BinaryField()
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = "API-Schlüssel"
        verbose_name_plural = "API-Schlüssel"
        default_permissions = ()

    def __str__(self) -> str:
        return self.provider

    @property
    def owner(self) -> str:
        return f"key/{self.pk}"


def _cents(label: str, default: int, help_text: str) -> "models.PositiveIntegerField[int, int]":
    return models.PositiveIntegerField(
        label, default=default, help_text=help_text, validators=[MaxValueValidator(1_000_000)]
    )


class ProviderLimits(SingletonModel):
    """In money, because one story costs as much as dozens of replies."""

    per_player = _cents(
        "Pro Gerät und Tag", 100, "In US-Cent. Danach geht das Spiel bis Mitternacht mit den eingebauten Texten weiter."
    )
    per_address = _cents(
        "Pro Adresse und Tag", 300, "In US-Cent. Gilt für alle hinter einem Router, auch wenn sie Cookies löschen."
    )
    per_day = _cents("Ganzer Server pro Tag", 500, "In US-Cent. Gilt auch für Kampagnen. 0 schaltet Claude ab.")

    class Meta:
        verbose_name = "Claude-Tageslimits"
        verbose_name_plural = "Claude-Tageslimits"
        default_permissions = ("view", "change")

    def __str__(self) -> str:
        return "Tageslimits"


def undated(model: str) -> str:
    """A snapshot such as "claude-haiku-4-5-20251001" costs what its model costs."""
    return re.sub(r"-\d{8}$", "", model)


def _dollars(label: str) -> "models.DecimalField[Decimal, Decimal]":
    return models.DecimalField(
        label,
        max_digits=6,
        decimal_places=3,
        help_text="In US-Dollar für eine Million Token, wie in der Preisliste von Anthropic.",
        validators=[MinValueValidator(Decimal("0.001"))],
    )


class ModelPrice(models.Model):
    """For a model whose price the program does not know, or knows out of date."""

    model = models.CharField(
        "Modell",
        max_length=100,
        unique=True,
        help_text="Wie in ANTHROPIC_MODEL. Der Preis gilt ab dem nächsten Aufruf.",
    )
    input = _dollars("Eingabe")
    output = _dollars("Ausgabe")

    class Meta:
        ordering = ["model"]
        verbose_name = "Claude-Preis"
        verbose_name_plural = "Claude-Preise"

    def __str__(self) -> str:
        return self.model

    def clean(self) -> None:
        self.model = undated(self.model)
        if self.input and self.output and self.output < self.input:
            raise ValidationError({"output": "Die Ausgabe kostet nie weniger als die Eingabe. Sind beide vertauscht?"})


class Purpose(models.TextChoices):
    # No longer called, but the ledger may hold such entries.
    TOPIC = "topic", "Frage verstehen"
    VOICE = "voice", "Gespräch"
    KIT = "kit", "Geschichte"
    RESOLUTION = "resolution", "Auflösung"
    CHORUS = "chorus", "Antworten aller Tiere"
    REFEREE = "referee", "Schiedsrichter"
    CHECK = "check", "Test"


class Outcome(models.TextChoices):
    RUNNING = "running", "Läuft noch oder wurde durch einen Neustart unterbrochen."
    OK = "ok", "Hat geklappt."
    ABANDONED = "abandoned", "Es hat niemand mehr auf die Antwort gewartet."
    NO_KEY = "no_key", "Es ist kein Schlüssel eingerichtet."
    SEALED_KEY = "sealed_key", "Der gespeicherte Schlüssel lässt sich nicht entsiegeln. Füge ihn neu ein."
    BAD_KEY = "bad_key", "Der Schlüssel ist ungültig oder wurde gesperrt."
    FORBIDDEN = "forbidden", "Der Schlüssel hat dafür keine Berechtigung."
    NO_CREDIT = "no_credit", "Das Guthaben bei Anthropic ist aufgebraucht."
    SPEND_LIMIT = "spend_limit", "Das Ausgabenlimit deines Kontos bei Anthropic ist erreicht. Erhöhe es dort."
    NO_MODEL = "no_model", "Das Modell ist unbekannt. Prüfe ANTHROPIC_MODEL und ANTHROPIC_MODEL_TALK."
    RATE_LIMIT = "rate_limit", "Anthropic bremst: zu viele Anfragen in kurzer Zeit."
    OVERLOADED = "overloaded", "Anthropic ist überlastet oder gestört."
    UNREACHABLE = "unreachable", "Anthropic ist nicht erreichbar. Prüfe die Internetverbindung."
    TIMEOUT = "timeout", "Die Antwort hat zu lange gedauert."
    BROKEN_OFF = "broken_off", "Die Verbindung ist mitten in der Antwort abgerissen."
    TOO_LARGE = "too_large", "Die Antwort war viel größer als bestellt und wurde abgebrochen."
    REJECTED = "rejected", "Anthropic hat die Anfrage als fehlerhaft zurückgewiesen."
    REFUSED = "refused", "Claude hat die Antwort verweigert."
    TRUNCATED = "truncated", "Die Antwort war zu lang und wurde abgeschnitten."
    UNUSABLE = "unusable", "Die Antwort hielt sich nicht an die Regeln des Spiels."
    UNEXPECTED = "unexpected", "Beim Aufruf ist ein unerwarteter Fehler aufgetreten."
    PAUSED = "paused", "Nach mehreren Störungen macht Claude eine Minute Pause."
    PLAYER_LIMIT = "player_limit", "Das Tageslimit für dieses Gerät ist erreicht."
    ADDRESS_LIMIT = "address_limit", "Das Tageslimit für diese Adresse ist erreicht."
    DAY_LIMIT = "day_limit", "Das Tageslimit des Servers ist erreicht."


class ProviderCall(models.Model):
    """One call, entered before it is made. It holds no word of a prompt or a reply."""

    day = models.DateField("Tag", default=timezone.localdate, db_index=True)
    started_at = models.DateTimeField("Zeit", default=timezone.now)
    ended_at = models.DateTimeField(null=True, db_index=True)
    purpose = models.CharField("Zweck", max_length=12, choices=Purpose)
    model = models.CharField("Modell", max_length=100)
    outcome = models.CharField("Ergebnis", max_length=16, choices=Outcome, default=Outcome.RUNNING)
    # An HTTP status or an exception's class. The provider's own message could quote the prompt.
    detail = models.CharField("Detail", max_length=60, blank=True)
    # Keyed hashes that change every day.
    player = models.CharField(max_length=32, blank=True)
    address = models.CharField(max_length=32, blank=True)
    input_tokens = models.PositiveIntegerField("Eingabe", default=0)
    output_tokens = models.PositiveIntegerField("Ausgabe", default=0)
    cache_read_tokens = models.PositiveIntegerField("Aus dem Cache", default=0)
    cache_write_tokens = models.PositiveIntegerField("In den Cache", default=0)
    # Millionths of a US dollar: the most that the call can cost, until its real use is known.
    cost = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["-pk"]
        verbose_name = "Aufruf"
        verbose_name_plural = "Claude-Aufrufe"
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"{self.get_purpose_display()} ({self.model})"
