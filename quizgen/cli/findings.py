"""The class's figures in the terminal: the first lines of what the report says, in the same numbers."""

from quizgen.cli.terminal import Voice, say
from quizgen.exam.model import Exam
from quizgen.grading import statistics
from quizgen.grading.marks import ClassMarks
from quizgen.grading.statistics.mistakes import CommonMistake, Misjudged, commonest
from quizgen.language import Phrase
from quizgen.render.plain_text import plain_text
from quizgen.render.results.page import percent

_MOST_MISTAKES, _MOST_STATEMENTS = 3, 2


def show_findings(marks: ClassMarks, voice: Voice) -> None:
    sitters = statistics.sitters_of(marks)
    if len(sitters) > 1 and (spread := statistics.spread(sitters)):
        mean, median, low, high = map(percent, (spread.mean, spread.median, spread.low, spread.high))
        so_far = any(one.pending for one in marks.students)
        voice.say(
            f"\nMean {mean}, median {median}, from {low} to {high}{' of the points marked so far' * so_far}.",
            f"\n{'已评部分的' * so_far}得分率：平均 {mean}，中位数 {median}，最低 {low}，最高 {high}。",
        )
    found = commonest(marks.exam, sitters)
    for heading, rows in (
        (Phrase("The commonest mistakes:", "最常见的错误："), found.mistakes[:_MOST_MISTAKES]),
        (Phrase("The myths most believed:", "最多人相信的错误说法："), found.myths[:_MOST_STATEMENTS]),
        (Phrase("The facts most doubted:", "最多人误判的正确说法："), found.facts[:_MOST_STATEMENTS]),
    ):
        if rows:
            say(f"\n{heading[voice.language]}")
        for one in rows:
            said = _words(marks.exam, one)
            width = len(str(len(sitters)))
            voice.say(
                f"  {one.students:>{width}} of {one.out_of:<{width}}  {said}",
                f"  {one.students:>{width}} / {one.out_of:<{width}} 人  {said}",
            )


def _words(exam: Exam, finding: CommonMistake | Misjudged) -> str:
    """With its questions. A statement may say only "it", so it has its topic too."""
    language, about = exam.language, [f"Q{slot + 1}" for slot in finding.slots]
    if isinstance(finding, CommonMistake):
        said = finding.mistake.did
    else:
        template = exam.templates[finding.template]
        said = template.statements[finding.statement].says
        about.append(plain_text(exam.course.topics[template.topic].title[language], language))
    return f"[{' '.join(about)}] {plain_text(said[language].strip(), language)}"
