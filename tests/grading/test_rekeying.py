"""The keys and exports on disk after a correction, and papers that are added or swapped then."""

import base64
import shutil
from pathlib import Path

import pytest
from PIL import Image

import quizgen
from quizgen import Adjuster
from quizgen.render.press import PangoMissing
from tests.grading.sitting import BANK, hand_in, make
from tests.grading.test_decisions import edited
from tests.grading.test_sheets import fill_in
from tests.render.sample import pages_of


def text_of(pdf):
    """Without spaces, which also part the thousands."""
    return "".join(pages_of(pdf)).replace(" ", "")


@pytest.fixture
def corrected(tmp_path):
    made = make(tmp_path, "conv", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    template = (BANK / "conv.yaml").read_text(encoding="utf-8")
    (tmp_path / "conv.yaml").write_text(template.replace("4 * values", "7 * values"), encoding="utf-8")
    Adjuster(made.folder).correct("1", tmp_path / "conv.yaml")
    return made.folder


def values_on(paper):
    givens = paper.questions[0].givens
    return givens["filters"] * (givens["size"] - givens["kernel"] + 1) ** 2


@pytest.mark.parametrize("answer_sheet", [False, True])
def test_it_gets_the_corrected_key_until_that_is_undone(corrected, answer_sheet):
    (paper,) = quizgen.add_papers(corrected, students=[("0002", "乙")], answer_sheet=answer_sheet).papers
    first, now = (str(size * values_on(paper)) for size in (4, 7))
    for text in (
        (corrected / f"keys/{paper.id}.txt").read_text(encoding="utf-8"),
        text_of(corrected / f"keys/{paper.id}.pdf"),
    ):
        assert (first in text, now in text) == (False, True)
    Adjuster(corrected).undo()
    keys = list(quizgen.export(corrected, "pdf", papers="0002").files)[1]
    text = text_of(keys)
    assert (first in text, now in text) == (True, False)


@pytest.mark.parametrize(
    ("changes", "explained"),
    [
        ([("half: total // 2", "half: total // 3")], [False, True, True]),
        ([("first + half", "first + 2 * half")], [True, False, True]),
        ([("first + half, solution: ", "first + 2 * half, solution: Twice ")], [True, True, True]),
        (
            [("first + half, solution: <<answer>>", "first * half, solution: {en: <<answer>>, zh: 积}")],
            [True, False, True],
        ),
        ([("first + half", "half + first")], [True, True, True]),
    ],
)
def test_working_that_led_to_the_old_key_is_left_out(tmp_path, changes, explained):
    folder = make(tmp_path, "halves", students=1).folder
    graded = Adjuster(folder).correct("1", edited(tmp_path, "halves", *changes))
    assert [bool(part.solution) for part in graded.marks.exam.papers[0].parts] == explained
    assert sum(change.loses_working for change in graded.new_keys) == explained.count(False)


def test_a_copy_of_its_key_is_not_taken_for_the_students_work(corrected, tmp_path):
    (paper,) = quizgen.add_papers(corrected, students=[("0002", "乙")], pdf=False).papers
    shutil.copy(corrected / f"keys/{paper.id}.txt", tmp_path / "answers")
    graded = quizgen.grade(corrected, tmp_path / "answers")
    assert [one.student.id for one in graded.marks.students] == ["0001"]


def test_feedback_keeps_the_printed_picture_after_a_correction_that_has_another(tmp_path):
    bank = Path(shutil.copytree(BANK, tmp_path / "bank"))
    template = bank / "layers.yaml"
    text = template.read_text(encoding="utf-8").replace("units.", "units. ![The net](net.png)")
    template.write_text(text, encoding="utf-8")
    Image.new("RGB", (8, 8), "red").save(bank / "net.png")
    printed = base64.b64encode((bank / "net.png").read_bytes()).decode()
    made = quizgen.make(only="layers", n=1, bank=bank, pdf=False, seed=1, out=tmp_path / "exam")
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], "0001", one="1"))
    page, adjuster = made.folder / "results" / "feedback" / "0001.html", quizgen.Adjuster(made.folder)
    assert printed in page.read_text(encoding="utf-8")

    Image.new("RGB", (8, 8), "blue").save(bank / "net.png")
    template.write_text(text.replace("(inputs + 1) *", "(inputs + 2) *"), encoding="utf-8")
    adjuster.correct("layers", template)
    assert printed in page.read_text(encoding="utf-8")
    assert adjuster.correct("layers", template).is_repeat


