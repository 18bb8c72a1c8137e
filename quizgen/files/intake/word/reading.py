"""From a document's lines to a draft, in which whatever text can't hold is left to a person."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from quizgen import answers
from quizgen.answers import Verdict
from quizgen.errors import QuizgenError
from quizgen.exam.model import Paper
from quizgen.files.intake.draft import Collector, Draft
from quizgen.files.intake.lines import MAX_LINES, MAX_TEXT_BYTES, read_answer_file
from quizgen.files.intake.word.cover import cover_fields
from quizgen.files.tables import ZIP_ERRORS
from quizgen.grading.submission import IN_DOCUMENT
from quizgen.language import Message, Phrase

SUFFIX = ".docx"
NO_ANSWERS = Message(
    "this document is not laid out as an answer file; if it is one, save it as plain text",
    "该文档不是答题文件的格式；如果它就是答题文件，请保存为纯文本",
)

_CORRECTED = re.compile("[•‘’–—…©®€™]")
_CORRECTED_OR_FORMATTED = re.compile(rf"{_CORRECTED.pattern}|_|\^\(")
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
    pictures: Sequence[tuple[int, str, bytes]]
    retyped: re.Pattern[str]
    """Signs that AutoCorrect or formatting may have put in place of what the student meant."""

    @property
    def for_marking(self) -> Draft:
        """Its doubts depend on the keys, so a student who is still writing must not see them."""
        return replace(self.draft, collect=partial(_collect, self))

    def pasted(self, paper: Paper | None = None) -> list[tuple[str, str, bytes]]:
        """Each picture, after the label that it stands under, if that is known, and its name."""
        if not (paper and self.pictures):
            return [("", name, data) for _, name, data in self.pictures]
        above = self.draft.collected(paper).label_above
        # One that may be any part's goes first, and one above all labels, such as a logo, last.
        ordered = sorted(self.pictures, key=lambda one: (one[0] > 0, not above(one[0])))
        return [(above(at), name, data) for at, name, data in ordered]

    def answered(self, paper: Paper) -> Iterator[str]:
        """The labels that have no text, or text that may answer them."""
        collector = self.draft.collected(paper)
        for label in collector.mentioned:
            part, typed = collector.parts[label], collector.typed(label)
            if (
                part.is_free_form
                or IN_DOCUMENT in typed
                or part.judge(typed).verdict is not Verdict.UNREADABLE
            ):
                yield label


def read_word(name: str, content: bytes) -> WordFile:
    from quizgen.files.intake.word.package import Package
    from quizgen.files.intake.word.text import DocumentText

    try:
        found = DocumentText(Package(name, content))
        lines = list(islice(found.lines(), MAX_LINES + 1))
    # A damaged file may lack any part, element or attribute.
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
    paper, student, person = map(_stated, (draft.paper, draft.student, draft.name), cover, heading)
    if IN_DOCUMENT in draft.student and not re.search(r"\d", student):  # A table's next heading.
        student = ""
    first = next((number for number, line in enumerate(lines, 1) if IN_DOCUMENT in line), 1)
    draft = replace(draft, student=student, paper=paper, name=person)
    retyped = _CORRECTED_OR_FORMATTED if found.has_scripts else _CORRECTED
    return WordFile(draft, list(found.unread), found.is_scattered, first, found.pictures, retyped)


def _heading(name: str, aside: Sequence[str]) -> tuple[str, str, str]:
    """The ID may stand in a page's header, or in a text box."""
    with suppress(QuizgenError):
        draft = read_answer_file(name, "\n".join(aside))
        return draft.paper, draft.student, draft.name
    return "", "", ""


def _stated(in_text: str, on_cover: str, aside: str) -> str:
    """A table's row is one line of the text, so its own cells know better."""
    if on_cover and (IN_DOCUMENT in in_text or not in_text):
        return on_cover
    return in_text.replace(IN_DOCUMENT, "").strip() or aside


def _collect(file: WordFile, collector: Collector) -> None:
    file.draft.collect(collector)
    typed = {label: collector.typed(label) for label in collector.parts}
    partial_parts = {label for label in typed if IN_DOCUMENT in typed[label]}
    if file.unread:
        partial_parts |= collector.doubts.keys()
    is_scattered = file.is_scattered or (file.unread and not partial_parts)
    labels, causes = [], dict.fromkeys(file.unread)
    for label, part in collector.parts.items():
        is_retyped = answers.is_automatic(part.form.kind) and file.retyped.search(typed[label])
        if label in partial_parts or (
            (is_scattered or is_retyped) and part.judge(typed[label]).verdict is not Verdict.CORRECT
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
