from contextlib import closing
from datetime import UTC, datetime

import pytest

import quizgen
from quizgen.api.sitting import Sitting
from quizgen.files.folder import ExamFolder
from quizgen.web.site import Site
from tests.grading.sitting import BANK
from tests.grading.test_enclosures import picture
from tests.web.teaching import scanned, scores, served

pytestmark = pytest.mark.browser
IS_UNCOVERED = """(control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === control;
}"""


def sign_in(page, url, site, name=""):
    page.goto(url)
    page.get_by_label("Secret").fill(site.teacher_secret)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Sign out").wait_for()
    page.wait_for_load_state()
    return page


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_selector("main:not([aria-busy])")


def test_signing_in_and_building_an_exam(page, url_of, expect, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    site, visited = Site(state=tmp_path / "state", banks=(str(BANK),)), []
    url = url_of(site) + "/teacher/"
    page.on("request", lambda request: visited.append(request.url))
    page.goto(url)
    page.get_by_label("Secret").fill("a guess")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this server’s secret")
    sign_in(page, url, site)
    assert not any(site.teacher_secret in address for address in visited)

    page.get_by_text("Topics 1").click()
    page.get_by_label("Title").fill("Quiz 1")
    page.get_by_label("One for each student").check()
    roster = {
        "name": "class.csv",
        "mimeType": "text/csv",
        "buffer": "学号,姓名\n007,王芳\n008,李伟\n".encode(),
    }
    page.locator("[name=roster]").set_input_files(roster)
    page.get_by_label("How many questions").fill("5")
    page.get_by_label("Words").check()
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("alert")).to_contain_text("only 1 can be had")
    page.get_by_label("Words").uncheck()
    page.get_by_label("Sums").check()
    page.get_by_label("How many questions").fill("2")
    page.get_by_role("button", name="Preview").click()

    last = page.locator("article").last
    disliked = last.get_attribute("data-template")
    page.get_by_label("Show the keys").check()
    last.get_by_role("button", name="Swap").click()
    expect(last).not_to_have_attribute("data-template", disliked)
    expect(last).to_be_focused()
    expect(last.locator(".key").first).to_be_visible()
    previewed = [article.get_attribute("data-template") for article in page.locator("article").all()]
    page.get_by_role("button", name="Make this exam").click()
    expect(page.get_by_text("upload the work under Submissions")).to_be_visible(timeout=90_000)
    with page.expect_download() as download:
        page.get_by_role("link", name="PDF").first.click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    exam = ExamFolder(next((tmp_path / "out").iterdir())).load()
    assert [question.template for question in exam.papers[0].questions] == previewed
    assert (exam.heading.title, [paper.student.name for paper in exam.papers]) == ("Quiz 1", ["王芳", "李伟"])


def test_two_markers_work_by_keyboard_while_the_class_is_graded(new_page, url_of, expect, tmp_path):
    site, _ = served(tmp_path, {"why": "One"}, {"why": "Two"}, {"why": "One"}, {"why": "Three"})
    url = url_of(site) + "/teacher/marking/1/why"
    first, second = sign_in(new_page(), url, site, "Wang"), sign_in(new_page(), url, site, "Li")
    expect(first.locator(".script")).to_have_text("One")
    expect(second.locator(".script")).to_have_text("Two")

    press(first, "Enter")
    expect(first.get_by_role("alert")).to_contain_text("Give the points first")
    press(first, "1", "2", "1", "c")
    first.keyboard.type("Found 1 of 2")
    press(first, "Enter")
    expect(first.locator(".script")).to_have_text("Three")
    expect(first.locator("[data-focus]")).to_be_focused()
    assert quizgen.grade(site.folder).marks.students[0].marks[-1].comment == "Found 1 of 2"

    press(second, "0", "Enter")
    expect(second.locator(".script")).to_have_text("Three")
    press(first, "f", "Enter")
    press(second, "p", "3", "Enter")
    expect(second.get_by_role("alert")).to_contain_text("Wang got there first")
    assert scores(site) == [(10, 0), (8, 0), (10, 0), (12, 0)]

    press(second, "u")
    expect(second.locator(".script")).to_have_text("Two")
    press(second, "p", "1", ".", "5", "Enter")
    expect(second.get_by_text("Every answer is marked")).to_be_visible()
    assert scores(site) == [(10, 0), (9.5, 0), (10, 0), (12, 0)]


def test_a_reading_is_confirmed_with_one_key_or_retyped(page, url_of, tmp_path):
    site, _ = scanned(tmp_path, "15")
    sign_in(page, url_of(site) + "/teacher/marking/0/first", site)
    press(page, "Enter")
    assert scores(site) == [(2, 0)]
    press(page, "u", "r", "1", "4", "Enter")
    assert scores(site) == [(4, 0)]


def test_times_are_the_teachers_own_and_the_class_list_refreshes(new_page, url_of, expect, tmp_path):
    site, _ = served(tmp_path, absent=2)
    phone = new_page(timezone_id="Asia/Shanghai", viewport={"width": 360, "height": 700})
    page = sign_in(phone, url_of(site) + "/teacher/", site)
    page.get_by_label("Opens").fill("2020-03-01T09:00")
    page.get_by_role("button", name="Save the times").click()
    expect(page.get_by_text("The times are saved")).to_be_visible()
    expect(page.get_by_label("Opens")).to_have_value("2020-03-01T09:00")
    with closing(Sitting(site.folder)) as sitting:
        assert sitting.schedule().opens == datetime(2020, 3, 1, 1, tzinfo=UTC)
        sitting.desk(sitting.standings()[1].seat.token).start()
    expect(page.get_by_role("row", name="0002")).to_contain_text("Writing")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_drawing_is_marked_within_a_laptops_window(page, url_of, expect, tmp_path):
    made = quizgen.make(only="diagram-lstm-draw", n=1, pdf=False, seed=1, out=tmp_path / "exam")
    (tmp_path / "a.txt").write_text("student: 1\n1: a.jpg\n", encoding="utf-8")
    (tmp_path / "a.jpg").write_bytes(picture())
    quizgen.grade(made.folder, tmp_path / "a.txt")
    site = Site(state=tmp_path / "state", folder=made.folder)
    page.set_viewport_size({"width": 1366, "height": 650})
    sign_in(page, url_of(site) + "/teacher/", site).get_by_role("link", name="Start marking").click()
    for shown in (".desk .primary", "[name=comment]", "[name=points]", ".picture img", ".reference .key"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1280, "height": 850})
    assert page.locator("[data-focus]").bounding_box()["width"] > 500
    assert page.locator("[name=comment]").evaluate(IS_UNCOVERED)
    keys = [key.get_attribute("data-shortcut") for key in page.locator("[data-shortcut]").all()]
    assert len(keys) == len(set(keys))
    page.wait_for_load_state()
    press(page, "a")
    expect(page.locator(".item input").nth(9)).to_be_checked()
