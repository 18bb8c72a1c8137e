"""What question authors look things up in: the functions' reference, and a schema for their editor."""

import inspect
import json
from collections.abc import Callable
from itertools import groupby
from typing import Any

from quizgen.bank.functions import FUNCTIONS, SAMPLERS
from quizgen.bank.schema import QuestionFile

_INTRODUCTION = """# Functions

What a question's [expressions](questions.md#expressions) can call. A function marked *random* belongs in a
given's `sample`. This page is written by `python tools/write_reference.py` from the functions' docstrings.
"""


def json_schema() -> str:
    return json.dumps(QuestionFile.model_json_schema(), indent=1, ensure_ascii=False) + "\n"


def function_reference() -> str:
    names = sorted(FUNCTIONS, key=lambda name: name.rpartition(".")[0])
    lines = [_INTRODUCTION]
    for module, members in groupby(names, key=lambda name: name.rpartition(".")[0]):
        lines += [f"## {module or 'Basics'}\n", *(_entry(name, FUNCTIONS[name]) for name in members), ""]
    return "\n".join(lines)


def _entry(name: str, function: Callable[..., Any]) -> str:
    parameters = list(inspect.signature(function).parameters.values())[name in SAMPLERS :]
    bare = inspect.Signature([parameter.replace(annotation=parameter.empty) for parameter in parameters])
    call = f"{name}{bare}".replace("=True", "=true").replace("=False", "=false")
    return f"- `{call}`{' *random*' * (name in SAMPLERS)}: {' '.join((function.__doc__ or '').split())}"
