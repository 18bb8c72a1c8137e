"""Puts the application together."""

from importlib import import_module

from flask import Flask, render_template
from flask_wtf.csrf import generate_csrf
from jinja2 import StrictUndefined
from markupsafe import Markup

from quizgen.api.sitting import Sitting
from quizgen.exam.model import LETTERS
from quizgen.resources import shipped
from quizgen.web import assets, errors, guards, strings, widgets
from quizgen.web.site import Site


def create_app(site: Site) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=shipped("templates") / "web")
    app.extensions["site"] = site
    app.config["EXAM_LANGUAGE"] = None
    if site.folder:  # First, so that no secrets are written into a folder that holds no exam.
        app.extensions["sitting"] = sitting = Sitting(site.folder)
        app.config["EXAM_LANGUAGE"] = sitting.exam.language
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        say=strings.say, asset=assets.asset, csrf_field=_csrf_field, site=site, LETTERS=LETTERS
    )
    app.context_processor(lambda: {"language": strings.language()})
    guards.install(app, site)
    for module in (assets, errors, strings, widgets):
        app.register_blueprint(module.blueprint)
    # Practice shows solutions to the bank's questions, so it is never on beside an exam.
    for area in ("sitting" if site.folder else "practice", "teacher"):
        app.register_blueprint(import_module(f"quizgen.web.{area}").blueprint)
    if site.folder:
        app.add_url_rule("/", "door", lambda: render_template("door.html"))
    return app


def _csrf_field() -> Markup:
    return Markup('<input type="hidden" name="csrf_token" value="{}">').format(generate_csrf())
