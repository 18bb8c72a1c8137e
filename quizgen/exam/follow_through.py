"""Solves a frozen question again: with a student's earlier answers, or with a corrected template."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from quizgen import answers
from quizgen.answers import Key
from quizgen.bank import AskedPart, Template
from quizgen.bank.series import split_node
from quizgen.errors import QuizgenError
from quizgen.exam.keys import is_near, keys_of, work_out
from quizgen.exam.model import LETTERS, Part, Question
from quizgen.exam.options import letters_for
from quizgen.exam.question import Draw, write_question
from quizgen.exam.solver import Givens, Overrides, Solution
from quizgen.exam.values import thaw
from quizgen.language import Language


class FrozenQuestion:
    def __init__(self, template: Template, question: Question) -> None:
        self.template = template
        self.givens: Givens = {name: thaw(value) for name, value in question.givens.items()}
        self.parts = {part.name: part for part in question.parts}
        self.asked = {part.name: part for part in template.asked}

    def reproduces(self, name: str) -> bool:
        """Whether today's engine still gives the key that was frozen. If not, it can't be trusted to follow."""
        keys = self._keys(name, Solution(self.template, self.givens))
        frozen = self.parts[name]
        if not keys or frozen.options:
            return keys[:1] == frozen.keys[:1]
        if isinstance(keys[0].value, str | bool) or frozen.form.kind == "text":
            return is_near(self.asked[name], frozen.keys[0], keys[0].value)
        same_shape = np.shape(keys[0].value) == np.shape(frozen.keys[0].value)
        return same_shape and np.allclose(*(np.array(k[0].value, float) for k in (keys, frozen.keys)), 1e-9, 1e-12)

    def follow(self, name: str, earlier: Mapping[str, Any]) -> tuple[Key, ...]:
        """A part's keys for a student with these earlier answers (`Judgement.value` by part name).

        There are none if the work fails, or collapses to 0 or to a given, which takes no work to get.
        """
        try:
            overrides = Overrides(answers={used: self._as_solved(used, value) for used, value in earlier.items()})
        except (ValueError, TypeError, IndexError, QuizgenError):
            return ()
        solution = Solution(self.template, self.givens, overrides)
        keys = self._keys(name, solution, overrides)
        return () if keys and self._collapses(self.asked[name], solution) else keys

    def rewritten(self, language: Language) -> Question:
        """The question as the template now has it, on the same numbers and with the same options."""
        arrangements = {name: [option.value for option in part.options] for name, part in self.parts.items()}
        return write_question(Draw(work_out(self.template, self.givens), arrangements), language)

    def _keys(self, name: str, solution: Solution, overrides: Overrides | None = None) -> tuple[Key, ...]:
        asked, printed = self.asked[name], [option.value for option in self.parts[name].options]
        try:
            keys = keys_of(solution, [asked], overrides)[name]
        except QuizgenError:
            return ()
        if not printed:
            return keys
        return tuple(Key(letters) for key in keys if (letters := letters_for(asked, printed, key.value)))

    def _as_solved(self, name: str, value: Any) -> Any:
        part: Part = self.parts[name]
        if part.options:
            chosen = [part.options[LETTERS.index(letter)].value for letter in value]
            value = chosen if part.form.kind == "multi" else chosen[0]
            if self.asked[name].spec.options:
                return value
        if part.form.kind == "matrix" and np.shape(value) != np.shape(part.keys[0].value):
            raise ValueError("the answer doesn't have its key's shape")
        return answers.from_key(self.asked[name].form, value)

    def _collapses(self, part: AskedPart, solution: Solution) -> bool:
        if part.spec.kind not in ("integer", "number", "bytes", "matrix", "expression"):
            return False
        givens = [node for node in solution.nodes_behind(part.node) if split_node(node)[0] in self.givens]
        ours, true = solution.value(part.name), Solution(self.template, self.givens).value(part.name)
        return any(_equals(ours, value) and not _equals(true, value) for value in (0, *map(solution.value, givens)))


def _equals(value: Any, other: Any) -> bool:
    """Whether every entry of a value is the other's, which may be one number or one row."""
    try:
        return np.size(value) >= np.size(other) and bool(np.all(np.abs(np.subtract(value, other)) < 1e-15))
    except (TypeError, ValueError):
        return False
