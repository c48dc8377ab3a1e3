"""A curator's hands in the editors of sagas and arcs."""

from playwright.sync_api import expect

from tests.browser.phones import press, sees


def section(page, heading):
    return page.locator(".fold").filter(has=page.locator(f':scope > summary > b:text-is("{heading}")'))


def part(page, number):
    return page.locator("#parts .fold").nth(number - 1)


def header(folded):
    return folded.locator("summary").first


def unfold(folded):
    if folded.get_attribute("open") is None:
        header(folded).click()
    return folded


def fold_all(page):
    page.locator(".fold").evaluate_all("(all) => all.forEach((one) => one.removeAttribute('open'))")


def plan_saga(page):
    """Three chapters, of which the last is a new one, with a cast of five and a court finale."""
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/admin/cases/saga/add/")
    page.get_by_label("Name", exact=True).fill("Die stumme Glocke")
    page.get_by_label("Drahtzieher", exact=True).select_option("Rocco")

    cast = unfold(section(page, "Besetzung"))
    for name in ("Fenja", "Momo", "Rocco", "Ida", "Pius"):
        cast.get_by_role("checkbox", name=name).check()
    ida, pius = (cast.get_by_role("group", name=name, exact=True) for name in ("Ida", "Pius"))
    ida.get_by_label("Dabei ab").select_option("Kapitel 3")
    ida.get_by_label("Auftritt").select_option("Gewitter")
    expect(pius.get_by_label("Kommt zurück")).to_be_hidden()
    pius.get_by_role("checkbox", name="3").check()
    pius.get_by_label("Kommt zurück").select_option("Stillschweigend")

    unfold(page.locator("[data-section=chapters]"))
    second = unfold(part(page, 2))
    second.get_by_label("Stadt", exact=True).select_option("Venedig")
    second.get_by_label("Täter", exact=True).select_option("Momo")
    second.get_by_label("Motiv des Täters").fill("Einmal im Leben ausschlafen.")
    expect(second.get_by_label("Vorsitz", exact=True)).to_be_hidden()
    second.get_by_role("radio", name="Versammlung").check()
    second.get_by_label("Vorsitz", exact=True).select_option("Quirin")
    press(page, "Kapitel hinzufügen")
    part(page, 4).get_by_label("Erzähler davor").fill("Der Nebel hob sich.")
    unfold(part(page, 1)).get_by_role("button", name="Kapitel entfernen").click()

    unfold(section(page, "Finale")).get_by_label("Gerichtssaal: anklagen").check()


def make(page):
    press(page, "Saga erzeugen")
    expect(page.locator("#saga-status.ready")).to_be_visible(timeout=90_000)


def plan_arc(page):
    """Leaves the saga of its first station as a draft."""
    page.goto("/admin/cases/arc/add/")
    page.get_by_label("Name", exact=True).fill("Der Schattenkanzler")
    page.get_by_label("Worauf läuft alles hinaus?").fill("In jeder Stadt verstummt ein Wahrzeichen.")
    page.get_by_label("Culprit", exact=True).select_option("Gloria")
    page.get_by_label("Sein Deckname").fill("Der Schattenkanzler")
    unfold(section(page, "Stationen"))
    part(page, 1).get_by_role("button", name="Saga für diesen Teil vorbereiten").click()
    unfold(section(page, "Die Saga")).get_by_label("Name", exact=True).fill("Nebel über Wien")
    press(page, "Entwurf speichern")
    sees(page, "Der Entwurf ist gespeichert")
    page.get_by_role("link", name="Zurück zum Arc").click()
