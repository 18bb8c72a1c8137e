"""Solves a frozen question again, the way that one student went."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from quizgen import answers
from quizgen.answers import Key
from quizgen.bank import AskedPart, Template
from quizgen.bank.series import Series, split_node
from quizgen.engine.values import is_float
from quizgen.errors import QuizgenError
from quizgen.exam.keys import is_near, key_value, keys_of, mistakes_for
from quizgen.exam.model import Question
from quizgen.exam.options import letters_for
from quizgen.exam.solver import Givens, Overrides, Solution
from quizgen.exam.values import thaw

# A student's values can lead the engine anywhere, and marking must go on.
_FAILURES = (QuizgenError, ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
_LARGEST = 10_000
"""Of a student's entries that are kept as integers, whose products must not wrap round."""


class FrozenQuestion:
    def __init__(self, template: Template, question: Question) -> None:
        self.template = template
        self.givens: Givens = {name: thaw(value) for name, value in question.givens.items()}
        self.parts = {part.name: part for part in question.parts}
        self.asked = {part.name: part for part in template.asked}
        self._true = Solution(template, self.givens)

    def reproduces(self, name: str) -> bool:
        """Whether today's engine still gives the key that was frozen. If not, it can't follow through."""
        asked, frozen = self.asked[name], self.parts[name].keys[0]
        try:
            value = key_value(asked, self._true.value(name))
        except _FAILURES:
            return False
        if self.parts[name].options:
            return self._as_printed(name, [Key(value)]) == (frozen,)
        if not answers.kind_of(asked.spec.kind).is_rounded:
            return is_near(asked, frozen, value)
        return np.shape(value) == np.shape(frozen.value) and np.allclose(value, frozen.value, 1e-9, 0)

    def follow(self, name: str, earlier: Mapping[str, Any], mistake: str = "") -> tuple[Key, ...]:
        """A part's keys for a student with these earlier answers (`Judgement.value` by part name).

        There are none if the work fails, or collapses to 0 or to a given, which takes no work to get.
        """
        try:
            overrides = self._overrides(earlier, mistake)
            solution = Solution(self.template, self.givens, overrides)
            keys = keys_of(solution, [self.asked[name]], overrides)[name]
            if self._collapses(self.asked[name], solution, overrides):
                return ()
        except _FAILURES:
            return ()
        return self._as_printed(name, keys)

    def slip(self, name: str, earlier: Mapping[str, Any], mistake: str) -> tuple[Key, ...]:
        """What a mistake gives from these earlier answers: one solve, without the safeguards of `follow`."""
        try:
            value = Solution(self.template, self.givens, self._overrides(earlier, mistake)).value(name)
            return self._as_printed(name, [Key(key_value(self.asked[name], value))])
        except _FAILURES:
            return ()

    def merely_carries(self, name: str, mistake: str, made_in: Iterable[str]) -> bool:
        """Whether all that the mistake does to this part was already done on the way to those parts."""
        try:
            formulas = self._mistakes[mistake]
            solution = Solution(self.template, self.givens, Overrides(formulas))
            fresh = self._work_for(name, solution).difference(*(self._work_for(p, solution) for p in made_in))
        except _FAILURES:
            return False
        own_names = fresh | {part.name for part in self.template.asked if part.node in fresh}
        return not any(node in formulas or split_node(node)[0] in formulas for node in own_names)

    def rounded_early(self, name: str, places: int) -> Key | None:
        """What a student gets who keeps only this many decimals at each step before the last."""
        asked = self.asked[name]

        def rounded(node: str, value: Any) -> Any:
            return np.round(value, places) if is_float(value) and node != asked.node else value

        try:
            return Key(key_value(asked, Solution(self.template, self.givens, None, rounded).value(name)))
        except _FAILURES:
            return None

    @cached_property
    def _mistakes(self) -> dict[str, dict[str, str]]:
        return mistakes_for(self._true)

    def _overrides(self, earlier: Mapping[str, Any], mistake: str) -> Overrides:
        values = {used: self._as_solved(used, value) for used, value in earlier.items()}
        return Overrides(self._mistakes[mistake] if mistake else {}, values)

    def _work_for(self, name: str, solution: Solution) -> set[str]:
        solution.value(name)
        return {self.asked[name].node, *solution.nodes_behind(self.asked[name].node)}

    def _as_printed(self, name: str, keys: Iterable[Key]) -> tuple[Key, ...]:
        printed = [option.value for option in self.parts[name].options]
        if not printed:
            return tuple(keys)
        lettered = (letters_for(self.asked[name], printed, key.value) for key in keys)
        return tuple(Key(letters) for letters in lettered if letters)

    def _as_solved(self, name: str, value: Any) -> Any:
        part, form = self.parts[name], self.asked[name].form
        if part.options:
            chosen = [part.lettered[letter].value for letter in value]
            value = chosen if part.form.kind == "multi" else chosen[0]
            if self.asked[name].spec.options:
                return value
        elif form.kind == "matrix":
            array = answers.from_key(form, _in_shape(value, np.shape(part.keys[0].value)))
            whole = array.clip(-_LARGEST, _LARGEST).astype(int)  # Later steps may count or index with it.
            is_whole = np.asarray(self._true.value(name)).dtype.kind == "i" and np.array_equal(whole, array)
            return whole if is_whole else array
        return answers.from_key(form, value)

    def _collapses(self, part: AskedPart, solution: Solution, overrides: Overrides) -> bool:
        if not answers.kind_of(part.spec.kind).is_calculated:
            return False
        ours, true = solution.value(part.name), self._true.value(part.name)
        if part.spec.kind == "expression":
            formula = key_value(part, ours)
            return formula != key_value(part, true) and formula in ("0", *self.template.symbols)
        if _equals(key_value(part, ours), 0):
            return not _equals(key_value(part, true), 0)
        givens = (node for node in solution.nodes_behind(part.node) if split_node(node)[0] in self.givens)
        return any(
            _equals(ours, given := solution.value(node))
            and not _equals(true, given)
            and self._copies(part, node, overrides)
            for node in givens
        )

    def _copies(self, part: AskedPart, node: str, overrides: Overrides) -> bool:
        """Whether the result moves with the given. Small whole numbers often equal one by chance."""
        name, index = split_node(node)
        given = self.givens[name]
        try:
            if index is None:
                moved = given + 1
            else:
                moved = Series.of({i: given.at(i) + (i == index) for i in given.indices})
            solution = Solution(self.template, {**self.givens, name: moved}, overrides)
            return _equals(solution.value(part.name), solution.value(node))
        except _FAILURES:
            return True


def _in_shape(value: Any, shape: tuple[int, ...]) -> Any:
    """A transposed matrix is turned back, and a row is cut into the key's rows. Other shapes raise."""
    array = np.array(value)
    if array.shape != shape and array.shape[::-1] == shape:
        return array.T.tolist()
    return array.reshape(shape).tolist()


def _equals(value: Any, other: Any) -> bool:
    """Whether every entry of a value is the other's, which may be one number or one row."""
    try:
        close = np.abs(np.subtract(value, other)) <= 1e-12 * np.abs(other) + 1e-300
        return np.size(value) >= np.size(other) and bool(np.all(close))
    except (TypeError, ValueError):
        return False
