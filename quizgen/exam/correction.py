"""A question that was handed out, solved again by a corrected template on the same numbers and options."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from quizgen import answers
from quizgen.answers import Key
from quizgen.bank import AskedPart, PoolForm, Template
from quizgen.bank.series import name_of
from quizgen.errors import QuizgenError
from quizgen.exam.keys import Worked, work_out
from quizgen.exam.model import Part, Question
from quizgen.exam.options import letters_for, offered
from quizgen.exam.pools import right_letters, write_pool_question
from quizgen.exam.question import Draw, steps_of_each, write_question
from quizgen.exam.solver import Solution
from quizgen.exam.values import thaw
from quizgen.language import Language, Phrase


def corrected(
    question: Question, versions: Sequence[Template], pool_form: PoolForm | None, language: Language
) -> Question:
    """By the last of `versions`, which start with the printed one. The wording and the points stay."""
    template = versions[-1]
    if template.is_pool:
        return _corrected_pool(question, template, pool_form or "which-true", language)
    _require_same(
        Phrase("parts", "小题"),
        [part.name for part in question.parts],
        [part.name for part in template.asked],
    )
    _require_same(Phrase("givens", "已知量"), sorted(question.givens), sorted(template.given))
    worked = work_out(template, {name: thaw(value) for name, value in question.givens.items()})
    printed = {part.name: [option.value for option in part.options] for part in question.parts}
    stand_ins = {
        p.name: options for p in template.asked if (options := _stand_in(p, printed[p.name], worked))
    }
    new = write_question(Draw(worked, printed | stand_ins), language)
    parts = (
        _unanswerable(old, part) if old.name in stand_ins else _as_handed_out(old, part)
        for old, part in zip(question.parts, new.parts, strict=True)
    )
    outdated = set(_with_old_working(versions, worked.solution, language))
    parts = (
        replace(part, solution="") if part.name in outdated and part.shown != old.shown else part
        for old, part in zip(question.parts, parts, strict=True)
    )
    figures = (*new.figures, *question.figures[len(new.figures) :])
    return replace(question, parts=tuple(parts), figures=figures)


def _with_old_working(versions: Sequence[Template], solution: Solution, language: Language) -> Iterator[str]:
    """The parts whose explanation was first written for other formulas: their working would be false."""
    for part, steps in steps_of_each(solution):
        names = {name_of(part.name), *map(name_of, steps)}
        workings = [_working(template, names, language) for template in versions]
        formulas, texts = workings[-1]
        if formulas != next(explained for explained, said in workings if said == texts):
            yield part.name


def _working(template: Template, names: set[str], language: Language) -> tuple[list[Any], set[str]]:
    """The formulas of these steps and parts, and the texts that explain them."""
    steps = [step for name, step in template.steps.items() if name in names]
    parts = [part for name, part in template.parts.items() if name in names]
    solutions = filter(None, [*(step.solution for step in steps), *(part.solution for part in parts)])
    formulas = [*((step.value, step.start) for step in steps), *(part.answer for part in parts)]
    return formulas, {solution[language].strip() for solution in solutions}


def _require_same(what: Phrase, printed: list[str], now: list[str]) -> None:
    if printed != now:
        raise QuizgenError(
            f"a corrected template must keep the {what.en} that were printed: "
            f"{', '.join(printed) or 'none'}; this one has {', '.join(now) or 'none'}",
            f"更正后的模板必须保留已印出的{what.zh}：{'、'.join(printed) or '无'}；"
            f"此文件中是 {'、'.join(now) or '无'}",
        )


def _stand_in(part: AskedPart, printed: list[Any], worked: Worked) -> list[Any]:
    """Options that hold the right answer, where the printed ones don't, so that it can be written out."""
    if part.spec.options and not set(printed) <= offered(part, worked).keys():
        raise QuizgenError(
            f"a corrected template must keep the options of `{part.name}` that were printed",
            f"更正后的模板必须保留 `{part.name}` 已印出的选项",
        )
    right = worked.keys[part.name][0].value
    if not printed or letters_for(part, printed, right):
        return []
    return list(right) if part.spec.kind == "multi" else [right]


def _unanswerable(old: Part, new: Part) -> Part:
    return replace(
        old,
        solution=new.solution,
        shown="; ".join(o.text for o in new.options),
        slips=(),
        is_unanswerable=True,
    )


def _as_handed_out(old: Part, new: Part) -> Part:
    if new.form.kind != old.form.kind:
        raise QuizgenError(
            f"`{old.name}` was printed with the kind `{old.form.kind}`, and must keep it",
            f"`{old.name}` 印出时是 {old.form.kind} 类小题，不能改变类型",
        )
    if old.form.kind == "diagram" and answers.is_near(old.form, old.keys[0], new.keys[0].value):
        new = replace(new, keys=old.keys)  # A figure that is only laid out anew lets no mark lapse.
    scale = old.points / new.points
    rubric = tuple(replace(item, points=round(item.points * scale, 2)) for item in new.rubric)
    if [item.id for item in new.rubric] == [item.id for item in old.rubric]:
        rubric = tuple(replace(b, points=a.points) for a, b in zip(old.rubric, rubric, strict=True))
    options = tuple(replace(b, text=a.text) for a, b in zip(old.options, new.options, strict=True))
    return replace(new, label=old.label, ask=old.ask, points=old.points, rubric=rubric, options=options)


def _corrected_pool(question: Question, template: Template, form: PoolForm, language: Language) -> Question:
    names = question.givens.get("statements", [])
    if not names:
        raise QuizgenError(
            "a question that was printed with parts can't become a pool of statements",
            "已按小题印出的题目不能改为概念题",
        )
    if missing := ", ".join(name for name in names if name not in template.statements):
        raise QuizgenError(
            f"a corrected pool must keep the statements that were printed: {missing}",
            f"更正后的模板必须保留已印出的陈述：{missing}",
        )
    if form == "truefalse":
        new = write_pool_question(template, form, names, language)
        parts = (_as_handed_out(*pair) for pair in zip(question.parts, new.parts, strict=True))
        return replace(question, parts=tuple(parts))
    (old,) = question.parts
    letters = right_letters(template, form, names)
    options = tuple(replace(o, why=template.statements[o.value].why[language].strip()) for o in old.options)
    if not letters:
        return replace(question, parts=(replace(old, options=options, shown="—", is_unanswerable=True),))
    keys = (Key(letters),) if form == "multi" else tuple(map(Key, letters))
    shown = " / ".join(answers.display(old.form, key, language) for key in keys)
    return replace(question, parts=(replace(old, options=options, keys=keys, shown=shown),))
