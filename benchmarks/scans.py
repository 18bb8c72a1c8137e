"""How well and how fast simulated answer sheets are read. It needs the `scan` and `simulation` extras.

    python benchmarks/scans.py [bubbles] [handwriting] [strays] [heading] [speed] [memory] [class] [--tune]

`--tune` takes other seeds and the other half of the digits. Only ever adjust the reader against that.
"""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import product
from pathlib import Path

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

sys.path.insert(0, str(Path(__file__).parents[1]))

import quizgen
from quizgen import answers
from quizgen.bank import load_bank
from quizgen.errors import QuizgenError
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.arrivals import on_disk
from quizgen.resources import shipped
from quizgen.scan.batch import read_scans
from quizgen.scan.fields import ELSEWHERE
from quizgen.scan.page import PageReader
from quizgen.scan.sources import Place
from tests.scan import classroom, degrading
from tests.scan.filling import LETTERS, Hand, sheet_pages

SPLIT, SEED = ("tune", 1) if "--tune" in sys.argv else ("test", 2028)
_PEAK = (
    "import re, sys, quizgen; quizgen.grade(*sys.argv[1:]); "
    "print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])"
)


def exam_of(folder, kinds, questions, students, **options):
    templates = load_bank([shipped("question_bank")]).templates.values()
    only = [
        t.id for t in templates if (t.is_pool if kinds is None else not t.is_pool and set(t.kinds) <= kinds)
    ]
    return classroom.make(folder, students, only=only, n=questions, seed=SEED, **options)


def read_back(made, is_done, fill, rng, tally, thin=0.0):
    """Fills in and degrades pages, and gives each field with what was meant and what was read.

    `thin` is the share of pages that another shows through.
    """
    reader = PageReader(ExamFolder(made.folder), made.exam)
    blanks = [
        (paper, layout, page)
        for paper in made.papers
        for layout, page in zip(paper.sheet, sheet_pages(made.folder, paper), strict=True)
    ]
    while not is_done():
        paper, layout, blank = blanks[tally["pages"] % len(blanks)]
        hand, parts = Hand(blank, rng, SPLIT), {part.label: part for part in paper.parts}
        meant = {field.label: fill(hand, field, parts[field.label]) for field in layout.fields}
        if tally["pages"] % 20 == 0:
            print("so far:", dict(tally), file=sys.stderr)
        tally["pages"] += 1
        if thin and rng.random() < thin:
            hand.page = degrading.showing_through(hand.page, blanks[rng.integers(len(blanks))][2], rng)
        try:
            page, _ = reader.read(
                degrading.as_stored(degrading.degraded(hand.page, rng)), Place("", None, True)
            )
        except QuizgenError:
            tally["pages not read"] += 1
            continue
        for field in layout.fields:
            yield field, parts[field.label], meant[field.label], page.answers[field.label]


def bubbles(folder, rng):
    def fill(hand, field, part):
        letters = list("TF" if part.form.kind == "truefalse" else "ABCDE"[: part.form.options])
        count = rng.integers(1, len(letters)) if part.form.kind == "multi" else 1
        typed = "".join(sorted(rng.choice(letters, count, replace=False))) if rng.random() > 0.08 else ""
        other = rng.choice([at for at, letter in enumerate(letters) if letter not in typed])
        mishap = rng.choice(["plain", "rubbed out", "crossed out", "corrected"], p=[0.82, 0.1, 0.04, 0.04])
        mishap = "plain" if mishap == "corrected" and not typed else mishap
        if mishap != "plain":
            (hand.rub_out if mishap == "rubbed out" else hand.cancel)(field.boxes[0], other)
        hand.answer(field, part, typed, correction=mishap == "corrected")
        return typed, str(mishap)

    tally, made = Counter(), exam_of(folder, None, 20, 3)
    for field, _, (typed, mishap), read in read_back(made, lambda: tally["marks"] >= 5000, fill, rng, tally):
        tally.update({"marks": len(typed), "bubbles": field.boxes[0].slots, "answers": 1, mishap: 1})
        tally[f"{mishap}, flagged"] += bool(read.doubt)
        tally["MISREAD WITHOUT A FLAG"] += not read.doubt and read.typed != typed
    return tally


