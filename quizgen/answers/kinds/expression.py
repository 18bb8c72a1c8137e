"""A formula in declared symbols. Keys are in Python syntax."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

from quizgen.answers import sampling
from quizgen.answers.grammar import parse, parse_literally
from quizgen.answers.kind import HEDGED, Kind, Reading, all_right, either, likely, marked, refuse_if_any
from quizgen.answers.misprints import other_meanings, wide_exponents
from quizgen.answers.model import Domain, Form, Judgement, Key, Verdict
from quizgen.answers.numerals import finite_number
from quizgen.answers.reasons import AMBIGUOUS, NOT_FINITE, Unreadable
from quizgen.answers.tidy import CACHED_ANSWERS, tidy
from quizgen.answers.tokens import Symbols, tokenize
from quizgen.answers.tree import Node, to_latex, to_python, walk
from quizgen.answers.working import alternatives
from quizgen.engine.lettering import latex_name, with_letter
from quizgen.language import Language, Message, Phrase

_NOT_FINITE = re.compile(r"[-+]?(?:nan|inf|infinity|∞)", re.IGNORECASE)
_LOOSE_STEP = re.compile(r"(?<=[A-Za-z])_?t([-+]1)(?![\d.])")
_SIGMA_CALL = re.compile(r"\bsigma\(")
_INVERSE_CALL = re.compile(r"\ba(?=(?:sin|cos|tan)\()")
_SHORT_INVERSE = re.compile(r"(?<![a-z_])a(?=sin|cos|tan)", re.IGNORECASE)
_MOST_MISPRINTS = 48
_STEP = Phrase("The ±1 may belong to the subscript.", "±1 可能是下标的一部分。")
_MISPRINT = Phrase(
    "This is right if brackets or a power were lost in typing.", "若是输入时漏了括号或上标，则答案正确。"
)


@dataclass(frozen=True)
class _Formula:
    tree: Node
    sample: sampling.Sample


def _symbols(form: Form) -> Symbols:
    # JSON and YAML give a matrix's shape as a list, which can't key a cache.
    return tuple((name, d if isinstance(d, str) else (d[0], d[1])) for name, d in form.symbols.items())


def _readings(text: str, symbols: Symbols) -> tuple[Reading[Node], ...]:
    """`h_t-1` is h_{t-1} if there is no h_t, and may be either if there is."""
    braced = _LOOSE_STEP.sub(r"_{t\1}", text)
    try:
        stepped = parse(tokenize(braced, symbols), symbols) if braced != text else ()
    except Unreadable:
        stepped = ()
    try:
        literal = parse(tokenize(text, symbols), symbols)
    except Unreadable:
        if stepped:
            return stepped
        raise
    return (
        literal + tuple(Reading(reading.value, _STEP) for reading in stepped[:1]) + _if_inverse(text, symbols)
    )


def _if_inverse(text: str, symbols: Symbols) -> tuple[Reading[Node], ...]:
    """Where a is a symbol, `asin(x)` is a·sin(x), but may have been meant as arcsin(x)."""
    if _SHORT_INVERSE.search(text):
        with suppress(Unreadable):
            tokens = tokenize(_SHORT_INVERSE.sub("arc", text), symbols)
            return (Reading(parse_literally(tokens, symbols), AMBIGUOUS),)
    return ()


def _formula(tree: Node, symbols: Symbols) -> _Formula:
    return _Formula(tree, sampling.sample(tree, symbols))


@lru_cache(maxsize=CACHED_ANSWERS)
def _read(typed: str, symbols: Symbols) -> tuple[tuple[Reading[_Formula], ...], ...]:
    texts = (text.replace("±", sign) for text in alternatives(tidy(typed)) for sign in "+-")
    offered = [_readings(text, symbols) for text in dict.fromkeys(texts)]
    sampling.check_work([reading.value for one in offered for reading in one], symbols)
    return tuple(tuple(_sampled(one, symbols)) for one in offered)


def _sampled(readings: Iterable[Reading[Node]], symbols: Symbols) -> Iterator[Reading[_Formula]]:
    for reading in readings:
        try:
            yield Reading(_formula(reading.value, symbols), reading.doubt)
        except Unreadable:
            if not reading.doubt:  # A far-fetched reading with no value is not the one meant.
                raise


def _misprinted_trees(text: str, symbols: Symbols) -> Iterator[Node]:
    tokens = tokenize(text, symbols)
    for meant in other_meanings(tokens):
        with suppress(Unreadable):
            yield parse_literally(meant, symbols)
    for meant in wide_exponents(tokens):
        with suppress(Unreadable):
            yield from likely(parse(meant, symbols))


@lru_cache(maxsize=CACHED_ANSWERS)
def _if_misprinted(typed: str, symbols: Symbols) -> tuple[Reading[sampling.Sample], ...]:
    trees, meant = [], []
    with suppress(Unreadable):
        for tree in islice(_misprinted_trees(alternatives(tidy(typed))[0], symbols), _MOST_MISPRINTS):
            with suppress(Unreadable):
                trees.append(tree)
                sampling.check_work(trees, symbols)
                meant.append(Reading(sampling.sample(tree, symbols), _MISPRINT))
    return tuple(meant)


@lru_cache(maxsize=CACHED_ANSWERS)
def _key(text: str, symbols: Symbols) -> _Formula:
    # In Python syntax these are calls, even beside a symbol named `sigma` or `a`.
    spelled_out = _INVERSE_CALL.sub("arc", _SIGMA_CALL.sub("sigmoid(", text))
    try:
        return _formula(parse_literally(tokenize(spelled_out, symbols), symbols), symbols)
    except Unreadable as error:
        names = ", ".join(name for name, _ in symbols)
        raise ValueError(
            Message(
                f"can't read the formula `{text}` (symbols: {names or 'none'}). {error}",
                f"无法识别公式 `{text}`（符号：{names or '无'}）。{error.reason.zh}",
            )
        ) from None


def plain_domains(key: str, names: Iterable[str]) -> dict[str, Domain]:
    """Domains for names given without any: real, but whole where the key rounds a quotient of them."""
    domains: dict[str, Domain] = dict.fromkeys(names, "real")
    for node in walk(_key(key, tuple(domains.items())).tree):
        if node.op in ("floor", "ceiling") and any(part.op == "/" for part in walk(node)):
            domains |= {part.name: "integer" for part in walk(node) if part.name}
    return domains


class Expression(Kind):
    style = "symbolic"

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        if _NOT_FINITE.fullmatch(tidy(typed)):
            return Judgement(Verdict.WRONG, reason=NOT_FINITE)
        symbols = _symbols(form)
        readings, *others = _read(typed, symbols)
        formula, *other_readings = likely(readings)
        if not all(sampling.agree(formula.sample, other[0].value.sample) for other in others):
            return HEDGED
        expected = _key(key.value, symbols).sample
        right = all_right(readings, lambda read: sampling.agree(expected, read.sample))
        if not right:
            refuse_if_any(_if_misprinted(typed, symbols), lambda sample: sampling.agree(expected, sample))
        single = right or (not other_readings and sampling.is_defined(formula.sample))
        return marked(right, to_python(formula.tree) if single else None)

    def preview(self, form: Form, typed: str, language: Language) -> str:
        offered = _read(typed, _symbols(form))
        return either([f"${to_latex(read.tree)}$" for one in offered for read in likely(one)], language)

    def to_key(self, form: Form, value: Any) -> str:
        if isinstance(value, str):
            text = value
        elif hasattr(value, "free_symbols"):
            from quizgen.engine import symbolic

            text = symbolic.to_python(value)
        else:
            text = repr(finite_number(value))
        if not sampling.is_defined(_key(text, _symbols(form)).sample):
            raise ValueError(
                Message(
                    f"`{text}` has no finite value, or its matrices don't fit together",
                    f"`{text}` 没有有限的值，或其中矩阵的形状不匹配",
                )
            )
        return text

    def from_key(self, form: Form, value: Any) -> Any:
        from quizgen.answers.to_sympy import to_sympy

        return to_sympy(_key(value, _symbols(form)).tree, form.symbols)

    def display(self, form: Form, key: Key, language: Language) -> str:
        from quizgen.engine import symbolic

        try:  # as worked solutions set it
            return f"${symbolic.to_latex(self.from_key(form, key.value))}$"
        except ValueError:
            return f"${to_latex(_key(key.value, _symbols(form)).tree)}$"

    def as_typed(self, form: Form, key: Key) -> str:
        return to_python(_key(key.value, _symbols(form)).tree)

    def hint(self, form: Form) -> Phrase:
        names = ", ".join(map(with_letter, form.symbols))
        english, chinese = "* / ^ and brackets", "可用 * / ^ 和括号"
        if not all(isinstance(domain, str) for domain in form.symbols.values()):
            english = "* for the matrix product, ^T to transpose and .* for the entrywise product"
            chinese = "矩阵乘法写 *，转置写 ^T，逐元素乘法写 .*"
        if not names:
            return Phrase(f"A formula, with {english}", f"表达式，{chinese}")
        return Phrase(f"A formula in {names}, with {english}", f"用 {names} 表示的表达式，{chinese}")

    def precision(self, form: Form) -> Phrase:
        names = [f"${latex_name(name)}$" for name in form.symbols]
        return Phrase(f"in terms of {', '.join(names)}", f"用 {'、'.join(names)} 表示") if names else Phrase()

    def flaw(self, form: Form, key: Key) -> str | None:
        return self.too_long_to_type(form, key)

    def is_near(self, form: Form, key: Key, other: Any) -> bool:
        symbols = _symbols(form)
        try:
            return sampling.agree(_key(key.value, symbols).sample, _key(other, symbols).sample)
        except Unreadable:
            return False


KIND = Expression()
