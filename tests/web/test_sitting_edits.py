"""Two devices that type in one part."""

import pytest

from quizgen.api.refusal import Refusal
from quizgen.api.sitting import Edit, Stage

LAPTOP, PHONE = 1, 2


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
        (Edit("new", 20, 0, PHONE, {LAPTOP: 10}), ("new",)),
        (Edit("new", 20, 0, PHONE, {LAPTOP: 15}), ("new",)),
        (Edit("new", 20, 0, PHONE, {LAPTOP: 5}), ("new", "essay")),
    ],
)
def test_only_text_that_loses_unseen_is_kept(desk, second, kept):
    assert after(desk, Edit("essay", 10, 0, LAPTOP), second) == kept


def test_a_text_that_is_typed_back_is_no_longer_a_second_version(desk):
    assert after(desk, Edit("essay", 10, 0, LAPTOP), Edit("new", 20, 0, PHONE)) == ("new", "essay")
    assert after(desk, Edit("essay", 30, 20, PHONE)) == ("essay",)


def test_a_last_edit_that_ends_a_clash_does_not_hold_the_paper(desk):
    after(desk, Edit("essay", 10, 0, LAPTOP), Edit("new", 20, 0, PHONE))
    assert desk.submit({"1c": Edit("essay", 30, 20, PHONE)}).standing.stage is Stage.SUBMITTED


def test_two_pages_that_go_on_from_one_unsent_edit_both_keep_their_text(desk):
    first, adopted = Edit("First.", 10, 0, LAPTOP), Edit("An essay.", 20, 0, PHONE, {LAPTOP: 10})
    assert after(desk, adopted, first) == ("An essay.",)
    assert after(desk, Edit("First. Hm", 30, 0, LAPTOP)) == ("First. Hm", "An essay.")


@pytest.mark.parametrize(("typist", "kept"), [(LAPTOP, ("typed",)), (PHONE, ("typed", "filed"))])
def test_a_file_gives_way_only_to_the_page_that_sent_it(desk, typist, kept):
    desk.upload("a.txt", b"1c: filed", writer=LAPTOP)
    assert after(desk, Edit("typed", 20, 0, typist)) == kept


@pytest.mark.parametrize("edit", [Edit("x", 1, writer=-1), Edit("x", 1, follows={2**32: 1})])
def test_a_writer_that_no_page_could_be_is_refused(desk, edit):
    with pytest.raises(Refusal, match="Reload"):
        desk.save({"1c": edit})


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


def test_a_clash_holds_up_submitting_until_the_student_has_been_shown_it(desk):
    after(desk, Edit("essay", 10, 0, LAPTOP), Edit("x", 20, 0, PHONE))
    stages = [desk.submit({}, known_clashes=known).standing.stage for known in ([], ["1a"], ["1c"])]
    assert stages == [Stage.WRITING, Stage.WRITING, Stage.SUBMITTED]
