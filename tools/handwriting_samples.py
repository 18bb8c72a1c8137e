"""Training cells for the handwriting network: characters, spoilt characters, and a scanner's damage.

Ink is an array of coverage from 0 to 1, on a square at twice the final scale. The cell is its middle columns.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from quizgen.scan.handwriting.network import NOT_A_CHARACTER

FINE = 128
CELL_WIDTH = 94
LEFT = (FINE - CELL_WIDTH) // 2
DIGITS = "0123456789"
OUTSIDERS = "AFHKMNPRVWYadfhkmnpruvw+=?%#*<>"
SIZES = {"-": (26, 80), "e": (40, 90), "x": (40, 90)}

# Ways to write a character that MNIST lacks: strokes of x,y points on a grid of 0 to 9, y down.
# A stroke that starts with ~ is a curve.
STYLES = {
    "0": ["~50 22 16 49 77 82 50 31", "~60 23 27 59 86 82 61"],
    "1": ["32 50 59", "23 60 59", "32 50 59|29 89", "14 60 69", "50 59"],
    "2": ["~22 50 82 56 19 48 99", "~21 50 72 46 19|19 89", "~22 50 73 48 18 27 58 89"],
    "3": ["20 80 44|~44 76 68 39 18", "~21 50 72 44|~44 76 68 29"],
    "4": ["60 16 96|60 69", "30 15 95|71 69", "50 17 97|63 59"],
    "5": ["30 24|~24 54 76 58 19|31 80", "30 34|~34 64 77 49 28|32 92"],
    "6": ["~60 33 27 49 77 65 26", "~50 24 28 59 86 55 38"],
    "7": ["10 80 49|35 85", "11 80 39|25 84", "12 10 80 49", "20 70 69"],
    "8": ["~71 40 22 55 77 49 27 54 81", "~50 22 54 72 50|~54 27 59 87 54"],
    "9": ["~71 40 22 34 72|71 59", "~71 40 12 44 72|~71 75 68 39 18"],
    "e": ["~15 64 82 50 13 17 49 88", "~07 55 72 50 23 27 59 97", "24 84|~84 71 40 14 28 59 88"],
    "x": ["00 99|90 09", "10 89|80 19", "~01 20 44 69 98|80 19", "~11 30 54 38 08|~90 61 54 68 98"],
    "/": ["80 19", "90 09", "80 29"],
    "-": ["05 95", "05 94", "~05 44 95"],
}


class Scribe:
    """Writes labelled cells from MNIST digits, handwriting fonts and pen strokes."""

    def __init__(self, digits: dict[str, np.ndarray], fonts: Sequence[Path], seed: int) -> None:
        self.digits, self.fonts = digits, fonts
        self.rng = np.random.default_rng(seed)

    def cell(self, label: str) -> np.ndarray:
        return self._scanned(self._spoilt() if label == NOT_A_CHARACTER else self._character(label))

    def _pick(self, items):
        return items[self.rng.integers(len(items))]

    def _character(self, character: str) -> np.ndarray:
        uniform = self.rng.uniform
        if character == ".":
            return self._pen([(64, 96) + uniform(-1, 1, (4, 2)) * uniform(0.5, 5)], self.rng.integers(4, 12))
        source = uniform()
        if character in DIGITS and source < 0.86:
            picture = self._pick(self.digits[character]).astype(np.float32) / 255
        elif character in STYLES and (source < 0.55 or source > 0.94 or character in "-/"):
            picture = self._styled(character)
        else:
            letter = character.upper() if character in "ex" and uniform() < 0.2 else character
            picture = _glyph(self._pick(self.fonts), letter)
        return self._placed(picture, uniform(*SIZES.get(character, (50, 112))))

    def _styled(self, character: str) -> np.ndarray:
        strokes = []
        jitter = self.rng.normal(0, 0.15 if character == "-" else 0.4, (10, 10, 2))
        for stroke in self._pick(STYLES[character]).split("|"):
            grid = np.array([[int(x), int(y)] for x, y in stroke.lstrip("~").split()])
            points = grid + jitter[grid[:, 0], grid[:, 1]]
            strokes.append(19 + 10 * (_curve(points) if stroke.startswith("~") else points))
        return self._pen(strokes, self.rng.integers(5, 20 if character in "-ex" else 12))

    def _placed(self, picture: np.ndarray, size: float) -> np.ndarray:
        uniform = self.rng.uniform
        x, y, width, height = cv2.boundingRect(np.uint8(picture > 0.25))
        squeeze = uniform(0.75, 1.1)
        scale = min(size / max(width, height, 1), uniform(0.65, 0.85) * CELL_WIDTH / max(width * squeeze, 1))
        turn = cv2.getRotationMatrix2D((0, 0), self.rng.normal(0, 4), scale)[:, :2]
        linear = turn @ [[squeeze, self.rng.normal(0, 0.08)], [0, 1]]
        shift = 64 + uniform(-7, 7, 2) - linear @ [x + width / 2, y + height / 2]
        ink = cv2.warpAffine(picture, np.column_stack([linear, shift]), (FINE, FINE))
        return np.float32(ink > uniform(0.25, 0.74) * ink.max())

    def _pen(self, strokes, width) -> np.ndarray:
        ink = np.zeros((FINE, FINE), np.float32)
        cv2.polylines(ink, [np.int32(stroke) for stroke in strokes], False, 1, int(width))
        return ink

    def _spoilt(self) -> np.ndarray:
        kind = self.rng.uniform()
        if kind < 0.07:
            return self._character(self._pick(OUTSIDERS))
        if kind < 0.09:
            return self._pen(self._crossing(over_ink=False), self.rng.integers(4, 10))
        digit = self._pick(DIGITS)
        ink = self._character(digit)
        if kind < 0.3:
            return self._crowded(ink)
        if kind < 0.72:
            over = self._character(self._pick(DIGITS.replace(digit, "")))
            visible = _shows(over, ink) and _shows(ink, over)
        else:
            over = self._pen(self._crossing(over_ink=True), self.rng.integers(4, 10))
            visible = _shows(over, ink)
        # Damage that hides in the digit's own strokes would teach the network to doubt clean digits.
        if not visible:
            return self._spoilt()
        return np.maximum(*(layer * min(self.rng.uniform(0.7, 1.3), 1) for layer in (ink, over)))

    def _crowded(self, ink: np.ndarray) -> np.ndarray:
        """A digit that shares its cell with a point, a sign or another digit."""
        other = self._pick(["-", "-", ".", ".", ".", self._pick(DIGITS)])
        if other == ".":
            x, y, width, height = cv2.boundingRect(np.uint8(ink))
            side = self._pick([-1, 1, 1]) * (width / 2 + self.rng.uniform(3, 16))
            x = np.clip(x + width / 2 + side, LEFT + 12, FINE - LEFT - 12)
            point = np.array([x, min(y + height - self.rng.uniform(-4, 18), 110)])
            dot = self._pen([[point, point + 1]], self.rng.integers(6, 14))
            return np.maximum(ink, dot) if _shows(dot, ink) else self._crowded(ink)
        split = self.rng.integers(36, 50) if other.isdigit() else self.rng.integers(24, 42)
        pair = [
            cv2.resize(part[:, LEFT:-LEFT], (width, FINE))
            for part, width in ((self._character(other), split), (ink, CELL_WIDTH - split))
        ]
        return np.pad(np.hstack(pair), ((0, 0), (LEFT, LEFT)))

    def _crossing(self, over_ink: bool) -> list[np.ndarray]:
        uniform = self.rng.uniform
        kind = uniform(0 if over_ink else 0.72, 1)

        def line(degrees: float) -> np.ndarray:
            half = uniform(44, 75) * np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
            centre = 64 + uniform(-13, 13, 2)
            return _curve(np.array([centre - half, centre + uniform(-4, 4, 2), centre + half]))

        if kind < 0.25:
            return [line(uniform(-18, 18)) for _ in range(self._pick([1, 1, 2, 3]))]
        if kind < 0.6:
            slope = self._pick([-1, 1]) * uniform(25, 60)
            return [line(slope) for _ in range(self._pick([1, 1, 1, 2]))]
        if kind < 0.72:
            return [line(uniform(30, 60)), line(-uniform(30, 60))]
        turns = self.rng.integers(5, 16)
        zigzag = np.column_stack([np.linspace(-1, 1, turns), (-1.0) ** np.arange(turns)])
        points = (
            zigzag + uniform(-0.25, 0.25, (turns, 2)) if kind < 0.88 else uniform(-1.2, 1.2, (turns + 4, 2))
        )
        turn = cv2.getRotationMatrix2D((0, 0), uniform(0, 180), 1)[:, :2]
        return [64 + self._pick([points, _curve(points)]) * uniform(24, 48, 2) @ turn]

    def _scanned(self, ink: np.ndarray) -> np.ndarray:
        uniform = self.rng.uniform
        sharp = uniform() < 0.4
        side = 64 if sharp else self.rng.integers(34, 72)
        if uniform() < 0.4:
            corner = self.rng.integers(-5, 6, 2) + np.array([LEFT, 0])
            far = corner + np.array([CELL_WIDTH, FINE])
            border = cv2.rectangle(np.zeros_like(ink), corner, far, uniform(0.2, 0.7), 2)
            ink = np.maximum(ink, border)
        dark = cv2.resize(cv2.resize(ink, (64, 64)), (side, side)) * cv2.resize(
            uniform(0.7, 1, (4, 4)), (side, side)
        )
        dark = cv2.GaussianBlur(dark, (0, 0), uniform(0.3, 0.8 if sharp else 1.5) * side / 64)
        dark += self.rng.standard_normal(dark.shape, np.float32) * uniform(0, 0.05)
        if uniform() < 0.3:
            dark = np.float32(dark > uniform(0.3, 0.65) * dark.max())
        cell = cv2.resize(dark, (64, 64))[:, LEFT // 2 : (LEFT + CELL_WIDTH) // 2]
        return np.uint8(np.clip(245 - cell * uniform(90, 245), 0, 255))


def _shows(ink: np.ndarray, beside: np.ndarray) -> bool:
    """Whether a good part of `ink` lies clear of `beside`."""
    return ink[cv2.dilate(beside, np.ones((7, 7))) == 0].sum() > 0.2 * ink.sum()


def _curve(points: np.ndarray) -> np.ndarray:
    """A smooth line through `points`, by four-point subdivision."""
    for _ in range(2):
        padded = np.vstack([points[0], points, points[-1]])
        between = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        points = np.vstack([np.stack([points[:-1], between], axis=1).reshape(-1, 2), points[-1]])
    return points


@cache
def _glyph(font: Path, character: str) -> np.ndarray:
    image = Image.new("L", (FINE, FINE))
    ImageDraw.Draw(image).text((64, 64), character, 255, ImageFont.truetype(font, 80), anchor="mm")
    return cv2.GaussianBlur(np.asarray(image, np.float32) / 255, (0, 0), 1.2)
