"""boardgame.io as a child process."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from games.cards.rules.deck import GAP
from tests.server import ROOT, eventually, free_port

FOLDER = Path(__file__).parent / "peer"


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def peer(folder, *, is_durable):
    if not (FOLDER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-package-lock", "--silent"], cwd=FOLDER, check=True)
    lines = (ROOT / "games/cards/starter_deck.txt").read_text(encoding="utf-8").splitlines()
    cards = [line for line in lines if line and not line.startswith("#")]
    deck = {"questions": [c for c in cards if GAP[:3] in c], "answers": [c for c in cards if GAP[:3] not in c]}
    (folder / "deck.json").write_text(json.dumps(deck))
    port = free_port()
    command = ["node", "server.js", str(port), folder / "deck.json", *([folder / "matches"] if is_durable else [])]
    with subprocess.Popen(command, cwd=FOLDER, env=os.environ | {"NODE_ENV": "production"}) as process:
        try:
            eventually(lambda: _listens(port))
            yield SimpleNamespace(port=port, process=process)
        finally:
            process.kill()
