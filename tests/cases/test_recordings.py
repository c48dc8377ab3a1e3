"""Uploaded audio and video: what is taken, how it is served, and the two form fields."""

import contextlib
import io
from datetime import timedelta

import pytest
from django import forms
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from cases.admin.narration_field import NarrationField
from cases.admin.sound_field import SoundField
from cases.media.recordings import sounds, storage
from cases.media.recordings.facts import BadRecording
from cases.media.recordings.reading import examine
from cases.models.recordings import Narration, Recording
from cases.models.sagas import Saga
from cases.sagas import narrations
from config.jobs import tidy_up
from tests.cases.sound_files import mp3, sample, upload, wav

pytestmark = pytest.mark.django_db
GOOD = {
    "audio/mpeg": sample("tone.mp3"),
    "audio/mp4": sample("tone.m4a"),
    "audio/ogg": sample("tone.ogg"),
    "audio/flac": sample("tone.flac"),
    "audio/wav": wav(1),
    "video/mp4": sample("film.mp4"),
    "video/webm": sample("film.webm"),
}
# Written as they were recorded, and so without a stated length.
RECORDED = {
    "audio/mp4": sample("recorded.m4a"),
    "video/mp4": sample("recorded.mp4"),
    "audio/webm": sample("recorded.weba"),
    "video/webm": sample("recorded.webm"),
}
SONG = mp3(70)


@pytest.mark.parametrize("content_type", RECORDED)
def test_a_recorders_file_is_measured(content_type):
    assert examine(io.BytesIO(RECORDED[content_type]), video=None) == (content_type, pytest.approx(1, abs=0.08))


def test_a_recording_with_delayed_frames_is_as_long_as_what_it_shows():
    assert examine(io.BytesIO(sample("delayed.mp4")), video=True).seconds == pytest.approx(1, abs=0.08)


def test_a_streamed_recording_that_breaks_off_lasts_up_to_there():
    assert 0.3 < examine(io.BytesIO(RECORDED["audio/webm"][:-500])).seconds < 0.8


@pytest.mark.parametrize("content_type", GOOD)
def test_format_and_length_come_from_the_content(content_type):
    facts = examine(io.BytesIO(GOOD[content_type]), video=None)
    assert facts == (content_type, pytest.approx(1, abs=0.2))


@pytest.mark.parametrize(
    ("data", "video", "words"),
    [
        (b"", False, "leer"),
        (b"<html><script>alert(1)</script>", False, "keine Datei im Format MP3"),
        (b"ID3\4\0\0\0\0\0\0" + b"Kein Ton" * 500, False, "beschädigt"),
        (sample("film.mp4")[:-200], True, "unvollständig"),
        (sample("old-film.mp4"), True, "H.264"),
        (sample("hevc.mov"), True, "Kamera → Formate „Maximale Kompatibilität“"),
        (sample("screen.mkv"), True, "MKV"),
        (sample("screen.mkv").replace(b"matroska", b"webm\0\0\0\0"), True, "H.264"),
        (sample("film.mp4"), False, "ein Video, keine Tondatei"),
        (SONG, True, "kein Video"),
        (wav(0), False, "keine erkennbare Länge"),
        (SONG + bytes(30 * 1024 * 1024), False, "größer als 30 MB"),
    ],
    ids=range(12),
)
def test_a_file_that_would_not_play_is_refused_with_the_cause(data, video, words):
    with pytest.raises(BadRecording, match=words):
        examine(io.BytesIO(data), video=video)


@given(
    st.sampled_from([*GOOD.values(), *RECORDED.values()]),
    st.integers(0, 1500),
    st.binary(min_size=1, max_size=8),
    st.booleans(),
)
def test_a_damaged_file_is_refused_or_has_a_sane_length(data, at, junk, is_cut):
    with contextlib.suppress(BadRecording):
        damaged = data[:at] + junk + (b"" if is_cut else data[at + len(junk) :])
        assert 0 < examine(io.BytesIO(damaged), video=None).seconds <= 3600


@pytest.mark.parametrize(
    ("header", "status", "part"),
    [
        ("", 200, slice(None)),
        ("bytes=0-1", 206, slice(0, 2)),
        ("bytes=100-", 206, slice(100, None)),
        ("bytes=-50", 206, slice(-50, None)),
        ("bytes=5-999999999", 206, slice(5, None)),
        ("bytes=9-2", 200, slice(None)),
        ("bytes=0-1,5-6", 200, slice(None)),
        ("bytes=999999999-", 416, slice(0)),
    ],
)
def test_ranges_are_served(client, header, status, part):
    url = sounds.public(storage.keep_listed(io.BytesIO(SONG), "Lied"))["url"]
    response, positions = client.get(url, headers={"Range": header}), range(len(SONG))[part]
    assert (response.status_code, response.getvalue()) == (status, SONG[part])
    assert response["Content-Length"] == str(len(positions))
    if status == 206:
        assert response["Content-Range"] == f"bytes {positions[0]}-{positions[-1]}/{len(SONG)}"


