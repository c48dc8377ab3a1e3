"""How each species looks, under the German words for it."""

from dataclasses import replace

from cases.media.art.animal_parts import Eyes, Look

WHITE, SLATE, ORANGE, YELLOW, RED = "#f8f4ee", "#4b4863", "#ff9f2e", "#ffcf3f", "#ee5340"
BLUE_EYES, GREEN_EYES = "#3f9be0", "#5fb944"

# A table reads better with one animal on a few lines than with one part a line.
# fmt: off
BUSHBABY = Look("#b7a195", dark="#8a6a60", accent="#f2a09b", iris="#ffa21f", lids="#a88d82", paws="#e9c0ae",
    head="heart", eyes=Eyes(30, 37, -3), ears="bat", snout="tiny", marks="rings", hair="tuft", build="flared",
    tail="bushy", outfit="coat", prop="magnifier")
OWL = Look("#a8764c", dark="#7a4f33", accent=ORANGE, iris=YELLOW, lids="#c99a68", brows=WHITE, head="owl",
    eyes=Eyes(26, 36, -5, -0.55), snout="hook", marks="discs", build="round", hands="wing", feet="web")
QUOKKA = Look("#b98d66", "#f3d6a8", head="jowly", eyes=Eyes(18, 31, -14), ears="round", marks="chubby",
    snout="grin", hair="tuft", feet="long", tail="thin", paws="#8c6040")
FOX = Look("#f47c2a", dark="#54323a", iris=GREEN_EYES, paws="#69414a", head="foxy", eyes=Eyes(19, 31, -11, -0.5),
    ears="tall", snout="pointed", marks="cheeks", build="slim", tail="brush")
BADGER = Look("#f4f0ea", "#d9d6dc", "#403c55", coat="#8a8a9e", paws=SLATE, lids="#77738c", brows="#cfccd9",
    head="jowly", eyes=Eyes(17, 36, -8, -0.6), ears="rimmed", snout="button", marks="badger", build="round")
RACCOON = Look("#9d9db0", WHITE, "#403c55", iris="#e0a03a", paws=SLATE, lids="#68647f", head="tufted",
    eyes=Eyes(18, 35, -5), ears="rimmed", snout="button", marks="mask", hair="tuft", tail="ringed")
PENGUIN = Look("#41517c", WHITE, accent=ORANGE, iris=BLUE_EYES, lids="#dfe3ee", head="egg", eyes=Eyes(18, 29, -8),
    snout="beak", marks="heart", hair="tuft", build="round", hands="flipper", feet="web", outfit="bowtie")
SLOTH = Look("#a98a66", "#f3e2bf", "#6b4a38", lids="#96735a", head="shaggy", eyes=Eyes(16, 34, -5, -0.1),
    snout="button", marks="sloth", hair="tuft", hands="claws")
FLAMINGO = Look("#ff8fb1", "#ffd0dc", SLATE, "#ffe9d6", BLUE_EYES, lids="#c77ae0", head="egg",
    eyes=Eyes(21, 29, -16, -0.5, lashes=True), snout="scoop", hair="plume", neck=21, build="stilts", hands="wing",
    tail="feathers")
HEDGEHOG = Look("#f0cd9c", dark="#80573e", head="cheeky", eyes=Eyes(18, 29, -11), ears="small", snout="button",
    marks="peak", mane="spines", tail="spines")
CROCODILE = Look("#58b35a", "#e4eda2", "#35803f", iris=YELLOW, head="reptile", eyes=Eyes(20, 31, -41, -0.55),
    brows="#3f9a4a", snout="jaws", tail="scaly")
LLAMA = Look("#efd8b2", "#fff6e6", paws="#8c6a55", lids="#d2b088", head="woolly",
    eyes=Eyes(20, 34, -10, -0.35, lashes=True), ears="banana", snout="llama", hair="curls", neck=58, hands="hoof",
    feet="hoof", tail="puff")
FROG = Look("#7fd04a", "#eef7b0", "#55a53a", "#7fd04a", "#f0a828", head="frog", eyes=Eyes(22, 45, -41), snout="wide",
    brows="#55a53a", marks="chin", build="slim", feet="web")
CAT = Look("#9c9fc0", WHITE, "#62648c", iris="#8fd13f", paws=WHITE, head="tufted",
    eyes=Eyes(21, 34, -8, -0.65, lashes=True), ears="cat", snout="feline", marks="stripes", build="slim", tail="curl",
    furs=("#9c9fc0", "#f0a04f", "#e8dccb", "#b08a68"))
ELEPHANT = Look("#9fb0cf", "#c9d4e8", "#66759a", "#efb3c0", eyes=Eyes(19, 33, -17), head="jowly", ears="fan",
    snout="trunk", hair="tuft", build="round", hands="stump", feet="stump", tail="tassel")
