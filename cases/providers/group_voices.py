"""A round of an assembly or a hearing: what Claude is told in order to play everyone, and how its reply is read."""

import re

from cases.models.providers import Outcome, Purpose
from cases.providers import claims, model_names, prompts
from cases.providers.request import Failed, Request
from cases.providers.vetting import Vetter
from cases.script import mentions
from cases.script.group_talk import Cue, Part, Round
from cases.script.talk import MAX_QUESTION, Turn

REMEMBERED_LINES = 16
SETTINGS = {
    "assembly": "Versammlung",
    "accusation": "Gericht. Der Detektiv klagt an.",
    "defence": "Gericht. Der Detektiv verteidigt.",
}
DIRECTIONS: dict[Cue, str] = {
    "answers": "Antworte auf genau das, was der Detektiv gesagt hat.",
    "gives_in": "Geh auf den Detektiv ein. Du bist ab jetzt auf seiner Seite.",
    "holds_out": "Geh auf den Detektiv ein, aber hilf ihm noch nicht. Die Fakten sagen, was du dafür willst.",
    "takes_offence": "Der Ton des Detektivs gefällt dir nicht. Sei eingeschnappt, aber nicht gemein.",
    "reacts": "Geh auf das Tier ein, das vor dir gesprochen hat, und sprich es an.",
    "presides": "Du hast den Vorsitz. Geh kurz auf das Gesagte ein und führe zur Sache zurück. Entscheide nichts.",
    "objects": "Verteidige dich lebhaft. Gestehe nichts und bring nichts Neues vor.",
    "asks_for_card": "Worte beweisen nichts. Verlange die Karte dazu, ohne zu sagen, ob der Detektiv recht hat.",
}
# Only the engine closes, rules, and says who has been won over.
RULING = re.compile(
    r"(?<!\w)(?:stattgegeben|abgelehnt|abgewiesen|zugelassen|freigesprochen|freispruch|verurteil\w+|urteil|überführt"
    r"|(?:ist|bist) (?:\w+ )?frei|spreche (?:\w+ ){1,3}frei|bewiesen|widerlegt|geschlossen|beendet|vertagt|gewonnen"
    r"|scheide[nt] (?:\w+ )?aus|geb(?:e|['’]?s)? (?:\w+ ){0,3}zu|geständnis|meine stimme|auf mich (?:\w+ ){0,2}zählen"
    r"|ich bin dabei|die tat (?:geschah|passierte))(?!\w)",
    re.IGNORECASE,
)
# In court, agreeing with an argument or denying it would be a ruling too.
WEIGHING = re.compile(r"(?<!\w)(?:recht|unrecht|stimmt|richtig|falsch|überzeugt|leuchtet|irrst|genügt)(?!\w)", re.I)
LABEL = re.compile(r"[^\W\d][\w-]*(?: [A-ZÄÖÜ][\w-]*){0,2}(?: \([^)]*\))?:\s")
NOUN = re.compile(r"(?<=[\w,] )[A-ZÄÖÜ]\w{3,}")


def request(talk: Round) -> Request:
    """Each speaker is told only what it may say. `animals`, `terms` and `cards` stay here."""
    speakers = {part.speaker.name: part for part in talk.parts if part.cue != "fixed"}
    scene = prompts.data(
        szene=SETTINGS[talk.setting],
        vorsitz=talk.chair,
        anwesend=talk.present,
        detektiv=talk.detective,
        ton=prompts.TONES[talk.tone],
        tat=talk.deed,
        tiere=[prompts.persona(part.speaker) | {"leben": part.life} for part in speakers.values()],
        bisher=[{"name": name, "sagt": words} for name, words in talk.history[-REMEMBERED_LINES:]],
        frage=talk.question[:MAX_QUESTION],
        rollen=list(map(_role, talk.parts)),
    )
    return Request(Purpose.VOICE, model_names.talk_model(), prompts.SYSTEM["group"], (scene,), 1500)


