"""A journey with its progress and its saga's edition decrypted, and what follows from them."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.urls import reverse

from cases.catalogue import casting, wares
from cases.logic.case import Case
from cases.logic.world import Character
from cases.models import Animal
from cases.models.arcs import Arc
from cases.models.figures import Car
from cases.models.sagas import SagaEdition
from cases.sagas.logic.discretion import Discretion
from cases.sagas.logic.edition import Edition, in_the_finale
from cases.sagas.logic.plan import Chapter, Part
from games.detective.models.sagas import Journey
from games.detective.rules.saga import itinerary
from games.detective.rules.saga.court import Court
from games.detective.rules.saga.itinerary import Leg, Progress
from games.detective.rules.saga.meeting import Hall
from games.detective.shop import wallet
from games.detective.solo import recording_links
from games.detective.solo.plays import Snapshot

# So that a court can sit even after the judge was deleted.
STAND_IN_JUDGE = Character(name="Öhö", species="Eule")


def chapter_key(saga: UUID, part: int, *, is_finale: bool) -> str:
    """What a chapter pays once under. It stays the same when the saga is made anew, even with more chapters."""
    return f"{saga}/{'finale' if is_finale else part}"


@dataclass
class OpenJourney:
    journey: Journey
    progress: Progress

    @property
    def edition_row(self) -> SagaEdition:
        assert self.journey.edition, "An arc's finale has no edition."
        return self.journey.edition

    @cached_property
    def edition(self) -> Edition:
        return self.edition_row.open()

    @property
    def arc(self) -> Arc | None:
        return self.journey.station.arc if self.journey.station else self.journey.arc

    @property
    def legs(self) -> list[Leg]:
        if self.journey.arc:
            return itinerary.of_arc_finale(self.journey.arc.plan)
        return itinerary.of_saga(self.edition, self.progress.solved)

    @property
    def leg(self) -> Leg:
        return self.progress.leg

    def part(self, leg: Leg) -> Part:
        return self.edition.plan.parts[leg.part - 1]

    def chapter(self, leg: Leg) -> Chapter:
        return self.edition.plan.chapters[leg.part - 1]

    @property
    def is_in_finale(self) -> bool:
        return self.leg.part == len(self.edition.parts)

    @property
    def goes_to_court(self) -> bool:
        return self.is_in_finale and self.edition.plan.finale.is_in_court

    @property
    def expects_escape(self) -> bool:
        return self.edition.plan.finale.kind == "flucht"

    @property
    def chapter_key(self) -> str:
        return chapter_key(self.edition_row.saga_id, self.leg.part, is_finale=self.is_in_finale)

    @property
    def listener(self) -> str:
        """A table's television is no device, so its recordings play for whoever has been sent their address."""
        return self.journey.profile.listener if self.journey.profile else recording_links.ANY_DEVICE

    @property
    def car(self) -> Car | None:
        """A table drives the last car that this saga has given it."""
        if self.journey.profile or not self.journey.edition:
            return wallet.car_of(self.journey.profile)
        earlier = enumerate(self.edition.plan.parts, 1)
        won = (
            part
            for number, part in earlier
            if number in self.progress.solved and Leg(number, "gift").rank < self.leg.rank
        )
        gifts = [wares.record(part.gift) for part in won]
        return next((gift for gift in reversed(gifts) if isinstance(gift, Car) and gift.is_active), None)

    def case(self, number: int) -> Case:
        """With the curator's object, for the album."""
        return self.cases[number - 1].but(story_object=self.edition.plan.parts[number - 1].story_object)

    @property
    def home_url(self) -> str:
        if self.journey.is_rehearsal:
            return reverse("admin:cases_saga_change", args=[self.edition_row.saga_id])
        arc = self.arc
        return reverse("detective-arc", args=[arc.pk]) if arc and arc.is_active else reverse("detective")

    @cached_property
    def detective(self) -> Character:
        return casting.detective()

    @cached_property
    def judge(self) -> Character:
        animal = Animal.objects.filter(part=Animal.Part.JUDGE).first()
        return animal.copy() if animal else STAND_IN_JUDGE

    def animal(self, name: str) -> Character | None:
        """From the saga's own cast if it is there, which outlasts changes to the catalogue."""
        cast = [who for part in self.edition.parts for who in part.cast] if self.journey.edition else []
        own = next((who for who in cast if who.name == name), None)
        return own or next((animal.copy() for animal in Animal.objects.filter(name=name)), None)

    def secret(self, leg: Leg) -> Discretion:
        if self.journey.arc:
            return Discretion()
        edition = self.edition
        is_out = leg.rank > Leg(len(edition.parts), "bridge").rank
        return in_the_finale(edition.plan, edition.discretion) if is_out else edition.discretion

    def invited(self, leg: Leg, name: str) -> Character | None:
        """Nobody who is still hidden: staging reaches players even if it was saved with a conflict."""
        return None if name in self.secret(leg).hidden else self.animal(name)

    @cached_property
    def cases(self) -> list[Case]:
        return self.edition_row.cases()

    def hall(self) -> Hall:
        assembly, edition = self.chapter(self.leg).assembly, self.edition
        assert assembly, "The itinerary has an assembly only where the plan has one."
        chair = self.invited(self.leg, assembly.chair) or self.judge
        members = tuple(who for who in edition.parts[self.leg.part - 1].cast if who.name != chair.name)
        guests = filter(None, (self.invited(self.leg, name) for name in dict.fromkeys(assembly.guests)))
        return Hall(
            chair=chair,
            members=members,
            guests=tuple(who for who in guests if who not in (chair, *members) and who.name != self.detective.name),
            opening=edition.discretion.scrub(assembly.opening),
            finale=self.cases[-1],
            discretion=edition.discretion,
            seed=f"{self.journey.pk}/{self.leg.part}",
        )

    def court(self, snapshot: Snapshot) -> Court:
        return Court(snapshot.case, snapshot.happening.state, self.judge, self.edition.defendant, self.expects_escape)
