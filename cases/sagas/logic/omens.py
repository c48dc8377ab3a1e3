"""What the engine itself adds to a saga's story: signs, foreshadowing, and a way to the next city."""

from cases.sagas.logic.plan import Maturity

# One for each chapter. None says what it means.
_GENTLE_SIGNS = (
    "Beim Abschied fragt {name}, wie spät es ist, und wundert sich sehr: Eine ganze Stunde fehlt.",
    "Als alle gehen, bleibt dort, wo {name} stand, ein Häufchen Erde liegen. Sie ist schwarz und eiskalt.",
    "{name} stellt einen Becher Kakao ab. Eben hat er noch gedampft, jetzt liegt eine dünne Schicht Eis darauf.",
    "Wo {name} an der Wand gelehnt hat, ist ein frischer Kratzer. So hoch oben, dass keine Leiter hinaufreicht.",
    "{name} summt ein Lied, das keiner kennt. „Ich? Ich habe doch gar nicht gesummt“, sagt {name}.",
    "Alle winken zum Abschied. Der Schatten von {name} winkt einen Augenblick später.",
    "{name} unterschreibt im Gästebuch und stutzt. Die Schrift ist ganz verschnörkelt und sehr, sehr altmodisch.",
    "Als {name} vorbeigeht, neigen sich alle Kerzenflammen zur Seite. Es ist völlig windstill.",
)
_DARK_SIGNS = (
    "{name} sieht lange auf die Uhr. Zwischen drei und vier ist nichts, keine einzige Erinnerung.",
    "An {name} klebt schwarze Erde, feucht und kalt. In der ganzen Stadt gibt es solche Erde nicht.",
    "Der Ofen glüht, und doch steht {name} der Atem als weiße Wolke vor dem Gesicht.",
    "Über dem Platz, an dem {name} saß, ziehen sich vier Kratzer durch die Decke. Gestern waren sie nicht da.",
    "{name} murmelt einen Satz in einer Sprache, die seit tausend Jahren niemand spricht, und bittet dann ums Salz.",
    "{name} geht aus dem Zimmer. Das Spiegelbild bleibt noch einen Herzschlag lang stehen.",
    "Auf dem Gruppenfoto sind alle gestochen scharf. Nur {name} ist zweimal darauf, leicht versetzt.",
    "Wo {name} entlanggeht, verstummen die Grillen. Zehn Schritte später fangen sie wieder an.",
)


def signs(maturity: Maturity) -> tuple[str, ...]:
    return _GENTLE_SIGNS if maturity == "kindgerecht" else _DARK_SIGNS


# Someone has prepared an escape. They name nobody.
PRECAUTIONS = (
    "Am Stadtrand parkt ein weißer Sportwagen mit der Schnauze zur Landstraße. Niemand weiß, wem er gehört.",
    "Im Schließfach am Bahnhof wartet ein gepackter Koffer. Obenauf liegen eine Sonnenbrille und ein Zauberbuch.",
    "An der Tankstelle wundert man sich: Jemand lässt jeden Abend volltanken und fährt dann keinen Meter.",
    "Im Fundbüro liegt eine Straßenkarte. Ein Schleichweg ist rot nachgezogen, der auf keiner anderen Karte steht.",
    "Der Hausmeister vom Gericht erzählt, jemand habe die Hintertür geölt. Einfach so, ohne Auftrag.",
    "Wieder steht der weiße Sportwagen um die Ecke. Die Motorhaube ist warm, und der Schlüssel steckt.",
    "Im Reifenladen wurden die vier schnellsten Reifen gekauft. Bar bezahlt, ohne Namen.",
    "Nachts übt jemand auf dem leeren Parkplatz das Wenden. Am Morgen sind nur schwarze Kringel zu sehen.",
)

# For a chapter that the story has no bridge to.
JOURNEYS = (
    "Die Spur führt nach {stadt}. Kaum ist der Koffer abgestellt, ruft {tatort} schon jemand nach einem Detektiv.",
    "Ein Brief ohne Absender, abgestempelt in {stadt}. Darin steht nur: „Du bist zu langsam.“ Von wegen!",
    "Die ganze Nacht rattert der Zug. Am Morgen liegt {stadt} vor dem Fenster, und {tatort} ist die Aufregung groß.",
    "Manchmal muss man einen kleinen Fall lösen, um dem großen näher zu kommen. Dieser hier wartet in {stadt}.",
    "Wer etwas zu verbergen hat, verliert unterwegs Dinge. Zuletzt, so heißt es, in {stadt}. Also: Augen auf!",
    "In {stadt} sollte es nur eine Tasse Kakao geben. Der Kakao wird kalt, denn {tatort} stimmt etwas nicht.",
    "Das Notizbuch wird dicker, die Sohlen werden dünner. Nächster Halt: {stadt}.",
    "Alle, die damals dabei waren, zieht es nach {stadt}. Zufall? Ein Detektiv glaubt nicht an Zufälle.",
)

AFTER_THE_FIGHT = "Der Staub hat sich gelegt, und ganz {stadt} atmet auf."
STILL_AT_LARGE = "{name} aber ist weiterhin auf der Flucht."
