"""Two markers, a typist and a teacher act at random. What they are promised is stated here from outside."""

import random
from contextlib import suppress
from dataclasses import dataclass, field, replace

import pytest
import xlsxwriter

import quizgen
from quizgen import Adjuster
from tests.grading.sitting import hand_in, make
from tests.grading.test_sheets import cells_of

ESSAYS = {"0001": "Shared.", "0002": "Shared.", "0003": "Own."}
WAITS = None


@dataclass(frozen=True)
class File:
    """One save of a sheet. Times are steps."""

    name: str
    blank: list
    taken: int
    saved: int = 0
    cells: dict = field(default_factory=dict)
    """Points and comment, by essay or, in the points sheet, by student."""
    typed: dict = field(default_factory=dict)
    """When each was last changed."""

    @property
    def rows(self):
        column = 0 if self.name == "points" else 3
        return {row[column]: number for number, row in enumerate(self.blank[2:], 3)}

    def write(self, path):
        rows = [list(row) for row in self.blank]
        for about, (points, comment) in self.cells.items():
            cells = {"1b": points} if self.name == "points" else {"points": points, "comment": comment}
            for heading, value in cells.items():
                rows[self.rows[about] - 1][rows[1].index(heading)] = value
        with xlsxwriter.Workbook(path, {"in_memory": True}) as book:
            book.set_properties({"comments": f"saved at {self.saved}"})
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        return path.read_bytes()


def students_of(about):
    return [student for student, essay in ESSAYS.items() if about in (student, essay)]


def marks_in(graded):
    marks = {one.student.id: one.marks[1] for one in graded.marks.students}
    return {student: WAITS if m.pending else (m.score, m.comment) for student, m in marks.items()}


def has(mark, cell):
    return mark is not WAITS and mark[0] == cell[0] and cell[1] in ("", mark[1])


def stop(*_):
    raise KeyboardInterrupt


def handed_in(folder):
    made = make(folder, "explain", students=3)
    for paper in made.papers:
        hand_in(folder, paper, why=ESSAYS[paper.student.id])
    quizgen.grade(made.folder, folder / "answers")
    Adjuster(made.folder).entry_sheet("points")
    return made.folder


