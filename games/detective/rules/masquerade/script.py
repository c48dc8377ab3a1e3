"""The questions on offer, and the lines with a gap that answer them when there is no model."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from cases.logic.kit import fill
from cases.script.phrasebook import phrasebook
from cases.script.talk import Topic
from cases.script.voices import Voice, voices_of
from common.frozen import Frozen
from games.detective.rules.masquerade import tidying
from games.detective.rules.masquerade.state import Answer, Content, Cue, Role

GAP = "___"
LINES_OFFERED = 3
LONGEST_SAYING = 45
OWN_VOICE_CHANCE = 0.35
TAIL_CHANCE = 0.3


class Entry(Frozen):
    text: str
    # If set, each line begins with what the animal knows on this topic.
    topic: Topic | None = None
    lines: tuple[str, ...]
    fillings: str
    tails: str
    voices: dict[Voice, str]


def _split(choices: str) -> list[str]:
    return [choice.strip() for choice in choices.split("|")]


@cache
def questions() -> dict[str, Entry]:
    source = Path(__file__).with_name("questions.toml").read_text(encoding="utf-8")
    return {key: Entry.model_validate(entry) for key, entry in tomllib.loads(source).items()}


def completed(line: str, filling: str) -> Answer:
    text = line.replace(f"{GAP}.", GAP) if filling.endswith(".") else line
    return Answer(text=text.replace(GAP, filling).lower(), filling=filling)


def cues(entry: Entry, cast: Sequence[Role], content: Content, dice: Random) -> tuple[Cue, ...]:
    """No two animals get the same filling, and nobody's example is anyone's answer."""
    example, *common = dice.sample(pool := _split(entry.fillings), len(pool))
    special = dict(entry.voices)

    def worded(filling: str, role: Role) -> str:
        other = dice.choice([one.who.name for one in cast if one is not role])
        return fill(filling, other=other, detective=content.setting.detective.name)

    def stand_in(role: Role, lines: Sequence[str]) -> Answer:
        own = [voice for voice in voices_of(role.who.stats) if voice in special]
        filling = special.pop(own[0]) if own and dice.random() < OWN_VOICE_CHANCE else common.pop()
        longer = worded(f"{filling} {dice.choice(_split(entry.tails))}", role)
        has_tail = dice.random() < TAIL_CHANCE and len(longer) <= tidying.LONGEST_FILLING
        filling = longer if has_tail else worded(filling, role)
        return completed(dice.choice(lines), tidying.filling(filling))

    def cue(role: Role) -> Cue:
        lines = _lines(entry, role, content, dice)
        return Cue(lines=lines, example=worded(example, role), stand_ins=(stand_in(role, lines), stand_in(role, lines)))

    return tuple(map(cue, cast))


def _lines(entry: Entry, role: Role, content: Content, dice: Random) -> tuple[str, ...]:
    """What the animal knows comes before a line, and what it likes to say after one."""
    books = [*map(phrasebook, voices_of(role.who.stats)), phrasebook("plain")]
    names = {"name": role.who.name, "detective": content.setting.detective.name}
    lines = dice.sample(entry.lines, LINES_OFFERED)
    if entry.topic:
        facts = [fact for topic, fact in role.knows if topic == entry.topic]
        shrugs = [fill(shrug, **names) for book in books for shrug in book.lead.get("nothing", ())]
        return tuple(f"{dice.choice(facts or shrugs)} {line}" for line in lines)
    sayings = role.who.sayings or [fill(aside, **names) for aside in books[0].asides]
    fitting = [saying for saying in sayings if len(saying) <= LONGEST_SAYING and GAP not in saying]
    endings = dice.sample([*fitting, *[""] * LINES_OFFERED], LINES_OFFERED)
    return tuple(f"{line} {ending}".strip() for line, ending in zip(lines, endings, strict=True))
