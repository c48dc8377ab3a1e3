"""„Ich war schon mal hier“: who may give a profile to whom, and what a stranger learns."""

import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from config.host import link
from games.arcade.models import Run
from lobby import limits, models, people, tables
from tests.lobby.family import Family, Phone

pytestmark = pytest.mark.django_db
NODS, HOST_NODS, WAITING = "/wieder-da/anfragen/", "/gastgeber/anfragen/", "/wieder-da/warten/"


def phone(address=None):
    made = Phone()
    if address:
        made.defaults["REMOTE_ADDR"] = address
    return made


def ask(asker, name, family=None, *, invited=True):
    url = f"{family.url}wieder-da/?i={family.row.invite_token if invited else ''}" if family else "/wieder-da/"
    response = asker.post(url, {"name": name})
    return models.ReturnRequest.objects.get(device=asker.device) if response.status_code == 302 else response


def nod(approver, asked, person, url=NODS):
    return approver.post(url, {"answer": f"{asked.pk}:{getattr(person, 'pk', person)}"})


def offers(approver, url=NODS):
    return [(int(asked), int(person)) for asked, person in re.findall(r'id="nod-(\d+)-(\d+)"', approver.text(url))]


def held(device):
    return [person.name for person in people.on_device(device.device)]


def state(asker):
    return asker.text("/wieder-da/stand/")


def alone(name, address=None):
    device = phone(address)
    device.post("/wer/", {"task": "add", "name": name})
    return device, people.playing(device.device)


def score(person):
    Run.objects.create(person=person, game="santa", points=5, seed=1, finished_at=timezone.now())


@pytest.fixture
def family():
    return Family("Mia", "Ömer").keep()


@pytest.fixture
def host():
    laptop = phone()
    laptop.post("/gastgeber/anmelden/", {"key": link.path()})
    return laptop


def test_a_week_later_the_host_page_lets_the_first_in_and_she_the_next(family, host):
    family.play("Mia")
    family.wait(days=7)
    anna, mia = phone(), phone("8.8.8.8")
    first, second = ask(anna, "anna", family), ask(mia, "Mia", family)
    assert "Sonntagsrunde" in mia.text(WAITING)
    assert offers(anna) == []
    assert nod(anna, second, family.person("Mia")).status_code == 404

    assert offers(host, HOST_NODS) == [(first.pk, family.person("Anna").pk), (second.pk, family.person("Mia").pk)]
    assert "Anna ist wieder da" in nod(host, first, family.person("Anna"), HOST_NODS).text
    assert (state(anna), state(mia)) == ("granted", "waiting")
    assert anna.get(WAITING).url == family.url
    assert offers(anna) == [(second.pk, family.person("Mia").pk)]
    nod(anna, second, family.person("Mia"))

    assert [(member.name, member.device) for member in family.room.members] == [
        ("Anna", anna.device),
        ("Mia", mia.device),
    ]
    assert family.room.notices[-1].text == "Mia ist auf einem neuen Gerät wieder da."
    assert family.standings()[0] == ("Mia", 1, 1)
    assert held(family["Mia"]) == held(mia) == ["Mia"]
    assert nod(anna, second, family.person("Ömer")).status_code == 404
    assert held(mia) == ["Mia"]


def test_a_seat_that_an_old_cookie_still_has_moves_in_the_middle_of_a_match(family):
    family.ask("Anna", "start")
    seat, new = family.room.member_for(family.person("Ömer").pk).id, phone()
    nod(family["Anna"], ask(new, "ömer", family), family.person("Ömer"))
    assert family.room.member(seat).device == new.device


def test_a_shared_phone_brings_a_second_person_but_not_on_its_own_word():
    family = Family("Mia", "Ben", game="cards").keep()
    asked = ask(family["Mia"], "Ben")
    assert nod(family["Mia"], asked, family.person("Ben")).status_code == 404
    nod(family["Anna"], asked, family.person("Ben"))
    assert [member.name for member in family.room.on_device(family["Mia"].device)] == ["Mia", "Ben"]


