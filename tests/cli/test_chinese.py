"""A Chinese exam's messages are Chinese in the terminal, and English strings in Python."""

import json
import pickle

import pytest

import quizgen
from tests.grading.sitting import hand_in, make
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
