import pytest

from cases.logic.world import Character
from cases.staging.tunes import TUNES
from games.detective.rules import intro
from games.detective.rules.shows import Entrance, Telling, Titles

NALA = Character(name="Nala", species="Katze")
BLURB = "Die Glocken schweigen. Eine Feder liegt auf dem Platz, und die goldene Turmuhr steht still. " * 6


def titles(seconds):
    song = {"url": "/song.mp3", "seconds": seconds} if seconds else None
    return Titles("saga", "Stille", BLURB, "Jemand stiehlt die Zeit.", [NALA], ["Turm"] * 9, song).boards


def catchwords(boards):
    return [word for board in boards if board.kind == "catchwords" for word in board.lines]


def test_titles_end_with_the_last_note_of_a_long_song_and_outlast_a_short_one():
    long, short = titles(200), titles(20)
    assert sum(board.seconds for board in long) == pytest.approx(200)
    assert len({round(board.seconds - board.needs, 6) for board in long}) == 1
    assert sum(board.seconds for board in short) > 20
    assert all(board.seconds == board.needs >= max(2, len(board.text) / 11) for board in short)


def test_catchwords_give_way_to_a_short_song_and_nothing_else_does():
    assert catchwords(titles(200)) == ["Glocken", "Turmuhr", "Feder", "Geheimnisse"]
    assert [len(catchwords(titles(seconds))) for seconds in (12, 8, 5, 0)] == [3, 2, 0, 0]
    assert [b.text for b in titles(0)] == [b.text for b in titles(200) if b.kind != "catchwords"]
    assert sum(len(board.lines) for board in titles(0)) == 9


def test_a_catchword_is_no_piece_of_a_name_and_no_inflected_form():
    story = "Der Goldene Löwe des Bäckers fehlt den Kindern, und die Kirsch-Torte auch."
    assert catchwords(intro.catchwords(story, TUNES["title"].seconds)) == list(intro.STOCK_CATCHWORDS)


def test_a_catchword_does_not_repeat_the_end_of_another():
    assert catchwords(intro.catchwords("Die Turmglocke ist eine Glocke.", 60))[:2] == ["Turmglocke", "Geheimnisse"]


@pytest.mark.parametrize("text", [BLURB, "ohne Punkt und Komma " * 60, "Kurz."])
def test_a_long_text_is_spread_over_boards_and_loses_no_word(text):
    pages = intro.pages(text)
    assert " ".join(pages).split() == text.split()
    assert max(map(len, pages)) <= intro.BOARD_CHARACTERS


def test_a_telling_follows_its_recording_or_else_its_reading_time():
    text = "„Halt!“, rief er am 3. Mai. „Wer da?“ Niemand.\n\nEs war … still"
    silent = Telling("Auftakt", text)
    assert [[sentence for _, sentence in paragraph] for paragraph in silent.paragraphs] == [
        ["„Halt!“, rief er am 3. Mai.", "„Wer da?“", "Niemand."],
        ["Es war … still"],
    ]
    assert Telling("", "Eins, zwei. Drei, vier.").paragraphs == [[(0, "Eins, zwei."), (0.5, "Drei, vier.")]]
    assert Telling("", " \n").paragraphs == []
    assert (silent.seconds, Telling("", text, {"url": "/a.mp3", "seconds": 31}).seconds) == (len(text) / 11, 31)


def test_an_entrance_lasts_as_long_as_its_sound():
    assert (Entrance(NALA).seconds, Entrance(NALA, sound={"url": "/a.mp3", "seconds": 7}).seconds) == (2.4, 7)
