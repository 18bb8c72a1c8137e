"""What a teacher must know of a newly drawn exam, even one who never ran `check`."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace

from quizgen.bank import Bank
from quizgen.exam.model import Exam
from quizgen.language import Message


def vetted(bank: Bank, exam: Exam, kept: Container[str] = ()) -> list[str]:
    """Refuses what can't be printed, and returns any notes. Templates `kept` from before are passed over."""
    bank = replace(bank, sources={name: one for name, one in bank.sources.items() if name not in kept})
    refuse_unprintable(bank, exam)
    return [*_remarks_on(bank, exam), *_doubts_about(bank, exam)]


def refuse_unprintable(bank: Bank, exam: Exam) -> None:
    """Names the file and line of bad LaTeX, which would otherwise be frozen in the exam."""
    for question in exam.papers[0].questions:
        if _is_teachers_own(bank, question.template):
            from quizgen.checking.wording import texts_of, unprintable

            for text in texts_of(question):
                for place, problem in unprintable(text, bank.templates[question.template]):
                    if place:
                        raise bank.sources[question.template].document.error(place, problem)


def _is_teachers_own(bank: Bank, template: str) -> bool:
    return template in bank.sources and not bank.sources[template].folder.is_builtin


def _doubts_about(bank: Bank, exam: Exam) -> Iterator[str]:
    from quizgen.checking.doubts import doubts_about

    for name, template in exam.templates.items():
        if _is_teachers_own(bank, name):
            drawn = (question for paper in exam.papers for question in paper.questions)
            parts = [part for question in drawn if question.template == name for part in question.parts]
            for doubt in doubts_about(template, parts, [exam.language]):
                yield bank.sources[name].document.error(*doubt).message


def _remarks_on(bank: Bank, exam: Exam) -> Iterator[str]:
    if exam.language not in bank.course.languages:
        yield Message(
            f"the bank is not written in `{exam.language}`, so only the headings and instructions are",
            f"题库没有 `{exam.language}` 版本，因此只有标题和说明使用该语言",
        )
    uses = Counter(slot.template for slot in exam.slots)
    if again := ", ".join(f"{name} ×{count}" for name, count in uses.most_common() if count > 1):
        yield Message(
            f"there are too few templates for {len(exam.slots)} questions, "
            f"so these are set more than once: {again}",
            f"题目模板不足 {len(exam.slots)} 个，以下模板重复使用：{again}",
        )
    needed = round(sum(exam.templates[slot.template].expected_minutes for slot in exam.slots))
    if (allowed := exam.heading.minutes) and needed > allowed:
        yield Message(
            f"these questions take about {needed} minutes, and the paper allows {allowed}",
            f"这些题目约需 {needed} 分钟，而试卷上的考试时长为 {allowed} 分钟",
        )
