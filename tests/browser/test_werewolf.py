from playwright.sync_api import expect

from tests.browser.phones import button, code_of, connected, press, sees
from tests.browser.room_clock import run_out
from tests.browser.screens import check_screen
from tests.browser.television import check_television
from tests.browser.werewolf_table import (
    A_WHILE,
    add_bots,
    chair,
    get_ready,
    in_phase,
    invite,
    learn_role,
    move_on_early,
    open_village,
    phase_of,
    pick,
    role_of,
    set_roles,
    set_rule,
)

BROKEN_PICTURES = "[...document.images].filter((img) => img.complete && !img.naturalWidth).map((img) => img.src)"
NOTE_SOUNDS = """
OscillatorNode.prototype.start = function (when) {
  document.documentElement.dataset.sounded = true;
  AudioScheduledSourceNode.prototype.start.call(this, when);
}"""

COVERED_WORDS = """() => {
  const range = document.createRange();
  const chairs = [...document.querySelectorAll(".chair .face, .chair .label")].map((c) => c.getBoundingClientRect());
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return [...document.querySelectorAll(".middle > *")].filter((words) => {
    range.selectNodeContents(words);
    return chairs.some((chair) => overlap(chair, range.getBoundingClientRect()));
  }).map((words) => words.textContent);
}"""
# A double tap whose second half lands on the next phase's button.
TAP_AGAIN = """() => new Promise((done) => {
  const [regions, button] = [document.querySelector("#regions"), document.querySelector("#narrate")];
  const phase = regions.dataset.phase;
  regions.addEventListener("shown", function again() {
    if (regions.dataset.phase === phase) return;
    regions.removeEventListener("shown", again);
    setTimeout(() => done(button.click()), 400);
  });
  button.click();
})"""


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
    check_screen(gul, "werewolf-door")
    press(anna, "Hereinlassen")
    sees(gul, "Links von dir sitzt Anna, rechts Finn.")
    chair(anna, "Ben").click()
    chair(anna, "Finn").click()
    sees(gul, "Links von dir sitzt Anna, rechts Ben.")
    set_roles(anna, werewolf=2, seer=1)
    set_rule(anna, "Zeit je Nachtschritt", "1 Minute")
    set_rule(anna, "Zeit zum Abstimmen", "2 Minuten")
    check_screen(anna, "werewolf-lobby")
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
    run_out(server, anna)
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
            run_out(server, anna)
        in_phase(anna, "dawn")
        sees(living.pop(victim), "Du bist tot")
        sees(anna, f"{victim} war ein Dorfbewohner.")
        press(anna, "Weiter")
        if victim == first:
            in_phase(anna, "day")
            check_screen(anna, "werewolf-day")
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
    check_screen(gul, "werewolf-end")


def test_a_human_narrator_sees_everything_and_sets_the_pace(phones):
    """No clock runs here, so most screens are checked in this match."""
    oma = open_village(phones.new(), "Oma")
    pages = {name: invite(phones, oma, name, width=360, height=640) for name in ("Ben", "Cem", "Dora", "Emil", "Finn")}
    tv = phones.new(1280, 720)
    tv.goto(f"/r/{code_of(oma)}/tv/")
    set_rule(oma, "Es erzählt", "Oma")
    set_roles(oma, werewolf=1, hunter=1)
    check_television(tv, "werewolf-tv-lobby")
    press(oma, "Spiel starten")
    roles = {name: role_of(page) for name, page in pages.items()}
    wolf, hunter, villager = (
        next(name for name in roles if roles[name] == role) for role in ("Werwolf", "Jäger", "Dorfbewohner")
    )
    check_screen(pages[hunter], "werewolf-role-card")
    for name, role in roles.items():
        sees(oma, f"{name}: {role}")
    expect(pages[wolf].get_by_role("timer")).to_have_count(0)
    move_on_early(oma, "Weiter")
    in_phase(pages[wolf], "dusk")
    check_screen(pages[wolf], "werewolf-dusk")
    move_on_early(oma, "Die Nacht beginnt")
    pick(pages[wolf], hunter)
    sees(oma, f"{wolf} (Werwolf) wählt {hunter}.")
    check_screen(oma, "werewolf-narrator")
    check_screen(pages[wolf], "werewolf-night")
    check_television(tv, "werewolf-tv-night")
    sees(oma, "Die Jagd")
    move_on_early(oma, "Weiter")
    sees(pages[villager], "Im Traum")
    check_screen(pages[villager], "werewolf-daybreak")
    expect(button(oma, "Das Dorf erwacht")).to_be_enabled()
    oma.evaluate(TAP_AGAIN)
    expect(button(oma, "Weiter")).to_be_enabled()
    in_phase(pages[villager], "dawn")
    check_screen(pages[villager], "werewolf-dawn")
    press(oma, "Weiter")
    in_phase(pages[hunter], "shot")
    check_screen(pages[hunter], "werewolf-shot")
    chair(pages[hunter], villager).click()
    press(pages[hunter], "Ja")
    sees(oma, "Der Jäger hat sich entschieden.")
    press(oma, "Weiter")
    sees(pages[hunter], f"{villager} war ein Dorfbewohner.")
    in_phase(oma, "aftermath")
    press(oma, "Weiter")
    press(oma, "Zur Abstimmung")
    voter = next(page for name, page in pages.items() if name not in (wolf, hunter, villager))
    pick(voter, wolf)
    check_screen(voter, "werewolf-vote")
    pick(pages[wolf], next(name for name, page in pages.items() if page is voter))
    move_on_early(oma, "Auszählen")
    sees(voter, f"gewählt von {wolf}")
    check_screen(voter, "werewolf-runoff")
    voter.set_viewport_size({"width": 360, "height": 480})
    voter.wait_for_function(f"({COVERED_WORDS})().length === 0")
    voter.set_viewport_size({"width": 360, "height": 640})
    pick(voter, wolf)
    move_on_early(oma, "Auszählen")
    in_phase(voter, "verdict")
    sees(voter, "gewählt von")
    check_screen(voter, "werewolf-verdict")
    press(voter, "Meine Rolle")
    voter.get_by_text("Bisherige Abstimmungen").click()
    check_screen(voter, "werewolf-role-sheet")
    press(oma, "Weiter")
    expect(tv.get_by_role("heading", name="Das Dorf gewinnt!")).to_be_visible()
    check_television(tv, "werewolf-tv-end")


