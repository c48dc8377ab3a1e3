import pytest

from games.arcade.rules.tournament import GRACE_SECONDS, PATIENCE_SECONDS
from lobby.rules.base import Refused
from tests.party import Party


def tournament(*names, bots=0, sharing=()):
    party = Party("arcade", *names)
    for name in sharing:
        party.command(names[0], "add_name", name=name)
    for _ in range(bots):
        party.command(names[0], "add_bot")
    party.ask(names[0], "options", "choose_minutes", minutes=1)
    party.command(names[0], "start")
    return party


def play(party, name, points):
    party.act(name, "begin")
    party.wait(30)
    party.act(name, "report", points=points, is_last=True)


def standings(party):
    return [(row.place, row.name, row.points, row.status) for row in party.screen(None).regions["standings"].rows]


def turn(party, device):
    return party.screen(device).regions.get("turn")


def wins(party):
    return {member.name: member.wins for member in party.room.members}


def test_the_host_chooses_game_and_length():
    party = Party("arcade", "Anna", "Ben")
    with pytest.raises(Refused, match="nur der Host"):
        party.ask("Ben", "options", "choose_machine", machine="robot")
    with pytest.raises(Refused, match="nicht zur Wahl"):
        party.ask("Anna", "options", "choose_minutes", minutes=60)
    party.ask("Anna", "options", "choose_machine", machine="robot")
    party.ask("Anna", "options", "choose_minutes", minutes="3")
    party.command("Anna", "start")
    assert party.screen("Ben").regions["cabinet"].machine.key == "robot"
    assert turn(party, "Ben").minutes == 3


def test_everyone_gets_the_same_seed_and_time_once_their_clock_runs():
    party = tournament("Anna", "Ben")
    party.act("Anna", "begin")
    party.wait(5)
    assert turn(party, "Ben").seed is None
    party.act("Ben", "begin")
    party.act("Anna", "begin")
    assert turn(party, "Anna").seed == turn(party, "Ben").seed == party.state.seed
    assert (turn(party, "Anna").until, turn(party, "Ben").until) == (60, 65)


def test_the_best_run_counts_and_the_winner_is_tallied():
    party = tournament("Anna", "Ben")
    party.act("Anna", "begin")
    play(party, "Ben", 300)
    party.act("Anna", "report", points=400)
    party.act("Anna", "report", points=20)
    assert standings(party) == [(1, "Anna", 400, "playing"), (2, "Ben", 300, "done")]
    with pytest.raises(Refused, match="schon um"):
        party.act("Ben", "begin")
    party.wait(30 + GRACE_SECONDS)
    assert wins(party) == {"Anna": 1, "Ben": 0}
    assert "Anna gewinnt!" in party.frame(None)


@pytest.mark.parametrize(("points", "win"), [(100, 1), (0, 0)])
def test_a_tie_is_shared_unless_nobody_scored(points, win):
    party = tournament("Anna", "Ben")
    play(party, "Anna", points)
    play(party, "Ben", points)
    assert party.evening.match.is_over
    assert wins(party) == {"Anna": win, "Ben": win}
    assert ("Gleichstand" in party.frame(None)) == bool(win)


def test_points_need_a_clock_that_has_run_long_enough():
    party = tournament("Anna", "Ben")
    with pytest.raises(Refused, match="noch nicht begonnen"):
        party.act("Anna", "report", points=10)
    party.act("Anna", "begin")
    with pytest.raises(Refused, match="nicht zu schaffen"):
        party.act("Anna", "report", points=1000)
    party.wait(30)
    party.act("Anna", "report", points=1000)
    assert standings(party)[0] == (1, "Anna", 1000, "playing")


def test_a_phone_that_was_cut_off_hands_in_late():
    party = tournament("Anna", "Ben")
    party.act("Anna", "begin")
    party.wait(60 + GRACE_SECONDS)
    party.act("Anna", "report", points=500, is_last=True)
    assert standings(party)[0] == (1, "Anna", 500, "done")


