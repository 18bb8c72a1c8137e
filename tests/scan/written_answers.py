"""Whole answers in rows of cells: right, nearly right or spoilt, and then scanned well or badly."""

import cv2
import numpy as np

from tests.scan.handwriting import HEIGHT, WIDTH, draw_strokes

CELLS = 10
SCANS = ("clean", "blur", "noise", "low resolution", "black and white", "faint pencil", "photo")
SPOILS = ("struck through", "slashed", "crossed", "scribbled", "overwritten", "crowded")


def random_key(rng):
    """Integers, decimals, shapes, fractions and powers of ten, about four characters long on average."""

    def whole(digits):
        return str(rng.integers(10 ** (digits - 1), 10**digits))

    sign = "-" if rng.random() < 0.25 else ""
    forms = {
        sign + whole(rng.choice([1, 2, 3, 4, 5, 6], p=[0.2, 0.3, 0.2, 0.15, 0.1, 0.05])): 0.45,
        f"{sign}{rng.exponential(4):.{rng.integers(1, 5)}f}": 0.38,
        f"{whole(2)}x{whole(2)}x{whole(rng.integers(1, 3))}": 0.09,
        f"{sign}{whole(1)}/{whole(rng.integers(1, 3))}": 0.04,
        f"{whole(1)}.{whole(1)}e-{whole(1)}": 0.04,
    }
    return str(rng.choice(list(forms), p=list(forms.values())))


def near_miss(key, rng):
    """A wrong answer one character away from `key`, and the kind of slip."""
    at = rng.choice([at for at, character in enumerate(key) if character.isdigit()])
    other = rng.choice([digit for digit in "0123456789" if digit != key[at]])
    chance = rng.random()
    if chance < 0.2:
        return "sign", key[1:] if key.startswith("-") else "-" + key
    if chance < 0.4 and "." in key:
        return "point", key.replace(".", "")
    if chance < 0.4 and key.isdigit():
        return "point", f"{key[:at]}.{key[at:]}"
    if chance < 0.5:
        return "extra digit", key + other
    return "digit", key[:at] + other + key[at + 1 :]


def written(text, write, rng):
    """A row of cells as one image. `write(character, rng)` gives a cell's ink; a space is left empty."""
    empty = np.full((HEIGHT, WIDTH), 255, np.uint8)
    return np.hstack(
        [empty if character == " " else write(character, rng) for character in text.ljust(CELLS)]
    )


def spoilt(text, how, write, rng):
    """`text`, withdrawn or changed in one of the ways in `SPOILS`. Most touch only one of its digits."""
    row = written(text, write, rng)
    if how == "struck through":
        width = WIDTH * len(text)
        ends = [
            [rng.uniform(0, 8) / width, rng.uniform(0.38, 0.62)],
            [1 - rng.uniform(0, 8) / width, rng.uniform(0.38, 0.62)],
        ]
        row[:, :width] = np.minimum(row[:, :width], draw_strokes([ends], rng, width))
        return row
    at = rng.choice([at for at, character in enumerate(text) if character.isdigit()])
    cell = row[:, at * WIDTH : (at + 1) * WIDTH]
    if how == "crowded":  # A sign or a point squeezed in beside the digit.
        cell[:] = cv2.copyMakeBorder(
            cv2.resize(cell, (WIDTH - 14, HEIGHT)), 0, 0, 14, 0, cv2.BORDER_CONSTANT, value=255
        )
        extra = draw_strokes([[[0.12, 0.5], [0.32, 0.49]] if at == 0 else [[0.22, 0.77], [0.25, 0.79]]], rng)
    elif how == "overwritten":
        extra = write(rng.choice([digit for digit in "0123456789" if digit != text[at]]), rng)
    else:
        extra = draw_strokes(_crossing(how, rng), rng)
    np.minimum(cell, extra, out=cell)
    return row


def _crossing(how, rng):
    diagonals = np.array([[[0.1, 0.15], [0.9, 0.85]], [[0.9, 0.15], [0.1, 0.85]]]) + rng.uniform(
        -0.08, 0.08, (2, 2, 2)
    )
    if how == "scribbled":
        return [[[rng.uniform(0.1, 0.3) + 0.6 * (step % 2), 0.2 + 0.075 * step] for step in range(9)]]
    return diagonals if how == "crossed" else [diagonals[rng.integers(2)]]


def scanned(row, how, rng):
    """The cells of `row` with their borders, cut a little off true, after one of `SCANS`."""
    dark = 255 - np.pad(row, 8, constant_values=255).astype(np.float32)
    if how == "faint pencil":
        dark *= rng.uniform(0.2, 0.4)
    borders = np.zeros_like(dark)
    for left in range(8, row.shape[1], WIDTH):
        cv2.rectangle(
            borders, (left, 8), (left + WIDTH, 8 + HEIGHT), rng.uniform(70, 150), rng.choice([1, 1, 2])
        )
    dark = np.maximum(dark, borders)
    blur = {"blur": rng.uniform(1.2, 1.9), "photo": rng.uniform(0.9, 1.5)}.get(how, 0.6)
    # A cell of 7 mm is 41 px high at 150 dpi.
    scale = {"low resolution": 0.64, "photo": 0.7, "black and white": rng.uniform(0.64, 1.3)}.get(how, 1)
    grey = 248 - cv2.resize(cv2.GaussianBlur(dark, (0, 0), blur), None, fx=scale, fy=scale)
    grey += rng.standard_normal(grey.shape, np.float32) * {"noise": 14, "photo": 6, "black and white": 8}.get(
        how, 2
    )
    grey = np.uint8(np.clip(grey, 0, 255))
    if how == "black and white":
        grey = np.uint8(grey > rng.uniform(130, 175)) * np.uint8(255)
    if how == "photo":
        grey = cv2.imdecode(
            cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, 60])[1], cv2.IMREAD_GRAYSCALE
        )
    top, left = 8 + rng.integers(-2, 3, 2)
    cut = cv2.resize(grey, dark.shape[::-1])[top : top + HEIGHT, left : left + row.shape[1]]
    return np.hsplit(cut, row.shape[1] // WIDTH)
