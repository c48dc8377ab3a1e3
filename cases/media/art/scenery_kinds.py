"""The kinds of place that can be drawn, the words that name them, and what stands about in them."""

from typing import NamedTuple

from cases.logic.world import Location
from cases.media.art.scenery_words import Keywords

PROP_LABELS = {
    "barrel": "Fass",
    "basket": "Korb",
    "bin": "Mülleimer",
    "books": "Bücherstapel",
    "box": "Karton",
    "bucket": "Eimer",
    "bush": "Busch",
    "chest": "Truhe",
    "crate": "Kiste",
    "drawers": "Kommode",
    "hay": "Heuballen",
    "jar": "Tonkrug",
    "leaves": "Laubhaufen",
    "pot": "Blumentopf",
    "rocks": "Steinhaufen",
    "rope": "Taurolle",
    "sack": "Sack",
    "sandcastle": "Sandburg",
    "sledge": "Schlitten",
    "snow": "Schneehaufen",
    "stump": "Baumstumpf",
    "suitcase": "Koffer",
    "toolbox": "Werkzeugkasten",
}


class Kind(NamedTuple):
    words: str
    props: str


KINDS = {
    "square": Kind("platz piazza plaza rathaus brunnen forum innenhof", "sack bin crate basket suitcase"),
    "market": Kind("markt marktplatz markthalle kiosk bude kirmes", "crate basket sack barrel box"),
    "fishmarket": Kind("fischmarkt fischhalle fischstand", "crate barrel bucket basket rope"),
    "spicemarket": Kind("gewürzmarkt basar bazar ^souk", "sack jar basket chest crate"),
    "harbour": Kind(
        "hafen ^kai$ ^pier ^mole$ ^dock werft steg$ anleger anlegestelle schiff boot fähre kutter",
        "barrel rope crate bucket chest",
    ),
    "beach": Kind("strand bucht küste ^lido lagune ^meer$ insel ufer freibad", "sandcastle bucket chest rocks basket"),
    "bridge": Kind("brücke kanal canal gracht fluss ponte rialto gondel schleuse", "pot barrel crate rope basket"),
    "cafe": Kind(
        "café cafe caffè kaffee konditorei teehaus teestube restaurant küche gasthaus gasthof "
        "wirtshaus kneipe ^bar$ diele imbiss pizzeria laden$ hotel stube kantine",
        "basket sack drawers pot box",
    ),
    "bakery": Kind("bäcker backstube backhaus", "sack basket drawers box crate"),
    "library": Kind(
        "bibliothek bücher buchladen buchhandlung archiv schule antiquariat lesesaal büro universität zimmer$ wohnung",
        "books drawers box chest bin",
    ),
    "museum": Kind("museum galerie ausstellung sammlung", "jar chest crate drawers bin"),
    "theatre": Kind(
        "theater teatro ^oper bühne kino zirkus konzert ballsaal varieté", "chest suitcase box drawers rope"
    ),
    "station": Kind("bahnhof bahnsteig gleis station haltestelle bahn$ ^zug$", "suitcase bin box sack crate"),
    "park": Kind(
        "park garten gärten giardin wiese teich ^see$ spielplatz ^kita$ ^zoo$ gewächshaus pavillon gärtnerei",
        "bush pot leaves basket bin",
    ),
    "forest": Kind("wald lichtung dschungel hain$ baum bäume ^moor sumpf forst", "stump bush leaves rocks basket"),
    "mountain": Kind(
        "berg gipfel ^alm alm$ schlucht fels klippe vulkan hütte seilbahn aussicht wasserfall",
        "rocks stump crate sack bucket",
    ),
    "snowfield": Kind(
        "schnee gletscher iglu scholle eisberg eisbahn eisfeld eisloch polar",
        "snow sledge crate bucket sack",
    ),
    "slope": Kind("piste rodel rodelbahn schlittenbahn skihang", "snow sledge crate sack rocks"),
    "desert": Kind("wüste oase düne karawan pyramide zelt", "jar chest sack rocks basket"),
    "cave": Kind("höhle grotte stollen bergwerk ^mine keller tunnel gewölbe gruft", "rocks chest barrel bucket crate"),
    "lighthouse": Kind("leuchtturm leuchtfeuer", "rope rocks barrel crate bucket"),
    "tower": Kind("turm campanile sternwarte observatorium minarett", "crate barrel chest sack pot"),
    "castle": Kind("burg$ burghof schloss palast palazzo festung ^tor$ stadttor mauer", "chest barrel jar sack crate"),
    "temple": Kind("tempel schrein kirche ^dom$ kloster ruine pagode kapelle basilika", "jar chest rocks pot basket"),
    "workshop": Kind(
        "werkstatt atelier schmiede fabrik labor bläserei weberei druckerei lager speicher schuppen garage",
        "toolbox crate box drawers bucket",
    ),
    "maskshop": Kind("maskenwerkstatt maskenladen kostüm", "chest box drawers basket toolbox"),
    "pottery": Kind("töpferwerkstatt töpferei keramik", "jar bucket crate sack basket"),
    "sledgeshop": Kind("schlittenwerkstatt", "sledge toolbox crate drawers box"),
    "street": Kind("straße strasse gasse allee viertel promenade", "bin sack box crate barrel"),
    "farm": Kind(
        "bauernhof ^hof$ farm scheune stall mühle acker feld$ weide plantage", "hay sack bucket basket barrel"
    ),
}

INDOORS = {"bakery", "cafe", "cave", "library", "maskshop", "museum", "pottery", "sledgeshop", "theatre", "workshop"}

_KEYWORDS = Keywords({key: kind.words for key, kind in KINDS.items()})


def kind_of(place: Location) -> str:
    return _KEYWORDS.find(place.name) or _KEYWORDS.find(place.atmosphere) or "street"
