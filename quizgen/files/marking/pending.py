"""The sheet of answers that wait for a person. Identical answers to the same drawn question share a row."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import PurePath

from quizgen import answers
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.intake.pictures import names_picture
from quizgen.files.marking.sheet import Column, Filled, Stamp, Table, points_in, workbook
from quizgen.files.records import History
from quizgen.files.tables import MAX_TABLE_BYTES, Row, Sheet
from quizgen.grading.checking import check_about_answers
from quizgen.grading.decisions import Decision, Entry, IdenticalAnswers, ReadAs, SetMark
from quizgen.grading.lapsing import seal_of
from quizgen.grading.marks import Mark, Waiting, column_of
from quizgen.grading.submission import PICTURE_SUFFIXES, Enclosure
from quizgen.language import Language, Message, Phrase
from quizgen.render.pictures import for_reading
from quizgen.render.plain_text import plain_text

_ADVICE = Phrase(
    "Give points, or type what the student meant under “read as”. Save, and run quizgen grade again.",
    "请填写“得分”，或在“辨认为”中写出学生的本意。保存后再次运行 quizgen grade。",
)
_POINTS, _READ_AS, _COMMENT = Phrase("points", "得分"), Phrase("read as", "辨认为"), Phrase("comment", "评语")
_CODE, _ANSWER, _MAX = Phrase("code", "编号"), Phrase("answer", "学生答案"), Phrase("max", "满分")
_KEY = Phrase("key or rubric", "答案或评分标准")
_SCAN_ADVICE = Phrase(
    "Where “answer” says what the scan says, type y under “read right”. ",
    "“学生答案”与扫描图一致时，请在“识别无误”中填 y。",
)
_SCAN, _READ_RIGHT = Phrase("scan", "扫描图"), Phrase("read right", "识别无误")
_FIGURES = Phrase(
    "Figures: see the PDF key of {} (in keys/ or exports/), or mark with quizgen serve",
    "图见 {} 的 PDF 参考答案（在 keys/ 或 exports/ 中），或用 quizgen serve 评阅",
)
_YES = ("y", "yes", "ok", "1", "√", "✓", "是", "对")
_MOST_SCAN_BYTES = MAX_TABLE_BYTES // 2
"""So that the sheet can always be read back. Further scans are only in marking/pictures/."""
_COLUMNS = {
    Phrase("question", "题目"): 18,
    Phrase("asked", "题干"): 40,
    _KEY: 64,
    _SCAN: 80,
    _ANSWER: 48,
    _READ_RIGHT: 10,
    _MAX: 6,
    _POINTS: 8,
    _READ_AS: 14,
    _COMMENT: 26,
    Phrase("why it waits", "待评原因"): 36,
    Phrase("students", "学生"): 20,
    _CODE: 32,
}
_FINGERPRINT = 16
_SEALED = re.compile(r"[0-9a-f]{16}(?:[0-9a-f]{6})*(?:-[0-9a-f]{6})?")
"""The end of a row's code: the answer's fingerprint, the seal of the keys that it shows, any `despite`."""
_Columns = dict[Phrase, int | None]
"""Where each is in a sheet that came back."""
_Worths = dict[str, set[float]]
"""By the start of a row's code: the points that its part has on any paper."""


