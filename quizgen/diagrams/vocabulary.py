"""The types that nodes have: how each is drawn, and the words that students use for it."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from quizgen.diagrams.scene import Fill
from quizgen.language import Phrase

Outline = Literal["box", "pill", "circle", "text", "point"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class NodeType(Frozen):
    name: Phrase
    symbol: Phrase | None = None
    """What the figure shows, if not the name."""
    words: str = ""
    """A regular expression for its synonyms in lower case, where a space stands for any gap or none."""
    loose_words: str = ""
    """The same for words that may stand for it. Where it is at fault, they send the answer to a person."""
    role: Literal["operation", "title", "value", "port", "remark"] = "operation"
    """A `title` names the job of the operation that it is a kind of, as "forget gate" does for a sigmoid.
    A `value` is an input or an output, a `port` names an arrow, and a `remark` is passed over."""
    kind_of: str | None = None
    strict: bool = False
    """For an operation: its general kind won't do. For a title: it doesn't imply its operation."""
    rivals: tuple[str, ...] = ()
    """Types that are plainly wrong in its place. Any other there sends the answer to a person."""
    ordered: bool = False
    """Whether it is plainly wrong at any other place on a wire, as a scaling need not be."""
    parts: tuple[str, ...] = ()
    """The chain of operations that it abbreviates."""
    forms: tuple[tuple[str, ...], ...] = ()
    """Chains of operations that amount to it."""
    absorbs: tuple[str, ...] = ()
    """Types that only describe it when they share its label, as in "FFN (ReLU)"."""
    contains: tuple[str, ...] = ()
    """Parts of it that may be drawn just outside it, as an attention's projections may."""
    follows: str | None = None
    """An operation that it may just as well come before, as scaling may a product."""
    joining: str | None = None
    """What it means when several arrows meet in it: an `x` is then a product."""
    shape: Outline = "box"
    fill: Fill = "white"

    @property
    def related(self) -> list[str]:
        chained = [type for form in self.forms for type in form]
        return [
            *filter(None, (self.kind_of, self.follows, self.joining)),
            *self.parts,
            *self.absorbs,
            *self.contains,
            *chained,
        ]

    @property
    def pattern(self) -> re.Pattern[str]:
        return _compiled(self.words)

    @property
    def loose_pattern(self) -> re.Pattern[str]:
        return _compiled(self.loose_words or "(?!)")


def _compiled(words: str) -> re.Pattern[str]:
    """Latin words match only whole, while Chinese ones and signs match anywhere."""
    edge = r"(?!(?<=[a-z])[a-z])"
    return re.compile(f"{edge}(?:{re.sub(' [?]?', ' ?', words)}){edge}")


@cache
def shared_types() -> dict[str, NodeType]:
    """The types that every diagram may use."""
    from quizgen.yamlfile import read_unchecked

    written = read_unchecked(Path(__file__).with_name("vocabulary.yaml"))
    return {id: NodeType.model_validate(fields) for id, fields in written.items()}
