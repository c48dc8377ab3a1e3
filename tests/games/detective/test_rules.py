import pytest

from cases.logic import sentences, wording
from cases.logic.case import DECIDING, Card
from cases.logic.world import Stats, Thing
from games.detective.rules import hints, intro, verdict
from games.detective.rules.view import view
from games.detective.solo.plays import ME
from lobby.rules.base import Refused
from tests.cases import specs
from tests.games.detective.desk import Desk


@pytest.fixture
def desk():
    return Desk(specs.case(3, "mittel", 4))


def first(case, kind, **fields):
    return next(c for c in case.cards if c.kind == kind and all(getattr(c, k) == v for k, v in fields.items()))


def innocent(case, number=0):
    return [name for name in case.suspect_names if name != case.culprit][number]


@pytest.mark.parametrize("suspects", range(3, 9))
@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_every_card_can_be_had_by_playing_and_the_proof_earns_three_stars(difficulty, suspects):
    desk = Desk(specs.case(suspects, difficulty, suspects))
    desk.learn_everything()
    assert set(desk.state.cards(desk.case)) == set(desk.case.cards)
    desk.accuse(desk.case.culprit)
    assert verdict.result(desk.case, desk.state).stars == 3


@pytest.mark.parametrize(("difficulty", "suspects"), [("leicht", 3), ("mittel", 4), ("knifflig", 5)])
@pytest.mark.django_db
def test_pages_and_prompts_are_the_same_for_each_culprit_until_a_deciding_clue_is_found(difficulty, suspects):
    runs = []
    for case in specs.each_culprit(2, difficulty, suspects):
        desk = Desk(case, record=True)
        desk.search(skip=DECIDING)
        for _ in range(3):
            desk.question_everyone()
            desk.do("hint")
        desk.do("mark", suspect="Ada", column="")
        desk.do("accuse", suspect="Ada")
        runs.append(list(desk.shown))
        desk.do("proceed", step="accused")
        assert ("Fall gelöst!" in desk.shown[-1][0]) == (case.culprit == "Ada")
        runs[-1].append(desk.shown[-1] if case.culprit != "Ada" else None)
    assert all(run[:-1] == runs[0][:-1] for run in runs)
    assert all(run[-1] == runs[1][-1] for run in runs[1:])


def test_a_fibber_owns_up_only_to_the_card_that_refutes_them(desk):
    case = desk.case
    hidden = next(card for card in case.cards if card.kind == "alibi" and card.needs)
    name = hidden.suspect
    refutation = first(case, "refutation", suspect=name)
    desk.visit(name)
    with pytest.raises(Refused, match="hast du nicht"):
        desk.do("show", card=refutation.id)
    assert desk.do("ask", text="wo warst du denn").turn.beat == "claim"
    assert desk.do("press").turn.beat != "admission"
    desk.state = desk.state.learning(ME, refutation)
    assert hidden not in desk.state.within_reach(case)
    assert desk.do("show", card=refutation.id).turn.facts == (first(case, "admission", suspect=name).text,)
    assert hidden in desk.state.within_reach(case)


@pytest.mark.parametrize(
    ("stats", "wish", "key"),
    [({}, "wants_charm", 0), ({"mischief": 9}, "wants_pressure", 1), ({"intelligence": 9}, "wants_proof", 2)],
)
def test_a_reserved_animal_opens_up_to_one_thing(desk, stats, wish, key):
    ada, *others = desk.case.suspects
    ada = ada.model_copy(update={"who": ada.who.model_copy(update={"stats": Stats(friendliness=2, **stats)})})
    desk.case = desk.case.model_copy(update={"suspects": (ada, *others)})
    desk.search()
    desk.visit("Ada")
    ways = [("ask", {"topic": "small_talk"}), ("press", {}), ("show", {"card": first(desk.case, "colour").id})]
    for kind, fields in (way for way in ways if way is not ways[key]):
        desk.do(kind, **fields)
    assert desk.do("ask", topic="seen").turn.beat == wish
    desk.do(ways[key][0], **ways[key][1])
    assert desk.do("ask", topic="seen").turn.beat != wish


def test_an_actor_talks_only_to_animals_at_their_place(desk):
    here = desk.state.actors[ME].place
    far = next(resident for resident in desk.case.suspects if resident.place != here)
    with pytest.raises(Refused, match="nicht hier"):
        desk.do("approach", animal=far.who.name)
    desk.visit(far.who.name)


def stars(desk):
    result = verdict.result(desk.case, desk.state)
    return result.solved, result.stars


