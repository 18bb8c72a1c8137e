"""Every feature, and how each way in reaches it."""

from dataclasses import dataclass, replace

from benchmarks.everything import inputs, outcomes, teaching, visits
from benchmarks.everything.inputs import FEW_QUESTIONS, Builder
from benchmarks.everything.outcomes import LATECOMER, Outcome
from benchmarks.everything.visits import MARKS, SAVES, Visit

SIZES = ("small", "usual", "large")


@dataclass(frozen=True)
class Feature:
    name: str
    needs: Builder
    outcome: Outcome | None
    """None where the visit checks each reply itself."""
    cli: str = ""
    python: str = ""
    web: Visit | None = None
    note: str = ""
    unit: str = "student"
    counts: tuple[int, int, int] = (3, 30, 300)
    """Of the unit, at each size."""
    is_fixed: bool = False
    """Whether the job stays the same as the count grows."""
    prints: bool = False

    def scaled(self, factor: int) -> "Feature":
        small, usual, large = (count * factor for count in self.counts)
        return replace(self, counts=(small, usual, large)) if self.unit == "student" else self

    def size(self, count: int) -> str:
        return f"{count} {self.unit}{'s' * (count != 1)}"


_FEW = f"{FEW_QUESTIONS} questions"
"""For what must be printed first, which takes a second for each full paper."""
_IN_TENS = (1, 10, 100)
_TEXTS, _PDFS = ("handout/{}.txt", "keys/{}.txt"), ("handout/{}.pdf", "keys/{}.pdf")
_MAKE = "make --chapters {chapters} --n {questions} --lang {lang} --seed {seed} --roster roster.csv"
_MAKE_CALL = (
    "quizgen.make(chapters={chapters!r}, n={questions}, lang={lang!r}, seed={seed}, roster='roster.csv'"
)
_DRAWS = 10
_AGAIN = "grade exam", "quizgen.grade('exam')", visits.form("/teacher/results/write")


def _grade(path: str, uploaded: str = "") -> tuple[str, str, Visit]:
    return (
        f"grade exam {path}",
        f"quizgen.grade('exam', {path!r})",
        visits.form("/teacher/answers", uploaded or path),
    )


def _export(format: str) -> tuple[str, str, Visit]:
    web = visits.form("/teacher/exams/-/export", format=format)
    return f"export exam --format {format}", f"quizgen.export('exam', {format!r})", web


