"""Times `quizgen make` as whole processes, beside a peer.

    python benchmarks/making.py --peer 'COMMAND {papers}'

COMMAND makes so many papers and keys of benchmarks/peer_bank's questions with the peer.
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PEER_BANK = ["--bank", str(Path(__file__).parent / "peer_bank"), "--n", "20"]
REAL_BANK = ["--n", "20"]


def run(command: list[str]) -> tuple[float, float, float]:
    """Seconds, the largest process's megabytes, and the largest paper's kilobytes."""
    with tempfile.TemporaryDirectory() as scratch:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=scratch, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit(f"{shlex.join(command)} failed")
        sizes = [pdf.stat().st_size for pdf in Path(scratch).glob("out/*/handout/*.pdf")]
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), max(sizes, default=0) / 1e3


def make(*options: str) -> list[str]:
    return [sys.executable, "-m", "quizgen", "make", *options]


def measure(jobs: dict[str, list[str]], runs: int) -> dict[str, float]:
    """The jobs take turns, so that a busy spell on the machine slows all alike."""
    rounds = [{name: run(command) for name, command in jobs.items()} for _ in range(runs)]
    medians = {}
    for name in jobs:
        seconds, memory, size = zip(*(each[name] for each in rounds), strict=True)
        medians[name] = statistics.median(seconds)
        print(f"{name:28} {medians[name]:7.2f} s {max(memory):6.0f} MB {max(size):6.0f} kB", flush=True)
    return medians


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="the peer's command, with {papers} for their number")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--class-set", action="store_true", help="also time large sets from the real bank")
    arguments = parser.parse_args()
    jobs = {
        "--help": [sys.executable, "-m", "quizgen", "--help"],
        "1 paper, real bank": make(*REAL_BANK),
        "30 papers, English": make(*PEER_BANK, "--variants", "30"),
        "30 papers, Chinese": make(*PEER_BANK, "--variants", "30", "--lang", "zh"),
    }
    ratios = [("30 papers, Chinese", "30 papers, English")]
    if arguments.peer:
        jobs |= {f"peer, {count}": shlex.split(arguments.peer.format(papers=count)) for count in (1, 30)}
        ratios += [("30 papers, English", "peer, 30"), ("1 paper, real bank", "peer, 1")]
    seconds = measure(jobs, arguments.runs)
    if arguments.class_set:
        sets = {
            f"{n} papers, real bank": make(*REAL_BANK, "--seed", "1", "--variants", str(n)) for n in (30, 300)
        }
        sets["1,000 papers, no PDFs"] = make(*REAL_BANK, "--seed", "1", "--variants", "1000", "--no-pdf")
        seconds |= measure(sets, 1)
        ratios.append(("300 papers, real bank", "30 papers, real bank"))
    for ours, other in ratios:
        print(f"{ours} / {other}: {seconds[ours] / seconds[other]:.2f}")


if __name__ == "__main__":
    main()
