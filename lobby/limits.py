"""Limits on rooms, wide enough for twenty phones behind one address. docs/configuration.md lists them."""

from common.limits import Ceiling, Quota

MESSAGE_BYTES = 16 * 1024
MESSAGES_PER_SECOND = 15
MESSAGE_BURST = 60
TABS_PER_DEVICE = 6
SCREENS_PER_ROOM = 40

WRONG_CODES = Quota("wrong-codes", times=200, seconds=600)
NEW_ROOMS = Quota("new-rooms", times=100, seconds=600)

MB = 1024 * 1024
ROOMS_PER_HOUSEHOLD = 200
BYTES_PER_ROOM = 20 * MB
# A room that has logged more forgets the matches that it has left behind.
BYTES_OF_PAST_MATCHES = 4 * MB
BYTES_PER_HOUSEHOLD = 200 * MB
BYTES_IN_ROOMS = Ceiling("moves", 2000 * MB)
OPEN_ROOMS = Ceiling("open rooms", 5000)
CLOSED_ROOMS_KEPT = 1000
PLAYERS_KEPT = 20_000

TABLES_PER_HOUSEHOLD = 10
TABLES = Ceiling("standing tables", 1000)
# A table that has logged more forgets its past matches and moves. Its memories are kept apart from those.
BYTES_OF_A_TABLES_PAST = MB // 4
# However full its household's other rooms or the server are.
BYTES_A_TABLE_IS_SURE_OF = MB
# Beyond this, a table's oldest memories go.
BYTES_OF_A_TABLES_MEMORIES = 20 * MB
BYTES_OF_MEMORIES = Ceiling("memories of tables", 1000 * MB)

PEOPLE_PER_DEVICE = 60
NEW_PEOPLE = Quota("new-people", times=500, seconds=24 * 3600)
WRONG_MOVE_CODES = Quota("wrong-move-codes", times=30, seconds=600)
EMPTY_PEOPLE_KEPT = 50_000
PEOPLE = Ceiling("people", 100_000)

RETURN_REQUESTS = Quota("return-requests", times=60, seconds=600)
# Both for each address and for each room.
INVITED_RETURNS_WAITING = 20
UNINVITED_RETURNS_WAITING = 5
RETURNS_WAITING = Ceiling("requests to return", 500)

LEAVE_OLD_ROOMS = "Verlasst die, die ihr nicht mehr braucht, oder wartet bis morgen."
SERVER_FULL = "Auf diesem Server ist dafür kein Platz mehr. Sag bitte der Person Bescheid, die ihn betreibt."
