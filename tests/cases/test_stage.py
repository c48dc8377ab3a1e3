from itertools import combinations, product

import pytest

from cases.logic.case import SPOTS
from cases.media.art.scenery_stage import ANIMAL_HEIGHT, WIDE, arrange

# Rounding to a tenth of a unit.
SLACK = 0.1
# What 44 px are on the stage of a 360x640 phone.
FINGER = {"upright": 12.5, "wide": 20.4}


@pytest.mark.parametrize(("shape", "width"), [("upright", 100), ("wide", WIDE)])
def test_everything_stands_on_the_stage_apart_and_large_enough_to_tap(shape, width):
    for crowd in product((False, True), range(6), range(SPOTS + 1), (False, True)):
        has_object, animals, props, is_mirrored = crowd
        stands = arrange(has_object, animals, [True] * props, is_mirrored)
        tall = [(one, 1) for one in (stands.story_object, *stands.props) if one]
        tall += [(one, ANIMAL_HEIGHT) for one in stands.animals]
        assert len(tall) == has_object + animals + props
        boxes = [(getattr(one, shape), height) for one, height in tall]
        edges = [(x - w / 2, x + w / 2, y, y + w * height) for (x, y, w), height in boxes]
        for left, right, foot, top in edges:
            assert (left >= -SLACK, right <= width + SLACK, foot >= 0, top <= 100) == (True,) * 4, crowd
            assert right - left >= FINGER[shape] or animals > 4, crowd
        for a, b in combinations(edges, 2):
            assert max(a[0] - b[1], b[0] - a[1], a[2] - b[3], b[2] - a[3]) >= -SLACK, (crowd, a, b)


def test_a_big_thing_gets_the_larger_box():
    little, big = arrange(True, 1, [False, True]).props
    assert (big.upright.width > little.upright.width, big.wide.width > little.wide.width) == (True, True)
