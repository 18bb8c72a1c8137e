"""A simulated student's pen on a printed answer sheet."""

import re
from contextlib import closing

import cv2
import numpy as np
import pypdfium2

from quizgen.exam.sheet import FRAME_HEIGHT, FRAME_WIDTH
from tests.scan.handwriting import write_in_cell

PIXELS = 300 / 72
MARKS = ("fill", "scribble", "partial", "tick", "cross")
LETTERS = {
    "A": [[(-1, 1), (0, -1), (1, 1)], [(-0.6, 0.3), (0.6, 0.3)]],
    "B": [[(-0.8, 1), (-0.8, -1), (0.7, -0.6), (-0.5, 0), (0.9, 0.5), (-0.8, 1)]],
    "C": [[(0.8, -0.8), (-0.2, -1), (-0.9, 0), (-0.2, 1), (0.9, 0.7)]],
    "D": [[(-0.8, 1), (-0.8, -1), (0.5, -0.7), (0.9, 0.1), (0.4, 0.8), (-0.8, 1)]],
    "T": [[(-1, -1), (1, -1)], [(0, -1), (0, 1)]],
    "✓": [[(-1, 0.1), (-0.3, 1), (1.3, -1)]],
}


def printed(path, numbers):
    """These pages of a PDF at 300 dpi."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [np.array(pdf[n % len(pdf)].render(PIXELS, grayscale=True).to_pil()) for n in numbers]


def sheet_pages(folder, paper):
    return printed(folder / "handout" / f"{paper.id}.pdf", range(-len(paper.sheet), 0))


class Hand:
    """One student's pen and habits, at work on one page."""

    def __init__(self, page, rng, split="test", style=None):
        self.page, self.rng, self.split = page.copy(), rng, split
        self.style = style or rng.choice(MARKS, p=[0.4, 0.25, 0.11, 0.12, 0.12])
        self.grey = rng.uniform(15, 115)  # From black ink to a soft pencil.
        self.width = rng.uniform(0.9, 1.8)
        self.origin = (np.array(page.shape[::-1]) / PIXELS - [FRAME_WIDTH, FRAME_HEIGHT]) / 2

    def write(self, box, text):
        for slot, character in enumerate(text):
            ink = write_in_cell(character, self.rng, self.split)
            size = round(box.pitch * PIXELS), round(box.height * PIXELS)
            self._lay(cv2.resize(ink, size), (box.x + slot * box.pitch, box.y))

    def strike_out(self, box, length):
        for _ in range(self.rng.integers(1, 3)):
            start, end = box.y + box.height * self.rng.uniform(0.3, 0.7, 2)
            self._stroke([(box.x + 1, start), (box.x + length * box.pitch - 1, end)])

    def scrawl(self, box):
        x = np.linspace(box.x + 12, box.x + self.rng.uniform(60, 200), 60)
        self._stroke(np.column_stack([x + 3 * np.cos(x), box.y + 11 + 5 * np.sin(x) * np.cos(x / 7)]))

    def jot(self, x, y, text, height):
        """Letters, a tick or digits outside any box, centred on a point."""
        width = 0.6 * height
        for at, character in enumerate(text):
            centre = np.array([x + (at - (len(text) - 1) / 2) * width, y])
            if character.isdigit():
                size = np.array([width, height]) * 1.5  # A digit takes about two thirds of its cell.
                ink = write_in_cell(character, self.rng, self.split)
                self._lay(cv2.resize(ink, np.int32(size * PIXELS)), centre - size / 2)
                continue
            for stroke in LETTERS[character]:
                shaky = np.add(stroke, self.rng.uniform(-0.1, 0.1, (len(stroke), 2)))
                self._stroke(centre + shaky * (0.35 * height, 0.5 * height))

    def mark(self, box, slot, style=None, grey=None):
        rng, radius = self.rng, box.height * 0.375
        centre = np.array([box.x + (slot + 0.5) * box.pitch, box.y + box.height / 2])
        shape = _SHAPES[style or self.style](rng)
        for stroke in shape:
            self._stroke(centre + radius * (np.asarray(stroke) + rng.uniform(-0.12, 0.12, 2)), grey)

    def rub_out(self, box, slot):
        self.mark(box, slot, "fill", self.rng.uniform(185, 240))

    def cancel(self, box, slot):
        self.mark(box, slot, "fill")
        self.mark(box, slot, "large cross")

    def answer(self, field, part, typed, correction=False):
        """Puts what would be typed in an answer file on the sheet."""
        box = field.boxes[-1 if correction else 0]
        if field.way == "bubbles":
            for letter in typed:
                self.mark(box, ("TF" if part.form.kind == "truefalse" else "ABCDE").index(letter))
        elif field.way == "cells":
            self.write(box, typed)
        elif field.way == "grid":
            for row, entries in enumerate(re.findall(r"\[([^][]+)\]", typed)):
                for column, entry in enumerate(entries.split(", ")):
                    self.write(field.boxes[4 * row + column], entry)
        elif typed:
            self.scrawl(box)

    def sign(self, boxes, student):
        self.write(boxes[0], student)
        for column, digit in enumerate(student):
            self.mark(boxes[1 + int(digit)], column, "fill")

    def _stroke(self, points, grey=None):
        points = np.asarray(points, float)
        corner = points.min(axis=0) - 3
        width, height = np.int32((np.ptp(points, axis=0) + 6) * PIXELS)
        cover = np.zeros((height, width), np.uint8)
        path = np.int32((points - corner) * PIXELS)
        cv2.polylines(cover, [path], False, 255, round(self.width * PIXELS), cv2.LINE_AA)
        grain = self.rng.uniform(0.82, 1, cover.shape)
        self._lay(np.uint8(255 - cover / 255 * grain * (255 - (grey or self.grey))), corner)

    def _lay(self, ink, corner):
        x, y = np.rint((self.origin + corner) * PIXELS).astype(int)
        area = self.page[y : y + ink.shape[0], x : x + ink.shape[1]]
        np.minimum(area, ink, out=area)


def _spiral(rng, reach):
    turn = np.linspace(0, 16 * np.pi, 160)
    return [np.column_stack([np.cos(turn), np.sin(turn)]) * (turn / turn[-1] * reach)[:, None]]


def _zigzag(rng, lines, until=0.85):
    x = np.linspace(-0.85, until, lines)
    y = np.sqrt(1 - x**2) * np.resize([1, -1], lines) * rng.uniform(0.75, 1.05, lines)
    angle = rng.uniform(0, 2 * np.pi)
    return [np.column_stack([x, y]) @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]]


def _cross(rng, reach):
    return np.array([[[-1, -1], [1, 1]], [[1, -1], [-1, 1]]]) * reach + rng.uniform(-0.15, 0.15, (2, 2, 2))


_SHAPES = {
    "fill": lambda rng: _spiral(rng, rng.uniform(0.8, 1.05)),
    "scribble": lambda rng: _zigzag(rng, rng.integers(8, 16)),
    "partial": lambda rng: _zigzag(rng, 10, rng.uniform(-0.1, 0.4)),
    "tick": lambda rng: [
        np.array([[-0.7, -0.1], [-0.15, 0.55], [1.1, -1.1]]) + rng.uniform(-0.15, 0.15, (3, 2))
    ],
    "cross": lambda rng: _cross(rng, rng.uniform(0.6, 1.0)),
    "large cross": lambda rng: _cross(rng, rng.uniform(1.25, 1.6)),
}
