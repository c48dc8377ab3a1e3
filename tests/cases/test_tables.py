import io
import zipfile

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command

from cases.catalogue.where import suggest_where
from cases.models import Animal, City, Item, Place
from cases.tables.errors import TableError
from cases.tables.kinds import ANIMALS, ITEMS, KINDS, PLACES
from cases.tables.limits import MAX_FILE_BYTES, MAX_ROWS
from cases.tables.plan import make_plan
from cases.tables.store import carry_out, export_table, import_table
from common.workbook import MAX_UNPACKED_BYTES
from tests.cases.catalogue_files import workbook

pytestmark = pytest.mark.django_db

HEADER = "Nummer;Name;Tierart;Alter;Charisma;Kriminalitätslevel;Charakter"
ROWS = "1;Jürgen;Bär;7;3;0;Brummt süß\n2;Chloé;Kröte;;10;9;Hüpft\n"
TABLE = f"{HEADER}\n{ROWS}"
CELLS = [HEADER.split(";"), [1, "Jürgen", "Bär", 7.0, 3, 0, "Brummt süß"], [2, "Chloé", "Kröte", None, 10, 9, "Hüpft"]]


def load(text, kind=ANIMALS):
    return import_table(text if isinstance(text, bytes) else text.encode(), kind)


def detective():
    return Animal.objects.get(part="detective").name


