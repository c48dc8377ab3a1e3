"""How many taps it takes to collect everything and accuse, for a player who goes by the screens alone."""

import pytest

from cases.logic import generator
from cases.logic.variety import playable_kinds
from games.detective.rules.view import view
from games.detective.solo.plays import ME
from tests.cases import specs
from tests.games.detective.desk import Desk

# To open a sheet, and to choose in it.
VIA_SHEET = 2


class Thumb(Desk):
    def __init__(self, case):
        super().__init__(case)
        # The one that skipped the intro.
        self.taps, self.wishes = 1, {}

    def tap(self, taps, type, **fields):
        happening = self.do(type, **fields)
        # A find fills the screen until it is tapped away.
        self.taps += taps + bool(happening.found)
        return happening

    def answer(self, seen):
        """Whether there was anything to say to the partner."""
        partner, name = seen.partner, seen.partner.who.name
        if partner.can_be_confronted:
            denial = next(c for c in self.state.cards(self.case) if (c.kind, c.suspect) == ("refutation", name))
            return self.tap(VIA_SHEET, "show", card=denial.id)
        if partner.holds_back:
            ways = {"wants_charm": ("ask", {"topic": "small_talk"}), "wants_pressure": ("press", {})}
            type, fields = ways.get(self.wishes[name]) or ("show", {"card": seen.finds[0].id})
            return self.tap(1, type, **fields)
        if partner.has_news:
            self.wishes[name] = self.tap(1, "ask", topic="everything").turn.beat
        return partner.has_news

    def move(self):
        """Searches a place, talks to whoever is there, and goes on. Returns come last."""
        seen = view(self.case, self.state, ME)
        here = seen.here
        if seen.partner and self.answer(seen):
            return True
        if here.finds_left:
            return self.tap(1, "search", spot=next(spot.number for spot in here.spots if spot.peeks))
        waiting = [(stop, animal) for stop in (here, *seen.stops) for animal in stop.animals if animal.has_news]
        unsearched = [stop for stop in seen.stops if stop.finds_left]
        if unsearched and not (seen.finds and waiting and waiting[0][0] == here):
            return self.tap(VIA_SHEET, "travel", place=unsearched[0].place.name)
        if waiting:
            stop, animal = min(waiting, key=lambda one: not unsearched and one[1].who.name in self.wishes)
            taps = 1 if stop == here and not seen.partner else VIA_SHEET
            return self.tap(taps, "approach", animal=animal.who.name, place=stop.place.name)
        return False

    def play(self):
        while self.move():
            assert self.taps < 200
        cited = 4 if playable_kinds()[self.case.kind].cites_testimony else sum(c.is_deciding for c in self.case.cards)
        # Leave the conversation, open the sheet, choose the suspect, tick the evidence, accuse, hear the verdict.
        return self.taps + 3 + cited + 2


def taps(seed, difficulty, kind):
    """With two witnesses, as the catalogue deals them."""
    spec, (key, kit) = specs.spec(seed, difficulty, 5, kind), specs.kit_for(seed, kind)
    witnesses = tuple(who.but(name=f"Zeuge {who.name}") for who in specs.spec(-seed - 1, difficulty, 2).suspects)
    thumb = Thumb(generator.generate(spec.but(witnesses=witnesses), kit, str(seed), kit_key=key))
    count = thumb.play()
    assert set(thumb.state.cards(thumb.case)) == set(thumb.case.cards)
    return count


@pytest.mark.parametrize("kind", playable_kinds())
def test_a_knifflig_case_with_five_suspects_takes_under_70_taps_outside_the_notebook(kind):
    assert max(taps(seed, "knifflig", kind) for seed in range(12)) < 70
