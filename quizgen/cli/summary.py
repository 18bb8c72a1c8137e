"""What `grade` and `adjust` show in the terminal."""

from dataclasses import replace
from pathlib import Path

from quizgen.answers import Verdict
from quizgen.api.regrade import Graded
from quizgen.api.suggesting import suggestion
from quizgen.cli.alone import show_alone
from quizgen.cli.changes import show_changes, show_new_keys, total_text
from quizgen.cli.findings import show_findings
from quizgen.cli.messages import SET_ASIDE, worded
from quizgen.cli.terminal import Voice, count_of, say, show_table
from quizgen.files.intake.identity import Register
from quizgen.files.marking.folder import PENDING
from quizgen.files.records import History
from quizgen.grading.describe import describe, source_of
from quizgen.grading.marks import ClassMarks, StudentMarks, Total
from quizgen.language import Language, Phrase

_MOST_ROWS = 30
_RECORDED, _UNCLEAR = (
    Phrase("Recorded, but in doubt: ", "已记录，有待确认："),
    Phrase("In doubt: ", "有待确认："),
)
_HEADINGS = {"en": ("student", "name", "paper", "score"), "zh": ("学号", "姓名", "试卷", "得分")}
_IN_CONFLICT = Phrase(
    "has submissions that differ. Those parts wait until you choose:",
    "的几份答卷不一致。在你选定一份之前，这些小题保持待评：",
)
_IN_DOUBT = Phrase(
    "has a submission in doubt. To mark it as it was typed:", "的答卷存疑。如要按原文评分，请运行："
)


def show_grading(graded: Graded, folder: Path) -> None:
    voice = Voice(graded.marks.exam.language)
    _show_messages(graded, voice.language)
    if graded.is_alone:
        show_alone(graded.marks.students[0], voice.language)
        return
    if graded.received:
        new, known = len(graded.recorded), graded.received - len(graded.recorded)
        voice.say(
            f"Recorded {count_of(new, 'submission')}{f'; {known} already held' * bool(known)}.",
            f"已记录 {new} 份答卷{f'；另有 {known} 份此前已记录' * bool(known)}。",
        )
    _show_rows_read(len(graded.decided), voice)
    _show_class(graded.marks, voice)
    show_changes([change for change in graded.changes if change.before or not graded.recorded], voice)
    _show_what_is_left(graded, folder, voice)


def show_adjustment(graded: Graded, folder: Path) -> None:
    voice = Voice(graded.marks.exam.language)
    _show_messages(graded, voice.language)
    made = [entry for entry in graded.decided if entry.undone] or graded.decided[-1:]
    made = [] if graded.is_needless else made
    _show_rows_read(len(graded.decided) - len(made), voice)
    if graded.earlier_changes:
        voice.say(
            "Earlier decisions, marks or submissions have only now reached the results.",
            "此前记录的调整、评分或答卷，现在才计入成绩。",
        )
        show_changes(graded.earlier_changes, voice)
        say()
    if graded.is_needless:
        voice.say(
            "That is the template as it was printed, so nothing was recorded.",
            "该模板与出卷时所用的完全相同，因此未记录调整。",
            "bold",
        )
    for entry in made:
        lead = Phrase("Already in decision", "已有调整") if graded.is_repeat else Phrase("Decision", "调整")
        lead = Phrase("Undid decision", "已撤销调整") if entry.undone else lead
        said = describe(entry, graded.marks.exam).phrase
        voice.say(f"{lead.en} {entry.number}: {said.en}", f"{lead.zh} {entry.number}：{said.zh}", "bold")
    show_new_keys(graded, voice)
    if not show_changes(graded.changes, voice):
        has_earlier = bool(graded.earlier_changes)
        voice.say(f"No {'further ' * has_earlier}total changed.", f"{'此外' * has_earlier}总分均无变化。")
    _show_what_is_left(graded, folder, voice)


def _show_messages(graded: Graded, language: Language) -> None:
    for note in graded.notes:
        say(worded(note, language), "dim", stderr=True)
    doubted = _UNCLEAR if graded.is_alone else _RECORDED
    for lead, problems in ((SET_ASIDE, graded.refused), (doubted, graded.in_doubt)):
        for problem in problems:
            say(lead[language] + worded(problem, language), "yellow", stderr=True)


def _show_rows_read(rows: int, voice: Voice) -> None:
    if rows:
        voice.say(f"Read {count_of(rows, 'row')} from the marking sheets.", f"已从评分表读入 {rows} 行。")


