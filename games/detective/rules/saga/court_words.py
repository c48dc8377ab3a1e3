"""What is said in court. A guilty and an innocent animal get the same words."""

POINTS = {
    "elsewhere": ("Hohes Gericht, das kann gar nicht sein. {claim}", "Ich bleibe dabei: {claim}"),
    "time": (
        "Die Tat geschah doch {when}! Und dafür habe ich ein Alibi.",
        "Dann war es eben {when}. Auch da wurde ich die ganze Zeit gesehen.",
        "Wer sagt denn, dass es nicht {when} passiert ist? Da habe ich Zeugen.",
    ),
    "anyone": (
        "Das könnte doch jeder gewesen sein! {name} zum Beispiel.",
        "Und warum nicht {name}? Das möchte ich jetzt wissen.",
        "Ich will ja niemanden anschwärzen. Aber was ist mit {name}?",
        "Genauso gut könnte {name} hier sitzen.",
    ),
    "fib": ("{name} hat gesagt: „{claim}“ Das war geflunkert. Wer nichts getan hat, flunkert nicht. Oder doch?",),
    "when": ("Der Reihe nach. Wann geschah die Tat überhaupt? Streich mir alle Zeiten bis auf eine.",),
    "chance": ("Und nun das Wichtigste: Zeig mir, dass {name} es nicht gewesen sein kann.",),
}
# After a card that missed.
ADVICE = {
    "elsewhere": "Wer widerspricht dieser Aussage?",
    "time": "Welches Fundstück sagt, dass die Tat nicht {when} geschah?",
    "anyone": "Für {name} brauche ich ein Alibi zur Tatzeit, oder eine Spur und ein Merkmal, das nicht dazu passt.",
    "fib": "Hat {name} dir gestanden, was wirklich dahintersteckt?",
    "when": "Ich brauche ein Fundstück, das eine Zeit ausschließt.",
    "chance": "Ein Alibi zur Tatzeit würde genügen. Oder eine Spur und ein Merkmal, das nicht dazu passt.",
}
SUSTAINED = {
    "elsewhere": ("Diese Ausrede ist hiermit geplatzt.", "Aha! Diese Aussage streiche ich aus dem Protokoll."),
    "time": ("Nicht {when} also. Das Alibi nützt nichts.", "Stattgegeben. Diese Zeit ist vom Tisch."),
    "anyone": ("{name} scheidet aus. Notiert.", "Das leuchtet ein: {name} war es nicht.", "Gut. Also nicht {name}."),
    "fib": ("Ach so ist das. Peinlich, aber nicht verboten.",),
    "when": ("Damit steht die Tatzeit fest.",),
    "chance": ("Das genügt mir.",),
}
HALF = ("Das lasse ich zu. Aber allein reicht es noch nicht.", "Interessant. Und weiter? Da fehlt noch ein Stück.")
REPEATED = "Das liegt mir schon vor."
MISSED = ("Öhö! Das beweist hier gar nichts.", "Und was soll mir das sagen?", "Ich lese es noch einmal. Nein, nichts.")
LAST_STRAW = "Meine Geduld hängt nur noch an einem Fädchen."
SWEEP = "Die Übrigen scheiden auch aus. Ich habe in deinem Notizbuch schon ein wenig vorgeblättert."

OPENS_AGAINST = "Die Sitzung ist eröffnet. Angeklagt ist {name}. Was sagst du dazu?"
OPENS_FOR = "Die Sitzung ist eröffnet. Angeklagt ist {name}, und {detective} verteidigt."
PLEADS = "Ich war es nicht! Bitte, {detective}, zeig es ihnen."
AT_EASE = "Nur zu, ich habe Zeit. Ich sitze übrigens gern so nah an der Tür."

CONVICTED = "Alle Ausreden sind widerlegt, alle anderen scheiden aus. {name} ist schuldig!"
CONFESSES = "Also gut. Ich war es. Puh, jetzt ist es heraus."
ESCAPES = "Schuldig, meinetwegen. Aber abführen lasse ich mich nicht!"
ACQUITTED = "{name} kann es nicht gewesen sein und ist frei. Das Gericht bittet um Entschuldigung."
THANKS = "Danke! Ich wusste, dass du mir glaubst."
DISMISSED = "Genug! So ist nichts bewiesen. Die Anklage gegen {name} ist abgewiesen."
WITHDRAWN = "Zurückgezogen, soso. Das kostet dich einen Versuch."
UNDEFENDED = "So kann ich {name} nicht freisprechen. Die Sitzung ist geschlossen."
LEAVES = "Dann darf ich ja gehen. Durch die Vordertür, ganz in Ruhe."

