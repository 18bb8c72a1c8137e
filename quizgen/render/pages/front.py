"""What the front of a paper says: its header, its rules and its sections."""

from dataclasses import dataclass
from itertools import groupby

from jinja2 import StrictUndefined, TemplateError
from markupsafe import Markup

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper, Question
from quizgen.language import Language
from quizgen.render import style
from quizgen.render.layout import Layout

_ROMAN = ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))
_DIGITS = ("", *"一二三四五六七八九")


@dataclass(frozen=True)
class PrintedSection:
    numeral: str
    title: str
    questions: tuple[Question, ...]

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)


def numeral(number: int, language: Language) -> str:
    if language == "zh" and number < 100:
        tens, units = divmod(number, 10)
        return _DIGITS[tens] * (tens > 1) + "十" * (tens > 0) + _DIGITS[units]
    letters = ""
    for value, sign in _ROMAN:
        times, number = divmod(number, value)
        letters += sign * times
    return letters


def sections(exam: Exam, paper: Paper) -> list[PrintedSection]:
    runs = groupby(paper.questions, lambda question: exam.slots[question.slot].section)
    return [
        PrintedSection(numeral(number, exam.language), exam.sections[index].title, tuple(questions))
        for number, (index, questions) in enumerate(runs, start=1)
    ]


def rules(exam: Exam, paper: Paper, *, has_sheet: bool) -> list[str]:
    """The names, in strings.yaml, of the rules that bear on this paper."""
    parts = paper.parts
    kinds = {part.form.kind for part in parts}
    applies = {
        "general": not has_sheet,
        "sheet": has_sheet,
        "letters": bool(kinds & {"choice", "multi"}) and not has_sheet,
        "multi": "multi" in kinds,
        **dict.fromkeys(conventions(exam, paper), True),
        "rounding": any(part.form.places is not None or part.form.figures is not None for part in parts),
        "follow_through": any(part.uses for part in parts),
        "matrix": "matrix" in kinds,
    }
    return [name for name, holds in applies.items() if holds]


def conventions(exam: Exam, paper: Paper) -> list[str]:
    """The one rule, if any, on logarithms and angles."""
    inexact = filter(_has_inexact_answers, paper.questions)
    needed = {name for question in inexact for name in exam.templates[question.template].conventions}
    return ["_and_".join(sorted(needed))] if needed else []


def _has_inexact_answers(question: Question) -> bool:
    return any(
        part.form.kind in ("number", "matrix", "expression")
        or any(isinstance(option.value, float) for option in part.options)
        for part in question.parts
    )


def own_header(exam: Exam, paper: Paper, layout: Layout) -> Markup | None:
    """The teacher's header.html, filled in. It is given only plain values that are printed anyway."""
    source = style.own_text(layout, "header.html")
    if source is None:
        return None
    from jinja2.sandbox import SandboxedEnvironment

    heading, student = exam.heading, paper.student
    try:
        html = (
            SandboxedEnvironment(autoescape=True, undefined=StrictUndefined)
            .from_string(source)
            .render(
                title=heading.title,
                course=heading.course,
                date=heading.date,
                minutes=heading.minutes or "",
                points=f"{paper.points:g}",
                paper=paper.id,
                student=student.id if student else "",
                name=student.name if student else "",
                language=exam.language,
                logo=style.logo_url(layout) or "",
            )
        )
    except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
        line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
        raise QuizgenError(f"header.html in {layout.style}{line}: {error}") from error
    return Markup(html)
