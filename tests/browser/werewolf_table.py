"""Playing the werewolf game through the screens alone."""

from playwright.sync_api import expect

from tests.browser.phones import button, connected, press

# Longer than any countdown that a test sits out.
A_WHILE = 60_000


def open_village(page, name="Anna"):
    page.goto("/werewolf/")
    page.get_by_role("form", name="Neue Vorstellung").get_by_label("Dein Name").fill(name)
    press(page, "Raum eröffnen")
    connected(page)
    return page


def invite(phones, host, name, **options):
    page = phones.new(**options)
    page.goto(host.locator("[data-copy]").get_attribute("data-copy"))
    page.get_by_label("Dein Name").fill(name)
    press(page, "Beitreten")
    connected(page)
    return page


def add_bots(host, count):
    people = host.get_by_role("list", name="Spieler").get_by_role("listitem")
    for total in range(people.count() + 1, people.count() + count + 1):
        press(host, "Bot dazuholen")
        expect(people).to_have_count(total)


def set_rule(host, label, choice):
    if not host.get_by_label(label).is_visible():
        host.get_by_text("Zeiten, Spuren und mehr").click()
    host.get_by_label(label).select_option(label=choice)
    expect(host.get_by_label(label).locator("[selected]")).to_have_text(choice)


def set_roles(host, **counts):
    """Roles that are not named are taken out."""
    for row in host.locator(".deal li:has(button)").all():
        wanted = counts.get(row.get_attribute("id").removeprefix("deal-"), 0)
        while (count := int(row.locator("b").inner_text())) != wanted:
            row.get_by_role("button", name="mehr" if count < wanted else "weniger").click()
            expect(row.locator("b")).not_to_have_text(str(count))


def in_phase(page, kind):
    expect(page.locator(".narration")).to_have_attribute("data-phase", kind, timeout=A_WHILE)


def phase_of(page):
    return page.locator(".narration").get_attribute("data-phase")


def role_of(page):
    """Turns the card over."""
    expect(page.locator(".role-name")).to_be_hidden()
    press(page, "Rollenkarte umdrehen")
    expect(page.locator(".role-name")).to_be_visible()
    return page.locator(".role-name").inner_text()


def learn_role(page):
    role = role_of(page)
    press(page, "Ich kenne meine Rolle")
    expect(page.locator(".role-name")).to_be_hidden()
    return role


def chair(page, name):
    return (
        page.get_by_role("list", name="Tischkreis").get_by_role("button").filter(has=page.get_by_text(name, exact=True))
    )


def pick(page, name):
    chair(page, name).click()
    expect(chair(page, name)).to_have_attribute("aria-pressed", "true")


def move_on_early(narrator, label):
    press(narrator, label)
    press(narrator, "Ja")


def get_ready(pages):
    for page in pages:
        button(page, "Ich bin bereit").click(timeout=A_WHILE)
