"""The lobby's part: the sagas and arcs that a table can play, and how far it is in each."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from common.frozen import Frozen
from games.detective.rules.together import options as single
from lobby.rules.base import Action, Refused, Region, View, Viewer

STORY_GONE = "Diese Geschichte gibt es nicht mehr. Wählt im Wartezimmer eine andere."


class StoryOffer(Frozen):
    id: str
    is_arc: bool = False
    name: str
    cover: str
    # An arc is "waiting" while its next part is being written.
    standing: Literal["underway", "new", "unsolved", "done", "waiting"]
    difficulty: str = ""
    # Of the saga, or of the arc's next one: its chapters, and the one that comes next. 0 in an arc's finale.
    chapters: int = 0
    part: int = 0
    # The arc's sagas, and the number of the next.
    stations: int = 0
    station: int = 0


class SagaOptions(single.Options):
    stories: tuple[StoryOffer, ...] = ()
    chosen_story: str = ""
    # For a saga that ended unsolved. Otherwise only its finale is played again.
    from_the_start: bool = False
    # Never stored: it is set for the one `prepare` that follows a chapter at once.
    is_straight_on: bool = False

    @property
    def story(self) -> StoryOffer | None:
        return next((story for story in self.stories if story.id == self.chosen_story), None)


class ChooseStory(Action):
    """The story "" is a single case."""

    by_host = True
    type: Literal["choose_story"] = "choose_story"
    story: str
    from_the_start: bool = False


Choice = Annotated[single.ChooseCase | ChooseStory, Field(discriminator="type")]


@dataclass(frozen=True)
class StoryChoice(Region):
    template = "detective/together/saga/choice.html"
    stories: tuple[StoryOffer, ...]
    chosen: StoryOffer | None
    from_the_start: bool
    may_choose: bool


def configure(options: SagaOptions, action: ChooseStory) -> SagaOptions:
    options = options.but(chosen_story=action.story, from_the_start=action.from_the_start)
    if action.story and not options.story:
        raise Refused(STORY_GONE)
    return options


def lobby_view(options: SagaOptions, case_choice: View, viewer: Viewer) -> View:
    choice = {"story-choice": StoryChoice(options.stories, options.story, options.from_the_start, viewer.moderates)}
    if options.story:
        return choice
    return {**choice, **case_choice} if options.stories and viewer.moderates else case_choice
