import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phones import Phones, launch


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(new_server):
    with new_server() as server:
        yield server


@pytest.fixture
def phones(browser, server):
    phones = Phones(browser, server)
    yield phones
    phones.close()
    assert phones.errors == []
    assert "Traceback" not in server.output
