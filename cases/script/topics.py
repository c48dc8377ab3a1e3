"""What a typed German question is about, by keyword."""

import re

from cases.script.spelling import Speller
from cases.script.talk import Topic

# Patterns match whole words and spell each one out, because their words are also the speller's vocabulary.
_ANY = "( [^ ]+)*"
_FILLER = "( (doch|ja|also|bestimmt|sicher|wohl|etwa|denn|jetzt|endlich|einfach|mal|schon|ganz|vielleicht|selber))*"
_TAKEN = "(geklaut|gestohlen|genommen|weggenommen|stibitzt|gemopst|versteckt|vertauscht|kaputt|gegessen|aufgegessen)"
_CULPRIT = "(täter|täterin|dieb|diebin|räuber|verbrecher|schuld|schuldig|schuldige)"
_DEED = "(sache|fall|tat|tatort|diebstahl|verbrechen|passiert|geschehen|verschwunden|motiv|rätsel)"

# The first match wins: "Hallo, wo warst du, als es geklaut wurde?" is neither small talk nor about the deed.
_TOPICS: tuple[tuple[Topic, str], ...] = (
    ("whereabouts", f"(wo|wann){_ANY} (warst|wars du|warstu|warste|steckst|du war)|wowarst|wowarstdu|alibi"),
    ("whereabouts", f"wo (waren sie|war du|wart ihr)|(hast|haben){_ANY} (gesteckt|aufgehalten|dich versteckt)"),
    ("seen", "gesehen|sahst|beobachtet|bemerkt|aufgefallen|getroffen|begegnet|gehört|zeuge|zeugen|zusammen|allein"),
    ("seen", f"wo (war|waren)|mit wem|wer{_ANY} (bei dir|mit dir|dabei|dort|war da|noch da|auch da)"),
    ("whereabouts", f"(warst du|du warst|waren sie){_ANY} (im|in|am|auf|bei|beim|da|dort|hier|hause|zuhause)"),
    ("whereabouts", f"was (hast du|haben sie|haste){_ANY} (gemacht|getan|getrieben)|tatzeit|woher kamst"),
    ("others", "andere|anderen|verdächtigen|verdächtige|nachbarn|freunde|freunden|wer (trägt|mag|isst)|lügt"),
    ("deed", f"{_DEED}|{_CULPRIT}|{_TAKEN}|wars|(war|wa) (es|das)|wer{_ANY} (gemacht|getan|gewesen)|was ist los"),
    ("deed", "verdacht|verdächtig|verdächtigst|hinweis|hinweise|spur|spuren|tipp|davon|darüber|dazu"),
    ("self", "(von|über) (dir|dich)|(wer|was|wie alt) (bist|sind sie)|heißt du|dein name|stell dich"),
    ("self", "hobby|hobbys|beruf|wohnst|arbeitest|trägst|magst|isst du|spielst du|gern|gerne|liebsten|geheimnis"),
    ("self", "lieblingsessen|lieblingsfarbe|lieblingstier|lieblingsspiel|was machst du|geboren|geburtstag"),
    ("others", f"(weißt|weiß|erzähl|erzähle|sag|denkst|hältst){_ANY} (über|von)|kennst|wer (ist|hat)|wie findest du"),
    ("small_talk", "hallo|hi|hey|huhu|moin|servus|grüß|guten (tag|morgen|abend)|tschüss|danke|entschuldigung|sorry"),
    ("small_talk", "wie (geht|gehts)|alles (gut|klar)|schön dich|nett|lieb|toll|cool|süß|hübsch|mag dich|wetter|witz"),
    ("small_talk", "freund|freundin|keine angst|plaudern|reden|quatschen|(bist|siehst|ist|ein) (schön|gut|super)"),
    # Vague questions, once nothing above has fitted.
    ("everything", "was (weißt du|wissen sie)|(erzähl|erzähle|sag|sage|verrate)( [^ ]+)* (alles|du weißt)|^alles$"),
    ("whereabouts", "^wo$|wo (du|bist)|gewesen"),
    ("seen", "weißt du|hilf|hilfe|hilfst|helfen"),
    ("deed", "wo (ist|sind)"),
    ("self", "hast du (ein|eine|einen|angst)|was für|erzähl|erzähle"),
    ("small_talk", "bitte|tut mir leid"),
)

_NOT_DENIED = f"(?!{_FILLER}( (gar|überhaupt))? (nicht|nie|nichts))"
_SAME_CLAUSE = "((?! (nicht|nichts|nie|wer|wo|dich|gesehen|gehört) ) [^ ]+)*"
_DOUBT = "(glaube|glaub|denke) nicht dass"
_ACCUSATIONS = (
    f"(?<!wo )(du warst|warst du|du bist|bist du){_FILLER} (es|(der |die |ein |eine )?{_CULPRIT}){_NOT_DENIED}",
    f"(du warst|warst du){_FILLER} das{_FILLER}( oder| gewesen)?$|(das|es) (warst|bist){_FILLER} du{_FILLER}( oder)?$",
    f"(du (wars|warsts)|warst dus|^der {_CULPRIT} bist du|du (das|es) warst|du (der|die) {_CULPRIT} bist){_NOT_DENIED}",
    f"(?<!wo )(?<!was )(du hast|hast du){_SAME_CLAUSE} ({_TAKEN}|gelogen|geflunkert)(?! (ist|hat|wurde|worden))",
    f"^(du hast|hast du) (es|das){_FILLER} (getan|gemacht)",
    f"(gib|gip|gibs|gebe)( (es|alles|das))?{_FILLER} zu|gibszu|gesteh|gestehe|raus mit der (sprache|wahrheit)",
    f"(du (lügst|flunkerst|schwindelst)|(lügst|flunkerst|schwindelst) du){_NOT_DENIED}",
    f"(^|du |bist (ein |eine )?)(lügner|lügnerin|lüge)|du {_CULPRIT}$|(ist|alles){_FILLER} (gelogen|eine lüge)",
    f"(verhafte|beschuldige|verdächtige) dich{_NOT_DENIED}|bist (verhaftet|überführt)|hände hoch|lüg (nicht|mich)",
    f"(glaube|glaub)( ich)? dir{_FILLER} (nicht|nichts|kein wort)|sag( mir)?{_FILLER} die wahrheit",
    f"du bist{_FILLER}( sehr)? verdächtig|stimmt{_FILLER}( gar)? nicht|(was|etwas) zu verbergen",
)

_LOOKALIKES = """
    lust liegst legst lachst wurst wirst wirfst warte warten wartest suche schule schuh tot wenn
    liege lage luke falle gelesen gesessen geflogen gezogen gebaut
"""
_SPELLER = Speller(
    keywords=re.findall(r"[a-zäöüß]+", " ".join([*(pattern for _, pattern in _TOPICS), *_ACCUSATIONS, _DOUBT])),
    lookalikes=_LOOKALIKES.split(),
)


def _found(pattern: str, words: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", words) is not None


def understand(text: str) -> Topic | None:
    """None when nothing fits, so that the animal asks again and does not guess."""
    words = _SPELLER.read(text)
    return next((topic for topic, pattern in _TOPICS if _found(pattern, words)), None)


def is_accusation(text: str) -> bool:
    """Whether the player is getting stern with the animal in front of them. Ask this before `understand`."""
    words = _SPELLER.read(text)
    return not _found(_DOUBT, words) and any(_found(pattern, words) for pattern in _ACCUSATIONS)
