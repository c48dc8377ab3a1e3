"""The closing narration: the only request that names the culprit."""

from cases.logic.case import Case
from cases.models.providers import Outcome, Purpose
from cases.providers import model_names, prompts
from cases.providers.request import Failed, Request
from cases.script import mentions


def resolution_request(case: Case, accused: str, solved: bool) -> Request:
    culprit = next(resident.who for resident in case.suspects if resident.who.name == case.culprit)
    story = prompts.data(
        titel=case.title,
        ton=prompts.TONES[case.tone],
        detektiv=case.detective.name,
        tat=case.deed,
        täter=prompts.persona(culprit),
        motiv=case.motive,
        hergang=case.account,
        wendung=case.turn,
        ende=case.ending,
        beschuldigt=accused,
        gelöst=solved,
    )
    return Request(Purpose.RESOLUTION, model_names.story_model(), prompts.SYSTEM["resolution"], (story,), 1500)


def read_resolution(case: Case, reply: str) -> str:
    if not mentions.mentioned([case.culprit], reply):
        raise Failed(Outcome.UNUSABLE)
    return " ".join(reply.replace("*", "").split())
