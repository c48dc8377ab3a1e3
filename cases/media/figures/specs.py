"""What the page needs to build a figure, a car or a town, ready for JSON. A `url` of "" means the built-in model."""

from dataclasses import asdict
from typing import Any

from cases.logic.world import Character
from cases.media.art.animal_looks import look_under
from cases.media.figures.skins import skin_url
from cases.models import Animal
from cases.models.figures import Car, Model3D
from cases.staging.scenes import Town, World

Spec = dict[str, Any]


def _url(model: Model3D | None) -> str:
    return model.file.url if model else ""


def animal(character: Character, model_id: int | None = None) -> Spec:
    """With the given upload, or else the one that the catalogue has for an animal of this name."""
    uploads = Model3D.objects.filter(kind=Model3D.Kind.ANIMAL)
    chosen = uploads.filter(pk=model_id).first() if model_id else None
    return {
        "name": character.name,
        "url": _url(chosen or uploads.filter(animal__in=Animal.called(character.name)).first()),
        "skin": skin_url(character),
        "look": asdict(look_under(character.outfit, character.species, character.name)),
    }


def car(car: Car | None) -> Spec:
    """None is the car that the detective drives before he has bought one."""
    car = car or Car(name="Dienstwagen", size=0.9, speed=4)
    return {
        "name": car.name,
        "url": _url(car.model),
        "shape": car.shape,
        "colour": car.colour,
        "size": car.size,
        "heading": car.heading,
        "speed": car.speed,
        "closed": False,
    }


def fugitive_car() -> Spec:
    """Its roof and dark windows hide the driver."""
    return car(Car(name="Fluchtwagen", shape=Car.Shape.SPORTS.value, colour="#f6f7fb", size=1.1)) | {"closed": True}


def building(model_id: int) -> Spec:
    return _building(Model3D.objects.filter(kind=Model3D.Kind.BUILDING, pk=model_id).first())


def _building(model: Model3D | None) -> Spec:
    return {"name": model.name if model else "", "url": _url(model)}


def world(world: World) -> Spec:
    """A deleted building keeps its position in the list, because cells name buildings by it."""
    uploads = Model3D.objects.filter(kind=Model3D.Kind.BUILDING).in_bulk()
    return world.model_dump() | {
        "buildings": [_building(uploads.get(pk)) for pk in world.buildings],
        "garage": _building(next((model for model in uploads.values() if model.is_garage), None)),
    }


def town(town: Town) -> Spec:
    return {"rows": list(town.rows), "world": world(town.world)}
