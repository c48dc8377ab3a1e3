"""Cases under seal, and the campaigns that are ordered to make them."""

import uuid
from typing import get_args

from django.db import models

from cases import seal
from cases.logic.case import Case
from cases.logic.kinds import dressed
from cases.logic.kit import Kit
from cases.logic.variety import kind_titles
from cases.logic.world import Difficulty, StoryObject
from cases.models.catalogue import Animal, City, Item, Pictured
from cases.models.jobs import Job
from cases.sagas.logic import story_objects

DIFFICULTIES = {level: level for level in get_args(Difficulty)}
# Several times any case's size, so that no case's seal is longer than another's.
CASE_SIZE_CLASS = 64 * 1024


class SealedCase(models.Model):
    """One immutable revision. The plain columns hold only what the intro shows."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    title = models.CharField("Titel", max_length=200)
    city = models.CharField("Stadt", max_length=60)
    difficulty = models.CharField("Schwierigkeit", max_length=10, choices=DIFFICULTIES)
    kind = models.CharField("Rätselart", max_length=20, choices=kind_titles, default="alibi")
    kit = models.CharField(max_length=60, blank=True)
    # The name of the scene of the deed, and a `StoryObject`. Older rows have neither.
    scene = models.TextField(blank=True, default="")
    story_object = models.JSONField(null=True)
    seal = models.BinaryField()
    created_at = models.DateTimeField("angelegt", auto_now_add=True)

    class Meta:
        verbose_name = "Akte"
        verbose_name_plural = "Akten"
        default_permissions = ()
        permissions = [("open_sealed", "Darf versiegelte Akten öffnen und bearbeiten")]

    def __str__(self) -> str:
        return self.title

    @property
    def owner(self) -> str:
        return f"case/{self.pk}"

    @classmethod
    def keep(cls, case: Case) -> "SealedCase":
        row = cls(title=case.title, city=case.city, difficulty=case.difficulty, kind=case.kind, kit=case.kit)
        shown = story_objects.of(case)
        row.scene, row.story_object = case.places[0].name, shown and shown.model_dump()
        row.seal = seal.close(case.model_dump_json().encode(), row.owner, CASE_SIZE_CLASS)
        row.save(force_insert=True)
        return row

    @property
    def built_in_kit(self) -> Kit | None:
        return story_objects.built_in(self.kit, self.title, self.city)

    @property
    def shown_object(self) -> StoryObject | None:
        if self.story_object:
            return StoryObject.model_validate(self.story_object)
        return story_objects.drawn(kit.drawing) if (kit := self.built_in_kit) else None

    def open(self) -> Case:
        return dressed(Case.model_validate_json(seal.open_(self.seal, self.owner)))


class Campaign(Job, Pictured):
    """A prepared case that anyone can replay free of cost."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField("Name", max_length=120)
    theme = models.TextField("Thema", max_length=2000, blank=True)
    # The key of a story in the catalogue, or "" to leave it to Claude or to chance.
    story = models.CharField("Geschichte", max_length=60, blank=True, default="")
    # For a chosen story: the name of the place where its deed happens, or "" for one that suits it.
    scene = models.CharField("Tatort", max_length=60, blank=True, default="")
    city = models.ForeignKey(City, null=True, blank=True, on_delete=models.SET_NULL, verbose_name="Stadt")
    cast = models.ManyToManyField(Animal, blank=True, verbose_name="Besetzung")
    items = models.ManyToManyField(Item, blank=True, verbose_name="Dinge, die vorkommen müssen")
    difficulty = models.CharField("Schwierigkeit", max_length=10, choices=DIFFICULTIES, default="mittel")
    kind = models.CharField("Rätselart", max_length=20, choices=kind_titles, blank=True)
    # As `story_objects.chosen` reads it. An own `picture` counts before it.
    drawing = models.CharField("Zeichnung", max_length=60, blank=True, default="")
    # The ordered culprit and motive.
    sealed_order = models.BinaryField(default=b"")
    case = models.ForeignKey(SealedCase, null=True, on_delete=models.PROTECT, editable=False)
    is_active = models.BooleanField("im Spiel sichtbar", default=True)
    created_at = models.DateTimeField("angelegt", auto_now_add=True)

    class Meta:
        ordering = ["created_at"]
        verbose_name = "Kampagne"
        verbose_name_plural = "Kampagnen"

    def __str__(self) -> str:
        return self.name

    @property
    def owner(self) -> str:
        return f"campaign/{self.pk}"

    @property
    def chosen_object(self) -> StoryObject | None:
        return story_objects.chosen(self.drawing, self.picture_url)
