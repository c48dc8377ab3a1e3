"""Crazy Cards at a table of four: Anna (host and first judge), Ben, Cem and Dora."""

import re
from collections import Counter
from random import Random

import pytest

from games.cards.models import CardsSettings, Deck
from games.cards.rules import rounds
from games.cards.rules.deck import GAP
from games.cards.rules.sentence import Sentence, fill
from games.cards.rules.state import Answer
from lobby.rules.base import Refused
from lobby.rules.chance import Rng
from tests.party import Party

pytestmark = pytest.mark.django_db
NAMES = ("Anna", "Ben", "Cem", "Dora")


def make_deck(name="Test", questions=20, answers=100):
    return Deck.objects.create(
        name=name,
        questions=[f"{name} fragt {n}: {GAP}." for n in range(questions)],
        answers=[f"{name}-{n:03}" for n in range(answers)],
    )


def started(*names, **deck):
    make_deck(**deck)
    party = Party("cards", *names)
    party.command(names[0], "start")
    return party


@pytest.fixture
def party():
    return started(*NAMES)


def judge(party):
    return party.name(party.state.judge)


def hand(party, name):
    return party.state.player(party.id(name)).hand


def points(party):
    return {player.name: player.points for player in party.state.seated}


def all_answer(party):
    for player in party.state.awaited:
        party.act(player.name, "play", card=0)


def decide(party, winner=None):
    for position in range(len(party.state.table)):
        party.act(judge(party), "reveal", answer=position)
    authors = [party.state.player(answer.author).name for answer in party.state.table]
    party.act(judge(party), "choose", answer=authors.index(winner) if winner else 0)


def play_round(party, winner=None):
    all_answer(party)
    decide(party, winner)
    if party.evening.running:
        party.act(judge(party), "next_round")


def test_five_rounds_with_a_rotating_judge_full_hands_and_no_repeated_question(party):
    judges, questions = [], set()
    for winner in ("Ben", "Cem", "Ben", "Cem", "Dora"):
        assert [len(hand(party, name)) for name in NAMES] == [5] * 4
        judges.append(judge(party))
        questions.add(party.state.question)
        play_round(party, winner)
    assert judges == ["Anna", "Ben", "Cem", "Dora", "Anna"]
    assert len(questions) == 5
    assert points(party) == {"Anna": 0, "Ben": 2, "Cem": 2, "Dora": 1}
    assert [member.wins for member in party.room.members] == [0, 1, 1, 0]
    assert "<bdi>Ben</bdi> gewinnt mit 2 Punkten!" in party.frame("Dora")
    assert "Gleichstand!</b> Cem hat genauso viele Punkte" in party.frame("Dora")


def test_only_the_others_answer_and_only_the_judge_decides_after_revealing_all(party):
    with pytest.raises(Refused, match="antwortet nicht selbst"):
        party.act("Anna", "play", card=0)
    all_answer(party)
    with pytest.raises(Refused, match="nur der Judge"):
        party.act("Ben", "reveal", answer=0)
    party.act("Anna", "reveal", answer=0)
    with pytest.raises(Refused, match="Decke noch alle Karten auf"):
        party.act("Anna", "choose", answer=0)
    decide(party, "Cem")
    assert points(party)["Cem"] == 1


def test_a_device_gets_its_own_hands_and_no_other_card():
    make_deck()
    party = Party("cards", "Anna", "Ben", "Cem")
    party.command("Ben", "add_name", name="Mia")
    party.command("Anna", "start")

    def cards_sent(device):
        return set(re.findall(r"Test-\d{3}", party.frame(device)))

    assert cards_sent("Ben") == {*hand(party, "Ben"), *hand(party, "Mia")}
    party.act("Mia", "play", card=0)
    assert cards_sent("Ben") == set(hand(party, "Ben"))
    assert cards_sent("Anna") == cards_sent(None) == set()
    all_answer(party)
    party.act("Anna", "reveal", answer=1)
    assert cards_sent("Anna") == cards_sent("Cem") == cards_sent(None) == {party.state.table[1].text}


