import json
from dataclasses import replace

import pytest

from games.detective.rules.saga_together.state import SagaState
from games.detective.rules.searching import spot_of
from lobby.rules.base import Refused
from tests.cases.providers.fake_anthropic import FLOURISH, TITLE, Error
from tests.games.detective.rooms.table import Table


def briefed(table):
    for member in table.room.people():
        table.act(member.name, "proceed", step="intro")
    return table


@pytest.fixture
def team():
    return briefed(Table("together", kind="alibi"))


def visit(team, name, animal):
    team.act(name, "travel", place=next(r.place for r in team.state.case.residents if r.who.name == animal))
    team.act(name, "approach", animal=animal)


def find(team, name):
    card = next(card for card in team.state.case.cards if card.place)
    place, spot = spot_of(team.state.case, card)
    team.act(name, "travel", place=place)
    team.act(name, "search", spot=spot)
    return card


def vote(team, name, agrees=True):
    team.act(name, "vote", proposal=team.state.proposals, agrees=agrees)


def innocents(team):
    return [name for name in team.state.case.suspect_names if name != team.state.case.culprit]


def test_each_player_skips_the_intro_alone():
    team = Table("together")
    team.act("Ben", "proceed", step="intro")
    assert [team.region(name, "play").case.step for name in ("Anna", "Ben")] == ["intro", "investigating"]


def test_everyone_is_told_how_to_begin_until_their_own_first_move(team):
    find(team, "Ben")
    assert "Tippe auf Dinge und Tiere" in team.region("Anna", "play").lesson
    assert "Tippe auf Dinge und Tiere" not in team.region("Ben", "play").lesson


def test_a_find_is_everyones_and_stays_credited_to_its_finder(team):
    card = find(team, "Ben")
    assert {m.name: m.place for m in team.region("Anna", "team").mates}["Ben"] == card.place
    assert team.region("Anna", "play").found is None
    find(team, "Cem")
    team.command("Ben", "leave")
    for case in (team.region("Anna", "play").case, team.region(None, "board").case):
        assert [(known.id, known.finder) for known in case.known] == [(card.id, "Ben")]


def test_one_players_card_confronts_a_suspect_for_another(team):
    refutation = next(card for card in team.state.case.cards if card.kind == "refutation" and card.speaker)
    thing = find(team, "Anna")
    visit(team, "Cem", refutation.suspect)
    team.act("Cem", "ask", topic="whereabouts")
    with pytest.raises(Refused, match="Diese Karte hast du nicht"):
        team.act("Cem", "show", card=refutation.id)
    visit(team, "Ben", refutation.speaker)
    team.act("Ben", "ask", topic="small_talk")
    team.act("Ben", "press")
    team.act("Ben", "show", card=thing.id)
    team.act("Ben", "ask", topic="seen")
    team.act("Cem", "show", card=refutation.id)
    about = [card for card in team.region("Anna", "play").case.known if card.about == refutation.suspect]
    assert {team.state.case.card(card.id).kind: card.finder for card in about}["admission"] == "Cem"
    assert team.region("Anna", "news").card.finder == "Cem"


def test_two_players_keep_their_own_conversations_with_one_animal(team):
    for name, topic in (("Anna", "whereabouts"), ("Ben", "self")):
        visit(team, name, innocents(team)[0])
        team.act(name, "ask", topic=topic)
    assert team.region("Anna", "play").case.exchange.question == "Wo warst du?"
    assert team.region("Ben", "play").case.exchange.question == "Erzähl mir von dir!"
    team.act("Ben", "look_back")
    case = team.region("Ben", "play").case
    assert [(said.asker, said.question) for said in case.history.said] == [("Anna", "Wo warst du?")]
    assert case.exchange.question == "Erzähl mir von dir!"


def test_an_animal_and_a_thing_tapped_on_one_screen_give_the_conversation_and_the_find(team):
    case = team.state.case
    card, animal = next((c, r.who.name) for c in case.cards for r in case.residents if c.place == r.place)
    visit(team, "Ben", animal)
    greeting = team.region("Ben", "play").case.exchange
    team.act("Ben", "search", spot=spot_of(case, card)[1])
    assert team.region("Ben", "play").case.exchange == greeting
    assert all(part in team.frame("Ben") for part in ("screen-talk", "data-find"))


def test_a_match_stored_with_a_conversation_but_no_exchange_opens_and_plays_on(team):
    visit(team, "Ben", innocents(team)[0])
    greeting = team.region("Ben", "play").case.exchange
    stored = SagaState.model_validate_json(team.state.with_sleuth(team.id("Ben"), exchange=None).model_dump_json())
    team.evening = replace(team.evening, match=replace(team.evening.match, state=stored))
    assert team.region("Ben", "play").case.exchange == greeting
    assert "screen-talk" in team.frame("Ben")
    team.act("Ben", "ask", topic="whereabouts")
    assert "Ich war " in team.frame("Ben")


