"""Careless evenings of „Gemeinsam ermitteln“ with full bags, a shared phone and a child, through the write path."""

import os
from contextlib import suppress
from random import Random
from typing import get_args
from uuid import uuid4

import pytest
from django.db.models import Sum

from cases.logic.accessory_effects import AccessoryEffect
from cases.starter.catalogue import load_catalogue
from games.detective.models import Profile
from games.detective.models.wallet import Booking
from games.detective.rules.state import Used
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import store
from lobby.rules.base import Refused
from tests.contract.careless import Careless
from tests.games.detective.rooms.family import Family

pytestmark = pytest.mark.django_db
SEEDS = int(os.environ.get("SPIELEABEND_CARELESS_SEEDS", 2))
STEPS = 90


class CarelessTeam(Careless):
    def __init__(self, kind, random):
        self.kind, self.spent = kind, set()
        super().__init__("together", 3, random, Family("Gast 0", "Gast 1", "Gast 2"))

    def begin(self):
        for name in ("Gast 0", "Gast 1", "Mitleser"):
            self.party.give(name, *get_args(AccessoryEffect))
        profiles.set_plays_pictures(self.party.profile("Gast 2"), True)
        self.party.begin_case(self.kind)

    def step(self):
        party, chance = self.party, self.random.random()
        if chance < 0.05:
            self.story.append("uses one alone")
            self.use_one_alone()
        elif chance < 0.1:
            self.story.append("heartbeat")
            party.heartbeat()
        elif chance < 0.35:
            self.story.append("the team's own")
            self.tap_twice_on("use", "take_phone", "listen", "compare", "guess")
        else:
            super().step()
        if party.room.game == "together" and party.evening.match:
            self.spent |= {(party.room.matches_started, spent.index) for spent in party.state.spent}

    def use_one_alone(self):
        profile = self.random.choice(Profile.objects.order_by("pk"))
        for ware in list(wallet.bag(profile))[:1]:
            wallet.use_up(profile, f"use/{uuid4()}/0", Used(effect=ware.effect, ware=ware.ref, by=""))

    def tap_twice_on(self, *kinds):
        device, phase = self.random.choice(self.devices()), self.party.evening.phase
        if offered := [sent for sent in self.offered(device) if sent["action"]["type"] in kinds]:
            sent = self.random.choice(offered)
            with suppress(Refused):
                self.tap(device, sent, phase)
                once = self.party.evening
                self.party.tap(device, sent, phase)
                assert self.party.evening == once, "a second tap changed the match"

    def check_bags(self):
        assert Booking.objects.filter(key__startswith="use/team/").count() == len(self.spent)
        owned = Booking.objects.values("profile", "accessory").annotate(left=Sum("pieces"))
        assert all(row["left"] >= 0 for row in owned)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("kind", ["alibi", "liar", "pictures"])
def test_screens_render_secrets_hold_and_each_use_is_booked_once(kind, seed):
    load_catalogue()
    evening = CarelessTeam(kind, Random(f"{kind}/{seed}"))
    party = evening.party
    try:
        for step in range(STEPS):
            evening.step()
            evening.check_screens_and_secrets()
            evening.check_bags()
            if step % 15 == 0 and party.evening.running:
                evening.check_new_pairs_of_buttons()
                evening.check_that_it_can_end()
        if party.evening.match:
            assert store.replayed(party.row.matches.latest("number")).state == party.state
            evening.check_bags()
    except Exception as error:
        error.add_note("\n".join([f"With seed {seed}, after:", *evening.story[-25:]]))
        raise
