"""Judges by its words whether a German sentence could pass for a clue. In doubt it does, since a lost joke is cheap."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)


IGNORANCE = _any_of(
    r"weiß (?:ich )?(?:\w+ ){0,3}nichts?",
    r"keine?n? (?:\w+ )?(?:Ahnung|Schimmer)",
    r"kann ich (?:\w+ ){0,3}nichts? sagen",
)
# What a speaker does not know: "wo Bo war", "über Bo".
UNKNOWN = re.compile(
    r"(?:^|(?<=[,:;–] ))(?:(?:und|aber) )?(?:wo|wohin|ob|wann|was|wer|wen|wem|warum|wie|welche\w?) [^,:;–]+"
    r"|(?<!\w)(?:über|von|vom|zu|zum|zur) [^,:;–]+?(?= weiß| kann| habe?|[.!]*\s*$)",
    re.IGNORECASE,
)
DENIAL = _any_of(r"ich war(?: es|['’]?s| das) (?:\w+ )?nicht", r"(?:das )?war ich (?:\w+ )?nicht(?=[.!])")
FIB = _any_of(r"gelogen|lügt|log|geflunkert|flunkert|geschwindelt|schwindelt|erwischt")
# A claim whoever it is about: an observation, a witness, the speaker's whereabouts, a fib or guilt.
TESTIMONY = _any_of(
    r"gesehen|sah(?:en)?|beobachtet\w*|bemerkt\w*|gehört|hörte|getroffen|traf(?:en)?|begegnet\w*",
    r"(?:be|Augen)?zeug(?:en?|in|t)|bestätig\w+|Alibi|Tatzeit",
    r"(?:ich|wir) (?:war|kam|ging|saß|stand|lag|lief|blieb|trug|trage|hatte)(?:e?n|['’]?s)?",
    r"(?:war|kam|ging|saß|stand|lag|lief|blieb|trug|trage|hatte)(?:e?n)? (?:ich|wir)",
    r"gewesen|gekommen|gegangen|gerannt|gelaufen|geschlichen|schlich\w*|rannte\w*|huschte\w*|dabeigehabt",
    r"(?:war|waren|kam|kamen) (?:\w+ ){0,4}(?:da|dort|dabei|allein|jemand|niemand|mir|uns)|zu (?:zweit|dritt|viert)",
    FIB.pattern,
    r"Täter(?:in)?|Dieb(?:in)?|(?:un)?schuld(?:ig\w*)?|verdächtig\w*|gestehe|geklaut|gestohlen",
    r"habe? (?:es|das|sie|ihn) (?:\w+ )?(?:getan|gemacht|genommen|versteckt)",
)
# A claim when it stands beside one of the case's names.
PREDICATE = _any_of(
    r"war(?:en|['’]?s)?|kam(?:en)?|ging(?:en)?|saß(?:en)?|stand(?:en)?|lag(?:en)?|blieb(?:en)?|lief(?:en)?",
    r"trägt|tragen?|trug(?:en)?|habe?|hat|hatten?|besitz\w+|steckt|ist es|dahinter|(?:vor|nach|bei|mit) mir",
)
ASSENT = re.compile(
    r"\W*(?:(?:oh|ach|na|aber|das)\W+)?(?:ja|jawohl|nein|nö|doch|stimmt|genau|richtig|falsch)\s*[,.!]", re.I
)
OUT_OF_ROLE = re.compile(
    r"[{}<>`\[\]]|https?:|www\."
    r"|(?<!\w)(?:c\d\d|KI|Claude|Anthropic|Sprachmodell|\w*prompt\w*|JSON|(?:karten|stimmung):)(?!\w)",
    re.IGNORECASE,
)


def asserted(sentence: str) -> str:
    """Without what the speaker says that it does not know."""
    if not IGNORANCE.search(sentence):
        return sentence
    return UNKNOWN.sub(lambda clause: " ".join(IGNORANCE.findall(clause[0])), sentence.strip())


def is_claim(sentence: str, names: int) -> bool:
    """`names` counts the case's animals, places, times, things and traits in it. Two of them make a connection."""
    sentence = DENIAL.sub("", sentence)
    return names > 1 or bool(TESTIMONY.search(sentence) or (names and PREDICATE.search(sentence)))


def is_about_the_case(question: str) -> bool:
    return bool(TESTIMONY.search(question) or re.search(r"\b(?:warst|wart|war|trägst|hattest|kamst)\b", question, re.I))


def is_yes_or_no(sentence: str) -> bool:
    """After a question about the case, that is as much a claim as the question spelt out."""
    return bool(ASSENT.match(sentence)) and not DENIAL.search(sentence)


def is_out_of_role(sentence: str) -> bool:
    return bool(OUT_OF_ROLE.search(sentence))