def pending_sheet(exam: Exam, queue: Sequence[Waiting], edition: str, file: Callable[[str], bytes]) -> bytes:
    language, has_scans = exam.language, any(_shows_a_picture(waiting.mark) for waiting in queue)
    has_pictures = has_scans or any(one.is_picture for waiting in queue for one in waiting.mark.enclosures)
    headings = [
        heading for heading in _COLUMNS if {_SCAN: has_pictures, _READ_RIGHT: has_scans}.get(heading, True)
    ]
    widths = _COLUMNS | ({_KEY: 42, _ANSWER: 30} if has_pictures else {})
    columns = [
        Column(heading[language], widths[heading], heading in (_READ_RIGHT, _POINTS, _READ_AS, _COMMENT))
        for heading in headings
    ]
    rows, room = [], _MOST_SCAN_BYTES
    readable = cache(lambda sha256: for_reading(file(sha256)) or b"")
    for waiting in queue:
        mark, scan = waiting.mark, b""
        if room > 0 and mark.picture and _shows_a_picture(mark):
            scan = file(mark.picture)
        elif room > 0:
            scan = next((readable(one.sha256) for one in mark.enclosures if one.is_picture), b"")
        room -= len(scan)
        cells = dict(zip(_COLUMNS, _row(exam, waiting, scan), strict=True))
        rows.append([cells[heading] for heading in headings])
    advice = _SCAN_ADVICE[language] * has_scans + _ADVICE[language]
    return workbook(Stamp(exam.id, "pending", edition), advice, columns, rows)


def _shows_a_picture(mark: Mark) -> bool:
    """A scan's, or a photo from a sitting. Any other is one that the typed answer names."""
    return bool(mark.picture) and not names_picture(mark.typed)


def picture_name(mark: Mark) -> str:
    """Where in marking/ an answer's picture is put. Nothing of the student's own file name is kept."""
    suffix = PurePath(mark.typed).suffix.lower()
    return f"pictures/{mark.picture!s:.16}{suffix if suffix in PICTURE_SUFFIXES else '.png'}"


def enclosure_name(enclosure: Enclosure) -> str:
    return f"pictures/{enclosure.sha256:.16}{enclosure.suffix}"


def _row(exam: Exam, waiting: Waiting, scan: bytes) -> list[str | bytes]:
    mark, subject = waiting.mark, waiting.answers
    question, part = mark.question, mark.part
    plain = partial(plain_text, language=exam.language)
    options = (f"{letter}. {plain(o.text)}" for letter, o in part.lettered.items())
    rubric = [f"[{item.points:g}] {plain(item.text)}" for item in part.rubric]
    keys = [] if rubric else [answers.as_typed(part.form, key, exam.language) for key in part.keys]
    see_figures = _FIGURES[exam.language].format(waiting.paper)
    earlier = (f"{used.part.label}: {used.typed}" for used in waiting.earlier)
    files = (f"{enclosure_name(one)} ({one.name})" if one.sha256 else one.name for one in mark.enclosures)
    # The sign says that the text is no reading of the picture, and so can't be confirmed.
    beside = (
        "+ " if mark.typed and (mark.enclosures or (part.is_free_form and _shows_a_picture(mark))) else ""
    )
    shown = [beside + name for name in (picture_name(mark) if mark.picture else "", *files) if name]
    return [
        f"{column_of(exam, question.slot)}\n{part.name}",
        _lines([plain(question.text), plain(part.ask), *options, see_figures if question.figures else ""]),
        _lines([*keys, *rubric, plain(part.solution) if rubric else ""]),
        scan or "",
        _lines([mark.typed, *shown]),
        "",
        f"{part.points:g}",
        "",
        "",
        "",
        _lines([mark.doubt or mark.comment or plain(mark.note), *earlier]),
        ", ".join(waiting.students),
        f"{subject.slot}:{subject.part}:{subject.fingerprint}{seal_of(part)}-{mark.despite}".rstrip("-"),
    ]


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(filter(None, map(str.strip, texts)))


def read_pending(exam: Exam, sheet: Sheet, history: History) -> Filled:
    language, filled = exam.language, Filled()
    table = Table.of(sheet, [heading[language] for heading in (_CODE, _POINTS, _READ_AS, _COMMENT)])
    columns = {heading: table.column(heading[language]) for heading in _COLUMNS}
    worths = _worths(exam)
    recorded = {one for entry in history.entries for one in entry.decisions if isinstance(one, ReadAs)}
    for row in table.rows:
        place = f"{sheet.name}:{row.number}"
        try:
            if decisions := _decisions(row, columns, worths):
                if isinstance(first := decisions[0], ReadAs) and first not in recorded:
                    check_about_answers(exam, first)
                filled.entries[place] = Entry(decisions)
            _refuse_misplaced(row, columns, worths, language)
        except QuizgenError as error:
            filled.refuse(Message(error.message, at=place), _subject(row[columns[_CODE]], worths))
    return filled


