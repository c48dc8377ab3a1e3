"""The cars that a new shop sells. The first takes three cases to earn, the last several sagas."""

from cases.models.figures import Car

# Description, shape, colour, size, speed and price.
CARS = {
    "Knutschkugel": ("Klein, rund und flinker, als sie aussieht.", Car.Shape.SMALL, "#ff8fb1", 0.8, 5, 250),
    "Bummelbus": ("Mit Koffern auf dem Dach und Keksen im Handschuhfach.", Car.Shape.VAN, "#22b5a0", 1.25, 5, 400),
    "Matschkönig": ("Kein Feldweg ist ihm zu holprig.", Car.Shape.PICKUP, "#4f9d45", 1.2, 6, 600),
    "Graf Samtpfote": ("Schnurrt so leise, dass kein Dieb ihn kommen hört.", Car.Shape.SALOON, "#6a48c4", 1.5, 7, 900),
    "Zitronenblitz": (
        "Wer ihn im Rückspiegel sieht, fährt besser rechts ran.",
        Car.Shape.SPORTS,
        "#ffc21f",
        1.05,
        9,
        1400,
    ),
    "Mitternachtskomet": ("Schneller als jede Ausrede.", Car.Shape.SPORTS, "#2f6df0", 1.2, 10, 2200),
}


def load_cars() -> None:
    """Adds what is missing, by name."""
    for name, values in CARS.items():
        fields = dict(zip(("description", "shape", "colour", "size", "speed", "price"), values, strict=True))
        Car.objects.get_or_create(name=name, defaults=fields)
