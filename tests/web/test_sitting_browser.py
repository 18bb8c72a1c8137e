"""Whole sittings in Chromium."""

from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from quizgen.api.sitting import Schedule, Sitting, Stage
from quizgen.web.site import Site
from tests.web.habits import click_again, switch_language
from tests.web.sitting_exam import graded, make_exam, picture
from tests.web.test_teacher_browser import sign_in

pytestmark = pytest.mark.browser


@pytest.fixture
def sitting(tmp_path):
    with closing(Sitting(make_exam(tmp_path))) as sitting:
        sitting.set_schedule(Schedule(datetime.now(UTC), minutes=30))
        yield sitting


@pytest.fixture
def links(sitting, url_of, tmp_path):
    address = url_of(Site(tmp_path / "state", tmp_path / "exam"))
    return [sitting.link(standing.seat, address) for standing in sitting.standings()]


def start(page, link, expect):
    page.goto(link)
    page.get_by_role("button", name="Start the exam").click()
    expect(page.get_by_role("timer")).to_contain_text(":")


def test_a_whole_sitting(page, sitting, links, expect, tmp_path):
    page.on("dialog", lambda dialog: dialog.accept())
    start(page, links[0], expect)
    page.fill("#answer-1a", "42")
    expect(page.locator("#saving")).to_have_text("All saved")

    page.route("**/save", lambda route: route.abort())
    page.fill("#answer-1b", "54")
    expect(page.locator("#saving")).to_have_text("Not saved")
    # A page saves once more as it is left, and a route may no longer catch that.
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    page.reload()
    expect(page.locator("#answer-1a")).to_have_value("42")
    expect(page.locator("#answer-1b")).to_have_value("54")
    assert sitting.standings()[0].seat.answered == 1
    page.unroute("**/save")
    expect(page.locator("#saving")).to_have_text("All saved")
    assert sitting.standings()[0].seat.answered == 2

    page.get_by_role("button", name="Review and submit").first.click()
    expect(page.locator("#blanks a")).to_have_text(["1c"])
    page.locator("#blanks a").click()
    page.set_input_files(".photo input", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": picture()})
    expect(page.get_by_alt_text("Your photo for 1c")).to_have_js_property("naturalWidth", 60)
    page.get_by_role("button", name="Review and submit").first.click()
    expect(page.get_by_text("Everything has an answer.")).to_be_visible()
    page.get_by_role("button", name="Submit", exact=True).click()
    expect(page.get_by_text("Your paper is submitted")).to_be_visible()
    expect(page.locator(".receipt code")).to_have_text(sitting.standings()[0].seat.receipt.code)
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert graded(tmp_path / "exam")["001"] == ("3", "1")

    sitting.close_now()
    sitting.release()
    page.reload()
    page.get_by_role("link", name="See marks and solutions").click()
    expect(page.get_by_text("Multiply to get 42")).to_be_visible()


def test_the_next_student_at_a_computer_gets_nothing_of_the_last(page, sitting, links, expect):
    start(page, links[0], expect)
    page.fill("#answer-1a", "42")
    expect(page.locator("#saving")).to_have_text("All saved")
    assert page.evaluate("localStorage.length") == 0  # However the tab now ends.
    page.goto(links[1])
    assert page.evaluate("sessionStorage.length") == 0
    # As a copy of the exam's folder leaves it, if it was sat earlier at this address.
    key, stamp = (
        f"quizgen:{sitting.standings()[1].seat.paper}:1a",
        int(datetime.now(UTC).timestamp() - 60) * 1000,
    )
    page.evaluate(
        f"localStorage.setItem('{key}', JSON.stringify({{typed: '42', stamp: {stamp}, writer: 7}}))"
    )
    start(page, links[1], expect)
    page.fill("#answer-1b", "54")
    expect(page.locator("#saving")).to_have_text("All saved")
    assert (page.input_value("#answer-1a"), sitting.standings()[1].seat.answered) == ("", 1)


def test_the_receipt_lists_as_unsent_only_what_the_paper_lacks(new_page, sitting, links, expect):
    laptop, phone = new_page(), new_page()
    start(laptop, links[0], expect)
    laptop.route("**/save", lambda route: route.abort())
    laptop.fill("#answer-1a", "42")
    laptop.fill("#answer-1c", "Half a")
    phone.goto(links[0])
    phone.fill("#answer-1c", "Half a sentence.")
    expect(phone.locator("#saving")).to_have_text("All saved")
    sitting.desk(sitting.standings()[0].seat.token).submit({})
    laptop.on("dialog", lambda dialog: dialog.accept())
    laptop.reload()
    expect(laptop.locator("#unsent dt")).to_have_text(["1a"])


def test_an_unsent_shortening_is_listed_and_outlasts_the_receipt(page, sitting, links, expect):
    start(page, links[0], expect)
    page.fill("#answer-1a", "420")
    saved(page, expect)
    page.context.set_offline(True)
    page.fill("#answer-1a", "42")
    page.fill("#answer-1b", "5")
    page.fill("#answer-1b", "")
    sitting.set_schedule(Schedule(closes=datetime.now(UTC) - timedelta(minutes=1)))
    page.context.set_offline(False)
    expect(page.locator("#unsent dd")).to_have_text(["42"])
    sitting.open_now()
    page.reload()
    until(page, lambda: held(sitting) == {"1a": "42"})


def test_a_paper_that_was_never_started_lists_nobodys_unsent_work(page, sitting, links, expect):
    page.goto(links[0])
    key = f"quizgen:{sitting.standings()[0].seat.paper}:1a"
    page.evaluate("(key) => localStorage.setItem(key, JSON.stringify({typed: '42', stamp: 5}))", key)
    sitting.close_now()
    page.reload(wait_until="networkidle")
    expect(page.get_by_role("heading", name="The exam has closed")).to_be_visible()
    assert page.locator("#unsent").is_hidden()
    assert page.evaluate("localStorage.length") == 1  # Its own student may yet need it.


def test_a_device_that_was_offline_does_not_undo_later_work(new_page, links, expect):
    laptop, phone = new_page(), new_page(viewport={"width": 360, "height": 700})
    start(laptop, links[0], expect)
    laptop.context.set_offline(True)
    laptop.fill("#answer-1a", "older")
    laptop.fill("#answer-1b", "54")
    expect(laptop.locator("#saving")).to_have_text("Not saved")
    phone.clock.set_system_time(datetime(2001, 1, 1))
    phone.goto(links[0])
    expect(phone.get_by_role("timer")).to_contain_text("29:")
    phone.fill("#answer-1a", "42")
    expect(phone.locator("#saving")).to_have_text("All saved")
    laptop.context.set_offline(False)
    expect(laptop.locator("#answer-1a")).to_have_value("42")
    compare(laptop)
    expect(laptop.locator("#differences .text")).to_have_text(["42", "older"])
    phone.reload()
    expect(phone.locator("#answer-1b")).to_have_value("54")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_time_runs_out_on_an_uploaded_file(page, sitting, links, expect, tmp_path):
    start(page, links[0], expect)
    page.set_input_files("#by-file input", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"1a: 42"})
    expect(page.locator("#answer-1a")).to_have_value("42")
    sitting.set_schedule(Schedule(closes=datetime.now(UTC) - timedelta(minutes=1)))
    page.fill("#answer-1b", "54")
    expect(page.get_by_role("heading", name="Time is up")).to_be_visible()
    expect(page.locator("#unsent dd")).to_have_text("54")
    assert graded(tmp_path / "exam")["001"] == ("1", "0")


