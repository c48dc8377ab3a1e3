import re
from collections import Counter

import pytest

from cases.logic import reasoning
from cases.logic.accessory_effects import EFFECTS
from cases.logic.case import Card
from cases.logic.world import Thing
from games.detective.rules import moves, verdict
from games.detective.rules.actions import Use
from games.detective.rules.state import begin
from games.detective.rules.view import view
from games.detective.solo.plays import ME
from lobby.rules.base import Refused
from tests.cases import specs
from tests.games.detective.desk import Desk


@pytest.fixture
def desk():
    return Desk(specs.case(3, "mittel", 5))


def use(desk, effect):
    return desk.do("use", effect=effect, ware="accessory:1", earlier=len(desk.state.used))


def refused(desk, effect, reason):
    with pytest.raises(Refused, match=reason):
        use(desk, effect)


def innocents(case):
    return [name for name in case.suspect_names if name != case.culprit]


def test_the_serum_brings_the_admission_without_a_refutation_and_frees_the_card_behind_it(desk):
    hidden = next(card for card in desk.case.cards if card.kind != "admission" and card.needs)
    refused(desk, "serum", "Sprich erst ein Tier an")
    desk.visit(hidden.speaker)
    turn = use(desk, "serum").turn
    claim, admission = desk.state.collected(desk.case)
    assert (claim.kind, admission.kind, turn.facts) == ("claim", "admission", (admission.text,))
    assert hidden in desk.state.within_reach(desk.case)
    refused(desk, "serum", "keine Flunkerei")
    desk.learn_everything()
    assert set(desk.state.cards(desk.case)) == set(desk.case.cards)


def test_fingerprints_name_the_culprit_and_one_other_and_cost_an_attempt_and_a_star(desk):
    [used] = use(desk, "prints").state.used
    assert len(set(used.names) - {desk.case.culprit}) == 1
    assert desk.case.culprit in used.names
    assert verdict.attempts_left(desk.case, desk.state) == 1
    refused(desk, "prints", "schon genommen")
    before = desk.state
    desk.accuse(innocents(desk.case)[0])
    assert desk.state.step == "over"
    desk.state = before
    desk.learn_everything()
    desk.accuse(desk.case.culprit)
    assert verdict.result(desk.case, desk.state).stars == 2


def test_fingerprints_count_as_evidence_against_everyone_that_they_do_not_name(desk):
    [other] = set(use(desk, "prints").state.used[0].names) - {desk.case.culprit}
    needed = [card for step in reasoning.arguments(desk.case, desk.case.cards, [other]) for card in step.cards]
    assert len(reasoning.remaining(desk.case, needed)) > 1
    desk.state = desk.state.learning(ME, *needed)
    desk.accuse(desk.case.culprit)
    assert verdict.result(desk.case, desk.state).stars == 2


def test_fingerprints_never_take_the_last_attempt_or_tell_what_is_known(desk):
    fresh = desk.state
    desk.accuse(innocents(desk.case)[0])
    desk.do("proceed", step="cleared")
    refused(desk, "prints", "letzten Versuch")
    use(desk, "attempt")
    assert innocents(desk.case)[0] not in use(desk, "prints").state.used[-1].names
    desk.state = fresh
    desk.learn_everything()
    refused(desk, "prints", "höchstens zwei")


def test_the_second_name_is_one_that_the_players_cards_leave_open():
    for seed in range(12):
        desk = Desk(specs.case(seed, "knifflig", 8))
        known = [card for card in desk.case.cards if not card.is_deciding]
        known.append(next(card for card in desk.case.cards if card.kind == "trace"))
        desk.state = desk.state.learning(ME, *known)
        assert set(use(desk, "prints").state.used[0].names) < set(reasoning.remaining(desk.case, known))


def test_neither_of_the_two_names_is_likelier_to_be_guilty():
    pairs = Counter()
    for case in specs.each_culprit(1, "leicht", 4):
        for seed in range(150):
            names = use(Desk(case.model_copy(update={"seed": str(seed)})), "prints").state.used[0].names
            pairs[names, names.index(case.culprit)] += 1
    # Six pairs with either one guilty: 50 each are expected, give or take 6.
    assert len(pairs) == 12
    assert all(30 < count < 70 for count in pairs.values())


