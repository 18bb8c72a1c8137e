"""Writing questions, and making exams of them."""

from benchmarks.everything import inputs, outcomes
from benchmarks.everything.features.model import FEW, IN_TENS, Feature
from benchmarks.everything.outcomes import LATECOMER
from benchmarks.everything.visits import teacher

_TEXTS, _PDFS = ("handout/{}.txt", "keys/{}.txt"), ("handout/{}.pdf", "keys/{}.pdf")
_MAKE = "make --chapters {chapters} --n {questions} --lang {lang} --seed {seed} --roster roster.csv"
_MAKE_CALL = (
    "quizgen.make(chapters={chapters!r}, n={questions}, lang={lang!r}, seed={seed}, roster='roster.csv'"
)
_DRAWS = 10


# fmt: off
FEATURES = (
    Feature(
        "make-pdf", inputs.roster_for_few, outcomes.made(*_PDFS),
        _MAKE, _MAKE_CALL + ")", teacher.build("pdf"), FEW, prints=True,
    ),
    Feature(
        "make-no-pdf", inputs.roster, outcomes.made(*_TEXTS),
        _MAKE + " --no-pdf", _MAKE_CALL + ", pdf=False)", teacher.build(),
    ),
    Feature(
        "make-answer-sheets", inputs.roster_for_few, outcomes.made(*_PDFS, "keys/{}.sheet.pdf"),
        _MAKE + " --answer-sheet", _MAKE_CALL + ", answer_sheet=True)", teacher.build("pdf", "answer_sheet"),
        FEW, prints=True,
    ),
    Feature(
        "add", inputs.sat, outcomes.added,
        f"add exam --student {LATECOMER} Late",
        f"quizgen.add_papers('exam', students=[('{LATECOMER}', 'Late')])",
        note="one paper, with PDFs", is_fixed=True, prints=True,
    ),
    Feature(
        "swap", inputs.sat, outcomes.swapped,
        "swap exam 1 --no-pdf", "quizgen.swap('exam', 1, pdf=False)", teacher.swap,
        "no PDFs; the web goes on to make the exam",
    ),
    Feature(
        "draft-pdf", inputs.roster, None, web=teacher.print_draft, note="one paper, before the exam is made",
        is_fixed=True, prints=True,
    ),
    Feature(
        "new", inputs.nothing, outcomes.started_a_bank,
        "new bank mine", "quizgen.new_question('bank', 'mine')", unit="question", counts=(1, 1, 1),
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
        "preview-pdf", lambda setting, _: inputs.templates(setting, 1), outcomes.preview_printed,
        "preview {ids} --draws {count} --lang {lang} --seed {seed} --out preview.pdf",
        "shown = quizgen.preview({ids!r}, draws={count}, lang={lang!r}, seed={seed})\n"
        "quizgen.print_preview(shown, 'preview.pdf')",
        unit="draw", counts=(1, 3, 30), prints=True,
    ),
    Feature(
        "check", inputs.templates, outcomes.checked,
        f"check {{ids}} --draws {_DRAWS}",
        f"report = quizgen.check(only={{ids!r}}.split(), draws={_DRAWS})\n"
        "print('checked: %d. Faults: %d' % (len(report.findings), len(report.faults)), report.faults)",
        note=f"{_DRAWS} draws", unit="template", counts=IN_TENS,
    ),
)
# fmt: on
