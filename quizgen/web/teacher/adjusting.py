"""Decisions about a question or a submission, their list, and what each one changed."""

from collections.abc import Callable

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from werkzeug import Response

from quizgen.api.adjust import Adjuster
from quizgen.api.corrections import correction_from_bank
from quizgen.api.regrade import Graded
from quizgen.api.teaching import correcting
from quizgen.api.template_file import changes_nothing, template_file
from quizgen.bank.folder import BUILTIN
from quizgen.grading.authors import authors_of
from quizgen.grading.decisions import CorrectTemplate, subjects_of
from quizgen.render.screen import Screen
from quizgen.web import site
from quizgen.web.strings import worded
from quizgen.web.teacher import common, jobs
from quizgen.web.teacher.common import classroom, collected, download, folder, sitting, uploads
from quizgen.web.teacher.wording import t

blueprint = Blueprint("adjusting", __name__, url_prefix="/adjust")
_RECENT_MARKS = 30
_MOST_MESSAGES = 3


@blueprint.get("")
def overview() -> str:
    now = classroom().now()
    entries = now.history.entries[::-1]
    marks, exam = [entry for entry in entries if subjects_of(entry)], sitting().exam
    shown = marks if "all" in request.args else marks[:_RECENT_MARKS]
    return render_template(
        "teacher/adjustments.html",
        exam=exam,
        adjustments=[entry for entry in entries if not subjects_of(entry)],
        marks=shown,
        mark_count=len(marks),
        authors={
            number: worded(names) for number, names in authors_of(shown, exam, now.scripts.values()).items()
        },
        screen=Screen(exam.language),
    )


@blueprint.get("/questions/<int:slot>")
def question(slot: int) -> str:
    exam = collected().marks.exam
    paper = exam.papers_by_id.get(request.args.get("paper", ""), exam.papers[0])
    asked = next((asked for asked in paper.questions if asked.slot == slot), None) or abort(404)
    return render_template(
        "teacher/adjust.html",
        exam=exam,
        paper=paper,
        question=asked,
        screen=Screen(exam.language, exam.images),
    )


def _decide(decide: Callable[[Adjuster], Graded]) -> Response:
    root, room, exam = folder().root, classroom(), sitting().exam
    sitting().collect()

    def show(graded: Graded) -> Response:
        room.reread()
        entry = graded.decided[-1]
        flash(
            t("was_undone" if entry.undone else "was_repeat" if graded.is_repeat else "was_decided"), "good"
        )
        for problem in graded.set_aside[:_MOST_MESSAGES]:
            flash(worded(problem)[:250], "warn")
        for note in graded.notes[:_MOST_MESSAGES]:
            flash(worded(note)[:400], "warn")
        return redirect(url_for("teacher.adjusting.decision", number=entry.number))

    return jobs.start("regrading", lambda progress: decide(Adjuster(root, progress, exam=exam)), show)


def _reason() -> str:
    return request.form.get("comment", "").strip()


@blueprint.post("/waive")
def waive() -> Response:
    label, _, option = request.form["what"].partition(" ")
    how = Adjuster.drop if request.form["how"] == "drop" else Adjuster.award
    paper, comment = request.form["paper"], _reason()
    return _decide(lambda adjuster: how(adjuster, label, paper=paper, option=option, comment=comment))


@blueprint.post("/accept")
def accept() -> Response:
    label, paper, comment = request.form["label"], request.form["paper"], _reason()
    answer, mistake = request.form.get("answer", "").strip(), request.form.get("mistake", "")
    if bool(answer) == bool(mistake):
        abort(400, t("answer_or_mistake"))
    return _decide(
        lambda adjuster: adjuster.accept(label, answer, mistake=mistake, paper=paper, comment=comment)
    )


@blueprint.get("/templates/<name>.yaml")
def template(name: str) -> Response:
    exam = classroom().now().marks.exam
    if name not in exam.templates:
        abort(404)
    return download(template_file(exam, name), f"{name}.yaml")


@blueprint.post("/correct")
def correct() -> Response:
    name, sent, comment = request.form["template"], uploads("file"), _reason()
    exam = classroom().now().marks.exam
    if name not in exam.templates:
        abort(404)
    if "from_bank" in request.form:
        correction = correction_from_bank(name, site.current().banks or (BUILTIN,), exam)
    else:
        correction = correcting.correction_in(sent[0] if sent else abort(400, t("choose_files")), exam, name)
    if changes_nothing(correction, exam):
        abort(400, t("bank_is_same" if "from_bank" in request.form else "file_is_same"))
    return _decide(lambda adjuster: adjuster.record(correction, comment=comment))


@blueprint.post("/submissions/<int:number>/<any(void, choose, confirm, reassign):how>")
def about_submission(number: int, how: str) -> Response:
    student, comment = request.form.get("student", ""), _reason()
    if "shown" in request.form:  # A choice sets aside all of the student's other submissions.
        common.refuse_unless_shown(",".join(map(str, common.student_in(collected()).submissions)))
    ways: dict[str, Callable[[Adjuster], Graded]] = {
        "void": lambda adjuster: adjuster.void(number, comment=comment),
        "choose": lambda adjuster: adjuster.choose(number, comment=comment),
        "confirm": lambda adjuster: adjuster.confirm(number, comment=comment),
        "reassign": lambda adjuster: adjuster.reassign(number, student, comment=comment),
    }
    return _decide(ways[how])


@blueprint.get("/decisions/<int:number>")
def decision(number: int) -> str:
    now = classroom().now()
    entry = next((entry for entry in now.history.entries if entry.number == number), None) or abort(404)
    return render_template(
        "teacher/decision.html",
        now=now,
        entry=entry,
        changes=classroom().effect_of(entry),
        new_keys=correcting.keys_changed_by(entry, now.history.entries, now.printed),
        is_correction=any(isinstance(one, CorrectTemplate) for one in entry.decisions),
        screen=Screen(now.printed.language, now.marks.exam.images),
    )


@blueprint.post("/decisions/<int:number>/undo")
def undo(number: int) -> Response:
    return _decide(lambda adjuster: adjuster.undo(number))
