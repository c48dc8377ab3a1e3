import pytest

from cases.starter.catalogue import load_catalogue
from tests.cases.providers.conftest import fake

__all__ = ["fake"]


@pytest.fixture(autouse=True)
def catalogue(db, monkeypatch):
    load_catalogue()
    monkeypatch.setattr("cases.catalogue.casting.new_seed", lambda: "case")
    monkeypatch.setattr("lobby.rules.commands.new_seed", lambda: "match")
