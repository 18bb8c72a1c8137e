"""The one solver. Givens, steps and parts form a graph, and each node is worked out when first needed."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from quizgen.bank import Template
from quizgen.bank.closed_forms import PI
from quizgen.bank.expressions import Context, ExpressionError, Local, evaluate, message_of
from quizgen.bank.functions import CONSTANTS
from quizgen.bank.operators import size_of
from quizgen.bank.schema import loop_ends, split_loop
from quizgen.bank.series import Series, inclusive_range, name_of, node_name, split_node
from quizgen.engine import symbolic
from quizgen.language import Message, phrase_of

Givens = Mapping[str, Any]
Rounding = Callable[[str, Any], Any]
"""Takes a node and its exact value, and gives the value that is carried on."""
_RANGE = "the range "
"""With the expression of a loop's end, it names what that end needs as a node names its own needs."""


@dataclass(frozen=True)
class Overrides:
    formulas: Mapping[str, str] = field(default_factory=dict)
    """A mistake: what is computed instead, by name (`m`) or by node (`m[2]`)."""
    answers: Mapping[str, Any] = field(default_factory=dict)
    """A student's own values, by part. They come before a mistake's formulas."""


def passes_of(loop: str, ends: Sequence[Any], context: Context) -> dict[int, Local]:
    """The loop's variables on each pass, by index, given the values of its `loop_ends`."""
    counter, variable, source = split_loop(loop)
    try:
        if len(ends) == 2:
            indices = inclusive_range(*ends)
            size_of(list(indices[:100_000]))
            return {index: {variable: index} for index in indices}
        items = enumerate(map(context.spend, ends[0]), 1)
        return {index: {counter or variable: index, variable: item} for index, item in items}
    except (TypeError, OverflowError) as error:
        cause = message_of(error)
        raise ExpressionError(
            source,
            Message(f"can't repeat over this: {cause}", f"不能用作 `for` 的范围：{phrase_of(cause).zh}"),
        ) from None


