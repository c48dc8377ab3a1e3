"""Asking in one's own words, without a model."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from cases.logic.kinds import puzzle_of
from cases.logic.variety import playable_kinds
from cases.script import readings
from cases.script.answers import OF_CARDS
from cases.script.subjects import Glossary
from cases.script.talk import Subject
from cases.script.understanding import Reading, grammar
from cases.starter.catalogue import load_catalogue
from games.detective.rules import conversation, moves
from games.detective.rules.actions import Approach, Ask
from games.detective.rules.view import RECENT, view
from games.detective.solo.plays import ME
from lobby.rules.base import Refused
from tests.cases import specs
from tests.games.detective.desk import Desk


def won_over(case):
    desk = Desk(case)
    desk.state = desk.state.but(opened_up=tuple(resident.who.name for resident in case.residents))
    return desk


def ask(desk, text="", **fields):
    desk.do("ask", text=text, **fields)
    return desk.state.talk[-1]


@pytest.fixture
def plain():
    """A desk, an alibi that needs nothing, and how its time and place are said."""
    desk = won_over(specs.finale(2, "mittel", 4))
    alibi = next(card for card in desk.case.cards if card.kind == "alibi" and card.speaker and not card.needs)
    desk.visit(alibi.speaker)
    when = next(time.when for time in desk.case.times if time.name == alibi.time)
    return desk, alibi, when, next(place.where for place in desk.case.places if place.where in alibi.text)


@pytest.mark.parametrize("kind", playable_kinds())
def test_an_answer_is_about_the_animal_that_was_named_and_a_pointer_leads_to_a_card(kind):
    case, told, pointed = specs.case(3, "mittel", 4, kind), 0, 0
    for speaker in case.suspect_names:
        for other in set(case.suspect_names) - {speaker}:
            desk = won_over(case)
            desk.visit(speaker)
            turn = desk.do("ask", text=f"wo war {other.lower()}").turn
            assert all(other in fact for fact in turn.facts)
            told += bool(turn.facts)
            for resident in case.residents:
                if not turn.facts and resident.who.name in turn.closing:
                    desk.visit(resident.who.name)
                    assert ask(desk, f"Wo war {other}?").cards
                    pointed += 1
    assert told and pointed


def test_yes_and_no_are_said_only_where_the_card_settles_it(plain):
    desk, alibi, when, where = plain
    elsewhere = next(place.where for place in desk.case.places if place.where != where)
    assert ask(desk, f"War {alibi.suspect} {when} {where}?").reply.startswith(f"Ja. {alibi.text}")
    assert ask(desk, f"War {alibi.suspect} {when} {elsewhere}?").reply.startswith(f"Nein. {alibi.text}")
    for open_question in (f"War {alibi.suspect} {elsewhere}?", f"War {alibi.suspect} {when} nicht {where}?"):
        assert not ask(desk, open_question).reply.startswith(("Ja.", "Nein."))


def test_follow_ups_refer_to_the_askers_own_last_answer(plain):
    desk, alibi, *_ = plain
    third = next(name for name in desk.case.suspect_names if name not in (alibi.suspect, alibi.speaker))
    first, second = (time.name for time in desk.case.times[:2])
    ask(desk, f"Wo war {alibi.suspect} {desk.case.times[0].when}?")
    state = desk.state.but(actors={**desk.state.actors, "other": desk.state.actors[ME]})
    for action in (Approach(animal=alibi.speaker), Ask(text="Wie alt bist du?")):
        state = moves.act(desk.case, state, "other", action).state
    desk.state = state

    def about(text):
        meaning = ask(desk, text).meaning
        return meaning.intent, {subject.name for subject in meaning.subjects}

    assert about("warum?")[0] == "why"
    assert about(f"und {third}?") == ("where", {third, first})
    assert about("und danach?") == ("where", {third, second})
    assert about("was weißt du über ihn") == ("about", {third})


def test_naming_the_witness_against_a_fib_is_as_good_as_showing_the_card():
    desk = won_over(specs.finale(2, "knifflig", 5))
    refutation = next(card for card in desk.case.cards if card.kind == "refutation" and card.speaker)
    desk.visit(refutation.suspect)
    ask(desk, "Wo warst du?")
    words = f"{refutation.speaker} sagt, du warst gar nicht dort"
    assert desk.do("ask", text=words).turn.beat == "shrug"
    desk.state = desk.state.learning(ME, refutation)
    assert desk.do("ask", text=words).turn.beat == "admission"


@pytest.mark.parametrize("kind", playable_kinds())
def test_tapping_and_typing_the_same_question_bring_the_same_cards_and_readings_are_understood(kind):
    desk = won_over(case := specs.case(5, "mittel", 4, kind))
    desk.visit("Ada")
    start, glossary = desk.state, Glossary.of(case)
    for subject in view(case, start, ME).askable:
        desk.state = start
        tapped = ask(desk, about=subject)
        desk.state = start
        assert tapped.meaning.subjects == (subject,)
        assert ask(desk, tapped.question).cards == tapped.cards, tapped.question
        unsure = Reading(tapped.meaning.but(intent=""))
        for reading in readings.guesses(unsure, glossary, Subject(sort="animal", name="Ada"), ()):
            assert ask(desk, reading).meaning, reading
    assert 2 <= len(ask(desk, "blubberdiblubb").readings) <= 3
    with pytest.raises(Refused, match="nicht fragen"):
        ask(desk, about={"sort": "animal", "name": "Niemand"})


@pytest.mark.parametrize("kind", playable_kinds())
def test_every_intent_has_a_whole_answer_which_is_the_same_for_each_culprit(kind):
    cases, runs = specs.each_culprit(2, "mittel", 4, kind)[:2], []
    terms = {term.sort: Subject(sort=term.sort, name=term.name) for term in puzzle_of(cases[0]).terms()}
    bo = Subject(sort="animal", name="Bo")
    for case in cases:
        desk = won_over(case)
        desk.visit("Ada")
        finds = (card.thing.name for every in cases for card in every.cards if card.is_deciding)
        runs.append([ask(desk, f"Was ist mit {find}?").reply for find in finds])
        ask(desk, "Wo warst du?")
        interview = conversation._interview(case, desk.state, ME, case.suspects[0].who)
        for intent in sorted({entry.intent for entry, _ in grammar().entries}):
            for subjects in [(bo,), *([(), *((term,) for term in terms.values())] if intent in OF_CARDS else [])]:
                response = interview.answer(Reading(desk.state.talk[-1].meaning.but(intent=intent, subjects=subjects)))
                assert response.opening or response.facts or intent == "accusation", intent
                assert "{" not in response.opening + response.closing
                assert response.beat != "gossip" or intent.startswith(("deed", "story", "find")), intent
                runs[-1].append(response)
    assert runs[0] == runs[1]


def test_a_screen_carries_the_latest_talk_and_the_rest_on_request(plain):
    desk, alibi, *_ = plain
    questions = [f"Frage {number}" for number in range(RECENT + 3)]
    for question in questions:
        ask(desk, question)

    def shown():
        history = view(desk.case, desk.state, ME).history
        return [said.question for said in history.said], history.goes_further_back

    assert shown() == (questions[2:-1], True)
    desk.do("look_back")
    assert shown() == (questions[:-1], False)
    desk.visit(alibi.suspect)
    assert shown() == ([], False)
    desk.visit(alibi.speaker)
    assert shown() == (questions[3:], True)


@pytest.mark.django_db
def test_ask_case_answers_each_line_and_names_what_is_wrong_with_one(monkeypatch):
    load_catalogue()
    made, output = io.StringIO(), io.StringIO()
    call_command("make_case", "--kind=liar", "--seed=4", stdout=made)
    card = next(card for card in json.loads(made.getvalue())["cards"] if "speaker" in card)
    name = card["speaker"]
    lines = f"\ufeff{name.upper()}: Wo warst du?\r\n\r\nNiemand: Hallo\r\nohne Namen\n{name}:\n{name}: {'x' * 5000}"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode() + b"\xff")))
    with pytest.raises(CommandError, match="3 Zeilen"):
        call_command("ask_case", "--kind=liar", "--seed=4", stdout=output, stderr=io.StringIO())
    answer, stranger, nameless, empty, noise = map(json.loads, output.getvalue().splitlines())
    assert answer["understood"] and card["text"] in answer["reply"]
    assert stranger["error"].startswith("Zeile 3: „Niemand“") and name in stranger["error"]
    assert "NAME: Frage" in nameless["error"] and "Frage" in empty["error"]
    assert noise["reply"] and not noise["understood"]
