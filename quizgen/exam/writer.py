"""Fills a template's text with one draw's values."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from quizgen.bank.expressions import ExpressionError, Local, message_of
from quizgen.bank.text import IMAGE, Substitution, split_text
from quizgen.diagrams import Scene
from quizgen.engine.record import Record, fields_of
from quizgen.exam.notation import Notation
from quizgen.exam.precision import precision_of
from quizgen.exam.solver import Solution
from quizgen.language import Language, Message, Phrase

_PLAIN_NUMBER = re.compile(r"[\d.]+")
_BLANK_LINES = re.compile(r"\n{3,}")
_EXTRA_DECIMALS = 2


@dataclass(frozen=True)
class Printed:
    """A key, already in Markdown."""

    markdown: str


@dataclass
class Writer:
    solution: Solution
    language: Language
    figures: list[Scene] = field(default_factory=list)

    def question(self, text: Phrase, local: Local) -> str:
        """Text that students see. Its numbers are exact, and none follows from an answer."""
        return self._fill(text, local, Notation(self.language, None), is_public=True)

    def working(self, text: Phrase, local: Local) -> str:
        """Text whose numbers may be rounded and may follow from the answers."""
        return self._fill(text, local, self._rounded)

    def prose(self, value: Any) -> str:
        return self._in_prose(value, Notation(self.language, 4))

    @cached_property
    def _rounded(self) -> Notation:
        template = self.solution.template
        forms = [part.form for part in template.asked]
        places = max(2, *(form.places or 0 for form in forms)) + _EXTRA_DECIMALS
        figures = max(form.figures or 0 for form in forms)
        return Notation(self.language, places, figures + _EXTRA_DECIMALS, 0 if figures else template.noise)

    def _fill(self, text: Phrase, local: Local, notation: Notation, *, is_public: bool = False) -> str:
        images = self.solution.template.images
        value_of = self._public if is_public else self.solution.evaluate
        pieces = split_text(IMAGE.sub(lambda m: f"{m[1]}image:{images[m[2]].name})", text[self.language]))
        written = ""
        for piece, after in zip(pieces, [*pieces[1:], ""], strict=True):
            if isinstance(piece, str):
                written += f" {piece}" if written.endswith("$") and piece.startswith("$") else piece
                continue
            value = value_of(piece.source, local)
            try:
                written += self._substitute(
                    piece, value, notation, written, after if isinstance(after, str) else ""
                )
            except (TypeError, ValueError) as error:
                raise ExpressionError(piece.source, message_of(error)) from None
        return _BLANK_LINES.sub("\n\n", written.strip())

    def _public(self, source: str, local: Local) -> Any:
        value = self.solution.evaluate(source, local, on_behalf_of=f"text {source}")
        behind = self.solution.nodes_behind(f"text {source}")
        for part in self.solution.template.asked:
            if part.node in behind:
                cause = Message(
                    f"this prints what follows from the answer to `{part.name}`; work it out under `given`",
                    f"这里印出的值由 `{part.name}` 的答案得来；请改在 `given` 中算出",
                )
                raise ExpressionError(source, cause)
        return value

    def _substitute(
        self, piece: Substitution, value: Any, notation: Notation, before: str, after: str
    ) -> str:
        if precision := precision_of(piece.source, self.solution.template.given):
            notation = replace(notation, noise=0, precision=precision)
        if piece.in_maths:
            return (
                _as_latex(value) if isinstance(value, Printed) else notation.in_formula(value, before, after)
            )
        prose = self._in_prose(value, notation)
        starts_a_list = (
            _PLAIN_NUMBER.fullmatch(prose) and after.startswith((".", ")")) and before[-1:] in "\n"
        )
        prose = f"${prose}$" if starts_a_list else prose
        return f" {prose}" if before.endswith("$") and prose.startswith("$") else prose

    def _in_prose(self, value: Any, notation: Notation) -> str:
        match value:
            case Printed():
                return value.markdown
            case Phrase():
                return value[self.language]
            case str():
                return self.solution.template.terms.get(value, Phrase(value))[self.language]
            case Scene():
                self.figures.append(value)
                return f"\n\n![](figure:{len(self.figures) - 1})\n\n"
            case list() if value and isinstance(value[0], Record):
                return self._table([fields_of(row) for row in value], notation)
            case list() if value and isinstance(value[0], str | Phrase):
                comma = "、" if self.language == "zh" else ", "
                return comma.join(self._in_prose(word, notation) for word in value)
        latex = notation.latex(value)
        return latex.strip("{}") if _PLAIN_NUMBER.fullmatch(latex.strip("{}")) else f"${latex}$"

    def _table(self, rows: list[dict[str, Any]], notation: Notation) -> str:
        columns = dict.fromkeys(name for row in rows for name, cell in row.items() if cell is not None)
        cells: list[list[Any]] = [list(columns), *([row.get(name) for name in columns] for row in rows)]
        lines = [["–" if cell is None else self._in_prose(cell, notation) for cell in row] for row in cells]
        lines.insert(1, [":-:"] * len(columns))
        return "\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def _as_latex(key: Printed) -> str:
    """Turns `$12.25$ MiB` inside out, to stand within a formula."""
    pieces = enumerate(key.markdown.split("$"))
    return "".join(
        piece if index % 2 or _PLAIN_NUMBER.fullmatch(piece) else rf"\text{{{piece}}}"
        for index, piece in pieces
        if piece
    )
