"""What a desk keeps, and what it says of the time."""

from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

import quizgen
from quizgen.api.refusal import Refusal
from quizgen.api.sitting import Edit, Schedule, Sitting, Stage
from tests.web.sitting_exam import Clock, make_exam, picture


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


@pytest.mark.parametrize(("late", "kept"), [(5, "42"), (5.001, "41")])
def test_a_save_counts_for_five_seconds_after_the_deadline(desk, clock, late, kept):
    desk.start()
    desk.save({"1a": Edit("41", 1)})
    clock.move(minutes=120, seconds=late)
    assert desk.save({"1a": Edit("42", 2)}).work["1a"].answer.typed == kept


def test_the_least_time_is_a_minute(sitting, desk, clock):
    paper = desk.view().paper.id
    for give in (
        lambda n: sitting.set_schedule(Schedule(clock(), minutes=n)),
        partial(sitting.reopen, paper),
    ):
        with pytest.raises(Refusal, match="minutes from 1"):
            give(0)
        give(1)
    assert desk.view().minutes_allowed == 1


def test_an_id_has_at_most_100_characters(sitting):
    spare = sitting.desk(sitting.standings()[2].seat.token)
    with pytest.raises(Refusal):
        spare.start("7" * 101, "Bo")
    assert spare.start("7" * 100, "Bo").standing.stage is Stage.WRITING


def test_with_no_roster_a_paper_is_unused_only_once_it_is_too_late(tmp_path, sitting, clock):
    made = quizgen.make(bank=tmp_path / "bank", variants=2, pdf=False, out=tmp_path / "unnamed")
    with closing(Sitting(made.folder, clock)) as unnamed:
        unnamed.open_now()
        assert unnamed.attendance(unnamed.standings()).counts[Stage.READY] == 2
        unnamed.close_now()
        assert set(unnamed.attendance(unnamed.standings()).statuses.values()) == {"unused"}


def test_before_the_opening_the_time_counts_from_it(sitting, desk, clock):
    opens = clock() + timedelta(days=1)
    sitting.set_schedule(Schedule(opens, opens + timedelta(minutes=45)))
    assert desk.view().minutes_allowed == 45


def test_letting_a_student_in_before_the_opening_needs_minutes(sitting, desk, clock):
    sitting.set_schedule(Schedule(clock() + timedelta(days=1)))
    with pytest.raises(Refusal, match="how many minutes"):
        sitting.reopen(desk.view().paper.id)


def test_a_photo_that_is_chosen_again_is_kept(desk):
    desk.start()
    for _ in range(2):
        desk.attach("1c", picture())
    assert desk.photo("1c").startswith(b"\xff\xd8")
