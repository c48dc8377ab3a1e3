import gc
import os
import shlex
import shutil
from functools import partial
from unittest.mock import patch

import pytest
from django.core.cache import cache
from filelock import FileLock
from hypothesis import HealthCheck, settings
from servestatic.middleware import ServeStaticMiddleware

from common.limits import LOCAL_COUNTS
from tests import seeds
from tests.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Collecting imports much, and makes little garbage.
gc.set_threshold(1_000_000)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only tests without a database, child process or browser")


def is_quick(item):
    needs = {*item.fixturenames, *(mark.name for mark in item.iter_markers())}
    starts_processes = vars(item.module).keys() & {"Server", "subprocess"}
    return not (starts_processes or needs & {"django_db", "django_db_setup", "db", "new_server", "browser"})


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


def pytest_collection_finish():
    """Spares the collector everything that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded(request):
    """Every match, case, saga and run of a test follows from the test's id and `SPIELEABEND_SEED`."""
    seeds.start(request.node.nodeid)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef, request):
    """A shared fixture is the same whichever test asks for it first."""
    if fixturedef.scope == "function":
        return (yield)
    with seeds.apart(f"{request.node.nodeid}/{fixturedef.argname}/{request.param_index}"):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        replay = f"{seeds.VARIABLE}={shlex.quote(seeds.OF_THIS_RUN)} scripts/test {shlex.quote(item.nodeid)}"
        report.sections.append((f"Seed {seeds.OF_THIS_RUN}", f"Replay with: {replay}"))
    return report


@pytest.fixture(scope="session")
def new_server(tmp_path_factory):
    """Makes servers on copies of a data folder that is set up once for all workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    server_in = partial(Server, DJANGO_SETTINGS_MODULE="tests.settings")
    first = server_in(shared / "set-up")
    with FileLock(shared / "set-up.lock"):
        if not first.data.exists():
            done = first.run("setup")
            assert done.returncode == 0, done.stderr

    def make(**environment):
        server = server_in(tmp_path_factory.mktemp("server"), **environment)
        shutil.copytree(first.data, server.data)
        return server

    return make


@pytest.fixture(scope="session", autouse=True)
def static_files_listed_once():
    """As in a server. Each test client builds its own middleware, and would look at every static file again."""
    list_files, files = ServeStaticMiddleware.add_files_from_finders, {}

    def reuse(middleware):
        if not files:
            list_files(middleware)
            files.update(middleware.files)
        middleware.files = files

    with patch.object(ServeStaticMiddleware, "add_files_from_finders", reuse):
        yield


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()
    LOCAL_COUNTS.reset()


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    """A developer's own key must never pay for a test."""
    for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "ELEVENLABS_", "OPENAI_"))]:
        monkeypatch.delenv(name)
