"""What a desk keeps, and what it says of the time."""

from contextlib import closing
from datetime import timedelta

import pytest

from quizgen.api.sitting import Edit, Schedule, Sitting
from tests.web.sitting_exam import Clock, make_exam


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sitting(tmp_path, clock):
    with closing(Sitting(make_exam(tmp_path), clock)) as sitting:
        sitting.set_schedule(Schedule(clock(), clock() + timedelta(hours=3), minutes=120))
        yield sitting


@pytest.fixture
def desk(sitting):
    return sitting.desk(sitting.standings()[0].seat.token)


@pytest.mark.parametrize(("late", "allowed"), [(0, 120), (80, 100)])
def test_a_student_is_told_the_time_that_they_would_really_have(desk, clock, late, allowed):
    clock.move(minutes=late)
    assert desk.view().minutes_allowed == allowed


def test_a_save_that_is_sent_again_is_no_new_work(desk, clock):
    desk.start()
    first = desk.save({"1a": Edit("42", 1)}).standing.seat
    clock.move(minutes=1)
    assert desk.save({"1a": Edit("42", 1)}).standing.seat == first


def test_a_files_blank_replaces_no_answer(desk):
    file = b"1d: 40\n1a:\n1b: 54\n"
    desk.start()
    assert desk.upload("a.txt", file)[0].work["1a"].answer.doubt
    desk.save({"1a": Edit("42", 10)})
    assert desk.upload("a.txt", file, replacing=["1a"])[0].work["1a"].answer.typed == "42"