HARE = Look("#d9b68c", WHITE, iris=BLUE_EYES, paws=WHITE, head="cheeky", eyes=Eyes(20, 29, -12), ears="long",
    snout="rodent", build="slim", feet="long", tail="puff",
    furs=("#d9b68c", "#b7b2bf", "#b98a5e"))
WALRUS = Look("#b9806b", "#ecc9a8", brows=WHITE, head="jowly", eyes=Eyes(16, 28, -20, -0.6), snout="tusks",
    build="round", hands="flipper", feet="fin")

BEAR = Look("#a06c43", "#edcb9c", ears="round", eyes=Eyes(17, 31, -11), build="round")
DOG = Look("#e0ae6c", dark="#8c5733", head="cheeky", ears="floppy", marks="blaze", tail="curl",
    furs=("#e0ae6c", "#c47d45", "#ecd9b8", "#aaa5b0"))
WOLF = replace(FOX, fur="#8f9ab0", dark=SLATE, paws="", iris=YELLOW, hair="tuft")
MOUSE = Look("#b9b2c2", head="egg", ears="dish", snout="rodent", build="slim", tail="thin", paws="#f5b9bb")
HAMSTER = Look("#eeb062", head="cheeky", ears="small", snout="rodent", marks="cheeks", build="round")
BIG_CAT = Look("#f0b84f", iris=GREEN_EYES, head="tufted", ears="round", snout="feline", tail="curl")
HORSE = Look("#bb7643", "#f0d2ac", paws=SLATE, head="long", eyes=Eyes(18, 30, -14), ears="banana", snout="hoofed",
    mane="horse", hair="forelock", hands="hoof", feet="hoof", tail="swish")
COW = replace(HORSE, fur=WHITE, pale="#f8bfc0", dark="#8c6048", ears="leaf", marks="blotch", mane="horns", hair="tuft",
    build="round", tail="tassel")
DEER = replace(HORSE, fur="#cb8b50", ears="leaf", snout="muzzle", mane="", hair="tuft", build="slim", tail="puff")
PIG = Look("#f9b1b4", "#ffd6d2", accent="#f48b9b", paws="#b9707e", ears="cat", snout="pig", build="round",
    hands="hoof", feet="hoof", tail="screw")
MONKEY = Look("#96613f", "#f5d0a4", lids="#e3b583", paws="#f5d0a4", ears="side", snout="plain", marks="heart",
    hair="tuft", build="slim", tail="curl")
HIPPO = Look("#a79ac7", "#cbbde0", head="jowly", eyes=Eyes(17, 28, -20), ears="small", snout="hippo", build="round",
    hands="stump", feet="stump")
DRAGON = replace(HIPPO, fur="#e8604c", pale="#ffd08a", dark="#a83a52", iris=YELLOW, ears="", mane="horns", hair="tuft",
    hands="claws", feet="paw", tail="dragon")
BIRD = Look("#58aee8", accent=ORANGE, head="egg", snout="beak", hair="tuft", hands="wing", feet="web", tail="feathers")
STORK = replace(FLAMINGO, fur=WHITE, pale=WHITE, accent=RED, dark=RED, lids="", eyes=Eyes(20, 29, -16), snout="spear",
    hair="tuft")
FISH = Look("#ff9a3d", dark="#f0642e", iris=BLUE_EYES, eyes=Eyes(23, 36, -10), snout="plain", mane="fin",
    hands="flipper", feet="fin", tail="fluke")
SEAL = replace(FISH, fur="#a3b1c4", eyes=Eyes(), snout="feline", mane="", build="round")
LIZARD = replace(FROG, fur="#3fc5a0", brows="#23907a",
    dark="#23907a", accent="#3fc5a0", marks="spots", tail="scaly")
BUG = Look("#ee5340", dark=SLATE, eyes=Eyes(22, 33, -8), snout="plain", mane="feelers", paws=SLATE, tail="shell")

