"""What a standing table keeps of a case. Never the culprit: others at the table may yet play the same one."""

from cases.logic import variety
from cases.logic.world import Difficulty, StoryObject
from cases.sagas.logic import story_objects
from games.detective.rules import verdict
from games.detective.rules.together.state import State
from lobby.rules.keepsakes import Award, Facts, Keepsake

AWARDS = {
    "finds": Award("Adlerauge", "hat {} Spuren gefunden", "hat eine Spur gefunden", only_to_the_best=True),
    "told": Award("Offenes Ohr", "entlockte den Tieren {} Aussagen", "entlockte einem Tier eine Aussage"),
    "questions": Award("Löcher im Bauch", "hat {} Fragen gestellt", at_least=3),
    "deciding": Award("Heiße Spur", "fand {} entscheidende Hinweise", "fand einen entscheidenden Hinweis"),
    "colour": Award("Krimskrams-Orden", "fand {}-mal etwas ganz Unwichtiges", "fand etwas ganz Unwichtiges"),
    "solved": Award("Wimpys rechte Pfote", "hat {} Fälle mit gelöst", "hat einen Fall mit gelöst"),
}


class ClosedCase(Facts):
    template = "detective/together/memory.html"
    title: str
    city: str
    kind: str
    difficulty: Difficulty
    story_object: StoryObject | None
    solved: bool
    stars: int
    # The saga's name, and the chapter's number or 0 for its finale.
    saga: str = ""
    chapter: int = 0

    @property
    def kind_title(self) -> str:
        return variety.kind_titles().get(self.kind, "")


def remember(state: State) -> Keepsake | None:
    if state.investigation.step != "over":
        return None
    result = verdict.result(state.case, state.investigation)
    return of_ending(state, solved=result.solved, stars=result.stars)


def of_ending(state: State, *, solved: bool, stars: int, saga: str = "", chapter: int = 0) -> Keepsake:
    case, investigation, feats = state.case, state.investigation, {}
    for sleuth in state.sleuths:
        cards = [case.card(learned.card) for learned in investigation.learned if learned.by == sleuth.actor]
        finds = [card for card in cards if card.place]
        feats[sleuth.seat.id] = {
            "finds": len(finds),
            "told": sum(card.speaker is not None for card in cards),
            "questions": sum(exchange.by == sleuth.actor for exchange in investigation.talk),
            "deciding": sum(card.is_deciding for card in finds),
            "colour": sum(card.kind == "colour" for card in finds),
            "solved": int(solved and sleuth in state.finishers),
        }
    facts = ClosedCase(
        title=case.title,
        city=case.city,
        kind=case.kind,
        difficulty=case.difficulty,
        story_object=story_objects.of(case),
        solved=solved,
        stars=stars,
        saga=saga,
        chapter=chapter,
    )
    return Keepsake(facts, feats)
