"""An exam that can be looked over and changed before it is made. Its first paper is then kept as it is."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from quizgen.api import drawing, issuing
from quizgen.api.arguments import MAX_PAPERS, Progress, no_progress
from quizgen.api.make import Made, issue_papers
from quizgen.api.refusal import Refusal
from quizgen.api.request import Request, allowed_templates
from quizgen.api.vetting import vetted
from quizgen.bank import Bank
from quizgen.exam.model import Exam, Student
from quizgen.exam.papers import redraw_slot
from quizgen.exam.planning import Planner
from quizgen.language import Language
from quizgen.render.layout import Layout
from quizgen.render.printing import Printer, print_papers


@dataclass(frozen=True)
class Draft:
    bank: Bank
    exam: Exam
    """With its first paper only."""
    sitters: Sequence[Student | None]
    """One for each paper. None stands for an unnamed one."""
    replacements: tuple[str, ...]
    """The templates that a swap may bring in."""

    @classmethod
    def plan(
        cls,
        bank: Bank,
        request: Request,
        language: Language,
        sitters: Sequence[Student | None],
        layout: Layout,
        *,
        shuffle: bool,
    ) -> "Draft":
        if not 1 <= len(sitters) <= MAX_PAPERS:
            raise Refusal(
                f"An exam has 1 to {MAX_PAPERS:,} papers.", f"试卷份数应在 1 到 {MAX_PAPERS} 之间。"
            )
        exam = drawing.plan_exam(bank, request, language, None)
        exam = replace(exam, shuffled=shuffle, page_size=layout.size, page_form=layout.form)
        with drawing.located(bank):
            exam = drawing.with_more_papers(exam, sitters[:1], no_progress)
        return cls(bank, exam, sitters, tuple(allowed_templates(bank, request)))

    def swapped(self, slot: int) -> "Draft":
        """With a like question from what was asked for. The one that goes never comes back."""
        exam, gone = self.exam, self.exam.slots[slot].template
        replacements = tuple(name for name in self.replacements if name != gone)
        with drawing.located(self.bank):
            swapped = Planner(self.bank, exam.seed, exam.language, replacements).swap(exam, slot)
            swapped = replace(swapped, papers=(redraw_slot(swapped, exam.papers[0], 1, slot),))
        return replace(self, exam=swapped, replacements=replacements)

    @property
    def notes(self) -> list[str]:
        return vetted(self.bank, self.exam)

    def printed(self) -> tuple[bytes, bytes]:
        """The PDFs of the first paper and of its key."""
        ((_, paper, key),) = print_papers(
            self.exam, self.exam.papers, Layout(self.exam.page_size, self.exam.page_form)
        )
        return paper, key

    def make(self, out: Path, *, pdf: bool, answer_sheet: bool, progress: Progress = no_progress) -> Made:
        with (
            Printer(2 * len(self.sitters)) if pdf or answer_sheet else nullcontext() as printer,
            issuing.new_exam_folder(self.exam, out, None) as (folder, destination),
        ):
            with drawing.located(self.bank):
                exam = drawing.with_more_papers(self.exam, self.sitters[1:], progress)
            notes, bare = vetted(self.bank, exam), replace(exam, papers=())
            exam, remarks = issue_papers(folder, bare, exam.papers, printer, progress, answer_sheet)
        return Made(destination, exam, exam.papers, notes + remarks)
