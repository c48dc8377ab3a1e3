from itertools import product

import pytest

from cases.logic import reasoning
from cases.logic.kit import fill
from cases.sagas.logic import casts, signs
from cases.sagas.logic.conflicts import conflicts
from cases.sagas.logic.discretion import Discretion
from cases.sagas.logic.plan import EPILOGUE, Appearance, ArcBrief, Assembly, Chapter, Finale, Plan, Possession
from cases.script import mentions
from cases.staging.scenes import Chase
from games.detective.rules.saga import itinerary
from tests.cases.sagas.plans import DEMON, STOCK, cast, make
from tests.cases.specs import LEVELS, NAMES


@pytest.mark.parametrize(("difficulty", "suspects", "chapters"), [*product(LEVELS, (3, 4, 5, 7), (2, 8))])
def test_the_chapters_differ_by_mastermind_only_in_deciding_clues(difficulty, suspects, chapters):
    plan = Plan(seed=f"{suspects}", cast=cast(suspects), difficulty=difficulty, chapters=(Chapter(),) * chapters)

    def seen(made):
        edition, cases = made
        deciding = {clue.id for clue in edition.clues if clue.is_deciding}
        blanked = [
            case.but(cards=tuple(c.but(text="", thing=None) if c.lasting in deciding else c for c in case.cards))
            for case in cases[:-1]
        ]
        return blanked, edition.extras, edition.parts, edition.discretion, {**edition.texts, EPILOGUE: ""}

    first, *others = (make(plan.but(mastermind=name)) for name in NAMES[:suspects])
    assert all(seen(other) == seen(first) for other in others)
    for edition, cases in (first, *others):
        assert len(reasoning.remaining(cases[-1], [*edition.clues, *edition.extras])) > 1
        assert [[card.lasting for card in case.cards if card.lasting] for case in cases[:-1]] == [
            [clue.id] for clue in edition.clues
        ]


def test_a_chapters_culprit_is_the_mastermind_as_often_as_chance_has_it():
    made = [make(Plan(seed=str(seed), cast=cast(4), chapters=(Chapter(),) * 2))[1] for seed in range(80)]
    hits = sum(chapter.culprit == finale.culprit for *chapters, finale in made for chapter in chapters)
    assert 25 <= hits <= 55


def test_those_who_are_due_next_stand_in():
    late = (Appearance(animal="Cleo", from_chapter=3), Appearance(animal="Dex", from_chapter=2))
    plan = Plan(cast=(*cast(2), *late, Appearance(animal="Eli", pauses=(1, 2))))
    assert [casts.chapter_cast(plan, STOCK, number)[2:] for number in (1, 2, 3)] == [
        ["Dex"],
        ["Dex"],
        ["Cleo", "Dex", "Eli"],
    ]


def test_newcomers_and_announced_returns_get_an_entrance():
    away = (Appearance(animal="Dex", pauses=(2,)), Appearance(animal="Eli", pauses=(2,), announces_return=False))
    late = Appearance(animal="Fritzi", from_chapter=2, announces_return=False)
    edition, _ = make(Plan(cast=(*cast(3), *away, late, Appearance(animal="Gus")), mastermind="Gus", twist=True))
    entrances = [leg for leg in itinerary.of_saga(edition, ()) if leg.kind == "entrance"]
    assert [(leg.part, leg.animal, itinerary.is_return(edition, leg.part, leg.animal)) for leg in entrances] == [
        (2, "Fritzi", False),
        (3, "Dex", True),
        (4, "Gus", False),
    ]


@pytest.mark.parametrize("maturity", ["kindgerecht", "erwachsen"])
def test_a_possession_has_one_sign_a_chapter_and_no_demon_before_the_finale(maturity):
    plan = Plan(cast=cast(4), possession=Possession(host="Bo", demon=DEMON), chapters=(Chapter(),) * 8)
    edition, (*chapters, finale) = make(plan.but(maturity=maturity, theme=f"Es spukt. {DEMON} erwacht."))
    lines = [fill(sign, name="Bo") for sign in (signs.GENTLE if maturity == "kindgerecht" else signs.DARK)]
    assert sorted(signs.of_saga(edition)) == sorted(lines)
    assert [len(signs.of_chapter(edition, number)) for number in range(1, 10)] == [1] * 8 + [0]
    assert not any("\n" in case.ending for case in chapters)
    early = [*lines, edition.theme, *(case.model_dump_json() for case in chapters), *(c.text for c in edition.extras)]
    assert DEMON not in " ".join([*early, *(text for slot, text in edition.texts.items() if slot != EPILOGUE)])
    assert (finale.culprit, "Bo" in finale.suspect_names) == (DEMON, False)


def test_an_arcs_culprit_stays_out_until_the_last_saga():
    brief = ArcBrief(culprit="Bo", alias="der Schatten")
    for seed in range(10):
        edition, cases = make(Plan(seed=str(seed), arc=brief))
        assert not mentions.mentioned(["Bo"], " ".join(case.model_dump_json() for case in cases), any_case=False)
    assert edition.texts[EPILOGUE].endswith("Der Schatten aber ist weiterhin auf der Flucht.")


def test_motives_are_verbatim():
    chapters = (Chapter(culprit="Bo", motive="Bo wollte {stadt} <b>ärgern</b>."), Chapter())
    _, cases = make(Plan(cast=cast(4), chapters=chapters, finale=Finale(motive="Aus Liebe.")))
    assert [(cases[0].culprit, cases[0].motive), cases[-1].motive] == [("Bo", chapters[0].motive), "Aus Liebe."]


