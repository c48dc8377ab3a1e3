"""What is said in an assembly. No line states anything about the case, and none depends on who did it.

{other} is the animal that is spoken to or of.
"""

from cases.script.voices import Voice
from games.detective.rules.saga.actions import Manner

Lines = tuple[str, ...]

# What a button says in turn, to one animal and to all. It is then read like typed words.
TAPPED: dict[Manner, tuple[tuple[str, str], ...]] = {
    "wants_charm": (
        ("Schön, dich zu sehen!", "Schön, euch zu sehen!"),
        ("Wie geht es dir?", "Wie geht es euch?"),
        ("Was ist dein Hobby?", "Was ist euer Hobby?"),
        ("Kennst du einen Witz?", "Kennt ihr einen Witz?"),
        ("Was isst du am liebsten?", "Was esst ihr am liebsten?"),
        ("Was hältst du von der Sache?", "Was haltet ihr von der Sache?"),
    ),
    "wants_pressure": (
        ("Raus mit der Sprache!", "Raus mit der Sprache, ihr alle!"),
        ("Sag endlich die Wahrheit!", "Sagt endlich die Wahrheit!"),
    ),
    "wants_proof": (
        ("Schau mal, was ich gefunden habe!", "Schaut mal, was ich gefunden habe!"),
        ("Sieh dir meine Funde an!", "Seht euch meine Funde an!"),
    ),
}

# The animal that is addressed

WISHES: dict[Manner, Lines] = {
    "wants_charm": (
        "Ich helfe dir nur, wenn du nett mit mir plauderst.",
        "Sag mir etwas Nettes, dann taue ich vielleicht auf.",
        "Meine Hilfe gibt es nur für ein nettes Wort.",
    ),
    "wants_pressure": (
        "Wenn ich dir helfen soll, musst du schon streng sein.",
        "Zum Fall rede ich erst, wenn du richtig streng wirst.",
        "Du willst meine Hilfe? Dann sei mal streng mit mir!",
    ),
    "wants_proof": (
        "Bevor ich dir helfe, will ich deine Funde sehen.",
        "Zum Fall rede ich erst, wenn du mir Funde zeigst.",
        "Meine Hilfe gibt es nur gegen Funde.",
    ),
}
WILLING = ("Mich musst du nur ansprechen, {detective}.", "Ich helfe gern. Sprich mich einfach an!")
PERSONALLY = ("Noch so ein Wort, nur für mich, dann helfe ich dir.", "Fast hast du mich. Sprich mich selbst an!")
THAWS = ("Nett, dass du fragst.", "Das fragt mich sonst nie jemand.", "Mit dir kann man reden.")
DISMAYED = ("Schlimme Sache, das.", "Ich kann es immer noch nicht fassen.")
PLEDGES = (
    "Auf mich kannst du zählen.",
    "Meine Stimme hast du.",
    "Ich bin dabei!",
    "Ich helfe dir, {detective}.",
    "Ich stehe auf deiner Seite.",
)
GREETED = (
    "Schön, dass du da bist, {detective}!",
    "Grüß dich, {detective}!",
    "Hallo! Endlich geht es los.",
    "Ganz meinerseits, {detective}.",
)
APPEALED = ("Das hast du schön gesagt.", "Zusammenhalten, das klingt gut.", "Du gibst dir ja wirklich Mühe.")
IMPRESSED = ("Zeig her! Du warst ja fleißig.", "Oh, ein volles Notizbuch!", "Sieh an, du hast dich umgesehen.")
UNIMPRESSED = ("Pack das ruhig wieder ein.", "Funde, Funde. Die lassen mich kalt.", "Hübsch. Und nun?")
NOT_HERE = (
    "Dazu sage ich vor so vielen Ohren nichts.",
    "Das fragst du mich besser unter vier Augen.",
    "Hier vor allen? Lieber nicht.",
)
NO_FINGER = ("Ich zeige auf niemanden.", "Raten will ich nicht, das wäre ungerecht.", "Von mir hörst du keinen Namen.")
NO_NEWS = ("Mehr habe ich nicht gehört.", "Neues weiß ich leider nicht.", "Da ist schon alles gesagt.")
HEARSAY = ("Ich sage nur, was alle sagen:", "Man erzählt sich so einiges.", "Also, wenn du mich fragst:")
PUZZLED = ("Wie meinst du das, {detective}?", "Da komme ich nicht ganz mit.", "Ist das Detektivsprache?")
LISTENING = ("Ich höre zu.", "Soso.", "Aha. Und weiter?")

# The others

