"""Work that fails says what stands."""

import errno
import shutil
from contextlib import closing
from io import BytesIO

import pytest

import quizgen
from tests.grading.sitting import hand_in
from tests.web.teaching import records_of, sent, served, signed_in, words

FULL = OSError(errno.ENOSPC, "No space left on device")


def fail_at(monkeypatch, failure, at="quizgen.api.regrade.write_results"):
    def fail(*_, **__):
        raise failure

    monkeypatch.setattr(at, fail)


@pytest.mark.parametrize(("failure", "cause"), [(FULL, "No space left"), (KeyError("inner"), "went wrong")])
def test_a_decision_and_its_undoing_are_told(tmp_path, client_of, monkeypatch, failure, cause):
    site, _ = served(tmp_path, {})
    client = signed_in(client_of, site)
    fail_at(monkeypatch, failure)
    page = words(sent(client, "/teacher/adjust/submissions/1/void"))
    assert cause in page and "Decision 1 was recorded, and stands. To undo it: open Adjustments" in page
    assert "Write the files" in page and "inner" not in page
    assert len(records_of(site).history().decisions) == 1
    assert "undoing of decision 1 stands" in words(sent(client, "/teacher/adjust/decisions/1/undo"))


def test_files_written_before_anything_came_in_hold_up_no_later_work(tmp_path, client_of):
    site, (paper,) = served(tmp_path, only="layers", absent=1)
    assert "missing or empty" not in words(sent(signed_in(client_of, site), "/teacher/results/write"))
    assert (site.folder / "results/grades.csv").exists()
    assert quizgen.grade(site.folder, hand_in(tmp_path, paper)).recorded == [1]


def test_a_decision_is_told_if_only_its_page_fails(tmp_path, client_of, monkeypatch):
    client = signed_in(client_of, served(tmp_path, {})[0])
    client.get("/teacher/adjust")
    fail_at(monkeypatch, FULL, at="quizgen.api.teaching.classroom.Classroom.reread")
    assert "Decision 1 was recorded" in words(sent(client, "/teacher/adjust/submissions/1/void"))


def test_submissions_are_told_in_the_readers_language(tmp_path, client_of, monkeypatch):
    site, (paper,) = served(tmp_path, absent=1)
    client, content = signed_in(client_of, site), hand_in(tmp_path, paper, why="").read_bytes()
    client.post("/language", data={"language": "zh"})
    fail_at(monkeypatch, FULL)
    page = words(sent(client, "/teacher/answers", files=[(BytesIO(content), "a.txt")]))
    assert "磁盘已满" in page and "1 份答卷已记录，仍然有效。如要作废，请打开“答卷”" in page


def test_with_nothing_recorded_only_the_cause_is_told(tmp_path, client_of, monkeypatch):
    client = signed_in(client_of, served(tmp_path, {})[0])
    fail_at(monkeypatch, FULL)
    page = words(sent(client, "/teacher/results/write"))
    assert "No space left" in page and "To finish" not in page


def test_another_exams_decisions_are_not_told_as_this_ones(tmp_path, client_of, monkeypatch):
    site, (paper,) = served(tmp_path, absent=1)
    with closing(quizgen.Sitting(shutil.copytree(site.folder, tmp_path / "out/other"))) as other:
        other.open_now()
        desk = other.desk(other.standings()[0].seat.token)
        desk.start()
        for stamp in (1, 2):  # Collecting records a decision that the second counts.
            other.reopen(paper.id, 5)
            desk.submit({paper.parts[0].label: quizgen.Edit(str(stamp), stamp)})
    monkeypatch.chdir(tmp_path)
    fail_at(monkeypatch, FULL, at="quizgen.api.upkeep.Upkeep.write")
    page = words(sent(signed_in(client_of, site), "/teacher/exams/other/export", format="moodle-grades"))
    assert "No space left" in page and "Adjustments" not in page
    assert quizgen.Adjuster(tmp_path / "out/other").history().decisions
