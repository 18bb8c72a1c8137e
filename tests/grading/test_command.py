import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

import quizgen
from quizgen.cli import commands
from quizgen.files.records import Records
from quizgen.files.submissions import Received
from quizgen.grading.submission import Submission
from tests.grading.sitting import hand_in, make, rows_of, scores
from tests.grading.test_sheets import fill_in

# Forks a command for each step that touches the disk, and kills it outright just there.
KILLER = """
import os, shutil, signal, sqlite3, sys
from pathlib import Path
import quizgen

start, answers = Path(sys.argv[1]), sys.argv[2]
def work(folder):
    quizgen.grade(folder, answers)
    quizgen.Adjuster(folder).drop("1a")
work(shutil.copytree(start, start.with_name("whole")))

def step(*_):
    global steps_left
    if (steps_left := steps_left - 1) == 0:
        os.kill(os.getpid(), signal.SIGKILL)
def connect(*args, connect=sqlite3.connect, **options):
    db = connect(*args, **options)
    db.set_trace_callback(lambda sql: sql.startswith(("INSERT INTO", "COMMIT")) and step())
    return db
for steps_left in range(1, 1000):
    folder = shutil.copytree(start, start.with_name(f"killed-{steps_left}"))
    if os.fork() == 0:
        sqlite3.connect = connect
        sys.addaudithook(lambda event, args: event == "os.rename" and "marking" in str(args[1]) and step())
        work(folder)
        os._exit(0)
    if not os.WIFSIGNALED(os.wait()[1]):
        break
"""


def run(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)))


def test_the_filled_key_earns_every_automatic_point_and_the_blank_none(tmp_path):
    made = make(tmp_path, "conv,descent,scaled,weights,ideas,explain", students=2)
    key, blank = (
        made.folder / "keys" / f"{made.papers[0].id}.txt",
        made.folder / "handout" / f"{made.papers[1].id}.txt",
    )
    assert run("grade", made.folder, key, blank).exit_code == 0
    rows = rows_of(made.folder / "results" / "grades.csv")
    assert list(rows[0])[:6] == ["student", "name", "paper", "score", "pending", "max"]
    assert [(row["score"], row["pending"], row["max"]) for row in rows] == [
        ("23", "4", "27"),
        ("0", "0", "27"),
    ]


def test_a_student_alone_sees_the_diagnosis_and_nothing_is_written(tmp_path):
    made = make(tmp_path, "layers")
    before = sorted(made.folder.rglob("*"))
    result = run("grade", made.folder, hand_in(tmp_path, made.papers[0], "", one="30", both="63"))
    assert result.exit_code == 0
    for said in ("key: 40", "left out the bias", "Each unit has one.", "follow-through", "2 of 4 points"):
        assert said in result.output
    assert sorted(made.folder.rglob("*")) == before


def test_a_student_alone_sees_which_rubric_items_a_diagram_lost(tmp_path):
    made = quizgen.make(only="diagram-residual-draw", n=1, pdf=False, out=tmp_path / "exam")
    no_shortcut = "x[input] --> a[conv] --> b[ReLU] --> c[conv] --> d[add] --> e[ReLU] --> y[output]"
    said = run("grade", made.folder, hand_in(tmp_path, made.papers[0], "", drawing=no_shortcut)).output
    assert "[1/1] A ReLU lies between" in said
    assert "[0/4] The block’s input is added" in said


def test_exit_status_says_how_much_was_done(tmp_path):
    made = make(tmp_path, "layers", students=1)
    (bad := tmp_path / "bad.txt").write_text("paper: ZZZZ-001\nstudent: 5\n1a: 2", encoding="utf-8")
    assert run("grade", made.folder).exit_code == 2
    assert run("grade", made.folder, bad).exit_code == 2
    result = run("grade", made.folder, bad, hand_in(tmp_path, made.papers[0]))
    assert (result.exit_code, "bad.txt" in result.stderr, "4/4" in result.stdout) == (1, True, True)
    assert run("grade", made.folder).exit_code == 0


def test_what_students_type_stays_text(tmp_path):
    made = make(tmp_path, "explain")
    file = hand_in(tmp_path, made.papers[0], "[/bold]7", "a.txt", term="=HYPERLINK(1)")
    assert "[/bold]7" in run("grade", made.folder, file).stdout
    assert rows_of(made.folder / "results" / "marks.csv")[0]["typed"] == "'=HYPERLINK(1)"
    alone = CliRunner().invoke(
        commands,
        ["grade", str(made.folder), str(hand_in(tmp_path, made.papers[0], "", why="[red]a\x1b[2Jb"))],
        color=True,
    )
    assert "[red]a" in alone.stdout and "\x1b[2J" not in alone.stdout


