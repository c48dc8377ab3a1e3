"""The looks that players choose from. A persona never says anything about a role."""

PERSONAS: dict[str, str] = {
    "lantern": "Laternenträgerin",
    "greywolf": "Grauwolf",
    "baker": "Bäckerin",
    "smith": "Schmied",
    "miller": "Müller",
    "mayor": "Bürgermeisterin",
    "sweep": "Schornsteinfeger",
    "goosegirl": "Gänsemagd",
    "fiddler": "Geiger",
    "granny": "Großmutter",
    "fisher": "Fischer",
    "beekeeper": "Imkerin",
    "jester": "Gaukler",
    "scholar": "Gelehrte",
    "innkeeper": "Wirt",
    "gardener": "Gärtnerin",
    "countess": "Gräfin",
    "rascal": "Lausbub",
    "scarecrow": "Vogelscheuche",
    "postie": "Postbotin",
}
