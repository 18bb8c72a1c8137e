"""Marks a class, with workers going ahead on the scripts that are new, if there are many."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from quizgen.api.arguments import Progress
from quizgen.exam.model import Exam, Paper
from quizgen.files.records import History
from quizgen.grading.decisions import Decision
from quizgen.grading.marking import Marker, mark_class
from quizgen.grading.marks import ClassMarks
from quizgen.grading.recall import Columns, Recall, Rows, script_digest
from quizgen.grading.scripts import Script
from quizgen.grading.standing import StandingDecisions
from quizgen.language import Message
from quizgen.workers import processes
from quizgen.workers.crew import Crew

_GROUP = 15
"""So many scripts share the work of setting up a `Marker`."""
_FEWEST_GROUPS = 10
"""For a worker. It would not repay its start, but that it goes on to set the feedback."""


def mark_with_recall(
    exam: Exam, history: History, recall: Recall, crew: Crew, progress: Progress
) -> ClassMarks:
    """Workers only add to what is recalled, so a class gets the same marks with them and without."""
    decisions, papers = history.decisions, exam.papers_by_id

    def track(scripts: Sequence[Script]) -> Iterator[Script]:
        sat = ((script, papers[script.paper]) for script in scripts)
        new = [pair for pair in sat if script_digest(*pair) not in recall.known]
        groups = [new[start : start + _GROUP] for start in range(0, len(new), _GROUP)]
        is_worth_it = processes.worker_count(len(groups) // _FEWEST_GROUPS) > 1
        firsts = {group[0][0].student.id for group in groups if is_worth_it}
        ahead = crew.each(_Ahead(replace(exam, papers=()), decisions).marked, groups, _FEWEST_GROUPS)
        for done, script in enumerate(scripts, 1):
            if script.student.id in firsts:
                recall.known |= next(ahead)
            yield script
            progress(Message("Marking", "评分"), done, len(scripts))

    return mark_class(exam, history.submissions, decisions, track, recall)


@dataclass(frozen=True)
class _Ahead:
    """A worker keeps its copy, and so goes through the decisions only once."""

    exam: Exam
    decisions: Sequence[Decision]

    @cached_property
    def _filed(self) -> tuple[StandingDecisions, Columns]:
        return StandingDecisions.of(self.decisions), Columns(self.exam, self.decisions)

    def marked(self, sat: Sequence[tuple[Script, Paper]]) -> Rows:
        standing, columns = self._filed
        recall, papers = Recall(), {paper.id: paper for _, paper in sat}
        marker = Marker(replace(self.exam, papers=tuple(papers.values())), standing, recall, columns)
        for script, _ in sat:
            marker.mark(script)
        return recall.used
