"""The model-written, model-labelled examples in tests/data/typed-answers.jsonl."""

import json
from pathlib import Path

import pytest

import quizgen

LINES = (Path(__file__).parents[1] / "data" / "typed-answers.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in LINES], ids=lambda case: f"{case['kind']}: {case['why']}"
)
def test_example(case):
    options = {name: case[name] for name in ("places", "figures", "unit") if name in case}
    verdict = quizgen.check_answer(
        case["kind"], case["key"], case["typed"], variables=case.get("vars", ()), **options
    )
    assert verdict == case["verdict"], case["typed"]
