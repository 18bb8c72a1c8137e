import re
import subprocess
import sys
from pathlib import Path

import pytest

import quizgen

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no wait4 to measure with")


def test_a_feature_is_timed_through_each_way_in():
    options = ["--only", "export-canvas-grades", "--sizes", "small", "--seed", "3"]
    command = [sys.executable, "-Xutf8", "-m", "benchmarks.everything", *options]
    ended = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, encoding="utf-8")
    assert ended.returncode == 0, ended.stderr
    assert "--seed 3" in ended.stdout
    heading, _, row = (line for line in ended.stdout.splitlines() if line.startswith("|"))
    assert heading == "| Feature | Size | Command line | Python | Web |"
    cells = re.findall(r"([\d.]+) / ([\d.]+) / (\d+)", row)
    assert len(cells) == 3
    assert all(float(wall) > 0 and float(cpu) > 0 and 10 < int(peak) < 1000 for wall, cpu, peak in cells)


def test_every_command_is_timed():
    from benchmarks.everything.features import FEATURES

    def commands(*group):
        shown = subprocess.check_output([sys.executable, "-m", "quizgen", *group, "--help"], encoding="utf-8")
        return set(re.findall(r"^  (\w+)  ", shown.partition("Commands:")[2], re.M))

    timed = [feature.cli.split() or [feature.name] for feature in FEATURES]
    assert {"make", "serve"} <= commands() <= {words[0] for words in timed}
    assert commands("adjust") == {words[2] for words in timed if words[0] == "adjust"}


def test_only_what_grows_faster_than_the_job_is_flagged():
    from benchmarks.everything.__main__ import Cost, growth

    assert growth(Cost(1, 2, 100), Cost(10, 40, 150), job=10) == "×10.0 / **×20.0** / ×1.5"
    assert growth(Cost(1, 2, 100), Cost(3, 2, 100), job=1) == "**×3.0** / ×1.0 / ×1.0"


def test_a_profile_tells_quizgens_own_code_from_its_libraries():
    from benchmarks.everything.shares import Shares

    ours = f"main (/x/run.py:3);judge ({Path(quizgen.__file__).parent}/answers/check.py:9)"
    stacks = [
        f"{ours} 30",
        f"{ours};PyDict_Merge (/usr/lib/libpython3.11.so.1.0) 5",
        f"{ours};__init__ (<string>:3) 5",
        f"{ours};0x7f00 (/x/site-packages/lxml/etree.so);malloc (/usr/lib/libc.so.6) 20",
        f"{ours};sub (/usr/lib/python3.11/re/__init__.py:185) 15",
        f"{ours};_find_and_load (<frozen importlib._bootstrap>:1176);{ours} 25",
    ]
    assert str(Shares.of(stacks)) == "25 / 35 / 40, answers/check.py 40"
