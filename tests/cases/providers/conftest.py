import pytest

from cases.jobs import media_items
from tests.cases.providers.fake_anthropic import FakeAnthropic
from tests.cases.providers.fake_elevenlabs import FakeElevenLabs
from tests.cases.providers.fake_openai import FakeOpenAI


@pytest.fixture
def fake(db, monkeypatch, no_real_provider):
    with FakeAnthropic() as fake:
        for name, value in fake.environment.items():
            monkeypatch.setenv(name, value)
        yield fake


def _running(service, monkeypatch):
    with service:
        for name, value in service.environment.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(media_items, "BUSY_PAUSES", (0, 0))
        yield service


@pytest.fixture
def elevenlabs(db, monkeypatch, no_real_provider):
    yield from _running(FakeElevenLabs(), monkeypatch)


@pytest.fixture
def openai(db, monkeypatch, no_real_provider):
    yield from _running(FakeOpenAI(), monkeypatch)
