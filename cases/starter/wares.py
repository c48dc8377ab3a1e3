"""The accessories that a new server starts with."""

from cases.models.wares import Accessory

ACCESSORIES = (
    ("Denkerkakao", "hint", 30, "Mit Sahne, Zimt und einem Geistesblitz am Tassenboden."),
    ("Spürlupe", "find", 40, "Sie kribbelt in der Pfote, sobald irgendwo etwas herumliegt."),
    ("Veritaserum", "serum", 60, "Schmeckt nach Waldmeister. Ein Schluck, und die Wahrheit blubbert heraus."),
    ("Öhös Freibrief", "attempt", 80, "Mit Siegel und Eulenfeder: Der Richter drückt ein Auge zu."),
    ("Fingerabdruckset", "prints", 120, "Pinsel, Puder, Pustekuchen. Wirkt auch bei Pfoten, Hufen und Flossen."),
)


def load_accessories() -> None:
    """Adds what is missing, by name."""
    for name, effect, price, description in ACCESSORIES:
        defaults = {"effect": effect, "price": price, "description": description}
        Accessory.objects.get_or_create(name=name, defaults=defaults)