# When the detective speaks in their own words. None of these says whether the detective is right.

# To tap, and then read like typed words.
QUESTIONS = ("Kann das jemand bestätigen?", "Warst du es?", "Hohes Gericht, was muss ich beweisen?")

ASKS_FOR_CARD = (
    "Welche Karte belegt das?",
    "Zeig mir die Karte, auf der das steht.",
    "Das will ich schwarz auf weiß. Welche Karte hast du dafür?",
)
TAKES_UP = ("Es geht dir also um {subjects}.", "{subjects}, soso.", "Ich notiere: {subjects}.")
ONLY_WORDS = ("Worte allein zählen hier nicht.", "Behaupten kann man viel, {detective}.", "Das ist schnell gesagt.")
OFF_THE_POINT = ("Eins nach dem anderen, {detective}.", "Das ist gerade nicht die Frage.")
AT_ISSUE = {
    "elsewhere": "Jetzt geht es darum, wo {name} {when} war.",
    "time": "Jetzt geht es darum, ob die Tat {when} geschah.",
    "anyone": "Jetzt geht es darum, ob {name} es gewesen sein kann.",
    "fib": "Jetzt geht es darum, warum {name} geflunkert hat.",
    "when": "Jetzt geht es darum, wann die Tat geschah.",
    "chance": "Jetzt geht es darum, ob {name} es gewesen sein kann.",
}
TO_THE_POINT = ("Zur Sache, bitte!", "Wir sind hier nicht beim Kaffeekränzchen.", "Plaudern könnt ihr nachher.")
ON_RECORD = (
    "Das steht im Protokoll. Hast du eine Karte dazu, {detective}?",
    "Notiert. Noch eine Frage, oder legst du etwas vor?",
    "Das Gericht hat es gehört. Weiter, {detective}.",
)
NO_ANSWER = ("So kommen wir nicht weiter.", "Dann müssen deine Karten sprechen, {detective}.")
IMPARTIAL = (
    "Ich urteile erst, wenn alle Karten auf dem Tisch liegen.",
    "Die Fragen beantwortest hier du, {detective}.",
)
MANNERS = ("Ruhe! In meinem Saal wird niemand beleidigt.", "Solche Wörter kommen nicht ins Protokoll.")
NOT_FOLLOWED = ("Da kann ich nicht folgen.", "Das habe ich nicht verstanden.")

DOUBTS = ("Das musst du erst mal beweisen!", "Pah, das kann ja jeder sagen.", "Ach ja? Und wo steht das?")
HOPES = ("Hoffentlich hast du das schriftlich, {detective}.", "Bitte, hohes Gericht, hör zu!", "Zeig es, {detective}!")
DENIES = ("Ich war es nicht! Beweis mir das Gegenteil.", "Ich gebe gar nichts zu.", "Ich? Da kannst du lange warten.")
SWEARS = ("Ich war es nicht! Du bist doch auf meiner Seite, {detective}?", "Nein! Das musst du mir glauben.")
TESTIFIES = ("Das sage ich gern vor Gericht.", "Fürs Protokoll:", "Hör gut zu.")
OWNS_UP = ("Muss das vor allen sein? Also gut.", "Das ist mir so peinlich.")
STANDS_BY = ("Ich bleibe bei dem, was ich gesagt habe.", "Mehr als mein Wort habe ich nicht.")
NO_WITNESS = ("Das musst du die anderen fragen. Was sie sagen, steht in deinem Notizbuch.",)
CANNOT_SAY = ("Dazu kann ich nichts sagen.", "Dazu habe ich nichts auszusagen.", "Darauf habe ich keine Antwort.")
LOOK_IT_UP = ("Dazu hat {other} schon ausgesagt. Schau in dein Notizbuch.", "Lies nach, was {other} dazu sagt.")
NO_FINGER = ("Wer es war, musst du herausfinden.", "Das herauszufinden ist deine Aufgabe, {detective}.")
NO_MOTIVE = ("Warum sollte ich so etwas tun?", "Einen Grund? Den musst du mir erst mal zeigen.")
YOUR_JOB = ("Das musst du dem Gericht schon selbst sagen.", "Das fragst du mich? Du ermittelst doch hier.")
REPEATS = ("Das habe ich doch eben gesagt.", "Noch einmal zum Mitschreiben:")
GRATEFUL = ("Danke, {detective}. Gut, dass du da bist.", "Das tut gut. Mir zittern nämlich die Knie.")
PUZZLED = ("Was soll das denn heißen?", "Wie bitte?")
POLITE = ("Nett von dir. Mir ist nur gerade nicht nach Plaudern.", "Können wir das nachher besprechen?")
