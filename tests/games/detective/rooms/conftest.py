import pytest

from cases.starter.catalogue import load_catalogue
from tests.cases.providers.conftest import fake

__all__ = ["fake"]


@pytest.fixture(autouse=True)
def catalogue(db):
    load_catalogue()
