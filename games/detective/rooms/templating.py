"""What the rooms' templates need beside their region. They get it as `DETECTIVE`."""

import json

from cases.logic.world import STATS
from cases.script.talk import TOPICS
from games.detective.rules.saga import court
from games.detective.shop import wallet
from games.detective.solo import screens

PARTS = {
    "art": screens.ART,
    "topics": TOPICS,
    "stats": STATS,
    "pay": wallet.PAY_BY_STARS,
    "bag": court.BAG,
    "saga_pay": wallet.SAGA_PAY,
    "no_wares": wallet.Summary({}),
    "wares": lambda bag: wallet.Summary(dict(bag)),
    "from_json": json.loads,
}
