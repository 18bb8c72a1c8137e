from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import yaml

from tests.engine.known_answer_runners import RUNNERS
from tests.engine.oracle import assert_same

CASES = yaml.safe_load((Path(__file__).parents[1] / "data/known-answers.yaml").read_text("utf-8"))["cases"]


def read(value):
    if isinstance(value, dict) and "linspace" in value:
        return np.linspace(*value["linspace"], np.prod(value["shape"])).reshape(value["shape"])
    return value


def test_every_case_has_a_runner():
    assert set(RUNNERS) == {case["id"] for case in CASES}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_known_answer(case):
    inputs = SimpleNamespace(**{name: read(value) for name, value in case["inputs"].items()})
    results = RUNNERS[case["id"]](inputs)
    for name, expected in case["expected"].items():
        assert_same(results[name], expected, atol=case.get("atol_for", {}).get(name, case["atol"]), rtol=0)