class Office:
    """`step` gives the promises that were broken."""

    def __init__(self, folder, seed):
        self.folder, self.seed, self.now, self.log = folder, seed, 0, []
        self.newest = cells_of(self.path("pending"))
        self.desks = {name: File(name, self.newest, 0) for name in ("a", "pending")}
        self.desks["points"] = File("points", cells_of(self.path("points")), 0)
        self.sent, self.undone, self.heard = [], [], set()
        self.marks, self.givers, self.entries = dict.fromkeys(ESSAYS, WAITS), {}, ()

    def path(self, name):
        return self.folder / "marking" / f"{name}.xlsx"

    def step(self):
        self.now += 1
        self.rng = random.Random(f"{self.seed} {self.now}")
        acts = [self.type] * 6 + [self.undo] * 3 + [self.mark, self.take, self.take, self.send, self.send]
        return list(self.rng.choice(acts)())

    def take(self):
        name = self.rng.choice(["a", "pending"])
        if self.newest:
            self.desks[name] = File(name, self.newest, self.now)
        return self.type(name)

    def type(self, name=None):
        old = self.desks[name or self.rng.choice(["a", "a", "pending", "pending", "points"])]
        about, comments = self.rng.choice(list(old.rows)), ["", "", "Good.", "Thin."]
        cell = self.rng.choice([1, 2, 3]), "" if old.name == "points" else self.rng.choice(comments)
        typed = {} if old.cells.get(about) == cell else {about: self.now}
        file = replace(old, saved=self.now, cells=old.cells | {about: cell}, typed=old.typed | typed)
        self.desks[file.name] = file
        self.sent.append((file, file.write(self.path(file.name))))
        self.log.append(("type", file.name, file.blank[0][0].split()[-1].split("-")[0], about, cell))
        said = yield from self.grade(file)
        is_told = any(f"{file.name}.xlsx:{file.rows[about]}:" in one for one in said)
        for student in students_of(about):
            # A value that has been overruled in the open is not brought up again.
            is_old_news = (student, cell) in self.heard and self.marks[student] is not WAITS
            if not (has(self.marks[student], cell) or is_told or is_old_news):
                yield "work was ignored in silence"
            self.heard.add((student, cell))

    def send(self):
        """An earlier save comes again: as it was or, under another name, perhaps saved once more."""
        if not self.sent:
            return
        file, content = self.rng.choice(self.sent)
        name = self.rng.choice([file.name, f"0 copy {self.now}", f"z copy {self.now}"])
        self.path(name).write_bytes(content)
        if is_saved := name != file.name and self.rng.random() < 0.5:
            replace(file, saved=self.now).write(self.path(name))
        self.log.append(("send", name, file.name, file.saved, is_saved))
        yield from self.grade(file)

    def mark(self):
        student, points = self.rng.choice(list(ESSAYS)), self.rng.choice([1, 2, 3])
        identical = self.rng.random() < 0.5
        self.log.append(("mark", student, points, identical))
        self.see(Adjuster(self.folder).mark(student, "1b", points, identical=identical))
        yield from self.grade()

    def undo(self):
        if not (standing := [entry for entry in self.entries if not entry.undone]):
            return
        entry, before = self.rng.choice([standing[-1], self.rng.choice(standing)]), self.marks
        self.log.append(("undo", entry.number))
        self.see(Adjuster(self.folder).undo(entry.number))
        if entry.source:
            lost = [student for student in ESSAYS if self.marks[student] != before[student]]
            self.undone += [(self.now, entry.source == "points.xlsx", one, before[one]) for one in lost]
        yield from self.grade()

    def see(self, graded):
        before, self.marks, self.entries = self.marks, marks_in(graded), graded.history.entries
        self.newest = graded.to_mark and cells_of(graded.to_mark)
        gone = {(entry.source, entry.number) for entry in graded.decided if entry.undone}
        self.givers = {
            one: by
            for one, by in self.givers.items()
            if self.marks[one] == before[one] and by[:2] not in gone
        }
        for entry in graded.decided:
            mark = entry.decisions[-1]
            for one in ESSAYS:
                is_given = self.marks[one] == (mark.score, mark.comment) and self.marks[one] != before[one]
                if is_given and not entry.undone:
                    self.givers[one] = entry.source, entry.number, self.now

    def grade(self, file=None):
        before, givers = self.marks, dict(self.givers)
        if self.rng.random() < 0.2:
            with suppress(KeyboardInterrupt):
                quizgen.grade(self.folder, progress=stop)
        graded = quizgen.grade(self.folder)
        self.see(graded)
        said = [*graded.set_aside, *graded.notes]
        for student in ESSAYS:
            if (mark := self.marks[student]) != before[student]:
                yield from self.faults_in(student, before[student], mark, givers.get(student), file, said)
        again = quizgen.grade(self.folder)
        if (again.decided, again.notes, again.set_aside) != ([], [], graded.set_aside):
            yield "grading again was not the same"
        self.see(again)
        self.log.append((list(self.marks.values()), len(again.set_aside), [*graded.notes, *again.notes]))
        return said

    def faults_in(self, student, old, new, giver, file, said):
        """Of a mark that a sheet has changed."""
        source, _, given = giver or (None, 0, 0)
        if source == "":
            yield "a sheet changed the teacher's mark"
        if not file:
            return
        about = student if file.name == "points" else ESSAYS[student]
        if file.cells.get(about) != new:
            return
        if source and file.saved < given and not has(new, old):
            yield "an earlier file changed a later mark"
        is_told = any(student in one for one in said)
        if source not in (None, f"{file.name}.xlsx") and not has(new, old) and not is_told:
            yield "another's mark was changed in silence"
        for when, was_entered, whose, mark in self.undone:
            is_the_same = (was_entered, whose, mark) == (file.name == "points", student, new)
            was_changed = any(
                (one.name, one.taken) == (file.name, file.taken) and one.cells.get(about, new) != new
                for one, _ in self.sent
            )
            if is_the_same and file.taken < when and not was_changed:
                yield "an undone mark came back"


@pytest.mark.parametrize("seed", [2, 6, 19, 20])
def test_no_work_is_ignored_and_no_mark_changes_in_silence(tmp_path, seed):
    office = Office(handed_in(tmp_path), seed)
    for _ in range(16):
        assert office.step() == [], office.log
