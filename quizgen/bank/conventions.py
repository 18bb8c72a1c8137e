"""Whether a key may rest on natural logarithms or radians. Saying so would mislead about pH, or degrees."""

import re

from quizgen.bank.noise import calls_the_course

_CALL = re.compile(r"(\w+) *[(（]")
_FUNCTIONS = {
    "logarithms": ({"ln", "exp"}, {"log10", "log2"}),
    "angles": ({"sin", "cos", "tan", "asin", "acos", "atan", "atan2"}, {"radians", "degrees"}),
}
"""Those that call for each convention, and those that show a question to use another base or unit."""
_AS_PRINTED = {"ln": r"log(?![_\d₀-₉])|对数", "sin": r"\b(?:arc)?(?:sin|cos|tan)\b", "degrees": r"°|\\circ"}


def conventions_in(working: list[str], wording: str, *, has_formulas: bool) -> set[str]:
    """The wording counts too, since a key may be written down as a number."""
    called = set(_CALL.findall(" ".join(working)))
    called |= {function for function, sign in _AS_PRINTED.items() if re.search(sign, wording)}
    may_need_any = has_formulas or calls_the_course(working)
    return {
        name
        for name, (needing, against) in _FUNCTIONS.items()
        if (may_need_any or called & needing) and not called & against
    }
