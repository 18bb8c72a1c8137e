"""Worker processes: fresh interpreters that exchange pickles with their parent over pipes.

Unlike multiprocessing's, they neither fork a threaded server nor import the user's script again.
"""

import os
import signal
import subprocess
import sys
from typing import BinaryIO

MOST_WORKERS = 8
# A worker stops when its parent closes the pipe, and so tidies up even if their whole group is signalled.
# This runs first, or Ctrl-C during the imports would print a traceback.
_IGNORE_SIGNALS = "from signal import *; " + "; ".join(
    f"signal({name}, SIG_IGN)" for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
)


def worker_count(wanted: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(wanted, cores, MOST_WORKERS))


def start(module: str, **environment: str) -> "subprocess.Popen[bytes]":
    """Runs the module's `main`, which calls `pipes`."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"{_IGNORE_SIGNALS}; from {module} import main; main()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | environment | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )


def pipes() -> tuple[BinaryIO, BinaryIO]:
    """In a worker, where its jobs come from and where its answers go."""
    answers = os.fdopen(os.dup(1), "wb")  # Buffered whatever PYTHONUNBUFFERED says, so no write is cut short.
    os.dup2(2, 1)  # Whatever a library prints must stay out of the answers.
    return sys.stdin.buffer, answers
