"""What `grade` shows a student who is revising alone."""

from rich.console import Console

from quizgen import answers
from quizgen.cli.terminal import plain, say
from quizgen.exam.model import RubricItem
from quizgen.grading.marks import Mark, Outcome, StudentMarks
from quizgen.language import Language, Phrase
from quizgen.render.plain_text import plain_text

_VERDICTS = {
    Outcome.CORRECT: ("green", Phrase("correct", "正确")),
    Outcome.FOLLOW_THROUGH: ("green", Phrase("follow-through", "沿用前问，给分")),
    Outcome.PARTIAL: ("yellow", Phrase("partial", "部分正确")),
    Outcome.WRONG: ("red", Phrase("wrong", "错误")),
    Outcome.BLANK: ("dim", Phrase("blank", "未作答")),
    Outcome.PENDING: ("cyan", Phrase("pending", "待评")),
}
_ALONE = {
    "key": Phrase("key: {}", "答案：{}"),
    "typed": Phrase("you: {}", "你的答案：{}"),
    "score": Phrase("{:g} of {:g} points.", "得分 {:g}，满分 {:g}。"),
    "pending": Phrase(
        "{:g} more need a person: compare with the key.", "另有 {:g} 分需人工评阅，请对照答案自评。"
    ),
    "blank": Phrase(
        "The file is blank. Type your answers into it, save it, and grade it again.",
        "答题文件还是空白的。请填入答案并保存，然后重新批改。",
    ),
    "unrecorded": Phrase(
        "The file has no student ID, so nothing was recorded.", "文件中没有学号，因此未作记录。"
    ),
}


def show_alone(one: StudentMarks, language: Language) -> None:
    if all(mark.verdict is Outcome.BLANK for mark in one.marks):
        # Most likely it was not saved, and the keys would spoil the paper.
        say(_ALONE["score"][language].format(one.score, one.max), "bold")
        say(_ALONE["blank"][language], "yellow")
        return
    console, width = Console(soft_wrap=True), max(len(mark.part.label) for mark in one.marks)
    for mark in one.marks:
        style, verdict = _VERDICTS[mark.verdict]
        points = f"{'?' if mark.pending else f'{round(mark.score, 2):g}'}/{mark.max:g}"
        console.print(
            plain(f"{mark.part.label:{width}}  ", "bold") + plain(f"{verdict[language]}  {points}", style)
        )
        for line in "\n".join(filter(None, _explanation(mark, language))).splitlines():
            console.print(plain(f"{'':{width}}    {line}"))
    say("\n" + _ALONE["score"][language].format(one.score, one.max), "bold")
    if one.pending:
        say(_ALONE["pending"][language].format(one.pending))
    say(_ALONE["unrecorded"][language], "dim")


def _earned(mark: Mark, item: RubricItem) -> str:
    return "?" if mark.pending else f"{item.points * (item.id in mark.judgement.items):g}"


def _explanation(mark: Mark, language: Language) -> list[str]:
    part = mark.part
    key = [
        f"[{_earned(mark, item)}/{item.points:g}] {plain_text(item.text, language)}" for item in part.rubric
    ]
    key = key or [_ALONE["key"][language].format(answers.as_typed(part.form, part.keys[0], language))]
    if mark.verdict is Outcome.CORRECT:
        return []
    typed = _ALONE["typed"][language].format(mark.typed) if mark.typed else ""
    why = plain_text(mark.diagnosis.why[language], language) if mark.diagnosis else ""
    return [
        typed,
        *key,
        "" if mark.pending else plain_text(mark.note, language),
        why,
        mark.doubt,
        "" if part.rubric else mark.comment,
    ]
