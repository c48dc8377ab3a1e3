"""Arguing and questioning in court, without a key."""

from dataclasses import replace

import pytest

from cases.logic import generator
from games.detective.rules.saga import court, court_talk, court_view, court_words
from games.detective.rules.saga.actions import Argue
from games.detective.rules.state import begin
from games.detective.solo.plays import ME
from lobby.rules.base import Refused
from tests.cases import specs
from tests.games.detective.courtroom import answer, charged, prepared, present

CASE = specs.finale(1, "mittel", 4)


def say(room, trial, text):
    return court_talk.argue(room, trial, Argue(round=trial.hearing.round, text=text))[0]


def replies(room, trial):
    return {line.speaker: line.text for line in court_view.view(room, trial).hearing.latest[1:]}


@pytest.mark.parametrize("defends", [False, True])
def test_a_hearing_is_won_by_arguing_each_point_and_showing_the_card_that_was_asked_for(defends):
    name = next(name for name in CASE.suspect_names if (name != CASE.culprit) == defends)
    room = prepared(CASE, name if defends else "")
    trial = charged(room, name)
    while not trial.hearing.outcome:
        card, before = answer(room, trial.hearing), trial.hearing
        about = f"{card.suspect or ''} und {card.time or card.value}"
        trial = say(room, trial, f"Einspruch, es geht um {about}, {'Spur' * (card.kind == 'trace')}")
        assert replies(room, trial)["Öhö"].endswith(court_words.ASKS_FOR_CARD)
        assert card.id in trial.hearing.cited
        assert (trial.hearing.admitted, trial.hearing.misses) == (before.admitted, 0)
        trial = present(room, trial, card)
        assert (trial.hearing.talk, trial.hearing.cited) == ((), None)
    assert (trial.hearing.outcome, court.stars(room, trial)) == ("won", 3)


def test_an_argument_about_another_point_is_put_off():
    room = prepared(CASE)
    trial = charged(room, CASE.culprit)
    while (point := court.open_points(room, trial.hearing)[0]).kind != "anyone":
        trial = present(room, trial, answer(room, trial.hearing))
    vouched = [card.suspect for card in CASE.cards if (card.kind, card.speaker) == ("alibi", point.suspect)]
    other = next(name for name in CASE.suspect_names if name not in (point.suspect, CASE.culprit, *vouched))
    trial = say(room, trial, f"{other} hat ein Alibi")
    assert (f"ob {point.suspect} es gewesen sein kann" in replies(room, trial)["Öhö"], trial.hearing.cited) == (
        True,
        None,
    )


def test_the_accused_stands_by_a_fib_until_it_is_disproved():
    room = prepared(CASE)
    trial = charged(room, CASE.culprit)
    point = court.open_points(room, trial.hearing)[0]
    fib, admission = (
        next(c.text for c in CASE.cards if (c.kind, c.suspect, c.time) == (kind, point.suspect, point.time))
        for kind in ("claim", "admission")
    )
    question = court_view.view(room, trial).hearing.questions[0]
    before = replies(room, say(room, trial, question))[CASE.culprit]
    after = replies(room, say(room, present(room, trial, answer(room, trial.hearing)), question))[CASE.culprit]
    assert (fib in before, admission in before, fib in after, admission in after) == (True, False, False, True)


def test_a_defendant_who_has_owned_up_explains_the_fib():
    admission = next(card for card in CASE.cards if card.kind == "admission" and card.speaker != CASE.culprit)
    room = prepared(CASE, admission.speaker)
    assert admission.text in replies(room, say(room, charged(room), "warum hast du gelogen"))[admission.speaker]


def test_questions_bring_out_no_card_that_was_not_earned():
    room = replace(prepared(CASE), investigation=begin(CASE, ME, with_intro=False))
    for name in CASE.suspect_names:
        trial = charged(room, name)
        for text in (*court_view.view(room, trial).hearing.questions, "Was weißt du?", "Wen hast du gesehen?"):
            trial, talk = court_talk.argue(room, trial, Argue(round=trial.hearing.round, text=text))
            told = f"{trial.hearing.talk} {talk and talk.parts}"
            assert not [card for card in CASE.cards if card.kind != "claim" and card.text in told]


def test_words_get_the_same_answer_whoever_did_it():
    def record(case):
        room = prepared(case)
        trial, rounds = charged(room, "Bo", bag=()), []
        arguments = [f"Es geschah nicht {time.when}" for time in case.times]
        for text in (*arguments, "Warst du es?", "Gib es zu!", "Wo warst du?", "Öhö, sprich das Urteil", "Wer war es?"):
            trial, talk = court_talk.argue(room, trial, Argue(round=trial.hearing.round, text=text))
            rounds.append((trial, talk))
        return rounds

    spec, (key, kit) = specs.spec(3, "mittel", 4).but(is_finale=True), specs.kit_for(3)
    first, *others = map(record, generator.every_case(spec, kit, "3", key))
    assert others == [first] * 3


def test_a_second_tap_says_nothing_and_an_older_hearing_plays_on():
    room = prepared(CASE)
    stored = charged(room, "Bo").model_dump(exclude={"hearing": {"talk", "cited"}})
    action = Argue(round=0, text="Wo warst du?")
    once, _ = court_talk.argue(room, court.Trial.model_validate(stored), action)
    assert (len(once.hearing.talk), court_talk.argue(room, once, action)) == (3, (once, None))
    with pytest.raises(Refused, match="Tippe ein"):
        say(room, once, " ")
