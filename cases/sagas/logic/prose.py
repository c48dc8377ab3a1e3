"""The prose that a saga is made with, and the choice among the built-in stories and kits."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from cases.logic import crime_scenes
from cases.logic.kit import Kit
from cases.logic.spec import Impossible
from cases.sagas.logic import casts, chapter_kinds
from cases.sagas.logic.plan import Plan
from cases.sagas.logic.stock import Stock
from cases.sagas.logic.story import OF_A_STORY, Thread, built_in_stories


class Episode(NamedTuple):
    kit: Kit
    # "" for a kit that Claude wrote.
    key: str
    # The narrator's way into it, or "" for any.
    bridge: str = ""
    # The kind of puzzle that Claude wrote it for. A built-in kit serves several.
    kind: str = ""


class Prose(NamedTuple):
    theme: str
    thread: Thread
    is_built_in: bool
    episodes: tuple[Episode, ...]


def built_in_prose(plan: Plan, stock: Stock, *, with_episodes: bool = True) -> Prose:
    """A chapter gets the kit it was given or had, else the story's own, else one that is new to saga and arc.

    Kits that serve no kind of puzzle which the chapter may have are passed over. Those that have a place in its
    city come first.
    """
    draws, taken = stock.draws, stock.taken
    random, stories, kits = Random(f"{plan.seed}/prose"), built_in_stories(), stock.kits
    playing = [one for one in kits if one not in stock.paused_kits]
    key = plan.story or random.choice(_least_told(stories, taken.stories))
    if not (plan.story or draws.is_story_chosen) and draws.story in stories:
        key = draws.story
    story, had = stories[key], [part.drawn("kit") for part in draws.parts(len(plan.chapters))]
    own = [Episode(kit, OF_A_STORY, bridge) for kit, bridge in zip(story.episodes, story.thread.bridges, strict=True)]
    # An arc may have more sagas than there are stories. One that returns gets other chapters.
    is_retold = key in taken.stories and not plan.story
    chosen = [chapter.kit for chapter in plan.chapters]
    unused = [one for one in playing if one not in (*chosen, *had)]
    spare = random.sample(unused, len(unused))
    # A story may have gained an episode since Claude wrote a chapter in its place.
    written = {index for index, part in enumerate(draws.chapters) if not part.kit}
    episodes = []
    for index, (wish, earlier, order) in enumerate(zip(chosen, had, casts.orders(plan, stock), strict=False)):
        suits = partial(chapter_kinds.served, kinds=chapter_kinds.allowed(plan, stock, index + 1))
        kit = wish or (earlier if earlier in playing and earlier not in chosen and suits(kits[earlier]) else "")
        is_own = earlier == OF_A_STORY or not (is_retold or ((kit or index in written) and key == draws.story))
        if with_episodes and index < len(own) and is_own and not wish and suits(own[index].kit):
            episodes.append(own[index])
        else:
            town = stock.town(order.city)
            best = sorted(spare, key=lambda one: (taken.kits.count(one), not crime_scenes.homes(kits[one], town)))
            kit = kit or next((one for one in (*best, *playing) if suits(kits[one])), "")
            if not kit:
                raise Impossible(
                    f"Für Kapitel {index + 1} pausieren alle Geschichten, die passen. "
                    "Wähle dort eine, oder lass unter „Geschichten“ weitere mitspielen."
                )
            spare = [one for one in spare if one != kit]
            episodes.append(Episode(kits[kit], kit))
    return Prose(story.theme, story.thread, True, tuple(episodes))


def _least_told(keys: Iterable[str], told: Sequence[str]) -> list[str]:
    fewest = min(map(told.count, keys))
    return [key for key in keys if told.count(key) == fewest]