def test_a_match_of_the_first_format_opens_without_what_the_small_puzzles_stored(team):
    find(team, "Ben")
    stored = team.state.model_dump(mode="json")
    for sleuth in stored["sleuths"]:
        sleuth["is_new_find"] = True
    assert SagaState.model_validate(team.evening.game.upgrade(stored, 1)) == team.state


def test_two_who_cross_out_one_cell_or_ask_for_one_hint_do_it_once(team):
    seen = team.region("Anna", "play").case
    row = seen.rows[0]
    for name in ("Anna", "Ben"):
        team.act(name, "mark", suspect=row.who.name, column="", entry=row.name_cell.following)
        team.act(name, "hint", number=seen.next_hint)
    now = team.region("Cem", "play").case
    assert (now.rows[0].name_cell.entry, team.state.investigation.hint_grade) == ("x", 1)
    team.act("Cem", "mark", suspect=row.who.name, column="", entry=now.rows[0].name_cell.following)
    team.act("Cem", "hint", number=now.next_hint)
    assert (team.region("Anna", "play").case.rows[0].name_cell.entry, team.state.investigation.hint_grade) == ("", 2)
    with pytest.raises(Refused, match="passt nicht in dieses Feld"):
        team.act("Cem", "mark", suspect=row.who.name, column="", entry="rot")


def test_a_typed_question_sent_twice_is_asked_once_also_after_its_answer(fake):
    team = Table("together")
    team.act("Anna", "stop_waiting")
    visit(briefed(team), "Ben", innocents(team)[0])
    question = {"text": "Wo warst du?", "number": team.region("Ben", "play").case.next_move}
    team.act("Ben", "ask", **question)
    once = team.state
    team.act("Ben", "ask", **question)
    assert team.state == once
    team.work()
    team.act("Ben", "ask", **question)
    assert (team.effects, len(team.state.investigation.talk)) == ([], 2)


@pytest.mark.parametrize("question", [{"text": "Wo warst du?"}, {"topic": "whereabouts"}])
def test_whoever_will_not_wait_for_claude_gets_the_scripted_reply(fake, question):
    team = Table("together", kind="alibi")
    team.act("Anna", "stop_waiting")
    visit(briefed(team), "Ben", innocents(team)[0])
    team.act("Ben", "ask", **question)
    assert "Nicht warten" in team.frame("Ben")
    for _ in range(2):
        team.act("Ben", "skip_words")
    assert (team.effects, len(team.state.investigation.talk)) == ([], 2)
    assert "Ich war " in team.region("Ben", "play").case.exchange.reply


def test_every_sheet_shows_a_running_vote(team):
    visit(team, "Ben", innocents(team)[0])
    team.act("Anna", "accuse", suspect=team.state.case.culprit)
    sheets = json.loads(team.frame("Ben"))["regions"]["play"].split("<dialog")[1:]
    assert ["Dafür" in sheet for sheet in sheets] == [True] * 6


@pytest.mark.parametrize("leavers", [("Ben",), ("Ben", "Cem", "Anna")])
def test_leaving_before_the_verdict_loses_neither_the_win_nor_the_credit(team, leavers):
    team.join("Dora")
    find(team, "Ben")
    team.act("Anna", "accuse", suspect=team.state.case.culprit)
    vote(team, "Ben")
    seats = tuple(map(team.id, ("Anna", "Ben", "Cem")))
    for name in leavers:
        team.command(name, "leave")
    if team.evening.running:
        team.act("Anna", "proceed", step="accused")
    assert team.evening.game.outcome(team.state).winners == seats
    assert ("Ben", 1) in [(mate.name, finds) for mate, finds, _ in team.region("Dora", "credits").shares]


def test_whoever_left_after_a_wrong_accusation_has_no_share_in_the_right_one(team):
    team.act("Anna", "accuse", suspect=innocents(team)[0])
    vote(team, "Ben")
    team.command("Ben", "leave")
    for step in ("accused", "cleared"):
        team.act("Anna", "proceed", step=step)
    team.act("Anna", "accuse", suspect=team.state.case.culprit)
    vote(team, "Cem")
    team.act("Anna", "proceed", step="accused")
    assert team.evening.game.outcome(team.state).winners == (team.id("Anna"), team.id("Cem"))


def test_whoever_leaves_while_the_story_is_written_has_their_seat_again_under_a_new_name(fake):
    team = Table("together")
    team.command("Ben", "leave")
    team.work()
    team.join("Benno", device="Ben")
    assert team.region("Ben", "play").may_act
    assert [mate.name for mate in team.region("Anna", "team").mates] == ["Benno", "Cem"]


