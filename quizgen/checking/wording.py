"""Checks on what a template says: its translations, its characters and its formulas."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from quizgen.bank import Template
from quizgen.bank.review import Fault, phrases_in
from quizgen.bank.text import formulas_in, prose_of, substitutions_in
from quizgen.exam.model import Question
from quizgen.language import LANGUAGES, Language, Message, phrase_of
from quizgen.render import fonts, markup, maths
from quizgen.yamlfile import Place

_DIGITS = re.compile("[0-9]+")
_SENTENCE = re.compile(r"[a-z]{3,} +[a-z]{2,}|[\u4e00-\u9fff]")
_MISSING = {
    "en": Message("the English text is missing", "缺少英文"),
    "zh": Message("the Chinese text is missing", "缺少中文"),
}


def missing_translations(template: Template, languages: Sequence[Language]) -> Iterator[Fault]:
    for place, phrase, _ in phrases_in(template):
        for language in languages:
            if phrase[language] and not getattr(phrase, language):
                yield place, _MISSING[language]
        is_asked = place[-1] in ("text", "ask")
        if is_asked and (odd := set(substitutions_in(phrase["en"])) ^ set(substitutions_in(phrase["zh"]))):
            yield (
                place,
                Message(
                    f"only one language prints `<<{min(odd)}>>`", f"只有一种语言的文字印出了 `<<{min(odd)}>>`"
                ),
            )


def untranslated(template: Template) -> Iterator[Fault]:
    """Only the first such text, since one mend usually serves them all."""
    for place, phrase, _ in phrases_in(template):
        if phrase.en == phrase.zh and _SENTENCE.search(prose_of(phrase.en)):
            yield (
                place,
                Message(
                    "this text is in one language; give `en` and `zh`, or set `languages` in course.yaml",
                    "这段文字只有一种语言；请分别写出 `en` 和 `zh`，或在 course.yaml 中设置 `languages`",
                ),
            )
            return


def texts_of(question: Question) -> Iterator[str]:
    yield question.text
    for part in question.parts:
        yield from (part.ask, part.solution, part.shown)
        yield from (text for option in part.options for text in (option.text, option.why))
        yield from (item.text for item in part.rubric)


def without_numbers(text: str) -> str:
    """Whether a text prints doesn't depend on its digits, so most draws need no second look."""
    return _DIGITS.sub("1", text)


def unprintable(text: str, template: Template) -> Iterator[Fault]:
    for character in fonts.missing(prose_of(text)):
        yield (
            (),
            Message(
                f"no shipped font has {fonts.describe(character)}",
                f"自带的字体中没有 {fonts.describe(character)}",
            ),
        )
    for formula in (run.latex for run in markup.split(text) if isinstance(run, markup.Formula)):
        for problem in _problems(formula):
            yield (
                _place_of(formula, template),
                Message(f"bad LaTeX: {problem}", f"LaTeX 有误：{phrase_of(problem).zh}"),
            )


def _place_of(formula: str, template: Template) -> Place:
    """The text that a filled-in formula most resembles."""
    written = [
        ((*place, language), source)
        for place, phrase, _ in phrases_in(template)
        for language in LANGUAGES
        for source in formulas_in(phrase[language])
    ]
    return max(written, key=lambda it: SequenceMatcher(None, formula, it[1]).ratio(), default=((), ""))[0]


@lru_cache(maxsize=10_000)
def _problems(formula: str) -> list[str]:
    return maths.problems(formula)
