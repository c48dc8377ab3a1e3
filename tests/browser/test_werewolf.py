from playwright.sync_api import expect

from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.werewolf_table import (
    A_WHILE,
    add_bots,
    chair,
    get_ready,
    in_phase,
    invite,
    learn_role,
    open_village,
    phase_of,
    pick,
    set_roles,
    set_rule,
)

BROKEN_PICTURES = "[...document.images].filter((img) => img.complete && !img.naturalWidth).map((img) => img.src)"
NOTE_SOUNDS = """
OscillatorNode.prototype.start = function (when) {
  document.documentElement.dataset.sounded = true;
  AudioScheduledSourceNode.prototype.start.call(this, when);
}"""


def vote_out(name, living):
    for voter, page in living.items():
        in_phase(page, "vote")
        (button(page, "Enthalten") if voter == name else chair(page, name)).click()
    for page in living.values():
        in_phase(page, "verdict")


def test_seven_phones_play_a_whole_match_with_a_reconnect_and_a_server_kill_at_night(phones, server):
    anna = open_village(phones.new())
    pages = {"Anna": anna, **{name: invite(phones, anna, name) for name in ("Ben", "Cem", "Dora", "Emil", "Finn")}}
    pages["Gül"] = gul = phones.guest(code_of(anna), "Gül", width=360, height=640)
    expect(anna.get_by_role("list", name="Prüfzeichen").get_by_role("listitem")).to_have_text(
        gul.get_by_role("list", name="Prüfzeichen").get_by_role("listitem").all_inner_texts()
    )
    press(anna, "Hereinlassen")
    sees(gul, "Links von dir: Anna. Rechts: Finn.")
    chair(anna, "Ben").click()
    chair(anna, "Finn").click()
    sees(gul, "Links von dir: Anna. Rechts: Ben.")
    set_roles(anna, werewolf=2, seer=1)
    set_rule(anna, "Zeit je Nachtschritt", "30 Sekunden")
    press(anna, "Spiel starten")

    roles = {name: learn_role(page) for name, page in pages.items()}
    wolves, [seer], villagers = (
        [name for name in pages if roles[name] == role] for role in ("Werwolf", "Seherin", "Dorfbewohner")
    )
    first, second = [name for name in villagers if name != "Anna"][:2]
    get_ready(pages.values())
    press(anna, "Mehr Zeit")
    pick(pages[wolves[0]], first)
    pick(pages[seer], wolves[0])
    server.kill()
    sees(gul, "Verbindung wird wiederhergestellt")
    server.start()
    for page in pages.values():
        connected(page)
    expect(pages[wolves[1]].get_by_role("img", name=f"gewählt von {wolves[0]}")).to_be_visible()
    pages[seer].reload()
    expect(chair(pages[seer], wolves[0])).to_have_attribute("aria-pressed", "true")
    in_phase(pages[seer], "stirring")
    sees(pages[seer], f"{wolves[0]} ist ein Werwolf.")

    living = dict(pages)
    for victim, wolf in zip((first, second), wolves, strict=True):
        if victim == second:
            get_ready(living.values())
            pick(pages[wolf], victim)
            dreamer = pages[seer]
            dreamer.get_by_role("button", name="Weißes Schaf").last.click()
            sees(dreamer, "Punkte: 1")
        in_phase(anna, "dawn")
        sees(living.pop(victim), "Du bist tot")
        sees(anna, f"{victim} war ein Dorfbewohner.")
        press(anna, "Weiter")
        press(anna, "Jetzt abstimmen")
        vote_out(wolf, living)
        sees(gul, f"{wolf} war ein Werwolf.")
        del living[wolf]
        press(anna, "Weiter")
    for name, page in pages.items():
        expect(page.get_by_role("heading", name="Das Dorf gewinnt!")).to_be_visible()
        sees(page, "Diesmal hast du verloren." if name in wolves else "Du hast gewonnen.")
    sees(gul, f"Die Wölfe schlichen zu {second}.")
    sees(gul, f"{seer} mit 1 Traumpunkt")


