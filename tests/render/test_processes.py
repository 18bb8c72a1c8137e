from quizgen.render import processes

WORKER = "import signal\nsignal.raise_signal(signal.SIGINT)\ndef main(): print('alive')"


def test_ctrl_c_while_a_worker_loads_is_left_to_its_parent(tmp_path, monkeypatch):
    (tmp_path / "interrupted_worker.py").write_text(WORKER, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert processes.start("interrupted_worker").communicate()[0].strip() == b"alive"
