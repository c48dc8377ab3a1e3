import re
from itertools import product

import pytest
from django.contrib.staticfiles import finders
from pydantic import ValidationError

from cases.logic import generator, variety
from cases.logic.kinds.pictures import script
from cases.logic.kinds.pictures.nouns import ShortStory
from cases.logic.kinds.pictures.puzzle import Pictures
from cases.logic.kinds.pictures.questions import QUESTIONS
from cases.logic.kit import built_in_kits
from cases.logic.spec import Impossible
from cases.logic.world import Thing
from cases.management.commands.make_case import summary
from cases.media.art import objects
from tests.cases import specs

STORIES = variety.kits_for("pictures")
SHAPES = list(product(specs.LEVELS, Pictures.sizes))


def words(texts):
    return len(re.findall(r"\w[\w']*", " ".join(texts)))


@pytest.mark.parametrize("key", STORIES)
def test_a_whole_case_has_at_most_200_words_spoken_or_printed(key):
    for seed, shape in enumerate(SHAPES):
        spec = specs.spec(f"{key}{seed}", *shape, "pictures").but(required_things=(Thing(name="Stein mit vier Augen"),))
        for case in generator.fair_cases(spec, STORIES[key], f"{key}{seed}", key):
            assert words(script.whole(case)) <= script.MOST_WORDS
            printed = summary(case)
            told = [printed[part] for part in ("title", "intro", "deed", "premise", "motive", "account", "ending")]
            told += [*printed["rules"], *(one["text"] for one in printed["cards"] + printed["proof"])]
            assert words(told) <= script.MOST_WORDS


def test_every_story_has_its_drawing_and_every_answer_its_pictures():
    assert len(STORIES) >= 12
    assert [key for key, kit in STORIES.items() if kit.drawing not in objects.drawn()] == []
    answers = [answer for question in QUESTIONS.values() for answer in question.answers]
    names = [*QUESTIONS, *answers, *(f"{answer}-trace" for answer in answers)]
    assert [name for name in names if not finders.find(f"cases/answers/{name}.svg")] == []


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_culprit_alone_wears_and_says_what_the_traces_show(shape):
    for case in specs.each_culprit(4, *shape, "pictures"):
        fitting = set(case.suspect_names)
        for trace in (card for card in case.cards if card.is_deciding):
            claim = trace.follows.removeprefix("Wer es war, ")
            wearing = {one.who.name for one in case.suspects if trace.thing.trace_of in one.who.outfit}
            fitting &= wearing | {card.speaker for card in case.cards if card.text == f"Ich {claim}"}
        assert fitting == {case.culprit}
        assert (len(case.places), case.witnesses, case.accusations) == (1, (), len(case.suspects))


def test_two_short_sentences_make_any_story_a_picture_case():
    two = {"before": "Die Uhr tickt.", "after": "Jetzt steht sie still!"}
    kit = next(iter(built_in_kits().values())).model_copy(update={"pictures": two})
    case = generator.generate(specs.spec(1, "leicht", 3, "pictures"), kit, "1")
    assert (case.intro, case.deed, case.motive) == (*two.values(), f"{case.culprit} wollte nur Spaß machen.")
    with pytest.raises(ValidationError, match="at most 10 words"):
        ShortStory(**two | {"before": "tick " * 11})


def test_no_more_things_are_taken_than_the_one_place_can_hide():
    spec, (key, kit) = specs.spec(1, "leicht", 4, "pictures"), specs.kit_for(1, "pictures")
    things = tuple(Thing(name=f"Muss {number}") for number in range(3))
    case = generator.generate(spec.but(required_things=things[:2]), kit, "1", kit_key=key)
    assert set(things[:2]) <= {card.thing for card in case.cards}
    with pytest.raises(Impossible, match="nur Platz für 2"):
        generator.generate(spec.but(required_things=things), kit, "1", kit_key=key)


def test_it_can_be_chosen_but_is_never_dealt():
    assert set(variety.choosable_kinds()) - set(variety.playable_kinds()) == {"pictures"}
