import os
import signal

import pytest

from quizgen.render import processes

WORKER = "import signal\nsignal.raise_signal(signal.{})\ndef main(): print('alive')"


@pytest.mark.parametrize("name", [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)])
def test_a_signal_while_a_worker_loads_is_left_to_its_parent(tmp_path, monkeypatch, name):
    (tmp_path / "signalled_worker.py").write_text(WORKER.format(name), encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert processes.start("signalled_worker").communicate()[0].strip() == b"alive"


def test_answers_are_buffered_and_kept_apart_from_what_libraries_print(tmp_path, monkeypatch):
    # An unbuffered pipe may take only part of a write, which pickle would not notice.
    (tmp_path / "noisy_worker.py").write_text(
        "import io\nfrom quizgen.render.processes import pipes\n"
        "def main():\n"
        "    _, answers = pipes()\n"
        "    print('noise')\n"
        "    answers.write(b'%d' % isinstance(answers, io.BufferedWriter))\n"
        "    answers.flush()",
        encoding="utf-8",
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    assert processes.start("noisy_worker").communicate()[0] == b"1"


def inverses(numbers):
    return ((1 / number, os.getpid()) for number in numbers)


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(processes, "worker_count", lambda wanted: min(wanted, 2))


def test_work_is_shared_and_comes_back_in_order(two_cores):
    results, workers = zip(*processes.on_every_core(inverses, [1, 2, 4, 5, 8], fewest=2), strict=True)
    assert results == (1, 0.5, 0.25, 0.2, 0.125)
    assert len(set(workers) - {os.getpid()}) == 2


def test_little_work_stays_in_this_process(two_cores):
    assert list(processes.on_every_core(inverses, [1, 2, 4], fewest=2))[2] == (0.25, os.getpid())


def test_a_workers_error_is_raised_whole_and_in_its_turn(two_cores, capfd):
    results = processes.on_every_core(inverses, [1, 2, 4, 0, 5], fewest=2)
    assert [next(results)[0] for _ in range(3)] == [1, 0.5, 0.25]
    with pytest.raises(ZeroDivisionError):
        next(results)
    assert capfd.readouterr().err == ""