# fmt: off
FEATURES = (
    Feature(
        "make-pdf", inputs.roster_for_few, outcomes.made(*_PDFS),
        _MAKE, _MAKE_CALL + ")", visits.build("pdf"), _FEW, prints=True,
    ),
    Feature(
        "make-no-pdf", inputs.roster, outcomes.made(*_TEXTS),
        _MAKE + " --no-pdf", _MAKE_CALL + ", pdf=False)", visits.build(),
    ),
    Feature(
        "make-answer-sheets", inputs.roster_for_few, outcomes.made(*_PDFS, "keys/{}.sheet.pdf"),
        _MAKE + " --answer-sheet", _MAKE_CALL + ", answer_sheet=True)", visits.build("pdf", "answer_sheet"),
        _FEW, prints=True,
    ),
    Feature(
        "add", inputs.sat, outcomes.added,
        f"add exam --student {LATECOMER} Late",
        f"quizgen.add_papers('exam', students=[('{LATECOMER}', 'Late')])",
        note="one paper, with PDFs", is_fixed=True, prints=True,
    ),
    Feature(
        "swap", inputs.sat, outcomes.swapped,
        "swap exam 1 --no-pdf", "quizgen.swap('exam', 1, pdf=False)", visits.swap,
        "no PDFs; the web goes on to make the exam",
    ),
    Feature(
        "list", inputs.own_bank, outcomes.names_templates,
        "list --json --bank bank", "print(quizgen.list_templates('bank'))",
        note="copies of the built-in bank", unit="bank", counts=(1, 1, 10),
    ),
    Feature(
        "preview", inputs.templates, outcomes.names_templates,
        "preview {ids} --lang {lang} --seed {seed}",
        "for id in {ids!r}.split():\n"
        "    print(quizgen.preview(id, lang={lang!r}, seed={seed}).papers[-1].questions[0].template)",
        unit="template", counts=(1, 3, 30),
    ),
    Feature(
        "check", inputs.templates, outcomes.checked,
        f"check {{ids}} --draws {_DRAWS}",
        f"report = quizgen.check(only={{ids!r}}.split(), draws={_DRAWS})\n"
        "print('checked: %d. Faults: %d' % (len(report.findings), len(report.faults)), report.faults)",
        note=f"{_DRAWS} draws", unit="template", counts=_IN_TENS,
    ),
    Feature(
        "check-answer", inputs.sat, outcomes.judged,
        python="import json\n"
        "for asked, _ in json.load(open('cases.json')): print(quizgen.check_answer(**asked))",
        note="each key, and a mistake", unit="paper",
    ),
    Feature("grade-zip", inputs.sat, outcomes.marked, *_grade("class.zip")),
    Feature("grade-files", inputs.sat, outcomes.marked, *_grade("answers", "answers/*")),
    Feature("grade-table", inputs.sat, outcomes.marked, *_grade("class.xlsx")),
    Feature("grade-scans", inputs.scanned, outcomes.read_from_scans, *_grade("scans.pdf"), _FEW),
    Feature("grade-again", inputs.graded, outcomes.regraded, *_grade("class.zip"), "nothing new"),
    Feature(
        "grade-marking-sheet", teaching.marked_in_sheet, outcomes.none_wait, *_AGAIN, "all filled in",
    ),
    Feature("grade-entry-sheet", teaching.entered, outcomes.marked, *_AGAIN, "every answer, typed in"),
    Feature(
        "grade-pdf", teaching.graded_few, outcomes.feedback_printed,
        "grade exam --pdf", "quizgen.grade('exam', pdf=True)",
        visits.form("/teacher/results/write", pdf="on"), _FEW, prints=True,
    ),
    Feature(
        "adjust-mark", inputs.graded, outcomes.mark_set,
        "adjust exam mark {student} {label} 0", "quizgen.Adjuster('exam').mark({student!r}, {label!r}, 0)",
        visits.set_mark, "the web writes no files", is_fixed=True,
    ),
    Feature(
        "adjust-drop", inputs.graded, outcomes.dropped,
        "adjust exam drop 1 --paper {paper}", "quizgen.Adjuster('exam').drop('1', paper={paper!r})",
        visits.form("/teacher/adjust/waive", how="drop", what="1", paper="{paper}"),
    ),
    Feature(
        "adjust-accept", teaching.with_a_mistake, outcomes.accepted,
        "adjust exam accept {label} --mistake {mistake} --paper {paper}",
        "quizgen.Adjuster('exam').accept({label!r}, mistake={mistake!r}, paper={paper!r})",
        visits.form("/teacher/adjust/accept", label="{label}", mistake="{mistake}", paper="{paper}"),
    ),
    Feature(
        "adjust-correct", teaching.with_a_correction, outcomes.corrected,
        "adjust exam correct {template} corrected.yaml",
        "quizgen.Adjuster('exam').correct({template!r}, 'corrected.yaml')",
        visits.form("/teacher/adjust/correct", "corrected.yaml", "file", template="{template}"),
    ),
    Feature(
        "adjust-undo", teaching.settled, outcomes.regraded,
        "adjust exam undo", "quizgen.Adjuster('exam').undo()",
        visits.form("/teacher/adjust/decisions/{entry}/undo"), "a drop, once all is marked",
    ),
    Feature("export-pdf", inputs.printed, outcomes.exported_pdf, *_export("pdf"), _FEW, prints=True),
    Feature("export-moodle", inputs.sat, outcomes.exported_moodle, *_export("moodle")),
    Feature("export-qti", inputs.sat, outcomes.exported_qti, *_export("qti")),
    Feature("export-canvas-grades", inputs.graded, outcomes.exported_grades, *_export("canvas-grades")),
    Feature("export-moodle-grades", inputs.graded, outcomes.exported_grades, *_export("moodle-grades")),
    Feature(
        "practice-question", inputs.nothing, None, web=visits.practice("ask"),
        unit="question", counts=_IN_TENS,
    ),
    Feature(
        "practice-marking", inputs.nothing, None, web=visits.practice("mark"),
        unit="question", counts=_IN_TENS,
    ),
    Feature(
        "practice-python", inputs.nothing, outcomes.practised,
        python="practice = quizgen.Practice('practice.sqlite')\n"
        "for _ in range({count}):\n"
        "    exercise = practice.ask('one', chapters={chapters!r}, lang={lang!r})\n"
        "    print(practice.answer(exercise, dict()).marks[0].verdict)",
        note="asked, and given up", unit="question", counts=_IN_TENS,
    ),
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
    Feature("serve", inputs.graded, outcomes.names_students, web=visits.start, note="with the marks read"),
    Feature("sitting-arrive", inputs.sat, outcomes.names_students, web=visits.arrive, note="the start page"),
    Feature("sitting-start", inputs.sat, outcomes.names_students, web=visits.begin, note="until the paper"),
    Feature(
        "sitting-save", inputs.sat, outcomes.names_students, web=visits.write("save"), note=f"{SAVES} each",
    ),
    Feature("sitting-submit", inputs.sat, outcomes.names_students, web=visits.write("submit")),
    Feature("sitting-marks", inputs.graded, outcomes.names_students, web=visits.see_marks),
    Feature("teacher-sitting", inputs.graded, outcomes.names_students, web=visits.page("/teacher/sitting")),
    Feature("teacher-slips", inputs.sat, outcomes.names_students, web=visits.page("/teacher/sitting/slips")),
    Feature("teacher-answers", inputs.graded, outcomes.names_students, web=visits.page("/teacher/answers")),
    Feature("teacher-exam", inputs.graded, outcomes.names_students, web=visits.page("/teacher/exams/-")),
    Feature("teacher-marking-page", inputs.graded, None, web=visits.marking("open")),
    Feature(
        "teacher-save-marks", inputs.graded, None, web=visits.marking("save"),
        note=f"up to {MARKS}", is_fixed=True,
    ),
    Feature("teacher-mark-all", inputs.graded, None, web=visits.marking("save", None), note="all that waits"),
    Feature("teacher-results", inputs.graded, outcomes.names_students, web=visits.page("/teacher/results")),
    Feature(
        "teacher-report", inputs.graded, outcomes.names_students, web=visits.page("/teacher/results/report"),
    ),
)
# fmt: on
