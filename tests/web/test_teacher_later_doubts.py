"""A 0 for a blank among other decisions, as doubts come and go. The blank is 1c, whose key is 5."""

import pytest

import quizgen
from tests.grading.sitting import hand_in, spread_of
from tests.grading.test_sheets import fill_in
from tests.web.teaching import field, served, signed_in
from tests.web.test_teacher_marking import save, shown

ROW, CARD = "Q1 halves\nspread", "/teacher/marking/0/spread"
WAITS = (0, 2)


class Copies:
    """Of one student's answers. Each has another stray line for 1c, and another answer to 1a."""

    def __init__(self, tmp_path):
        self.site, (self.paper,) = served(tmp_path, only="halves", absent=1)
        self.tmp_path, self.folder, self.count = tmp_path, self.site.folder, 0
        self.adjuster = quizgen.Adjuster(self.folder)
        self.another()

    def another(self):
        self.count += 1
        path = hand_in(self.tmp_path, self.paper, first=self.count, spread=self.count)
        path.write_text(path.read_text("utf-8").replace("1c:", "#1c:"), "utf-8")
        quizgen.grade(self.folder, path)
        if self.count > 1:
            self.adjuster.choose(self.count)

    def fill_in(self, **cells):
        fill_in(quizgen.grade(self.folder).to_mark, {ROW: cells})

    def spread(self):
        return spread_of(self.folder)


@pytest.fixture
def copies(tmp_path):
    return Copies(tmp_path)


@pytest.mark.parametrize("cells", [{"points": "2"}, {"read as": "5"}])
def test_what_the_0_overruled_does_not_come_back(copies, cells):
    copies.fill_in(**cells)
    assert copies.spread() == (2, 0)
    copies.adjuster.mark("0001", "1c", 0)
    copies.another()
    assert copies.spread() == WAITS
    copies.fill_in(**cells)
    assert copies.spread() == (2, 0)


def test_each_copy_keeps_its_own_0(copies):
    copies.adjuster.mark("0001", "1c", 0, comment="First")
    copies.another()
    copies.adjuster.mark("0001", "1c", 0, comment="Second")
    assert copies.adjuster.choose(1).marks.students[0].marks[2].comment == "First"


@pytest.mark.parametrize("points", [0, 2])
def test_the_points_sheet_settles_what_a_0_for_identical_answers_left(copies, points):
    copies.adjuster.mark("0001", "1c", 0, identical=True)
    copies.another()
    fill_in(copies.adjuster.entry_sheet("points"), {"0001": {"1c": points}})
    assert copies.spread() == (points, 0)


def test_nor_does_a_mark_that_the_0_overruled_hold_that_sheet_up(copies):
    copies.adjuster.mark("0001", "1c", 2)
    copies.adjuster.mark("0001", "1c", 0)
    copies.another()
    fill_in(copies.adjuster.entry_sheet("points"), {"0001": {"1c": 1}})
    assert copies.spread() == (1, 0)


@pytest.mark.parametrize(("old", "points"), [("a.xlsx", 0), ("a.xlsx", 2), ("c.xlsx", 0)])
def test_a_0_in_a_copy_from_before_the_doubt_holds_up_no_other_marker(copies, old, points):
    sheet = quizgen.grade(copies.folder).to_mark
    fill_in(sheet, {ROW: {"points": 0, "comment": "Blank"}}, away := copies.tmp_path / old)
    copies.another()
    fill_in(sheet, {ROW: {"points": points}}, sheet.with_name("b.xlsx"))
    away.rename(sheet.with_name(old))
    assert copies.spread() == (points, 0)


def test_no_0_is_taken_from_a_card_that_showed_another_doubt(copies, client_of):
    client = signed_in(client_of, copies.site)
    card = shown(client, CARD)
    copies.another()
    assert save(client, card, points="0", shown=field(card, "shown")).status_code == 409
    assert copies.spread() == WAITS
