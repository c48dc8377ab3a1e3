"""Decodes text files as people save them, with Notepad, Excel or a Mac."""

import codecs
import re

# UTF-32 first: its little-endian mark begins with that of UTF-16.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# Only the code pages that German Excel writes. A general guesser turns short German files into Cyrillic.
CODE_PAGES = ("cp1252", "mac_roman", "cp850")

SAVE_AS_TEXT = "Speichere den Inhalt als CSV- oder Textdatei."
SIGNATURES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): f"ein Office-Dokument oder ZIP-Archiv. {SAVE_AS_TEXT}",
    (b"{\\rtf",): f"ein RTF-Dokument. {SAVE_AS_TEXT}",
    (b"%PDF-",): f"ein PDF-Dokument. {SAVE_AS_TEXT}",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "ein Bild.",
    (b"\x1f\x8b",): "ein Archiv. Entpacke es zuerst.",
}

# Umlauts, typographic marks and emoji in UTF-8. Not any valid sequence: „süß“ in Windows-1252 holds one too.
TELLS_OF_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2[\x80-\x82][\x80-\xbf]|\xf0\x9f")
UMLAUT_IN_WORD = re.compile(r"[A-Za-z][äöüß][a-z]")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
LINE_END = re.compile(r"\r\r?\n|\r")
SAMPLE = 64 * 1024


class UnreadableText(Exception):
    """The message is one German line for the person who chose the file."""


def decode_text(data: bytes) -> str:
    """The file's text, without a byte order mark and with `\\n` for every kind of line end."""
    for signatures, kind in SIGNATURES.items():
        if data.startswith(signatures):
            raise UnreadableText(f"Das ist keine Textdatei, sondern {kind}")
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        _refuse_binary(data.decode(encoding or "latin-1", errors="replace"))
        if encoding or TELLS_OF_UTF8.search(data):
            raise _damaged(error) from None
        text = _decode_code_page(data)
    # DOS tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    _refuse_binary(text)
    return LINE_END.sub("\n", text)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, Latin text in UTF-16 shows as a zero in every other byte.
    sample = data[:SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 > 2 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_code_page(data: bytes) -> str:
    def umlauts(code_page: str) -> int:
        return len(UMLAUT_IN_WORD.findall(data[:SAMPLE].decode(code_page, errors="replace")))

    try:
        return data.decode(max(CODE_PAGES, key=umlauts))
    except UnicodeDecodeError as error:
        raise _damaged(error) from None


def _refuse_binary(text: str) -> None:
    """Real text has the odd control character, pasted in from somewhere; other data has one in ten."""
    sample = text[:SAMPLE]
    if "\0" in text or len(CONTROL.findall(sample)) > 4 + len(sample) / 50:
        raise UnreadableText("Das ist keine Textdatei: Sie enthält Binärdaten.")


def _damaged(error: UnicodeDecodeError) -> UnreadableText:
    encoding = error.encoding if error.encoding.startswith("utf") else "latin-1"
    before = error.object[: error.start].decode(encoding, errors="replace")
    line = LINE_END.sub("\n", before).count("\n") + 1
    return UnreadableText(
        f"Zeile {line}: Die Zeichenkodierung ist beschädigt oder gemischt. Speichere die Datei neu als UTF-8."
    )
