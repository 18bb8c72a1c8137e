"""`--help-zh` says all that `--help` does."""

import re

import click
import pytest
import yaml

from quizgen.cli import commands
from quizgen.resources import shipped
from tests.grading.test_summary import run


def paths(command, path=()):
    yield path
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from paths(command.get_command(context, name), (*path, name))


PATHS = list(paths(commands))


@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_no_sentence_is_left_in_english_and_no_option_out(path):
    english, chinese = run(*path, "--help"), run(*path, "--help-zh")
    assert chinese.exit_code == 0
    assert not re.findall(
        r"[a-z,]+ [a-z]+[.\]]|\[(?:default|required)|\.$", chinese.output.split("\n", 1)[1], re.M
    )
    assert re.findall(r"--[a-z-]+", chinese.output) == re.findall(r"--[a-z-]+", english.output)


def test_every_translation_is_in_use():
    pages = "".join(run(*path, "--help-zh").output for path in PATHS)
    translations = yaml.safe_load((shipped("templates") / "cli" / "help-zh.yaml").read_bytes())
    assert [english for english, chinese in translations.items() if chinese not in pages] == []


def test_it_follows_what_has_been_typed_so_far(tmp_path):
    said = run("adjust", tmp_path / "no-exam", "mark", "001", "--help-zh").output
    assert "给一名学生的一道小题打分" in said
    assert "--help-zh" in run("--help").output
