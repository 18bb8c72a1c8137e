"""The pages' own words, and the reader's choice of language."""

import re
from functools import cache
from typing import cast

import yaml
from flask import Blueprint, abort, g, redirect, request
from werkzeug import Response

from quizgen.language import LANGUAGES, Language
from quizgen.resources import shipped
from quizgen.web import site

blueprint = Blueprint("strings", __name__)
_YEAR = 365 * 24 * 3600
_OWN_PATH = re.compile(r"/(?![/\\])[^\x00-\x20\\]*")


@cache
def _strings(area: str) -> dict[str, dict[Language, str]]:
    file = shipped("templates") / "web" / area / "strings.yaml"
    strings: dict[str, dict[Language, str]] = yaml.load(file.read_bytes(), yaml.BaseLoader)
    return strings


def language() -> Language:
    """A view may set `g.language` to overrule the reader's choice."""
    chosen = g.get("language") or request.cookies.get("language")
    if chosen not in LANGUAGES:
        chosen = site.current().language or request.accept_languages.best_match(LANGUAGES, "en")
    return cast(Language, chosen)


def say(name: str, /, **values: object) -> str:
    """`area.name` from that area's strings.yaml. A `count` of 1 takes `name_one`, if there is one."""
    area, _, name = name.rpartition(".")
    strings = _strings(area)
    singular = strings.get(f"{name}_one") if values.get("count") == 1 else None
    plain = {key: f"{round(v, 2):g}" if isinstance(v, float) else v for key, v in values.items()}
    return (singular or strings[name])[language()].format(**plain)


@blueprint.post("/language")
def switch() -> Response:
    chosen, back = request.form["language"], request.form.get("back", "")
    if chosen not in LANGUAGES:
        abort(400)
    response = redirect(back if _OWN_PATH.fullmatch(back) else "/", 303)
    response.set_cookie("language", chosen, _YEAR, httponly=True, samesite="Lax", secure=request.is_secure)
    return response
