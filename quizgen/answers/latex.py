"""LaTeX, as students type it, rewritten as plain text."""

import re

from quizgen.engine.lettering import ACCENTS, GREEK

_SIGNS = GREEK | {
    "varepsilon": "ε", "varphi": "φ", "times": "×", "cdot": "·", "ast": "*", "div": "/", "odot": "⊙",
    "circ": "⊙", "pm": "±", "mp": "±", "approx": "≈", "simeq": "≈", "sim": "~", "infty": "∞", "top": "T",
    "intercal": "T", "prime": "'", "lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "lvert": "|",
    "rvert": "|", "vert": "|", "quad": " ", "qquad": " ", "checkmark": "√", "partial": "∂", "neq": "≠",
    "ne": "≠", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "Rightarrow": "⇒", "to": "→",
}  # fmt: skip
_SILENT = re.compile(
    r"\$|\\[()\[\]!]|\\(?:left|right|[bB]igg?[lr]?|displaystyle|limits|rm|bf)(?![A-Za-z])\.?"
)
_MATRIX = re.compile(r"\\begin\{(?:array\}\s*\{[lcr| ]*|[a-zB]*matrix)\}(.*?)\\end\{\w+\}", re.DOTALL)
_ROW_END = re.compile(r"\\\\(?:\[[\d.]+[a-z]{2}\])?")
_COMMAND = re.compile(r"\\([A-Za-z]+|.)", re.DOTALL)
_STYLE = re.compile(r"text\w*|math[a-z]+|operatorname|boxed|boldsymbol|bm|vec|mbox")
_ARGUMENT = re.compile(r"\s*(\\[A-Za-z]+|.)", re.DOTALL)
_MIXED_NUMBER = re.compile(r"(?<![\w.^])(\d+) ?\\[dt]?frac\{(\d+)\}\{(\d+)\}")
_THIN_THOUSANDS = re.compile(r"(?<=\d)\\,(?=\d{3}(?!\d))")
_ROOT_INDEX = re.compile(r"\[(\w+)\]")
_RECURRING_DIGITS = re.compile(r"\\(?:overline|bar|dot) ?(?:\{(\d+)\}|(\d))")
_MOST_NESTED = 30


def to_plain(text: str) -> str:
    """Braces are kept where they group. What is not understood is left for the reader to refuse."""
    text = _MATRIX.sub(_rows, _THIN_THOUSANDS.sub("", text))
    text = _RECURRING_DIGITS.sub(lambda digits: "\u0307".join(digits[1] or digits[2]) + "\u0307", text)
    text = _MIXED_NUMBER.sub(r"\1 \2/\3", _SILENT.sub("", text.replace("\\\\", ";")))
    return _expand(text.replace("{,}", ","), 0)


def _rows(match: re.Match[str]) -> str:
    rows = (" ".join(row.split()).replace("&", ",") for row in _ROW_END.split(match[1]))
    return "[" + ",".join(f"[{row}]" for row in rows if row) + "]"


def _expand(text: str, depth: int) -> str:
    if depth > _MOST_NESTED:
        return text
    pieces, position = [], 0
    while command := _COMMAND.search(text, position):
        pieces.append(text[position : command.start()])
        plain, position = _command(command[1], text, command.end(), depth)
        pieces.append(plain)
    return "".join(pieces) + text[position:]


def _command(name: str, text: str, position: int, depth: int) -> tuple[str, int]:
    """A command's plain text, and the position after its arguments."""

    def argument() -> str:
        nonlocal position
        inside, position = _argument(text, position)
        return _expand(inside, depth + 1)

    accent = ACCENTS.get(name.removeprefix("wide").replace("overline", "bar"))
    if name in ("frac", "dfrac", "tfrac", "cfrac"):
        plain = "{{" + argument() + "}/{" + argument() + "}}"
    elif name == "sqrt" and (index := _ROOT_INDEX.match(text, position)):
        position = index.end()
        plain = "{{" + argument() + "}^{1/" + index[1] + "}}"
    elif name == "sqrt" and not text.startswith("(", position):
        plain = "√{" + argument() + "}"
    elif accent:
        plain = argument() + accent
    elif _STYLE.fullmatch(name):
        plain = argument()
    elif name in ",;: \n":
        plain = " "
    else:
        plain = _SIGNS.get(name, f" {name}" if name.isalpha() else name)
    return plain, position


def _argument(text: str, position: int) -> tuple[str, int]:
    first = _ARGUMENT.match(text, position)
    if not first:
        return "", len(text)
    if first[1] != "{":
        return first[1], first.end()
    depth = 0
    for end in range(first.start(1), len(text)):
        depth += (text[end] == "{") - (text[end] == "}")
        if depth == 0:
            return text[first.end() : end], end + 1
    return text[first.start(1) :], len(text)
