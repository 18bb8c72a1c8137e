"""Signing in with the server's secret."""

import hashlib
import hmac
import secrets
import threading
import time
from dataclasses import dataclass, field

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from werkzeug import Response

from quizgen.web import site
from quizgen.web.teacher.common import go, kept
from quizgen.web.teacher.wording import t

blueprint = Blueprint("access", __name__)
TRIES, TRY_SECONDS = 5, 60
_SIGNED_IN_SECONDS = 12 * 3600
_LONGEST_NAME = 40
_OPEN_TO_ALL = ("teacher.access.form", "teacher.access.sign_in")


@dataclass(frozen=True)
class Marker:
    browser: str
    name: str


@dataclass
class _Tries:
    """The recent wrong ones, by who made them."""

    _made: list[tuple[str, float]] = field(default_factory=list)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def are_used_up(self, who: str) -> bool:
        self._made = [made for made in self._made if made[1] > time.time() - TRY_SECONDS]
        return sum(maker == who for maker, _ in self._made) >= TRIES

    def add(self, who: str) -> None:
        self._made.append((who, time.time()))


def _proof(secret: str) -> str:
    """It goes in the cookie, so that a new secret signs everyone out."""
    key = site.current().signing_key.encode()
    return hmac.new(key, secret.encode(errors="replace"), hashlib.sha256).hexdigest()


def _is_proof(proof: str) -> bool:
    return hmac.compare_digest(proof, _proof(site.current().teacher_secret))


def marker() -> Marker | None:
    """Who is signed in."""
    signed = session.get("teacher")
    if signed and time.time() < signed["until"] and _is_proof(signed["proof"]):
        return Marker(session["browser"], signed["name"])
    return None


def require_teacher() -> Response | None:
    if request.endpoint in _OPEN_TO_ALL or marker():
        return None
    if request.method != "GET" or request.accept_mimetypes.best == "application/json":
        abort(403, t("signed_out"))
    session["wanted"] = request.full_path.rstrip("?")[:500]
    return redirect(url_for("teacher.access.form"))


@blueprint.get("/sign-in")
def form() -> str:
    return render_template("teacher/sign_in.html", longest_name=_LONGEST_NAME)


@blueprint.post("/sign-in")
def sign_in() -> Response:
    # Behind a proxy everyone has one address. A browser that has signed in before has tries of its own,
    # so that a student's guesses can't lock the teacher out of it.
    who, tries = session.get("browser") or request.remote_addr or "", kept("teacher.tries", _Tries)
    proof = _proof(request.form.get("secret", "").strip())
    with tries.lock:
        if tries.are_used_up(who):
            abort(429, t("too_many_tries"))
        if not _is_proof(proof):
            tries.add(who)
            abort(403, t("wrong_secret"))
    name = " ".join(request.form.get("name", "").split())[:_LONGEST_NAME]
    session.setdefault("browser", secrets.token_hex(8))
    session["teacher"] = {"proof": proof, "name": name, "until": time.time() + _SIGNED_IN_SECONDS}
    return go(session.pop("wanted", None) or url_for("teacher.home"))


@blueprint.post("/sign-out")
def sign_out() -> Response:
    del session["teacher"]
    session.pop("marked", None)
    return go(url_for(".form"))
