"""Claude plays an animal, through the real SDK: alone and in a shared case."""

import json

import pytest
from asgiref.sync import async_to_sync

from cases.logic.variety import playable_kinds
from cases.logic.world import Stats
from cases.models import SealedCase
from cases.providers import talking
from cases.script.talk import Answer
from games.detective.rules import conversation, model_words
from games.detective.rules.together import model_requests
from games.detective.solo.plays import ME
from lobby.rules.match import EVENTS, replay
from tests.cases import specs
from tests.cases.providers.conftest import fake
from tests.cases.providers.fake_anthropic import acted, data_of
from tests.games.detective.desk import Desk
from tests.games.detective.rooms.table import Table
from tests.games.detective.rooms.test_together import briefed, visit
from tests.games.detective.test_pages import act, begin, catalogue

__all__ = ["catalogue", "fake"]
pytestmark = pytest.mark.django_db
# The script makes nothing of it, and gives no card.
RIDDLE = "Xylophon quak?"


def talkative(case):
    return case.but(suspects=tuple(r.but(who=r.who.but(stats=Stats(friendliness=9))) for r in case.suspects))


def first_offer(case, state):
    return next(card for one in case.suspects for card in conversation.may_give(case, state, one.who))


@async_to_sync
async def frames(response):
    return [json.loads(line) async for line in response]


def approached(client, kind="alibi"):
    """A play in front of an animal, and a card that it may give."""
    play, case = begin(client, built_in=""), talkative(specs.case(3, "mittel", 4, kind))
    desk = Desk(case)
    card = first_offer(case, desk.state)
    desk.visit(card.speaker)
    play.case = SealedCase.keep(case)
    play.close(desk.state)
    play.save()
    return play, card


def stored(play):
    play.refresh_from_db()
    return play.open()


@pytest.mark.parametrize("kind", playable_kinds())
def test_one_call_answers_a_typed_question_and_gives_the_card_that_it_chose(client, fake, kind):
    play, card = approached(client, kind)
    fake.will(acted(f"Ach so! {card.text} Der Postbote hat mich gesehen.", card.id, mood="verschmitzt"))
    _, *words, last = frames(act(client, play, "ask", text=RIDDLE))
    assert [frame["words"] for frame in words] == ["Ach so!", f"Ach so! {card.text}"]
    assert "Im Notizbuch vermerkt" in last["screen"]
    said = stored(play).talk[-1]
    assert (said.reply, said.cards, said.mood) == (f"Ach so! {card.text}", (card.id,), "sly")
    assert stored(play).cards(play.case.open()) == [card]
    frames(act(client, play, "ask", text=RIDDLE))
    first, second = map(data_of, fake.requests)
    assert (first["karten"][card.id], second["dein_tag"]) == (card.text, [card.text])
    assert second["bisher"][-1] == {"frage": RIDDLE, "antwort": said.reply}


def test_an_animal_knows_its_life_and_may_tell_all_of_it():
    desk = Desk(case := specs.case(3, "mittel", 4))
    desk.visit(case.suspect_names[0])
    turn = desk.do("ask", text=RIDDLE).turn
    turn = model_words.briefed(case, desk.state, turn)
    life = dict(fact.split(": ", 1) for fact in json.loads(talking.voice_request(turn).turns[0])["leben"])
    assert {"Lieblingsessen", f"Über {case.suspect_names[1]}"} <= life.keys()
    for words in life.values():
        reader = talking.Reader(turn)
        assert [*reader.feed(acted(words)), *reader.finish()][-1].words == words


def test_a_forbidden_card_leaves_the_scripted_reply_with_its_cards(client, fake):
    play, _ = approached(client)
    fake.will(acted("Psst!", next(card.id for card in play.case.open().cards if card.is_deciding)))
    asked = act(client, play, "ask", text="Was weißt du?")
    scripted = stored(play)
    assert [list(frame) for frame in frames(asked)] == [["screen"], ["screen"]]
    assert scripted.learned
    assert stored(play) == scripted


@pytest.mark.parametrize("meanwhile", ["walk_away", "press", "accuse", "skip_words"])
def test_an_answer_changes_nothing_once_another_tab_has_moved_on(client, fake, meanwhile):
    play, card = approached(client)
    fake.will(acted(f"Zu spät! {card.text}", card.id))
    asked = act(client, play, "ask", text=RIDDLE)
    assert act(client, play, meanwhile, **{"suspect": card.speaker} if meanwhile == "accuse" else {}).status_code == 200
    before = stored(play)
    assert "Zu spät" not in frames(asked)[-1]["screen"]
    assert stored(play) == before


