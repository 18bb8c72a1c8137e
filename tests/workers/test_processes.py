import signal

import pytest

from quizgen.workers import processes

WORKER = "import signal\nsignal.raise_signal(signal.{})\ndef main(): print('alive')"


@pytest.mark.parametrize("name", [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)])
def test_a_signal_while_a_worker_loads_is_left_to_its_parent(tmp_path, monkeypatch, name):
    (tmp_path / "signalled_worker.py").write_text(WORKER.format(name), encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert processes.start("signalled_worker").communicate()[0].strip() == b"alive"


def test_answers_are_buffered_and_kept_apart_from_what_libraries_print(tmp_path, monkeypatch):
    # An unbuffered pipe may take only part of a write, which pickle would not notice.
    (tmp_path / "noisy_worker.py").write_text(
        "import io\nfrom quizgen.workers.processes import pipes\n"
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
