import io
from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from cases.catalogue import wares
from cases.models import Campaign
from cases.models.figures import Car
from cases.models.wares import Accessory
from cases.starter.campaigns import load_campaigns
from cases.starter.catalogue import load_catalogue
from cases.starter.wares import load_accessories
from games.detective.models import Play
from games.detective.shop import wallet
from games.detective.solo import profiles
from tests.games.detective.test_pages import act, begin, guess, lose, prove

pytestmark = pytest.mark.django_db
SHOP = "/detective/laden/"


@pytest.fixture
def play(client):
    load_catalogue()
    load_accessories()
    return begin(client)


@pytest.fixture
def profile(play):
    return play.profile


def accessory(effect):
    return wares.describe(Accessory.objects.get(effect=effect))


def car(name, **fields):
    return wares.describe(Car.objects.create(name=name, **fields))


def order(browser, profile, ware, task="buy", **changes):
    form = {"task": task, "profile": profile.pk, "ware": ware.ref, "price": ware.price, "earlier": 0}
    return browser.post(SHOP, form | changes, follow=True)


def test_a_proof_pays_a_hundred_a_guess_next_to_nothing_and_a_lost_case_nothing(client, play, profile):
    assert ">100 Taler Lohn" in prove(client, play)
    act(client, play, "proceed", step="accused")
    assert ">5 Taler Lohn" in guess(client, begin(client))
    screen = lose(client, begin(client))
    assert ("Leider daneben" in screen, "Lohn" in screen, wallet.balance(profile)) == (True, False, 105)


def test_a_campaign_pays_once_and_a_rehearsal_never(client, profile):
    load_campaigns()
    campaign = Campaign.objects.first()
    guess(client, begin(client, campaign=campaign.pk))
    assert "deinen Lohn schon" in prove(client, begin(client, campaign=campaign.pk))
    play = begin(client)
    Play.objects.filter(pk=play.pk).update(is_rehearsal=True)
    guess(client, play)
    assert wallet.balance(profile) == 5


def test_one_offer_is_bought_once_and_never_on_credit(client, profile):
    serum = accessory("serum")
    wallet.pay(profile, "saga", 130)
    for earlier, balance in ((0, 70), (0, 70), (1, 10)):
        assert "liegt in deiner Tasche" in order(client, profile, serum, earlier=earlier).text
        assert wallet.balance(profile) == balance
    assert "brauchst du noch 50 Taler" in order(client, profile, serum, earlier=2).text
    assert (wallet.balance(profile), wallet.bag(profile)) == (10, {serum: 2})


def test_a_page_that_is_out_of_date_buys_nothing(client, profile):
    serum = accessory("serum")
    wallet.pay(profile, "saga", 500)
    assert "etwas geändert" in order(client, profile, serum, price=1).text
    assert "nicht verstanden" in order(client, profile, serum, earlier="viele").text
    assert "jemand anderes" in order(Client(), profile, serum).text
    Accessory.objects.update(is_active=False)
    assert "im Laden nicht mehr" in order(client, profile, serum).text
    client.post("/wer/", {"task": "add", "name": "Mia"})
    assert "jemand anderes" in order(client, profile, serum).text
    assert wallet.balance(profile) == 500


def test_a_bought_or_given_car_is_driven_at_once_and_owned_once(client, profile):
    bus, racer, strange = car("Bus", price=100), car("Flitzer"), car("Fremder")
    wallet.pay(profile, "saga", 500)
    order(client, profile, bus)
    assert wallet.car_of(profile).name == "Bus"
    assert [wallet.give(profile, key, racer.ref) for key in "aab"] == [racer, None, racer]
    assert (wallet.car_of(profile).name, len(wallet.garage(profile))) == ("Flitzer", 2)
    assert "schon in deiner Garage" in order(client, profile, racer).text
    assert "nicht in deiner Garage" in order(client, profile, strange, "drive").text
    order(client, profile, bus, "drive")
    assert wallet.car_of(profile).name == "Bus"
    assert (
        "Dienstwagen</b> steht bereit"
        in client.post(
            SHOP, {"task": "drive", "profile": profile.pk, "ware": "standard", "price": 0, "earlier": 0}, follow=True
        ).text
    )
    assert (wallet.car_of(profile), wallet.balance(profile)) == (None, 400)


