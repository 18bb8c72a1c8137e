"""Questions from a concept pool's facts and myths."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from quizgen import answers
from quizgen.answers import Form, Key
from quizgen.bank import PoolForm, Template
from quizgen.exam.givens import Rejected
from quizgen.exam.model import LETTERS, Option, Part, Question
from quizgen.exam.options import USUAL_COUNT, shuffled
from quizgen.language import Language, Phrase

_TRIES = 200
_STEMS: dict[PoolForm, Phrase] = {
    "which-true": Phrase("Which statement about {} is **true**?", "关于{}，下列说法**正确**的是"),
    "which-false": Phrase("Which statement about {} is **false**?", "关于{}，下列说法**错误**的是"),
    "multi": Phrase(
        "Which statements about {} are true? Choose **all** that are.",
        "关于{}，下列说法正确的有（**不定项选择**）",
    ),
    "truefalse": Phrase("Is each statement about {} true or false?", "判断下列关于{}的说法是否正确。"),
}


def draw_statements(template: Template, form: PoolForm, rng: np.random.Generator) -> list[str]:
    """The IDs of the statements to print, in order. None settles another."""
    count = 2 if form == "truefalse" else USUAL_COUNT
    true = {
        "which-true": 1,
        "which-false": count - 1,
        "multi": int(rng.integers(1, count)),
        "truefalse": int(rng.binomial(count, 0.5)),
    }[form]
    for _ in range(_TRIES):
        names = (
            shuffled(list(template.facts), rng)[:true] + shuffled(list(template.myths), rng)[: count - true]
        )
        if len(names) == count and not any(_clash(template, *pair) for pair in combinations(names, 2)):
            return shuffled(names, rng)
    raise Rejected(
        f"the pool has no {true} facts and {count - true} myths that may stand together", ("facts",)
    )


def write_pool_question(
    template: Template, form: PoolForm, names: Sequence[str], language: Language
) -> Question:
    stem = _STEMS[form][language].format(_spaced((template.about or Phrase())[language].strip(), language))
    stem = stem.replace(" ，", "，")
    if form == "truefalse":
        parts = [_true_or_false(template, number, name, language) for number, name in enumerate(names, 1)]
    else:
        parts = [_lettered(template, form, names, language)]
    return Question(template.id, stem, tuple(parts), {"statements": list(names)})


def _spaced(subject: str, language: Language) -> str:
    """Chinese sets a space between its own characters and Latin ones."""
    if language == "en":
        return subject
    return " " * subject[:1].isascii() + subject + " " * subject[-1:].isascii()


def _clash(template: Template, one: str, other: str) -> bool:
    statements = template.statements
    return one in statements[other].contradicts or other in statements[one].contradicts


def _true_or_false(template: Template, number: int, name: str, language: Language) -> Part:
    statement, form, key = template.statements[name], Form("truefalse"), Key(name in template.facts)
    return Part(
        name=f"statement[{number}]",
        form=form,
        points=answers.kind_of(form.kind).usual_points,
        ask=statement.says[language].strip(),
        solution=statement.why[language].strip(),
        keys=(key,),
        shown=answers.display(form, key, language),
        statement=name,
    )


def _lettered(template: Template, pool_form: PoolForm, names: Sequence[str], language: Language) -> Part:
    wanted = template.myths if pool_form == "which-false" else template.facts
    letters = [letter for letter, name in zip(LETTERS, names, strict=False) if name in wanted]
    form = Form("multi" if pool_form == "multi" else "choice", options=len(names))
    key = Key(letters if pool_form == "multi" else letters[0])
    statements = [template.statements[name] for name in names]
    return Part(
        name="statements",
        form=form,
        points=answers.kind_of(form.kind).usual_points,
        ask="",
        solution="",
        keys=(key,),
        shown=answers.display(form, key, language),
        options=tuple(
            Option(name, statement.says[language].strip(), statement.why[language].strip())
            for name, statement in zip(names, statements, strict=True)
        ),
    )
