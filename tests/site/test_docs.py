"""The manual's links, anchors and paths lead somewhere, and so do the mentions of its pages elsewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
FOLDERS = (
    ".ci",
    "cases",
    "common",
    "config",
    "deploy",
    "docs",
    "games",
    "lobby",
    "scripts",
    "static",
    "templates",
    "tests",
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))


def resolves(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_links_and_anchors_resolve(page):
    assert [link for link in links(page) if not resolves(link, page)] == []


@each_page
def test_paths_in_code_exist(page):
    code = " ".join(re.findall(r"`+([^`]+)`+", page.read_text(encoding="utf-8")))
    paths = re.findall(rf"(?<!\S)(?:{'|'.join(map(re.escape, FOLDERS))})/[\w./*<>-]*", code)
    # A placeholder such as <key> stands for any name.
    assert [path for path in paths if not any(ROOT.glob(re.sub(r"<\w+>", "*", path)))] == []


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in MANUAL} <= set(links(ROOT / "README.md"))


def test_pages_that_the_source_names_exist():
    files = [*ROOT.glob("*.t*"), *(file for folder in FOLDERS for file in (ROOT / folder).rglob("*"))]
    sources = [file for file in files if file.suffix in {".py", ".js", ".html", ".txt", ".toml", ".yaml"}]
    mentions = {
        (file.relative_to(ROOT).as_posix(), link)
        for file in sources
        if "node_modules" not in file.parts
        for link in re.findall(r"\bdocs/[\w-]+\.md(?:#[\w-]+)?", file.read_text(encoding="utf-8"))
    }
    assert mentions
    assert [(file, link) for file, link in mentions if not resolves(link, ROOT / "README.md")] == []
