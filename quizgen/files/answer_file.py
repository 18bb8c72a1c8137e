"""Writes a paper's answer file, blank or filled in. `quizgen.files.intake.lines` reads it back."""

from collections.abc import Callable

from quizgen import answers
from quizgen.exam.model import Exam, Paper, Part, Student
from quizgen.language import Language, Phrase

KEY_NOTICE = Phrase("# The key. Do not hand it out.", "# 参考答案，请勿发给学生。")
"""Tells a key from the file of a student who got everything right."""

_INSTRUCTIONS = Phrase(
    "# Type each answer after its colon, and save the file as plain text.\n"
    "# Lines that start with # are ignored.",
    "# 请把答案写在对应的冒号后面，并保存为纯文本文件。\n# 以 # 开头的行不计入答案。",
)


def blank_answer_file(exam: Exam, paper: Paper) -> str:
    return _answer_file(exam, paper, _INSTRUCTIONS, lambda part: "")


def filled_answer_file(exam: Exam, paper: Paper) -> str:
    return _answer_file(exam, paper, KEY_NOTICE, lambda part: _model_answer(part, exam.language))


def _answer_file(exam: Exam, paper: Paper, notice: Phrase, answer: Callable[[Part], str]) -> str:
    student = paper.student or Student("")
    lines = [f"paper: {paper.id}", f"student: {_one_line(student.id)}", f"name: {_one_line(student.name)}"]
    lines += ["", notice[exam.language]]
    for question in paper.questions:
        lines.append("")
        for part in question.parts:
            lines.append(f"# {part.label}. {_one_line(answers.hint(part.form, exam.language))}")
            lines.append(f"{part.label}: {answer(part)}")
    return "\n".join(lines) + "\n"


def _model_answer(part: Part, language: Language) -> str:
    if part.is_unanswerable:
        return "-"
    typed = answers.as_typed(part.form, part.keys[0], language) if part.keys else ""
    items = [item.text.strip() for item in part.rubric]
    listed = [*(item.rstrip(".。;；") for item in items[:-1]), *items[-1:]]
    return typed or _one_line(Phrase("; ", "；")[language].join(listed) or part.solution)


def _one_line(text: str) -> str:
    return " ".join(text.split())
