"""`meter.py FILE COMMAND...` runs the command, and writes its seconds, CPU seconds and megabytes to FILE.

Linux starts a process's peak memory at its parent's, so the parent has to be this small.
"""

import os
import sys
import time
from pathlib import Path


def main(report: str, *command: str) -> int:
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
    wall, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    Path(report).write_text(f"{wall} {cpu} {megabytes}", encoding="ascii")
    return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
