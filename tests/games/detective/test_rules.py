import pytest

from cases.logic import reasoning, wording
from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.alibi import sentences
from cases.logic.variety import playable_kinds
from cases.logic.world import Stats, Thing
from games.detective.rules import hints, intro, verdict
from games.detective.rules.soundtrack import Soundtrack
from games.detective.rules.view import view
from games.detective.solo.plays import ME
from lobby.rules.base import Refused
from tests.cases import specs
from tests.games.detective.controls import Controls
from tests.games.detective.desk import Desk


@pytest.fixture
def desk():
    return Desk(specs.case(3, "mittel", 4))


@pytest.fixture
def plain():
    return Desk(specs.finale(3, "mittel", 4))


def first(case, kind, **fields):
    return next(c for c in case.cards if c.kind == kind and all(getattr(c, k) == v for k, v in fields.items()))


def innocent(case, number=0):
    return [name for name in case.suspect_names if name != case.culprit][number]


@pytest.mark.parametrize(("kind", "suspects"), [(key, n) for key, kind in playable_kinds().items() for n in kind.sizes])
@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_every_card_can_be_had_by_playing_and_the_notebook_earns_the_third_star(difficulty, suspects, kind):
    desk = Desk(specs.case(suspects, difficulty, suspects, kind))
    desk.learn_everything()
    assert set(desk.state.cards(desk.case)) == set(desk.case.cards)
    collected = desk.state
    desk.accuse(desk.case.culprit)
    assert stars(desk) == (True, 2)
    desk.state = collected
    desk.fill_notebook()
    desk.accuse(desk.case.culprit)
    assert stars(desk) == (True, 3)


@pytest.mark.parametrize("kind", playable_kinds())
@pytest.mark.parametrize("difficulty", specs.LEVELS)
def test_hints_alone_lead_to_the_culprit_three_taps_a_step(difficulty, kind):
    desk = Desk(specs.case(7, difficulty, 5, kind))
    desk.learn_everything()
    steps = reasoning.arguments(desk.case, desk.case.cards)
    told = [desk.do("hint").state.hint for _ in range(3 * len(steps) + 1)]
    assert f"Daraus folgt: {steps[0].text}" == told[2]
    rows = view(desk.case, desk.state, ME).rows
    assert [row.who.name for row in rows if not row.name_cell.entry] == [desk.case.culprit]


@pytest.mark.parametrize("kind", playable_kinds())
@pytest.mark.parametrize(("difficulty", "suspects"), [("leicht", 4), ("mittel", 4), ("knifflig", 5)])
@pytest.mark.django_db
def test_pages_and_prompts_are_the_same_for_each_culprit_until_a_deciding_clue_is_found(difficulty, suspects, kind):
    runs = []
    for case in specs.each_culprit(2, difficulty, suspects, kind):
        desk = Desk(case, record=True)
        desk.search(skip_deciding=True)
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
    hidden = next(card for card in case.cards if card.kind != "admission" and card.needs)
    name = hidden.speaker
    refutation = first(case, "refutation", suspect=name)
    desk.visit(name)
    with pytest.raises(Refused, match="hast du nicht"):
        desk.do("show", card=refutation.id)
    assert desk.do("ask", text="wo warst du denn").turn.beat == "claim"
    assert desk.do("press").turn.beat != "admission"
    desk.state = desk.state.learning(ME, refutation)
    assert hidden not in desk.state.within_reach(case)
    admission, *more = desk.do("show", card=refutation.id).turn.facts
    assert admission == first(case, "admission", suspect=name).text
    assert hidden.text in more


def test_an_alibi_for_another_place_refutes_a_fib_too(plain):
    alibi = next(card for card in plain.case.cards if card.kind == "alibi" and card.needs)
    plain.state = plain.state.learning(ME, alibi)
    plain.visit(plain.case.card(alibi.needs[0]).speaker)
    assert [plain.do("show", card=alibi.id).turn.beat for _ in range(2)] == ["claim", "admission"]


@pytest.mark.django_db
def test_the_card_to_confront_with_stands_anywhere_in_the_list():
    shares = []
    for seed in range(24):
        desk = Desk(case := specs.case(seed, "knifflig", 5))
        right = min((card for card in case.cards if card.kind == "refutation"), key=lambda card: card.suspect)
        # The latest card is the likeliest to be put first.
        desk.state = desk.state.learning(ME, *(card for card in case.cards if card != right and not card.needs), right)
        desk.record = True
        desk.visit(right.suspect)
        sheet = desk.shown[-1][0].partition('id="show"')[2]
        listed = [action["card"] for action in Controls(sheet).buttons if action["type"] == "show"]
        shares.append(listed.index(right.id) / (len(listed) - 1))
    assert shares.count(0) <= 4
    assert 0.35 < sum(shares) / len(shares) < 0.65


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
    asked = desk.do("ask", text="was weißt du").turn
    assert (asked.beat, asked.facts) == (wish, (first(desk.case, "claim", speaker="Ada").text,))
    held = [card.text for card in desk.state.within_reach(desk.case) if card.speaker == "Ada" and not card.needs]
    told = desk.do(ways[key][0], **ways[key][1]).turn
    assert (told.beat, list(told.facts)) == ("opens_up", held)
    assert desk.do("ask", topic="seen").turn.beat != wish


