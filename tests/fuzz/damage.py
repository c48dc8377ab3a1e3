"""Seeded damage. SPIELEABEND_FUZZ_SECONDS turns each test's few rounds into a run of that many seconds of CPU time."""

import os
import time
from copy import deepcopy
from itertools import count
from random import Random

from cases.media.figures.glb import BadModel
from cases.media.pictures.reading import BadPicture
from cases.media.recordings.facts import BadRecording
from cases.seal import SealBroken
from cases.tables.errors import TableError
from games.cards.decks.errors import DeckError

REFUSALS = (BadModel, BadPicture, BadRecording, DeckError, SealBroken, TableError)
SECONDS = float(os.environ.get("SPIELEABEND_FUZZ_SECONDS", "0"))
WORDS = [
    "",
    " ",
    "\0",
    "\ud800",
    "\u202e",
    "²",
    "٣",
    "-1",
    "1e999",
    "nan",
    "9" * 5000,
    "x" * 600,
    "{x}",
    "%s",
    "<b>",
    "_",
]
VALUES = [*WORDS, None, True, -1, 0, 1, 2, 3, 99, 2**31, 2**70, 1.5, 1e308, [], [[]], [0, 0], ["x"], {}, {"type": 1}]
BYTES = [word.encode(errors="surrogatepass") for word in WORDS]
BYTES += [
    b"\xff" * 4,
    b"\x7f\xff\xff\xff",
    bytes(4),
    b"\0\0\0\1",
    b"\xff\xfe",
    *(bytes([c]) for c in b"\"';,\t\r\n\\[{#="),
]


def rounds(usual):
    """Dice for each round. A round's number is its seed, so a failure repeats."""
    end = time.process_time() + SECONDS
    for number in count():
        if number >= usual and time.process_time() >= end:
            print(f" {number} rounds")
            return
        yield Random(number)


def damaged(dice, data):
    data = bytearray(data)
    for _ in range(dice.choice((1, 1, 2, 5))):
        # Half of it goes to the start, where formats describe themselves.
        at, span = dice.randint(0, min(len(data), dice.choice((100, len(data))))), dice.choice((1, 4, 30))
        junk = dice.choice((dice.choice(BYTES), dice.randbytes(dice.randint(1, 4))))
        match dice.randrange(8):
            case 0:
                del data[at:]
            case 1:
                del data[at : at + span]
            case 2:
                data[at:at] = data[at : at + span] * dice.choice((1, 60))
            case 3:
                data[at:at] = junk
            case _:
                data[at : at + len(junk)] = junk
    return bytes(data)


def scrambled(dice, document, familiar=()):
    """JSON with one value gone, or replaced by an odd one or by one that is valid elsewhere."""
    document = deepcopy(document)
    part, key = dice.choice(list(slots(document)))
    if dice.random() < 0.1:
        del part[key]
    else:
        part[key] = deepcopy(dice.choice(dice.choice((VALUES, familiar or VALUES))))
    return document


def slots(part):
    for key in range(len(part)) if isinstance(part, list) else part if isinstance(part, dict) else ():
        yield part, key
        yield from slots(part[key])
