"""The sheet of answers that wait for a person. Identical answers to the same drawn question share a row."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePath

from quizgen import answers
from quizgen.errors import QuizgenError
from quizgen.exam.model import LETTERS, Exam
from quizgen.files.intake.pictures import PICTURE_SUFFIXES, names_picture
from quizgen.files.marking.sheet import Column, Filled, Stamp, points_in, workbook
from quizgen.files.tables import MAX_TABLE_BYTES, Row, Sheet
from quizgen.grading.decisions import Decision, Entry, IdenticalAnswers, ReadAs, SetMark
from quizgen.grading.marks import Mark, column_of
from quizgen.grading.queue import Waiting
from quizgen.language import Phrase

_ADVICE = Phrase(
    "Give points, or type what the student meant under “read as”. Save, and run quizgen grade again.",
    "请填写“得分”，或在“辨认为”中写出学生的本意。保存后再次运行 quizgen grade。",
)
_POINTS, _READ_AS, _COMMENT = Phrase("points", "得分"), Phrase("read as", "辨认为"), Phrase("comment", "评语")
_CODE, _ANSWER = Phrase("code", "编号"), Phrase("answer", "学生答案")
_SCAN_ADVICE = Phrase(
    "Where “answer” says what the scan says, type y under “read right”. ",
    "“学生答案”与扫描图一致时，请在“识别无误”中填 y。",
)
_SCAN, _READ_RIGHT = Phrase("scan", "扫描图"), Phrase("read right", "识别无误")
_YES = ("y", "yes", "ok", "1", "√", "✓", "是", "对")
_MOST_SCAN_BYTES = MAX_TABLE_BYTES // 2
"""So that the sheet can always be read back. Further scans are only in marking/pictures/."""
_COLUMNS = {
    Phrase("question", "题目"): 18,
    Phrase("asked", "题干"): 50,
    Phrase("key or rubric", "答案或评分标准"): 42,
    _SCAN: 80,
    _ANSWER: 42,
    _READ_RIGHT: 10,
    Phrase("max", "满分"): 6,
    _POINTS: 8,
    _READ_AS: 14,
    _COMMENT: 26,
    Phrase("why it waits", "待评原因"): 36,
    Phrase("students", "学生"): 20,
    _CODE: 32,
}


def pending_sheet(
    exam: Exam, queue: Sequence[Waiting], edition: int, picture: Callable[[Mark], bytes]
) -> bytes:
    language, has_scans = exam.language, any(_is_scanned(waiting.mark) for waiting in queue)
    headings = [heading for heading in _COLUMNS if has_scans or heading not in (_SCAN, _READ_RIGHT)]
    widths = _COLUMNS | ({_ANSWER: 30} if has_scans else {})
    columns = [
        Column(heading[language], widths[heading], heading in (_READ_RIGHT, _POINTS, _READ_AS, _COMMENT))
        for heading in headings
    ]
    rows, room = [], _MOST_SCAN_BYTES
    for waiting in queue:
        scan = picture(waiting.mark) if room > 0 and _is_scanned(waiting.mark) else b""
        room -= len(scan)
        cells = dict(zip(_COLUMNS, _row(exam, waiting, scan), strict=True))
        rows.append([cells[heading] for heading in headings])
    advice = _SCAN_ADVICE[language] * has_scans + _ADVICE[language]
    return workbook(Stamp(exam.id, "pending", edition), advice, columns, rows)


def _is_scanned(mark: Mark) -> bool:
    """Any other picture is one that the typed answer names."""
    return bool(mark.picture) and not names_picture(mark.typed)


def picture_name(mark: Mark) -> str:
    """Where in marking/ an answer's picture is put. Nothing of the student's own file name is kept."""
    suffix = PurePath(mark.typed).suffix.lower()
    return f"pictures/{mark.picture!s:.16}{suffix if suffix in PICTURE_SUFFIXES else '.png'}"


def _row(exam: Exam, waiting: Waiting, scan: bytes) -> list[str | bytes]:
    mark, subject = waiting.mark, waiting.answers
    question, part = mark.question, mark.part
    options = (f"{letter}. {option.text}" for letter, option in zip(LETTERS, part.options, strict=False))
    rubric = [f"[{item.points:g}] {item.text}" for item in part.rubric]
    keys = [] if rubric else [answers.as_typed(part.form, key) for key in part.keys]
    earlier = (f"{used.part.label}: {used.typed}" for used in waiting.earlier)
    return [
        f"{column_of(exam, question.slot)}\n{part.name}",
        _lines([question.text, part.ask, *options]),
        _lines([*keys, *rubric, part.solution if rubric else ""]),
        scan or "",
        _lines([mark.typed, picture_name(mark) if mark.picture else ""]),
        "",
        f"{part.points:g}",
        "",
        "",
        "",
        _lines([mark.doubt or mark.comment or mark.note, *earlier]),
        ", ".join(waiting.students),
        f"{subject.slot}:{subject.part}:{subject.fingerprint}",
    ]


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(filter(None, map(str.strip, texts)))


def read_pending(exam: Exam, sheet: Sheet) -> Filled:
    headings = [cell.strip() for row in sheet.rows[1:2] for cell in row.cells]
    wanted = [heading[exam.language] for heading in (_CODE, _POINTS, _READ_AS, _COMMENT)]
    if missing := [heading for heading in wanted if heading not in headings]:
        return Filled(problems=[f"{sheet.name}: the second row has lost the heading `{missing[0]}`"])
    columns, filled = [headings.index(heading) for heading in wanted], Filled()
    confirming = [
        headings.index(h[exam.language]) for h in (_READ_RIGHT, _ANSWER) if h[exam.language] in headings
    ]
    if _READ_RIGHT[exam.language] not in headings:
        confirming = []
    rows = [row for row in sheet.rows[2:] if any(row[column] for column in columns[1:] + confirming[:1])]
    most = _most_points(exam) if rows else {}
    for row in rows:
        place = f"{sheet.name}:{row.number}"
        try:
            filled.entries[place] = Entry(
                _decisions(row, columns, most, _confirmed(*(row[c] for c in confirming)))
            )
        except QuizgenError as error:
            filled.problems.append(f"{place}: {error}")
    return filled


def _most_points(exam: Exam) -> dict[str, float]:
    most: dict[str, float] = {}
    for question in (question for paper in exam.papers for question in paper.questions):
        for part in question.parts:
            place = f"{question.slot}:{part.name}"
            most[place] = max(part.points, most.get(place, 0))
    return most


def _confirmed(tick: str = "", answer: str = "") -> str:
    """The reading that the marker agrees with, if any."""
    if not tick:
        return ""
    if tick.casefold() not in _YES:
        raise QuizgenError(
            f"`{tick:.40}` is no yes; type y, or clear the cell and type the answer under “read as”"
        )
    reading, named, _ = answer.rpartition("pictures/")
    if not (named and reading.strip()) or "?" in reading:
        raise QuizgenError(
            "there is no whole reading to agree with; type the answer under “read as”, or give points"
        )
    return reading.strip()


def _decisions(row: Row, columns: list[int], most: dict[str, float], confirmed: str) -> tuple[Decision, ...]:
    code, points, read_as, comment = (row[column] for column in columns)
    read_as = read_as or confirmed
    place, _, fingerprint = code.rpartition(":")
    if place not in most or len(fingerprint) != 16:
        raise QuizgenError("the row's code was changed, so it is not known which answer this is")
    if not points and (comment or not read_as):
        raise QuizgenError("there is a comment but no points; give the points too")
    if columns[2] in row.dates:
        raise QuizgenError(f"the spreadsheet turned the reading into the date {read_as}; type it again")
    slot, part = place.split(":")
    subject = IdenticalAnswers(fingerprint, int(slot), part)
    reading = [ReadAs(subject, read_as)] if read_as else []
    return (*reading, *([SetMark(subject, points_in(points, most[place]), comment)] if points else []))
