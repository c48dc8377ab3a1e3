import pytest

from cases.logic.world import Character
from cases.models.figures import Car
from cases.staging.scenes import STANDARD_ARENA, Chase, Credits, Drive, Fight, Town, World
from games.detective.sagas import action_scenes

pytestmark = pytest.mark.django_db

WIMPY = Character(name="Wimpy", species="Bushbaby")
NALA = Character(name="Nala", species="Katze")
BODO = Character(name="Bodo", species="Bär")


def chase(plan, **changes):
    given = {"driver": WIMPY, "passenger": NALA, "fugitive": BODO, "car": None, "maturity": "erwachsen", "seed": 1}
    return action_scenes.chase(plan, **given | changes)


def fight(plan, seed=1):
    return action_scenes.fight(plan, hero=WIMPY, opponent=BODO, seed=seed)


@pytest.mark.parametrize(
    ("dare", "maturity", "is_sent"),
    [(True, "erwachsen", True), (True, "jugendlich", True), (True, "kindgerecht", False), (False, "erwachsen", False)],
)
def test_the_dare_is_sent_only_if_chosen_and_never_to_children(dare, maturity, is_sent):
    assert ("Cognac" in chase(Chase(dare=dare), maturity=maturity).as_json) == is_sent


def test_a_chase_with_nothing_chosen_runs_through_the_snow_at_night_and_ends_with_words():
    spec = chase(Chase()).spec
    assert (spec["world"]["surface"], spec["world"]["daytime"], spec["song"]["tune"]) == ("schnee", "nacht", "chase")
    assert spec["statement"] == action_scenes.STATEMENT
    assert chase(Chase(), before=Fight()).spec["statement"] == action_scenes.CHALLENGE
    chosen = chase(Chase(statement="Ich war nur Brötchen holen.", song="silence")).spec
    assert (chosen["statement"], chosen["song"]) == ("Ich war nur Brötchen holen.", None)


def test_the_chase_is_driven_in_the_players_car_and_nobody_sits_in_it_twice():
    spec = chase(Chase(), car=Car(name="Blitz", speed=9), passenger=WIMPY).spec
    assert (spec["car"]["speed"], [who["name"] for who in spec["crew"]]) == (9, ["Wimpy"])


def test_too_small_an_arena_gives_way_to_the_standard_one_in_the_chosen_light():
    world = World(daytime="morgen")
    small, enough = (fight(Fight(arena=Town(rows=("...", "...", last), world=world))) for last in ("..H", "..."))
    assert (tuple(small.spec["town"]["rows"]), small.spec["town"]["world"]["daytime"]) == (STANDARD_ARENA, "morgen")
    assert enough.spec["town"]["rows"] == ["..."] * 3


def test_a_reload_meets_the_same_fight_and_a_huge_seed_survives_json():
    assert fight(Fight(), seed=2**127 + 5).key == fight(Fight(), seed=2**127 + 5).key != fight(Fight(), seed=6).key
    assert fight(Fight(), seed=2**127 + 5).spec["seed"] < 2**53


def test_a_drive_needs_a_song_and_takes_the_chosen_car_or_else_the_players():
    mine, chosen = Car(name="Meiner"), Car.objects.create(name="Gewählter")

    def drive(song, car):
        plan = Credits(kind="drive", song=song, drive=Drive(car=car))
        return action_scenes.drive(plan, driver=WIMPY, passenger=NALA, car=mine)

    assert drive("", None) is None
    assert drive("silence", None) is None
    names = [drive("tune:credits", car).spec["car"]["name"] for car in (chosen.pk, None, chosen.pk + 1)]
    assert names == ["Gewählter", "Meiner", "Meiner"]
