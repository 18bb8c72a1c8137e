"""Draws one template many times, and reports what goes wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from quizgen import answers
from quizgen.answers import Verdict
from quizgen.bank import Bank, PoolForm, Template
from quizgen.bank.review import Fault
from quizgen.bank.series import split_node
from quizgen.checking import advice, wording
from quizgen.checking.doubts import doubts_about
from quizgen.checking.enumeration import every_draw
from quizgen.checking.guessing import Gains, Guesser
from quizgen.checking.rounding import EXTRA_DECIMALS, parts_lost
from quizgen.errors import QuizgenError
from quizgen.exam.givens import Rejected, draw_givens, naming_the_draw, variant_of
from quizgen.exam.keys import check_requirements, keys_of
from quizgen.exam.model import Part, Question
from quizgen.exam.papers import stream
from quizgen.exam.points import pieces_of
from quizgen.exam.pools import draw_statements, right_letters, write_pool_question
from quizgen.exam.question import Draw, try_draw, write_question
from quizgen.exam.solver import Solution
from quizgen.language import Message

_RAREST = 0.03
_FEWEST_VARIANTS = 10
_MOST_ALIKE = 0.75
_FAIR_SHARE = 0.99
_ENOUGH_TO_JUDGE, _ENOUGH_FOR_LETTERS = 30, 50
_POOL_DRAWS = 400
_ONE_RIGHT = ("which-true", "which-false")


@dataclass
class Findings:
    template: str
    faults: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    """What would make the question better, though it works."""
    variants: int = 0
    uses: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By part: the earlier parts that it follows through from."""
    accepted_careful: float | None = None
    """The share of students accepted who round every operation, keeping the two extra decimals asked for."""
    accepted_hasty: float | None = None
    """The same, keeping none."""
    gains: Gains = field(default_factory=dict)


def try_template(bank: Bank, name: str, draws: int) -> Findings:
    if faults := bank.faults(name):
        return Findings(name, [fault.message for fault in faults])
    try:
        trial = _Trial(bank, bank.prepare(name))
    except QuizgenError as error:
        return Findings(name, [error.message])
    try:
        trial.run(draws)
    except QuizgenError as error:
        trial.findings.faults.append(bank.locate(name, error).message)
    trial.note_doubts()
    return trial.findings


