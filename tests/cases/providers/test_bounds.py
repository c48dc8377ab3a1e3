"""No reply, however long or slow, holds a call past its bounds."""

import gzip

import pytest

from cases.models.providers import ProviderCall, Purpose
from cases.providers import calls, elevenlabs_sdk, openai_sdk, pictures, prices, speech, talking
from cases.providers.media_calls import Standstill
from tests.cases.providers.endless import endless
from tests.cases.providers.scenes import TURN, is_answered

OK, FAILED = b"HTTP/1.1 200 OK\r\n", b"HTTP/1.1 500 Error\r\n"
SPACES = b" " * 65_536
FLOODS = {
    "body": (OK + b"\r\n", SPACES),
    "error": (FAILED + b"\r\n", SPACES),
    "compressed": (OK + b"Content-Encoding: gzip\r\n\r\n" + gzip.compress(SPACES * 400), b""),
}
TRICKLES = {
    "silence": (b"", b"", 0.02),
    "headers": (OK + b"X-Wait: ", b".", 0.02),
    "body": (OK + b"\r\n", b": ping\n\n", 0.02),
}
SERVICE_CALLS = {
    "speak": (lambda: speech.speak("Hallo", "voice1"), elevenlabs_sdk, "SPEAK_SECONDS"),
    "voices": (lambda: speech.voices(afresh=True), elevenlabs_sdk, "LIST_SECONDS"),
    "paint": (lambda: pictures.paint(pictures.THING, "Ein Hut"), openai_sdk, "PAINT_SECONDS"),
    "check": (pictures.check, openai_sdk, "CHECK_SECONDS"),
}


@pytest.fixture
def answer_with(db, monkeypatch, no_real_provider, request):
    def answer_with(reply):
        server = endless(*reply)
        address = server.__enter__()
        request.addfinalizer(lambda: server.__exit__(None, None, None))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.setenv(name, "127.0.0.1")
        for provider in ("ANTHROPIC", "ELEVENLABS", "OPENAI"):
            monkeypatch.setenv(f"{provider}_BASE_URL", address)
            monkeypatch.setenv(f"{provider}_API_KEY", "made-up")

    return answer_with


def claude_ends_with():
    assert not is_answered()
    call = ProviderCall.objects.get()
    assert call.cost == prices.highest_cost(talking.voice_request(TURN))
    return call.outcome


@pytest.mark.parametrize("flood", FLOODS)
@pytest.mark.parametrize("call", SERVICE_CALLS)
def test_a_services_flood_is_cut_off(answer_with, call, flood):
    answer_with(FLOODS[flood])
    with pytest.raises(Standstill, match="viel zu groß"):
        SERVICE_CALLS[call][0]()


@pytest.mark.parametrize("trickle", TRICKLES)
@pytest.mark.parametrize("call", SERVICE_CALLS)
def test_a_services_trickle_meets_the_deadline(answer_with, monkeypatch, call, trickle):
    make, sdk, deadline = SERVICE_CALLS[call]
    answer_with(TRICKLES[trickle])
    monkeypatch.setattr(sdk, deadline, 0.15)
    with pytest.raises(Standstill, match="zu lange gedauert"):
        make()


@pytest.mark.parametrize("flood", FLOODS)
def test_claudes_flood_is_cut_off_and_keeps_its_reservation(answer_with, flood):
    answer_with(FLOODS[flood])
    assert claude_ends_with() == "too_large"


@pytest.mark.parametrize("trickle", TRICKLES)
def test_claudes_trickle_meets_the_deadline_and_keeps_its_reservation(answer_with, monkeypatch, trickle):
    answer_with(TRICKLES[trickle])
    monkeypatch.setitem(calls.SECONDS, Purpose.VOICE, 0.15)
    assert claude_ends_with() == "timeout"


@pytest.mark.parametrize(
    ("reply", "outcome"), [(b"", "broken_off"), (b"HTTP/1.1 504 Gateway Timeout\r\n\r\n", "overloaded")]
)
def test_a_call_that_is_lost_after_it_was_sent_keeps_its_reservation(answer_with, reply, outcome):
    answer_with((reply, b""))
    assert claude_ends_with() == outcome
