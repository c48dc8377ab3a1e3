"""Decodes text files as people save them, with Notepad, Excel or a Mac."""

import re

import chardet

# Only what German programs write. Left to choose among all, a guesser turns short files into Cyrillic.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850")
# A terminal's bell and escape, which chardet would take for signs of binary data.
TERMINAL_BYTES = bytes.maketrans(b"\a\x1b", b"  ")
TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-9;:?]*+[A-Za-z]|\(B)")
UMLAUT_IN_UTF8 = re.compile(rb"\xc3[\x84\x96\x9c\x9f\xa4\xb6\xbc]")
LINE_END = re.compile(r"\r\r?\n|\r")
NO_TEXT = {"application/zip": "ein Office-Dokument oder ZIP-Archiv", "application/pdf": "ein PDF", "image/": "ein Bild"}


class UnreadableFile(Exception):
    """The message is one German line for the person who chose the file."""


def decode_text(data: bytes) -> str:
    """The file's text, without byte order mark and terminal colours, and with `\\n` for every kind of line end."""
    # DOS tools end a file with Ctrl-Z.
    data = data.removesuffix(b"\x1a")
    found = chardet.detect(data.translate(TERMINAL_BYTES), include_encodings=ENCODINGS, max_bytes=len(data) + 1)
    encoding, mime_type = found["encoding"], found["mime_type"] or ""
    if encoding is None or "\0" in (text := data.decode(encoding, errors="replace")):
        kind = next((name for start, name in NO_TEXT.items() if mime_type.startswith(start)), "Binärdaten")
        raise UnreadableFile(f"Das ist keine Textdatei, sondern {kind}.")
    if text.startswith("{\\rtf"):
        raise UnreadableFile("Das ist keine Textdatei, sondern ein RTF-Dokument. Speichere es als reinen Text.")
    try:
        # A code page would read anything, and so garble the umlauts of a file that is partly UTF-8.
        data.decode("utf-8" if "utf" not in encoding.lower() and UMLAUT_IN_UTF8.search(data) else encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = "Die Zeichenkodierung ist beschädigt oder gemischt. Speichere die Datei neu als UTF-8."
        raise UnreadableFile(f"Zeile {line}: {cause}") from None
    return LINE_END.sub("\n", TERMINAL_CODE.sub("", text.lstrip("\ufeff")))
