"""A class that sits its exam in the browser."""

import csv
import json
import re
from collections.abc import Iterator

from benchmarks.everything.inputs import Inputs
from benchmarks.everything.measuring import require
from benchmarks.everything.serving import Browser, Page, Server, Visit

SAVES = 5


def _links(teacher: Browser) -> dict[str, str]:
    """Opens the sitting, and gives each student's link."""
    teacher.post("/teacher/sitting/schedule", open_now="")
    rows = csv.DictReader(teacher.get("/teacher/sitting/links.csv").text.lstrip("\ufeff").splitlines())
    return {row["student"]: row["link"] for row in rows}


def arrive(server: Server, _: Inputs) -> str:
    links = _links(server.teacher())
    with server.timing():
        return "".join(server.browser().get(link).text for link in links.values())


def begin(server: Server, inputs: Inputs) -> str:
    """The whole class has the start page open, and then starts."""
    links = _links(server.teacher())
    browsers = {student: server.browser() for student in links}
    for student, link in links.items():
        browsers[student].get(link)
    with server.timing():
        papers = {student: browsers[student].post(f"{link}/start") for student, link in links.items()}
    for student, paper in papers.items():
        require(set(paper.labels) == set(inputs.given[student]), "the paper lacks a part")
    return "".join(paper.text for paper in papers.values())


def write(timed: str) -> Visit:
    """Each student in turn saves their answers in a few goes, and submits."""

    def visit(server: Server, inputs: Inputs) -> str:
        teacher, browser = server.teacher(), server.browser()
        links = _links(teacher)
        browser.get(min(links.values()))  # For its forgery token.
        for student, link in links.items():
            given = inputs.given[student]
            browser.request("POST", f"{link}/start")
            edits = [(label, {"typed": typed, "stamp": 1}) for label, typed in given.items()]
            with server.timing(timed == "save"):
                for go in range(SAVES):
                    browser.send(f"{link}/save", dict(edits[go::SAVES]))
            with server.timing(timed == "submit"):
                state = browser.send(f"{link}/submit", {})
            kept = {label: answer["typed"] for label, answer in state["answers"].items()}
            require(all(kept.get(label, "") == typed for label, typed in given.items()), "an answer was lost")
            require(state["stage"] == "submitted", "a paper was not submitted")
        return teacher.get("/teacher/answers").text

    return visit


def see_marks(server: Server, _: Inputs) -> str:
    """Once they are released, each student opens their receipt and their feedback."""
    teacher = server.teacher()
    links = _links(teacher)
    for step in ("close", "release"):
        teacher.post(f"/teacher/sitting/{step}")
    shown = ""
    for student, link in links.items():
        browser = server.browser()
        with server.timing():
            browser.get(link)
            shown += student * (student in browser.get(f"{link}/marks").text)
    return shown


def _writing(server: Server) -> Iterator[tuple[str, Browser, Page]]:
    """Each student in turn, with their browser and their open paper."""
    for student, link in _links(server.teacher()).items():
        browser = server.browser()
        browser.get(link)
        yield student, browser, browser.post(f"{link}/start")


def type_answers(server: Server, inputs: Inputs) -> str:
    """As a student types, the page asks how the text will be read."""
    for student, browser, paper in _writing(server):
        boxes = re.findall(
            'data-answer name="([^"]*)"(?:(?!data-answer).)*?data-form="(.*?)"', paper.text, re.S
        )
        require(boxes, "no answer is shown as read")
        for label, form in boxes[:SAVES]:
            with server.timing():
                shown = browser.post("/reading", form=form, typed=inputs.given[student][label])
            require("html" in json.loads(shown.text), "an answer was not read")
    return ""


def send_files(server: Server, inputs: Inputs) -> str:
    for student, browser, paper in _writing(server):
        with server.timing():
            blank = browser.get(f"{paper.path}/answer-file")
            held = browser.post(f"{paper.path}/answer-file", file=[inputs.folder / f"answers/{student}.txt"])
        require(student in blank.text and json.loads(held.text)["answers"], "a file was not taken")
    return ""


def send_photos(server: Server, inputs: Inputs) -> str:
    for _, browser, paper in _writing(server):
        url = f"{paper.path}/photo/" + paper.find('data-photo="(.*?)"')
        with server.timing():
            browser.post(url, file=[inputs.folder / "photo.jpg"])
            require("JFIF" in browser.get(url).text, "a photo was not kept")
    return ""
