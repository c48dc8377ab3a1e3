import json

import pytest

from cases.logic import fairness, generator
from cases.logic.kit import Kit
from cases.logic.variety import playable_kinds
from cases.providers import prompts
from tests.cases import specs
from tests.cases.providers.fake_anthropic import TITLE, Reply, data_of, kit_for
from tests.cases.providers.scenes import CASE, CAST, PLAYER, outcomes, tell_resolution, write_kit


def draft(path, value):
    kit = inner = kit_for(len(CAST))
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        inner = inner[step]
    inner[last] = value
    return json.dumps(kit)


def test_a_kit_is_written_by_the_story_model_for_the_cast_in_order(fake, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_MODEL", "claude-opus-5")
    monkeypatch.setenv("ANTHROPIC_MODEL_TALK", "claude-haiku-4-5")
    kit, cause = write_kit(theme="Ein Laternenfest")
    assert (kit.title, len(kit.parts), cause) == (TITLE, 3, "")
    (request,) = fake.requests
    order = data_of(request)
    assert request["model"] == "claude-opus-5"
    assert [who["name"] for who in order["besetzung"]] == [who.name for who in CAST]
    assert (order["stadt"], order["thema"]) == ("Ulm", "Ein Laternenfest")


@pytest.mark.parametrize("kind", playable_kinds().values(), ids=playable_kinds())
def test_each_kind_has_its_own_prompt_and_a_schema_that_the_service_takes(fake, kind):
    spec = specs.spec(1, "mittel", 4, kind.key)
    kit, cause = write_kit(kind=kind.key, cast=spec.suspects)
    assert (cause, fake.rejections, fairness.faults(generator.generate(spec, kit, "1"))) == ("", [], [])
    (request,) = fake.requests
    system, schema = request["system"][0]["text"], request["output_config"]["format"]["schema"]
    assert [key for key, part in prompts.KINDS.items() if part in system] == [kind.key]
    # The story comes before the nouns that have to fit it.
    assert list(schema["properties"]) == [
        *(name for name in Kit.model_fields if name != "place_kinds"),
        *kind.nouns_type.model_fields,
    ]
    assert "anyOf" not in json.dumps(schema)
    for name, part in schema["$defs"].items():
        # A dict becomes an object that can only be empty, and a tuple of fixed parts a list of anything.
        assert part["properties"], name
        assert all(field.get("items") for field in part["properties"].values() if field.get("type") == "array"), name
    asked = {name for part in schema["$defs"].values() for name in part["properties"]}
    assert [name for name in sorted(asked) if name not in system] == []
    # Optional fields are what makes a schema too large for the service.
    assert all(set(part["required"]) == set(part["properties"]) for part in (schema, *schema["$defs"].values()))


def test_a_waiting_player_gets_low_effort_and_a_campaign_more(fake):
    write_kit()
    write_kit(who=())
    assert [request["output_config"]["effort"] for request in fake.requests] == ["low", "medium"]


def test_the_order_is_the_same_whoever_the_motive_names(fake):
    for name in ("Adalind", "bo", "Frau Zwirbel", "Zwirbel"):
        write_kit(motive=f"{name} wollte ein Boot.")
    assert all(request == fake.requests[0] for request in fake.requests)
    assert data_of(fake.requests[0])["motiv"] == "(jemand) wollte ein Boot."


def test_orders_without_a_theme_get_different_ones(fake):
    for city in ("Ulm", "Kiel", "Graz"):
        write_kit(city=city)
    assert len({data_of(request)["thema"] for request in fake.requests}) > 1


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("title", "x" * 61),
        ("deed", "Es war {name}."),
        ("teaser", "Bos Glocke ist weg."),
        ("times.1.ruled_out_by.sight", "Frau Zwirbel hielt Wache."),
        ("ending", "Adalind freut sich."),
        ("parts.0.secret", "Ich bin in Bo verliebt."),
        ("parts.1.secret", " "),
        ("parts.1.secret", "Ich bin {name}."),
        ("parts", kit_for(4)["parts"]),
    ],
)
def test_a_flawed_kit_is_sent_back_with_the_place_of_the_flaw(fake, path, value):
    fake.will(flawed := draft(path, value))
    kit, cause = write_kit()
    assert (kit.title, cause, outcomes()) == (TITLE, "", ["unusable", "ok"])
    _, echoed, plea = fake.requests[1]["messages"]
    assert echoed == {"role": "assistant", "content": flawed}
    assert f"- {path}: " in plea["content"]


def test_a_part_may_name_its_own_suspect(fake):
    fake.will(draft("parts.1.motive", "Bo wollte ausschlafen."))
    assert write_kit()[0].parts[1].motive == "Bo wollte ausschlafen."


def test_there_is_one_repair_round_and_the_cause_quotes_nothing(fake):
    fake.will("", draft("deed", "Es war {verraten}."))
    assert write_kit() == (None, "Die Antwort hielt sich nicht an die Regeln des Spiels.")
    assert len(fake.requests) == 2
    assert not fake.rejections


@pytest.mark.parametrize(("stop", "cause"), [("max_tokens", "abgeschnitten"), ("refusal", "verweigert")])
def test_a_cut_or_refused_kit_is_not_paid_for_twice(fake, stop, cause):
    fake.will(Reply('{"title": "Der', stop=stop))
    kit, told = write_kit()
    assert kit is None
    assert cause in told
    assert len(fake.requests) == 1


def test_the_resolution_is_told_the_verdict_and_must_name_the_culprit(fake):
    fake.will("Es war *Bo*.\n\nAlle lachen.", "Es war Adalind.")
    assert tell_resolution(CASE, "Adalind", False, PLAYER) == "Es war Bo. Alle lachen."
    story = data_of(fake.requests[0])
    assert (story["täter"]["name"], story["beschuldigt"], story["gelöst"]) == ("Bo", "Adalind", False)
    assert story["motiv"] == CASE.motive
    assert tell_resolution(CASE, "Adalind", False, PLAYER) is None
