"""The arc that a new server starts with."""

from random import Random

from cases.sagas.logic.arc import ArcPlan
from cases.sagas.logic.plan import BEFORE_FINALE, EPILOGUE, Appearance, Assembly, Chapter, Finale, Plan, chapter_slot
from cases.staging.scenes import Chase, Credits, Drive, Fight, Town, World
from cases.starter.saga_plans import OLD_TOWN, SQUARE, Starter, gift, roll

NAME = "Der große Niemand"
BLURB = (
    "Wer war das? Niemand. Wer hat etwas gesehen? Niemand. Höchste Zeit, dass sich jemand um diesen Niemand kümmert."
)
# All five are new in the last saga, so a new face gives nothing away.
LAST_SUSPECTS = ("Fenja", "Rocco", "Ida", "Selma", "Kuno")

STATIONS = (
    "Es beginnt mit einem Einkaufszettel. Er klebt eines Morgens unter Wimpys Schuh, und darauf steht: „Eine Tüte "
    "Wind. Drei Meter Regenbogen.“ Die dritte Zeile ist abgerissen. Wimpy fragt die ganze Straße, wer so etwas "
    "braucht. „Niemand“, sagen alle. Wimpy dreht den Zettel um, und tatsächlich, da steht es: „Dieser Zettel gehört "
    "dem großen Niemand.“ In diesem Augenblick hören draußen die Blätter auf zu rascheln.",
    "Eine Tüte Wind: abgehakt. Was will man bloß damit? Die Zeitung tippt auf eine Sturmkanone, der Wachtmeister auf "
    "ein Luftschiff. Er hat überall Steckbriefe aufgehängt, „Niemand gesucht“, und wundert sich, dass keiner hilft. "
    "Wimpy liest noch einmal die zweite Zeile, und die Ohren fangen an zu kribbeln. Schnell eine Postkarte an das "
    "Waschhaus: „Gut auf den Regenbogen aufpassen!“ Doch die Briefmarke, eben noch rot, wird unter dem Daumen grau.",
    "Wind und Regenbogen: Der große Niemand hat fast alles beisammen, und die Leute verriegeln ihre Türen. Da findet "
    "Wimpy, was von der dritten Zeile fehlte. Es klebte die ganze Zeit unter dem anderen Schuh. Darauf steht nichts "
    "von Kanonen. Darauf steht, sehr klein: „Einen Geburtstag. Egal welchen.“ Diesmal schickt der große Niemand keinen "
    "vor, diesmal kommt er selbst. Fünf Gäste reisen zum Tortenfest an, und alle fünf sehen aus wie jemand.",
)
CLOSING = (
    "Halt, noch nicht ins Bett! Wir haben nämlich nachgefeiert. Mit der Tüte Wind haben wir hundert "
    "Luftballons aufgepustet, und die drei Meter Regenbogen hingen als Girlande über dem Tisch. Der Ballonfahrer war "
    "da, mit seiner Frau. Die Waschmeisterin hat an jede Serviette ein Etikett genäht. Und Torte gab es, "
    "nun ja, genug.\n"
    "Ein Stuhl blieb lange leer. „Wer fehlt denn noch?“, fragte der Konditor, und einer rief: „Niemand!“ Da sind wir "
    "alle aufgestanden und haben {name} geholt.\n"
    "Ich habe viele Fälle gelöst, mit der Lupe und mit dir. Aber das hier habe ich ins Notizbuch geschrieben und "
    "zweimal unterstrichen: Wenn es heißt, dass niemand fehlt, zähl lieber noch einmal nach."
)


def arc(seed: str) -> ArcPlan:
    return ArcPlan(
        goal="Eine Tüte Wind, drei Meter Regenbogen und noch etwas: Jemand arbeitet einen Einkaufszettel ab. Wozu?",
        culprit=Random(f"{seed}/culprit").choice(LAST_SUSPECTS),
        alias=NAME,
        finale="credits",
        credits=roll(
            "Der Wind weht wieder und lässt schön grüßen.",
            "Die Wolke trägt den Bommel jetzt immer so.",
            "Der Regenbogen bekommt freitags Kartoffelsalat.",
            "Der Lehrling aus der Pakethalle wurde inzwischen abgeholt.",
            "Die Hüpfburg ist täglich geöffnet. Bitte ohne Schuhe.",
            "Die Tochter des Konditors ist sechs und ein Zwölftel.",
            "Vergessen wurde diesmal keiner. Nicht einmal Niemand.",
            "Und herausgefunden hast das alles du.",
        ),
    )


def wind(seed: str, whole: ArcPlan) -> Starter:
    assembly = Assembly(
        chair="Quirin",
        guests=("Öhö",),
        opening="Schön, dass alle da sind! Bitte nicht so viel seufzen, die Luft muss noch reichen. Jeder hier hat "
        "etwas aufgesammelt, was der Wind weggeniest hat. Frag sie so, wie sie es mögen, dann zeigen sie es.",
    )
    plan = Plan(
        seed=seed,
        story="knotted-wind",
        difficulty="leicht",
        arc=whole.brief(is_last=False),
        cast=(
            *(Appearance(animal=name) for name in ("Hedi", "Pius", "Lola", "Emil", "Quirin")),
            Appearance(animal="Ansgar", from_chapter=2, style="welle"),
        ),
        chapters=(
            Chapter(city="Rio de Janeiro", assembly=assembly, gift=gift("Denkerkakao")),
            Chapter(
                city="Marrakesch", town=Town(rows=OLD_TOWN, world=World(surface="sand", daytime="tag", sky="sonne"))
            ),
            Chapter(city="Longyearbyen"),
        ),
        finale=Finale(kind="verteidigung", city="Venedig", gift=gift("Knutschkugel")),
    )
    asides = {
        chapter_slot(2): "Ein weißer Sportwagen überholt den Zug. Auf dem Rücksitz liegt eine pralle Tüte.\n{story}",
        BEFORE_FINALE: "{story}\nLeider hat der Wachtmeister schon jemanden verhaftet, und zwar per Abzählreim. "
        "Heute noch soll Öhö das Urteil sprechen. Da braucht jemand dringend eine gute Verteidigung!",
        EPILOGUE: "{story} Von ihm kam der Schlüssel zum Windhäuschen, den {name} im Briefkasten fand. "
        "Und als die Wetterfrau den Wind nachmisst, fehlt hinten ein Stück. Ungefähr eine Tüte voll.",
    }
    return Starter("Zwölf Meter bis zum Glück", "Ein Ballon hängt fest, und mit ihm eine Frage.", plan, asides)


