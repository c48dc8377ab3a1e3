"""Reading aloud stays on the device."""

from playwright.sync_api import expect

from tests.browser.detective_desk import begin_case
from tests.browser.phones import press
from tests.browser.screens import check_screen
from tests.browser.test_sounds import open_phone, tap
from tests.browser.voices import ANNA, GOOGLE, GRANDPA, KATJA, SAMANTHA, with_voices
from tests.browser.werewolf_table import add_bots, open_village

NO_VOICE = "Dieses Gerät hat keine eigene deutsche Stimme."


def said(page):
    return page.evaluate("speechSynthesis.log")


def test_the_best_local_voice_is_primed_by_a_tap_and_speaks_a_sentence_at_a_time(phones):
    page = open_phone(phones, with_voices(GOOGLE, KATJA, SAMANTHA, GRANDPA, ANNA))
    tap(page)
    assert page.evaluate("[speechSynthesis.last.volume, speechSynthesis.last.voice.localService]") == [0, True]
    sentences = [
        "Am 3. Mai kam Dr. Eule, z. B. mit Özlem.",
        "„Huch!“ rief sie.",
        "Ärgerlich …",
        "„Wer war es?“",
        "Ende",
    ]
    page.evaluate("(text) => sound.speak(text)", " ".join(sentences))
    page.evaluate("speechSynthesis.speaking = true, sound.speak('Zwei'), sound.speak(' ')")
    assert said(page) == [*(f"Anna: {sentence}" for sentence in sentences), "cancel", "Anna: Zwei"]


def test_the_latest_text_waits_for_a_voice_that_is_listed_late(phones):
    page = phones.new()
    page.add_init_script(with_voices())
    page.goto("/")
    page.evaluate(
        """async (voices) => {
          const {speak} = await import("/static/common/speech.js?afresh");
          const spoken = Promise.all([speak("Eins"), speak("Zwei")]);
          for (const voice of voices) await speechSynthesis.install(voice);
          await spoken;
        }""",
        [GOOGLE, ANNA],
    )
    assert said(page) == ["Anna: Zwei"]


def test_without_a_local_voice_the_detective_says_why_nothing_is_read(phones):
    page = phones.new()
    page.add_init_script(with_voices(GOOGLE))
    begin_case(page, "Leicht", 3)
    press(page, "Vorlesen")
    expect(page.get_by_role("alert")).to_contain_text(NO_VOICE)
    check_screen(page, "detective-no-voice")
    assert page.evaluate("speechSynthesis.used") == []


def test_without_a_local_german_voice_the_village_says_why_the_narrator_is_silent(phones):
    page = phones.new()
    page.add_init_script(with_voices(GOOGLE, SAMANTHA))
    open_village(page)
    add_bots(page, 4)
    press(page, "Tonprobe")
    expect(page.get_by_role("alert")).to_contain_text(NO_VOICE)
    press(page, "Spiel starten")
    note = page.locator(".narration").get_by_text(NO_VOICE)
    expect(note).to_be_visible()
    check_screen(page, "werewolf-no-voice")
    assert (said(page), set(page.evaluate("speechSynthesis.used"))) == ([], {SAMANTHA["name"]})

    page.evaluate("(voice) => speechSynthesis.install(voice)", ANNA)
    press(page, "Ton aus")
    press(page, "Ton aus")
    expect(note).to_be_hidden()
