from games.cards.decks.reading import read_deck
from games.cards.decks.starter import FILE, load_starter_deck
from games.cards.models import Deck

SPECIFIED_QUESTIONS = {
    "Meine Schwester ihr Lieblingsessen ist ________.",
    "Der neue Bürgermeister versprach allen ________.",
    "Beim Familienessen fiel plötzlich ________ in die Suppe.",
    "Mein geheimes Talent ist ________.",
    "Im Weltall gibt es jetzt offiziell ________.",
    "Der schlechteste Superheld der Welt kann nur ________.",
    "Auf meiner Geburtstagsfeier wünsche ich mir ________.",
}
SPECIFIED_ANSWERS = {
    "stinkende Socken",
    "ein sehr beleidigtes Lama",
    "Käse mit WLAN",
    "eine Socke voller Geheimnisse",
    "Tanzen wie ein Einkaufswagen",
    "die Steuererklärung rückwärts",
    "ein singender Toaster",
    "die Macht der peinlichen Umarmung",
    "fünf Minuten Ruhm",
    "ein Einhorn im Homeoffice",
    "kalte Pizza zum Frühstück",
    "ein verdächtig großer Hut",
    "meine letzte Gehirnzelle",
    "eine Gurke mit Führerschein",
    "dramatische Musik",
    "der Geruch von Abenteuer",
    "ein Haufen Konfetti",
    "ein sprechender Kühlschrank",
    "eine Entschuldigung in Großbuchstaben",
    "die schlechteste Ausrede aller Zeiten",
}


def test_holds_the_specified_cards_and_plenty_of_our_own(db):
    load_starter_deck()
    deck = Deck.objects.get(name="Crazy Cards")
    assert set(deck.questions) >= SPECIFIED_QUESTIONS
    assert set(deck.answers) >= SPECIFIED_ANSWERS
    assert len(set(deck.questions) - SPECIFIED_QUESTIONS) >= 60
    assert len(set(deck.answers) - SPECIFIED_ANSWERS) >= 300


def test_every_line_is_a_card_of_its_own():
    draft = read_deck(FILE.read_bytes(), FILE.name)
    lines = [line for line in FILE.read_text(encoding="utf-8").splitlines() if line]
    assert len({card.casefold() for card in draft.questions + draft.answers}) == len(lines)


def test_loading_again_keeps_an_admins_edits(db):
    deck = load_starter_deck()
    deck.answers = ["nur diese"]
    deck.save()
    assert load_starter_deck().answers == ["nur diese"]
