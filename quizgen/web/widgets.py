"""The server's side of the answer widgets: showing how typed text is read. It never sees a key."""

from flask import Blueprint, abort, render_template, request
from itsdangerous import BadData, URLSafeSerializer
from pydantic import TypeAdapter

from quizgen import answers
from quizgen.answers import Form
from quizgen.render.screen import Screen
from quizgen.web import site
from quizgen.web.strings import language

blueprint = Blueprint("widgets", __name__)
_FORM = TypeAdapter(Form)


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(site.current().signing_key, salt="form")


@blueprint.app_template_global()
def signed_form(form: Form) -> str:
    """Signed, so that text is only ever read in the ways that a question asks for."""
    return _signer().dumps(_FORM.dump_python(form, mode="json", exclude_defaults=True))


@blueprint.post("/reading")
def reading() -> dict[str, str]:
    try:
        form = _FORM.validate_python(_signer().loads(request.form["form"]))
    except BadData:
        abort(400)
    read = answers.preview(form, request.form["typed"], language())
    return {"html": render_template("reading.html", read=read, screen=Screen(language()))}
