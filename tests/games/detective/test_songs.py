"""The prologue, the title song and the winner's tune, as the game settings have them."""

import io
import json
import re

import pytest
from django.test import Client

from cases.media.recordings import sounds, storage
from cases.models import GameSettings
from cases.models.recordings import Recording
from cases.script.spoken import PROLOGUE
from cases.starter.catalogue import load_catalogue
from config.bundle.exporting import export
from config.bundle.importing import import_bundle
from games.detective.rules import intro
from games.detective.rules.soundtrack import Piece, Soundtrack
from games.detective.rules.state import begin as begin_case
from games.detective.rules.view import view
from games.detective.solo import songs
from tests.cases import specs
from tests.cases.providers.conftest import elevenlabs  # noqa: F401
from tests.cases.providers.ordering import answers_to, staff, work
from tests.cases.sound_files import wav
from tests.games.detective.rooms.table import Table
from tests.games.detective.test_pages import begin, guess

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")]
VOICING = "/admin/cases/gamesettings/prolog/"


def heard(markup, attribute):
    return [json.loads(one) for one in re.findall(rf"data-{attribute}='(.*?)'", markup)]


def boards(**pieces):
    case = specs.case(1, "leicht", 3)
    return intro.boards(view(case, begin_case(case, "me"), "me"), Soundtrack(**pieces))


def test_the_boards_follow_an_upload_as_far_as_they_stay_usable():
    def with_song(seconds):
        return [board for board in boards(title=Piece(url="/song", seconds=seconds)) if not board.song]

    needs = sum(board.needs for board in with_song(100))
    assert sum(board.seconds for board in with_song(needs + 30)) == pytest.approx(needs + 30)
    assert all(board.seconds == board.needs for board in with_song(0.2))
    assert all(board.seconds == pytest.approx(board.needs + intro.MOST_SPARE_SECONDS) for board in with_song(3600))
    lines = [board for board in boards(prologue=Piece(url="/prologue", seconds=20)) if board.song]
    assert (tuple(board.text for board in lines), sum(board.seconds for board in lines)) == (
        PROLOGUE,
        pytest.approx(20),
    )
    assert boards(voices=((PROLOGUE[0], Piece(url="/slow", seconds=9)),))[0].needs > 9


def test_uploads_play_alone_and_in_a_room_until_they_are_deleted(client):
    load_catalogue()
    uploads = [storage.keep_listed(io.BytesIO(wav(seconds)), "Lied") for seconds in (1, 2, 3)]
    prologue, title, winner = map(sounds.sound_of, uploads)
    GameSettings.objects.create(prologue=prologue, title_song=title, winner_tune=winner)
    own = [
        sounds.public(one) | {"fallback": tune}
        for one, tune in zip(uploads, ("prologue", "title", "winner"), strict=True)
    ]
    play = begin(client, daily="")
    page = f"/detective/fall/{play.pk}/"
    assert heard(client.get(page).text, "sound") == [own[1], *[own[0]] * 3]
    shared = Table("together").region("Anna", "play").soundtrack
    assert [piece.playable for piece in (shared.prologue, shared.title, shared.winner)] == own
    assert Table("masquerade").state.content.setting.winner.playable == own[2]

    Recording.objects.exclude(pk=uploads[2].pk).delete()
    assert [one["tune"] for one in heard(client.get(page).text, "sound")] == ["title", *["prologue"] * 4]
    assert heard(guess(client, play), "winner") == [own[2]]
    GameSettings.objects.update(winner_tune="silence")
    assert heard(client.get(page).text, "winner") == [None]


def test_the_prologue_is_voiced_once_for_every_phone_and_travels_in_a_bundle(elevenlabs, client):  # noqa: F811
    load_catalogue()
    assert staff("order_speech").get(VOICING).status_code == 403
    assert staff("change_gamesettings").get(VOICING).status_code == 302
    curator = staff("change_gamesettings", "order_speech")
    assert VOICING in curator.get("/admin/cases/gamesettings/").text
    for _ in range(2):
        curator.post(VOICING, answers_to(curator.get(VOICING)) | {"voice": "voice1"})
        work()
    assert sorted(elevenlabs.texts) == sorted(PROLOGUE)
    voices = heard(client.get(f"/detective/fall/{begin(client).pk}/").text, "voice")
    assert [board.voice.playable for board in Table("together").region("Anna", "play").boards[:3]] == voices
    assert [Client().get(voice["url"]).status_code for voice in voices] == [200] * 3

    export(bundle := io.BytesIO())
    Recording.objects.all().delete()
    import_bundle(bundle, replace=False)
    storage.forget_unclaimed()
    assert tuple(dict(songs.soundtrack(teaser="").voices)) == PROLOGUE
