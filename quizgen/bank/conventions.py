"""Whether a key may rest on natural logarithms or radians. Saying so would mislead about pH, or degrees."""

import re

from quizgen.bank.noise import calls_the_course

_CALL = re.compile(r"(\w+) *[(（]")
_FUNCTIONS = {
    "logarithms": ({"ln", "exp"}, {"log10", "log2"}),
    "angles": ({"sin", "cos", "tan", "asin", "acos", "atan", "atan2"}, {"radians", "degrees"}),
}
"""Those that call for each convention, and those that show a question to use another base or unit."""


def conventions_in(working: list[str], *, has_formulas: bool) -> set[str]:
    called = set(_CALL.findall(" ".join(working)))
    may_need_any = has_formulas or calls_the_course(working)
    return {
        name
        for name, (needing, against) in _FUNCTIONS.items()
        if (may_need_any or called & needing) and not called & against
    }
