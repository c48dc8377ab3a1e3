"""A story's real sentences, from cases that the engine makes of it with a stand-in cast."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cases.logic import generator
from cases.logic.case import Case
from cases.logic.kinds import all_kinds
from cases.logic.kinds.alibi import sentences
from cases.logic.kinds.alibi.puzzle import Alibi
from cases.logic.kinds.pictures.puzzle import Pictures
from cases.logic.kit import Kit, built_in_kits, fill
from cases.logic.own_stories import kit_making, words
from cases.logic.spec import CaseSpec
from cases.logic.world import Character, Location
from cases.models.stories import Story

SAMPLE = CaseSpec(
    difficulty="leicht",
    detective=Character(name="Wimpy", species="Buschbaby"),
    suspects=tuple(Character(name=name, species="Bär") for name in ("Bo", "Flo", "Jo", "Mo")),
    city="Musterstadt",
    places=(
        Location(name="Küche", where="in der Küche"),
        Location(name="Flur", where="im Flur"),
        Location(name="Balkon", where="auf dem Balkon"),
    ),
)
# In place of what is still missing.
GAPS = {"name": "…", "thing": "…", "done": "…"}


class Readiness(NamedTuple):
    title: str
    # What it lacks, or "".
    lack: str


@dataclass
class Preview:
    # By the form's steps: a label and a sentence.
    lines: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    kinds: list[Readiness] = field(default_factory=list)
    # By blank, of what has been typed.
    problems: dict[str, str] = field(default_factory=dict)


def of(story: Story, *, has_picture: bool) -> Preview:
    """What has a problem is shown as if it were empty."""
    if not story.is_own:
        return Preview(_lines(kit), _kinds(kit, "", True)) if (kit := story.kit()) else Preview()
    problems, basis, tidy = story.problems(), built_in_kits().get(story.basis), words.tidied(story.typed)
    spoilt = {
        *problems,
        *(name for set_ in (words.TIMES, words.COLLECTIONS) if problems.keys() & set_ for name in set_),
    }
    usable = tidy | {name: GAPS.get(name, "") for name in spoilt}
    kit = kit_making.make(usable, basis, story.drawing, "chosen" if has_picture else "")
    lack = "braucht noch Schritt 1" if problems.keys() & GAPS.keys() else ""
    shown = {name: problem for name, problem in problems.items() if story.typed[name].strip() or name not in GAPS}
    return Preview(_lines(kit), _kinds(kit, lack, has_picture or bool(story.drawing)), shown)


def _kinds(kit: Kit, lack_of_all: str, has_object: bool) -> list[Readiness]:
    def lack(key: str) -> str:
        if all_kinds()[key].is_served_by(kit):
            return ""
        if key != Pictures.key:
            return "passt nicht zu dieser Geschichte"
        return "braucht zwei kurze Sätze, unter „Selbst erzählen“" if has_object else "braucht ein Bild"

    return [Readiness(kind.title, lack_of_all or lack(key)) for key, kind in all_kinds().items()]


def _case(kit: Kit, kind: str) -> Case | None:
    if not all_kinds()[kind].is_served_by(kit):
        return None
    return generator.every_case(SAMPLE.but(kind=kind), kit, "preview")[0]


def _premise(case: Case) -> str:
    return all_kinds()[case.kind].of(case).premise()


def _lines(kit: Kit) -> dict[str, list[tuple[str, str]]]:
    def tell(text: str) -> str:
        return fill(text, stadt=SAMPLE.city, tatort=SAMPLE.places[0].where, name=SAMPLE.suspects[0].name)

    lines = {
        "deed": [("Titel", tell(kit.title)), ("Anriss", tell(kit.teaser)), ("Die Tat", tell(kit.deed))],
        "object": [],
        "times": [],
        "traces": [],
        "prose": [
            ("Ein Tier sagt", tell(kit.gossip[0])),
            ("Wäre es Bo gewesen", tell(f"{kit.parts[0].motive} {kit.parts[0].account}")),
            ("Wendung", tell(kit.turn)),
            ("Schluss", tell(kit.ending)),
        ],
    }
    if short := _case(kit, Pictures.key):
        lines["object"] += [("Bilderfall, vorher", short.intro), ("Bilderfall, nachher", short.deed)]
    if Alibi.is_served_by(kit):
        nouns, name = Alibi.nouns_of(kit), SAMPLE.suspects[0].name
        first, second, third = nouns.times
        lines["times"] += [
            # With all three, of which an easy case takes two.
            ("Das Rätsel", Alibi.model_construct(suspects=(), axes=(), times=nouns.times).premise()),
            (first.ruled_out_by.thing, f"{first.ruled_out_by.sight} {sentences.not_time(first)}"),
            (second.ruled_out_by.thing, f"{second.ruled_out_by.sight} {sentences.not_time(second)}"),
            ("Ein Alibi", sentences.alibi(name, third, SAMPLE.places[1].where)),
        ]
        one, other = nouns.axes[-1].values
        lines["traces"] += [
            (one.trace.thing, f"{one.trace.sight} {sentences.trace(one)}"),
            ("Ein Tier sagt", sentences.trait(name, other)),
        ]
    if lies := _case(kit, "liar"):
        lines["traces"].insert(0, ("Als „Wer lügt?“", _premise(lies)))
    return lines
