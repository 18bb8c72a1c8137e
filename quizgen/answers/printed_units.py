"""A unit as it is printed."""

import re

_POWER = re.compile(r"(?:\^|\*\*)(?:([-−]?\d+)(?!\.?\d)|\(([-−]?\d+)\)|\{([-−]?\d+)\})")
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


def printed_unit(unit: str) -> str:
    """`kg*m/s^2` is kg·m/s². A unit written in LaTeX is left to be typeset."""
    if "$" in unit:
        return unit
    return _POWER.sub(lambda power: "".join(power.groups("")).translate(_RAISED), unit).replace("*", "·")
