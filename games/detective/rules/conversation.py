"""Which card an animal gives up, and when. Stats decide how readily it talks; guilt decides nothing."""

from collections.abc import Collection
from dataclasses import replace
from random import Random
from typing import Literal

from cases.logic.case import Card, Case
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.alibi.puzzle import belies
from cases.logic.world import Character, Mood
from cases.script import follow_ups, lines, readings, understanding
from cases.script.answers import Interview, Response
from cases.script.subjects import Glossary
from cases.script.talk import TOPICS, Beat, Meaning, Offer, Topic, Turn
from games.detective.rules.actions import Ask, Press, Show
from games.detective.rules.state import ActorId, Exchange, Investigation
from lobby.rules import names
from lobby.rules.base import Refused

Key = Literal["wants_charm", "wants_pressure", "wants_proof"]
INTENTS: dict[Topic, str] = {
    "everything": "everything",
    "whereabouts": "where",
    "seen": "seen",
    "others": "others",
    "deed": "deed_opinion",
    "self": "about_self",
    "small_talk": "greeting",
}
MOODS: dict[Beat, Mood] = {
    "small_talk": "happy",
    "about_self": "happy",
    "opens_up": "happy",
    "gossip": "sly",
    "wants_charm": "sad",
    "wants_pressure": "sly",
    "wants_proof": "sly",
    "pressed": "angry",
    "insists": "angry",
    "admission": "nervous",
    "not_understood": "surprised",
    "accused": "surprised",
}
PRESSING = "Raus mit der Sprache!"
EXCHANGES_KEPT = 200
HISTORY_FOR_A_MODEL = 6


def key_to(animal: Character) -> Key | None:
    """What it takes before this animal talks about others."""
    stats = animal.stats
    if stats.friendliness >= 6:
        return None
    if max(stats.mischief, stats.intelligence) < 7:
        return "wants_charm"
    return "wants_pressure" if stats.mischief >= stats.intelligence else "wants_proof"


def is_reserved(state: Investigation, animal: Character) -> bool:
    return key_to(animal) is not None and animal.name not in state.opened_up


def held_back(case: Case, state: Investigation, animal: Character) -> tuple[Card, ...]:
    """What this animal could tell now, and does once it is won over."""
    told = untold(case, state, animal) if is_reserved(state, animal) else ()
    return tuple(card for card in told if card.kind != "claim")


def untold(case: Case, state: Investigation, animal: Character) -> tuple[Card, ...]:
    """About itself first."""
    own = (card for card in state.within_reach(case) if card.speaker == animal.name and card.kind != "admission")
    return tuple(sorted(own, key=lambda card: card.kind != "claim"))


def may_give(case: Case, state: Investigation, animal: Character) -> tuple[Card, ...]:
    """The new cards that any question may draw from this animal now. An admission takes a shown card or the serum."""
    withheld = held_back(case, state, animal)
    return tuple(card for card in untold(case, state, animal) if card not in withheld)


def giving(
    case: Case,
    state: Investigation,
    actor: ActorId,
    scripted: Exchange,
    cards: Collection[str],
    reply: str,
    mood: Mood,
) -> tuple[Investigation, Exchange]:
    """Puts another reply in the place of a stored one, and gives those of `cards` that the animal may give.

    What the script gave stays given, since a player may have used it by now. Any other id is ignored.
    """
    animal = next(resident.who for resident in case.residents if resident.who.name == scripted.animal)
    further = [card for card in may_give(case, state, animal) if card.id in cards]
    exchange = scripted.but(reply=reply, mood=mood, cards=(*scripted.cards, *(card.id for card in further)))
    exchange = exchange.but(readings=())
    talk = tuple(exchange if said == scripted else said for said in state.talk)
    return state.learning(actor, *further).but(talk=talk), exchange


def opening_up(state: Investigation, animal: Character) -> Investigation:
    return state if animal.name in state.opened_up else state.but(opened_up=(*state.opened_up, animal.name))


