"""The recordings of what a player has learned."""

from typing import TYPE_CHECKING

from cases.models.recordings import Recording
from cases.recordings import narrations
from cases.recordings.sounds import Playable
from cases.script.spoken import texts_of
from cases.seal import SealBroken
from games.detective.views.recordings import playable

if TYPE_CHECKING:
    from games.detective.plays import Moment


def recordings(moment: "Moment") -> dict[str, Playable]:
    """By text. Before the end, only texts that the player has seen are even looked up."""
    if not Recording.objects.exclude(fingerprint="").exists():
        return {}
    case, state = moment.case, moment.happening.state
    if state.step == "over":
        # A long-range clue that was missed belongs to a case that is still open.
        texts = texts_of(case.but(cards=tuple(c for c in case.cards if not c.lasting or state.knows(c.id))))
    else:
        gossip = [line for line in case.gossip if any(line in said.reply for said in state.talk)]
        texts = [case.intro, case.deed, *gossip, *(card.text for card in state.cards(case))]
    return of_texts(texts, moment.play.profile.device)


def of_texts(texts: list[str], device: str) -> dict[str, Playable]:
    try:
        known = narrations.recordings_for(texts)
    except SealBroken:
        return {}
    return {text: playable(recording, device) for text, recording in known.items()}
