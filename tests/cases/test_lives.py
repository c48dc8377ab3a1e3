import itertools
import re

import pytest

from cases.logic.kinds import puzzle_of
from cases.logic.world import STATS, Character, Life, Stats
from cases.media.art.animal_species import SPECIES
from cases.models import Animal
from cases.providers.claims import TESTIMONY
from cases.script import life_lines, lives
from cases.script.clue_words import names_any
from cases.starter.catalogue import load_catalogue
from cases.tables.errors import TableError
from cases.tables.kinds import ANIMALS
from cases.tables.store import export_table, import_table
from tests.cases.specs import case
from tests.cases.test_catalogue_admin import animal_form

BO = Character(name="Bo", species="Hund")
ADA = Character(name="Ada", species="Wolpertinger")
NATURES = [Stats(), *(Stats(**{stat: value}) for stat in STATS for value in (0, 10))]


@pytest.fixture
def starters(db):
    load_catalogue()
    return {animal.name: animal.copy() for animal in Animal.objects.all()}


def test_every_species_and_nature_has_a_whole_life():
    words = [word for group in SPECIES for word in group.split()]
    assert [word for word in words if not life_lines.species(word)] == []
    animals = [
        Character(name=f"Tier {number}", species=species, stats=stats)
        for number, (species, stats) in enumerate(zip([*words, "Qux", "?"], itertools.cycle(NATURES)))
    ]
    for who, other in itertools.pairwise(animals):
        for line in lives.facts(who, [other]):
            assert re.fullmatch(r"[^:]+: [A-ZÄÖÜ„?][^{}]+[.!?]", line), line
            assert life_lines.general().evasion not in line


def test_no_built_in_line_sounds_like_testimony():
    files = life_lines.FOLDER.glob("*.toml")
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines() if line[:1] != "#"]
    assert len(lines) > 1000
    assert [line for line in lines if TESTIMONY.search(line)] == []


@pytest.mark.parametrize(
    ("character", "subject", "words", "is_said"),
    [
        ("Tanzt gern und hat Angst vor lauten Gewittern.", "fear", "vor lauten Gewittern.", True),
        ("Isst am liebsten Spaghetti mit Soße.", "food", "Spaghetti mit Soße", True),
        ("Ein König ohne Land", "work", "regiere", True),
        ("Hat keine Angst vor Spinnen.", "fear", "Spinnen", False),
        ("Fürchtet sich vor seinem Schatten.", "fear", "Schatten", False),
        ("Tanzt nie.", "hobby", "Tanzen", False),
    ],
)
def test_the_character_text_counts(character, subject, words, is_said):
    assert (words in lives.about(BO.but(character=character), subject)) == is_said


@pytest.mark.parametrize(
    ("written", "said"),
    [("Nur {Kekse}!", "Nur {Kekse}!"), ("Möhren", "Mein Lieblingsessen? Möhren!"), ("ich mag Eis", "Ich mag Eis.")],
)
def test_what_is_written_wins(written, said):
    assert lives.about(BO.but(life=Life(food=written)), "food") == said


def test_jokes_change_and_ages_do_not():
    assert len({lives.about(BO, "joke", asked_before=count) for count in range(4)}) == 4
    assert len({lives.about(BO, "age", asked_before=count) for count in range(4)}) == 1
    assert "Ich bin ein Jahr alt." in lives.about(BO.but(age=1), "age")


def test_an_opinion_follows_both_animals_but_not_criminality():
    said = lives.opinion(ADA, BO)
    gruff, crooked = Stats(friendliness=0), Stats(criminality=10)
    assert said != lives.opinion(ADA.but(stats=gruff), BO)
    assert said != lives.opinion(ADA, BO.but(stats=gruff))
    assert said != lives.opinion(ADA, BO.but(species="Igel"))
    assert said != lives.opinion(ADA.but(species="Dackel"), BO)
    assert lives.facts(ADA, [BO]) == lives.facts(ADA.but(stats=crooked), [BO.but(stats=crooked)])


@pytest.mark.parametrize(
    ("sentence", "phrase", "is_named"),
    [
        ("Ich mag Haselnüsse.", "Nuss", True),
        ("Ich mag Marmelade.", "Erdbeermarmelade", True),
        ("Am schönsten ist Raketenrot.", "trägt rote Socken", True),
        ("Am schönsten ist Pokalgold.", "goldene Knöpfe", True),
        ("Ich wohne im Hafen.", "am Alten Hafen", True),
        ("Ich bin leise.", "Eis", False),
        ("Ich wohne auf dem Baum.", "auf dem Markt", False),
    ],
)
def test_a_clue_is_known_in_any_form(sentence, phrase, is_named):
    assert names_any(sentence, [phrase]) == is_named


