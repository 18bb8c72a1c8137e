"""Stylesheets, scripts and fonts: compressed once, and kept by the browser until one of them changes."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, request, url_for

from quizgen.render import fonts
from quizgen.resources import shipped

blueprint = Blueprint("assets", __name__)
_FOLDER = shipped("templates")
_FONT_RULES = "fonts.css"
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
}


@cache
def _files() -> dict[str, Path]:
    found = sorted(file for file in _FOLDER.rglob("*") if file.suffix in _TYPES)
    return {file.relative_to(_FOLDER).as_posix(): file for file in found}


@cache
def _version() -> str:
    stamps = [(name, file.stat().st_mtime_ns) for name, file in _files().items()]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:10]


@cache
def _content(name: str, compressed: bool) -> bytes:
    data = fonts.linked_css("fonts").encode() if name == _FONT_RULES else _files()[name].read_bytes()
    return gzip.compress(data, 6) if compressed else data


def asset(name: str) -> str:
    """The address of a file, from its path within templates/."""
    return url_for("assets.send", version=_version(), name=name)


@blueprint.get("/assets/<version>/<path:name>")
def send(version: str, name: str) -> Response:
    if name != _FONT_RULES and name not in _files():
        abort(404)
    compressed = request.accept_encodings.quality("gzip") > 0
    response = Response(_content(name, compressed), mimetype=_TYPES[Path(name).suffix])
    if compressed:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
