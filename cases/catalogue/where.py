"""Suggests the phrase that says where someone was, from a place's name. In doubt it stays clumsy but correct."""

import re

# A compound takes the gender of its last part, so the longest ending that fits decides.
_ENDINGS = {
    "auf dem": "platz markt hof berg hügel turm damm deich steg weg pfad boden dach schiff boot dampfer feld "
    "rummel gipfel balkon pier kutter",
    "auf der": "brücke insel wiese terrasse promenade treppe fähre alm weide lichtung mole werft düne bühne eisbahn",
    "in der": "gasse straße strasse allee chaussee kirche kapelle kathedrale basilika moschee halle schule mühle "
    "bibliothek apotheke ei werkstatt fabrik höhle grotte bucht hütte stube küche kammer stadt oper galerie "
    "scheune villa passage diele warte ruine arena schlucht klinik praxis post wache bude handlung ritterburg "
    "festung universität akademie lagune philharmonie kita wohnung garage",
    "im": "haus museum theater kino café cafe hotel restaurant park garten wald laden keller saal zimmer schloss "
    "palast dom münster zoo bad stadion zirkus zelt viertel tunnel stall kloster büro labor kontor atelier studio "
    "aquarium planetarium archiv salon speicher schuppen tempel tal moor dorf lager werk geschäft gasthof innenhof "
    "hinterhof supermarkt baumarkt pavillon labyrinth bistro raum",
    "am": "hafen bahnhof strand see fluss bach teich ufer kanal brunnen tor kai denkmal kiosk leuchtturm wasserfall "
    "stand anleger felsen meer",
    "an der": "haltestelle station mauer quelle küste schleuse ecke kreuzung tankstelle",
}
ENDINGS = {ending: opening for opening, endings in _ENDINGS.items() for ending in endings.split()}
# "ei" stands for Bäckerei, Konditorei and the like, not for Papagei.
_EI = re.compile(r"(er|or|el|iz|zl|bt)ei$")
# Words that stand before a proper name: "Café Mondlicht".
_TITLES = {
    "im": "café cafe caffè hotel restaurant gasthaus gasthof bistro museum theater teatro kino schloss kloster "
    "palazzo zirkus haus eiscafé park kindergarten freibad",
    "in der": "villa bäckerei konditorei pizzeria trattoria bar pension galerie burg via rue calle basilika "
    "kita schule grundschule eisdiele",
    "auf der": "piazza plaza insel",
    "am": "canal canale",
}
TITLES = {title: opening for opening, titles in _TITLES.items() for title in titles.split()}
ADJECTIVE = re.compile(
    r"(alt|neu|groß|klein|lang|hoh|tief|breit|schmal|still|dunkl|hell|rot|blau|grün|gelb|weiß|schwarz|bunt|golden"
    r"|schief|krumm|wild|geheim|verlassen|verwunschen|ober|unter|\w+isch|\w+lich)e[rs]?",
    re.IGNORECASE,
)
# "Brandenburger", "Kölner": these never change their ending.
OF_A_TOWN = re.compile(r"\w+(burg|berg|furt|heim|dorf|städt|beck|ln|lin|ien|chn|dn|zig)er")
LINKS = {"am", "an", "im", "in", "der", "des", "zum", "zur", "vom", "von", "beim", "bei", "unter", "hinter", "für"}
# Names that already say where: "Bei Oma", "Hinter der Schule".
PREPOSITIONS = {"am", "an", "auf", "bei", "beim", "hinter", "im", "in", "neben", "unter", "vor"}
AT_HOME = {"zuhause", "zu hause", "daheim"}
# "Omas", "Pauls", but neither "Schönes" nor "Rathaus".
OWNER = re.compile(r"\w{2,}[aioylmnr]s")
OURS = re.compile(r"(unser|mein)e?", re.IGNORECASE)


def suggest_where(name: str) -> str:
    words = name.split()
    if name.lower() in AT_HOME:
        return name.lower().replace(" h", " H")
    if len(words) > 1 and words[0].lower() in PREPOSITIONS:
        return " ".join([words[0].lower(), *words[1:]])
    return _with_article(words) or _with_owner(words) or last_resort(name)


def last_resort(name: str) -> str:
    return f"am Ort „{name}“"


def _with_owner(words: list[str]) -> str | None:
    if len(words) != 2 or not (opening := _by_ending(words[1].lower())):
        return None
    owner, place = words
    preposition = {"im": "in", "am": "an"}.get(opening, opening.split()[0])
    if ours := OURS.fullmatch(owner):
        return f"{preposition} {ours[1].lower()}{'er' if opening.endswith('der') else 'em'} {place}"
    return f"{preposition} {owner} {place}" if OWNER.fullmatch(owner) else None


def _with_article(name: list[str]) -> str | None:
    words = list(name)
    if len(words) > 1 and words[0].lower() in ("der", "die", "das"):
        del words[0]
    for index, word in enumerate(words):
        rest = words[index + 1 :]
        ends_here = not rest or rest[0] in LINKS or rest[0][0] in '„"»('
        if opening := (ends_here and _by_ending(word.lower())) or TITLES.get(word.lower()):
            return " ".join([opening, *words])
        if adjective := ADJECTIVE.fullmatch(word):
            words[index] = f"{adjective[1]}en"
        elif not OF_A_TOWN.fullmatch(word):
            break
    return None


def _by_ending(word: str) -> str | None:
    fitting = [ending for ending in ENDINGS if word.endswith(ending) and (ending != "ei" or _EI.search(word))]
    return ENDINGS[max(fitting, key=len)] if fitting else None
