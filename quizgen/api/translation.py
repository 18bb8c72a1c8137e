"""Messages in Chinese. One that messages.yaml lacks stays in English."""

import re
from functools import cache

from quizgen.resources import shipped
from quizgen.yamlfile import read_yaml


@cache
def translations() -> dict[str, str]:
    return dict(read_yaml(shipped("templates") / "messages.yaml", shipped=True).data)


def in_chinese(message: str) -> str:
    return "\n".join(map(_line, message.splitlines()))


def _line(line: str) -> str:
    place, colon, rest = line.partition(": ")
    if said := _sentence(rest):
        return place + colon + said
    return _sentence(line) or line


def _sentence(text: str) -> str | None:
    cause, _, outcome = text.rpartition("; ")
    clauses = _translated(cause), _translated(outcome)
    return "；".join(filter(None, clauses)) if all(clauses) else _translated(text)


def _translated(text: str) -> str | None:
    for english, chinese in translations().items():
        if found := re.fullmatch("(.*?)".join(map(re.escape, english.split("{}"))), text):
            return chinese.format(*(_translated(part) or part for part in found.groups()))
    return None
