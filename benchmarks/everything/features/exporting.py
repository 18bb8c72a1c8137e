"""Files for a print shop or a learning platform, and downloads."""

from benchmarks.everything import inputs, outcomes
from benchmarks.everything.features.model import FEW, Feature
from benchmarks.everything.serving import Visit
from benchmarks.everything.visits import teacher


def _export(format: str) -> tuple[str, str, Visit]:
    web = teacher.form("/teacher/exams/-/export", format=format)
    return f"export exam --format {format}", f"quizgen.export('exam', {format!r})", web


# fmt: off
FEATURES = (
    Feature("export-pdf", inputs.printed, outcomes.exported_pdf, *_export("pdf"), FEW, prints=True),
    Feature("export-moodle", inputs.sat, outcomes.exported_moodle, *_export("moodle")),
    Feature("export-qti", inputs.sat, outcomes.exported_qti, *_export("qti")),
    Feature("export-canvas-grades", inputs.graded, outcomes.exported_grades, *_export("canvas-grades")),
    Feature("export-moodle-grades", inputs.graded, outcomes.exported_grades, *_export("moodle-grades")),
    Feature(
        "export-answer-sheets", inputs.printed, outcomes.exported_pdf,
        "export exam --format pdf --answer-sheet", "quizgen.export('exam', 'pdf', answer_sheet=True)",
        note=f"added to an exam without; {FEW}", prints=True,
    ),
    Feature(
        "download-marks", inputs.graded, outcomes.names_students,
        web=teacher.page("/teacher/results/marks.csv"),
    ),
    Feature(
        "download-workbook", inputs.graded, outcomes.is_zip, web=teacher.page("/teacher/results/grades.xlsx"),
    ),
    Feature(
        "download-feedback", inputs.graded, outcomes.names_students,
        web=teacher.page("/teacher/exams/-/feedback.zip"),
    ),
)
# fmt: on
