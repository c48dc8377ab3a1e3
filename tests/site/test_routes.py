import html
import re
from contextlib import contextmanager
from copy import deepcopy
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache
from django.db import connection, transaction
from django.urls import resolve

from cases.models.recordings import Narration
from common.limits import LOCAL_COUNTS
from config.host import link
from config.server import data_folder
from lobby import players, store
from tests.site.household import API_KEY
from tests.site.routes import NOBODY, patterns, visits

WRITE = re.compile(r'(?:INSERT|UPDATE|DELETE)[A-Z ]* "?(\w+)')
# A visit may be noted, whoever makes it.
BOOKKEEPING = ("django_session", "axes_")


def secrets_of(home):
    table, village = (store.read(room.pk).evening.match for room in (home.cards, home.village))
    case = home.campaign.case.open()
    return {
        "hand": [card for card in table.state.players[0].hand if len(card) > 20],
        "role": ['class="role-name"'],
        "invite token": [home.cards.invite_token, home.village.invite_token, home.table.invite_token],
        "table's name": [home.table.table.name],
        "asker's name": [home.return_request.name],
        "solution": [case.motive, case.account],
        "saga's solution": [chapter.motive for chapter in home.saga.edition.cases()],
        "sealed text": [row.text.splitlines()[0] for row in Narration.objects.filter(is_secret=True)],
        "seed": [table.seed, village.seed, case.seed, home.saga.plan.seed],
        "key": [
            API_KEY,
            settings.SECRET_KEY,
            *settings.CASE_SECRETS,
            home.owner.password,
            data_folder.secret(link.SECRET),
        ],
        "device": [home.device, home.browsers["player"].cookies[players.COOKIE].value],
    }


def rows_of(table):
    with connection.cursor() as cursor:
        cursor.execute(f'SELECT * FROM "{table}"')
        return {repr([bytes(cell) if isinstance(cell, memoryview) else cell for cell in row]) for row in cursor}


@contextmanager
def undone(client):
    """Gives the tables that are written to. Afterwards all is as it was."""
    tables, cookies = set(), deepcopy(client.cookies)

    def note(execute, sql, *rest):
        tables.update(match[1] for match in [WRITE.match(sql)] if match and not match[1].startswith(BOOKKEEPING))
        return execute(sql, *rest)

    cache.clear()
    LOCAL_COUNTS.reset()
    with transaction.atomic(), connection.execute_wrapper(note):
        yield tables
        transaction.set_rollback(True)
    client.cookies = cookies


def ask(client, method, visit):
    """The answer, and the tables that got a new row or had an old one altered."""
    kind = {"content_type": "application/json"} if isinstance(visit.data, str) else {}
    with undone(client) as tables:
        response = client.get(visit.url) if method == "get" else client.post(visit.url, visit.data, **kind)
        text = html.unescape(b"".join(response).decode(errors="replace")) + str(response.headers)
        after = {table: rows_of(table) for table in tables}
    before = {table: rows_of(table) for table in tables}
    return response, text, {t for t in tables if after[t] != before[t]}, {t for t in tables if before[t] - after[t]}


def faults(role, method, visit, answer):
    response, _, changed, altered = answer
    is_refused = response.status_code in (403, 404, 405) or response.get("Location", "").startswith("/admin/login/")
    may = role in getattr(visit, method)
    if response.status_code >= 500:
        yield f"crashes: {response.exc_info and response.exc_info[1]!r}"
    elif may == is_refused and not (may and visit.is_optional):
        yield f"is {'refused' if may else 'served'} with {response.status_code}"
    is_admin = visit.url.startswith("/admin/")
    if changed and (not may or (is_admin and (method == "get" or role != "superuser"))):
        yield f"changes {changed}"
    elif altered - set(visit.alters) and role != ("superuser" if is_admin else "player"):
        yield f"alters {altered}"


def test_every_route_serves_changes_and_tells_only_what_its_visitor_may_have(home):
    planned, secrets = list(visits(home)), secrets_of(home)
    covered = {resolve(urlsplit(visit.url).path).route.strip("^$") for visit in planned}
    missing = {route.strip("^$") for route in patterns()} - covered
    assert not missing, "Say in tests/site/routes.py who may use these."

    found, seen = [], set()
    for visit in planned:
        for role, client in home.browsers.items():
            for method in ("get", "post"):
                answer = ask(client, method, visit)
                told = {name for name, texts in secrets.items() if any(text in answer[1] for text in texts)}
                leaks = [f"learns the {name}" for name in told if role not in visit.shows.get(name, NOBODY)]
                seen |= told
                for fault in (*faults(role, method, visit, answer), *leaks):
                    found.append(f"{method.upper()} {visit.url}: the {role} {fault}")
    print(f"{len(covered)} routes, {len(planned) * len(home.browsers) * 2} requests")
    assert not found, "\n".join(found)
    # Or a secret that no page would spell this way could never be found.
    assert seen == {name for visit in planned for name in visit.shows}
