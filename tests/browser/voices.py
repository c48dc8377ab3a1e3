"""A stand-in for the browser's speech, because a test machine has no voices, or some that nobody chose."""

import json

from tests.server import eventually

ANNA = {"name": "Anna", "lang": "de_DE", "localService": True}
GRANDPA = {"name": "Grandpa", "lang": "de-DE", "localService": True}
SAMANTHA = {"name": "Samantha (Enhanced)", "lang": "en-US", "localService": True}
GOOGLE = {"name": "Google Deutsch", "lang": "de-DE", "localService": False, "default": True}
KATJA = {"name": "Microsoft Katja Online (Natural)", "lang": "de-DE", "localService": False}


def with_voices(*voices):
    """An init script. `speechSynthesis.log` notes what is said, and `.used` each voice, also of a silent utterance.

    With `.isSlow` set, it goes on speaking until the test sets `.speaking` back.
    """
    return """
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", {configurable: true, value: Object.assign(new EventTarget(), {
      voices: VOICES,
      log: [],
      used: [],
      getVoices() { return this.voices; },
      install(voice) {
        this.voices.push(voice);
        this.dispatchEvent(new Event("voiceschanged"));
      },
      speak(utterance) {
        this.last = utterance;
        this.used.push(utterance.voice?.name ?? "the default");
        if (utterance.text && this.isSlow) this.speaking = true;
        if (utterance.text) this.log.push(`${this.used.at(-1)}: ${utterance.text}`);
      },
      cancel() {
        this.speaking = false;
        this.log.push("cancel");
      },
    })});""".replace("VOICES", json.dumps(voices))


class Ear:
    """Follows what a page says."""

    def __init__(self, page):
        self.page = page

    def so_far(self):
        return " ".join(line.removeprefix("Anna: ") for line in self.page.evaluate("speechSynthesis.log"))

    def until(self, words):
        """All that was said since the last time, which must come to include `words`."""
        words = " ".join(words.replace("\xad", "").split())
        eventually(lambda: words in self.so_far())
        said = self.so_far()
        self.page.evaluate("speechSynthesis.log.length = 0")
        return said