def upload(page, text):
    page.set_input_files(
        "#by-file input", {"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()}
    )


def attach(page, content):
    page.set_input_files(".photo input", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": content})


def review(page):
    page.get_by_role("button", name="Review and submit").first.click()


def compare(page):
    page.get_by_role("button", name="Compare them").click()
    return page.locator("#differences")


def pick(page, text):
    page.locator("#differences").get_by_label(text).check()
    page.get_by_role("button", name="Use those picked").click()


def held(sitting):
    work = sitting.desk(sitting.standings()[0].seat.token).view().work
    return {label: saved.answer.typed for label, saved in work.items()}


ESSAY = "Intro. " + "A long essay. " * 40


@pytest.mark.parametrize("offline_device", ["writes first", "writes first and reloads", "writes last"])
def test_an_essay_outlives_a_keystroke_on_another_device(new_page, sitting, links, expect, offline_device):
    laptop, phone = new_page(), new_page()
    laptop.on("dialog", lambda dialog: dialog.accept())
    start(laptop, links[0], expect)
    laptop.fill("#answer-1c", "Intro.")
    expect(laptop.locator("#saving")).to_have_text("All saved")
    laptop.route("**/save", lambda route: route.abort())
    phone.goto(links[0])
    first, last = (phone, laptop) if offline_device == "writes last" else (laptop, phone)
    for device, text in ((first, ESSAY), (last, "Intro. ")):
        device.fill("#answer-1c", text)
        expect(device.locator("#saving")).to_have_text("All saved" if device is phone else "Not saved")
    if "reloads" in offline_device:
        laptop.reload()
    laptop.unroute("**/save")
    dialog = compare(laptop)
    expect(dialog.locator(".text")).to_have_text(["Intro.", ESSAY])
    dialog.get_by_role("button", name="Use those picked").click()  # None is, so the dialog stays.
    dialog.get_by_role("button", name="Choose later").click()
    review(laptop)
    laptop.locator("#clashes a", has_text="1c").click()
    laptop.get_by_role("button", name="Compare them").click()
    dialog.get_by_label("A long essay").check()
    dialog.get_by_role("button", name="Use those picked").click()
    expect(laptop.locator("#answer-1c")).to_have_value(ESSAY)
    expect(laptop.get_by_role("button", name="Compare them")).to_be_hidden()
    assert held(sitting) == {"1c": ESSAY}


def until(page, holds):
    assert any(holds() or page.wait_for_timeout(50) for _ in range(400))


def saved(page, expect):
    expect(page.locator("#saving")).to_have_text("All saved")


@pytest.fixture
def clashing(new_page, links, expect):
    """A laptop whose saves fail, and a phone that has since saved another answer to the same part."""
    laptop, phone = new_page(), new_page()
    start(laptop, links[0], expect)
    phone.goto(links[0])
    laptop.route("**/save", lambda route: route.abort())
    laptop.fill("#answer-1a", "41")
    expect(laptop.locator("#saving")).to_have_text("Not saved")
    phone.fill("#answer-1a", "42")
    saved(phone, expect)
    return laptop, phone


def test_a_clash_does_not_interrupt_typing(clashing, expect):
    laptop, _ = clashing
    laptop.focus("#answer-1c")
    laptop.unroute("**/save")
    expect(laptop.locator("#trouble")).to_contain_text("two versions of 1a")
    laptop.keyboard.type("boxes")
    expect(laptop.locator("#answer-1c")).to_have_value("boxes")


def test_a_clash_that_stops_submitting_says_so(clashing, expect):
    laptop, _ = clashing
    review(laptop)
    laptop.locator("#submit").click()
    expect(laptop.locator("#confirm")).to_contain_text("was not submitted")
    expect(laptop.locator("#clashes")).to_contain_text("two versions")
    expect(laptop.locator("#clashes a")).to_have_text(["1a"])
    expect(laptop.locator("#flagged")).to_be_hidden()


def test_a_clash_that_the_page_has_yet_to_hear_of_stops_submitting_once(new_page, sitting, links, expect):
    laptop, phone = new_page(), new_page()
    start(laptop, links[0], expect)
    phone.goto(links[0], wait_until="networkidle")
    phone.route("**/save", lambda route: route.abort())
    laptop.fill("#answer-1c", ESSAY)
    saved(laptop, expect)
    laptop.route("**/save", lambda route: route.abort())
    review(laptop)
    phone.fill("#answer-1c", "x")
    phone.unroute("**/save")
    saved(phone, expect)
    laptop.locator("#submit").click()
    expect(laptop.locator("#confirm")).to_contain_text("was not submitted")
    laptop.locator("#submit").click()
    expect(laptop.get_by_text("Your paper is submitted")).to_be_visible()


@pytest.mark.parametrize("phone_hears", [False, True])
def test_a_dialog_that_another_device_has_overtaken(clashing, sitting, expect, phone_hears):
    laptop, phone = clashing
    laptop.unroute("**/save")
    compare(laptop)
    phone.reload()
    phone.route("**/save", lambda route: route.abort())
    dialog = compare(phone)
    pick(laptop, "41")
    expect(laptop.locator("#displaced-1a")).to_be_hidden()
    if not phone_hears:
        pick(phone, "42")
        expect(phone.locator("#saving")).to_have_text("Not saved")
    phone.unroute("**/save")
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect(dialog).to_be_hidden()
    saved(phone, expect)
    assert held(sitting) == {"1a": "41" if phone_hears else "42"}


def test_a_tab_that_slept_does_not_undo_the_one_that_took_over(page, links, expect):
    start(page, links[0], expect)
    page.route("**/save", lambda route: route.abort())
    page.fill("#answer-1c", "First.")
    other = page.context.new_page()
    other.goto(links[0])
    expect(other.locator("#answer-1c")).to_have_value("First.")
    page.evaluate("() => { Storage.prototype.getItem = () => null }")  # Asleep, it hears of no other tab.
    other.fill("#answer-1c", ESSAY)
    saved(other, expect)
    page.fill("#answer-1c", "First. Hm")
    other.close()
    page.unroute("**/save")
    expect(compare(page).locator(".text")).to_have_text(["First. Hm", ESSAY])


def test_a_clash_that_time_runs_out_on_is_shown_on_the_receipt(page, sitting, links, expect):
    start(page, links[0], expect)
    early = page.request.get(links[0])
    page.fill("#answer-1c", ESSAY)
    saved(page, expect)
    loading = page.context.new_page()
    loading.route(links[0], lambda route: route.fulfill(response=early))
    loading.route("**/save", lambda route: route.abort())
    loading.goto(links[0])
    loading.fill("#answer-1c", "x")
    loading.unroute("**/save")
    until(loading, lambda: held(sitting) == {"1c": "x"})
    sitting.set_schedule(Schedule(closes=datetime.now(UTC) - timedelta(minutes=1)))
    page.goto(links[0])
    expect(page.get_by_text("Time ran out with two versions of 1c,")).to_be_visible()
    expect(page.get_by_text("A long essay.")).to_be_visible()


def test_a_page_that_was_made_before_the_last_save_shows_it(page, sitting, links, expect):
    start(page, links[0], expect)
    early = page.request.get(links[0])
    page.fill("#answer-1c", "One. Two.")
    saved(page, expect)
    page.route(links[0], lambda route: route.fulfill(response=early))
    page.route("**/save", lambda route: route.abort())
    page.reload()
    expect(page.locator("#answer-1c")).to_have_value("One. Two.")
    page.fill("#answer-1c", "One. Three.")
    page.unroute("**/save")
    saved(page, expect)
    expect(page.locator("#displaced-1c")).to_be_hidden()
    assert held(sitting) == {"1c": "One. Three."}


def test_a_slow_upload_asks_once_and_waits_for_the_typing(page, sitting, links, expect):
    start(page, links[0], expect)
    replies = []
    page.route("**/save", lambda route: route.abort())
    page.route("**/answer-file", lambda route: replies.append((route, route.fetch())))
    upload(page, "1c: filed")
    until(page, lambda: replies)
    page.fill("#answer-1c", "typed")
    page.unroute("**/save")
    until(page, lambda: held(sitting) == {"1c": "typed"})
    page.keyboard.type(" on")
    replies[0][0].fulfill(response=replies[0][1])
    expect(page.locator("#by-file")).to_contain_text("left as they were")
    page.keyboard.type(" and on")
    expect(page.locator("#differences .text")).to_have_text(["typed on and on", "filed"])
    expect(page.locator("#displaced-1c")).to_be_hidden()


@pytest.mark.parametrize("before", ["41", ""])
def test_a_slow_upload_leaves_an_answer_that_was_cleared_meanwhile(page, sitting, links, expect, before):
    start(page, links[0], expect)
    page.fill("#answer-1a", before)
    page.fill("#answer-1b", "5")
    page.fill("#answer-1b", "")
    on_its_way = []
    page.route("**/answer-file", lambda route: on_its_way.append(route))
    upload(page, "1a: 42\n1b: 54")
    until(page, lambda: on_its_way)
    page.fill("#answer-1a", "4")
    page.fill("#answer-1a", "")
    page.fill("#answer-1c", "boxes")
    until(page, lambda: held(sitting).get("1c"))
    on_its_way[0].continue_()
    expect(page.locator("#differences .text")).to_have_text(["No answer", "42"])
    assert held(sitting) == {"1a": "", "1b": "54", "1c": "boxes"}


def test_picking_one_of_a_files_answers_refills_no_other(page, sitting, links, expect):
    start(page, links[0], expect)
    page.fill("#answer-1b", "53")
    saved(page, expect)
    replies = []
    page.route("**/answer-file", lambda route: replies.append((route, route.fetch())), times=1)
    upload(page, "1a: 42\n1b: 54")
    until(page, lambda: replies)
    page.fill("#answer-1c", "boxes")
    expect(page.locator("#answer-1a")).to_have_value("42")
    page.fill("#answer-1a", "")
    replies[0][0].fulfill(response=replies[0][1])
    pick(page, "54")
    expect(page.locator("#answer-1b")).to_have_value("54")
    saved(page, expect)
    assert held(sitting) == {"1a": "", "1b": "54", "1c": "boxes"}
    expect(page.locator("#by-file")).to_contain_text("left as they were: 1a.")


@pytest.mark.parametrize("is_saved", [True, False])
def test_a_slow_pick_leaves_what_was_typed_after_it(page, sitting, links, expect, is_saved):
    start(page, links[0], expect)
    page.fill("#answer-1b", "53")
    saved(page, expect)
    upload(page, "1b: 54")
    expect(page.locator("#differences")).to_be_visible()
    on_its_way = []
    page.route("**/answer-file", lambda route: on_its_way.append(route))
    pick(page, "54")
    until(page, lambda: on_its_way)
    if not is_saved:
        page.route("**/save", lambda route: route.abort())
    page.fill("#answer-1b", "55")
    until(page, lambda: not is_saved or held(sitting) == {"1b": "55"})
    on_its_way[0].continue_()
    expect(page.locator("#by-file")).not_to_contain_text("Uploading")
    page.unroute("**/save")
    saved(page, expect)
    assert (page.input_value("#answer-1b"), held(sitting)) == ("55", {"1b": "55"})


@pytest.mark.parametrize("slow", ["request", "reply"])
def test_a_slow_photo_brings_back_nothing_that_was_cleared(page, sitting, links, expect, slow):
    start(page, links[0], expect)
    page.fill("#answer-1c", "boxes")
    saved(page, expect)
    late = []
    page.route("**/photo/1c", lambda route: late.append((route, slow == "reply" and route.fetch())))
    attach(page, picture())
    until(page, lambda: late)
    page.fill("#answer-1c", "")
    page.get_by_role("button", name="Remove the photo").click()
    saved(page, expect)
    route, reply = late[0]
    with page.expect_request_finished(lambda request: request.url.endswith("/photo/1c")):
        route.fulfill(response=reply) if reply else route.continue_()
    review(page)
    expect(page.locator("#blanks a")).to_have_text(["1a", "1b", "1c"])
    assert sitting.standings()[0].seat.answered == 0


VECTOR = """
topic: 1.adding
text: Count.
parts:
  both: {kind: matrix, ask: The first two, answer: '[1, 2]', solution: Count.}
  next: {kind: matrix, ask: The next two, answer: '[3, 4]', solution: Go on.}
"""


def test_a_grid_with_a_spare_row_is_not_called_unreadable(page, url_of, expect, tmp_path):
    site = Site(tmp_path / "state", make_exam(tmp_path, question=VECTOR))
    with closing(Sitting(site.folder)) as sitting:
        sitting.open_now(Schedule(minutes=30))
        start(page, sitting.link(sitting.standings()[0].seat, url_of(site)), expect)
    for label, entries in (("1a", "12"), ("1b", "3(4(")):
        page.locator(f"#part-{label} [data-rows]").select_option("2")
        for place, entry in enumerate(entries):
            page.locator(f"#part-{label} .cells input").nth(place).fill(entry)
    expect(page.locator(".reading.stale")).to_have_count(0)
    expect(page.locator("#part-1a").get_by_text("Read as")).to_be_visible()
    review(page)
    expect(page.locator("#gaps a")).to_have_text(["1a"])
    expect(page.locator("#flagged a")).to_have_text(["1b"])
    page.locator("#flagged a").click()
    page.locator("#part-1b .cells input").nth(1).fill("")  # This gap may be a 0, so grading can't read it.
    page.locator("#part-1b .cells input").nth(3).fill("5")
    page.locator("#part-1a [data-as-text]").check()
    expect(page.locator(".reading.stale")).to_have_count(0)
    review(page)
    expect(page.locator("#flagged a")).to_have_text(["1b"])
    expect(page.locator("#gaps")).to_be_hidden()


@pytest.mark.parametrize("is_reviewing", [False, True])
def test_a_tab_submits_what_a_closed_tab_left_unsent(page, sitting, links, expect, tmp_path, is_reviewing):
    start(page, links[0], expect)
    if is_reviewing:
        review(page)
    other = page.context.new_page()
    other.goto(links[0])
    other.route("**/exam/*/**", lambda route: route.abort())
    other.fill("#answer-1b", "54")
    attach(other, picture())
    expect(other.locator(".photo")).to_contain_text("not saved yet")
    other.close()
    if is_reviewing:
        page.locator("#submit").click()  # It finds the photo, which has to arrive first.
    else:
        review(page)
    expect(page.locator("#blanks a")).to_have_text(["1a"])
    page.locator("#submit").click()
    expect(page.get_by_text("Your paper is submitted")).to_be_visible()
    assert graded(tmp_path / "exam")["001"] == ("2", "1")


def test_a_refused_file_leaves_the_unsent_photo_that_it_replaced(page, links, expect):
    start(page, links[0], expect)
    page.context.set_offline(True)
    attach(page, picture())
    expect(page.locator(".photo img")).to_have_js_property("naturalWidth", 60)
    attach(page, b"no picture")
    expect(page.locator(".photo img")).to_have_js_property("naturalWidth", 0)
    page.context.set_offline(False)
    expect(page.locator(".photo img[src*='/photo/']")).to_have_js_property("naturalWidth", 60)
    expect(page.locator(".photo")).to_contain_text("not a whole JPEG")


def test_a_files_answer_that_is_picked_replaces_unsent_typing(page, sitting, links, expect):
    start(page, links[0], expect)
    page.route("**/save", lambda route: route.abort())
    page.fill("#answer-1b", "53")
    upload(page, "1b: 54")
    page.locator("#differences").get_by_label("54").check()
    page.get_by_role("button", name="Use those picked").click()
    expect(page.locator("#answer-1b")).to_have_value("54")
    page.unroute("**/save")
    expect(page.locator("#saving")).to_have_text("All saved")
    expect(page.locator("#displaced-1b")).to_be_hidden()
    assert held(sitting) == {"1b": "54"}


def test_the_student_picks_between_a_file_and_typed_work(page, sitting, links, expect):
    start(page, links[0], expect)
    page.fill("#answer-1b", "53")
    expect(page.locator("#saving")).to_have_text("All saved")
    page.route("**/save", lambda route: route.abort())
    page.fill("#answer-1c", "My <b>essay")
    file, dialog = "1a: 42\n1b: 54\n1c:\nSee the page\n", page.locator("#differences")
    upload(page, file)
    expect(dialog.locator(".text")).to_have_text(["53", "54", "My <b>essay", "See the page"])
    dialog.get_by_role("button", name="Pick the file’s for all").click()
    page.keyboard.press("Escape")
    expect(page.locator("#by-file")).to_contain_text("left as they were: 1b, 1c.")
    upload(page, file)
    expect(dialog).to_be_visible()  # Until then it has the old picks.
    dialog.get_by_label("54").check()
    dialog.get_by_role("button", name="Use those picked").click()
    expect(page.locator("#answer-1b")).to_have_value("54")
    page.unroute("**/save")
    expect(page.locator("#saving")).to_have_text("All saved")
    assert held(sitting) == {"1a": "42", "1b": "54", "1c": "My <b>essay"}
    expect(dialog).to_be_hidden()


CHOICES = """
topic: 1.adding
text: Pick.
parts:
  one: {kind: choice, ask: Which is even, options: {a: One, b: Two, c: Five}, answer: b, solution: Halve.}
  some: {kind: multi, ask: Odd ones, options: {a: One, b: Two, c: Five}, answer: '[a, c]', solution: Try.}
  even: {kind: truefalse, ask: One is even., answer: 'False', solution: It is odd.}
  odd: {kind: truefalse, ask: Two is odd., answer: 'False', solution: It is even.}
  hedged: {kind: truefalse, ask: Five is odd., answer: 'True', solution: It is.}
"""


def test_a_files_choices_are_ticked_however_they_are_spelt(page, url_of, expect, tmp_path):
    site = Site(tmp_path / "state", make_exam(tmp_path, question=CHOICES))
    with closing(Sitting(site.folder)) as sitting:
        sitting.open_now()
        page.goto(sitting.link(sitting.standings()[0].seat, url_of(site)))
    page.get_by_role("button", name="中文").click()
    page.get_by_role("button", name="开始答题").click()
    for label, value in (("1b", "A"), ("1b", "C"), ("1c", "False"), ("1d", "True")):
        page.check(f"[name=pick-{label}][value={value}]")
    upload(page, "1a: （B）\n1b: C、A\n1c: F\n1d: 错\n1e: T or F\n")
    expect(page.locator("#differences .text")).to_have_text(["正确", "错误"])
    page.locator("#keep-all").click()
    expect(page.locator("[name=pick-1a][value=B]")).to_be_checked()
    page.locator("[data-review]").first.click()
    expect(page.locator("#flagged a")).to_have_text(["1e"])


def test_a_photo_attached_offline_is_unsaved_until_it_is_sent(page, sitting, links, expect):
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    start(page, links[0], expect)
    page.fill("#answer-1a", "42")
    page.fill("#answer-1b", "54")
    expect(page.locator("#saving")).to_have_text("All saved")
    page.route("**/photo/*", lambda route: route.abort())
    attach(page, picture())
    expect(page.locator("#saving")).to_have_text("Not saved")
    page.reload()
    assert asked == ["beforeunload"]
    expect(page.locator("#saving")).to_have_text("Not saved")
    review(page)
    expect(page.locator("#unsaved a")).to_have_text(["1c"])
    expect(page.locator("#no-blanks")).to_be_hidden()
    expect(page.locator("#submit")).to_be_disabled()
    page.unroute("**/photo/*")
    expect(page.locator("#no-blanks")).to_be_visible()
    expect(page.locator("#saving")).to_have_text("All saved")
    page.locator("#submit").click()
    expect(page.get_by_text("Your paper is submitted")).to_be_visible()
    assert sitting.desk(sitting.standings()[0].seat.token).photo("1c")


def test_a_photo_removed_offline_is_never_handed_in(page, sitting, links, expect):
    start(page, links[0], expect)
    attach(page, picture("blue"))
    expect(page.locator(".photo img[src*='/photo/']")).to_be_visible()
    page.context.set_offline(True)
    attach(page, picture())
    expect(page.locator("#saving")).to_have_text("Not saved")
    page.get_by_role("button", name="Remove the photo").click()
    page.context.set_offline(False)
    expect(page.locator("#saving")).to_have_text("All saved")
    assert sitting.desk(sitting.standings()[0].seat.token).photo("1c") is None


def test_the_review_lists_what_the_page_has_flagged(page, links, expect):
    start(page, links[0], expect)
    upload(page, "1a: 42\nsomething else\n1c: boxes\n")
    expect(page.locator("#doubt-1a")).to_be_visible()
    attach(page, b"no picture")
    expect(page.locator(".photo")).to_contain_text("not a whole JPEG")
    page.context.set_offline(True)
    page.fill("#answer-1b", "5 4 (")
    review(page)
    expect(page.locator("#unsaved a")).to_have_text(["1b"])
    page.context.set_offline(False)
    expect(page.locator("#flagged a")).to_have_text(["1a", "1b", "1c"])
    expect(page.locator("#no-blanks")).to_be_hidden()
    page.locator("#flagged a").first.click()
    page.fill("#answer-1a", "42")
    page.fill("#answer-1b", "54")
    attach(page, picture())
    review(page)
    expect(page.locator("#no-blanks")).to_be_visible()


def test_offline_at_the_deadline(page, sitting, links, expect):
    start(page, links[0], expect)
    page.context.set_offline(True)
    attach(page, picture())
    page.fill("#answer-1b", "54")
    page.fill("#answer-1a", "42")
    expect(page.locator("#trouble")).to_contain_text("Carry on")
    page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=1))
    expect(page.locator("#trouble")).to_contain_text("don’t count: 1a, 1b, 1c.")
    expect(page.locator("#trouble")).not_to_contain_text("Carry on")
    sitting.set_schedule(Schedule(closes=datetime.now(UTC) - timedelta(minutes=1)))
    page.context.set_offline(False)
    expect(page.locator("#unsent dt")).to_have_text(["1a", "1b", "1c"])
    expect(page.locator("#unsent img")).to_have_js_property("naturalWidth", 60)
    page.evaluate(
        """(paper) => ["10", "2", "17b", "9", "17a"].forEach((label) =>
            localStorage.setItem(`quizgen:${paper}:${label}`, `{"typed": "A", "stamp": ${Date.now()}}`))""",
        sitting.standings()[0].seat.paper,
    )
    page.reload()
    expect(page.locator("#unsent dt")).to_have_text(["1a", "1b", "1c", "2", "9", "10", "17a", "17b"])


