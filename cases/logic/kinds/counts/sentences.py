"""The sentences that carry logical force. They are the engine's; stories and admins only supply the nouns."""

from collections.abc import Mapping, Sequence

from cases.logic.kinds.counts.facts import Fact, Sort
from cases.logic.kinds.counts.nouns import Counts
from cases.logic.kinds.counts.town_map import AFTER, BEFORE, Layout
from cases.logic.world import Location

PARTY = {1: "allein", 2: "zu zweit", 3: "zu dritt"}
OTHERS = {1: "war kein anderes Tier", 2: "war genau ein anderes Tier", 3: "waren genau zwei andere Tiere"}
HEADS = {
    0: "war niemand von den Verdächtigen",
    1: "war genau ein verdächtiges Tier",
    2: "waren genau zwei Verdächtige",
    3: "waren genau drei Verdächtige",
}

WAYS: Mapping[Layout, str] = {
    "open": "Jedes Tier kann beide Male am selben Ort gewesen sein oder den Ort gewechselt haben.",
    "row": "Niemand war das eine Mal {left} und das andere Mal {right}, egal in welcher Richtung.",
    "dead_end": "Wer {before} {middle} war, war {after} immer noch dort. Andere konnten dazukommen.",
    "ring": "Jedes Tier blieb an seinem Ort oder nahm einen von drei Wegen: erst {left} und dann {middle}; "
    "erst {middle} und dann {right}; erst {right} und dann {left}.",
    "all_move": "Niemand war beide Male am selben Ort.",
}

SAID: Mapping[Sort, Sequence[str]] = {
    "at": ("Ich war {when} gerade {where}.", "{when} war ich {where}."),
    "not_at": ("Ich war {when} nicht {where}.", "{where} war ich {when} jedenfalls nicht."),
    "never_at": ("{where} war ich weder {before} noch {after}.", "Ich war keines der beiden Male {where}."),
    "once_at": ("Ich war genau eines der beiden Male {where}.", "{where} war ich einmal, aber nicht beide Male."),
    "stayed": ("Ich war beide Male am selben Ort.", "{after} war ich am selben Ort wie {before}."),
    "moved": ("Ich habe den Ort gewechselt.", "{after} war ich woanders als {before}."),
    "party": ("{when} {we_were} an meinem Ort {party}.", "{when} {others} bei mir."),
    "party_at": (
        "{when} war ich {where}. Dort {we_were} {party}.",
        "Ich war {when} gerade {where}, und es {others} dort.",
    ),
    "larger_party": (
        "{when} waren mehr Tiere bei mir als {other_when}.",
        "Ich hatte {when} mehr Tiere um mich als {other_when}.",
    ),
    "with": ("{when} war ich am selben Ort wie {name}.", "{name} und ich waren {when} am selben Ort."),
    "apart": ("{when} war ich woanders als {name}.", "{name} und ich waren {when} nicht am selben Ort."),
    "one_of": (
        "{when} war entweder {name} oder {second} bei mir, aber nicht beide.",
        "{name} und {second}? Genau eines der beiden Tiere war {when} bei mir.",
    ),
    "never_met": ("Ich war beide Male woanders als {name}.", "{name} war weder {before} noch {after} bei mir."),
    "met_once": (
        "{name} und ich waren genau eines der beiden Male am selben Ort.",
        "Einmal war {name} bei mir, das andere Mal nicht.",
    ),
    "followed": ("Ich war {when} dort, wo {name} {other_when} war.", "Wo {name} {other_when} war, da war ich {when}."),
    "swapped": (
        "{name} und ich waren {before} an verschiedenen Orten. {after} war es genau umgekehrt.",
        "Ich habe mit {name} den Ort getauscht. Zusammen waren wir nie.",
    ),
    "headcount": ("{when} {heads} {where}.", "{where} {heads_when}."),
}
TALLY, TALLY_LEAD = "Strichliste", "Hier hat jemand sorgfältig gezählt."

