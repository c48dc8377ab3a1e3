import uuid

from django.db import models

from cases import seal
from cases.models import Campaign, SealedCase
from games.detective.rules.state import Investigation
from lobby import people
from lobby.models import Person


class Profile(models.Model):
    """What the detective game keeps of a person."""

    person = models.OneToOneField(Person, on_delete=models.CASCADE, related_name="detective_profile")
    # The built-in kits that were played, the latest last.
    met_kits = models.JSONField(default=list)
    # Its start page is the one for a child who cannot read.
    plays_pictures = models.BooleanField("spielt Bilderfälle", default=False, db_default=False)

    class Meta:
        verbose_name = "Spielerprofil"
        verbose_name_plural = "Spielerprofile"

    def __str__(self) -> str:
        return self.person.name

    @property
    def listener(self) -> str:
        """In place of a device, for recordings that every device of this person may hear."""
        return f"profile/{self.pk}"

    @classmethod
    def playing_on(cls, device: str) -> "Profile | None":
        person = people.playing(device)
        return cls.objects.select_related("person").filter(person=person).first() if person else None


class Play(models.Model):
    """One profile's go at one case. Its state quotes cards, so it is sealed like the case."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    profile = models.ForeignKey(Profile, on_delete=models.CASCADE, related_name="plays")
    case = models.ForeignKey(SealedCase, on_delete=models.PROTECT, related_name="plays")
    campaign = models.ForeignKey(Campaign, null=True, on_delete=models.SET_NULL)
    # For a saga's chapter: "saga id/number", which stays the same when the saga is made anew.
    chapter = models.CharField(max_length=50, blank=True)
    # A curator's test play earns nothing.
    is_rehearsal = models.BooleanField(default=False)
    teaches = models.BooleanField(default=False)
    # Until the player has done more than watch the intro. Only such a play is ever deleted unasked.
    is_untouched = models.BooleanField(default=False)
    seal = models.BinaryField()
    played_at = models.DateTimeField(auto_now=True)
    finished_at = models.DateTimeField(null=True)
    solved = models.BooleanField(default=False)
    stars = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.pk)

    @property
    def owner(self) -> str:
        return f"play/{self.pk}"

    @property
    def subject(self) -> str:
        """The same for all goes at one chapter, campaign or case, which pay and stand in the album once."""
        return str(self.chapter or self.campaign_id or self.case_id)

    def open(self) -> Investigation:
        return Investigation.model_validate_json(seal.open_(self.seal, self.owner))

    def close(self, state: Investigation) -> None:
        self.seal = seal.close(state.model_dump_json().encode(), self.owner)


class DailyCase(models.Model):
    day = models.DateField(primary_key=True)
    case = models.OneToOneField(SealedCase, on_delete=models.PROTECT, related_name="daily")

    def __str__(self) -> str:
        return str(self.day)
