"""Where the story's object, the animals and the things to search stand in a place, so that no two overlap.

The stage is 100 units high, and 100 wide on an upright screen or 240 on a wide one. stage.css scales it.
"""

from collections.abc import Sequence
from typing import NamedTuple

WIDE = 240
ANIMAL_HEIGHT = 4 / 3


class Box(NamedTuple):
    """Square, or for an animal `ANIMAL_HEIGHT` times as high. The higher its foot, the farther back it stands."""

    middle: float
    foot: float
    width: float


class Stand(NamedTuple):
    upright: Box
    wide: Box


class Arrangement(NamedTuple):
    story_object: Stand | None
    animals: list[Stand]
    props: list[Stand]


Boxes = Sequence[tuple[float, float, float]]

# For each number of animals: the story's object, the animals, and the things from the largest down.
UPRIGHT_WITH_OBJECT: Sequence[tuple[Boxes, Boxes, Boxes]] = (
    ([(50, 40, 60)], [], [(19, 4, 34), (82, 9, 30), (51, 0, 26), (10, 46, 19)]),
    ([(31, 38, 59)], [(80.5, 1, 38)], [(20, 1, 35), (80, 52, 29), (49, 19, 19), (50, 0, 19)]),
    ([(50, 47, 53)], [(17, 1, 33), (83, 2, 33)], [(50, 0, 30), (12, 48, 23), (88, 52, 22), (50, 30, 17)]),
    (
        [(50, 51, 49)],
        [(14, 12, 27), (86, 13, 27), (42, 0, 27)],
        [(13, 49, 25), (87, 53, 24), (64, 1, 17), (64, 29, 17)],
    ),
    (
        [(50, 55, 45)],
        [(12.5, 18, 24), (37.5, 22, 24), (62.5, 21, 24), (87.5, 17, 24)],
        [(14, 55, 26), (86, 59, 25), (36, 0, 21), (63, 0, 20)],
    ),
)
UPRIGHT: Sequence[tuple[Boxes, Boxes, Boxes]] = (
    ([], [], [(34, 6, 44), (76, 50, 33), (22, 55, 28), (80, 3, 28)]),
    ([], [(65, 28, 46)], [(21, 3, 38), (20, 52, 29), (84, 0, 26), (55, 1, 24)]),
    ([], [(20, 35, 38), (80, 2, 39)], [(42, 0, 33), (70, 55, 30), (12, 4, 22), (50, 35, 20)]),
    ([], [(17, 40, 32), (50, 47, 31), (83, 5, 33)], [(21, 2, 35), (83, 51, 28), (53, 0, 24), (53, 26, 19)]),
    (
        [],
        [(13.5, 42, 26), (40.5, 50, 26), (58, 8, 27), (86, 2, 27)],
        [(70, 57, 28), (14, 1, 27), (36, 24, 17), (36, 0, 17)],
    ),
)
# On a wide stage they stand in one row. Each is (foot, width), before the row is shrunk to fit.
WIDE_OBJECT = (14, 82)
WIDE_ANIMALS = ((6, 52), (14, 49), (30, 43), (2, 52))
WIDE_PROPS = ((3, 46), (38, 40), (30, 40), (0, 40))


def arrange(has_object: bool, animals: int, are_big: Sequence[bool], is_mirrored: bool = False) -> Arrangement:
    """`are_big` has an entry for each thing. The big ones get the larger boxes."""
    upright = _upright(has_object, animals, len(are_big))
    stands = [
        Stand(_mirrored(one, 100), _mirrored(other, WIDE)) if is_mirrored else Stand(one, other)
        for one, other in zip(upright, _wide(has_object, animals, len(are_big)), strict=True)
    ]
    story_object = stands.pop(0) if has_object else None
    by_size = sorted(range(len(are_big)), key=lambda prop: not are_big[prop])
    return Arrangement(
        story_object, stands[:animals], [stands[animals + by_size.index(prop)] for prop in range(len(are_big))]
    )


def _mirrored(box: Box, width: float) -> Box:
    return box._replace(middle=round(width - box.middle, 1))


def _upright(has_object: bool, animals: int, props: int) -> list[Box]:
    if animals < len(UPRIGHT):
        story_object, crowd, things = (UPRIGHT_WITH_OBJECT if has_object else UPRIGHT)[animals]
    else:
        # No generated case has so many at one place. They share the middle row.
        story_object, _, things = UPRIGHT_WITH_OBJECT[-1]
        crowd = [((number + 0.5) * 100 / animals, 22, 96 / animals) for number in range(animals)]
    return [Box(*box) for box in (*story_object[:has_object], *crowd, *things[:props])]


def _wide(has_object: bool, animals: int, props: int) -> list[Box]:
    crowd = [WIDE_ANIMALS[number % len(WIDE_ANIMALS)] for number in range(animals)]
    sizes = [*[WIDE_OBJECT][:has_object], *crowd, *WIDE_PROPS[:props]]
    # Things and animals take turns, and the object stands in their middle.
    row = sorted(range(has_object, len(sizes)), key=lambda n: _turn(n - has_object, animals))
    if has_object:
        row.insert(len(row) // 2, 0)
    total = sum(width for _, width in sizes)
    scale = min(1, (WIDE - len(sizes)) / (total or 1))
    gap = (WIDE - scale * total) / (len(sizes) + 1)
    boxes, left = {}, gap
    for number in row:
        foot, width = sizes[number][0], sizes[number][1] * scale
        boxes[number] = Box(round(left + width / 2, 1), foot, round(width, 1))
        left += width + gap
    return [boxes[number] for number in range(len(sizes))]


def _turn(number: int, animals: int) -> float:
    return number if number < animals else number - animals + 0.5
