"""The practice pages. A student is a random name in their browser's session cookie."""

import secrets
from dataclasses import dataclass

from flask import Blueprint, current_app, flash, redirect, render_template, request, session, url_for
from flask.blueprints import BlueprintSetupState
from werkzeug import Response

from quizgen.api.practice import Changed, Exercise, NotSet, Practice, Unreadable
from quizgen.grading.mastery import Mastery
from quizgen.grading.practice import checklist
from quizgen.render.screen import Screen
from quizgen.web.errors import refused
from quizgen.web.strings import language, say, worded

blueprint = Blueprint("practice", __name__)


@dataclass(frozen=True)
class _Chapter:
    number: int
    title: str
    topics: dict[str, Mastery]

    @property
    def mastered(self) -> int:
        return sum(mastery.level == "mastered" for mastery in self.topics.values())

    @property
    def value(self) -> float:
        return sum(mastery.value for mastery in self.topics.values()) / len(self.topics)

    @property
    def is_started(self) -> bool:
        return any(mastery.shares for mastery in self.topics.values())


@blueprint.record_once
def _load_bank(setup: BlueprintSetupState) -> None:
    site = setup.app.extensions["site"]
    setup.app.extensions["practice"] = Practice(site.state / "practice.sqlite", bank=site.banks)


def _practice() -> Practice:
    practice: Practice = current_app.extensions["practice"]
    return practice


def _student() -> str:
    if "student" not in session:
        session["student"] = secrets.token_urlsafe(16)
        session.permanent = True
    return str(session["student"])


def _exercise(id: str) -> Exercise:
    return _practice().open(_student(), id, lang=language())


def _chapters(mastery: dict[str, Mastery]) -> list[_Chapter]:
    chapters = (
        _Chapter(number, chapter.title[language()], {t: mastery[t] for t in mastery if t in chapter.topics})
        for number, chapter in _practice().course.chapters.items()
    )
    return [chapter for chapter in chapters if chapter.topics]


def _go_to(exercise: Exercise) -> Response:
    return redirect(url_for(".question", id=exercise.id), 303)


@blueprint.get("/")
def home() -> str:
    recent = _practice().recent(_student())
    return render_template(
        "practice/home.html",
        course=_practice().course,
        chapters=_chapters(_practice().mastery(_student())),
        chosen=next((attempt.scope.chapters for attempt in recent if not attempt.scope.topics), ()),
        unfinished=recent[0] if recent and recent[0].share is None else None,
    )


@blueprint.post("/practice")
def start() -> Response:
    chapters, topics = request.form.getlist("chapter", type=int), request.form.getlist("topic")
    return _go_to(_practice().ask(_student(), chapters=chapters, topics=topics, lang=language()))


@blueprint.post("/practice/<id>/next")
def go_on(id: str) -> Response:
    ask = _practice().ask_like if "like" in request.form else _practice().ask_next
    return _go_to(ask(_exercise(id)))


@blueprint.post("/practice/<id>/again")
def again(id: str) -> Response:
    return _go_to(_practice().ask_again(_exercise(id)))


@blueprint.get("/practice/<id>")
def question(id: str) -> str:
    return _page(_exercise(id), {}, {})


@blueprint.post("/practice/<id>")
def answer(id: str) -> Response | tuple[str, int]:
    exercise = _exercise(id)
    parts = () if "give_up" in request.form else exercise.question.parts
    typed = {part.label: request.form.get(part.label, "") for part in parts}
    try:
        return _go_to(_practice().answer(exercise, typed))
    except Unreadable as unreadable:
        return _page(exercise, typed, unreadable.reasons), 422


@blueprint.post("/practice/<id>/marks")
def self_mark(id: str) -> Response:
    return _go_to(_practice().self_mark(_exercise(id), request.form.to_dict(flat=False)))


def _page(exercise: Exercise, typed: dict[str, str], reasons: dict[str, str]) -> str:
    return render_template(
        "practice/marked.html" if exercise.marks else "practice/question.html",
        exercise=exercise,
        course=exercise.exam.course,
        screen=Screen(language(), exercise.exam.images),
        mastery=_practice().mastery(_student()).get(exercise.attempt.topic, Mastery()),
        checklist=checklist,
        typed=typed,
        reasons=reasons,
    )


@blueprint.get("/progress")
def progress() -> str:
    mastery = _practice().mastery(_student())
    return render_template(
        "practice/progress.html",
        course=_practice().course,
        chapters=_chapters(mastery),
        mastery=mastery,
        screen=Screen(language()),
        missed=_practice().missed(_student()),
        answered=sum(len(one.shares) for one in mastery.values()),
        weak=[topic for topic, one in mastery.items() if one.level == "weak"],
    )


@blueprint.post("/progress/forget")
def forget() -> Response:
    _practice().forget(_student())
    flash(say("practice.forgotten"), "good")
    return redirect(url_for(".progress"), 303)


@blueprint.errorhandler(NotSet)
def _not_set(error: NotSet) -> Response:
    return refused(error, 404)


@blueprint.errorhandler(Changed)
def _changed(error: Changed) -> Response:
    flash(worded(error.phrase), "warn")
    return redirect(url_for(".home"), 303)
