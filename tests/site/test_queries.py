"""No page asks the database more often when there is more in it. With `-s`, this prints the counts."""

import re
import uuid
from copy import copy

from django.apps import apps
from django.contrib import admin
from django.db import connection, models
from django.test.utils import CaptureQueriesContext

from cases import seal
from games.cards.models import Deck
from tests.site.routes import visits

TIMES = 10
CARDS = 25_000

GROWN_APPS = ("cases", "cards", "arcade", "lobby", "detective")
# These have no number of their own to copy.
SINGLE = ("providerkey", "fingerprintkey", "player", "ride")
NO_PAGE = re.compile(r"^/(admin|media)/|\.svg")
# These look up each request or person that they show, and show twelve at most.
ONE_BY_ONE = "/gastgeber/anfragen/"
PLAYER_LISTS = ("/", "/cards/", "/detective/", "/detective/album/", "/detective/laden/")
# One list shows its texts, and two pages say whether the stored key still opens.
SHOWN = {
    "/admin/cases/narration/": {"cases_narration.seal"},
    "/admin/cases/providerkey/": {"cases_providerkey.seal"},
    "/admin/cases/providercall/": {"cases_providerkey.seal"},
}


def grow(number, originals):
    """One more copy of every row. Copies point to copies, and are sealed for their own address."""
    twins = {}
    for model, rows in originals.items():
        for row in rows:
            is_uuid = isinstance(row.pk, uuid.UUID)
            twins[model, row.pk] = uuid.uuid5(row.pk, str(number)) if is_uuid else row.pk + 100_000 * number
    for model, rows in originals.items():
        model._base_manager.bulk_create(_twin(row, number, twins) for row in rows)


def _twin(row, number, twins):
    twin, fields = copy(row), row._meta.concrete_fields
    twin._state.fields_cache = {}
    for field in fields:
        value = getattr(row, field.attname)
        if field.is_relation or field.primary_key:
            setattr(twin, field.attname, twins.get((field.related_model or type(row), value), value))
        elif field.name == "holder_id":
            twin.holder_id = twins[row.holder_type.model_class(), value]
        elif field.name in ("name", "username") or (field.unique and isinstance(value, str)):
            setattr(twin, field.name, f"{value[: (field.max_length or 99) - 2]} {number}")
        elif field.name == "code":
            twin.code = f"{value[:3]}-{number}"[-4:]
        elif value == "detective" and field.name == "part":
            twin.part = "suspect"
    for field in fields:
        if isinstance(field, models.BinaryField) and (sealed := getattr(row, field.name)):
            setattr(twin, field.name, seal.close(seal.open_(sealed, row.owner), twin.owner))
    return twin


def grow_everything():
    grown = [
        model for model in apps.get_models() if model._meta.app_label in GROWN_APPS or admin.site.is_registered(model)
    ]
    grown = [model for model in grown if model._meta.model_name not in SINGLE and not hasattr(model, "get_solo")]
    originals = {model: list(model._base_manager.all()) for model in grown}
    for number in range(1, TIMES):
        grow(number, originals)
    questions, answers = [f"Frage {n}: ___" for n in range(CARDS // 5)], [f"Antwort {n}" for n in range(CARDS * 4 // 5)]
    Deck.objects.create(name="Riesig", questions=questions, answers=answers)


def queries(home, pages):
    asked = {}
    for url, role in pages.items():
        with CaptureQueriesContext(connection) as captured:
            response = home.browsers[role].get(url)
        if response.status_code == 200:
            asked[url] = [query["sql"] for query in captured if "SAVEPOINT" not in query["sql"]]
    return asked


def heavy_columns(statements):
    """Seals, and a deck's cards."""
    fields = [field for model in apps.get_models() for field in model._meta.concrete_fields]
    heavy = [
        f
        for f in fields
        if isinstance(f, models.BinaryField) or (f.model is Deck and f.name in ("questions", "answers"))
    ]
    selected = " ".join(sql.partition(" FROM ")[0] for sql in statements if sql.startswith("SELECT")).replace('"', "")
    return {f"{f.model._meta.db_table}.{f.column}" for f in heavy} & set(re.findall(r"\w+\.\w+", selected))


def test_query_counts_do_not_grow_and_lists_load_no_seals(home, monkeypatch):
    lists = {f"/admin/{m._meta.app_label}/{m._meta.model_name}/": page for m, page in admin.site._registry.items()}
    for page in lists.values():
        # A full first page would hide a query for each row.
        monkeypatch.setattr(page, "list_per_page", 10_000)
    mine = [visit.url for visit in visits(home) if "player" in visit.get and not NO_PAGE.search(visit.url)]
    pages = dict.fromkeys(mine, "player") | dict.fromkeys(lists, "superuser")
    before = queries(home, pages)

    grow_everything()
    after = queries(home, pages)

    assert set(lists) <= set(before) == set(after)
    for name, urls in (("admin lists", lists), ("player pages", set(after) - set(lists))):
        print(f"{len(urls)} {name}: at most {max((len(after[url]), url) for url in urls)}")
    counts = {url: (len(before[url]), len(after[url])) for url in before if not url.startswith(ONE_BY_ONE)}
    loaded = {url: heavy_columns(after[url]) - SHOWN.get(url, set()) for url in (*lists, *PLAYER_LISTS)}
    faults = [f"{url}: {few} queries, then {many}" for url, (few, many) in counts.items() if many > few]
    faults += [f"{url} loads {columns}" for url, columns in loaded.items() if columns]
    assert not faults, "\n".join(faults)
