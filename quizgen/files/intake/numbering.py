"""Labels that only the paper makes sense of: `26（1）` for its first part, and `1-5` for five questions."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase

from quizgen import answers
from quizgen.exam.model import Part
from quizgen.files.naming import ORDINAL, QUESTION, fold, lettered, ordinal_in

_NUMBERED = re.compile(rf"(?:[-*] )?{QUESTION}[ .、:]{{0,3}}{ORDINAL}", re.IGNORECASE)
# Without a colon, `26.1` is a number, `26-1 = 25` a sum, and `26 -1 3` a row of a matrix.
_JOINED = re.compile(
    rf"{QUESTION}(?:[-_–—]|(?: ?[-_–—] ?|\.)(?=[0-9]+ ?:))(?P<ordinal>[0-9]{{1,2}})"
    r"(?= ?[:、]|\.(?!\d)| +(?![ =]|[-+*/×] ))",
    re.IGNORECASE,
)
_LIKE_WORKING = re.compile(r"\d+ ?\(\d+\)(?:$| ?[-+*/^×(=])|\d+[-–—]\d+ (?![:、])")
_LETTERED = re.compile(r"\d{1,3}[a-z](?:$|[ :.、)])")
_ORDINAL = re.compile(rf"(?!第[0-9]+题){ORDINAL}")
_QUESTION_ALONE = re.compile(rf"{QUESTION} ?[.、:]?", re.IGNORECASE)
_OTHER_LABEL = re.compile(rf"{QUESTION}(?:[a-z]? ?[:、.]|(?<=题))", re.IGNORECASE)
_MARK = re.compile(r"\s*(?:(?P<colon>\.?\s*:)|[、=,;]|\.(?!\d)|(?<=[)①-⒇问题])\.)?")
_RANGE = re.compile(rf"{QUESTION} ?(?:[-~–—]{{1,2}}|到|至) ?(?P<last>[0-9]{{1,3}})题?", re.IGNORECASE)
_PICKS = re.compile(r"[A-ETF√✓×✗对错_?][A-ETF√✓×✗对错_?\s,;、]+\.?", re.IGNORECASE)
_NEXT_RUN = re.compile(r"(?<=[^\d第])(?=第?[0-9]{1,3} ?(?:[-~–—]{1,2}|到|至) ?[0-9])")
_MOST_RUNS = 20


@dataclass(frozen=True)
class Numbered:
    """A part's label at the start of a line."""

    label: str
    end: int
    has_colon: bool
    goes_on: bool = False
    """Whether it takes its question from the part above, as `（2）` does under `26（1）`."""


@dataclass(frozen=True)
class Run:
    """One line for several questions, as in `1-5: BAABA`."""

    labels: Sequence[str]
    picks: Sequence[str]
    """One for each label, or none if they can't be shared out for certain."""


def numbered_labels(
    folded: Mapping[int, str], labels: Container[str]
) -> tuple[dict[int, Numbered], set[int]]:
    """By line number. With them come the lines that only head a question, as `26.` above `（1）` does."""
    found = {number: one for number, text in folded.items() if (one := _in_full(text, labels))}
    if any(map(_LETTERED.match, folded.values())):
        found = {number: one for number, one in found.items() if not may_be_working(folded[number])}
    in_full = {one.label for one in found.values()}
    headings: set[int] = set()
    question, reached, heading, is_answer_due = "", 0, 0, False
    for (number, text), below in zip(folded.items(), [*folded.values(), ""][1:], strict=True):
        if one := found.get(number):
            question, reached, heading = one.label[:-1], ascii_lowercase.find(one.label[-1]) + 1, 0
        elif (alone := _QUESTION_ALONE.fullmatch(text)) and lettered(alone["number"], 1) in labels:
            if not (is_answer_due and text.isdigit()) or part_opening(below, text + "a") == text + "a":
                question, reached, heading = alone["number"], 0, number
        elif match := _ORDINAL.match(text):
            label, is_later = lettered(question, ordinal_in(match)), ordinal_in(match) > reached
            one = _with_mark(label, text, match.end())
            if not (question and is_later and label in labels) or label in in_full:
                question = ""  # The student's own list, or another question's number.
            elif one.has_colon or text[one.end :] or not is_answer_due:
                found[number], reached = replace(one, goes_on=reached > 0), ordinal_in(match)
                headings.add(heading)
        elif not reached or _OTHER_LABEL.match(text):
            question = ""
        is_answer_due = number in found and not text[found[number].end :]
    return found if _is_a_style(found, folded) else {}, headings - {0}