# For a trail, by the time that it tells of: its name, and how it is shown.
TRAILS = (
    ("Skizze vom Hinweg", "Zur Tat hin führt eine Spur {trail}."),
    ("Skizze vom Rückweg", "Von der Tat fort führt eine Spur {trail}."),
)
# All else is in the culprit's own hand. Two finds of one case never share a name.
PAPERS: Mapping[Sort, Sequence[str]] = {
    **dict.fromkeys(("party", "not_alone"), ("Eingerissener Zettel", "Eingerissene Notiz")),
    **dict.fromkeys(("larger_party", "equal_parties"), ("Eingerissene Postkarte",) * 2),
    **dict.fromkeys(("stayed", "moved", "once_at"), ("Eingerissene Tagebuchseite",) * 2),
}
PAPER_LEADS = (
    "Das Papier passt zu einer Ecke, die {spot} lag. Wer es war, schrieb später darauf:",
    "Ein Fetzen davon lag {spot}. Auf dem Rest hat das gesuchte Tier hinterher notiert:",
)
SEEN: Mapping[Sort, Sequence[str]] = {
    "at": ("Sie {begins} {where}.", "Ihr {end} liegt {where}."),
    "not_at": ("Ihr {end} ist verwischt. Er liegt {elsewhere}.", "Sie {begins} {elsewhere}. Mehr sieht man nicht."),
    "party": (
        "{when} hatte ich {treats} dabei. Jedes Tier an meinem Ort bekam ein Stück, ich mitgezählt. {count}",
        "{when} hatte ich {treats} dabei. Jedes Tier an meinem Ort bekam zwei Stück, ich mitgezählt. {twice}",
        "{when} hatte ich {treats} dabei. Ich aß zwei Stück, jedes andere Tier an meinem Ort eins. {one_more}",
    ),
    "not_alone": (
        "{when} musste ich meine {treats} teilen. Wie viele wir an meinem Ort waren, weiß ich nicht mehr.",
        "Gern hätte ich {when} meine {treats} allein gegessen. Aber ich hatte Gesellschaft.",
    ),
    "larger_party": (
        "Zweimal {treats} verteilt, je ein Stück für alle an meinem Ort. {when} brauchte ich mehr als {other_when}.",
        "Zweimal {treats} verteilt, je ein Stück für alle an meinem Ort. {other_when} brauchte ich weniger als {when}.",
    ),
    "equal_parties": (
        "Zweimal {treats} verteilt, je ein Stück für alle an meinem Ort. {before} brauchte ich so viele wie {after}.",
        "{before} und {after} {treats} verteilt, je ein Stück für alle an meinem Ort. Beide Male gleich viele!",
    ),
    "stayed": (
        "{before} ließ ich meine {treats} liegen. Zum Glück war ich {after} wieder genau dort.",
        "Wo ich {before} meine {treats} versteckt hatte, stand ich {after} wieder.",
    ),
    "moved": (
        "{before} ließ ich meine {treats} liegen. Leider war ich {after} ganz woanders.",
        "Wo ich {before} meine {treats} versteckt hatte, war ich {after} leider nicht.",
    ),
    "once_at": (
        "{where} gibt es die besten {treats}. Ich war eines der beiden Male dort, das andere Mal leider nicht.",
        "Ich war {where} und habe {treats} geholt: entweder {before} oder {after}. Das andere Mal war ich woanders.",
    ),
}
FOLLOWS: Mapping[Sort, str] = {
    "at": "Das gesuchte Tier war {when} also {where}.",
    "not_at": "Das gesuchte Tier war also {when} nicht {where}.",
    "party": "Beim gesuchten Tier {others_when}.",
    "not_alone": "Das gesuchte Tier war also {when} nicht allein.",
    "larger_party": "Beim gesuchten Tier waren also {when} mehr andere als {other_when}.",
    "equal_parties": "Beim gesuchten Tier waren also beide Male gleich viele andere, vielleicht auch keine.",
    "stayed": "Das gesuchte Tier war also beide Male am selben Ort.",
    "moved": "Das gesuchte Tier hat also den Ort gewechselt.",
    "once_at": "Das gesuchte Tier war also genau eines der beiden Male {where}.",
}


def slots(fact: Fact, nouns: Counts, suspects: Sequence[str], places: Sequence[Location]) -> dict[str, str]:
    """All that the sentences about this fact may ask for."""
    whens, time = (nouns.before.when, nouns.after.when), fact.time or BEFORE
    verb, _, heads = HEADS[fact.heads].partition(" ")
    return {
        **dict(zip(("name", "second"), (suspects[other] for other in fact.others), strict=False)),
        "before": whens[BEFORE],
        "after": whens[AFTER],
        "when": whens[time],
        "other_when": whens[AFTER - time],
        "where": places[fact.place].where,
        "elsewhere": " oder ".join(place.where for number, place in enumerate(places) if number != fact.place),
        "party": PARTY.get(fact.heads, ""),
        "we_were": "war ich" if fact.heads == 1 else "waren wir",
        "others": OTHERS.get(fact.heads, ""),
        "others_when": OTHERS.get(fact.heads, "").replace(" ", f" also {whens[time]} ", 1),
        "heads": f"{verb} {heads}",
        "heads_when": f"{verb} {whens[time]} {heads}",
        "count": f"Verbraucht: {fact.heads} Stück.",
        "twice": f"Verbraucht: {2 * fact.heads} Stück.",
        "one_more": f"Verbraucht: {fact.heads + 1} Stück.",
        "trail": (nouns.trail_in, nouns.trail_out)[time],
        "begins": ("beginnt", "endet")[time],
        "end": ("Startpunkt", "Endpunkt")[time],
        "treats": nouns.treats,
        "spot": nouns.spot,
    }
