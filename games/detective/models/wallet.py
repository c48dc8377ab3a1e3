"""What a profile has earned and owns."""

from django.db import models

from cases.models.figures import Car
from cases.models.wares import Accessory
from games.detective.models.plays import Play, Profile


class Booking(models.Model):
    """One line of a profile's ledger. Coins, bag and garage are sums over these, and only a merge changes a line."""

    profile = models.ForeignKey(Profile, on_delete=models.CASCADE, related_name="bookings")
    # Names the occasion, so that whatever happens twice is booked once.
    key = models.CharField(max_length=200)
    label = models.CharField("Anlass", max_length=200)
    coins = models.IntegerField("Taler", default=0)
    accessory = models.ForeignKey(Accessory, null=True, on_delete=models.SET_NULL, related_name="bookings")
    car = models.ForeignKey(Car, null=True, on_delete=models.SET_NULL, related_name="bookings")
    pieces = models.SmallIntegerField("Stück", default=0)
    play = models.ForeignKey(Play, null=True, on_delete=models.SET_NULL, related_name="bookings")
    booked_at = models.DateTimeField("gebucht", auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name = "Buchung"
        verbose_name_plural = "Kassenbuch"
        constraints = [models.UniqueConstraint(fields=["profile", "key"], name="one_booking_an_occasion")]

    def __str__(self) -> str:
        return self.label


class Ride(models.Model):
    """The car that a profile drives. Without one, it is the standard car."""

    profile = models.OneToOneField(Profile, primary_key=True, on_delete=models.CASCADE)
    car = models.ForeignKey(Car, on_delete=models.CASCADE, related_name="rides")

    def __str__(self) -> str:
        return str(self.car)
