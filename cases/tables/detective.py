"""Which row of an animals table is the detective."""

import re
from collections.abc import Mapping

from cases.models import Animal
from cases.tables.errors import TableError, at
from cases.tables.records import Key, Record
from common.german import listed

# The word on its own: a liking for Detektivgeschichten or Detektiv-Romane makes nobody the detective.
WORD = re.compile(r"(?<![\w-])detektiv(in)?(?![\w-])", re.IGNORECASE)


def new_detective(records: Mapping[Key, Record], stored: Mapping[Key, Animal], notes: list[str]) -> Key | None:
    """None if the present detective stays."""
    marked = [key for key, record in records.items() if WORD.search(str(record.values.get("character", "")))]
    present = next((key for key, animal in stored.items() if animal.part == Animal.Part.DETECTIVE), None)
    if present and present in marked:
        if others := [f"„{records[key].values['name']}“" for key in marked if key != present]:
            notes.append(f"Das Wort „Detektiv“ steht auch bei {listed(others)}. Detektiv bleibt {stored[present]}.")
        return None
    # A word that was there before says nothing new, unless the table takes it from the detective.
    row = records[present].values if present and present in records else {}
    if not (present and "character" in row and WORD.search(stored[present].character)):
        marked = [key for key in marked if key not in stored or not WORD.search(stored[key].character)]
    if len(marked) > 1:
        first, second = (records[key].line for key in marked[:2])
        cause = f"Das Wort „Detektiv“ steht schon in Zeile {first}. Es kann nur einen Detektiv geben."
        raise TableError(at(second, "Charakter", cause))
    return marked[0] if marked else None
