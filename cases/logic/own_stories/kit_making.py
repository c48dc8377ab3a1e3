"""Makes a kit of a curator's words. What they left empty comes from the story that they copied, or from defaults."""

import re
import tomllib
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from cases.logic.kit import Kit, OwnKit, fill
from cases.logic.own_stories.tidying import capitalised
from cases.logic.own_stories.words import BLANKS, COLLECTIONS, TIMES, Words
from cases.logic.world import MAX_SUSPECTS

DEFAULTS = tomllib.loads(Path(__file__).with_name("defaults.toml").read_text(encoding="utf-8"))
FEWEST_RUMOURS, LONGEST_HEADING = 4, 28

Say = Callable[..., str]


def make(words: Words, basis: Kit | None = None, drawing: str = "", picture: str = "") -> OwnKit:
    """`words` have no problems. A copy keeps the original's nouns until it is given a deed of its own."""
    say = partial(
        fill, ding=words["thing"] or "den Tatort", tat=words["done"], wer=words["keeper"] or DEFAULTS["keeper"]
    )
    kit = basis.model_dump(mode="json") if basis and not words["thing"] else _neutral(words, say)
    kit |= {"title": words["name"], "drawing": drawing, "picture": picture}
    kit |= {name: words[name] for name in ("teaser", "deed", "turn", "ending") if words[name]}
    if rumours := words["gossip"].splitlines():
        kit["gossip"] = [*rumours, *(one for one in kit["gossip"] if one not in rumours)][
            : max(len(rumours), FEWEST_RUMOURS)
        ]
    if motives := words["motives"].splitlines():
        known = {part["motive"]: part for part in kit["parts"]}
        kit["parts"] = [known.get(part["motive"], part) for part in _parts(motives, say, bool(words["done"]))]
    if "times" in kit:
        _lay_out_alibis(kit, words, say)
    if words["leftovers"] and "liar" in kit:
        kit["liar"] = kit["liar"] | {"leftovers": _to_get_rid_of(words["leftovers"]) or kit["liar"]["leftovers"]}
    short = kit.pop("pictures", {}) | {
        key: words[f"short_{key}"] for key in ("before", "after") if words[f"short_{key}"]
    }
    if (drawing or picture) and all(_is_short(short.get(key, ""), key) for key in ("before", "after")):
        kit["pictures"] = short
    return OwnKit.model_validate(kit)


def words_of(kit: Kit) -> dict[str, str]:
    """What a copy of a built-in story begins with."""
    told = kit.model_dump(mode="json")
    short = told.get("pictures", {})
    return {
        **{name: told[name] for name in ("teaser", "deed", "turn", "ending")},
        **{name: time["when"] for name, time in zip(TIMES, told.get("times", ()), strict=False)},
        "leftovers": told.get("liar", {}).get("leftovers", ""),
        "gossip": "\n".join(kit.gossip),
        "motives": "\n".join(part.motive for part in kit.parts),
        "short_before": short.get("before", ""),
        "short_after": short.get("after", ""),
    }


def _neutral(words: Words, say: Say) -> dict[str, Any]:
    left_behind = fill(DEFAULTS["left_behind"], reste=words["leftovers"]) if words["leftovers"] else ""
    return {
        **DEFAULTS["nouns"],
        **{name: say(DEFAULTS[name]) for name in ("teaser", "turn", "ending")},
        "deed": f"{say(DEFAULTS['deed'])} {left_behind}",
        "place_kinds": DEFAULTS["place_kinds"],
        "gossip": [say(rumour) for rumour in DEFAULTS["gossip"]],
        "parts": _parts(DEFAULTS["motives"], say, True),
        "times": _times(DEFAULTS["times"], say),
        "axes": [*DEFAULTS["nouns"]["axes"], _collecting(DEFAULTS["collections"])],
        "pictures": {key: say(DEFAULTS[f"short_{key}"]) for key in ("before", "after")},
    }


def _parts(motives: Sequence[str], say: Say, knows_deed: bool) -> list[dict[str, str]]:
    """The motives take turns, so that whoever did it has one of the curator's."""
    accounts = DEFAULTS["accounts"] if knows_deed else DEFAULTS["accounts"][-1:]
    pairs = islice(zip(cycle(motives), cycle(accounts)), MAX_SUSPECTS)
    return [{"motive": motive, "account": say(account), "secret": ""} for motive, account in pairs]


def _lay_out_alibis(kit: dict[str, Any], words: Words, say: Say) -> None:
    if words[COLLECTIONS[0]]:
        own = _collecting([words[name] for name in COLLECTIONS])
        kit["axes"] = [next(axis for axis in kit["axes"] if axis["name"] != own["name"]), own]
    whens = [words[name] for name in TIMES]
    if whens[0] and whens != [time["when"] for time in kit["times"]]:
        kit["times"] = _times(whens, say, [axis["name"] for axis in kit["axes"]])


def _times(whens: Sequence[str], say: Say, other_headings: Sequence[str] = ()) -> list[dict[str, Any]]:
    """Under the first sort of heading that tells the columns of the notebook apart."""
    sorts = ([_heading(when) for when in whens], list(map(capitalised, whens)), ["Zuerst", "Danach", "Zuletzt"])
    headings = next(
        names
        for names in sorts
        if len({name.casefold() for name in (*names, *other_headings)}) == len(names) + len(other_headings)
        and max(map(len, names)) <= LONGEST_HEADING
    )
    return [
        {"name": name, "when": when, "ruled_out_by": clue | {"sight": say(clue["sight"], wann=when)}}
        for name, when, clue in zip(headings, whens, DEFAULTS["ruled_out_by"], strict=True)
    ]


def _heading(when: str) -> str:
    """Its noun, unless that would mislead, as for "nach dem Essen"."""
    if hour := re.fullmatch(r"(?:um|gegen) (\w+ Uhr)", when):
        return hour[1]
    if re.match(r"(kurz )?(vor|nach) ", when):
        return capitalised(re.sub(r" de[mrn] ", " ", when))
    noun = when.rpartition(" ")[2]
    return capitalised(noun.removesuffix("s") if " des " in when else noun)


def _collecting(sorts: Sequence[str]) -> dict[str, Any]:
    axis = DEFAULTS["collection"]
    values = [
        {
            "label": sort,
            "has": fill(axis["has"], sorte=sort),
            "trace": {"thing": axis["thing"], "sight": fill(axis["sight"], sorte=sort), "at_scene": True},
        }
        for sort in sorts
    ]
    return {"name": axis["name"], "values": values}


def _to_get_rid_of(leftovers: str) -> str:
    """Fits "wollte da gerade … loswerden", and begins in lower case as a phrase must. "" if it gets too long."""
    phrase = leftovers if leftovers[0].islower() else f"noch {leftovers}"
    return phrase if len(phrase) <= BLANKS["leftovers"].longest else ""


def _is_short(text: str, key: str) -> bool:
    return 0 < len(text.split()) <= BLANKS[f"short_{key}"].most_words
