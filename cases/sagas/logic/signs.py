"""The signs of a possession and the hints of an escape, which a player meets in passing in each chapter.

They follow from the plan alone, so they are the same whoever a chapter's culprit is. They name no time, place or trait
and put nobody anywhere, so that no puzzle can use them. Recordings speak them word for word: rewording one silences it.
"""

from collections.abc import Sequence
from random import Random

from cases.logic.kit import fill
from cases.sagas.logic.edition import Edition

# One for each chapter. None says what it means.
GENTLE = (
    "{name} lässt fragen, ob du beim Suchen zufällig eine Stunde findest. Letzte Woche ist eine abhandengekommen.",
    "{name} hat dir ein Blümchen geschickt, als Glücksbringer. Die Erde im Topf ist schwarz und eiskalt.",
    "{name} lässt dir zur Stärkung einen Kakao bringen. Er dampft noch, und doch schwimmt Eis darauf.",
    "{name} möchte sich deine Leiter leihen. Daheim ist ein Kratzer in der Tapete, ganz oben unter der Decke.",
    "Dir geht ein Lied im Kopf herum, das keiner kennt. {name} hat es neulich gesummt und weiß nichts davon.",
    "Dir fällt ein, wie {name} dir zur Begrüßung gewinkt hat. Der Schatten winkte einen Augenblick später.",
    "„Viel Glück!“, schreibt dir {name}. Mitten im Gruß wird die Schrift verschnörkelt und sehr, sehr altmodisch.",
    "{name} hat dir eine Kerze geschenkt. Die Flamme neigt sich zur Seite, auch wenn du die Luft anhältst.",
)
DARK = (
    "{name} lässt fragen, ob ein Detektiv auch Erinnerungen sucht. Von letzter Woche fehlt eine ganze Stunde.",
    "{name} hat dir einen Gruß geschickt. Aus dem Umschlag rieselt schwarze Erde, feucht und kalt.",
    "Dir fällt ein, wie {name} dich begrüßt hat: am glühenden Ofen, den Atem als weiße Wolke vor dem Gesicht.",
    "{name} lässt fragen, ob du einen Maler kennst. Daheim ziehen sich vier Kratzer durch die Zimmerdecke.",
    "Dir geht ein Satz nach, den {name} neulich gemurmelt hat. Die Sprache spricht seit tausend Jahren niemand.",
    "Dir fällt ein, wie {name} neulich aus dem Zimmer ging. Das Spiegelbild blieb noch einen Herzschlag lang stehen.",
    "Du bekommst ein Foto von deiner Ankunft. Alle sind gestochen scharf, nur {name} ist zweimal darauf.",
    "Du hörst Grillen, und dir fällt ein Spaziergang mit {name} ein. Da sind sie alle verstummt.",
)
# Someone has prepared an escape. They name nobody.
PRECAUTIONS = (
    "Ein Prospekt weht dir vor die Füße: weiße Sportwagen. Der schnellste ist eingekringelt, daneben steht „gekauft“.",
    "Ein Gepäckträger erzählt von einem Koffer, der seit Wochen fertig gepackt bereitsteht. Für alle Fälle, heißt es.",
    "Ein Tankwart grüßt und wundert sich: Seit Wochen lässt jemand volltanken und fährt dann keinen Meter.",
    "Eine alte Landkarte flattert vorbei. Ein Schleichweg über die Grenze ist rot nachgezogen.",
    "Der Hausmeister vom Gericht radelt vorbei. Jemand hat ihm die Hintertür geölt, einfach so, ohne Auftrag.",
    "In der Ferne läuft sich ein Sportwagen warm. Das tut er seit Wochen, und nie fährt er los.",
    "Ein Reifenhändler pfeift vergnügt. Er hat seine vier schnellsten Reifen verkauft, bar und ohne Namen.",
    "Von weit her quietschen Reifen. Da übt jemand das Wenden, wieder und wieder.",
)


def of_chapter(edition: Edition, number: int) -> list[str]:
    """One for a possession, and one for an escape. The finale has none."""
    plan, rows = edition.plan, list[Sequence[str]]()
    if plan.possession:
        lines = GENTLE if plan.maturity == "kindgerecht" else DARK
        drawn = Random(f"{plan.seed}/omens").sample(lines, len(lines))
        rows.append([fill(line, name=plan.possession.host) for line in drawn])
    if plan.finale.kind == "flucht":
        rows.append(PRECAUTIONS)
    # A hidden animal may be called like a word in one of them.
    allowed = [[line for line in row if not edition.discretion.struck(line)] for row in rows]
    return [row[(number - 1) % len(row)] for row in allowed if row and number <= len(plan.chapters)]


def of_saga(edition: Edition) -> list[str]:
    return [sign for number in range(1, len(edition.parts)) for sign in of_chapter(edition, number)]
