"""The columns of whatever the job worker makes."""

from django.db import models


class Leased(models.Model):
    """One worker at a time works on it; see `cases.jobs.leases`."""

    lease = models.UUIDField(null=True, editable=False)
    lease_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        abstract = True


class Ordered(Leased):
    """A campaign or a saga; see `cases.jobs.orders`."""

    class Status(models.TextChoices):
        DRAFT = "draft", "Entwurf"
        ORDERED = "ordered", "bestellt"
        WORKING = "working", "wird erzeugt"
        READY = "ready", "fertig"
        FAILED = "failed", "fehlgeschlagen"

    BUSY = (Status.ORDERED, Status.WORKING)

    status = models.CharField("Stand", max_length=10, choices=Status, default=Status.DRAFT, editable=False)
    progress = models.TextField("Fortschritt", blank=True, editable=False)

    class Meta:
        abstract = True

    @property
    def is_busy(self) -> bool:
        return self.status in self.BUSY