def test_only_what_shapes_the_cases_changes_the_fingerprint():
    plan = Plan(cast=cast(3), chapters=(Chapter(), Chapter()))
    staged = plan.but(song="tune:saga", chapters=(Chapter(gift="car:1", assembly=Assembly()), Chapter()))
    assert staged.fingerprint == plan.fingerprint != plan.but(chapters=(Chapter(culprit="Bo"), Chapter())).fingerprint


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"chapters": (Chapter(),)}, "2 bis 8 Kapitel"),
        ({"twist": True, "finale": Finale(kind="flucht")}, "Twist und Gericht"),
        ({"twist": True, "cast": cast(3)}, "4 bis 8 Verdächtige, nicht 3"),
        ({"mastermind": "Gus"}, "muss zur Besetzung gehören"),
        ({"possession": Possession(host="Ada", demon="Bo")}, "Dämonenform"),
        ({"possession": Possession(host="Gus", demon=DEMON)}, "in jedem Kapitel"),
        ({"mastermind": "Bo", "finale": Finale(kind="verteidigung", defendant="Bo")}, "nur ein Unschuldiger"),
        ({"finale": Finale(city="Leer")}, "weniger als 3 Orte"),
        ({"finale": Finale(motive="Der Kater ist tot.")}, "stirbt kein Tier"),
        ({"arc": ArcBrief(culprit="Bo")}, "Culprit des Arcs"),
        ({"arc": ArcBrief(culprit="Gus"), "finale": Finale(motive="Gus wollte es so.")}, "nennt den Culprit"),
        ({"chapters": (Chapter(culprit="Gus"), Chapter())}, "Kapitel 1: Gus spielt hier nicht mit"),
        ({"chapters": (Chapter(motive="Bo zieht die Fäden."), Chapter())}, "verrät zu viel"),
        ({"chapters": (Chapter(assembly=Assembly(), chase=Chase(fugitive="Bo")), Chapter())}, "nur Platz für eines"),
        ({"chapters": (Chapter(), Chapter(assembly=Assembly()))}, "gleich das Finale"),
        ({"twist": True, "mastermind": "Bo", "chapters": (Chapter(chase=Chase(fugitive="Bo")), Chapter())}, "zu sehen"),
    ],
)
def test_a_conflict_says_what_to_change(changes, words):
    assert any(words in found.message for found in conflicts(Plan(cast=cast(4)).but(**changes), STOCK))


SECRET = Discretion(
    cast=("Bo", "Dr. Cleo Klug", "Fuchs"), hidden=(DEMON, "Gräfin Xenia Klug"), alias="Der Schattenkanzler"
)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Es regnet. Dahinter steckt Bo. Ende.", "Es regnet. Ende."),
        ("Bo steckt wohl schon lange dahinter!", ""),
        ("Bo zieht im Dunkeln die Fäden.\nEs regnet.", "Es regnet."),
        ("Der Drahtzieher heißt Dr. Cleo Klug. Es regnet.", "Es regnet."),
        ("Cleo hat alles von Anfang an geplant.", ""),
        ("Der Fuchs ist der Kopf hinter allem.", ""),
        ("Wer zieht die Fäden? Natürlich Bo.", "Wer zieht die Fäden?"),
        ("Bo lächelt. Er ist der wahre Täter.", "Bo lächelt."),
        ("Bo ist der Schattenkanzler.", ""),
        (f"Im Keller lacht {DEMON}.", ""),
        (f"An der Wand steht: {DEMON.upper()}!", ""),
        ("Im Keller lacht Xenia.", ""),
        ("Bo ist der Boss der Bande.", ""),
        ("Der Auftraggeber war Bo.", ""),
        ("Bo zieht sämtliche  Fäden.", ""),
        ("Dahinter aber verbirgt sich Bo.", ""),
        ("Bo steckt, wie sich zeigt, seit vielen Jahren ganz allein dahinter.", ""),
        ("Hinter den Diebstählen steckt Bo.", ""),
        ("Hinter dem Schattenkanzler verbirgt sich Bo.", ""),
        ("Bo, der Schattenkanzler, lacht.", ""),
        ("„Ich bin der Schattenkanzler“, sagt Bo.", ""),
        ("Es gibt einen Drahtzieher. Sein Name ist Bo.", "Es gibt einen Drahtzieher."),
        ("Da kommt Bo. Das ist der Drahtzieher!", "Da kommt Bo."),
        ("Wer zieht die Fäden? Cleo? Nein, Bo!", "Wer zieht die Fäden?"),
    ],
)
def test_an_unmasking_sentence_is_struck(text, kept):
    assert SECRET.scrub(text) == kept


@pytest.mark.parametrize(
    "text",
    [
        "Jemand zieht im Dunkeln die Fäden. Bo ahnt nichts davon.",
        "Bo hat die Torte versteckt.\n\nWer steckt dahinter?",
        "Der Schattenkanzler war weiterhin auf der Flucht.",
        "Bo jagt den Schattenkanzler.",
        "Bo war dem Schattenkanzler auf der Spur.",
        "Bo wartet hinter all den Kisten.",
        "Bo sucht hinter allen Türen.",
        "Frau Klug backt einen Kuchen.",
    ],
)
def test_a_hint_stays(text):
    assert SECRET.scrub(text) == text
