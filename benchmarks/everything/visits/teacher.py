"""What a teacher does in the browser."""

import csv
from itertools import count

from benchmarks.everything.inputs import Inputs
from benchmarks.everything.measuring import require
from benchmarks.everything.serving import Browser, Page, Server, Visit

MARKS = 20


def start(server: Server, _: Inputs) -> str:
    teacher = server.teacher()
    server.charge_all_so_far()
    return teacher.get("/teacher/exams/-").text


def page(url: str) -> Visit:
    def visit(server: Server, inputs: Inputs) -> str:
        teacher = server.teacher()
        with server.timing():
            return teacher.get(url.format_map(inputs.values)).text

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


def print_draft(server: Server, inputs: Inputs) -> str:
    teacher = server.teacher()
    draft = _draft(teacher, inputs)
    with server.timing():
        printed = teacher.get(f"{draft.path}/paper.pdf").text
    require(printed.startswith("%PDF"), "the draft was not printed")
    return printed


def swap(server: Server, inputs: Inputs) -> str:
    """The web swaps only in a draft, so this goes on to make the exam."""
    teacher = server.teacher()
    draft = _draft(teacher, inputs)
    with server.timing():
        draft = teacher.post(f"{draft.path}/swap/0")
        return teacher.post(f"{draft.path}/make", exam=draft.field("exam")).text


def rule(**ruling: str) -> Visit:
    """On one student's answer, reached from their page, which is where a teacher finds the link."""

    def visit(server: Server, inputs: Inputs) -> str:
        teacher, whose = server.teacher(), f"?student={inputs.values['student']}"
        teacher.get(f"/teacher/results/student{whose}")
        url = f"/teacher/marking/one/{inputs.values['label']}{whose}"
        with server.timing():
            teacher.post(url, seen=teacher.get(url).field("seen"), **ruling)
        return teacher.post("/teacher/results/write").text

    return visit


def _pending(teacher: Browser) -> float:
    rows = csv.DictReader(teacher.get("/teacher/results/grades.csv").text.splitlines())
    return sum(float(row["pending"]) for row in rows)


def marking(timed: str, most: int | None = MARKS) -> Visit:
    """Opens the first answer that waits, and saves marks for it and those that follow: so many, or all."""

    def visit(server: Server, _: Inputs) -> str:
        teacher = server.teacher()
        with server.timing(timed == "open"):
            card = teacher.get(teacher.get("/teacher/marking").find(r'href="(/teacher/marking/\d+/.*?)"'))
        before = _pending(teacher)
        with server.timing(timed == "save"):
            for _mark in range(most) if most else count():
                if 'name="seen"' not in card.text:
                    break
                card = teacher.post(card.path, seen=card.field("seen"), points=0)
        require(_pending(teacher) < before if most else not _pending(teacher), "a mark was not saved")
        return card.text

    return visit
