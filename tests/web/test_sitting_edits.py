"""Two devices that type in one part."""

from contextlib import closing

import pytest

from quizgen.api.sitting import Edit, Sitting, Stage
from tests.web.sitting_exam import make_exam

LAPTOP, PHONE = 1, 2


@pytest.fixture
def desk(tmp_path):
    with closing(Sitting(make_exam(tmp_path))) as sitting:
        sitting.open_now()
        desk = sitting.desk(sitting.standings()[0].seat.token)
        desk.start()
        yield desk


def after(desk, *edits):
    for edit in edits:
        desk.save({"1c": edit})
    saved = desk.view().work["1c"]
    return saved.answer.typed, *saved.displaced


@pytest.mark.parametrize(
    ("second", "kept"),
    [
        (Edit("new", 20, 0, LAPTOP), ("new",)),
        (Edit("old", 5, 0, LAPTOP), ("essay",)),
        (Edit("new", 20, 10, PHONE), ("new",)),
        (Edit("essay, longer", 20, 0, PHONE), ("essay, longer",)),
        (Edit("new", 20, 0, PHONE), ("new", "essay")),
        (Edit("", 20, 0, PHONE), ("", "essay")),
        (Edit("old", 5, 0, PHONE), ("essay", "old")),
        (Edit("tied", 10, 0, PHONE), ("essay", "tied")),
    ],
)
def test_only_text_that_loses_unseen_is_kept(desk, second, kept):
    assert after(desk, Edit("essay", 10, 0, LAPTOP), second) == kept


def test_a_text_that_was_turned_down_stays_gone_if_it_is_sent_again(desk):
    late = Edit("old", 5, 0, PHONE)
    after(desk, Edit("essay", 10, 0, LAPTOP), late)
    desk.choose("1c", "old", is_wanted=False)
    desk.choose("1c", "old", is_wanted=True)
    assert after(desk, late) == ("essay",)


def test_a_clash_in_the_last_edits_holds_up_submitting_once(desk):
    after(desk, Edit("essay", 10, 0, LAPTOP))
    stages = [desk.submit({"1c": Edit("x", 20, 0, PHONE)}).standing.stage for _ in range(2)]
    assert stages == [Stage.WRITING, Stage.SUBMITTED]
    assert after(desk) == ("x", "essay")
