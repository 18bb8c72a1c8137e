"""What every answer kind provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from quizgen.answers.model import Form, Judgement, Key, Style, Verdict
from quizgen.answers.reasons import AMBIGUOUS, HEDGE, Unreadable
from quizgen.answers.working import is_blank
from quizgen.language import Language, Message, Phrase

T = TypeVar("T")

HEDGED = Judgement(Verdict.WRONG, reason=HEDGE)


class Kind(ABC):
    """One kind of answer. `judge` and `preview` get text that is neither blank nor too long.

    The defaults suit a short answer, typed on one line. `operations` says what each method is for.
    """

    style: Style = "short"
    usual_points = 2.0
    max_length = 500
    runs_on = False
    is_automatic = True
    is_rounded = False
    """Whether a part may ask for `places` or `figures`."""
    is_numeric = False
    """Whether an answer is an amount, or an array of them."""
    is_free_form = False
    """Whether a picture of the work will do for an answer."""

    @property
    def is_calculated(self) -> bool:
        """Whether an answer is an amount or a formula, and so may be negative or come to 0."""
        return self.is_numeric or self.style == "symbolic"

    @abstractmethod
    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        """May raise `Unreadable`."""

    @abstractmethod
    def preview(self, form: Form, typed: str, language: Language) -> str | None:
        """May raise `Unreadable`."""

    @abstractmethod
    def to_key(self, form: Form, value: Any) -> Any:
        """Gives JSON data, or raises ValueError."""

    @abstractmethod
    def display(self, form: Form, key: Key, language: Language) -> str: ...

    @abstractmethod
    def as_typed(self, form: Form, key: Key) -> str: ...

    @abstractmethod
    def hint(self, form: Form) -> Phrase: ...

    def as_typed_in(self, form: Form, key: Key, language: Language) -> str:
        return self.as_typed(form, key)

    def is_blank(self, key: Key | None, typed: str) -> bool:
        return is_blank(typed)

    def is_left_as_formula(self, form: Form, typed: str) -> bool:
        """Of text that has a preview."""
        return False

    def precision(self, form: Form) -> Phrase:
        return Phrase()

    def from_key(self, form: Form, value: Any) -> Any:
        return value

    def round_like_student(self, form: Form, value: Any, extra: int) -> Any:
        return value

    def flaw(self, form: Form, key: Key) -> str | None:
        return None

    def too_long_to_type(self, form: Form, key: Key) -> str | None:
        if len(self.as_typed(form, key)) <= self.max_length:
            return None
        return Message(
            f"the key takes over {self.max_length} characters to type", f"答案超过 {self.max_length} 个字符"
        )

    def is_near(self, form: Form, key: Key, other: Any) -> bool:
        return bool(key.value == other)

    def numbers(self, form: Form, key: Key) -> Key | None:
        """The key as a number or nested lists of numbers, in the asked unit, if that is all it is."""
        return None


@dataclass(frozen=True)
class Reading(Generic[T]):
    """One way to take what was typed."""

    value: T
    doubt: Phrase | None = None
    """Set on a far-fetched reading, which never earns marks but, when right, calls for a person."""


def likely(readings: Sequence[Reading[T]]) -> list[T]:
    return [reading.value for reading in readings if reading.doubt is None]


def refuse_if_any(far_fetched: Sequence[Reading[T]], is_right: Callable[[T], bool]) -> None:
    """A far-fetched reading that overflows, as k^(2NHW) does for `k^2NHW`, is simply not the one meant."""
    for reading in far_fetched:
        try:
            right = is_right(reading.value)
        except Unreadable:
            continue
        if right:
            raise Unreadable(reading.doubt or AMBIGUOUS)


def all_right(readings: Sequence[Reading[T]], is_right: Callable[[T], bool]) -> bool:
    """True if every likely reading is right, false if no reading is, and otherwise `Unreadable`."""
    outcomes = set(map(is_right, likely(readings)))
    if outcomes == {True}:
        return True
    if True in outcomes:
        raise Unreadable(AMBIGUOUS)
    refuse_if_any([reading for reading in readings if reading.doubt], is_right)
    return False


def marked(right: bool, value: Any, share_if_wrong: float = 0.0) -> Judgement:
    if right:
        return Judgement(Verdict.CORRECT, 1.0, value)
    return Judgement(Verdict.WRONG, share_if_wrong, value)


def either(shown: Sequence[str], language: Language) -> str:
    """The answers of a hedge, or the readings of an ambiguous spelling, in one line."""
    return Phrase(" or ", " 或 ")[language].join(dict.fromkeys(shown))