def _role(part: Part) -> dict[str, object]:
    if part.cue == "fixed":
        return {"name": part.speaker.name, "fest": part.text}
    return {
        "name": part.speaker.name,
        "regie": DIRECTIONS[part.cue],
        "fakten": part.facts,
        "aussagen": part.testimony,
        "vorschlag": part.text,
    }


class Reader:
    """Reads lines of "Name: words" as they arrive. Raises `Failed` for a reply that cannot be used."""

    def __init__(self, talk: Round) -> None:
        self._talk = talk
        # For each part, what has passed. An empty one keeps its script.
        self._said: list[list[str]] = [[] for _ in talk.parts]
        self._at = -1
        self._vetter: Vetter | None = None
        self._line = self._words = ""
        self._has_speaker = False
        # The nouns of what was struck. A later speaker must not take up an invention that nobody has heard.
        self._struck: set[str] = set()

    def feed(self, piece: str) -> list[tuple[str, ...]]:
        """Everyone's words so far, if this piece has added to them."""
        before = self._so_far()
        for bit in re.split(r"(\n)", piece.replace("*", "").replace("`", "")):
            if bit == "\n":
                self._end_line()
            elif self._has_speaker:
                self._hear(bit)
            else:
                self._line += bit
                name, colon, words = self._line.partition(":")
                if colon:
                    self._begin(name)
                    self._hear(words)
        return [self._so_far()] if self._so_far() != before else []

    def finish(self) -> list[tuple[str, ...]]:
        self._end_line()
        if not any(self._said):
            raise Failed(Outcome.UNUSABLE)
        return [self._so_far()]

    def _so_far(self) -> tuple[str, ...]:
        return tuple(map(" ".join, self._said))

    def _begin(self, label: str) -> None:
        name, parts = label.strip(" -").casefold(), self._talk.parts
        turns = [at for at, part in enumerate(parts) if at > self._at and part.speaker.name.casefold() == name]
        if not turns:
            # The others go on to answer what this one says.
            raise Failed(Outcome.UNUSABLE, "nicht erlaubter Sprecher")
        self._at, self._has_speaker = turns[0], True
        self._vetter = None if parts[self._at].cue == "fixed" else Vetter(self._turn(parts[self._at]))

    def _turn(self, part: Part) -> Turn:
        talk = self._talk
        return Turn(
            speaker=part.speaker,
            detective=talk.detective,
            tone=talk.tone,
            beat="small_talk",
            mood=part.mood,
            question=talk.question,
            facts=part.facts,
            closing=part.text,
            life=part.life,
            day=part.testimony,
            secrets=talk.cards,
            traits=talk.terms,
            deed=talk.deed,
            known=talk.present,
            names=(*talk.present, *talk.animals, *talk.terms),
        )

    def _hear(self, words: str) -> None:
        self._words += words
        if self._vetter:
            self._keep(self._vetter.feed(words))

    def _keep(self, sentences: list[str]) -> None:
        self._said[self._at] += filter(self._may_say, sentences)

    def _may_say(self, sentence: str) -> bool:
        part = self._talk.parts[self._at]
        if sentence in part.testimony or f" {sentence} " in f" {part.text} ":
            return True
        if self._talk.setting != "assembly" and (WEIGHING.search(sentence) or claims.is_yes_or_no(sentence)):
            return False
        return not (RULING.search(sentence) or LABEL.match(sentence) or mentions.mentioned(self._struck, sentence))

    def _end_line(self) -> None:
        """A fact that was left out follows in its own words."""
        if self._vetter:
            self._keep(self._vetter.finish())
            talk, said = self._talk, self._said[self._at]
            said += [fact for fact in talk.parts[self._at].facts if said and fact not in said]
            heard = " ".join((*self._so_far(), *talk.present, talk.detective, talk.deed))
            self._struck |= {noun for noun in NOUN.findall(self._words) if noun not in heard}
        self._vetter, self._line, self._words, self._has_speaker = None, "", "", False