class _Trial:
    def __init__(self, bank: Bank, template: Template) -> None:
        self.template, self.source = template, bank.sources[template.id]
        self.mistakes = [bank.mistakes[name] for name in template.mistakes]
        self.findings = Findings(template.id)
        self.rng = stream("check", template.id)
        self.guesser = Guesser()
        self.rejections: list[Rejected] = []
        self.answers: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.lost: dict[int, list[list[str]]] = {EXTRA_DECIMALS: [], 0: []}
        self.parts: list[Part] = []
        self.points: set[tuple[float, ...]] = set()
        self.mistakes_met: set[str] = set()
        self.texts_checked: set[str] = set()

    def run(self, draws: int) -> None:
        self._note(self.findings.faults, wording.missing_translations(self.template, self.source.languages))
        if len(self.source.languages) > 1:
            self._note(self.findings.advice, wording.untranslated(self.template))
        for mistake in self.mistakes:
            self._check_printable(" ".join((mistake.did.en, mistake.did.zh, mistake.why.en, mistake.why.zh)))
        if self.template.is_pool:
            self._run_pool()
            self.findings.gains = self.guesser.gains()
            self._note(self.findings.advice, advice.on_a_pool(self.template, self.findings.gains))
        else:
            self._solve_every_variant()
            accepted = self._run_draws(draws)
            self._note(self.findings.faults, self._overall_faults(accepted))
            self._note(self.findings.advice, advice.on_explanations(self.template))
            self._note(self.findings.advice, advice.on_places(self.template, accepted, self.rejections))
            self.findings.gains = self.guesser.gains()
            if accepted >= _ENOUGH_FOR_LETTERS:
                self._note(self.findings.advice, advice.on_letters(self.findings.gains))

    def note_doubts(self) -> None:
        """Also after a failure, which one of them may explain."""
        self._note(self.findings.advice, doubts_about(self.template, self.parts, self.source.languages))

    def _note(self, notes: list[str], faults: Iterator[Fault]) -> None:
        for fault in faults:
            if (note := self.source.document.error(*fault).message) not in notes:
                notes.append(note)

    def _run_pool(self) -> None:
        seen: set[frozenset[str]] = set()
        for form in get_args(PoolForm):
            count = _POOL_DRAWS if form in _ONE_RIGHT else _ENOUGH_TO_JUDGE
            hands = [draw_statements(self.template, form, self.rng) for _ in range(count)]
            seen.update(map(frozenset, hands))
            self._check_hands_printable(form, hands)
            if form in _ONE_RIGHT:
                self._show_hands(form, hands)
        self.findings.variants = len(seen)

    def _check_hands_printable(self, form: PoolForm, hands: list[list[str]]) -> None:
        """A statement prints alike whatever stands beside it."""
        printed: set[str] = set()
        for names in hands:
            if not printed.issuperset(names):
                printed.update(names)
                for language in self.source.languages:
                    self._check_texts(write_pool_question(self.template, form, names, language))

    def _show_hands(self, form: PoolForm, hands: list[list[str]]) -> None:
        for language in self.source.languages:
            says = {name: statement.says[language] for name, statement in self.template.statements.items()}
            for names in hands:
                key, texts = right_letters(self.template, form, names)[0], [says[name] for name in names]
                self.guesser.show_statements(key, texts, language, asks_for_false=form == "which-false")

    def _solve_every_variant(self) -> None:
        for givens in every_draw(self.template, self.rng):
            with suppress(Rejected), naming_the_draw(self.template, givens):
                check_requirements(self.template, givens)
                keys_of(Solution(self.template, givens), self.template.asked)

    def _run_draws(self, draws: int) -> int:
        """A variant met before is skipped, unless it has options to shuffle."""
        has_options = any(part.spec.options or part.spec.asked_as for part in self.template.asked)
        outcomes: dict[str, Rejected | None] = {}
        accepted = 0
        while accepted < draws and len(self.rejections) < (accepted + 10) / _RAREST:
            try:
                givens = draw_givens(self.template, self.rng)
                variant = variant_of(givens)
                if rejection := outcomes.get(variant):
                    raise rejection.with_traceback(None)
                if has_options or variant not in outcomes:
                    with naming_the_draw(self.template, givens):
                        self._inspect_draw(try_draw(self.template, givens, self.rng), variant not in outcomes)
                outcomes[variant] = None
                accepted += 1
            except Rejected as rejection:
                self.rejections.append(rejection)
                if not has_options and rejection.place[0] != "given":
                    outcomes[variant] = rejection
        return accepted

    def _inspect_draw(self, drawn: Draw, is_new: bool) -> None:
        languages = self.source.languages
        if self.findings.variants > _ENOUGH_TO_JUDGE:
            languages = (languages[self.findings.variants % len(languages)],)
        for language in languages:
            question = write_question(drawn, language)
            if is_new:
                self._check_texts(question)
            for part in question.parts:
                if part.form.kind == "choice":
                    self.guesser.show_part(part, language)
        if not is_new:
            return
        self.findings.variants += 1
        self.parts += question.parts
        self.points.add(tuple(pieces_of(question)))
        self.mistakes_met |= drawn.worked.slips.keys()
        for part in question.parts:
            self.findings.uses[part.name] = tuple(
                dict.fromkeys(self.findings.uses.get(part.name, ()) + part.uses)
            )
            self.answers[part.name][repr(drawn.worked.keys[part.name][0].value)] += 1
            self._note(self.findings.faults, _undiagnosed(part))
        for extra, lost in self.lost.items():
            if (parts := parts_lost(drawn.worked, extra)) is not None:
                lost.append(parts)

    def _check_texts(self, question: Question) -> None:
        for text in wording.texts_of(question):
            self._check_printable(text)

    def _check_printable(self, text: str) -> None:
        if (pattern := wording.without_numbers(text)) not in self.texts_checked:
            self.texts_checked.add(pattern)
            self._note(self.findings.faults, wording.unprintable(pattern, self.template))

    def _overall_faults(self, accepted: int) -> Iterator[Fault]:
        if accepted < _RAREST * (accepted + len(self.rejections)):
            place = Counter(rejection.place for rejection in self.rejections).most_common(1)[0][0]
            rule = next(rejection for rejection in self.rejections if rejection.place == place)
            yield (
                place,
                Message(
                    f"only {accepted} of {accepted + len(self.rejections)} draws are usable: {rule}",
                    f"抽取 {accepted + len(self.rejections)} 次，只有 {accepted} 次可用：{rule.phrase.zh}",
                ),
            )
            return
        if len(self.points) > 1:
            yield (
                ("parts",),
                Message(
                    "its points vary from draw to draw, but all papers must have the same",
                    "分值随抽到的数值而变，但各份试卷的分值必须相同",
                ),
            )
        yield from self._rounding_faults()
        if accepted >= _ENOUGH_TO_JUDGE:
            yield from self._sameness_faults()

    def _rounding_faults(self) -> Iterator[Fault]:
        careful, hasty = self.lost.values()
        if not careful:
            return
        self.findings.accepted_careful = careful.count([]) / len(careful)
        self.findings.accepted_hasty = hasty.count([]) / len(hasty)
        if self.findings.accepted_careful < _FAIR_SHARE:
            part = Counter(part for parts in careful for part in parts).most_common(1)[0][0]
            yield (
                ("parts", split_node(part)[0]),
                (
                    Message(
                        f"only {self.findings.accepted_careful:.1%} of careful students are accepted, "
                        f"most often losing `{part}`; ask for fewer places, or use numbers that round better",
                        f"按要求保留位数的学生只有 {self.findings.accepted_careful:.1%} 被判对，"
                        f"失分最多的是 `{part}`；请少要求几位小数，或改用舍入误差较小的数值",
                    )
                ),
            )

    def _sameness_faults(self) -> Iterator[Fault]:
        for mistake in self.template.mistakes.keys() - self.mistakes_met:
            yield (
                ("mistakes", mistake),
                Message(
                    f"the mistake `{mistake}` was never possible; its `when` is too rare",
                    f"常见错误 `{mistake}` 从未出现；它的 `when` 条件太难满足",
                ),
            )
        numeric = [it for it in self.template.asked if answers.kind_of(it.spec.kind).style == "calculation"]
        if not (numeric and self.template.is_parametrized):
            return
        if self.findings.variants < _FEWEST_VARIANTS:
            yield (
                ("given",),
                Message(
                    f"only {self.findings.variants} distinct variants; give its numbers more room",
                    f"只有 {self.findings.variants} 种不同的取值；请放宽数值范围",
                ),
            )
        for part in numeric:
            value, count = self.answers[part.name].most_common(1)[0]
            if count > _MOST_ALIKE * self.findings.variants >= _MOST_ALIKE * _FEWEST_VARIANTS:
                share = count / self.findings.variants
                yield (
                    ("parts", split_node(part.name)[0]),
                    Message(
                        f"the answer is {value} in {share:.0%} of variants",
                        f"{share:.0%} 的取值下答案都是 {value}",
                    ),
                )


def _undiagnosed(part: Part) -> Iterator[Fault]:
    for slip in part.slips:
        typed = answers.as_typed(part.form, slip.key)
        if any(part.judge(typed, key).verdict is Verdict.CORRECT for key in part.keys):
            yield (
                ("mistakes", slip.mistake),
                Message(
                    f"the mistake `{slip.mistake}` earns the marks for `{part.name}`",
                    f"犯了常见错误 `{slip.mistake}` 仍能得到 `{part.name}` 的分数",
                ),
            )
        elif part.judge(typed, slip.key).verdict is not Verdict.CORRECT:
            yield (
                ("mistakes", slip.mistake),
                Message(
                    f"the mistake `{slip.mistake}` isn't recognised in `{part.name}`",
                    f"在 `{part.name}` 中无法识别常见错误 `{slip.mistake}`",
                ),
            )
