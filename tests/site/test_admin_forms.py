"""What the admin site promises for all its forms: nothing takes effect twice, and nothing is erased unasked."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission, User
from django.db import connection
from django.urls import NoReverseMatch, reverse

from cases.admin.campaigns import CampaignAdmin
from cases.models import Animal, Campaign, City, Place
from cases.models.wares import Accessory
from cases.starter.catalogue import load_catalogue
from cases.starter.wares import load_accessories
from config.admin.forms.reading import forms_of
from games.cards.models import Deck
from tests.cases.catalogue_files import halves
from tests.cases.sagas.editing import unrecorded
from tests.cases.sound_files import upload
from tests.site.household import browser

CLASH, TWICE = "Noch nicht gespeichert", "nur einmal ausgeführt"


class Tab:
    """A page without scripts."""

    @unrecorded
    def __init__(self, client, url, response=None):
        self.client, self.url, self.response = client, url, response or client.get(url)
        self.text = unescape(self.response.text)
        found = [form.values for key, form in forms_of(self.response.text).items() if key and "_ticket" in form.values]
        self.data = max(found, key=len, default={})

    @unrecorded
    def send(self, changes=None, **more):
        return self.client.post(self.url, self.data | (changes or {}) | more)

    def store(self, changes=None, **more):
        response = self.send(changes, **more)
        assert response.status_code == 302, (self.url, re.findall(r"errorlist.*?</ul>", response.text))
        return response

    def refused(self, changes=None, **more):
        response = self.send(changes, **more)
        assert response.status_code == 200, self.url
        return Tab(self.client, self.url, response)

    def again(self):
        return Tab(self.client, self.url)


def url_of(row):
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def two_edits(tab):
    """An input of any form and two other values for it. A box has only one."""
    for name in ("name", "saga-name", "arc-name", "username", "text", "words", "model"):
        if re.search(f'<(input type="text"|textarea) name="{name}"', tab.text):
            return name, ["Erste"], ["Zweite"]
    if number := re.search(r'<input type="(?:number|range)" name="(\w+)"', tab.text):
        return number[1], ["7"], ["6"]
    box = re.search(r'<input type="checkbox" name="(\w+)"', tab.text)[1]
    return box, [] if tab.data[box] else ["on"], None


def test_every_form_saves_once_and_keeps_what_was_saved_meanwhile(home):
    owner, walked = home.browsers["superuser"], set()
    for model, page in admin.site._registry.items():
        try:
            older = Tab(owner, url_of(row := home.row_of(model)))
        except NoReverseMatch:
            continue
        if not page.has_change_permission(older.response.wsgi_request, row):
            continue
        walked.add(model._meta.model_name)
        (name, first, second), newer = two_edits(older), older.again()
        logged = LogEntry.objects.count()
        assert newer.store({name: first}).url == newer.store({name: first}).url
        assert LogEntry.objects.count() == logged + 1, model
        if second:
            refused = older.refused({name: second})
            assert CLASH in refused.text and f"hier „{first[0]}“ gespeichert" in refused.text, model
            assert refused.data[name] == second, model
        older.store()
        assert older.again().data[name] == first, model
        if second:
            refused.store()
            assert older.again().data[name] == second, model
        # An input that is named like another plus a suffix counts as a part of it.
        names = getattr(getattr(older.response.context_data.get("adminform"), "form", None), "fields", {})
        shown = [name for name, field in names.items() if not isinstance(field.widget, forms.HiddenInput)]
        assert not [(one, other) for one in shown for other in shown if other.startswith(f"{one}_")]
    assert walked >= {"saga", "arc", "narration", "gamesettings", "deck", "user", "city", "cardssettings", "profile"}


@pytest.mark.django_db(transaction=True)
def test_two_simultaneous_requests_order_one_campaign(admin_user, monkeypatch):
    load_catalogue()
    tab, save = Tab(browser(admin_user), "/admin/cases/campaign/add/"), CampaignAdmin.save_model
    both, clients = threading.Barrier(2), [browser(admin_user), browser(admin_user)]

    def click(client):
        both.wait(20)
        try:
            return client.post(tab.url, tab.data | {"name": "Doppelt", "_save": "Speichern"})
        finally:
            connection.close()

    saved = []
    monkeypatch.setattr(CampaignAdmin, "save_model", lambda *arguments: saved.append(save(*arguments)))
    with ThreadPoolExecutor(2) as pool:
        assert [answer.status_code for answer in pool.map(click, clients)] == [302, 302]
    tab.store(name="Doppelt", _continue="")
    assert (Campaign.objects.count(), len(saved)) == (1, 1)
    told = tab.client.get("/admin/").text
    assert TWICE in told and "Doppelt" in told
    tab.store(name="Eine andere")
    tab.again().store(name="Doppelt")
    assert Campaign.objects.count() == 3


@pytest.fixture
def catalogue(db):
    load_catalogue()
    load_accessories()


def test_an_action_a_pop_up_and_a_new_account_take_effect_once(admin_client, catalogue):
    campaign = Campaign.objects.create(name="Eine")
    tab, order = Tab(admin_client, "/admin/cases/campaign/"), {"action": "order_again", "index": 0}
    tab.store(order, _selected_action=campaign.pk)
    Campaign.objects.update(status="ready")
    tab.store(order, _selected_action=campaign.pk)
    assert Campaign.objects.get().status == "ready"
    tab.again().store(order, _selected_action=campaign.pk)
    assert Campaign.objects.get().status == "waiting"

    popup = Tab(admin_client, "/admin/auth/group/add/?_popup=1")
    assert popup.send(name="Kinder").text == popup.send(name="Kinder").text and Group.objects.count() == 1
    account, words = Tab(admin_client, "/admin/auth/user/add/"), dict.fromkeys(("password1", "password2"), "Wal 7 Eis")
    assert account.store(words, username="kim").url == account.store(words, username="kim").url


def test_a_script_may_send_one_page_again_and_again(admin_client, catalogue):
    tab = Tab(admin_client, url_of(animal := Animal.objects.get(name="Momo")))
    for age in (3, 4, 3, animal.age):
        tab.store(age=age)
        assert Animal.objects.get(name="Momo").age == age
    assert tab.send(_seen="[1]", age=5).status_code == 400


def test_changes_to_different_fields_and_boxes_are_joined(admin_client):
    user = User.objects.create(username="kim")
    first, second, third = Permission.objects.filter(codename__endswith="_animal")[:3]
    user.user_permissions.set([first])
    older = Tab(admin_client, url_of(user))
    older.again().store(is_active=[], user_permissions=[second.pk])
    older.store(username="kai", user_permissions=[first.pk, third.pk])
    user.refresh_from_db()
    assert (user.username, user.is_active, set(user.user_permissions.all())) == ("kai", False, {second, third})


def test_inline_rows_are_followed_by_their_ids(admin_client, catalogue):
    city = City.objects.first()
    first, second, third, *rest = city.places.all()
    older, other = Tab(admin_client, url_of(city)), Tab(admin_client, url_of(city))
    new = f"places-{len(rest) + 3}-name"
    other.store({"places-0-DELETE": "on", "places-1-where": "dort", new: "Aaa"})
    edits = {"places-2-where": "hier", new: "Zzz"}
    refused = older.refused(edits | {"places-0-where": "im Keller", "places-1-where": "da"})
    assert "eingetragen: „im Keller“" in refused.text and "hier „dort“ gespeichert" in refused.text
    older.store(edits)
    where = dict(city.places.values_list("name", "where"))
    assert (where[second.name], where[third.name]) == ("dort", "hier")
    assert where.keys() == {"Aaa", "Zzz", second.name, third.name, *(place.name for place in rest)}
    assert not Place.objects.filter(pk=first.pk).exists()


def test_an_editable_list_keeps_other_peoples_prices(admin_client, catalogue):
    older = Tab(admin_client, "/admin/cases/accessory/")
    gone, one, two = (Accessory.objects.get(pk=older.data[f"form-{n}-id"][0]) for n in range(3))
    Tab(admin_client, url_of(one)).store(name=f"{one.name}!", is_active=[])
    Accessory.objects.filter(pk=two.pk).update(description="Anders.", price=two.price + 1)
    gone.delete()
    refused = older.refused({"form-2-price": 9999}, _save="")
    assert CLASH in refused.text and ["9999"] in refused.data.values()
    assert Accessory.objects.get(pk=two.pk).price == two.price + 1
    refused.store(_save="")
    assert Accessory.objects.get(pk=two.pk).price == 9999 and not Accessory.objects.get(pk=one.pk).is_active


def test_a_deck_takes_added_cards_along_but_asks_about_removed_ones(admin_client):
    deck = Deck.objects.create(name="Party", answers=["Käse", "Brot"])
    tabs = [Tab(admin_client, url_of(deck)) for _ in range(4)]
    tabs[0].store(answers="Käse\nBrot\nMilch")
    tabs[1].store(answers="Käse\nBrot\nSenf")
    assert Deck.objects.get().answers == ["Käse", "Brot", "Senf", "Milch"]
    tabs[0].again().store(answers="Brot")
    tabs[2].store(name="Fete")
    assert CLASH in tabs[3].refused(answers="Käse\nBrot\nTee").text
    assert (Deck.objects.get().name, Deck.objects.get().answers) == ("Fete", ["Brot"])


def test_a_photo_that_came_meanwhile_is_not_replaced_unasked(admin_client, catalogue, tmp_path):
    def photo(size):
        halves().resize(size).save(tmp_path / "photo.png")
        return upload((tmp_path / "photo.png").read_bytes(), "photo.png")

    older = Tab(admin_client, url_of(Animal.objects.get(name="Momo")))
    older.again().store(picture=photo((80, 40)))
    theirs = Animal.objects.get(name="Momo").picture
    refused = older.refused(picture=photo((60, 60)))
    assert CLASH in refused.text
    older.store(age=9)
    assert Animal.objects.get(name="Momo").picture == theirs
    refused.store()
    momo = Animal.objects.get(name="Momo")
    assert (momo.age, momo.picture.width / momo.picture.height) == (9, 1)


def test_what_was_typed_for_a_deleted_entry_is_handed_back(admin_client, catalogue):
    tab = Tab(admin_client, url_of(Animal.objects.get(name="Momo")))
    Animal.objects.filter(name="Momo").delete()
    assert "Mag &lt;b&gt;Kekse." in tab.refused(character="Mag <b>Kekse.").response.text
    assert not Animal.objects.filter(name="Momo").exists()