class ChapterForm(forms.Form):
    name = forms.CharField()
    music = SoundField()
    words = NarrationField()


def test_a_sound_is_unset_silent_a_tune_or_an_upload_also_in_a_formset():
    choices = ["", "silence", "tune:jazz", "upload"]
    data = {"form-TOTAL_FORMS": 5, "form-INITIAL_FORMS": 0}
    for number, choice in enumerate(choices):
        data |= {f"form-{number}-name": "Kapitel", f"form-{number}-music": choice}
    formset = forms.formset_factory(ChapterForm)(data, {"form-3-music_file": upload(SONG)})
    assert formset.is_valid()
    assert formset.is_multipart()
    assert not formset[4].has_changed()
    chosen, song = [form.cleaned_data["music"] for form in formset[:4]], Recording.objects.get()
    assert chosen == [*choices[:3], f"recording:{song.pk}"]
    unset, silence, tune, own = map(sounds.playable, chosen)
    assert (unset, silence, tune["tune"], own["seconds"]) == (None, None, "jazz", pytest.approx(70, abs=0.1))
    song.delete()
    assert sounds.playable(chosen[3]) is None


@pytest.mark.parametrize("choice", ["upload", "speaker", "tune:unknown", "recording:nonsense", "../etc"])
def test_a_choice_that_cannot_play_is_refused(choice):
    assert list(ChapterForm({"name": "Kapitel", "music": choice}).errors) == ["music"]


def test_a_refused_form_keeps_its_uploads():
    form = ChapterForm(
        {"music": "upload", "words": "Hallo"}, {"music_file": upload(SONG), "words_file": upload(wav(2))}
    )
    assert list(form.errors) == ["name"]
    html, song, told = str(form), storage.listed().get(), Recording.objects.get(file="")
    assert f'value="recording:{song.pk}" data-url="/media/recordings/{song.pk}" selected>Mein Lied (1:10)' in html
    assert f'name="words_recording" value="{told.pk}"' in html


def test_an_own_recording_goes_stale_can_be_approved_and_can_be_removed(admin_client):
    saga = Saga.objects.create(name="Die Glocke")
    page = f"/admin/cases/narration/{narrations.write(saga, 'opening', '', label='Auftakt').pk}/change/"

    def save(words, **more):
        assert admin_client.post(page, {"words": words, **more}).status_code == 302
        return narrations.read(saga, "opening").recording

    refused = admin_client.post(page, {"words": "Mein <Text>", "words_file": upload(b"Kein Ton")}).text
    assert "keine Datei im Format" in refused
    assert "Mein &lt;Text&gt;" in refused
    own = save("Es war einmal.", words_file=upload(wav(2)))
    assert own.seconds == 2
    assert save("Es war  einmal. ") == own
    assert save("Es war einmal!") is None
    assert "data-was-stale" in admin_client.get(page).text
    assert save("Es war einmal!", words_fits="on") == own
    assert save("Es war einmal!", words_remove="on") is None
    Recording.objects.update(created_at=timezone.now() - timedelta(days=8))
    tidy_up.call()
    assert not Recording.objects.exists()


def test_the_list_of_sounds_takes_a_video_and_deletes_its_file(admin_client, django_capture_on_commit_callbacks):
    for _ in range(2):
        admin_client.post("/admin/cases/recording/add/", {"upload": upload(sample("film.mp4"), "Das_Finale.mp3")})
    film = Recording.objects.get()
    assert (film.name, film.content_type) == ("Das Finale", "video/mp4")
    assert SoundField(video=True).clean(sounds.sound_of(film)) == sounds.sound_of(film)
    assert "<video" in admin_client.get("/admin/cases/recording/").text
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post(f"/admin/cases/recording/{film.pk}/delete/", {"post": "yes"})
    assert not film.file.storage.exists(film.file.name)


def test_a_text_is_not_deleted_alone(admin_client):
    row = narrations.write(Saga.objects.create(name="Die Glocke"), "opening", "Hallo", label="Auftakt")
    assert admin_client.post(f"/admin/cases/narration/{row.pk}/delete/", {"post": "yes"}).status_code == 403
    tidy_up.call()
    assert Narration.objects.get().text == "Hallo"
