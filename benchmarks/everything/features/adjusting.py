"""The teacher's decisions."""

from benchmarks.everything import inputs, outcomes, teaching
from benchmarks.everything.features.model import FEW, Feature
from benchmarks.everything.visits import teacher


def _about_submission(how: str, note: str, *whose: str) -> Feature:
    """`whose` is the student, for a decision that names one."""
    number, typed = f"{{{how}}}", " ".join(whose)
    arguments = ", ".join([number, *map(repr, whose)])
    return Feature(
        f"adjust-{how}",
        teaching.with_disputes,
        outcomes.grade_changed,
        f"adjust exam {how} {number} {typed}",
        f"quizgen.Adjuster('exam').{how}({arguments})",
        teacher.form(f"/teacher/adjust/submissions/{number}/{how}", student=typed),
        note,
        is_fixed=True,
    )


# fmt: off
FEATURES = (
    Feature(
        "adjust-mark", inputs.graded, outcomes.mark_set,
        "adjust exam mark {student} {label} 0", "quizgen.Adjuster('exam').mark({student!r}, {label!r}, 0)",
        teacher.rule(points="0"), "the web writes no files", is_fixed=True,
    ),
    Feature(
        "adjust-read", inputs.graded, outcomes.mark_set,
        "adjust exam read {student} {label} -", "quizgen.Adjuster('exam').read({student!r}, {label!r}, '-')",
        teacher.rule(reading="-"), "the web writes no files", is_fixed=True,
    ),
    _about_submission("void", "one of two"),
    _about_submission("choose", "one of two"),
    _about_submission("confirm", "a stray line"),
    _about_submission("reassign", "a mistyped ID", "{owner}"),
    Feature(
        "adjust-drop", inputs.graded, outcomes.dropped,
        "adjust exam drop 1 --paper {paper}", "quizgen.Adjuster('exam').drop('1', paper={paper!r})",
        teacher.form("/teacher/adjust/waive", how="drop", what="1", paper="{paper}"),
    ),
    Feature(
        "adjust-award", inputs.graded, outcomes.grade_changed,
        "adjust exam award 1 --paper {paper}", "quizgen.Adjuster('exam').award('1', paper={paper!r})",
        teacher.form("/teacher/adjust/waive", how="award", what="1", paper="{paper}"),
    ),
    Feature(
        "adjust-accept", teaching.with_a_mistake, outcomes.accepted,
        "adjust exam accept {label} --mistake {mistake} --paper {paper}",
        "quizgen.Adjuster('exam').accept({label!r}, mistake={mistake!r}, paper={paper!r})",
        teacher.form("/teacher/adjust/accept", label="{label}", mistake="{mistake}", paper="{paper}"),
    ),
    Feature(
        "adjust-keys", teaching.printed_with_a_mistake, outcomes.rekeyed,
        "adjust exam accept {part} --mistake {mistake}",
        "quizgen.Adjuster('exam').accept({part!r}, mistake={mistake!r})",
        teacher.form("/teacher/adjust/accept", label="{part}", mistake="{mistake}", paper=""),
        f"an accept that prints every key again; {FEW}", prints=True,
    ),
    Feature(
        "adjust-correct", teaching.with_a_correction, outcomes.corrected,
        "adjust exam correct {template} corrected.yaml",
        "quizgen.Adjuster('exam').correct({template!r}, 'corrected.yaml')",
        teacher.form("/teacher/adjust/correct", "corrected.yaml", "file", template="{template}"),
    ),
    Feature(
        "adjust-undo", teaching.settled, outcomes.regraded,
        "adjust exam undo", "quizgen.Adjuster('exam').undo()",
        teacher.form("/teacher/adjust/decisions/{entry}/undo"), "a drop, once all is marked",
    ),
    Feature(
        "adjust-sheet", inputs.sat, outcomes.entry_sheet_written,
        "adjust exam sheet answers", "quizgen.Adjuster('exam').entry_sheet('answers')",
    ),
    Feature(
        "adjust-list", teaching.settled, outcomes.lists_marks,
        "adjust exam list", "print(quizgen.Adjuster('exam').history().entries)",
        teacher.page("/teacher/adjust?all"), "a mark for each student",
    ),
    Feature(
        "adjust-submissions", inputs.graded, outcomes.names_students,
        "adjust exam submissions", "print([*quizgen.Adjuster('exam').history().submissions.values()])",
        teacher.page("/teacher/answers"),
    ),
)
# fmt: on
