"""After a failed write, a killed run, another command or a cloud drive, no wrong file passes for current."""

import errno
import os
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import quizgen
from quizgen import Adjuster, QuizgenError
from quizgen.api.stopping import why_stopped
from quizgen.api.teaching.classroom import Classroom
from quizgen.api.teaching.settling import Ruling, settle_one
from quizgen.api.upkeep import Upkeep
from quizgen.files.exports import gradebook
from quizgen.files.folder import ExamFolder
from tests.grading.sitting import BANK, hand_in, make, rows_of, scores
from tests.grading.test_sheets import fill_in

LATE = {"students": [("7", "Late")], "pdf": False}


@contextmanager
def failing(name, error=KeyboardInterrupt, *, after=0):
    """Moving anything onto or off a file of this name fails, once it has worked `after` times."""
    turns = iter(range(after))

    def guarded(move):
        def moved(source, target):
            if name in (source.name, target.name) and next(turns, None) is None:
                raise error(errno.EACCES, "Permission denied", str(source))
            return move(source, target)

        return moved

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", guarded(Path.replace))
        patch.setattr(Path, "rename", guarded(Path.rename))
        yield


@contextmanager
def stopped_at(name, after=0):
    with failing(name, after=after), pytest.raises(KeyboardInterrupt):
        yield


def in_use(folder):
    return {path.name for path in folder.glob("exports/*.*")}


@pytest.fixture
def folder(tmp_path):
    made = make(tmp_path, "layers", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    return made.folder


@pytest.fixture
def correction(tmp_path):
    """The first key goes from 40 to 50."""
    text = (BANK / "layers.yaml").read_text(encoding="utf-8").replace("(inputs + 1)", "(inputs + 2)")
    (tmp_path / "layers.yaml").write_text(text, encoding="utf-8")
    return tmp_path / "layers.yaml"


def first_keys(folder):
    keys = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("keys/*.txt")))
    return [line.split()[1] for key in keys for line in key.splitlines() if line.startswith("1a:")]


@pytest.mark.parametrize("at", [".exports", "moodle-grades.csv"])
def test_a_stopped_addition_is_finished_by_the_next(folder, at):
    quizgen.export(folder, "moodle-grades")
    with stopped_at(at):
        quizgen.add_papers(folder, **LATE)
    try:
        said = " ".join(quizgen.add_papers(folder, **LATE).notes)
    except QuizgenError as error:
        said = str(error)
    assert "moodle-grades.csv" in said and not in_use(folder)


@pytest.mark.parametrize("request_", [LATE, {"spares": 1, "pdf": False}], ids=["student", "spare"])
def test_a_paper_whose_key_was_stopped_gets_it_and_is_not_added_twice(folder, correction, request_):
    Adjuster(folder).correct("layers", correction)
    with stopped_at(".keys"):
        quizgen.add_papers(folder, **request_)
    try:
        quizgen.add_papers(folder, **request_)
    except QuizgenError as error:
        assert "nothing to add" in str(error)
    assert first_keys(folder) == ["50", "50"] and len(rows_of(folder / "papers.csv")) == 2


def test_a_correction_reaches_a_paper_that_was_added_while_it_waited(folder, correction):
    adjuster = Adjuster(folder)
    assert len(adjuster.exam.papers) == 1
    quizgen.add_papers(folder, **LATE)
    adjuster.correct("layers", correction)
    assert first_keys(folder) == ["50", "50"]


@pytest.mark.parametrize("after", [0, 1])
def test_a_stopped_export_does_not_outlive_a_correction(folder, correction, after):
    with failing(".exports", after=after), pytest.raises(KeyboardInterrupt):
        quizgen.export(folder, "moodle", variants=1)
    Adjuster(folder).correct("layers", correction)
    assert not in_use(folder)


@pytest.mark.parametrize("change", ["correct", "add"])
def test_an_export_that_another_command_overtakes_is_not_written(folder, correction, change):
    changes = {
        "correct": lambda: Adjuster(folder).correct("layers", correction),
        "add": lambda: quizgen.add_papers(folder, **LATE),
    }
    with pytest.raises(QuizgenError, match="export again"):
        quizgen.export(folder, "moodle", variants=1, progress=lambda *_: changes.pop(change, list)())
    assert not in_use(folder)


def test_a_gradebook_is_outdated_by_a_mark_made_while_it_was_worked_out(folder, monkeypatch):
    def overtaken(*arguments, mark_class=gradebook.mark_class, **options):
        Adjuster(folder).mark("0001", "1a", 0)
        return mark_class(*arguments, **options)

    monkeypatch.setattr(gradebook, "mark_class", overtaken)
    quizgen.export(folder, "moodle-grades")
    quizgen.grade(folder)
    assert not in_use(folder)


def test_a_gradebook_has_the_marks_that_it_reads_from_a_sheet_and_stays_current(folder):
    fill_in(Adjuster(folder).entry_sheet("points"), {"0001": {"1a": 0.5}})
    (path,) = quizgen.export(folder, "moodle-grades").files
    quizgen.grade(folder)
    assert list(rows_of(path)[0].values())[-1] == "2.5"


