"""„Sprechen lassen“, through the admin, the job and the real SDK."""

import threading
from datetime import timedelta
from html import unescape

import pytest
from django.core import serializers
from django.core.management import call_command
from django.utils import timezone
from django_tasks_db.models import DBTaskResult
from hypothesis import given
from hypothesis import strategies as st

from cases.jobs import leases, runner
from cases.media.recordings import storage
from cases.models.media_jobs import JobItem, MediaJob
from cases.models.recordings import Narration, Recording, SealedAudio
from cases.models.sagas import Saga
from cases.providers import speech
from cases.sagas import narrations
from config.jobs import tidy_up
from tests.cases.providers.fake_elevenlabs import KEY, VOICES, refusal
from tests.cases.providers.fake_service import Answer
from tests.cases.providers.ordering import answers_to, ask, order, staff, work
from tests.cases.sound_files import FRAME, mp3, upload
from tests.server import eventually

TEXTS = ("Es war eine dunkle Nacht.", "Am Morgen fehlte die Glocke.", "Hinter allem steckte Kunibert.")
BUTTON = "/admin/cases/mediajob/speak/"


@pytest.fixture
def saga(db):
    return Saga.objects.create(name="Die Glocke")


@pytest.fixture
def rows(saga):
    return [narrations.write(saga, str(n), text, label=f"Teil {n}", is_secret=n == 2) for n, text in enumerate(TEXTS)]


def voice(browser, *rows, voice="voice1", **answers):
    page = order(browser, "speak", *rows, voice=voice, **answers)
    work()
    return unescape(browser.get(page).text)


def test_nothing_is_ordered_until_the_amount_is_confirmed_and_then_only_once(elevenlabs, admin_client, saga, rows):
    question = ask(admin_client, "speak", *rows[:2])
    assert f"2 Texte mit höchstens {len(TEXTS[0] + TEXTS[1])} Zeichen" in question.text
    assert all(name in unescape(question.text) for name in VOICES.values())
    work()
    assert elevenlabs.requests == []
    for _ in range(2):
        page = ask(admin_client, "speak", *rows[:2], voice="voice3", **answers_to(question))
    assert "0 von 2 fertig" in page.text and "hx-get" in page.text
    work()
    assert elevenlabs.texts == list(TEXTS[:2])
    assert {(r["voice"], r["output_format"]) for r in elevenlabs.requests} == {("voice3", "mp3_22050_32")}
    assert narrations.read(saga, "0").recording.seconds == pytest.approx(elevenlabs.seconds_of(TEXTS[0]), abs=0.1)
    done = admin_client.get(page.request["PATH_INFO"]).text
    assert "2 von 2 fertig" in done
    assert "hx-get" not in done


@pytest.mark.parametrize(("model", "has_style"), [("eleven_multilingual_v2", True), ("eleven_v3", False)])
def test_each_model_gets_its_own_controls(elevenlabs, admin_client, rows, monkeypatch, model, has_style):
    monkeypatch.setenv("ELEVENLABS_MODEL", model)
    assert "1 von 1 fertig" in voice(admin_client, rows[0])
    [request] = elevenlabs.requests
    assert (request["model_id"], "style" in request["voice_settings"]) == (model, has_style)


def test_a_changed_text_is_stale_and_no_wording_is_paid_for_twice(elevenlabs, admin_client, saga, rows, settings):
    voice(admin_client, *rows)
    first = narrations.read(saga, "0").recording
    assert "Alles hat schon eine Aufnahme" in ask(admin_client, "speak", *rows).text
    settings.CASE_SECRETS = ["new", *settings.CASE_SECRETS]
    call_command("reseal")
    settings.CASE_SECRETS = ["new"]
    narrations.write(saga, "0", "Es war hell.", label="Teil 0")
    assert narrations.read(saga, "0").recording is None
    assert "Es war hell." in admin_client.get("/admin/cases/narration/?aufnahme=veraltet").text
    voice(admin_client, *rows, again="on")
    narrations.write(saga, "0", f" {TEXTS[0]}\n", label="Teil 0")
    assert narrations.read(saga, "0").recording == first
    assert storage.opened(first).read() == mp3(elevenlabs.seconds_of(TEXTS[0]))
    assert elevenlabs.texts == [*TEXTS, "Es war hell."]


