"""What the figures share."""

from collections.abc import Iterable

from quizgen.diagrams.scene import Anchor, Label, Point
from quizgen.language import Phrase

MARGIN = 3


def number(value: float) -> str:
    return f"{value + 0:.6g}".replace("-", "−").replace("inf", "∞")


def listed(values: Iterable[float]) -> str:
    return ", ".join(map(number, values))


def said(en: str, zh: str, *blanks: object) -> Phrase:
    phrases = [blank if isinstance(blank, Phrase) else Phrase(str(blank)) for blank in blanks]
    return Phrase(en.format(*(one["en"] for one in phrases)), zh.format(*(one["zh"] for one in phrases)))


def label(at: Point, text: str | Phrase, size: float = 9, anchor: Anchor = "middle") -> Label:
    return Label(at, Phrase(text) if isinstance(text, str) else text, size, anchor)


def check_count(count: float, most: int, things: str, least: int = 1) -> None:
    if not least <= count <= most:
        raise ValueError(f"this figure shows from {least} to {most} {things}, not {count}")
