import asyncio
from types import SimpleNamespace

from asgiref.sync import async_to_sync

from lobby.live.effects import perform_once
from lobby.rules.base import Effect


@async_to_sync
async def claimed(*names):
    """All at the same moment. Gives what was performed, and what was handed in."""
    performed, finished = [], []

    async def perform(effect):
        performed.append(effect.request)
        return effect.request.upper()

    async def finish(result):
        finished.append(result)

    game = SimpleNamespace(key="toy", perform=perform)
    await asyncio.gather(*(perform_once(name, game, Effect(key=name, request=name), finish) for name in names))
    return sorted(performed), sorted(finished)


def test_slow_work_is_performed_by_only_one_of_two_claimants():
    assert claimed("story", "story", "voice") == (["story", "voice"], ["STORY", "VOICE"])
