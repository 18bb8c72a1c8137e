"""Measures each cell, and prints the table as it goes."""

import os
import platform
import secrets
import shutil
import sys
import tempfile
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict, astuple, replace
from pathlib import Path

from benchmarks import everything
from benchmarks.everything import shares
from benchmarks.everything.features import FEATURES
from benchmarks.everything.features.model import SIZES, Feature
from benchmarks.everything.inputs import QUESTIONS, Inputs, Setting
from benchmarks.everything.measuring import Cost, Failed, run_python
from benchmarks.everything.serving import Server

WAYS = {"cli": "Command line", "python": "Python", "web": "Web"}
NOISE = 1.25
"""A cost is flagged once it has grown this many times as much as the job."""
_ABSENT, _FAILED = "–", "**failed**"
_LEGEND = f"""\
Each cell is one run in a fresh process, as wall seconds / CPU seconds / MB. CPU time includes the workers',
and memory is the largest process's peak. On the web, times are those of the requests to a newly started
server, without its start or the sign-in. An exam has {QUESTIONS} questions unless its row says otherwise.
Growth is from the usual size to the large one, and is **bold** where it is over {NOISE} times the job's.
A dash means that there is no such way in.
"""

Cell = Cost | shares.Shares | str


def _perform(feature: Feature, way: str, inputs: Inputs, under: Sequence[str]) -> tuple[Cost, str]:
    if way == "cli":
        arguments = feature.cli.format_map(inputs.values).split()
        return run_python(inputs.folder, "-m", "quizgen", *arguments, under=under)
    if way == "python":
        script = "import quizgen\n" + feature.python.format_map(inputs.values)
        return run_python(inputs.folder, "-c", script, under=under)
    assert feature.web
    with closing(Server(inputs.folder, under)) as server:
        shown = feature.web(server, inputs)
    return server.cost(), shown


def measure(feature: Feature, way: str, count: int, setting: Setting, profile: bool) -> Cell:
    if not getattr(feature, way):
        return _ABSENT
    inputs = feature.needs(setting, count).copied(setting)
    inputs = replace(inputs, values={**asdict(setting), "count": count, **inputs.values})
    try:
        cost, shown = _perform(feature, way, inputs, shares.profiler(feature.prints) if profile else ())
        if feature.outcome:
            feature.outcome(inputs, shown)
        return shares.Shares.reported_in(inputs.folder) if profile else cost
    except (Failed, OSError) as error:
        print(f"{feature.name}, {way}, {feature.size(count)}: {error}", file=sys.stderr)
        return _FAILED
    finally:
        shutil.rmtree(inputs.folder)


def figures(cell: Cell) -> str:
    return f"{cell.wall:.2f} / {cell.cpu:.2f} / {cell.megabytes:.0f}" if isinstance(cell, Cost) else str(cell)


def growth(usual: Cell, large: Cell, job: float) -> str:
    if not (isinstance(usual, Cost) and isinstance(large, Cost)):
        return _ABSENT
    ratios = (after / before for before, after in zip(astuple(usual), astuple(large), strict=True))
    return " / ".join(f"**×{ratio:.1f}**" if ratio > NOISE * job else f"×{ratio:.1f}" for ratio in ratios)


def _print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def tabulate(
    feature: Feature, ways: Sequence[str], sizes: Sequence[str], setting: Setting, profile: bool
) -> bool:
    """Prints the feature's rows, and says whether everything worked."""
    counts, title = dict(zip(SIZES, feature.counts, strict=True)), feature.name
    title += f" ({feature.note})" if feature.note else ""
    rows: dict[int, Sequence[Cell]] = {}
    for count in dict.fromkeys(counts[size] for size in sizes):
        rows[count] = [measure(feature, way, count, setting, profile) for way in ways]
        _print_row(title if len(rows) == 1 else "", feature.size(count), *map(figures, rows[count]))
    if (usual := counts["usual"]) < (large := counts["large"]) and {usual, large} <= rows.keys():
        job = 1 if feature.is_fixed else large / usual
        grown = (growth(*pair, job) for pair in zip(rows[usual], rows[large], strict=True))
        _print_row("", f"growth, job ×{job:g}", *grown)
    return not any(_FAILED in row for row in rows.values())


def _some_of(names: Sequence[str]) -> Callable[[str], list[str]]:
    """`grade` picks `grade-zip` and the like, unless something has just that name."""

    def picked(listed: str) -> list[str]:
        chosen = set()
        for word in listed.split(","):
            fitting = [word] if word in names else [name for name in names if name.startswith(f"{word}-")]
            if not fitting:
                raise ArgumentTypeError(f"`{word}` is none of {', '.join(names)}")
            chosen.update(fitting)
        return [name for name in names if name in chosen]

    return picked


def _arguments() -> Namespace:
    parser = ArgumentParser(
        everything.__name__, None, everything.__doc__, formatter_class=RawDescriptionHelpFormatter
    )
    for option, names in (("only", [f.name for f in FEATURES]), ("ways", [*WAYS]), ("sizes", [*SIZES])):
        parser.add_argument(f"--{option}", type=_some_of(names), default=names, help=", ".join(names))
    parser.add_argument(
        "--seed", type=int, default=secrets.randbelow(10**6), help="picks the chapters, language and files"
    )
    parser.add_argument(
        "--scale",
        type=int,
        default=1,
        help="multiplies the students; a start hides fast growth in a small job",
    )
    parser.add_argument(
        "--profile", action="store_true", help="say whose code the time goes to; needs py-spy"
    )
    return parser.parse_args()


def main() -> bool:
    asked = _arguments()
    with tempfile.TemporaryDirectory() as scratch:
        setting = Setting.drawn(asked.seed, Path(scratch))
        print(f"`--seed {setting.seed}`: chapters {setting.chapters}, language {setting.lang}. ", end="")
        print(f"Python {platform.python_version()} on {platform.system()}, with {os.cpu_count()} cores.")
        print(shares.LEGEND if asked.profile else _LEGEND)
        _print_row("Feature", "Size", *(WAYS[way] for way in asked.ways))
        _print_row(*["---"] * (2 + len(asked.ways)))
        named = (feature.scaled(asked.scale) for feature in FEATURES if feature.name in asked.only)
        chosen = (feature for feature in named if any(getattr(feature, way) for way in asked.ways))
        worked = [tabulate(feature, asked.ways, asked.sizes, setting, asked.profile) for feature in chosen]
    return all(worked)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