def test_open_now_takes_the_typed_times_and_enter_only_saves_them(new_page, url_of, expect, tmp_path):
    site = Site(tmp_path / "state", make_exam(tmp_path))
    page = sign_in(new_page(timezone_id="Asia/Shanghai"), url_of(site) + "/teacher/sitting", site)
    page.goto(page.url.partition("/teacher")[0] + "/teacher/sitting")
    page.get_by_label("Limit (min)").fill("7")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The times are saved.")).to_be_visible()
    expect(page.locator("#phase .badge")).to_have_text("Not open")
    page.wait_for_load_state()
    page.get_by_label("Limit (min)").fill("5")
    page.get_by_label("Closes").fill("2999-01-01T16:00")
    page.get_by_role("button", name="Open now").click()
    expect(page.get_by_text("The exam is open.")).to_be_visible()
    with closing(Sitting(site.folder)) as sitting:
        assert (sitting.schedule().closes, sitting.schedule().minutes) == (
            datetime(2999, 1, 1, 8, tzinfo=UTC),
            5,
        )


def test_a_paper_whose_script_did_not_load_takes_no_answers_and_says_so(page, links, expect):
    start(page, links[0], expect)
    expect(page.get_by_text("has not fully loaded")).to_have_count(0)
    page.route("**/saver.js*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("has not fully loaded")).to_be_visible()
    expect(page.locator("#answer-1a")).to_be_disabled()
    expect(page.get_by_text("All saved")).to_have_count(0)


def test_a_double_click_goes_neither_into_a_dialog_nor_out_of_it(page, sitting, links, expect):
    start(page, links[0], expect)
    review = page.locator("#questions [data-review]")
    review.click()
    page.locator("#submit").evaluate("(button) => { button.onclick = () => { window.isPressed = true; }; }")
    click_again(page, page.locator("#submit"))
    assert not page.evaluate("window.isPressed")
    page.locator("#confirm form button").first.click()
    click_again(page, review)
    expect(page.locator("#confirm")).to_be_hidden()
    review.click()
    page.locator("#submit").dblclick()
    page.locator(".receipt").wait_for()
    assert sitting.standings()[0].stage is Stage.SUBMITTED


def test_changing_language_keeps_a_students_name(page, sitting, links, expect):
    page.goto(links[2])
    page.fill("[name=name]", "李伟")
    switch_language(page)
    expect(page.locator("[name=name]")).to_have_value("李伟")


def test_back_does_not_bring_back_a_closing_time_that_has_changed(page, sitting, url_of, tmp_path):
    site, closes = Site(tmp_path / "state", tmp_path / "exam"), datetime(2090, 1, 1, tzinfo=UTC)
    sitting.set_schedule(held := Schedule(datetime.now(UTC), closes, 30))
    sign_in(page, url_of(site) + "/teacher/sitting", site)
    page.get_by_role("link", name="王芳").click()
    page.wait_for_url("**/papers/*")
    sitting.set_schedule(replace(held, closes=closes + timedelta(hours=1)))
    page.go_back()
    page.get_by_label("Limit").fill("45")
    page.get_by_role("button", name="Save the times").click()
    page.get_by_text("The times are saved").or_(page.get_by_role("alert")).wait_for()
    assert sitting.schedule().closes == closes + timedelta(hours=1)


def test_back_does_not_bring_back_a_limit_that_has_changed(page, sitting, url_of, tmp_path):
    site = Site(tmp_path / "state", tmp_path / "exam")
    sign_in(page, url_of(site) + "/teacher/sitting", site)
    page.get_by_label("Limit").fill("45")
    with page.expect_navigation():
        page.get_by_role("link", name="王芳").click()
    sitting.set_schedule(replace(sitting.schedule(), minutes=60))
    page.go_back()
    assert page.get_by_label("Limit").input_value() == "60"


def test_a_year_of_five_digits_is_refused_aloud(page, sitting, url_of, tmp_path):
    site = Site(tmp_path / "state", tmp_path / "exam")
    sign_in(page, url_of(site) + "/teacher/sitting", site)
    page.get_by_label("Closes").fill("20900-01-01T10:00")
    page.get_by_role("button", name="Save the times").click()
    assert page.get_by_label("Closes").evaluate("(input) => input.validationMessage")