def test_a_line_that_names_a_clue_gives_way_to_the_next():
    who = BO.but(life=Life(food="Lakritz!", opinions=(("ada", "Ada riecht nach Lakritz."),)))
    assert lives.opinion(who, ADA) == "Ada riecht nach Lakritz."
    assert lives.opinion(who, ADA, ["Lakritz"]) == lives.opinion(BO, ADA)
    assert "Würstchen" in lives.about(who, "food", ["Lakritz"])
    assert not re.search("Lakritz|Würstchen|Fall", lives.about(who, "food", ["Lakritz", "Wurst"]))
    assert "Hund" in lives.about(who, "species", ["Hundehütte"])


@pytest.mark.parametrize("kind", ["alibi", "liar", "order", "counts", "pairs"])
def test_a_real_case_leaves_everyone_something_to_say(starters, kind):
    made = case(1, "knifflig", 5, kind)
    terms = [term.name for term in puzzle_of(made).terms() if term.sort != "animal"]
    avoid = [*terms, *(place.name for place in made.places)]
    said = " ".join(line for who in starters.values() for line in lives.facts(who, [BO], avoid))
    assert life_lines.general().evasion not in said
    assert [word for word in avoid if re.search(rf"\b{re.escape(word)}\b", said)] == []


def test_each_starter_has_a_life_of_its_own(starters):
    assert [life_lines.starter(who).name for who in starters.values()] == list(starters)
    for starter in life_lines.starters():
        assert starter.says.keys() == lives.SUBJECTS.keys()
        assert starter.thinks.keys() < starters.keys()
    hedi, momo = starters["Hedi"], starters["Momo"].but(name="Schnarchi")
    assert lives.opinion(hedi, momo).startswith("Schnarchi hat mir im Mai")
    assert "Rolltreppen. Die sind so" in lives.about(momo, "fear")
    assert "vor Mäusen." in lives.about(momo.but(character="Hat Angst vor Mäusen."), "fear")


def test_only_written_lines_are_stored(starters):
    assert starters["Momo"].model_dump()["life"] == {}
    who = BO.but(life=Life(joke="Wau.", opinions=(("Ada", "Nett."),)))
    assert who.life.model_dump_json() == '{"joke":"Wau.","opinions":[["Ada","Nett."]]}'
    assert Character.model_validate_json(who.model_dump_json()) == who


def test_the_form_shows_what_is_derived_and_stores_only_what_is_typed(admin_client):
    bo, ada = Animal.objects.create(name="Bo", species="Hund"), Animal.objects.create(name="Ada", species="Igel")
    url = f"/admin/cases/animal/{bo.pk}/change/"
    page = admin_client.get(url).text
    assert f'placeholder="{lives.about(BO, "food")}"' in page
    assert lives.opinion(BO, ada.copy()) in page
    assert "nicht die Form" in admin_client.post(url, animal_form(opinions="Alle sind nett")).text
    assert "„Eda“ gibt es nicht" in admin_client.post(url, animal_form(opinions="Eda: Nett.")).text
    admin_client.post(url, animal_form(life_joke="Wau?\r\nWau!", opinions="ada: Ada pikst.\r\n\r\n"))
    ada.name = "Ida"
    ada.save()
    bo.refresh_from_db()
    assert bo.copy().life == Life(joke="Wau? Wau!", opinions=(("Ida", "Ida pikst."),))
    ada.delete()
    assert admin_client.post(url, animal_form(opinions=bo.opinions)).status_code == 302


def test_tables_carry_lives(db):
    def load(text):
        import_table(text.encode(), ANIMALS)
        return Animal.objects.get().copy().life

    life = load('Name;Tierart;Essen;Witz;Meinungen\nBo;Hund;Wurst;=Wau;"Ada: Nett.\nCy: Laut; sehr."')
    assert life == Life(food="Wurst", joke="=Wau", opinions=(("Ada", "Nett."), ("Cy", "Laut; sehr.")))
    exported = export_table(Animal.objects.all(), ANIMALS)
    Animal.objects.all().delete()
    assert load(exported) == life
    assert load("Name;Alter\nBo;3") == life
    assert load("Name;Witz;Angst\nBo;7;10") == life
    assert load("Name;Witz\nBo;") == life.but(joke="")
    with pytest.raises(TableError, match=r"Zeile 2, Spalte Meinungen: .*nicht die Form"):
        load("Name;Meinungen\nBo;mag alle")
    with pytest.raises(TableError, match="erlaubt sind 200"):
        load(f"Name;Witz\nBo;{'ha' * 101}")
