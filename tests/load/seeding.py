"""Fills a server's database with rooms, and audits them afterwards. It runs as a process of its own:

python -m tests.load.seeding rooms GAME COUNT SEATS [BOTS] | audit | order_campaign
"""

import hashlib
import json
import secrets
import sys

import django


def rooms(game, count, seats, bots=0):
    """Cards begin at the first round, and werewolves at their first vote."""
    from lobby import store
    from lobby.players import COOKIE
    from lobby.rules import commands, membership

    def fill(evening, devices):
        for number, device in enumerate(devices[1:], 2):
            evening = membership.join(evening, device, f"Spieler {number}", 0)
        for _ in range(int(bots)):
            evening = membership.add_bot(evening, 0)
        evening = commands.Start().apply(evening, devices[0], 0)
        return _at_the_vote(evening) if game == "werewolf" else evening

    made = []
    for _ in range(int(count)):
        tokens = [secrets.token_urlsafe(32) for _ in range(int(seats))]
        devices = [hashlib.sha256(token.encode()).hexdigest()[:32] for token in tokens]
        row = store.create(game, devices[0], "Spieler 1")
        evening = store.write(row.pk, lambda evening, pulse, devices=devices: fill(evening, devices)).evening
        living = [player.id for player in evening.match.state.players if getattr(player, "alive", True)]
        made.append({"code": row.code, "cookies": [f"{COOKIE}={token}" for token in tokens], "living": living})
    return made


def _at_the_vote(evening):
    from lobby.rules.match import DeadlinePassed

    while evening.match.state.phase.kind != "vote":
        evening = evening.after(DeadlinePassed(at=0))
    return evening


def audit():
    """For each room: the receipts it has stored, and whether its moves replay to the stored states."""
    from lobby import models, store
    from lobby.rules.game import GAMES

    def replays(match):
        return store.replayed(match).state == GAMES[match.game].state_type.model_validate_json(match.state)

    def forgotten(room):
        """The requests of matches that a long-lived room no longer keeps."""
        moves = room.moves.exclude(match_number__in=room.matches.values("number")).filter(receipt__contains=":")
        return [receipt.partition(":")[2] for receipt in moves.values_list("receipt", flat=True)]

    return {
        room.code: {
            "forgotten": forgotten(room),
            "requests": [receipt.partition(":")[2] for receipt in room.moves.values_list("receipt", flat=True)],
            "taps": {
                receipt.partition(":")[2]: sum(event["type"] == "acted" for event in json.loads(events))
                for receipt, events in room.moves.filter(receipt__contains=":").values_list("receipt", "events")
            },
            "replays": all(map(replays, room.matches.all())),
            "started": store.read(room.pk).evening.room.matches_started,
            "finished": store.read(room.pk).evening.room.matches_finished,
        }
        for room in models.Room.objects.all()
    }


def order_campaign():
    """Waits until a worker has made it."""
    from cases.jobs import runner
    from cases.models import Campaign
    from tests.server import eventually

    campaign = Campaign.objects.create(name="Nach dem Sturm")
    runner.start(campaign)
    return eventually(Campaign.objects.filter(pk=campaign.pk, status=Campaign.Status.READY).exists, seconds=60)


def ask(server, *arguments):
    """From outside: runs one of the functions above on this server's data."""
    done = server.run_module(__name__, *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


if __name__ == "__main__":
    django.setup()
    print(json.dumps({"rooms": rooms, "audit": audit, "order_campaign": order_campaign}[sys.argv[1]](*sys.argv[2:])))
