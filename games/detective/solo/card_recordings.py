"""The recordings of what a player has learned."""

from cases.logic.kinds import puzzle_of
from cases.logic.kinds.pictures import script
from cases.media.recordings.sounds import Playable
from cases.models.recordings import Recording
from cases.sagas import narrations
from cases.script.spoken import follows_apart, texts_of
from cases.seal import SealBroken
from games.detective.solo.plays import Snapshot
from games.detective.solo.recording_links import playable


def recordings(snapshot: Snapshot) -> dict[str, Playable]:
    """By text. Before the end, only texts that the player has seen are even looked up."""
    if not Recording.objects.exclude(fingerprint="").exists():
        return {}
    case, state = snapshot.case, snapshot.happening.state
    if state.step == "over":
        # A long-range clue that was missed belongs to a case that is still open.
        texts = texts_of(case.but(cards=tuple(c for c in case.cards if not c.lasting or state.knows(c.id))))
    elif not puzzle_of(case).needs_reading:
        texts = script.before_the_end(case, state.cards(case))
    else:
        gossip = [line for line in case.gossip if any(line in said.reply for said in state.talk)]
        cards = state.cards(case)
        texts = [case.intro, case.deed, puzzle_of(case).premise(), *gossip, *(card.text for card in cards)]
        # On knifflig, working that out is the player's job.
        if case.difficulty == "mittel":
            texts += filter(None, map(follows_apart, cards))
    return of_texts(texts, snapshot.play.profile.listener)


def of_texts(texts: list[str], device: str) -> dict[str, Playable]:
    try:
        known = narrations.recordings_for(texts)
    except SealBroken:
        return {}
    return {text: playable(recording, device) for text, recording in known.items()}
