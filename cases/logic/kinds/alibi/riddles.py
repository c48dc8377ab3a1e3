"""Testimony for mittel and knifflig, whose cards have to be put together. Nobody has an alibi that no proof needs."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from cases.logic.case import Card
from cases.logic.formulas import all_of, any_of, is_, not_
from cases.logic.kinds.alibi import comparisons, looks, sentences, testimony
from cases.logic.kinds.alibi.facts import TIME, absentee, not_then, trait_of_culprit
from cases.logic.kinds.alibi.nouns import Axis, Time
from cases.logic.kinds.alibi.positions import Position
from cases.logic.kinds.alibi.speakers import Speakers
from cases.logic.spec import CaseSpec

# Each fib is a confrontation, and often a way back.
MOST_FIBS = 2


class Riddles:
    """Mittel has either vague alibis or compared traits. Knifflig has both, and harder comparisons."""

    def __init__(
        self,
        spec: CaseSpec,
        positions: Sequence[Position],
        times: Sequence[Time],
        axes: Sequence[Axis],
        all_axes: Sequence[Axis],
        secrets: Sequence[str],
        random: Random,
    ) -> None:
        names = [suspect.name for suspect in spec.suspects]
        self.spec, self.times, self.random, self.speakers = spec, times, random, Speakers(spec, random)
        self.positions, self.secrets = dict(zip(names, positions, strict=True)), dict(zip(names, secrets, strict=True))
        self.cards: list[Card] = []
        self.vague: dict[str, tuple[str, ...]] = {}
        self.tied: dict[int, int] = {}
        # Where the cards put a suspect, by name and the number of the time.
        self.places: dict[tuple[str, int], str] = {}
        self.fibbers: dict[str, Card] = {}

        is_hard = spec.difficulty == "knifflig"
        self.compares = bool(axes) and (is_hard or len(axes) > 1 or random.random() < 0.5)
        self.axes = axes = looks.arranged(axes, all_axes, compares=self.compares)
        for number in random.sample(range(len(times)), len(times)):
            self._whereabouts(number, is_vague=is_hard or not self.compares)
        if self.compares:
            values = [position.traits[0] for position in positions]
            endgames = {n: self._endgame(position) for n, position in enumerate(positions)}
            chosen = comparisons.choose(values, axes[0], 3 if is_hard else 2, endgames, random)
            self.cards += comparisons.cards(names, axes[0], chosen, self.speakers, random)
        self.cards += testimony.traits(spec, positions, dict(list(enumerate(axes))[self.compares :]), random)
        if is_hard and len(names) == 4 and random.random() < 0.5:
            self._tie(axes[0])
        self._claims()

    def _endgame(self, culprit: Position) -> list[int]:
        return [
            number
            for number, (name, position) in enumerate(self.positions.items())
            if (name, culprit.open_time) not in self.places and position.traits[1:] == culprit.traits[1:]
        ]

    def _whereabouts(self, number: int, *, is_vague: bool) -> None:
        """An alibi is needed by whoever has the same traits as someone who could have done it then."""
        random, time, cast = self.random, self.times[number], self.positions
        wheres = [place.where for place in random.sample(self.spec.places[1:], len(self.spec.places) - 1)]
        sought = {position.traits for position in cast.values() if position.open_time == number}
        needy = [name for name, p in cast.items() if p.open_time != number and p.traits in sought]
        random.shuffle(needy)
        unplaced = [name for name in cast if name not in needy]
        may_fib = [name for name in unplaced if name not in self.fibbers]
        absent = random.choice(may_fib or unplaced)
        if is_vague:
            # One for each set of traits, so that it matters whoever did it. A large cast has too many worlds for three.
            present = list({cast[name].traits: name for name in needy}.values())[: 2 if len(cast) < 7 else 1]
            needy = [name for name in needy if name not in present]
            # Someone's alibi for another place can show that they were not at this one.
            if needy and self.fibbers and random.random() < 0.5:
                absent = needy[0]
            host = needy.pop() if len(needy) % 2 and needy[-1] != absent else None
            self._vague_alibi(number, present, absent, host, wheres[0])
        for index, where in zip(range(0, len(needy), 2), cycle(wheres[1:])):
            self._alibi(number, needy[index : index + 2], where, absent if is_vague else "")
        if absent in needy:
            return
        is_fib = bool(may_fib) and len(self.fibbers) < MOST_FIBS
        if is_fib or is_vague:
            denier = self.speakers.other_than(self.vague.get(time.name, [absent]))
            claim, denial, admission = testimony.fib(absent, time, wheres[0], denier, self.secrets[absent])
            denial = denial.but(formula=is_(absentee(time.name), absent) if is_vague else None)
            self.cards += [claim, denial, admission] if is_fib else [denial.but(kind="statement")]
            self.fibbers |= {absent: admission} if is_fib else {}

    def _vague_alibi(self, number: int, present: Sequence[str], absent: str, host: str | None, where: str) -> None:
        time = self.times[number]
        named = self.vague[time.name] = tuple(name for name in self.positions if name in (*present, absent))
        covered = [any_of(is_(absentee(time.name), name), not_then(name, time.name)) for name in named]
        text = sentences.vague_alibi(named, time, f"bei mir {where}" if host else where, self.random)
        self.places |= {(name, number): where for name in (*present, host) if name}
        card = Card(
            id=f"vague/{number}",
            kind="statement",
            text=text if host else f"{self.random.choice(sentences.SECOND_HAND)} {text}",
            speaker=self.speakers.take(host) if host else self.speakers.other_than(named),
            formula=all_of(*covered, *([not_then(host, time.name)] if host else [])),
            time=time.name,
        )
        self.cards.append(card)

    def _alibi(self, number: int, party: Sequence[str], where: str, absent: str) -> None:
        """Of two who were together, one tells. Of one alone, it is told at second hand."""
        time, name = self.times[number], party[0]
        self.places |= {(one, number): where for one in party}
        text = sentences.alibi(name, time, where)
        if party[1:]:
            card = testimony.about(name, time, "alibi", text, self.speakers.take(party[1]))
        else:
            there = [one for one in self.positions if self.places.get((one, number)) == where]
            text = f"{self.random.choice(sentences.SECOND_HAND)} {text}"
            card = testimony.about(name, time, "statement", text, self.speakers.other_than(there))
        elsewhere = [is_(absentee(time.name), absent)] if absent in party else []
        self.cards.append(card.but(formula=all_of(*(not_then(one, time.name) for one in party), *elsewhere)))

    def _tie(self, axis: Axis) -> None:
        """Of four suspects, two have a time to themselves, and those two differ."""
        for number, time in enumerate(self.times):
            free = {name: p.traits[0] for name, p in self.positions.items() if p.open_time == number}
            if len(free) == 1:
                [self.tied[number]] = free.values()
                value = axis.values[self.tied[number]]
                card = Card(
                    id=f"tied/{number}",
                    kind="statement",
                    text=sentences.time_and_trait(time, value, self.random),
                    speaker=self.speakers.other_than(free),
                    formula=any_of(not_(is_(TIME, time.name)), is_(trait_of_culprit(axis.name), value.label)),
                    time=time.name,
                )
                self.cards.append(card)

    def _claims(self) -> None:
        """Everyone says where they were at some time. A fibber keeps one card back until they have owned up."""
        in_sight = [axis.name for axis in self.axes[self.compares :] if looks.can_be_seen(axis)]
        for index, name in enumerate(self.positions):
            if admission := self.fibbers.get(name):
                own = (c for c in self.cards if c.speaker == name and c.kind in ("statement", "alibi", "trait"))
                kept = next((card for card in own if card.axis not in in_sight), None)
                self.cards = [card.but(needs=(admission.id,)) if card is kept else card for card in self.cards]
            else:
                number = self.random.randrange(len(self.times))
                text = sentences.claim(
                    self.times[number], self.places.get((name, number), sentences.UNWITNESSED[index])
                )
                self.cards.append(testimony.about(name, self.times[number], "claim", text, name))
