"""Opening the exam from the teacher's page."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from quizgen.api.sitting import Schedule, Sitting, Stage
from quizgen.web.site import Site
from tests.web.sitting_exam import make_exam
from tests.web.teaching import sent, signed_in, words

NOW = datetime.now(UTC).replace(second=0, microsecond=0)


@pytest.fixture
def sitting(tmp_path):
    with closing(Sitting(make_exam(tmp_path))) as sitting:
        sitting.set_schedule(Schedule(minutes=90))
        yield sitting


@pytest.fixture
def open_now(sitting, client_of, tmp_path):
    teacher = signed_in(client_of, Site(tmp_path / "state", tmp_path / "exam"))
    return lambda **typed: sent(teacher, "/teacher/sitting/schedule", open_now="", **typed)


@pytest.mark.parametrize(("typed", "minutes"), [("5", 5), ("", None)])
def test_the_typed_times_are_used(sitting, open_now, typed, minutes):
    closes, tomorrow = NOW + timedelta(hours=5), NOW + timedelta(days=1)
    open_now(opens=tomorrow.isoformat(), closes=closes.isoformat(), minutes=typed)
    assert (sitting.schedule().closes, sitting.schedule().minutes) == (closes, minutes)
    assert sitting.standings()[0].stage is Stage.READY


def test_a_typed_closing_time_that_has_passed_is_refused(sitting, open_now):
    reply = open_now(closes=(NOW - timedelta(hours=1)).isoformat(), minutes="5")
    assert "closing time has passed" in words(reply)
    assert sitting.schedule() == Schedule(minutes=90)


def test_the_old_closing_time_that_the_page_still_shows_is_removed(sitting, open_now):
    shown = NOW - timedelta(hours=1)
    sitting.set_schedule(Schedule(closes=shown + timedelta(seconds=17.5)))
    open_now(closes=shown.isoformat(), minutes="5")
    assert (sitting.schedule().closes, sitting.schedule().minutes) == (None, 5)
