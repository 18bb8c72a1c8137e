"""Keeps the files that were handed in and can't be read as answers, so that a marker sees them."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.intake.arrivals import Arrival
from quizgen.files.intake.doubts import Doubt, Kept
from quizgen.files.intake.identity import Register
from quizgen.files.intake.pictures import MAX_PICTURE_BYTES, as_sent
from quizgen.files.intake.senders import Sender, Senders, sender_for
from quizgen.files.intake.unread import Unread
from quizgen.files.intake.word.reading import SUFFIX
from quizgen.files.naming import clean_id, label_of
from quizgen.files.records import History
from quizgen.files.submissions import READERS, SCAN_SUFFIXES, WORK_SUFFIXES, Intake, Received
from quizgen.grading.scripts import counted
from quizgen.grading.submission import PICTURE_SUFFIXES, Enclosure, Submission
from quizgen.language import Message, Phrase, join_messages

_COPY_NUMBER = re.compile(r"(?<=[^-_ ])(?:[-_ ]\d| ?\(\d\))$")
_NOBODYS = Message(
    "nothing says whose this is, so blank drawings wait for a person",
    "无法确定该附件属于哪名学生，未作答的作图题和问答题暂为待评",
)
_MAY_BE_SHEET = Message("if it is an answer sheet, scan it again", "如果是答题卡，请重新扫描")
_NOT_FILLED_IN = Message(
    "nothing is typed in this answer file; it may have been sent unsaved",
    "这份答题文件未填写任何内容，可能是没有保存就提交了",
)
_UNNAMED = Message(
    "no answer names this picture, and it is no answer sheet of this exam; "
    "write its name as the answer, or put the student's ID in its name",
    "没有答案引用这张图片，它也不是本场考试的答题卡。请在答案中写出文件名，或在文件名中加上学号",
)


def with_loose_files(
    intake: Intake, exam: Exam, history: History, passed_over: Sequence[Arrival] = ()
) -> Intake:
    """Adds a submission for each. One that names nobody is kept only if it may hold somebody's drawing.

    The scans that were `passed_over`, such as pages of questions, are kept only if they are a student's.
    """
    new = [one.submission for one in intake.received]
    if not all(submission.student for submission in new):
        return replace(intake, set_aside=[*intake.set_aside, *_unused(intake.loose, exam)])
    held = [*counted(history.submissions, history.decisions).values(), *new]
    senders = Senders(exam, intake.students_by_file(), held)
    may_be_drawing = bool(held) and any(part.is_free_form for paper in exam.papers for part in paper.parts)
    known = {one.identity for one in history.submissions.values()}
    received, set_aside, notes = list(intake.received), list(intake.set_aside), list(intake.notes)
    unrecognised = set(intake.scans).intersection(intake.loose)
    blanks = {one.arrival for one in intake.unread if one.is_blank and one.draft}
    read = {one.name for one in intake.received}
    received += _documents_needed(intake, exam)
    for file, sender in _with_senders(intake, exam, senders, held, passed_over):
        if not (sender or (may_be_drawing and file.suffix in WORK_SUFFIXES)):
            set_aside += _unused([file], exam)
            continue
        pasted = intake.documents[file].pasted() if file in intake.documents else []
        kept = _kept(file, sender or Sender(""), pasted, set_aside)
        causes = [] if file.name in read else _taken_from(set_aside, file)
        is_problem = bool(causes) or not sender
        if file in blanks:
            _taken_from(notes, file)
            causes.append(Message(_NOT_FILLED_IN, at=file.name))
        received.append(_with_causes(kept, causes) if causes and file.suffix not in SCAN_SUFFIXES else kept)
        if causes or kept.submission.identity not in known:
            advice = [_MAY_BE_SHEET] if file in unrecognised else []
            outcome = join_messages([_taken_as(sender.student) if sender else _NOBODYS, *advice], "; ", "；")
            said = Kept(join_messages([*causes, outcome], "; ", "；"), at="" if causes else file.name)
            said.identity = kept.submission.identity
            (set_aside if is_problem else notes).append(said)
    return replace(intake, received=received, set_aside=set_aside, notes=notes)


def _with_senders(
    intake: Intake, exam: Exam, senders: Senders, held: Sequence[Submission], passed_over: Sequence[Arrival]
) -> Iterator[tuple[Arrival, Sender | None]]:
    register, present = Register(exam), {submission.student for submission in held}
    owned = (file for file in passed_over if senders.of(file.name))
    just_come = {one.submission.student for one in intake.received}
    along = (file for file in intake.beside if _plainly_whose(file, senders) in just_come)
    for file in (*intake.loose, *owned, *along):
        draft = intake.documents[file].draft if file in intake.documents else None
        student = clean_id(draft.student) if draft else ""
        if register.listed_as(student):
            student = Unread(file, draft=draft).whose(register, senders)
        elif student not in present:
            student = ""
        yield file, sender_for(student, senders.of(file.name)) if student else senders.of(file.name)
    # The student of an answer file that was set aside must not pass for absent.
    for one in intake.unread:
        student, is_no_work = one.whose(register, senders), one.is_blank or one.other_exam(exam)
        if student and not (student in present and is_no_work):
            yield one.own_share, sender_for(student, senders.of(one.arrival.name))
        elif one.arrival in intake.documents and not (is_no_work or one.is_key):
            yield one.arrival, senders.of(one.arrival.name)


def _documents_needed(intake: Intake, exam: Exam) -> Iterator[Received]:
    """Those whose answers were read only in part. Their doubts have said so."""
    files = {file.name: file for file in intake.documents}
    for one in intake.received:
        if (file := files.get(one.name)) and one.submission.needs_document:
            pasted = intake.documents[file].pasted(exam.papers_by_id[one.submission.paper])
            yield _kept(file, Sender(one.submission.student, one.name), pasted, [])


def _taken_from(messages: list[str], file: Arrival) -> list[str]:
    """Removes and gives those that say that the file was not used."""
    place = re.compile(rf"{re.escape(file.name)}(?::\d+)?: ")
    about = [one for one in messages if place.match(one) and not isinstance(one, Doubt)]
    for one in about:
        messages.remove(one)
    return about


def _taken_as(student: str) -> Message:
    return Message(
        f"taken as {student}'s; the parts it may answer wait for a person",
        f"已作为 {student} 的附件，相关题目待人工评阅",
    )


def _unused(files: Iterable[Arrival], exam: Exam) -> list[str]:
    """Any other file has been reported where it failed to be read."""
    return [
        Message(_UNNAMED, at=file.name)
        for file in files
        if file.suffix in PICTURE_SUFFIXES and not exam.has_sheets
    ]


def _plainly_whose(file: Arrival, senders: Senders) -> str:
    folder, _, name = file.name.rpartition("/")
    if student := senders.named_in(name) or senders.named_in(folder.rpartition("/")[2]):
        return student
    if not (file.found_at and _label_in(name, "") and (sender := senders.of(file.name))):
        return ""
    suffixes = [path.suffix.lower() for path in file.found_at.parent.glob("[!.~]*.*")]
    answer_files = [one for one in suffixes if one in READERS] or [one for one in suffixes if one == SUFFIX]
    return sender.student if len(answer_files) == 1 else ""


def _kept(
    file: Arrival, sender: Sender, pasted: list[tuple[str, str, bytes]], problems: list[str]
) -> Received:
    try:
        content = file.read(MAX_PICTURE_BYTES)
    except QuizgenError as error:
        problems.append(Message(f"{error}; only its name is kept", f"{error.phrase.zh}；只保留了文件名"))
        content = b""
    name = as_sent(file.name)[1]
    label = "" if sender.answer_file == file.name else _label_in(name, sender.student)
    contents = [content, *(data for _, _, data in pasted)]
    sha256 = {data: hashlib.sha256(data).hexdigest() for data in contents if data}
    pictures = tuple(
        Enclosure(sha256.get(data, ""), f"{name}/{own}", at or label) for at, own, data in pasted
    )
    enclosure = Enclosure(sha256.get(content, ""), name, label, sender.answer_file, pictures)
    submission = Submission("", sender.student, "", {}, file.name, enclosure=enclosure)
    return Received(submission, file.name, content, {digest: data for data, digest in sha256.items()})


def _with_causes(kept: Received, causes: list[str]) -> Received:
    """They name the file as its sender did, without the folders that it was graded from."""
    said, file = join_messages(causes).phrase, kept.submission.enclosure
    if not file:
        return kept
    cause = Phrase(*(text.replace(kept.name, file.name) for text in (said.en, said.zh)))
    return replace(kept, submission=replace(kept.submission, enclosure=replace(file, cause=cause)))


def _label_in(name: str, student: str) -> str:
    """For `35.jpg`, `第35题 (2).jpg` or `2021001_Q35.png`."""
    stem = name.rpartition(".")[0].removeprefix(student).strip("-_ ")
    return label_of(stem) or label_of(_COPY_NUMBER.sub("", stem)) or ""
