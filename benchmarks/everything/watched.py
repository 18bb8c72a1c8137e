"""`quizgen`, which also prints its CPU seconds for each byte of input, and stops at the input's end."""

import os
import resource
import runpy
import signal
import threading


def report() -> None:
    while os.read(0, 1):
        used = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        print("CPU", sum(usage.ru_utime + usage.ru_stime for usage in used), flush=True)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    threading.Thread(target=report, daemon=True).start()
    runpy.run_module("quizgen", run_name="__main__")
