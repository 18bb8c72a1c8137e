"""The pages' own words, and the reader's choice of language."""

import re
from typing import cast

from flask import Blueprint, abort, current_app, g, redirect, request
from werkzeug import Response

from quizgen.language import LANGUAGES, Language, Phrase, phrase_of
from quizgen.render.templating import say_from
from quizgen.resources import shipped

blueprint = Blueprint("strings", __name__)
_FOLDER = shipped("templates") / "web"
_YEAR = 365 * 24 * 3600
_TICKED = re.compile("`([^`]+)`")
_OWN_PATH = re.compile(r"/(?![/\\])[^\x00-\x20\\]*")


def language() -> Language:
    """The reader's choice, or else the exam's language, or else the browser's."""
    if "language" not in g:
        chosen = request.cookies.get("language")
        usual = current_app.config["EXAM_LANGUAGE"] or request.accept_languages.best_match(LANGUAGES, "en")
        g.language = chosen if chosen in LANGUAGES else usual
    return cast(Language, g.language)


def say(name: str, /, **values: object) -> str:
    """`area.name` from that area's strings.yaml. A `count` of 1 takes `name_one`, if there is one."""
    area, _, name = name.rpartition(".")
    return say_from(_FOLDER / area, name, language(), values)


@blueprint.app_template_filter()
def worded(message: Phrase | str) -> str:
    """In the reader's language, with quotation marks in place of a terminal's backticks."""
    phrase = phrase_of(message) if isinstance(message, str) else message
    return _TICKED.sub(r"“\1”", phrase[language()])


@blueprint.post("/language")
def switch() -> Response:
    chosen, back = request.form["language"], request.form.get("back", "")
    if chosen not in LANGUAGES:
        abort(400)
    response = redirect(back if _OWN_PATH.fullmatch(back) else "/", 303)
    response.set_cookie("language", chosen, _YEAR, httponly=True, samesite="Lax", secure=request.is_secure)
    return response
