"""What a teacher may type, and that what they are told is true."""

import re
from dataclasses import replace

import pytest

import quizgen
from quizgen import Adjuster, QuizgenError
from quizgen.cli.summary import show_grading
from quizgen.files.folder import ExamFolder
from quizgen.files.tables import read_table
from tests.grading.sitting import BANK, hand_in, make, rows_of, scores
from tests.grading.test_decisions import edited
from tests.grading.test_summary import run


def graded_class(tmp_path, only="layers", students=3, **options):
    made = make(tmp_path, only, students, **options)
    for paper in made.papers:
        hand_in(tmp_path, paper)
    quizgen.grade(made.folder, tmp_path / "answers")
    return made


@pytest.mark.parametrize("label", ["第1题(b)", "第１题（ｂ）", "1-B", "question 1b", "Q1b", "Ｑ１.both"])
def test_a_decision_takes_the_labels_of_an_answer_file(tmp_path, label):
    adjuster = Adjuster(graded_class(tmp_path, students=1).folder)
    assert [mark.score for mark in adjuster.mark("0001", label, 0.5).marks.students[0].marks] == [2, 0.5]
    assert [mark.max for mark in adjuster.drop(label).marks.students[0].marks] == [2, 0]


def test_where_papers_are_shuffled_q_always_means_a_column(tmp_path):
    made = graded_class(tmp_path, "layers,conv", 6, shuffle=True)
    paper = next(paper for paper in made.papers if paper.questions[0].slot == 1)
    adjuster = Adjuster(made.folder)
    with pytest.raises(QuizgenError, match="no question `Q1b`"):
        adjuster.mark(paper.student.id, "Q1b", 1)
    dropped = (adjuster.drop(name, paper=paper.id).decided[-1] for name in ("Q1", "第1题"))
    assert [entry.decisions[0].target.slot for entry in dropped] == [0, 1]


def test_several_submissions_are_voided_and_brought_back_together(tmp_path):
    folder = graded_class(tmp_path, students=4).folder
    assert run("adjust", folder, "void", 2, 9).exit_code == 2
    run("adjust", folder, "void", 1)
    assert "Decision 2: void submissions 2, 3" in run("adjust", folder, "void", 3, 1, 2, 3).output
    assert list(Adjuster(folder).undo().marks.totals) == ["0002", "0003", "0004"]


@pytest.mark.parametrize("decision", [("reassign", 1, "0001"), ("confirm", 1), ("void", 1)])
def test_a_doubt_is_not_called_set_aside_nor_repeated_once_settled(tmp_path, decision):
    made = make(tmp_path, "layers", students=2)
    file = hand_in(tmp_path, made.papers[0], student="0002")
    for _ in range(2):
        result = run("grade", made.folder, file)
        assert result.exit_code == 1 and "Set aside" not in result.output
        assert re.search("Recorded, but in doubt: .*1a, 1b left pending", result.output)
    run("adjust", made.folder, *decision)
    result = run("grade", made.folder, file)
    assert result.exit_code == 0 and "left pending" not in result.output


def test_a_doubt_that_is_said_again_names_what_still_waits(tmp_path):
    made = make(tmp_path, "conv", students=2)
    file = hand_in(tmp_path, made.papers[0], student="0002", memory="1\n1c: 2")
    file.with_name("empty.txt").touch()

    def told():
        graded = quizgen.grade(made.folder, file.parent)
        assert [problem.split(": ")[-1] for problem in graded.refused] == ["the file is empty"]
        return [doubt.split("; ")[-1] for doubt in graded.in_doubt]

    assert told() == ["1c left pending", "1a, 1b, 1c left pending"]
    Adjuster(made.folder).mark("0002", "1a", 2)
    assert told() == ["1c left pending", "1b, 1c left pending"]
    Adjuster(made.folder).reassign(1, "0001")
    assert told() == ["1c left pending"]


def test_totals_are_in_the_rosters_order(tmp_path):
    (roster := tmp_path / "class.csv").write_text("student,name\n30,C\n10,A\n20,B\n", encoding="utf-8")
    made = make(tmp_path, "layers", roster=roster, spares=1)
    for paper, student in zip(made.papers, ["30", None, "20", "05"], strict=True):
        if student:
            hand_in(tmp_path, paper, student=student)
    quizgen.grade(made.folder, tmp_path / "answers")
    results, order = made.folder / "results", ["30", "10", "20", "05"]
    assert [row["student"] for row in rows_of(results / "grades.csv")] == order
    for sheet in read_table("grades.xlsx", (results / "grades.xlsx").read_bytes()):
        assert [row[0] for row in sheet.rows[1:]] == order
    for format, column in (("moodle-grades", "ID number"), ("canvas-grades", "SIS User ID")):
        (path,) = quizgen.export(made.folder, format).files
        assert [row[column] for row in rows_of(path) if row[column]] == order


def test_a_gradebook_loads_the_exam_once(tmp_path, monkeypatch):
    folder, loads, load = graded_class(tmp_path).folder, [], ExamFolder.load
    monkeypatch.setattr(ExamFolder, "load", lambda self: loads.append(self) or load(self))
    quizgen.export(folder, "moodle-grades")
    assert len(loads) == 1


