"""What a fresh process costs."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Self

_REPORT = "cost.txt"


class Failed(Exception):
    """An operation was refused, or left the wrong result."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    """With that of the workers."""
    megabytes: float
    """The largest process's peak."""

    @classmethod
    def reported_in(cls, folder: Path) -> Self:
        return cls(*map(float, (folder / _REPORT).read_text(encoding="ascii").split()))


def metered(*arguments: str) -> list[str]:
    """A command that runs Python with these arguments, and reports the cost in its working folder."""
    meter = Path(__file__).with_name("meter.py")
    return [sys.executable, "-IS", str(meter), _REPORT, sys.executable, "-P", "-Xutf8", *arguments]


def run_python(folder: Path, *arguments: str) -> tuple[Cost, str]:
    """The cost, and what was printed."""
    ended = subprocess.run(metered(*arguments), cwd=folder, capture_output=True, encoding="utf-8")
    require(ended.returncode == 0, (ended.stderr or ended.stdout)[-1000:])
    return Cost.reported_in(folder), ended.stdout
