"""What is uploaded never takes the place of other work unasked."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from quizgen.api.sitting import Edit, Sitting
from tests.web.sitting_exam import picture


def typed(view):
    return {label: saved.answer.typed for label, saved in view.work.items()}


@pytest.mark.parametrize("last_line", ["简答题已在网页上作答", "2: A"])
def test_a_files_last_line_leaves_a_typed_essay(desk, last_line):
    desk.save({"1c": Edit("My essay", 5)})
    view, filled, _ = desk.upload("a.txt", f"1a: 42\n1c:\n{last_line}\n".encode())
    assert typed(desk.view())["1c"] == "My essay"
    assert filled == ["1a"]
    assert view.offered["1c"].typed == last_line


def test_only_the_chosen_answers_are_replaced(desk):
    desk.save({"1a": Edit("41", 5), "1b": Edit("53", 5), "1c": Edit("boxes ", 5)})
    file = b"paper: ZZZZ-009\n1a: 42\n1b: 54\n1c: boxes\n"
    view, _, remarks = desk.upload("a.txt", file)
    assert typed(view) == {"1a": "41", "1b": "53", "1c": "boxes "}
    assert list(view.offered) == ["1a", "1b"]
    assert "ZZZZ-009" in remarks[0].en
    assert typed(desk.upload("a.txt", file, replacing=["1b"])[0]) == {"1a": "41", "1b": "54", "1c": "boxes "}


@pytest.mark.parametrize("file", [b"1b: 54\n1: 7\n", b"1a: 41\n1a: 43\n", b"1a: 42\n2: 7\n?\n1b: 54"])
def test_a_files_doubt_does_not_fall_on_a_typed_answer(desk, file):
    held = desk.save({"1a": Edit("42", 5)}).work["1a"]
    view, _, remarks = desk.upload("a.txt", file)
    assert view.work["1a"] == held
    assert not any("1a" in remark.en for remark in remarks)


def test_a_chosen_answer_keeps_its_doubt(desk):
    desk.save({"1a": Edit("42", 5)})
    assert desk.upload("a.txt", b"1a: 41\n1a: 43\n", replacing=["1a"])[0].work["1a"].answer.doubt


def test_a_mended_file_lifts_its_doubt(desk):
    doubted = desk.upload("a.txt", b"1a: 42\nsomething else\n1b: 54\n")[0].work["1a"].answer
    assert (doubted.typed, bool(doubted.doubt)) == ("42", True)
    assert not desk.upload("a.txt", b"1a: 42\n1b: 54\n")[0].work["1a"].answer.doubt


def test_typing_that_was_still_on_its_way_outlasts_a_file(desk):
    typed_at = int(desk.view().timing.now.timestamp() * 1000) - 60_000
    desk.upload("a.txt", b"1c: a note\n")
    assert typed(desk.save({"1c": Edit("My essay", typed_at)})) == {"1c": "My essay"}


def test_a_file_that_was_held_up_fills_only_what_was_blank_when_it_was_picked(desk):
    desk.save({"1a": Edit("", 30), "1b": Edit("", 10)})
    view, filled, _ = desk.upload("a.txt", b"1a: 42\n1b: 54\n", stamp=20)
    assert (typed(view), filled, list(view.offered)) == ({"1a": "", "1b": "54"}, ["1b"], ["1a"])


@pytest.mark.parametrize("late", [picture("blue"), None], ids=["photo", "removal"])
def test_a_photo_that_was_held_up_leaves_a_later_one(desk, late):
    desk.attach("1c", picture("red"), stamp=20)
    later = desk.photo("1c")
    desk.save({"1c": Edit("see the photo", 5)})
    desk.attach("1c", late, stamp=10)
    assert desk.photo("1c") == later
    desk.attach("1c", late)
    assert desk.photo("1c") != later


def test_a_sitting_in_the_first_format_opens_whole(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "formats/1/exam", tmp_path / "exam")
    with closing(Sitting(folder)) as sitting:
        view = sitting.desk(sitting.standings()[4].seat.token).view()
    assert (view.standing.seat.receipt.code, len(view.work)) == ("E920-6AE7-E604", 3)


@pytest.mark.parametrize("file_comes_first", [True, False])
def test_a_photo_stands_for_the_picture_that_a_file_names(desk, file_comes_first):
    steps = [lambda: desk.upload("a.txt", b"1c: photo.jpg"), lambda: desk.attach("1c", picture())]
    for step in steps if file_comes_first else reversed(steps):
        step()
    assert desk.view().work["1c"].answer.doubt is None
    assert "missing" in desk.attach("1c", None).work["1c"].answer.doubt.en
