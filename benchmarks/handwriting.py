"""How many right and wrong handwritten answers are credited with no person, on simulated cells.

    python -m benchmarks.handwriting [test | tune | sklearn | mnist mnist.pkl.gz | fonts FOLDER]

An answer is credited when it is read confidently as the key. Every wrong answer is one character away from
the key, or is the key itself spoilt. docs/handwriting.md says where to get the other writers' data.
"""

import argparse
import gzip
import pickle
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from sklearn.datasets import load_digits
from threadpoolctl import threadpool_limits

from quizgen.scan.handwriting import read_cells
from tests.scan.handwriting import SPLITS, write_in_cell, write_sample
from tests.scan.written_answers import SCANS, SPOILS, near_miss, random_key, scanned, spoilt, written

Writer = Callable[[str, np.random.Generator], np.ndarray]
UNSEEN_FONTS = (
    "Delphine.ttf",
    "SteveHand.ttf",
    "Rufscript010.ttf",
    "kiloji.ttf",
    "TomsonTalks.ttf",
    "Humor-Sans.ttf",
)


def writer_of(samples: dict[str, list[np.ndarray]]) -> Writer:
    """Writes with `samples` the characters that it has, and the others with pen strokes."""

    def write(character: str, rng: np.random.Generator) -> np.ndarray:
        if character not in samples:
            return write_in_cell(character, rng)
        return write_sample(samples[character][rng.integers(len(samples[character]))], rng)

    return write


def by_digit(images: np.ndarray, labels: np.ndarray) -> dict[str, list[np.ndarray]]:
    return {str(digit): list(np.uint8(np.clip(images[labels == digit], 0, 255))) for digit in range(10)}


def mnist_test_writers(path: Path) -> Writer:
    with gzip.open(path) as file:
        pixels, labels = pickle.load(file, encoding="latin1")[2]
    return writer_of(by_digit(pixels.reshape(-1, 28, 28) * 256, labels))


def scikit_learn_writers() -> Writer:
    digits = load_digits()
    enlarged = [
        cv2.resize(np.pad(image, 1), (40, 40), interpolation=cv2.INTER_CUBIC) for image in digits.images
    ]
    # At 8 x 8 the strokes are smeared wide; squaring narrows them again.
    return writer_of(by_digit(np.maximum(enlarged, 0) ** 2, digits.target))


def font_writers(folder: Path) -> Writer:
    def glyph(font: ImageFont.FreeTypeFont, character: str) -> np.ndarray:
        image = Image.new("L", (128, 128))
        ImageDraw.Draw(image).text((64, 64), character, 255, font, anchor="mm")
        return np.asarray(image)

    fonts = [ImageFont.truetype(next(folder.rglob(name)), 72) for name in UNSEEN_FONTS]
    return writer_of({character: [glyph(font, character) for font in fonts] for character in "0123456789ex"})


def measure(write: Writer, count: int, rng: np.random.Generator) -> None:
    """Print figures for `count` right answers, as many near misses, and half as many spoilt and empty."""
    tally: dict[tuple[str, str], list[bool]] = defaultdict(list)
    seconds = 0.0
    for trial in range(count):
        key, scan = random_key(rng), SCANS[trial % len(SCANS)]
        slip, miss = near_miss(key, rng)
        rows = [("right", scan, written(key, write, rng)), ("near miss", slip, written(miss, write, rng))]
        if trial % 2:
            spoil = str(rng.choice(SPOILS))
            rows.append(("spoilt", spoil, spoilt(key, spoil, write, rng)))
        else:
            rows.append(("empty", scan, written("", write, rng)))
        for group, kind, row in rows:
            cells = scanned(row, scan, rng)
            start = time.process_time()
            reading = read_cells(cells)
            seconds += (time.process_time() - start) * (group == "right")
            credited = reading.confident and reading.text == key
            if group == "empty":
                outcomes = {"empty, not taken for blank": not reading.blank}
            else:
                outcomes = {f"{group}, credited": credited, "written, taken for blank": reading.blank}
            for name, outcome in outcomes.items():
                tally[name, ""].append(outcome)
            if group != "empty":
                tally[f"{group}, credited", kind].append(credited)
            if group in ("near miss", "spoilt"):
                tally["all wrong, credited", ""].append(credited)
    for (name, kind), hits in sorted(tally.items()):
        print(f"  {'  ' + kind if kind else name:28}{sum(hits):6} of {len(hits):6}{np.mean(hits):9.2%}")
    print(f"  {1000 * seconds / count:.1f} ms of CPU time an answer")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("writers", nargs="?", choices=[*SPLITS, "mnist", "sklearn", "fonts"], default="test")
    parser.add_argument("data", nargs="?", type=Path, help="mnist.pkl.gz, or the folder of fonts")
    parser.add_argument("--answers", type=int, default=4200, help="how many right answers to write")
    parser.add_argument("--seed", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.writers in SPLITS:
        write = partial(write_in_cell, split=arguments.writers)
    elif arguments.writers == "sklearn":
        write = scikit_learn_writers()
    elif arguments.data is None:
        parser.error(f"{arguments.writers} needs the path of its data")
    else:
        write = (mnist_test_writers if arguments.writers == "mnist" else font_writers)(arguments.data)
    cv2.setNumThreads(1)
    with threadpool_limits(1):
        measure(write, arguments.answers, np.random.default_rng(arguments.seed))


if __name__ == "__main__":
    main()
