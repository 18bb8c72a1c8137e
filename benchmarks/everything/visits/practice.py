"""A student who practises in the browser."""

import re
from http import HTTPStatus

from benchmarks.everything.inputs import Inputs
from benchmarks.everything.measuring import require
from benchmarks.everything.serving import Browser, Server, Visit


def _practise(server: Server, inputs: Inputs, timed: str) -> Browser:
    """The student picks the first option or types 1, and gives up where that can't be read."""
    student = server.browser()
    student.get("/")
    for _ in range(inputs.values["count"]):
        with server.timing(timed == "ask"):
            asked = student.post("/practice", chapter=inputs.values["chapters"].split(","))
        options = dict(reversed(re.findall('name="pick-(.*?)" value="(.*?)"', asked.text)))
        guesses = {label: options.get(label, "1") for label in asked.labels}
        with server.timing(timed == "mark"):
            marked = student.post(asked.path, **guesses)
            if marked.status == HTTPStatus.UNPROCESSABLE_ENTITY:
                marked = student.post(asked.path, give_up="")
        require(marked.text.count("data-verdict=") == len(guesses) > 0, "a part has no verdict")
        if timed == "again":
            with server.timing():
                require(student.post(f"{asked.path}/next", like="").labels, "no question followed")
    return student


def exercises(timed: str) -> Visit:
    return lambda server, inputs: _practise(server, inputs, timed).get("/").text


def progress(server: Server, inputs: Inputs) -> str:
    student = _practise(server, inputs, timed="")
    with server.timing():
        return student.get("/progress").text