def handwriting(folder, rng):
    def fill(hand, field, part):
        key, luck = classroom.key_of(part), rng.random()
        typed = key if luck < 0.45 else classroom.with_a_digit_changed(key, rng) if luck < 0.97 else ""
        hand.answer(field, part, typed)
        if field.way == "cells" and luck < 0.05:
            hand.strike_out(field.boxes[0], len(typed))
            return None
        return typed

    def is_right(part, typed):
        return any(answers.judge(part.form, key, typed).verdict == "correct" for key in part.keys)

    tally, made = Counter(), exam_of(folder, {"integer", "number", "bytes", "shape", "matrix"}, 30, 4)
    for field, part, typed, read in read_back(made, lambda: tally["wrong"] >= 1000, fill, rng, tally):
        sort = "crossed out" if typed is None else "empty" if not typed else "wrong"
        sort = "correct" if typed and is_right(part, typed) else sort
        is_blank = not (read.picture or read.doubt)
        tally[sort] += 1
        tally[f"{sort}, credited"] += not read.doubt and is_right(part, read.typed)
        tally[f"{sort}, taken as blank"] += is_blank
        if sort == "correct" and field.way == "grid":
            tally.update(
                {
                    "correct matrices": 1,
                    "correct matrices, credited": not read.doubt and is_right(part, read.typed),
                }
            )
    tally["% of correct credited"] = round(100 * tally["correct, credited"] / tally["correct"], 1)
    tally["% of wrong credited"] = round(100 * tally["wrong, credited"] / tally["wrong"], 2)
    return tally


def strays(folder, rng):
    """Rows that are answered, left empty, or answered outside their boxes: anywhere, or on the label."""

    def fill(hand, field, part):
        luck, first, last = rng.random(), field.boxes[0], field.boxes[-1]
        if luck < 0.3:
            hand.answer(field, part, "something" if field.way == "frame" else classroom.key_of(part))
            return "answered"
        if luck < 0.75:
            return "empty"
        x = first.x
        while any(box.x <= x <= box.x + box.width for box in field.boxes):
            x = rng.uniform(5, 530)
        text = (
            rng.choice(list(LETTERS))
            if field.way == "bubbles"
            else str(rng.integers(10 ** rng.integers(1, 4)))
        )
        y = rng.uniform(first.y + 6, last.y + last.height - 6)
        if luck > 0.88:
            x, y = (
                rng.uniform(36 - 5.7 * len(field.label), 36),
                first.y + rng.uniform(6, 10 if field.way == "bubbles" else 16),
            )
        height = rng.uniform(8, 15)
        hand.jot(x, y, text, height)
        half = 0.35 * height * len(text)
        is_on_label = x - half < 36 and x + half > 36 - 5.7 * len(field.label) and y < first.y + 22
        return "over the label" if is_on_label else "beside"

    tally, sets = (
        Counter(),
        {"bubbles": None, "written": {"integer", "number", "shape", "matrix", "expression"}},
    )
    for name, lang in product(sets, ("en", "zh")):
        (folder / name / lang).mkdir(parents=True)
        made, until = exam_of(folder / name / lang, sets[name], 20, 2, lang=lang), tally["pages"] + 75
        rows = read_back(made, lambda until=until: tally["pages"] >= until, fill, rng, tally, thin=0.33)
        for _, _, sort, read in rows:
            tally[f"{name}, {sort}"] += 1
            tally[f"{name}, {sort}, waits"] += bool(read.doubt or read.picture)
            tally[f"{name}, {sort}, waits for writing near it"] += read.doubt == ELSEWHERE
    return tally