def test_a_gift_comes_once_and_not_at_all_when_it_has_left_the_shop(profile):
    serum = accessory("serum")
    assert [wallet.give(profile, "saga/1", serum.ref) for _ in range(2)] == [serum, None]
    assert (serum.ref, serum.name) in dict(wares.choices())["Zubehör"]
    Accessory.objects.update(is_active=False)
    for ref in (serum.ref, "", "car:99", f"car:{10**30}"):
        assert (wares.find(ref), wallet.give(profile, "saga/2", ref)) == (None, None)
    assert wallet.bag(profile) == {serum: 1}


def test_an_accessory_is_used_up_only_when_it_works_and_works_only_when_it_is_owned(client, play, profile):
    def use(ware, earlier=0, **changes):
        return act(
            client, play, "use", **{"effect": ware.effect, "ware": ware.ref, "earlier": earlier} | changes
        ).json()

    serum, lens = accessory("serum"), accessory("find")
    act(client, play, "proceed", step="intro")
    assert "nicht mehr in der Tasche" in use(lens)["refusal"]
    for key, ware in enumerate((serum, lens, lens)):
        wallet.give(profile, str(key), ware.ref)
    assert "bleibt in der Tasche" in use(serum)["refusal"]
    assert "gibt es nicht mehr" in use(lens, effect="prints")["refusal"]
    assert "data-find" in use(lens)["screen"]
    assert "refusal" not in use(lens)
    assert "gerade schon" in use(serum)["refusal"]
    assert wallet.bag(profile) == {serum: 1, lens: 1}
    assert len(Play.objects.get().open().learned) == 1


def test_a_rehearsal_has_every_accessory_for_free(client, play, profile):
    Play.objects.update(is_rehearsal=True)
    assert "Spürlupe benutzen" in act(client, play, "proceed", step="intro").json()["screen"]
    assert act(client, play, "use", effect="find", ware=accessory("find").ref, earlier=0).status_code == 200
    assert not profile.bookings.exists()


def test_deleted_wares_and_plays_leave_the_coins_alone_and_a_reset_clears_all(client, play, profile):
    prove(client, play)
    order(client, profile, accessory("hint"))
    order(client, profile, car("Bus", price=20))
    Accessory.objects.all().delete()
    Car.objects.all().delete()
    profiles.forget([play])
    assert (wallet.balance(profile), wallet.bag(profile), wallet.car_of(profile)) == (50, {}, None)
    assert "Regale sind gerade leer" in client.get(SHOP).text
    wallet.give(profile, "gift", car("Flitzer").ref)
    profiles.reset(profile)
    assert (wallet.balance(profile), wallet.garage(profile), wallet.car_of(profile)) == (0, [], None)


def test_each_shape_has_its_own_picture_in_the_cars_colour(client):
    pictures = {client.get(car(shape, shape=shape, colour="#12AB34").picture).text for shape in Car.Shape.values}
    assert len(pictures) == len(Car.Shape.values)
    assert all(ElementTree.fromstring(svg).findall(".//*[@fill='#12ab34']") for svg in pictures)
    assert client.get(car("Boot", shape="boot").picture).status_code == 404


def test_a_curators_accessory_reaches_the_shop_as_text_with_its_picture(client, admin_client, settings, tmp_path):
    load_catalogue()
    settings.MEDIA_ROOT = tmp_path
    Image.new("RGB", (40, 40), "red").save(picture := io.BytesIO(), "PNG")
    form = {"name": "<i>Tee", "effect": "hint", "price": 7, "is_active": "on"}
    add = "/admin/cases/accessory/add/"
    assert admin_client.post(add, form | {"picture": SimpleUploadedFile("tee.png", b"kein Bild")}).status_code == 200
    page = admin_client.post(add, form | {"picture": SimpleUploadedFile("tee.png", picture.getvalue())}, follow=True)
    assert "Bild erzeugen lassen" in page.text
    url = Accessory.objects.get().picture.url
    shop = client.get(SHOP).text
    assert (url in page.text, url in shop, "&lt;i&gt;Tee" in shop, "<i>" in shop) == (True, True, True, False)


def test_the_admin_reads_a_profiles_ledger_and_can_still_delete_the_profile(admin_client, profile):
    wallet.pay(profile, "saga", 500)
    page = f"/admin/detective/profile/{profile.pk}/"
    assert "Saga gelöst" in admin_client.get(f"{page}change/").text
    assert admin_client.post(f"{page}delete/", {"post": "yes"}).status_code == 302
