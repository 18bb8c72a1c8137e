"""Working with symbols."""

from typing import Any

from quizgen.engine.values import Count, Tensor, cas, is_symbolic

__all__ = ["diff", "expand", "factor", "frac", "hadamard", "integrate", "substitute", "value_of"]


def diff(expr: Tensor, symbol: Count) -> Any:
    """The derivative of an expression with respect to a symbol."""
    return cas().derivative(expr, symbol)


def integrate(expr: Count, symbol: Count, low: Count, high: Count) -> Any:
    """The integral from low to high (or inf) of powers, and of polynomials times exp, sin or cos."""
    from quizgen.engine.integration import integral

    return integral(expr, symbol, low, high)


def substitute(expr: Tensor, *symbols_and_values: Count) -> Any:
    """substitute(expr, x, 2, y, a + b) puts each value in place of its symbol, all at once."""
    if len(symbols_and_values) % 2:
        raise ValueError("substitute needs a value after each symbol")
    return cas().substitute(expr, symbols_and_values[::2], symbols_and_values[1::2])


def expand(expr: Tensor) -> Any:
    """Products and powers multiplied out."""
    return cas().expand(expr)


def factor(expr: Tensor) -> Any:
    """An expression as a product of factors."""
    return cas().factor(expr)


def hadamard(a: Tensor, b: Tensor) -> Any:
    """a ⊙ b, the product entry by entry."""
    return cas().hadamard(a, b) if is_symbolic(a) and is_symbolic(b) else a * b


def frac(a: Count, b: Count) -> Any:
    """The exact fraction a/b, for a symbolic answer."""
    if b == 0:
        raise ValueError("a fraction cannot have 0 below the line")
    return cas().exact(a) / cas().exact(b)


def value_of(expr: Tensor) -> Any:
    """The float that an expression comes to, once no symbol is left in it."""
    return cas().value_of(expr)
