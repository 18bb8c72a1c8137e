"""What grading leaves in results/."""

import re
import shutil
import zipfile
from pathlib import Path

import pypdfium2
from python_calamine import CalamineWorkbook

import quizgen
from quizgen.api.results import file_names
from tests.grading.sitting import hand_in, make


def graded_class(folder, students=3, **options):
    made = make(folder, "layers,explain", students=students, **options)
    hand_in(folder, made.papers[0], why="")
    hand_in(folder, made.papers[1], why="They shrink 😀")
    quizgen.grade(made.folder, folder / "answers")
    return made


def sheet_of(made, number):
    with CalamineWorkbook.from_path(made.folder / "results" / "grades.xlsx") as book:
        return book.get_sheet_by_index(number, load_merged_cells=False).to_python()


def listed(made):
    return sorted(path.name for path in (made.folder / "results" / "feedback").iterdir())


def test_file_names_are_safe_and_distinct():
    ids = [
        "00731",
        "731",
        "ab",
        "AB",
        "../x",
        "..\\x",
        "CON",
        "nul.txt",
        "王芳",
        "王方",
        "a" * 300,
        "a b",
        "x.",
        "",
    ]
    names = file_names(ids)
    assert names["00731"] == "00731"
    assert len({name.lower() for name in names.values()}) == len(ids)
    assert all(re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_+-]{0,63}", name) for name in names.values())
    assert names["CON"] != "CON"


def test_feedback_follows_decisions_and_leaves_nothing_stale(tmp_path):
    made = graded_class(tmp_path)
    feedback, adjuster = made.folder / "results" / "feedback", quizgen.Adjuster(made.folder)
    quizgen.grade(made.folder, pdf=True)
    assert listed(made) == ["0001.html", "0001.pdf", "0002.html", "0002.pdf"]
    printed = "".join(
        page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument((feedback / "0002.pdf").read_bytes())
    )
    assert "They shrink □" in printed

    adjuster.mark("0002", "explain.why", 3, comment="Say why they shrink.")
    assert listed(made) == ["0001.html", "0001.pdf", "0002.html"]
    assert "Say why they shrink." in (feedback / "0002.html").read_text(encoding="utf-8")

    adjuster.void(1)
    assert listed(made) == ["0002.html"]


def test_a_classmate_who_mistyped_their_id_is_not_shown(tmp_path):
    made = make(tmp_path, "explain")
    hand_in(tmp_path, made.papers[0], "7", "a.txt", why="First words.")
    hand_in(tmp_path, made.papers[0], "7", "b.txt", why="Second words.")
    quizgen.grade(made.folder, tmp_path / "answers")
    page = (made.folder / "results" / "feedback" / "7.html").read_text(encoding="utf-8")
    assert "More than one submission" in page
    assert "First words" not in page and "Second words" not in page


def test_the_workbook_tells_absent_and_pending_from_zero(tmp_path):
    made = graded_class(tmp_path)
    first, second, third = (paper.id for paper in made.papers)
    assert sheet_of(made, 0) == [
        ["Student ID", "Name", "Paper", "Score", "Pending", "Max", "Percent", "Status"],
        ["0001", "学生1", first, 6, 0, 10, 60, "final"],
        ["0002", "学生2", second, 6, 4, 10, "", "provisional"],
        ["0003", "学生3", third, "absent", "", "", "", "absent"],
    ]
    assert sheet_of(made, 1)[1] == ["0001", "学生1", 6, 0, 10, 4, 2]


def test_names_stay_text_in_the_workbook(tmp_path):
    names = ["=1+1", "<r><t>x</t></r>", "https://example.org", "{=A1}"]
    roster = tmp_path / "class.csv"
    roster.write_text("student,name\n" + "".join(f"{n},{name}\n" for n, name in enumerate(names, 1)), "utf-8")
    made = make(tmp_path, "layers", roster=roster)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    path = made.folder / "results" / "grades.xlsx"
    assert [row[1] for row in sheet_of(made, 0)[1:]] == names
    with zipfile.ZipFile(path) as book:
        assert not re.search(b"<f[ >]|<hyperlink", book.read("xl/worksheets/sheet1.xml"))


def test_an_old_copy_of_the_workbook_is_not_taken_for_answers(tmp_path):
    made = graded_class(tmp_path, lang="zh")
    shutil.copy(made.folder / "results" / "grades.xlsx", tmp_path / "answers")
    quizgen.Adjuster(made.folder).drop("layers")
    graded = quizgen.grade(made.folder, tmp_path / "answers")
    assert (list(graded.recorded), list(graded.set_aside)) == ([], [])


def test_without_pango_the_pages_are_still_written(tmp_path, monkeypatch):
    made = graded_class(tmp_path)
    broken = tmp_path / "broken"
    broken.mkdir()
    (broken / "weasyprint.py").write_text("raise OSError('no pango')", encoding="utf-8")
    monkeypatch.syspath_prepend(broken)
    assert "Pango" in quizgen.grade(made.folder, pdf=True).notes[0]
    assert listed(made) == ["0001.html", "0002.html"]


def test_work_on_a_classmates_paper_is_not_shown_until_its_owner_is_known(tmp_path):
    made = make(tmp_path, "explain", students=2)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[1], "0001", why="Private words."))
    feedback = made.folder / "results" / "feedback"
    page = (feedback / "0001.html").read_text(encoding="utf-8")
    assert "whose work this is" in page
    assert "Private words" not in page and made.papers[1].id not in page
    quizgen.Adjuster(made.folder).confirm(1)
    assert "Private words" in (feedback / "0001.html").read_text(encoding="utf-8")


def test_a_file_that_is_open_elsewhere_holds_up_no_other(tmp_path, monkeypatch):
    made, replace = make(tmp_path, "explain", students=1), Path.replace

    def as_on_windows(draft, path):
        if path.name == "grades.xlsx":
            raise PermissionError(13, "in use", str(draft), None, str(path))
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    graded = quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], why="Small."))
    assert ["grades.xlsx can't be replaced" in problem for problem in graded.set_aside] == [True]
    assert graded.to_mark.exists() and listed(made) == ["0001.html"]


def test_a_pdf_that_was_open_when_its_marks_changed_goes_at_the_next_grading(tmp_path, monkeypatch):
    made, unlink = graded_class(tmp_path), Path.unlink
    (made.folder / "results" / "feedback" / "0002.pdf").write_bytes(b"%PDF of the old marks")

    def as_on_windows(path, **options):
        if path.suffix == ".pdf":
            raise PermissionError(13, "in use", str(path))
        return unlink(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", as_on_windows)
        assert "0002.pdf" in quizgen.Adjuster(made.folder).mark("0002", "explain.why", 3).set_aside[0]
    quizgen.grade(made.folder)
    assert listed(made) == ["0001.html", "0002.html"]


def test_a_page_saved_in_another_encoding_is_written_anew(tmp_path):
    made = graded_class(tmp_path)
    page = made.folder / "results" / "feedback" / "0002.html"
    page.write_bytes(page.read_text(encoding="utf-8").encode("gb18030"))
    quizgen.Adjuster(made.folder).mark("0002", "layers.one", 1)
    assert "They shrink 😀" in page.read_text(encoding="utf-8")
