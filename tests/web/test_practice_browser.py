import re

import pytest

from quizgen.web.site import Site
from tests.web.habits import click_again, note_submits
from tests.web.practice_bank import write_bank

pytestmark = pytest.mark.browser
PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}


@pytest.fixture
def url(tmp_path, url_of):
    return url_of(Site(tmp_path / "state", banks=(write_bank(tmp_path / "bank"),)))


def begin(page, url, chapter):
    page.goto(url)
    page.check(f"[name=chapter][value='{chapter}']")
    page.click("[data-primary]")
    page.wait_for_url("**/practice/*")


def test_practice_by_keyboard(page, url, expect):
    page.goto(url)
    page.get_by_label("Areas").focus()
    page.keyboard.press("Space")
    page.keyboard.press("Control+Enter")
    page.wait_for_url("**/practice/*")
    side = int(re.search(r"side (\d+)", page.inner_text(".question"))[1])

    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Give an answer first")).to_be_visible()
    page.get_by_role("textbox", name="Your answer 1a").focus()
    page.keyboard.type(f"2*{side}")
    expect(page.locator(".reading").first).to_contain_text("Read as")
    page.keyboard.press("Enter")
    page.keyboard.type(str(6 * side))
    page.keyboard.press("Enter")
    expect(page.get_by_text("It looks as if you doubled the side")).to_be_visible()
    expect(page.locator("[data-verdict=wrong]")).to_be_focused()
    expect(page.locator(".result")).to_contain_text("2 / 4")

    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_text("Question 2")).to_be_visible()
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".topics li", has_text="Squares")).to_contain_text("Needs work")


def test_a_phone_keeps_the_draft_in_chinese_and_fetches_no_large_font(new_page, url, expect):
    page, fetched = new_page(**PHONE), []
    page.on("request", lambda request: fetched.append(request.url))
    begin(page, url, 1)
    page.fill("[name='1a']", "1234")
    page.get_by_role("button", name="中文").tap()
    expect(page.get_by_text("识别为")).to_be_visible()
    expect(page.locator("[name='1a']")).to_have_value("1234")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert all(address.startswith(url) and not address.endswith(".otf") for address in fetched)


def test_the_matrix_grid(page, url, expect):
    begin(page, url, 3)
    field = page.locator("[data-answer]")
    expect(page.locator(".cells input")).to_have_count(4)
    page.get_by_label("Columns").select_option("3")
    page.get_by_label("Row 1, column 1").focus()
    for entry in "123":
        page.keyboard.type(entry)
        page.keyboard.press("Enter")
    expect(field).to_have_value("[[1, 2, 3], [_, _, _]]")
    page.reload()
    expect(page.get_by_text("Some entries are empty")).to_be_visible()
    page.get_by_label("Row 2, column 1").focus()
    page.keyboard.type("4")
    page.reload()
    expect(page.get_by_label("Row 2, column 1")).to_have_value("4")
    page.get_by_label("Row 2, column 2").fill("5")
    page.get_by_label("Row 2, column 3").fill("6")
    page.get_by_label("Columns").select_option("2")
    page.get_by_label("Columns").select_option("3")
    expect(field).to_have_value("[[1, 2, 3], [4, 5, 6]]")
    expect(page.get_by_text("Some entries are empty")).to_be_hidden()
    page.click("[data-primary]")
    expect(page.locator(".result")).to_contain_text("Correct")


def test_options_fire_one_input_event_each_and_are_restored(page, url, expect):
    begin(page, url, 5)
    page.evaluate("window.heard = []; document.addEventListener('input', (e) => heard.push(e.target.name))")
    page.get_by_label("Two").check()
    page.get_by_label("Four").check()
    assert page.evaluate("heard") == ["1", "1"]
    page.reload()
    expect(page.get_by_label("Four")).to_be_checked()
    page.click("[data-primary]")
    expect(page.locator(".result")).to_contain_text("Correct")


def test_marking_ones_own_answer(page, url, expect):
    begin(page, url, 2)
    page.get_by_role("textbox").fill("Its angles are right angles.")
    page.keyboard.press("Control+Enter")
    page.get_by_label("Names the angles.").check()
    page.keyboard.press("Control+Enter")
    expect(page.locator(".result")).to_contain_text("3 / 4")