def test_an_accusation_needs_a_majority_and_spends_a_shared_attempt(team):
    first, second, *_ = innocents(team)
    team.act("Anna", "accuse", suspect=first)
    with pytest.raises(Refused, match="Stimmt erst über den Vorschlag von Anna ab"):
        team.act("Ben", "accuse", suspect=second)
    vote(team, "Ben", False)
    vote(team, "Cem", False)
    assert team.region("Anna", "news").setback == f"Die Anklage gegen {first} hat keine Mehrheit."
    assert team.region("Anna", "play").case.attempts_left == 2

    for suspect, by, seconder in ((first, "Ben", "Cem"), (second, "Cem", "Anna")):
        team.act(by, "accuse", suspect=suspect)
        with pytest.raises(Refused, match="schon entschieden"):
            team.act(seconder, "vote", proposal=1, agrees=True)
        vote(team, seconder)
        team.act("Anna", "proceed", step="accused")
        if team.evening.running:
            assert team.region("Anna", "play").case.attempts_left == 1
            team.act("Ben", "proceed", step="cleared")
    assert team.evening.game.outcome(team.state).winners == ()


@pytest.mark.parametrize(
    "end",
    [Table.reach_deadline, lambda team: vote(team, "Ben", False), lambda team: team.command("Ben", "leave")],
    ids=["lapses", "withdrawn", "proposer leaves"],
)
def test_a_proposal_can_come_to_nothing(team, end):
    team.act("Ben", "accuse", suspect=team.state.case.culprit)
    end(team)
    assert (team.state.proposal, team.state.investigation.accusations) == (None, ())


def test_half_is_no_majority_until_someone_leaves():
    team = briefed(Table("together", ("Anna", "Ben", "Cem", "Dora")))
    team.act("Anna", "accuse", suspect=team.state.case.culprit)
    vote(team, "Ben")
    assert team.state.investigation.step == "investigating"
    team.command("Anna", "remove", member=team.id("Dora"))
    assert team.state.investigation.step == "accused"


def test_a_leaver_has_their_seat_again_and_a_newcomer_needs_the_host(team):
    team.command("Ben", "leave")
    team.join("Ben")
    team.join("Dora")
    assert team.region("Ben", "play").may_act
    assert team.region("Dora", "board")
    assert ["Dora</bdi> dazuholen" in team.frame(name) for name in ("Anna", "Ben")] == [True, False]
    team.command("Anna", "admit", member=team.id("Dora"))
    find(team, "Dora")


def test_a_bot_keeps_pace_with_the_people_and_has_no_vote():
    team = briefed(Table("together", ("Anna",), bots=1))
    team.wait(10)
    assert team.state.sleuths[1].moves == 0
    team.act("Anna", "travel", place=team.state.case.places[1].name)
    team.wait(10)
    assert team.state.sleuths[1].moves == team.state.sleuths[0].moves == 1
    team.act("Anna", "accuse", suspect=team.state.case.culprit)
    assert team.state.investigation.step == "accused"


def test_claude_writes_speaks_and_narrates_while_the_others_play_on(fake):
    team = Table("together", kind="alibi")
    assert team.region("Ben", "waiting")
    team.work()
    assert briefed(team).state.case.title == TITLE
    visit(team, "Ben", culprit := team.state.case.culprit)
    team.act("Ben", "ask", text="Wo warst du?")
    assert team.region("Ben", "play").awaits_words
    find(team, "Anna")
    team.work()
    play = team.region("Ben", "play")
    assert not play.awaits_words
    assert play.case.exchange.reply == f"{team.state.case.card(play.case.exchange.cards[0]).text} {FLOURISH}"
    team.act("Anna", "accuse", suspect=culprit)
    vote(team, "Cem")
    before = team.frame("Anna")
    team.work()
    assert team.frame("Anna") == before
    team.act("Cem", "proceed", step="accused")
    assert team.region(None, "play").case.resolution.story == (f"Es war {culprit}. {FLOURISH}",)
    assert f"Es war {culprit}. {FLOURISH}" in team.frame(None)
    assert fake.rejections == []


def test_built_in_words_stand_in_and_nobody_has_to_wait(fake):
    team = Table("together")
    with pytest.raises(Refused, match="nur der Host"):
        team.act("Ben", "stop_waiting")
    team.act("Anna", "stop_waiting")
    assert briefed(team).state.case.kit
    visit(team, "Ben", innocents(team)[0])
    team.act("Ben", "ask", topic="whereabouts")
    scripted = team.state.investigation.talk[-1]
    fake.will(Error(529))
    team.work()
    assert team.region("Ben", "play").case.exchange == scripted
    team.act("Ben", "ask", text="Wen hast du gesehen?")
    team.act("Ben", "walk_away")
    assert team.effects == []
