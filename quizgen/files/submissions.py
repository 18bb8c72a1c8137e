"""Turns whatever students sent into submissions, and says what could not be used."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.archives import unpacked
from quizgen.files.intake.arrivals import Arrival, on_disk, uploaded
from quizgen.files.intake.class_table import read_class_table
from quizgen.files.intake.documents import KEPT_UNREAD, Documents
from quizgen.files.intake.draft import Draft, as_sentence
from quizgen.files.intake.exam_folders import ExamFolders
from quizgen.files.intake.identity import Register
from quizgen.files.intake.lines import MAX_TEXT_BYTES, read_text
from quizgen.files.intake.own_files import OwnFiles
from quizgen.files.intake.pictures import Pictures
from quizgen.files.intake.recorded import as_recorded
from quizgen.files.intake.senders import Senders
from quizgen.files.intake.skipping import Skipped, skipping_notes
from quizgen.files.intake.spellings import Spellings
from quizgen.files.intake.structured import read_json_answers, read_yaml_answers
from quizgen.files.intake.unread import Unread, taken_from_place
from quizgen.files.intake.word import reading as word
from quizgen.files.records import Records
from quizgen.files.tables import MAX_TABLE_BYTES
from quizgen.grading.submission import DOCUMENT_SUFFIXES, PICTURE_SUFFIXES, Submission
from quizgen.language import Message

MAX_DATA_BYTES = 20_000_000


@dataclass(frozen=True)
class Reader:
    read: Callable[[str, bytes], Iterator[Draft | str]]
    """From a file's name and content to each student's work in it, and any notes."""
    max_bytes: int


READERS: dict[str, Reader] = {
    **dict.fromkeys((".txt", ".text", ".md", ""), Reader(read_text, MAX_TEXT_BYTES)),
    **dict.fromkeys((".yaml", ".yml"), Reader(read_yaml_answers, MAX_DATA_BYTES)),
    ".json": Reader(read_json_answers, MAX_DATA_BYTES),
    **dict.fromkeys((".csv", ".tsv", ".xlsx", ".xls", ".ods"), Reader(read_class_table, MAX_TABLE_BYTES)),
}
SCAN_SUFFIXES = (".pdf", ".tif", ".tiff", ".bmp", *PICTURE_SUFFIXES)
WORK_SUFFIXES = (*PICTURE_SUFFIXES, *DOCUMENT_SUFFIXES)
_ADVICE = {
    **dict.fromkeys(
        SCAN_SUFFIXES,
        Message(
            "this exam has no answer sheets on record, so a scan can't be marked automatically; type the "
            "answers in or, if you printed sheets, let `quizgen export --format pdf --answer-sheet` run to "
            "its end",
            "本场考试没有答题卡记录，无法自动评阅扫描件。请把答案填入 .txt 答题文件；如已打印答题卡，"
            "请完整运行一次 `quizgen export --format pdf --answer-sheet`",
        ),
    ),
    **dict.fromkeys((".heic", ".heif"), Message("save this photo as JPEG", "请把该照片保存为 JPEG")),
    **dict.fromkeys(
        (".doc", ".rtf", ".odt", ".pages", ".wps"),
        Message("save this document as plain text or .docx", "请把该文档保存为纯文本或 .docx"),
    ),
    **dict.fromkeys(
        (".rar", ".7z", ".tar", ".gz", ".tgz"),
        Message("only zip archives can be read; unpack this one", "只能读取 zip 压缩包，请先解压"),
    ),
}
_USUAL_ADVICE = Message(
    "answers are read from text, Word, YAML, JSON, CSV and xlsx files",
    "只能读取纯文本、Word、YAML、JSON、CSV 和 xlsx 格式的答案",
)
_OWN_FILE = Message(
    "this is the exam's own file, and is taken as a student's work",
    "这是本场考试自带的文件，已按学生答卷处理",
)


@dataclass(frozen=True)
class Received:
    submission: Submission
    name: str
    content: bytes
    """The file as it came or, from a file that holds a whole class, this student's share of it."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    """By SHA-256."""
    problems: Sequence[str] = ()
    """Those of `Intake.set_aside` that are about this work."""


