"""Orders for recordings and pictures."""

import uuid

from django.conf import settings
from django.contrib.contenttypes.fields import GenericForeignKey
from django.contrib.contenttypes.models import ContentType
from django.db import models

from cases.models.jobs import Leased
from cases.models.recordings import Recording


class Commission(Leased):
    class Kind(models.TextChoices):
        SPEECH = "speech", "Aufnahmen"
        PICTURES = "pictures", "Bilder"

    # Drawn when the confirmation is shown, so that confirming twice orders once.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField("Art", max_length=10, choices=Kind)
    title = models.CharField("Auftrag", max_length=200)
    voice = models.CharField(max_length=100, blank=True)
    ordered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, verbose_name="bestellt von"
    )
    created_at = models.DateTimeField("bestellt", auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]
        verbose_name = "Auftrag"
        verbose_name_plural = "Aufträge für Ton und Bild"
        default_permissions = ()
        permissions = [
            ("order_speech", "Darf Texte sprechen lassen (kostet Geld)"),
            ("order_pictures", "Darf Bilder erzeugen lassen (kostet Geld)"),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def permission(self) -> str:
        return f"cases.order_{self.kind}"


class Piece(models.Model):
    """One recording or picture of an order."""

    class State(models.TextChoices):
        WAITING = "waiting", "wartet"
        WORKING = "working", "in Arbeit"
        DONE = "done", "fertig"
        FAILED = "failed", "fehlgeschlagen"
        CANCELLED = "cancelled", "abgebrochen"
        OFFERED = "offered", "wartet auf deine Wahl"
        ACCEPTED = "accepted", "übernommen"
        DISCARDED = "discarded", "verworfen"

    OPEN = (State.WAITING, State.WORKING)

    commission = models.ForeignKey(Commission, on_delete=models.CASCADE, related_name="pieces")
    number = models.PositiveIntegerField()
    label = models.CharField(max_length=300)
    # A `cases.jobs.commissions.Wish`.
    seal = models.BinaryField()
    # Then neither its recording nor a provider's message about it is shown.
    is_secret = models.BooleanField(default=False)
    # Whoever ordered it typed its text, and so may hear it in any case.
    is_typed = models.BooleanField(default=False)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    remark = models.CharField(max_length=600, blank=True)
    starts = models.PositiveSmallIntegerField(default=0)
    recording = models.ForeignKey(Recording, null=True, on_delete=models.SET_NULL, related_name="+")
    entry_type = models.ForeignKey(ContentType, null=True, on_delete=models.CASCADE)
    entry_id = models.CharField(max_length=40, blank=True)
    entry = GenericForeignKey("entry_type", "entry_id")
    picture = models.FileField(upload_to="pictures", blank=True)

    class Meta:
        ordering = ["number"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.label

    @property
    def owner(self) -> str:
        return f"commission/{self.commission_id}/{self.number}"

    @property
    def is_open(self) -> bool:
        return self.state in self.OPEN
