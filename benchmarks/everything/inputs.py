"""What the features start from. All of it follows from one seed, and each is built once."""

import csv
import json
import random
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, Self

import docx
import numpy as np
import xlsxwriter
from PIL import Image

import quizgen
from benchmarks.marking import typed
from quizgen import answers
from quizgen.exam.model import Exam, Part

QUESTIONS, FEW_QUESTIONS = 20, 4
_BANK = Path(__file__).parents[2] / "question_bank"
_BY_VALUE = ("integer", "number", "shape", "matrix", "expression")


@dataclass(frozen=True)
class Setting:
    seed: int
    chapters: str
    lang: str
    root: Path
    questions: int = QUESTIONS

    @classmethod
    def drawn(cls, seed: int, root: Path) -> Self:
        rng = random.Random(seed)
        chapters = rng.sample(sorted({template.chapter for template in quizgen.list_templates()}), 3)
        return cls(seed, ",".join(map(str, sorted(chapters))), rng.choice(["en", "zh"]), root)

    @property
    def short(self) -> Self:
        return replace(self, questions=FEW_QUESTIONS)

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.root))


@dataclass(frozen=True)
class Inputs:
    folder: Path
    students: Sequence[str] = ()
    templates: Sequence[str] = ()
    values: Mapping[str, Any] = field(default_factory=dict)
    """What a feature's command can name in braces."""
    given: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Each student's answers, by label."""
    right: frozenset[tuple[str, str]] = frozenset()
    """The student and the label, wherever the key was given."""

    def copied(self, setting: Setting) -> Self:
        return replace(self, folder=shutil.copytree(self.folder, setting.new_folder(), dirs_exist_ok=True))


Builder = Callable[[Setting, int], Inputs]


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _make(setting: Setting, out: Path, **options: Any) -> Exam:
    exam: Exam = quizgen.make(
        chapters=setting.chapters, lang=setting.lang, seed=setting.seed, out=out, **options
    ).exam
    return exam


def _key(part: Part) -> str:
    return answers.as_typed(part.form, part.keys[0])


def nothing(setting: Setting, _: int) -> Inputs:
    return Inputs(setting.new_folder())


@cache
def roster(setting: Setting, students: int) -> Inputs:
    """The web takes no seed, so it is given the seed's templates as a blueprint."""
    folder, rng = setting.new_folder(), random.Random(setting.seed)
    ids = [str(id) for id in rng.sample(range(10**9, 10**10), students)]
    rows = "".join(f"{id},学生{number}\n" for number, id in enumerate(ids))
    (folder / "roster.csv").write_text("student,name\n" + rows, encoding="utf-8")
    (paper,) = _make(setting, setting.new_folder() / "exam", n=setting.questions, pdf=False).papers
    templates = [question.template for question in paper.questions]
    plan = {"title": "Exam", "sections": [{"fixed": templates}]}
    (folder / "blueprint.yaml").write_text(json.dumps(plan), encoding="utf-8")
    return Inputs(folder, ids, templates, {"questions": setting.questions})


def roster_for_few(setting: Setting, students: int) -> Inputs:
    return roster(setting.short, students)


def _made(setting: Setting, listed: Inputs, **options: bool) -> tuple[Inputs, Exam]:
    inputs = listed.copied(setting)
    folder, questions = inputs.folder, len(inputs.templates)
    return inputs, _make(setting, folder / "exam", n=questions, roster=folder / "roster.csv", **options)


@cache
def printed(setting: Setting, students: int) -> Inputs:
    return _made(setting, roster_for_few(setting, students))[0]


@cache
def sat(setting: Setting, students: int) -> Inputs:
    """An exam, and its class's answers in each form. Nothing is recorded yet."""
    inputs, exam = _made(setting, roster(setting, students), pdf=False)
    rng, papers = random.Random(setting.seed), dict(zip(inputs.students, exam.papers, strict=True))
    given = {id: {p.label: typed(p, int(id), rng) for p in paper.parts} for id, paper in papers.items()}
    for id, paper in papers.items():  # So that something waits for a person, whatever the chapters.
        given[id][paper.parts[0].label] = f"see my note {id}"
    _hand_in(inputs.folder, [{"student": id, "paper": papers[id].id, **given[id]} for id in papers])
    parts = [
        (id, p) for id, paper in papers.items() for p in paper.parts if answers.is_automatic(p.form.kind)
    ]
    _write_cases(inputs.folder / "cases.json", [part for _, part in parts if part.form.kind in _BY_VALUE])
    right = frozenset((id, part.label) for id, part in parts if given[id][part.label] == _key(part))
    student, label = min(right)
    (inputs.folder / "alone.txt").write_text(_lines({"paper": papers[student].id, **given[student]}), "utf-8")
    first = {"student": student, "label": label, "paper": papers[student].id}
    return replace(inputs, values=first, given=given, right=right)


