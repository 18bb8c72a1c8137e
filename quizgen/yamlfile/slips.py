"""Names the slips that people make in typing YAML."""

import re
from itertools import pairwise
from typing import Any

import yaml

from quizgen.language import Message

QUOTING = Message(
    "in double quotes YAML takes `\\` for an escape, which breaks LaTeX; use single quotes or a `|` block",
    "YAML 把双引号中的 `\\` 当作转义符，会破坏 LaTeX；请改用单引号或 `|` 文本块",
)
EATEN_BACKSLASH = re.compile(r"[\x00-\x09\x0b-\x1f\x85\u2028\u2029]|\n(?:abla|u|eq?|ot|orm)\b")
WIDE_INDENT = Message(
    "the line is indented with a full-width space; type ordinary spaces",
    "该行用了全角空格缩进；请改用半角空格",
)
TIGHT_COLON = Message("put a space after the colon", "冒号后面要加一个空格")
_MISTYPED = {
    re.compile("```"): Message(
        "remove the lines of backticks, which are Markdown and not YAML",
        "请删去由反引号组成的行，那是 Markdown 的标记，不是 YAML",
    ),
    re.compile(r"[ -]*[a-z_]\w*：", re.ASCII): Message(
        "the colon is full-width; type `:` and a space", "这里是全角冒号；请改用半角的 `:` 加一个空格"
    ),
    re.compile(r" *[\u3000\xa0]\s*(?:[\w.-]+:|- )"): WIDE_INDENT,
    re.compile(r"[ -]*[a-z_]\w*:[^\s/]", re.ASCII): TIGHT_COLON,
    re.compile(r"[^#$]*: [{\[][^$]*[\]}] *，"): Message(
        "the comma is full-width; type `,`", "这里是全角逗号；请改用半角的 `,`"
    ),
}
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
GROUPED_NUMBER = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?\d{1,3},\d{1,2}")
_GROUPED_PAIRS = re.compile(r"[1-9]\d?,\d{3}(?:,[1-9]\d?,\d{3})+")
# `[64,128, 256]` and `[10,100, 1000]` are lists of sizes, however they are spaced.
_POWERS = [{str(base**power) for power in range(1, 20)} for base in (2, 10)]
_ADVICE = {
    "unknown escape": QUOTING,
    "hexdecimal": QUOTING,
    "mapping values are not allowed": Message(
        "put text that holds `: ` in single quotes or a `|` block",
        "含有 `: ` 的文字请放在单引号或 `|` 文本块中",
    ),
    "cannot start any token": Message(
        "indent with spaces, and put text that starts with a symbol in single quotes",
        "请用空格缩进；以符号开头的文字请放在单引号中",
    ),
    "tab character": Message("indent with spaces", "请用空格缩进，不要用制表符"),
    "did not find expected": Message(
        "check the indentation, and put text that starts with a symbol in single quotes",
        "请检查缩进；以符号开头的文字请放在单引号中",
    ),
}


def syntax_slip(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    problem, line = str(error.problem), error.problem_mark.line + 1 if error.problem_mark else 1
    numbered = enumerate(LINE_BREAK.split(text)[:line], 1)
    filled = [(number, written) for number, written in numbered if written.strip()[:1] not in ("", "#")]
    # YAML takes a mistyped line for text, and only stumbles on the next.
    for number, written in filled[-2:]:
        for pattern, cause in _MISTYPED.items():
            if pattern.match(written):
                return number, cause
    if advice := next((advice for cue, advice in _ADVICE.items() if cue in problem), None):
        return line, Message(f"{problem}; {advice}", f"YAML 格式有误；{advice.phrase.zh}")
    return line, Message(problem, f"YAML 格式有误：{problem}")


def split_number(entries: list[Any], are_alternatives: bool) -> str | None:
    """The `1,200` of `[1,200, 1,500]`. A list with no spaces at all, such as `[64,128,256]`, is ordinary."""
    if not all(type(entry) is yaml.ScalarEvent and not entry.style for entry in entries):
        return None
    if any(all(entry.value in powers for entry in entries) for powers in _POWERS):
        return None
    runs = [entry.value for entry in entries[:1]]
    is_spaced = False
    for before, entry in pairwise(entries):
        if entry.start_mark.index == before.end_mark.index + 1:
            runs[-1] += f",{entry.value}"
        else:
            runs.append(entry.value)
            is_spaced |= are_alternatives or entry.start_mark.line == before.end_mark.line
    for run in runs:
        if GROUPED_NUMBER.fullmatch(run) and is_spaced:
            return str(run)
        if padded := re.search(r"\b[1-9]\d{0,2},0\d\d\b", run):
            return padded[0]
        if are_alternatives and _GROUPED_PAIRS.fullmatch(run):
            return ",".join(run.split(",")[:2])
    decimals = [run for run in runs if _DECIMAL_COMMA.fullmatch(run)]
    return decimals[0] if are_alternatives and len(decimals) > 1 else None