def heading(folder, rng):
    """Pages with no place filled in. Half have a part's number and its answer somewhere in the heading."""

    def fill(hand, field, _):
        if field not in firsts:
            return None
        if student:
            hand.jot(rng.uniform(120, 220), rng.uniform(74, 84), "TABCD", rng.uniform(10, 20))
            hand.sign(student, str(rng.integers(10**7, 10**12)))
        if rng.random() < 0.5:
            return "clean"
        while True:
            x, y = rng.uniform(8, 527), rng.uniform(6, field.boxes[0].y - 10)
            is_on_a_code = (x < 34 and y < 34) or (x > 425 and y < 64)
            is_in_a_field = student and ((x > 36 and 56 < y < 96) or (x > 280 and 56 < y < 214))
            if not (is_on_a_code or is_in_a_field):
                break
        before = hand.page.copy()
        hand.jot(x, y, str(rng.integers(1, 10)) + rng.choice(list("ABCD0123456789")), rng.uniform(8, 15))
        near = cv2.dilate(np.uint8(hand.page < before), np.ones((9, 9), np.uint8))
        return "touching print" if (before[near > 0] < 200).any() else "clear of print"

    tally = Counter()
    for students, lang in product((2, 0), ("en", "zh")):
        (place := folder / f"{lang}{students}").mkdir()
        made, until = classroom.make(place, students, n=12, seed=SEED, lang=lang), tally["pages"] + 150
        firsts = {layout.fields[0] for paper in made.papers for layout in paper.sheet}
        student = made.papers[0].sheet[0].student
        rows = read_back(made, lambda until=until: tally["pages"] >= until, fill, rng, tally, thin=0.33)
        for _, _, sort, read in rows:
            if sort:
                tally[sort] += 1
                tally[f"{sort}, waits"] += bool(read.doubt or read.picture)
                tally[f"{sort}, waits for writing near it"] += read.doubt == ELSEWHERE
    return tally


def pages_of_bubbles(folder, rng, count):
    made = exam_of(folder, None, 20, 1)
    paper, pages = made.papers[0], []
    for _ in range(10):
        page = next(classroom.filled_pages(made.folder, classroom.plant(paper, rng), rng, SPLIT))
        pages.append(degrading.as_pdf_page(degrading.scanned(page, rng, dpi=300, bilevel=False)))
    return made, (pages * count)[:count]


def speed(folder, rng):
    made, pages = pages_of_bubbles(folder, rng, 40)
    files = list(on_disk(degrading.bind(pages, folder / "scans.pdf"), []))
    wall, cpu = time.perf_counter(), time.process_time()
    assert read_scans(files, ExamFolder(made.folder), made.exam, lambda *_: None)[0].received
    wall, cpu = (time.perf_counter() - wall) / len(pages), (time.process_time() - cpu) / len(pages)
    return {
        "bubbles a page": sum(box.slots for field in made.papers[0].sheet[0].fields for box in field.boxes),
        "seconds a page": round(wall, 3),
        "CPU seconds a page": round(cpu, 3),
    }


def memory(folder, rng):
    """Linux only."""
    made, pages = pages_of_bubbles(folder, rng, 200)
    peaks = {}
    for count in (20, 200):
        command = [
            sys.executable,
            "-c",
            _PEAK,
            made.folder,
            degrading.bind(pages[:count], folder / "scans.pdf"),
        ]
        peaks[f"peak MB, {count} pages"] = int(subprocess.check_output(command)) // 1024
    return peaks


def whole_class(folder, rng):
    made = classroom.make(folder, 50, chapters="5,6,8", n=8, seed=SEED)
    sitters = [classroom.plant(paper, rng) for paper in made.papers]
    graded = quizgen.grade(
        made.folder, classroom.scan_class(made.folder, sitters, folder / "scans.pdf", rng, SPLIT)
    )
    planted, before = classroom.planted_marks(made.exam, sitters), classroom.marks_of(graded)
    decisions = classroom.review(graded, sitters)
    after = classroom.marks_of(quizgen.adjust(made.folder, *decisions))
    return {
        "sheet pages": sum(len(paper.sheet) for paper in made.papers),
        "set aside": list(graded.set_aside),
        "parts": len(planted),
        "reviewed": len(decisions),
        "marked differently with no person": sum(before.get(k) not in (None, v) for k, v in planted.items()),
        "DIFFERENT FROM THE PLANTED MARKS AFTER REVIEW": sum(after.get(k) != v for k, v in planted.items()),
    }


RUNS = {
    "bubbles": bubbles,
    "handwriting": handwriting,
    "strays": strays,
    "heading": heading,
    "speed": speed,
    "memory": memory,
    "class": whole_class,
}

if __name__ == "__main__":
    for name in [name for name in sys.argv[1:] if name != "--tune"] or RUNS:
        with threadpool_limits(1), tempfile.TemporaryDirectory() as scratch:
            figures = RUNS[name](Path(scratch), np.random.default_rng(SEED))
        print(
            name, *(f"  {label}: {figure}" for label, figure in sorted(figures.items())), sep="\n", flush=True
        )
