import pytest

from games.cards.decks.errors import DeckError
from games.cards.decks.reading import read_deck

QUESTION, ANSWERS = "Erst ________, dann Tee.", ['Café "Möwe"', "Käse; alt"]
CAFE = '"Café ""Möwe"""'
FILES = {
    "typed": 'Erst ___, dann Tee.\n\n  Café "Möwe" \nKäse; alt',
    "one column": f'"Erst _, dann Tee."\n{CAFE}\n"Käse;\nalt"\n',
    "header": f'Karte\nErst _, dann Tee.\n{CAFE}\n"Käse; alt"\n',
    "remarks": f'# Export vom Montag\nKarte\nErst _, dann Tee.\n{CAFE}\n"Käse; alt"\n',
    "fenced": '```text\nErst ___, dann Tee.\nCafé "Möwe"\nKäse; alt\n```\n',
    "sections": 'Fragen:\nErst _, dann Tee.\n\nAntworten:\nCafé "Möwe"\nKäse; alt\n',
    "sep line": f'sep=;\nErst _, dann Tee.\n{CAFE}\n"Käse; alt"\n',
    "sep line with a comma": f"sep=,\nErst _, dann Tee.\n{CAFE}\nKäse; alt\n",
    "empty cells": f'Erst _, dann Tee.;;\n;;\n{CAFE};;\n"Käse; alt";;\n;;\n',
    "empty cells, commas": f'"Erst _, dann Tee.",,\n{CAFE},,\nKäse; alt,,\n',
    "numbered": f'1;Erst _, dann Tee.\n2;{CAFE}\n3;"Käse; alt"\n4;\n',
    "template": f'Titel;;\n\nNR;TEXT;VON\n1;Erst _, dann Tee.;Mia\n2;{CAFE};\n3;"Käse; alt";Tom\n4;;\n',
    "two columns": f'Frage,Antwort\n"Erst _, dann Tee.",{CAFE}\n,Käse; alt\n',
    "two columns, no header": f"Erst _, dann Tee.\t{CAFE}\n\tKäse; alt\n",
}


def read(text, file_name="deck.txt"):
    return read_deck(text.encode(), file_name)


@pytest.mark.parametrize("file_name", ["deck.txt", "deck.csv"])
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\n"), ("cp1252", "\r\n"), ("utf-16", "\r")])
@pytest.mark.parametrize("name", FILES)
def test_the_same_cards_however_they_were_saved(name, encoding, line_end, file_name):
    draft = read_deck(FILES[name].replace("\n", line_end).encode(encoding), file_name)
    assert (draft.questions, draft.answers) == ([QUESTION], ANSWERS)


@pytest.mark.parametrize("file_name", ["deck.txt", "deck.csv"])
@pytest.mark.parametrize(
    "lines",
    [
        ["erst dies, dann das", "ein Hund, der bellt", "ja, nein"],
        ["1,5 Liter Brause", "2,5 Kilo Käse"],
        ["Frage, die keiner stellt", "Brot"],
        ['"Hallo", sagte er', 'ein 12" Zoll', "Brot"],
        ["[Zensiert]", "Brot"],
        ["{Name} im Schlafanzug", "Brot"],
        ["Hund", "Karte", "Antwort", "42", "#1"],
        ["<b>fett</b> &amp; **laut**", "Lego&reg;"],
    ],
)
def test_a_typed_line_is_one_card_as_written(lines, file_name):
    assert read("\n".join(lines), file_name).answers == lines


def test_quotes_around_a_line_belong_to_a_typed_card_but_not_to_a_cell():
    assert read('"Ich bin dein Vater"\nBrot').answers[0] == '"Ich bin dein Vater"'
    assert read('"Ich bin dein Vater"\nBrot', "deck.csv").answers[0] == "Ich bin dein Vater"


@pytest.mark.parametrize(
    "text",
    [
        "Frage;Antwort\nWarum?;Darum",
        "Typ;Text\nFrage;Warum?\nAntwort;Darum",
        "type,text,pick\nblack,Warum?,1\nblack,Ein Haiku.,3\nwhite,Darum,",
        "Fragen\nWarum?\nAntworten\nDarum",
    ],
)
def test_a_heading_can_make_a_question_without_a_gap(text):
    draft = read(text)
    assert (draft.questions, draft.answers) == (["Warum?"], ["Darum"])


def test_counts_what_it_leaves_out():
    draft = read("Text\nWer ist _?\nWer ist ____?\n_ mag _\n__________\n\nBrot\n")
    assert (draft.several_answers, draft.duplicates, draft.empty, draft.heading_lines) == (1, 1, 1, [1])


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('Brot\n"Käse"', 'Brot\n"Käse', "Zeile 2: Das Anführungszeichen"),
        ('sep=;\nNr;Text\n1;"Käse"', 'sep=;\nNr;Text\n1;"Käse', "Zeile 3: Ein Anführungszeichen"),
        ('1;Brot\n2;Tee\n3;"Käse"', '1;Brot\n2;Tee\n3;"Käse', "Zeile 3: Ein Anführungszeichen"),
        ('Nr,Text\n1,"ja, nein"', "Nr,Text\n1,ja, nein", "Zeile 2: Mehr Zellen"),
        ("Karte;Von\nBrot;Mia", "Spruch;Von\nBrot;Mia", "Zeile 1: Welche Spalte"),
        ("Text\nBrot", "Text\n", "keine spielbaren Karten"),
        ("Brot", " \n", "Die Datei ist leer"),
    ],
)
def test_what_cannot_be_read_safely_is_refused(good, bad, message):
    assert read(good, "deck.csv").answers
    with pytest.raises(DeckError, match=message):
        read(bad, "deck.csv")
