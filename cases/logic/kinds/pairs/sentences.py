"""The words of testimony, finds and proof. One wording serves any speaker: "ich" and a name both take "war"."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cases.logic.kinds.pairs.explanation import Line, Tone
from cases.logic.kinds.pairs.facts import Fact, Find, line_of
from cases.logic.kinds.pairs.grid import SPOT, THING, WHO, Claim, Grid, Item, grid_of
from common.german import listed

ACCUSATIVE, DATIVE = {"der": "den", "die": "die", "das": "das"}, {"der": "dem", "die": "der", "das": "dem"}
VERBS, PLURALS = {SPOT: "war", THING: "hatte"}, {"war": "waren", "hatte": "hatten"}
# {a} and {b} are subjects, and {of} is both in the dative. {v} is the verb for {p}, and {w} for {q}; {vs} and {ws}
# are their plurals. A capital slot opens a sentence. {wer} is "Wer an der Kasse war", for a subject that is no suspect.
WORDINGS = {
    "yes": ("{A} {v} {p}.", "{P} {v} {a}.", "{wer}, {v} {p}."),
    "no": ("{A} {v} nicht {p}.", "{P} {v} {a} nicht.", "{wer}, {v} nicht {p}."),
    "group": ("{A} {v} {p}.", "{A} {v} jedenfalls {p}.", "{wer}, {v} {p}."),
    "either": ("{A} {v} entweder {p} oder {q}.", "{A} {v} {p} oder {q}.", "{wer}, {v} entweder {p} oder {q}."),
    "either of two": ("{P} {v} entweder {a} oder {b}.", "Entweder {a} oder {b} {v} {p}."),
    "neither": ("{A} {v} weder {p} noch {q}.", "{A} {v} nicht {p} und auch nicht {q}."),
    "neither of two": ("Weder {a} noch {b} {vs} {p}.", "{P} {vs} weder {a} noch {b}."),
    "all": ("Alle, die {q} {ws}, {vs} {p}.", "Jedes Tier, das {q} {w}, {v} {p}."),
    "alike": ("{A} und {b} {vs} beide {p} oder beide {q}.", "Entweder {vs} {a} und {b} beide {p} oder beide {q}."),
    "unlike": ("Von {of} {v} ein Tier {p}, das andere {q}.", "Von {of} {v} genau ein Tier {p}."),
    "split": (
        "Von {of} {v} ein Tier {p}, das andere {w} {q}.",
        "{A} und {b}? Eins von beiden {v} {p}, das andere {w} {q}.",
    ),
    "three": (
        "{A}, das Tier {p} und das Tier {with_} sind drei verschiedene Tiere.",
        "Das Tier {p}, das Tier {with_} und {a} sind drei verschiedene Tiere.",
    ),
    "one_of": (
        "Entweder {v} {a} {p}, oder {b} {w} {q}, aber nicht beides.",
        "Genau eins stimmt: {A} {v} {p}, oder {b} {w} {q}.",
    ),
}
TONES: dict[Tone, str] = {
    "stated": "{A} {v} {p}.",
    "recalled": "{A} {v} {p}.",
    "so": "Also {v} {a} {p}.",
    "left": "Bleibt nur: {A} {v} {p}.",
    "full": "Damit ist {full}, also {v} {a} {p}.",
    "supposed": "Angenommen, {a} {v} {p}.",
    "then": "Dann {v} {a} {p}.",
    "then left": "Dann bleibt nur: {A} {v} {p}.",
    "then full": "Dann ist {full}, also {v} {a} {p}.",
    "but": "Aber {a} {v} {p}!",
    "clash": "Das widerspricht sich!",
}
HANDLED = ("Diesen Fund hat nur das gesuchte Tier angefasst.", "Nur das gesuchte Tier hat diesen Fund berührt.")


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


@dataclass(frozen=True)
class Words:
    """A story's nouns, in the order of the grid."""

    suspects: Sequence[str]
    spots: Sequence[str]
    things: Sequence[str]
    spot_groups: Sequence[str]
    thing_groups: Sequence[str]

    @property
    def grid(self) -> Grid:
        return grid_of(len(self.suspects))

    def statement(self, fact: Fact, speaker: str, random: Random) -> str:
        sort, subjects, slots = self._parts(fact, random)
        wordings = [wording for wording in WORDINGS[sort] if "{wer}" not in wording or subjects[0].axis != WHO]
        if slots.get("v") == VERBS[THING]:
            # "Die Glocke hatte das Tier am Trog" reads backwards.
            wordings = [wording for wording in wordings if not wording.startswith("{P}")]
        if sort in ("either of two", "neither of two", "alike", "unlike", "split"):
            # Their order must not tell which is which. A speaker is polite, and comes last.
            subjects = sorted(random.sample(subjects, 2), key=lambda one: self._subject(one) == speaker)
        return random.choice(wordings).format_map(self._slots(subjects, slots, speaker))

    def _parts(self, fact: Fact, random: Random) -> tuple[str, list[Item], dict[str, str]]:
        grid, claims = self.grid, random.sample(fact.claims, len(fact.claims))
        questions = [grid.question(claim) for claim in claims]
        subjects, axis = [question.subject for question in questions], questions[0].axis
        match fact.sort:
            case "either" | "neither":
                shared, options = line_of(grid, claims)
                if options[0].axis == WHO:
                    return f"{fact.sort} of two", options, {"v": VERBS[shared.axis], "p": self._at(shared)}
                p, q = map(self._at, random.sample(options, 2))
                return fact.sort, [shared], {"v": VERBS[options[0].axis], "p": p, "q": q}
            case "all":
                own, group = subjects[0].axis, int(subjects[0].number in grid.groups[1])
                slots = {"v": VERBS[axis], "p": self._about(claims[0]), "w": VERBS[own], "q": self._in(own, group)}
                return fact.sort, [], slots
            case "alike" | "unlike":
                p, q = (self._in(axis, group) for group in random.sample(range(2), 2))
                return fact.sort, subjects, {"v": VERBS[axis], "p": p, "q": q}
            case "three":
                suspect, spot, thing = sorted({*subjects, *(question.target for question in questions)})
                return fact.sort, [suspect], {"p": self._at(spot), "with_": self._with(thing.number)}
        slots = {"v": VERBS[axis], "p": self._about(claims[0])}
        return fact.sort, subjects, slots | {"w": VERBS[questions[-1].axis], "q": self._about(claims[-1])}

    def _slots(self, subjects: Sequence[Item], slots: dict[str, str], speaker: str | None = None) -> dict[str, str]:
        slots, datives = {**slots, "P": _capital(slots["p"])}, []
        for slot, item in zip("ab", subjects, strict=False):
            is_speaker = item.axis == WHO and self._subject(item) == speaker
            slots[slot] = "ich" if is_speaker else self._subject(item)
            # A name keeps its spelling.
            slots[slot.upper()] = slots[slot] if item.axis == WHO and not is_speaker else _capital(slots[slot])
            datives.append("mir" if is_speaker else slots[slot])
            if item.axis != WHO:
                slots["wer"] = f"Wer {self._at(item)} {VERBS[item.axis]}"
        plurals = {f"{slot}s": PLURALS[slots[slot]] for slot in "vw" if slots.get(slot) in PLURALS}
        return {**slots, **plurals, "of": " und ".join(datives)}

    def _subject(self, item: Item) -> str:
        if item.axis == WHO:
            return self.suspects[item.number]
        return f"das Tier {self.spots[item.number] if item.axis == SPOT else self._with(item.number)}"

    def _with(self, thing: int) -> str:
        article, noun = self.things[thing].split()
        return f"mit {DATIVE[article]} {noun}"

    def _at(self, item: Item) -> str:
        """Follows the verb."""
        if item.axis == SPOT:
            return self.spots[item.number]
        article, noun = self.things[item.number].split()
        return f"{ACCUSATIVE[article]} {noun}"

    def _in(self, axis: int, group: int) -> str:
        return self.spot_groups[group] if axis == SPOT else f"etwas {self.thing_groups[group]}"

    def _about(self, claim: Claim) -> str:
        """Without the "nicht" of a cross."""
        question = self.grid.question(claim)
        return self._in(question.axis, claim % 2) if question.number is None else self._at(question.target)

    def trace(self, axis: int, group: int, traces: Sequence[str], is_roundabout: bool, random: Random) -> str:
        """`traces` has what each group on that axis leaves behind."""
        handled, verb = random.choice(HANDLED), VERBS[axis]
        own, other = self._in(axis, group), self._in(axis, 1 - group)
        seen = f"{handled} Du entdeckst daran {traces[group]}."
        plain = (
            f"{seen} Diese Spur hinterlässt nur, wer {own} {verb}.",
            f"{seen} So eine Spur stammt immer von einem Tier, das {own} {verb}.",
        )
        roundabout = (
            f"{seen} Wer {other} {verb}, hinterlässt so etwas nie.",
            f"{handled} Wer {other} {verb}, hinterlässt überall {traces[1 - group]}. Hier ist nichts dergleichen.",
        )
        return random.choice(roundabout if is_roundabout else plain)

    def note(self, find: Find, random: Random) -> str:
        ruled_out = [Item(find.axis, number) for number in find.ruled_out]
        watched, verb = listed(map(self._subject, ruled_out)), VERBS[find.axis]
        wordings = (
            f"{_capital(watched)} hatte ich immer im Blick. {'Beide waren' if ruled_out[1:] else 'Es war'} brav.",
            f"Wer {' oder '.join(map(self._at, ruled_out))} {verb}, hat sich bis nach der Tat nicht vom Fleck gerührt.",
        )
        return f"Da steht: „{random.choice(wordings)}“"

    def follows(self, find: Find) -> str:
        if find.group is not None:
            return f"Das gesuchte Tier {VERBS[find.axis]} {self._in(find.axis, find.group)}."
        return f"Das gesuchte Tier {VERBS[find.axis]} {self._none_of([Item(find.axis, n) for n in find.ruled_out])}."

    def _none_of(self, items: Sequence[Item]) -> str:
        phrases = list(map(self._at, items))
        if 2 * len(items) > self.grid.count:
            return " oder ".join(self._at(item) for item in self.grid.items(items[0].axis) if item not in items)
        return f"weder {' noch '.join(phrases)}" if phrases[1:] else f"nicht {phrases[0]}"

    def told(self, lines: Sequence[Line]) -> str:
        runs: list[list[Line]] = []
        for line in lines:
            if runs and self._share_a_sentence([*runs[-1], line]):
                runs[-1].append(line)
            else:
                runs.append([line])
        return " ".join(map(self._sentence, runs))

    def _is_cross(self, claim: Claim) -> bool:
        return claim ^ 1 in self.grid.ticks

    def _share_a_sentence(self, lines: Sequence[Line]) -> bool:
        """If they differ only in the suspect, or only in what is crossed out."""
        subjects, axes, numbers = map(set, zip(*(self.grid.question(line.claim) for line in lines), strict=True))
        if len({(line.tone, line.claim % 2) for line in lines}) > 1 or len(axes) > 1:
            return False
        if len(subjects) == 1:
            return all(self._is_cross(line.claim) for line in lines)
        return len(numbers) == 1 and lines[0].tone in ("stated", "recalled", "full") and max(subjects).axis == WHO

    def _sentence(self, lines: Sequence[Line]) -> str:
        (tone, claim), questions = lines[0], [self.grid.question(line.claim) for line in lines]
        subjects, axis = list(dict.fromkeys(question.subject for question in questions)), questions[0].axis
        said = self._none_of(sorted({one.target for one in questions})) if self._is_cross(claim) else self._about(claim)
        slots, other = self._slots(subjects[:1], {"v": VERBS[axis], "p": said}), 1 - claim % 2
        if subjects[1:]:
            slots |= {**dict.fromkeys("Aa", listed(map(self._subject, subjects))), "v": slots["vs"]}
        full = {SPOT: f"{self.spot_groups[other]} alles besetzt", THING: f"alles {self.thing_groups[other]} vergeben"}
        return TONES[tone].format(**slots, full=full[axis])
