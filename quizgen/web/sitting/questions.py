"""A paper's questions as HTML.

A whole class starts at once, and the clock runs while they wait for their papers. So each one is set
beforehand, when its student opens the start page, and stays on the server until they start.
"""

import zlib
from contextlib import suppress

from flask import current_app, render_template
from markupsafe import Markup

from quizgen.api.sitting import View
from quizgen.errors import QuizgenError
from quizgen.exam.model import Paper
from quizgen.language import Language
from quizgen.render.screen import Screen
from quizgen.web.strings import language

_Ready = dict[tuple[str, Language], tuple[Paper, bytes]]
"""By the paper's ID and the reader's language, the paper as it then was and its compressed HTML."""


def set_ahead(view: View) -> None:
    place = view.paper.id, language()
    if place not in _ready():
        with suppress(QuizgenError):  # Its message could quote a question. It comes again after the start.
            _ready()[place] = view.paper, zlib.compress(_set(view).encode(), level=1)


def html(view: View) -> Markup:
    paper, blank = _ready().pop((view.paper.id, language()), (None, b""))
    return Markup(zlib.decompress(blank).decode() if paper == view.paper and not view.work else _set(view))


def _ready() -> _Ready:
    ready: _Ready = current_app.extensions.setdefault("sitting.ready", {})
    return ready


def _set(view: View) -> str:
    return render_template(
        "sitting/questions.html",
        exam=view.exam,
        paper=view.paper,
        screen=Screen(view.exam.language, view.exam.images),
        typed={label: saved.answer.typed for label, saved in view.work.items()},
    )
