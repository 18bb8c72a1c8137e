"""Marking what was handed in."""

from benchmarks.everything import inputs, outcomes, teaching
from benchmarks.everything.features.model import FEW, Feature
from benchmarks.everything.serving import Visit
from benchmarks.everything.visits import teacher

_AGAIN = "grade exam", "quizgen.grade('exam')", teacher.form("/teacher/results/write")


def _grade(path: str, uploaded: str = "") -> tuple[str, str, Visit]:
    return (
        f"grade exam {path}",
        f"quizgen.grade('exam', {path!r})",
        teacher.form("/teacher/answers", uploaded or path),
    )


# fmt: off
FEATURES = (
    Feature(
        "check-answer", inputs.sat, outcomes.judged,
        python="import json\n"
        "for asked, _ in json.load(open('cases.json')): print(quizgen.check_answer(**asked))",
        note="each key, and a mistake", unit="paper",
    ),
    Feature(
        "grade-alone", inputs.sat, outcomes.marked_alone,
        "grade exam alone.txt",
        "for mark in quizgen.grade('exam', 'alone.txt').marks.students[0].marks:\n"
        "    print(mark.part.label, mark.verdict, '%g/%g' % (mark.score or 0, mark.part.points))",
        note="one file with no ID, of which nothing is kept", is_fixed=True,
    ),
    Feature("grade-zip", inputs.sat, outcomes.marked, *_grade("class.zip")),
    Feature("grade-files", inputs.sat, outcomes.marked, *_grade("answers", "answers/*")),
    Feature("grade-word", inputs.sat_in_word, outcomes.marked, *_grade("answers", "answers/*")),
    Feature("grade-table", inputs.sat, outcomes.marked, *_grade("class.xlsx")),
    Feature("grade-scans", inputs.scanned, outcomes.read_from_scans, *_grade("scans.pdf"), FEW),
    Feature("grade-again", inputs.graded, outcomes.regraded, *_grade("class.zip"), "nothing new"),
    Feature(
        "grade-marking-sheet", teaching.marked_in_sheet, outcomes.none_wait, *_AGAIN, "all filled in",
    ),
    Feature("grade-entry-sheet", teaching.entered, outcomes.marked, *_AGAIN, "every answer, typed in"),
    Feature(
        "grade-pdf", teaching.graded_few, outcomes.feedback_printed,
        "grade exam --pdf", "quizgen.grade('exam', pdf=True)",
        teacher.form("/teacher/results/write", pdf="on"), FEW, prints=True,
    ),
)
# fmt: on
