"""A player who knows only the HTML of the screens, and sends what their buttons would."""

import html
import json
import re


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def screen_key(markup):
    """What the page of a journey sends with each action, as the header X-Screen-Key."""
    return "".join(re.findall(r'data-screen-key="([^"]*)"', markup))


class Traveller:
    def __init__(self, post, screen):
        """`post` takes an action and gives the last frame of the answer."""
        self.post, self.screen = post, screen
        self.seen, self.left_for = [screen], None

    def attempt(self, type, **fields):
        frame = self.post({"type": type, **fields})
        self.screen, self.left_for = frame.get("screen", self.screen), frame.get("leave")
        self.seen.append(self.screen)
        return frame.get("refusal")

    def do(self, type, **fields):
        assert self.attempt(type, **fields) is None

    def offers(self, type):
        """Each action of this type, with the words on its button."""
        found = re.findall(r'data-act="([^"]+)"[^>]*>(.*?)</button>', self.screen, re.DOTALL)
        actions = [(json.loads(html.unescape(action)), text_of(label)) for action, label in found]
        return [(action, label) for action, label in actions if action["type"] == type]

    @property
    def text(self):
        return text_of(self.screen)

    @property
    def step(self):
        """The kind of a show, or else the step of a case, a hearing or an assembly."""
        step = html.unescape(re.search(r'data-step="([^"]*)"', self.screen)[1])
        return step.split("/")[1] if "/" in step else step

    def onward(self):
        self.do(**self.offers("onward")[0][0])

    def on_to(self, step):
        """Gives the shows on the way."""
        passed = []
        while self.step != step and not self.left_for:
            passed.append(self.step)
            self.do("proceed", step="intro") if self.step == "intro" else self.onward()
        return [step for step in passed if step != "intro"]

    def places(self):
        for travel, _ in self.offers("travel"):
            self.do(**travel)
            yield

    def search(self):
        for _ in self.places():
            for spot in range(4):
                self.do("search", spot=spot)

    def investigate(self):
        self.search()
        for is_first_time in (True, False, False):
            for approach in {action["animal"]: action for action, _ in self.offers("approach")}.values():
                self._question(approach, is_first_time)

    def _question(self, approach, is_first_time):
        self.do(**approach)
        if is_first_time:
            self.do("ask", topic="small_talk")
            self.do("press")
            self.do(**next(action for action, label in self.offers("show") if " sagt: " not in label))
        self.do("ask", topic="everything")
        for action, label in self.offers("show"):
            if re.search(rf"{approach['animal']} war .* nicht ", label):
                self.do(**action)
        self.do("walk_away")

    def accuse(self, name):
        self.do("accuse", suspect=name)
        self.do("proceed", step="accused")

    def deciding_finds(self):
        found = re.findall(r'name="bag" value="(\w+)"(.*?)</label>', self.screen, re.DOTALL)
        return [card for card, label in found if re.search("geschah also nicht|Wer es war", label)]

    def good_card(self):
        """The first card of the hearing's sheet that a careful reader would choose."""
        return _fitting(text_of(re.search(r'id="evidence".*?</p>', self.screen, re.DOTALL)[0]), self)

    def argue(self):
        while self.step == "hearing":
            self.do(**self.good_card())


def _fitting(defence, traveller):
    cards, notes = traveller.offers("present"), traveller.text
    times = re.split(", | oder ", re.search(r"Es geschah (.*?)\. Dinge lügen nie", notes)[1])
    [true_time] = [time for time in times if f"also nicht {time}." not in notes]
    names = re.findall(r'aria-label="(\S+) streichen', traveller.screen)
    wanted = [f"also nicht {time}." for time in times if time in defence or "Wann geschah" in defence]
    wanted += [f"Ich war {time} gar nicht" for time in times if f"Ich war {time}" in defence]
    said = defence.partition(" : ")[2]
    for name in (name for name in names if re.search(rf"\b{name}\b", said) and not wanted):
        wanted.append(f"{name} war {true_time} die ganze Zeit")
        for trait in re.findall(r"Wer es war, (.*?)\.", notes):
            if f"{name} {trait}." not in notes:
                stem = trait.split()[0]
                wanted += [f"Wer es war, {trait}.", f"{name} {stem} "]
    speaker = re.search(r"(\S+) hat gesagt", said) or re.search(r"(\S+) : ", defence)
    for words in wanted:
        for action, label in cards:
            if words in label and (not words.startswith("Ich") or label.startswith(speaker[1])):
                return action
    raise AssertionError(f"Nothing answers: {defence}")


def follow(client, response):
    def post(action):
        answer = client.post(f"{response.url}act", json.dumps(action), content_type="application/json")
        return json.loads(b"".join(answer).splitlines()[-1])

    return Traveller(post, client.get(response.url).text)
