"""Opening the exam from the teacher's page."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from quizgen.api.sitting import Schedule, Sitting, Stage
from quizgen.web.site import Site
from tests.web.sitting_exam import make_exam
from tests.web.teaching import field, sent, signed_in, words

NOW = datetime.now(UTC).replace(second=0, microsecond=0)


@pytest.fixture
def sitting(tmp_path):
    with closing(Sitting(make_exam(tmp_path))) as sitting:
        sitting.set_schedule(Schedule(minutes=90))
        yield sitting


@pytest.fixture
def open_now(load_form):
    return lambda **typed: load_form()(open_now="", **typed)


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


@pytest.fixture
def load_form(sitting, client_of, tmp_path):
    """Gives a function that later sends the form as it was loaded, with some fields changed."""
    teacher = signed_in(client_of, Site(tmp_path / "state", tmp_path / "exam"))

    def load(url="/teacher/sitting", action="/schedule", names=("opens", "closes", "minutes")):
        page = teacher.get(url)
        shown = {prefix + name: field(page, f"was_{name}") for name in names for prefix in ("", "was_")}
        return lambda **typed: sent(teacher, url + action, **shown | typed)

    return load


def test_a_stale_page_applies_only_what_was_changed_on_it(sitting, load_form):
    sitting.open_now()
    save = load_form()
    sitting.close_now()
    closed = sitting.schedule()
    save(minutes="60")
    assert sitting.schedule() == Schedule(closed.opens, closed.closes, 60)
    save, later = load_form(), NOW + timedelta(hours=5)
    sitting.set_schedule(Schedule(closed.opens, closed.closes, 120))
    save(closes=later.isoformat())
    assert sitting.schedule() == Schedule(closed.opens, later, 120)


def test_a_stale_page_cannot_change_what_a_colleague_has(sitting, load_form):
    save = load_form()
    sitting.close_now()
    closed = sitting.schedule()
    assert "Nothing was saved" in words(save(closes=(NOW + timedelta(hours=5)).isoformat(), minutes="5"))
    assert sitting.schedule() == closed


def test_a_stale_page_leaves_a_colleagues_extra_time(sitting, load_form):
    paper = sitting.standings()[0].seat.paper
    save = load_form(f"/teacher/sitting/papers/{paper}", "/extra-time", ["minutes"])
    sitting.set_extra_time(paper, 15)
    save()
    assert sitting.standings()[0].seat.extra_minutes == 15
