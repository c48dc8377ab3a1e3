"""What the narrator says, in several wordings. A night step brings its own, in its role's file."""

ROLES = (
    "Willkommen im Dorf. Schau heimlich auf deine Karte und lass dir nichts anmerken.",
    "Der Vorhang hebt sich. Jede Figur hat ein Geheimnis: Sieh dir deines an.",
    "Ein friedliches Dorf, lauter nette Leute. Fast. Dreh deine Karte um.",
)
DUSK = (
    "Die Sonne sinkt, das Dorf schläft ein. Macht euch bereit für die Nacht.",
    "Die Läden klappen zu, die letzte Kerze erlischt. Das Dorf schläft ein.",
    "Nebel kriecht vom Wald herauf. Das Dorf schläft ein, wenn auch nicht ganz.",
    "Es wird Nacht. Schließt die Türen zweimal ab. Das Dorf schläft ein.",
)
STIRRING = (
    "Der Himmel wird grau. Was ist dir von dieser Nacht geblieben?",
    "Der Hahn räuspert sich schon. Ein letzter Gedanke vor dem Aufwachen.",
    "Die Sterne verblassen. Jeder nimmt etwas aus der Nacht mit.",
)
# No wording may hint at how anyone died.
DAWN_ONE = (
    "Das Dorf erwacht. Nur {names} nicht.",
    "Der Morgen ist da, doch ein Fensterladen bleibt zu: {names} lebt nicht mehr.",
    "Der Hahn kräht, und ein Platz am Brunnen bleibt leer. {names} ist tot.",
)
DAWN_MANY = (
    "Das Dorf erwacht. Nur {names} nicht.",
    "Was für eine Nacht! {names} leben nicht mehr.",
    "Der Hahn kräht, und am Brunnen bleiben Plätze leer. {names} sind tot.",
)
DAWN_NONE = (
    "Das Dorf erwacht und zählt durch: Alle sind noch da!",
    "Die Sonne geht auf, und siehe da: Niemand fehlt.",
    "Ein Morgen ohne Schrecken. Heute Nacht ist niemand gestorben.",
)
DAY = (
    "Handys weg, Augen auf. Wer von euch hat Haare auf den Zähnen?",
    "Das Dorf versammelt sich. Redet miteinander: Wem traut ihr nicht?",
    "Legt die Handys hin und schaut euch an. Irgendwer hier lügt.",
    "Auf dem Marktplatz wird getuschelt. Wer hat heute verdächtig gut geschlafen?",
)
DAY_APART = (
    "Augen auf. Wer von euch hat Haare auf den Zähnen?",
    "Das Dorf versammelt sich. Redet miteinander: Wem traut ihr nicht?",
    "Schaut euch gut an. Irgendwer hier lügt.",
    "Auf dem Marktplatz wird getuschelt. Wer hat heute verdächtig gut geschlafen?",
)
VOTE = (
    "Genug geredet. Wen verurteilt das Dorf?",
    "Die Glocke ruft zur Abstimmung. Jede Stimme zählt.",
    "Die Waage steht bereit. Gebt eure Stimme ab.",
)
RUNOFF = (
    "Gleichstand! Die Stichwahl entscheidet zwischen {names}.",
    "Die Waage schwankt zwischen {names}. Stimmt noch einmal ab.",
)
CONDEMNED = (
    "Das Dorf hat entschieden: {names} muss gehen.",
    "Das Urteil ist gefallen. Es trifft {names}.",
    "Die meisten Finger zeigen auf {names}. Das war’s.",
)
SPARED = (
    "Das Dorf kann sich nicht einigen. Heute wird niemand verurteilt.",
    "Viel Gerede, kein Urteil. Alle dürfen bleiben.",
)
ACCUSED_LEFT = ("Für {names} kommt das Urteil zu spät. Sonst muss heute niemand gehen.",)
SHOT = (
    "Doch halt! {names} greift ein letztes Mal zur Flinte.",
    "Alle in Deckung: {names} hat noch einen Schuss.",
)
HIT = ("Ein Knall! Der Schuss trifft {names}.", "Der Rauch verzieht sich, und {names} liegt am Boden.")
MISSED = ("Die Flinte bleibt stumm.", "Kein Schuss fällt. Das Dorf atmet auf.")
HEARTBREAK = "{names} kann ohne die große Liebe nicht leben und stirbt an gebrochenem Herzen."
PAUSE = "Kurze Pause. Das Dorf hält den Atem an."
ENDINGS = {
    "village": ("Der letzte Wolf ist fort. Das Dorf gewinnt!", "Endlich wieder ruhig schlafen: Das Dorf gewinnt!"),
    "wolves": (
        "Ein Heulen aus allen Gassen: Die Werwölfe gewinnen!",
        "Das Dorf gehört dem Rudel. Die Werwölfe gewinnen!",
    ),
    "lovers": (
        "Nur zwei sind übrig, Hand in Pfote. Die Liebe gewinnt!",
        "Gegen jede Vernunft: Die Liebenden gewinnen!",
    ),
    "draw": ("Niemand ist mehr da. Nur die Schafe grasen weiter.", "Das Dorf ist leer. Diese Partie gewinnt keiner."),
}
# Each follows "Im Traum".
DREAMS = (
    "ritt {} auf einer Gans zum Mond.",
    "verkaufte dir {} einen Eimer Nebel.",
    "sang {} den Kühen ein Schlaflied.",
    "saß {} im Brunnen und strickte.",
    "trug {} einen Kürbis als Hut.",
    "tanzte {} mit der Vogelscheuche.",
    "flüsterte {} mit den Kartoffeln.",
    "backte {} ein Brot, das bellen konnte.",
    "schwamm {} durch einen See aus Suppe.",
    "läutete {} die Glocke mit einem Fisch.",
    "zählte {} dich. Du warst ein Schaf.",
    "trug {} die Mühle huckepack davon.",
)