def test_the_terminal_and_the_report_round_a_half_alike(tmp_path):
    folder = graded_class(tmp_path).folder
    for student in ("0001", "0002"):
        Adjuster(folder).mark(student, "1a", 0.5)  # 2.5 of 4
    assert "median 63%" in run("grade", folder).output
    assert "Median</span><b>63%" in (folder / "results" / "report.html").read_text(encoding="utf-8")


def test_the_terminals_mistakes_are_the_first_of_the_reports(tmp_path):
    made = make(tmp_path, "layers,ideas", students=9)
    for number, paper in enumerate(made.papers):
        ticked = {part.name: "A" for part in paper.parts if part.options}
        hand_in(tmp_path, paper, **ticked, **({"one": 30, "both": 60} if number < 4 else {}))
    said = run("grade", made.folder, tmp_path / "answers").output
    report = (made.folder / "results" / "report.html").read_text(encoding="utf-8")
    assert "The commonest mistakes:\n  4 of 9" in said and "The myths most believed:" in said
    for heading, rows in re.findall(r"^(The .*):\n((?:  \d.*\n)+)", said, re.MULTILINE):
        section = report.partition(f"<h2>{heading}</h2>")[2].partition("</section>")[0]
        counts = re.findall(r"\d of \d", rows)
        assert counts == re.findall(r"<b>(\d of \d)</b>", section)[: len(counts)]


def test_keys_that_were_written_again_are_listed(tmp_path):
    folder = graded_class(tmp_path).folder
    fixed = edited(tmp_path, "layers", ("(inputs + 1) * hidden", "(inputs + 2) * hidden"))
    for decision in (("accept", "1b", 99), ("correct", 1, fixed)):
        said = run("adjust", folder, *decision).output
        assert str(folder / "keys") in said
    for decision in (("correct", 1, fixed), ("drop", 1)):
        assert str(folder / "keys") not in run("adjust", folder, *decision).output


def test_a_correction_is_recorded_only_if_it_changes_something(tmp_path):
    folder = graded_class(tmp_path).folder
    for source in ([BANK / "layers.yaml"], ["--bank", BANK]):
        result = run("adjust", folder, "correct", 1, *source)
        assert result.exit_code == 0 and "nothing was recorded" in result.output
    adjuster = Adjuster(folder)
    assert adjuster.history().entries == ()
    adjuster.correct("1", edited(tmp_path, "layers", ("solution: <<answer>>", "solution: It is <<answer>>.")))
    restored = adjuster.correct("1", BANK / "layers.yaml")
    assert (len(restored.history.entries), scores(restored)) == (2, [4, 4, 4])


@pytest.mark.parametrize(("language", "joint"), [("zh", "；"), ("en", "; ")])
def test_a_key_file_joins_a_rubric_with_one_stop(tmp_path, language, joint):
    made = quizgen.make(
        only="encoder-layer-roles-explained", n=1, lang=language, pdf=False, out=tmp_path / "x"
    )
    (key,) = (made.folder / "keys").glob("*.txt")
    answer = key.read_text(encoding="utf-8").splitlines()[-1]
    assert joint in answer and not re.search("[.。][;；]", answer)


def test_points_and_numbers_are_taken_as_they_are_typed_in_chinese(tmp_path):
    folder = graded_class(tmp_path).folder
    for points in ("１．５", "0.5分"):
        run("adjust", folder, "mark", "0001", "1a", points, "--identical")
    first, second = run("adjust", folder, "list").output.splitlines()
    assert "give 1.5" in first and "give 0.5" in second and "[0001" in second
    swapped = run(
        "swap", folder, "第1题", "--with", "conv", "--bank", BANK, "--no-pdf", "--out", tmp_path / "b"
    )
    assert "Question 1 was" in swapped.output


def test_a_myth_in_the_terminal_says_what_it_is_about(tmp_path):
    made = make(tmp_path, "ideas", students=9)
    for paper in made.papers:
        hand_in(tmp_path, paper, **{part.name: "A" for part in paper.parts})
    said = run("grade", made.folder, tmp_path / "answers").output
    rows = re.findall(r"^  \d of \d  (.*)", said, re.MULTILINE)
    topic = made.exam.course.topics[made.exam.templates["ideas"].topic].title.en
    assert rows and all(row.startswith(f"[Q1 {topic}] ") for row in rows)


def test_the_pages_of_a_scan_to_choose_from_are_named_in_chinese(tmp_path, capsys):
    made = make(tmp_path, "layers", students=1, lang="zh")
    hand_in(tmp_path, made.papers[0])
    hand_in(tmp_path, made.papers[0], file="again.txt", one=1)
    graded = quizgen.grade(made.folder, tmp_path / "answers")
    held = graded.history.submissions
    held[1] = replace(held[1], source="scan.pdf, pages 1, 6", pages={"a": 1, "b": 2})
    show_grading(graded, made.folder)
    assert "# scan.pdf 第 1、6 页" in capsys.readouterr().out
