"""Two adults at one phone, a child who cannot read at another, and a television."""

from playwright.sync_api import expect

from tests.browser import picture_child as child
from tests.browser.detective_desk import UNSHIELD
from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.screens import check_screen
from tests.browser.test_detective_rooms import TOGETHER, move, open_alone, propose

GIFT = """
from cases.catalogue import wares
from games.detective.shop import wallet
from games.detective.solo import profiles
from lobby.models import Person
hint = next(ware for ware in wares.accessories() if ware.effect == "hint")
wallet.give(profiles.of_person(Person.objects.filter(name="Opa").latest("pk").pk), "gift/test", hint.ref)
"""
NEXT_TAP = ".pictures :is([data-next], .props .peeking)"


def hears(page, words):
    page.wait_for_function("(words) => speechSynthesis.log.some((line) => line.includes(words))", arg=words)


def fetch_everything(mia, others):
    """Taps whatever the hand would point at."""
    seen = set()

    def look(page, name):
        if name not in seen:
            seen.add(name)
            check_screen(page, f"family-{name}")

    while (target := mia.locator(NEXT_TAP)).count():
        look(mia, "spotting" if mia.locator(".portraits").count() else "scene")
        mia.evaluate(UNSHIELD)
        move(mia, target.first)
        if pictures := mia.locator(".picture-find img").count():
            if "cheer-tv" not in seen:
                for name, page in others.items():
                    expect(page.locator(".cheer")).to_contain_text("Bravo, Mia!")
                    look(page, f"cheer-{name}")
            look(mia, f"prize-{pictures}")
            mia.evaluate("document.querySelector('.picture-find')?.click()")
    return seen


def test_adults_share_a_phone_and_use_an_accessory_while_a_child_plays_by_pictures(phones, server):
    sofa = open_alone(phones, TOGETHER)
    sofa.locator("form[data-send*=add_name] input").first.fill("Opa")
    sofa.keyboard.press("Enter")
    mia, tv = phones.guest(code_of(sofa), "Mia", width=360, height=640), phones.new(1280, 720)
    sees(mia, "Opa")
    assert server.run("shell", "-c", GIFT).returncode == 0
    tv.goto(f"/r/{code_of(sofa)}/tv/")
    connected(tv)
    sofa.locator("[data-send*=alibi]").click()
    press(sofa, "Spiel starten")
    press(sofa, "Überspringen")

    press(sofa, "Mit Bildern spielen")
    check_screen(sofa, "family-levels")
    sofa.get_by_role("group", name="Mia").get_by_role("button", name="Bilder").click()
    child.onward(mia)
    check_screen(mia, "family-story")
    child.onward(mia)
    hears(mia, "Tipp")
    expect(mia.locator(".helping-hand")).to_be_visible(timeout=20_000)

    faces = sofa.get_by_role("group", name="Wer hat das Handy?")
    faces.get_by_role("button", name="Opa").click()
    expect(faces.get_by_role("button", pressed=True)).to_have_text("Opa ist dran")
    check_screen(sofa, "family-phone")
    sofa.evaluate(UNSHIELD)
    sofa.locator("[data-opens=bag]").click()
    sofa.locator(".gear button").dblclick()
    expect(tv.locator("#usage-0")).to_contain_text("Opa benutzt für euch")
    expect(sofa.locator(".gear")).to_have_count(0)
    sofa.keyboard.press("Escape")

    assert {"scene", "cheer-tv"} <= fetch_everything(mia, {"phone": sofa, "tv": tv})
    hears(mia, "Was glaubst du, wer war es?")
    mia.evaluate(UNSHIELD)
    move(mia, mia.locator(".portrait").first)
    check_screen(mia, "family-hunch")
    suspect = tv.locator(".cheer", has_text="tippt auf").locator("bdi").last.text_content()

    propose(sofa, suspect)
    hears(mia, f"Opa zeigt auf {suspect}.")
    check_screen(mia, "family-vote")
    check_screen(sofa, "family-vote")
    mia.evaluate(UNSHIELD)
    button(mia, "Dafür").click()
    expect(mia.locator(".pictures-pointing")).to_be_visible()
    expect(button(sofa, "Zum Urteil")).to_be_visible()
    child.onward(mia)
    hears(mia, f"{suspect} war es nicht" if mia.locator("#page-cleared").count() else f"{suspect} war es!")
    check_screen(mia, "family-verdict")