def talk(
    case: Case, state: Investigation, actor: ActorId, animal: Character, action: Ask | Press | Show
) -> tuple[Investigation, Turn]:
    shown = None
    if isinstance(action, Show):
        if not state.knows(action.card):
            raise Refused("Diese Karte hast du nicht.")
        shown = case.card(action.card)
        question = f"Schau mal: {shown.thing.name}" if shown.thing else f"{shown.speaker} sagt: „{shown.text}“"
        response = _to_card(case, state, animal, shown)
    elif isinstance(action, Press):
        question, response = PRESSING, Response("pressed", meaning=Meaning(intent="accusation"))
    else:
        question, response = _to_question(case, state, actor, animal, action)
        if shown := _cited(case, state, animal, response.meaning):
            reaction = _to_card(case, state, animal, shown)
            response = response if reaction.beat == "shrug" else replace(reaction, meaning=response.meaning)
    response = _with_reserve(case, state, animal, response, shown)
    if response.beat in ("opens_up", "admission"):
        state = opening_up(state, animal)
    state, turn = speak(case, state, actor, animal, question, response)
    offers = tuple(Offer(id=card.id, text=card.text) for card in (*response.cards, *may_give(case, state, animal)))
    is_typed = isinstance(action, Ask) and bool(names.visible(action.text))
    return state, turn.but(is_typed=is_typed, offers=offers, given=state.talk[-1].cards)


def _with_reserve(
    case: Case, state: Investigation, animal: Character, response: Response, shown: Card | None
) -> Response:
    """A reserved animal opens up if this was the way to win it over, and otherwise says what would."""
    key, meaning = key_to(animal), response.meaning
    if not (key and is_reserved(state, animal)) or response.beat == "admission":
        return response
    is_won_over = {
        "wants_charm": response.beat in ("small_talk", "about_self"),
        "wants_pressure": bool(meaning and meaning.intent in understanding.STERN),
        "wants_proof": bool(shown and shown.thing),
    }[key]
    if is_won_over:
        opening = response.opening if key == "wants_charm" else ""
        return Response("opens_up", untold(case, state, animal), opening=opening, meaning=meaning)
    if response.is_evasive:
        return Response(key, response.cards, meaning=meaning)
    if response.beat in ("small_talk", "pressed", "shrug") and held_back(case, state, animal):
        return Response(key, opening=response.opening, meaning=meaning)
    return response


def _to_question(
    case: Case, state: Investigation, actor: ActorId, animal: Character, action: Ask
) -> tuple[str, Response]:
    interview, typed = _interview(case, state, actor, animal), names.visible(action.text)
    glossary, me = interview.glossary, interview.me
    if action.topic:
        meaning = Meaning(intent=INTENTS[action.topic], subjects=(me,) * (action.topic == "whereabouts"))
        return typed or TOPICS[action.topic], interview.answer(understanding.Reading(meaning))
    if action.about:
        if action.about not in readings.tappable(case, animal.name):
            raise Refused("Danach kannst du hier nicht fragen.")
        meaning = Meaning(intent="who_at" if action.about.sort == "place" else "about", subjects=(action.about,))
        return readings.question_about(action.about, glossary), interview.answer(understanding.Reading(meaning))
    if not typed:
        raise Refused("Tippe eine Frage ein oder wähle eine aus.")
    spoken_of = follow_ups.spoken_of(interview.last, glossary, me)
    return typed, interview.answer(understanding.read(typed, glossary, animal.name, spoken_of))


def _interview(case: Case, state: Investigation, actor: ActorId, animal: Character) -> Interview:
    known = state.collected(case)
    # After owning up, the admission is the answer, and not the fib before it.
    taken_back = {card for admission in known if admission.kind == "admission" for card in admission.needs}
    standing = [card for card in known if card.speaker and not (card.kind == "claim" and card.id in taken_back)]
    within_reach = (card for card in state.within_reach(case) if card.speaker and card.kind != "admission")
    said = [exchange.reply for exchange in state.talk]
    return Interview(
        case=case,
        animal=animal,
        glossary=Glossary.of(case, known),
        told=[card for card in standing if card.speaker == animal.name],
        untold=may_give(case, state, animal),
        withheld=held_back(case, state, animal),
        elsewhere=[card for card in within_reach if card.speaker != animal.name],
        noted=[card for card in standing if card.speaker != animal.name],
        seen=[card for card in case.cards if card.is_seen],
        last=_last_answer(case, state, actor, animal),
        asked=[one.meaning.intent for one in state.talk if one.animal == animal.name and one.meaning],
        said="\n".join(said),
        dice=Random(f"{case.seed}/answer/{len(said)}/{said[-1:]}"),
    )


