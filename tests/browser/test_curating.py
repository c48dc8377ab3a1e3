"""A parent fills the admin: an animal, a saga, an arc, speech and a picture. Then every page of it is looked at."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import curator
from tests.browser.curator import header, part, section, unfold
from tests.browser.detective_desk import tap
from tests.browser.phones import Phones, button, press, sees
from tests.browser.screens import check_screen
from tests.cases.providers.fake_elevenlabs import FakeElevenLabs, refusal
from tests.cases.providers.fake_openai import FakeOpenAI
from tests.cases.sound_files import sample, wav

PASSWORD = "sieben schlaue Eulen"
NARRATION = """
from cases.sagas import narrations
from cases.models.sagas import Saga
row = narrations.write(Saga.objects.create(name="Die Glocke"), "probe", "Es war einmal.", label="Auftakt")
print(f"/admin/cases/narration/{row.pk}/change/")
"""
# With a lease that no worker will take over.
STUCK_CAMPAIGN = """
import uuid
Campaign.objects.create(
    name="Zäh", status="working", progress="Kapitel 1", lease=uuid.uuid4(), lease_until="2999-01-01T00:00Z"
)"""
OTHER_PAGES = {
    "campaign-order": "cases/campaign/add",
    "delete": "cases/city/1/delete",
    "history": "cases/animal/1/history",
    "password": "password_change",
    "bundle": "bundle",
    "picture-upload": "cases/animal/pictures",
    "starter": "cases/item/starter",
    "import": "cases/item/import",
}
REMOVE = "all => all.forEach(one => one.remove())"
# Django's English, and its "Sie" anywhere but at the start of a sentence.
FOREIGN = re.compile(r"\b(?:the|your|with|password|Can|Choose|Remove)\b|\w (?:Sie|Ihre?)\b")
# Notes what the browser is asked to say, and which recordings really begin to play.
LISTENER = """
window.heard = [];
speechSynthesis.speak = ({text}) => text && heard.push(text);
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  this.addEventListener("playing", () => heard.push(this.src), {once: true});
  return play.call(this);
};"""


@pytest.fixture(scope="module")
def elevenlabs():
    with FakeElevenLabs() as fake:
        yield fake


@pytest.fixture(scope="module")
def server(new_server, elevenlabs):
    with FakeOpenAI() as openai, new_server(**elevenlabs.environment | openai.environment) as server:
        yield server


@pytest.fixture(scope="module")
def login(browser, server):
    """Comes in by the link that the server has printed."""
    page = Phones(browser, server).new()
    page.goto(re.search(r"/admin/setup/\S+", server.output)[0])
    check_screen(page, "admin-setup")
    page.get_by_label("Benutzername").fill("oma")
    for field in page.get_by_label("Passwort").all():
        field.fill(PASSWORD)
    press(page, "Konto speichern")
    sees(page, "Womit anfangen?")
    with page.context:
        return page.context.storage_state()


@pytest.fixture
def admin(phones, login):
    return phones.new(1440, 900, storage_state=login)


@pytest.fixture
def phone(phones, login):
    return phones.new(storage_state=login)


def test_a_photo_is_cut_into_a_sticker(phone, server):
    photo, file = Image.new("RGB", (400, 200), "red"), io.BytesIO()
    photo.paste("blue", (200, 0, 400, 200))
    photo.save(file, "PNG")
    phone.goto("/admin/")
    phone.get_by_role("link", name="Ein eigenes Tier").click()
    phone.get_by_label("Name:").fill("Zottel")
    phone.get_by_label("Tierart").fill("Bär")
    phone.get_by_label("Eigenes Bild").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": file.getvalue()}
    )
    phone.get_by_label("Als Sticker ausschneiden").check()
    cropper, crop = phone.get_by_role("application", name="Ausschnitt"), phone.locator("#id_crop")
    expect(crop).to_have_value("0.5000,0.5000,1.0000")
    cropper.drag_to(cropper, source_position={"x": 280, "y": 100}, target_position={"x": 20, "y": 100})
    cropper.press("+")
    expect(crop).to_have_value("0.7500,0.5000,1.1000")
    check_screen(phone, "admin-sticker")
    press(phone, "Speichern und weiter bearbeiten")
    stored = server.get(phone.locator("img.preview").get_attribute("src"))
    red, _, blue, _ = Image.open(io.BytesIO(stored)).convert("RGBA").getpixel((150, 450))
    assert blue > 200 > red


def test_two_tabs_and_a_double_click_cost_nothing(phone, phones, login, server):
    plain = phones.new(storage_state=login, java_script_enabled=False)
    for page in (phone, plain):
        page.goto("/admin/cases/animal/2/change/")
    plain.get_by_label("Charakter").fill("Mag Kekse.")
    plain.get_by_label("Alter").fill("77")
    expect(plain.get_by_label("Was isst du gern?")).to_have_attribute("placeholder", re.compile("^Mäusespeck"))
    plain.get_by_label("Erzähl einen Witz!").fill("Huhu!")
    press(plain, "Speichern und weiter bearbeiten")
    sees(plain, "ist gespeichert")
    phone.get_by_label("Charakter").fill("Mag Kuchen.")
    press(phone, "Speichern und weiter bearbeiten")
    sees(phone, "Inzwischen ist hier „Mag Kekse.“ gespeichert.")
    check_screen(phone, "admin-clash")
    press(phone, "Speichern und weiter bearbeiten")
    sees(phone, "ist gespeichert")
    expect(phone.get_by_label("Charakter")).to_have_value("Mag Kuchen.")
    expect(phone.get_by_label("Alter")).to_have_value("77")
    expect(phone.get_by_label("Erzähl einen Witz!")).to_have_value("Huhu!")

    def twice(route):
        """The browser never sees the first answer."""
        headers = route.request.all_headers() | {"host": server.origin.removeprefix("http://")}
        route.fetch(url=f"http://127.0.0.1:{server.port}/admin/cases/campaign/add/", headers=headers, max_redirects=0)
        route.continue_()

    plain.goto("/admin/cases/campaign/add/")
    plain.get_by_label("Name:").fill("Doppelt")
    plain.route("**/campaign/add/", twice)
    press(plain, "Fall erzeugen und speichern")
    sees(plain, "nur einmal ausgeführt")
    expect(plain.locator("#result_list").get_by_role("link", name="Doppelt")).to_have_count(1)


def test_a_heic_photo_and_its_crop_outlast_a_refused_form(phone, server):
    phone.goto("/admin/cases/animal/add/")
    phone.get_by_label("Name:").fill("Momo")
    phone.get_by_label("Tierart").fill("Bär")
    phone.get_by_label("Eigenes Bild").set_input_files(
        {"name": "IMG_0815.HEIC", "mimeType": "image/heic", "buffer": sample("photo.heic")}
    )
    phone.get_by_label("Als Sticker ausschneiden").check()
    cropper, crop = phone.get_by_role("application", name="Ausschnitt"), phone.locator("#id_crop")
    expect(crop).to_have_value("0.5000,0.5000,1.0000")
    cropper.drag_to(cropper, source_position={"x": 100, "y": 280}, target_position={"x": 100, "y": 20})
    expect(crop).to_have_value("0.5000,0.7500,1.0000")
    press(phone, "Speichern und weiter bearbeiten")
    expect(phone.get_by_label("„IMG_0815.HEIC“ ist schon gewählt")).to_be_checked()
    expect(cropper).to_be_visible()
    check_screen(phone, "admin-photo-kept")
    phone.get_by_label("Name:").fill("Brummel")
    press(phone, "Speichern und weiter bearbeiten")
    stored = server.get(phone.locator("img.preview").get_attribute("src"))
    red, _, blue, _ = Image.open(io.BytesIO(stored)).convert("RGBA").getpixel((450, 150))
    assert blue > 200 > red


def test_from_an_empty_form_to_a_spoken_saga_in_an_arc(admin, elevenlabs):
    page = admin
    curator.plan_saga(page)
    expect(header(part(page, 1))).to_contain_text("Venedig · Täter: Momo · mit Motiv · danach Versammlung")
    page.get_by_label("Twist").check()
    misfit = header(section(page, "Finale")).get_by_text("Passt nicht")
    expect(misfit).to_be_visible()
    expect(header(section(page, "Besetzung")).get_by_text("Passt nicht")).to_be_hidden()
    press(page, "Saga erzeugen")
    sees(page, "Gespeichert, aber nicht erzeugt")
    sees(page, "Twist und Gericht vertragen sich nicht")
    # The first chapter was removed, and the appearances moved up with the others.
    expect(page.locator("[data-animal=Ida]").get_by_label("Dabei ab")).to_have_value("2")
    expect(page.locator("[data-animal=Pius] :checked[type=checkbox]")).to_have_value("2")
    unfold(section(page, "Die Saga")).get_by_label("Twist").uncheck()
    expect(misfit).to_be_hidden()
    check_screen(page, "admin-saga-editor")

    page.context.clear_cookies(name="sessionid")
    press(page, "Saga erzeugen")
    with page.expect_popup() as tab:
        page.get_by_role("link", name="Melde dich in einem neuen Tab an").click()
    tab.value.get_by_label("Benutzername").fill("oma")
    check_screen(tab.value, "admin-login")
    tab.value.get_by_label("Passwort").fill(PASSWORD)
    press(tab.value, "Anmelden")
    sees(tab.value, "Womit anfangen?")
    tab.value.close()
    curator.make(page)
    expect(page.get_by_label("Erzähler: Auftakt")).not_to_have_value("")

    with page.expect_popup() as rehearsal:
        press(page, "Kapitel 3")
    sees(rehearsal.value, "Nebel")
    rehearsal.value.close()

    press(page, "Erzählertexte sprechen lassen")
    sees(page, "Die Texte gehen an ElevenLabs")
    check_screen(page, "admin-order-speech")
    elevenlabs.will(refusal(401, "quota_exceeded"))
    press(page, "Kostenpflichtig bestellen")
    expect(page.locator("#tally")).to_contain_text("6 fehlgeschlagen", timeout=90_000)
    button(page, "Fehlendes noch einmal bestellen").dblclick()
    sees(page, "Noch einmal bestellt: 6.")
    expect(page.locator("#tally")).to_contain_text("6 von 6 fertig", timeout=90_000)
    assert "Der Nebel hob sich." in [request["text"] for request in elevenlabs.requests]

    curator.plan_arc(page)
    expect(button(page, "Am Entwurf weiterarbeiten")).to_be_visible()
    sees(page, "Noch nicht spielbar")
    part(page, 2).get_by_label("Saga dieses Teils").select_option(label="Die stumme Glocke")
    sees(page, "Diese Saga ist nicht aus der Station entstanden")
    button(page, "Nach oben").nth(1).click()
    press(page, "Teil hinzufügen")
    curator.fold_all(page)
    unfold(section(page, "Stationen"))
    handles = page.locator(".movers h3")
    handles.nth(3).drag_to(handles.nth(1), target_position={"x": 20, "y": 10})
    expect(header(part(page, 3))).to_contain_text(re.compile(r"Teil 3\s+Nebel über Wien"))
    with page.expect_navigation():
        press(page, "Arc speichern")
    sees(page, "Im Spiel")
    gists = ["Die stumme Glocke · fertig", "Noch ohne Saga", "Nebel über Wien · Entwurf", "Noch ohne Saga"]
    expect(page.locator("#parts .gist")).to_have_text(gists)
    check_screen(page, "admin-arc-editor")


def test_a_saga_outlasts_a_server_that_is_away_and_a_double_tap_makes_one(phone, phones, server):
    phone.goto("/admin/cases/saga/add/")
    name, notice = phone.get_by_label("Name", exact=True), phone.locator("#request-problem")
    name.fill("Der <b>lange</b> Atem")
    expect(header(section(phone, "Die Saga"))).to_contain_text("Der <b>lange</b> Atem")
    for fail, words in ((lambda r: r.abort(), "Keine Verbindung"), (lambda r: r.fulfill(status=502), "einen Fehler")):
        phone.route("**/saga/add/", fail)
        press(phone, "Entwurf speichern")
        expect(notice).to_contain_text(words)
        sees(phone, "Noch nicht gespeichert")
        expect(name).to_have_value("Der <b>lange</b> Atem")
    phone.unroute("**/saga/add/")
    cookies = phone.context.cookies()
    phone.context.clear_cookies()
    press(phone, "Entwurf speichern")
    expect(notice.get_by_role("link", name="Melde dich in einem neuen Tab an")).to_be_visible()
    check_screen(phone, "admin-saga-not-sent")
    phone.context.add_cookies(cookies)
    button(phone, "Entwurf speichern").dblclick()
    sees(phone, "Der Entwurf ist gespeichert")
    count = "from cases.models.sagas import Saga; print(Saga.objects.filter(name__endswith='Atem').count())"
    assert server.run("shell", "-c", count).stdout.split()[-1] == "1"
    phones.errors[:] = [error for error in phones.errors if not re.search("^htmx:|(Code|status of) (403|502)", error)]


def have_spoken(page):
    page.get_by_role("button", name="Sprechen lassen").click()
    page.get_by_role("dialog").get_by_label("Stimme").select_option(label="Käthe")
    press(page, "Kostenpflichtig bestellen")


def test_the_buttons_under_a_text_a_sound_and_an_animal(admin, server, elevenlabs):
    admin.goto(server.run("shell", "-c", NARRATION).stdout.split()[-1])
    admin.locator("textarea").fill("Es war einmal eine Glocke.")
    elevenlabs.will(refusal(401, "quota_exceeded"))
    have_spoken(admin)
    sees(admin, "Das Guthaben bei ElevenLabs ist aufgebraucht.")
    have_spoken(admin)
    expect(admin.locator("audio")).to_have_js_property("readyState", 4)
    assert elevenlabs.requests[-1]["voice"] == "voice3"
    expect(admin.get_by_text("Veraltet:")).to_be_hidden()
    admin.locator("textarea").press_sequentially(" Bim.")
    sees(admin, "Veraltet:")
    admin.get_by_label("Die Aufnahme passt trotzdem").check()
    press(admin, "Speichern")
    sees(admin, "gesprochen, 0:01")

    admin.goto("/admin/cases/gamesettings/")
    admin.get_by_label("Hintergrundmusik").select_option(label="Neue Datei hochladen …")
    song = {"name": "Mein Lied.wav", "mimeType": "audio/wav", "buffer": wav(30)}
    admin.locator(".field-music").get_by_label("Neue Datei").set_input_files(song)
    admin.get_by_label("Auftritt eines neuen Tiers").select_option(label="Ein Satz vom Sprecher …")
    admin.get_by_label("Satz für den Sprecher").fill("Wer kommt denn da?")
    have_spoken(admin)
    sees(admin, "Fertig.")
    press(admin, "Speichern und weiter bearbeiten")
    expect(admin.locator("#id_entrance_sound option:checked")).to_have_text("Sprecher: Wer kommt denn da? (0:01)")
    button(admin, "Anhören").first.click()
    press(admin, "Anhalten")

    admin.goto("/admin/cases/animal/")
    admin.locator(".field-name a").first.click()
    press(admin, "Speichern und Bild erzeugen lassen")
    admin.get_by_label("Wünsche").fill("Mit Hut")
    check_screen(admin, "admin-order-picture")
    press(admin, "Kostenpflichtig bestellen")
    expect(button(admin, "Übernehmen")).to_be_visible()
    check_screen(admin, "admin-order-offer")
    press(admin, "Übernehmen")
    admin.locator(".items b a").click()
    expect(admin.locator("img.preview").first).to_have_attribute("src", re.compile("^/media/pictures/"))


def test_a_poll_that_fails_says_so_and_spoils_nothing(phone, phones, server):
    server.run("shell", "-c", STUCK_CAMPAIGN)
    phone.goto("/admin/cases/campaign/?q=Zäh")
    cell, notice, search = map(phone.locator, ("td.field-state", "#request-problem", "#searchbar"))
    search.fill("halb getip")
    phone.route("**/progress/", lambda route: route.abort())
    expect(notice).to_contain_text("Keine Verbindung")
    phone.route("**/progress/", lambda route: route.fulfill(status=500, body="<h1>Kaputt</h1>"))
    expect(notice).to_contain_text("Der Server meldet einen Fehler")
    cookies = phone.context.cookies()
    phone.context.clear_cookies(name="sessionid")
    phone.unroute("**/progress/")
    expect(notice).to_contain_text("Deine Anmeldung ist abgelaufen")
    check_screen(phone, "admin-poll-failed")
    expect(cell).to_have_text("wird erzeugtKapitel 1")
    phone.context.add_cookies(cookies)
    search.focus()
    server.run("shell", "-c", "Campaign.objects.filter(name='Zäh').update(status='failed', progress='Zu zäh.')")
    expect(cell).to_have_text("fehlgeschlagenZu zäh.")
    expect(notice).to_be_hidden()
    expect(cell.locator("[hx-get]")).to_have_count(0)
    expect(search).to_be_focused()
    expect(search).to_have_value("halb getip")
    phones.errors[:] = [error for error in phones.errors if not re.search("^htmx:|(Code|status of) 500", error)]


def test_a_voiced_campaign_is_heard_with_the_browser_speaking_the_rest(admin, phones):
    admin.goto("/admin/cases/campaign/")
    name = admin.locator(".field-name").first.inner_text()
    admin.locator(".action-select").first.check()
    admin.get_by_label("Aktion:").select_option("voice_everything")
    press(admin, "Ausführen")
    press(admin, "Kostenpflichtig bestellen")
    expect(admin.locator("#tally")).to_contain_text(re.compile(r"(\d\d+) von \1 fertig"), timeout=90_000)

    child = phones.new()
    child.add_init_script(LISTENER)
    child.goto("/detective/")
    child.get_by_role("button", name=name).click()
    tap(child, button(child, "Überspringen"))
    press(child, "Vorlesen")
    child.wait_for_function("() => heard.some((what) => what.includes('/aufnahme/'))")
    # A witness has no whereabouts to tell. The notebook lists only suspects.
    suspect = child.locator(".grid th bdi").first.text_content()
    press(child, "Reisen")
    tap(child, child.locator(".stops .go", has=child.locator("small", has_text=suspect)))
    tap(child, child.get_by_role("group", name="Tiere").get_by_role("button", name=suspect))
    greeting = child.locator(".bubble.theirs").inner_text()
    child.wait_for_function("(words) => heard.join(' ').includes(words)", arg=greeting)
    child.evaluate("heard.length = 0")
    tap(child, button(child, "Was weißt du?"))
    child.wait_for_function("() => heard.some((what) => what.includes('/aufnahme/'))")
    claim = child.locator("#notebook .card-text").first.text_content()
    assert claim in child.locator(".bubble.theirs").inner_text()
    assert claim not in " ".join(child.evaluate("heard"))


def look_at(page, name):
    """A few rows stand for a long list, over which axe would take seconds."""
    page.locator("#result_list tbody tr:nth-child(n+7), .changes tr:nth-child(n+7)").evaluate_all(REMOVE)
    check_screen(page, f"admin-{name}")
    assert not FOREIGN.findall(page.locator("#container").inner_text()), name


def test_every_kind_of_page_on_a_phone(phone):
    phone.goto("/admin/")
    lists = phone.locator(".shelves th a").evaluate_all("links => links.map(link => link.pathname)")
    look_at(phone, "front-page")
    for number, url in enumerate(lists):
        name = url.split("/")[-2]
        phone.emulate_media(color_scheme="dark" if number % 2 else "light")
        phone.goto(url)
        look_at(phone, name)
        forms = phone.locator("#result_list a[href$='/change/']").or_(phone.locator(".object-tools .addlink"))
        # The editors have been looked at above.
        if forms.count() and name not in ("saga", "arc"):
            phone.goto(forms.last.get_attribute("href"))
            look_at(phone, f"{name}-form")
    for name, url in OTHER_PAGES.items():
        phone.goto(f"/admin/{url}/")
        look_at(phone, name)
    table = {"name": "dinge.csv", "mimeType": "text/csv", "buffer": b"Name;Beschreibung\nKreisel;Er brummt."}
    phone.get_by_label("Datei:").set_input_files(table)
    press(phone, "Vorschau zeigen")
    sees(phone, "Kreisel")
    look_at(phone, "import-preview")
    phone.goto("/admin/cards/deck/import/")
    phone.get_by_label("Oder Text:").fill("Wer klopft da?\nein Hund")
    phone.get_by_label("Name:").fill("Notiz")
    press(phone, "Vorschau zeigen")
    look_at(phone, "deck-preview")
    press(phone, "Jetzt importieren")
    sees(phone, "„Notiz“ angelegt: 1 Frage und 1 Antwort.")
    phone.goto("/admin/cases/campaign/")
    phone.locator(".field-name a").first.click()
    phone.get_by_role("link", name="Zur versiegelten Akte").click()
    press(phone, "Siegel öffnen")
    sees(phone, "Der Fall ist fair")
    check_screen(phone, "admin-sealed-file")
