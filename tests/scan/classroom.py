"""A simulated class that sits an exam on answer sheets, and a teacher who reviews what waits."""

import re
from dataclasses import dataclass

import quizgen
from quizgen import answers
from quizgen.grading.decisions import OneAnswer, ReadAs, SetMark
from quizgen.grading.marking import mark_submission
from quizgen.grading.submission import Answer, Submission
from tests.scan import degrading
from tests.scan.filling import Hand, printed, sheet_pages

WRITTEN_SHARE = 0.5
"""What the teacher gives anything that is written in a frame."""


@dataclass
class Sitter:
    student: str
    paper: object
    typed: dict
    """What they meant, by label. For a frame, only whether it is empty matters."""


def make(folder, students=0, **options):
    if students:
        options["roster"] = folder / "roster.csv"
        rows = "".join(f"{20270000 + number},学生{number}\n" for number in range(1, students + 1))
        options["roster"].write_text("student,name\n" + rows, encoding="utf-8")
    return quizgen.make(answer_sheet=True, out=folder / "exam", **options)


def key_of(part):
    return answers.as_typed(part.form, part.keys[0])


def with_a_digit_changed(typed, rng):
    """The wrong answer that is easiest to take for the right one."""
    at = rng.choice([match.start() for match in re.finditer(r"\d", typed)])
    return typed[:at] + str((int(typed[at]) + rng.integers(1, 10)) % 10) + typed[at + 1 :]


def plant(paper, rng, student=None):
    ways = {field.label: field.way for page in paper.sheet for field in page.fields}
    typed = {part.label: _attempt(part, ways[part.label], rng) for part in paper.parts}
    return Sitter(student or paper.student.id, paper, typed)


def _attempt(part, way, rng):
    luck = rng.random()
    if luck < 0.08:
        return ""
    if way == "frame":
        return "something"
    if luck < 0.7:
        return key_of(part)
    if way == "bubbles":
        return str(rng.choice(list("TF" if part.form.kind == "truefalse" else "ABCDE"[: part.form.options])))
    slips = [answers.as_typed(part.form, slip.key) for slip in part.slips] if way == "cells" else []
    slips = [slip for slip in slips if len(slip) <= 14]
    return str(rng.choice(slips)) if slips and luck < 0.88 else with_a_digit_changed(key_of(part), rng)


def filled_pages(folder, sitter, rng, split="test", slips=0.06):
    """The sitter's sheet, with some answers rubbed out, or crossed out and corrected."""
    parts, paper = {part.label: part for part in sitter.paper.parts}, sitter.paper
    for layout, page in zip(paper.sheet, sheet_pages(folder, paper), strict=True):
        hand = Hand(page, rng, split)
        if layout.student:
            hand.sign(layout.student, sitter.student)
        for field in layout.fields:
            part, typed = parts[field.label], sitter.typed[field.label]
            corrects = bool(typed) and field.way in ("bubbles", "cells") and rng.random() < slips
            if corrects and field.way == "cells":
                hand.write(field.boxes[0], key_of(part))
                hand.strike_out(field.boxes[0], len(key_of(part)))
            elif corrects:
                corrects = rng.random() < 0.5
                (hand.cancel if corrects else hand.rub_out)(
                    field.boxes[0], rng.integers(field.boxes[0].slots)
                )
            hand.answer(field, part, typed, corrects)
        yield hand.page


def scan_class(folder, sitters, path, rng, split="test", photos=0.2):
    """One shuffled PDF of everyone's sheets, with some pages of questions and blank backs among them."""
    pages = []
    for number, sitter in enumerate(sitters):
        for page in filled_pages(folder, sitter, rng, split):
            pages.append(degrading.as_pdf_page(degrading.degraded(page, rng, photos)))
        if number % 5 == 0:
            (questions,) = printed(folder / "handout" / f"{sitter.paper.id}.pdf", [0])
            pages.append(degrading.as_pdf_page(degrading.degraded(questions, rng, photos)))
            pages.append(degrading.as_pdf_page(degrading.scanned(questions | 255, rng)))
    return degrading.bind([pages[index] for index in rng.permutation(len(pages))], path)


def _frames(paper):
    return {field.label for page in paper.sheet for field in page.fields if field.way == "frame"}


def review(graded, sitters):
    """The teacher's decisions on all that waits with a picture: nothing else is touched."""
    by_id, decisions = {sitter.student: sitter for sitter in sitters}, []
    for one in graded.marks.students:
        sitter = by_id[one.student.id]
        for mark in (mark for mark in one.marks if mark.pending and mark.picture):
            subject = OneAnswer(sitter.student, one.paper.id, mark.question.slot, mark.part.name)
            typed = sitter.typed[mark.part.label]
            if typed and mark.part.label in _frames(one.paper):
                decisions.append(SetMark(subject, mark.part.points * WRITTEN_SHARE))
            else:
                decisions.append(ReadAs(subject, typed))
    return decisions


def planted_marks(exam, sitters):
    """Each part's score, had the same answers been typed into an answer file."""
    scores = {}
    for sitter in sitters:
        frames = _frames(sitter.paper)
        typed = {label: Answer(text) for label, text in sitter.typed.items() if label not in frames}
        for mark in mark_submission(exam, Submission(sitter.paper.id, sitter.student, "", typed)).marks:
            label = mark.part.label
            is_written = label in frames and sitter.typed[label]
            scores[sitter.student, label] = mark.part.points * WRITTEN_SHARE if is_written else mark.score
    return scores


def marks_of(graded):
    students = graded.marks.students
    return {
        (one.student.id, m.part.label): None if m.pending else m.score for one in students for m in one.marks
    }
