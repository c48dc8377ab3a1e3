"""Sober Santa in its page, and the cabinet and the tournament around it."""

from playwright.sync_api import expect

from tests.browser.graphics import HIDE_TAB
from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.santa_cabinet import Santa
from tests.browser.screens import check_screen
from tests.browser.television import check_television


def open_santa(phones, *size, **options):
    santa = Santa(phones.new(*size, **options))
    santa.page.goto("/arcade/santa/")
    santa.is_ready()
    return santa, santa.page


def drag(page, pixels):
    session, (x, y) = page.context.new_cdp_session(page), (page.viewport_size[side] for side in ("width", "height"))
    for kind, shift in (("touchStart", 0), ("touchMove", pixels)):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x / 2 + shift, "y": y * 0.8}]})
    expect(page.locator(".santa")).to_contain_class("has-steered")
    return lambda: session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def fall_by_finger(santa):
    santa.take_the_first_bottles()
    lift = drag(santa.page, 70)
    santa.fall()
    lift()
    # Left alone he would get farther.
    assert int(santa.page.locator("[data-detail]").inner_text().split()[0]) < 20


def test_play_lose_sign_and_restart_by_keys(phones):
    santa, page = open_santa(phones, 640, 360, reduced_motion="no-preference")
    page.keyboard.press("Enter")
    santa.take_the_first_bottles()
    check_screen(page, "santa-run")
    assert page.get_by_label("Rauschmeter").evaluate("(meter) => meter.value") > 0
    expect(button(page, "Neustart")).to_be_hidden()
    santa.fall_by_key()
    buzzes = page.evaluate("buzzes")
    assert max(buzzes[0]) < 100
    assert max(buzzes[-1]) > 500
    assert 10 < page.evaluate("mostDrawCalls") <= 34

    points = page.locator("[data-points]").inner_text().split()[0]
    page.get_by_label("Dein Name").fill("Pam M. Tasten")
    page.keyboard.press("Enter")
    expect(page.locator(".over-card .mine").first).to_contain_text(f"Pam M. Tasten {points}")
    button(page, "Neustart").press("Space")
    santa.is_in("playing")
    page.keyboard.down("KeyA")
    santa.fall()
    expect(page.locator("[data-detail]")).to_contain_text(" 0 Flaschen")


def test_play_lose_sign_and_restart_by_touch_either_way_up(phones):
    santa, page = open_santa(phones, 360, 640, is_mobile=True)
    check_screen(page, "santa-title")
    page.get_by_role("heading", name="Sober Santa").tap()
    fall_by_finger(santa)
    page.get_by_label("Dein Name").fill("Daumen")
    check_screen(page, "santa-signing")
    signings = []
    page.on("request", lambda request: "Daumen" in (request.post_data or "") and signings.append(request))
    button(page, "Eintragen").dblclick()
    expect(page.locator(".over-card .mine").first).to_contain_text("Daumen")
    santa.is_in("over")
    assert len(signings) == 1

    page.set_viewport_size({"width": 640, "height": 360})
    button(page, "Neustart").tap()
    fall_by_finger(santa)
    expect(button(page, "Das war jemand anderes")).to_be_visible()
    check_screen(page, "santa-result")


def test_speed_pause_and_mute(phones):
    santa, page = open_santa(phones, 480, 320)
    for hertz in (30, 144):
        press(page, "Los geht’s" if hertz == 30 else "Neustart")
        santa.is_in("playing")
        santa.run(2.1, hertz)
        expect(santa.metres).to_have_text("9 m")
        page.evaluate(HIDE_TAB)
        santa.is_in("paused")
        santa.run(5)
        page.keyboard.press("Escape")
        santa.run(0.25, hertz)
        expect(santa.metres).to_have_text("11 m")
        press(page, "Pause")
        button(page, "Lauf beenden").dblclick()
        sees(page, "20 Punkte")
    button(page, "Ton aus").dblclick()
    page.reload()
    expect(button(page, "Ton aus")).to_have_attribute("aria-pressed", "true")


