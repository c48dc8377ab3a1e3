"""Decks as people type them: with titles, list markers, other gaps and their own order of columns."""

import pytest

from games.cards.decks.errors import DeckError
from games.cards.decks.reading import read_deck
from tests.cases.catalogue_files import workbook

Q1, Q2, A1, A2 = "Ich mag ___.", "Wer klopft da?", "ein Hund, der bellt", "3 Äpfel"
CARDS = (["Ich mag ________.", Q2], [A1, A2])


def read(content, file_name="deck.txt"):
    return read_deck(content if isinstance(content, bytes) else content.encode(), file_name)


def cards(content, file_name="deck.txt"):
    draft = read(content, file_name)
    return draft.questions, draft.answers


@pytest.mark.parametrize(
    "marker",
    [
        "- ",
        "-",
        "* ",
        "+ ",
        "– ",
        "•\t",
        "• ",
        "\uf0b7\t",
        "o\t",
        "  - [ ] ",
        "> ",
        "{n}. ",
        "{n}.",
        "{n}) ",
        "({n}) ",
        "{n}.\t",
        "{n}\t",
        "{n}: ",
        "{n} - ",
        "1. ",
        "{letter}) ",
    ],
)
@pytest.mark.parametrize("shape", ["Fragen\n{}\n{}\nAntworten\n{}\n{}", "{}\n{}\n{}\n{}", "Ferien\n\n{}\n{}\n\n{}\n{}"])
def test_list_markers_are_no_part_of_a_card(marker, shape):
    lines = [marker.format(n=n, letter="abcd"[n - 1]) + card for n, card in enumerate((Q1, Q2, A1, A2), 1)]
    # "-3" and "4.3" would be numbers.
    lines[3] = lines[3].replace("-3", "- 3").replace(".3", ". 3")
    assert cards(shape.format(*lines)) == CARDS


@pytest.mark.parametrize(
    "lines",
    [
        ["1. FC Köln", "Brot", "Tee"],
        ["Brot", "3. Advent", "1. Mai", "Tee", "Senf"],
        ["1 Apfel", "2 Birnen", "3 Pflaumen"],
        ["-5 Grad", "-10 Grad"],
        ["*hust*", "*räusper*"],
        ["3:0 für uns", "4:0 für euch"],
        ["Schwarz", "Weiß", "die Antwort", "dumme Fragen"],
        ["DROP TABLE Schüler;", "E = mc²", "www.oma.de", ":-)", "ein Hund (nass)"],
    ],
)
def test_a_card_that_only_looks_like_something_else_stays(lines):
    assert cards("\n".join(lines)) == ([], lines)


def test_one_marker_goes_and_the_cards_own_number_stays():
    assert cards("- 1. FC Köln\n- 2. Liga")[1] == cards("1. 1. FC Köln\n2. 2. Liga")[1] == ["1. FC Köln", "2. Liga"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("FRAGEN:", "ANTWORTEN:"),
        ("**Fragen**", "**Antworten**"),
        ("=== Fragen ===", "=== Antworten ==="),
        ("[Fragen]", "[Antworten]"),
        ("Fragen (2)\n------", "Antworten (2)\n------"),
        ("Schwarze Karten", "Weiße Karten"),
        ("Schwarz:", "Weiß:"),
        ("Teil 1: Fragekarten", "Teil 2: Antwortkarten"),
        ("# Fragen und Antworten\n## Black cards 🖤\n### Urlaub", "***\n## White cards"),
        ("Lustige Fragen für Kinder:", "\nPassende Antworten:"),
        ("Unser Stapel\nvon Mia\nFragen", "Antworten"),
        ("Hier sind deine Karten:\n\n```\nFragen", "```\nAntworten"),
    ],
)
def test_headings_open_sections(first, second):
    draft = read(f"{first}\n{Q1}\n{Q2}\n{second}\n{A1}\n{A2}")
    assert (draft.questions, draft.answers, draft.guessed) == (*CARDS, {})


SHAPES = {
    "answers first": f"Antworten\n{A1}\n{A2}\n\nFragen\n{Q1}\n{Q2}",
    "only the second heading": f"{Q1}\n{Q2}\n\nAntworten\n{A1}\n{A2}",
    "answers without a heading": f"{A1}\n{A2}\n\nFragen\n{Q1}\n{Q2}",
    "labels": f"Frage: {Q1}\nAntwort: {A1}\nFrage: {Q2}\nAntwort: {A2}",
    "numbered labels": f"1. F: {Q1}\n2. F: {Q2}\n3. A: {A1}\n4. A: {A2}",
    "columns reversed": f"Weiße Karten;Nr.;Schwarze Karten\n{A1};1;{Q1}\n{A2};2;{Q2}",
    "kind last": f"{Q1};schwarz\n{A1};weiß\n{Q2};schwarz\n{A2};weiß",
    "kind as a letter": f"1\tF\t{Q1}\n2\tF\t{Q2}\n3\tA\t{A1}\n4\tA\t{A2}",
    "kind and a space": f"Frage; {Q1}\nFrage; {Q2}\nAntwort; {A1}\nAntwort; {A2}",
    "kind under a title": f"Ferien\n\nFrage;{Q2}\nAntwort;{A1}\nAntwort;{A2}".replace("\nF", f"\nFrage;{Q1}\nF", 1),
    "kind under a strange header": f"Kategorie;Spruch\nFrage;{Q1}\nFrage;{Q2}\nAntwort;{A1}\nAntwort;{A2}",
    "no header": f"{A1}\t{Q1}\n{A2}\t{Q2}",
    "typed table": f'Frage; Antwort\n"{Q1}"; "{A1}"\n{Q2}; {A2}',
    "sections in a table": f"Fragen;\n1;{Q1}\n2;{Q2}\nAntworten;\n1;{A1}\n2;{A2}",
    "two headers": f"Nr;Frage\n1;{Q1}\n2;{Q2}\n;\nNr;Antwort\n1;{A1}\n2;{A2}",
    "markdown": f"# Ferien\n\n| # | **Antwort** | **Frage** |\n|--:|:-:|---|\n| 1 | {A1} | {Q1} |\n| 2 | {A2} | {Q2} |",
    "markdown without edges": f"Fragen | Antworten\n--- | ---\n{Q1} | {A1}\n{Q2} | {A2}",
    "markdown tables": f"## Fragen\n| Nr | Text |\n|-|-|\n| 1 | {Q1} |\n| 2 | {Q2} |\n\n"
    f"## Antworten\n| Nr | Text |\n|-|-|\n| 1 | {A1} |\n| 2 | {A2} |",
    "markdown columns": f"| Fragen |\n|---|\n| {Q1} |\n| {Q2} |\n\n| Antworten |\n|---|\n| {A1} |\n| {A2} |",
    "colours": f"\x1b[1;31mFrage\x1b[0m;Antwort\n{Q1};\x1b[32m{A1}\x1b[m\x1b[K\n{Q2};{A2}",
    "earlier JSON": f'{{"blackCards": [{{"text": "{Q1}"}}, {{"text": "{Q2}"}}], "whiteCards": ["{A1}", "{A2}"]}}',
    "typed JSON": f'{{"Fragen": ["{Q1}", "{Q2}"], "Antworten": ["{A1}", "{A2}"]}}',
}


