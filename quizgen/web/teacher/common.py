"""What the teacher's views share."""

import threading
from collections.abc import Callable
from io import BytesIO
from typing import TypeVar, cast

from flask import abort, current_app, jsonify, redirect, request, send_file
from werkzeug import Response

from quizgen.api.sitting import Sitting
from quizgen.api.teaching.classroom import Classroom
from quizgen.api.teaching.snapshot import Snapshot
from quizgen.api.teaching.uploads import Upload
from quizgen.files.folder import ExamFolder
from quizgen.grading.decisions import digest
from quizgen.grading.marks import StudentMarks
from quizgen.web import site
from quizgen.web.sitting import served
from quizgen.web.teacher.wording import t

_Kept = TypeVar("_Kept")
_making = threading.RLock()


def kept(name: str, make: Callable[[], _Kept]) -> _Kept:
    """Made at first use, and kept for as long as the server runs."""
    with _making:
        if name not in current_app.extensions:
            current_app.extensions[name] = make()
        return cast(_Kept, current_app.extensions[name])


def folder() -> ExamFolder:
    return ExamFolder(site.current().folder or abort(404, t("no_exam")))


def sitting() -> Sitting:
    return served.current()


def classroom() -> Classroom:
    given = sitting()
    return kept("teacher.classroom", lambda: Classroom(folder(), lambda: given.exam))


def collected() -> Snapshot:
    """The marks, with all that has been submitted in the browser so far."""
    if sitting().collect():
        classroom().reread()
    return classroom().now()


def student_in(now: Snapshot) -> StudentMarks:
    """An ID may hold any character, so it travels in the query and not in the path."""
    return now.students.get(request.args.get("student", "")) or abort(404, t("no_student"))


def scanned_pages(now: Snapshot, one: StudentMarks, label: str) -> list[str]:
    """The pictures of the whole page on which this student's answer sheet asks for this part."""
    asking = (n for n, page in enumerate(one.paper.sheet, 1) if any(f.label == label for f in page.fields))
    wanted, held = next(asking, None), (now.history.submissions[number] for number in one.submissions)
    return [picture for scan in held for picture, page in scan.pages.items() if page == wanted]


def go(url: str) -> Response:
    """Where a form leads. The page's script posts forms itself, so that an error leaves them filled in."""
    return jsonify(go=url) if request.accept_mimetypes.best == "application/json" else redirect(url, 303)


def whole_number(name: str) -> int | None:
    typed = request.form.get(name, "").strip()
    if typed and not (typed.isdecimal() and len(typed) < 10):
        abort(400, t("not_whole", typed=typed[:20]))
    return int(typed) if typed else None


def refuse_unless_shown(now: str) -> None:
    """A form's `shown` stands for what its page showed."""
    if request.form.get("shown", now) != now:
        abort(409, t("changed_meanwhile"))


def waiting_digest(one: StudentMarks) -> str:
    return digest(*(mark.fingerprint for mark in one.waiting))


def uploads(name: str) -> list[Upload]:
    return [Upload(file.filename, file.read()) for file in request.files.getlist(name) if file.filename]


def download(content: bytes, name: str) -> Response:
    return send_file(BytesIO(content), as_attachment=True, download_name=name)