@dataclass(frozen=True)
class Intake:
    received: list[Received] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)
    """Input that could not be used, from a whole file to one line: each with its place and the cause."""
    notes: list[str] = field(default_factory=list)
    scans: list[Arrival] = field(default_factory=list)
    """Files that may hold the exam's answer sheets, and have not been opened."""
    loose: list[Arrival] = field(default_factory=list)
    """Files that are no answer files and that no answer names."""
    beside: list[Arrival] = field(default_factory=list)
    """Files that were not given, and count only beside a student's answers."""
    unread: list[Unread] = field(default_factory=list)
    """Answer files that gave no submission."""
    answer_files: list[str] = field(default_factory=list)
    """Their names, whether or not they could be read."""
    documents: dict[Arrival, word.WordFile] = field(default_factory=dict)
    """The Word documents that could be opened, whether or not they are answer files."""

    def students_by_file(self) -> dict[str, set[str]]:
        students = defaultdict[str, set[str]](set, {name: set() for name in self.answer_files})
        for one in self.received:
            if not one.submission.pages:
                students[one.name].add(one.submission.student)
        return students


def read_submissions(paths: Sequence[Path], exam: Exam, folder: ExamFolder, *, alone_allowed: bool) -> Intake:
    """With `alone_allowed`, one file given by itself needs no student ID."""
    problems: list[str] = []
    outputs = (folder.marking.resolve(), folder.results.resolve())
    wanted = (path for path in paths if not (path.is_dir() and path.resolve() in outputs))
    found = [arrival for path in wanted for arrival in on_disk(path, problems)]
    # A file that is named alone may still name a picture beside it.
    places = dict.fromkeys(path.parent for path in paths if path.is_file())
    near = (path for place in places for path in place.glob("[!.~]*") if path.suffix.lower() in WORK_SUFFIXES)
    beside = [arrival for path in near if path.is_file() for arrival in on_disk(path, [])]
    return _Desk(exam, folder, alone_allowed and len(paths) == 1).take(found, beside, problems)


def read_uploads(
    files: Sequence[tuple[str, bytes]], exam: Exam, folder: ExamFolder, *, alone_allowed: bool
) -> Intake:
    """As `read_submissions`, for files given by name and content."""
    found = [uploaded(name, content) for name, content in files]
    others = [arrival for arrival in found if arrival.suffix not in PICTURE_SUFFIXES]
    return _Desk(exam, folder, alone_allowed and len(others) == 1).take(found, [], [])


