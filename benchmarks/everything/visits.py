"""The features as a browser uses them. Each visit gives what it was shown."""

import csv
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from http import HTTPStatus
from itertools import count

from benchmarks.everything.inputs import Inputs
from benchmarks.everything.measuring import require
from benchmarks.everything.serving import Browser, Page, Server

Visit = Callable[[Server, Inputs], str]
MARKS, SAVES = 20, 5


def _timed_if(is_timed: bool, server: Server) -> AbstractContextManager[None]:
    return server.timing() if is_timed else nullcontext()


def start(server: Server, _: Inputs) -> str:
    teacher = server.teacher()
    server.charge_all_so_far()
    return teacher.get("/teacher/exams/-").text


def page(url: str) -> Visit:
    def visit(server: Server, _: Inputs) -> str:
        teacher = server.teacher()
        with server.timing():
            return teacher.get(url).text

    return visit


def form(url: str, files: str = "", field: str = "files", **fields: str) -> Visit:
    """`files` is a pattern of those to upload. The fields can name the inputs' values in braces."""

    def visit(server: Server, inputs: Inputs) -> str:
        teacher, uploads = server.teacher(), sorted(inputs.folder.glob(files)) if files else []
        filled = {name: value.format_map(inputs.values) for name, value in fields.items()}
        with server.timing():
            return teacher.post(url.format_map(inputs.values), **{field: uploads}, **filled).text

    return visit


def _draft(teacher: Browser, inputs: Inputs) -> Page:
    return teacher.post(
        "/teacher/new",
        blueprint="own file",
        blueprint_file=[inputs.folder / "blueprint.yaml"],
        papers="roster",
        roster=[inputs.folder / "roster.csv"],
        lang=inputs.values["lang"],
    )


def build(*ticked: str) -> Visit:
    def visit(server: Server, inputs: Inputs) -> str:
        teacher = server.teacher()
        with server.timing():
            teacher.get("/teacher/new")
            draft = _draft(teacher, inputs)
            ticks = dict.fromkeys(ticked, "on")
            return teacher.post(f"{draft.path}/make", exam=draft.field("exam"), **ticks).text

    return visit


def swap(server: Server, inputs: Inputs) -> str:
    """The web swaps only in a draft, so this goes on to make the exam."""
    teacher = server.teacher()
    draft = _draft(teacher, inputs)
    with server.timing():
        draft = teacher.post(f"{draft.path}/swap/0")
        return teacher.post(f"{draft.path}/make", exam=draft.field("exam")).text


def set_mark(server: Server, inputs: Inputs) -> str:
    """From the student's page, which is where a teacher finds the link."""
    teacher, whose = server.teacher(), f"?student={inputs.values['student']}"
    teacher.get(f"/teacher/results/student{whose}")
    url = f"/teacher/marking/one/{inputs.values['label']}{whose}"
    with server.timing():
        teacher.post(url, seen=teacher.get(url).field("seen"), points=0)
    return teacher.post("/teacher/results/write").text


def _pending(teacher: Browser) -> float:
    rows = csv.DictReader(teacher.get("/teacher/results/grades.csv").text.splitlines())
    return sum(float(row["pending"]) for row in rows)


def marking(timed: str, most: int | None = MARKS) -> Visit:
    """Opens the first answer that waits, and saves marks for it and those that follow: so many, or all."""

    def visit(server: Server, _: Inputs) -> str:
        teacher = server.teacher()
        with _timed_if(timed == "open", server):
            card = teacher.get(teacher.get("/teacher/marking").find(r'href="(/teacher/marking/\d+/.*?)"'))
        before = _pending(teacher)
        with _timed_if(timed == "save", server):
            for _mark in range(most) if most else count():
                if 'name="seen"' not in card.text:
                    break
                card = teacher.post(card.path, seen=card.field("seen"), points=0)
        require(_pending(teacher) < before if most else not _pending(teacher), "a mark was not saved")
        return card.text

    return visit


def _links(teacher: Browser) -> dict[str, str]:
    """Opens the sitting, and gives each student's link."""
    teacher.post("/teacher/sitting/open")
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
        require(set(_labels(paper)) == set(inputs.given[student]), "the paper lacks a part")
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
            with _timed_if(timed == "save", server):
                for go in range(SAVES):
                    browser.send(f"{link}/save", dict(edits[go::SAVES]))
            with _timed_if(timed == "submit", server):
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


def _labels(paper: Page) -> list[str]:
    return re.findall('data-answer name="(.*?)"', paper.text)


def practice(timed: str) -> Visit:
    """One student picks the first option or types 1, and gives up where that can't be read."""

    def visit(server: Server, inputs: Inputs) -> str:
        student = server.browser()
        student.get("/")
        for _ in range(inputs.values["count"]):
            with _timed_if(timed == "ask", server):
                asked = student.post("/practice", chapter=inputs.values["chapters"].split(","))
            options = dict(reversed(re.findall('name="pick-(.*?)" value="(.*?)"', asked.text)))
            guesses = {label: options.get(label, "1") for label in _labels(asked)}
            with _timed_if(timed == "mark", server):
                marked = student.post(asked.path, **guesses)
                if marked.status == HTTPStatus.UNPROCESSABLE_ENTITY:
                    marked = student.post(asked.path, give_up="")
            require(marked.text.count("data-verdict=") == len(guesses) > 0, "a part has no verdict")
        return marked.text

    return visit
