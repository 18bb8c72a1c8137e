"""Ink that runs over a frame's edge reaches the marker."""

import re
from io import BytesIO

import numpy as np
import pytest

pytest.importorskip("cv2")
pytest.importorskip("mlxtend")

from PIL import Image

import quizgen
from quizgen.files.folder import ExamFolder
from quizgen.files.records import Records
from quizgen.scan.page import PageReader
from quizgen.scan.sources import Place
from quizgen.web.app import create_app
from quizgen.web.site import Site
from tests.grading.sitting import BANK
from tests.scan import classroom, degrading
from tests.scan.filling import Hand, sheet_pages

pytestmark = pytest.mark.scan


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return classroom.make(tmp_path_factory.mktemp("overflow"), 1, only="explain", n=1, bank=BANK, seed=1)


def last_field(made):
    field = made.papers[0].sheet[0].fields[-1]
    assert field.way == "frame"
    return field


def scan_with(made, *strokes):
    """Each stroke is in points from the frame's bottom left corner."""
    rng, frame = np.random.default_rng(3), last_field(made).boxes[0]
    hand = Hand(sheet_pages(made.folder, made.papers[0])[0], rng)
    for stroke in strokes:
        hand._stroke(np.add(stroke, (frame.x, frame.y + frame.height)), grey=30)
    return degrading.scanned(hand.page, rng).convert("L")


def growth(made, *strokes):
    """How much wider and higher than the frame the crop is, in points. None if the answer is blank."""
    field = last_field(made)
    page, pictures = PageReader(ExamFolder(made.folder), made.exam).read(
        np.asarray(scan_with(made, *strokes)), Place("a", None, True)
    )
    if page.answers[field.label].picture is None:
        return None
    size = np.array(Image.open(BytesIO(pictures[-1])).size) / (0.7 * 64 / 22)
    return tuple(size - 10 - (field.boxes[0].width, field.boxes[0].height))


INSIDE = [(20, -30), (90, -20)]


@pytest.mark.parametrize(
    ("strokes", "expected"),
    [
        ([INSIDE], (0, 0)),
        ([[(50, -30), (70, 80)]], (0, 80)),
        ([INSIDE, [(20, 150), (90, 160)]], (0, 160)),
        ([[(20, 40), (90, 50)]], (0, 50)),
        ([[(60, -12), (-35, -12)]], (35, 0)),
        ([INSIDE, [(484, -30), (489, -20)]], (12, 0)),
    ],
    ids=["inside", "over the foot", "going on below", "only below", "over the left", "in the right margin"],
)
def test_the_crop_takes_in_all_the_ink(made, strokes, expected):
    assert growth(made, *strokes) == pytest.approx(expected, abs=4)


def test_an_empty_frame_stays_blank(made):
    assert growth(made) is None


def test_the_marking_page_leads_to_the_whole_page(made, tmp_path):
    scan_with(made, INSIDE).save(tmp_path / "scan.png")
    quizgen.grade(made.folder, tmp_path / "scan.png")
    (scan,) = Records(made.folder / "records.sqlite").history().submissions.values()
    site = Site(state=tmp_path / "state", folder=made.folder)
    client = create_app(site).test_client()
    token = re.search(r'name="csrf-token" content="(.*?)"', client.get("/no-such-page").text)[1]
    client.post("/teacher/sign-in", data={"secret": site.teacher_secret}, headers={"X-CSRFToken": token})
    page = client.get("/teacher/marking/0/why", follow_redirects=True).text
    assert re.findall(r'pictures/(\w+)"[^>]*>See the whole page', page) == list(scan.pages)
