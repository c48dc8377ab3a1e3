from html.parser import HTMLParser

import pytest
from django import forms
from django.contrib.auth.models import Permission, User
from django.urls import reverse

from cases.admin.scene_fields import ChaseField, CreditsField, FightField, TownField, summary
from cases.models import Animal
from cases.models.figures import Car, Model3D
from cases.models.towns import TownPlan
from cases.staging.scenes import STANDARD_ARENA, Chase, Credits, Drive, Fight, Town, World
from cases.staging.towns import STANDARD_TOWN
from cases.starter.catalogue import load_catalogue

pytestmark = pytest.mark.django_db

ROWS = ("H.T", "H.P", "H..", "3.H")


class Scenes(forms.Form):
    town = TownField()
    chase = ChaseField()
    fight = FightField()
    credits = CreditsField()


class Sent(HTMLParser):
    """What a browser would send of a rendered form."""

    def __init__(self, html):
        super().__init__()
        self.data, self.select, self.area = {}, None, None
        self.feed(str(html))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "input" and kind != "file" and (kind not in ("radio", "checkbox") or "checked" in attrs):
            self.data[name] = attrs.get("value", "on")
        elif tag == "select":
            self.select = name
        elif tag == "option" and self.select and ("selected" in attrs or self.select not in self.data):
            self.data[self.select] = attrs["value"]
        elif tag == "textarea":
            self.area, self.data[name] = name, ""

    def handle_data(self, data):
        if self.area:
            self.data[self.area] += data.replace("\r", "").removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self.area = None


@pytest.fixture
def chosen():
    """Every option, and none as it is by default."""
    load_catalogue()
    one, two, three = Animal.objects.filter(part="suspect").values_list("name", flat=True)[:3]
    tower = Model3D.objects.create(name="Turm", kind="building", file="models/a.glb")
    giant = Model3D.objects.create(name="Riese", kind="animal", file="models/b.glb")
    world = World(surface="sand", daytime="morgen", sky="feuerwerk", buildings=(0, 0, tower.pk))
    town = Town(rows=ROWS, world=world)
    chase = Chase(world=world, driver=one, passenger=two, statement="<b>\nJa", song="tune:jazz", dare=True)
    drive = Drive(world=world, driver=two, passenger=one, car=Car.objects.create(name="Blitz").pk)
    return {
        "town": town,
        "chase": chase.but(fugitive=three),
        "fight": Fight(
            arena=town, level="hart", model=giant.pk, size=2.5, song="silence", last_words="Au", chase=chase
        ),
        "credits": Credits(kind="drive", song="tune:title", text="Danke\nOma", drive=drive),
    }


def sent(initial, **changes):
    return Sent(Scenes(initial=initial)).data | {name.replace("__", "-"): value for name, value in changes.items()}


def test_every_option_comes_back_from_the_page_as_it_was_stored(chosen):
    form = Scenes(sent(chosen), initial=chosen)
    assert (form.errors, form.cleaned_data, form.changed_data) == ({}, chosen, [])
    assert Scenes(sent(chosen, fight__chase__world__sky="nebel"), initial=chosen).changed_data == ["fight"]


@pytest.mark.parametrize("is_rendered", [True, False])
def test_an_untouched_form_sets_nothing_up(is_rendered):
    form = Scenes(sent({}) if is_rendered else {})
    assert form.is_valid()
    assert form.cleaned_data == {"town": None, "chase": Chase(), "fight": None, "credits": Credits()}
    assert not form.has_changed()


def test_credits_that_are_switched_on_have_a_song():
    form = Scenes(sent({}, credits__kind="roll"))
    assert form.is_valid()
    assert form.cleaned_data["credits"] == Credits(kind="roll", song="tune:credits")


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("town-rows", "...\r\n...", "3 bis 14 Felder"),
        ("town-rows", "...\r\n" * 50_000, "3 bis 14 Felder"),
        ("town-rows", "...\r\n..\r\n...", "Reihe 2 ist nicht so lang"),
        ("town-rows", "...\r\n.<.\r\n...", "unbekannte Feld „&lt;“"),
        ("fight-arena-rows", "HHH\r\nHHH\r\nHHH", "mindestens ein Straßenfeld"),
        ("fight-size", "2.6", "zwischen 0,6 und 2,5"),
        ("fight-size", "nan", "zwischen 0,6 und 2,5"),
        ("fight-last_words", "a" * 601, "600"),
        ("fight-chase-driver", "Godot", "„Godot“ gibt es nicht mehr"),
    ],
    ids=range(9),
)
def test_a_mistake_is_named_and_all_that_was_entered_stays(chosen, name, value, words):
    data = sent(chosen) | {name: value}
    form = Scenes(data)
    assert list(form.errors) == [name.split("-")[0]]
    page = str(form)
    assert words in page
    assert Sent(page).data == data


def test_nobody_has_two_parts_in_a_chase(chosen):
    driver = chosen["chase"].driver
    assert "zugleich fliehen und verfolgen" in str(Scenes(sent(chosen, chase__fugitive=driver)))
    assert "Wimpy sitzt schon am Steuer" in str(Scenes(sent(chosen, chase__driver="", chase__passenger="Wimpy")))


def test_a_mistake_that_is_out_of_sight_refuses_nothing(chosen):
    data = sent(chosen, fight__size="9", credits__drive__car="0", credits__kind="roll")
    assert list(Scenes(data).errors) == ["fight"]
    del data["fight-on"]
    assert Scenes(data).errors == {}


def test_deleted_uploads_and_cars_fall_back_as_they_do_in_the_game(chosen):
    Model3D.objects.all().delete()
    Car.objects.all().delete()
    form = Scenes(sent(chosen))
    assert form.is_valid()
    fight, credits = form.cleaned_data["fight"], form.cleaned_data["credits"]
    assert (fight.model, fight.arena.rows, fight.arena.world.buildings, credits.drive.car) == (None, ROWS, (), None)


def test_summaries_say_what_will_be_played():
    assert summary(Town(rows=ROWS)) == "Stadt 3 × 4 · Asphalt, Abend, Klar"
    assert summary(Fight(arena=Town(rows=ROWS), chase=Chase())) == "Standardkampfplatz · Stufe mittel · mit Jagd"
    assert summary(Fight(arena=Town(rows=STANDARD_ARENA))) == "Arena 6 × 6 · Stufe mittel"
    assert summary(Credits(kind="drive")) == "Straßenfahrt · ohne Song"
    assert summary(None) == ""


def test_a_town_is_planned_on_its_own_page_and_offered_in_every_editor(admin_client):
    add = reverse("admin:cases_townplan_add")
    assert "3 bis 14 Felder" in admin_client.post(add, {"name": "Hafen", "town-rows": "."}).text
    admin_client.post(add, {"name": "Hafen", "town-world-sky": "nebel"})
    plan = TownPlan.objects.get()
    assert (plan.town.rows, plan.town.world.sky) == (STANDARD_TOWN, "nebel")
    assert "„Hafen“ gibt es schon" in admin_client.post(add, {"name": "HAFEN"}).text
    assert str(Scenes()).count(">Hafen</option>") == 2


def test_staff_who_may_only_look_see_the_plan_and_no_brush(client):
    plan = TownPlan.objects.create(name="Hafen", town=Town(rows=ROWS))
    user = User.objects.create(username="gast", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_townplan"))
    client.force_login(user)
    page = client.get(reverse("admin:cases_townplan_change", args=[plan.pk])).text
    assert (page.count("data-cell"), "data-plan-editor" in page) == (12, False)
