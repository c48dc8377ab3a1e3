from typing import Any

from django.db import models
from solo.models import SingletonModel


class Deck(models.Model):
    """Questions and answers as lists of texts. A question has at most one gap, written as `GAP`."""

    name = models.CharField("Name", max_length=80, unique=True)
    is_active = models.BooleanField(
        "wählbar", default=True, help_text="Nur wählbare Stapel stehen im Wartezimmer zur Auswahl."
    )
    questions = models.JSONField("Fragen", default=list)
    answers = models.JSONField("Antworten", default=list)
    # Stored, so that lists of decks need not read their cards.
    question_count = models.PositiveIntegerField("Fragen", default=0, editable=False)
    answer_count = models.PositiveIntegerField("Antworten", default=0, editable=False)

    class Meta:
        ordering = ["pk"]
        verbose_name = "Kartenstapel"
        verbose_name_plural = "Kartenstapel"

    def __str__(self) -> str:
        return self.name

    def save(self, **kwargs: Any) -> None:
        self.question_count, self.answer_count = len(self.questions), len(self.answers)
        super().save(**kwargs)


class CardsSettings(SingletonModel):
    large_table = models.BooleanField(
        "Bis zu zwölf Spieler",
        default=False,
        help_text="Sonst spielen höchstens sechs. Ab sechs Spielern gibt es dann eine Runde für jeden Judge.",
    )

    class Meta:
        verbose_name = "Einstellungen"
        verbose_name_plural = "Einstellungen"

    def __str__(self) -> str:
        return "Einstellungen"
