import secrets

from django.db import models
from django.urls import reverse

from cases.models import Campaign, SealedCase

# No vowels, so that it spells no word, and nothing that passes for a digit.
CODE_LETTERS, CODE_LENGTH = "CDFHJKLMNPRTVWXZ", 8


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Printout(models.Model):
    """One revision of a campaign's case on paper. It keeps that revision, whatever becomes of the campaign's."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="printouts")
    case = models.ForeignKey(SealedCase, on_delete=models.PROTECT, related_name="printouts")
    # The code is typed, and wrong guesses at it are limited. The QR code has the token as well.
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    token = models.CharField(max_length=32, default=new_token)
    # The innocents who were accused, in that order. The culprit is never written here.
    wrongly_accused = models.JSONField(default=list)
    is_solved = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]
        verbose_name = "Ausdruck"
        verbose_name_plural = "Ausdrucke"
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["campaign", "case"], name="one_printout_per_revision")]

    def __str__(self) -> str:
        return f"{self.case} (sein QR-Code gilt dann nicht mehr)"

    def get_absolute_url(self) -> str:
        return reverse("paper-accusing", args=[self.code], query={"i": self.token})

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]}-{self.code[4:]}"
