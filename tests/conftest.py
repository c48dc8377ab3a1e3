import os

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    """A developer's own key must never pay for a test."""
    for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "ELEVENLABS_", "OPENAI_"))]:
        monkeypatch.delenv(name)
