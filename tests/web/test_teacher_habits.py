"""What people really do to the teacher's pages: double clicks, Enter too soon, changing language."""

import os

import pytest

import quizgen
from quizgen.files.submissions import Received
from quizgen.grading.submission import Answer, Submission
from quizgen.language import Phrase
from quizgen.web.site import Site
from tests.grading.sitting import BANK, hand_in, key_of
from tests.web.habits import click_again, switch_language
from tests.web.teaching import records_of, scores, served
from tests.web.test_teacher_browser import press, sign_in
from tests.web.test_teacher_ticks import DIAGRAM, nearly_right_diagram

pytestmark = pytest.mark.browser


def test_a_double_click_confirms_no_reading_unseen(page, url_of, expect, tmp_path):
    site, papers = served(tmp_path, only="halves", absent=2)
    for paper, reading in zip(papers, ("14", "15"), strict=True):
        given = {part.label: Answer(key_of(part)) for part in paper.parts}
        given["1a"] = Answer(reading, Phrase("Faint."))
        records_of(site).add_submissions(
            [Received(Submission(paper.id, paper.student.id, "", given), "", b"")]
        )
    sign_in(page, url_of(site) + "/teacher/marking/0/first", site)
    confirm = page.get_by_role("button", name="Confirm")
    confirm.click()
    expect(page.locator(".script")).to_have_text("15")
    click_again(page, confirm)
    assert len(records_of(site).history().entries) == 1
    confirm.click()
    expect(page.get_by_text("Every answer is marked")).to_be_visible()


def test_enter_after_a_reason_chooses_neither_to_drop_nor_to_award(page, url_of, tmp_path):
    site, _ = served(tmp_path, {"first": "0", "why": ""})
    sign_in(page, url_of(site) + "/teacher/adjust/questions/0", site)
    page.get_by_label("Reason").first.fill("A misprint")
    press(page, "Enter")
    assert not records_of(site).history().entries
    page.get_by_role("button", name="Give everyone the points").click()
    page.wait_for_url("**/decisions/1")
    assert (scores(site), records_of(site).history().entries[0].comment) == ([(8, 0)], "A misprint")


def test_a_comment_takes_a_second_line_and_keeps_it(page, url_of, tmp_path):
    site, _ = served(tmp_path, {"why": "Small"})
    address = url_of(site) + "/teacher/marking/"
    sign_in(page, address + "1/why", site)
    press(page, "1", "c", "a", "Shift+Enter", "b", "Enter")
    page.goto(address + "one/2b?student=0001")
    press(page, "2")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    mark = quizgen.grade(site.folder).marks.students[0].marks[-1]
    assert (mark.score, mark.comment) == (4, "a\nb")


def test_changing_language_keeps_a_mark_that_is_half_given(page, url_of, expect, tmp_path):
    site, _ = served(tmp_path, {"why": "One"}, {"why": "Two"})
    sign_in(page, url_of(site) + "/teacher/marking/1/why", site)
    press(page, "s", "2", "c", "!")
    switch_language(page)
    expect(page.locator("[name=ticked]").last).to_be_checked()
    press(page, "Enter")
    mark = quizgen.grade(site.folder).marks.students[1].marks[-1]
    assert (mark.score, mark.comment) == (2, "!")
    switch_language(page)
    expect(page.locator("[name=comment]")).to_have_value("")


def test_changing_language_keeps_the_choices_for_a_new_exam(page, url_of, expect, tmp_path):
    site = Site(state=tmp_path / "state", banks=(str(BANK),))
    sign_in(page, url_of(site) + "/teacher/new", site)
    page.get_by_label("Title").fill("Quiz 1")
    page.get_by_label("One for each student").check()
    page.get_by_label("Spare papers").fill("3")
    page.get_by_label("Layout").select_option("large")
    page.get_by_text("Topics 1").click()
    page.get_by_label("Words").check()
    switch_language(page)
    chosen = dict(page.evaluate("[...new FormData(document.querySelector('form.columns'))]"))
    due = {"title": "Quiz 1", "papers": "roster", "spares": "3", "form": "large", "lang": "zh"}
    assert {name: chosen.get(name) for name in due} == due
    expect(page.locator("[name=topic]:checked")).to_be_visible()


