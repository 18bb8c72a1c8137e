"""What can be done with an answer of any kind."""

from typing import Any

from quizgen.answers import tolerance
from quizgen.answers.entry_names import is_out_of_order
from quizgen.answers.kinds import kind_of
from quizgen.answers.model import Form, Judgement, Key, KindName, Verdict
from quizgen.answers.reasons import OUT_OF_ORDER, Unreadable, too_long
from quizgen.language import Language


def judge(form: Form, key: Key, typed: str, ask: str = "") -> Judgement:
    """Mark typed text against a key. `ask` may name the entries of the answer. No text makes this raise."""
    kind, typed = kind_of(form.kind), typed.strip()
    try:
        if len(typed) > kind.max_length:
            raise too_long(kind.max_length)
        if is_out_of_order(form.kind, key, ask, typed):
            raise Unreadable(OUT_OF_ORDER)
        return Judgement(Verdict.BLANK) if kind.is_blank(key, typed) else kind.judge(form, key, typed)
    except Unreadable as error:
        return Judgement(Verdict.UNREADABLE, reason=error.reason)


def preview(form: Form, typed: str, language: Language) -> str | None:
    """Markdown that shows how the text is being read, or None if it is blank or can't be read."""
    kind, typed = kind_of(form.kind), typed.strip()
    if len(typed) > kind.max_length or kind.is_blank(None, typed):
        return None
    try:
        return kind.preview(form, typed, language)
    except Unreadable:
        return None


def is_left_as_formula(form: Form, typed: str) -> bool:
    """Whether a number that must be worked out has not been. No key is consulted, so it gives none away."""
    return bool(preview(form, typed, "en")) and kind_of(form.kind).is_left_as_formula(form, typed.strip())


def to_key(form: Form, value: Any) -> Any:
    """A computed value as `Key.value`. Raises ValueError if it doesn't suit the kind or isn't finite."""
    return kind_of(form.kind).to_key(form, value)


def from_key(form: Form, value: Any) -> Any:
    """A `Key.value` as something to compute with. Raises ValueError if a formula can't be built."""
    return kind_of(form.kind).from_key(form, value)


def round_like_student(form: Form, value: Any, extra: int = 0) -> Any:
    """The value to the form's precision and `extra` more digits, but never under 3 significant figures."""
    kind = kind_of(form.kind)
    is_rounded = kind.is_rounded and not tolerance.is_exact(form)
    return kind.round_like_student(form, value, extra) if is_rounded else value


def flaw(form: Form, key: Key) -> str | None:
    """Why this key is not fair to ask for, if it isn't."""
    return kind_of(form.kind).flaw(form, key)


def is_near(form: Form, key: Key, other_value: Any) -> bool:
    """Whether another `Key.value` is too close to the key to be told from it."""
    return kind_of(form.kind).is_near(form, key, other_value)


def display(form: Form, key: Key, language: Language) -> str:
    """The key as Markdown with LaTeX."""
    return kind_of(form.kind).display(form, key, language)


def as_typed(form: Form, key: Key, language: Language | None = None) -> str:
    """The key as a filled-in answer file has it. Any words in it are in `language`, if one is given."""
    kind = kind_of(form.kind)
    return kind.as_typed_in(form, key, language) if language else kind.as_typed(form, key)


def hint(form: Form, language: Language) -> str:
    """Plain text for the answer file, saying what form the answer takes."""
    return kind_of(form.kind).hint(form)[language]


def precision(form: Form, language: Language) -> str:
    """The note printed beside the answer space, as Markdown with LaTeX. It may be empty."""
    return kind_of(form.kind).precision(form)[language]


def runs_on(kind: KindName) -> bool:
    """Whether an answer may go on over further lines."""
    return kind_of(kind).runs_on


def is_picked(kind: KindName) -> bool:
    """Whether an answer is picked from what is offered, not written."""
    return kind_of(kind).style == "choice"


def is_automatic(kind: KindName) -> bool:
    return kind_of(kind).is_automatic