@pytest.mark.parametrize("file_name", ["deck.txt", "deck.csv"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_cards(shape, file_name):
    assert cards(SHAPES[shape], file_name) == CARDS


def test_a_workbook_gives_the_cards_of_all_its_sheets_but_not_its_notes():
    draft = read(workbook([["Bitte ausfüllen"]], Fragen=[[Q1], [Q2]], Antworten=[[A1], ["#REF!"], [A2]]))
    assert (draft.questions, draft.answers, draft.unread) == (*CARDS, ["Blatt „Sheet“"])
    assert draft.unusable == ["Blatt „Antworten“, Zeile 2: Die Zelle zeigt den Fehler #REF!."]


@pytest.mark.parametrize(
    "gap", ["...", "…", "……", ".....", ". . .", "[blank]", "[Lücke]", "<blank>", "(…)", "[...]", "{}", "BLANK", "_ _ _"]
)
def test_other_spellings_of_the_gap_are_a_stated_guess_unless_a_heading_says_so(gap):
    question = "Mit ________ geht alles."
    assert read(f"Brot\nMit {gap} geht alles.").guessed == {question: "Zeile 2"}
    draft = read(f"Fragen\nMit {gap} geht alles.")
    assert (draft.questions, draft.guessed) == ([question], {})


def test_dots_stay_where_they_are_not_the_gap():
    text = "Fragen\nHm... ich mag ___.\nHm... ich will ...\nHm... wer da?\nIch esse...\nAntworten\nNa ja ...\nWas?"
    questions = ["Hm... ich mag ________.", "Hm... ich will ________", "Hm... wer da?", "Ich esse ________"]
    assert cards(text) == (questions, ["Na ja ...", "Was?"])


def test_a_column_without_a_header_is_a_stated_guess():
    assert read(SHAPES["no header"]).guessed == {Q2: "Zeile 2"}


@pytest.mark.parametrize("answer", ["ein Hund, der bellt", "1,5 Liter", "Salz;Zucker", "a|b"])
def test_a_delimiter_in_one_line_makes_no_table(answer):
    assert cards(f"Wer?\nWas? 🙂\nWo?\n{answer}") == (["Wer?", "Was? 🙂", "Wo?"], [answer])


def test_a_header_decides_the_delimiter():
    assert cards("Fragen;Antworten\nWer\tda?;Brot\nWas\tnun?;Tee") == (["Wer da?", "Was nun?"], ["Brot", "Tee"])


def test_a_column_of_kinds_may_have_holes_but_only_one_column_of_text_beside_it():
    assert cards("Frage;Nenn eins\nAntwort;Brot\nAntwrot;Tee\n;Senf") == (["Nenn eins"], ["Brot", "Tee", "Senf"])
    with pytest.raises(DeckError, match="Welche Spalte"):
        read("Frage;Nenn eins;Mia\nAntwort;Brot;Tom")


NO_DECKS = {
    "dump": "-- MySQL dump\nDROP TABLE IF EXISTS `a_b`;\nCREATE TABLE `a_b` (\n  `id` int\n);",
    "inserts": "INSERT INTO cards VALUES (1, 'Brot');",
    "python": "import os\n\ndef read_all(path):\n    size = 3\n    print(path)\n    return my_list[0]",
    "css": "body {\n  color: red;\n  margin: 0;\n}\na {\n  color: blue;\n}",
    "settings": "[server]\nhost=localhost\nport = 80\ndebug=true",
    "yaml": "services:\n  web:\n    image: nginx\n    restart: always",
    "log": "\n".join(f"2024-05-03 12:00:0{n} INFO started" for n in range(5)),
    "calendar": "BEGIN:VCALENDAR\nSUMMARY:Spieleabend\nEND:VCALENDAR",
    "html": "<div>\n<p>Hallo</p>\n<p>Welt</p>\n</div>",
}


@pytest.mark.parametrize("kind", NO_DECKS)
def test_what_is_plainly_no_deck_is_refused(kind):
    with pytest.raises(DeckError, match="kein Kartenstapel"):
        read(NO_DECKS[kind])
