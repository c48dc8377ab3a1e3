"""What people would miss if it were gone. A later version may read these facts differently, but must find the same."""

import hashlib

from django.contrib.auth.models import User

from cases.media.recordings import storage
from cases.models import Animal, Campaign, City
from cases.models.arcs import Arc
from cases.models.figures import Model3D
from cases.models.recordings import Narration, Recording
from cases.models.sagas import Saga
from cases.providers import keys
from games.arcade.models import Run
from games.cards.models import Deck
from games.detective.models import Play, Profile
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby import models, store
from tests.releases.filling import PASSWORD

AT_THE_TABLE = {
    "cards": lambda state: [[player.points, *player.hand] for player in state.players],
    "werewolf": lambda state: [[player.role, player.alive] for player in state.players],
    "together": lambda state: [state.case.culprit, _known(state.case, state.investigation)],
    "masquerade": lambda state: sorted(map(list, state.round.masks.items())),
    "arcade": lambda state: [[entrant.status, entrant.points] for entrant in state.entrants],
}


def _digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _known(case, investigation):
    return [card.id for card in case.cards if investigation.knows(card.id)]


def _case(case):
    return f"{case.title}: {case.culprit}, {_digest(case.motive, case.account, [card.text for card in case.cards])}"


def _room(row):
    evening = store.read(row.pk).evening
    return {
        "code": row.code,
        "names": [member.name for member in evening.room.members],
        "table": AT_THE_TABLE[evening.game.key](evening.running.state),
    }


def _progress(profile):
    plays = Play.objects.filter(profile=profile).order_by("played_at")
    return {
        "coins": wallet.balance(profile),
        "bag": {ware.name: pieces for ware, pieces in wallet.bag(profile).items()},
        "stars": profiles.album(profile).stars,
        "cases": [[play.solved, " ".join(_known(play.case.open(), play.open()))] for play in plays],
    }


def gather():
    sagas = Saga.objects.exclude(edition=None)
    return {
        **{f"room of {row.matches.get().game}": _room(row) for row in models.Room.objects.all()},
        **{f"campaign {row.name}": _case(row.case.open()) for row in Campaign.objects.all()},
        **{f"saga {row.name}": [row.plan.seed, *map(_case, row.edition.cases())] for row in sagas},
        **{f"arc {row.name}": row.stations.count() for row in Arc.objects.all()},
        **{f"deck {row.name}": _digest(row.questions, row.answers) for row in Deck.objects.all()},
        **{f"recording {row.pk}": _digest(storage.opened(row).read()) for row in Recording.objects.all()},
        **{f"3D model {row.name}": _digest(row.file.read()) for row in Model3D.objects.all()},
        **{f"picture of {row.name}": _digest(row.picture.read()) for row in Animal.objects.exclude(picture="")},
        "catalogue": _digest(*(sorted(model.objects.values_list("name", flat=True)) for model in (Animal, City))),
        "narrations": _digest(sorted(row.text for row in Narration.objects.all())),
        "progress": _progress(Profile.objects.get()),
        "high scores": [[run.name, run.points] for run in Run.objects.all()],
        "key": keys.current(),
        "admin can log in": User.objects.get().check_password(PASSWORD),
    }