def test_a_right_guess_solves_the_case_and_earns_no_star(desk):
    desk.accuse(desk.case.culprit)
    assert stars(desk) == (True, 0)


def test_evidence_must_be_named_and_found(desk):
    with pytest.raises(Refused, match="nur vorlegen"):
        desk.do("accuse", suspect="Ada", evidence=[first(desk.case, "trace").id])
    desk.learn_everything()
    desk.accuse(desk.case.culprit, [first(desk.case, "trace").id])
    assert stars(desk) == (True, 0)


def test_a_second_attempt_earns_one_star_and_there_is_no_third(desk):
    desk.learn_everything()
    desk.accuse(innocent(desk.case))
    desk.do("proceed", step="cleared")
    with pytest.raises(Refused, match="weißt du schon"):
        desk.accuse(innocent(desk.case))
    between = desk.state
    desk.accuse(desk.case.culprit)
    assert stars(desk) == (True, 1)
    desk.state = between
    desk.accuse(innocent(desk.case, 1))
    assert (desk.state.step, stars(desk)) == ("over", (False, 0))


def test_hints_get_plainer_and_only_the_last_kind_costs_a_star(desk):
    vague, plain = desk.do("hint").state.hint, desk.do("hint").state.hint
    assert ("Ort" in vague, "Ort" in plain) == (False, True)
    desk.learn_everything()
    assert not desk.do("hint").state.used_late_hint
    assert desk.do("hint").state.hint.startswith(f"{innocent(desk.case)} war es nicht.")
    desk.accuse(desk.case.culprit)
    assert stars(desk) == (True, 2)


@pytest.mark.parametrize(
    ("difficulty", "told"),
    [
        ("leicht", ["unsupported", "supported", "conflict"]),
        ("mittel", ["", "", "conflict"]),
        ("knifflig", ["", "", ""]),
    ],
)
def test_the_notebook_helps_by_difficulty(difficulty, told):
    desk = Desk(specs.case(3, difficulty, 5))
    alibi, trait = first(desk.case, "alibi", suspect="Ada"), first(desk.case, "trait", suspect="Ada")

    def cell(column):
        return next(c for c in view(desk.case, desk.state, ME).rows[0].cells if c.column == column)

    desk.do("mark", suspect="Ada", column=alibi.time)
    seen = [cell(alibi.time).support]
    desk.state = desk.state.learning(ME, alibi, trait)
    while cell(trait.axis).entry in ("", trait.value):
        desk.do("mark", suspect="Ada", column=trait.axis)
    assert [*seen, cell(alibi.time).support, cell(trait.axis).support] == told


def test_each_board_stands_as_long_as_it_takes_to_read_and_spare_time_is_shared(desk):
    boards = intro.boards(view(desk.case, desk.state, ME))
    assert all(board.seconds >= max(2, len(board.text) / 11) - 0.01 for board in boards)
    assert [board.who.name for board in boards if board.kind == "suspect"] == desk.case.suspect_names
    assert (intro.stretched([2, 4], 10), intro.stretched([8, 4], 10)) == ([4, 6], [8, 4])


def test_lessons_fit_the_screen_that_they_stand_on(desk):
    def lesson():
        return hints.lesson(desk.case, desk.state, ME)

    assert "Dinge am Boden" in lesson()
    desk.visit("Ada")
    assert "alle drei Fragen" in lesson()
    desk.do("ask", topic="whereabouts")
    desk.state = desk.state.learning(ME, first(desk.case, "refutation", suspect="Ada"))
    assert "Karte zeigen" in lesson()


@pytest.mark.parametrize("lead", sentences.ON_RECORD)
def test_the_proof_quotes_a_whole_sentence_even_if_names_hold_full_stops(lead):
    sentence = "Dr. Bo war mittags die ganze Zeit in St. Pauli."
    record = Card(id="c1", kind="alibi", text=f"{lead} {sentence}", thing=Thing(name="Liste"))
    assert wording.conclusion(record) == sentence


def test_a_find_about_the_animal_itself_also_satisfies_one_that_wants_proof(desk):
    record = next(card for card in desk.case.cards if card.kind == "refutation" and card.thing)
    clever = {"stats": Stats(friendliness=2, intelligence=9)}
    suspects = tuple(r.model_copy(update={"who": r.who.model_copy(update=clever)}) for r in desk.case.suspects)
    desk.case = desk.case.model_copy(update={"suspects": suspects})
    desk.search()
    desk.visit(record.suspect)
    assert desk.do("show", card=record.id).turn.beat == "claim"
    assert desk.do("ask", topic="seen").turn.beat != "wants_proof"
