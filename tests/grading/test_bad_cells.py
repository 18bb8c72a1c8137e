"""A cell that can't be used holds up nothing else, and nothing that was typed is lost."""

import re

import pytest

import quizgen
from quizgen import Adjuster
from tests.grading.sitting import hand_in, make, scores
from tests.grading.test_sheets import cells_of, fill_in
from tests.grading.test_summary import run


@pytest.fixture
def made(tmp_path):
    made = make(tmp_path, "explain", students=3)
    for paper, essay in zip(made.papers, ["First.", "Second."], strict=False):
        hand_in(tmp_path, paper, why=essay)
    sheet = quizgen.grade(made.folder, tmp_path / "answers").to_mark
    fill_in(sheet, {"First.": {"points": 9, "comment": "Very good."}})
    return made


def listed(sheet):
    return [row[3] for row in cells_of(sheet)[2:]]


def sheets(made):
    return sorted(path.name for path in (made.folder / "marking").glob("*.xlsx"))


def test_new_answers_reach_the_sheet_that_is_named(made, tmp_path):
    first = made.folder / "marking" / "pending.xlsx"
    typed = first.read_bytes()
    result = run("grade", made.folder, hand_in(tmp_path, made.papers[2], why="Late."))
    second = first.with_name("pending-next.xlsx")
    assert (result.exit_code, first.read_bytes()) == (1, typed)
    assert f"Fill in {second}" in result.output and "pending.xlsx is out of date" in result.output
    assert listed(second) == ["First.", "Second.", "Late."]

    fill_in(second, {"Late.": {"points": 1}, "Second.": {"points": "two"}})
    graded = quizgen.grade(made.folder)
    assert (graded.to_mark.name, listed(graded.to_mark)) == ("pending-next-2.xlsx", ["First.", "Second."])

    fill_in(first, {"First.": {"points": 4}})
    fill_in(second, {"Second.": {"points": ""}})
    graded = quizgen.grade(made.folder)
    assert (scores(graded), graded.set_aside, listed(graded.to_mark)) == ([6, 2, 3], [], ["Second."])
    assert sheets(made) == ["pending.xlsx"]


def in_the_next_sheet(folder):
    fill_in(quizgen.grade(folder).to_mark, {"First.": {"points": 3}})
    return quizgen.grade(folder)


@pytest.mark.parametrize(
    "settle",
    [
        lambda folder: Adjuster(folder).mark("0001", "1b", 3),
        lambda folder: Adjuster(folder).void(1),
        in_the_next_sheet,
    ],
)
def test_a_bad_cell_is_put_away_once_its_answer_is_settled(made, settle):
    typed = (made.folder / "marking" / "pending.xlsx").read_bytes()
    graded = settle(made.folder)
    (kept,) = (made.folder / "marking" / "earlier").iterdir()
    assert (graded.set_aside, listed(graded.to_mark), sheets(made)) == ([], ["Second."], ["pending.xlsx"])
    assert kept.read_bytes() == typed and str(kept) in graded.notes[0]
    assert quizgen.grade(made.folder).notes == []


def test_a_copys_bad_cell_stops_troubling_the_gradebook_too(made):
    sheet = made.folder / "marking" / "pending.xlsx"
    mine = sheet.rename(sheet.with_name("mine.xlsx"))
    assert len(quizgen.export(made.folder, "moodle-grades").set_aside) == 1
    Adjuster(made.folder).mark("0001", "1b", 3)
    assert quizgen.export(made.folder, "moodle-grades").set_aside == [] and mine.exists()


def test_a_bad_change_to_the_sheets_own_mark_is_still_an_error(made):
    sheet = made.folder / "marking" / "pending.xlsx"
    mine = sheet.rename(sheet.with_name("mine.xlsx"))
    for points, problems in ((3, 0), (35, 1)):
        fill_in(mine, {"First.": {"points": points}})
        assert len(quizgen.grade(made.folder).set_aside) == problems


def test_an_entry_sheets_bad_cell_stands_until_that_part_is_marked(tmp_path):
    made = make(tmp_path, "layers", students=2, lang="zh")
    sheet = Adjuster(made.folder).entry_sheet("points")
    fill_in(sheet, {"0001": {"1a": 9, "1b": 1}, "0002": {"1a": "好"}})
    first, second = quizgen.grade(made.folder).set_aside
    assert first.phrase.zh == "marking/points.xlsx:3: 1a: 得分应为 0 至 2 的数，不能是 `9`"
    assert Adjuster(made.folder).mark("0001", "1a", 2).set_aside == [second]


@pytest.mark.parametrize(
    "cells", [{"得分": 9}, {"得分": 0.333}, {"评语": "好"}, {"得分": 1, "编号": "无"}, {"满分": 1}]
)
def test_a_chinese_exams_sheet_is_answered_in_chinese(tmp_path, cells):
    made = make(tmp_path, "explain", students=1, lang="zh")
    fill_in(
        quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], why="梯度连乘")).to_mark,
        {"梯度连乘": cells},
    )
    (said,) = re.findall("未能采用：marking/pending.xlsx:3: (.*)", run("grade", made.folder).output)
    assert not re.search("[a-z]", said)
