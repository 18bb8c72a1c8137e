"""The sitting that a server is giving."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from flask import Flask, current_app

from quizgen.api.sitting import Sitting
from quizgen.errors import QuizgenError

_SECONDS_BETWEEN_ROUNDS = 5


def current() -> Sitting:
    sitting: Sitting = current_app.extensions["sitting"]
    return sitting


@contextmanager
def collecting(app: Flask, address: str) -> Iterator[None]:
    """Keeps the exam's records and links.csv up to date, whether or not anyone visits."""
    sitting: Sitting = app.extensions["sitting"]
    stopped = threading.Event()

    def go_round() -> None:
        try:
            sitting.collect()
            sitting.write_links(address)
        except (QuizgenError, OSError) as error:
            app.logger.warning("%s; trying again shortly", error)

    def keep_going() -> None:
        while not stopped.wait(_SECONDS_BETWEEN_ROUNDS):
            go_round()

    with closing(sitting):
        go_round()
        thread = threading.Thread(target=keep_going, daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()
