"""Where a tiny number may be what floats leave of 0, and where it is meant, as 6.626e-34 is.

Operators and the basic functions give an exact 0 by themselves. The course's functions, such as
`optim.momentum`, may leave about 1e-17.
"""

import re
from collections.abc import Iterable

_CALL_OF_THE_COURSE = re.compile(r"\b(?!show\.)[a-z]+\.\w+ *[(（]")
_LEFT_BY_THE_COURSE = 1e-14


def noise_in(sources: Iterable[object]) -> float:
    """The size up to which a result of these expressions stands for 0."""
    return _LEFT_BY_THE_COURSE if calls_the_course(sources) else 0


def calls_the_course(sources: Iterable[object]) -> bool:
    return any(isinstance(source, str) and _CALL_OF_THE_COURSE.search(source) for source in sources)
