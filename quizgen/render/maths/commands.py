"""The atom that each LaTeX command or character stands for."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import cache

from quizgen.errors import did_you_mean
from quizgen.language import Message
from quizgen.render.maths import symbols, tree
from quizgen.render.maths.environments import environment, substack
from quizgen.render.maths.reader import LatexError, Reader
from quizgen.render.maths.symbols import Role, lettered
from quizgen.render.maths.tree import Atom, Style, Symbol, Word

_FRACTIONS = {r"\frac": None, r"\dfrac": Style.DISPLAY, r"\cfrac": Style.DISPLAY, r"\tfrac": Style.TEXT}
_ROLES: dict[str, Role] = {r"\mathord": "ord", r"\mathop": "op", r"\mathbin": "bin", r"\mathrel": "rel"}
_SIDES: dict[str, Role] = {"": "ord", "l": "open", "r": "close", "m": "rel"}
_BIG = {
    f"\\{name}{side}": (size, role)
    for name, size in {"big": 1.18, "Big": 1.66, "bigg": 2.38, "Bigg": 2.86}.items()
    for side, role in _SIDES.items()
}
_INFIX = {r"\choose": r"\binom", r"\over": r"\frac"}
_INSTEAD = {
    **dict.fromkeys((r"\ce", r"\ch"), r"\mathrm{2H_2 + O_2 \xlongequal{\Delta} 2H_2O}"),
    **dict.fromkeys((r"\pu", r"\SI", r"\si", r"\qty", r"\unit"), r"9.8\,\mathrm{m/s^2}"),
    **dict.fromkeys((r"\bf", r"\bold", r"\color"), r"\mathbf{x}"),
    r"\rm": r"\mathrm{x}",
    r"\it": r"\mathit{x}",
    r"\overrightarrow": r"\vec{x}",
    r"\celsius": r"25\,^\circ\mathrm{C}",
    r"\ohm": r"5\,\Omega",
}
_ALIKE = 0.8
_ARROWS = {
    r"\xrightarrow": "→", r"\xleftarrow": "←", r"\xleftrightarrow": "↔", r"\xRightarrow": "⇒",
    r"\xLeftarrow": "⇐", r"\xLeftrightarrow": "⇔", r"\xrightleftharpoons": "⇌", r"\xlongequal": "=",
}  # fmt: skip
_DECORATIONS = (r"\overline", r"\underline", r"\boxed", r"\phantom", r"\underbrace", r"\overbrace")


def read_atom(reader: Reader, token: str) -> Atom:
    """Takes a command's arguments from the reader."""
    return _COMMANDS[token](reader, token) if token in _COMMANDS else _symbol(token, reader.alphabet)


@cache
def _symbol(token: str, alphabet: str | None) -> Atom:
    if token in "%#$":
        raise LatexError(f"write `\\{token}` for `{token}`", f"`{token}` 请写成 `\\{token}`")
    if token in _INFIX:
        raise LatexError(
            f"write `{_INFIX[token]}{{a}}{{b}}` for `{{a {token} b}}`",
            f"`{{a {token} b}}` 请写成 `{_INFIX[token]}{{a}}{{b}}`",
        )
    if token.startswith("\\") and token not in symbols.SYMBOLS:
        mend = _mend_for(token)
        raise LatexError(Message(f"unknown command `{token}`", f"不支持命令 `{token}`") + mend)
    character, role = symbols.SYMBOLS.get(token, (token, "ord"))
    limits = None if role == "op" and character not in "∫∬∮" else False
    return Atom(Symbol(lettered(character, alphabet)), role, limits=limits)


def _mend_for(command: str) -> str:
    """Only a slip of the keys is guessed at. A command that is merely alike means something else."""
    if example := _INSTEAD.get(command):
        return Message(f"; write it as in `{example}`", f"；请仿照 `{example}` 来写")
    known = [*symbols.SYMBOLS, *_COMMANDS, *symbols.SPACES]
    return did_you_mean(command, get_close_matches(command, known, cutoff=_ALIKE))