def test_a_human_narrator_sees_everything_and_sets_the_pace(phones):
    oma = open_village(phones.new(), "Oma")
    pages = {name: invite(phones, oma, name) for name in ("Ben", "Cem", "Dora", "Emil", "Finn")}
    set_rule(oma, "Es erzählt", "Oma")
    set_roles(oma, werewolf=1, hunter=1)
    press(oma, "Spiel starten")
    roles = {name: learn_role(page) for name, page in pages.items()}
    for name, role in roles.items():
        sees(oma, f"{name}: {role}")
    wolf, hunter = (next(name for name in roles if roles[name] == role) for role in ("Werwolf", "Jäger"))
    expect(pages[wolf].get_by_role("timer")).to_have_count(0)
    press(oma, "Weiter")
    get_ready(pages.values())
    press(oma, "Die Nacht beginnt")
    pick(pages[wolf], hunter)
    sees(oma, f"{wolf} (Werwolf) wählt {hunter}.")
    press(oma, "Weiter")
    press(oma, "Das Dorf erwacht")
    in_phase(oma, "dawn")
    press(oma, "Weiter")
    chair(pages[hunter], wolf).click()
    press(pages[hunter], "Ja")
    sees(oma, "Der Jäger hat sich entschieden.")
    press(oma, "Weiter")
    sees(pages[hunter], f"{wolf} war ein Werwolf.")
    in_phase(oma, "aftermath")
    press(oma, "Weiter")
    expect(pages[hunter].get_by_role("heading", name="Das Dorf gewinnt!")).to_be_visible()


def test_one_person_plays_with_bots_and_hears_the_narrator(phones):
    anna = phones.new(reduced_motion="no-preference")
    anna.add_init_script("window.said = []; speechSynthesis.speak = (words) => said.push(words.text)")
    open_village(anna)
    add_bots(anna, 4)
    set_roles(anna, werewolf=1, seer=1)
    set_rule(anna, "Zeit je Nachtschritt", "10 Sekunden")
    set_rule(anna, "Bei Gleichstand", "niemand stirbt")
    press(anna, "Figur wählen")
    press(anna, "Imkerin")
    expect(anna.locator(".wardrobe")).to_contain_text("Imkerin")
    press(anna, "Spiel starten")
    learn_role(anna)
    in_phase(anna, "dusk")
    line = anna.locator(".line").inner_text()
    press(anna, "Pause")
    press(anna, "Weiterspielen")
    get_ready([anna])
    in_phase(anna, "night")
    assert line in " ".join(anna.evaluate("said"))
    while (kind := phase_of(anna)) != "end":
        if kind in ("dawn", "day", "verdict"):
            anna.locator("#hurry").click()
        elif (own_move := anna.locator("#ready, #pass")).count():
            own_move.click()
        expect(anna.locator(".narration")).not_to_have_attribute("data-phase", kind, timeout=A_WHILE)
    sees(anna, "So ist es gewesen")
    sees(anna, "Bester Träumer")


def test_twenty_fit_a_small_phone_at_night_without_overlap_or_scrolling(phones):
    anna = open_village(phones.new())
    ben = invite(phones, anna, "Maximiliane-Sophie", width=360, height=640)
    add_bots(anna, 18)
    press(anna, "Spiel starten")
    for page in (anna, ben):
        learn_role(page)
    get_ready([anna, ben])
    in_phase(ben, "night")
    expect(ben.locator("#grass")).to_be_in_viewport(ratio=1)
    boxes = ben.locator(".chair").evaluate_all("chairs => chairs.map((chair) => chair.getBoundingClientRect())")
    assert len(boxes) == 20
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert boxes[0]["bottom"] == max(box["bottom"] for box in boxes)
    for index, one in enumerate(boxes):
        for other in boxes[:index]:
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert min(across, down) < 4
    ben.set_viewport_size({"width": 844, "height": 390})
    for part in (".circle", "#grass", "#timer"):
        expect(ben.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_start_page_has_a_playable_meadow_and_leads_to_the_rule_book(phones):
    page = phones.new(360, 640)
    page.add_init_script(NOTE_SOUNDS)
    page.goto("/werewolf/")
    assert page.evaluate(BROKEN_PICTURES) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    press(page, "Schafe loslassen")
    page.get_by_role("button", name="Weißes Schaf").last.click()
    expect(page.locator("#practice-score")).to_contain_text("1 Traumpunkt")
    page.get_by_role("link", name="Regelbuch").first.click()
    for role in ("Hexe", "Nachtwächter", "Schlafwandler"):
        expect(page.get_by_role("heading", name=role)).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate(BROKEN_PICTURES) == []
    press(page, "Eulenspur anhören")
    expect(page.locator("html")).to_have_attribute("data-sounded", "true")
