"""What import-linter does for Python, for the browser's modules. Biome does not see imports in JSDoc."""

import re

import pytest

from tests.server import ROOT

STATIC = ROOT / "static"
RELATIVE_MODULE = re.compile(r"""["'](\.\.?/[^"']+\.js)["']""")


@pytest.mark.parametrize(
    ("folder", "may_import"),
    [("3d", {"3d", "common", "lobby", "vendor"}), ("cases", {"3d", "cases", "common", "lobby", "vendor"})],
)
def test_shared_scripts_import_no_game_not_even_its_types(folder, may_import):
    imports = [
        (script.relative_to(STATIC), (script.parent / path).resolve().relative_to(STATIC))
        for script in (STATIC / folder).rglob("*.js")
        for path in RELATIVE_MODULE.findall(script.read_text(encoding="utf-8"))
    ]
    assert imports
    assert [(script, target) for script, target in imports if target.parts[0] not in may_import] == []
