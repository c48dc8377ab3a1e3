import codecs
import random

import pytest

from common.text_files import UnreadableText, decode_text

TEXT = "Rübe gräbt\nZoë ist süß\n"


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


@pytest.mark.parametrize("text", ["Öl", "„süß“", "5 € …", "„Ja“ – sagte er", ""])
def test_short_windows_files_stay_german(text):
    assert decode_text(text.encode("cp1252")) == text


def test_a_stray_control_character_does_not_make_a_file_binary():
    assert decode_text(b"Hallo\x07 Welt") == "Hallo\x07 Welt"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04abc", "Office-Dokument"),
        (b"\x89PNG\r\n", "ein Bild"),
        (b"%PDF-1.7\nnothing but ASCII", "PDF"),
        (b"{\\rtf1 Hallo}", "RTF"),
        (b"Hallo\0Welt, wie geht es dir?", "Binärdaten"),
        (random.Random(1).randbytes(2000).replace(b"\0", b""), "Binärdaten"),
        ("Rübe\n".encode() + "Möwe\n".encode("cp1252"), "Zeile 2: .* gemischt"),
        (TEXT.encode("utf-16")[:-1], "Zeile 2: .* beschädigt"),
    ],
)
def test_what_is_no_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(UnreadableText, match=cause):
        decode_text(data)
