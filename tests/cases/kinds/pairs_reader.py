"""Reads the German of a logic grid as a player does. It shares no code with the kind, and sees no formula."""

import re
from itertools import permutations, product


class Reader:
    """A world is a list of rows, and a row the set of a suspect's name, spot, thing and their two groups."""

    def __init__(self, rules, names):
        listings = re.search(r"genau eine Stelle: (.*?)\. Und genau eine Sache: (.*?)\.", rules).groups()
        self.names, self.groups, self.sides = list(names), {}, []
        for listing in listings:
            side = {}
            for members, label in re.findall(r"(?:, )?(.*?) \((.*?)\)", listing):
                side |= dict.fromkeys(re.split(", | und ", members), label)
            self.sides.append(side)
            self.groups |= side
        self._words = sorted({*names, *self.groups, *self.groups.values()}, key=len, reverse=True)

    def worlds(self):
        for spots, things in product(*map(permutations, self.sides)):
            yield [
                {*row, self.groups[row[1]], self.groups[row[2]]} for row in zip(self.names, spots, things, strict=True)
            ]

    def mentioned(self, text, speaker=None):
        pattern = rf"(?<!\w)({'|'.join(map(re.escape, self._words))}|[Ii]ch|mir)(?!\w)"
        words = (word[0].lower() + word[1:] if word not in self._words else word for word in re.findall(pattern, text))
        return [speaker if word in ("ich", "mir") else word for word in words]

    def statement(self, text, speaker):
        """Returns whether it is true of a world."""
        words, lower = self.mentioned(text, speaker), text.lower()
        names = [word for word in words if word in self.names]
        rest = [word for word in words if word not in self.names]

        def holds(world):
            def go(one, other):
                return any(one in row and other in row for row in world)

            if "nicht beides" in text or "Genau eins stimmt" in text:
                return go(*words[:2]) != go(*words[2:])
            if "drei verschiedene" in text:
                return not any(go(*pair) for pair in permutations(words, 2))
            if "oder beide" in text:
                return any(go(names[0], word) and go(names[1], word) for word in rest)
            if "das andere" in text:
                return any(go(one, rest[0]) and go(other, rest[1]) for one, other in permutations(names))
            if "genau ein Tier" in text:
                return go(names[0], rest[0]) != go(names[1], rest[0])
            if text.startswith(("Alle, die", "Jedes Tier, das")):
                return all(words[1] in row for row in world if words[0] in row)
            subject, *options = [*rest, *names] if len(names) == 2 else words
            return any(go(subject, option) for option in options) != (
                "nicht" in lower or "weder " in lower.replace("entweder", "")
            )

        return holds

    def find(self, text):
        """Returns whether a row can be the culprit's."""
        words = self.mentioned(text)
        is_denied = re.search(r"nie\.|nichts dergleichen|brav|nicht vom Fleck|Tier (war|hatte) (nicht|weder)", text)
        return lambda row: bool(row.intersection(words)) != bool(is_denied)
