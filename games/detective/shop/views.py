"""The shop, with the bag and the garage."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from cases.catalogue import casting, wares
from cases.media.figures import specs
from cases.models.figures import Car
from games.detective.models import Profile
from games.detective.shop import wallet
from lobby import players
from lobby.players import player_page
from lobby.rules.base import Refused
from lobby.views import page_with_form

STANDARD_CAR = "standard"


class ShopForm(forms.Form):
    task = forms.ChoiceField(choices=[("buy", "buy"), ("drive", "drive")])
    # Whose shop the page showed: another tab may have switched profiles since.
    profile = forms.IntegerField()
    ware = forms.CharField(max_length=40)
    price = forms.IntegerField(min_value=0)
    earlier = forms.IntegerField(min_value=0, max_value=10**9)


@page_with_form
@player_page
def shop_page(request: HttpRequest) -> HttpResponse:
    profile, error = Profile.playing_on(players.device(request)), ""
    if request.method == "POST":
        try:
            return redirect(f"{request.path}?{urlencode({'neu': _fulfil(ShopForm(request.POST), profile)})}")
        except Refused as reason:
            error = str(reason)
    context = _shop(profile, "" if error else request.GET.get("neu", "")) | {"error": error}
    return render(request, "detective/shop/page.html", context, status=409 if error else 200)


def _fulfil(form: ShopForm, profile: Profile | None) -> str:
    if not form.is_valid():
        raise Refused("Das hat der Laden nicht verstanden. Versuch es bitte noch einmal.")
    asked = form.cleaned_data
    if profile is None or profile.pk != asked["profile"]:
        raise Refused("Inzwischen spielt hier jemand anderes. Schau noch einmal hin und wähle neu.")
    ref: str = asked["ware"]
    if asked["task"] == "buy":
        wallet.buy(profile, ref, price=asked["price"], earlier=asked["earlier"])
    elif ref == STANDARD_CAR:
        wallet.drive(profile, None)
    elif isinstance(car := wares.record(ref), Car):
        wallet.drive(profile, car)
    else:
        raise Refused("Dieses Auto gibt es nicht mehr.")
    return ref


def _standard_car() -> wares.Ware:
    spec = specs.car(None)
    picture = wares.describe(Car(shape=spec["shape"], colour=spec["colour"])).picture
    return wares.Ware(STANDARD_CAR, spec["name"], "Klappert, aber kommt an.", picture, 0, speed=spec["speed"])


def _shop(profile: Profile | None, new_ref: str) -> dict[str, Any]:
    garage = [_standard_car(), *map(wares.describe, wallet.garage(profile))]
    car = wallet.car_of(profile)
    driven, bag = wares.describe(car) if car else garage[0], wallet.bag(profile)
    accessories, cars = wares.accessories(), [car for car in wares.cars() if car not in garage]
    purchases = wallet.purchases(profile)
    return {
        "detective": casting.detective(),
        "profile": profile,
        "balance": wallet.balance(profile),
        "accessories": accessories,
        "cars": cars,
        "purchases": {ware: purchases[ware.ref] for ware in accessories},
        "bag": bag,
        "garage": garage,
        "driven": driven,
        "new": next((ware for ware in (*bag, driven) if ware.ref == new_ref), None),
        "PAY_BY_STARS": wallet.PAY_BY_STARS,
        "SAGA_PAY": wallet.SAGA_PAY,
    }


urlpatterns = [path("laden/", shop_page, name="detective-shop")]
