import pytest

from games.cards.models import Deck


@pytest.fixture
def party(db):
    return Deck.objects.create(name="Party", questions=["Ich mag ________."], answers=["Käse", "Brot"])
