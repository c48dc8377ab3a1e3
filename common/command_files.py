"""Opens the file that a command was given."""

from pathlib import Path

from django.core.management import CommandError


def read_file(path: Path, most_bytes: int) -> bytes:
    """Of a larger file, only enough to tell that it is."""
    try:
        with path.open("rb") as opened:
            return opened.read(most_bytes + 1)
    except FileNotFoundError:
        raise CommandError(f"Die Datei „{path}“ gibt es nicht.") from None
    except OSError:
        problem = "ist ein Ordner und keine Datei" if path.is_dir() else "lässt sich nicht lesen"
        raise CommandError(f"„{path}“ {problem}.") from None
