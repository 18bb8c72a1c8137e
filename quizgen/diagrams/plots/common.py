"""What the figures share."""

from quizgen.diagrams.scene import Anchor, Label, Point
from quizgen.language import Phrase

MARGIN = 3


def number(value: float) -> str:
    return f"{value + 0:.6g}".replace("-", "−").replace("inf", "∞")


def label(at: Point, text: str | Phrase, size: float = 9, anchor: Anchor = "middle") -> Label:
    return Label(at, Phrase(text) if isinstance(text, str) else text, size, anchor)


def check_count(count: float, most: int, things: str, least: int = 1) -> None:
    if not least <= count <= most:
        raise ValueError(f"this figure shows from {least} to {most} {things}, not {count}")
