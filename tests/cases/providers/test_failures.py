import logging
import socket
import subprocess
import sys
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.core import serializers
from django.db.models import F

from cases.models.providers import Outcome, ProviderCall, Purpose
from cases.providers import calls, claude, ledger
from tests.cases.providers.fake_anthropic import KEY, Error, Reply
from tests.cases.providers.scenes import (
    CASE,
    PLAYER,
    TURN,
    is_answered,
    is_available,
    outcomes,
    say,
    tell_resolution,
    write_kit,
)
from tests.server import ROOT

HALF = "Ein ganzer Satz. Ein hal"
MIDWAY = [
    (Reply(HALF, stop="refusal"), "refused"),
    (Reply(HALF, stop="max_tokens"), "truncated"),
    (Reply(HALF, stop="schema_enforcement_failed"), "unusable"),
    (Reply(HALF, mishap="error"), "overloaded"),
    (Reply(HALF, mishap="silence"), "broken_off"),
    (Reply(HALF, mishap="cut"), "broken_off"),
    (Reply(HALF, mishap="garbage"), "unexpected"),
]
AT_ONCE = [
    (Error(400), "rejected"),
    (Error(400, "Your credit balance is too low to access the Anthropic API."), "no_credit"),
    (Error(402), "no_credit"),
    (Error(400, "You have reached your specified workspace API usage limits."), "spend_limit"),
    (Error(429, code="enforced_spend_limit_reached"), "spend_limit"),
    (Error(402, code="linked_organization_spend_limit_reached"), "spend_limit"),
    (Error(403), "forbidden"),
    (Error(429), "rate_limit"),
    (Error(500), "overloaded"),
    (Error(529), "overloaded"),
]


@pytest.mark.parametrize(("answer", "outcome"), AT_ONCE + MIDWAY)
def test_every_call_falls_back_and_the_cause_is_entered(fake, monkeypatch, answer, outcome):
    monkeypatch.setattr(ledger, "PAUSE_AFTER", 10)
    fake.will(*[answer] * 4)
    assert not is_answered()
    assert tell_resolution(CASE, "Bo", True, PLAYER) is None
    kit, cause = write_kit()
    assert kit is None
    assert cause.startswith(Outcome(outcome).label)
    with pytest.raises(claude.VoiceFailed):
        say()
    assert say()
    assert outcomes() == [outcome] * 4 + ["ok"]
    assert len(fake.requests) == 5
    assert all(bool(call.cost) == isinstance(answer, Reply) for call in ProviderCall.objects.filter(outcome=outcome))


@pytest.mark.parametrize("answer", [answer for answer, _ in MIDWAY])
def test_half_a_sentence_is_never_shown(fake, answer):
    fake.will(answer)
    heard = []

    @async_to_sync
    async def listen():
        async for so_far in claude.voice(TURN, PLAYER):
            heard.append(so_far.words)

    with pytest.raises(claude.VoiceFailed):
        listen()
    assert heard == ["Ein ganzer Satz."]


def test_a_reply_that_stalls_times_out(fake, monkeypatch):
    assert say()
    monkeypatch.setitem(calls.SECONDS, Purpose.VOICE, 0.2)
    fake.will(Reply("Moment. Ich| überlege.", gate=fake.gate()))
    with pytest.raises(claude.VoiceFailed):
        say()
    assert outcomes() == ["ok", "timeout"]


@pytest.mark.parametrize(
    ("variable", "value", "outcome"),
    [
        ("ANTHROPIC_API_KEY", "sk-ant-wrong", "bad_key"),
        ("ANTHROPIC_API_KEY", "sk-ant-größer", "bad_key"),
        ("ANTHROPIC_MODEL", "claude-sonett-5", "no_model"),
    ],
)
def test_wrong_settings_are_named(fake, monkeypatch, variable, value, outcome):
    assert is_answered()
    monkeypatch.setenv(variable, value)
    assert not is_answered()
    assert outcomes() == ["ok", outcome]


def test_no_connection_costs_nothing(fake, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert not is_answered()
    assert list(ProviderCall.objects.values_list("outcome", "cost")) == [("unreachable", 0)]


def test_without_a_key_nothing_is_sent_or_entered(fake, monkeypatch):
    assert is_available()
    monkeypatch.setenv("ANTHROPIC_API_KEY", " ")
    assert not is_available()
    assert write_kit() == (None, "Es ist kein Schlüssel eingerichtet.")
    with pytest.raises(claude.VoiceFailed):
        say()
    assert fake.requests == outcomes() == []


def test_three_outages_in_a_row_bring_a_pause_that_ends_by_itself(fake):
    fake.will(Error(529), Error(529), "Hallo.", Error(529), Error(429), Error(500))
    for _ in range(6):
        assert is_available()
        is_answered()
    assert not is_available()
    assert write_kit() == (None, Outcome.PAUSED.label)
    assert len(fake.requests) == 6
    ProviderCall.objects.update(ended_at=F("ended_at") - timedelta(seconds=61))
    assert is_available()
    assert say()


def test_a_reached_spend_limit_brings_the_pause_too(fake):
    fake.will(*[Error(400, "You have reached your specified API usage limits.")] * 3)
    for _ in range(3):
        is_answered()
    assert not is_available()


def test_refusals_bring_no_pause(fake):
    fake.will(*[Reply("", stop="refusal")] * 3)
    assert [is_answered() for _ in range(4)] == [False, False, False, True]


def test_a_mistyped_talk_model_does_not_pause_the_stories(fake, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_MODEL_TALK", "claude-heiku")
    for _ in range(4):
        is_answered()
    assert outcomes() == ["no_model"] * 3
    assert is_available()
    assert write_kit()[0]


def test_no_prompt_reply_key_or_player_reaches_the_book_or_the_log(fake, caplog):
    caplog.set_level(logging.DEBUG)
    fake.will("Bo war es.", Error(400, f"Bad: ausschlafen {KEY}"), Reply("Bo war es.", mishap="garbage"))
    for _ in range(3):
        tell_resolution(CASE, "Bo", True, PLAYER)
    assert outcomes() == ["ok", "rejected", "unexpected"]
    kept = serializers.serialize("json", ProviderCall.objects.all()) + caplog.text
    assert "JSONDecodeError" in caplog.text
    assert [secret for secret in ("ausschlafen", "Bo war", KEY, *PLAYER) if secret in kept] == []


def test_starting_up_does_not_import_the_sdk():
    code = "import sys, config.asgi, config.urls, cases.providers.claude; sys.exit('anthropic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, timeout=60).returncode == 0
