"""The teacher's decisions. Each is recorded, and the class is marked again."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from quizgen.api.arguments import Banks, Progress, StrPath, banks_in, no_progress
from quizgen.api.corrections import correction_from_bank, correction_from_file
from quizgen.api.hand_ins import collect_if_sat
from quizgen.api.regrade import Graded, regrade
from quizgen.api.template_file import changes_nothing
from quizgen.api.totals import is_issued
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exam.model import Exam, Paper, Part, Student
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.intake.identity import Register
from quizgen.files.marking.entry import entry_sheet
from quizgen.files.naming import clean_id, fold, label_of
from quizgen.files.records import History, Records
from quizgen.files.undoing import begin_undoing, stopped_undoing
from quizgen.grading import decisions as d
from quizgen.grading import pointing
from quizgen.grading.checking import check_decision, paper_named, refuse_if_name
from quizgen.grading.fingerprints import fingerprints
from quizgen.grading.lapsing import seal_of
from quizgen.grading.repeats import repeated
from quizgen.grading.revision import key_changes, revise, revised_part
from quizgen.grading.scripts import Script, counted, gather
from quizgen.grading.submission import BLANK
from quizgen.language import Message, Phrase, phrase_of

_ON_PAPER = Phrase("; enter an exam sat on paper with `sheet`", "；纸面作答请用 `sheet` 录入")
_NOT_ISSUED = Message(
    "The results and keys may lack the latest decisions; `quizgen grade` brings them up to date.",
    "成绩和参考答案可能尚未体现最近的调整；运行 `quizgen grade` 即可更新。",
)
_UNSAID = Message(
    "The comment was not recorded, as this was decided before; `undo` that to decide it anew.",
    "该调整此前已有，因此本次的备注未记录；如需更改，请先用 `undo` 撤销。",
)
_COLUMN = re.compile(r"q\d+(?P<letter> ?\(?[a-z]\)?$)?", re.IGNORECASE)


def adjust(folder: StrPath, *decisions: d.Decision, comment: str = "", seen: int | None = None) -> Graded:
    """Records decisions as one entry, unless they stand already. `seen` is as in `Records.add_entries`."""
    return Adjuster(folder).record(*decisions, comment=comment, seen=seen)


def _as_printed(exam: Exam, question: str) -> str:
    """Takes a label as an answer file does, but `Q3` is a column, and `Q3b` could be either if shuffled."""
    if question in exam.templates:
        return question
    column = _COLUMN.match(folded := fold(question).strip())
    if column and (exam.shuffled or not column["letter"]):
        return folded
    return label_of(question) or question


def as_listed(typed: str, known: Collection[str]) -> str:
    """As in an answer file, an ID may be full-width or have lost its zeros."""
    student = typed if typed in known else clean_id(typed)
    alike = [one for one in known if one.casefold().lstrip("0") == student.casefold().lstrip("0")]
    return alike[0] if len(alike) == 1 else student


class Adjuster:
    """A method for each subcommand of `quizgen adjust`. `question` is as in `pointing.target_of`."""

    def __init__(
        self, folder: StrPath, progress: Progress = no_progress, *, exam: Exam | None = None
    ) -> None:
        """`exam` is the folder's own, if it has been read already."""
        self._folder, self._progress, self._loaded = ExamFolder(Path(folder)), progress, exam
        self._records = Records(self._folder.records)
        collect_if_sat(self._folder)

    @cached_property
    def exam(self) -> Exam:
        return self._loaded or self._folder.load()

    def history(self) -> History:
        return self._records.history()

    def record(self, *decisions: d.Decision, comment: str = "", seen: int | None = None) -> Graded:
        if not decisions:
            raise QuizgenError("there is nothing to decide", "没有要记录的调整")
        history = self.history()
        for decision in decisions:
            # Only a corrected template's mistakes differ from those printed, and solving it again is slow.
            is_revised = isinstance(decision, d.AcceptMistake)
            exam = revise(self.exam, history.decisions).exam if is_revised else self.exam
            check_decision(exam, history.submissions, decision, history.decisions)
        earlier: list[d.Entry] = []

        def decide(now: History) -> list[d.Entry]:
            if entry := repeated(self.exam, now.entries, decisions):
                earlier.append(entry)
            return earlier or self._records.add_entries([d.Entry(decisions, comment)], seen=seen)

        graded = regrade(self._folder, self.exam, decide, self._progress)
        is_unsaid = earlier and comment not in ("", earlier[0].comment)
        return replace(graded, is_repeat=bool(earlier), notes=[*graded.notes, *[_UNSAID] * bool(is_unsaid)])

    def drop(
        self, question: str, *, paper: str = "", student: str = "", option: str = "", comment: str = ""
    ) -> Graded:
        return self.record(d.Drop(self._target(question, paper, student, option)), comment=comment)

    def award(
        self, question: str, *, paper: str = "", student: str = "", option: str = "", comment: str = ""
    ) -> Graded:
        return self.record(d.Award(self._target(question, paper, student, option)), comment=comment)

    def accept(
        self,
        question: str,
        answer: str = "",
        *,
        mistake: str = "",
        paper: str = "",
        student: str = "",
        comment: str = "",
    ) -> Graded:
        exam = revise(self.exam, self.history().decisions).exam
        papers = self._papers(exam, paper, student)
        target = pointing.target_of(exam, papers, _as_printed(exam, question))
        if target.statement and not answer and not mistake:
            return self.record(d.AcceptStatement(target.template, target.statement), comment=comment)
        if bool(answer) == bool(mistake):
            raise QuizgenError(
                "give either the answer to accept, or --mistake",
                "要接受的答案和 --mistake 应给出且只给出一个",
            )
        if mistake:
            return self.record(d.AcceptMistake(target, mistake), comment=comment)
        try:
            accepted = pointing.acceptances(exam, *pointing.one_part(papers, target), answer)
        except QuizgenError as error:  # It may be accepted already, by a run that was killed.
            if (history := self.history()).entries and not is_issued(self._folder, history):
                error.add_note(_NOT_ISSUED)
            raise
        return self.record(*accepted, comment=comment)

    def correct(
        self,
        question: str,
        file: StrPath | None = None,
        *,
        bank: Banks = (),
        paper: str = "",
        student: str = "",
        comment: str = "",
    ) -> Graded:
        name, banks = self._target(question, paper, student).template, banks_in(bank)
        if bool(file) == bool(banks):
            raise QuizgenError(
                "give either the corrected file, or the bank that holds it with --bank",
                "请给出更正后的文件，或用 --bank 指定它所在的题库",
            )
        correction = (
            correction_from_file(self.exam, name, Path(file))
            if file
            else correction_from_bank(name, banks, self.exam)
        )
        earlier = self.history().decisions
        standing = [old for old in earlier if isinstance(old, d.CorrectTemplate)]
        if changes_nothing(correction, revise(replace(self.exam, papers=()), standing).exam):
            if not (same := [old for old in standing if old.template.id == name]):
                graded = regrade(self._folder, self.exam, lambda _: (), self._progress)
                return replace(graded, is_needless=True)
            correction = same[-1]
        graded = self.record(correction, comment=comment)
        return replace(graded, new_keys=key_changes(self.exam, earlier, name, graded.marks.exam))

    def mark(
        self, student: str, question: str, points: float, *, identical: bool = False, comment: str = ""
    ) -> Graded:
        subjects, despite, part = self._subjects(d.SetMark, student, question, identical)
        score, seal = round(points, 2), seal_of(part)
        return self.record(
            *(d.SetMark(one, score, comment, written, seal, despite=despite) for one, written in subjects)
        )

    def read(
        self, student: str, question: str, answer: str, *, identical: bool = False, comment: str = ""
    ) -> Graded:
        subjects, despite, _ = self._subjects(d.ReadAs, student, question, identical)
        readings = (d.ReadAs(one, answer, written, despite) for one, written in subjects)
        return self.record(*readings, comment=comment)

    def void(self, submission: int, *others: int, comment: str = "") -> Graded:
        voids, standing = list(map(d.Void, sorted({submission, *others}))), self.history().decisions
        return self.record(*([one for one in voids if one not in standing] or voids), comment=comment)

    def confirm(self, submission: int, *, comment: str = "") -> Graded:
        return self.record(d.Confirm(submission), comment=comment)

    def reassign(self, submission: int, student: str, *, comment: str = "") -> Graded:
        held = self.history().submissions
        roster, senders = self.exam.roster, (Student(one.student, one.name) for one in held.values())
        refuse_if_name(student.strip(), [*roster.values(), *senders])
        # `731` may be the very student whose work was taken for 0731's.
        taken_for = held[submission].student if submission in held else ""
        student = as_listed(student, roster.keys() - {taken_for})
        return self.record(d.Reassign(submission, student), comment=comment)

    def choose(self, submission: int, *, comment: str = "") -> Graded:
        history = self.history()
        held = counted(history.submissions, [x for x in history.decisions if not isinstance(x, d.Choose)])
        if submission not in held:
            raise QuizgenError(
                f"there is no submission {submission} with answers, or it is void; `submissions` lists them",
                f"答卷 {submission} 不存在、没有答案或已作废；可用 `submissions` 查看",
            )
        student = held[submission].student
        others = tuple(number for number in held if number != submission and held[number].student == student)
        if not others:
            raise QuizgenError(
                f"submission {submission} is the only one of {student}",
                f"答卷 {submission} 是 {student} 唯一的答卷",
            )
        return self.record(d.Choose(submission, others), comment=comment)

    def undo(self, *numbers: int) -> Graded:
        """With no number, the latest decision that stands, or else those that a stopped run was undoing."""
        exam, history = self.exam, self.history()
        stopped = stopped_undoing(self._folder, history.latest)
        standing = {e.number: e for e in history.entries if not e.undone or e.number in stopped}
        if not standing:
            raise QuizgenError("there is no decision to undo", "没有可撤销的调整")
        if unknown := set(numbers) - standing.keys():
            raise QuizgenError(
                f"there is no decision {min(unknown)}, or it is already undone",
                f"调整 {min(unknown)} 不存在或已撤销",
            )
        chosen = sorted(set(numbers)) or stopped or [max(standing)]

        def undone(now: History) -> list[d.Entry]:
            begin_undoing(self._folder, now.latest, chosen)
            self._records.undo(chosen)
            return [replace(standing[number], undone=True) for number in chosen]

        return regrade(self._folder, exam, undone, self._progress)

    def entry_sheet(self, kind: Literal["answers", "points"]) -> Path:
        """Writes a sheet to type an exam sat on paper into."""
        exam, path = self.exam, self._folder.marking / f"{kind}.xlsx"
        with self._folder.locked():
            if path.exists():
                raise QuizgenError(
                    f"{path} already exists, and is never overwritten; go on filling it in",
                    f"{path} 已存在，不会被覆盖；请继续填写",
                )
            write_whole(path, entry_sheet(exam, kind, self.history().edition))
        return path

    def _target(self, question: str, paper: str, student: str, option: str = "") -> d.Target:
        papers = self._papers(self.exam, paper, student)
        target = pointing.target_of(self.exam, papers, _as_printed(self.exam, question))
        if option and target.statement:
            raise QuizgenError("give a statement or --option, but not both", "陈述和 --option 只能给出一个")
        return pointing.statement_under(self.exam, papers, target, option) if option else target

    def _papers(self, exam: Exam, paper: str, student: str) -> Sequence[Paper]:
        if paper and student:
            raise QuizgenError("give --paper or --student, but not both", "--paper 和 --student 只能给出一个")
        if student:
            paper = self._script(self.history(), student).paper
        return [Register(exam).paper(paper) or paper_named(exam, paper)] if paper else exam.papers

    def _script(self, history: History, student: str) -> Script:
        scripts = {s.student.id: s for s in gather(self.exam, history.submissions, history.decisions)}
        roster = self.exam.roster
        student = as_listed(student, {*scripts, *roster})
        if student not in scripts:
            refuse_if_name(student, [*roster.values(), *(script.student for script in scripts.values())])
            advice = _ON_PAPER if student in roster else phrase_of(did_you_mean(student, scripts))
            raise QuizgenError(
                f"nothing has been handed in by `{student}`{advice.en}",
                f"没有收到 `{student}` 的答卷{advice.zh}",
            )
        return scripts[student]

    def _subjects(
        self, kind: type[d.AboutAnswers], student: str, question: str, identical: bool
    ) -> tuple[list[tuple[d.Answers, str]], str, Part]:
        """Each with `SetMark.written`, which a fingerprint makes needless; `despite`; the part as it is."""
        history = self.history()
        script = self._script(history, student)
        student = script.student.id
        papers, question = [paper_named(self.exam, script.paper)], _as_printed(self.exam, question)
        target = pointing.target_of(self.exam, papers, question)
        labelled = [
            found for found in pointing.parts_in(papers, target) if found[1].label == question.lower()
        ]
        asked, part = labelled[0] if labelled else pointing.one_part(papers, target)
        subjects: list[tuple[d.Answers, str]] = []
        if identical:
            fingerprint = fingerprints(student, script.answers, asked)[part.name]
            subjects.append((d.IdenticalAnswers(fingerprint, asked.slot, part.name), ""))
        answer, finding = script.answers.get(part.label, BLANK), script.carried.get(part.label)
        own = d.OneAnswer(student, script.paper, asked.slot, part.name)
        # What was decided for this student alone would outrank a decision about identical answers.
        earlier = [x for x in (finding or history).decisions if isinstance(x, kind)]
        if not identical or (finding and (finding.disputed_as or earlier)) or own in d.subjects_in(earlier):
            subjects.append((own, answer.written))
        revised = revised_part(self.exam, papers[0], asked.slot, part.name, history.decisions)
        return subjects, answer.despite, revised