def test_no_paper_is_added_that_a_correction_fails_on(tmp_path):
    made = make(tmp_path, "conv", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    other = 8 - made.papers[0].questions[0].givens["kernel"]
    failing = edited(tmp_path, "conv", ("4 * values", f"16 * values // abs(kernel - {other})"))
    totals = Adjuster(made.folder).correct("conv", failing).marks.totals
    with pytest.raises(quizgen.QuizgenError, match="so none is made"):
        quizgen.add_papers(made.folder, spares=6, pdf=False)
    assert len(list(made.folder.glob("handout/*.txt"))) == 1
    assert quizgen.grade(made.folder).marks.totals == totals


def keys_of(folder, paper):
    """The text of its answer file and of its PDF."""
    keys = folder / "keys"
    return (keys / f"{paper.id}.txt").read_text(encoding="utf-8"), text_of(keys / f"{paper.id}.pdf")


def sizes_in_keys(folder, paper):
    """Of one value, in bytes, as each of the paper's keys has it."""
    return [
        size for text in keys_of(folder, paper) for size in (4, 7) if str(size * values_on(paper)) in text
    ]


@pytest.fixture
def printed(tmp_path):
    made = quizgen.make(only="conv", bank=BANK, variants=2, seed=1, answer_sheet=True, out=tmp_path / "exam")
    return made, edited(tmp_path, "conv", ("4 * values", "7 * values"))


def test_the_keys_follow_a_correction_and_its_undo(printed):
    made, fixed = printed
    sheet = made.folder / f"keys/{made.papers[0].id}.sheet.pdf"
    names, first_sheet = sorted(made.folder.glob("keys/*")), sheet.read_bytes()
    Adjuster(made.folder).correct("1", fixed)
    assert [sizes_in_keys(made.folder, paper) for paper in made.papers] == [[7, 7]] * 2
    assert sheet.read_bytes() != first_sheet
    assert made.folder / "keys" not in quizgen.grade(made.folder).written
    Adjuster(made.folder).undo()
    assert [sizes_in_keys(made.folder, paper) for paper in made.papers] == [[4, 4]] * 2
    assert sorted(made.folder.glob("keys/*")) == names


def test_a_run_that_is_stopped_leaves_no_wrong_key_and_the_next_finishes(printed):
    made, fixed = printed

    def stop(task, *_):
        if task == "Reporting":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Adjuster(made.folder, stop).correct("1", fixed)
    assert {path.suffix for path in made.folder.glob("keys/*")} == {".outdated"}
    quizgen.grade(made.folder)
    assert sizes_in_keys(made.folder, made.papers[1]) == [7, 7]
    assert not list(made.folder.glob("keys/*.outdated"))


def test_an_addition_that_is_stopped_leaves_no_first_key(printed):
    made, fixed = printed
    Adjuster(made.folder).correct("1", fixed)

    def stop(task, done, _):
        if (task, done) == ("Printing", 5):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        quizgen.add_papers(made.folder, spares=6, progress=stop)
    assert len(list(made.folder.glob("keys/*.txt"))) == 2 < len(list(made.folder.glob("handout/*.txt")))
    added = quizgen.add_papers(made.folder, spares=6).papers
    assert [sizes_in_keys(made.folder, paper) for paper in added] == [[7, 7]] * 6


def test_a_key_names_no_option_where_none_is_right_any_more(tmp_path):
    made = quizgen.make(only="weights", bank=BANK, seed=1, out=tmp_path / "exam")
    Adjuster(made.folder).correct("1", edited(tmp_path, "weights", ("(inputs + 1)", "(inputs + 70)")))
    typed, printed = keys_of(made.folder, made.papers[0])
    assert "\n1: -" in typed and "soitearnsthepoints" in printed
    assert all(f"{letter}." in printed for letter in "ABCD")  # The right one would be circled, with no dot.


def test_a_question_that_is_drawn_again_keeps_its_correction(printed, tmp_path):
    made, fixed = printed
    Adjuster(made.folder).correct("1", fixed)
    swapped = quizgen.swap(made.folder, 1, replacement="conv", bank=BANK, out=tmp_path / "again")
    assert sizes_in_keys(swapped.folder, swapped.papers[0]) == [7, 7]


def test_marking_goes_on_where_the_keys_cannot_be_printed(printed, monkeypatch):
    made, fixed = printed

    def without_pango(*_):
        raise PangoMissing("no Pango")

    monkeypatch.setattr("quizgen.api.rekeying.print_documents", without_pango)
    graded = Adjuster(made.folder).correct("1", fixed)
    assert "no Pango" in graded.notes[0] and not graded.set_aside
    assert {path.suffix for path in made.folder.glob("keys/*")} == {".txt", ".outdated"}


def test_exports_are_put_away_when_they_are_out_of_date_and_not_before(tmp_path):
    made = make(tmp_path, "conv", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], memory="see overleaf"))

    def in_use():
        return {path.name for path in made.folder.glob("exports/*.*")}

    fill_in(made.folder / "marking/pending.xlsx", {"0001": {"points": 2}})
    for format in ("pdf", "moodle", "moodle-grades"):
        quizgen.export(made.folder, format)
    exported = in_use()
    assert quizgen.grade(made.folder).changes and in_use() == exported
    assert "moodle-grades.csv" in Adjuster(made.folder).mark("0001", "1a", 1).notes[0]
    assert in_use() == exported - {"moodle-grades.csv"}
    Adjuster(made.folder).correct("1", edited(tmp_path, "conv", ("4 * values", "7 * values")))
    assert in_use() == {"papers.pdf"}
    assert {path.name for path in made.folder.glob("exports/outdated/*")} == exported - {"papers.pdf"}
    quizgen.export(made.folder, "moodle")
    (made.folder / "exports/notes.txt").write_text("the teacher's own")
    Adjuster(made.folder).mark("0001", "1a", 0)
    quizgen.export(made.folder, "canvas-grades", out=made.folder / "exports/for the office.csv")
    Adjuster(made.folder).undo()
    assert in_use() == {"papers.pdf", "moodle.xml", "notes.txt"}
    quizgen.add_papers(made.folder, spares=1, pdf=False)
    quizgen.grade(made.folder)
    assert "moodle.xml" in in_use()


