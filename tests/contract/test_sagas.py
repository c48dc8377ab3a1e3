"""Sagas and an arc played carelessly through the real views, with only what their screens offer.

The player loses each finale first, comes back to it, and wins. `SPIELEABEND_CARELESS_SEEDS=20` tries more seeds.
"""

import html
import io
import json
import os
import re
from dataclasses import dataclass
from functools import cached_property
from random import Random

import pytest
from django.test import Client

from cases.catalogue import wares
from cases.media.recordings import sounds, storage
from cases.models import GameSettings
from cases.models.arcs import Arc
from cases.sagas.logic.arc import ARC_FINALE_KINDS, ArcPlan
from cases.sagas.logic.plan import FINALE_KINDS, Appearance, ArcBrief, Assembly, Chapter, Finale
from cases.staging.scenes import Chase, Credits, Fight
from cases.starter.catalogue import load_catalogue
from cases.starter.wares import load_accessories
from games.detective.models import Play
from games.detective.models.sagas import Journey
from games.detective.models.wallet import Booking
from games.detective.rules.moves import NOT_NOW
from games.detective.rules.saga import court
from games.detective.rules.saga.itinerary import Leg
from games.detective.sagas.open_journey import OpenJourney
from games.detective.shop import wallet
from games.detective.solo.plays import ME
from tests.cases.sagas.made import SMALL, saga
from tests.cases.sound_files import sample
from tests.games.detective import courtroom
from tests.games.detective.controls import Controls
from tests.games.detective.traveller import screen_key, text_of

pytestmark = pytest.mark.django_db

SEEDS = range(int(os.environ.get("SPIELEABEND_CARELESS_SEEDS", "1")))
MOST_STEPS = 400
START = "/detective/"
WORDS = ("Hallo Momo!", "<b>Du</b> warst es!", "Schau mal, eine Spur", "")
# How often a tap is the one that the player's purpose asks for, and not just any.
PURPOSEFUL = 0.75
DRIVE = Credits(kind="drive", song="tune:credits")


@pytest.fixture(autouse=True)
def catalogue():
    load_catalogue()
    load_accessories()
    GameSettings.objects.create(places=3)


def stored():
    """A seal is closed anew only when what it holds has changed."""
    return [list(model.objects.order_by("pk").values_list()) for model in (Journey, Play, Booking)]


@dataclass(frozen=True)
class Tab:
    url: str
    screen: str
    # Where the journey was when this screen was drawn.
    phase: tuple

    @cached_property
    def controls(self):
        """A sheet counts only if the screen has a button that opens it."""

        def if_reachable(sheet):
            return sheet[0] if f'data-opens="{sheet[1]}"' in self.screen else ""

        return Controls(re.sub(r'<dialog id="(\w+)".*?</dialog>', if_reachable, self.screen, flags=re.DOTALL))

    def offers(self, random):
        """By type, with what an action scene may report."""
        offers = self.controls.actions(random, WORDS)
        for key in re.findall(r'data-reports-for="(.*?)"', self.screen):
            result = {"outcome": random.choice(("", "over", "won")), "defeats": random.randrange(3)}
            offers["report"].append({"type": "report", "screen": html.unescape(key), **result})
        return dict(offers)


