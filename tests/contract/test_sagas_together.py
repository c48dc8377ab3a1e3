"""A whole saga at a table whose people leave, come back, abort, and switch the television on and off."""

import json
import os
from contextlib import suppress
from random import Random

import pytest

from cases.catalogue import wares
from cases.models import GameSettings
from cases.sagas.logic.plan import Assembly, Chapter, Finale
from cases.staging.scenes import Chase, Credits
from cases.starter.catalogue import load_catalogue
from cases.starter.wares import load_accessories
from games.detective.models import Profile
from games.detective.models.sagas import Journey
from lobby.rules.base import Refused
from tests.cases.sagas.made import SMALL, saga
from tests.contract.careless import Careless
from tests.games.detective.rooms.family import Family

pytestmark = pytest.mark.django_db
SEEDS = int(os.environ.get("SPIELEABEND_CARELESS_SEEDS", 1))
MOST_STEPS = 1500
VARIANTS = {
    "court": (Chapter(assembly=Assembly()), Finale(kind="flucht")),
    "classic": (Chapter(chase=Chase(fugitive="Momo")), Finale()),
}


class CarelessFamily(Careless):
    def __init__(self, story, random):
        self.story_row = story
        super().__init__("together", 3, random, Family("Gast 0", "Gast 1", "Gast 2"))

    def begin(self):
        self.party.begin(self.story_row)
        if self.random.random() < 0.5:
            child = self.party.state.people[-1].seat
            self.party.act(child.name, "play_pictures", wanted=True)

    def is_in_the_saga(self):
        party = self.party
        return party.evening.running and party.room.game == "together" and party.state.content.episode

    def step(self):
        party, chance = self.party, self.random.random()
        if not self.is_in_the_saga():
            self.story.append("goes on")
            self.go_on()
        elif chance < 0.02:
            self.story.append("aborts")
            before = party.state.progress.leg, self.finished()
            party.command(self.host(), "to_lobby")
            self.go_on()
            assert party.state.progress.leg == before[0] and self.finished() >= before[1], "the place was lost"
        elif chance < 0.07:
            self.story.append("television")
            party.switch_television(not party.room.has_screen)
        else:
            super().step()

    def go_on(self):
        party = self.party
        party.command(self.host(), "lock", locked=False)
        while len(self.devices()) < 2:
            self.arrive()
        with suppress(Refused):
            party.command(self.host(), "to_lobby")
            party.command(self.host(), "choose_game", game="together")
        self.begin()


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_screen_renders_secrets_hold_the_saga_ends_and_nobody_is_paid_twice(variant, seed):
    load_catalogue()
    load_accessories()
    GameSettings.objects.create(places=3)
    first, finale = VARIANTS[variant]
    chapters = (first.but(gift=wares.accessories()[0].ref), Chapter())
    story = saga(SMALL.but(chapters=chapters, finale=finale, credits=Credits(kind="roll", song="tune:credits")))
    evening, could_end = CarelessFamily(story, Random(f"{variant}/{seed}")), set()
    party = evening.party
    try:
        for _ in range(MOST_STEPS):
            evening.step()
            evening.check_screens_and_secrets()
            if Journey.objects.exclude(finished_at=None).exists():
                break
            if evening.is_in_the_saga():
                state = party.state
                if (place := (state.episode.part, state.step)) not in could_end:
                    could_end.add(place)
                    assert type(state).model_validate(json.loads(state.model_dump_json())) == state
                    evening.check_new_pairs_of_buttons()
                    evening.check_that_it_can_end()
        else:
            pytest.fail("The saga does not end.")
    except Exception as error:
        error.add_note("\n".join([f"With seed {seed}, after:", *evening.story[-25:]]))
        raise
    assert {(3, "recap"), (2, "assembly" if first.assembly else "scene")} <= could_end
    for profile in Profile.objects.all():
        chapters = list(profile.plays.exclude(chapter="").values_list("chapter", flat=True))
        assert len(chapters) == len(set(chapters)), "a chapter was booked twice"
    assert Profile.objects.filter(plays__chapter=f"{story.pk}/finale").exists()
