"""Rows for people, devices, rooms and matches. Only `lobby.store` and `lobby.space` write the last three.

States are JSON in text columns: they are read and written whole, and never queried.
"""

from django.db import models
from django.urls import reverse
from django.utils import timezone


class Person(models.Model):
    """Someone who plays, in any game and without an account. `lobby.people` has what can be done with one."""

    name = models.TextField("Name")
    # False until someone who began to play unasked has given a name.
    has_name = models.BooleanField(default=True)
    # A key of `lobby.rules.faces.FACES`.
    face = models.CharField("Gesicht", max_length=20)
    seen_at = models.DateTimeField("zuletzt dabei", default=timezone.now, db_index=True)
    # The digest of the code that gives this person to one more device.
    move_code = models.CharField(max_length=64, blank=True, db_index=True)
    move_code_until = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "Person"
        verbose_name_plural = "Personen"

    def __str__(self) -> str:
        return self.name


class Holding(models.Model):
    """A device may play as this person."""

    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="holdings")
    device = models.CharField(max_length=32)
    # The one who was chosen last is playing on the device. None for a name that was only added in a room.
    chosen_at = models.DateTimeField(null=True)
    # By a nod or a code. None on the device where the person was made.
    given_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "person"], name="one_holding_a_person")]

    def __str__(self) -> str:
        return str(self.person)


class Room(models.Model):
    code = models.CharField("Code", max_length=4)
    invite_token = models.CharField(max_length=32)
    version = models.PositiveBigIntegerField(default=0)
    state = models.TextField()
    pulse = models.TextField()
    in_match = models.BooleanField(default=False)
    created_at = models.DateTimeField("eröffnet", auto_now_add=True)
    active_at = models.DateTimeField("letzte Aktion", db_index=True)
    closed_at = models.DateTimeField("geschlossen", null=True, blank=True)
    # Where it was opened, as `players.household` names it. The room counts against those limits until it closes.
    household = models.CharField(max_length=32, default="")
    # Bytes: those of its moves and past matches, and those that it may fill, the current match included.
    logged = models.PositiveIntegerField(default=0)
    granted = models.PositiveIntegerField(default=0)
    # Those whom the state names, as members or as having left. It lets a person's rooms be found.
    people = models.ManyToManyField(Person, related_name="rooms", editable=False)

    class Meta:
        verbose_name = "Raum"
        verbose_name_plural = "Räume"
        constraints = [
            models.UniqueConstraint(fields=["code"], condition=models.Q(closed_at=None), name="one_open_room_a_code")
        ]
        indexes = [models.Index(fields=["household", "granted"], name="space_of_a_household")]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])


class Player(models.Model):
    """A device. The key is a hash of its cookie, so the database holds no way in."""

    key = models.CharField(max_length=32, primary_key=True)
    last_room = models.ForeignKey(Room, null=True, on_delete=models.SET_NULL, related_name="+")
    named_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.key


class Match(models.Model):
    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="matches")
    number = models.PositiveIntegerField()
    game = models.CharField(max_length=40)
    format = models.PositiveSmallIntegerField()
    seed = models.TextField()
    draws = models.TextField()
    state = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_match_a_number")]

    def __str__(self) -> str:
        return f"{self.game} {self.number}"

    @staticmethod
    def name_of(room_id: int, number: int) -> str:
        """What a game's seal is bound to."""
        return f"room/{room_id}/match/{number}"


class Move(models.Model):
    """One accepted write: the receipt for a request, and the match events that it caused."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveBigIntegerField()
    receipt = models.CharField(max_length=80)
    match_number = models.PositiveIntegerField()
    events = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "receipt"], name="one_move_a_receipt")]

    def __str__(self) -> str:
        return self.receipt


class Table(models.Model):
    """A room that is kept. Its state says who owns it, and `room.people` are its regulars.

    Only `lobby.memories` writes this and what hangs on it.
    """

    room = models.OneToOneField(Room, on_delete=models.CASCADE, related_name="table")
    name = models.TextField("Name")
    kept_at = models.DateTimeField("gegründet", auto_now_add=True)
    # The sizes of its memories.
    remembered = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = "Stammtisch"
        verbose_name_plural = "Stammtische"

    def __str__(self) -> str:
        return self.name


class TableEvening(models.Model):
    """Made when the evening's first match ends."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="evenings", db_index=False)
    number = models.PositiveIntegerField()
    season = models.PositiveIntegerField()
    began_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_evening_a_number")]

    def __str__(self) -> str:
        return str(self.number)


class Memory(models.Model):
    """A finished match. It names nobody: its results say who had which seat."""

    evening = models.ForeignKey(TableEvening, on_delete=models.CASCADE, related_name="memories")
    # "" for wins from before the room was kept, whose matches it no longer had.
    game = models.CharField(max_length=40)
    # The game's `facts_type` as JSON, or "".
    facts = models.TextField()
    # JSON: their names by seat.
    bots = models.TextField()
    size = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.game


class Result(models.Model):
    """One person's part in a remembered match."""

    memory = models.ForeignKey(Memory, on_delete=models.CASCADE, related_name="results", db_index=False)
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="results")
    seat = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    # JSON: counts by the keys of the game's awards.
    feats = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["memory", "person"], name="one_result_a_person")]

    def __str__(self) -> str:
        return str(self.person)


class ReturnRequest(models.Model):
    """A device has said „Ich war schon mal hier“. `lobby.returning` asks, answers and forgets."""

    device = models.CharField(max_length=32, unique=True)
    # As typed. It need not be anyone's.
    name = models.TextField()
    symbol_numbers = models.CharField(max_length=20)
    # As `lobby.players` names them.
    household = models.CharField(max_length=32)
    network = models.CharField(max_length=32)
    # Where the device wants to sit down, and whether it has that room's invite link or a seat there.
    room = models.ForeignKey(Room, null=True, on_delete=models.SET_NULL, related_name="+")
    is_invited = models.BooleanField(default=False)
    expires_at = models.DateTimeField(db_index=True)
    # The devices that have hidden it, separated by spaces.
    ignored_by = models.TextField(default="")
    # "" while it waits, then "refused", or "granted" after a moment of "arriving".
    answer = models.CharField(max_length=10, default="")
    person = models.ForeignKey(Person, null=True, on_delete=models.CASCADE, related_name="return_requests")
    # The new name of a person whom the device held under the same one.
    namesake = models.TextField(default="")

    def __str__(self) -> str:
        return self.name

    @property
    def symbols(self) -> list[int]:
        return [int(number) for number in self.symbol_numbers.split(",")]
