"""One file of papers for the print shop, one of keys, and the marker's key."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exam.model import Exam, Paper
from quizgen.files.exports.binding import Document, bind
from quizgen.files.exports.job import Built, File, Format, Job, how_many
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.identity import Register
from quizgen.language import Message, Phrase, phrase_of
from quizgen.render import pages
from quizgen.render.layout import Layout
from quizgen.render.printing import Printer, print_documents
from quizgen.render.sheet.printing import reprint_handouts

_RANGE = re.compile(r"([0-9]{1,9}) *[-–－~～] *([0-9]{1,9})")
_ANSWERS_AT_ONCE = 1200
"""The marker's key is printed in pieces of about this size, since memory grows with a document's length."""


def build(job: Job) -> Built:
    papers = papers_named(job.folder, job.exam, job.papers)
    chosen = {paper.id for paper in papers}
    revised = replace(job.revision.exam, papers=tuple(p for p in job.revision.exam.papers if p.id in chosen))
    corrected = {
        new.id
        for old, new in zip(papers, revised.papers, strict=True)
        if old != new or revised.mistakes != job.exam.mistakes
    }
    title, ending = f"{job.exam.heading.title} · {job.exam.id}", _ending(job, papers)
    with Printer() as printer:
        shop = _Shop(job, printer)
        handouts = shop.documents(
            Message("Papers", "汇总试卷"), job.exam, papers, reprint_handouts, shop.kept(job.folder.handout)
        )
        kept_keys = shop.kept(job.folder.keys) if job.has_current_keys else {}
        keys = shop.documents(Message("Keys", "汇总答案"), revised, revised.papers, _print_keys, kept_keys)
        for_the_shop = Message(
            f"{how_many(len(papers), 'paper')}, to print on both sides", f"{len(papers)} 份试卷，请双面打印"
        )
        for_markers = Message("all answers, by question", "阅卷用答案，按题目汇总")
        files = [
            File(f"papers{ending}.pdf", bind(title, handouts), for_the_shop, is_lasting=True),
            File(
                f"keys{ending}.pdf",
                bind(title, keys),
                Message("the keys; for you only", "参考答案，请勿外传"),
            ),
            File(f"markers-key{ending}.pdf", shop.markers_key(title, revised), for_markers),
        ]
    notes = [
        Message(
            f"Your corrections show in {how_many(len(corrected), 'key')}; the papers are as handed out.",
            f"{len(corrected)} 份参考答案已按你的调整更新；试卷与发放时相同。",
        )
    ]
    return Built(files, [*notes * bool(corrected), *_without_sheets(job.exam), *job.waivers()])


FORMAT = Format(
    build,
    "PDF",
    Phrase("For a print shop", "送印文件"),
    Phrase("All the papers in one PDF.", "全部试卷合为一个 PDF。"),
    options=("papers", "size", "form", "style", "answer-sheet"),
)


def _print_keys(exam: Exam, papers: Sequence[Paper], layout: Layout, printer: Printer) -> Iterator[bytes]:
    return print_documents((pages.key_html(exam, paper, layout) for paper in papers), layout, printer=printer)


@dataclass(frozen=True)
class _Shop:
    job: Job
    printer: Printer

    def kept(self, directory: Path) -> dict[str, Path]:
        """The PDFs that need not be printed again, by paper."""
        is_usable = self.job.layout == self.job.own_layout
        return {path.stem: path for path in directory.glob("*.pdf")} if is_usable else {}

    def documents(
        self,
        task: str,
        exam: Exam,
        papers: Sequence[Paper],
        print_all: Callable[[Exam, Sequence[Paper], Layout, Printer], Iterator[bytes]],
        kept: Mapping[str, Path],
    ) -> Iterator[Document]:
        missing = [paper for paper in papers if paper.id not in kept]
        printed = print_all(exam, missing, self.job.layout, self.printer)
        for done, paper in enumerate(papers, 1):
            bookmark = f"{paper.id} {paper.student.id} {paper.student.name}" if paper.student else paper.id
            path = kept.get(paper.id)
            yield Document(bookmark.strip(), path.read_bytes() if path else next(printed), str(path))
            self.job.progress(task, done, len(papers))

    def markers_key(self, title: str, exam: Exam) -> bytes:
        pieces, layout = list(_pieces(exam)), self.job.layout
        printed = print_documents(
            (pages.markers_key_html(piece, layout, is_piece=len(pieces) > 1) for _, piece in pieces),
            layout,
            lambda done: self.job.progress(Message("Marker's key", "生成阅卷用答案"), done, len(pieces)),
            self.printer,
        )
        if len(pieces) == 1:
            return next(printed)

        def numbers(count: int) -> bytes:
            (pdf,) = print_documents(
                [pages.page_numbers_html(exam, layout, count)], layout, None, self.printer
            )
            return pdf

        documents = (Document(name, pdf) for (name, _), pdf in zip(pieces, printed, strict=True))
        return bind(title, documents, numbers)


def _pieces(exam: Exam) -> Iterator[tuple[str, Exam]]:
    """Runs of questions, each with its bookmark. A very large class is cut into runs of papers too."""
    runs: list[list[int]] = []
    room = 0
    for question in sorted(exam.papers[0].questions, key=lambda question: question.slot):
        size = len(question.parts) * len(exam.papers)
        if size > room:
            runs.append([])
            room = _ANSWERS_AT_ONCE
        runs[-1].append(question.slot)
        room -= size
    for slots in runs:
        numbers = "–".join(dict.fromkeys(f"Q{slot + 1}" for slot in (slots[0], slots[-1])))
        width = sum(len(q.parts) for q in exam.papers[0].questions if q.slot in slots)
        step = max(1, _ANSWERS_AT_ONCE // width)
        for start in range(0, len(exam.papers), step):
            papers = tuple(paper.only(slots) for paper in exam.papers[start : start + step])
            yield f"{numbers} · {papers[0].id}–{papers[-1].id}", replace(exam, papers=papers)


def papers_named(folder: ExamFolder, exam: Exam, names: Sequence[str]) -> list[Paper]:
    """By their own IDs, their students' or a range of their numbers. With no names, all."""
    known = {**exam.papers_by_student, **exam.papers_by_id}
    register, chosen = Register(exam), set[str]()
    for name in names:
        students = register.listed_as(name)
        if not any(map(_RANGE.fullmatch, students)) and (run := _papers_in_range(exam, name)):
            chosen.update(paper.id for paper in run)
            continue
        alike = {exam.papers_by_student[student].id for student in students}
        alike |= {paper.id for paper in [register.paper(name)] if paper}
        if name not in known and len(alike) != 1:
            listed = Message(f"; {folder.paper_list} lists them", f"；清单见 {folder.paper_list}")
            advice = phrase_of(did_you_mean(name, known) or listed)
            raise QuizgenError(
                f"there is no paper or student `{name}`{advice.en}", f"没有试卷或学生 `{name}`{advice.zh}"
            )
        chosen.add(known[name].id if name in known else alike.pop())
    return [paper for paper in exam.papers if paper.id in chosen or not names]