def _refuse_misplaced(row: Row, columns: _Columns, worths: _Worths, language: Language) -> None:
    """The sheet is replaced once it has been read, and whatever was typed in the wrong place would go."""
    if stray := [row[n] for n in range(len(row.cells)) if row[n] and n not in columns.values()]:
        raise QuizgenError(
            f"`{stray[0]:.40}` is outside the sheet's own columns, and would be lost; move it or clear it",
            f"`{stray[0]:.40}` 写在了表格各列之外，更新表格时会丢失；请移走或清除",
        )
    printed = [f"{points:g}" for points in worths.get(row[columns[_CODE]].rpartition(":")[0], ())]
    if printed and not row[columns[_POINTS]] and row[columns[_MAX]].replace(",", ".") not in ("", *printed):
        raise QuizgenError(
            f"`{_MAX[language]}` was changed; the mark goes under `{_POINTS[language]}`",
            f"“{_MAX[language]}”被改动了；分数请填在“{_POINTS[language]}”一列",
        )


def _worths(exam: Exam) -> _Worths:
    worths: _Worths = {}
    for question in (question for paper in exam.papers for question in paper.questions):
        for part in question.parts:
            worths.setdefault(f"{question.slot}:{part.name}", set()).add(part.points)
    return worths


def _confirmed(tick: str, answer: str) -> str:
    """The reading that the marker agrees with, if any."""
    if not tick:
        return ""
    if tick.casefold() not in _YES:
        raise QuizgenError(
            f"`{tick:.40}` is no yes; type y, or clear the cell and type the answer under “read as”",
            f"`{tick:.40}` 不表示确认；请填 y，或清空该格并在“辨认为”中写出答案",
        )
    reading, named, _ = answer.partition("\npictures/")
    if not (named and reading.strip()):
        raise QuizgenError(
            "there is no whole reading to agree with; type the answer under “read as”, or give points",
            "没有完整的识别结果可供确认；请在“辨认为”中写出答案，或直接给分",
        )
    return reading.strip()


def _subject(code: str, worths: _Worths) -> IdenticalAnswers | None:
    place, _, fingerprint = code.rpartition(":")
    if place not in worths or not _SEALED.fullmatch(fingerprint):
        return None
    slot, part = place.split(":")
    return IdenticalAnswers(fingerprint[:_FINGERPRINT], int(slot), part)


def _decisions(row: Row, columns: _Columns, worths: _Worths) -> tuple[Decision, ...]:
    code, points, read_as, comment = (row[columns[name]] for name in (_CODE, _POINTS, _READ_AS, _COMMENT))
    read_as = read_as or _confirmed(row[columns[_READ_RIGHT]], row[columns[_ANSWER]])
    if not (points or read_as or comment):
        return ()
    if not (subject := _subject(code, worths)):
        raise QuizgenError(
            "the row's code was changed, so it is not known which answer this is",
            "该行的“编号”被改动了，无法确定是哪个答案",
        )
    if comment and not points:
        raise QuizgenError(
            "there is a comment but no points; give the points too", "写了评语但没有得分；请同时填写得分"
        )
    if columns[_READ_AS] in row.dates:
        raise QuizgenError(
            f"the spreadsheet turned the reading into the date {read_as}; type it again",
            f"电子表格把“辨认为”改成了日期 {read_as}；请重新输入",
        )
    place, _, sealed = code.rpartition(":")
    most, (seal, _, despite) = max(worths[place]), sealed[_FINGERPRINT:].partition("-")
    reading = [ReadAs(subject, read_as, despite=despite)] if read_as else []
    mark = [SetMark(subject, points_in(points, most), comment, "", seal, despite=despite)] if points else []
    return (*reading, *mark)
