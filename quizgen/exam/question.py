"""From a template to a question."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any

import numpy as np

from quizgen import answers
from quizgen.answers import Form, Key, Verdict
from quizgen.bank import AskedPart, Template
from quizgen.bank.expressions import ExpressionError
from quizgen.bank.review import ANSWER
from quizgen.bank.schema import OptionSpec
from quizgen.bank.series import split_node
from quizgen.engine.record import Record, fields_of
from quizgen.exam.givens import Rejected, draw_givens, naming_the_draw, variant_of
from quizgen.exam.keys import Worked, check_fairness, check_requirements, work_out
from quizgen.exam.model import Option, Part, Question, RubricItem, Slip
from quizgen.exam.options import arrange, letters_for, offered
from quizgen.exam.solver import Givens, Solution
from quizgen.exam.values import freeze
from quizgen.exam.writer import Printed, Writer
from quizgen.language import Language, Message

MAX_DRAWS = 2000
_MAX_FAILURES = 10


@dataclass(frozen=True)
class Draw:
    """All that is random about a question. The rest follows, in either language."""

    worked: Worked
    arrangements: Mapping[str, Sequence[Any]]


def try_draw(template: Template, givens: Givens, rng: np.random.Generator) -> Draw:
    check_requirements(template, givens)
    worked = work_out(template, givens)
    check_fairness(template, worked)
    return Draw(worked, {part.name: arrange(part, worked, rng) for part in template.asked})


def draw(
    template: Template, rng: np.random.Generator, written: Mapping[str, Question] | None = None
) -> Draw | Question:
    """Draws until the numbers will do, or names the rule that most often stood in the way.

    Numbers whose `variant_of` is in `written` are not solved again.
    """
    rejections: list[Rejected] = []
    failures = 0
    for _ in range(MAX_DRAWS):
        try:
            givens = draw_givens(template, rng)
            if written and (question := written.get(variant_of(givens))):
                return question
            with naming_the_draw(template, givens):
                return try_draw(template, givens, rng)
        except Rejected as rejection:
            rejections.append(rejection)
        except ExpressionError:
            failures += 1
            if failures == _MAX_FAILURES:
                raise
    place = Counter(rejection.place for rejection in rejections).most_common(1)[0][0]
    rule = next(rejection for rejection in rejections if rejection.place == place)
    raise Rejected(
        Message(
            f"no usable numbers in {MAX_DRAWS} draws: {rule}",
            f"抽取 {MAX_DRAWS} 次仍没有可用的数值：{rule.phrase.zh}",
        ),
        place,
    )


def steps_of_each(solution: Solution) -> Iterator[tuple[AskedPart, list[str]]]:
    """Each part, with the nodes that its worked solution is the first to reach."""
    explained: set[str] = set()
    for part in solution.template.asked:
        steps = [node for node in (*solution.nodes_behind(part.node), part.node) if node not in explained]
        explained.update(steps)
        yield part, steps


def write_question(drawn: Draw, language: Language) -> Question:
    solution = drawn.worked.solution
    template = solution.template
    if len(template.asked) > len(ascii_lowercase):
        raise Rejected(
            Message(
                "parts are lettered a to z, so a question has at most 26; split this one",
                "小题按 a 到 z 编号，一道题最多 26 个；请把这道题拆开",
            ),
            ("parts",),
        )
    writer = Writer(solution, language)
    text = writer.question(template.text, {})
    parts: list[Part] = []
    for part, steps in steps_of_each(solution):
        behind = solution.nodes_behind(part.node)
        uses = tuple(earlier.name for earlier in template.asked[: len(parts)] if earlier.node in behind)
        parts.append(_PartWriter(part, drawn, writer).write(steps, uses))
    givens = {name: freeze(value) for name, value in solution.givens.items()}
    return Question(template.id, text, tuple(parts), givens, tuple(writer.figures))


@dataclass(frozen=True)
class _PartWriter:
    part: AskedPart
    drawn: Draw
    writer: Writer

    @property
    def arrangement(self) -> Sequence[Any]:
        return self.drawn.arrangements[self.part.name]

    @property
    def form(self) -> Form:
        if not self.arrangement:
            return self.part.form
        return Form(self.part.spec.asked_as or self.part.spec.kind, options=len(self.arrangement))

    def write(self, steps: list[str], uses: tuple[str, ...]) -> Part:
        part, spec = self.part, self.part.spec
        keys = tuple(filter(None, map(self._as_printed, self.drawn.worked.keys[part.name])))
        if not keys:
            raise Rejected(
                Message(
                    f"the answer to `{part.name}` is not among the printed options",
                    f"`{part.name}` 的答案不在印出的选项中",
                ),
                ("parts",),
            )
        if spec.answer and not all(_earns_its_marks(self.form, key) for key in keys):
            raise ExpressionError(
                spec.answer,
                Message(
                    "the key, as it is printed, would not be marked correct",
                    "照印出的答案作答也不会被判为正确",
                ),
            )
        rubric, usual_points = self._rubric(), answers.kind_of(self.form.kind).usual_points
        worked_steps = [node for node in steps if split_node(node)[0] not in self.writer.solution.givens]
        return Part(
            name=part.name,
            form=self.form,
            points=sum(item.points for item in rubric) or spec.points or usual_points,
            ask=self.writer.question(spec.ask, part.local),
            solution=self._solution(worked_steps),
            keys=keys,
            shown="" if rubric else answers.display(self.form, keys[0], self.writer.language),
            lines=_room(self.form, len(worked_steps), len(rubric)) if spec.lines is None else spec.lines,
            slips=self._slips(uses),
            options=self._options(),
            rubric=rubric,
            uses=uses,
        )

    def _as_printed(self, key: Key) -> Key | None:
        if not self.arrangement:
            return key
        letters = letters_for(self.part, self.arrangement, key.value)
        return Key(letters) if letters else None

    def _display(self, value: Any) -> str:
        return answers.display(self.part.form, Key(value), self.writer.language)

    def _solution(self, steps: list[str]) -> str:
        part, solution = self.part, self.writer.solution
        lines = []
        for node in steps:
            step, local = solution.template.steps.get(split_node(node)[0]), solution.local_of(node)
            if step and step.solution and local is not None:
                lines.append(self.writer.working(step.solution, local))
        key = self.drawn.worked.keys[part.name][0].value
        if part.spec.options:
            right = key if isinstance(key, list) else [key]
            shown = "; ".join(option.text for option in self._options() if option.value in right)
        else:
            shown = "" if answers.kind_of(part.spec.kind).is_free_form else self._display(key)
        lines.append(self.writer.working(part.spec.solution, {**part.local, ANSWER: Printed(shown)}))
        return "\n\n".join(filter(None, lines))

    def _slips(self, uses: tuple[str, ...]) -> tuple[Slip, ...]:
        worked, node = self.drawn.worked, self.part.node
        earlier = [worked.solution.template.nodes_of_parts[name] for name in uses]
        own_work = {node, *worked.solution.nodes_behind(node, stop_at=earlier)}
        slips = []
        for mistake, values in worked.slips.items():
            key = self._as_printed(Key(values[self.part.name])) if self.part.name in values else None
            if key:
                shown = answers.display(_readable(self.form, key), key, self.writer.language)
                shows_earlier = any(name in values for name in uses)
                is_inherited = shows_earlier and own_work.isdisjoint(worked.made_at[mistake])
                slips.append(Slip(mistake, key, shown, is_inherited))
        return tuple(slips)

    def _options(self) -> tuple[Option, ...]:
        if not self.part.spec.options:
            return tuple(Option(value, self._display(value)) for value in self.arrangement)
        written = offered(self.part, self.drawn.worked)
        options = tuple(self._option(name, written[name]) for name in self.arrangement)
        if len({option.text for option in options}) < len(options):
            raise Rejected(
                Message(
                    f"two options of `{self.part.name}` read the same",
                    f"`{self.part.name}` 有两个选项的文字相同",
                ),
                ("parts",),
            )
        return options

    def _option(self, name: str, written: Any) -> Option:
        writer, local = self.writer, self.part.local
        if isinstance(written, OptionSpec):
            why = writer.working(written.why, local) if written.why else ""
            return Option(name, writer.working(written.text, local), why)
        if isinstance(written, Record):
            return Option(name, writer.prose(written.text), writer.prose(fields_of(written).get("why") or ""))
        return Option(name, writer.prose(written))

    def _rubric(self) -> tuple[RubricItem, ...]:
        if self.part.spec.kind == "diagram":
            items = self.writer.solution.value(self.part.name).rubric
            return tuple(RubricItem(item.id, item.text[self.writer.language], item.points) for item in items)
        return tuple(
            RubricItem(str(number), self.writer.working(line.text, self.part.local), line.points)
            for number, line in enumerate(self.part.spec.rubric, 1)
        )


def _readable(form: Form, slip: Key) -> Form:
    """Where the key is exact, a mistake may still lead to endless decimals."""
    is_exact = answers.kind_of(form.kind).is_rounded and form.places is None and form.figures is None
    return replace(form, places=4) if is_exact and answers.flaw(form, slip) else form


def _earns_its_marks(form: Form, key: Key) -> bool:
    return answers.judge(form, key, answers.as_typed(form, key)).verdict is Verdict.CORRECT


def _room(form: Form, steps: int, rubric_items: int) -> int:
    if answers.kind_of(form.kind).is_free_form:
        return rubric_items + (12 if form.kind == "diagram" else 2)
    if answers.kind_of(form.kind).style in ("choice", "short"):
        return 0
    return min(1 + steps + (form.kind in ("matrix", "expression")), 6)