def test_people_who_share_a_device_take_turns_however_long_that_takes():
    party = tournament("Anna", sharing=["Ben", "Cem", "Dora"])
    for before, name in [("", "Anna"), ("Anna", "Ben"), ("Ben", "Cem"), ("Cem", "Dora")]:
        party.wait(PATIENCE_SECONDS - 1)
        assert (turn(party, "Anna").name, turn(party, "Anna").takes_over_from) == (name, before)
        play(party, name, 100 * len(name) + len(before))
    assert wins(party) == {"Anna": 0, "Ben": 0, "Cem": 0, "Dora": 1}


@pytest.mark.parametrize("is_impatient", [False, True])
def test_whoever_never_begins_holds_nobody_up(is_impatient):
    party = tournament("Anna", "Ben")
    play(party, "Anna", 100)
    party.wait(PATIENCE_SECONDS - 1)
    assert party.evening.running
    party.act("Anna", "stop_waiting") if is_impatient else party.wait(1)
    assert standings(party)[1] == (2, "Ben", 0, "missed")
    assert wins(party)["Anna"] == 1


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_leader_who_leaves_stays_in_the_standings_and_wins(is_removed):
    party = tournament("Anna", "Ben")
    play(party, "Ben", 900)
    party.command("Anna", "remove", member=party.id("Ben")) if is_removed else party.command("Ben", "leave")
    play(party, "Anna", 100)
    assert standings(party) == [(1, "Ben", 900, "left"), (2, "Anna", 100, "done")]
    assert "Ben gewinnt!" in party.frame(None)
    party.join("Ben")
    assert wins(party) == {"Anna": 0, "Ben": 1}


@pytest.mark.parametrize(("seconds_away", "status"), [(10, "playing"), (30, "done")])
def test_leaving_neither_stops_the_clock_nor_buys_a_second_turn(seconds_away, status):
    party = tournament("Anna", "Ben")
    party.act("Ben", "begin")
    party.wait(30)
    party.act("Ben", "report", points=300)
    party.command("Ben", "leave")
    party.wait(seconds_away)
    party.join("Benno", device="Ben")
    assert standings(party)[0] == (1, "Benno", 300, status)
    assert getattr(turn(party, "Ben"), "until", None) == (60 if status == "playing" else None)


def test_nobody_waits_for_a_leaver():
    party = tournament("Anna", "Ben", "Cem")
    party.act("Ben", "begin")
    play(party, "Anna", 100)
    party.act("Ben", "report", points=50)
    party.command("Ben", "leave")
    party.command("Cem", "leave")
    assert party.evening.match.is_over
    assert standings(party) == [(1, "Anna", 100, "done"), (2, "Ben", 50, "left")]


def test_whoever_left_before_their_turn_gets_it_back_and_a_latecomer_can_be_let_in():
    party = tournament("Anna", "Ben")
    party.command("Ben", "leave")
    party.join("Ben")
    party.join("Cem")
    assert (turn(party, "Ben").name, turn(party, "Cem")) == ("Ben", None)
    party.command("Anna", "admit", member=party.id("Cem"))
    assert [name for _, name, *_ in standings(party)] == ["Anna", "Ben", "Cem"]


def test_a_name_that_returns_to_a_shared_device_does_not_interrupt_the_next():
    party = tournament("Anna", sharing=["Ben", "Cem"])
    play(party, "Anna", 100)
    party.act("Ben", "begin")
    party.command("Anna", "remove", member=party.id("Ben"))
    party.wait(5)
    party.act("Cem", "begin")
    party.command("Anna", "add_name", name="Ben")
    assert [status for *_, status in standings(party)] == ["done", "playing", "playing"]
    assert turn(party, "Anna").name == "Cem"


def test_the_hosts_patience_does_not_end_once_somebody_has_begun():
    party = tournament("Anna", "Ben", "Cem")
    play(party, "Anna", 100)
    party.act("Ben", "begin")
    party.act("Anna", "stop_waiting")
    assert [status for *_, status in standings(party)] == ["done", "playing", "waiting"]


def test_a_bot_begins_with_the_first_person_and_is_done_with_the_last():
    party = tournament("Anna", bots=1)
    party.wait(20)
    assert standings(party)[1][2:] == (0, "waiting")
    party.act("Anna", "begin")
    party.wait(30)
    bot = party.state.entrants[1]
    assert 0 < bot.points < bot.goal
    party.act("Anna", "report", points=0, is_last=True)
    assert standings(party)[0][2:] == (bot.goal, "done")
    assert party.evening.match.is_over
