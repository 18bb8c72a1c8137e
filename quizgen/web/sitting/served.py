"""The sitting that a server is giving."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from flask import Flask, current_app

from quizgen.api.sitting import Sitting
from quizgen.errors import QuizgenError
from quizgen.language import phrase_of

_SECONDS_BETWEEN_ROUNDS = 5


def current() -> Sitting:
    sitting: Sitting = current_app.extensions["sitting"]
    return sitting


def rounds(app: Flask, address: str) -> Callable[[], None]:
    """Gives a function that brings the exam's records and links.csv up to date."""
    sitting: Sitting = app.extensions["sitting"]
    written: tuple[Path, bytes] | None = None

    def tell(note: str) -> None:
        app.logger.warning("%s\n%s", note, phrase_of(note).zh)

    def go_round() -> None:
        nonlocal written
        try:
            sitting.collect()
            links = sitting.links_csv(address)
            # The teacher may be working in the file, so it is left alone until there is news for it.
            if not (written and written[0].exists() and written[1] == links):
                written = sitting.write_links(address, tell), links
        except (QuizgenError, OSError) as error:
            app.logger.warning("%s; trying again shortly", error)

    return go_round


@contextmanager
def collecting(app: Flask, address: str) -> Iterator[None]:
    """Goes round whether or not anyone visits."""
    go_round, stopped = rounds(app, address), threading.Event()

    def keep_going() -> None:
        while not stopped.wait(_SECONDS_BETWEEN_ROUNDS):
            go_round()

    with closing(app.extensions["sitting"]):
        go_round()
        thread = threading.Thread(target=keep_going, daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()