def test_neither_seat_nor_order_of_playing_shows_in_the_order_on_the_table(party):
    answers = tuple(Answer(author=seat, text="") for seat in (2, 3, 4))
    orders = Counter()
    for seed in map(str, range(600)):
        table = rounds.settle(party.state.but(table=answers), Rng(seed)).table
        assert table == rounds.settle(party.state.but(table=answers[::-1]), Rng(seed)).table
        orders[table] += 1
    assert len(orders) == 6
    assert all(70 < count < 130 for count in orders.values())


def test_the_round_does_not_wait_for_someone_who_left(party):
    party.act("Ben", "play", card=0)
    party.act("Cem", "play", card=0)
    assert party.state.step == "answering"
    party.command("Dora", "leave")
    assert party.state.step == "judging"


def test_when_the_judge_leaves_the_next_takes_their_card_back_and_judges(party):
    before = set(hand(party, "Ben"))
    all_answer(party)
    party.command("Anna", "leave")
    assert (judge(party), party.state.step, len(party.state.table)) == ("Ben", "judging", 2)
    assert set(hand(party, "Ben")) == before


def test_when_the_judge_leaves_after_revealing_the_round_begins_again(party):
    all_answer(party)
    party.act("Anna", "reveal", answer=0)
    question = party.state.question
    party.command("Anna", "leave")
    assert (judge(party), party.state.step, party.state.round, party.state.table) == ("Ben", "answering", 1, ())
    assert party.state.question != question


def test_when_the_next_judge_leaves_the_one_after_judges(party):
    all_answer(party)
    decide(party)
    party.command("Ben", "leave")
    party.act("Anna", "next_round")
    assert judge(party) == "Cem"


def test_leaving_during_judging_does_not_show_which_answer_was_theirs(party):
    all_answer(party)
    party.act("Anna", "reveal", answer=0)
    before = party.screen("Anna").regions["answers"]
    party.command("Dora", "leave")
    assert party.screen("Anna").regions["answers"] == before


@pytest.mark.parametrize(
    ("size", "reason"), [({"answers": 19}, "20 Antworten, er hat nur 19"), ({"questions": 4}, "5 Fragen")]
)
def test_too_small_a_deck_is_refused_at_the_start(size, reason):
    with pytest.raises(Refused, match=reason):
        started(*NAMES, **size)


def test_the_smallest_deck_is_reshuffled_and_no_card_is_lost_or_doubled():
    party = started(*NAMES, questions=5, answers=20)
    questions = set()
    while party.evening.running:
        assert len({card for name in NAMES for card in hand(party, name)}) == 20
        questions.add(party.state.question)
        play_round(party)
    assert len(questions) == 5


def test_a_late_tap_does_not_land_in_the_next_round(party):
    first_round = party.evening.phase
    play_round(party)
    with pytest.raises(Refused, match="Zu spät"):
        party.act("Cem", "play", card=0, phase=first_round)
    party.act("Cem", "play", card=0)
    assert len(party.state.table) == 1


def test_a_double_tap_plays_one_card(party):
    party.act("Ben", "play", card=0)
    with pytest.raises(Refused, match="liegt schon"):
        party.act("Ben", "play", card=0)
    assert len(hand(party, "Ben")) == 4


def test_a_returning_player_has_their_name_and_points_back(party):
    play_round(party, "Dora")
    party.command("Dora", "leave")
    party.join("Dora")
    assert points(party)["Dora"] == 1
    assert len(hand(party, "Dora")) == 5


def test_below_three_players_the_game_pauses_and_keeps_its_scores(party):
    play_round(party, "Ben")
    party.join("Emil")
    with pytest.raises(Refused, match="im nächsten Spiel"):
        party.command("Anna", "admit", member=party.id("Emil"))
    party.command("Cem", "leave")
    party.command("Dora", "leave")
    with pytest.raises(Refused, match="pausiert"):
        party.act("Anna", "play", card=0)
    assert "pause" in party.screen("Ben").regions
    party.command("Anna", "admit", member=party.id("Emil"))
    party.act("Anna", "play", card=0)
    assert (points(party), party.state.round) == ({"Anna": 0, "Ben": 1, "Emil": 0}, 2)


