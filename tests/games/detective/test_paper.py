import html
import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.test import Client

from cases.catalogue import casting
from cases.logic.kinds import all_kinds
from cases.models import Campaign, SealedCase
from cases.starter.catalogue import load_catalogue
from games.detective.models.paper import Printout
from games.detective.paper import pack
from games.detective.solo import profiles

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def catalogue():
    load_catalogue()


def made(kind="alibi", suspects=4, level="mittel", seed="1"):
    return casting.with_built_in_kit(casting.draw_spec(seed, level, suspects, kind=kind), seed)


def printed(admin_client, case):
    campaign = Campaign.objects.create(name="Geburtstag", case=SealedCase.keep(case), status="ready")
    admin_client.post(f"/detective/druck/{campaign.pk}/")
    return campaign.printouts.get()


def text(response):
    return html.unescape(response.content.decode())


def accuse(printout, name):
    return text(Client().post(printout.get_absolute_url(), {"suspect": name}, follow=True))


def innocents(case):
    return [name for name in case.suspect_names if name != case.culprit]


@pytest.mark.parametrize("kind", all_kinds())
def test_a_set_has_every_card_and_keeps_the_culprit_from_the_adult(admin_client, kind):
    sizes = all_kinds()[kind].sizes
    for suspects, level in ((sizes[0], "leicht"), (sizes[-1], "knifflig")):
        case = made(kind, suspects, level)
        printout = printed(admin_client, case)
        page = text(admin_client.get(f"/detective/druck/{printout.pk}/"))
        for card in case.cards:
            if kind != "pictures" or card.speaker or card.is_deciding:
                assert card.text.removesuffix(card.follows) in page
        assert case.motive not in page
        for_the_adult = page[page.index('id="guide"') : page.index('id="invitations"')]
        assert not [name for name in case.suspect_names if name in for_the_adult]

        answer = accuse(printout, innocents(case)[0])
        assert "</bdi> war es nicht." in answer
        assert re.search(r"<b>Fund [A-F]:", answer)
        assert case.motive not in answer
        assert case.motive in accuse(printout, case.culprit)


def test_envelopes_open_in_their_order_and_never_before_what_their_cards_need():
    locked = 0
    for seed in "123456":
        case = made("alibi", 8, "knifflig", seed)
        dealt = pack.of(case)
        held = {find.card.id for find in dealt.finds} | {card.id for card in dealt.seen}
        for envelope in dealt.envelopes:
            assert held.issuperset(envelope.needs)
            shown = {*envelope.needs, *(card.id for card in (*envelope.cards, *dealt.seen))}
            assert all(shown.issuperset(card.needs) for card in envelope.cards)
            held |= {card.id for card in envelope.cards}
            locked += bool(envelope.needs)
        assert held == {card.id for card in case.cards}
    assert locked


def test_tries_are_shared_run_out_and_can_be_reset(admin_client):
    case = made(suspects=3)
    printout, (first, second) = printed(admin_client, case), innocents(case)
    assert "Tippt zuerst" in accuse(printout, "Niemand")
    accuse(printout, first)
    assert "noch einen Versuch" in accuse(printout, first)
    assert "aufgebraucht" in accuse(printout, second)
    assert case.motive not in accuse(printout, case.culprit)
    admin_client.post(f"/detective/druck/{printout.pk}/zuruecksetzen/")
    assert case.motive in accuse(printout, case.culprit)


def test_a_printout_outlives_its_campaigns_case_but_not_the_campaign(admin_client):
    case = made()
    printout = printed(admin_client, case)
    Campaign.objects.filter(pk=printout.campaign_id).update(case=SealedCase.keep(made(seed="2")), is_active=False)
    profiles.unused_cases().delete()
    for _ in range(2):
        admin_client.post(f"/detective/druck/{printout.campaign_id}/")
    assert Printout.objects.count() == 2
    assert case.motive in accuse(printout, case.culprit)
    admin_client.post(f"/admin/cases/campaign/{printout.campaign_id}/delete/", {"post": "yes"})
    assert "gelöscht" in accuse(printout, case.culprit)


def test_the_action_takes_the_permission_and_the_solution_is_logged(admin_client, client):
    case = made()
    printout = printed(admin_client, case)
    chosen = {"action": "print_case", "_selected_action": printout.campaign_id}
    assert admin_client.post("/admin/cases/campaign/", chosen).url == f"/detective/druck/{printout.campaign_id}/"
    admin_client.get(f"/detective/druck/{printout.pk}/")
    assert not LogEntry.objects.exists()
    assert case.motive in text(admin_client.post(f"/detective/druck/{printout.pk}/loesung/"))
    assert LogEntry.objects.get().object_id == str(printout.campaign_id)

    helper = User.objects.create_user("hilfe", is_staff=True)
    helper.user_permissions.set(Permission.objects.filter(codename="change_campaign"))
    client.force_login(helper)
    assert "Fall zum Ausdrucken" not in text(client.get("/admin/cases/campaign/"))
    assert client.get(f"/detective/druck/{printout.pk}/").status_code == 403


def test_a_typed_code_is_forgiving_and_limited_while_the_qr_code_always_works(admin_client, client):
    printout = printed(admin_client, made())
    assert client.get(f"/f/{printout.spaced_code.lower()}").status_code == 200
    assert {client.get("/f/vertippt").status_code for _ in range(20)} == {404}
    assert client.get(f"/f/{printout.code}").status_code == 429
    assert client.get(printout.get_absolute_url()).status_code == 200


def test_only_the_qr_code_passes_the_house_password(admin_client, settings):
    printout = printed(admin_client, made())
    settings.HOUSE_PASSWORD = "Käse mit WLAN"
    settings.MIDDLEWARE = ["config.server.house_password.PageGate", *settings.MIDDLEWARE]
    guest = Client()
    assert guest.get(f"/f/{printout.code}?i=vertippt").status_code == 403
    assert guest.get(printout.get_absolute_url()).status_code == 200
    assert guest.get("/art/objects/mooing-clock/after.svg").status_code == 200