def test_a_correction_outlasts_the_swap_of_another_question(tmp_path):
    made = make(tmp_path, "conv,layers", students=2)
    Adjuster(made.folder).correct("conv", edited(tmp_path, "conv", ("4 * values", "7 * values")))
    Adjuster(made.folder).accept("layers.both", "99", paper="001")
    number = next(q.number for q in made.papers[0].questions if q.template == "layers")
    swapped = quizgen.swap(made.folder, number, replacement="halves", bank=BANK, out=tmp_path / "again")
    paper = swapped.papers[1]
    conv = paper.only({q.slot for q in paper.questions if q.template == "conv"})
    assert sizes_in_keys(swapped.folder, conv) == [7, 7]
    graded = quizgen.grade(swapped.folder, hand_in(tmp_path, paper, memory=7 * values_on(conv)))
    assert (graded.marks.students[0].score, len(graded.history.entries)) == (paper.points, 1)


@pytest.mark.parametrize("fixed", ["3648", "4 * 912", "round(pi)", "'4 * values', also: 3648"])
def test_one_papers_number_is_no_key_for_the_others(tmp_path, fixed):
    folder = make(tmp_path, "conv", students=1).folder
    correction = edited(tmp_path, "conv", ("4 * values", fixed))
    Adjuster(folder).correct("1", correction)
    with pytest.raises(quizgen.QuizgenError, match="must be a formula"):
        quizgen.add_papers(folder, spares=3, pdf=False)
    Adjuster(folder).undo()
    quizgen.add_papers(folder, spares=3, pdf=False)
    with pytest.raises(quizgen.QuizgenError, match="must be a formula in size, kernel, filters"):
        Adjuster(folder).correct("1", correction)


@pytest.mark.parametrize("name", ["roster.xlsx", "marks.XLS", "paper.pdf"])
def test_an_export_takes_the_place_of_no_workbook_or_document(corrected, tmp_path, name):
    (tmp_path / name).write_bytes(b"the teacher's own")
    with pytest.raises(quizgen.QuizgenError, match=r"writes a \.csv file"):
        quizgen.export(corrected, "moodle-grades", out=tmp_path / name)
    assert (tmp_path / name).read_bytes() == b"the teacher's own"


def test_whether_working_is_old_goes_by_each_exams_own_template(tmp_path):
    """Both print `13` as the first solution, but only one has the correction's words for it."""
    explained = []
    for name, solution in (("same", "<<answer>>"), ("other", "<<answer>><<''>>")):
        bank = shutil.copytree(BANK, tmp_path / name)
        text = (BANK / "halves.yaml").read_text("utf-8")
        (bank / "halves.yaml").write_text(text.replace("<<answer>>", solution, 1), "utf-8")
        folder = quizgen.make(only="halves", n=1, bank=bank, pdf=False, seed=1, out=bank / "exam").folder
        fixed = edited(tmp_path, "halves", ("half + extra", "half + 2 * extra"))
        explained.append(bool(Adjuster(folder).correct("1", fixed).marks.exam.papers[0].parts[0].solution))
    assert explained == [False, True]


def test_working_belongs_to_the_correction_that_brought_it(tmp_path):
    adjuster, explained = Adjuster(make(tmp_path, "halves", students=1).folder), []
    for times in (2, 3, 2):
        change = "first + half, solution: ", f"first + {times} * half, solution: Twice "
        graded = adjuster.correct("1", edited(tmp_path, "halves", change))
        explained.append(bool(graded.marks.exam.papers[0].parts[1].solution))
    assert explained == [True, False, True]