def join(page, source, target):
    for node in (source, target):
        page.locator(f"[data-node={node}]").press("Enter")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_building_a_diagram_from_the_palette(new_page, url, expect, language):
    labels = {
        "en": ["Input", "3×3 conv", "ReLU", "3×3 conv", "Addition", "ReLU", "Output", "Dropout"],
        "zh": ["输入", "3×3 卷积", "ReLU", "3×3 卷积", "相加", "ReLU", "输出", "Dropout"],
    }[language]
    page = new_page(locale=language, **(PHONE if language == "zh" else {}))
    begin(page, url, 4)
    for label in labels:
        page.get_by_role("toolbar").get_by_role("button", name=label, exact=True).click()
    expect(page.locator("[data-node]")).to_have_count(8)
    for count, (source, target) in enumerate(
        [(7, 1), (1, 2), (2, 3), (3, 4), (4, 5), (1, 5), (5, 6), (6, 7)], 1
    ):
        join(page, f"a{source}", f"a{target}")
        expect(page.locator("[data-arrow]")).to_have_count(count)

    page.click("[data-node=a8]")
    page.click("[data-remove-node]")
    expect(page.locator("[data-node]")).to_have_count(7)
    page.click(".arrows summary")
    page.locator("[data-arrow]").first.click()
    expect(page.locator("[data-arrow]")).to_have_count(7)
    page.locator("[data-arrow]").first.click()
    expect(page.locator("[data-arrow]")).to_have_count(6)
    page.click("[data-undo]")
    page.click("[data-primary]")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "correct")


def test_undo_leaves_a_diagram_that_came_from_elsewhere(page, url, expect):
    begin(page, url, 4)
    page.get_by_role("toolbar").get_by_role("button", name="Input", exact=True).click()
    expect(page.locator("[data-undo]")).to_be_enabled()
    page.evaluate("""async () => {
        const { restore } = await import(document.querySelector("script[src$='widgets.js']").src);
        restore(document.querySelector("[data-answer]"), "x --> y");
    }""")
    expect(page.locator("[data-node]")).to_have_count(2)
    expect(page.locator("[data-undo]")).to_be_disabled()


def test_the_canvas_says_why_it_is_empty_offline_and_catches_up(page, url, expect):
    begin(page, url, 4)
    page.context.set_offline(True)
    page.get_by_role("toolbar").get_by_role("button", name="Input", exact=True).click()
    expect(page.locator("[data-prompt]")).to_contain_text("in the text box below")
    page.context.set_offline(False)
    expect(page.locator("[data-node]")).to_have_count(1)
    expect(page.locator("[data-prompt]")).to_contain_text("Add some nodes")


def test_a_typed_diagram_is_drawn_and_survives_a_half_typed_line(page, url, expect):
    begin(page, url, 4)
    page.fill("[data-answer]", 'x --> r["<em>ReLU"]')
    expect(page.locator("[data-node]")).to_have_count(2)
    expect(page.locator("[data-node=r]")).to_have_accessible_name("<em>ReLU (r)")
    page.keyboard.type(" --> y[")
    expect(page.locator(".reading")).to_contain_text("can't be read")
    expect(page.locator("[data-node=r]")).to_be_visible()
    page.keyboard.type("Output]")
    expect(page.locator("[data-node]")).to_have_count(3)


@pytest.fixture
def completion(tmp_path, url_of, new_page):
    """A phone at a residual block that lacks its shortcut."""
    bank = write_bank(tmp_path / "bank")
    (tmp_path / "bank" / "cell.yaml").write_text(
        """
topic: 4.draw
diagram: residual
given: {gap: "['shortcut']"}
text: <<figure.of(diagram, gap=gap)>>
parts:
  rest:
    kind: diagram
    ask: Complete it.
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
""",
        encoding="utf-8",
    )
    page = new_page(**PHONE)
    begin(page, url_of(Site(tmp_path / "state", banks=(bank,))), 4)
    return page


def test_a_phone_shows_tags_legibly_and_adds_a_printed_node_by_its_name(completion, expect):
    assert completion.locator(".figure").bounding_box()["width"] > 420  # Over a pixel to a point.
    assert completion.evaluate("document.documentElement.scrollWidth") == 360
    completion.get_by_role("button", name="n1 x", exact=True).tap()
    expect(completion.locator("[data-answer]")).to_have_value("n1")
    drawn = completion.locator("[data-node=n1]")
    named = drawn.bounding_box()["width"]
    completion.fill("[data-answer]", "n1\nzz")
    assert named > completion.locator("[data-node=zz]").bounding_box()["width"] + 5


