"""What has been handed in: sending in more, and choosing between two under one ID."""

from dataclasses import replace

from flask import Blueprint, abort, render_template
from werkzeug import Response

from quizgen.api.arguments import MAX_PAPERS
from quizgen.api.regrade import Graded
from quizgen.api.teaching.uploads import grade_uploads
from quizgen.files.intake.identity import Register
from quizgen.grading.scripts import counted, in_force
from quizgen.grading.submission import BLANK, Answer, Submission
from quizgen.web.guards import LARGEST_UPLOAD, MEGABYTE, upload_limit
from quizgen.web.teacher import jobs
from quizgen.web.teacher.common import classroom, collected, download, folder, sitting, student_in, uploads
from quizgen.web.teacher.wording import t

blueprint = Blueprint("submissions", __name__, url_prefix="/answers")
_MEGABYTES = LARGEST_UPLOAD // MEGABYTE


@blueprint.get("")
def listing() -> str:
    history = (now := collected()).history
    counting = in_force(sitting().exam, history.submissions, history.decisions)
    return render_template(
        "teacher/submissions.html",
        now=now,
        held=history.submissions | counting,
        counting=counting,
        megabytes=_MEGABYTES,
        most_files=MAX_PAPERS,
        takes_scans=sitting().exam.has_sheets,
    )


@blueprint.post("")
@upload_limit(_MEGABYTES, files=MAX_PAPERS)
def upload() -> Response:
    sent, root, exam = uploads("files") or abort(400, t("choose_files")), folder(), sitting().exam
    sitting().collect()
    return jobs.start("grading", lambda progress: grade_uploads(root, exam, sent, progress), show_graded)


def show_graded(graded: Graded) -> str:
    pending = sum(len(one.waiting) for one in graded.marks.students)
    classroom().reread()
    return render_template("teacher/graded.html", now=classroom().now(), graded=graded, pending=pending)


@blueprint.get("/<int(max=1000000000):number>")
def show(number: int) -> str:
    history = (now := classroom().now()).history
    counting = in_force(sitting().exam, history.submissions, history.decisions)
    held = counting.get(number) or history.submissions.get(number) or abort(404)
    return render_template(
        "teacher/submission.html", now=now, number=number, held=held, counts=number in counting
    )


@blueprint.context_processor
def _owners() -> dict[str, object]:
    return {"other_owners": lambda held: Register(sitting().exam).other_owners(held)}


@blueprint.get("/<int(max=1000000000):number>/original")
def original(number: int) -> Response:
    records = classroom().records
    content, held = records.original(number), records.history().submissions[number]
    typed_in = ".docx" if held.source.lower().endswith(".docx") else ".txt"
    return download(content, f"submission-{number}{held.enclosure.suffix if held.enclosure else typed_in}")


@blueprint.get("/compare")
def compare() -> str:
    now = collected()
    one = student_in(now)
    counting = counted(now.history.submissions, now.history.decisions)
    rivals = {number: counting[number] for number in one.submissions}
    labels = dict.fromkeys(
        [*(p.label for p in one.paper.parts), *(k for s in rivals.values() for k in s.answers)]
    )
    rows = {label: [_answer_in(rival, label) for rival in rivals.values()] for label in labels}
    differing = {label: given for label, given in rows.items() if len(set(given) - {None}) > 1}
    return render_template("teacher/compare.html", one=one, rivals=rivals, rows=differing)


def _answer_in(rival: Submission, label: str) -> Answer | None:
    """Without the doubt about whose it is. Scanned pages say nothing about the parts on other pages."""
    answer = rival.answers.get(label, None if rival.pages else BLANK)
    return replace(answer, doubt=None) if answer and answer.doubt == rival.doubt else answer