def test_a_gamepad_steers_and_a_score_that_did_not_get_through_can_be_sent_again(phones):
    santa, page = open_santa(phones, 480, 320)
    page.get_by_text("Highscores", exact=True).click()
    check_screen(page, "arcade-high-scores")
    press(page, "Los geht’s")
    santa.take_the_first_bottles()
    press(page, "Pause")
    check_screen(page, "arcade-pause")
    press(page, "Weiter")
    page.context.set_offline(True)
    page.evaluate("navigator.getGamepads = () => [null, {axes: [1, 0], buttons: []}]")
    santa.fall()
    assert int(page.locator("[data-detail]").inner_text().split()[0]) < 20
    sees(page, "Der Server antwortet nicht.")
    page.context.set_offline(False)
    press(page, "Punkte noch einmal senden")
    expect(page.get_by_label("Dein Name")).to_be_visible()


def test_a_browser_without_webgl_is_told_so(phones):
    page = phones.new()
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => { throw new Error('no WebGL'); }")
    page.goto("/arcade/santa/")
    sees(page, "Sober Santa startet hier nicht")
    check_screen(page, "arcade-broken")
    phones.errors[:] = [error for error in phones.errors if "no WebGL" not in error]


def retire(page):
    press(page, "Aufhören")
    button(page, "Ja").dblclick()


def test_a_tournament_outlasts_a_reload_and_a_killed_server(phones, server):
    santa = Santa(page := phones.new(360, 640))
    page.goto("/arcade/")
    page.get_by_label("Dein Name").first.fill("Anna")
    check_screen(page, "arcade-hall")
    press(page, "Raum eröffnen")
    connected(page)
    page.get_by_placeholder("Name", exact=True).fill("Ben")
    press(page, "Hinzufügen")
    page.get_by_label("Spielzeit").select_option("5")
    sees(page, "Alle haben 5 Minuten")
    check_screen(page, "arcade-waiting-room")
    tv = phones.new(960, 540)
    tv.goto(f"/r/{code_of(page)}/tv/")
    leader = tv.locator(".standings .leads")
    press(page, "Spiel starten")

    santa.is_ready()
    check_screen(page, "arcade-turn")
    press(page, "Los geht’s")
    santa.is_in("playing")
    santa.run(1.4)
    expect(leader.locator("b")).to_have_text("10")
    check_television(tv, "arcade-tv-standings")
    server.kill()
    santa.run(0.6)
    expect(santa.score).to_have_text("20")
    server.start()
    page.reload()
    sees(page, "Anna, deine Zeit läuft!")
    expect(leader.locator("b")).to_have_text("20")
    retire(page)

    sees(page, "Anna gibt das Gerät weiter.")
    santa.is_ready()
    press(page, "Los geht’s")
    santa.is_in("playing")
    santa.run(1.4)
    # The room's clock leaps to the end of Ben's time.
    page.evaluate("""import("/static/lobby/room.js").then(({connection}) =>
      void Object.defineProperty(connection, "clock", {value: 1e6, configurable: true}))""")
    sees(tv, "Anna gewinnt!")
    expect(tv.locator(".standings b")).to_have_text(["20", "10"])
    expect(page.locator("canvas")).to_have_count(0)
    check_screen(page, "arcade-winner")

    page.evaluate("""import("/static/lobby/room.js").then(({connection}) => delete connection.clock)""")
    press(page, "Zum Wartezimmer")
    press(page, "Neon-Robo")
    expect(button(page, "Neon-Robo")).to_have_attribute("aria-pressed", "true")
    page.reload()
    connected(page)
    press(page, "Spiel starten")
    santa.is_ready()
    press(page, "Los geht’s")
    expect(page.locator(".robot")).to_have_attribute("data-scene", "level")
    expect(page.get_by_role("timer")).to_contain_text("Platz 1")
    press(page, "Pause")
    press(page, "Lauf beenden")
    check_screen(page, "arcade-between-runs")
