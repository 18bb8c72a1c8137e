"""A macro named after an answer kind is its widget, with nothing else to edit."""

import re

from jinja2 import ChoiceLoader, DictLoader

from quizgen.answers.kinds import KINDS
from quizgen.resources import shipped
from quizgen.web.app import create_app
from quizgen.web.site import Site
from tests.answers.test_new_kind import QUESTION, Clock
from tests.authoring import write_bank

MACRO = '{% macro clock(screen, question, part, saved) %}<input type="time" {{ field(part) }}>{% endmacro %}'


def test_a_macro_of_the_kinds_name_replaces_the_line(tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, "clock", Clock())
    app = create_app(Site(tmp_path / "state", banks=(write_bank(tmp_path / "bank", run=QUESTION),)))
    widgets = (shipped("templates") / "web/widgets.html").read_text(encoding="utf-8")
    app.jinja_env.loader = ChoiceLoader([DictLoader({"widgets.html": widgets + MACRO}), app.jinja_env.loader])
    client = app.test_client()
    token = re.search(r'name="csrf-token" content="(.*?)"', client.get("/no-such-page").text)[1]
    client.environ_base["HTTP_X_CSRFTOKEN"] = token
    page = client.post("/practice", data={"chapter": 1}, follow_redirects=True).text
    assert page.count('<input type="time" data-answer') == 2