TIPS: dict[Manner, Lines] = {
    "wants_charm": ("Ein Tipp: Zu {other} musst du nett sein.", "{other} taut auf, wenn du nett plauderst."),
    "wants_pressure": ("Ein Tipp: Bei {other} musst du streng sein.", "{other} hört nur auf strenge Worte."),
    "wants_proof": ("Ein Tipp: {other} will Funde sehen.", "{other} glaubt nur an Funde. Zeig sie her!"),
}
PUT_OFF = (
    "So redet man hier nicht. Auf mich brauchst du nicht mehr zu zählen.",
    "Das war nicht nett, {detective}. Ich nehme meine Stimme zurück.",
)
TALKED_ABOUT = ("Ich sitze übrigens hier und höre alles!", "He, ihr redet ja über mich!", "Das habe ich gehört!")
SUSPECTED = ("Wie bitte? Ich sitze direkt daneben!", "He! Das musst du erst mal beweisen.")
# By what the animal before has done, and by the voice of the one that reacts.
REACTIONS: dict[str, dict[Voice | None, Lines]] = {
    "gives_in": {
        None: ("Hört, hört! Gut so, {other}.", "Na also, {other}, es geht doch.", "Du traust dich was, {other}!"),
        "friendly": ("Das ist lieb von dir, {other}!", "Ach, {other}, da wird mir ganz warm."),
        "gruff": ("Du lässt dich aber schnell einwickeln, {other}.",),
        "cheeky": ("Oho, {other} will wohl auch eine Lupe!",),
        "clever": ("Eine vernünftige Entscheidung, {other}.",),
        "boastful": ("Gut, {other}. Ich hätte es nur schöner gesagt.",),
        "shy": ("Das war mutig, {other}.",),
        "sporty": ("Stark, {other}! Eins zu null für {detective}.",),
        "dreamy": ("Das habe ich kommen sehen, {other}. In den Wolken.",),
    },
    "holds_out": {
        None: ("Nun zier dich nicht so, {other}!", "Typisch {other}!", "Immer willst du eine Extrawurst, {other}."),
        "friendly": ("Ach komm, {other}, {detective} meint es doch gut.",),
        "gruff": ("Mach schon, {other}, ich will nach Hause.",),
        "cheeky": ("Soll ich dich kitzeln, {other}? Dann redest du.",),
        "clever": ("Schweigen hat noch keinen Fall gelöst, {other}.",),
        "boastful": ("So bitten lassen darf nur ich mich, {other}.",),
        "shy": ("Ich verstehe dich, {other}. Alle gucken so.",),
        "sporty": ("Los, {other}, nicht so lahm!",),
        "dreamy": ("Du bist ja verschlossener als eine Muschel, {other}.",),
    },
    "takes_offence": {
        None: ("Lass {other} in Ruhe, {detective}!", "Oje. Tief durchatmen, {other}."),
        "friendly": ("Nimm es nicht so schwer, {other}.",),
        "gruff": ("Brüllen darf hier nur ich.",),
        "cheeky": ("Hui, {other}, jetzt wird es spannend!",),
        "shy": ("Bitte nicht streiten.",),
    },
    "joke": {
        None: ("Haha! Den merke ich mir, {other}.", "Au weia, {other}. Der war flach."),
        "gruff": ("Ich lache später, {other}.",),
        "cheeky": ("Den hast du von mir, {other}!",),
        "clever": ("Streng genommen geht das gar nicht, {other}.",),
    },
    "life": {
        None: ("Das wusste ich ja gar nicht, {other}!", "Das passt zu dir, {other}.", "Ach, wirklich, {other}?"),
        "friendly": ("Davon musst du mir nachher mehr erzählen, {other}.",),
        "gruff": ("So genau wollte ich es nicht wissen, {other}.",),
        "boastful": ("Ganz nett, {other}. Und wann fragt jemand mich?",),
    },
    "gossip": {
        None: ("Das sagen alle, {other}.", "Ein Beweis ist das aber nicht, {other}.", "Du sagst es, {other}."),
        "gruff": ("Nichts als Gerede, {other}.",),
        "cheeky": ("Du hast deine Ohren auch überall, {other}!",),
    },
}
RETORTS = ("Misch dich nicht ein, {other}!", "Du hast gut reden, {other}.", "Ich bleibe dabei, {other}.")
CALLED = ("Wer, ich?", "Ich höre erst mal zu.", "Oh, bin ich dran?", "Ich warte noch ab.")

# The chair

OPENING = (
    "Ruhe bitte! Wir sind wegen der großen Tat hier, und jeder weiß ein bisschen was. "
    "Nur will jeder anders gefragt werden: lieb, streng oder mit einem Fundstück. Du hast das Wort."
)
CALLS = (
    "{other}, was meinst du dazu?",
    "Ich möchte auch {other} hören.",
    "Das Wort hat jetzt {other}.",
    "Und du, {other}? Hilfst du {detective}?",
)
ADVICE = ("Mich musst du nicht überzeugen, sondern die anderen.", "Ich leite hier nur. Gewinne die anderen für dich!")
ORDER = ("Ruhe im Saal! Streng hilft nicht bei jedem, {detective}.", "Ich bitte um einen anderen Ton, {detective}.")
MANNERS = ("Beleidigt wird hier niemand, {detective}!", "Solche Wörter will ich hier nicht hören.")
NO_INTERROGATION = (
    "Verhört wird später, {detective}. Heute geht es darum, wer dir hilft.",
    "Das ist eine Versammlung und kein Verhör. Gewinne erst ihr Vertrauen.",
)
NO_CHARGE = ("Angeklagt wird heute niemand. Dafür brauchst du Beweise.", "Keine Verdächtigungen in meinem Saal!")
REPHRASE = (
    "Sag es noch einmal anders. Du kannst nett plaudern, streng sein oder deine Funde zeigen.",
    "Versuch es mit anderen Worten. Frag zum Beispiel, was alle von der Sache halten.",
)
RECAP = "Für alle noch einmal:"
CONTENT = (
    "So gefällt mir das. Ein wenig Zeit haben wir noch, {detective}.",
    "Da hinten wird schon getuschelt. Sprich ruhig weiter.",
    "Gleich kommen wir zum Schluss. Hast du noch eine Frage?",
)
HALFWAY = "Wir können jederzeit schließen. Aber ich glaube, hier traut sich jemand noch nicht."
LAST_ROUND = "Eine letzte Wortmeldung noch, dann ist Schluss."
YIELDING = "So einig waren wir uns lange nicht! Und sieh an, da wird etwas nach vorn gereicht. Das ist für dich."
FRUITLESS = "Mehr wird heute niemand sagen, das sehe ich an den Gesichtern. Die Versammlung ist geschlossen."
