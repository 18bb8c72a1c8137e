"""A Chinese exam's messages are Chinese in the terminal, and English strings in Python."""

import json
import pickle

import pytest

import quizgen
from quizgen.files.records import Records
from quizgen.grading.decisions import IN_BROWSER, Confirm, Entry
from tests.grading.sitting import BANK, hand_in, make
from tests.grading.test_summary import run


@pytest.fixture
def made(tmp_path):
    made = make(tmp_path, "explain", students=2, lang="zh")
    hand_in(tmp_path, made.papers[0], "1", why="梯度消失")
    (tmp_path / "answers" / "b.txt").write_bytes(b"")
    return made


def test_grading_and_adjusting(made, tmp_path):
    said = run("grade", made.folder, tmp_path / "answers").output
    for expected in ("学号 `1` 已按 0001 处理", "b.txt: 文件是空的", "已记录 1 份答卷", "1 人缺考：0002"):
        assert expected in said
    assert "给 3 分" in run("adjust", made.folder, "mark", "0001", "1b", 3).output
    assert "给 3 分" in run("adjust", made.folder, "list").output
    refused = run("adjust", made.folder, "drop", "explian")
    assert (refused.exit_code, refused.output) == (
        2,
        "Error: 本场考试没有题目 `explian`；是不是 `explain`？\n",
    )


def test_a_change_of_pending_points_is_called_so(made, tmp_path):
    run("grade", made.folder, tmp_path / "answers")
    assert (
        "1 人的成绩有变化：1 人待评分数有变。" in run("adjust", made.folder, "mark", "0001", "1b", 0).output
    )


def test_marks_from_the_browser_are_listed(made, tmp_path):
    run("grade", made.folder, tmp_path / "answers")
    entries = [Entry((Confirm(1),), source=IN_BROWSER + marker) for marker in ("", "王")]
    Records(made.folder / "records.sqlite").add_entries(entries)
    lines = run("adjust", made.folder, "list").output.splitlines()
    assert [line.split()[-1] for line in lines] == ["[网页评阅]", "[网页评阅：王]"]


def test_a_swap_is_refused(made):
    refused = run(
        "swap", made.folder, 1, "--with", "layers", "--bank", BANK, "--no-pdf", "--out", made.folder
    )
    assert "已存在" in refused.output


def test_a_roster_for_late_students(made, tmp_path):
    (roster := tmp_path / "late.csv").write_text("学号,姓名\n7,王芳\n7,李伟\n", encoding="utf-8")
    assert "late.csv:3: 学号 7 重复" in run("add", made.folder, "--roster", roster, "--no-pdf").output


def test_python_gets_english(made, tmp_path):
    graded = quizgen.grade(made.folder, tmp_path / "answers")
    assert json.dumps(graded.set_aside).endswith('b.txt: the file is empty"]')
    with pytest.raises(quizgen.QuizgenError) as raised:
        quizgen.Adjuster(made.folder).undo()
    from_a_worker = pickle.loads(pickle.dumps(raised.value))
    assert (str(from_a_worker), from_a_worker.phrase.zh) == (
        "there is no decision to undo",
        "没有可撤销的调整",
    )
