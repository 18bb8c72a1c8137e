"""What a bank says about its course: chapters, topics, table headings and named mistakes."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from quizgen.answers import Style
from quizgen.language import LANGUAGES, Language, Phrase
from quizgen.yamlfile import Schema

SectionKind = Literal["choice", "calculation", "short", "drawing"]


class Topic(Schema):
    title: Phrase
    starred: bool = Field(False, description="Papers lean to starred topics.")
    kinds: tuple[Style, ...] = Field((), description="The kinds of question that the bank should have on it.")


class Chapter(Schema):
    title: Phrase
    topics: dict[str, Topic]


class Course(Schema):
    title: Phrase
    languages: tuple[Language, ...] = Field(LANGUAGES, min_length=1)
    chapters: dict[int, Chapter]
    terms: dict[str, Phrase] = Field({}, description="How record fields and words are printed in tables.")

    @cached_property
    def topics(self) -> dict[str, Topic]:
        return {name: topic for chapter in self.chapters.values() for name, topic in chapter.topics.items()}

    @cached_property
    def chapter_of(self) -> dict[str, int]:
        return {name: number for number, chapter in self.chapters.items() for name in chapter.topics}


class Mistake(Schema):
    did: Phrase = Field(description="What the student did, with no subject: `left out the biases`.")
    why: Phrase = Field(description="Why that is wrong, and what to do instead.")
    credit: float = Field(0, ge=0, lt=1, description="The share of a part's points that it still earns.")


UNCHANGED = "unchanged"
BUILT_IN_MISTAKES = {
    UNCHANGED: Mistake.model_construct(
        did=Phrase("gave the value from before the update", "写成了更新前的值"),
        why=Phrase(
            "The step has to be applied, however small it is.", "无论步长多小，都要把这一步更新算进去。"
        ),
        credit=0,
    )
}
