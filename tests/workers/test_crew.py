import os
import signal
import threading
import time

import pytest

from quizgen.workers import processes
from quizgen.workers.crew import Crew, WorkerStopped, on_every_core


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(processes, "worker_count", lambda wanted: max(1, min(wanted, 2)))


def inverse(number):
    return 1 / number, os.getpid()


def test_work_is_shared_and_comes_back_in_order():
    results, workers = zip(*on_every_core(inverse, range(1, 700), fewest=2), strict=True)
    assert results == tuple(1 / number for number in range(1, 700))
    assert len(set(workers) - {os.getpid()}) == 2


def test_little_work_stays_in_this_process():
    assert list(on_every_core(inverse, [1, 2, 4], fewest=2))[2] == (0.25, os.getpid())


def test_a_workers_error_is_raised_whole_and_in_its_turn(capfd):
    results = on_every_core(inverse, [1, 2, 4, 0, 5], fewest=2)
    assert [next(results)[0] for _ in range(3)] == [1, 0.5, 0.25]
    with pytest.raises(ZeroDivisionError):
        next(results)
    assert capfd.readouterr().err == ""


def test_work_kept_apart_is_never_done_here():
    with Crew() as crew:
        assert list(crew.apart(inverse, [], fewest=9)) == []
        ((half, worker),) = crew.apart(inverse, [2], fewest=9)
        assert half == 0.5 and worker != os.getpid()
        with pytest.raises(WorkerStopped):
            list(crew.apart(inverse, [0], fewest=9))


def test_the_same_workers_do_the_next_work_and_a_killed_one_loses_nothing():
    with Crew() as crew:
        first = {worker for _, worker in crew.each(inverse, [1, 2, 4, 5], fewest=2)}
        assert {worker for _, worker in crew.each(inverse, [8, 10, 16, 20], fewest=2)} == first
        os.kill(first.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))
        assert [result for result, _ in crew.each(inverse, [1, 2, 4, 5], fewest=2)] == [1, 0.5, 0.25, 0.2]
        assert [result for result, _ in crew.apart(inverse, [8, 10], fewest=1)] == [0.125, 0.1]


def test_an_item_that_cannot_be_sent_is_done_here_and_spoils_no_later_work():
    shared = ["shared"]
    with Crew() as crew:
        assert list(crew.each(len, [(shared, threading.Lock()), ()], fewest=1)) == [2, 0]
        assert list(crew.apart(len, [["a", "b"], shared], fewest=9)) == [2, 1]


def test_the_work_is_done_here_if_the_system_has_no_room_for_a_worker(monkeypatch):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr(processes, "start", refuse)
    assert list(on_every_core(inverse, [1, 2], fewest=1)) == [(1, os.getpid()), (0.5, os.getpid())]


class Tally:
    count = 0

    def __call__(self, _):
        self.count += 1
        return os.getpid(), self.count


def test_a_worker_keeps_its_copy_of_the_work_from_one_batch_to_the_next():
    last = dict(on_every_core(Tally(), range(200), fewest=2))
    assert sum(last.values()) == 200


def test_a_worker_forgets_what_it_was_sent_once_that_is_much(monkeypatch):
    monkeypatch.setattr("quizgen.workers.crew._MOST_REMEMBERED", 20_000)
    shared = ["in every item"]
    items = [(shared, f"{number:1000}") for number in range(400)]
    assert list(on_every_core(repr, items, fewest=2)) == list(map(repr, items))
    assert max(count for _, count in on_every_core(Tally(), items, fewest=2)) < 100


def meet(task):
    action, flag = task
    if action == "raise":
        flag.touch()
    deadline = time.monotonic() + 60
    while action == "await" and not flag.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    return flag.exists()


def test_a_slow_item_does_not_hold_up_the_other_worker(tmp_path):
    tasks = [(action, tmp_path / "flag") for action in ("await", "pass", "pass", "pass", "raise")]
    assert list(on_every_core(meet, tasks, fewest=2)) == [True, False, False, False, True]
