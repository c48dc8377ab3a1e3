"""Skipping a wait: the room's clock is put forward in the database, and the next heartbeat finds the deadline due."""

import sqlite3
from contextlib import closing

from tests.browser.phones import code_of

FORWARD = """UPDATE lobby_room SET pulse = json_set(pulse, '$.now', max(json_extract(pulse, '$.now'), ?))
             WHERE code = ? AND closed_at IS NULL"""


def run_out(server, page):
    """Ends the countdown that the page shows."""
    deadline = float(page.get_by_role("timer").get_attribute("data-ends"))
    with closing(sqlite3.connect(server.data / "spieleabend.sqlite3", timeout=20)) as database, database:
        database.execute(FORWARD, (deadline, code_of(page)))