def test_the_host_skips_someone_who_is_away_and_they_play_again_next_round(party):
    party.act("Ben", "play", card=0)
    party.act("Cem", "play", card=0)
    with pytest.raises(Refused, match="nur der Host"):
        party.act("Ben", "skip", player=party.id("Dora"))
    party.act("Anna", "skip", player=party.id("Dora"))
    decide(party)
    party.act("Anna", "next_round")
    assert [player.name for player in party.state.awaited] == ["Anna", "Cem", "Dora"]


def test_a_judging_host_whose_screen_is_locked_can_be_skipped_by_the_next_present(party):
    all_answer(party)
    party.fall_silent("Anna", hidden=True)
    party.wait(12)
    assert "Anna</bdi> überspringen" in party.frame("Ben")
    party.act("Ben", "skip", player=party.id("Anna"))
    assert (judge(party), party.state.step, party.name(party.room.host)) == ("Ben", "judging", "Anna")


def test_the_large_table_seats_twelve_with_a_round_for_each_judge():
    names = [f"Gast {n}" for n in range(13)]
    assert len(started(*names).state.players) == 6
    CardsSettings(large_table=True).save()
    party, judges = started(*names, name="Groß"), []
    while party.evening.running:
        judges.append(judge(party))
        play_round(party)
    assert judges == names[:12]


def test_the_host_chooses_the_deck_and_later_edits_change_no_running_game():
    make_deck()
    chosen = make_deck("Oma")
    party = Party("cards", *NAMES)
    with pytest.raises(Refused, match="nur der Host"):
        party.ask("Ben", "options", "choose_deck", deck=chosen.pk)
    party.ask("Anna", "options", "choose_deck", deck=chosen.pk)
    party.command("Anna", "start")
    Deck.objects.all().delete()
    while party.evening.running:
        assert party.state.question.startswith("Oma")
        play_round(party)
    with pytest.raises(Refused, match="keinen Kartenstapel"):
        party.command("Anna", "start")


@pytest.mark.parametrize("seed", range(25))
def test_any_coming_and_going_leaves_a_game_that_can_be_finished(seed):
    party, random = started(*NAMES, questions=5, answers=20), Random(seed)
    party.join("Zaungast")
    party.command("Anna", "hand_over", member=party.id("Zaungast"))
    for _ in range(2000):
        state, name = party.state, random.choice(NAMES)
        if state.is_over:
            break
        held = [card for player in state.players for card in player.hand]
        assert len({*held, *state.pile, *state.discards, *(answer.text for answer in state.table)}) == 20
        if state.is_paused or random.random() < 0.15:
            party.command(name, "leave") if party.room.on_device(name) else party.join(name)
        elif state.awaited and random.random() < 0.1:
            party.act("Zaungast", "skip", player=state.awaited[0].id)
        elif state.step == "answering":
            silent = [p for p in state.seated if p.id != state.judge and not state.has_answered(p.id)]
            party.act(silent[0].name, "play", card=0)
        elif state.step == "judging" and not state.revealed:
            party.act(judge(party), "reveal", answer=0)
        elif state.step == "judging":
            decide(party)
        else:
            party.act(state.seated[0].name, "next_round")
    assert party.state.is_over
    assert sum(player.points for player in party.state.players) == 5


@pytest.mark.parametrize(
    ("question", "answer", "sentence"),
    [
        (f"Ich mag {GAP}.", "kalte Pizza", ("Ich mag ", "kalte Pizza", ".")),
        (f"Was stinkt? {GAP}!", "alte Socken.", ("Was stinkt? ", "Alte Socken", "!")),
        (f"Es heißt „{GAP}“.", "ein Hut", ("Es heißt „", "Ein Hut", "“.")),
        ("Was nun?", "nichts.", ("Was nun? ", "Nichts.", "")),
    ],
)
def test_an_answer_is_fitted_into_its_gap(question, answer, sentence):
    assert fill(question, answer) == Sentence(*sentence)


