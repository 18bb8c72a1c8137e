"""The command line's messages on the teacher's pages. One that messages.yaml lacks stays in English."""

import re
from functools import cache

from quizgen.resources import shipped
from quizgen.web.strings import language, worded
from quizgen.yamlfile import read_yaml


@cache
def translations() -> dict[str, str]:
    file = shipped("templates") / "web" / "teacher" / "messages.yaml"
    return dict(read_yaml(file, shipped=True).data)


def message(text: str) -> str:
    return worded("\n".join(map(_in_chinese, text.splitlines())) if language() == "zh" else text)


def _in_chinese(line: str) -> str:
    place, colon, rest = line.partition(": ")
    if said := _translated(rest):
        return place + colon + said
    return _translated(line) or line


def _translated(text: str) -> str | None:
    for english, chinese in translations().items():
        if found := re.fullmatch("(.*?)".join(map(re.escape, english.split("{}"))), text):
            return chinese.format(*(_translated(part) or part for part in found.groups()))
    return None
