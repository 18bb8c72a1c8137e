"""A diagram that is still being built: what has been read of it, and its picture. No key is involved."""

from collections.abc import Iterable
from dataclasses import dataclass

from quizgen.answers.kinds.diagram import Drawing
from quizgen.answers.reasons import too_long
from quizgen.diagrams import Box, Scene, layout
from quizgen.diagrams.mermaid import Flowchart, NotUnderstood, read
from quizgen.diagrams.vocabulary import shared_types
from quizgen.language import Language, Phrase

_STAND_IN = "\ue000"


@dataclass(frozen=True)
class Sketch:
    chart: Flowchart
    scene: Scene | None = None
    problem: Phrase | None = None

    @property
    def boxes(self) -> dict[str, Box]:
        """Where each node is drawn."""
        drawn = [shape for shape in self.scene.shapes if isinstance(shape, Box)] if self.scene else []
        return dict(zip(self.chart.labels, drawn, strict=True))


def palette(language: Language) -> list[str]:
    """The same for every question, so it gives none away."""
    values = [type.name for type in shared_types().values() if type.role == "value"]
    return [name[language] for name in (*values, *layout.palette())]


def sketch(typed: str, printed: Iterable[str] = ()) -> Sketch:
    if len(typed) > Drawing.max_length:
        return Sketch(Flowchart(), problem=too_long(Drawing.max_length).reason)
    try:
        # The reader insists on an arrow, and a builder starts with none. A loop counts, yet isn't drawn.
        chart = read(f"{typed}\n{_STAND_IN} --> {_STAND_IN}")
        del chart.labels[_STAND_IN], chart.arrows[_STAND_IN, _STAND_IN]
        if not chart.labels:
            return Sketch(chart)
        first = next(iter(chart.labels))
        joined = typed if chart.arrows else f"{typed}\n{first} --> {first}"
        return Sketch(chart, layout.sketch(joined, printed))
    except NotUnderstood as doubt:
        return Sketch(Flowchart(), problem=doubt.reason)
