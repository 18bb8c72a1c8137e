"""Things that people do to any page."""


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_again(page, control):
    """The second half of a double click, on what has come to lie under the pointer."""
    page.mouse.move(*middle_of(control))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_selector("main:not([aria-busy])")


def switch_language(page):
    with page.expect_navigation():
        page.click("[name=language]")


def note_submits(page):
    """A form then sets `window.hasLeft`, and goes nowhere."""
    page.evaluate("addEventListener('submit', (event) => { event.preventDefault(); window.hasLeft = true; })")
