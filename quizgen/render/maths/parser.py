"""Reads LaTeX maths strictly: whatever it does not know is an error, never a guess."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import accumulate

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.render.maths import symbols, tree
from quizgen.render.maths.symbols import Role, lettered
from quizgen.render.maths.tree import Atom, Row, Space, Style, Symbol, Word

DEEPEST = 40
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_DIGITS = frozenset("0123456789")
_SHRINKS = re.compile("scriptstyle|smallmatrix|substack")
_ENDS = {"", "}", "&", r"\\", r"\right", r"\middle", r"\end"}
_SCRIPT_MARKS = {"^", "_", "'", r"\limits", r"\nolimits"}
_STRAY = {
    "": "a `{` is never closed",
    "}": "a `}` closes nothing",
    "&": "`&` is outside a matrix or `aligned`",
    r"\\": r"`\\` is outside a matrix or `aligned`",
    r"\right": r"`\right` has no `\left`",
    r"\middle": r"`\middle` has no `\left`",
    r"\end": r"`\end` has no `\begin`",
}
_STYLES = {r"\displaystyle": Style.DISPLAY, r"\textstyle": Style.TEXT, r"\scriptstyle": Style.SCRIPT}
_FRACTIONS = {r"\frac": None, r"\dfrac": Style.DISPLAY, r"\cfrac": Style.DISPLAY, r"\tfrac": Style.TEXT}
_ROLES: dict[str, Role] = {r"\mathord": "ord", r"\mathop": "op", r"\mathbin": "bin", r"\mathrel": "rel"}
_SIDES: dict[str, Role] = {"": "ord", "l": "open", "r": "close", "m": "rel"}
_BIG = {
    f"\\{name}{side}": (size, role)
    for name, size in {"big": 1.18, "Big": 1.66, "bigg": 2.38, "Bigg": 2.86}.items()
    for side, role in _SIDES.items()
}
_ARROWS = {r"\xrightarrow": "→", r"\xleftarrow": "←"}
_DECORATIONS = (r"\overline", r"\underline", r"\boxed", r"\phantom", r"\underbrace", r"\overbrace")
_ENVIRONMENTS = {
    "matrix": ("c", "", ""), "pmatrix": ("c", "(", ")"), "bmatrix": ("c", "[", "]"),
    "Bmatrix": ("c", "{", "}"), "vmatrix": ("c", "|", "|"), "Vmatrix": ("c", "‖", "‖"),
    "smallmatrix": ("c", "", ""), "cases": ("l", "{", ""), "array": ("c", "", ""),
    "aligned": ("rl", "", ""), "align": ("rl", "", ""), "split": ("rl", "", ""), "gathered": ("c", "", ""),
}  # fmt: skip


class LatexError(QuizgenError):
    """A formula that can't be set."""


def parse(latex: str) -> Row:
    return _Reader(latex).formula()


def loose_digits(latex: str) -> set[int]:
    """Where the digits are that are set in the order written, and whose shapes move nothing else.

    They are in no argument, and have no subscript or limits.
    """
    if _SHRINKS.search(latex):  # A digit of full size may then be taller than its row.
        return set()
    reader = _Reader(latex)
    behind = list(accumulate(map(len, reader.tokens)))
    reader.formula()
    return {len(latex) - behind[token] for token in reader.loose}


@cache
def _symbol(token: str, alphabet: str | None) -> Atom:
    if token in "%#$":
        raise LatexError(f"write `\\{token}` for `{token}`")
    if token.startswith("\\") and token not in symbols.SYMBOLS:
        known = [*symbols.SYMBOLS, *_COMMANDS, *symbols.SPACES]
        raise LatexError(f"unknown command `{token}`{did_you_mean(token, known)}")
    character, role = symbols.SYMBOLS.get(token, (token, "ord"))
    limits = None if role == "op" and character not in "∫∬∮" else False
    return Atom(Symbol(lettered(character, alphabet)), role, limits=limits)