def test_adjust_shows_whose_totals_changed_and_lists_what_was_decided(tmp_path):
    made = make(tmp_path, "layers", students=2)
    run("grade", made.folder, hand_in(tmp_path, made.papers[0], both="-5"), hand_in(tmp_path, made.papers[1]))
    accepted = run("adjust", made.folder, "accept", "1b", "-5", "--comment", "misprint").stdout
    assert "0001  2/4 -> 4/4" in accepted and "0002" not in accepted
    assert "0001  4/4 -> 2/4" in run("adjust", made.folder, "undo").stdout
    assert "[undone] accept `-5`" in run("adjust", made.folder, "list").stdout
    assert "0002" in run("adjust", made.folder, "submissions").stdout


def test_a_chinese_exam_lists_where_work_came_from_in_chinese(tmp_path):
    made = make(tmp_path, "layers", students=1, lang="zh")
    online = Submission(made.papers[0].id, "0001", "", {}, "the browser, receipt AB-12")
    Records(made.folder / "records.sqlite").add_submissions([Received(online, "", b"")])
    assert "在线提交，回执 AB-12" in run("adjust", made.folder, "submissions").stdout


def test_the_same_file_again_changes_nothing_and_results_can_be_deleted(tmp_path):
    made = make(tmp_path, "layers", students=1)
    file, records = hand_in(tmp_path, made.papers[0], one="1"), made.folder / "records.sqlite"
    quizgen.grade(made.folder, file)
    before = records.read_bytes(), rows_of(made.folder / "results" / "marks.csv")
    shutil.rmtree(made.folder / "results")
    quizgen.grade(made.folder, file, shutil.copy(file, tmp_path / "copy.txt"))
    assert (records.read_bytes(), rows_of(made.folder / "results" / "marks.csv")) == before
    assert Records(records).original(1) == file.read_bytes()
    with closing(sqlite3.connect(records)) as db, pytest.raises(sqlite3.Error, match="only added to"):
        db.execute("DELETE FROM submissions")


def test_several_gradings_at_once_lose_nothing(tmp_path):
    made = make(tmp_path, "layers", students=6)
    files = [hand_in(tmp_path, paper) for paper in made.papers]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda file: quizgen.grade(made.folder, file), files))
    assert [row["score"] for row in rows_of(made.folder / "results" / "grades.csv")] == ["4"] * 6


def test_grading_needs_no_pdf_library(tmp_path):
    made = make(tmp_path, "layers", students=1)
    script = "import sys; sys.modules['weasyprint'] = None; from quizgen.cli import main; main()"
    arguments = ["grade", made.folder, hand_in(tmp_path, made.papers[0])]
    assert subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True).returncode == 0


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_a_command_killed_at_any_step_loses_nothing(tmp_path):
    made = make(tmp_path, "explain", students=2)
    sheet = quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], why="One.")).to_mark
    fill_in(sheet, {"One.": {"points": 3}})
    late = hand_in(tmp_path, made.papers[1], why="Two.")
    subprocess.run([sys.executable, "-c", KILLER, made.folder, late], check=True)

    killed = list(tmp_path.glob("killed-*"))
    assert len(killed) > 10
    for folder in killed:
        assert list(Records(folder / "records.sqlite").history().submissions) in ([1], [1, 2])
        graded = quizgen.grade(folder, late)
        assert (list(graded.set_aside), len(graded.history.submissions)) == ([], 2)
        assert scores(graded) == {1: [5, 2], 2: [3, 0]}[len(graded.history.entries)]


def test_work_on_a_classmates_paper_comes_with_the_line_that_reassigns_it(tmp_path):
    made = make(tmp_path, "layers", students=2)
    output = run("grade", made.folder, hand_in(tmp_path, made.papers[1], "0001")).output
    assert "reassign 1 0002" in output


def test_the_mean_leaves_out_what_is_pending(tmp_path):
    made = make(tmp_path, "layers,explain", students=2)
    hand_in(tmp_path, made.papers[0], why="Words.")
    hand_in(tmp_path, made.papers[1], why="Words.", both="?")
    output = run("grade", made.folder, tmp_path / "answers").output
    assert "Mean 83%, median 83%, from 67% to 100% of the points marked so far." in output


def test_a_roster_that_lost_its_zeros_gives_nobody_a_second_paper(tmp_path):
    made = make(tmp_path, "layers", students=2)
    (tmp_path / "new.csv").write_text("student,name\n1,A\n2,B\n3,C\n", encoding="utf-8")
    added = quizgen.add_papers(made.folder, roster=tmp_path / "new.csv", pdf=False)
    assert [paper.student.id for paper in added.papers] == ["3"]
    assert "1 is taken as 0001, who has a paper" in added.notes
