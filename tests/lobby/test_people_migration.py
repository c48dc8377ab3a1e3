"""The names, detective profiles and high scores of the first release become people."""

import json
import shutil

from tests.server import ROOT, Server

STORE_AND_UPGRADE = """
import hashlib, json
from datetime import timedelta
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

loader = MigrationLoader(connection)
old = loader.project_state(list(loader.applied_migrations)).apps
rows = lambda name: old.get_model(name).objects
now = timezone.now()

# A device's name in rooms, its profiles with their coins (the playing one first), and its high scores.
DEVICES = {
    "one child": ("Mia", {"Spürnase": 5}, {"MIA": 10}),
    "namesake": ("Mia", {}, {"Mia": 20}),
    "never asked": (None, {"Spürnase": 6}, {}),
    "tablet": ("Papa", {"Ben": 7, "Spürnase": 8}, {"ben": 30, "Cem": 40}),
    "two names": ("Dora", {"Spürnase": 9}, {"Emil": 50}),
}
for device, (name, profiles, scores) in DEVICES.items():
    if name:
        rows("lobby.Player").create(key=device, name=name)
    for age, (name, coins) in enumerate(profiles.items(), 1):
        profile = rows("detective.Profile").create(device=device, name=name, chosen_at=now - timedelta(days=age))
        profile.bookings.create(key="gift", coins=coins)
    for name, points in scores.items():
        rows("arcade.Run").create(game="robot", device=device, name=name, name_key=name.lower(), points=points)
code = {"move_code": hashlib.sha256(b"ACDEFGHJ").hexdigest(), "move_code_until": now + timedelta(hours=1)}
rows("detective.Profile").filter(name="Ben").update(**code)

call_command("migrate", verbosity=0)

from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import move_codes, people

def facts(person):
    coins = wallet.balance(profiles.of_person(person.pk))
    return [person.name, person.has_name, coins, [run.points for run in person.runs.all()]]

move_codes.redeem("new phone", "ACDE-FGHJ")
print(json.dumps({device: list(map(facts, people.on_device(device))) for device in (*DEVICES, "new phone")}))
"""


def test_nothing_is_lost_and_no_two_children_become_one(tmp_path):
    shutil.unpack_archive(ROOT / "tests/releases/0.1.0.tar.xz", tmp_path)
    done = Server(tmp_path).run_python(STORE_AND_UPGRADE)
    assert done.returncode == 0, done.stderr
    ben = ["ben", True, 7, [30]]
    assert json.loads(done.stdout) == {
        "one child": [["Mia", True, 5, [10]]],
        "namesake": [["Mia", True, 0, [20]]],
        "never asked": [["Spürnase", False, 6, []]],
        "tablet": [ben, ["Papa", True, 0, []], ["Spürnase", False, 8, []], ["Cem", True, 0, [40]]],
        "two names": [["Spürnase", False, 9, []], ["Dora", True, 0, []], ["Emil", True, 0, [50]]],
        "new phone": [ben],
    }
