"""A detective who knows nothing but what the screens show."""

import re

from playwright.sync_api import expect

from tests.browser.phones import button, press

QUESTIONS = ("Wo warst du?", "Wen hast du gesehen?", "Was weißt du über die anderen?")


def settled(page):
    expect(page.locator("#case")).not_to_have_attribute("aria-busy", "true")


def tap(page, target):
    target.click()
    settled(page)


def open_sheet(page, opener):
    """Its button may show a count, and a thing in the scene may have a like name."""
    page.get_by_role("button", name=re.compile(rf"^{opener}\b(?!.*durchsuchen)")).click()


def close(page):
    button(page.get_by_role("dialog"), "Schließen").click()


def begin_case(page, difficulty, suspects):
    page.goto("/detective/")
    page.get_by_label(difficulty).check()
    page.get_by_label(str(suspects), exact=True).check()
    press(page, "Neuen Fall starten")
    tap(page, button(page, "Überspringen"))


def places(page):
    """Travels to each place in turn."""
    for stop in page.locator(".stops button").all():
        press(page, "Reisen")
        tap(page, stop)
        yield


def search(page):
    for prop in page.get_by_role("group", name="Umsehen").get_by_role("button").all():
        tap(page, prop)
        if page.locator(".nothing").inner_text():
            continue
        if page.locator(".puzzle").count():
            press(page, "Überspringen")
        page.locator(".find").click()


def win_over(page):
    """Charm, pressure and something found: one of them opens any animal."""
    for manner, words in (("Reden", "Schön, dich zu sehen!"), ("Beschuldigen", "Raus mit der Sprache!")):
        page.get_by_label(manner, exact=True).check()
        tap(page, button(page, words))
    page.get_by_label("Befragen").check()
    press(page, "Karte zeigen")
    tap(page, page.locator("#show button:has(.thing)").first)


def question_everyone(page, is_first_time):
    for _ in places(page):
        for animal in page.get_by_role("group", name="Tiere").get_by_role("button").all():
            tap(page, animal)
            name = page.locator("h1 bdi").inner_text()
            if is_first_time:
                win_over(page)
            for question in QUESTIONS if is_first_time else QUESTIONS[1:2]:
                tap(page, button(page, question))
            denial = page.locator("#show .cards button", has_text=re.compile(rf"{name} war .* nicht "))
            if not is_first_time and denial.count():
                press(page, "Karte zeigen")
                tap(page, denial.first)
            tap(page, button(page, "Gespräch beenden"))


def deduce(page):
    """The one suspect with an open time and all the traits, and the finds that prove it."""
    press(page, "Notizbuch")
    notebook = page.get_by_role("dialog")
    notebook.get_by_text("Der Fall und die Regeln").click()
    times = re.split(", | oder ", notebook.get_by_text("Es geschah ").inner_text().removeprefix("Es geschah ")[:-1])
    suspects = notebook.locator(".grid th bdi").all_inner_texts()
    notes = "\n".join(notebook.locator(".card-text").all_inner_texts())
    close(page)
    possible = [time for time in times if f"Die Tat geschah also nicht {time}." not in notes]
    traits = re.findall(r"Wer es war, (.*)\.", notes)
    return [
        name
        for name in suspects
        if any(f"{name} war {time} die ganze Zeit" not in notes for time in possible)
        and all(f"{name} {trait}." in notes for trait in traits)
    ]


def investigate(page):
    for _ in places(page):
        search(page)
    question_everyone(page, is_first_time=True)
    # A refutation follows a claim, an admission the refutation, and an alibi may follow the admission.
    for _ in range(3):
        if len(left := deduce(page)) == 1:
            return left[0]
        question_everyone(page, is_first_time=False)
    [culprit] = deduce(page)
    return culprit


def accuse(page, name):
    press(page, "Anklagen")
    sheet = page.get_by_role("dialog")
    sheet.get_by_role("radio", name=name, exact=True).check()
    for find in sheet.locator("label", has_text=re.compile("Die Tat geschah also nicht|Wer es war, ")).all():
        find.get_by_role("checkbox").check()
    tap(page, button(page, "Anklage erheben"))
