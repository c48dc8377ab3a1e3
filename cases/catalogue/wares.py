"""Accessories and cars under one kind of reference: "accessory:ID" or "car:ID"."""

import re
from dataclasses import dataclass
from typing import cast

from cases.logic.accessory_effects import PROMISES, AccessoryEffect
from cases.media.art.wares import accessory_url, car_url
from cases.models.figures import Car
from cases.models.wares import Accessory

REF = re.compile(r"(accessory|car):([0-9]{1,18})")


@dataclass(frozen=True)
class Ware:
    ref: str
    name: str
    description: str
    picture: str
    price: int
    # Of an accessory.
    effect: AccessoryEffect | None = None
    # Of a car.
    speed: int | None = None

    @property
    def promise(self) -> str:
        return PROMISES[self.effect] if self.effect else ""


def describe(stored: Accessory | Car) -> Ware:
    name, description, price = stored.name, stored.description, stored.price
    if isinstance(stored, Car):
        return Ware(f"car:{stored.pk}", name, description, car_url(stored), price, speed=stored.speed)
    return Ware(
        f"accessory:{stored.pk}", name, description, accessory_url(stored), price, cast(AccessoryEffect, stored.effect)
    )


def record(ref: str) -> Accessory | Car | None:
    """Also what has been taken out of the shop."""
    match = REF.fullmatch(ref)
    return match and (Car if match[1] == "car" else Accessory).objects.filter(pk=int(match[2])).first()


def find(ref: str) -> Ware | None:
    """Only what is in the shop."""
    stored = record(ref)
    return describe(stored) if stored and stored.is_active else None


def accessories() -> list[Ware]:
    return [describe(accessory) for accessory in Accessory.objects.filter(is_active=True)]


def cars() -> list[Ware]:
    return [describe(car) for car in Car.objects.filter(is_active=True)]


def choices() -> list[tuple[str, list[tuple[str, str]]]]:
    groups = {"Zubehör": accessories(), "Autos": cars()}
    return [(label, [(ware.ref, ware.name) for ware in group]) for label, group in groups.items() if group]
