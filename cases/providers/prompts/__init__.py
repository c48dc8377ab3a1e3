"""Each prompt is a fixed German text in this folder, followed by a JSON object with all that varies."""

import json
from pathlib import Path

from cases.logic.world import STATS, Character, Tone
from cases.media.art import objects

SYSTEM = {path.stem: path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.txt")}
KINDS = {path.stem: path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("kinds/*.txt")}
TONES: dict[Tone, str] = {
    "kindgerecht": "warm, freundlich und einfach, wie eine Gutenachtgeschichte",
    "spannend": "geheimnisvoll und knisternd, in knappen Sätzen, aber nie zum Fürchten",
    "albern": "überdreht und voller Quatsch, Wortspiele und Übertreibungen",
}


def for_kit(kind: str, *more: str) -> str:
    """The prompt for a story kit that serves this kind of puzzle. `more` names further prompts to add."""
    return "\n".join([SYSTEM["kit"], _drawings(), f"# Das Rätsel\n\n{KINDS[kind]}", *(SYSTEM[name] for name in more)])


def _drawings() -> str:
    shown = {key: objects.described(key).shows for key in objects.drawn()}
    lines = (f"{key}: {shows['after']} Am Ende: {shows['mended']}\n" for key, shows in shown.items())
    return "".join([SYSTEM["drawings"], *lines])


def data(**fields: object) -> str:
    """As JSON, no text that someone has typed can pass for a part of the prompt around it."""
    return json.dumps(fields, ensure_ascii=False).encode(errors="replace").decode()


def persona(who: Character) -> dict[str, object]:
    return {
        "name": who.name,
        "tierart": who.species,
        "alter": who.age,
        "charakter": who.character,
        "sprüche": who.sayings,
        "werte": {label: getattr(who.stats, key) for key, label in STATS.items()},
    }
