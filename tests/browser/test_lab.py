from playwright.sync_api import expect

from tests.browser.graphics import NO_PAINT, WITHOUT_WEBGL
from tests.browser.phones import button, press, sees
from tests.browser.scenes import card
from tests.browser.screens import check_screen

SLOW = 60_000


def middle(editor, row, column):
    box = editor.get_by_role("gridcell", name=f"Reihe {row}, Spalte {column}:").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def rows(editor):
    return editor.get_by_label("Der Plan als Text").input_value().split()


def paint_a_town(page):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto("/admin/cases/townplan/add/")
    page.get_by_label("Name").fill("Gemalt")
    for name in ("Kürzer",) * 4 + ("Schmaler", "Haus"):
        press(page, name)
    expect(button(page, "Kürzer")).to_be_disabled()
    assert rows(page) == ["HHHHHH", "H.....", "H.HPH."]

    page.mouse.click(**middle(page, 2, 3))
    sees(page, "2 Straßenfelder sind nicht erreichbar")
    press(page, "Rückgängig")
    expect(page.get_by_text("nicht erreichbar")).to_have_count(0)

    press(page, "Straße")
    finger = page.context.new_cdp_session(page)
    for kind, points in (("Start", [middle(page, 1, 1)]), ("Move", [middle(page, 1, 4)]), ("End", [])):
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.get_by_role("gridcell", name="Reihe 1, Spalte 4: Straße")).to_be_visible()

    press(page, "Park")
    page.locator("[role=gridcell][tabindex='0']").focus()
    for key in ("ArrowRight", "Space", "Shift+ArrowRight"):
        page.keyboard.press(key)
    page.get_by_label("Regen").check()
    assert rows(page) == ["....PP", "H.....", "H.HPH."]

    assert not any("three" in url for url in loaded)
    press(page, "3D-Vorschau zeigen")
    expect(page.locator(".plan-view canvas")).to_be_visible(timeout=SLOW)
    page.locator("[name=_save]").click()
    sees(page, "Stadt 6 × 3 · Asphalt, Abend, Regen")


def test_a_painted_town_becomes_an_arena_and_is_rehearsed_unsaved(phones):
    page = phones.admin(800, 900)
    page.add_init_script(NO_PAINT)
    paint_a_town(page)

    page.add_init_script(WITHOUT_WEBGL)
    page.goto("/admin/cases/saga/add/")
    page.locator("[data-section=chapters] > summary").click()
    press(page, "Kapitel hinzufügen")
    added = page.locator("#parts > :last-child")
    added.get_by_label("In einer 3D-Stadt spielen").check()
    added.get_by_role("gridcell", name="Reihe 1, Spalte 2:").click()
    assert rows(added)[0] == "H.HHHHH"

    villain = page.locator("[name=saga-mastermind]").select_option(index=3)[0]
    finale = page.locator("[data-section=finale]")
    finale.locator("summary").first.click()
    finale.get_by_label("Gericht & Flucht").check()
    finale.get_by_label("Arena, Gegner und Jagd selbst einrichten").check()
    arena = page.locator("[data-panel=finale-fight-arena]")
    arena.get_by_label("Geplante Stadt übernehmen").select_option(label="Gemalt")
    assert rows(arena) == ["....PP", "H.....", "H.HPH."]
    expect(arena.get_by_label("Regen")).to_be_checked()
    for _ in range(2):
        press(arena, "Schmaler")
    sees(page, "So wird auf dem Standardkampfplatz gekämpft")
    press(arena, "Kampfplatz anlegen")
    expect(arena.get_by_text("Standardkampfplatz")).to_have_count(0)
    finale.get_by_label("Statement nach dem Fang").fill("Nur Brötchen geholt!")
    finale.get_by_label("Sein letztes Wort").fill("Nie gespeichert!")

    check_screen(page, "admin-showdown-panel")

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    press(page, "Showdown proben")
    preview = page.frame_locator(".theatre")
    expect(card(preview, "Erwischt!")).to_contain_text(f"{villain}: Nur Brötchen geholt!", timeout=SLOW)
    press(preview, "Zum Showdown ›")
    expect(card(preview, "Das letzte Wort")).to_contain_text("Nie gespeichert!")
    press(preview, "Probe beenden")
    expect(page.locator(".theatre")).to_have_count(0)
    expect(finale.get_by_label("Sein letztes Wort")).to_have_value("Nie gespeichert!")
    assert [url for url in asked if villain in url or "gespeichert" in url] == []


def test_the_lab_opens_on_a_live_town_and_follows_its_controls(phones):
    page = phones.admin(360, 480)
    page.add_init_script(NO_PAINT)
    press(page, "Menü")
    page.get_by_role("link", name="3D-Labor").click()
    preview = page.frame_locator(".theatre")
    expect(button(preview, "Auto")).to_be_visible(timeout=SLOW)
    check_screen(page, "lab-bench")
    # The scenes have tests of their own.
    page.frames[1].evaluate(f"() => {WITHOUT_WEBGL}")
    page.get_by_label("Jagd", exact=True).press("ArrowRight")
    expect(card(preview, "Das letzte Wort")).to_be_visible(timeout=SLOW)
    expect(preview.locator("canvas")).to_have_count(0)
    expect(page.get_by_label("Showdown", exact=True)).to_be_focused()
    page.get_by_label("Größe des Gegners").fill("7")
    press(page, "Szene neu starten")
    sees(page, "Die Größe liegt zwischen 0,6 und 2,5.")
    check_screen(page, "admin-lab")
    press(page, "Groß")
    expect(page.get_by_label("Größe des Gegners")).to_be_hidden()
    check_screen(page, "lab-large")
