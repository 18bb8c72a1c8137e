"""CPU time to judge one typed answer, with empty caches, beside Math-Verify.

    pip install math-verify
    python benchmarks/judging.py

Both tools get the numbers and formulas of tests/data/typed-answers.jsonl. Each one's keys are made before
the clock starts, though quizgen still reads a formula's key anew for every answer.
"""

import json
import logging
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from math_verify import parse, verify

from quizgen.answers import Form, Key, judge, to_key

EXAMPLES = Path(__file__).parents[1] / "tests" / "data" / "typed-answers.jsonl"
COMMON_KINDS = ("integer", "number", "expression")
REPEATS = 3
PEER_SECONDS = 1
# These depend only on a question's symbols, and are set up once for a whole class.
PER_QUESTION_CACHES = ("_points", "_spellings")

Case = dict[str, Any]


def caches() -> list[Any]:
    packages = ("quizgen.answers", "math_verify")
    modules = [module for name, module in sys.modules.items() if name.startswith(packages)]
    return [
        value
        for module in modules
        for name, value in vars(module).items()
        if hasattr(value, "cache_clear") and name not in PER_QUESTION_CACHES
    ]


def milliseconds(call: Callable[[], object], to_clear: list[Any]) -> float:
    times = []
    for _ in range(REPEATS):
        for cache in to_clear:
            cache.cache_clear()
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def quizgen_call(case: Case) -> Callable[[], object]:
    symbols = dict.fromkeys(case.get("vars", ()), "real")
    form = Form(case["kind"], case.get("places"), case.get("figures"), case.get("unit"), symbols)
    return partial(judge, form, Key(to_key(form, case["key"])), case["typed"])


def peer_call(case: Case) -> Callable[[], object]:
    key = parse(f"${case['key']}$".replace("**", "^"))
    return lambda: verify(key, parse(f"${case['typed']}$"), timeout_seconds=PEER_SECONDS)


def report(name: str, times: list[float]) -> None:
    median, mean = statistics.median(times), statistics.mean(times)
    print(
        f"{name:24} {len(times):4} answers  median {median:.3f} ms  mean {mean:.3f}  worst {max(times):.2f}"
    )


def main() -> None:
    logging.disable()
    cases = [json.loads(line) for line in EXAMPLES.read_text(encoding="utf-8").splitlines()]
    # Answers built to be too large would only measure the peer's time limit.
    common = [
        case for case in cases if case["kind"] in COMMON_KINDS and case["verdict"] in ("correct", "wrong")
    ]
    to_clear = caches()
    report("quizgen, every example", [milliseconds(quizgen_call(case), to_clear) for case in cases])
    ours = [milliseconds(quizgen_call(case), to_clear) for case in common]
    theirs = [milliseconds(peer_call(case), to_clear) for case in common]
    report("quizgen", ours)
    report("Math-Verify", theirs)
    print(f"quizgen is {statistics.median(theirs) / statistics.median(ours):.0f} times faster at the median")


if __name__ == "__main__":
    main()
