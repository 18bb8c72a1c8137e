"""Whoever could have read their solutions gets their paper back only by name."""

from contextlib import closing

import pytest

import quizgen
from quizgen.api.refusal import Refusal
from quizgen.api.sitting import Edit, Schedule, Sitting, Stage
from quizgen.api.sitting.results import Results
from quizgen.files.records import Records
from quizgen.web.site import Site
from tests.web.sitting_exam import Clock, graded, make_exam
from tests.web.teaching import signed_in

MORE_TIME = {
    "open now": lambda sitting, paper: sitting.open_now(Schedule(minutes=600)),
    "a longer limit": lambda sitting, paper: sitting.set_schedule(Schedule(sitting.schedule().opens)),
    "extra time": lambda sitting, paper: sitting.set_extra_time(paper, 600),
}


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sitting(tmp_path, clock):
    with closing(Sitting(make_exam(tmp_path), clock)) as sitting:
        sitting.set_schedule(Schedule(clock(), minutes=30))
        yield sitting


def desk_and_paper(sitting, place=0):
    seat = sitting.standings()[place].seat
    return sitting.desk(seat.token), seat.paper


def close_and_release(sitting, clock):
    sitting.close_now()
    clock.move(minutes=1)
    sitting.release()


def grade_a_file(tmp_path, paper):
    (tmp_path / "001.txt").write_text(f"paper: {paper}\nstudent: 001\n1a: 41\n", encoding="utf-8")
    quizgen.grade(tmp_path / "exam", tmp_path / "001.txt")


@pytest.mark.parametrize("minutes_written", [5, 40], ids=["cut off", "timed out"])
@pytest.mark.parametrize("way", MORE_TIME)
def test_more_time_lets_in_the_absentee_alone(sitting, clock, tmp_path, way, minutes_written):
    (desk, paper), (absentee, absentees_paper) = desk_and_paper(sitting), desk_and_paper(sitting, 1)
    desk.start()
    desk.save({"1a": Edit("41", 1)})
    clock.move(minutes=minutes_written)
    close_and_release(sitting, clock)
    assert "Multiply to get 42" in desk.feedback()
    sitting.withdraw()
    for one in (paper, absentees_paper):
        MORE_TIME[way](sitting, one)
    assert desk.save({"1a": Edit("42", 2)}).standing.stage is Stage.SUBMITTED
    assert absentee.view().standing.stage is Stage.READY
    assert graded(tmp_path / "exam")["001"] == ("0", "0")


@pytest.mark.parametrize("comes_after_release", [False, True])
@pytest.mark.parametrize("way", MORE_TIME)
def test_a_paper_that_came_as_a_file_stays_closed(sitting, clock, tmp_path, way, comes_after_release):
    desk, paper = desk_and_paper(sitting)
    sitting.reopen(paper, 1)
    if not comes_after_release:
        grade_a_file(tmp_path, paper)
    close_and_release(sitting, clock)
    if comes_after_release:
        grade_a_file(tmp_path, paper)
    assert "Multiply to get 42" in desk.feedback()
    with pytest.raises(Refusal, match="Withdraw"):
        sitting.reopen(paper, 5)
    sitting.withdraw()
    MORE_TIME[way](sitting, paper)
    assert desk.start().standing.stage is Stage.MISSED
    sitting.reopen(paper, 5)
    assert desk.start().standing.stage is Stage.WRITING


def stages_on_opening_again(sitting):
    sitting.withdraw()
    sitting.open_now()
    return [standing.stage for standing in sitting.standings()[:2]]


def test_a_late_file_that_is_voided_leaves_its_paper_closed(sitting, clock, tmp_path):
    close_and_release(sitting, clock)
    grade_a_file(tmp_path, desk_and_paper(sitting)[1])
    quizgen.Adjuster(tmp_path / "exam").void(1)
    sitting.release()
    assert stages_on_opening_again(sitting) == [Stage.MISSED, Stage.READY]


def test_a_late_file_closes_the_paper_of_everyone_it_was_put_down_to(sitting, clock, tmp_path):
    close_and_release(sitting, clock)
    grade_a_file(tmp_path, desk_and_paper(sitting)[1])
    quizgen.Adjuster(tmp_path / "exam").reassign(1, "002")
    quizgen.Adjuster(tmp_path / "exam").void(1)
    assert stages_on_opening_again(sitting) == [Stage.MISSED, Stage.MISSED]


