"""From a form to a draft, and from a draft to an exam."""

import secrets
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import TypeVar, get_args

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from pydantic import TypeAdapter
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from quizgen.api.arguments import MAX_PAPERS, chapters_in, language_for
from quizgen.api.blueprints import USUAL_QUESTIONS
from quizgen.api.make import Made
from quizgen.api.request import Request
from quizgen.api.teaching.drafts import Draft
from quizgen.api.teaching.uploads import on_disk, roster_in
from quizgen.bank import Bank, load_bank
from quizgen.exam.blueprint import MAX_QUESTIONS
from quizgen.exam.blueprint import Blueprint as ExamBlueprint
from quizgen.files.roster import Roster
from quizgen.render.layout import Layout, PageForm, Size
from quizgen.render.screen import Screen
from quizgen.web import site
from quizgen.web.guards import upload_limit
from quizgen.web.strings import language, worded
from quizgen.web.teacher import exams, jobs
from quizgen.web.teacher.common import download, go, kept, uploads, whole_number
from quizgen.web.teacher.wording import t
from quizgen.yamlfile import read_yaml

blueprint = Blueprint("building", __name__, url_prefix="/new")
_Choice = TypeVar("_Choice", bound=str)
_MOST_DRAFTS = 20


@dataclass(frozen=True)
class _Open:
    """A draft, and the form that it came from."""

    draft: Draft
    form: "MultiDict[str, str]"
    roster: Roster | None


def _drafts() -> dict[str, _Open]:
    return kept("teacher.drafts", dict)


def _opened(id: str) -> _Open:
    return _drafts().get(id) or abort(404, t("forgotten"))


def _bank() -> Bank:
    return load_bank(site.current().banks)


@blueprint.get("")
def form() -> str:
    bank, earlier = _bank(), _drafts().get(request.args.get("like", ""))
    plans = {
        name: read_yaml(path).validate(TypeAdapter(ExamBlueprint)) for name, path in bank.blueprints.items()
    }
    return render_template(
        "teacher/build.html",
        course=bank.course,
        screen=Screen(language()),
        stocked={template.topic for template in bank.templates.values()},
        blueprints=plans,
        chosen=earlier.form if earlier else MultiDict({"n": USUAL_QUESTIONS, "variants": 1}),
        roster=earlier and earlier.roster,
        most={"questions": MAX_QUESTIONS, "papers": MAX_PAPERS},
    )


@blueprint.post("")
@upload_limit(20)
def plan() -> Response:
    bank, roster = _bank(), _roster()
    unnamed = (whole_number("spares") or 0) if roster else whole_number("variants")
    sitters = [*(roster.students if roster else ()), *[None] * min(unnamed or 0, MAX_PAPERS + 1)]
    layout = Layout(_one_of("size", get_args(Size)), _one_of("form", get_args(PageForm)))
    lang = language_for(request.form.get("lang"), bank.course.languages)
    with ExitStack() as files:
        asked = _request(bank, files)
        draft = Draft.plan(bank, asked, lang, sitters, layout, shuffle="shuffle" in request.form)
    drafts, id = _drafts(), secrets.token_hex(8)
    for old in list(drafts)[:-_MOST_DRAFTS]:
        drafts.pop(old, None)
    drafts[id] = _Open(draft, request.form.copy(), roster)
    return go(url_for(".preview", id=id))


def _one_of(name: str, choices: tuple[_Choice, ...]) -> _Choice:
    return next((choice for choice in choices if choice == request.form.get(name)), choices[0])


def _roster() -> Roster | None:
    if request.form.get("papers") != "roster":
        return None
    if sent := uploads("roster"):
        return roster_in(sent[0])
    earlier = _drafts().get(request.args.get("like", ""))
    return (earlier and earlier.roster) or abort(400, t("choose_roster"))


def _request(bank: Bank, files: ExitStack) -> Request:
    form = request.form
    if (name := form.get("blueprint", "")) == "own file":
        sent = uploads("blueprint_file") or abort(400, t("choose_blueprint"))
        path = str(files.enter_context(on_disk(sent[0])))
    elif name:
        path = str(bank.blueprints.get(name) or abort(400))
    return Request(
        chapters=chapters_in(",".join(form.getlist("chapter"))),
        topics=tuple(form.getlist("topic")),
        n=None if name else whole_number("n"),
        blueprint=path if name else None,
        auto_only="auto_only" in form,
        title=form.get("title", "").strip() or None,
        date=form.get("date", "").strip() or None,
    )


@blueprint.get("/<id>")
def preview(id: str) -> str:
    opened = _opened(id)
    exam = opened.draft.exam
    return render_template(
        "teacher/preview.html",
        id=id,
        exam=exam,
        sitters=opened.draft.sitters,
        notes=[*(opened.roster.notes if opened.roster else ()), *opened.draft.notes],
        screen=Screen(exam.language, exam.images),
    )


@blueprint.get("/<id>/<any(paper, key):which>.pdf")
def printed(id: str, which: str) -> Response:
    paper, key = _opened(id).draft.printed()
    return download(key if which == "key" else paper, f"{which}.pdf")


@blueprint.post("/<id>/swap/<int:slot>")
def swap(id: str, slot: int) -> Response:
    opened = _opened(id)
    if slot >= len(opened.draft.exam.slots):
        abort(404)
    _drafts()[id] = replace(opened, draft=opened.draft.swapped(slot))
    return go(url_for(".preview", id=id, _anchor=f"slot-{slot}"))


@blueprint.post("/<id>/make")
def make(id: str) -> Response:
    draft, pdf, sheet = _opened(id).draft, "pdf" in request.form, "answer_sheet" in request.form
    # Each swap gives a new ID, so this is a page that another tab has left behind.
    if request.form.get("exam") != draft.exam.id:
        abort(409, t("stale_preview"))
    if (out := exams.shelf() / draft.exam.id).exists():
        abort(409, t("made_before", name=out.name))
    return jobs.start(
        "making", lambda progress: draft.make(out, pdf=pdf, answer_sheet=sheet, progress=progress), _made
    )


def _made(made: Made) -> Response:
    flash(t("made", count=len(made.papers)), "good")
    for note in made.notes:
        flash(worded(note), "warn")
    return redirect(url_for("teacher.exams.show", name=made.folder.name))
