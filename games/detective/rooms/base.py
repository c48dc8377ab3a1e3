"""What both room games share: their theme, the sealing of their matches, and the limit on new cases."""

import json
import secrets
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager

from cases import seal
from cases.logic.spec import Impossible
from cases.media.recordings import sounds
from cases.providers import calls
from games.detective import limits
from games.detective.solo import plays
from lobby.rules.base import Refused
from lobby.rules.game import Content, Game, Options, State

# More than a move or a seed needs. A state is padded to the next doubling.
SIZE_CLASS = 1024


@contextmanager
def as_refusal() -> Iterator[None]:
    try:
        yield
    except (Impossible, seal.SealBroken) as reason:
        raise Refused(str(reason)) from reason


def new_payer() -> str:
    return f"room/{secrets.token_hex(8)}"


def paying(payer: str) -> str:
    """The payer if Claude can be asked, or else ""."""
    return "" if calls.obstacle() else payer


def music() -> str:
    return json.dumps(sounds.playable(plays.settings().music))


class DetectiveGame(Game[Options, Content, State]):
    theme_color = "#050f22"
    has_bots = True

    @property
    def template_folder(self) -> str:
        return f"detective/{self.key}"

    def count_start(self, state: State, household: str) -> None:
        limits.spend(limits.STARTS, household)

    def seal(self, text: str, owner: str) -> str:
        return b64encode(seal.close(text.encode(), owner, SIZE_CLASS)).decode()

    def unseal(self, stored: str, owner: str) -> str:
        with as_refusal():
            return seal.open_(b64decode(stored), owner).decode()