def test_a_file_that_is_open_elsewhere_comes_with_advice_that_works(folder):
    quizgen.export(folder, "moodle-grades")
    with failing("papers.csv", PermissionError), pytest.raises(PermissionError) as refused:
        quizgen.add_papers(folder, **LATE)
    assert "close it" in why_stopped(refused.value)
    with failing("moodle-grades.csv", PermissionError):
        (note,) = quizgen.add_papers(folder, **LATE).notes
    assert "moodle-grades.csv is out of date" in note and "export again" in note


@pytest.mark.parametrize("numbers", [(), (2,)])
def test_a_stopped_undoing_is_finished_and_takes_back_nothing_more(folder, correction, numbers):
    adjuster = Adjuster(folder)
    adjuster.award("layers.both")
    adjuster.correct("layers", correction)
    with stopped_at(".keys"):
        adjuster.undo(*numbers)
    assert [entry.undone for entry in adjuster.undo(*numbers).history.entries] == [False, True]
    assert first_keys(folder) == ["40"]
    assert not adjuster.undo().history.decisions


@pytest.mark.parametrize("stop", ["quizgen.files.records.Records.undo", "quizgen.api.regrade.load_recall"])
def test_a_stopped_undoing_gives_way_to_a_later_mark_in_the_browser(folder, monkeypatch, stop):
    adjuster = Adjuster(folder)
    adjuster.award("layers.both")
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(stop, None)
        adjuster.undo()
    room = Classroom(ExamFolder(folder), lambda: adjuster.exam)
    (one,) = room.now().marks.students
    marked = settle_one(room, one, one.marks[0], Ruling("0"), seen=1)
    assert [entry.number for entry in adjuster.undo().decided] == [marked.number]


def test_an_answer_that_a_stopped_run_accepted_is_not_said_to_be_in_the_results(folder):
    def refusal():
        with pytest.raises(QuizgenError, match="already accepted") as refused:
            Adjuster(folder).accept("1a", "41")
        return why_stopped(refused.value)

    with stopped_at(".keys"):
        Adjuster(folder).accept("1a", "41")
    assert "quizgen grade" in refusal()
    quizgen.grade(folder)
    assert "quizgen grade" not in refusal()


def test_what_a_killed_run_half_wrote_is_cleared_away(folder):
    for place in ("handout", "keys", "results/feedback"):
        (folder / place / ".unfinished-0123456789abcdef").write_text("half")
    quizgen.grade(folder)
    assert not list(folder.rglob(".unfinished-*"))


@pytest.mark.parametrize("name", ["links.csv", "marks.csv", "office/marks.csv"])
def test_a_file_that_is_being_written_is_not_cleared_away(folder, monkeypatch, name):
    def overtaken(draft, target, replace=Path.replace):
        if target == folder / name:
            quizgen.grade(folder)
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", overtaken)
    if name == "links.csv":
        with closing(quizgen.Sitting(folder)) as sitting:
            sitting.write_links("http://127.0.0.1")
    else:
        quizgen.export(folder, "moodle-grades", out=folder / name)
    assert len(rows_of(folder / name)) == 1


def test_an_empty_folder_that_could_not_be_filled_can_be_tried_again(tmp_path):
    (tmp_path / "exam/.unfinished-killed/exam/keys").mkdir(parents=True)
    with stopped_at("exam.json", after=1):
        make(tmp_path, "layers")
    assert not list(make(tmp_path, "layers").folder.glob(".unfinished-*"))


def test_the_exam_is_on_the_disk_before_it_takes_the_old_ones_place(folder, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
    quizgen.add_papers(folder, **LATE)
    assert synced == [(folder / "exam.json").stat().st_size]


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")], ids=["gone", "empty"])
def test_lost_records_do_not_take_the_results_with_them(folder, lose):
    lose(folder / "records.sqlite")
    (folder / "marking").mkdir(exist_ok=True)
    with pytest.raises(QuizgenError, match=r"records\.sqlite is missing or empty"):
        quizgen.grade(folder)
    assert rows_of(folder / "results/grades.csv")[0]["score"] == "4"
    shutil.rmtree(folder / "results")
    assert not quizgen.grade(folder).marks.students


def test_nothing_is_exported_without_the_corrections_that_lost_records_held(folder):
    (folder / "records.sqlite").unlink()
    with pytest.raises(QuizgenError, match="missing or empty"):
        quizgen.export(folder, "moodle")


def test_results_written_before_anything_is_recorded_do_not_look_like_lost_records(tmp_path):
    made = make(tmp_path, "layers", students=1)
    assert Adjuster(made.folder).correct("layers", bank=BANK).is_needless
    assert scores(quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))) == [4]


def test_a_run_that_records_nothing_leaves_the_results_of_lost_records(folder):
    (folder / "records.sqlite").unlink()
    with pytest.raises(QuizgenError, match="missing or empty"):
        Adjuster(folder).correct("layers", bank=BANK)
    assert [row["score"] for row in rows_of(folder / "results/grades.csv")] == ["4"]


def test_a_cloud_drives_second_copy_of_the_records_is_pointed_out(folder):
    assert not quizgen.grade(folder).notes
    shutil.copy(folder / "records.sqlite", folder / "records (conflicted copy).sqlite")
    (note,) = quizgen.grade(folder).notes
    assert "records (conflicted copy).sqlite is not read" in note


def test_a_refusal_that_names_no_file_is_passed_on(folder):
    """Windows gives one for reading a range that another program has locked."""
    with pytest.raises(PermissionError), Upkeep(ExamFolder(folder)).unless_in_use():
        raise PermissionError(errno.EACCES, "Permission denied")
