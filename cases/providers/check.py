"""Real but tiny calls, shaped like the game's own: one for the model that talks, and one for each kind's story."""

import asyncio
from dataclasses import dataclass, replace

from cases.logic.variety import playable_kinds
from cases.models.providers import Purpose
from cases.providers import calls, model_names, writing
from cases.providers.request import Failed, Request


@dataclass(frozen=True)
class Finding:
    job: str
    model: str
    # German, and "" if all is well.
    problem: str

    def __str__(self) -> str:
        return f"{self.job} ({self.model}): {self.problem or 'Es funktioniert.'}"


async def check(key: str = "") -> list[Finding]:
    """Tests this key, or else the one in use."""
    talk = Request(Purpose.CHECK, model_names.talk_model(), "Grüße kurz.", ("Ein Test.",), 16, may_be_cut=True)
    return list(await asyncio.gather(_try_stories(key), _try("Gespräche", talk, key)))


async def _try_stories(key: str) -> Finding:
    """The first few tokens show that a kind's schema is accepted, without paying for a story."""
    story = Request(
        Purpose.CHECK, model_names.story_model(), "Schreibe einen Fall.", ("Ein Test.",), 16, may_be_cut=True
    )
    for number, kind in enumerate(playable_kinds().values()):
        # A wrong key or model fails the first call, and has nothing to do with its kind.
        job = f"Geschichten der Art „{kind.title}“" if number else "Geschichten"
        if (finding := await _try(job, replace(story, schema=writing.with_drawing(kind.kit_type())), key)).problem:
            return finding
    return Finding("Geschichten", story.model, "")


async def _try(job: str, request: Request, key: str) -> Finding:
    try:
        await calls.ask(request, (), str, key=key)
    except Failed as failure:
        return Finding(job, request.model, str(failure))
    return Finding(job, request.model, "")
