"""Giving the exam: its times, its links, who has got how far, and the release of marks."""

from collections.abc import Callable
from datetime import datetime
from typing import TypeVar
from urllib.parse import urlsplit

import segno
from flask import Blueprint, abort, flash, render_template, request, url_for
from werkzeug import Response

from quizgen.api.sitting import Schedule, Stage, Standing
from quizgen.web import site
from quizgen.web.guards import is_loopback
from quizgen.web.teacher.common import collected, download, go, sitting, whole_number
from quizgen.web.teacher.wording import t

blueprint = Blueprint("sitting", __name__, url_prefix="/sitting")
_Value = TypeVar("_Value")


def _address() -> str:
    return site.current().url or request.host_url


@blueprint.context_processor
def _links() -> dict[str, object]:
    return {
        "link": lambda seat: sitting().link(seat, _address()),
        "links_are_local": is_loopback(urlsplit(_address()).hostname or ""),
    }


def _done(message: str, paper: str | None = None) -> Response:
    flash(t(message), "good")
    return go(url_for(".seat", paper=paper) if paper else url_for(".overview"))


@blueprint.get("")
def overview() -> str:
    standings, schedule, now = sitting().standings(), sitting().schedule(), datetime.now().astimezone()
    is_open = schedule.opens and schedule.opens <= now
    return render_template(
        "teacher/sitting.html",
        exam=sitting().exam,
        standings=standings,
        attendance=sitting().attendance(standings),
        schedule=schedule,
        phase="closed" if schedule.closes and schedule.closes <= now else "open" if is_open else "not_open",
        is_released=sitting().is_released(),
        sealed=sum(map(_stays_closed, standings)),
    )


def _stays_closed(standing: Standing) -> bool:
    return standing.seat.is_sealed and standing.stage in (Stage.SUBMITTED, Stage.MISSED)


@blueprint.get("/links.csv")
def links() -> Response:
    return download(sitting().links_csv(_address()), "links.csv")


@blueprint.get("/slips")
def slips() -> str:
    seats = [standing.seat for standing in sitting().standings()]
    # Trying all eight masks takes most of the time, and any one of them can be read.
    codes = (segno.make(sitting().link(seat, _address()), error="m", mask=2) for seat in seats)
    pictures = (code.svg_data_uri(border=0, omitsize=True) for code in codes)
    return render_template("teacher/slips.html", exam=sitting().exam, slips=zip(seats, pictures, strict=True))


@blueprint.post("/schedule")
def schedule() -> Response:
    if "open_now" in request.form:
        sitting().open_now(_typed_times())
        return _done("opened")
    sitting().set_schedule(_typed_times())
    return _done("times_saved")


def _typed_times() -> Schedule:
    held = sitting().schedule()
    return Schedule(
        _changed("opens", _time, held.opens, _to_the_minute),
        _changed("closes", _time, held.closes, _to_the_minute),
        _changed("minutes", whole_number, held.minutes),
    )


def _changed(
    name: str, read: Callable[[str], _Value], held: _Value, as_shown: Callable[[_Value], _Value] = lambda v: v
) -> _Value:
    """A field that was left alone means what is held now, which a colleague may have set since."""
    typed, was = read(name), read(f"was_{name}")
    if as_shown(typed) in (as_shown(was), as_shown(held)):
        return held
    if was != held:
        abort(400, t("changed_meanwhile"))
    return typed


def _to_the_minute(time: datetime | None) -> datetime | None:
    return time and time.astimezone().replace(second=0, microsecond=0)


def _time(name: str) -> datetime | None:
    typed = request.form.get(name, "")
    try:
        time = datetime.fromisoformat(typed) if typed else None
    except ValueError:
        abort(400, t("not_a_time"))
    if time and not 2000 <= time.year < 3000:
        abort(400, t("not_a_time"))
    return time


@blueprint.post("/close")
def close_now() -> Response:
    sitting().close_now()
    return _done("was_closed")


@blueprint.get("/release")
def before_release() -> str:
    now, standings = collected(), sitting().standings()
    return render_template(
        "teacher/release.html",
        now=now,
        unfinished=sum(standing.stage in (Stage.READY, Stage.WRITING) for standing in standings),
        unstarted=sitting().attendance(standings).counts[Stage.WAITING],
        pending=sum(len(one.waiting) for one in now.marks.students),
        is_released=sitting().is_released(),
    )


@blueprint.post("/release")
def release() -> Response:
    sitting().release()
    return _done("was_released")


@blueprint.post("/withdraw")
def withdraw() -> Response:
    sitting().withdraw()
    return _done("withdrawn")


def _standing(paper: str) -> Standing:
    return next((one for one in sitting().standings() if one.seat.paper == paper), None) or abort(404)


@blueprint.get("/papers/<paper>")
def seat(paper: str) -> str:
    standing, statuses = _standing(paper), sitting().attendance(sitting().standings()).statuses
    return render_template(
        "teacher/seat.html", standing=standing, status=statuses[paper], stays_closed=_stays_closed(standing)
    )


@blueprint.post("/papers/<paper>/extra-time")
def extra_time(paper: str) -> Response:
    held: int | None = _standing(paper).seat.extra_minutes
    sitting().set_extra_time(paper, _changed("minutes", whole_number, held) or 0)
    return _done("extra_saved", paper)


@blueprint.post("/papers/<paper>/reopen")
def reopen(paper: str) -> Response:
    sitting().reopen(paper, whole_number("minutes"))
    return _done("reopened", paper)


@blueprint.post("/papers/<paper>/reissue")
def reissue(paper: str) -> Response:
    sitting().reissue(paper)
    return _done("reissued", paper)