def test_a_stranger_under_a_childs_name_has_other_symbols_and_gets_nothing(family):
    stranger, mia = phone("8.8.8.8"), phone()
    false, true = ask(stranger, "Mia", family, invited=False), ask(mia, "Mia", family)
    assert set(false.symbols) != set(true.symbols)
    assert family["Anna"].text(NODS).count("Mehrere fragen unter diesem Namen") == 2
    nod(family["Anna"], true, family.person("Mia"))
    assert state(stranger) == "waiting"
    assert "kam eben schon jemand zurück" in family["Anna"].text(NODS)
    nod(family["Anna"], false, "no")
    assert "abgewiesen" in stranger.text(WAITING)
    assert nod(family["Anna"], false, family.person("Mia")).status_code == 404
    assert (held(stranger), held(mia)) == ([], ["Mia"])


@pytest.mark.parametrize("at_table", [False, True])
def test_a_name_that_exists_is_answered_like_one_that_does_not(family, at_table):
    def seen(name):
        stranger = phone()
        asked = ask(stranger, name, family if at_table else None, invited=False)
        pages = [stranger.text(WAITING)]
        nod(family["Anna"], asked, "no")
        pages += [state(stranger), stranger.text(WAITING), stranger.text(NODS)]
        return re.sub(rf'(?s){name}|value="\w{{64}}"|<ul class="symbols".*?</ul>', "", "".join(pages))

    assert (known := seen("Ömer")) == seen("Zacharias")
    assert "Sonntagsrunde" not in known and "Anna" not in known
    assert offers(family["Anna"]) == []


def test_only_a_persons_table_and_the_host_page_can_give_them(family, host):
    other_mia, outsider = alone("Mia", "9.9.9.9")
    asked = ask(asker := phone("8.8.8.8"), "Mia", family)
    assert "Mia" not in other_mia.text(NODS)
    for person in (outsider, family.person("Anna")):
        assert nod(other_mia, asked, person).status_code == 404
        assert nod(other_mia, asked, person, HOST_NODS).status_code == 403
    for choice in (outsider, "", "x", "9" * 30):
        assert nod(family["Anna"], asked, choice).status_code == 403
    family.ask("Anna", "remove", member=family.room.member_for(family.person("Ömer").pk).id)
    assert nod(family["Ömer"], asked, family.person("Anna")).status_code == 404
    assert held(asker) == []

    # Without the table's code, only the host page hears of someone from another network.
    asked = ask(asker, "Mia")
    assert offers(family["Anna"]) == []
    assert len(offers(host, HOST_NODS)) == 2


def test_a_locked_table_hears_only_the_invited(family):
    family.ask("Anna", "lock", locked=True)
    ask(phone("8.8.8.8"), "Mia", family, invited=False)
    invited = ask(phone("8.8.8.8"), "Mia", family)
    assert offers(family["Anna"]) == [(invited.pk, family.person("Mia").pk)]


@pytest.mark.parametrize(("public_url", "address"), [("", "192.168.0.7"), ("https://spiele.example.org", "8.8.8.8")])
def test_safari_gives_its_person_to_the_home_screen_app(settings, public_url, address):
    settings.PUBLIC_URL = public_url
    safari, mia = alone("Mia", "8.8.8.8" if public_url else "192.168.0.5")
    asked = ask(app := phone(address), "Mia")
    assert offers(safari) == [(asked.pk, mia.pk)]
    nod(safari, asked, mia)
    assert people.playing(app.device) == people.playing(safari.device) == mia
    assert "Willkommen zurück" in app.text(WAITING)


