"""The pages with a screen reader, a keyboard alone, 400% zoom and forced colours."""

import re
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO

import pytest
from PIL import Image

import quizgen
from quizgen.api.sitting import Schedule, Sitting
from quizgen.render.screen import Screen
from quizgen.web.site import Site
from tests.web.sitting_exam import make_exam

ZOOMED = {"viewport": {"width": 320, "height": 256}}
QUESTION = r"""
topic: 1.adding
difficulty: 1
given:
  wires: "graph.build([['x', 2], ['y', 3], ['p', 'add', 'x', 'y'], ['q', 'exp', 'p'],
    ['r', 'square', 'q'], ['s', 'relu', 'r'], ['f', 'scale', 's', 3]])"
text: 'Take $2^{20}$. <<graph.figure(wires)>>'
parts:
  sixth:
    kind: choice
    ask: Which is least?
    options: {A: '$\frac{1}{6}$', B: '$1^6$', C: '$16$'}
    answer: A
    solution: It is below one.
  pair:
    kind: matrix
    places: 2
    ask: Give the thirds.
    answer: '[1 / 3, 2 / 3]'
    solution: Divide.
  seven:
    kind: integer
    ask: How many?
    answer: 6 * 7
    solution: Multiply.
"""


@pytest.fixture
def start(tmp_path, url_of, new_page):
    with closing(Sitting(make_exam(tmp_path, question=QUESTION))) as sitting:
        sitting.set_schedule(Schedule(datetime.now(UTC), minutes=30))
        address = url_of(Site(tmp_path / "state", tmp_path / "exam"))

        def start(**options):
            page = new_page(**options)
            page.goto(sitting.link(sitting.standings()[0].seat, address))
            page.locator(".primary").press("Enter")
            page.wait_for_selector("#saving[data-state=saved]")
            return page

        yield start


def heard(page, role, what="name"):
    """From Chromium's own tree, as a screen reader gets it."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    return [n.get(what, {}).get("value", "") for n in nodes if n.get("role", {}).get("value") == role]


def is_in_sight(locator):
    return locator.evaluate("""(element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


@pytest.mark.parametrize(
    ("latex", "said"),
    [
        (r"40\,000", "<mn>40000</mn>"),
        (r"\mathrm{ReLU}(x)", ">ReLU</mtext>"),
        (r"\begin{aligned}a&=1\\b&=2\end{aligned}", "<mtr><mtd><mi>b</mi></mtd>"),
    ],
)
def test_mathml_keeps_numbers_words_and_lines_whole(latex, said):
    assert said in Screen("en").inline(f"${latex}$")


def test_feedback_says_its_formulas_figures_and_verdicts(tmp_path):
    folder = make_exam(tmp_path, question=QUESTION)
    (tmp_path / "a.txt").write_text("student: 001\n1c: 41\n", encoding="utf-8")
    quizgen.grade(folder, tmp_path / "a.txt")
    page = (folder / "results/feedback/001.html").read_text(encoding="utf-8")
    assert {"2²⁰", "1/6", "1⁶"} <= set(re.findall('role="img" aria-label="(.*?)"', page))
    assert "+ to exp, marked p" in page
    assert 'aria-label="1c Wrong"' in page


@pytest.mark.browser
def test_what_a_screen_reader_hears_of_a_paper(start):
    page = start(locale="zh")
    assert sorted(name[2:] for name in heard(page, "radio")) == ["1/6", "16", "1⁶"]
    assert heard(page, "textbox", "description").count("2 decimals") == 2
    assert heard(page, "timer") == [""]  # A name would be read in place of the time.
    page.locator("#questions [data-review]").press("Enter")
    page.wait_for_selector("dialog[open]")
    assert any("1a 1b 1c" in said for said in heard(page, "heading", "description"))


@pytest.mark.browser
def test_only_the_answer_being_typed_is_read_back(start):
    page = start()
    page.fill("#answer-1c", "42")
    page.wait_for_selector("#part-1c .reading[aria-live=polite] math", state="attached")
    page.wait_for_selector("#saving[data-state=saved]")
    page.reload()
    page.wait_for_selector("#part-1c .reading math", state="attached")
    assert page.get_attribute("#part-1c .reading", "aria-live") == "off"


@pytest.mark.browser
def test_no_bar_hides_the_answer_or_the_blanks_when_zoomed(start):
    page = start(**ZOOMED)
    page.route("**/save", lambda route: route.abort())
    page.fill("#answer-1c", "42")
    page.wait_for_selector("#trouble")
    for _ in range(5):
        page.keyboard.press("Shift+Tab")
        assert is_in_sight(page.locator(":focus"))
    page.unroute("**/save")
    page.wait_for_selector("#saving[data-state=saved]")
    page.locator("#questions [data-review]").press("Enter")
    assert is_in_sight(page.locator("#blanks a").first)


@pytest.mark.browser
def test_the_keyboard_enlarges_a_figure(start):
    page = start(**ZOOMED)
    assert page.locator(".figure").bounding_box()["width"] < 320
    page.locator("#by-file summary").press("Tab")
    assert page.locator(".figure").bounding_box()["width"] > 320


@pytest.mark.browser
def test_a_figure_shows_in_a_dark_forced_theme(start):
    page = start(forced_colors="active", color_scheme="dark")
    shades = Image.open(BytesIO(page.locator(".figure").screenshot())).convert("L").histogram()
    assert shades[255] > 0.8 * sum(shades)