def test_full_width_digits_find_a_student_and_give_points(page, url_of, expect, tmp_path):
    site, _ = served(tmp_path, {"why": "One"}, {"why": "Two"})
    address = url_of(site) + "/teacher/"
    sign_in(page, address + "marking/1/why", site)
    press(page, "p")
    page.keyboard.insert_text("１。５")
    press(page, "Enter")
    assert scores(site)[0] == (9.5, 0)
    page.goto(address + "sitting")
    page.get_by_label("Limit").focus()
    page.keyboard.insert_text("４５")
    expect(page.get_by_label("Limit")).to_have_value("45")
    page.goto(address + "results")
    page.get_by_label("Find a student").fill("０００２")
    expect(page.locator("[data-rows] tr:visible")).to_contain_text(["学生2"])


def test_a_file_that_was_mended_after_it_was_chosen_is_asked_for_again(page, url_of, expect, tmp_path):
    site, roster = Site(state=tmp_path / "state", banks=(str(BANK),)), tmp_path / "class.csv"
    roster.write_text("a,b\n", encoding="utf-8")
    sign_in(page, url_of(site) + "/teacher/new", site)
    page.get_by_label("How many questions").fill("1")
    page.get_by_label("One for each student").check()
    page.locator("[name=roster]").set_input_files(roster)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("alert")).to_contain_text("class.csv")
    roster.write_text("student,name\n007,王芳\n", encoding="utf-8")
    os.utime(roster, (0, 2**31 - 1))
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("alert")).to_contain_text("Choose it again")
    page.locator("[name=roster]").set_input_files(roster)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("button", name="Make this exam")).to_be_visible()


def test_changing_language_brings_back_no_points_that_retyping_cleared(page, url_of, expect, tmp_path):
    site, _ = nearly_right_diagram(tmp_path)
    sign_in(page, url_of(site) + DIAGRAM, site)
    expect(page.locator("[name=points]")).not_to_have_value("")
    page.fill("[name=reading]", "a --> b")
    switch_language(page)
    expect(page.locator("[name=reading]")).to_have_value("a --> b")
    expect(page.locator("[name=points]")).to_have_value("")


def test_answer_sheets_are_offered_only_with_pdfs(page, url_of, expect, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    site = Site(state=tmp_path / "state", banks=(str(BANK),))
    sign_in(page, url_of(site) + "/teacher/new", site)
    page.get_by_label("How many questions").fill("1")
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("With answer sheets").check()
    page.get_by_label("With PDFs").uncheck()
    expect(page.get_by_label("With answer sheets")).to_be_hidden()
    page.get_by_role("button", name="Make this exam").click()
    expect(page.get_by_text("The exam is made")).to_be_visible()
    assert not list(tmp_path.rglob("*.pdf"))


def test_changing_language_slips_no_mark_past_a_replaced_answer(page, url_of, expect, tmp_path):
    site, (paper,) = served(tmp_path, {"first": "999"})
    sign_in(page, url_of(site) + "/teacher/marking/one/1a?student=0001", site)
    press(page, "0", "c", "!")
    quizgen.Adjuster(site.folder).void(1)
    quizgen.grade(site.folder, hand_in(tmp_path, paper, why=""))
    switch_language(page)
    page.click(".actions .primary")
    expect(page.locator("main .notice")).to_contain_text("未保存")
    expect(page.locator("[name=comment]")).to_have_value("!")
    assert scores(site) == [(8, 0)]


@pytest.mark.parametrize(("is_filled_in", "score"), [(True, 1), (False, 0)])
def test_changing_language_overrules_no_colleague_unseen(page, url_of, tmp_path, is_filled_in, score):
    site, _ = served(tmp_path, {"first": "999"})
    sign_in(page, url_of(site) + "/teacher/marking/one/1a?student=0001", site)
    if is_filled_in:
        press(page, "0")
    quizgen.Adjuster(site.folder).mark("0001", "1a", 1)
    switch_language(page)
    press(page, "0")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert quizgen.grade(site.folder).marks.students[0].marks[0].score == score