def test_a_sagas_action_speaks_what_is_missing_and_leaves_an_upload_alone(elevenlabs, admin_client, saga, rows):
    admin_client.post(f"/admin/cases/narration/{rows[0].pk}/change/", {"words": TEXTS[0], "words_file": upload(mp3(9))})
    assert "1 eigene Aufnahme bleibt" in ask(admin_client, "voice_narrations", saga).text
    order(admin_client, "voice_narrations", saga, voice="voice1", again="on")
    work()
    assert elevenlabs.texts == list(TEXTS[1:])
    assert [bool(told.recording.speaker) for told in narrations.read_all(saga).values()] == [False, True, True]
    admin_client.post(f"/admin/cases/saga/{saga.pk}/delete/", {"post": "yes"})
    assert not Narration.objects.exists()


def test_another_voice_is_paid_for_and_going_back_is_not(elevenlabs, admin_client, saga, rows):
    for choice in ("voice1", "voice2", "voice1"):
        voice(admin_client, rows[0], voice=choice, again="on")
        assert narrations.read(saga, "0").recording.speaker.endswith(choice)
        assert narrations.recording_for(TEXTS[0]).speaker.endswith(choice)
    assert len(elevenlabs.requests) == 2


def test_a_long_text_is_split_at_sentences_and_a_failure_costs_only_the_rest(elevenlabs, admin_client, saga):
    text = " ".join(f"Am {n}. Mai rief Dr. Eule z. B. laut: „Wer war es?“" for n in range(120))
    row = narrations.write(saga, "long", text, label="Lang")
    elevenlabs.will(None, Answer(b"", 503))
    assert "gestört" in voice(admin_client, row)
    admin_client.post(f"/admin/cases/mediajob/{MediaJob.objects.get().pk}/", {"again": ""})
    work()
    first, failed, *rest = elevenlabs.texts
    assert (len(rest), failed) == (2, rest[0])
    assert " ".join([first, *rest]) == text
    assert all(part.endswith("?“") and len(part) <= 2500 for part in elevenlabs.texts)
    whole = narrations.read(saga, "long").recording
    assert whole.seconds == pytest.approx(sum(map(elevenlabs.seconds_of, [first, *rest])), abs=1)


@given(st.lists(st.tuples(st.sampled_from(["Satz. ", "wort ", "x", "so, ", "\n", " ", "Ja!“ "]), st.integers(1, 3000))))
def test_splitting_loses_nothing_and_keeps_the_limit(runs):
    text = "".join(words * times for words, times in runs)[:10_000]
    parts = speech.parts(text)
    assert all(0 < len(part) <= speech.LONGEST_PART for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("answers", "words", "calls", "made"),
    [
        ([refusal(401, "quota_exceeded")], "Guthaben bei ElevenLabs ist aufgebraucht", 1, 0),
        ([refusal(401, "invalid_api_key")], "ungültig", 1, 0),
        ([refusal(403, "model_access_denied")], "Modell eleven_multilingual_v2", 1, 0),
        ([refusal(404, "voice_not_found")], "Diese Stimme gibt es", 1, 0),
        ([refusal(429, "too_many_concurrent_requests")] * 3, "bremst", 3, 0),
        ([Answer(mp3(5), is_cut=True)], "nicht vollständig", 1, 0),
        ([Answer(b"<html>Bad Gateway", 502)], "gestört", 1, 0),
        ([refusal(400, "content_against_policy")], "Moderation", 3, 2),
        ([Answer({"detail": [{"loc": ["text"], "msg": "no", "type": "x"}]}, 422)], "zurückgewiesen", 3, 2),
        ([Answer(b"")], "keine brauchbare Aufnahme", 3, 2),
        ([refusal(429, "system_busy")], "3 von 3", 4, 3),
    ],
)
def test_a_failure_is_told_in_words_and_stops_what_would_fail_too(
    elevenlabs, admin_client, rows, answers, words, calls, made
):
    elevenlabs.will(*answers)
    page = voice(admin_client, *rows)
    assert words in page
    assert f"{made} von 3 fertig" in page
    assert MediaJob.objects.get().status == ("ready" if made == 3 else "failed")
    assert (len(elevenlabs.requests), Recording.objects.count()) == (calls, made)


def test_without_a_key_or_a_permission_nothing_is_ordered(elevenlabs, admin_client, rows, monkeypatch):
    question, editor = ask(admin_client, "speak", *rows), staff("change_narration")
    answers = {"voice": "voice1", **answers_to(question)}
    ask(editor, "speak", *rows, **answers)
    assert editor.post(BUTTON, {"text": "Hallo", **answers}).status_code == 403
    monkeypatch.delenv("ELEVENLABS_API_KEY")
    assert "ELEVENLABS_API_KEY" in ask(admin_client, "speak", *rows, **answers).text
    assert "ELEVENLABS_API_KEY" in admin_client.post(BUTTON, {"text": "Hallo", **answers}).text
    assert not MediaJob.objects.exists()
    admin_client.post("/admin/cases/providerkey/", {"service": "elevenlabs", "key": KEY, "save": "1"})
    assert "3 von 3 fertig" in voice(staff("change_narration", "order_speech"), *rows)


