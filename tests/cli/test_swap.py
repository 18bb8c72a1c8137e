import shlex

import pytest
from click.testing import CliRunner

import quizgen
from quizgen.cli import commands
from quizgen.files.folder import ExamFolder


@pytest.mark.parametrize(
    ("lang", "change"), [("en", "Question 2 was {}, and is now {}."), ("zh", "第 2 题已由 {} 换为 {}。")]
)
def test_swap_names_both_templates_and_how_to_read_a_paper(tmp_path, monkeypatch, lang, change):
    monkeypatch.chdir(tmp_path)
    old = quizgen.make(chapters="5", n=2, variants=2, seed=1, lang=lang, pdf=False, out="old").papers[0]
    output = CliRunner().invoke(commands, ["swap", "old", "2", "--no-pdf", "--out", "new exam"]).output
    new = ExamFolder(tmp_path / "new exam").load().papers[0]
    assert change.format(old.questions[1].template, new.questions[1].template) in output
    one, _ = (shlex.split(line)[1:] for line in output.splitlines() if "quizgen export" in line)
    assert CliRunner().invoke(commands, one).exit_code == 0
    assert (tmp_path / "new exam" / "exports" / f"papers-{new.id}.pdf").is_file()


def test_make_and_add_say_how_to_print_what_they_did_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in ("make --only batchnorm-matrix --no-pdf --out exam", "add exam --spares 1 --no-pdf"):
        output = CliRunner().invoke(commands, line.split()).output
        newest = ExamFolder(tmp_path / "exam").load().papers[-1]
        assert f"quizgen export exam --format pdf --papers {newest.id}\n" in output


def test_swap_says_when_the_new_question_is_not_worth_its_usual_points(tmp_path):
    def points(name):
        return quizgen.make(only=name, pdf=False, out=tmp_path / name).papers[0].points

    old, new = "attention-from-x", "decoder-attention-pairs"
    kept, usual = points(old), points(new)
    (note,) = quizgen.swap(tmp_path / old, 1, replacement=new, pdf=False, out=tmp_path / "a").notes
    assert f"from its usual {usual:g} to {kept:g}" in note
    assert not quizgen.swap(tmp_path / old, 1, replacement=old, pdf=False, out=tmp_path / "b").notes
