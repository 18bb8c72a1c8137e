"""A measured value with its uncertainty, which is one answer and no hedge."""

import re

from quizgen.language import Phrase

UNCERTAIN = Phrase("The value is right, and is given with an uncertainty.", "数值正确，但附带了不确定度。")

_UNCERTAINTY = r" ?(?:±|\+/?-|正负) ?\d*\.?\d+(?:e[-+]?\d+)?"
_BRACKETED = re.compile(rf"\(([-+]?[\d.]+){_UNCERTAINTY}\)", re.IGNORECASE)
_AFTER_VALUE = re.compile(rf"(?<=[^-+*/^×·(\s])(?: ?\({_UNCERTAINTY}[^()]*\)|{_UNCERTAINTY})", re.IGNORECASE)
_OWN_SCALE = re.compile(r"^ ?(?:%|[x×*·] ?10\^[({]?[-+]?\d+[)}]?)")


def central_values(text: str) -> list[str]:
    """What tidied text may come to without its uncertainty. Nothing if it has none."""
    if _BRACKETED.search(text):
        return [_BRACKETED.sub(r"\1", text, count=1)]
    if not (match := _AFTER_VALUE.search(text)):
        return []
    value, rest = text[: match.start()], text[match.end() :]
    # A unit, a % or a power of ten at the end may be the value's too, or the uncertainty's alone.
    spellings = [value + rest, value + _OWN_SCALE.sub("", rest)]
    return list(dict.fromkeys(spellings if value[-1].isdigit() else [*spellings, value]))