def test_a_key_that_may_not_list_voices_speaks_with_the_configured_one(elevenlabs, admin_client, rows, monkeypatch):
    elevenlabs.may_list_voices = False
    assert "Kostenpflichtig bestellen" not in ask(admin_client, "speak", rows[0]).text
    monkeypatch.setenv("ELEVENLABS_VOICE_ID", "voice2")
    assert "1 von 1 fertig" in voice(admin_client, rows[0], voice="voice2")


def test_a_sealed_text_is_stored_and_shown_nowhere_in_the_clear(elevenlabs, rows):
    curator = staff("change_narration", "order_speech")
    elevenlabs.will(refusal(400, "content_against_policy", f"Refused: {TEXTS[2]}"))
    pages = [ask(curator, "speak", rows[2]).text, voice(curator, rows[2])]
    tables = (MediaJob, JobItem, Narration, Recording, DBTaskResult)
    pages += [serializers.serialize("json", table.objects.all()) for table in tables]
    pages += [voice(curator, rows[2]), curator.get("/admin/cases/narration/").text]
    form = f"/admin/cases/narration/{rows[2].pk}/change/"
    pages += [curator.get(form).text, str([bytes(item.seal) for item in JobItem.objects.all()])]
    recording = str(Recording.objects.get().pk)
    assert not any("Kunibert" in page or recording in page for page in pages)
    assert FRAME not in bytes(SealedAudio.objects.get().seal)
    assert curator.get(f"/media/recordings/{recording}").status_code == 404
    assert curator.get(f"/admin/cases/mediajob/{MediaJob.objects.first().pk}/state/").status_code == 404
    assert curator.post(form, {"words": "Anders"}).status_code == 403
    opened = staff("change_narration", "open_sealed").get(form).text
    assert "Kunibert" in opened
    assert recording in opened


def test_an_order_goes_on_after_its_worker_has_died(elevenlabs, admin_client, rows, monkeypatch):
    order(admin_client, "speak", *rows, voice="voice1")
    work(jobs=1)
    with monkeypatch.context() as dying, pytest.raises(SystemExit):
        dying.setattr(speech, "speak", lambda *arguments: exit())
        work()
    tidy_up.call()
    work()
    assert len(elevenlabs.requests) == 1, "the lease may still be another worker's"
    later = timezone.now() + leases.LEASE
    monkeypatch.setattr(timezone, "now", lambda: later)
    work()
    assert elevenlabs.texts == list(TEXTS)


@pytest.mark.django_db(transaction=True)
def test_the_lease_is_renewed_while_a_call_lasts(elevenlabs, admin_client, rows, monkeypatch):
    monkeypatch.setattr(leases, "RENEWAL_SECONDS", 0.01)
    order(admin_client, "speak", rows[0], voice="voice1")
    elevenlabs.gate.clear()
    (worker := threading.Thread(target=work)).start()
    eventually(lambda: elevenlabs.requests)
    first = MediaJob.objects.get().lease_until
    eventually(lambda: MediaJob.objects.get().lease_until > first + timedelta(milliseconds=1))
    runner.run.call("cases.MediaJob", str(MediaJob.objects.get().pk))
    elevenlabs.gate.set()
    worker.join()
    assert (len(elevenlabs.requests), JobItem.objects.get().status) == (1, "ready")


def test_the_rest_of_an_order_can_be_called_off(elevenlabs, admin_client, rows):
    page = order(admin_client, "speak", *rows, voice="voice1")
    work(jobs=1)
    assert "1 von 3 fertig · 2 abgebrochen" in admin_client.post(page, {"cancel": ""}, follow=True).text
    assert MediaJob.objects.get().status == "cancelled"
    work()
    assert len(elevenlabs.requests) == 1
    admin_client.post(page, {"again": ""})
    assert "hx-get" in admin_client.get(f"{page}progress/").text
    work()
    assert admin_client.get(f"{page}progress/").text == '<span role="status"><b>fertig</b><br>3 von 3 fertig</span>'


@pytest.mark.parametrize(("text", "words"), [(" ", "Schreib zuerst"), ("a" * 10_001, "10000"), ("a\0", "Nullzeichen")])
def test_the_button_refuses_what_cannot_be_spoken(elevenlabs, admin_client, text, words):
    assert words in admin_client.post(BUTTON, {"text": text}).text
    assert 'data-price="5 Zeichen gehen an ElevenLabs' in admin_client.post(BUTTON, {"text": "Hallo"}).text