@pytest.mark.parametrize(
    ("difficulty", "kit", "may_ask"), [("mittel", "k", True), ("knifflig", "k", False), ("knifflig", "", True)]
)
def test_what_follows_from_a_find_can_be_asked_on_mittel_and_where_a_model_wrote_it(difficulty, kit, may_ask):
    desk = Desk(specs.case(3, difficulty, 4).but(kit=kit))
    trace = first(desk.case, "trace")
    [shown] = view(desk.case, desk.state.learning(ME, trace), ME).known
    assert (trace.follows in shown.text, shown.follows) == (False, trace.follows if may_ask else "")


@pytest.mark.django_db
def test_a_case_stored_before_there_were_kinds_plays_on_with_hints_stars_and_proof():
    stored = specs.finale(3, "knifflig", 5).model_dump(mode="json", exclude={"kind", "setup"})
    for card in stored["cards"]:
        del card["follows"], card["formula"]
    desk = Desk(Case.model_validate(stored))
    desk.learn_everything()
    desk.record = True
    hinted = [desk.do("hint").state.hint for _ in range(3)]
    assert "Die Tat geschah also nicht" in hinted[1]
    desk.fill_notebook()
    desk.accuse(desk.case.culprit)
    assert stars(desk) == (True, 2)
    assert "suchen wir" in desk.shown[-1][0]
    # An accusation that was made then showed no notebook.
    [accusation] = desk.state.accusations
    desk.state = desk.state.but(marks={}, used_late_hint=False, accusations=(accusation.but(marks=None),))
    assert stars(desk) == (True, 3)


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


def test_whoever_gives_an_alibi_has_one_too_and_the_proof_uses_the_players_own_cards(plain):
    desk, case = plain, plain.case
    [time] = {time.name for time in case.times} - {card.time for card in case.cards if card.kind == "not_time"}
    given = first(case, "alibi", time=time)
    missed = first(case, "alibi", time=time, suspect=given.speaker)
    desk.state = desk.state.learning(ME, *(card for card in case.cards if card != missed))
    desk.fill_notebook()
    desk.accuse(case.culprit)
    assert stars(desk) == (True, 3)
    shown = [card for step in view(case, desk.state, ME).resolution.steps for card in step.cards]
    assert given.id in {card.id for card in shown}
    assert not any(card.was_missed for card in shown)


def test_the_proof_marks_the_cards_that_the_player_missed(desk):
    missed = first(desk.case, "not_time")
    desk.state = desk.state.learning(ME, *(card for card in desk.case.cards if card != missed))
    desk.accuse(desk.case.culprit)
    steps = view(desk.case, desk.state, ME).resolution.steps
    assert {card.id for step in steps for card in step.cards if card.was_missed} == {missed.id}


def test_a_wrong_entry_costs_the_third_star_and_a_hint_points_it_out(desk):
    desk.learn_everything()
    desk.fill_notebook()
    [open_time] = [t.name for t in desk.case.times if not desk.state.marks.get(f"{desk.case.culprit}/{t.name}")]
    desk.do("mark", suspect=desk.case.culprit, column=open_time, entry="x")
    marked = desk.state
    assert "passt nicht zu den Karten" in desk.do("hint").state.hint
    assert desk.do("hint").state.marks[f"{desk.case.culprit}/{open_time}"] == ""
    desk.state = marked
    desk.accuse(desk.case.culprit)
    assert (
        verdict.result(desk.case, desk.state).reason == "Bewiesen! Nur stimmte ein Eintrag in deinem Notizbuch nicht."
    )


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
    assert desk.do("hint").state.hint.endswith("Was folgt daraus?")
    desk.fill_notebook()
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
    desk = Desk(specs.finale(3, difficulty, 5))
    alibi, trait = first(desk.case, "alibi", suspect="Ada"), first(desk.case, "trait", suspect="Ada")

    def cell(column):
        return view(desk.case, desk.state, ME).cell("Ada", column)

    desk.do("mark", suspect="Ada", column=alibi.time)
    seen = [cell(alibi.time).support]
    desk.state = desk.state.learning(ME, alibi, trait)
    while cell(trait.axis).entry in ("", trait.value):
        desk.do("mark", suspect="Ada", column=trait.axis)
    assert [*seen, cell(alibi.time).support, cell(trait.axis).support] == told


def test_each_board_stands_as_long_as_it_takes_to_read_and_spare_time_is_shared(desk):
    boards = intro.boards(view(desk.case, desk.state, ME), Soundtrack())
    assert all(board.seconds >= max(2, len(board.text) / 11) - 0.01 for board in boards)
    assert [board.text for board in boards if board.kind == "blurb"] == list(puzzle_of(desk.case).rules())
    assert [board.who.name for board in boards if board.kind == "suspect"] == desk.case.suspect_names
    assert (intro.stretched([2, 4], 10), intro.stretched([8, 4], 10)) == ([4, 6], [8, 4])


def test_lessons_fit_the_screen_that_they_stand_on(desk):
    def lesson():
        return hints.lesson(desk.case, desk.state, ME)

    desk.do("travel", place=first(desk.case, "trace").place)
    assert "Wo guckt etwas hervor?" in lesson()
    refutation = first(desk.case, "refutation")
    desk.visit(refutation.suspect)
    assert "Was weißt du?" in lesson()
    desk.do("ask", topic="whereabouts")
    desk.state = desk.state.learning(ME, refutation)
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
    assert first(desk.case, "claim", suspect=record.suspect).text in desk.do("show", card=record.id).turn.facts
    assert desk.do("ask", topic="seen").turn.beat != "wants_proof"
