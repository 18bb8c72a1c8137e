"""A class saves every 5 seconds and submits together, on a server that is killed halfway.

    python benchmarks/sitting.py [STUDENTS]

It starts its own server on loopback. The exit status is 1 if an acknowledged answer was lost, or if fewer
than 95% of saves were answered within 200 ms.
"""

import json
import random
import re
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import quizgen
from quizgen.api.sitting import Sitting
from quizgen.exam.model import Student
from quizgen.files.folder import ExamFolder
from quizgen.files.records import Records

HOST = "127.0.0.1"
INTERVAL = 5
HALF = 15
"""Seconds of saving before the kill, and again after the restart."""
TARGET = 0.2
DRAWN = 10
"""Papers that are drawn. The rest are copies, which weigh the same on the server."""


def make_exam(folder: ExamFolder, students: int) -> None:
    exam = quizgen.make(chapters="5,6,8", seed=1, variants=DRAWN, pdf=False, out=folder.root).exam
    papers = (
        replace(exam.papers[n % DRAWN], id=f"{exam.id}-{n + 1:03}", student=Student(f"{n:05}"))
        for n in range(students)
    )
    folder.save(replace(exam, papers=tuple(papers)))


def start_server(folder: ExamFolder, port: int) -> subprocess.Popen[bytes]:
    command = [
        sys.executable,
        "-m",
        "quizgen",
        "serve",
        str(folder.root),
        "--host",
        HOST,
        "--port",
        str(port),
    ]
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    give_up = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < give_up:
        try:
            with closing(HTTPConnection(HOST, port, timeout=60)) as connection:
                connection.request("GET", "/")
                connection.getresponse().read()
            return server
        except OSError:
            time.sleep(0.1)
    server.kill()
    raise SystemExit("The server did not start.")


class Candidate:
    """Each save answers a new part, and none is resent once acknowledged, so no loss is covered up."""

    def __init__(self, port: int, link: str, labels: list[str]) -> None:
        self.connection, self.link, self.labels = HTTPConnection(HOST, port, timeout=30), link, labels
        self.unsent: dict[str, str] = {}
        self.acknowledged: dict[str, str] = {}
        self.waits: list[float] = []
        self.failures = 0
        self.connection.request("GET", link)
        response = self.connection.getresponse()
        self.headers = {
            "X-CSRFToken": re.findall('name="csrf-token" content="(.*?)"', response.read().decode())[0],
            "Cookie": response.headers["Set-Cookie"].partition(";")[0],
            "Content-Type": "application/json",
        }
        self.connection.request("POST", f"{link}/start", "", self.headers)
        self.connection.getresponse().read()

    def send(self, action: str) -> bool:
        edits = {label: {"typed": typed, "stamp": 1} for label, typed in self.unsent.items()}
        try:
            self.connection.request("POST", f"{self.link}/{action}", json.dumps(edits), self.headers)
            response = self.connection.getresponse()
            body = response.read()
        except (OSError, HTTPException):
            self.connection.close()
            return False
        if response.status != 200:
            raise SystemExit(f"The server answered {response.status}: {body[:200]!r}")
        self.acknowledged |= self.unsent
        self.unsent = {}
        return True

    def work(self, start: float, end: float) -> None:
        """A wait counts from when the save was due, so a slow reply can't hide the saves behind it."""
        due = start + random.uniform(0, INTERVAL)
        while due < end:
            time.sleep(max(0, due - time.monotonic()))
            self.unsent[self.labels.pop()] = str(random.getrandbits(40))
            if self.send("save"):
                self.waits.append(time.monotonic() - due)
            else:
                self.failures += 1
            due += INTERVAL

    def submit(self) -> None:
        if not (self.send("submit") or self.send("submit")):
            raise SystemExit("A submission was not acknowledged.")


def sit(folder: ExamFolder) -> tuple[dict[str, Candidate], float]:
    """Gives each paper's candidate, and the seconds that submitting took."""
    with closing(Sitting(folder.root)) as sitting:
        sitting.open_now()
        links = {one.seat.paper: sitting.link(one.seat, "") for one in sitting.standings()}
        labels = {paper.id: [part.label for part in paper.parts] for paper in sitting.exam.papers}
    del sitting
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    server = start_server(folder, port)
    try:
        everyone = {paper: Candidate(port, link, labels[paper]) for paper, link in links.items()}
        with ThreadPoolExecutor(len(everyone)) as pool:
            start = time.monotonic() + 1
            working = [pool.submit(one.work, start, start + HALF + 1) for one in everyone.values()]
            time.sleep(start + HALF - time.monotonic())
            server.kill()  # With saves still arriving.
            server.wait()
            for future in working:
                future.result()
            server = start_server(folder, port)
            for one in everyone.values():
                one.connection.close()
            start = time.monotonic()
            list(pool.map(lambda one: one.work(start, start + HALF), everyone.values()))
            start = time.monotonic()
            list(pool.map(Candidate.submit, everyone.values()))
            return everyone, time.monotonic() - start
    finally:
        server.kill()
        server.wait()


def main(students: int) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        folder = ExamFolder(Path(scratch, "exam"))
        make_exam(folder, students)
        everyone, submitting = sit(folder)
        with closing(Sitting(folder.root)) as sitting:
            sitting.collect()
        submissions = Records(folder.records).history().submissions.values()
    recorded = {(s.paper, label, answer.typed) for s in submissions for label, answer in s.answers.items()}
    acknowledged = {(paper, *item) for paper, one in everyone.items() for item in one.acknowledged.items()}
    waits = sorted(wait for one in everyone.values() for wait in one.waits)
    median, high, longest = (waits[int(share * (len(waits) - 1))] for share in (0.5, 0.95, 1))
    print(f"{len(waits)} saves: median {median * 1e3:.0f} ms, 95% within {high * 1e3:.0f} ms, ", end="")
    print(f"longest {longest * 1e3:.0f} ms")
    print(f"{sum(one.failures for one in everyone.values())} saves got no reply, and were sent again")
    print(f"{len(submissions)} of {students} submitted, all within {submitting:.1f} s")
    print(f"{len(acknowledged - recorded)} of {len(acknowledged)} acknowledged answers lost")
    return acknowledged <= recorded and len(submissions) == students and high <= TARGET


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else 500) else 1)
