"""Giving answer sheets to an exam, or adding papers to it, in a run that may end at any moment."""

import shutil
from pathlib import Path

import pytest

import quizgen
from quizgen.api import sheets
from quizgen.files.folder import ExamFolder
from tests.exports.test_pdf import bookmarks_of, pages_of
from tests.grading.sitting import BANK, make

LATE = [("8", "Li"), ("9", "Wu")]


@pytest.fixture(autouse=True)
def saved_after_each_paper(monkeypatch):
    monkeypatch.setattr(sheets, "_FEWEST_PER_SAVE", 1)


def stop_at(paper):
    def progress(task, done, total):
        if (task, done) == ("Printing", paper):
            raise KeyboardInterrupt

    return progress


def with_sheets(root):
    return [bool(paper.sheet) for paper in ExamFolder(root).load().papers]


def handouts(root):
    return sorted(root.glob("handout/*.pdf"))


@pytest.fixture
def seen(tmp_path, monkeypatch):
    """Checks the disk after every write, as a kill would leave it, and collects the PDFs that it saw."""
    names, replace = set(), Path.replace

    def checked(path, target):
        replace(path, target)
        for file in (*tmp_path.rglob("handout/*.pdf"), *tmp_path.rglob("keys/*.sheet.pdf")):
            papers = {paper.id: paper for paper in ExamFolder(file.parents[1]).load().papers}
            has_sheet = pages_of(file)[-1].startswith("Answer sheet")
            assert has_sheet == bool(papers[file.name.partition(".")[0]].sheet)
            names.add(file.name)

    monkeypatch.setattr(Path, "replace", checked)
    return names


@pytest.fixture
def printed_without_sheets(tmp_path):
    return quizgen.make(only="conv", bank=BANK, variants=3, out=tmp_path / "exam").folder


def test_an_interrupted_export_keeps_readable_sheets_and_goes_on(printed_without_sheets, seen):
    root = printed_without_sheets
    with pytest.raises(KeyboardInterrupt, match="the same command goes on"):
        quizgen.export(root, "pdf", answer_sheet=True, progress=stop_at(2))
    assert with_sheets(root) == [True, False, False]
    steps = []
    exported = quizgen.export(root, "pdf", answer_sheet=True, progress=lambda *step: steps.append(step))
    assert [step[1:] for step in steps if step[0] == "Printing"] == [(1, 2), (2, 2)]
    assert with_sheets(root) == [True] * 3
    assert (len(seen), exported.notes) == (6, [])


def test_only_the_named_papers_get_sheets(tmp_path):
    made = make(tmp_path, "conv", students=3)
    with pytest.raises(quizgen.QuizgenError, match="no paper or student `nobody`"):
        quizgen.export(made.folder, "pdf", answer_sheet=True, papers="0002,nobody")
    assert not handouts(made.folder)
    exported = quizgen.export(made.folder, "pdf", answer_sheet=True, papers="0002")
    assert with_sheets(made.folder) == [False, True, False]
    assert [path.stem for path in handouts(made.folder)] == [made.papers[1].id]
    assert len(bookmarks_of(next(iter(exported.files)))) == 1
    assert "no answer sheet yet for 2 of the exam's 3 papers" in exported.notes[0]


def test_an_interrupted_add_keeps_readable_sheets_and_goes_on(tmp_path, seen):
    root = make(tmp_path, "conv").folder
    with pytest.raises(KeyboardInterrupt):
        quizgen.add_papers(root, students=LATE, answer_sheet=True, progress=stop_at(2))
    assert with_sheets(root) == [False, True]
    assert [paper.student.id for paper in quizgen.add_papers(root, students=LATE).papers] == ["9"]
    assert with_sheets(root) == [False, True, True]
    assert (root / "papers.csv").read_text("utf-8").split()[-1].endswith("9,Wu")
    assert (len(seen), len(list(root.glob("*/*.txt")))) == (4, 6)


def test_interrupted_spares_are_made_up_to_their_number(tmp_path):
    root = make(tmp_path, "conv").folder
    with pytest.raises(KeyboardInterrupt):
        quizgen.add_papers(root, spares=3, answer_sheet=True, progress=stop_at(3))
    handouts(root)[-1].unlink()  # As if it was killed between recording a paper and writing it.
    added = quizgen.add_papers(root, spares=3, answer_sheet=True)
    assert (len(added.exam.papers), len(added.papers), len(handouts(root))) == (4, 3, 3)
    assert "had added 2 of these 3 spares" in added.notes[0]
    again = quizgen.add_papers(root, spares=3)
    assert (len(again.exam.papers), again.notes) == (7, [])


def test_another_number_of_spares_is_a_new_request(tmp_path):
    root = make(tmp_path, "conv").folder
    with pytest.raises(KeyboardInterrupt):
        quizgen.add_papers(root, spares=2, answer_sheet=True, progress=stop_at(2))
    assert [len(quizgen.add_papers(root, spares=count).exam.papers) for count in (1, 2)] == [3, 5]


@pytest.mark.parametrize("command", ["add", "export"])
def test_a_paper_that_was_recorded_but_not_written_is_finished(tmp_path, command):
    root = make(tmp_path, "conv").folder
    added = quizgen.add_papers(root, students=LATE[:1], answer_sheet=True)
    (handout,) = handouts(root)
    handout.unlink()
    if command == "add":
        quizgen.add_papers(root, students=LATE[:1])
    else:
        quizgen.export(root, "pdf", answer_sheet=True, papers="8")
    assert pages_of(handout)[-1].startswith("Answer sheet")
    assert ExamFolder(root).load().papers == added.exam.papers


def test_a_paper_that_was_never_added_is_not_left_for_another_student(tmp_path):
    made = make(tmp_path, "conv")
    with pytest.raises(KeyboardInterrupt):
        quizgen.add_papers(made.folder, students=LATE, progress=stop_at(2))
    assert not list(made.folder.glob("*/*.pdf"))
    (made.folder / "handout" / f"{made.exam.id}-002.pdf").write_bytes(b"Li's, from a killed run")
    quizgen.add_papers(made.folder, students=LATE[1:], pdf=False)
    assert not handouts(made.folder)


def test_an_interrupted_swap_leaves_no_sheet(tmp_path, seen):
    root = quizgen.make(only="conv-by-hand-padded", variants=2, pdf=False, out=tmp_path / "exam").folder
    with pytest.raises(KeyboardInterrupt):
        quizgen.swap(root, 1, answer_sheet=True, out=tmp_path / "new", progress=stop_at(2))
    assert len(seen) == 2
    assert list(tmp_path.iterdir()) == [root]


def test_a_format_1_sheet_is_printed_again_with_its_boxes_in_place(tmp_path):
    root = shutil.copytree(Path(__file__).parents[1] / "formats" / "1" / "exam", tmp_path / "exam")
    before = ExamFolder(root).load().papers
    quizgen.export(root, "pdf", answer_sheet=True, papers="001")
    assert len(handouts(root)) == 1
    assert before[0].sheet
    assert ExamFolder(root).load().papers == before