def rainbow(seed: str, whole: ArcPlan) -> Starter:
    chase = Chase(
        world=World(surface="gras", daytime="abend", sky="regen"),
        fugitive="Quirin",
        statement="Das war die schönste Verfolgungsjagd seit gestern! Wer mich geschickt hat? Niemand! Der Wagen "
        "stand vor meiner Tür, ich sollte nur etwas abholen. Schau: eine Schere, ein Maßband und zwölf "
        "Pappteller. Wozu braucht ein Schurke wohl Pappteller?",
    )
    plan = Plan(
        seed=seed,
        story="shrunken-rainbow",
        arc=whole.brief(is_last=False),
        cast=(
            *(Appearance(animal=name) for name in ("Dietmar", "Momo", "Hedi", "Quirin")),
            Appearance(animal="Gloria", pauses=(2,), style="jackpot"),
            Appearance(animal="Jojo", from_chapter=2, style="dschungel"),
        ),
        chapters=(
            Chapter(city="Edinburgh", chase=chase, gift=gift("Veritaserum")),
            Chapter(
                city="Longyearbyen",
                town=Town(rows=SQUARE, world=World(surface="schnee", daytime="morgen", sky="nebel")),
            ),
            Chapter(city="Venedig"),
        ),
        finale=Finale(city="Rio de Janeiro", music="tune:jazz", gift=gift("Öhös Freibrief")),
    )
    asides = {
        chapter_slot(1): "Vor dem Waschhaus braust ein weißer Sportwagen davon. Den merkst du dir besser.\n{story}",
        EPILOGUE: "{story} Er hatte {name} geschrieben, in welcher Schachtel der Regenbogen liegt. Und "
        "wer genau hinschaut, sieht: Der Bogen endet jetzt drei Meter über dem Boden. Am Schnitt hängt ein Zettel: "
        "„Entschuldigung. Es ist für einen besonderen Anlass.“",
    }
    return Starter("Nur kalt waschen", "Es stand doch auf dem Etikett.", plan, asides)


def birthdays(seed: str, whole: ArcPlan) -> Starter:
    motive = (
        "„Wer fehlt noch? Niemand. Wer will noch Kuchen? Niemand. Das habe ich so oft gehört, bis ich dachte, ich "
        "heiße so. Nicht einmal im Geburtstagsbuch stehe ich. Da wollte ich mir selbst ein Fest machen: Wind für die "
        "Luftballons, Regenbogen für die Girlande. Fehlte nur der Geburtstag. Ich wollte nur einen ausradieren und "
        "mitnehmen, aber ich konnte mich nicht entscheiden. Und dann saß ich da, mit allen Geburtstagen der Welt und "
        "zwölf Papptellern, und wusste nicht, wen ich einladen soll.“"
    )
    night = World(surface="asphalt", daytime="nacht", sky="regen")
    fight = Fight(
        arena=Town(rows=SQUARE, world=night.but(sky="klar")),
        level="sanft",
        chase=Chase(world=night, statement="Bleib weg! Ich habe ein Zauberbuch und bin schon auf Seite drei!"),
        last_words="Du bist mir nachgefahren. Den ganzen Weg, im Regen. Mir ist noch nie jemand nachgefahren.",
    )
    home = Drive(world=World(surface="gras", daytime="nacht", sky="feuerwerk"), passenger=whole.culprit)
    *early, late = LAST_SUSPECTS
    plan = Plan(
        seed=seed,
        story="erased-birthdays",
        tone="spannend",
        arc=whole.brief(is_last=True),
        mastermind=whole.culprit,
        cast=(
            *(Appearance(animal=name) for name in (*early, "Quirin")),
            Appearance(animal=late, from_chapter=2, style="erzfeind"),
        ),
        chapters=(
            Chapter(city="Marrakesch", music="tune:schleichen", gift=gift("Fingerabdruckset")),
            Chapter(
                city="Rio de Janeiro",
                town=Town(rows=OLD_TOWN, world=World(surface="asphalt", daytime="abend")),
                gift=gift("Zitronenblitz"),
            ),
            Chapter(city="Venedig", music="tune:spieluhr"),
        ),
        finale=Finale(kind="flucht", city="Edinburgh", motive=motive, fight=fight),
        credits=Credits(kind="drive", song="tune:credits", drive=home),
    )
    asides = {
        BEFORE_FINALE: "{story}\nRichter Öhö lässt den Saal aufschließen. „Niemand verlässt die Stadt!“, "
        "ruft der Wachtmeister. Hoffentlich behält er nicht recht.",
        EPILOGUE: "{story}\nUnd so steht im Buch nun nicht „Niemand“, sondern „{name}“. Das bekommt keiner mehr weg.",
    }
    return Starter("Niemand hat Geburtstag", "Die letzte Zeile auf dem Zettel.", plan, asides)


SAGAS = (wind, rainbow, birthdays)
