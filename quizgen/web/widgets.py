"""The server's side of the answer widgets: showing how typed text is read. It never sees a key."""

from flask import Blueprint, abort, render_template, request
from itsdangerous import BadData, URLSafeSerializer
from markupsafe import Markup
from pydantic import TypeAdapter

from quizgen import answers
from quizgen.answers import Form
from quizgen.api.sketch import palette, sketch
from quizgen.errors import QuizgenError
from quizgen.render.screen import Screen
from quizgen.web import site
from quizgen.web.strings import language, say, worded

blueprint = Blueprint("widgets", __name__)
blueprint.add_app_template_global(lambda: palette(language()), "node_palette")
_FORM = TypeAdapter(Form)
_WARNING, _REMARK = Markup('<span class="unread">{}</span>'), Markup('<span class="muted">{}</span>')


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(site.current().signing_key, salt="form")


@blueprint.app_template_global()
def signed_form(form: Form) -> str:
    """Signed, so that text is only ever read in the ways that a question asks for."""
    return _signer().dumps(_FORM.dump_python(form, mode="json", exclude_defaults=True))


@blueprint.post("/reading")
def reading() -> dict[str, object]:
    try:
        form = _FORM.validate_python(_signer().loads(request.form["form"]))
    except BadData:
        abort(400)
    if form.kind == "diagram":
        return _drawn(request.form["typed"])
    read = answers.preview(form, request.form["typed"], language())
    return {"html": render_template("reading.html", read=read, screen=Screen(language()))}


def _drawn(typed: str) -> dict[str, object]:
    printed = {name.partition(" ")[0]: name for name in request.form.getlist("printed")}
    drawn = sketch(typed, list(printed.values()))
    if drawn.problem:
        return {"html": _WARNING.format(worded(drawn.problem))}
    try:
        picture = render_template("sketch.html", sketch=drawn, printed=printed, screen=Screen(language()))
    except QuizgenError:
        return {"html": _WARNING.format(say("no_glyph"))}
    chart = drawn.chart
    doubts = " ".join(map(worded, dict.fromkeys(chart.doubts)))
    size = say("diagram_size", nodes=len(chart.labels), arrows=len(chart.arrows))
    return {
        "html": _WARNING.format(doubts) if doubts else _REMARK.format(size),
        "picture": picture,
        "chart": {
            "nodes": [{"id": id, "label": label} for id, label in chart.labels.items()],
            "arrows": [{"source": a, "target": b, "label": label} for (a, b), label in chart.arrows.items()],
        },
    }
