"""What `grade` and `adjust` show in the terminal."""

from collections import Counter
from datetime import datetime
from pathlib import Path

from rich.console import Console

from quizgen import answers
from quizgen.api.grade import Graded
from quizgen.cli.changes import show_changes, show_new_keys, total_text
from quizgen.cli.messages import worded
from quizgen.cli.suggesting import suggestion
from quizgen.cli.terminal import count_of, plain, say, show_table
from quizgen.exam.model import Exam, Student
from quizgen.files.records import History
from quizgen.grading import statistics
from quizgen.grading.checking import refuse_if_name
from quizgen.grading.describe import describe
from quizgen.grading.marks import ClassMarks, Mark, Outcome, StudentMarks, Total
from quizgen.grading.scripts import in_force
from quizgen.language import Language, Phrase
from quizgen.render.plain_text import plain_text

_MOST_ROWS = 30
_VERDICTS = {
    Outcome.CORRECT: ("green", Phrase("correct", "正确")),
    Outcome.FOLLOW_THROUGH: ("green", Phrase("follow-through", "沿用前问，给分")),
    Outcome.PARTIAL: ("yellow", Phrase("partial", "部分正确")),
    Outcome.WRONG: ("red", Phrase("wrong", "错误")),
    Outcome.BLANK: ("dim", Phrase("blank", "未作答")),
    Outcome.PENDING: ("cyan", Phrase("pending", "待评")),
}
_SET_ASIDE = Phrase("Set aside: ", "未能采用：")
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


def show_grading(graded: Graded, folder: Path) -> None:
    _show_messages(graded)
    if graded.is_alone:
        _show_alone(graded.marks.students[0], graded.marks.exam.language)
        return
    if graded.received:
        known = graded.received - len(graded.recorded)
        say(
            f"Recorded {count_of(len(graded.recorded), 'submission')}"
            + f"; {known} already held" * bool(known)
            + "."
        )
    if graded.decided:
        say(f"Read {count_of(len(graded.decided), 'row')} from the marking sheets.")
    _show_class(graded.marks)
    show_changes(graded)
    _show_what_is_left(graded, folder)


def show_adjustment(graded: Graded, folder: Path) -> None:
    _show_messages(graded)
    made = [entry for entry in graded.decided if entry.undone] or graded.decided[-1:]
    if from_sheets := len(graded.decided) - len(made):
        say(f"Read {count_of(from_sheets, 'row')} from the marking sheets.")
    for entry in made:
        lead = "Undid decision" if entry.undone else "Already in decision" if graded.is_repeat else "Decision"
        say(f"{lead} {entry.number}: {describe(entry, graded.marks.exam)}", "bold")
    show_new_keys(graded)
    if not show_changes(graded):
        say("No total changed.")
    _show_what_is_left(graded, folder)


def show_decisions(exam: Exam, history: History) -> None:
    for entry in history.entries:
        said = "[undone] " * entry.undone + describe(entry, exam)
        source = f" [from {entry.source}]" if entry.source else ""
        time = datetime.fromisoformat(entry.time).astimezone()
        say(f"{entry.number:>4}  {time:%Y-%m-%d %H:%M}  {said}{source}", "dim" if entry.undone else "")
    if not history.entries:
        say(f"No decision has been made about exam {exam.id}.")


def show_submissions(exam: Exam, history: History, student: str) -> None:
    counting = in_force(exam, history.submissions, history.decisions)
    rows = [
        (str(number), held.student, held.name, held.paper, held.source, "yes" if number in counting else "no")
        for number, held in (history.submissions | counting).items()
        if student in ("", held.student)
    ]
    if rows:
        show_table(("number", "student", "name", "paper", "from", "counts"), rows)
    else:
        refuse_if_name(student, [Student(held.student, held.name) for held in history.submissions.values()])
        say(f"Exam {exam.id} holds no submission{f' from {student}' * bool(student)}.")


def _show_messages(graded: Graded) -> None:
    language = graded.marks.exam.language if graded.is_alone else "en"
    for note in graded.notes:
        say(worded(note, language), "dim", stderr=True)
    for problem in graded.set_aside:
        say(_SET_ASIDE[language] + worded(problem, language), "yellow", stderr=True)


