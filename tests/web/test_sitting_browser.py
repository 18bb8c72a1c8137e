"""Whole sittings in Chromium."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from quizgen.api.sitting import Schedule, Sitting
from quizgen.web.site import Site
from tests.web.sitting_exam import graded, make_exam, picture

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


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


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
    assert page.evaluate("localStorage.length") == 0
    assert graded(tmp_path / "exam")["001"] == ("3", "1")

    sitting.close_now()
    sitting.release()
    page.reload()
    page.get_by_role("link", name="See marks and solutions").click()
    expect(page.get_by_text("Multiply to get 42")).to_be_visible()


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
