"""Who is there, told from heartbeats, and the room's clock, which stands still while nobody is."""

from collections.abc import Mapping

from common.frozen import Frozen
from lobby.rules.membership import make_host
from lobby.rules.room import Absence, Device, Room

HEARTBEAT_SECONDS = 3.0
SILENCE_SECONDS = 10.0
HOST_GONE_SECONDS = 80.0
HOST_LOCKED_SECONDS = 15 * 60.0
# In place of a device, for the signs of all shared screens. They do not keep the clock running.
SCREEN = "screen"


class Sign(Frozen):
    """A device's last sign of life. A page reports being hidden just before its screen locks."""

    at: float
    hidden: bool = False


class Pulse(Frozen):
    """Wall-clock bookkeeping. It changes with each heartbeat, so it is kept apart from the room."""

    signs: dict[Device, Sign] = {}
    attended_at: float
    resumed_at: float
    now: float = 0.0

    def beat(self, wall: float, signs: Mapping[Device, Sign]) -> "Pulse":
        merged = dict(self.signs)
        if wall < self.attended_at - SILENCE_SECONDS:
            # The clock was set back. Signs from its future would outrank every new one, and never grow old.
            merged = {device: sign.but(at=0) for device, sign in merged.items()}
        for device, sign in signs.items():
            if device not in merged or sign.at >= merged[device].at:
                merged[device] = sign
        if not any(wall - sign.at <= SILENCE_SECONDS for device, sign in signs.items() if device != SCREEN):
            return self.but(signs=merged)
        elapsed = wall - self.attended_at
        if abs(elapsed) > SILENCE_SECONDS:
            return self.but(signs=merged, attended_at=wall, resumed_at=wall)
        return self.but(signs=merged, attended_at=max(wall, self.attended_at), now=self.now + max(elapsed, 0))

    def only(self, room: Room) -> "Pulse":
        devices = {SCREEN, *(member.device for member in room.members)}
        return self.but(signs={device: sign for device, sign in self.signs.items() if device in devices})


def take_attendance(room: Room, pulse: Pulse) -> Room:
    """Marks who is away, passes hosting on, and lets notices, knocks and seat codes run out."""
    now, wall = pulse.now, pulse.attended_at
    # After downtime everyone gets a moment to reconnect before counting as away.
    settled = wall - pulse.resumed_at >= SILENCE_SECONDS
    absent: dict[Device, Absence] = {}
    for device in (member.device for member in room.members if member.device):
        sign = pulse.signs.get(device, Sign(at=0))
        if wall - sign.at > SILENCE_SECONDS and (settled or device in room.absent):
            absent[device] = room.absent.get(device) or Absence(since=now, screen_locked=sign.hidden)
    screen = pulse.signs.get(SCREEN)
    room = room.but(
        absent=absent,
        has_screen=screen is not None and wall - screen.at <= SILENCE_SECONDS,
        seat_codes=tuple(
            code
            for code in room.seat_codes
            if code.expires > now and (code.by_owner or room.member(code.member).device in absent)
        ),
        knocks=tuple(knock for knock in room.knocks if knock.expires > now),
        notices=tuple(
            notice.but(shown_until=None) if (notice.shown_until or now) < now else notice for notice in room.notices
        ),
    )
    if settled and room.present() and (absence := absent.get(room.member(room.host).device or "")):
        patience = HOST_LOCKED_SECONDS if absence.screen_locked else HOST_GONE_SECONDS
        if now - absence.since >= patience:
            return make_host(room, room.present()[0], now)
    return room
