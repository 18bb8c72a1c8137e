"""Problems with work that was recorded all the same, and so waits for a person and is not set aside."""

from collections.abc import Sequence

from quizgen.language import Message, Phrase


class Doubt(Message):
    """What is unclear about a submission that the records hold."""


class AnswersInDoubt(Doubt):
    """Keeps what it was made of, so that it can be said again of the parts that still wait."""

    cause: Phrase
    labels: Sequence[str]
    place: str


class Kept(Doubt):
    """All that is said of a file that the marker will be shown."""

    identity: str
    """Of its submission."""


class PagesMissing(Doubt):
    """Stands until the pages come, or their parts are marked some other way."""

    student: str
    labels: Sequence[str]
