"""A student's link leads to whichever page is due: the start, the paper or the receipt."""

from datetime import datetime
from typing import TypeVar

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from markupsafe import Markup
from pydantic import TypeAdapter, ValidationError
from werkzeug import Response

from quizgen.api.refusal import Refusal
from quizgen.api.sitting import Desk, Edit, Stage, UnknownLink, View
from quizgen.api.sitting.desk import LONGEST_ANSWER
from quizgen.api.sitting.uploads import FILE_SUFFIXES, PHOTO_MEGABYTES
from quizgen.files.answer_file import blank_answer_file
from quizgen.render.layout import Layout
from quizgen.render.pages import front
from quizgen.render.pages.templating import Page
from quizgen.render.screen import Screen
from quizgen.web.errors import refused
from quizgen.web.guards import self_contained, upload_limit
from quizgen.web.sitting import questions, served
from quizgen.web.strings import say, worded

blueprint = Blueprint("sitting", __name__, url_prefix="/exam/<token>")

_RULES_OF_PRINT = ("general", "letters")
_EDITS = TypeAdapter(dict[str, Edit])
_LABELLED_TEXT = TypeAdapter(tuple[str, str])
_Body = TypeVar("_Body")


@blueprint.errorhandler(UnknownLink)
def _unknown(refusal: UnknownLink) -> Response:
    return refused(refusal, 404)


@blueprint.get("", strict_slashes=False)
def page(token: str) -> str:
    desk = _desk(token)
    view = desk.view()
    if view.standing.stage is Stage.WRITING:
        return _render(
            "paper",
            view,
            screen=Screen(view.exam.language, view.exam.images),
            questions=questions.html(view),
            rules=_rules(view),
            longest=LONGEST_ANSWER,
            photo_megabytes=PHOTO_MEGABYTES,
            file_suffixes=FILE_SUFFIXES,
        )
    if view.standing.stage in (Stage.SUBMITTED, Stage.MISSED):
        return _render("receipt", view, marks=desk.marks(), came_another_way=desk.came_another_way())
    questions.set_ahead(view)
    return _render("start", view, screen=Screen(view.exam.language, view.exam.images))


@blueprint.post("/start")
def start(token: str) -> Response | tuple[str, int]:
    try:
        _desk(token).start(request.form.get("student", ""), request.form.get("name", ""))
    except UnknownLink:
        raise
    except Refusal as refusal:
        flash(worded(refusal.phrase), "bad")
        return page(token), 400
    return redirect(url_for(".page", token=token), 303)


@blueprint.post("/save")
def save(token: str) -> dict[str, object]:
    return _state(_desk(token).save(_sent(_EDITS)))


@blueprint.post("/submit")
def submit(token: str) -> dict[str, object]:
    clashes = request.args.get("clashes", type=lambda labels: labels.split(","))
    return _state(_desk(token).submit(_sent(_EDITS), known_clashes=clashes))


@blueprint.post("/discard")
def discard(token: str) -> dict[str, object]:
    return _state(_desk(token).choose(*_sent(_LABELLED_TEXT), is_wanted=False))


@blueprint.get("/answer-file")
def answer_file(token: str) -> Response:
    view = _desk(token).view()
    if view.standing.stage is not Stage.WRITING:
        abort(404)
    response = Response(blank_answer_file(view.exam, view.paper), mimetype="text/plain")
    response.headers.set("Content-Disposition", "attachment", filename=f"{view.paper.id}.txt")
    return response


@blueprint.post("/answer-file")
def upload(token: str) -> dict[str, object]:
    file = request.files["file"]
    replacing, writer = request.form.getlist("replacing"), request.form.get("writer", 0, type=int)
    view, filled, remarks = _desk(token).upload(
        file.filename or "",
        file.read(),
        replacing,
        writer=writer,
        stamp=_stamp(),
        replacing_stamp=_stamp("replacing_stamp"),
    )
    # The page may have typing for a filled part that the server has yet to see, so it gets the whole file.
    answers = {label: view.work[label].answer for label in filled} | dict(view.offered)
    in_file = [
        {"label": part.label, "typed": answer.typed, "doubt": answer.doubt and worded(answer.doubt)}
        for part in view.paper.parts
        if (answer := answers.get(part.label))
    ]
    return _state(view) | {"in_file": in_file, "remarks": list(map(worded, remarks))}


@blueprint.get("/photo/<label>")
def photo(token: str, label: str) -> Response:
    return Response(_desk(token).photo(label) or abort(404), mimetype="image/jpeg")


@blueprint.post("/photo/<label>")
@upload_limit(PHOTO_MEGABYTES)
def attach(token: str, label: str) -> dict[str, object]:
    return _state(_desk(token).attach(label, request.files["file"].read(), _stamp()))


@blueprint.post("/photo/<label>/remove")
def detach(token: str, label: str) -> dict[str, object]:
    return _state(_desk(token).attach(label, None, _stamp()))


@blueprint.get("/marks")
def marks(token: str) -> Response:
    return self_contained(_desk(token).feedback() or abort(403, say("sitting.no_marks_to_show")))


def _desk(token: str) -> Desk:
    return served.current().desk(token)


def _sent(shape: TypeAdapter[_Body]) -> _Body:
    try:
        return shape.validate_python(request.get_json())
    except ValidationError:
        abort(400)


def _stamp(name: str = "stamp") -> int | None:
    return request.form.get(name, type=int)


def _rules(view: View) -> list[str]:
    """What the printed paper says of conventions and marking."""
    printed, names = Page(view.exam, Layout()), front.rules(view.exam, view.paper, has_sheet=False)
    return [printed.say(f"rule_{name}") for name in names if name not in _RULES_OF_PRINT]


def _milliseconds(time: datetime) -> int:
    return int(time.timestamp() * 1000)


def _time(time: datetime) -> Markup:
    """In the server's zone, until the page's script puts it in the reader's."""
    shown = time.astimezone().strftime("%Y-%m-%d %H:%M %z")
    return Markup('<time datetime="{}">{}</time>').format(time.isoformat(timespec="seconds"), shown)


def _state(view: View) -> dict[str, object]:
    """All that the page's script is told. It is built from the student's own work, never from the paper."""
    deadline, started = view.standing.deadline, view.standing.seat.started
    return {
        "stage": view.standing.stage,
        "released": view.timing.is_released,
        "now": _milliseconds(view.timing.now),
        "started": started and _milliseconds(started),
        "deadline": deadline and _milliseconds(deadline),
        "answers": {
            label: {
                "typed": saved.answer.typed,
                "stamp": saved.stamp,
                "heard": saved.heard,
                "displaced": saved.displaced,
                "photo": saved.answer.picture,
                "photo_stamp": saved.photo_stamp,
                "doubt": saved.answer.doubt and worded(saved.answer.doubt),
            }
            for label, saved in view.work.items()
        },
    }


def _render(name: str, view: View, **values: object) -> str:
    seat = view.standing.seat
    return render_template(
        f"sitting/{name}.html", view=view, seat=seat, state=_state(view), time=_time, **values
    )
