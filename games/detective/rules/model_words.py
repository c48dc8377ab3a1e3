"""Storing a language model's words in place of the scripted ones, in solo play and in rooms alike."""

from games.detective.rules.state import Exchange, Investigation


def with_reply(state: Investigation, scripted: Exchange, words: str | None) -> tuple[Investigation, Exchange]:
    """Finds the exchange by value, since others may have followed it meanwhile. Without words, the script stays."""
    reworded = scripted.but(reply=words or scripted.reply)
    return state.but(talk=tuple(reworded if said == scripted else said for said in state.talk)), reworded


def with_ending(state: Investigation, words: str | None) -> Investigation:
    return state.but(narration=words or "")