def _papers_in_range(exam: Exam, name: str) -> Sequence[Paper]:
    """No papers unless it starts with one's number, since a student's ID may have a dash too."""
    found, count = _RANGE.fullmatch(name), len(exam.papers)
    if not found or int(found[1]) > count:
        return ()
    first, last = map(int, found.groups())
    if not 1 <= first <= last <= count:
        raise QuizgenError(
            f"`{name}` is no range of this exam's papers, which run from 1 to {count}",
            f"`{name}` 不是有效的范围；本场考试的试卷为 1 至 {count} 号",
        )
    return exam.papers[first - 1 : last]


def _without_sheets(exam: Exam) -> list[str]:
    lacking = sum(not paper.sheet for paper in exam.papers)
    if lacking in (0, len(exam.papers)):
        return []
    return [
        Message(
            f"There is no answer sheet yet for {lacking} of the exam's {len(exam.papers)} papers. "
            "--answer-sheet without --papers adds the rest.",
            f"{len(exam.papers)} 份试卷中还有 {lacking} 份没有答题卡。"
            "使用 --answer-sheet 而不加 --papers 即可补齐。",
        )
    ]


def _ending(job: Job, papers: Sequence[Paper]) -> str:
    """So that one student's large print doesn't replace the class's file."""
    asked, own = job.layout, job.own_layout
    words = [new for new, old in ((asked.size, own.size), (asked.form, own.form)) if new != old]
    picked = [papers[0].id, *[f"and-{len(papers) - 1}-more"] * (len(papers) > 1)] if job.papers else []
    return "".join(f"-{word}" for word in (*words, *["restyled"] * (asked.style != own.style), *picked))
