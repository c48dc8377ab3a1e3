"""Which sound plays on which phone. Shares are held to about three standard errors."""

from collections import Counter

import pytest

from games.werewolf.rules import soundscape
from games.werewolf.rules.soundscape import AMBIENCE, CLUE_SECONDS, DECOYS
from lobby.rules.chance import Rng
from tests.games.werewolf.village import Village

TABLE = "Anna Wolf:werewolf Ben Cem Dora Sina:seer Emil Hexe:witch"
SHUFFLED = "Anna:seer Wolf Ben:witch Cem Dora:werewolf Sina Emil Hexe"
NIGHTS = 1500


def hunts(village, times=NIGHTS):
    """The cues of this table's next hunt, drawn many times."""
    state, rng = village.until("hunt").state, Rng("sounds")
    return [soundscape.cues(state, rng) for _ in range(times)]


def places(village, sound):
    nights = [[cue.seat for cue in cues if cue.sound == sound] for cues in hunts(village)]
    assert max(map(len, nights)) <= 1
    return Counter(village.names(seat for night in nights for seat in night))


def assert_half_the_nights_evenly_at(heard, *names):
    assert heard.total() / NIGHTS == pytest.approx(1 / 2, abs=0.04)
    shares = {name: count / heard.total() for name, count in heard.items()}
    assert shares == pytest.approx(dict.fromkeys(names, 1 / len(names)), abs=0.05)


@pytest.mark.parametrize("level", ["subtle", "clear"])
def test_on_half_the_nights_the_wolf_trail_plays_at_a_wolf_or_a_neighbour(level):
    assert_half_the_nights_evenly_at(places(Village(TABLE, wolf_trail=level), "wolf_trail"), "Anna", "Wolf", "Ben")


@pytest.mark.parametrize("level", ["subtle", "clear"])
def test_the_owl_trail_does_the_same_around_the_seer(level):
    assert_half_the_nights_evenly_at(places(Village(TABLE, owl_trail=level), "owl_trail"), "Dora", "Sina", "Emil")


def test_any_wolf_may_leave_the_trail():
    village = Village("Anna Wolf:werewolf Ben Cem Ulf:werewolf Dora Emil", wolf_trail="clear")
    assert_half_the_nights_evenly_at(places(village, "wolf_trail"), "Anna", "Wolf", "Ben", "Cem", "Ulf", "Dora")


def test_trails_know_only_the_living():
    village = Village("Wolf:werewolf Sina:seer Ben Cem Ulf:werewolf Dora Emil", wolf_trail="clear", owl_trail="clear")
    village.night(Wolf="Sina").condemn("Ulf")
    assert_half_the_nights_evenly_at(places(village, "wolf_trail"), "Emil", "Wolf", "Ben")
    assert not places(village, "owl_trail")


def test_the_two_trails_fall_independently():
    nights = hunts(Village(TABLE, wolf_trail="clear", owl_trail="subtle"))
    both = sum({"wolf_trail", "owl_trail"} <= {cue.sound for cue in cues} for cues in nights)
    assert both / NIGHTS == pytest.approx(1 / 4, abs=0.035)


@pytest.mark.parametrize(("level", "counts"), [("subtle", {4, 5}), ("clear", {2, 3})])
def test_the_trail_comes_at_a_random_moment_among_two_to_five_decoys_as_loud_as_itself(level, counts):
    nights = [[cue for cue in cues if cue.sound not in AMBIENCE] for cues in hunts(Village(TABLE, wolf_trail=level))]
    assert {sum(cue.sound in DECOYS for cue in clues) for clues in nights} == counts
    assert len({cue.volume for clues in nights for cue in clues}) == 1
    fullest = [[cue.sound for cue in clues] for clues in nights if len(clues) == max(counts) + 1]
    positions = Counter(sounds.index("wolf_trail") for sounds in fullest)
    even = dict.fromkeys(range(max(counts) + 1), 1 / (max(counts) + 1))
    assert {position: count / len(fullest) for position, count in positions.items()} == pytest.approx(even, abs=0.07)


@pytest.mark.parametrize("seconds", [10, 20, 90])
def test_trails_never_lengthen_the_night(seconds):
    village = Village(TABLE, wolf_trail="subtle", owl_trail="subtle", night_seconds=seconds)
    assert all(0 < cue.at <= seconds - CLUE_SECONDS for cues in hunts(village, 200) for cue in cues)
    assert village.until("dawn").now == Village(TABLE, night_seconds=seconds).until("dawn").now


def test_trails_and_decoys_play_only_when_switched_on_and_only_during_the_hunt():
    assert {cue.sound for cues in hunts(Village(TABLE), 100) for cue in cues} == set(AMBIENCE)
    assert not places(Village(TABLE, wolf_trail="clear"), "owl_trail")
    village = Village(TABLE, wolf_trail="clear", owl_trail="clear")
    for step in ("heal", "poison"):
        assert {cue.sound for cue in village.until(step).state.phase.cues} <= set(AMBIENCE)


def test_ambience_is_spread_evenly_over_the_phones():
    phones = Counter(cue.seat for cues in hunts(Village(TABLE)) for cue in cues)
    assert [count / phones.total() for count in phones.values()] == pytest.approx([1 / 8] * 8, abs=0.012)


@pytest.mark.parametrize("trails", ["off", "clear"])
def test_ambience_and_decoys_do_not_depend_on_roles(trails):
    def sounds(table):
        nights = hunts(Village(table, wolf_trail=trails, owl_trail=trails), 50)
        return [[cue for cue in cues if not cue.sound.endswith("_trail")] for cues in nights]

    assert sounds(TABLE) == sounds(SHUFFLED)


def test_a_phone_gets_its_own_cues_only():
    village = Village(TABLE, wolf_trail="clear").until("hunt")
    played = [(village.id(name), *cue) for name in village.living for cue in village.view(name)["soundtrack"].cues]
    assert sorted(played) == sorted((cue.seat, cue.at, cue.sound, cue.volume) for cue in village.state.phase.cues)
    assert village.view(is_screen=True)["soundtrack"].cues == ()


@pytest.mark.parametrize(("yawn", "cues"), [(True, ((1.0, "yawn", 1.0),)), (False, ())])
def test_all_phones_yawn_together_at_dawn(yawn, cues):
    village = Village(TABLE, yawn=yawn).night(Wolf="Anna")
    assert {village.view(name)["soundtrack"].cues for name in village.seats} == {cues}


@pytest.mark.parametrize(
    ("voice", "speakers"),
    [("host", [True, False, False]), ("screen", [False, True, False]), ("all", [True] * 3), ("off", [False] * 3)],
)
def test_the_line_is_on_every_screen_and_spoken_where_the_host_chose(voice, speakers):
    village = Village(TABLE, voice=voice).until("hunt")
    views = (village.view("Anna", moderates=True), village.view(is_screen=True), village.view("Wolf"))
    assert [bool(view["narration"].speech) for view in views] == speakers
    assert {view["narration"].line for view in views} == {village.line}


@pytest.mark.parametrize(("name", "spoken"), [("Mia🦄", "Mia"), ("👍🏽Ben🇩🇪", "Ben"), ("🦄", "🦄"), ("R2", "R2")])
def test_emoji_are_not_read_out_unless_they_are_the_whole_name(name, spoken):
    village = Village(f"Wolf:werewolf {name} Anna Cem Dora").night(Wolf=name)
    assert name in village.line
    assert village.view("Anna", moderates=True)["narration"].speech == village.line.replace(name, spoken)