class Player:
    def __init__(self, seed, home=START):
        self.random, self.browser, self.home = Random(seed), Client(), home
        self.log, self.earlier_tabs, self.steps_seen = [], [], set()
        self.means_to_win = False

    def look_up(self, url):
        """What the server knows, to judge the screens by and to know a good move from a bad one."""
        journey = Journey.objects.select_related("play__case", "edition").get(pk=url.split("/")[-2])
        self.trip, play = OpenJourney(journey, journey.open()), journey.play
        self.case, self.state = (play.case.open(), play.open()) if self.trip.leg.kind == "case" else (None, None)
        trial = self.trip.progress.trial
        return url, self.trip.leg, trial.failed_ever, trial.hearing and (trial.has_judge_entered, trial.hearing.outcome)

    def see(self, url, screen):
        tab = Tab(url, screen, self.look_up(url))
        step = html.unescape(re.search(r'data-step="([^"]*)"', screen)[1])
        assert step != "unavailable"
        self.steps_seen.add(step.split("/")[1] if "/" in step else step)
        self.check_secrets(html.unescape(screen))
        self.check_way_on(tab)
        self.earlier_tabs.append(tab)
        return tab

    def check_secrets(self, screen):
        trip, secrets = self.trip, []
        if trip.journey.arc:
            return
        plan, finale = trip.edition.plan, len(trip.edition.parts)
        secrets += [plan.arc.culprit] if plan.arc else []
        secrets += [plan.mastermind] if plan.twist and trip.leg.rank <= Leg(finale, "bridge").rank else []
        if self.case and not trip.journey.play.finished_at:
            unfound = (card for card in self.case.cards if card.is_deciding and not self.state.knows(card.id))
            secrets += [self.case.motive, self.case.account, *(card.text for card in unfound)]
        assert [secret for secret in secrets if secret in screen] == []

    def check_way_on(self, tab):
        """There is a move towards the end, and a trial that is not over can be won with what the screen offers."""
        offers, trial = tab.offers(Random(0)), self.trip.progress.trial
        assert offers.keys() & {"onward", "proceed", "address", "accuse", "charge", "adjourn", "walk_away"}
        if not self.is_in_court or (trial.hearing and trial.hearing.outcome in ("", "won")) or "walk_away" in offers:
            return
        room = self.courtroom(self.state.learning(ME, *self.case.cards))
        trial = court.retry(room, trial) if "retry" in offers else trial
        assert court.attempts_left(room, trial) > 0
        assert self.case.culprit not in trial.dismissed
        trial = courtroom.charged(room, self.case.culprit, trial.but(hearing=None))
        assert courtroom.argued(room, trial).hearing.outcome == "won"

    @property
    def is_in_court(self):
        return bool(self.case) and self.trip.goes_to_court

    def courtroom(self, state):
        return court.Court(self.case, state, self.trip.judge, self.trip.edition.defendant)

    def load(self, url):
        page = self.browser.get(url)
        assert page.status_code == 200
        self.tab = self.see(url, page.text)

    def send(self, tab, action):
        """Gives the refusal, if any. The player then looks at the answer, if it is of the journey they are on."""
        self.log.append(action)
        before, is_behind = stored(), tab.phase != self.look_up(tab.url)
        headers = {"X-Screen-Key": screen_key(tab.screen)}
        answer = self.browser.post(f"{tab.url}act", json.dumps(action), "application/json", headers=headers)
        assert answer.status_code in (200, 409), answer.text
        frame = answer.json()
        if is_behind or "refusal" in frame:
            assert stored() == before
        assert not (is_behind and "refusal" in frame)
        assert frame.get("leave", self.home) == self.home
        now = None if "leave" in frame else self.see(tab.url, frame["screen"])
        if self.tab and tab.url == self.tab.url:
            self.tab = now
        return frame.get("refusal")

    def pick(self, tab):
        offers = tab.offers(self.random)
        self.look_up(tab.url)
        # The worst way to lose a trial: the first charge is the right one, and is argued until it is dismissed.
        if "present" in offers and not (self.means_to_win or self.trip.progress.trial.failed_ever):
            del offers["adjourn"]
        if tab is self.tab and self.random.random() < PURPOSEFUL:
            return self.purposeful(offers)
        return self.aimed(self.random.choice(self.random.choice(list(offers.values()))))

    def aimed(self, action):
        """So that luck does not win a finale that is to be lost."""
        if self.means_to_win:
            return action
        if action["type"] == "accuse" and action.get("suspect") == SMALL.mastermind:
            return action | {"suspect": "Momo"}
        if action["type"] == "charge":
            return (
                action | {"bag": []} | ({} if self.trip.progress.trial.failed_ever else {"suspect": SMALL.mastermind})
            )
        return action

    def purposeful(self, offers):
        trial = self.trip.progress.trial
        if "present" in offers:
            card = courtroom.answer(self.courtroom(self.state), trial.hearing) if self.means_to_win else None
            cards = [one for one in offers["present"] if card and one["card"] == card.id]
            return self.random.choice(cards or offers.get("adjourn") or offers["present"])
        if self.means_to_win and "retry" in offers:
            return offers["retry"][0]
        if "charge" in offers and self.case.culprit not in trial.dismissed:
            bag = courtroom.deciding(self.courtroom(self.state))
            return self.aimed(offers["charge"][0] | {"suspect": self.case.culprit, "bag": bag})
        if "accuse" in offers and self.means_to_win:
            return offers["accuse"][0] | {"suspect": self.case.culprit, "evidence": []}
        kinds = ("onward", "proceed", "adjourn", "address", "charge", "accuse", "walk_away")
        return self.aimed(next(offers[kind][0] for kind in kinds if kind in offers))

    def tap(self):
        assert self.send(self.tab, self.pick(self.tab)) != NOT_NOW

    def tap_twice(self):
        tab, action = self.tab, self.pick(self.tab)
        refusal, once = self.send(tab, action), stored()
        assert (self.send(tab, action), stored()) == (refusal, once)

    def tap_two_buttons(self):
        tab = self.tab
        for action in (self.pick(tab), self.pick(tab)):
            self.send(tab, action)

    def tap_in_an_old_tab(self):
        tab = self.random.choice(self.earlier_tabs[self.random.choice((0, -8)) :])
        self.send(tab, self.pick(tab))

    def reload(self):
        before, tab = stored(), self.tab
        self.load(tab.url)
        assert (stored(), self.tab.phase) == (before, tab.phase)

    def leave_and_come_back(self):
        before, url = stored(), self.tab.url
        if self.home == START:
            assert f'href="{url}"' in self.browser.get(START).text
        else:
            assert self.press_at_home("Weiterspielen") == url
        self.load(url)
        assert stored() == before

    def press_at_home(self, label):
        """The last button with this label, twice. Gives where it leads."""
        buttons = re.findall(r"<button([^>]*)>(.*?)</button>", self.browser.get(self.home).text, re.DOTALL)
        attributes = next(attributes for attributes, words in buttons[::-1] if text_of(words).startswith(label))
        form = dict(re.findall(r'name="(\w+)" value="(.*?)"', attributes))
        self.log.append((label, form))
        first, once = self.browser.post(self.home, form), stored()
        assert (self.browser.post(self.home, form).url, stored()) == (first.url, once)
        return first.url

    def do_the_legwork(self):
        """Spares sixty requests of the kind that test_solo_cases.py makes."""
        play = self.trip.journey.play
        play.close(self.state.learning(ME, *self.case.cards))
        play.save()
        self.load(self.tab.url)

    def play(self, label, *, to_win):
        """From a button at home until the journey leads back there."""
        self.means_to_win = to_win
        self.load(self.press_at_home(label))
        steps = {self.tap: 5, self.tap_twice: 5, self.tap_two_buttons: 3, self.tap_in_an_old_tab: 3}
        steps |= {self.reload: 1, self.leave_and_come_back: 0.5}
        try:
            for _ in range(MOST_STEPS):
                if self.tab is None:
                    return
                self.look_up(self.tab.url)
                if self.is_in_court and self.state.within_reach(self.case) and self.state.step == "investigating":
                    self.do_the_legwork()
                [step] = self.random.choices(list(steps), list(steps.values()))
                self.log.append(step.__name__)
                step()
            raise AssertionError("The journey does not end.")
        except AssertionError as failure:
            failure.add_note(f"The last steps: {self.log[-8:]}")
            raise

    def lose_and_win(self, label):
        self.play(label, to_win=False)
        assert "nicht gelöst" in self.at_home().lower()
        assert not Play.objects.filter(chapter__endswith="/finale", solved=True).exists()
        self.win_at_last()

    def win_at_last(self):
        for _ in range(8):
            if "nicht gelöst" not in self.at_home().lower():
                return
            self.play("Finale noch einmal", to_win=True)
        raise AssertionError("The finale cannot be won.")

    def at_home(self):
        return text_of(self.browser.get(self.home).text)


