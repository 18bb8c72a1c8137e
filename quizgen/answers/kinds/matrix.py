"""A vector or a matrix of numbers, marked entry by entry."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any

import numpy as np

from quizgen.answers import grid, tolerance
from quizgen.answers.amounts import Amount, read_amount
from quizgen.answers.kind import HEDGED, Kind, Reading, all_right, either, marked
from quizgen.answers.kinds.number import is_worked_out, real_key
from quizgen.answers.model import Form, Judgement, Key
from quizgen.answers.numerals import latex_number, typed_number
from quizgen.answers.printed_units import printed_unit
from quizgen.answers.quantity import with_unit
from quizgen.answers.reasons import AMBIGUOUS, IN_PIECES, NOT_WORKED_OUT, Unreadable
from quizgen.answers.tidy import CACHED_ANSWERS, tidy
from quizgen.answers.tree import to_latex
from quizgen.answers.working import alternatives, has_earlier_results, without_lead_in, without_printing
from quizgen.language import Language, Message, Phrase

_NO_ROWS = Phrase("The entries are there, but the rows are not marked.", "各元素已给出，但没有标明如何分行。")
_COMMAS = Phrase("Some commas may be decimal points.", "有些逗号可能是小数点。")
_RANGE = Phrase("The dash may be a minus, or join the ends of a range.", "短横线可能是减号，也可能表示范围。")
_RUN_TOGETHER = Phrase("The entries are there, but no commas part them.", "各元素已给出，但没有用逗号分隔。")
_PLACES = Phrase("It is unclear which entry each value stands for.", "无法确定各数值对应哪个分量。")
_NAME = r"[^-\d\s.,=(\[][^,=()\[\]]*"
_NAMES_FIRST = re.compile(rf"(?:[(\[]{_NAME}(?:, ?{_NAME})+[)\]]|\w(?:, ?\w)+) ?[=≈]|[^=]+和[^=]+分别[为是]")
_ROW_LABEL = re.compile(r"第(.)行[:是为]+|\brow ?(\d) ?:", re.IGNORECASE)
_ROWS_IN_ORDER = [list(numerals[:count]) for numerals in ("一二三四五六", "123456") for count in range(2, 7)]
_DECIMAL_COMMA = re.compile(r"(?<![\d.])(\d+),(\d+)(?![\d.])")
_NUMBERS = re.compile(r"-?\d+(?:\.\d+)?"), re.compile(r"-?\d+")
"""The second takes a point for a mistyped comma."""
_DASH_AFTER_A_NUMBER = re.compile(r"(?<=\d)-")
_DRAWN_FRAME = re.compile(r"\n\|[-:| ]+\|(?=\n)|(?m:^[⎡⎢⎣] ?| ?[⎤⎥⎦]$)")
"""The rule under a Markdown table's first row, and the pieces of SymPy's tall brackets."""
_OTHER_SEPARATOR = re.compile(r"\d(?:, |[ ;\n]+)-?\d")
_LOOSE_SEPARATOR = re.compile(r"[,，、;；&\t][ _\n]*(?:[;；\t\])}】）］]|\Z)|(?m:^\t|\t$)")
"""One with no entry on one side of it."""
_COMMON_FACTOR = re.compile(r"([^\[\]]*[-\d)}]) ?[*×·]? ?(\[.*\])|(\[.*\]) ?/ ?([\d.]+)", re.DOTALL)

Cell = tuple[Reading[Amount], ...]


@dataclass(frozen=True)
class _Typed:
    cells: tuple[Cell, ...]
    shape: tuple[int, int]
    flat: bool
    is_implied: bool = False
    """Whether words say where the entries go, as in `s1=1, s2=5`, `(v, u) = (5, 1)` or `diag(1, 5)`."""
    has_spare_room: bool = False
    """Whether it ends in empty rows or columns, which `shape` leaves out."""

    @property
    def entries(self) -> list[float]:
        return [float(cell[0].value.value) for cell in self.cells]

    def fits(self, shape: tuple[int, ...]) -> bool:
        return self.shape == shape or (len(shape) == 1 and self.shape in ((1, *shape), (*shape, 1)))


@lru_cache(maxsize=CACHED_ANSWERS)
def _read(typed: str) -> tuple[_Typed, ...]:
    text = _DRAWN_FRAME.sub("", without_printing(tidy(typed)))
    if [label[1] or label[2] for label in _ROW_LABEL.finditer(text)] in _ROWS_IN_ORDER:
        text = _ROW_LABEL.sub(";", text).lstrip("; ")
    if listed := grid.listed_entries(bare := without_lead_in(text)):
        return (replace(_matrix(listed), is_implied=True),)
    first, *others = alternatives(text)
    if not others and (square := grid.diagonal(first)):
        return (replace(_matrix(square), is_implied=True),)
    return replace(_matrix(first), is_implied=bool(_NAMES_FIRST.match(bare))), *map(_matrix, others)


def _without_unit(form: Form, typed: str) -> str:
    if not form.unit:
        return typed
    spellings = "|".join(re.escape(tidy(unit)) for unit in (form.unit, printed_unit(form.unit)))
    # Where m is asked, mm is another unit.
    return re.sub(rf"(?<![A-Za-z])(?:{spellings})(?![A-Za-z])", "", tidy(typed))


def _matrix(text: str) -> _Typed:
    factor = None
    if common := _COMMON_FACTOR.fullmatch(text):
        text = common[2] or common[3]
        factor = "-1" if common[1] == "-" else common[1] or f"1/{common[4]}"
    whole = grid.cut(text)
    table = whole.filled()
    cells = tuple(read_amount(cell, decimal_comma=False) for row in table.rows for cell in row)
    if factor:
        cells = tuple(map(partial(_scaled, read_amount(factor, decimal_comma=False)), cells))
    return _Typed(cells, (len(table.rows), len(table.rows[0])), table.flat, has_spare_room=table != whole)


def _scaled(factor: Cell, cell: Cell) -> Cell:
    return tuple(Reading(a.value.times(b.value), a.doubt or b.doubt) for a in factor for b in cell)


def _shape(value: Sequence[Any]) -> tuple[int, ...]:
    return (len(value), len(value[0])) if isinstance(value[0], list | tuple) else (len(value),)


def _entries(value: Sequence[Any]) -> list[float]:
    return [entry for row in value for entry in row] if len(_shape(value)) == 2 else list(value)


def _nested(entries: list[Any], shape: tuple[int, ...]) -> list[Any]:
    if len(shape) == 1:
        return entries
    return [entries[start : start + shape[1]] for start in range(0, len(entries), shape[1])]


def _targets(key: Key) -> list[tuple[float, float | None]]:
    """Each entry of the key, with what rounding at each step makes of it."""
    if key.rounded is None:
        return [(entry, None) for entry in _entries(key.value)]
    return list(zip(_entries(key.value), _entries(key.rounded), strict=True))


def _right_entries(form: Form, key: Key, typed: _Typed) -> list[bool]:
    def is_right(cell: Cell, target: tuple[float, float | None]) -> bool:
        return all_right(cell, lambda amount: tolerance.accepts(form, *target, float(amount.value)))

    return list(map(is_right, typed.cells, _targets(key)))


def _refuse_if_misread(form: Form, key: Key, matrix: _Typed, typed: str) -> None:
    """An answer of the wrong shape goes to a person if the fault may lie in how it was written down."""
    shape = _shape(key.value)
    unmarked = matrix.flat or (len(shape) == 1 and "\n" in typed.strip())
    if unmarked and len(matrix.cells) == math.prod(shape) and all(_right_entries(form, key, matrix)):
        raise Unreadable(_NO_ROWS)
    is_short = len(matrix.cells) < math.prod(shape)
    if matrix.has_spare_room or (is_short and _LOOSE_SEPARATOR.search(typed)):
        raise Unreadable(grid.GAPS)
    text = without_printing(tidy(typed))
    if is_short and has_earlier_results(text):
        raise Unreadable(IN_PIECES)
    for spelling, doubt in (
        (text.replace(" / ", ";"), _NO_ROWS),
        (_DASH_AFTER_A_NUMBER.sub(" -", text), AMBIGUOUS),
        (_DASH_AFTER_A_NUMBER.sub(", ", text), _RANGE),
    ):
        meant = _respelt(spelling, shape)
        if meant and all(_right_entries(form, key, meant)):
            raise Unreadable(doubt)
    pointed = _respelt(_DECIMAL_COMMA.sub(r"\1.\2", text), shape)
    if pointed and (_OTHER_SEPARATOR.search(text) or all(_right_entries(form, key, pointed))):
        raise Unreadable(_COMMAS)
    for number in _NUMBERS if is_short else ():
        listed = _respelt(", ".join(number.findall(text)), (math.prod(shape),))
        if listed and all(_right_entries(form, key, listed)):
            raise Unreadable(_RUN_TOGETHER)


def _refuse_if_misplaced(form: Form, key: Key, matrix: _Typed) -> None:
    """The names may not be those of the entries asked for, or the question may list them in another order."""
    if not matrix.fits(_shape(key.value)):
        raise Unreadable(_PLACES)
    pairs = zip(sorted(_targets(key), key=itemgetter(0)), sorted(matrix.entries), strict=True)
    has_all = all(tolerance.accepts(form, *target, entry) for target, entry in pairs)
    if has_all and not all(_right_entries(form, key, matrix)):
        raise Unreadable(_PLACES)


def _respelt(text: str, shape: tuple[int, ...]) -> _Typed | None:
    """What the text comes to, if it has this shape."""
    try:
        matrix = _read(text)[0]
    except Unreadable:
        return None
    return matrix if matrix.fits(shape) else None


def _latex(entries: list[str], shape: tuple[int, ...]) -> str:
    if len(shape) == 1:
        return r"\left(" + r",\ ".join(entries) + r"\right)"
    rows = r" \\ ".join(" & ".join(row) for row in _nested(entries, shape))
    return rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}"


def _written(form: Form, key: Key, write: Callable[[float, int | None, int | None], str]) -> list[str]:
    return [write(entry, form.places, form.figures) for entry in _entries(key.value)]


class Matrix(Kind):
    style = "calculation"
    runs_on = True
    is_rounded = is_numeric = True

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        typed = _without_unit(form, typed)
        matrix, *others = _read(typed)
        entries, shape = matrix.entries, _shape(key.value)
        if any((other.shape, other.entries) != (matrix.shape, entries) for other in others):
            return HEDGED
        finite = all(map(math.isfinite, entries))
        if matrix.is_implied:
            _refuse_if_misplaced(form, key, matrix)
        if not matrix.fits(shape):
            _refuse_if_misread(form, key, matrix, typed)
            return marked(False, _nested(entries, matrix.shape[matrix.flat :]) if finite else None)
        right = _right_entries(form, key, matrix)
        for cell, is_right in zip(matrix.cells, right, strict=True):
            if is_right and not is_worked_out(form, cell[0].value):
                raise Unreadable(NOT_WORKED_OUT)
        return marked(all(right), _nested(entries, shape) if finite else None, sum(right) / len(right))

    def is_left_as_formula(self, form: Form, typed: str) -> bool:
        matrix, *_ = _read(_without_unit(form, typed))
        return not all(is_worked_out(form, cell[0].value) for cell in matrix.cells)

    def preview(self, form: Form, typed: str, language: Language) -> str:
        def entry(amount: Amount) -> str:
            return "?" if math.isnan(amount.value) else to_latex(amount.tree)

        matrices = _read(_without_unit(form, typed))
        shown = (
            _latex([entry(cell[0].value) for cell in matrix.cells], matrix.shape[matrix.flat :])
            for matrix in matrices
        )
        return either([f"${latex}$" for latex in shown], language)

    def to_key(self, form: Form, value: Any) -> list[Any]:
        array = np.asarray(value, dtype=object)
        if array.ndim not in (1, 2) or array.size == 0:
            raise ValueError(
                Message(
                    f"expected a vector or a matrix, but got something of shape {array.shape}",
                    f"结果应为向量或矩阵，其形状却是 {array.shape}",
                )
            )
        entries = [real_key(form, entry) for entry in array.flat]
        noise = 1e-15 * max(map(abs, entries))
        return _nested([entry if abs(entry) > noise else 0.0 for entry in entries], array.shape)

    def from_key(self, form: Form, value: Any) -> Any:
        return np.array(value, dtype=float)

    def display(self, form: Form, key: Key, language: Language) -> str:
        return with_unit(_latex(_written(form, key, latex_number), _shape(key.value)), form.unit)

    def as_typed(self, form: Form, key: Key) -> str:
        return str(_nested(_written(form, key, typed_number), _shape(key.value))).replace("'", "")

    def hint(self, form: Form) -> Phrase:
        asked = self.precision(form)
        return Phrase(
            f"A vector such as [1, 2], or a matrix by rows such as [[1, 2], [3, 4]] ({asked.en})",
            f"向量如 [1, 2]，矩阵按行写如 [[1, 2], [3, 4]]（{asked.zh}）",
        )

    def precision(self, form: Form) -> Phrase:
        return tolerance.precision(form, form.unit)

    def round_like_student(self, form: Form, value: Any, extra: int) -> Any:
        return tolerance.round_each(form, value, extra)

    def flaw(self, form: Form, key: Key) -> str | None:
        flaws = (tolerance.flaw(form, *target) for target in _targets(key))
        return self.too_long_to_type(form, key) or next(filter(None, flaws), None)

    def is_near(self, form: Form, key: Key, other: Any) -> bool:
        if _shape(other) != _shape(key.value):
            return False
        pairs = zip(_targets(key), _entries(other), strict=True)
        return all(tolerance.is_near(form, *target, entry) for target, entry in pairs)

    def numbers(self, form: Form, key: Key) -> Key:
        return key


KIND = Matrix()
