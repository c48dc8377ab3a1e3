"""Which card an animal gives up, and when. Stats decide how readily it talks; guilt decides nothing."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Literal

from cases.logic.case import Card, CardKind, Case
from cases.logic.kinds import puzzle_of
from cases.logic.kinds.alibi.puzzle import belies
from cases.logic.world import Character, Mood
from cases.script import lines, topics
from cases.script.talk import TOPICS, Beat, Offer, Topic, Turn
from games.detective.rules.actions import Ask, Press, Show
from games.detective.rules.state import ActorId, Exchange, Investigation
from lobby.rules import names
from lobby.rules.base import Refused

Key = Literal["wants_charm", "wants_pressure", "wants_proof"]
KINDS: dict[Topic, tuple[CardKind, ...]] = {
    "everything": ("claim", "statement", "alibi", "refutation", "trait"),
    "whereabouts": ("claim",),
    "seen": ("statement", "alibi", "refutation"),
    "others": ("statement", "trait"),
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


@dataclass(frozen=True)
class Response:
    beat: Beat
    cards: tuple[Card, ...] = ()
    facts: tuple[str, ...] = ()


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
    told = _untold(case, state, animal, "everything") if is_reserved(state, animal) else ()
    return tuple(card for card in told if card.kind != "claim")


def _untold(case: Case, state: Investigation, animal: Character, topic: Topic) -> tuple[Card, ...]:
    """About itself first."""
    own = (card for card in state.within_reach(case) if card.speaker == animal.name and card.kind in KINDS[topic])
    return tuple(sorted(own, key=lambda card: card.kind != "claim"))


def may_give(case: Case, state: Investigation, animal: Character) -> tuple[Card, ...]:
    """The new cards that any question may draw from this animal now. An admission takes a shown card or the serum."""
    withheld = held_back(case, state, animal)
    return tuple(card for card in _untold(case, state, animal, "everything") if card not in withheld)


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
    is_won_over = False
    if isinstance(action, Show):
        if not state.knows(action.card):
            raise Refused("Diese Karte hast du nicht.")
        card = case.card(action.card)
        question = f"Schau mal: {card.thing.name}" if card.thing else f"{card.speaker} sagt: „{card.text}“"
        response = _to_card(case, state, animal, card)
        # Any find satisfies an animal that wants proof, also one that it has more to say about.
        is_won_over = card.thing is not None and key_to(animal) == "wants_proof"
    elif isinstance(action, Press):
        question, response = PRESSING, _unlocking(state, animal, "wants_pressure", "pressed")
    else:
        typed = names.visible(action.text)
        if not (typed or action.topic):
            raise Refused("Tippe eine Frage ein oder wähle eine aus.")
        topic = action.topic or topics.understand(typed)
        question = typed or TOPICS[topic or "small_talk"]
        if topics.is_accusation(typed):
            response = _unlocking(state, animal, "wants_pressure", "pressed")
        else:
            response = _to_topic(case, state, animal, topic)
    if response.beat == "opens_up" or (is_won_over and is_reserved(state, animal) and response.beat != "admission"):
        response = Response("opens_up", _untold(case, state, animal, "everything"))
    elif response.beat in ("small_talk", "pressed", "shrug") and held_back(case, state, animal):
        response = Response(key_to(animal) or response.beat)
    if response.beat in ("opens_up", "admission"):
        state = opening_up(state, animal)
    state, turn = speak(case, state, actor, animal, question, response)
    offers = tuple(Offer(id=card.id, text=card.text) for card in (*response.cards, *may_give(case, state, animal)))
    is_typed = isinstance(action, Ask) and bool(names.visible(action.text))
    return state, turn.but(is_typed=is_typed, offers=offers, given=state.talk[-1].cards)


def _unlocking(state: Investigation, animal: Character, key: Key, otherwise: Beat) -> Response:
    return Response("opens_up" if is_reserved(state, animal) and key_to(animal) == key else otherwise)


def _to_topic(case: Case, state: Investigation, animal: Character, topic: Topic | None) -> Response:
    if topic is None:
        return Response("not_understood")
    if topic in ("small_talk", "self"):
        return _unlocking(state, animal, "wants_charm", "about_self" if topic == "self" else "small_talk")
    if topic == "deed":
        told = " ".join(exchange.reply for exchange in state.talk)
        return Response("gossip", facts=(min(case.gossip, key=told.count),))
    if topic == "whereabouts" and all((c.speaker, c.kind) != (animal.name, "claim") for c in case.cards):
        # Without claims, a statement tells of the speaker and of others at once.
        topic = "everything"
    new = _untold(case, state, animal, topic)
    if topic != "whereabouts" and held_back(case, state, animal):
        return Response(key_to(animal) or "nothing", tuple(card for card in new if card.kind == "claim"))
    if new:
        return Response("claim" if all(card.kind == "claim" for card in new) else "testimony", new)

    said = [card for card in state.cards(case) if card.speaker == animal.name]
    # After owning up, the admission is the answer, and not the fib before it.
    about_itself = [c for c in said if c.kind == "admission"] or [c for c in said if c.kind == "claim"]
    old = about_itself if "claim" in KINDS[topic] else []
    old += [card for card in said if card.kind in KINDS[topic] and card.kind != "claim"]
    return Response("repeat", facts=tuple(card.text for card in old)) if old else Response("nothing")


def _to_card(case: Case, state: Investigation, animal: Character, shown: Card) -> Response:
    own = [card for card in case.cards if card.speaker == animal.name]
    for admission in (card for card in own if card.kind == "admission" and not state.knows(card.id)):
        if belies(shown, animal.name, admission.time):
            claim = next(card for card in map(case.card, admission.needs) if card.kind == "claim")
            if not state.knows(claim.id):
                # Shown the proof before it was asked, the animal first tells its fib.
                return Response("claim", (claim,))
            rest = _untold(case, state.learning("", admission), animal, "everything")
            return Response("admission", (admission, *rest))
    mine = [card for card in own if shown.id in card.needs]
    prompted = tuple(card for card in state.within_reach(case) if card in mine and card.kind != "admission")
    if prompted and not is_reserved(state, animal):
        return Response("testimony", prompted)
    if objection := puzzle_of(case).reaction(animal.name, shown, state.cards(case)):
        return Response("insists", facts=(objection,))
    return _unlocking(state, animal, "wants_proof", "shrug") if shown.thing else Response("shrug")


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
    exchange = exchange.but(is_wish=response.beat == key_to(animal))
    return state.learning(actor, *response.cards).but(talk=(*state.talk, exchange)[-EXCHANGES_KEPT:]), turn
