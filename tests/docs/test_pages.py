"""The manual holds together, and names only what exists."""

from urllib.parse import unquote, urlsplit

import click
import pytest

from quizgen.cli import commands
from tests.docs import manual
from tools import write_reference

every_page = pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)


@every_page
def test_links_lead_somewhere(page):
    for link in map(urlsplit, manual.links(page)):
        if not link.scheme:
            target = page.parent / unquote(link.path) if link.path else page
            assert target.exists(), link.geturl()
            assert not link.fragment or unquote(link.fragment) in manual.anchors(target), link.geturl()


def test_the_readme_lists_every_page():
    linked = {urlsplit(link).path for link in manual.links(manual.ROOT / "README.md")}
    assert {f"docs/{page.name}" for page in manual.ROOT.glob("docs/*.md")} <= linked


@every_page
def test_commands_use_only_options_that_exist(page):
    for arguments in manual.command_lines(page):
        command, context = commands, None
        while command:
            context = click.Context(command, context)
            _, arguments, _ = command.make_parser(context).parse_args(arguments)
            if not isinstance(command, click.Group):
                break
            _, command, arguments = command.resolve_command(context, arguments)


def test_the_generated_pages_are_current():
    for name, text in write_reference.pages().items():
        written = (manual.ROOT / "docs" / name).read_text(encoding="utf-8")
        assert written == text, "run tools/write_reference.py"
