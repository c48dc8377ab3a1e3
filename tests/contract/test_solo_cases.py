"""A solo case played carelessly through the real views, with only what its pages offer.

`SPIELEABEND_CARELESS_SEEDS=20` tries more seeds.
"""

import html
import json
import os
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from random import Random

import pytest
from django.test import Client

from cases.logic.variety import playable_kinds
from cases.models.wares import Accessory
from cases.starter.catalogue import load_catalogue
from cases.starter.wares import load_accessories
from games.detective.models import Play
from games.detective.models.wallet import Booking
from games.detective.rules import actions, moves
from games.detective.shop import wallet
from games.detective.solo import profiles
from games.detective.solo.plays import ME
from lobby.models import Holding
from tests.games.detective.controls import Controls

SEEDS = int(os.environ.get("SPIELEABEND_CARELESS_SEEDS", "3"))
STEPS = 50
START, PROFILES, SHOP = "/detective/", "/wer/", "/detective/laden/"
QUESTIONS = ("Wo warst du?", "<b>Wen</b> hast du gesehen?", "Du warst es!", "Käsekuchen")
# Accusing ends a case, and walking away a conversation, so both are rarer than the rest.
WEIGHTS = {"accuse": 0.25, "walk_away": 0.6, "approach": 2, "ask": 2, "search": 2}

controls_of = lru_cache(maxsize=4)(Controls)


@dataclass
class Tab:
    browser: Client
    url: str
    screen: str = ""


def stored():
    return (
        {play.pk: (play.open(), play.solved, play.stars) for play in Play.objects.all()},
        list(Booking.objects.values_list()),
        list(Holding.objects.order_by("chosen_at").values_list("device", "person__name", "person__move_code_until")),
    )


