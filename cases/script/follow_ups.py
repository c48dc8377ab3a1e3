"""Turns "und Bo?" or "und danach?" into the whole question that it stands for."""

from typing import NamedTuple

from cases.logic.case import Card
from cases.script.subjects import Glossary
from cases.script.talk import Meaning, Sort, Subject

# They comment on the last answer, which stays the one that the next follow-up refers to.
ON_THE_LAST_ANSWER = frozenset({"again", "confirm", "sure", "source", "why", "how_long", "exactly"})
PASSING = ON_THE_LAST_ANSWER | {"no_details", "noted", "thanks", "laughing", "no_after", "no_before", "whom_to_ask"}
NEED_AN_ANSWER = frozenset({"again", "exactly", "source", "likewise", "asking_back"})
ABOUT_SOMEONE = frozenset({"where", "when", "company", "order", "trait", "carried"})
ABOUT_ANOTHER = frozenset({"opinion", "other_did_it", "other_lies", "who_is", "where_now", "other_life"})
ABOUT_ITS_LIFE = frozenset({"age", "food", "fear", "hobby", "colour", "home", "work", "family"})
FOR_ITSELF = {"other_did_it": "denial", "other_lies": "sure", "who_is": "about_self", "opinion": "about_self"}
BY_SORT: dict[Sort, str] = {"trait": "trait", "thing": "carried"}


class Last(NamedTuple):
    """The animal's last answer to this player."""

    meaning: Meaning
    cards: tuple[Card, ...] = ()
    reply: str = ""


def spoken_of(last: Last | None, glossary: Glossary, me: Subject) -> Subject | None:
    """The other animal that "er" or "sie" would mean."""
    if not last:
        return None
    others = [one for one in last.meaning.of("animal") if one != me] or _told(last, glossary, "animal", me)
    return others[0] if len(others) == 1 else None


def resolved(meaning: Meaning, last: Last | None, glossary: Glossary, me: Subject) -> Meaning:
    match meaning.intent:
        case "likewise":
            return _likewise(meaning, last, me)
        case "more" if last and last.meaning.intent in ("joke", "deed_opinion"):
            return last.meaning
        case "after" | "before" if last:
            return _next_in_time(meaning, last, glossary, me)
        case "after" | "before":
            return meaning.but(intent="order" if glossary.is_a_row else "where", subjects=meaning.subjects or (me,))
        case "asking_back" if last:
            return meaning.but(intent="exactly" if last.cards else "no_details")
        case "where" | "when" if not meaning.of("animal"):
            # A bare "Wo?", or "Wann?"
            earlier = last.meaning.of("animal") if last else []
            return meaning.but(subjects=(*(earlier or [me]), *meaning.subjects))
        case "who_at" if not meaning.subjects:
            places = (last.meaning.of("place") or _told(last, glossary, "place")) if last else []
            return meaning.but(subjects=tuple(places)) if len(places) == 1 else meaning.but(intent="others_where")
        case "seen" if meaning.of("place"):
            return meaning.but(intent="who_at")
        case "about" if meaning.of("trait") or meaning.of("thing"):
            return meaning.but(intent="trait" if meaning.of("trait") else "carried")
    return meaning


def _told(last: Last, glossary: Glossary, sort: Sort, but: Subject | None = None) -> list[Subject]:
    about = {one for card in last.cards for one in glossary.about(card) if one.sort == sort and one != but}
    return glossary.in_order(about)


def _likewise(meaning: Meaning, last: Last | None, me: Subject) -> Meaning:
    earlier, sorts = last.meaning if last else Meaning(intent="about"), {one.sort for one in meaning.subjects}
    if meaning.subjects == (me,) and earlier.intent not in ABOUT_SOMEONE:
        return meaning.but(intent=FOR_ITSELF.get(earlier.intent, "where"))
    if sorts == {"animal"} and earlier.intent in ABOUT_ANOTHER | ABOUT_ITS_LIFE | {"denial", "deed_who"}:
        swapped = {"denial": "other_did_it", "deed_who": "other_did_it", **dict.fromkeys(ABOUT_ITS_LIFE, "other_life")}
        return meaning.but(intent=swapped.get(earlier.intent, earlier.intent))
    if earlier.intent not in ABOUT_SOMEONE | {"who_at", "seen"}:
        return meaning.but(intent=next((BY_SORT[sort] for sort in BY_SORT if sort in sorts), "about"))
    kept = [one for one in earlier.subjects if one.sort not in sorts]
    intent = next((BY_SORT[sort] for sort in BY_SORT if sort in sorts), earlier.intent)
    if sorts & {"place", "time"} and intent in BY_SORT.values() and not sorts & BY_SORT.keys():
        intent = "where"
    if intent != earlier.intent:
        kept = [one for one in kept if one.sort == "animal"]
    subjects = (*kept, *meaning.subjects)
    if intent in ("who_at", "seen", "where"):
        intent = "where" if any(one.sort == "animal" for one in subjects) else "who_at"
    return Meaning(intent=intent, subjects=subjects, is_yes_or_no=earlier.is_yes_or_no)


def _next_in_time(meaning: Meaning, last: Last, glossary: Glossary, me: Subject) -> Meaning:
    animals = meaning.of("animal") or last.meaning.of("animal")
    if last.meaning.intent == "order" or glossary.is_a_row:
        return Meaning(intent="order", subjects=tuple(animals))
    times, told = glossary.all_of("time"), last.meaning.of("time") or _told(last, glossary, "time")
    step = 1 if meaning.intent == "after" else -1
    following = times.index(told[0 if step > 0 else -1]) + step if told else -1
    if following not in range(len(times)):
        return Meaning(intent=f"no_{meaning.intent}")
    if not animals and (places := last.meaning.of("place")):
        return Meaning(intent="who_at", subjects=(*places, times[following]))
    animals = animals or _told(last, glossary, "animal", me)[:1] or [me]
    intent = "company" if last.meaning.intent == "company" else "where"
    return Meaning(intent=intent, subjects=(*animals, times[following]))
