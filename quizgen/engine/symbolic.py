"""What the solver needs of symbols. None of it is offered to authors, and SymPy loads on first use."""

from functools import lru_cache
from typing import Any

from quizgen.engine.values import cas, is_symbolic

__all__ = ["is_symbolic", "symbol", "to_latex", "to_python"]

_ASSUMPTIONS = {
    "real": {"real": True},
    "positive": {"positive": True},
    "integer": {"integer": True, "positive": True},
    "probability": {"positive": True},
}


def symbol(name: str, domain: str | tuple[Any, Any] = "real") -> Any:
    """A symbol that is real, positive, integer (1, 2, ...) or a probability, or a (rows, cols) matrix."""
    import sympy

    if not name.isidentifier():
        raise ValueError(f"`{name}` cannot name a symbol")
    if not isinstance(domain, str):
        rows, cols = map(cas().to_sympy, domain)
        return sympy.MatrixSymbol(name, rows, cols)
    if domain not in _ASSUMPTIONS:
        raise ValueError(f"unknown domain `{domain}`; use {', '.join(_ASSUMPTIONS)} or a matrix's shape")
    return sympy.Symbol(name, **_ASSUMPTIONS[domain])


def to_python(expr: Any) -> str:
    """Python syntax, with `*` for the matrix product. Raises ValueError for what a student could not type."""
    from quizgen.engine.printers import PythonPrinter

    return _printed(PythonPrinter, cas().to_sympy(expr))


def to_latex(expr: Any) -> str:
    """LaTeX as a textbook would set it."""
    from quizgen.engine.printers import TextbookPrinter

    return _printed(TextbookPrinter, cas().to_sympy(expr))


@lru_cache(maxsize=4096)
def _printed(printer: type, expr: Any) -> str:
    """SymPy prints slowly, and most formulas are the same on every paper."""
    from quizgen.engine.printers import with_readable_numbers

    return str(printer().doprint(with_readable_numbers(expr)))