def bonuses():
    return [booking.coins for booking in Booking.objects.filter(key__startswith="saga/")]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", FINALE_KINDS)
def test_no_careless_tapping_breaks_a_saga(kind, seed):
    finale = Finale(kind=kind, gift=wares.accessories()[0].ref)
    gap = {"assembly": Assembly()} if kind == "verteidigung" else {"chase": Chase(fugitive="Ida")}
    plan = SMALL.but(finale=finale, chapters=(Chapter(culprit="Fenja", **gap), SMALL.chapters[1]), credits=DRIVE)
    if kind == "showdown":
        plan = plan.but(cast=(*SMALL.cast, Appearance(animal="Ida")), twist=True)
    player = Player(f"{kind}/{seed}")
    player.lose_and_win(saga(plan).name)
    assert bonuses() == [wallet.SAGA_PAY // 5]
    assert Booking.objects.filter(key__startswith="gift/").count() == 1
    assert "durchgespielt" in player.browser.get(START).text
    wanted = {"failed", "lost", "won"} if finale.is_in_court else {"cleared"}
    assert player.steps_seen >= wanted | ({"fight"} if finale.showdown else set()) | {"gift", "credits"}
    assert any("ist abgewiesen" in tab.screen for tab in player.earlier_tabs) == (kind in ("anklage", "flucht"))
    assert ("closed" if "assembly" in gap else "pursuit") in player.steps_seen


@pytest.mark.parametrize("seed", SEEDS)
def test_no_careless_tapping_breaks_an_arc(seed):
    film = sounds.sound_of(storage.keep_listed(io.BytesIO(sample("film.mp4")), "Ende", video=True))
    plan, arc = ArcPlan(culprit="Ida", video=film, credits=DRIVE, fight=Fight(chase=Chase())), Arc(name="Der Bogen")
    arc.plan = plan
    arc.save()
    for position, kind in enumerate(("anklage", "klassisch")):
        part = saga(SMALL.but(finale=Finale(kind=kind), arc=ArcBrief(culprit="Ida")), kind, is_active=False)
        arc.stations.create(position=position, saga=part)
    player = Player(seed, home=f"/detective/arc/{arc.pk}/")
    player.lose_and_win("Starten")
    player.play("Starten", to_win=True)
    player.win_at_last()
    assert len(bonuses()) == 2
    for kind in ARC_FINALE_KINDS:
        arc.plan = plan.but(finale=kind)
        arc.save()
        player.play("Starten" if "Starten" in player.at_home() else "Noch einmal", to_win=True)
        assert player.at_home().count("Geschafft") == 3
    assert player.steps_seen >= {"arc_titles", "chase", "fight", "closing", "video", "credits"}
