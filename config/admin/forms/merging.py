"""Joins what a person changed in a form with what was saved while it stood open."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from common.clashes import Clashes
from config.admin.forms import rows
from config.admin.forms.reading import Form, Values

# For each input, the digests of its values. They are keyed, since they are stored and some values are sealed.
Seen = dict[str, list[str]]


class Merged(NamedTuple):
    values: Values
    clashes: Clashes


def seen_in(values: Values) -> Seen:
    return _digests(rows.by_id(values))


def typed(seen: Seen, sent: Values) -> list[str]:
    """The values that were not on the page when it was opened."""
    return _entered(seen, rows.by_id(sent))


def merge(seen: Seen, sent: Values, uploads: Collection[str], page: Form) -> Merged | None:
    """`page` is the form as it would be opened now. None if that is how it was opened."""
    ours, stored = rows.by_id(sent), rows.by_id(page.values)
    we_have, they_have = _digests(ours), _digests(stored)
    if not (theirs := _changed(seen, they_have)):
        return None
    mine = _changed(seen, we_have) | set(uploads)
    gone = seen.keys() - stored.keys()
    merged = {name: value for name, value in (ours | stored).items() if name not in gone}
    for name in mine:
        merged[name] = ours.get(name, [])
    # Taking a row out of the form changes all its inputs, also those that were empty.
    missing = (theirs & seen.keys()) - ours.keys() - gone
    mine |= {name for name in missing if rows.position(name, page.values) not in page.boxes}
    clashing = set()
    for name in mine - gone:
        versions = [version.get(name, []) for version in (seen, we_have, they_have)]
        related = {other for other in theirs if _is_part(name, other) or _is_part(other, name)}
        if name in theirs and max(map(len, versions)) > 1:
            merged[name] = _joined(seen.get(name, []), ours.get(name, []), stored.get(name, []))
        elif related and (name in uploads or versions[1] != versions[2]):
            clashing.add(name)
            merged |= {other: ours.get(other, []) for other in related}
    numbered = {name for name in (*seen, *ours, *stored) if page.numbered and name.startswith(page.numbered)}
    has_shifted = bool(numbered & gone and numbered & mine)
    if has_shifted:
        merged |= {name: ours.get(name, []) for name in numbered}
        clashing, gone = clashing - numbered, gone - numbered
    clashes = Clashes(
        stored={rows.position(name, page.values): stored.get(name, []) for name in clashing},
        homeless=_entered(seen, {name: ours[name] for name in ours if name in gone and "/DELETE" not in name}),
        has_shifted=has_shifted,
    )
    return Merged(rows.by_position(merged, page.values), clashes)


def digest(value: str) -> str:
    text = value.replace("\r\n", "\n").strip()
    return text and salted_hmac("admin form", text, algorithm="sha256").hexdigest()[:10]


def _digests(values: Values) -> Seen:
    return {name: sorted(filter(None, map(digest, value))) for name, value in values.items()}


def _changed(before: Seen, after: Seen) -> set[str]:
    return {name for name in before.keys() | after.keys() if before.get(name, []) != after.get(name, [])}


def _entered(seen: Seen, values: Values) -> list[str]:
    return [one for name, value in values.items() for one in value if digest(one) not in ("", *seen.get(name, []))]


def _joined(before: list[str], ours: list[str], theirs: list[str]) -> list[str]:
    """Of a row of boxes, each keeps the tick that either side gave it, and loses the one that either took."""
    kept = [one for one in theirs if one in ours or digest(one) not in before]
    return kept + [one for one in ours if one not in kept and digest(one) not in before]


def _is_part(name: str, whole: str) -> bool:
    """A widget with several inputs names them after its field."""
    whole = whole.removesuffix("-clear")
    return name == whole or name.startswith((f"{whole}_", f"{whole}-"))
