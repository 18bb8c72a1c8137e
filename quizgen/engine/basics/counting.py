"""Ways to choose and to order."""

import math

from quizgen.engine.limits import check_digits
from quizgen.engine.values import Whole

__all__ = ["comb", "factorial", "perm"]


def factorial(n: Whole) -> int:
    """n!, the ways to order n things."""
    return perm(n, n)


def perm(n: Whole, k: Whole) -> int:
    """n! / (n − k)!, the ways to choose k of n things in order."""
    if min(n, k) < 0:
        raise ValueError("there can't be a negative number of things")
    if 0 < k <= n:
        check_digits(k * math.log10(n / math.e))  # a lower bound, so nothing that fits is refused
    return math.perm(n, k)


def comb(n: Whole, k: Whole) -> int:
    """n! / (k!(n − k)!), the ways to choose k of n things."""
    if (fewer := min(k, n - k)) > 0:
        check_digits(fewer * math.log10(n / fewer))
    return math.comb(n, k)
