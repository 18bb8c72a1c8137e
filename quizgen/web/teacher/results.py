"""The class's marks, each student's, the report and the downloads. Each is made when asked for."""

from statistics import fmean

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from quizgen.api.regrade import regrade
from quizgen.files.gradesheets import grades_csv, marks_csv
from quizgen.files.workbook import grades_xlsx
from quizgen.render.results import Feedback, report_html
from quizgen.render.screen import Screen
from quizgen.web.guards import self_contained
from quizgen.web.teacher import jobs
from quizgen.web.teacher.common import classroom, collected, download, folder, sitting, student_in
from quizgen.web.teacher.submissions import show_graded

blueprint = Blueprint("results", __name__, url_prefix="/results")
_SHEETS = {"grades.csv": grades_csv, "marks.csv": marks_csv, "grades.xlsx": grades_xlsx}


@blueprint.get("")
def overview() -> str:
    marks = collected().marks
    out_of = marks.out_of
    mean = fmean([one.scaled_to(out_of) for one in marks.students] or [0])
    return render_template(
        "teacher/results.html", marks=marks, mean=mean, is_released=sitting().is_released()
    )


@blueprint.get("/student")
def student() -> str:
    now = collected()
    screen = Screen(now.printed.language, now.printed.images)
    return render_template("teacher/student.html", now=now, one=student_in(now), screen=screen)


@blueprint.get("/feedback")
def feedback() -> Response:
    now = classroom().now()
    pages = Feedback(now.marks.exam, classroom().records.file, folder().layout(now.printed))
    return self_contained(pages.html(student_in(now)))


@blueprint.get("/report")
def report() -> Response:
    now = collected()
    return self_contained(
        report_html(now.marks, {id: url_for(".student", student=id) for id in now.students})
    )


@blueprint.get("/<any('grades.csv', 'marks.csv', 'grades.xlsx'):name>")
def sheet(name: str) -> Response:
    return download(_SHEETS[name](collected().marks), name)


@blueprint.post("/write")
def write() -> Response:
    root, exam, pdf = folder(), sitting().exam, "pdf" in request.form
    sitting().collect()
    return jobs.start(
        "regrading", lambda progress: regrade(root, exam, progress=progress, pdf=pdf), show_graded
    )
