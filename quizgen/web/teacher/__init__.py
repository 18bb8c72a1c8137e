"""The teacher's pages. `access.require_teacher` stands in front of every one of them."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from quizgen.api.teaching.settling import has_only_files
from quizgen.errors import QuizgenError
from quizgen.web import site
from quizgen.web.errors import failure
from quizgen.web.strings import worded
from quizgen.web.teacher import (
    access,
    adjusting,
    building,
    common,
    exams,
    jobs,
    marking,
    results,
    sitting,
    submissions,
    wording,
)

blueprint = Blueprint("teacher", __name__, url_prefix="/teacher")
blueprint.before_request(access.require_teacher)
blueprint.context_processor(lambda: {"words": wording, "t": wording.t, "marker": access.marker()})
blueprint.add_app_template_global(common.waiting_digest)
blueprint.add_app_template_global(has_only_files)


def _require_exam() -> None:
    common.folder()


for _area in (sitting, submissions, marking, adjusting, results):
    _area.blueprint.before_request(_require_exam)
for _area in (access, jobs, building, exams, sitting, submissions, marking, adjusting, results):
    blueprint.register_blueprint(_area.blueprint)


@blueprint.get("/")
def home() -> Response:
    if not site.current().folder:
        return redirect(url_for("teacher.building.form"))
    was_sat_elsewhere = not common.sitting().schedule().opens and common.classroom().now().marks.students
    return redirect(url_for("teacher.marking.overview" if was_sat_elsewhere else "teacher.sitting.overview"))


@blueprint.errorhandler(QuizgenError)
def _explained(error: QuizgenError) -> Response:
    return failure(400, worded(error.phrase))


@blueprint.after_request
def _never_stored(response: Response) -> Response:
    """Flask would let a browser keep a file that it sends, and these are keys and marks."""
    response.headers["Cache-Control"] = "no-store"
    return response
