"""Reads a formula's tokens into rows of atoms with their scripts. What each command does is passed in."""

import re
from collections.abc import Callable
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.language import Message
from quizgen.render.maths import symbols
from quizgen.render.maths.tree import Atom, Row, Space, Style, Symbol

DEEPEST = 40
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_DIGITS = frozenset("0123456789")
_ENDS = {"", "}", "&", r"\\", r"\right", r"\middle", r"\end"}
_SCRIPT_MARKS = {"^", "_", "'", r"\limits", r"\nolimits"}
_STRAY: dict[str, str] = {
    "": Message("a `{` is never closed", "`{` 没有配对的 `}`"),
    "}": Message("a `}` closes nothing", "`}` 没有配对的 `{`"),
    "&": Message("`&` is outside a matrix or `aligned`", "`&` 只能用在矩阵或 `aligned` 中"),
    r"\\": Message(r"`\\` is outside a matrix or `aligned`", "`\\\\` 只能用在矩阵或 `aligned` 中"),
    r"\right": Message(r"`\right` has no `\left`", "`\\right` 缺少配对的 `\\left`"),
    r"\middle": Message(r"`\middle` has no `\left`", "`\\middle` 缺少配对的 `\\left`"),
    r"\end": Message(r"`\end` has no `\begin`", "`\\end` 缺少配对的 `\\begin`"),
}
_STYLES = {r"\displaystyle": Style.DISPLAY, r"\textstyle": Style.TEXT, r"\scriptstyle": Style.SCRIPT}


class LatexError(QuizgenError):
    """A formula that can't be set."""


class Reader:
    def __init__(self, latex: str, read_atom: Callable[["Reader", str], Atom]) -> None:
        self._read_atom = read_atom
        self.tokens: list[str] = _TOKEN.findall(latex)[::-1]
        self.alphabet: str | None = None
        self.depth = 0
        self.loose: list[int] = []
        """The loose digits so far, as places in `tokens`."""

    def formula(self) -> Row:
        row = self.row()
        self.expect("")
        return row

    def peek(self) -> str:
        while self.tokens:
            if not (token := self.tokens[-1]).isspace():
                return token
            self.tokens.pop()
        return ""

    def take(self) -> str:
        while self.tokens:
            if not (token := self.tokens.pop()).isspace():
                return token
        return ""

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def expect(self, token: str) -> None:
        found = self.take()
        if found != token:
            raise LatexError(
                _STRAY[found]
                if found or token == "}"
                else Message(f"`{token}` is missing", f"缺少 `{token}`")
            )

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
                raise LatexError(
                    f"double {'sub' if token == '_' else 'super'}script: add braces",
                    f"连用了两个 `{token}`：请加上花括号",
                )
            if token == "'":
                primes += (Atom(Symbol("′")),)
            elif token == "_":
                atom = replace(atom, below=self.argument(token))
            else:
                atom = replace(atom, above=self.argument(token))
        return replace(atom, above=primes + (atom.above or ())) if primes else atom

    def argument(self, command: str) -> Row:
        if self.peek() in _ENDS or self.peek() in "^_":
            raise LatexError(f"`{command}` lacks an argument", f"`{command}` 缺少参数")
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

    def open_argument(self, command: str) -> None:
        if not self.accept("{"):
            raise LatexError(f"`{command}` needs its argument in braces", f"`{command}` 的参数要放在花括号中")

    def verbatim(self, command: str) -> str:
        """An argument as text, with its spaces."""
        self.open_argument(command)
        text, depth = "", 1
        while self.tokens:
            token = self.tokens.pop()
            depth += (token == "{") - (token == "}")
            if not depth:
                return re.sub(r"\s+", " ", text)
            if token in symbols.SPACES:
                text += " "
            elif token == "$" or token[1:].isalpha():
                raise LatexError(
                    f"`{token}` can't be used inside `{command}`", f"`{token}` 不能用在 `{command}` 中"
                )
            elif token not in "{}":
                text += token[-1]
        raise LatexError(_STRAY[""])

    def atom(self) -> Atom:
        self.depth += 1
        if self.depth > DEEPEST:
            raise LatexError(f"it is nested more than {DEEPEST} deep", f"嵌套超过 {DEEPEST} 层")
        token = self.take()
        if token in _DIGITS:
            self.loose.append(len(self.tokens))
        atom = self._read_atom(self, token)
        self.depth -= 1
        return atom
