"""Students who work through any drawn question, and go wrong in the ways that students do."""

from contextlib import suppress

import numpy as np

from quizgen import answers
from quizgen.answers import Key
from quizgen.errors import QuizgenError
from quizgen.exam.keys import key_value, mistakes_for
from quizgen.exam.options import letters_for
from quizgen.exam.solver import Overrides, Solution
from quizgen.exam.values import thaw

FAILURES = (QuizgenError, ValueError, TypeError, LookupError, ArithmeticError)


def guess(rng, part):
    """An answer of the right kind and size that no working leads to."""
    value, kind = part.keys[0].value, part.form.kind
    if part.options:
        return "".join(rng.sample([*part.lettered], rng.randint(1, 3) if kind == "multi" else 1))
    if kind == "truefalse":
        value = rng.random() < 0.5
    elif kind == "expression":
        value = f"{rng.randint(2, 4)}*({value})"
    elif kind in ("integer", "shape"):
        value = np.add(value, rng.choice([1, 2, 4, np.array(value)])).tolist()
    elif kind in ("number", "bytes", "matrix"):
        entries = np.array(value, dtype=float)
        for at in rng.sample(range(entries.size), rng.choice([1, entries.size])):
            entries.flat[at] = entries.flat[at] * rng.choice([-1, 0.5, 0.8, 1.25, 2]) or 1
        value = entries.tolist()
    else:
        return "something else"
    return answers.as_typed(part.form, Key(value))


def work_through(rng, template, question, mistake="", guessed=(), left_out=(), rounded=()):
    """What is typed, by part name. The student goes on from the `rounded` answers as they were written."""
    givens = {name: thaw(given) for name, given in question.givens.items()}
    asked, carried, typed = {part.name: part for part in template.asked}, {}, {}
    formulas = mistakes_for(Solution(template, givens))[mistake] if mistake else {}
    for part in (part for part in question.parts if part.name not in left_out):
        if part.name in guessed or not answers.is_automatic(part.form.kind):
            typed[part.name] = guess(rng, part)
        elif template.is_pool or part.is_free_form:
            typed[part.name] = answers.as_typed(part.form, part.keys[0])
        with suppress(*FAILURES):
            if part.name not in typed:
                solution = Solution(template, givens, Overrides(formulas, carried))
                typed[part.name] = _written(part, asked[part.name], solution.value(part.name))
            if part.name in (*rounded, *guessed):
                carried[part.name] = _read_back(part, asked[part.name], typed[part.name])
    return typed


def _written(part, asked, value):
    value = key_value(asked, value)
    if part.options:
        value = letters_for(asked, [option.value for option in part.options], value)
    return answers.as_typed(part.form, Key(value)) if value is not None else ""


def _read_back(part, asked, typed):
    value = answers.judge(part.form, part.keys[0], typed).value
    if value is None:
        raise ValueError(typed)
    if part.options:
        chosen = [part.lettered[letter].value for letter in value]
        value = chosen if part.form.kind == "multi" else chosen[0]
    if part.form.kind == "matrix" and part.form.places is None and np.all(np.mod(value, 1) == 0):
        return np.array(value, dtype=int)
    return value if asked.spec.options else answers.from_key(asked.form, value)


def mistakes_in(question):
    return sorted({slip.mistake for part in question.parts for slip in part.slips})


def anyones_work(rng, template, question):
    names = [part.name for part in question.parts]
    shares = rng.choice([0, 0.4]), 0.08, rng.choice([0, 0.5, 1])
    guessed, left_out, rounded = ([name for name in names if rng.random() < share] for share in shares)
    mistake = rng.choice([*mistakes_in(question), ""]) if rng.random() < 0.6 else ""
    return work_through(rng, template, question, mistake, guessed, left_out, rounded)
