import pytest

from tests.cases.providers.fake_anthropic import FakeAnthropic


@pytest.fixture
def fake(db, monkeypatch, no_real_provider):
    with FakeAnthropic() as fake:
        for name, value in fake.environment.items():
            monkeypatch.setenv(name, value)
        yield fake
