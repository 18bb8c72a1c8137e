"""What an export of a Chinese exam says in the terminal."""

import re

import pytest
from click.testing import CliRunner

import quizgen
from quizgen.cli.export import command
from quizgen.errors import QuizgenError
from quizgen.files.exports.formats import FORMATS
from tests.grading.sitting import hand_in, make


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("chinese")
    made = make(root, "conv,ideas,weights,explain,halves", students=2, lang="zh")
    quizgen.grade(made.folder, hand_in(root, made.papers[0], why="因为如此"))
    quizgen.Adjuster(made.folder).drop("1")
    return made.folder


@pytest.mark.parametrize("format", FORMATS)
def test_no_line_is_left_in_english(folder, format):
    result = CliRunner().invoke(command, [str(folder), "--format", format], catch_exceptions=False)
    lines = [line for line in result.output.splitlines() if line]
    assert len(lines) > 2 and all(re.search("[一-鿿]", line) for line in lines)
    assert not re.search("[a-z]+ [a-z]+ [a-z]+", result.output)


def test_a_refusal_is_in_chinese(folder):
    with pytest.raises(QuizgenError, match="--papers 只适用于 --format pdf"):
        CliRunner().invoke(command, [str(folder), "--format", "qti", "--papers", "1"], catch_exceptions=False)
