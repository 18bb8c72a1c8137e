"""What would make a template better, though it works."""

from collections import Counter
from collections.abc import Iterator, Sequence

from quizgen.answers import kind_of
from quizgen.bank import Template
from quizgen.bank.review import Fault
from quizgen.checking.guessing import BY_LETTER, MIDDLE, Gains
from quizgen.exam.givens import Rejected
from quizgen.language import Message, phrase_of

_FEWEST_STATEMENTS = 8
_MOST_GAIN_IN_A_POOL, _MOST_LEAN = 0.2, 0.195
_MANY_REJECTIONS = 30


def on_explanations(template: Template) -> Iterator[Fault]:
    if template.styles & {"calculation", "symbolic"} and not template.mistakes:
        yield (
            ("parts",),
            Message(
                "it names no mistakes, so no wrong answer will be diagnosed",
                "没有写常见错误（`mistakes`），学生答错时无法指出原因",
            ),
        )
    steps_explain = any(step.solution for step in template.steps.values())
    for name, part in template.parts.items():
        options = part.options.values() if isinstance(part.options, dict) else ()
        options_explain = isinstance(part.options, str) or any(option.why for option in options)
        if not (part.solution["en"] or steps_explain or options_explain):
            yield ("parts", name), Message("it has no worked solution", "没有写解答过程（`solution`）")


def on_places(template: Template, accepted: int, rejections: Sequence[Rejected]) -> Iterator[Fault]:
    rejected = Counter(rejection.place for rejection in rejections)
    for name, part in template.parts.items():
        is_exact = kind_of(part.kind).is_rounded and part.places is None and part.figures is None
        if is_exact and rejected["parts", name] > max(accepted, _MANY_REJECTIONS):
            yield (
                ("parts", name),
                Message(
                    "it asks for an exact answer, which rules out most draws; add `places`",
                    "这里要求精确值，多数抽到的数值因此不能用；请加上 `places`",
                ),
            )


def on_letters(gains: Gains) -> Iterator[Fault]:
    """Only calculated options have a middle number. They are in order, and never shuffled."""
    if MIDDLE in gains and any(abs(gains.get(letter, 0)) > _MOST_LEAN for letter in BY_LETTER):
        yield (
            ("parts",),
            Message(
                "one letter is right too often, or hardly ever; widen the key's range",
                "答案过多或过少地落在某个字母上；请放宽答案范围",
            ),
        )


def on_a_pool(template: Template, gains: Gains) -> Iterator[Fault]:
    if len(template.statements) < _FEWEST_STATEMENTS:
        yield (
            ("facts",),
            Message(
                f"a pool of fewer than {_FEWEST_STATEMENTS} statements makes papers alike",
                f"陈述少于 {_FEWEST_STATEMENTS} 条，各份试卷会很相似",
            ),
        )
    for strategy, gain in gains.items():
        if gain > _MOST_GAIN_IN_A_POOL:
            yield (
                ("facts",),
                Message(
                    f"picking {strategy} beats chance by {gain * 100:.0f} points",
                    f"只要总选{phrase_of(strategy).zh}，正确率就比随机猜高 {gain * 100:.0f} 个百分点",
                ),
            )