@pytest.mark.parametrize("kind", playable_kinds())
def test_the_prompt_is_the_same_for_each_culprit_even_with_the_deciding_finds(kind):
    runs = []
    for case in specs.each_culprit(2, "leicht", 4, kind):
        desk = Desk(case)
        desk.search(skip_deciding=True)
        desk.question_everyone()
        desk.search()
        runs.append([])
        for name in case.suspect_names:
            desk.visit(name)
            turn = desk.do("ask", text=RIDDLE).turn
            runs[-1].append(talking.voice_request(model_words.briefed(case, desk.state, turn)))
    assert all(run == runs[0] for run in runs)


def test_a_secret_enters_the_prompt_with_its_admission_and_the_fib_leaves_its_day():
    desk = Desk(case := talkative(specs.case(3, "mittel", 4)))
    admission = next(card for card in case.cards if card.kind == "admission")
    fib, refutation = map(case.card, admission.needs)
    desk.state = desk.state.learning(ME, fib, refutation)
    desk.visit(admission.speaker)

    def prompt():
        turn = desk.do("ask", text="Verrate dein Geheimnis!").turn
        return json.loads(talking.voice_request(model_words.briefed(case, desk.state, turn)).turns[0])

    before = prompt()
    assert fib.text in before["dein_tag"]
    assert admission.text.rpartition(". ")[2] not in str(before)
    forged = Answer(words="Na gut.", cards=(admission.id,))
    assert not model_words.with_answer(case, desk.state, ME, desk.state.talk[-1], forged)[0].knows(admission.id)
    desk.do("show", card=refutation.id)
    assert [card.text in prompt()["dein_tag"] for card in (fib, admission)] == [False, True]


def team_with_one_animal():
    team = Table("together", kind="alibi")
    team.act("Anna", "stop_waiting")
    case = briefed(team).state.case
    offers = (card for one in case.residents for card in conversation.may_give(case, team.state.investigation, one.who))
    card = next(offers)
    for name in ("Anna", "Ben"):
        visit(team, name, card.speaker)
    return team, card


def test_two_who_draw_one_card_from_one_animal_each_get_their_answer_and_it_replays(fake):
    team, card = team_with_one_animal()
    for name in ("Anna", "Ben"):
        team.act(name, "ask", text=RIDDLE)
        fake.will(acted(f"Hallo {name}! {card.text}", card.id))
    team.work()
    team.work()
    replies = [team.region(name, "play").case.exchange.reply for name in ("Anna", "Ben")]
    assert replies == [f"Hallo {name}! {card.text}" for name in ("Anna", "Ben")]
    assert [said.reply for said in team.state.investigation.talk[-2:]] == replies
    assert [(one.card, one.by) for one in team.state.investigation.learned] == [(card.id, str(team.id("Anna")))]
    assert (team.effects, len(fake.requests)) == ([], 2)
    log = EVENTS.validate_json(EVENTS.dump_json(tuple(team.events)))
    assert replay(team.evening.game, team.evening.match.seed, log) == team.evening.match


def test_a_room_stored_while_it_waited_for_a_topic_asks_the_question(fake):
    team, _ = team_with_one_animal()
    old = team.state.model_dump(mode="json")
    old["sleuths"][1]["errand"] = {"number": old["sleuths"][1]["moves"], "question": "Wo warst du?", "turn": None}
    state = team.evening.game.state_type.model_validate(team.evening.game.upgrade(old, 2))
    team.act("Ben", "ask", text="Wo warst du?")
    assert state == team.state


def test_the_results_in_an_older_move_log_are_still_read(fake):
    team, _ = team_with_one_animal()
    team.act("Ben", "ask", text=RIDDLE)
    state = team.state
    for result in ("whereabouts", "Nur Worte."):
        [effect] = model_requests.pending(state)
        state = model_requests.finish(state, effect.key, result)
    assert (state.investigation.talk[-1].reply, model_requests.pending(state)) == ("Nur Worte.", [])
    assert model_requests.finish(state, effect.key, "") == state