@pytest.mark.parametrize(("comes_back", "stage"), [(False, Stage.READY), (True, Stage.MISSED)])
def test_a_file_voided_before_the_release_counts_only_if_shown(sitting, clock, tmp_path, comes_back, stage):
    desk, paper = desk_and_paper(sitting)
    grade_a_file(tmp_path, paper)
    quizgen.Adjuster(tmp_path / "exam").void(1)
    close_and_release(sitting, clock)
    if comes_back:
        quizgen.Adjuster(tmp_path / "exam").undo(1)
        assert "Multiply to get 42" in desk.feedback()
        quizgen.Adjuster(tmp_path / "exam").void(1)
    assert desk.feedback() is None
    assert stages_on_opening_again(sitting) == [stage, Stage.READY]


def test_a_make_up_that_ends_while_marks_are_out_stays_closed(sitting, clock):
    desk, paper = desk_and_paper(sitting)
    close_and_release(sitting, clock)
    sitting.reopen(paper, 5)
    desk.start()
    clock.move(minutes=6)
    sitting.withdraw()
    sitting.open_now()
    assert desk.view().standing.stage is Stage.SUBMITTED


def test_reopening_by_name_opens_the_paper_once(sitting, clock, tmp_path):
    desk, paper = desk_and_paper(sitting)
    desk.start()
    close_and_release(sitting, clock)
    sitting.withdraw()
    sitting.reopen(paper, 5)
    desk.save({"1a": Edit("42", 1)})
    clock.move(minutes=6)
    sitting.open_now()
    assert desk.view().standing.stage is Stage.SUBMITTED
    assert graded(tmp_path / "exam")["001"] == ("1", "0")


def test_an_outage_in_a_make_up_can_still_be_made_good(sitting, clock):
    desk, _ = desk_and_paper(sitting)
    close_and_release(sitting, clock)
    sitting.withdraw()
    sitting.open_now()
    desk.start()
    clock.move(minutes=31)
    sitting.withdraw()
    sitting.set_schedule(Schedule(sitting.schedule().opens, minutes=45))
    assert desk.view().standing.stage is Stage.WRITING


def test_the_teacher_is_told_which_papers_stay_closed(sitting, clock, client_of, tmp_path):
    (desk, paper), (_, absentees_paper) = desk_and_paper(sitting), desk_and_paper(sitting, 1)
    desk.start()
    close_and_release(sitting, clock)
    sitting.withdraw()
    teacher = signed_in(client_of, Site(tmp_path / "state", tmp_path / "exam"))
    assert "1 paper stays closed" in teacher.get("/teacher/sitting").text
    pages = [teacher.get(f"/teacher/sitting/papers/{one}").text for one in (paper, absentees_paper)]
    assert ["may have read the solutions" in page for page in pages] == [True, False]


def test_a_student_whose_file_was_graded_is_not_taken_for_absent(sitting, clock, client_of, tmp_path):
    grade_a_file(tmp_path, desk_and_paper(sitting)[1])
    close_and_release(sitting, clock)
    sitting.withdraw()
    client = client_of(Site(tmp_path / "state", tmp_path / "exam"))
    pages = [client.get(sitting.link(one.seat, "")).text for one in sitting.standings()[:2]]
    said = [("Your teacher has your answers" in page, "was not started" in page) for page in pages]
    assert said == [(True, False), (False, True)]


def test_a_make_up_while_marks_are_out_ends_on_time_and_for_good(sitting, clock):
    desk, paper = desk_and_paper(sitting)
    close_and_release(sitting, clock)
    sitting.set_schedule(Schedule(clock()))
    sitting.reopen(paper, 10)
    assert desk.start().minutes_allowed == 10
    clock.move(minutes=11)
    sitting.set_extra_time(paper, 30)
    assert desk.view().standing.stage is Stage.SUBMITTED


def test_releasing_puts_what_was_submitted_in_the_records(sitting, clock, tmp_path):
    desk_and_paper(sitting)[0].start()
    close_and_release(sitting, clock)
    held = Records(tmp_path / "exam/records.sqlite").history().submissions
    assert [one.student for one in held.values()] == ["001"]


@pytest.mark.parametrize("act", [Sitting.reissue, lambda sitting, _: sitting.withdraw()])
def test_marks_that_are_taken_back_while_being_worked_out_are_not_shown(sitting, clock, monkeypatch, act):
    def marks_after_the_act(*given, marks=Results.marks):
        act(sitting, paper)
        return marks(*given)

    desk, paper = desk_and_paper(sitting)
    desk.start()
    close_and_release(sitting, clock)
    monkeypatch.setattr(Results, "marks", marks_after_the_act)
    assert desk.marks() is None