def _is_a_style(found: Mapping[int, Numbered], folded: Mapping[int, str]) -> bool:
    """`8(2) = 16` and `1-2 layers` are labels only beside a plainer one, or another part of the question."""
    labels = {one.label for one in found.values()}
    has_siblings = len({label[:-1] for label in labels}) < len(labels)
    return has_siblings or not all(may_be_working(folded[number]) for number in found)


def may_be_working(text: str) -> bool:
    return bool(_LIKE_WORKING.match(text))


def _in_full(text: str, labels: Container[str]) -> Numbered | None:
    match = _NUMBERED.match(text) or _JOINED.match(text)
    if match and (label := lettered(match["number"], ordinal_in(match))) in labels:
        return _with_mark(label, text, match.end())
    return None


def _with_mark(label: str, text: str, end: int) -> Numbered:
    mark = _MARK.match(text, end)
    return Numbered(label, mark.end() if mark else end, bool(mark and mark["colon"]))


def starts_with_number(text: str) -> bool:
    """Whether folded text plainly starts with such a label, whatever the paper."""
    joined = _RANGE.match(text) or _JOINED.match(text)
    rest = text[joined.end() :].strip() if joined else ""
    return bool(_NUMBERED.match(text) or rest.startswith(":") or _PICKS.fullmatch(rest))


def later_parts_in(typed: str, label: str) -> list[str]:
    """Of `3 （2）-3 （3）6`, which follows `26（1）`."""
    named = (lettered(label[:-1], ordinal_in(match)) for match in _ORDINAL.finditer(fold(typed)))
    return [other for other in named if other > label]


def part_opening(text: str, label: str) -> str:
    """The `26b` of a line that starts with `（2）`, somewhere below `26（1）`."""
    match = _ORDINAL.match(text)
    return lettered(label[:-1], ordinal_in(match)) if match else ""


def run_in(text: str, parts: Mapping[str, Part]) -> Run | None:
    """Runs that share a line count as one."""
    runs = [_one_run(piece, parts) for piece in _NEXT_RUN.split(text, _MOST_RUNS)]
    if runs[0] is None:
        return None
    labels = [label for run in runs if run for label in run.labels]
    picks = [pick for run in runs if run for pick in run.picks]
    return Run(labels, picks if all(run and run.picks for run in runs) else ())


def _one_run(text: str, parts: Mapping[str, Part]) -> Run | None:
    if not (match := _RANGE.match(text)):
        return None
    labels = [str(number) for number in range(int(match["number"]), int(match["last"]) + 1)]
    mark = _with_mark("", text, match.end())
    rest = text[mark.end :].strip()
    if len(labels) < 2 or not set(labels) <= parts.keys():
        return None
    if not _PICKS.fullmatch(rest):
        return Run(labels, ()) if mark.has_colon and rest else None
    return Run(labels, _shared_out(rest, [parts[label] for label in labels]))


def picks_for_several(text: str, parts: Sequence[Part]) -> int:
    """How many of these parts `A A D` or `AB CD` would answer in turn. `A B` is one multiple answer."""
    is_one_multi = parts[0].form.kind == "multi" and not re.search(r"[^\W\d]{2}", text)
    if is_one_multi or not _PICKS.fullmatch(text) or len(text.strip("_? .")) < 2:  # As in `___` and `_B_`.
        return 0
    return next((count for count in range(2, len(parts) + 1) if _shared_out(text, parts[:count])), 0)


def _shared_out(text: str, parts: Sequence[Part]) -> list[str]:
    groups = re.findall(r"[^\s,;、.]+", text)
    has_multi = any(part.form.kind == "multi" for part in parts)
    picks = groups if has_multi else list("".join(groups))
    return picks if len(picks) == len(parts) and all(map(_suits, picks, parts)) else []


def _suits(pick: str, part: Part) -> bool:
    if not answers.is_picked(part.form.kind) or (len(pick) > 1 and part.form.kind != "multi"):
        return False
    return part.judge(pick).verdict is not answers.Verdict.UNREADABLE
