"""Marks a class, with workers going ahead on the scripts that are new, if there are many."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from quizgen.api.arguments import Progress
from quizgen.exam.model import Exam, Paper
from quizgen.files.records import History
from quizgen.grading.decisions import Decision
from quizgen.grading.marking import Marker, mark_class
from quizgen.grading.marks import ClassMarks
from quizgen.grading.recall import Recall, Rows, script_digest
from quizgen.grading.scripts import Script
from quizgen.render import processes

_FEWEST_SCRIPTS = 250
"""For a worker, which takes about as long to start as to mark half as many."""


def mark_with_recall(exam: Exam, history: History, recall: Recall, progress: Progress) -> ClassMarks:
    """Workers only add to what is recalled, so a class gets the same marks with them and without."""
    decisions, papers = history.decisions, {paper.id: paper for paper in exam.papers}

    def track(scripts: Sequence[Script]) -> Iterator[Script]:
        new = {
            script.student.id: (script, papers[script.paper])
            for script in scripts
            if script_digest(script, papers[script.paper]) not in recall.known
        }
        is_worth_it = processes.worker_count(len(new) // _FEWEST_SCRIPTS) > 1
        work = partial(_marked, replace(exam, papers=()), decisions)
        ahead = processes.on_every_core(work, list(new.values()), _FEWEST_SCRIPTS)
        for done, script in enumerate(scripts, 1):
            if is_worth_it and script.student.id in new:
                recall.known |= next(ahead)
            yield script
            progress("Marking", done, len(scripts))

    return mark_class(exam, history.submissions, decisions, track, recall)


def _marked(exam: Exam, decisions: Sequence[Decision], sat: Sequence[tuple[Script, Paper]]) -> Iterator[Rows]:
    recall, papers = Recall(), {paper.id: paper for _, paper in sat}
    marker = Marker(replace(exam, papers=tuple(papers.values())), decisions, recall)
    for script, _ in sat:
        recall.used = {}
        marker.mark(script)
        yield recall.used
