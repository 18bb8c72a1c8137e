"""Work that may outlast a request. It runs in a thread, and its page shows how far it has got."""

import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from quizgen.api.arguments import Progress
from quizgen.errors import QuizgenError
from quizgen.files.additions import watching
from quizgen.web.teacher.common import go, kept
from quizgen.web.teacher.stopping import explained
from quizgen.web.teacher.wording import t

blueprint = Blueprint("jobs", __name__, url_prefix="/work")
_Result = TypeVar("_Result")
_PATIENCE = 1.0
"""Seconds. Most work, and most refusals, then need no page of progress."""
_MOST_KEPT = 20


class _Job(Generic[_Result]):
    result: _Result

    def __init__(
        self, title: str, work: Callable[[Progress], _Result], then: Callable[[_Result], ResponseReturnValue]
    ) -> None:
        self.title, self._then = title, then
        self.step: tuple[str, int, int] = ("", 0, 0)
        self.error: Exception | None = None
        self.ended = threading.Event()
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def outcome(self) -> ResponseReturnValue:
        if self.error:
            raise self.error
        try:
            return self._then(self.result)
        except Exception as error:
            raise self._explained(error) from None

    def _run(self, work: Callable[[Progress], _Result]) -> None:
        try:
            with watching() as self._added:
                self.result = work(self._tell)
        except Exception as error:
            self.error = self._explained(error)
        finally:
            self.ended.set()

    def _explained(self, error: Exception) -> Exception:
        if not isinstance(error, QuizgenError | OSError):
            logging.getLogger(__name__).error("%s failed", self.title, exc_info=error)
        return explained(error, self._added)

    def _tell(self, task: str, done: int, total: int) -> None:
        self.step = task, done, total


def _jobs() -> dict[str, _Job[Any]]:
    return kept("teacher.jobs", dict)


def start(
    title: str, work: Callable[[Progress], _Result], then: Callable[[_Result], ResponseReturnValue]
) -> Response:
    """`title` names a string. `work` runs outside any request, and `then` in each that finds it finished."""
    jobs, id, job = _jobs(), secrets.token_hex(8), _Job(title, work, then)
    for old in [old for old, other in list(jobs.items()) if other.ended.is_set()][:-_MOST_KEPT]:
        jobs.pop(old, None)
    jobs[id] = job
    if job.ended.wait(_PATIENCE) and job.error:
        raise job.error
    return go(url_for("teacher.jobs.show", id=id))


@blueprint.get("/<id>")
def show(id: str) -> ResponseReturnValue:
    job = _jobs().get(id) or abort(404, t("forgotten"))
    if request.accept_mimetypes.best == "application/json":
        has_ended = job.ended.wait(_PATIENCE / 2)
        return {"ended": has_ended, "html": render_template("teacher/progress.html", job=job)}
    if not job.ended.is_set():
        return render_template("teacher/job.html", job=job), 202
    return job.outcome()
