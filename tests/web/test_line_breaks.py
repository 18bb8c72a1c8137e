"""Where a browser may break a line beside a formula."""

import pytest

from quizgen.render import markup, style


@pytest.mark.browser
def test_brackets_stay_with_their_formula(page):
    text = markup.to_html("Its rate ($x^2$), again.")
    css = style.shipped_css("maths")
    page.set_content(f'<style>{css}</style><div style="width:0;line-height:40px">{text}</div>')
    assert round(page.locator("p").bounding_box()["height"] / 40) == 4


def set_display(page, latex, width):
    """The left and top of each piece of the formula."""
    css, html = style.shipped_css("maths") + style.shipped_css("markup"), markup.to_html(f"$${latex}$$")
    page.set_content(f'<style>{css}</style><div style="width:{width}px">{html}</div>')
    return [(box["x"], box["y"]) for box in (piece.bounding_box() for piece in page.locator("b").all())]


@pytest.mark.browser
@pytest.mark.parametrize("between", [r", \quad ", r"\qquad ", ", ", r";\ "])
def test_a_display_breaks_between_definitions_first(page, between):
    latex = between.join(f"h_{n} = (-1, {n})" for n in (1, 2, 3))
    for width in range(130, 330, 10):
        tops = [top for _, top in set_display(page, latex, width)]
        names, values = tops[::2], tops[1::2]
        assert len(names) == 3
        assert names == values, width


@pytest.mark.browser
def test_a_definition_wider_than_the_line_still_breaks(page):
    pieces = set_display(page, "a = 1, \\quad b = " + " + ".join(["123"] * 12), 200)
    assert max(left for left, _ in pieces) < 200
