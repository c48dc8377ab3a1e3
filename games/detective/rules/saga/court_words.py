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
