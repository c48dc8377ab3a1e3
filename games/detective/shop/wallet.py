"""Coins, accessories and cars. Every change is a booking under a key, made while the profile's row is locked."""

from collections import Counter
from dataclasses import dataclass

from django.db import transaction
from django.db.models import CharField, Sum
from django.db.models.functions import Cast

from cases.catalogue import wares
from cases.catalogue.wares import Ware
from cases.models.figures import Car
from cases.models.wares import Accessory
from common.german import number
from games.detective.models import Play, Profile
from games.detective.models.wallet import Booking, Ride
from games.detective.rules.state import Investigation, Used
from lobby.rules.base import Refused

PAY_BY_STARS = (5, 30, 60, 100)
SAGA_PAY = 500
# Otherwise an accessory that costs nothing could fill the ledger without end.
MOST_OF_A_KIND = 99


def balance(profile: Profile | None) -> int:
    return Booking.objects.filter(profile=profile).aggregate(sum=Sum("coins"))["sum"] or 0


def bag(profile: Profile | None) -> dict[Ware, int]:
    """The accessories that a profile owns, with their counts, also those that the shop no longer sells."""
    if profile is None:
        return {}
    counts = Accessory.objects.filter(bookings__profile=profile).annotate(pieces=Sum("bookings__pieces"))
    owned = counts.filter(pieces__gt=0).order_by("price", "name")
    return {wares.describe(accessory): accessory.pieces for accessory in owned}


def garage(profile: Profile | None) -> list[Car]:
    return list(Car.objects.filter(bookings__profile=profile).distinct()) if profile else []


def car_of(profile: Profile | None) -> Car | None:
    return Car.objects.filter(rides__profile=profile).first() if profile else None


def _is_new(profile: Profile, key: str) -> bool:
    """Whether nothing is booked under this key yet. Locks the profile until the transaction ends."""
    Profile.objects.select_for_update(no_key=True).get(pk=profile.pk)
    return not profile.bookings.filter(key=key).exists()


@transaction.atomic
def pay(profile: Profile, key: str, amount: int, label: str = "Saga gelöst", play: Play | None = None) -> bool:
    if is_new := _is_new(profile, key):
        profile.bookings.create(key=key, coins=amount, label=label, play=play)
    return is_new


@transaction.atomic
def give(profile: Profile, key: str, ref: str) -> Ware | None:
    """None if this gift was handed over before, or is no longer in the shop."""
    gift = wares.record(ref)
    if not (gift and gift.is_active and _is_new(profile, key)):
        return None
    _hand_over(profile, key, gift, f"Geschenk: {gift}", price=0)
    return wares.describe(gift)


def _hand_over(profile: Profile, key: str, ware: Accessory | Car, label: str, price: int) -> None:
    if isinstance(ware, Car):
        profile.bookings.create(key=key, label=label, coins=-price, car=ware, pieces=int(ware not in garage(profile)))
        drive(profile, ware)
    else:
        profile.bookings.create(key=key, label=label, coins=-price, accessory=ware, pieces=1)


def purchases(profile: Profile | None) -> Counter[str]:
    """How often the profile has bought each ware, by its `ref`."""
    keys = Booking.objects.filter(profile=profile, key__startswith="buy/").values_list("key", flat=True)
    return Counter(key.removeprefix("buy/").rpartition("/")[0] for key in keys)


@transaction.atomic
def buy(profile: Profile, ref: str, *, price: int, earlier: int) -> bool:
    """`price` and the number of `earlier` purchases are what the page showed, so the same offer is taken only once."""
    ware = wares.record(ref)
    if not (ware and ware.is_active):
        raise Refused("Das gibt es im Laden nicht mehr.")
    ref = wares.describe(ware).ref
    key = f"buy/{ref}/{earlier}"
    if not _is_new(profile, key):
        return False
    if (price, earlier) != (ware.price, purchases(profile)[ref]):
        raise Refused("Im Laden hat sich gerade etwas geändert. Schau noch einmal hin, bevor du kaufst.")
    if ware in garage(profile):
        raise Refused(f"„{ware}“ steht schon in deiner Garage.")
    if bag(profile).get(wares.describe(ware), 0) >= MOST_OF_A_KIND:
        raise Refused(f"Mehr als {MOST_OF_A_KIND} Stück von „{ware}“ passen nicht in deine Tasche.")
    if (missing := price - balance(profile)) > 0:
        raise Refused(f"Für „{ware}“ brauchst du noch {number(missing)} Taler.")
    _hand_over(profile, key, ware, f"Gekauft: {ware}", price)
    return True


