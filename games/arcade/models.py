import uuid

from django.db import models

from common import seeds
from games.arcade.rules.machines import MACHINES, Machine


def new_seed() -> int:
    return seeds.source("run").getrandbits(31)


class Run(models.Model):
    """One go at a game. It is a high score once it has points and a name."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField("Spiel", max_length=10, choices=[(m.key, m.title) for m in MACHINES.values()])
    device = models.CharField(max_length=32, db_index=True)
    seed = models.PositiveIntegerField(default=new_seed)
    started_at = models.DateTimeField("gestartet", auto_now_add=True)
    finished_at = models.DateTimeField("gespielt", null=True)
    points = models.PositiveIntegerField("Punkte", null=True)
    name = models.TextField("Name", blank=True)
    # Equal for names that count as one person in the lists.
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
