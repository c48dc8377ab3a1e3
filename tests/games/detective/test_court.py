from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings

from cases.logic import fairness, generator, reasoning
from cases.sagas.logic import clues
from cases.sagas.logic.conflicts import conflicts
from cases.sagas.logic.plan import FINALE_KINDS
from games.detective.rules import verdict
from games.detective.rules.saga import court, court_talk, court_view, itinerary, points
from games.detective.rules.saga.actions import Charge, Present
from lobby.rules.base import Refused
from tests.cases import specs
from tests.cases.sagas.plans import STOCK, any_plan, make
from tests.games.detective.courtroom import answer, argued, blunder, charged, deciding, prepared, present
from tests.games.detective.desk import Desk


def test_every_plan_is_refused_with_a_reason_or_can_be_won():
    outcomes = Counter()

    @settings(max_examples=12)
    @given(plan=any_plan())
    def play(kind, plan):
        plan = plan.but(finale=plan.finale.but(kind=kind))
        if found := conflicts(plan, STOCK):
            assert all(conflict.message.endswith((".", "“")) for conflict in found)
            outcomes["refused"] += 1
            return
        edition, (*chapters, finale) = make(plan)
        assert not any(fairness.faults(chapter) for chapter in chapters)
        assert len(reasoning.remaining(finale, [*edition.clues, *edition.extras])) > 1
        assert [leg.part for leg in itinerary.of_saga(edition, ()) if leg.kind == "case"][-1] == len(chapters) + 1
        # As one who has missed every other clue, and must fetch it.
        room = prepared(clues.brought(finale, edition.clues[::2]), edition.defendant, edition.clues[::2])
        [suspect] = reasoning.remaining(room.case, room.investigation.cards(room.case))
        assert suspect == edition.mastermind.name
        assert len(deciding(room)) <= 4
        if plan.finale.is_in_court:
            trial = argued(room, charged(room, suspect))
            assert (trial.hearing.outcome, court.stars(room, trial)) == ("won", 3)
        else:
            desk = Desk(room.case)
            desk.state = room.investigation
            desk.fill_notebook()
            desk.accuse(suspect)
            assert verdict.result(room.case, desk.state).stars == 3
        outcomes[plan.finale.kind] += 1

    for kind in FINALE_KINDS:
        play(kind)
    assert len(outcomes) == 6, outcomes


@pytest.mark.parametrize(("difficulty", "suspects"), [*product(specs.LEVELS, (3, 5, 8))])
def test_only_the_culprit_can_be_convicted_and_only_the_innocent_cleared(difficulty, suspects):
    case = specs.finale(suspects, difficulty, suspects)
    room = prepared(case)
    everything = tuple(card.id for card in case.cards if card.thing)
    for name in case.suspect_names:
        for side, wins in ((room, name == case.culprit), (replace(room, defendant=name), name != case.culprit)):
            trial = argued(side, charged(side, name, bag=everything))
            assert (trial.hearing.outcome == "won") == wins
            assert trial.hearing.misses == 0


def test_without_deciding_clues_the_court_is_the_same_whoever_did_it():
    def record(case):
        room = prepared(case)
        trial, views = charged(room, "Bo", bag=()), []
        for card in court.at_hand(room, trial.hearing):
            if not trial.hearing.outcome and card.id not in trial.hearing.admitted:
                trial = present(room, trial, card)
                views.append((court_view.view(room, trial).hearing, court_talk.raised(room, trial.hearing)))
        return views

    spec, (key, kit) = specs.spec(3, "mittel", 5).but(is_finale=True), specs.kit_for(3)
    first, *others = map(record, generator.every_case(spec, kit, "3", key))
    assert len(first) > 3
    assert all(other == first for other in others)


