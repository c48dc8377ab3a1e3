"""The built-in story kits, and the schema that guards every kit."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any

import pytest
from pydantic import ValidationError

from cases.logic.kinds import all_kinds
from cases.logic.kinds.alibi.puzzle import Alibi
from cases.logic.kit import KIT_FOLDER, Kit, built_in_kits
from cases.logic.world import MAX_SUSPECTS

# What fits a column of the notebook on a phone.
COLUMN_LETTERS = 12

each_kit = pytest.mark.parametrize("kit", built_in_kits().values(), ids=built_in_kits())
each_kind = pytest.mark.parametrize("kind", all_kinds().values(), ids=all_kinds())
with_alibis = {key: Alibi.nouns_of(kit) for key, kit in built_in_kits().items() if Alibi.is_served_by(kit)}
each_with_alibis = pytest.mark.parametrize(
    ("kit", "nouns"), [(built_in_kits()[key], nouns) for key, nouns in with_alibis.items()], ids=with_alibis
)


def test_there_are_enough_kits_with_plain_keys() -> None:
    assert len(built_in_kits()) >= 36
    assert [key for key in built_in_kits() if not re.fullmatch(r"[a-z]+(-[a-z]+)*", key)] == []


@each_kit
def test_a_kit_serves_the_largest_cast(kit: Kit) -> None:
    assert len({part.motive for part in kit.parts}) == MAX_SUSPECTS
    assert len({part.account for part in kit.parts}) == MAX_SUSPECTS
    assert len(set(kit.gossip)) >= 6
    for part in kit.parts:
        assert "{name}" in part.motive
        assert "{name}" in part.account
        assert part.secret == ""


@each_with_alibis
def test_headings_fit_the_notebook(kit, nouns) -> None:
    headings = [time.name for time in nouns.times] + [axis.name for axis in nouns.axes]
    headings += [value.label for axis in nouns.axes for value in axis.values]
    assert [heading for heading in headings if len(heading) > COLUMN_LETTERS] == []


@each_kit
def test_every_further_key_holds_valid_nouns_of_a_kind(kit: Kit) -> None:
    served = [kind.nouns_of(kit) for kind in all_kinds().values() if kind.is_served_by(kit)]
    assert set(kit.model_extra) == {field for nouns in served for field in type(nouns).model_fields}


@each_kit
def test_a_kit_serves_at_least_three_kinds(kit: Kit) -> None:
    assert len([key for key, kind in all_kinds().items() if kind.is_served_by(kit)]) >= 3


@each_kind
def test_a_kind_has_at_least_twenty_kits(kind) -> None:
    assert len([key for key, kit in built_in_kits().items() if kind.is_served_by(kit)]) >= 20


def phrases(nouns: object) -> set[str]:
    if isinstance(nouns, dict):
        return phrases(list(nouns.values()))
    if isinstance(nouns, list):
        return set().union(*map(phrases, nouns))
    return {nouns.casefold()} if isinstance(nouns, str) else set()


@each_kind
def test_no_two_kits_have_the_same_nouns(kind) -> None:
    """A copy with a word or two changed counts as the same."""
    nouns = {
        key: phrases(kind.nouns_of(kit).model_dump(mode="json"))
        for key, kit in built_in_kits().items()
        if kind.is_served_by(kit)
    }
    alike = [(a, b) for a, b in combinations(nouns, 2) if 2 * len(nouns[a] & nouns[b]) > len(nouns[a])]
    assert alike == []


@each_kit
def test_no_noun_is_also_the_name_of_a_starter_animal(kit: Kit) -> None:
    names = tomllib.loads((KIT_FOLDER.parent / "animals.toml").read_text("utf-8"))
    assert "Jojo" in names
    assert set(names) & set(re.findall(r"\w+", kit.model_dump_json())) == set()


@each_kit
def test_the_deed_names_its_place(kit: Kit) -> None:
    assert "{tatort}" in kit.deed


@each_with_alibis
def test_only_its_own_clue_names_a_time(kit, nouns) -> None:
    """A case may leave any time out, and the rest of the story must still hold."""
    story = [kit.teaser, kit.deed, kit.turn, kit.ending, *kit.gossip, *(part.account for part in kit.parts)]
    story += [value.trace.sight for axis in nouns.axes for value in axis.values]
    for time in nouns.times:
        texts = story + [other.ruled_out_by.sight for other in nouns.times if other != time]
        assert [text for text in texts if time.name in text] == []


@each_with_alibis
def test_the_traces_of_an_axis_read_differently(kit, nouns) -> None:
    for axis in nouns.axes:
        first, second = axis.values
        assert first.trace.sight != second.trace.sight


def _alibi_nouns(kit):
    return [Alibi.nouns_of(kit)] if Alibi.is_served_by(kit) else []


FEATURES: dict[str, Callable[[Kit], Iterable[object]]] = {
    "title": lambda kit: [kit.title],
    "deed": lambda kit: [kit.deed],
    "times": lambda kit: [frozenset(time.name for time in nouns.times) for nouns in _alibi_nouns(kit)],
    "axes": lambda kit: [axis.name for nouns in _alibi_nouns(kit) for axis in nouns.axes],
    "turn": lambda kit: [kit.turn],
    "ending": lambda kit: [kit.ending],
}


@pytest.mark.parametrize("feature", FEATURES)
def test_no_two_kits_share(feature: str) -> None:
    counts = Counter(value for kit in built_in_kits().values() for value in FEATURES[feature](kit))
    assert [value for value, count in counts.items() if count > 1] == []


@pytest.fixture
def draft() -> dict[str, Any]:
    return built_in_kits()["cabbage-cake"].model_dump(mode="json")


def test_an_unknown_slot_is_refused(draft: dict[str, Any]) -> None:
    assert Kit.model_validate(draft | {"deed": "In {stadt} fehlt die Torte."}).deed == "In {stadt} fehlt die Torte."
    with pytest.raises(ValidationError, match=r"unknown slot \{dorf\}"):
        Kit.model_validate(draft | {"deed": "In {dorf} fehlt die Torte."})


def test_the_deed_cannot_name_the_culprit(draft: dict[str, Any]) -> None:
    assert Kit.model_validate(draft | {"turn": "{name} war es."}).turn == "{name} war es."
    with pytest.raises(ValidationError, match=r"unknown slot \{name\}"):
        Kit.model_validate(draft | {"deed": "{name} war es."})


def test_equal_labels_are_refused(draft: dict[str, Any]) -> None:
    first, second = draft["axes"][0]["values"]
    second["label"] = "kariert"
    assert Alibi.nouns_of(Kit.model_validate(draft)).axes[0].values[1].label == "kariert"
    second["label"] = first["label"].upper()
    with pytest.raises(ValidationError, match="must all differ"):
        Alibi.nouns_of(Kit.model_validate(draft))
