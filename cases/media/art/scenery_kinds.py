"""The kinds of place that can be drawn, and the words that name them."""

from cases.logic.world import Location
from cases.media.art.scenery_words import Keywords

KINDS = {
    "square": "platz piazza plaza rathaus brunnen forum innenhof",
    "market": "markt marktplatz markthalle kiosk bude kirmes",
    "fishmarket": "fischmarkt fischhalle fischstand",
    "spicemarket": "gewürzmarkt basar bazar ^souk",
    "harbour": "hafen ^kai$ ^pier ^mole$ ^dock werft steg$ anleger anlegestelle schiff boot fähre kutter",
    "beach": "strand bucht küste ^lido lagune ^meer$ insel ufer freibad",
    "bridge": "brücke kanal canal gracht fluss ponte rialto gondel schleuse",
    "cafe": (
        "café cafe caffè kaffee konditorei teehaus teestube restaurant küche gasthaus gasthof "
        "wirtshaus kneipe ^bar$ diele imbiss pizzeria laden$ hotel stube kantine"
    ),
    "bakery": "bäcker backstube backhaus",
    "library": (
        "bibliothek bücher buchladen buchhandlung archiv schule antiquariat lesesaal büro universität zimmer$ wohnung"
    ),
    "museum": "museum galerie ausstellung sammlung",
    "theatre": "theater teatro ^oper bühne kino zirkus konzert ballsaal varieté",
    "station": "bahnhof bahnsteig gleis station haltestelle bahn$ ^zug$",
    "park": ("park garten gärten giardin wiese teich ^see$ spielplatz ^kita$ ^zoo$ gewächshaus pavillon gärtnerei"),
    "forest": "wald lichtung dschungel hain$ baum bäume ^moor sumpf forst",
    "mountain": "berg gipfel ^alm alm$ schlucht fels klippe vulkan hütte seilbahn aussicht wasserfall",
    "snowfield": "schnee gletscher iglu scholle eisberg eisbahn eisfeld eisloch polar",
    "slope": "piste rodel rodelbahn schlittenbahn skihang",
    "desert": "wüste oase düne karawan pyramide zelt",
    "cave": "höhle grotte stollen bergwerk ^mine keller tunnel gewölbe gruft",
    "lighthouse": "leuchtturm leuchtfeuer",
    "tower": "turm campanile sternwarte observatorium minarett",
    "castle": "burg$ burghof schloss palast palazzo festung ^tor$ stadttor mauer",
    "temple": "tempel schrein kirche ^dom$ kloster ruine pagode kapelle basilika",
    "workshop": "werkstatt atelier schmiede fabrik labor bläserei weberei druckerei lager speicher schuppen garage",
    "maskshop": "maskenwerkstatt maskenladen kostüm",
    "pottery": "töpferwerkstatt töpferei keramik",
    "sledgeshop": "schlittenwerkstatt",
    "street": "straße strasse gasse allee viertel promenade",
    "farm": "bauernhof ^hof$ farm scheune stall mühle acker feld$ weide plantage",
}

INDOORS = {"bakery", "cafe", "cave", "library", "maskshop", "museum", "pottery", "sledgeshop", "theatre", "workshop"}

_KEYWORDS = Keywords(KINDS)


def kind_of(place: Location) -> str:
    return _KEYWORDS.find(place.name) or _KEYWORDS.find(place.atmosphere) or "street"
