"""A table in the assembly, in court, and in a chase and a fight."""

import json

import pytest

from cases.models import GameSettings
from cases.sagas.logic.plan import Assembly, Chapter, Finale
from games.detective.rules.saga_together import regions, relay
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby.rules import timers
from lobby.rules.base import Refused
from tests.cases.sagas.made import SMALL, saga
from tests.games.detective import courtroom
from tests.games.detective.rooms.family import Family

PLAN = SMALL.but(
    chapters=(Chapter(culprit="Fenja", assembly=Assembly()), SMALL.chapters[1]), finale=Finale(kind="flucht")
)


@pytest.fixture
def story():
    GameSettings.objects.create(places=3)
    return saga(PLAN)


@pytest.fixture
def family(story):
    """At the assembly."""
    family = Family("Anna", "Ben", "Cem")
    family.begin(story)
    family.solve()
    family.command("Anna", "start")
    return family


@pytest.fixture
def in_court(family):
    family.solve()
    family.command("Anna", "start")
    family.on_to("case")
    family.learn_everything()
    with pytest.raises(Refused):
        family.act("Anna", "accuse", suspect="Rocco")
    family.charge("Rocco")
    return family


def hands(family):
    return {name: {card.id for card in family.stage(name).hand} for name in family.names}


def test_anyone_speaks_in_the_assembly_and_whoever_comes_second_keeps_their_words(family, story):
    family.act("Cem", "address", round=0, text="<b>Hallo</b>, Momo!")
    assert "<bdi>Cem</bdi>: &lt;b&gt;Hallo" in family.frame(None)
    with pytest.raises(Refused, match="Cem war schneller"):
        family.act("Ben", "address", round=0, text="Und ich?")
    with pytest.raises(Refused):
        family.act("Ben", "onward")
    meeting = family.state.progress.meeting
    family.begin(story)
    family.on_to("assembly")
    assert family.state.progress.meeting.won == meeting.won and family.state.progress.meeting.round == 1
    family.hold_assembly()
    assert family.stage("Ben").extra.is_lasting


def test_claude_words_a_round_unmasks_nobody_and_the_script_stands_in(story, fake):
    family = Family("Anna", "Ben")
    family.begin(story)
    family.solve()
    family.command("Anna", "start")

    def speak():
        family.act("Ben", "address", round=family.state.progress.meeting.round, text="Momo, wie geht es dir?")
        assert "data-awaited" in family.frame(None)
        return [line.text for line in family.state.progress.meeting.lines]

    def said():
        assert not family.effects and "data-awaited" not in family.frame(None)
        return [line.text for line in family.state.progress.meeting.lines]

    def answer(result):
        family.store(timers.finish_effect(family.evening, 2, family.effects[0].key, result, family.now))

    script = speak()
    family.work()
    assert said() != script
    script = speak()
    answer(None)
    assert said() == script
    script = speak()
    answer(json.dumps(["Gut. Rocco zieht die Fäden."] * (len(script) - 1)))
    assert "Gut." in said() and "Fäden" not in family.frame(None)
    script = speak()
    family.act("Anna", "skip_words")
    assert said() == script


def test_everyone_holds_cards_and_those_of_whoever_goes_pass_on(in_court):
    family, dealt = in_court, hands(in_court)
    everything = set().union(*dealt.values())
    assert (
        sum(map(len, dealt.values())) == len(everything) and min(map(len, dealt.values())) >= len(everything) // 3 - 1
    )
    assert set(courtroom.deciding(family.state.court)) <= everything
    family.command("Cem", "leave")
    after = hands(family)
    assert after["Anna"] > dealt["Anna"] and after["Ben"] > dealt["Ben"] and after["Anna"] | after["Ben"] == everything
    family.fall_silent("Ben")
    family.wait(15)
    assert hands(family)["Anna"] == everything


def test_the_table_decides_what_is_presented_and_silence_holds_up_nobody(in_court):
    family = in_court
    good, bad = (pick(family.state.court, family.hearing).id for pick in (courtroom.answer, courtroom.blunder))
    family.act("Ben", "present", round=0, card=bad)
    assert "will das hier vorlegen" in family.frame(None)
    with pytest.raises(Refused, match="Stimmt erst"):
        family.act("Cem", "present", round=0, card=good)
    for name in ("Anna", "Cem"):
        family.act(name, "vote", proposal=family.state.proposals, agrees=False)
    assert (family.hearing.misses, family.state.sitting.motion) == (0, None)
    family.act("Cem", "present", round=0, card=good)
    family.act("Anna", "argue", round=0, text="Wo warst du?")
    family.reach_deadline()
    assert family.hearing.admitted == (good,)
    family.argue()
    assert (
        wallet.balance(profiles.current("Cem")) == 2 * wallet.PAY_BY_STARS[0] + wallet.PAY_BY_STARS[3] + wallet.SAGA_PAY
    )


def test_a_hearing_can_be_taken_up_another_day_and_giving_up_takes_a_vote(in_court, story):
    family = in_court
    family.decide("present", round=0, card=courtroom.answer(family.state.court, family.hearing).id)
    admitted = family.hearing.admitted
    family.begin(story)
    family.on_to("hearing")
    assert family.hearing.admitted == admitted
    family.decide("adjourn")
    while family.hearing.outcome != "lost":
        family.on_to("case")
        family.charge("Momo")
        family.decide("adjourn")
    family.act("Ben", "onward")
    assert family.state.step == "hearing"
    family.act("Anna", "vote", proposal=family.state.proposals, agrees=True)
    assert family.on_to("rest") == ["epilogue"]
    assert family.offers[story.name].standing == "unsolved"


def test_one_plays_a_scene_while_the_others_cheer_take_over_or_skip(in_court):
    family = in_court
    family.argue()
    family.on_to("scene")
    family.act("Ben", "take_turn", number=0)
    with pytest.raises(Refused, match="Ben ist schon dran"):
        family.act("Cem", "take_turn", number=0)
    assert [type(family.stage(one)) for one in ("Ben", "Cem", None)] == [regions.Playing, *[regions.Watching] * 2]
    family.act("Ben", "gauge", hero=100, foe=40)
    family.act("Cem", "gauge", hero=0, foe=0)
    for number in (0, 0, *range(1, relay.MOST_CHEERS + 2)):
        family.act("Cem", "cheer", number=number)
    assert (family.stage(None).foe, family.stage("Ben").cheers) == (40, relay.MOST_CHEERS)
    family.command("Ben", "leave")
    assert family.stage("Cem").may_take_over
    family.act("Cem", "skip_scene")
    assert "Erwischt!" in family.frame(None)

    family.act("Cem", "onward")
    family.act("Anna", "take_turn", number=0)
    assert not family.stage("Cem").may_take_over
    family.act("Anna", "report", defeats=1)
    assert family.stage("Cem").may_take_over
    family.act("Cem", "take_turn", number=1)
    family.act("Anna", "report", outcome="over")
    family.act("Cem", "report", outcome="won", defeats=1)
    family.act("Anna", "onward")
    assert family.stage(None).staged.show.music