class Solution(Context):
    """With no overrides it gives the key; with some, what that student gets in every later part."""

    def __init__(
        self,
        template: Template,
        givens: Givens,
        overrides: Overrides | None = None,
        rounding: Rounding | None = None,
    ) -> None:
        self.template, self.givens, self._rounding = template, givens, rounding
        self.keeps_closed_forms = template.has_formulas
        self._node_of = template.nodes_of_parts
        self._passes: dict[str, dict[int, Local]] = {}
        self._in_progress: list[str] = []
        self._needs: defaultdict[str, dict[str, None]] = defaultdict(dict)
        overrides = overrides or Overrides()
        self._values = {self._node_of[name]: value for name, value in overrides.answers.items()}
        self._formulas = self._by_node(overrides.formulas)

    def value(self, name: str) -> Any:
        node = self._node_of.get(name, name)
        if self._in_progress:
            if node in self._formulas and node == self._asking():
                return self._usual_value(node)
            self._needs[self._in_progress[-1]][node] = None
        if node not in self._values:
            self._values[node] = self._work_out(node)
        return self._values[node]

    def evaluate(self, source: str, local: Local | None = None, *, on_behalf_of: str = "") -> Any:
        self._in_progress.append(on_behalf_of)
        try:
            value = evaluate(source, self, local)
            return list(value) if isinstance(value, Series) else value
        finally:
            self._in_progress.pop()

    @property
    def mistaken(self) -> Collection[str]:
        return self._formulas.keys()

    def nodes_behind(self, node: str, stop_at: Collection[str] = ()) -> list[str]:
        """All that a solved node was worked out from, each after what it needs."""
        seen = {node, *stop_at}
        ordered: list[str] = []

        def visit(current: str) -> None:
            for needed in self._needs.get(current, ()):
                if needed not in seen:
                    seen.add(needed)
                    visit(needed)
                    ordered.append(needed)

        visit(node)
        return ordered

    def local_of(self, node: str) -> Local | None:
        """A node's loop variables, or None for the entry that a series starts from."""
        name, index = split_node(node)
        return {} if index is None else self._passes_of(name).get(index)

    def lookup(self, name: str) -> Any:
        template = self.template
        spec = template.specs.get(name)
        if spec is not None:
            if spec.loop:
                return Series(
                    list(self._passes_of(name)),
                    lambda index: self.value(node_name(name, index)),
                    partial(self._need, loop_ends(spec.loop)),
                )
            return self.value(name)
        if name in template.symbols:
            return symbolic.symbol(name, template.symbols[name])
        if name in template.option_ids:
            return name
        if name == "pi" and self.keeps_closed_forms:
            return PI
        return template.graph if name == "diagram" else CONSTANTS[name]

    def without_mistakes(self) -> Context:
        return self._key

    @cached_property
    def _key(self) -> "Solution":
        return Solution(self.template, self.givens)

    def _take_over(self, other: "Solution", leaving: Collection[str] = ()) -> None:
        self._values = {node: value for node, value in other._values.items() if name_of(node) not in leaving}
        self._passes = {name: passes for name, passes in other._passes.items() if name not in leaving}

    def _by_node(self, formulas: Mapping[str, str]) -> dict[str, tuple[str, Local]]:
        by_node = {}
        for target in sorted(formulas, key=lambda target: "[" in target):
            name, index = split_node(target)
            repeats = index is None and self.template.specs[name].loop
            for node in [node_name(name, i) for i in self._key._passes_of(name)] if repeats else [target]:
                by_node[self._node_of.get(node, node)] = (formulas[target], self._key.local_of(node) or {})
        return by_node

    def _work_out(self, node: str) -> Any:
        if node in self._in_progress:
            circle = " → ".join([*self._in_progress[self._in_progress.index(node) :], node])
            mend = (
                Message("; `right(x)` gives x's value in the key", "；`right(x)` 表示 x 的正确值")
                if self._formulas
                else ""
            )
            raise ValueError(
                Message(f"`{node}` depends on itself ({circle})", f"`{node}` 循环引用了自己（{circle}）")
                + mend
            )
        self._in_progress.append(node)
        try:
            formula = self._formulas.get(node)
            value = evaluate(formula[0], self, formula[1]) if formula else self._usual_value(node)
            value = self.spend(list(value) if isinstance(value, Series) else value)
        finally:
            self._in_progress.pop()
        is_given = name_of(node) in self.givens
        return self._rounding(node, value) if self._rounding and not is_given else value

    def _usual_value(self, node: str) -> Any:
        name, index = split_node(node)
        if name in self.givens:
            return self.givens[name] if index is None else self.givens[name].at(index)
        step, local = self.template.steps.get(name), self.local_of(node)
        if index is not None:
            ends = loop_ends(str(self.template.specs[name].loop))
            # An entry of `a..b` is the same however long the series is. One of a list, or a `start`, is not.
            self._need(ends[:1] if local is None or len(ends) == 1 else ())
        if local is not None:
            return evaluate(step.value if step else str(self.template.parts[name].answer), self, local)
        indices = list(self._passes_of(name))
        starts = {indices[0] - 1, indices[0] + 1} - set(indices) if indices else {0}
        if step and step.start is not None and index in starts:
            return evaluate(step.start, self)
        mend = (
            Message("; `start` gives the entry before the first", "；第一项之前的值请用 `start` 给出")
            if index in starts
            else ""
        )
        raise IndexError(Message(f"`{name}` has no entry {index}", f"`{name}` 没有第 {index} 项") + mend)

    def _passes_of(self, name: str) -> dict[int, Local]:
        if name not in self._passes:
            loop = str(self.template.specs[name].loop)
            ends = [self.evaluate(end, on_behalf_of=_RANGE + end) for end in loop_ends(loop)]
            self._passes[name] = passes_of(loop, ends, self)
        return self._passes[name]

    def _need(self, ends: Sequence[str]) -> None:
        """A range is worked out once, but all that rests on it needs what it needed."""
        for end in ends if self._in_progress else ():
            self._needs[self._in_progress[-1]] |= self._needs[_RANGE + end]

    def _asking(self) -> str:
        return next((node for node in reversed(self._in_progress) if not node.startswith(_RANGE)), "")


class Mistaken(Solution):
    """A student who makes one mistake. What it can't reach is taken from the key, and not solved again.

    It is good for values only: `nodes_behind` stops at those that were taken.
    """

    def __init__(self, key: Solution, formulas: Mapping[str, str]) -> None:
        self._solved = key
        super().__init__(key.template, key.givens, Overrides(formulas))
        self.reached = {name for node in self.mistaken for name in key.template.reach[name_of(node)]}
        self._take_over(key, leaving=self.reached)

    @cached_property
    def _key(self) -> Solution:
        """A copy, so that `right(x)` spends none of the key's own effort."""
        copy = Solution(self.template, self.givens)
        copy._take_over(self._solved)
        return copy