def test_a_lost_trial_can_be_held_again():
    room = prepared(specs.finale(1, "mittel", 4))
    culprit, trial = room.case.culprit, None
    for name, outcome in ((culprit, "failed"), (next(n for n in room.case.suspect_names if n != culprit), "lost")):
        trial = charged(room, name, trial and trial.but(hearing=None))
        for _ in range(court.PATIENCE["mittel"]):
            assert not trial.hearing.outcome
            trial = present(room, trial, blunder(room, trial.hearing))
        assert trial.hearing.outcome == outcome
    with pytest.raises(Refused, match="schon abgewiesen"):
        charged(room, culprit, trial.but(hearing=None))
    trial = court.retry(room, trial)
    assert (trial.dismissed, court.attempts_left(room, trial)) == ((), 2)
    trial = argued(room, charged(room, culprit, trial))
    assert (trial.hearing.outcome, court.stars(room, trial)) == ("won", 1)


def test_after_any_dismissal_the_trial_can_begin_anew_whoever_was_charged():
    room = prepared(specs.finale(1, "mittel", 4))
    for name in room.case.suspect_names:
        trial = charged(room, name)
        withdrawn = court.withdraw(room, trial)
        assert (court.retry(room, trial), court.retry(room, withdrawn)) == (trial, withdrawn)
        while not trial.hearing.outcome:
            trial = present(room, trial, blunder(room, trial.hearing))
        assert (trial.hearing.outcome, trial.dismissed) == ("failed", (name,))
        for dismissed in (trial, trial.but(hearing=None)):
            assert court_view.view(room, dismissed).may_retry
            won = argued(room, charged(room, room.case.culprit, court.retry(room, dismissed)))
            assert (won.hearing.outcome, court.stars(room, won)) == ("won", 1)


def test_the_bag_limits_what_can_be_shown_and_a_second_tap_costs_nothing():
    room = prepared(specs.finale(2, "mittel", 5))
    without = {card: [other for other in room.case.cards if other != card] for card in room.case.cards}
    left_behind = next(c for c in without if c.is_deciding and len(reasoning.remaining(room.case, without[c])) > 1)
    with pytest.raises(Refused, match="nur 6"):
        court.charge(room, court.Trial(), Charge(suspect="Bo", bag=tuple("abcdefg")))
    trial = charged(room, room.case.culprit, bag=tuple(set(deciding(room)) - {left_behind.id}))
    with pytest.raises(Refused, match="nicht dabei"):
        present(room, trial, left_behind)
    tap = Present(round=0, card=blunder(room, trial.hearing).id)
    once = court.present(room, trial, tap)
    assert (once.hearing.misses, court.present(room, once, tap)) == (1, once)
    while card := answer(room, once.hearing):
        once = present(room, once, card)
    assert not once.hearing.outcome


def test_sound_reasoning_counts_in_court():
    case = specs.finale(3, "knifflig", 5)
    alibi = next(card for card in case.cards if card.kind == "alibi")
    other_times = [
        c.but(kind="not_time", time=t.name) for c in case.cards[:1] for t in case.times if t.name != alibi.time
    ]
    assert points.is_answered(case, points.Point("anyone", alibi.speaker), [alibi, *other_times])
    assert not points.repeats(alibi, [alibi.but(id="paper", speaker=None)])

    hidden = next(card for card in case.cards if card.kind == "alibi" and card.needs)
    fib = case.card(hidden.needs[0])
    assert points.is_answered(case, points.Point("elsewhere", fib.suspect, fib.time), [hidden])


def test_a_time_can_be_ruled_out_in_court_by_showing_that_nobody_fits_it():
    finales = (specs.finale(seed, "knifflig", 5) for seed in range(20))
    for case in finales:
        cards = [card for card in case.cards if card.kind != "not_time"]
        for point in (points.Point("time", case.culprit, time.name) for time in case.times):
            if points.is_answered(case, point, cards):
                helping = {card.kind for card in cards if points.helps(case, point, card, [], cards)}
                assert helping == {"alibi", "trait", "trace"}
                return
    pytest.fail("in some case the trace does not fit the one suspect who had time")