class _Reader:
    def __init__(self, latex: str) -> None:
        self.tokens = _TOKEN.findall(latex)[::-1]
        self.alphabet: str | None = None
        self.depth = 0
        self.loose: list[int] = []
        """The loose digits so far, as places in `tokens`."""

    def formula(self) -> Row:
        row = self.row()
        self.expect("")
        return row

    def peek(self) -> str:
        while self.tokens and self.tokens[-1].isspace():
            self.tokens.pop()
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.peek() else ""

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def expect(self, token: str) -> None:
        found = self.take()
        if found != token:
            raise LatexError(_STRAY[found] if found or token == "}" else f"`{token}` is missing")

    def row(self, until: str = "") -> Row:
        items: list[Atom | Space | Style] = []
        while (token := self.peek()) not in _ENDS and token != until:
            if token in symbols.SPACES:
                items.append(Space(symbols.SPACES[self.take()] / 18))
            elif token in _STYLES:
                items.append(_STYLES[self.take()])
            else:
                loose = len(self.loose)
                atom = Atom(()) if token in "^_'" else self.atom()
                if self.peek() in _SCRIPT_MARKS:
                    atom = self.scripts(atom)
                if atom.below is not None or atom.limits:
                    del self.loose[loose:]
                items.append(atom)
        return tuple(items)

    def scripts(self, atom: Atom) -> Atom:
        if self.peek() in (r"\limits", r"\nolimits"):
            atom = replace(atom, limits=self.take() == r"\limits")
        primes: Row = ()
        while (token := self.peek()) in ("^", "_", "'"):
            self.take()
            if (atom.below if token == "_" else atom.above) is not None:
                raise LatexError(f"double {'sub' if token == '_' else 'super'}script: add braces")
            if token == "'":
                primes += (Atom(Symbol("′")),)
            elif token == "_":
                atom = replace(atom, below=self.argument(token))
            else:
                atom = replace(atom, above=self.argument(token))
        return replace(atom, above=primes + (atom.above or ())) if primes else atom

    def argument(self, command: str) -> Row:
        if self.peek() in _ENDS or self.peek() in "^_":
            raise LatexError(f"`{command}` lacks an argument")
        braced, loose = self.peek() == "{", len(self.loose)
        atom = self.atom()
        del self.loose[loose:]
        return atom.body if braced and isinstance(atom.body, tuple) else (atom,)

    def optional(self) -> Row:
        if not self.accept("["):
            return ()
        loose = len(self.loose)
        row = self.row(until="]")
        del self.loose[loose:]
        self.expect("]")
        return row

    def verbatim(self, command: str) -> str:
        """An argument as text, with its spaces."""
        if not self.accept("{"):
            raise LatexError(f"`{command}` needs its argument in braces")
        text, depth = "", 1
        while self.tokens:
            token = self.tokens.pop()
            depth += (token == "{") - (token == "}")
            if not depth:
                return re.sub(r"\s+", " ", text)
            if token in symbols.SPACES:
                text += " "
            elif token == "$" or token[1:].isalpha():
                raise LatexError(f"`{token}` can't be used inside `{command}`")
            elif token not in "{}":
                text += token[-1]
        raise LatexError(_STRAY[""])

    def atom(self) -> Atom:
        self.depth += 1
        if self.depth > DEEPEST:
            raise LatexError(f"it is nested more than {DEEPEST} deep")
        token = self.take()
        if token in _DIGITS:
            self.loose.append(len(self.tokens))
        atom = _COMMANDS[token](self, token) if token in _COMMANDS else _symbol(token, self.alphabet)
        self.depth -= 1
        return atom

    def group(self, _: str) -> Atom:
        row = self.row()
        self.expect("}")
        return Atom(row)

    def in_alphabet(self, command: str) -> Atom:
        outer, self.alphabet = self.alphabet, symbols.ALPHABETS[command]
        row = self.argument(command)
        self.alphabet = outer
        return Atom(row)

    def text(self, command: str) -> Atom:
        alphabet = symbols.TEXT_ALPHABETS[command]
        return Atom(Word("".join(lettered(letter, alphabet) for letter in self.verbatim(command))))

    def operator(self, command: str) -> Atom:
        limits = None if self.accept("*") else False
        return Atom(Word(self.verbatim(command)), "op", limits=limits)

    def fence(self, command: str) -> str:
        token = self.take()
        character = {"<": "⟨", ">": "⟩", r"\mid": "|"}.get(token) or symbols.SYMBOLS.get(token, (token,))[0]
        if character != "." and character not in symbols.FENCES:
            raise LatexError(f"`{command}` must be followed by a bracket, a bar or `.`")
        return character.strip(".")

    def fenced(self, command: str) -> Atom:
        fences, rows = [self.fence(command)], [self.row()]
        while self.accept(r"\middle"):
            fences.append(self.fence(r"\middle"))
            rows.append(self.row())
        self.expect(r"\right")
        return Atom(tree.Fenced((*fences, self.fence(r"\right")), tuple(rows)), "inner")

    def binomial(self, command: str) -> Atom:
        stack = tree.Fraction(self.argument(command), self.argument(command), bar=False)
        return Atom(tree.Fenced(("(", ")"), ((Atom(stack),),)))

    def root(self, command: str) -> Atom:
        degree = self.optional()
        return Atom(tree.Root(self.argument(command), degree))

    def stacked(self, command: str) -> Atom:
        script, base = self.argument(command), self.argument(command)
        role = base[0].role if len(base) == 1 and isinstance(base[0], Atom) else "ord"
        below, above = (script, None) if command == r"\underset" else (None, script)
        return Atom(base, role, below, above, limits=True)

    def arrow(self, command: str) -> Atom:
        below, label = self.optional(), self.argument(command)
        return Atom(tree.Arrow(_ARROWS[command], label), "rel", below or None, label, limits=True)

    def negated(self, command: str) -> Atom:
        struck = {"=": "≠", r"\in": "∉", r"\approx": "≉", r"\equiv": "≢", r"\subset": "⊄"}.get(self.take())
        if not struck:
            raise LatexError(rf"`{command}` works before =, \in, \approx, \equiv and \subset")
        return Atom(Symbol(struck), "rel")

    def environment(self, command: str) -> Atom:
        written = self.verbatim(command)
        name = written.removesuffix("*")
        if name not in _ENVIRONMENTS:
            raise LatexError(f"unknown environment `{written}`{did_you_mean(name, _ENVIRONMENTS)}")
        columns, left, right = _ENVIRONMENTS[name]
        if name == "array":
            columns = self.verbatim(r"\begin{array}").replace(" ", "")
            if not re.fullmatch(r"\|?([lcr]\|?)+", columns):
                raise LatexError("an array's columns are written with l, c, r and |")
        grid = Atom(self.grid(name, columns))
        self.expect(r"\end")
        if self.verbatim(r"\end") != written:
            raise LatexError(rf"`\begin{{{written}}}` is ended under another name")
        return Atom(tree.Fenced((left, right), ((grid,),)), "inner") if left else grid

    def substack(self, command: str) -> Atom:
        if not self.accept("{"):
            raise LatexError(f"`{command}` needs its argument in braces")
        grid = self.grid("smallmatrix", "c")
        self.expect("}")
        return Atom(grid)

    def grid(self, name: str, columns: str) -> tree.Grid:
        rows: list[tuple[Row, ...]] = []
        lines = []
        while True:
            if self.accept(r"\hline"):
                lines.append(len(rows))
            cells = [self.row()]
            while self.accept("&"):
                cells.append(self.row())
            rows.append(tuple(cells))
            if not self.accept(r"\\"):
                break
            # Rows are spaced by what they hold, so a hand-made gap such as [4pt] is not needed.
            if gap := re.match(r"\[[\d.]+(pt|ex|em|mm)]", "".join(self.tokens[:-12:-1])):
                del self.tokens[-gap.end() :]
        if len(rows) > 1 and rows[-1] == ((),):
            rows.pop()
        return tree.Grid(name, columns, tuple(rows), tuple(lines))


