"""German words for places, by the preposition and article that they take."""


def _by_word(openings: dict[str, str]) -> dict[str, str]:
    return {word: opening for opening, words in openings.items() for word in words.split()}


# A compound takes the gender of its last part, so the longest ending that fits decides.
ENDINGS = _by_word(
    {
        "auf dem": "platz markt hof berg hügel turm damm deich steg weg pfad boden dach schiff boot dampfer feld "
        "rummel gipfel balkon pier kutter stieg steig gelände gletscher vulkan acker anger wall deck floß fest "
        "hochsitz plateau boulevard square parcours rasen revier gestüt campus bauernhof klo nürburgring sachsenring "
        "matterhorn",
        "auf der": "brücke insel wiese terrasse promenade treppe fähre alm weide lichtung mole werft düne bühne bahn "
        "spitze koppel baustelle piste farm ranch plantage tribüne plattform veranda toilette kirmes messe hallig "
        "klippe halde deponie höhe schanze meile yacht jacht sandbank wartburg kaiserburg marksburg bridge",
        "in der": "gasse straße strasse allee chaussee kirche kapelle kathedrale basilika moschee halle schule mühle "
        "thek apotheke werkstatt fabrik höhle grotte bucht hütte stube küche kammer stadt oper erie scheune villa "
        "passage diele warte ruine arena schlucht klinik praxis post wache bude handlung ritterburg hofburg festung "
        "universität akademie lagune philharmonie kita wohnung garage residenz klamm manufaktur zeche heide schweiz "
        "therme sparkasse zone mensa anlage wildnis herberge synagoge gallery kantine kneipe schenke schänke schmiede "
        "siedlung grube mine gruft krypta zitadelle kaserne zentrale wüste oase steppe laube sauna disco lobby loge "
        "kabine kajüte garderobe umkleide ausstellung redaktion boutique filiale unterführung kolonie wirtschaft "
        "botschaft landschaft werkstätte gaststätte gedenkstätte raststätte pyramide street veste pfalz klause "
        "einrichtung sammlung verwaltung abteilung anstalt u-bahn s-bahn straßenbahn seilbahn geisterbahn achterbahn "
        "schwebebahn bergbahn",
        "im": "haus museum theater kino café cafe hotel restaurant park garten wald laden keller saal zimmer schloss "
        "palast dom münster zoo bad stadion zirkus zelt viertel tunnel stall kloster büro labor kontor atelier studio "
        "arium archiv salon speicher schuppen tempel tal moor dorf lager werk geschäft gasthof innenhof hinterhof "
        "supermarkt baumarkt getränkemarkt pavillon labyrinth bistro raum center zentrum gymnasium reichstag landtag "
        "bundestag wunderland zwinger prater flur kasten bruch amt gericht kolosseum gehege heim palais kastell "
        "schlösschen häuschen stübchen gebäude gewölbe verlies gefängnis bunker stollen forst hain dschungel sumpf "
        "gebirge watt graben becken lokal club klub kasino casino forum institut internat observatorium spital foyer "
        "gang wagen abteil aufzug fahrstuhl riesenrad shop quartier kiez gebiet reservat paradies polizeirevier "
        "präsidium iglu basar palace garden eum orium verein meter kessel krater canyon bau trakt",
        "am": "hafen bahnhof strand see fluss bach teich ufer kanal brunnen tor kai denkmal kiosk leuchtturm fall "
        "stand anleger felsen meer mahnmal roland imbiss weiher tümpel fjord haff bogen baum hang rand eingang "
        "ausgang übergang bahnsteig gleis terminal lift kreisel kreuz stein pool beach grab feuer obelisk fels topf "
        "loch born mast zaun tisch automat",
        "an der": "haltestelle station mauer quelle küste schleuse ecke kreuzung tankstelle säule uhr alster förde "
        "eiche linde buche statue sperre mündung pforte rutsche schaukel ampel grenze badestelle feuerstelle theke "
        "schleife werkbank kasse rezeption wand",
        "in den": "höfe gärten katakomben arkaden hallen dünen thermen alpen höhlen gassen ruinen auen stuben",
        "an den": "brücken steine fälle klippen quellen teiche",
        "auf den": "wiesen terrassen inseln",
        "beim": "friseur frisör arzt bäcker metzger fleischer schuster optiker händler",
        "bei der": "feuerwehr polizei",
    }
)
# Only on their own: "Burg" but not "Hamburg", "Eck" but not "Versteck".
WORDS = _by_word(
    {
        "in der": "burg aula bar bank uni",
        "im": "bus zug pub versteck",
        "am": "eck kap rhein main neckar",
        "an der": "elbe donau mosel spree isar weser ostsee nordsee",
    }
)
# Words that stand before a proper name: "Café Mondlicht".
TITLES = _by_word(
    {
        "im": "café cafe caffè hotel restaurant gasthaus gasthof bistro museum theater teatro kino schloss kloster "
        "palazzo zirkus haus eiscafé park kindergarten freibad museo musée château castel stift",
        "in der": "villa bäckerei konditorei pizzeria trattoria bar pension galerie burg via rue calle basilika kita "
        "schule grundschule eisdiele osteria zeche avenue",
        "auf der": "piazza plaza insel place",
        "auf dem": "ponte pont monte mont mount campo gut",
        "am": "canal canale kap lago",
        "an der": "porta fontana",
    }
)
# Without their endings. Any other word in -er is taken for a town's, as in "Ulmer Münster".
ADJECTIVES = (
    "alt neu groß klein lang hoh tief breit schmal still dunkl hell rot blau grün gelb weiß schwarz bunt golden grau "
    "schief krumm wild geheim verlassen verwunschen ober unter mittler inner äußer hinter vorder schön dick rund eng "
    "kalt warm heiß finster einsam leer frei weit steil gläsern steinern eisern hölzern silbern verboten versteckt "
    "verzaubert versunken verfallen vergessen gefroren heilig freiwillig riesig winzig lustig schattig sonnig ewig "
    "gruselig neblig staubig rostig erst zweit dritt letzt"
)
