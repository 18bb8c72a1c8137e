"""The pages' own words, and the reader's choice of language."""

import re
from typing import cast

from flask import Blueprint, abort, g, redirect, request
from werkzeug import Response

from quizgen.language import LANGUAGES, Language
from quizgen.render.templating import say_from
from quizgen.resources import shipped
from quizgen.web import site

blueprint = Blueprint("strings", __name__)
_FOLDER = shipped("templates") / "web"
_YEAR = 365 * 24 * 3600
_OWN_PATH = re.compile(r"/(?![/\\])[^\x00-\x20\\]*")


def language() -> Language:
    """A view may set `g.language` to overrule the reader's choice."""
    chosen = g.get("language") or request.cookies.get("language")
    if chosen not in LANGUAGES:
        chosen = site.current().language or request.accept_languages.best_match(LANGUAGES, "en")
    return cast(Language, chosen)


def say(name: str, /, **values: object) -> str:
    """`area.name` from that area's strings.yaml. A `count` of 1 takes `name_one`, if there is one."""
    area, _, name = name.rpartition(".")
    return say_from(_FOLDER / area, name, language(), values)


@blueprint.post("/language")
def switch() -> Response:
    chosen, back = request.form["language"], request.form.get("back", "")
    if chosen not in LANGUAGES:
        abort(400)
    response = redirect(back if _OWN_PATH.fullmatch(back) else "/", 303)
    response.set_cookie("language", chosen, _YEAR, httponly=True, samesite="Lax", secure=request.is_secure)
    return response