class _Desk:
    def __init__(self, exam: Exam, folder: ExamFolder, alone_allowed: bool) -> None:
        self.register, self.own = Register(exam), OwnFiles(exam, folder)
        self.records = Records(folder.records)
        self.alone_allowed, self.takes_scans = alone_allowed, exam.has_sheets
        self.documents = Documents(self.register, self.records)
        self.intake = Intake(documents=self.documents.opened)
        self.pictures = Pictures([], [])
        self.skipped: list[Skipped] = []

    def take(self, found: Sequence[Arrival], beside: Sequence[Arrival], problems: list[str]) -> Intake:
        folders = ExamFolders(self.register, self._first_draft)
        opened = [inner for file in folders.without_outputs(found) for inner in unpacked(file, problems)]
        arrivals = folders.without_other_exams(folders.without_outputs(opened))
        self.intake.notes.extend(folders.notes())
        pictures = {file.name: file for file in (*beside, *arrivals) if file.suffix in PICTURE_SUFFIXES}
        self.pictures = Pictures(pictures.values(), filter(self._is_answer_file, arrivals))
        others = (arrival for arrival in arrivals if arrival.suffix not in PICTURE_SUFFIXES)
        self._take_files(sorted(others, key=self.documents.is_brief))
        self._take_nameless()
        # Pictures go last, when it is known which of them the answers name.
        self._take_files([arrival for arrival in arrivals if arrival.suffix in PICTURE_SUFFIXES])
        self.intake.notes.extend(skipping_notes(self.skipped, self.register.exam))
        for one in self.intake.received:
            self.pictures.withdraw_contested(one.submission.answers)
        received = self._as_recorded(self._with_usual_ids(self.intake.received))
        set_aside, notes = dict.fromkeys(problems + self.intake.set_aside), dict.fromkeys(self.intake.notes)
        taken = {arrival.name for arrival in found} | self.pictures.owners.keys()
        left = [file for file in beside if file.name not in taken and not self.own.is_copy(file)]
        return replace(
            self.intake, received=received, set_aside=list(set_aside), notes=list(notes), beside=left
        )

    def _first_draft(self, file: Arrival) -> Draft | None:
        with suppress(QuizgenError):
            if file.suffix == word.SUFFIX:
                return self.documents.open(file).draft
            if reader := READERS.get(file.suffix):
                drafts = reader.read(file.name, file.read(reader.max_bytes))
                return next((draft for draft in drafts if isinstance(draft, Draft)), None)
        return None

    def _is_answer_file(self, file: Arrival) -> bool:
        with suppress(QuizgenError):
            return file.suffix in READERS or (file.suffix == word.SUFFIX and bool(self.documents.draft(file)))
        return False

    def _take_files(self, arrivals: Sequence[Arrival]) -> None:
        for arrival in arrivals:
            try:
                self._take_file(arrival)
            except QuizgenError as error:
                self.intake.set_aside.append(error.message)
                if arrival.suffix in READERS:
                    self.intake.unread.append(Unread(arrival, error.message, is_blank=not arrival.size))

    def _take_nameless(self) -> None:
        """Reads answers that lack an ID, where the file's name or folder gives one from the roster."""
        nameless = [(one, one.draft) for one in self.intake.unread if one.is_nameless and one.draft]
        if not nameless:
            return
        senders = Senders(self.register.exam, self.intake.students_by_file(), [])
        for unread, draft in nameless:
            arrival, students = unread.arrival, senders.named_by(unread.arrival.name)
            if len(students) != 1 or not senders.plainly_names(arrival.name, students[0]):
                continue
            with suppress(QuizgenError):
                if self._fits(named := replace(draft, student=students[0])):
                    self._take_draft(named, arrival, arrival.read(arrival.size))
                    self.intake.unread.remove(unread)
                    self.intake.set_aside.remove(unread.problem)
                    self.intake.notes.append(taken_from_place(named))

    def _fits(self, draft: Draft) -> bool:
        """A numbered note, or the answers to some other paper, would be marked as wrong and blank."""
        who = self.register.identify(draft, may_be_nameless=False)
        collector = draft.collected(who.paper)
        answered = sum(bool(answer.typed) for answer in collector.finish().values())
        return not (who.doubt or collector.unknown) and 2 * answered > len(collector.parts)

    def _with_usual_ids(self, received: list[Received]) -> list[Received]:
        students = (one.submission.student for one in received)
        if all(not student or self.register.listed_as(student) for student in students):
            return received
        spellings = Spellings(self.register.exam, self.records.history())
        earlier = self.records.read_from(one.content for one in received)
        ids = spellings.of_files([one.submission for one in received], earlier)
        self.intake.notes.extend(spellings.notes)
        return [
            replace(one, submission=replace(one.submission, student=student))
            for one, student in zip(received, ids, strict=True)
        ]

    def _as_recorded(self, received: list[Received]) -> list[Received]:
        pairs = zip(received, self.records.read_from(one.content for one in received), strict=True)
        return [replace(one, submission=as_recorded(one.submission, earlier)) for one, earlier in pairs]

    def _take_file(self, arrival: Arrival) -> None:
        if arrival.name in self.pictures.owners:
            return
        if not arrival.is_named and self.own.is_copy(arrival):
            self.skipped.append(Skipped(arrival))
        elif self.takes_scans and arrival.suffix in SCAN_SUFFIXES:
            if self.own.is_copy(arrival):
                self.intake.notes.append(Message(_OWN_FILE, at=arrival.name))
            self.intake.scans.append(arrival)
        elif arrival.suffix == word.SUFFIX:
            self._take_document(arrival)
        elif (reader := READERS.get(arrival.suffix)) is None:
            self._take_loose(arrival)
        else:
            self.intake.answer_files.append(arrival.name)
            if not (content := arrival.read(reader.max_bytes)):
                raise QuizgenError("the file is empty", "文件是空的", at=arrival.name)
            self._take_drafts(reader.read(arrival.name, content), arrival, content)

    def _take_document(self, arrival: Arrival) -> None:
        try:
            draft = self.documents.draft(arrival, (one.submission.student for one in self.intake.received))
        except QuizgenError:
            self.intake.loose.append(arrival)
            raise
        if self.documents.is_kept_unread(arrival):
            self.intake.notes.append(Message(KEPT_UNREAD, at=arrival.name))
        else:
            self.intake.answer_files.append(arrival.name)
            self._take_drafts([draft], arrival, arrival.read(arrival.size))

    def _take_loose(self, arrival: Arrival) -> None:
        if not self.own.is_copy(arrival):
            self.intake.loose.append(arrival)
        # A picture needs no mending, and a zip has been reported where it failed to open.
        if arrival.suffix not in (*PICTURE_SUFFIXES, ".zip"):
            raise QuizgenError(_ADVICE.get(arrival.suffix, _USUAL_ADVICE), at=arrival.name)

    def _take_drafts(self, drafts: Iterable[Draft | str], arrival: Arrival, content: bytes) -> None:
        for draft in drafts:
            if isinstance(draft, str):
                self.intake.notes.append(draft)
                continue
            try:
                self._take_draft(draft, arrival, content)
            except QuizgenError as error:
                self.intake.set_aside.append(error.message)
                self.intake.unread.append(Unread(arrival, error.message, draft))

    def _take_draft(self, draft: Draft, arrival: Arrival, content: bytes) -> None:
        paper = None if arrival.is_named else self.register.paper(draft.paper)
        collected = draft.collected(paper) if paper else None
        if paper and collected and self.own.is_untouched(draft, paper, collected):
            self.skipped.append(Skipped(arrival, None if draft.is_marked_as_key else paper))
            self.intake.unread.append(Unread(arrival, draft=draft, is_blank=True))
            return
        is_alone = self.alone_allowed and arrival.is_named and draft.excerpt is None
        who = self.register.identify(draft, may_be_nameless=is_alone)
        collector = collected if collected and who.paper is paper else draft.collected(who.paper)
        if who.doubt:
            collector.doubt(draft.line, filter(collector.typed, collector.parts), who.doubt)
        if draft.is_marked_as_key and who.student:
            collector.notes.append(
                Message(
                    f"this began as a key, and is taken as {who.student}'s work",
                    f"该文件由参考答案修改而来，已按 {who.student} 的答卷处理",
                    at=draft.file,
                )
            )
        answers = collector.finish()
        pictures = self.pictures.attach(answers, who.student, arrival, collector.problems)
        source = draft.file if draft.excerpt is None else draft.place
        doubt = who.doubt and as_sentence(who.doubt)
        submission = Submission(who.paper.id, who.student, who.name, answers, source, doubt=doubt)
        received = Received(submission, arrival.name, draft.excerpt or content, pictures, collector.problems)
        self.intake.received.append(received)
        self.intake.set_aside.extend(collector.problems)
        self.intake.notes.extend([*(Message(note, at=draft.place) for note in who.notes), *collector.notes])
