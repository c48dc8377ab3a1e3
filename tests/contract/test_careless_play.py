"""Every game, played carelessly. `SPIELEABEND_CARELESS_SEEDS=100` tries more evenings."""

import os
from random import Random

import pytest

from lobby.rules.game import GAMES
from tests.contract.careless import Careless
from tests.contract.kits import KITS

pytestmark = pytest.mark.django_db
SEEDS = int(os.environ.get("SPIELEABEND_CARELESS_SEEDS", 3))
STEPS = 70


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("key", GAMES)
def test_after_any_step_all_screens_render_secrets_hold_and_the_match_can_end(key, seed):
    random = Random(f"{key}/{seed}")
    KITS[key].curate()
    sizes = KITS[key].table_sizes
    evening = Careless(key, sizes[seed % len(sizes)] + seed % 3, random)
    could_end = None
    try:
        for _ in range(STEPS):
            evening.step()
            evening.check_screens_and_secrets()
            evening.check_new_pairs_of_buttons()
            if (match := evening.party.evening.running) and match != could_end:
                evening.check_that_it_can_end()
                could_end = match
    except Exception as error:
        error.add_note("\n".join([f"With seed {seed}, after:", *evening.story[-25:]]))
        raise
