"""A sitting whose folder is restored, or whose collecting is cut short, loses and repeats nothing."""

import shutil
import sqlite3
from contextlib import closing

import pytest

import quizgen
from quizgen.api.sitting import Edit, Sitting
from quizgen.files.attempts import Attempts
from quizgen.files.sitting import Ledger, StorageError
from tests.grading.sitting import hand_in
from tests.web.sitting_exam import graded, make_exam


@pytest.fixture
def folder(tmp_path):
    return make_exam(tmp_path)


@pytest.fixture
def sitting(folder):
    with closing(Sitting(folder)) as sitting:
        sitting.open_now()
        yield sitting


def started(sitting, place):
    desk = sitting.desk(sitting.standings()[place].seat.token)
    desk.start()
    return desk


def test_hand_ins_that_a_backup_of_the_records_lacks_are_collected_again(folder, sitting, tmp_path):
    started(sitting, 0).submit({"1a": Edit("42", 1)})
    sitting.collect()
    shutil.copy(folder / "records.sqlite", tmp_path)
    started(sitting, 1).submit({"1b": Edit("54", 1)})
    assert sitting.collect() == [2]
    (tmp_path / "records.sqlite").replace(folder / "records.sqlite")
    assert sitting.collect() == [2]
    assert graded(folder) == {"001": ("1", "0"), "002": ("2", "0")}


def test_a_second_hand_in_takes_the_firsts_place_only_once(folder, sitting, monkeypatch):
    desk = started(sitting, 0)
    desk.submit({"1c": Edit("boxes", 1)})
    sitting.collect()
    sitting.reopen(desk.view().paper.id, 10)
    desk.submit({"1c": Edit("seven boxes", 2)})
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(Ledger, "put_collected", None)
        sitting.collect()
    assert len(quizgen.Adjuster(folder).history().entries) == 1


def handed_in_again(sitting, *essays):
    desk = started(sitting, 0)
    for stamp, essay in enumerate(essays, 1):
        if stamp > 1:
            sitting.reopen(desk.view().paper.id, 10)
        desk.submit({"1c": Edit(essay, stamp)})
        sitting.collect()


@pytest.mark.parametrize("essays", ["ab", "abc", "abab"])
@pytest.mark.parametrize("is_first_chosen", [False, True])
def test_records_that_were_away_for_a_while_come_back_as_they_were(folder, sitting, essays, is_first_chosen):
    handed_in_again(sitting, *essays)
    if is_first_chosen:
        quizgen.Adjuster(folder).choose(1)
    before = quizgen.Adjuster(folder).mark("001", "1c", 1).history
    (folder / "records.sqlite").rename(folder / "away")
    with pytest.raises(quizgen.QuizgenError, match="missing or empty"):
        sitting.collect()
    (folder / "away").replace(folder / "records.sqlite")
    assert quizgen.grade(folder).history == before


@pytest.mark.parametrize("essays", ["ab", "abc", "abab"])
def test_collecting_again_overrides_no_choice_and_undoes_no_mark(folder, sitting, tmp_path, essays):
    handed_in_again(sitting, *essays)
    quizgen.Adjuster(folder).choose(1)
    before = quizgen.Adjuster(folder).mark("001", "1c", 1).history
    shutil.copy(folder / "records.sqlite", tmp_path)
    started(sitting, 1).submit({"1a": Edit("42", 1)})
    lost = sitting.collect()
    (tmp_path / "records.sqlite").replace(folder / "records.sqlite")
    assert sitting.collect() == lost
    assert quizgen.grade(folder).history.entries == before.entries


def test_hand_ins_are_collected_into_a_copy_that_gave_their_numbers_to_files(folder, sitting, tmp_path):
    shutil.copytree(folder, tmp_path / "laptop", ignore=shutil.ignore_patterns("sitting.*"))
    quizgen.grade(tmp_path / "laptop", hand_in(tmp_path, sitting.exam.papers[1], why=""))
    started(sitting, 0).submit({"1a": Edit("42", 1)})
    assert sitting.collect() == [1]
    shutil.copy(tmp_path / "laptop/records.sqlite", folder)
    assert graded(folder) == {"001": ("1", "0"), "002": ("3", "0")}


def test_collecting_again_keeps_a_hand_in_void_or_reassigned(folder, sitting, tmp_path):
    started(sitting, 0).submit({"1a": Edit("42", 1)})
    spare = sitting.desk(sitting.standings()[2].seat.token)
    spare.start("0077", "Late")
    spare.submit({"1b": Edit("54", 1)})
    quizgen.Adjuster(folder).void(1)
    quizgen.Adjuster(folder).reassign(2, "77")
    shutil.copy(folder / "records.sqlite", tmp_path)
    started(sitting, 1).submit({"1a": Edit("42", 1)})
    sitting.collect()
    (tmp_path / "records.sqlite").replace(folder / "records.sqlite")
    assert sitting.collect() == [3]
    assert graded(folder) == {"001": ("absent", ""), "002": ("1", "0"), "77": ("2", "0")}


def test_no_save_is_acknowledged_into_a_folder_that_was_replaced(folder, sitting, tmp_path):
    desk = started(sitting, 0)
    folder.rename(tmp_path / "moved")
    with pytest.raises(StorageError, match="moved or replaced"):
        sitting.collect()
    assert not folder.exists()
    shutil.copytree(tmp_path / "moved", folder)
    with pytest.raises(StorageError, match="moved or replaced"):
        desk.save({"1a": Edit("42", 1)})
    shutil.rmtree(folder)
    (tmp_path / "moved").rename(folder)
    assert desk.save({"1a": Edit("42", 1)}).work["1a"].answer.typed == "42"


def test_only_damaged_practice_is_to_be_started_afresh(tmp_path):
    (tmp_path / "damaged").write_text("not a database")
    with pytest.raises(quizgen.QuizgenError, match="start afresh"):
        Attempts(tmp_path / "damaged")
    with pytest.raises(quizgen.QuizgenError, match=r"can't be used: unable to open database file$"):
        Attempts(tmp_path)


def test_practice_that_cannot_be_stored_says_why(tmp_path):
    with closing(Attempts(tmp_path / "practice")) as attempts:
        with closing(sqlite3.connect(tmp_path / "practice")) as other:
            other.execute("DROP TABLE attempts")
        with pytest.raises(quizgen.QuizgenError, match="practice can't be used"):
            attempts.forget("somebody")
