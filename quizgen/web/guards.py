"""What every request must pass, and the headers that every response carries."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from ipaddress import ip_address
from typing import TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, request
from flask_wtf.csrf import CSRFProtect

from quizgen.web import site
from quizgen.web.strings import say

View = TypeVar("View", bound=Callable[..., object])

MEGABYTE = 2**20
LARGEST_UPLOAD = 200 * MEGABYTE
csrf = CSRFProtect()

_HEADERS = {
    # Formulas are placed by style attributes. `style-src-elem` then refuses inline style sheets.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; font-src 'self'; frame-src 'self'; "
        "img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; style-src-elem 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_SELF_CONTAINED = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"
)


def install(app: Flask, served: site.Site) -> None:
    exam_id = app.extensions["sitting"].exam.id if served.folder else ""
    app.config.update(
        SECRET_KEY=served.signing_key,
        # Browsers share cookies between ports, so two servers on one machine need different names.
        SESSION_COOKIE_NAME=f"quizgen-{hashlib.sha256(served.signing_key.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=(served.url or "").startswith("https:"),
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        MAX_CONTENT_LENGTH=MEGABYTE,
        MAX_FORM_MEMORY_SIZE=MEGABYTE,
        # The last signs, so one exam's page can't act on another. The first lets an older version's save.
        WTF_CSRF_SECRET_KEY=[served.signing_key, served.signing_key + exam_id],
        WTF_CSRF_TIME_LIMIT=None,  # A page may stay open for a whole exam.
        WTF_CSRF_SSL_STRICT=False,  # It needs the referrer, which would carry a student's private link.
    )
    app.before_request(_check_host)
    app.before_request(_allow_upload)  # Ahead of the forgery check, which reads the body.
    csrf.init_app(app)
    app.after_request(_add_headers)


def upload_limit(megabytes: int, files: int = 0) -> Callable[[View], View]:
    """Lets a view take a larger body, up to LARGEST_UPLOAD, and a form of nothing but so many files."""

    def decorate(view: View) -> View:
        view.__dict__["upload_limit"] = megabytes * MEGABYTE, files
        return view

    return decorate


def self_contained(html: str) -> Response:
    """A report or a student's feedback, which carries its own styles and fonts, and may load nothing."""
    headers = {"Content-Security-Policy": _SELF_CONTAINED}
    return Response(html.encode(errors="replace"), headers=headers, mimetype="text/html")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _check_host() -> None:
    """Another site's page can reach loopback by pointing its own name there, but it then sends that name."""
    served, asked = site.current(), urlsplit(f"//{request.host}").hostname or ""
    if is_loopback(served.host) and not is_loopback(asked) and asked != urlsplit(served.url or "").hostname:
        abort(421, say("unknown_host"))


def _allow_upload() -> None:
    if limit := getattr(current_app.view_functions.get(request.endpoint or ""), "upload_limit", None):
        request.max_content_length, files = limit
        if files:
            request.max_form_parts = files + 1  # One is the forgery token.


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