def _show_class(marks: ClassMarks) -> None:
    students = marks.students
    say(f"Exam {marks.exam.id}: {count_of(len(students), 'student')} marked.", "bold")
    if 0 < len(students) <= _MOST_ROWS:
        say()
        rows = (
            (s.student.id, s.student.name, s.paper.id, total_text(Total(s.score, s.pending, s.max)))
            for s in students
        )
        show_table(("student", "name", "paper", "score"), rows)
    if len(sitters := statistics.sitters_of(marks)) > 1 and (spread := statistics.spread(sitters)):
        middle = f"Mean {spread.mean:.0%}, median {spread.median:.0%}"
        so_far = " of the points marked so far" * any(one.pending for one in students)
        say(f"\n{middle}, from {spread.low:.0%} to {spread.high:.0%}{so_far}.")
    made = Counter(did for one in students for did in _mistakes(one, marks.exam.language))
    if made:
        say("\nThe commonest mistakes:")
    for did, count in made.most_common(3):
        say(f"  {count:>4}  {plain_text(did, marks.exam.language)}")
    if absent := [paper.student.id for paper in marks.absent if paper.student]:
        more = ", and more in grades.csv" * (len(absent) > _MOST_ROWS)
        say(f"\n{len(absent)} absent: {', '.join(absent[:_MOST_ROWS])}{more}")


def _mistakes(one: StudentMarks, language: Language) -> list[str]:
    return list(dict.fromkeys(mark.diagnosis.did[language].strip() for mark in one.marks if mark.diagnosis))


def _show_what_is_left(graded: Graded, folder: Path) -> None:
    for one in graded.marks.students:
        in_doubt = sum(bool(mark.doubt and mark.pending) for mark in one.marks)
        if in_doubt and one.in_conflict:
            lead, verb = "has submissions that differ. Those parts wait until you choose", "choose"
        elif in_doubt > (0 if one.may_be_anothers else len(one.marks) / 2) and _is_typed(one, graded.history):
            lead, verb = "has a submission in doubt. To mark it as it was typed", "confirm"
        else:
            continue
        say(f"\n{one.student.id} {lead}:", "yellow")
        for number in one.submissions:
            source = graded.history.submissions[number].source
            say(f"  {suggestion('adjust', folder, verb, number)}    # {source}")
        _show_owners(graded, one, folder)
    for number, held in graded.unowned.items():
        say(
            f"\nNothing says whose {held.source} is. Blank drawings and open answers wait until you do:",
            "yellow",
        )
        say(f"  {suggestion('adjust', folder, 'reassign', number, 'STUDENT')}")
        say(f"  {suggestion('adjust', folder, 'void', number)}    # if it is no student's work")
    say()
    for path in graded.written:
        say(f"  {path}")
    if waiting := sum(bool(mark.pending) for one in graded.marks.students for mark in one.marks):
        where = graded.to_mark or "the entry sheet"
        say(f"\nPending: {count_of(waiting, 'answer')}. Fill in {where}, then run:\n")
        say(f"  {suggestion('grade', folder)}")
        if graded.to_mark:
            say(f"\nOr mark them in the browser:\n\n  {suggestion('serve', folder)}")


def _show_owners(graded: Graded, one: StudentMarks, folder: Path) -> None:
    """Choosing or confirming would leave a classmate who mistyped their ID listed as absent."""
    owners = {paper.id: paper.student for paper in graded.marks.exam.papers}
    for number in one.submissions:
        owner = owners[graded.history.submissions[number].paper]
        if owner and owner.id != one.student.id:
            say(f"Submission {number} is on the paper of {owner.id}. If its ID was mistyped:", "yellow")
            say(f"  {suggestion('adjust', folder, 'reassign', number, owner.id)}")


def _is_typed(one: StudentMarks, history: History) -> bool:
    """A scan's doubts are settled one by one, by looking at it."""
    typed = (held for number in one.submissions if not (held := history.submissions[number]).pages)
    return any(answer.doubt for held in typed for answer in held.answers.values())


def _show_alone(one: StudentMarks, language: Language) -> None:
    if all(mark.verdict is Outcome.BLANK for mark in one.marks):
        # Most likely it was not saved, and the keys would spoil the paper.
        say(_ALONE["score"][language].format(one.score, one.max), "bold")
        say(_ALONE["blank"][language], "yellow")
        return
    console, width = Console(soft_wrap=True), max(len(mark.part.label) for mark in one.marks)
    for mark in one.marks:
        style, verdict = _VERDICTS[mark.verdict]
        points = f"{'?' if mark.pending else f'{mark.score:g}'}/{mark.max:g}"
        console.print(
            plain(f"{mark.part.label:{width}}  ", "bold") + plain(f"{verdict[language]}  {points}", style)
        )
        for line in "\n".join(filter(None, _explanation(mark, language))).splitlines():
            console.print(plain(f"{'':{width}}    {line}"))
    say("\n" + _ALONE["score"][language].format(one.score, one.max), "bold")
    if one.pending:
        say(_ALONE["pending"][language].format(one.pending))
    say(_ALONE["unrecorded"][language], "dim")


def _explanation(mark: Mark, language: Language) -> list[str]:
    part = mark.part
    key = [f"[{item.points:g}] {plain_text(item.text, language)}" for item in part.rubric]
    key = key or [_ALONE["key"][language].format(answers.as_typed(part.form, part.keys[0]))]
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