SPECIES: dict[str, Look] = {
    "Buschbaby Bushbaby Galago": BUSHBABY,
    "Eule Uhu Kauz": OWL,
    "Quokka": QUOKKA,
    "Fuchs": FOX,
    "Dachs": BADGER,
    "Waschbär": RACCOON,
    "Pinguin": PENGUIN,
    "Faultier": SLOTH,
    "Flamingo": FLAMINGO,
    "Igel Stachelschwein": HEDGEHOG,
    "Krokodil Alligator Kaiman": CROCODILE,
    "Lama Alpaka": LLAMA,
    "Frosch": FROG,
    "Katze Kätzchen Kater": CAT,
    "Elefant": ELEPHANT,
    "Hase Häsin Häschen": HARE,
    "Walross": WALRUS,

    "Bär Teddy Grizzly Wombat": BEAR,
    "Eisbär Yeti": replace(BEAR, fur="#eef3fa", pale="#d5e0f0"),
    "Panda Pandabär": replace(BEAR, fur=WHITE, pale=WHITE, dark=SLATE, coat=SLATE, lids="#77738c", marks="panda"),
    "Koala Koalabär": replace(BEAR, fur="#a9aebf", accent=WHITE, ears="dish", snout="koala", eyes=Eyes(16, 38, -8)),
    "Hund Dackel Welpe Beagle Terrier Labrador Retriever Mops": DOG,
    "Dalmatiner": replace(DOG, furs=(), fur=WHITE, dark=SLATE, marks="spots"),
    "Pudel": replace(DOG, furs=(), fur="#e9c9d2", dark=WHITE, hair="curls", marks="", tail="puff"),
    "Wolf Husky Kojote Schäferhund": WOLF,
    "Polarfuchs": replace(FOX, fur="#e4ecf8", dark="#9fb0cf", paws=""),
    "Stinktier Skunk": replace(RACCOON, fur="#5c5878", marks="blaze", tail="brush"),
    "Lemur Katta": replace(RACCOON, head="heart", marks="rings", build="slim"),
    "Maus Chinchilla Siebenschläfer": MOUSE,
    "Ratte": replace(MOUSE, fur="#8e8799", head="foxy", hair="tuft"),
    "Fledermaus Flughund": replace(MOUSE, fur="#8872ad", dark="#5d4a85", ears="bat", snout="tiny", tail="wings"),
    "Hamster": HAMSTER,
    "Meerschwein": replace(HAMSTER, fur="#f7e6cb", dark="#c9793c", marks="blotch", hair="tuft"),
    "Murmeltier Capybara Wasserschwein": replace(HAMSTER, fur="#b08a5c", marks="", eyes=Eyes(16, 33, -12, -0.3)),
    "Biber": replace(HAMSTER, fur="#9c6238", pale="#e3bb8a", marks="", tail="paddle"),
    "Hörnchen": replace(HAMSTER, fur="#dc7235", ears="cat", hair="tuft", build="slim", tail="bushy"),
    "Kaninchen Karnickel": replace(HARE, furs=("#ece7ee", "#c9a27e", "#b7b2bf"), build="pear"),
    "Känguru": replace(QUOKKA, fur="#dc9a58", head="long", ears="tall", snout="muzzle"),
    "Otter Marder Wiesel Frettchen": Look("#93664a", ears="small", snout="feline", marks="cheeks", tail="curl"),
    "Erdmännchen": Look("#dcb67f", lids="#96735a", head="egg", ears="side", marks="panda", build="slim", tail="thin"),
    "Maulwurf": Look("#6b6584", "#938cab", accent="#f78fa3", paws="#f5b9bb", head="egg", eyes=Eyes(14, 26, -10, -0.3),
        snout="pig", hair="tuft", build="round", hands="claws"),
    "Löwe Löwin": replace(BIG_CAT, dark="#b85c28", head="round", mane="lion", tail="tassel"),
    "Tiger": replace(BIG_CAT, fur="#f88c2b", marks="stripes"),
    "Leopard Gepard Jaguar": replace(BIG_CAT, marks="spots", build="slim"),
    "Luchs Puma": replace(BIG_CAT, fur="#d3a56f", ears="tall", tail="puff"),
    "Panther": replace(BIG_CAT, fur="#5c5878", pale="#9490ad", iris=YELLOW),
    "Pferd Pony Fohlen": HORSE,
    "Esel Maultier": replace(HORSE, fur="#a3a1b3", pale=WHITE, dark=SLATE, ears="long", mane="", tail="tassel"),
    "Zebra": replace(HORSE, fur=WHITE, pale="#aaa5b8", dark=SLATE, marks="stripes"),
    "Einhorn": replace(HORSE, fur=WHITE, pale="#ffd9e6", dark="#c084f0", paws=YELLOW, iris=BLUE_EYES, hair="horn"),
    "Giraffe": replace(COW, fur="#f7c552", pale="#fde8b8", dark="#bf7432", marks="spots", mane="feelers", neck=36,
        build="slim"),
    "Kamel Dromedar": replace(LLAMA, fur="#dba965", ears="small", hair="tuft", tail="tassel"),
    "Kuh Kalb Rind": COW,
    "Stier Ochse Büffel Bison Yak": replace(COW, fur="#8a5d45", pale="#dcb394", marks="", hair="forelock"),
    "Ziege Bock Gämse": replace(COW, fur="#e5dccd", pale=WHITE, snout="llama", marks="", build="slim", tail="puff"),
    "Schaf Lamm Widder": replace(DEER, fur="#e3c3a5", coat=WHITE, snout="llama", mane="wool", hair="curls",
        build="round"),
    "Reh Kitz Gazelle Antilope": DEER,
    "Hirsch Rentier": replace(DEER, mane="antlers"),
    "Elch": replace(DEER, fur="#8f6244", pale="#c79c74", snout="hoofed", mane="antlers", build="round"),
    "Schwein Ferkel Sau": PIG,
    "Wildschwein Eber": replace(PIG, fur="#8a6b5a", pale="#bfa08a", paws=SLATE, hair="forelock"),
    "Affe Äffchen Schimpanse Pavian": MONKEY,
    "Gorilla": replace(MONKEY, fur="#5c5878", pale="#b5aec4", lids="", paws="", build="round", tail=""),
    "Utan": replace(MONKEY, fur="#d9712f", head="shaggy", build="round", tail=""),
    "Nilpferd Flusspferd": HIPPO,
    "Nashorn": replace(HIPPO, fur="#9aa3b0", pale="#bcc4cf", snout="rhino", eyes=Eyes(16, 33, -20)),
    "Vogel Meise Schwalbe Sittich Kolibri": BIRD,
    "Spatz Fink Kehlchen": replace(BIRD, fur="#b5835a", marks="cheeks"),
    "Möwe": replace(BIRD, fur=WHITE, coat="#c3cddd", accent=YELLOW, iris=BLUE_EYES),
    "Taube": replace(BIRD, fur="#9ca7c9", accent="#f5b08f"),
    "Rabe Krähe Amsel Elster": replace(BIRD, fur="#535378", pale="#7b7ba3", accent=YELLOW, dark=YELLOW, snout="spear"),
    "Papagei Ara Kakadu": replace(BIRD, fur=RED, coat="#36b37e", accent=YELLOW, snout="hook", marks="heart",
        hair="plume"),
    "Tukan": replace(BIRD, fur="#535378", lids=WHITE, snout="scoop", marks="heart"),
    "Pfau": replace(BIRD, fur="#2f8fdb", pale="#5fd6b5", hair="plume", neck=24),
    "Adler Falke Geier Bussard": replace(BIRD, fur=WHITE, coat="#8a5d45", accent=YELLOW, head="shaggy", snout="hook"),
    "Huhn Hahn Henne": replace(BIRD, fur="#fbeedb", hair="comb", build="round"),
    "Küken": replace(BIRD, fur="#ffdf5e", head="round"),
    "Ente Erpel": replace(BIRD, fur="#ffdf5e", snout="duck"),
    "Gans Schwan": replace(BIRD, fur=WHITE, snout="duck", neck=26),
    "Schnabeltier": Look("#9c6f4e", accent="#e89a4f", snout="duck", feet="web", tail="paddle"),
    "Storch Reiher Kranich Pelikan Strauß": STORK,
    "Fisch Karpfen Forelle Lachs Barsch Hering": FISH,
    "Hai Haifisch": replace(FISH, fur="#7d9cc0", pale=WHITE, dark="#6583a8", eyes=Eyes(17, 36, -26), snout="wide",
        marks="chin"),
    "Delfin Delphin": replace(FISH, fur="#6fb7e8", dark="#559ad0", accent="#b5dcf5", eyes=Eyes(), snout="duck"),
    "Wal Walfisch Orca": replace(FISH, fur="#5b86cf", dark="#4468ab", head="jowly", eyes=Eyes(16, 36, -24),
        snout="wide", marks="chin", mane="", build="round"),
    "Robbe Seehund Seelöwe": SEAL,
    "Krake Oktopus Tintenfisch Qualle": replace(FISH, fur="#c47fe0", dark="#9a57bd", marks="spots", mane="",
        tail="curl"),
    "Axolotl": replace(FISH, fur="#ffc2cf", dark="#f56f9b", mane="gills", hands="paw", feet="paw"),
    "Kröte Unke": replace(FROG, fur="#a8a04f", brows="#7a7436", dark="#7a7436", accent="#a8a04f", build="round"),
    "Schildkröte": Look("#93c96a", "#f3e6a6", "#96673a", head="egg", snout="plain", feet="stump", tail="shell"),
    "Echse Gecko Chamäleon Leguan Salamander Molch Schlange": LIZARD,
    "Drache": DRAGON,
    "Dino Saurier Saurus Rex": replace(CROCODILE, fur="#4fb7b0", dark="#f08a3c", brows="#f08a3c", mane="fin"),
    "Käfer": BUG,
    "Biene Hummel Wespe": replace(BUG, fur=YELLOW, marks="stripes", tail="gauze"),
    "Schmetterling Falter Libelle Fliege": replace(BUG, fur="#b891f0", build="slim", tail="gauze"),
    "Ameise Grille Schrecke Raupe": replace(BUG, fur="#b9c94f", build="slim", tail=""),
    "Schnecke": replace(BUG, fur="#ecd09a", dark="#c77b45", paws="", feet="fin"),
}
# fmt: on
