import pytest
from django.core.management import call_command

from cases.models.providers import ModelPrice, Outcome, ProviderCall
from cases.providers import ledger, prices, sdk, talking
from cases.providers.request import Usage
from tests.cases.providers.fake_anthropic import Reply
from tests.cases.providers.scenes import PLAYER, TURN, say, write_kit

USAGE = Usage(input_tokens=1000, output_tokens=100, cache_read_tokens=2000, cache_write_tokens=1000)
ADD = "/admin/cases/modelprice/add/"
UNLISTED = "claude-sonnet-4-5"


@pytest.mark.parametrize(
    ("model", "cost"),
    [
        ("claude-sonnet-5", 5900),
        ("claude-sonnet-5-5", 5900),
        ("claude-haiku-4-5-20251001", 2950),
        ("claude-haiku-5-5", 295),
        ("claude-opus-5", 14750),
        ("claude-fable-5-1", 29500),
        ("claude-sonnet-5-9", 73750),
        ("claude-new", 73750),
    ],
)
def test_prices(db, model, cost):
    assert prices.cost(model, USAGE) == cost


def test_an_unknown_model_counts_as_much_dearer_than_every_listed_one(db):
    assert prices.cost("claude-new", USAGE) >= 2 * max(prices.cost(model, USAGE) for model in prices.LISTED)


def test_the_admin_is_asked_for_a_missing_price_and_it_counts_at_once(fake, admin_client, monkeypatch, capsys):
    monkeypatch.setenv("ANTHROPIC_MODEL", UNLISTED)
    monkeypatch.setattr(sdk, "_refused_effort", set())
    pages = [f"/admin/cases/{page}/" for page in ("providerkey", "providercall", "modelprice")]
    assert all(f"{ADD}?model={UNLISTED}" in admin_client.get(page).text for page in pages)
    call_command("check_providers")
    assert f"Der Preis von {UNLISTED} ist nicht bekannt" in capsys.readouterr().out
    assert write_kit() == (None, Outcome.PLAYER_LIMIT.label)

    admin_client.post(ADD, {"model": UNLISTED, "input": "3", "output": "15"})
    assert not any("ist hier nicht bekannt" in admin_client.get(page).text for page in pages)
    assert write_kit()[0]
    assert prices.cost(UNLISTED, USAGE) == 8850


def test_an_entered_price_comes_before_the_list_whatever_the_date_in_the_name(admin_client):
    admin_client.post(ADD, {"model": "claude-haiku-4-5-20251001", "input": "2", "output": "10"})
    assert prices.cost("claude-haiku-4-5", USAGE) == prices.cost("claude-haiku-4-5-20251001", USAGE) == 5900
    again = admin_client.post(ADD, {"model": "claude-haiku-4-5-20260101", "input": "1", "output": "5"})
    assert "existiert bereits" in again.text


@pytest.mark.parametrize("figures", [("0", "0"), ("-1", "5"), ("15", "3"), ("", "5"), ("1", "1000"), ("NaN", "5")])
def test_a_price_that_cannot_be_right_is_refused(admin_client, figures):
    page = admin_client.post(ADD, {"model": UNLISTED, "input": figures[0], "output": figures[1]})
    assert page.context["errors"]
    assert not ModelPrice.objects.exists()


def test_thinking_is_paid_for(fake):
    say()
    fake.will(Reply("Hallo."), Reply("Hallo.", thinking_tokens=300))
    assert say() == say() == "Hallo."
    thoughtful, plain, _ = ProviderCall.objects.all()
    assert thoughtful.cost - plain.cost == 300 * 10


def test_a_reply_without_figures_keeps_its_reservation(fake, monkeypatch):
    monkeypatch.setattr(fake, "usage", lambda request: {"input_tokens": 0, "output_tokens": 0})
    assert say()
    assert ProviderCall.objects.get().cost == prices.highest_cost(talking.voice_request(TURN))


def test_an_interrupted_call_costs_at_least_what_was_reported(db):
    call = ledger.reserve(talking.voice_request(TURN), PLAYER)
    ledger.settle(call, Usage(input_tokens=100_000, is_open=True), Outcome.TIMEOUT, "")
    assert ProviderCall.objects.get().cost == 200_000


def test_the_reservation_covers_a_question_that_takes_a_token_for_each_byte(db):
    short, long = (prices.highest_cost(talking.voice_request(TURN.but(question="🦉" * owls))) for owls in (1, 101))
    assert long - short >= prices.cost("claude-sonnet-5", Usage(input_tokens=400))
