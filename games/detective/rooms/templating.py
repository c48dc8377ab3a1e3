"""What the rooms' templates need beside their region. They get it as `DETECTIVE`."""

import json

from cases.logic.talk import TOPICS
from cases.logic.world import STATS
from games.detective import screens, wallet

PARTS = {
    "art": screens.ART,
    "topics": TOPICS,
    "stats": STATS,
    "pay": wallet.PAY_BY_STARS,
    "no_wares": wallet.AtHand({}),
    "from_json": json.loads,
}
