"""An animal's words for a turn: a lead-in, the facts as they are, and perhaps a closing or a saying."""

import random
from collections.abc import Collection, Iterable

from cases.logic.kit import fill
from cases.script import mentions
from cases.script.phrasebook import phrasebook
from cases.script.talk import Beat, Turn
from cases.script.voices import voices_of

# Lines to choose from, each with its weight.
Pool = dict[str, int]

# Their lead-ins announce something, and would dangle with no facts.
TELLING: frozenset[Beat] = frozenset({"gossip", "claim", "testimony", "repeat"})
# Their closing tells the player what to do next, so it is never left out.
GUIDING: frozenset[Beat] = frozenset({"wants_charm", "wants_pressure", "wants_proof", "opens_up", "not_understood"})
# A stray saying would spoil these moments, or even sound like a confession.
GRAVE: frozenset[Beat] = frozenset({"admission", "insists", "accused"})
CHATTY: frozenset[Beat] = frozenset({"greeting", "small_talk", "about_self"})
# Between the answer to small talk and what it would take to hear more.
RESERVE = "Vom Fall erzähle ich dir so aber nicht alles."

VOICE_WEIGHTS = (30, 12)
TONE_WEIGHT = 6
PLAIN_WEIGHT = 1
SAYING_WEIGHT = 120
SAYING_CHANCE, CHATTY_SAYING_CHANCE = 0.3, 0.6
CLOSING_CHANCE = 0.7
# In letters. After a longer answer, a saying would be too much to read.
SHORT = 70


def reply(turn: Turn, dice: random.Random, said: Collection[str], guidance: Collection[str] = ()) -> str:
    """`said` holds the replies so far in this case. None of their sentences returns while another line is left.

    A guiding closing names the buttons of a conversation, so a screen with other buttons brings its own `guidance`.
    """
    beat: Beat = "nothing" if turn.beat in TELLING and not turn.facts else turn.beat
    leads, closings, sayings = _pools(turn, beat)
    if turn.facts and beat == "opens_up":
        # It tells at once, so it invites no questions.
        beat, closings = "testimony", _pools(turn, "testimony")[1]
    elif turn.facts and beat in GUIDING:
        # It says where it was, and only then what it wants.
        leads = _pools(turn, "claim")[0]
    heard = "\n".join([*said, *turn.facts])
    lead = _draw(_least_heard(leads, heard), dice)
    if turn.opening:
        # The question is answered first, and only then does the animal give in or say what it wants.
        bridge = {"opens_up": lead, "not_understood": ""}.get(turn.beat, RESERVE * (turn.beat in GUIDING))
        lead = f"{turn.opening} {bridge}".strip()
    heard += f"\n{lead}"

    if turn.closing or (turn.opening and beat == "not_understood"):
        return " ".join(filter(None, [lead, *turn.facts, turn.closing]))
    if turn.opening and beat not in GUIDING:
        # The beat's closings might not suit these words.
        is_chatty = beat in CHATTY and len(lead) < SHORT and dice.random() < SAYING_CHANCE
        endings = {line: 1 for line in _unheard(sayings, heard) if is_chatty and line in turn.speaker.sayings}
        return " ".join([lead, *turn.facts, *([_draw(endings, dice)] if endings else [])])
    if beat in GUIDING:
        endings = _least_heard(dict.fromkeys(guidance, PLAIN_WEIGHT) or closings, heard)
    elif beat not in GRAVE and dice.random() < (CHATTY_SAYING_CHANCE if beat in CHATTY else SAYING_CHANCE):
        endings = _unheard(sayings, heard) or _unheard(closings, heard)
    elif not turn.facts or dice.random() < CLOSING_CHANCE:
        endings = _unheard(closings, heard)
    else:
        endings = {}
    if not endings:
        return " ".join([lead, *turn.facts])
    ending = _draw(endings, dice)
    if ending in sayings and ending.endswith("!"):
        # An exclamation reacts to the detective; at the end it would seem to marvel at the animal's own words.
        return " ".join([ending, lead, *turn.facts])
    return " ".join([lead, *turn.facts, ending])


def _pools(turn: Turn, beat: Beat) -> tuple[Pool, Pool, Pool]:
    """The lead-ins, closings and sayings that suit this speaker and tone."""

    def worded(lines: Iterable[str], weight: int) -> Pool:
        return {fill(line, name=turn.speaker.name, detective=turn.detective): weight for line in lines}

    voices = zip(voices_of(turn.speaker.stats), VOICE_WEIGHTS, strict=False)
    leads: Pool = {}
    closings: Pool = {}
    sayings: Pool = dict.fromkeys(turn.speaker.sayings, SAYING_WEIGHT)
    for name, weight in [("plain", PLAIN_WEIGHT), (turn.tone, TONE_WEIGHT), *voices]:
        book = phrasebook(name)
        leads |= worded(book.lead.get(beat, ()), weight)
        closings |= worded(book.close.get(beat, ()), weight)
        sayings |= worded(book.asides, weight)
    return leads, closings, sayings


def _times_heard(line: str, heard: str) -> int:
    return max(heard.count(sentence.strip()) for sentence in mentions.sentences(line) or [line])


def _unheard(pool: Pool, heard: str) -> Pool:
    return {line: weight for line, weight in pool.items() if not _times_heard(line, heard)}


def _least_heard(pool: Pool, heard: str) -> Pool:
    times = {line: _times_heard(line, heard) for line in pool}
    fewest = min(times.values())
    return {line: weight for line, weight in pool.items() if times[line] == fewest}


def _draw(pool: Pool, dice: random.Random) -> str:
    return dice.choices(list(pool), list(pool.values()))[0]
