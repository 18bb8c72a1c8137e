"""An option that is picked by its text, with or without its letter."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from quizgen.answers.kinds import kind_of
from quizgen.answers.model import Form, Key
from quizgen.answers.operations import judge
from quizgen.answers.tidy import tidy, unwrapped
from quizgen.answers.working import without_lead_in

_LETTER_FIRST = re.compile(r"选?\(?([A-Za-z])(?: ?[.):,] ?| - | |(?=[(\u4e00-\u9fff]))(.+)", re.DOTALL)
_NEXT_OPTION = re.compile(r"[;\n┋] ?|[, ]+(?=\(?[A-E][.):])")
_NEXT_ITEM = re.compile(r",? ?(?:[;\n┋和及]|\band )|,(?!\d{3}\b)")
_IDLE_SPACE = re.compile(r"(?<!\d)\s|\s(?!\d)")
_OPENING_CAPITAL = re.compile(r"^[A-Z](?=(?:[a-z]? )?[a-z]{2})")


def as_letters(form: Form, options: Sequence[str], typed: str) -> str:
    """The letters of the options that the text quotes in full, or else the text as it was."""
    if not options or len(typed) > kind_of(form.kind).max_length:
        return typed
    if judge(form, Key("A"), typed).value is not None:  # Letters come first, whatever the options say.
        return typed
    text, printed = tidy(typed), [_plain(tidy(option)) for option in options]
    if _may_be_places(form, text if _plain(text) in printed else without_lead_in(text)):
        return typed
    letters = [_letter(text, printed)]
    if form.kind == "multi" and not all(letters):
        # An option such as "x and y" must not be taken for two others.
        is_joined = any(_NEXT_ITEM.search(one) and _plain(one) in _plain(text) for one in map(tidy, options))
        for between in (_NEXT_OPTION,) if is_joined else (_NEXT_OPTION, _NEXT_ITEM):
            if not all(letters):
                letters = [_letter(piece.strip(), printed) for piece in between.split(text)]
    return "".join(letters) if all(letters) else typed


def _may_be_places(form: Form, text: str) -> bool:
    """`2` may be the option that says 2, or the second one."""
    digits = re.sub(r"[\s,;()和及]|and", "", text)
    are_places = set(digits) <= set("123456789"[: form.options])
    return are_places and (form.kind == "multi" or len(digits) == 1)


def _letter(text: str, printed: Sequence[str]) -> str:
    """Empty unless exactly one option fits."""
    found = set()
    for spelling in {text, without_lead_in(text)}:
        lettered = _LETTER_FIRST.fullmatch(spelling)
        for letter, option in zip(ascii_uppercase, printed, strict=False):
            said = [spelling]
            if lettered and lettered[1].upper() == letter:
                said += [lettered[2], unwrapped(lettered[2])]
            if option and option in map(_plain, said):
                found.add(letter)
    return found.pop() if len(found) == 1 else ""


def _plain(text: str) -> str:
    """Case counts after the first letter, as it does in mW and MW."""
    return _IDLE_SPACE.sub("", _OPENING_CAPITAL.sub(lambda first: first[0].lower(), text.rstrip(".,; ")))
