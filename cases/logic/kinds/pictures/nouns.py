"""What a story needs in order to be told to a small child. Two short sentences will do."""

from typing import Annotated

from pydantic import AfterValidator, Field

from cases.logic.kit import prose
from common.frozen import Frozen

MOST_WORDS_OF_A_MOTIVE = 12


def _at_most(words: int) -> AfterValidator:
    def check(text: str) -> str:
        if len(text.split()) > words:
            raise ValueError(f"must have at most {words} words")
        return text

    return AfterValidator(check)


class ShortStory(Frozen):
    """Each part is said over one state of the story's drawing."""

    before: Annotated[str, prose(), _at_most(10), Field(description="How the object should be")]
    after: Annotated[str, prose(), _at_most(12), Field(description="What is wrong with it now")]
    motive: Annotated[str, prose("name"), _at_most(MOST_WORDS_OF_A_MOTIVE)] = "{name} wollte nur Spaß machen."
    mended: Annotated[str, prose("name"), _at_most(12)] = "Jetzt ist alles wieder gut."


class Nouns(Frozen):
    pictures: ShortStory
