"""Playing Crazy Cards through the screens alone."""

from playwright.sync_api import expect

from tests.browser.phones import button, connected, press, sees


def open_lobby(page, name="Alex"):
    page.goto("/cards/")
    page.get_by_role("form", name="Neue Lobby").get_by_label("Dein Name").fill(name)
    press(page, "Lobby erstellen")
    connected(page)
    return page


def add_name(page, name):
    page.get_by_label("Weitere Person an diesem Gerät").fill(name)
    press(page, "Hinzufügen")
    expect(page.get_by_role("list", name="Spieler")).to_contain_text(name)


def cards(page):
    return page.get_by_role("group", name="Deine Karten").get_by_role("button")


class Table:
    """`seats` maps each name, in seat order, to the page that it plays on."""

    def __init__(self, **seats):
        self.seats = seats
        self.points = dict.fromkeys(seats, 0)
        self.pages = list(dict.fromkeys(seats.values()))

    def judge(self, number):
        return list(self.seats)[(number - 1) % len(self.seats)]

    def is_shared(self, name):
        return list(self.seats.values()).count(self.seats[name]) > 1

    def answer(self, name):
        page = self.seats[name]
        if self.is_shared(name):
            expect(cards(page)).to_have_count(0)
            page.get_by_role("tab", name=name).click()
        expect(cards(page)).to_have_count(5)
        text = cards(page).nth(1).inner_text()
        cards(page).nth(1).click()
        press(page, "Karte verdeckt ablegen")
        expect(button(page, "Karte verdeckt ablegen")).to_have_count(0)
        return text

    def begin(self, number):
        for page in self.pages:
            sees(page, f"RUNDE {number} / 5")
            sees(page, f"{self.judge(number)} ist der Judge und wartet auf die Einreichungen.")

    def decide(self, number, played, look=lambda page, screen: None):
        """The judge picks the card of the first in `played`, who must then get the point."""
        page = self.seats[self.judge(number)]
        if self.is_shared(self.judge(number)):
            sees(page, f"Gib das Gerät an {self.judge(number)} weiter.")
            expect(button(page, "Aufdecken")).to_have_count(0)
            look(page, "cards-hand-over")
            press(page, f"Ich bin {self.judge(number)}")
        sees(page, "Decke noch alle Karten auf, bevor du entscheidest.")
        for left in range(len(played), 0, -1):
            expect(button(page, "Aufdecken")).to_have_count(left)
            expect(button(page, "Diese Karte wählen")).to_have_count(0)
            if left == 1:
                look(page, "cards-revealing")
            button(page, "Aufdecken").first.click()
        expect(button(page, "Diese Karte wählen")).to_have_count(len(played))
        look(page, "cards-combinations")
        winner, text = next(iter(played.items()))
        fillings = [filling.lower() for filling in page.locator(".combinations .gap").all_inner_texts()]
        button(page, "Diese Karte wählen").nth(fillings.index(text.lower())).click()
        self.points[winner] += 1
        for other in self.pages:
            sees(other, f"Eingereicht von {winner}")
            sees(other, f"{winner} bekommt einen Punkt.")
        expect(page.locator(".winning")).to_have_css("border-top-color", "rgb(255, 217, 61)")
        expect(page.locator(".winning")).to_be_in_viewport()
        look(page, "cards-verdict")
        if number < 5:
            press(page, "Nächste Runde")

    def play_round(self, number):
        self.begin(number)
        self.decide(number, {name: self.answer(name) for name in self.seats if name != self.judge(number)})

    def check_end(self):
        winner = max(self.points, key=self.points.get)
        for page in self.pages:
            sees(page, f"🎉 {winner} gewinnt!")
            sees(page, f"{winner} gewinnt mit {self.points[winner]} Punkten!")
            is_tie = list(self.points.values()).count(self.points[winner]) > 1
            expect(page.get_by_text("Gleichstand!")).to_have_count(int(is_tie))
            for name, points in self.points.items():
                expect(page.locator(".scores li", has_text=name)).to_contain_text(f"{points} Punkt")
