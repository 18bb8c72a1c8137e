"""Where a browser may break a line beside a formula."""

import pytest

from quizgen.render import markup, style


@pytest.mark.browser
def test_brackets_stay_with_their_formula(page):
    text = markup.to_html("Its rate ($x^2$), again.")
    css = style.shipped_css("maths")
    page.set_content(f'<style>{css}</style><div style="width:0;line-height:40px">{text}</div>')
    assert round(page.locator("p").bounding_box()["height"] / 40) == 4
