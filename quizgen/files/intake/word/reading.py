"""From a document's lines to a draft, in which whatever text can't hold is left to a person."""

import gc
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from quizgen import answers
from quizgen.answers import Verdict
from quizgen.errors import QuizgenError
from quizgen.exam.model import Paper, Part
from quizgen.files.intake.draft import Collector, Draft
from quizgen.files.intake.lines import MAX_LINES, MAX_TEXT_BYTES, read_answer_file
from quizgen.files.intake.word.cover import cover_fields
from quizgen.files.naming import Field
from quizgen.files.tables import ZIP_ERRORS
from quizgen.grading.enclosures import verdict_of
from quizgen.grading.submission import IN_DOCUMENT
from quizgen.language import Message, Phrase

SUFFIX = ".docx"
NO_ANSWERS = Message(
    "this document is not laid out as an answer file; if it is one, save it as plain text",
    "该文档不是答题文件的格式；如果它就是答题文件，请保存为纯文本",
)

_RETYPED = re.compile(r"[•‘’–—…©®€™_]|\^\(")
"""Signs that AutoCorrect or formatting may have put in place of what the student meant."""
_RETYPING = Phrase("signs that Word may have changed", "可能被 Word 改动的符号")


@dataclass(frozen=True)
class WordFile:
    draft: Draft
    """Of the text alone."""
    unread: Sequence[Phrase]
    """The kinds of thing in it that are no plain text."""
    is_scattered: bool
    line: int
    """The first that holds such a thing."""

    @property
    def for_marking(self) -> Draft:
        """Its doubts depend on the keys, so a student who is still writing must not see them."""
        return replace(self.draft, collect=partial(_collect, self))

    def is_answer_file(self, paper: Paper) -> bool:
        """A report, a pledge or a page of drawings may state an ID and number its lines too."""
        return 2 * self.count_answers(paper) > len(paper.parts)

    def count_answers(self, paper: Paper) -> int:
        collector = self.draft.collected(paper)
        parts = (collector.parts[label] for label in collector.mentioned)
        return sum(_may_answer(part, collector.typed(part.label)) for part in parts)


def _may_answer(part: Part, typed: str) -> bool:
    return part.is_free_form or IN_DOCUMENT in typed or verdict_of(part, typed) is not Verdict.UNREADABLE


def read_word(name: str, content: bytes) -> WordFile:
    from quizgen.files.intake.word.package import open_document
    from quizgen.files.intake.word.text import DocumentText

    gc.collect(0)  # The last document's parts refer to each other, and hold megabytes that Python can't see.
    try:
        found = DocumentText(open_document(name, content))
        lines = list(islice(found.lines(), MAX_LINES + 1))
    # python-docx checks nothing, and so fails in all these ways on a damaged file.
    except (*ZIP_ERRORS, LookupError, SyntaxError, AttributeError, TypeError):
        raise QuizgenError(
            "this document is damaged, or has a password; save it again, or as plain text",
            "该文档已损坏或设有密码；请把该文档保存为纯文本，或重新保存",
            at=name,
        ) from None
    if len((text := "\n".join(lines)).encode()) > MAX_TEXT_BYTES:
        most = MAX_TEXT_BYTES // 10**6
        raise QuizgenError(f"its text may be at most {most} MB", f"其中的文字不能超过 {most} MB", at=name)
    heading, cover = _heading(name, found.aside), cover_fields(name, found.cover)
    draft = read_answer_file(name, text, may_be_prose=True)

    def stated(key: Field) -> str:
        """A table's row is one line of the text, so its own cells know better."""
        in_text: str = getattr(draft, key)
        if key in cover and (IN_DOCUMENT in in_text or not in_text):
            return cover[key]
        return in_text.replace(IN_DOCUMENT, "").strip() or getattr(heading, key, "")

    student, paper, person = stated("student"), stated("paper"), stated("name")
    if IN_DOCUMENT in draft.student and not re.search(r"\d", student):  # A table's next heading.
        student = ""
    first = next((number for number, line in enumerate(lines, 1) if IN_DOCUMENT in line), 1)
    draft = replace(draft, student=student, paper=paper, name=person)
    return WordFile(draft, list(found.unread), found.is_scattered, first)


def _heading(name: str, aside: Sequence[str]) -> Draft | None:
    """The ID may stand in a page's header, or in a text box."""
    with suppress(QuizgenError):
        return read_answer_file(name, "\n".join(aside))
    return None


def _collect(file: WordFile, collector: Collector) -> None:
    file.draft.collect(collector)
    typed = {label: collector.typed(label) for label in collector.parts}
    partial_parts = {label for label in typed if IN_DOCUMENT in typed[label]}
    if file.unread:
        partial_parts |= collector.doubted
    is_scattered = file.is_scattered or (file.unread and not partial_parts)
    labels, causes = [], dict.fromkeys(file.unread)
    for label, part in collector.parts.items():
        is_retyped = answers.is_automatic(part.form.kind) and _RETYPED.search(typed[label])
        if label in partial_parts or (
            (is_scattered or is_retyped) and verdict_of(part, typed[label]) is not Verdict.CORRECT
        ):
            labels.append(label)
            causes |= {} if is_scattered or label in partial_parts else {_RETYPING: None}
            if IN_DOCUMENT not in typed[label]:
                collector.append(label, IN_DOCUMENT)
    if labels:
        what = listed(list(causes))
        cause = Phrase(
            f"a person must read the document, for {what.en}", f"文档中有{what.zh}，需人工查看原文档"
        )
        collector.doubt(file.line, labels, cause)


def listed(things: Sequence[Phrase]) -> Phrase:
    return Phrase(" and ".join(one.en for one in things), "、".join(one.zh for one in things))
