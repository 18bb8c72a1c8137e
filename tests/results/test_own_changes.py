"""What a teacher adds to an exam's folder is never lost."""

import os
import shutil
from pathlib import Path

import pikepdf
import pytest

import quizgen
from quizgen.api import issuing
from tests.grading.sitting import BANK, hand_in, make
from tests.results.test_files import graded_class, listed


def kept_in(directory):
    return sorted(path.read_bytes() for path in directory.glob("earlier/*"))


def add_to(path, more=b"more"):
    path.write_bytes(path.read_bytes() + more)
    return path.read_bytes()


def annotate(path):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.add_blank_page()
        pdf.save(path)
    return path.read_bytes()


def as_of_an_earlier_version(made):
    (made.folder / ".written").unlink()


@pytest.mark.parametrize("is_older", [False, True])
@pytest.mark.parametrize("name", ["grades.xlsx", "grades.csv", "marks.csv"])
def test_a_changed_table_is_kept_once_with_a_note(tmp_path, name, is_older):
    made = graded_class(tmp_path)
    results = made.folder / "results"
    changed = add_to(results / name)
    if is_older:
        as_of_an_earlier_version(made)
    notes = quizgen.grade(made.folder).notes
    (copy,) = (path for path in results.glob("earlier/*") if path.read_bytes() == changed)
    assert any(str(copy) in note and str(copy) in note.phrase.zh for note in notes)
    assert (results / name).read_bytes() != changed
    kept = kept_in(results)
    assert not quizgen.Adjuster(made.folder).drop("layers").notes
    assert kept_in(results) == kept


def test_work_that_went_on_in_a_copy_is_not_overwritten(tmp_path):
    made = graded_class(tmp_path)
    results = made.folder / "results"
    first = add_to(results / "grades.csv")
    quizgen.grade(made.folder)
    second = add_to(next(results.glob("earlier/*")))
    add_to(results / "grades.csv")
    quizgen.grade(made.folder)
    assert kept_in(results) == [first, second]


@pytest.mark.parametrize("is_older", [False, True])
def test_only_what_quizgen_wrote_leaves_the_feedback(tmp_path, is_older):
    made = graded_class(tmp_path)
    quizgen.grade(made.folder, pdf=True)
    feedback = made.folder / "results" / "feedback"
    own = ["0001 批注.pdf", "0001-copy.html", "0001-copy.pdf", "讲评.pdf"]
    for name in own:
        shutil.copy(feedback / f"0001{Path(name).suffix}", feedback / name)
    annotated = annotate(feedback / "0002.pdf")
    if is_older:
        as_of_an_earlier_version(made)
    quizgen.Adjuster(made.folder).void(1)
    quizgen.Adjuster(made.folder).mark("0002", "explain.why", 3)
    assert listed(made) == sorted([*own, "0002.html"])
    assert [path.read_bytes() for path in feedback.parent.glob("earlier/000*")] == [annotated]


def test_a_changed_export_outlasts_new_exports_and_decisions(tmp_path):
    made = graded_class(tmp_path)
    exports, versions = made.folder / "exports", []
    quizgen.export(made.folder, "moodle-grades")
    versions.append(add_to(exports / "moodle-grades.csv", b"1"))
    assert "earlier" in quizgen.export(made.folder, "moodle-grades").notes[0]
    versions.append(add_to(exports / "moodle-grades.csv", b"2"))
    for points in (1, 2, 3):
        quizgen.Adjuster(made.folder).mark("0002", "explain.why", points)
        quizgen.export(made.folder, "moodle-grades")
    assert kept_in(exports) == versions


def test_an_annotated_key_or_paper_is_kept_and_no_other(tmp_path):
    made = quizgen.make(only="layers", n=1, variants=2, bank=BANK, seed=1, out=tmp_path / "exam")
    first = made.papers[0].id
    keys, handout = made.folder / "keys", made.folder / "handout"
    changed = [annotate(keys / f"{first}.pdf"), add_to(keys / f"{first}.txt")]
    quizgen.Adjuster(made.folder).accept("layers.one", "12345", paper=first)
    quizgen.Adjuster(made.folder).undo()
    paper = annotate(handout / f"{first}.pdf")
    quizgen.export(made.folder, "pdf", answer_sheet=True)
    assert (kept_in(keys), kept_in(handout)) == (sorted(changed), [paper])


def test_what_another_version_worded_is_not_taken_for_a_change(tmp_path, monkeypatch):
    with monkeypatch.context() as other_version:
        other_version.setattr(issuing, "filled_answer_file", lambda *_: "worded otherwise")
        other_version.setattr(issuing, "paper_list", lambda _: b"listed otherwise")
        made = make(tmp_path, "layers", students=1)
        added = quizgen.add_papers(made.folder, spares=1, pdf=False)
    quizgen.add_papers(made.folder, spares=1, pdf=False)
    for paper in (*made.papers, *added.papers):
        quizgen.Adjuster(made.folder).accept("layers.one", f"12{paper.id[-3:]}", paper=paper.id)
        assert b"otherwise" not in (made.folder / "keys" / f"{paper.id}.txt").read_bytes()
    assert not list(made.folder.rglob("earlier"))


def test_a_file_that_stays_is_not_copied(tmp_path):
    made = make(tmp_path, "layers", students=1)
    changed = add_to(key := next(made.folder.glob("keys/*.txt")))
    assert not quizgen.export(made.folder, "pdf", answer_sheet=True).notes
    assert key.read_bytes() == changed


def test_a_changed_list_of_papers_is_kept(tmp_path):
    made = make(tmp_path, "layers", students=1)
    assert not quizgen.add_papers(made.folder, spares=1, pdf=False).notes
    changed = add_to(made.folder / "papers.csv")
    assert "earlier" in quizgen.add_papers(made.folder, spares=1, pdf=False).notes[0]
    assert kept_in(made.folder) == [changed]


def test_a_read_only_folder_is_named_once(tmp_path, monkeypatch):
    made, write_bytes = make(tmp_path, "layers", students=1), Path.write_bytes
    results, answers = made.folder / "results", hand_in(tmp_path, made.papers[0])

    def refusing(path, content):
        if path.parent == results:
            raise PermissionError(13, "Permission denied", str(path))
        return write_bytes(path, content)

    # The tests may run as root, whom no mode stops.
    monkeypatch.setattr(Path, "write_bytes", refusing)
    monkeypatch.setattr(os, "access", lambda path, mode: path != results)
    (problem,) = quizgen.grade(made.folder, answers).set_aside
    assert f"{results} is read-only" in problem


def test_many_changed_files_share_one_note(tmp_path):
    made = make(tmp_path, "layers", students=6)
    for paper in made.papers:
        (made.folder / "keys" / f"{paper.id}.pdf").write_bytes(b"the teacher's own")
    (note,) = quizgen.export(made.folder, "pdf", answer_sheet=True).notes
    assert "and 5 more" in note and len(kept_in(made.folder / "keys")) == 6
