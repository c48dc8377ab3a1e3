"""Limits on rooms, wide enough for twenty phones behind one address. docs/configuration.md lists them."""

from common.limits import Quota

MESSAGE_BYTES = 16 * 1024
MESSAGES_PER_SECOND = 15
MESSAGE_BURST = 60
TABS_PER_DEVICE = 6
SCREENS_PER_ROOM = 40

WRONG_CODES = Quota("wrong-codes", times=200, seconds=600)
NEW_ROOMS = Quota("new-rooms", times=100, seconds=600)
