"""What the address of a picture in an exam's Markdown stands for."""

from collections.abc import Mapping

from quizgen.diagrams import Scene
from quizgen.exam.model import Question


def picture_at(address: str, question: Question | None, images: Mapping[str, str]) -> Scene | str | None:
    """The question's scene for `figure:N`, and for `image:NAME` its URL in `images`, as `Exam.images`."""
    scenes = {f"figure:{number}": scene for number, scene in enumerate(question.figures if question else ())}
    return scenes[address] if address in scenes else images.get(address.removeprefix("image:"))