def test_the_host_tells_namesakes_apart_and_finds_someone_who_never_gave_a_name(host):
    (_, first), (_, second) = alone("Mia"), alone("Mia")
    score(second)
    nameless = people.current(phone().device)
    score(nameless)
    people.current(phone().device)
    asked = ask(phone(), "Mia")
    assert offers(host, HOST_NODS) == [(asked.pk, first.pk), (asked.pk, second.pk)]
    assert "1 Lauf in den Highscores" in host.text(HOST_NODS).split(f"nod-{asked.pk}-{second.pk}")[1]

    asked = ask(ben := phone(), "Ben")
    assert offers(host, HOST_NODS)[2:] == [(asked.pk, nameless.pk)]
    search = f"{HOST_NODS}{asked.pk}/"
    assert {person for _, person in offers(host, f"{search}?name=mi")} == {first.pk, second.pk}
    assert nod(host, asked, nameless, search).url == "/gastgeber/"
    assert (held(ben), people.playing(ben.device)) == (["Ben"], nameless)


@pytest.mark.parametrize("has_played", [False, True])
def test_a_new_profile_of_the_same_name_loses_nothing_and_hands_over_its_seat(family, has_played):
    old = family.person("Mia")
    family.wait(days=7)
    family.sit_down("Anna")
    mia, new = alone("Mia")
    family.phones["Mia"] = mia
    mia.post(f"{family.url}?i={family.row.invite_token}", {"name": "Mia"})
    if has_played:
        family.play("Mia")
        score(new)

    asked = ask(mia, "Mia")
    assert offers(family["Anna"]) == [(asked.pk, old.pk)]
    nod(family["Anna"], asked, old)
    (seat,) = family.room.on_device(mia.device)
    assert (seat.name, seat.person, seat.wins) == ("Mia", old.pk, has_played)
    assert people.playing(mia.device) == old
    if has_played:
        assert held(mia) == ["Mia", "Mia 2"]
        assert (new.runs.count(), family.standings()[0]) == (1, ("Mia 2", 1, 1))
        assert "Mia 2" in mia.text(WAITING)
    else:
        assert held(mia) == ["Mia"]
        family.row.refresh_from_db()
        assert [person.name for person in tables.regulars(family.row)] == ["Anna", "Mia", "Ömer"]


def test_the_longest_name_has_room_for_a_number(host):
    (_, old), (device, new) = alone("Wilhelmine-Auguste"), alone("Wilhelmine-Auguste")
    score(new)
    nod(host, ask(device, old.name), old, HOST_NODS)
    assert held(device) == ["Wilhelmine-Auguste", "Wilhelmine-Augus 2"]


def test_a_second_tap_is_the_same_request_and_another_name_is_not(family):
    asked = ask(asker := phone(), "Mia", family)
    assert ask(asker, "Mia", family) == asked
    assert "Bitte gib einen Namen ein" in ask(asker, " ", family).text
    ask(asker, "<b>Anna", family)
    assert "&lt;b&gt;Anna" in family["Anna"].text(NODS)
    assert nod(family["Anna"], asked, family.person("Mia")).status_code == 404
    asker.post(WAITING)
    assert not family["Anna"].text(NODS).strip()


def test_a_request_expires_and_is_forgotten(family):
    asked = ask(asker := phone(), "Mia", family)
    models.ReturnRequest.objects.update(expires_at=timezone.now() - timedelta(hours=2))
    assert nod(family["Anna"], asked, family.person("Mia")).status_code == 404
    assert "abgelaufen" in asker.text(WAITING)
    apps.get_app_config("lobby").tidy_up()
    assert not models.ReturnRequest.objects.exists()


def test_strangers_cannot_flood_a_table_or_keep_its_people_out(family, host):
    most = limits.UNINVITED_RETURNS_WAITING
    for number in range(most):
        nod(family["Anna"], ask(phone(f"8.8.8.{number}"), "Mia", family, invited=False), "no")
        ask(phone("9.9.9.9"), "Mia")
    assert ask(phone("8.8.4.4"), "Mia", family, invited=False).status_code == 429
    assert ask(phone("9.9.9.9"), "Mia").status_code == 429
    invited = ask(phone(), "Mia", family)
    assert offers(host, HOST_NODS)[0][0] == invited.pk

    restless = phone("8.8.4.4")
    for number in range(limits.RETURN_REQUESTS.times):
        last = ask(restless, f"Name {number}")
    assert last.status_code == 429
