"""One person through the hub, a room and a second device."""

from playwright.sync_api import expect

from tests.browser.cards_table import add_name, open_lobby
from tests.browser.phones import code_of, connected, press, sees
from tests.browser.screens import check_screen

LONGEST = "Wilhelmine-Auguste"


def test_a_face_in_two_taps_a_room_in_one_and_the_seat_follows_to_a_second_device(phones):
    mia = phones.new()
    mia.goto("/wer/")
    check_screen(mia, "who-nobody")
    open_lobby(mia, "Mia")
    code = code_of(mia)
    for name in (LONGEST, "Papa"):
        add_name(mia, name)
    ben = phones.guest(code, "Ben")

    mia.goto("/")
    check_screen(mia, "hub-with-face")
    mia.get_by_role("link", name="Hallo, Mia!").click()
    press(mia, "Axolotl")
    expect(ben.locator(".person", has_text="Mia").locator("img[src*=axolotl]")).to_be_visible()
    check_screen(ben, "room-faces")
    mia.get_by_text("Auch auf einem anderen Gerät spielen").click()
    press(mia, "Umzugscode anzeigen")
    move_code = mia.locator(".move-code").inner_text()
    for width, height in ((1440, 900), (360, 640), (390, 844)):
        mia.set_viewport_size({"width": width, "height": height})
        check_screen(mia, f"who-{width}")
    for game in ("cards", "werewolf"):
        mia.goto(f"/{game}/")
        check_screen(mia, f"start-{game}-people")
    mia.get_by_role("link", name=f"Zurück zu Raum {code}").click()
    connected(mia)

    safari = phones.new(360, 640)
    safari.goto("/wer/")
    safari.get_by_text("Profil von einem anderen Gerät holen").click()
    safari.get_by_label("Umzugscode").fill(move_code)
    press(safari, "Profil holen")
    safari.goto(f"/r/{code}/")
    check_screen(safari, "join-as-me")
    press(safari, "Mia")
    connected(safari)
    sees(ben, "Mia spielt jetzt auf einem neuen Gerät.")
    expect(mia.get_by_label("Optionen für Mia")).to_have_count(0)

    # Enter in the name field means that name, and not the first of the buttons above it.
    safari.goto("/arcade/")
    field = safari.get_by_label("Dein Name").first
    field.fill("Oma")
    field.press("Enter")
    expect(safari.locator(".person .name")).to_have_text(["Oma"])


def test_two_profiles_of_one_child_become_one_and_the_old_device_is_signed_out(phones):
    old, new = phones.new(), phones.new(360, 640)
    for phone, name in ((old, LONGEST), (new, "Mia")):
        phone.goto("/wer/")
        phone.get_by_label("Dein Name").fill(name)
        press(phone, "Anlegen")
    old.get_by_text("Auch auf einem anderen Gerät spielen").click()
    press(old, "Umzugscode anzeigen")
    new.get_by_text("Profil von einem anderen Gerät holen").click()
    new.get_by_label("Umzugscode").fill(old.locator(".move-code").inner_text())
    press(new, "Profil holen")

    new.goto("/wer/")
    for fold in ("Andere Geräte: 1", "Zwei Profile zusammenführen"):
        new.get_by_text(fold).click()
    check_screen(new, "who-devices")
    new.get_by_role("link", name="Mia", exact=True).click()
    check_screen(new, "who-merging")
    press(new, "Ja, zusammenführen")
    expect(new.locator("main")).not_to_contain_text("Mia")
    new.get_by_text("Andere Geräte: 1").click()
    press(new, "Abmelden")
    expect(new.get_by_text("Andere Geräte: 1")).to_have_count(0)
    old.reload()
    expect(old.locator("main")).not_to_contain_text(LONGEST)