def _last_answer(case: Case, state: Investigation, actor: ActorId, animal: Character) -> follow_ups.Last | None:
    """What a follow-up refers to. Two players may talk to one animal at once, and each has their own."""
    for said in reversed(state.talk):
        meaning = said.meaning or (Meaning(intent="everything") if said.cards else None)
        if (said.animal, said.by) == (animal.name, actor) and meaning and meaning.intent not in follow_ups.PASSING:
            own = (card for card in state.collected(case) if card.speaker == animal.name)
            cards = tuple(card for card in own if card.id in said.cards or card.text in said.reply)
            return follow_ups.Last(meaning, cards, said.reply)
    return None


def _cited(case: Case, state: Investigation, animal: Character, meaning: Meaning | None) -> Card | None:
    """Naming a find, or what another animal has said, is as good as showing the card."""
    if not meaning or meaning.intent not in ("find", "confront"):
        return None
    named = {subject.name for subject in meaning.subjects} - {animal.name}
    cards = [card for card in state.collected(case) if (card.thing.name if card.thing else card.speaker) in named]
    return min(cards, key=lambda card: _to_card(case, state, animal, card).beat == "shrug", default=None)


def _to_card(case: Case, state: Investigation, animal: Character, shown: Card) -> Response:
    own = [card for card in case.cards if card.speaker == animal.name]
    for admission in (card for card in own if card.kind == "admission" and not state.knows(card.id)):
        if belies(shown, animal.name, admission.time):
            claim = next(card for card in map(case.card, admission.needs) if card.kind == "claim")
            if not state.knows(claim.id):
                # Shown the proof before it was asked, the animal first tells its fib.
                return Response("claim", (claim,))
            rest = untold(case, state.learning("", admission), animal)
            return Response("admission", (admission, *rest))
    mine = [card for card in own if shown.id in card.needs]
    prompted = tuple(card for card in state.within_reach(case) if card in mine and card.kind != "admission")
    if prompted and not is_reserved(state, animal):
        return Response("testimony", prompted)
    if objection := puzzle_of(case).reaction(animal.name, shown, state.cards(case)):
        return Response("insists", facts=(objection,))
    return Response("shrug")


def speak(
    case: Case, state: Investigation, actor: ActorId, animal: Character, question: str, response: Response
) -> tuple[Investigation, Turn]:
    """Stores the scripted reply. The turn lets a model say the same in its own words."""
    history = [(exchange.question, exchange.reply) for exchange in state.talk if exchange.animal == animal.name]
    turn = Turn(
        speaker=animal,
        detective=case.detective.name,
        tone=case.tone,
        beat=response.beat,
        mood=MOODS.get(response.beat, "neutral"),
        question=question,
        facts=response.facts or tuple(card.text for card in response.cards),
        opening=response.opening,
        closing=response.closing,
        deed=case.deed,
        known=tuple(card.text for card in state.cards(case)),
        names=(
            *(resident.who.name for resident in case.residents),
            *(place.name for place in case.places),
            *puzzle_of(case).names(),
        ),
        history=tuple(history[-HISTORY_FOR_A_MODEL:]),
    )
    said = [exchange.reply for exchange in state.talk]
    reply = lines.reply(turn, Random(f"{case.seed}/{len(said)}/{said[-1:]}"), said)
    cards = tuple(card.id for card in response.cards)
    exchange = Exchange(animal=animal.name, question=question, reply=reply, mood=turn.mood, cards=cards)
    exchange = exchange.but(by=actor, meaning=response.meaning, readings=response.readings)
    exchange = exchange.but(is_wish=response.beat == key_to(animal))
    state = state.moving(actor, looks_back=False)
    return state.learning(actor, *response.cards).but(talk=(*state.talk, exchange)[-EXCHANGES_KEPT:]), turn