def test_one_person_plays_with_bots_and_hears_the_narrator(phones, server):
    anna = phones.new(reduced_motion="no-preference")
    anna.add_init_script("window.said = []; speechSynthesis.speak = (words) => said.push(words.text)")
    open_village(anna)
    add_bots(anna, 4)
    set_roles(anna, werewolf=1, seer=1)
    set_rule(anna, "Zeit je Nachtschritt", "1 Minute")
    set_rule(anna, "Bei Gleichstand", "niemand stirbt")
    press(anna, "Figur wählen")
    check_screen(anna, "werewolf-wardrobe")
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
    # Hopping sheep are the dearest thing to draw, and they have now been seen to hop.
    expect(anna.locator(".sheep").first).to_be_visible()
    anna.emulate_media(reduced_motion="reduce")
    phones.guest(code_of(anna), "Gül")
    knock = anna.locator("[data-region=knocks]")
    expect(knock).to_be_attached()
    expect(knock).to_be_hidden()
    run_out(server, anna)
    expect(knock).to_be_visible()
    while (kind := phase_of(anna)) != "end":
        if kind in ("dawn", "day", "verdict"):
            anna.locator("#hurry").click()
        elif kind == "night":
            run_out(server, anna)
        elif (own_move := anna.locator("#ready, #pass")).count():
            own_move.click()
        expect(anna.locator(".narration")).not_to_have_attribute("data-phase", kind, timeout=A_WHILE)
    sees(anna, "So ist es gewesen")
    sees(anna, "Bester Träumer")


def test_twenty_fit_a_small_phone_in_a_video_call_night_without_overlap_or_scrolling(phones):
    anna = open_village(phones.new())
    ben = invite(phones, anna, "Maximiliane-Sophie", width=360, height=640)
    add_bots(anna, 18)
    press(anna, "Per Videocall")
    set_roles(anna, werewolf=5)
    set_rule(anna, "Zeit je Nachtschritt", "1 Minute")
    press(anna, "Spiel starten")
    for page in (anna, ben):
        learn_role(page)
    get_ready([anna, ben])
    in_phase(ben, "night")
    press(anna, "Mehr Zeit")
    anna.close()
    ben.locator("#write input").fill("Ein Kürbis mit Hut")
    press(ben, "Senden")
    sees(ben, "Ein Kürbis mit Hut")
    check_screen(ben, "werewolf-video-night")
    assert ben.evaluate("document.documentElement.scrollHeight") == 640
    boxes = ben.locator(".chair, .log").evaluate_all("parts => parts.map((part) => part.getBoundingClientRect())")
    assert len(boxes) == 21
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
    check_screen(page, "werewolf-start")
    press(page, "Schafe loslassen")
    page.get_by_role("button", name="Weißes Schaf").last.click()
    expect(page.locator("#practice-score")).to_contain_text("1 Traumpunkt")
    page.get_by_role("link", name="Regelbuch").first.click()
    for role in ("Hexe", "Nachtwächter", "Schlafwandler"):
        expect(page.get_by_role("heading", name=role)).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate(BROKEN_PICTURES) == []
    check_screen(page, "werewolf-rule-book")
    press(page, "Eulenspur anhören")
    expect(page.locator("html")).to_have_attribute("data-sounded", "true")
