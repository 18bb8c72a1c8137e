"""A question's file together with all that it refers to, and what follows from it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from quizgen.answers import Form, KindName, Style, is_automatic, kind_of
from quizgen.bank.conventions import conventions_in
from quizgen.bank.course import SectionKind
from quizgen.bank.dependencies import Spec, reach_of_each
from quizgen.bank.noise import noise_in
from quizgen.bank.schema import FIXED_LOOP, PartSpec, QuestionFile, Statement
from quizgen.bank.series import inclusive_range, node_name
from quizgen.bank.text import substitutions_in
from quizgen.diagrams import Diagram
from quizgen.yamlfile import Schema

PoolForm = Literal["which-true", "which-false", "multi", "truefalse"]

_REFERENCE = re.compile(r"(\w+)(?:\[ *(\w+) *\])?")
_ASKS_FOR_A_YEAR = re.compile(r"哪一?年|何年|年份|[于在是元] *[_＿]+ *年|(?i:(?:what|which) year)")


class Image(Schema):
    name: str
    url: str


@dataclass(frozen=True)
class AskedPart:
    """One part as printed. A part with `for` gives several."""

    name: str
    spec: PartSpec
    local: dict[str, int]
    node: str
    """Its node in the solver. A part whose answer just names a step is that step."""
    form: Form
    """How its value is judged. A part asked as a choice is printed in another form."""


class Template(QuestionFile):
    id: str = ""
    graph: Diagram | None = None
    images: dict[str, Image] = {}

    @property
    def is_pool(self) -> bool:
        return bool(self.facts)

    @property
    def statements(self) -> dict[str, Statement]:
        return self.facts | self.myths

    @property
    def is_parametrized(self) -> bool:
        return any(given.value is None for given in self.given.values())

    @property
    def kinds(self) -> list[KindName]:
        if self.is_pool:
            return ["choice", "multi", "truefalse"]
        return list(dict.fromkeys(part.asked_as or part.kind for part in self.parts.values()))

    @cached_property
    def has_formulas(self) -> bool:
        return bool(self.symbols) or any(part.kind == "expression" for part in self.parts.values())

    @cached_property
    def _working(self) -> list[str]:
        """The expressions of its steps and parts, and of their solutions."""
        steps, parts = self.steps.values(), self.parts.values()
        sources = [*(s.value for s in steps), *(s.start for s in steps), *(part.answer for part in parts)]
        solutions = filter(None, [*(step.solution for step in steps), *(part.solution for part in parts)])
        return [*filter(None, sources), *(x for t in solutions for x in substitutions_in(t.en + t.zh))]

    @cached_property
    def noise(self) -> float:
        """The size up to which the value of a step, a part or their working stands for 0."""
        return noise_in(self._working)

    @cached_property
    def conventions(self) -> set[str]:
        wording = " ".join(text.en + text.zh for text in (self.text, *(p.ask for p in self.parts.values())))
        return conventions_in(self._working, wording, has_formulas=self.has_formulas)

    @property
    def is_automatic(self) -> bool:
        return all(map(is_automatic, self.kinds))

    @property
    def styles(self) -> set[Style]:
        """The kinds of question, in a syllabus's sense, that it counts as."""
        styles = {kind_of(kind).style for kind in (*self.kinds, *(part.kind for part in self.parts.values()))}
        return styles | {self.section_kind} if self.section or self.diagram else styles

    @cached_property
    def section_kind(self) -> SectionKind:
        styles = {self._style_of(part) for part in self.parts.values()}
        if self.section:
            return self.section
        if self.diagram:
            return "drawing"
        if styles & {"calculation", "symbolic"}:
            return "calculation"
        return "short" if "short" in styles else "choice"

    def _style_of(self, part: PartSpec) -> Style:
        """A year that is simply written down is recalled, not calculated."""
        kind = part.asked_as or part.kind
        is_written_down = kind == "integer" and str(part.answer).lstrip("-").isdecimal()
        is_a_year = is_written_down and _ASKS_FOR_A_YEAR.search(part.ask["zh"] or self.text["zh"])
        return "short" if is_a_year else kind_of(kind).style

    @cached_property
    def shown_tags(self) -> frozenset[str]:
        """Unless told otherwise, a pool's statements are taken to give away its topic."""
        return frozenset([self.topic] if self.shows is None and self.is_pool else self.shows or ())

    @cached_property
    def tested_tags(self) -> frozenset[str]:
        asks_for_recall = self.is_pool or self.section_kind == "short"
        return frozenset([self.topic] if self.tests is None and asks_for_recall else self.tests or ())

    def gives_away(self, other: "Template") -> bool:
        return not self.shown_tags.isdisjoint(other.tested_tags)

    @property
    def expected_minutes(self) -> float:
        minutes = {"choice": 0.75, "calculation": 1, "symbolic": 1.5, "short": 3, "drawing": 5}
        parts = sum(minutes[kind_of(part.spec.kind).style] for part in self.asked) or 1
        return self.minutes or parts * (0.75 + 0.25 * self.difficulty)

    @cached_property
    def option_ids(self) -> frozenset[str]:
        written = (part.options for part in self.parts.values() if isinstance(part.options, dict))
        return frozenset(name for options in written for name in options)

    @cached_property
    def specs(self) -> dict[str, Spec]:
        """Its givens, steps and parts, by name."""
        return {**self.given, **self.steps, **self.parts}

    @cached_property
    def reach(self) -> dict[str, frozenset[str]]:
        return reach_of_each(self.specs)

    @cached_property
    def asked(self) -> tuple[AskedPart, ...]:
        asked: list[AskedPart] = []
        for name, spec in self.parts.items():
            offered = (spec.using or self.symbols) if kind_of(spec.kind).style == "symbolic" else ()
            symbols = {symbol: domain for symbol, domain in self.symbols.items() if symbol in offered}
            form = Form(spec.kind, spec.places, spec.figures, spec.unit, symbols, formulas=spec.formulas)
            for local in _repeats(spec):
                own = node_name(name, *local.values())
                step = self._step_named(spec.answer or "", local)
                is_taken = any(part.node == step for part in asked)
                asked.append(AskedPart(own, spec, local, step if step and not is_taken else own, form))
        return tuple(asked)

    @cached_property
    def nodes_of_parts(self) -> dict[str, str]:
        return {part.name: part.node for part in self.asked}

    def _step_named(self, answer: str, local: dict[str, int]) -> str | None:
        match = _REFERENCE.fullmatch(answer.strip())
        if not match or match[1] not in self.steps or bool(match[2]) != bool(self.steps[match[1]].loop):
            return None
        if not match[2]:
            return match[1]
        index = int(match[2]) if match[2].isdecimal() else local.get(match[2])
        return None if index is None else node_name(match[1], index)


def _repeats(part: PartSpec) -> list[dict[str, int]]:
    match = FIXED_LOOP.fullmatch(part.loop or "")
    return [{match[1]: index} for index in inclusive_range(int(match[2]), int(match[3]))] if match else [{}]
