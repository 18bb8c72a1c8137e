"""Questions from a concept pool's facts and myths."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, combinations, islice, product
from math import comb

import numpy as np

from quizgen import answers
from quizgen.answers import Form, Key
from quizgen.bank import PoolForm, Template
from quizgen.bank.schema import Statement
from quizgen.engine.shuffling import shuffled
from quizgen.exam.givens import Rejected
from quizgen.exam.model import LETTERS, Option, Part, Question
from quizgen.exam.options import USUAL_COUNT
from quizgen.language import Language, Message, Phrase

_TRIES = 5000
_SPLITS = 200
_UNEVENNESS = 6
"""How many more facts or myths a share may get than another. A small pool's best split is seldom even."""
_LEAN = 0.1
"""At this, 55% of the statements in a true-or-false question's variants are true."""
_PLENTY = 50
_TRIAL, _TRIAL_SUCCESSES = 200, 3
"""A pool that passes this trial when an exam is planned is all but sure to serve every paper."""
_TRUE_COUNTS: dict[PoolForm, tuple[int, ...]] = {
    "which-true": (1,),
    "which-false": (USUAL_COUNT - 1,),
    "multi": tuple(range(1, USUAL_COUNT)),
    "truefalse": (0, 1, 2),
}
_PAIRS: tuple[tuple[PoolForm, PoolForm], ...] = (
    ("which-true", "which-false"),
    ("which-true", "truefalse"),
    ("which-false", "truefalse"),
    ("multi", "truefalse"),
    ("truefalse", "truefalse"),
    ("multi", "multi"),
)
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
    return deal_statements(template, [form], rng)[0]


def deal_statements(
    template: Template, forms: Sequence[PoolForm], rng: np.random.Generator
) -> list[list[str]]:
    """The statements of each of a paper's questions from one pool. None is in two, or settles another."""
    trues = [_true_count(form, rng) for form in forms]
    true, false = sum(trues), sum(map(_size, forms)) - sum(trues)
    names = next(_compatible(template, true, false, rng, _TRIES), None)
    if names is None:
        raise Rejected(
            Message(
                f"the pool has no {true} facts and {false} myths that may stand together",
                f"找不到可以同时出现的 {true} 条正确陈述和 {false} 条错误陈述",
            ),
            ("facts",),
        )
    facts, myths = iter(names[:true]), iter(names[true:])
    return [
        shuffled(rng, [*islice(facts, count), *islice(myths, _size(form) - count)])
        for form, count in zip(forms, trues, strict=True)
    ]


def split_pool(template: Template, forms: Sequence[PoolForm], rng: np.random.Generator) -> list[Template]:
    """A smaller pool for each question to draw on alone. No statement in one settles any in another."""
    statements = template.statements

    def split() -> list[list[str]]:
        shares = deal_statements(template, forms, rng)
        for name in shuffled(rng, [name for name in statements if name not in chain(*shares)]):
            settled = [share for share in shares if any(_clash(statements, name, other) for other in share)]
            alike = template.facts if name in template.facts else template.myths
            if len(settled) < 2:
                held = [(len(alike.keys() & share), share) for share in settled or shares]
                min(held, key=lambda one: one[0] + rng.random() * _UNEVENNESS)[1].append(name)
        return shares

    def merit(shares: list[list[str]]) -> tuple[int, int, list[int]]:
        """Every answer can come up, and true as often as false. Only then does variety count."""
        found = [_variety(template, form, share) for form, share in zip(forms, shares, strict=True)]
        is_even = (all(counts) and abs(counts[0] - counts[-1]) <= _LEAN * sum(counts) for counts in found)
        return sum(map(all, found)), sum(is_even), sorted(map(sum, found))

    return [_only(template, share) for share in max((split() for _ in range(_SPLITS)), key=merit)]


def _variety(template: Template, form: PoolForm, names: Collection[str]) -> list[int]:
    """How many questions these statements give with each number of true ones. Plenty is not counted out."""
    statements = template.statements
    facts, myths = template.facts.keys() & names, template.myths.keys() & names

    def questions(true: int, false: int) -> int:
        if (most := comb(len(facts), true) * comb(len(myths), false)) > _PLENTY:
            return most
        hands = (one + other for one, other in product(combinations(facts, true), combinations(myths, false)))
        return sum(not any(_clash(statements, *pair) for pair in combinations(hand, 2)) for hand in hands)

    return [questions(true, _size(form) - true) for true in _TRUE_COUNTS[form]]


def _only(template: Template, names: Collection[str]) -> Template:
    facts, myths = (
        {name: s for name, s in group.items() if name in names} for group in (template.facts, template.myths)
    )
    return template.model_copy(update={"facts": facts, "myths": myths})


def forms_for_two(
    template: Template, allowed: Collection[PoolForm], rng: np.random.Generator
) -> tuple[PoolForm, ...]:
    """The forms in which a pool can give two questions whatever their answers are, if it can."""

    def is_rich_enough(pair: Sequence[PoolForm], true: int) -> bool:
        found = _compatible(template, true, sum(map(_size, pair)) - true, rng, _TRIAL)
        return len(list(islice(found, _TRIAL_SUCCESSES))) == _TRIAL_SUCCESSES

    for pair in _PAIRS:
        trues = sorted({sum(counts) for counts in product(*(_TRUE_COUNTS[form] for form in pair))})
        if set(pair) <= set(allowed) and all(is_rich_enough(pair, true) for true in trues):
            return pair
    return ()


def _size(form: PoolForm) -> int:
    return 2 if form == "truefalse" else USUAL_COUNT


def _true_count(form: PoolForm, rng: np.random.Generator) -> int:
    """Each statement to be judged alone is as likely true as false."""
    if form == "multi":
        return int(rng.integers(1, _size(form)))
    return int(rng.binomial(_size(form), 0.5)) if form == "truefalse" else _TRUE_COUNTS[form][0]


def _compatible(
    template: Template, true: int, false: int, rng: np.random.Generator, tries: int
) -> Iterator[list[str]]:
    """Random sets of so many facts, then myths, of which none settles another."""
    statements = template.statements
    for _ in range(tries if true <= len(template.facts) and false <= len(template.myths) else 0):
        names = shuffled(rng, list(template.facts), true) + shuffled(rng, list(template.myths), false)
        if not any(_clash(statements, *pair) for pair in combinations(names, 2)):
            yield names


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


def _clash(statements: Mapping[str, Statement], one: str, other: str) -> bool:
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


def right_letters(template: Template, form: PoolForm, names: Sequence[str]) -> list[str]:
    wanted = template.myths if form == "which-false" else template.facts
    return [letter for letter, name in zip(LETTERS, names, strict=False) if name in wanted]


def _lettered(template: Template, pool_form: PoolForm, names: Sequence[str], language: Language) -> Part:
    letters = right_letters(template, pool_form, names)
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
