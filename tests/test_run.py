"""tools/run.py, with this interpreter in place of the one that it sets up."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[1] / "tools"
SLOW_TO_END = """
import time
try:
    print("started", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(1)
    print("tidied up")
    raise SystemExit(2)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
def test_ctrl_c_lets_the_command_end_in_its_own_way(tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_TO_END, encoding="utf-8")
    code = "import run, sys; run.PYTHON = sys.executable; sys.exit(run.run_module('slow'))"
    with subprocess.Popen(
        [sys.executable, "-B", "-c", code],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (TOOLS, tmp_path)))},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        assert process.stdout.readline() == "started\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (*process.communicate(), process.returncode) == ("tidied up\n", "", 2)