def _group(reader: Reader, _: str) -> Atom:
    row = reader.row()
    reader.expect("}")
    return Atom(row)


def _in_alphabet(reader: Reader, command: str) -> Atom:
    outer, reader.alphabet = reader.alphabet, symbols.ALPHABETS[command]
    row = reader.argument(command)
    reader.alphabet = outer
    return Atom(row)


def _text(reader: Reader, command: str) -> Atom:
    alphabet = symbols.TEXT_ALPHABETS[command]
    return Atom(Word("".join(lettered(letter, alphabet) for letter in reader.verbatim(command))))


def _operator(reader: Reader, command: str) -> Atom:
    limits = None if reader.accept("*") else False
    return Atom(Word(reader.verbatim(command)), "op", limits=limits)


def _fence(reader: Reader, command: str) -> str:
    token = reader.take()
    character = {"<": "⟨", ">": "⟩", r"\mid": "|"}.get(token) or symbols.SYMBOLS.get(token, (token,))[0]
    if character != "." and character not in symbols.FENCES:
        raise LatexError(
            f"`{command}` must be followed by a bracket, a bar or `.`",
            f"`{command}` 后面应为括号、竖线或 `.`",
        )
    return character.strip(".")


def _fenced(reader: Reader, command: str) -> Atom:
    fences, rows = [_fence(reader, command)], [reader.row()]
    while reader.accept(r"\middle"):
        fences.append(_fence(reader, r"\middle"))
        rows.append(reader.row())
    reader.expect(r"\right")
    return Atom(tree.Fenced((*fences, _fence(reader, r"\right")), tuple(rows)), "inner")


def _binomial(reader: Reader, command: str) -> Atom:
    stack = tree.Fraction(reader.argument(command), reader.argument(command), bar=False)
    return Atom(tree.Fenced(("(", ")"), ((Atom(stack),),)))


def _root(reader: Reader, command: str) -> Atom:
    degree = reader.optional()
    return Atom(tree.Root(reader.argument(command), degree))


def _stacked(reader: Reader, command: str) -> Atom:
    script, base = reader.argument(command), reader.argument(command)
    role = base[0].role if len(base) == 1 and isinstance(base[0], Atom) else "ord"
    below, above = (script, None) if command == r"\underset" else (None, script)
    return Atom(base, role, below, above, limits=True)


def _arrow(reader: Reader, command: str) -> Atom:
    below, label = reader.optional(), reader.argument(command)
    return Atom(tree.Arrow(_ARROWS[command], label), "rel", below or None, label, limits=True)


def _negated(reader: Reader, command: str) -> Atom:
    struck = {"=": "≠", r"\in": "∉", r"\approx": "≉", r"\equiv": "≢", r"\subset": "⊄"}.get(reader.take())
    if not struck:
        raise LatexError(
            rf"`{command}` works before =, \in, \approx, \equiv and \subset",
            f"`{command}` 只能用在 =、\\in、\\approx、\\equiv 和 \\subset 之前",
        )
    return Atom(Symbol(struck), "rel")


_COMMANDS: dict[str, Callable[[Reader, str], Atom]] = {
    "{": _group,
    r"\left": _fenced,
    r"\sqrt": _root,
    r"\binom": _binomial,
    r"\begin": environment,
    r"\substack": substack,
    r"\operatorname": _operator,
    r"\not": _negated,
    **dict.fromkeys((r"\bmod", r"\mod"), lambda *_: Atom(Word("mod"), "bin")),
    **dict.fromkeys((r"\overset", r"\underset", r"\stackrel"), _stacked),
    **dict.fromkeys(_ARROWS, _arrow),
    **dict.fromkeys(symbols.ALPHABETS, _in_alphabet),
    **dict.fromkeys(symbols.TEXT_ALPHABETS, _text),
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
    **dict.fromkeys(_BIG, lambda r, c: Atom(tree.BigFence(_fence(r, c), _BIG[c][0]), _BIG[c][1])),
    **dict.fromkeys(
        _ROLES, lambda r, c: Atom(r.argument(c), _ROLES[c], limits=None if _ROLES[c] == "op" else False)
    ),
}
