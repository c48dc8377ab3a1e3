"""The log of provider calls. The limits and the pause are read from it, so they hold across processes and restarts."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone
from django.utils.crypto import salted_hmac

from cases.models.providers import Outcome, ProviderCall, ProviderLimits, Purpose
from cases.providers import prices
from cases.providers.request import Failed, Request, Usage, Who

CENT = 10_000
KEEP = timedelta(days=90)
# Calls that cost little or nothing must not fill the book either.
CALLS_PER_CENT = 20
PAUSE, PAUSE_AFTER = timedelta(minutes=1), 3
# Only what no player can provoke with words, or one player could silence Claude for all.
OUTAGES = (
    Outcome.BAD_KEY,
    Outcome.FORBIDDEN,
    Outcome.NO_CREDIT,
    Outcome.SPEND_LIMIT,
    Outcome.NO_MODEL,
    Outcome.RATE_LIMIT,
    Outcome.OVERLOADED,
    Outcome.UNREACHABLE,
    Outcome.TIMEOUT,
    Outcome.BROKEN_OFF,
    Outcome.TOO_LARGE,
)


def spent_today(**whose: str) -> int:
    calls = ProviderCall.objects.filter(day=timezone.localdate(), **whose)
    return calls.aggregate(total=Sum("cost"))["total"] or 0


def is_day_spent() -> bool:
    return spent_today() >= ProviderLimits.get_solo().per_day * CENT


def is_paused(model: str) -> bool:
    """A test that succeeds ends the pause. One that fails may have tried another key, and does not count."""
    calls = ProviderCall.objects.filter(model=model, outcome__in=(Outcome.OK, *OUTAGES))
    calls = calls.exclude(purpose=Purpose.CHECK, outcome__in=OUTAGES)
    latest = list(calls.order_by("-ended_at")[:PAUSE_AFTER])
    if sum(call.outcome in OUTAGES for call in latest) < PAUSE_AFTER:
        return False
    return any(call.ended_at and timezone.now() - call.ended_at < PAUSE for call in latest)


def reserve(request: Request, who: Who) -> ProviderCall:
    """Enters the call at the most that it can cost. A test of the key is never turned away."""
    call = ProviderCall(purpose=request.purpose, model=request.model[:100], cost=prices.highest_cost(request))
    if who:
        call.player = _pseudonym(who[0])
    if who[1:]:
        call.address = _pseudonym(" ".join(who[1:]))
    if request.purpose == Purpose.CHECK:
        call.save()
        return call
    if is_paused(call.model):
        raise Failed(Outcome.PAUSED)
    with transaction.atomic():
        # The row's lock makes processes take turns.
        limits, _ = ProviderLimits.objects.select_for_update().get_or_create(pk=ProviderLimits.singleton_instance_id)
        ProviderCall.objects.filter(day__lt=call.day - KEEP).delete()
        if (exceeded := _exceeded(call, limits)) is None:
            call.save()
            return call
        # Once a day is enough to tell the admin, and knocking again must not fill the disk.
        if not ProviderCall.objects.filter(day=call.day, outcome=exceeded).exists():
            call.outcome, call.cost = exceeded, 0
            call.save()
    raise Failed(exceeded)


def settle(call: ProviderCall, usage: Usage, outcome: Outcome, detail: str) -> None:
    """A call whose use was never reported keeps its reservation, so that hanging up is no way round the limits."""
    call.ended_at, call.outcome, call.detail = timezone.now(), outcome, detail[:60]
    call.input_tokens, call.output_tokens = usage.input_tokens, usage.output_tokens
    call.cache_read_tokens, call.cache_write_tokens = usage.cache_read_tokens, usage.cache_write_tokens
    reported = prices.cost(call.model, usage)
    call.cost = max(call.cost, reported) if usage.is_open else reported
    call.save()


def _exceeded(call: ProviderCall, limits: ProviderLimits) -> Outcome | None:
    for outcome, cents, whose in (
        (Outcome.DAY_LIMIT, limits.per_day, {}),
        (Outcome.ADDRESS_LIMIT, limits.per_address, {"address": call.address}),
        (Outcome.PLAYER_LIMIT, limits.per_player, {"player": call.player}),
    ):
        if not all(whose.values()):
            continue
        calls = ProviderCall.objects.filter(day=call.day, **whose)
        if spent_today(**whose) + call.cost > cents * CENT or calls.count() >= cents * CALLS_PER_CENT:
            return outcome
    return None


def _pseudonym(name: str) -> str:
    return salted_hmac(f"provider-call/{timezone.localdate()}", name, algorithm="sha256").hexdigest()[:32]