def _lines(record: Mapping[str, str]) -> str:
    return "".join(f"{name}: {text}\n" for name, text in record.items())


def _hand_in(folder: Path, records: Sequence[Mapping[str, str]]) -> None:
    (folder / "answers").mkdir()
    for record in records:
        (folder / "answers" / f"{record['student']}.txt").write_text(_lines(record), encoding="utf-8")
    shutil.make_archive(str(folder / "class"), "zip", folder / "answers")
    headings = list(dict.fromkeys(name for record in records for name in record))
    with xlsxwriter.Workbook(folder / "class.xlsx", {"strings_to_formulas": False}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([headings, *([*map(record.get, headings)] for record in records)]):
            sheet.write_row(number, 0, row)


@cache
def sat_in_word(setting: Setting, students: int) -> Inputs:
    inputs = sat(setting, students).copied(setting)
    for file in sorted((inputs.folder / "answers").iterdir()):
        document = docx.Document()
        for line in file.read_text(encoding="utf-8").splitlines():
            document.add_paragraph(line)
        document.save(str(file.with_suffix(".docx")))
        file.unlink()
    return inputs


def _write_cases(path: Path, parts: Sequence[Part]) -> None:
    """Each is the arguments of `check_answer`, with the key or a named mistake typed, and the verdict due."""
    cases = []
    for part in parts:
        form, (key, *other_keys) = part.form, part.keys
        asked = {"kind": form.kind, "key": key.value, "variables": form.symbols}
        asked |= {"places": form.places, "figures": form.figures, "unit": form.unit}
        cases.append((asked | {"typed": _key(part)}, "correct"))
        if part.slips and not other_keys:
            cases.append((asked | {"typed": answers.as_typed(form, part.slips[0].key)}, "wrong"))
    path.write_text(json.dumps(cases), encoding="utf-8")


@cache
def graded(setting: Setting, students: int) -> Inputs:
    inputs = sat(setting, students).copied(setting)
    quizgen.grade(inputs.folder / "exam", inputs.folder / "class.zip")
    shutil.copy(inputs.folder / "exam/results/grades.csv", inputs.folder / "grades-before.csv")
    return inputs


@cache
def scanned(setting: Setting, students: int) -> Inputs:
    from tests.scan import classroom  # Only this needs the extras.

    inputs, exam = _made(setting, roster_for_few(setting, students), answer_sheet=True)
    rng = np.random.default_rng(setting.seed)
    sitters = [classroom.plant(paper, rng) for paper in exam.papers]
    classroom.scan_class(inputs.folder / "exam", sitters, inputs.folder / "scans.pdf", rng)
    parts = [(one, p) for one in sitters for p in one.paper.parts if answers.is_automatic(p.form.kind)]
    right = frozenset((one.student, part.label) for one, part in parts if one.typed[part.label] == _key(part))
    return replace(inputs, right=right)


@cache
def to_draw(setting: Setting, students: int) -> Inputs:
    """An exam of one diagram, and a photo as large and as grainy as a phone's."""
    inputs, rng = roster(setting, students).copied(setting), np.random.default_rng(setting.seed)
    drawn = rng.choice([template.id for template in quizgen.list_templates() if "diagram" in template.kinds])
    quizgen.make(only=str(drawn), roster=inputs.folder / "roster.csv", pdf=False, out=inputs.folder / "exam")
    grain = rng.integers(190, 220, (3000, 4000, 3), np.uint8)
    Image.fromarray(grain).save(inputs.folder / "photo.jpg", quality=90)
    return inputs


@cache
def templates(setting: Setting, count: int) -> Inputs:
    ids = random.Random(setting.seed).sample([template.id for template in quizgen.list_templates()], count)
    return Inputs(setting.new_folder(), templates=ids, values={"ids": " ".join(ids)})


@cache
def own_bank(setting: Setting, copies: int) -> Inputs:
    """The built-in bank, with each template under so many names."""
    folder, ids = setting.new_folder(), {template.id for template in quizgen.list_templates()}
    files = [path for path in shutil.copytree(_BANK, folder / "bank").rglob("*.yaml") if path.stem in ids]
    more = {path.with_stem(f"{path.stem}-copy{n}"): path for path in files for n in range(1, copies)}
    for copy, path in more.items():
        shutil.copy(path, copy)
    return Inputs(folder, templates=[path.stem for path in (*files, *more)])
