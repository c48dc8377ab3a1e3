"""The two sagas that a new server starts with, and what the arc's sagas share with them."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cases.catalogue import wares
from cases.sagas.logic.plan import BEFORE_FINALE, EPILOGUE, Appearance, Assembly, Chapter, Finale, Plan, Possession
from cases.staging.scenes import Credits, Town, World

DEMON = "Zappenduster"
OLD_TOWN = ("HHHHHHH", "H...H.H", "H.P...H", "H...H.T", "HH.HH.H", "H.....H", "HHHHHHH")
SQUARE = ("HHHHHHH", "H.....H", "H.P.P.H", "T.....H", "H.H.H.H", "H.....H", "HHHHHHH")


class Starter(NamedTuple):
    name: str
    blurb: str
    plan: Plan
    # By slot, what is told around the {story}'s own words. Only the epilogue may use the mastermind's {name}.
    asides: Mapping[str, str]


def gift(name: str) -> str:
    return next((ware.ref for ware in (*wares.accessories(), *wares.cars()) if ware.name == name), "")


def roll(*lines: str, song: str = "tune:credits") -> Credits:
    return Credits(kind="roll", song=song, text="\n".join(lines))


def sunday(seed: str) -> Starter:
    assembly = Assembly(
        chair="Quirin",
        opening="Willkommen zur Montagsversammlung! Andere gibt es ja nicht mehr. Alle sind müde und "
        "knatschig, aber jeder weiß etwas. Du musst nur herausfinden, wer wie gefragt werden möchte.",
    )
    plan = Plan(
        seed=seed,
        story="missing-sunday",
        difficulty="leicht",
        cast=(
            *(Appearance(animal=name) for name in ("Dietmar", "Momo", "Lola", "Emil", "Quirin")),
            Appearance(animal="Rocco", from_chapter=2, style="jackpot"),
        ),
        chapters=(
            Chapter(city="Edinburgh", gift=gift("Denkerkakao")),
            Chapter(city="Rio de Janeiro", assembly=assembly),
            Chapter(city="Marrakesch", music="tune:schleichen", gift=gift("Spürlupe")),
        ),
        finale=Finale(kind="anklage", city="Venedig"),
        credits=roll(
            "Der Sonntag spielte sich selbst.",
            "Der Montag bedankt sich für die vielen Auftritte und möchte jetzt nicht angesprochen werden.",
            "Der Donnerstag ist wieder sauber, bis auf ein bisschen Gold hinter den Ohren.",
            "Das Schloss am Wochenschrank ist noch kaputt.",
            "Der Hausmeister kümmert sich darum. Du weißt schon, wann.",
        ),
    )
    blurb = "Die siebte Schublade ist leer. Folge den goldenen Krümeln um die halbe Welt, bis vor Öhös Gericht."
    summons = "{story}\nDa räuspert sich Richter Öhö. Er hat seit Wochen nicht ausgeschlafen und will Beweise sehen."
    return Starter("Der verschwundene Sonntag", blurb, plan, {BEFORE_FINALE: summons})


def light(seed: str) -> Starter:
    regulars = ("Pius", "Ida", "Kuno", "Jojo")
    host = Random(f"{seed}/host").choice(regulars)
    motive = (
        f"{DEMON} ist der Schrecken der Nacht und hat Angst im Dunkeln. Tausend Jahre schlief er unter der Laterne, "
        "weil es dort immer hell war. Dann hängte man zur Feier ein Tuch darüber. Er wachte auf, und es war finster! "
        f"In seiner Not schlüpfte er in den Schatten von {host}, lieh sich Arme, Beine und eine Teekanne und nahm "
        f"Funzel mit. {host} hat von alldem nichts gemerkt, nur manchmal kalte Füße gehabt."
    )
    plan = Plan(
        seed=seed,
        story="oldest-light",
        tone="spannend",
        possession=Possession(host=host, demon=DEMON),
        cast=(
            *(Appearance(animal=name) for name in (*regulars, "Quirin")),
            Appearance(animal="Selma", from_chapter=2, style="gewitter"),
        ),
        chapters=(
            Chapter(city="Venedig", music="tune:schleichen", gift=gift("Spürlupe")),
            Chapter(city="Marrakesch", music="tune:jazz"),
            Chapter(
                city="Longyearbyen",
                music="tune:spieluhr",
                town=Town(rows=SQUARE, world=World(surface="schnee", daytime="nacht", sky="schneefall")),
                gift=gift("Veritaserum"),
            ),
        ),
        finale=Finale(city="Edinburgh", motive=motive, music="tune:spieluhr"),
        credits=roll(
            "Das neue Flämmchen heißt Fünzelchen.",
            "Der Nachtwächter hat einen Verein für Leute gegründet, die keine Angst haben.",
            "Man trifft sich dienstags unter dem Tisch.",
            "Alle Schatten sind wieder bei ihren Besitzern. Schau ruhig nach.",
            "Das Licht im Flur darf heute anbleiben.",
            song="tune:spieluhr",
        ),
    )
    blurb = "Tausend Jahre hat das Flämmchen gebrannt, jetzt ist die Laterne leer. Zum Gruseln, aber nur ein bisschen."
    farewell = (
        f"{{story}}\nAuch {host} ist wieder da, gut ausgeruht und mit warmen Füßen. "
        "Die Teekanne kam mit einem Zettel zurück: „Danke fürs Mitnehmen. Dein Schatten ist sehr gemütlich.“"
    )
    return Starter("Das älteste Licht der Welt", blurb, plan, {EPILOGUE: farewell})
