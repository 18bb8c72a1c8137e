"""Entry sheets for an exam sat on paper: a row for each student, and a column for each printed label."""

from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper
from quizgen.files.intake.draft import Draft
from quizgen.files.intake.identity import Identity, Register
from quizgen.files.intake.spellings import Claim, Spellings
from quizgen.files.marking.sheet import Column, Filled, Stamp, Table, points_in, workbook
from quizgen.files.naming import label_of
from quizgen.files.records import History
from quizgen.files.tables import Row, Sheet
from quizgen.grading.decisions import Decision, Entry, OneAnswer, ReadAs, SatOnPaper, SetMark
from quizgen.grading.lapsing import seal_of
from quizgen.grading.revision import revise
from quizgen.grading.scripts import counted
from quizgen.language import Message, Phrase

_ADVICE = {
    "answers": Phrase(
        "Type each answer as it was written, and - where there is none. An empty cell stays pending.",
        "请照卷面录入每个答案，未作答的填 -。空着的单元格保持待评。",
    ),
    "points": Phrase(
        "Type each part's points, and 0 where there is no answer. An empty cell stays pending.",
        "请录入每小题的得分，未作答的填 0。空着的单元格保持待评。",
    ),
}
_WHO = (Phrase("student", "学号"), Phrase("name", "姓名"), Phrase("paper", "试卷"))
_Problem = tuple[str, OneAnswer | None]


def entry_sheet(exam: Exam, kind: str, edition: str) -> bytes:
    """`kind` is `answers` or `points`."""
    printed = {(q.number, part.label) for paper in exam.papers for q in paper.questions for part in q.parts}
    labels = [label for _, label in sorted(printed)]
    columns = [Column(heading[exam.language], 14, True) for heading in _WHO]
    columns += [Column(label, 12 if kind == "answers" else 5, True) for label in labels]

    def row(paper: Paper) -> list[str | None]:
        own = {part.label for part in paper.parts}
        who = (paper.student.id, paper.student.name) if paper.student else ("", "")
        return [*who, paper.id, *("" if label in own else None for label in labels)]

    return workbook(
        Stamp(exam.id, kind, edition),
        _ADVICE[kind][exam.language],
        columns,
        [row(paper) for paper in exam.papers],
    )


def read_entry(exam: Exam, sheet: Sheet, kind: str, history: History, known: int) -> Filled:
    """The sheet shows no key, so its points go by those that stood after the decision `known`."""
    headings = [word[exam.language] for word in _WHO]
    table = Table.of(sheet, headings)
    identity = [table.column(heading) for heading in headings]
    handed_in = {s.student: s.paper for s in counted(history.submissions, history.decisions).values()}
    exam = revise(exam, history.until(known).decisions).exam
    register, spellings, filled = Register(exam), Spellings(exam, history), Filled()
    rows_of: dict[str, int] = {}
    for row in table.rows:
        if not (typed := _typed_in(table, row)):
            continue
        place = f"{sheet.name}:{row.number}"
        try:
            who = _identify(register, sheet, row, identity)
        except QuizgenError as error:
            filled.problems.append(error.message)
            continue
        who = replace(who, student=spellings.usual(Claim(who.student, who.name, place)))
        if (first := rows_of.setdefault(who.student, row.number)) != row.number:
            twice = Message(
                f"row {first} has the ID {who.student} too", f"第 {first} 行的学号也是 {who.student}"
            )
            filled.problems.append(Message(twice, at=place))
        elif (paper := handed_in.get(who.student, who.paper.id)) != who.paper.id:
            other = Message(f"{who.student} handed in the paper {paper}", f"{who.student} 交的是试卷 {paper}")
            filled.problems.append(Message(other, at=place))
        else:
            cells, problems = _cells(who, typed, row, kind)
            filled.entries[place] = Entry((SatOnPaper(who.student, who.paper.id, who.name), *cells))
            for problem, answer in problems:
                filled.refuse(Message(problem, at=place), answer)
    return filled


def _typed_in(table: Table, row: Row) -> dict[int, str]:
    """The label over each filled cell. A column of the marker's own, such as a total, is left alone."""
    headings = {column: table.heading[column] for column in range(len(row.cells)) if row[column]}
    labels = {column: label_of(heading) if heading else "" for column, heading in headings.items()}
    return {column: label for column, label in labels.items() if label is not None}


def _identify(register: Register, sheet: Sheet, row: Row, columns: list[int | None]) -> Identity:
    student, name, paper = (row[column] for column in columns)
    draft = Draft(
        file=sheet.name, line=row.number, student=student, name=name, paper=paper, collect=lambda _: None
    )
    who = register.identify(draft, may_be_nameless=False)
    if who.doubt:
        raise QuizgenError(who.doubt.en, who.doubt.zh, at=draft.place)
    return who


def _cells(
    who: Identity, labels: dict[int, str], row: Row, kind: str
) -> tuple[list[Decision], list[_Problem]]:
    parts = {part.label: (question, part) for question in who.paper.questions for part in question.parts}
    decisions: list[Decision] = []
    problems: list[_Problem] = []
    for column, label in labels.items():
        cell = row[column]
        if label not in parts:
            unknown = Message(
                f"the paper {who.paper.id} has no part `{label}`", f"试卷 {who.paper.id} 没有第 `{label}` 题"
            )
            headless = Message(f"`{cell:.40}` is under no heading", f"`{cell:.40}` 所在的列没有表头")
            problems.append((unknown if label else headless, None))
            continue
        question, part = parts[label]
        answer = OneAnswer(who.student, who.paper.id, question.slot, part.name)
        try:
            if column in row.dates:
                raise QuizgenError(
                    f"the spreadsheet turned this into the date {cell}; type it again",
                    f"电子表格把它改成了日期 {cell}；请重新输入",
                )
            decisions.append(
                ReadAs(answer, cell)
                if kind == "answers"
                else SetMark(answer, points_in(cell, part.points), against=seal_of(part))
            )
        except QuizgenError as error:
            problems.append((Message(error.message, at=label), answer))
    return decisions, problems
