"""What the narrator says, and what the end screen tells."""

import pytest

from tests.games.werewolf.village import Village

HUNTER = "Wolf:werewolf Jan:hunter Anna Ben Cem Dora"


def test_the_story_names_the_hunter_whether_or_not_he_shoots():
    shot = Village(HUNTER).night(Wolf="Jan").shoot("Ben")
    assert shot.story[-2:] == ["Jan griff zur Flinte.", "Der letzte Schuss traf Ben."]
    passed = Village(HUNTER).night(Wolf="Jan").until("shot").act("Jan", "pass")
    assert passed.story[-1] == "Jan verzichtete auf den letzten Schuss."


def test_the_empty_bed_follows_the_attack():
    village = Village("Wolf:werewolf Sina:seer Sami:sleepwalker Anna Ben").night(Wolf="Sami", Sina="Anna")
    assert village.story == [
        "Die Wölfe schlichen zu Sami.",
        "Doch das Bett war leer: Sami spazierte schlafend übers Dach.",
        "Sina sah: Anna ist ein Dorfbewohner.",
    ]


@pytest.mark.parametrize("by_video", [True, False])
def test_only_one_table_is_told_to_put_the_phones_away(by_video):
    villages = [Village(HUNTER, seed=seed, whispers=by_video) for seed in range(20)]
    said = {village.until(phase).line for village in villages for phase in ("dusk", "day")}
    assert any("Handy" in line for line in said) != by_video
