import uuid

from django.db import models

from common import seeds
from games.arcade.rules.machines import MACHINES, Machine
from lobby.models import Person


def new_seed() -> int:
    return seeds.source("run").getrandbits(31)


class Run(models.Model):
    """One go at a game. It is a high score once it has points and a person."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField("Spiel", max_length=10, choices=[(m.key, m.title) for m in MACHINES.values()])
    device = models.CharField(max_length=32, db_index=True)
    seed = models.PositiveIntegerField(default=new_seed)
    started_at = models.DateTimeField("gestartet", auto_now_add=True)
    finished_at = models.DateTimeField("gespielt", null=True)
    points = models.PositiveIntegerField("Punkte", null=True)
    person = models.ForeignKey(Person, verbose_name="Name", null=True, on_delete=models.CASCADE, related_name="runs")
    # What the person was called then, and its `names.key`, by which the admin hides a name. Lists show today's.
    name = models.TextField("eingetragen als", blank=True)
    name_key = models.TextField(blank=True)
    is_hidden = models.BooleanField("ausgeblendet", default=False)

    class Meta:
        verbose_name = "Highscore"
        verbose_name_plural = "Highscores"
        indexes = [models.Index(fields=["game", "-points"])]

    def __str__(self) -> str:
        return f"{self.name}: {self.points}"

    @property
    def machine(self) -> Machine:
        return MACHINES[self.game]