FORMS = {
    "plain": TABLE,
    "windows": TABLE.replace("\n", "\r\n").encode("cp1252"),
    "mac": TABLE.replace("\n", "\r").encode("mac_roman"),
    "unicode text": TABLE.replace(";", "\t").encode("utf-16"),
    "commas and spaces": TABLE.replace(";", ", "),
    "sep line": "\ufeffsep=#\n" + TABLE.replace(";", "#"),
    "titles and blanks": f"Tiere, Stand Mai\nName\n\n{HEADER.upper()}\n;;;;;;\n{ROWS}\n",
    "template rows": f"{TABLE}3;;;;;;\n4",
    "typo and remark": TABLE.replace("Charisma", "Charimas (0-10)").replace("ä", "ae", 1),
    "repeated header": f"{TABLE}{HEADER}\n",
    "reversed": "\n".join(";".join(reversed(line.split(";"))) for line in TABLE.splitlines()),
    "code fence": f"```csv\n{TABLE}```\n",
    "colours": TABLE.replace("Name", "\x1b[1;4mName\x1b[0m").replace("Bär", "\x1b[38;5;2mBär\x1b[m"),
    "markdown": "".join(
        f"| {line.replace(';', ' | ')} |\n" for line in [HEADER, "---;" * 6 + "---", *ROWS.splitlines()]
    ),
    "decimals": TABLE.replace(";10;", ";10,0;"),
    "xlsx": workbook([["Notizen"]], [["Unsere Tiere"], [], *CELLS, [3]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_table_gives_the_same_animals(form):
    load(FORMS[form])
    fields = ("number", "name", "species", "age", "charisma", "criminality", "fitness", "character")
    assert list(Animal.objects.order_by("number").values_list(*fields)) == [
        (1, "Jürgen", "Bär", 7, 3, 0, 5, "Brummt süß"),
        (2, "Chloé", "Kröte", None, 10, 9, 5, "Hüpft"),
    ]


def zipped(content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", "")
        archive.writestr("xl/sharedStrings.xml", content)
    return out.getvalue()


REFUSALS = {
    "Zeile 3, Spalte Charisma: „viel“": TABLE.replace(";10;", ";viel;"),
    "Zeile 3, Spalte Charisma: „11“": TABLE.replace(";10;", ";11;"),
    "Zeile 4, Spalte Charisma: „2,5“": "sep=;\n" + TABLE.replace(";10;", ";2,5;"),
    "Zeile 2, Spalte Alter: „1.000“": TABLE.replace(";7;", ";1.000;"),
    "Zeile 3, Spalte Name: Die Zelle ist leer": TABLE.replace("Chloé", ""),
    "Zeile 3, Spalte Name: Der Text hat 41": TABLE.replace("Chloé", "x" * 41),
    "Zeile 3, Spalte Name: .* schon in Zeile 2": TABLE.replace("Chloé", "JÜRGEN"),
    "Zeile 3, Spalte Tierart": TABLE.replace("Kröte", ""),
    "Zeile 3, Spalte 8": TABLE.replace("Hüpft", "Hüpft; quakt"),
    "Zeile 3: Ein Anführungszeichen": TABLE.replace("Hüpft", '"Hüpft'),
    "Zeile 1: .* fehlt die Spalte Name": TABLE.replace("Name", "Vorname"),
    "Zeile 1, Spalte Alter: .* zweimal": TABLE.replace("Nummer", "Alter"),
    "Tabelle für Dinge": "Name;Beschreibung\nHut;rot",
    "Kopfzeile fehlt": ROWS,
    "kein Eintrag": HEADER,
    "ist leer": "",
    "Zeile 4, Spalte Alter: Die Formel": workbook([*CELLS, [3, "Bo", "Hund", "=1+1"]]),
    "Zeile 4, Spalte Name: .* Fehler #REF!": workbook([*CELLS, [3, "#REF!", "Hund"]]),
    "Zeile 3, Spalte Charakter: .* Fehler #NV": TABLE.replace("Hüpft", "#NV"),
    "beschädigt": workbook(CELLS)[:-200],
    "hat ein Passwort": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "entpackt größer": zipped(bytes(MAX_UNPACKED_BYTES + 1)),
    "größer als 5 MB": TABLE + "\n" * MAX_FILE_BYTES,
    "mehr als 5.000 Zeilen": TABLE + "3\n" * MAX_ROWS,
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_refusal_names_its_cause_and_stores_nothing(message):
    with pytest.raises(TableError, match=message):
        load(REFUSALS[message])
    assert not Animal.objects.exists()


def test_names_match_in_any_case_and_missing_columns_keep_their_values():
    load(TABLE)
    plan = load("name;fitness;charisma;Hersteller\nJÜRGEN;9;;Oma\nchloé;5;10;")
    assert [(change.label, change.differences) for change in plan.changed] == [("Jürgen", [("Fitness", 5, 9)])]
    assert [change.label for change in plan.unchanged] == ["Chloé"]
    assert "Hersteller" in plan.notes[0]
    bear = Animal.objects.get(name="Jürgen")
    assert (bear.fitness, bear.charisma, bear.age, bear.character) == (9, 3, 7, "Brummt süß")


def test_places_match_by_city_and_name_and_keep_their_phrase():
    load('Stadt,Location,Atmosphäre\nKöln,"Café ""Eck""","eng,\nlaut"\nKÖLN,Hafen,nass\nUlm,Hafen,klein', PLACES)
    Place.objects.filter(name="Hafen", city__name="Köln").update(where="im Hafen")
    load("Stadt;Ort;Atmosphäre\nköln;hafen;trocken", PLACES)
    assert list(Place.objects.values_list("city__name", "name", "where", "atmosphere")) == [
        ("Köln", 'Café "Eck"', 'im Café "Eck"', "eng,\nlaut"),
        ("Köln", "Hafen", "im Hafen", "trocken"),
        ("Ulm", "Hafen", "am Hafen", "klein"),
    ]


def test_a_single_column_is_not_cut_at_commas():
    load("Name\nSalz, grob\nHut", ITEMS)
    assert [item.name for item in Item.objects.all()] == ["Hut", "Salz, grob"]


def test_only_the_word_itself_makes_a_detective():
    Animal.objects.create(name="Wimpy", species="Galago", part="detective")
    load("Name;Tierart;Charakter\nAda;Eule;Liest Detektivgeschichten\nBo;Hund;Mag Detektiv-Romane")
    assert detective() == "Wimpy"
    plan = load("Name;Charakter\nAda;Eine kluge Detektivin.")
    assert detective() == "Ada"
    assert {change.label for change in plan.changed} == {"Ada", "Wimpy"}


def test_two_detectives_are_refused_unless_one_already_is():
    both = "Name;Tierart;Charakter\nAda;Eule;Detektiv\nBo;Hund;Wäre gern Detektiv"
    with pytest.raises(TableError, match=r"Zeile 3, Spalte Charakter: .* Zeile 2"):
        load(both)
    Animal.objects.create(name="Ada", species="Eule", part="detective")
    assert "Detektiv bleibt Ada" in load(both).notes[0]
    assert detective() == "Ada"


@pytest.mark.parametrize("character", ["Klug", "Ein Detektiv"])
@pytest.mark.parametrize("selected", [["Ada"], ["Ada", "Bo"], ["Ada", "Wimpy"]])
def test_an_untouched_export_of_some_animals_keeps_the_detective(character, selected):
    Animal.objects.create(name="Wimpy", species="Galago", part="detective", character=character)
    for name in ("Ada", "Bo"):
        Animal.objects.create(name=name, species="Eule", character="Wäre gern Detektiv")
    plan = load(export_table(Animal.objects.filter(name__in=selected), ANIMALS))
    assert (len(plan.unchanged), plan.changed, detective()) == (len(selected), [], "Wimpy")


def test_taking_the_word_from_the_detective_passes_the_part_on():
    Animal.objects.create(name="Wimpy", species="Galago", part="detective", character="Detektiv")
    Animal.objects.create(name="Ada", species="Eule", character="Detektivin")
    load("Name;Charakter\nAda;Detektivin\nWimpy;In Rente")
    assert detective() == "Ada"


def test_a_name_with_an_invisible_character_matches_its_export():
    Place.objects.create(city=City.objects.create(name="Klein\xadstadt"), name="Rat\xadhaus")
    assert len(load(export_table(PLACES.stored(), PLACES), PLACES).unchanged) == 1


def test_a_new_animal_takes_a_name_that_another_once_had():
    ada = Animal.objects.create(name="Ada", species="Eule")
    ada.name = "Ida"
    ada.save()
    load("Name;Tierart\nAda;Hund")
    assert [animal.species for animal in Animal.called("Ada")] == ["Hund"]


def test_an_import_writes_in_bulk_and_never_over_what_changed_since_its_plan(django_assert_max_num_queries):
    rows = [f"Stadt {n};Ort {n};" for n in range(200)]
    load("\n".join(["Stadt;Ort;Atmosphäre", *rows[:100]]), PLACES)
    data = "\n".join(["Stadt;Ort;Atmosphäre", *(f"{row}neu" for row in rows)]).encode()
    stale = make_plan(data, PLACES)
    Place.objects.filter(name="Ort 1").update(where="daheim")
    with pytest.raises(TableError, match="gerade geändert"):
        carry_out(stale)
    plan = make_plan(data, PLACES)
    with django_assert_max_num_queries(10):
        carry_out(plan)
    assert Place.objects.filter(atmosphere="neu").count() == 200
    assert Place.objects.get(name="Ort 1").where == "daheim"


def test_the_picture_column_takes_only_pictures_that_are_here():
    name = default_storage.save("pictures/hut.webp", ContentFile(b"webp"))
    plan = load(f"Name;Bild\nHut;/media/{name}\nSchal;/items/schal.png\nUhr;../secret-key", ITEMS)
    assert [item.picture.name for item in Item.objects.all()] == [name, "", ""]
    assert len(plan.notes) == 1


AWKWARD = ["=1+1", "'=x", "-Strich", "@a", "'tja", 'Sagt "a"; "b"', "zwei\r\nZeilen", "Wäre gern Detektiv"]
AWKWARD += ["#NV", "---", "a\n---\n| b | c |\n```"]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_an_export_imports_again_unchanged(kind):
    city = City.objects.create(name="+Ulm")
    for index, text in enumerate(AWKWARD):
        Animal.objects.create(name=f"={index}", species="Bär", character=text, part="suspect" if index else "detective")
        Place.objects.create(city=city, name=f"={index}", atmosphere=text)
        Item.objects.create(name=f"={index}", description=text)
    exported = export_table(kind.stored(), kind)
    assert ";'=1+1\r\n" in exported
    assert len(make_plan(exported.encode(), kind).unchanged) == len(AWKWARD)
    kind.model.objects.all().delete()
    load(exported, kind)
    assert export_table(kind.stored(), kind) == exported


def test_the_commands(tmp_path, capsysbinary):
    file = tmp_path / "tiere.csv"
    with pytest.raises(CommandError, match="gibt es nicht"):
        call_command("import_table", "animals", file)
    file.write_bytes(TABLE.encode())
    call_command("import_table", "animals", file, "--dry-run")
    assert not Animal.objects.exists()
    call_command("import_table", "animals", file)
    assert capsysbinary.readouterr().out.decode().endswith("Tiere: 2 neu, 0 geändert, 0 unverändert.\n")
    call_command("export_table", "animals")
    assert capsysbinary.readouterr().out.decode().split("\r\n")[:2] == [
        "\ufeffNummer;Name;Tierart;Alter;Charisma;Freundlichkeit;Fitness;Zauberkraft;Schelmischkeit;"
        "Kriminalitätslevel;Intelligenz;Charakter",
        "2;Chloé;Kröte;;10;5;5;5;5;9;5;Hüpft",
    ]


@pytest.mark.parametrize(
    ("name", "where"),
    [
        ("Markusplatz", "auf dem Markusplatz"),
        ("Krämergasse", "in der Krämergasse"),
        ("Café Mondlicht", "im Café Mondlicht"),
        ("Hauptbahnhof", "am Hauptbahnhof"),
        ("Bäckerei", "in der Bäckerei"),
        ("Der Alte Hafen", "am Alten Hafen"),
        ("Brandenburger Tor", "am Brandenburger Tor"),
        ("Platz der Republik", "auf dem Platz der Republik"),
        ("Omas Garten", "in Omas Garten"),
        ("Unsere Küche", "in unserer Küche"),
        ("Mein Balkon", "auf meinem Balkon"),
        ("Bei uns zu Hause", "bei uns zu Hause"),
        ("Zu Hause", "zu Hause"),
        ("Kita Sonnenschein", "in der Kita Sonnenschein"),
        ("Schöner Brunnen", "am Schönen Brunnen"),
        ("Ulmer Münster", "im Ulmer Münster"),
        ("Hackesche Höfe", "in den Hackeschen Höfen"),
        ("Rathaus Schöneberg", "im Rathaus Schöneberg"),
        ("Hamburg Hauptbahnhof", "am Hamburg Hauptbahnhof"),
        ("Tante Ernas Laden", "in Tante Ernas Laden"),
        ("Freiwillige Feuerwehr", "bei der Freiwilligen Feuerwehr"),
        ("St. Michaelis", "in St. Michaelis"),
        ("Zur Linde", "im Lokal „Zur Linde“"),
        ("Knarzendes Haus", "am Ort „Knarzendes Haus“"),
        ("Hamburg", "am Ort „Hamburg“"),
        ("Papagei", "am Ort „Papagei“"),
        ("Giardini", "am Ort „Giardini“"),
    ],
)
def test_suggested_phrases(name, where):
    assert suggest_where(name) == where
