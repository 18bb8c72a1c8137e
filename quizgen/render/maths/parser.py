"""Reads LaTeX maths strictly: whatever it does not know is an error, never a guess."""

import re
from itertools import accumulate

from quizgen.render.maths.commands import read_atom
from quizgen.render.maths.reader import Reader
from quizgen.render.maths.tree import Row

_SHRINKS = re.compile("scriptstyle|smallmatrix|substack")


def parse(latex: str) -> Row:
    return Reader(latex, read_atom).formula()


def loose_digits(latex: str) -> set[int]:
    """Where the digits are that are set in the order written, and whose shapes move nothing else.

    They are in no argument, and have no subscript or limits.
    """
    if _SHRINKS.search(latex):  # A digit of full size may then be taller than its row.
        return set()
    reader = Reader(latex, read_atom)
    behind = list(accumulate(map(len, reader.tokens)))
    reader.formula()
    return {len(latex) - behind[token] for token in reader.loose}
