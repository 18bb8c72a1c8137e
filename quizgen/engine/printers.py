"""SymPy expressions as typed answers and as LaTeX."""

from typing import Any

import sympy
from sympy.printing.latex import LatexPrinter
from sympy.printing.str import StrPrinter

from quizgen.engine.lettering import latex_name

_FUNCTIONS = {
    "exp", "log", "tanh", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sigma", "floor", "ceiling",
    "Max", "Min", "Abs",
}  # fmt: skip
_STRUCTURE = (
    sympy.Symbol, sympy.MatrixSymbol, sympy.Rational, sympy.Float, sympy.NumberSymbol, sympy.Add, sympy.Mul,
    sympy.Pow, sympy.MatPow, sympy.Transpose, sympy.HadamardProduct, sympy.HadamardPower, sympy.DiagMatrix,
    sympy.ZeroMatrix,
)  # fmt: skip
_UNWIELDY = 10_000
_HALF = sympy.S.Half


def with_readable_numbers(expr: Any) -> Any:
    """A decimal for each fraction that is long both above and below the line, and 2 for 2.0."""
    fractions = {n: sympy.Float(n) for n in expr.atoms(sympy.Rational) if min(abs(n.p), n.q) >= _UNWIELDY}
    decimals = {n: f"{float(n):.15g}" for n in expr.atoms(sympy.Float)}
    wholes = {n: sympy.Integer(int(text)) for n, text in decimals.items() if text.lstrip("-").isdigit()}
    return expr.xreplace(fractions | wholes)


def _applied(expr: Any) -> Any:
    """f applied to each entry of a matrix, as the plain f(x) with the matrix's text to be put for x."""
    return expr.function(sympy.Symbol("ENTRY"))


class PythonPrinter(StrPrinter):  # type: ignore[misc]
    def _print(self, expr: Any, **settings: Any) -> Any:
        name = type(expr).__name__
        known = name in _FUNCTIONS or name == "ElementwiseApplyFunction" or isinstance(expr, _STRUCTURE)
        if isinstance(expr, sympy.Basic) and not known:
            raise ValueError(f"a symbolic answer cannot contain {name}")
        return super()._print(expr, **settings)

    def _print_Float(self, expr: Any) -> str:
        return f"{float(expr):.15g}"

    def _print_Exp1(self, expr: Any) -> str:
        return "exp(1)"

    def _print_Pi(self, expr: Any) -> str:
        return "math.pi"  # A symbol may be named pi.

    def _print_HadamardProduct(self, expr: Any) -> str:
        return self._hadamard(expr.args)

    def _print_HadamardPower(self, expr: Any) -> str:
        if not (expr.exp.is_Integer and 0 < expr.exp < 10):
            raise ValueError("a symbolic answer cannot contain this power of a matrix's entries")
        return self._hadamard([expr.base] * int(expr.exp))

    def _hadamard(self, factors: Any) -> str:
        *others, last = factors
        return f"hadamard({self._hadamard(others)}, {self._print(last)})" if others else self._print(last)

    def _print_DiagMatrix(self, expr: Any) -> str:
        return f"diag({self._print(expr.args[0])})"

    def _operand(self, expr: Any) -> str:
        text = self._print(expr)
        return text if text.isidentifier() or text.isdigit() else f"({text})"

    def _print_Transpose(self, expr: Any) -> str:
        return f"{self._operand(expr.arg)}.T"

    def _print_MatPow(self, expr: Any) -> str:
        return f"{self._operand(expr.base)}**{self._operand(expr.exp)}"

    def _print_ElementwiseApplyFunction(self, expr: Any) -> str:
        entry = _applied(expr)
        if isinstance(entry, sympy.Function) and entry.args[0].is_Symbol:
            return str(self._print(entry).replace("ENTRY", self._print(expr.expr)))
        raise ValueError("write a function of a matrix's entries with hadamard, tanh, sigmoid, exp or ln")


def _one_fraction(expr: Any) -> Any:
    above, below = expr.as_numer_denom()
    return expr if below == 1 else sympy.Mul(above, sympy.Pow(below, -1, evaluate=False), evaluate=False)


def _read_better_as_one(roots: list[Any]) -> bool:
    """Roots of symbols that the fraction line parts, or that have a number's root before them."""
    powers = [root.exp for root in roots if not root.is_number]
    return len(powers) > 1 and _HALF in powers and (-_HALF in powers or len(powers) < len(roots))


class TextbookPrinter(LatexPrinter):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__({"ln_notation": True, "inv_trig_style": "full"})

    def _print_Symbol(self, expr: Any, style: str = "plain") -> str:
        return "ENTRY" if expr.name == "ENTRY" else latex_name(expr.name)

    _print_MatrixSymbol = _print_Symbol

    def _print_Mul(self, expr: Any) -> str:
        # SymPy spreads the root of m/k into a root of m over a root of k.
        roots = [x for x in expr.args if x.is_Pow and x.exp in (_HALF, -_HALF) and x.base.is_positive]
        if _read_better_as_one(roots):
            inside = sympy.Mul(*(root.base ** (2 * root.exp) for root in roots))
            outside = sympy.Mul(*(factor for factor in expr.args if factor not in roots))
            root = rf"\sqrt{{{self._print(inside)}}}"
            if outside.is_Add:
                return rf"{self._operand(outside)} {root}"
            return {1: "", -1: "- "}.get(outside, f"{self._print(outside)} ") + root
        return str(super()._print_Mul(expr))

    def _print_log(self, expr: Any, exp: str | None = None) -> str:
        if expr.args[0].is_Integer and not exp:
            return rf"\ln {expr.args[0]}"
        return str(super()._print_log(expr, exp))

    def _print_floor(self, expr: Any, exp: str | None = None) -> str:
        # SymPy spreads (H - K)/2 into H/2 - K/2.
        return str(super()._print_floor(sympy.floor(_one_fraction(expr.args[0]), evaluate=False), exp))

    def _print_atan2(self, expr: Any, exp: str | None = None) -> str:
        text = rf"\operatorname{{atan2}}\left({', '.join(map(self._print, expr.args))}\right)"
        return f"{text}^{{{exp}}}" if exp else text

    def _print_sigma(self, expr: Any, exp: str | None = None) -> str:
        text = rf"\sigma\left({self._print(expr.args[0])}\right)"
        return f"{text}^{{{exp}}}" if exp else text

    def _operand(self, expr: Any, bare: Any = sympy.MatrixSymbol) -> str:
        text = self._print(expr)
        return text if isinstance(expr, bare) else rf"\left({text}\right)"

    def _print_Transpose(self, expr: Any) -> str:
        return rf"{self._operand(expr.arg)}^\top"

    def _print_HadamardProduct(self, expr: Any) -> str:
        return r" \odot ".join(
            self._operand(part) if isinstance(part, sympy.Add | sympy.Mul) else self._print(part)
            for part in expr.args
        )

    def _print_HadamardPower(self, expr: Any) -> str:
        return rf"{self._operand(expr.base)}^{{\odot {self._print(expr.exp)}}}"

    def _print_DiagMatrix(self, expr: Any) -> str:
        return rf"\operatorname{{diag}}\left({self._print(expr.args[0])}\right)"

    def _print_ElementwiseApplyFunction(self, expr: Any) -> str:
        entry = _applied(expr)
        inner = self._print(expr.expr) if isinstance(entry, sympy.Function) else self._operand(expr.expr)
        return str(self._print(entry).replace("ENTRY", inner))