def test_the_main_button_holds_its_words_at_320_pixels(new_page, url):
    page = new_page(viewport={"width": 320, "height": 600})
    begin(page, url, 1)
    page.click("[name=give_up]")
    page.wait_for_selector("[data-verdict]")
    assert page.locator("[data-primary]").evaluate("button => button.scrollWidth <= button.clientWidth")


def test_a_double_click_does_not_skip_the_feedback(page, url, expect):
    begin(page, url, 1)
    page.fill("#answer-1a", "1")
    with page.expect_navigation():
        page.click("[data-primary]")
    note_submits(page)
    click_again(page, page.get_by_role("button", name="Next question"))
    assert not page.evaluate("window.hasLeft")


def test_safaris_enter_that_ends_a_composition_does_nothing_else(page, url, expect):
    enter = {"key": "Enter", "keyCode": 229, "isComposing": False, "cancelable": True}
    begin(page, url, 1)
    page.focus("#answer-1a")
    page.dispatch_event("#answer-1a", "keydown", enter)
    expect(page.locator("#answer-1a")).to_be_focused()
    page.context.clear_cookies()
    begin(page, url, 4)
    page.fill("[data-own-label]", "yi wang")
    page.dispatch_event("[data-own-label]", "keydown", enter)
    expect(page.locator("[data-own-label]")).to_have_value("yi wang")


def test_enter_on_a_rubric_item_saves_no_marks_yet(page, url, expect):
    begin(page, url, 2)
    page.locator("textarea").fill("Because")
    with page.expect_navigation():
        page.click("[data-primary]")
    page.locator(".option input").first.focus()
    note_submits(page)
    page.keyboard.press("Enter")
    assert not page.evaluate("window.hasLeft")
    page.keyboard.press("Control+Enter")
    assert page.evaluate("window.hasLeft")


def test_back_keeps_the_grid_and_its_size_in_step(page, url, expect):
    begin(page, url, 3)
    page.get_by_label("Columns").select_option("3")
    with page.expect_navigation():
        page.get_by_role("link", name="Progress").click()
    page.go_back()
    rows, columns = (int(page.input_value(f"[data-{side}]")) for side in ("rows", "columns"))
    assert page.locator(".cells input").count() == rows * columns


def test_the_node_that_ends_an_arrow_starts_the_next_at_once(page, url, expect):
    begin(page, url, 4)
    page.fill("[data-answer]", "a\nb\nc")
    page.click("[data-node=a]")
    page.click("[data-node=b]")
    expect(page.locator("[data-arrow]")).to_have_count(1)
    click_again(page, page.locator("[data-node=b]"))
    page.click("[data-node=c]")
    assert page.input_value("[data-answer]").endswith("a --> b\nb --> c")


def test_questions_can_be_skipped_in_quick_succession(page, url):
    begin(page, url, 1)
    note_submits(page)
    click_again(page, page.get_by_role("button", name="Skip"))
    assert page.evaluate("window.hasLeft")


@pytest.mark.parametrize(
    ("language", "advice"), [("en", "one entry in each box"), ("zh", "每格只填一个元素")]
)
def test_a_row_in_one_box_of_the_grid_is_pointed_out_and_not_checked(new_page, url, expect, language, advice):
    page = new_page(locale=language)
    begin(page, url, 3)
    boxes, submits = page.locator(".cells input"), []
    page.on("request", lambda request: request.is_navigation_request() and submits.append(request))
    for row in ("3，2.5，0", "1, 2, 3", "1 -2 3", "1;2", "1、2"):
        boxes.first.fill(row)
        expect(page.get_by_text(advice)).to_be_visible()
        expect(page.locator("[data-gaps]")).to_be_hidden()
        page.click("[data-primary]")
        expect(boxes.first).to_be_focused()
    assert not submits
    for box, entry in zip(boxes.all(), ("2 1/2", "3 - 1", "-2.5", "1e-3"), strict=True):
        box.fill(entry)
        expect(page.get_by_text(advice)).to_be_hidden()
    page.click("[data-primary]")
    expect(page.locator("[data-verdict=wrong]")).to_be_visible()


def test_a_box_that_may_hold_a_difference_is_pointed_out_but_can_be_checked(page, url, expect):
    begin(page, url, 3)
    page.select_option("[data-columns]", "3")
    for box, entry in zip(page.locator(".cells input").all(), ("3 -2", *"23456"), strict=True):
        box.fill(entry)
    expect(page.get_by_text("one entry in each box")).to_be_visible()
    page.click("[data-primary]")
    expect(page.locator("[data-verdict=correct]")).to_be_visible()
