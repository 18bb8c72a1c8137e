from functools import partial

import numpy as np
import pytest

pytest.importorskip("cv2")
pytest.importorskip("mlxtend")

import cv2

from quizgen.scan.handwriting import Reading, read_cells
from tests.scan.handwriting import HEIGHT, WIDTH, digit_samples, draw_strokes, write_in_cell
from tests.scan.written_answers import SCANS, SPOILS, near_miss, random_key, scanned, spoilt, written

pytestmark = pytest.mark.scan

write = partial(write_in_cell, split="tune")
BLANK = Reading("", confident=False, blank=True)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def read(row, rng, scan="clean"):
    return read_cells(scanned(row, scan, rng))


def credited(reading, key):
    return reading.confident and reading.text == key


def test_the_splits_share_no_sample():
    for digit in "0123456789":
        tune, test = (
            {image.tobytes() for image in digit_samples(digit, split)} for split in ("tune", "test")
        )
        assert len(tune) == len(test) == 250
        assert not tune & test


@pytest.mark.parametrize("text", ["7", "-48", "0.25", ".5", "3/4", "6x9", "2e-3"])
def test_each_form_of_answer_is_read(text, rng):
    assert sum(credited(read(written(text, write, rng), rng), text) for _ in range(20)) >= 16


@pytest.mark.parametrize("scan", SCANS)
def test_right_answers_are_mostly_credited_and_near_misses_are_not(scan, rng):
    keys = [random_key(rng) for _ in range(40)]
    assert sum(credited(read(written(key, write, rng), rng, scan), key) for key in keys) >= 32
    for key in keys[:20]:
        assert not credited(read(written(near_miss(key, rng)[1], write, rng), rng, scan), key)


@pytest.mark.parametrize("how", SPOILS)
def test_a_spoilt_answer_goes_to_a_person(how, rng):
    for key in ["5", "28", "-0.36", "904"] * 4:
        reading = read(spoilt(key, how, write, rng), rng)
        assert not credited(reading, key)
        assert not reading.blank


@pytest.mark.parametrize("text", ["2 5", "- 3", "2.5.3", "3-", "--2", "-", "e5", "4x", "2e", "2.5x3"])
def test_gaps_and_ill_formed_numbers_go_to_a_person(text, rng):
    reading = read(written(text, write, rng), rng)
    assert (reading.confident, reading.blank) == (False, False)


def test_an_answer_may_start_in_any_cell(rng):
    assert sum(credited(read(written("       306", write, rng), rng), "306") for _ in range(10)) >= 8


def test_a_raised_exponent_is_not_taken_for_a_digit(rng):
    row = written("30", write, rng)
    row[4:32, 2 * WIDTH + 8 : 2 * WIDTH + 32] = cv2.resize(
        write("2", rng), (24, 28), interpolation=cv2.INTER_AREA
    )
    assert not read(row, rng).confident


@pytest.mark.parametrize("scan", SCANS)
def test_borders_and_specks_are_blank(scan, rng):
    for _ in range(5):
        row = written("", write, rng)
        for x in (22, 165, 305):
            row[30:33, x : x + 2] = 40
        assert read(row, rng, scan) == BLANK


def test_a_slanted_stroke_is_a_one_where_whole_numbers_are_asked_for(rng):
    row = written("3 4", write, rng)
    row[:, WIDTH : 2 * WIDTH] = draw_strokes([[[0.78, 0.1], [0.22, 0.9]]], rng)
    cells = scanned(row, "clean", rng)
    assert (read_cells(cells).text, read_cells(cells, is_whole=True).text) == ("3/4", "314")


@pytest.mark.parametrize("character", "1780-")
def test_the_faintest_pencil_is_not_blank(character, rng):
    row = np.uint8(255 - (255 - written(character, write, rng)) * 0.12)
    assert not read(row, rng).blank


def test_a_faint_sign_is_not_lost_beside_dark_digits(rng):
    row = written("-52", write, rng)
    row[:, :WIDTH] = 255 - (255 - row[:, :WIDTH]) * 0.12
    assert not credited(read(row, rng), "52")


@pytest.mark.parametrize("grey", [0, 90])
def test_cells_inked_all_over_are_not_blank(grey):
    reading = read_cells([np.full((HEIGHT, WIDTH), grey, np.uint8)] * 4)
    assert (reading.confident, reading.blank) == (False, False)


def test_a_stroke_that_overhangs_the_next_cell_is_no_character(rng):
    row = written("", write, rng)
    row[:, :WIDTH] = draw_strokes([[[0.25, 0.2], [0.75, 0.2], [0.45, 0.85]]], rng)
    row[12:16, WIDTH : WIDTH + 7] = 30
    assert credited(read(row, rng), "7")


def test_a_one_beside_the_border_is_not_lost(rng):
    for x in range(3, 14):
        row = written(" 5", write, rng)
        row[12:52, x : x + 3] = 30
        assert not credited(read(row, rng), "5")
        row[:, WIDTH:] = 255
        assert not read(row, rng).blank