def test_cards_and_names_stay_text():
    Deck.objects.create(
        name="<i>",
        questions=[f"<script>{n}{GAP}" for n in range(5)],
        answers=[f"<img src=xxxxxxxx{n}>" for n in range(20)],
    )
    party = Party("cards", '"><script>', "Ben", "Cem")
    frames = [party.frame("Ben")]
    party.command('"><script>', "start")
    frames.append(party.frame("Ben"))
    all_answer(party)
    decide(party)
    frames.append(party.frame('"><script>'))
    assert all("&lt;script&gt;" in frame and not re.search("<script|<i>|<img src=x", frame) for frame in frames)


def test_only_the_judge_is_told_why_they_have_no_hand(party):
    assert [party.screen(name).regions["waiting"].is_judge for name in ("Anna", "Ben", None)] == [True, False, False]


def test_a_leader_who_leaves_stays_in_the_scores_and_wins(party):
    for winner in ("Dora", "Dora", "Dora"):
        play_round(party, winner)
    party.command("Dora", "leave")
    for _ in range(2):
        play_round(party)
    regions = party.screen("Ben").regions
    assert (regions["winner"].names, regions["tally"].wins[0][:2]) == (("Dora",), ("Dora", 1))
    assert (regions["scores"].rows[0].name, regions["scores"].rows[0].has_left) == ("Dora", True)
    assert "Gleichstand" not in party.frame("Ben")


def test_rematches_use_up_the_deck_before_a_question_comes_again_and_then_take_the_oldest():
    party, asked = started(*NAMES, questions=17), []
    for _ in range(4):
        while party.evening.running:
            asked.append(party.state.question)
            play_round(party)
        party.command("Anna", "start")
    assert len(set(asked[:17])) == 17
    assert asked[17:] == asked[:3]


def test_the_question_of_an_abandoned_match_counts_as_asked():
    party, asked = started(*NAMES, questions=6), set()
    for _ in range(6):
        asked.add(party.state.question)
        party.command("Anna", "to_lobby")
        party.command("Anna", "start")
    assert len(asked) == 6


def test_a_round_in_which_all_were_skipped_says_what_it_waits_for(party):
    for name in NAMES[1:]:
        assert "Alle wurden übersprungen" not in party.frame(None)
        party.act("Anna", "skip", player=party.id(name))
    assert all("Alle wurden übersprungen" in party.frame(device) for device in (*NAMES, None))
    party.act("Cem", "play", card=0)
    assert party.state.step == "judging"


def test_a_hand_stays_behind_its_tab_when_the_other_name_on_the_phone_goes():
    make_deck()
    party = Party("cards", "Anna", "Ben", "Cem")
    party.command("Ben", "add_name", name="Mia")
    party.command("Anna", "start")
    party.command("Anna", "remove", member=party.id("Mia"))
    assert [party.screen(name).regions["hands"].is_shared for name in ("Ben", "Cem")] == [True, False]
    party.command("Anna", "to_lobby")
    party.command("Anna", "start")
    assert not party.screen("Ben").regions["hands"].is_shared


def test_the_second_to_ask_for_the_next_round_gets_no_error_and_skips_none(party):
    all_answer(party)
    decide(party)
    phase = party.evening.phase
    for name in ("Ben", "Cem"):
        party.act(name, "next_round", phase=phase)
    assert party.state.round == 2


@pytest.mark.parametrize(
    ("question", "answer", "spoken"),
    [
        ("Ich träume von ________.", None, "Ich träume von Punkt Punkt Punkt."),
        ("________ ist toll.", None, "Punkt Punkt Punkt ist toll."),
        ("Omas ________kuchen", None, "Omas Punkt Punkt Punkt kuchen"),
        ("Was piept da?", None, "Was piept da?"),
        ("Was piept da?", "ein Lama", "Was piept da? Ein Lama"),
        ("Ich mag ________!", "Lamas.", "Ich mag Lamas!"),
    ],
)
def test_a_sentence_is_spoken_with_its_gap_or_its_filling(question, answer, spoken):
    assert fill(question, answer).spoken == spoken
