"""Failures, as a page for a person or as JSON for a script."""

from flask import Blueprint, Response, current_app, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from quizgen.api.refusal import Refusal
from quizgen.errors import QuizgenError
from quizgen.web.guards import MEGABYTE
from quizgen.web.strings import say, worded

blueprint = Blueprint("errors", __name__)
_EXPLAINED = (403, 404, 413, 500)


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal, status: int = 400) -> Response:
    return failure(status, worded(refusal.phrase))


@blueprint.app_errorhandler(QuizgenError)
def _not_for_students(error: QuizgenError) -> Response:
    """Such a message is for the teacher, and may quote a solution or name the server's files."""
    current_app.logger.error("%s", error)
    return failure(500, None)


@blueprint.app_errorhandler(CSRFError)
def _stale(error: CSRFError) -> Response:
    return failure(400, say("stale_form"))


@blueprint.app_errorhandler(HTTPException)
def _failed(error: HTTPException) -> Response:
    is_small = (request.content_length or 0) <= (request.max_content_length or 0)
    if error.code == 413 and is_small and request.mimetype == "multipart/form-data":
        return failure(413, say("error_413_files"))
    is_ours = "description" in vars(error) and error.code != 413
    return failure(error.code or 500, error.description if is_ours else None)


def failure(status: int, message: str | None) -> Response:
    name = f"error_{status if status in _EXPLAINED else 400}"
    message = message or say(f"{name}_help", megabytes=(request.max_content_length or 0) // MEGABYTE)
    if request.accept_mimetypes.best == "application/json":
        return make_response(jsonify(error=message), status)
    return make_response(render_template("error.html", heading=say(name), message=message), status)