@transaction.atomic
def drive(profile: Profile, car: Car | None) -> None:
    if car is None:
        Ride.objects.filter(profile=profile).delete()
    elif car in garage(profile):
        Ride.objects.update_or_create(profile=profile, defaults={"car": car})
    else:
        raise Refused("Dieses Auto steht nicht in deiner Garage.")


@transaction.atomic
def use_up(profile: Profile, key: str, used: Used) -> None:
    if not _is_new(profile, key):
        return
    accessory = wares.record(used.ware)
    if not isinstance(accessory, Accessory) or accessory.effect != used.effect:
        raise Refused("Dieses Zubehör gibt es nicht mehr.")
    if wares.describe(accessory) not in bag(profile):
        raise Refused(f"„{accessory}“ hast du nicht mehr in der Tasche.")
    profile.bookings.create(key=key, label=f"Benutzt: {accessory}", accessory=accessory, pieces=-1)


def used_in(play: Play) -> int:
    return Booking.objects.filter(profile=play.profile_id, key__startswith=f"use/{play.pk}/").count()


def settle(play: Play, before: Investigation, after: Investigation) -> None:
    """Books what a step has cost and earned. Call it in the step's transaction, which a refusal undoes."""
    if play.is_rehearsal:
        return
    for index in range(len(before.used), len(after.used)):
        use_up(play.profile, f"use/{play.pk}/{index}", after.used[index])
    if play.solved:
        key = f"case/{play.subject}"
        pay(play.profile, key, PAY_BY_STARS[play.stars], f"Fall gelöst: {play.case.title}"[:200], play)


@transaction.atomic
def reset(profile: Profile) -> None:
    profile.bookings.all().delete()
    drive(profile, None)


def merge(kept: Profile, other: Profile) -> None:
    """Of an occasion that both have booked the first counts, and a car that both bought is paid for once.

    Whatever was given twice and is spent already is not asked back. Call it with both profiles locked.
    """
    ledger = Booking.objects.filter(profile__in=[kept, other])
    lines: dict[str, Booking] = {}
    bought = Counter[str]()
    for line in ledger.order_by("booked_at", "pk"):
        if line.key.startswith("buy/") and not line.car_id:
            ware = line.key.rpartition("/")[0]
            line.key = f"{ware}/{bought[ware]}"
            bought[ware] += 1
        line.profile = kept
        lines.setdefault(line.key, line)
    ledger.exclude(pk__in=[line.pk for line in lines.values()]).delete()
    # By way of keys that cannot clash, since the purchases are numbered anew.
    ledger.update(key=Cast("pk", CharField()))
    Booking.objects.bulk_update(lines.values(), ["profile", "key"], batch_size=200)
    label = "Profile zusammengeführt"
    if (coins := balance(kept)) < 0:
        kept.bookings.create(key=f"merge/{other.pk}", label=label, coins=-coins)
    counts = Accessory.objects.filter(bookings__profile=kept).annotate(pieces=Sum("bookings__pieces"))
    for accessory in counts.filter(pieces__lt=0):
        key = f"merge/{other.pk}/{accessory.pk}"
        kept.bookings.create(key=key, label=label, accessory=accessory, pieces=-accessory.pieces)
    if not car_of(kept) and (car := car_of(other)) in garage(kept):
        drive(kept, car)


@dataclass(frozen=True)
class Summary:
    """What a case's screens show of the wallet."""

    bag: dict[Ware, int]
    # Once the case is solved: what this play has earned, and the coins in all.
    earned: int = 0
    balance: int | None = None


def summary(play: Play) -> Summary:
    if play.is_rehearsal:
        return Summary(dict.fromkeys(wares.accessories(), 1))
    if play.solved:
        return Summary({}, sum(booking.coins for booking in play.bookings.all()), balance(play.profile))
    return Summary(bag(play.profile))
