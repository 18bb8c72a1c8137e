"""The manual's pages, as Markdown reads them."""

import re
import shlex
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "examples/README.md",
    *sorted(DOCS.glob("*.md")),
]


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page, *languages):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info in languages]


def tables(page):
    """Each table's rows of cells, under its first heading."""
    found = []
    for before, token in pairwise(tokens(page)):
        if token.type == "table_open":
            found.append([])
        elif token.type == "tr_open":
            found[-1].append([])
        elif before.type in ("th_open", "td_open"):
            found[-1][-1].append(token.content)
    return {table[0][0]: table for table in found}


def code_in(cell):
    return re.findall(r"`(.+?)`", cell)


def command_lines(page):
    """The arguments of each quizgen command in a shell block."""
    lines = (line for block in blocks(page, "sh", "") for line in block.splitlines())
    calls = (re.match(r"(?:quizgen|python3 tools/run\.py) (?!test)(.*)", line) for line in lines)
    return [shlex.split(call[1], comments=True) for call in calls if call]


def links(page):
    inline = (child for token in tokens(page) for child in token.children or ())
    return [child.attrs["href"] for child in inline if child.type == "link_open"]


def anchors(page):
    """As GitHub makes them."""
    found = tokens(page)
    headings = (found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