def test_sure_finds_bring_what_matters_first_and_stop_when_nothing_is_left(desk):
    finds = [card for card in desk.case.cards if card.place]
    found = [use(desk, "find").found for _ in finds]
    assert set(found) == set(finds)
    assert found[-1].kind == "colour"
    assert {moves.hidden_at(desk.case, place)[spot] for place, spot in desk.state.searched} == set(finds)
    refused(desk, "find", "alles gefunden")


def test_a_bought_hint_points_the_way_and_later_reasons_without_costing_a_star(desk):
    assert use(desk, "hint").state.hint.count("Sieh dich") == 3
    refused(desk, "hint", "nichts Neues")
    desk.learn_everything()
    for name in innocents(desk.case):
        assert re.search(rf"{name}[^.]* scheide[tn] aus\.$", use(desk, "hint").state.hint)
    assert [row.who.name for row in view(desk.case, desk.state, ME).rows if row.name_cell.entry] == innocents(desk.case)
    refused(desk, "hint", "nichts Neues")
    desk.accuse(desk.case.culprit)
    assert verdict.result(desk.case, desk.state).stars == 3


def test_extra_accusations_keep_a_case_open_until_there_is_one_for_each_suspect(desk):
    for _ in range(3):
        use(desk, "attempt")
    refused(desk, "attempt", "für jedes")
    for name in innocents(desk.case):
        desk.accuse(name)
        desk.do("proceed", step="cleared")
    desk.accuse(desk.case.culprit)
    assert verdict.result(desk.case, desk.state).solved


@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_no_accessory_and_no_refusal_tells_who_did_it(difficulty):
    def attempt(desk, effect):
        try:
            happening = use(desk, effect)
        except Refused as reason:
            return str(reason)
        # These two promise something that depends on the culprit, and must be alike in all else.
        if effect == "find":
            return happening.found.id, happening.found.place
        return "two names" if effect == "prints" else (view(desk.case, desk.state, ME), happening.turn)

    runs = []
    for case in specs.each_culprit(2, difficulty, 5):
        desk, run = Desk(case), []
        desk.search(skip_deciding=True)
        for name in case.suspect_names:
            desk.visit(name)
            before = desk.state
            for effect in EFFECTS:
                run.append(attempt(desk, effect))
                desk.state = before
            desk.question_everyone()
        runs.append(run)
    assert all(run == runs[0] for run in runs)


def test_each_actors_button_works_once_whatever_the_others_use(desk):
    state = begin(desk.case, "ada", "bo", with_intro=False)
    tap = Use(effect="find", ware="accessory:1", earlier=0)
    for actor in ("ada", "bo"):
        state = moves.act(desk.case, state, actor, tap).state
    assert [learned.by for learned in state.learned] == ["ada", "bo"]
    assert moves.act(desk.case, state, "ada", tap).state == state
    with pytest.raises(Refused, match="gerade schon"):
        moves.act(desk.case, state, "ada", Use(effect="hint", ware="accessory:2", earlier=0))


@pytest.mark.django_db
def test_a_long_range_clue_is_marked_and_is_no_evidence_in_its_chapter(desk):
    place = desk.case.places[0].name
    clue = Card(id="far", kind="colour", text="Fern.", place=place, thing=Thing(name="Siegelring"), lasting="c01")
    desk.case, desk.record = desk.case.model_copy(update={"cards": (*desk.case.cards, clue)}), True
    desk.do("search", spot=next(spot for spot, card in moves.hidden_at(desk.case, place).items() if card == clue))
    screen, _, accusation = desk.shown[-1][0].partition('id="accusation"')
    flash, _, sheets = screen.partition("<template data-find>")[2].partition("</template>")
    assert "Gehört zu einem größeren Fall" in flash
    assert "Gehört zu einem größeren Fall" in sheets
    assert "Anklage erheben" in accusation
    assert "Siegelring" not in accusation
    with pytest.raises(Refused, match="größeren Fall"):
        desk.do("accuse", suspect="Ada", evidence=["far"])