def _show_class(marks: ClassMarks, voice: Voice) -> None:
    exam, students = marks.exam.id, marks.students
    voice.say(
        f"Exam {exam}: {count_of(len(students), 'student')} marked.",
        f"考试 {exam}：已评阅 {len(students)} 名学生。",
        "bold",
    )
    if 0 < len(students) <= _MOST_ROWS:
        say()
        rows = (
            (
                s.student.id,
                s.student.name,
                s.paper.id,
                total_text(Total(s.score, s.pending, s.max), voice.language),
            )
            for s in students
        )
        show_table(_HEADINGS[voice.language], rows)
    show_findings(marks, voice)
    if absent := [paper.student.id for paper in marks.absent if paper.student]:
        some, more = ", ".join(absent[:_MOST_ROWS]), len(absent) > _MOST_ROWS
        voice.say(
            f"\n{len(absent)} absent: {some}{', and more in grades.csv' * more}",
            f"\n{len(absent)} 人缺考：{some}{'，其余见 grades.csv' * more}",
        )


def _show_what_is_left(graded: Graded, folder: Path, voice: Voice) -> None:
    for one in graded.marks.students:
        _show_doubts(graded, one, folder, voice)
    for number, held in graded.unowned.items():
        source = source_of(held)
        voice.say(
            f"\nNothing says whose {source.en} is. Blank drawings and open answers wait until you do:",
            f"\n无法确定 {source.zh} 属于哪名学生。在你指定之前，未作答的作图题和问答题保持待评：",
            "yellow",
        )
        say(f"  {suggestion('adjust', folder, 'reassign', number, 'STUDENT')}")
        void = suggestion("adjust", folder, "void", number)
        voice.say(f"  {void}    # if it is no student's work", f"  {void}    # 如果它不是学生的作答")
    say()
    for path in graded.written:
        say(f"  {path}")
    if waiting := sum(len(one.waiting) for one in graded.marks.students):
        voice.say(
            f"\nPending: {count_of(waiting, 'answer')}. "
            f"Fill in {graded.to_mark or 'the entry sheet'}, then run:",
            f"\n{waiting} 个答案待评。请填写 {graded.to_mark or '录入表'}，然后运行：",
        )
        say(f"\n  {suggestion('grade', folder)}")
        if graded.to_mark and graded.to_mark.name != PENDING:
            voice.say(
                f"\n{PENDING} is out of date. It stays as it is until all that was typed in it can be used.",
                f"\n{PENDING} 已不是最新的。其中还有未能读入的内容，处理好之前该文件保持原样。",
            )
        if graded.to_mark:
            voice.say("\nOr mark them in the browser:", "\n也可以在浏览器中评阅：")
            say(f"\n  {suggestion('serve', folder)}")


def _show_doubts(graded: Graded, one: StudentMarks, folder: Path, voice: Voice) -> None:
    in_doubt = [mark.judgement.verdict for mark in one.marks if mark.doubt and mark.pending]
    markable = sum(verdict in (Verdict.CORRECT, Verdict.WRONG) for verdict in in_doubt)
    is_worth_confirming = bool(in_doubt) if one.may_be_anothers else markable > len(one.marks) / 2
    if in_doubt and one.in_conflict:
        lead, verb = _IN_CONFLICT, "choose"
    elif is_worth_confirming and _is_typed(one, graded.history):
        lead, verb = _IN_DOUBT, "confirm"
    else:
        return
    say()
    _show_owners(graded, one, folder, voice)
    say(f"{one.student.id} {lead[voice.language]}", "yellow")
    for number in one.submissions:
        source = source_of(graded.history.submissions[number])[voice.language]
        say(f"  {suggestion('adjust', folder, verb, number)}    # {source}")


def _show_owners(graded: Graded, one: StudentMarks, folder: Path, voice: Voice) -> None:
    """Choosing or confirming would leave a classmate who mistyped their ID listed as absent."""
    register = Register(graded.marks.exam)
    for number in one.submissions:
        held = replace(graded.history.submissions[number], student=one.student.id)  # as it is counted
        for owner in register.other_owners(held):
            voice.say(
                f"Submission {number} has the paper or the name of {owner.id}. If its ID was mistyped:",
                f"答卷 {number} 的试卷号或姓名属于 {owner.id}。如果是学号写错了，请运行：",
                "yellow",
            )
            say(f"  {suggestion('adjust', folder, 'reassign', number, owner.id)}")


def _is_typed(one: StudentMarks, history: History) -> bool:
    """A scan's doubts are settled one by one, by looking at it."""
    typed = (held for number in one.submissions if not (held := history.submissions[number]).pages)
    return any(answer.doubt for held in typed for answer in held.answers.values())