class Player:
    def __init__(self, seed):
        self.random, self.browser, self.names = Random(seed), Client(), (f"Kind {number}" for number in count())
        self.log = []
        self.begin()
        self.profile = self.play.profile
        wallet.pay(self.profile, "pocket money", 1000)
        for accessory in Accessory.objects.all():
            wallet.give(self.profile, f"gift/{accessory.pk}", f"accessory:{accessory.pk}")

    @property
    def play(self):
        return Play.objects.get(pk=self.tabs[0].url.split("/")[-2])

    def check(self, screen):
        assert re.search(r'id="screen-(intro|scene|talk|accused|resolution)"', screen)
        play = self.play
        case, state = play.case.open(), play.open()
        if state.step != "over":
            known = {card.text for card in state.cards(case)}
            secrets = {case.motive, case.account, *(card.text for card in case.cards)} - known
            text = html.unescape(screen)
            assert [secret for secret in secrets if secret in text] == []
            assert 'class="unmasking"' not in screen
        assert _can_end(case, state)

    def load(self, tab):
        page = tab.browser.get(tab.url)
        assert page.status_code == 200
        tab.screen = page.text
        self.check(tab.screen)

    def offers(self, tab):
        return controls_of(tab.screen).actions(self.random, QUESTIONS)

    def pick(self, tab):
        offers = self.offers(tab)
        [kind] = self.random.choices(list(offers), [WEIGHTS.get(kind, 1) for kind in offers])
        return self.random.choice(offers[kind])

    def post(self, tab, action):
        self.log.append(action)
        return tab.browser.post(f"{tab.url}act", json.dumps(action), content_type="application/json")

    def send(self, tab, action):
        """Gives the refusal, if any."""
        before, answer = stored(), self.post(tab, action)
        assert answer.status_code in (200, 409), answer.text
        tab.screen, refusal = answer.json()["screen"], answer.json().get("refusal")
        assert not refusal or stored() == before
        self.check(tab.screen)
        return refusal

    def submit_twice(self, url, form, browser=None, **typed):
        """Gives the page that the form leads to."""
        browser, data = browser or self.browser, dict(form.filled(self.random, [next(self.names)])) | typed
        self.log.append((url, data))
        first, once = browser.post(url, data), stored()
        second = browser.post(url, data)
        assert (first.status_code, second.status_code) == (302, 302)
        assert (second.url, stored()) == (first.url, once)
        return first.url

    def forms(self, url, task=None, browser=None):
        forms = Controls((browser or self.browser).get(url).text).forms
        return [form for form in forms if task in (None, form.hidden("task"))]

    def begin(self):
        # The page's script offers only the sizes that the chosen kind allows.
        kind = self.random.choice(list(playable_kinds().values()))
        choice = {"kind": self.random.choice((kind.key, "")), "suspects": self.random.choice(kind.sizes)}
        # A Bilderfall has screens of its own.
        forms = [form for form in self.forms(START) if "pictures" not in dict(form.filled(Random(0), ["Kind"]))]
        url = self.submit_twice(START, self.random.choice(forms), **choice)
        self.tabs = [Tab(self.browser, url), Tab(self.browser, url)]
        for tab in self.tabs:
            self.load(tab)

    def tap(self, tab):
        self.send(tab, self.pick(tab))

    def tap_twice(self, tab):
        action = self.pick(tab)
        refusal, once = self.send(tab, action), stored()
        assert (self.send(tab, action), stored()) == (refusal, once)

    def tap_two_buttons(self, tab):
        for action in (self.pick(tab), self.pick(tab)):
            self.send(tab, action)

    def reload(self, tab):
        before = stored()
        self.load(tab)
        assert stored() == before

    def shop(self, tab):
        for form in self.random.sample(offers := self.forms(SHOP, "buy"), len(offers))[:1]:
            self.submit_twice(SHOP, form)

    def lend_the_phone(self, tab):
        """Someone else makes a profile and names it anew, and then the player chooses their own again."""
        for task in ("add", "rename"):
            self.submit_twice(PROFILES, *self.forms(PROFILES, task))
        [own] = [
            form for form in self.forms(PROFILES, "choose") if form.hidden("person") == str(self.profile.person_id)
        ]
        self.submit_twice(PROFILES, own)

    def move_profile(self, tab):
        shown = self.submit_twice(PROFILES, *self.forms(PROFILES, "move_code"))
        [code] = {re.search(r'move-code">([\w-]+)<', self.browser.get(shown).text)[1] for _ in range(2)}
        self.browser.post(PROFILES, {"task": "let_go", "person": self.profile.person_id})
        self.browser = Client()
        self.submit_twice(PROFILES, *self.forms(PROFILES, "move_here"), code=code)
        before, left_behind = stored(), self.post(tab, self.pick(tab))
        assert (left_behind.status_code, list(left_behind.json()), stored()) == (404, ["refusal"], before)
        for moved in self.tabs:
            moved.browser = self.browser
        self.load(tab)

    def step(self):
        tab = self.tabs[self.random.random() < 0.25]
        if not self.offers(tab):
            self.settle_up()
            return self.begin()
        steps = {self.tap: 4, self.tap_twice: 8, self.tap_two_buttons: 6, self.reload: 1.5, self.shop: 0.5}
        steps |= {self.move_profile: 0.6, self.lend_the_phone: 0.3}
        [step] = self.random.choices(list(steps), list(steps.values()))
        self.log.append(step.__name__)
        return step(tab)

    def finish(self):
        tab = self.tabs[0]
        self.load(tab)
        while offers := self.offers(tab):
            action = (offers.get("proceed") or offers["accuse"])[0]
            assert self.send(tab, action | ({"evidence": []} if "evidence" in action else {})) is None
        self.settle_up()

    def settle_up(self):
        """The ending, the album and the purse tell the same."""
        play = self.play
        self.load(tab := self.tabs[0])
        [counted] = [other for other in profiles.album(self.profile).plays if other.subject == play.subject]
        paid = sum(booking.coins for booking in self.profile.bookings.filter(key=f"case/{play.subject}"))
        assert paid == (wallet.PAY_BY_STARS[counted.stars] if counted.solved else 0)
        assert ("Fall gelöst!" in tab.screen) == play.solved
        if play.solved:
            assert counted.solved
            assert f"{counted.stars} von 3 Sternen" in tab.screen


def _can_end(case, state):
    """By accusing one suspect after the other."""
    for _ in range(3 * len(case.suspects) + 1):
        if state.step == "investigating":
            accused = {accusation.suspect for accusation in state.accusations}
            action = actions.Accuse(suspect=next(name for name in case.suspect_names if name not in accused))
        else:
            action = actions.Proceed(step=state.step)
        state = moves.act(case, state, ME, action).state
    return state.step == "over"


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_careless_tapping_breaks_a_solo_case(seed):
    load_catalogue()
    load_accessories()
    player = Player(seed)
    try:
        for _ in range(STEPS):
            player.step()
        player.finish()
    except AssertionError as failure:
        failure.add_note(f"The last steps: {player.log[-8:]}")
        raise
