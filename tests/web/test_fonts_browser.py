import os
import shutil

import pytest

from quizgen.render import fonts
from quizgen.web.site import Site
from tests.web.conftest import QUIET

WIDTHS = """() => [...document.querySelectorAll('nav a')].map(link => {
    const text = document.createRange();
    text.selectNodeContents(link);
    const em = parseFloat(getComputedStyle(link).fontSize);
    return text.getBoundingClientRect().width / [...link.textContent].length / em;
})"""


@pytest.mark.browser
def test_chinese_is_drawn_on_a_computer_that_has_no_chinese_font(browser, url_of, tmp_path):
    (tmp_path / "fonts").mkdir()
    shutil.copy(fonts.FOLDER / "text.ttf", tmp_path / "fonts")
    settings = tmp_path / "fonts.conf"
    settings.write_text(
        f"<fontconfig><dir>{tmp_path}/fonts</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    environment = {**os.environ, "FONTCONFIG_FILE": str(settings)}
    bare = browser.browser_type.launch(executable_path=shutil.which("chromium"), args=QUIET, env=environment)
    try:
        page = bare.new_page(locale="zh-CN")
        page.goto(url_of(Site(state=tmp_path / "state")))
        page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        # A Chinese character is one em wide, and the box that stands for a missing one is narrower.
        assert page.evaluate(WIDTHS) == pytest.approx([1, 1], abs=0.02)
        page.locator("nav a").first.evaluate("(link, name) => (link.textContent = name)", "刘䶮")
        page.locator("nav a").last.evaluate("(link, name) => (link.textContent = name)", "张𬀩")
        page.evaluate(f"({WIDTHS})(), document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        assert page.evaluate(WIDTHS) == pytest.approx([1, 1], abs=0.02)
    finally:
        bare.close()
