import re

from playwright.sync_api import expect

from tests.browser import detective_desk
from tests.browser.detective_desk import accuse, begin_case, open_sheet, tap
from tests.browser.phones import button, press, sees
from tests.browser.screens import check_screen

WINDFALL = """
from cases.catalogue import wares
from cases.models.figures import Car
from games.detective.shop import wallet
from games.detective.models import Play
profile = Play.objects.get(pk="{play}").profile
wallet.pay(profile, "saga", 500)
wallet.give(profile, "gift", wares.describe(Car.objects.create(name="Geschenkter Gaul")).ref)
"""
CLIPPED_HEADINGS = """table => {
  return [...table.querySelectorAll(".heading")].filter((heading) => {
    heading.textContent = "Mor\\u00adgen\\u00adgrau\\u00aden";
    const [box, frame] = [heading, heading.closest("button")].map((one) => one.getBoundingClientRect());
    return box.height > 30 || box.left < frame.left || box.right > frame.right || box.top < frame.top;
  }).length;
}"""


def choose(page, ware):
    page.get_by_role("main").get_by_role("button", name=ware).first.click()


def buy(page, ware, price):
    choose(page, ware)
    press(page, f"Für {price} Taler kaufen")
    expect(page.get_by_role("status")).to_have_text(f"{ware} liegt in deiner Tasche.")


def use(page, ware):
    open_sheet(page, "Tasche")
    tap(page, button(page, f"{ware} benutzen"))


def test_shopping_in_two_tabs_and_solving_a_case_with_every_accessory(phones, server):
    page = phones.new(360, 640)
    begin_case(page, "knifflig", 8)
    case_url = page.url
    assert server.run("shell", "-c", WINDFALL.format(play=case_url.split("/")[-2])).returncode == 0
    page.goto("/detective/")
    page.get_by_role("link", name="Laden").click()
    other_tab = page.context.new_page()
    other_tab.goto("/detective/laden/")
    for tab in (other_tab, page):
        buy(tab, "Veritaserum", 60)
        sees(tab, "440 Taler")
    other_tab.close()
    for ware, price in {"Denkerkakao": 30, "Spürlupe": 40, "Öhös Freibrief": 80, "Fingerabdruckset": 120}.items():
        buy(page, ware, price)
    expect(page.locator(".driven")).to_contain_text("Geschenkter Gaul")
    check_screen(page, "detective-shop")
    choose(page, "Dienstwagen")
    check_screen(page, "detective-ware")
    press(page, "Einsteigen")
    expect(page.locator(".driven")).to_contain_text("Dienstwagen")

    page.goto(case_url)
    use(page, "Denkerkakao")
    sees(page, "genau um.")
    use(page, "Fingerabdruckset")
    names = re.search(r"Es war (.+) oder (.+)\.", page.locator("#hint").inner_text()).groups()
    use(page, "Spürlupe")
    expect(page.locator(".find")).to_be_focused()
    check_screen(page, "detective-find")
    page.keyboard.press("Escape")
    # The serum stays in the bag until it is offered to an animal that fibs.
    for animal in page.locator(".residents button").all():
        detective_desk.choose(page, "Reisen", animal)
        page.get_by_label("Beschuldigen").check()
        tap(page, button(page, "Veritaserum anbieten"))
        if page.locator(".bubble.mine").count():
            break
    sees(page, "gar nicht")
    press(page, "Notizbuch")
    expect(page.locator(".grid thead button")).to_have_count(5)
    check_screen(page, "detective-notebook")
    assert page.locator(".grid").evaluate(CLIPPED_HEADINGS) == 0
    page.keyboard.press("Escape")
    tap(page, button(page, "Gespräch beenden"))
    press(page, "Anklagen")
    tap(page, button(page, "Öhös Freibrief einsetzen"))
    for name in names:
        accuse(page, name)
        tap(page, button(page, "Zum Urteil"))
        if not button(page, "Weiter ermitteln").count():
            break
        tap(page, button(page, "Weiter ermitteln"))
    sees(page, "Du hast 175 Taler.")
    page.get_by_role("link", name="Zum Laden").click()
    sees(page, "Noch leer.")
