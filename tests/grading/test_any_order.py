"""Whatever is handed in, decided, undone or typed into a sheet, and in whatever order, nothing goes stale."""

import random
import shutil
from collections import Counter
from contextlib import suppress

import pytest

import quizgen
from quizgen import Adjuster, QuizgenError
from quizgen.api.teaching.classroom import Classroom
from quizgen.files.folder import ExamFolder
from tests.grading.sitting import hand_in, make
from tests.grading.test_decisions import edited
from tests.grading.test_sheets import cells_of, fill_in

TYPED = {
    "one": ["30", "很多", "30\nor so"],
    "both": ["63", "70", "70\nor so", ""],
    "side": ["5", "five or six"],
    "memory": ["777"],
    "why": ["Small.", "", "Big."],
}
PARTS = ["layers.one", "layers.both", "conv.side", "conv.memory", "explain.why"]
CELLS = [{"points": "1"}, {"points": "0"}, {"points": "lots"}, {"read as": "30"}, {"comment": "Hm."}]


class Teacher:
    def __init__(self, folder, seed):
        self.made, self.folder = make(folder, "conv,layers,explain", students=3), folder
        self.rng, self.adjuster = random.Random(seed), Adjuster(self.made.folder)

    def receive(self):
        rng, papers = self.rng, self.made.papers
        paper = rng.choice(papers)
        student = rng.choice([paper, paper, rng.choice(papers)]).student.id
        typed = {name: rng.choice(texts) for name, texts in TYPED.items() if rng.random() < 0.7}
        file = hand_in(self.folder, paper, student, f"{rng.random()}.txt", **typed)
        return quizgen.grade(self.made.folder, file)

    def receive_a_picture(self):
        file = self.folder / f"{self.rng.choice(['0001', '0002', 'photo'])}.png"
        file.write_bytes(b"\x89PNG\r\n\x1a\n" + self.rng.randbytes(40))
        return quizgen.grade(self.made.folder, file)

    def enter_points(self):
        if not (sheet := self.made.folder / "marking" / "points.xlsx").exists():
            self.adjuster.entry_sheet("points")
        paper = self.rng.choice(self.made.papers)
        fill_in(sheet, {paper.id: {self.rng.choice(paper.parts).label: self.rng.choice(["0", "1", "x"])}})
        return quizgen.grade(self.made.folder)

    def fill_in_a_row(self):
        for sheet in sorted(self.made.folder.glob("marking/pending*.xlsx")):
            _, _, *rows = cells_of(sheet)
            copy = self.rng.choice([None, None, sheet.with_name("copy.xlsx")])
            fill_in(sheet, {self.rng.choice(rows)[-1]: self.rng.choice(CELLS)}, copy)
        return quizgen.grade(self.made.folder)

    def step(self):
        pick, adjuster, history = self.rng.choice, self.adjuster, self.adjuster.history()
        student, part, to_all = pick(["0001", "0002", "0003"]), pick(PARTS), pick([False, True])
        submission, entry = pick([*history.submissions]), self.rng.randint(1, history.latest or 1)
        mended = ("4 * values", f"{pick([2, 4, 8])} * values")
        return pick(
            [
                self.receive,
                self.receive_a_picture,
                self.enter_points,
                self.fill_in_a_row,
                self.fill_in_a_row,
                lambda: adjuster.mark(student, part, pick([0.5, 1]), identical=to_all),
                lambda: adjuster.read(student, part, pick(["30", "73", "很多"]), identical=to_all),
                lambda: pick([adjuster.drop, adjuster.award])(part),
                lambda: adjuster.accept("layers.both", pick(["63", "70"])),
                lambda: adjuster.correct("conv", edited(self.folder, "conv", mended)),
                lambda: pick([adjuster.void, adjuster.choose])(submission),
                lambda: adjuster.confirm(submission),
                lambda: adjuster.reassign(submission, student),
                lambda: adjuster.undo(entry),
            ]
        )()


def assert_same_queue(kept, afresh):
    assert (kept.history, kept.queue.groups) == (afresh.history, afresh.queue.groups)
    waiting = Counter(group.place for group in afresh.queue.groups for _ in group.students)
    marks = [mark for one in afresh.marks.students for mark in one.marks]
    marked = Counter((mark.question.slot, mark.part.name) for mark in marks if mark.by_teacher)
    assert (kept.queue.left, kept.marked) == (waiting, marked)


def results_in(folder):
    """A page's fonts depend on the pages that were set before it."""
    files = [*folder.glob("results/*.csv"), *folder.glob("results/**/*.html")]
    return {file: file.read_bytes().rpartition(b"</style>")[2] for file in files}


@pytest.mark.parametrize("seed", range(2))
def test_results_and_the_browser_agree_with_a_fresh_start(tmp_path, seed):
    teacher = Teacher(tmp_path, seed)
    folder, exam = teacher.made.folder, teacher.made.exam
    room = Classroom(ExamFolder(folder), lambda: exam)
    for _ in range(3):
        graded = teacher.receive()
    for step in range(1, 25):
        with suppress(QuizgenError):
            graded = teacher.step()
        room.reread()
        assert room.now().marks == graded.marks
        assert_same_queue(room.now(), Classroom(ExamFolder(folder), lambda: exam).now())
        if step % 6 == 0:
            written = results_in(folder)
            shutil.rmtree(folder / "results")
            afresh = quizgen.grade(folder)
            assert (afresh.marks, afresh.decided, afresh.changes) == (graded.marks, [], [])
            assert results_in(folder) == written
