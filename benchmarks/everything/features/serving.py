"""An exam sat in the browser, and the teacher's pages."""

from benchmarks.everything import inputs, outcomes, teaching
from benchmarks.everything.features.model import IN_TENS, Feature
from benchmarks.everything.visits import sitting, teacher
from benchmarks.everything.visits.sitting import SAVES
from benchmarks.everything.visits.teacher import MARKS


def _page(name: str, url: str, note: str = "") -> Feature:
    """About one student or question, so that the class's size should not matter."""
    return Feature(
        f"teacher-{name}",
        teaching.with_disputes,
        outcomes.names_paper,
        web=teacher.page(f"/teacher/{url}"),
        note=note,
        is_fixed=True,
    )


# fmt: off
FEATURES = (
    Feature(
        "sitting-python", inputs.sat, outcomes.names_students,
        python="sitting = quizgen.Sitting('exam')\n"
        "sitting.open_now()\n"
        "for one in sitting.standings():\n"
        "    desk = sitting.desk(one.seat.token)\n"
        "    desk.start()\n"
        "    desk.submit(dict([({label!r}, quizgen.Edit('A', stamp=1))]))\n"
        "sitting.collect()\n"
        "print([one.student for one in quizgen.Adjuster('exam').history().submissions.values()])",
        note="each starts and submits",
    ),
    Feature("serve", inputs.graded, outcomes.names_students, web=teacher.start, note="with the marks read"),
    Feature("sitting-arrive", inputs.sat, outcomes.names_students, web=sitting.arrive, note="the start page"),
    Feature("sitting-start", inputs.sat, outcomes.names_students, web=sitting.begin, note="until the paper"),
    Feature(
        "sitting-save", inputs.sat, outcomes.names_students, web=sitting.write("save"), note=f"{SAVES} each",
    ),
    Feature(
        "sitting-typing", inputs.sat, None, web=sitting.type_answers, note=f"{SAVES} answers each",
    ),
    Feature("sitting-file", inputs.sat, None, web=sitting.send_files, note="fetched blank, and sent in"),
    Feature(
        "sitting-photo", inputs.to_draw, None, web=sitting.send_photos, note="12 megapixels", unit="photo",
        counts=IN_TENS,
    ),
    Feature("sitting-submit", inputs.sat, outcomes.names_students, web=sitting.write("submit")),
    Feature("sitting-marks", inputs.graded, outcomes.names_students, web=sitting.see_marks),
    Feature("teacher-sitting", inputs.graded, outcomes.names_students, web=teacher.page("/teacher/sitting")),
    Feature("teacher-slips", inputs.sat, outcomes.names_students, web=teacher.page("/teacher/sitting/slips")),
    Feature(
        "teacher-extra-time", inputs.sat, outcomes.names_paper, is_fixed=True,
        web=teacher.form("/teacher/sitting/papers/{paper}/extra-time", minutes="10", was_minutes="0"),
    ),
    Feature("teacher-release", inputs.graded, None, web=teacher.page("/teacher/sitting/release")),
    _page("submission", "answers/{choose}"),
    _page("compare", "answers/compare?student={student}", "two submissions"),
    _page("student", "results/student?student={student}"),
    _page("feedback", "results/feedback?student={student}"),
    _page("question", "adjust/questions/0?paper={paper}"),
    Feature("teacher-exam", inputs.graded, outcomes.names_students, web=teacher.page("/teacher/exams/-")),
    Feature("teacher-marking-page", inputs.graded, None, web=teacher.marking("open")),
    Feature(
        "teacher-save-marks", inputs.graded, None, web=teacher.marking("save"),
        note=f"up to {MARKS}", is_fixed=True,
    ),
    Feature(
        "teacher-mark-all", inputs.graded, None, web=teacher.marking("save", None), note="all that waits",
    ),
    Feature("teacher-results", inputs.graded, outcomes.names_students, web=teacher.page("/teacher/results")),
    Feature(
        "teacher-report", inputs.graded, outcomes.names_students, web=teacher.page("/teacher/results/report"),
    ),
)
# fmt: on
