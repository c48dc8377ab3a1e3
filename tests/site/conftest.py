import pytest

from tests.cases.providers.fake_anthropic import FakeAnthropic
from tests.site.household import Household


@pytest.fixture
def home(db, monkeypatch, no_real_provider):
    # The household has a stored key, so a page that uses it must find this and not the real provider.
    with FakeAnthropic() as fake:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", fake.environment["ANTHROPIC_BASE_URL"])
        yield Household()