_COMMANDS: dict[str, Callable[[_Reader, str], Atom]] = {
    "{": _Reader.group,
    r"\left": _Reader.fenced,
    r"\sqrt": _Reader.root,
    r"\binom": _Reader.binomial,
    r"\begin": _Reader.environment,
    r"\substack": _Reader.substack,
    r"\operatorname": _Reader.operator,
    r"\not": _Reader.negated,
    **dict.fromkeys((r"\bmod", r"\mod"), lambda *_: Atom(Word("mod"), "bin")),
    **dict.fromkeys((r"\overset", r"\underset", r"\stackrel"), _Reader.stacked),
    **dict.fromkeys(_ARROWS, _Reader.arrow),
    **dict.fromkeys(symbols.ALPHABETS, _Reader.in_alphabet),
    **dict.fromkeys(symbols.TEXT_ALPHABETS, _Reader.text),
    **dict.fromkeys(symbols.FUNCTIONS, lambda _, c: Atom(Word(symbols.FUNCTIONS[c]), "op")),
    **dict.fromkeys(
        symbols.FUNCTIONS_WITH_LIMITS,
        lambda _, c: Atom(Word(symbols.FUNCTIONS_WITH_LIMITS[c]), "op", limits=None),
    ),
    **dict.fromkeys(
        symbols.ACCENTS, lambda r, c: Atom(tree.Accent(r.argument(c), symbols.ACCENTS[c], "wide" in c))
    ),
    **dict.fromkeys(
        _FRACTIONS, lambda r, c: Atom(tree.Fraction(r.argument(c), r.argument(c), _FRACTIONS[c]))
    ),
    **dict.fromkeys(_DECORATIONS, lambda r, c: Atom(tree.Decorated(r.argument(c), c), limits="brace" in c)),
    **dict.fromkeys(_BIG, lambda r, c: Atom(tree.BigFence(r.fence(c), _BIG[c][0]), _BIG[c][1])),
    **dict.fromkeys(
        _ROLES, lambda r, c: Atom(r.argument(c), _ROLES[c], limits=None if _ROLES[c] == "op" else False)
    ),
}
