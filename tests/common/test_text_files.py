import codecs
import random

import pytest

from common.text_files import UnreadableFile, decode_text

TEXT = "Rübe gräbt\nZoë ist süß\n"
TOO_SHORT = pytest.param("5 € …", marks=pytest.mark.xfail(strict=True, reason="Without a word, chardet reads DOS 850."))


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *(TEXT.encode(name) for name in ("cp1252", "mac_roman", "cp850")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r", "\r\r\n")),
        TEXT.encode() + b"\x1a",
    ],
)
def test_the_same_text_however_it_was_saved(data):
    assert decode_text(data) == TEXT


@pytest.mark.parametrize("text", ["Öl", "„süß“", TOO_SHORT, "Eis für 5 € …", "„Ja“ – sagte er", ""])
def test_short_windows_files_stay_german(text):
    assert decode_text(text.encode("cp1252")) == text


def test_terminal_colours_are_dropped():
    assert decode_text(b"\x1b[1;31mrot\x1b(B\x1b[m;\x1b[38:5:2mHut\x1b[0m\x1b[K") == "rot;Hut"


def test_an_umlaut_far_down_still_tells_the_encoding():
    text = "ein Hund\n" * 50_000 + "Rübe"
    assert decode_text(text.encode()) == decode_text(text.encode("cp1252")) == text


def test_a_stray_control_character_does_not_make_a_file_binary():
    assert decode_text(b"Hallo\x07 Welt") == "Hallo\x07 Welt"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04abc", "Office-Dokument"),
        (b"\x89PNG\r\n\x1a\n", "ein Bild"),
        (b"%PDF-1.7\nnothing but ASCII", "PDF"),
        (b"{\\rtf1 Hallo}", "RTF"),
        (b"Hallo\0Welt, wie geht es dir?", "Binärdaten"),
        (random.Random(1).randbytes(2000).replace(b"\0", b""), "Binärdaten"),
        ("Rübe\n".encode() + "Möwe\n".encode("cp1252"), "Zeile 2: .* gemischt"),
        (TEXT.encode("utf-16")[:-1], "Zeile 2: .* beschädigt"),
    ],
)
def test_what_is_no_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(UnreadableFile, match=cause):
        decode_text(data)
