"""Threads share commits, and none is told that its work is stored unless it is."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from quizgen.files.folder import ExamFolder
from quizgen.files.sitting import Seat, SittingStore, StorageError


@pytest.mark.parametrize("fault", [ValueError, sqlite3.OperationalError])
def test_exactly_what_was_acknowledged_is_stored(tmp_path, fault):
    store = SittingStore(ExamFolder(tmp_path))

    def stored():
        with closing(sqlite3.connect(store.path)) as db:
            return {paper for (paper,) in db.execute("SELECT paper FROM seats")}

    def put(number):
        try:
            with store.transaction() as ledger:
                seat = ledger.put_seat(Seat(str(number), str(number)))
                if number in range(5, 100, 10):
                    raise fault
        except (ValueError, StorageError):
            return None
        assert seat.paper in stored()
        return seat.paper

    with closing(store), ThreadPoolExecutor(8) as pool:
        acknowledged = set(pool.map(put, range(200))) - {None}
        assert put(0) == "0"
        acknowledged.add("0")
    assert stored() == acknowledged
    assert "5" not in acknowledged

    assert fault is not ValueError or len(acknowledged) == 190
