"""The sentences that carry logical force. They are the engine's; a story only supplies the nouns."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cases.logic.kinds.liar.facts import Fact
from cases.logic.kinds.liar.nouns import Handout
from cases.logic.world import Difficulty
from common.german import listed

NUMBERS = ("null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn")
PARTIES = {2: "zu zweit", 3: "zu dritt"}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def either(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} oder {names[-1]}" if names[1:] else names[0]


def animals(count: int) -> str:
    return "ein Tier" if count == 1 else f"{NUMBERS[count]} Tiere"


class Words(NamedTuple):
    names: Sequence[str]
    wheres: Sequence[str]
    when: str

    def statement(self, me: int, opening: Fact, sighting: Fact, random: Random) -> str:
        halves = (self._openings(me, opening), self._sightings(me, sighting, is_placed=opening.sort == "at"))
        return " ".join(map(random.choice, halves))

    def _openings(self, me: int, fact: Fact) -> list[str]:
        when = self.when
        if fact.sort == "with":
            [other] = (self.names[n] for n in fact.animals if n != me)
            return [
                f"Ich war {when} am selben Ort wie {other}.",
                f"{capital(when)} waren {other} und ich am selben Ort.",
            ]
        where = self.wheres[fact.places[0]]
        if fact.sort == "at":
            return [
                f"Ich war {when} gerade {where}.",
                f"{capital(when)} war ich {where}.",
                f"{capital(when)}? Da war ich {where}.",
            ]
        return [f"{capital(when)} war ich jedenfalls nicht {where}.", f"Ich war {when} ganz sicher nicht {where}."]

    def _sightings(self, me: int, fact: Fact, is_placed: bool) -> list[str]:
        """With `is_placed`, the speaker has just named its place, and may call it "dort"."""
        others = [self.names[n] for n in fact.animals if n != me]
        here, no = "dort" if is_placed else "an meinem Ort", "nicht " * (fact.sort in ("not_at", "without"))
        if fact.sort == "company":
            return [f"Ich war {here} nicht das einzige Tier.", f"Mindestens ein anderes Tier war auch {here}."]
        if fact.sort == "party" and fact.number == 1:
            return [f"Außer mir war {here} niemand.", f"Ich war {here} das einzige Tier."]
        if fact.sort == "party":
            return [
                f"Wir waren {here} genau {PARTIES[fact.number]}.",
                f"Mit mir waren {here} genau {animals(fact.number)}.",
            ]
        if fact.places:
            name, where = others[0], f"{no}{self.wheres[fact.places[0]]}"
            return [f"{name} war {where}, das weiß ich genau.", f"Und {name} war {where}."]
        if others[1:]:
            pair = f"{others[0]} war {no}am selben Ort wie {others[1]}"
            return [f"{pair}.", f"Und eins weiß ich: {pair}."]
        [name] = others
        if is_placed:
            return [f"{name} war nicht dort.", f"{name} war woanders."] if no else [f"{name} war auch dort."]
        return [f"{name} war {no}am selben Ort wie ich.", f"{name} war {no}da, wo ich war."]

    def sight(self, fact: Fact, handout: Handout, difficulty: Difficulty, random: Random) -> str:
        """What a find shows. On leicht it counts what was given away, and otherwise often what was left."""
        when, one, many, count = self.when, handout.one, handout.many, fact.number
        where, *others = (self.wheres[place] for place in fact.places)
        if others:
            rule = f"Jedes Tier bekam {when} an seinem Ort genau {one}."
            stock = f"{rule} Vorher gab es überall gleich viele {many}."
            if fact.sort == "same":
                return f"{stock} Nachher waren {where} genauso viele übrig wie {others[0]}."
            if difficulty == "knifflig":
                return f"{stock} Nachher waren {others[0]} mehr übrig als {where}."
            return f"{rule} {capital(where)} wurden mehr {many} verteilt als {others[0]}."
        rule = f"Jedes Tier, das {when} gerade {where} war, bekam genau {one}."
        supply = count + random.randint(2, 4)
        stock, left = f"{rule} Vorher gab es dort {NUMBERS[supply]} {many}, nachher", NUMBERS[supply - count]

        def only(number: int) -> str:
            promise = f"Jedes Tier, das {when} gerade {where} war, sollte genau {one} bekommen."
            return f"{promise} Es gab dort nur {one if number == 1 else f'{NUMBERS[number]} {many}'}"

        if fact.sort == "at_most":
            return f"{only(count)}, doch niemand ging leer aus. Ob etwas übrig blieb, steht nicht da."
        if fact.sort == "at_least":
            return f"{only(count - 1)}, und das reichte nicht." if count > 1 else f"{stock} waren es weniger."
        if difficulty == "knifflig" or (difficulty == "mittel" and random.random() < 0.5):
            return f"{stock} {'noch' if count else 'immer noch'} {left}."
        if count < 2:
            few = ("nur ein einziges Stück", "genau ein Stück") if count else ("aber kein einziges Stück",)
            return f"{rule} Verteilt wurde dort {random.choice(few)}."
        given = f"{NUMBERS[count]} {many}"
        return f"{rule} {random.choice((f'Verteilt wurden dort {given}.', f'Zusammen waren das {given}.'))}"

    def follows(self, fact: Fact) -> str:
        where, *others = (self.wheres[place] for place in fact.places)
        if fact.sort == "more":
            return f"{capital(where)} waren also mehr Tiere als {others[0]}."
        if fact.sort == "same":
            return f"{capital(where)} waren also genauso viele Tiere wie {others[0]}, vielleicht gar keins."
        bound = {"count": "genau", "at_least": "mindestens", "at_most": "höchstens"}[fact.sort]
        heads = f"{bound} {animals(fact.number)}" if fact.number else "niemand"
        return f"{capital(where)} {'waren' if fact.number > 1 else 'war'} also {heads}."


def insisting(others: Sequence[str], find: str) -> str:
    """An animal's answer to a card that clashes with its statement. Of a larger clash it gives away one name."""
    group = [others[0], "ich"]
    if others[1:]:
        group.append("noch andere" if others[2:] else "noch jemand")
    clash = f"Nach dem Fund „{find}“ können {listed(group)} nicht {'alle' if others[1:] else 'beide'} recht haben."
    return f"{clash} Ich bleibe bei meiner Aussage!"
