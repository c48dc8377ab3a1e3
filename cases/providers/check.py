"""A real but tiny call for each of the two models, shaped like the game's own."""

import asyncio
from dataclasses import dataclass, replace

from cases.logic.kinds.alibi.puzzle import Alibi
from cases.models.providers import Purpose
from cases.providers import calls, model_names, talking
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
    # The first few tokens show that the kit's schema is accepted, without paying for a story.
    story = Request(
        Purpose.CHECK,
        model_names.story_model(),
        "Schreibe einen Fall.",
        ("Ein Test.",),
        16,
        Alibi.kit_type(),
        may_be_cut=True,
    )
    talk = replace(talking.topic_request("Wo warst du?"), purpose=Purpose.CHECK)
    return list(await asyncio.gather(_try("Geschichten", story, key), _try("Gespräche", talk, key)))


async def _try(job: str, request: Request, key: str) -> Finding:
    try:
        await calls.ask(request, (), str, key=key)
    except Failed as failure:
        return Finding(job, request.model, str(failure))
    return Finding(job, request.model, "")
