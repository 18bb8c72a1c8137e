"""Working through the answers that wait for a person, and setting one student's mark."""

import time
from collections.abc import Iterable
from io import BytesIO
from itertools import groupby, islice
from operator import attrgetter

from flask import Blueprint, abort, flash, redirect, render_template, request, send_file, session, url_for
from werkzeug import Response

from quizgen import answers
from quizgen.api.teaching import settling
from quizgen.api.teaching.settling import Overtaken, Ruling
from quizgen.api.teaching.snapshot import Snapshot
from quizgen.grading.checking import has_unread_cell
from quizgen.grading.decisions import Entry, IdenticalAnswers, SetMark, digest, subjects_of
from quizgen.grading.lapsing import seal_of
from quizgen.grading.marking import ticks_in
from quizgen.grading.marks import Mark, StudentMarks, Waiting
from quizgen.grading.submission import Enclosure
from quizgen.render.screen import Screen
from quizgen.web.teacher import access, common, wording
from quizgen.web.teacher.common import classroom, collected, download, go, kept, student_in, whole_number
from quizgen.web.teacher.wording import t

blueprint = Blueprint("marking", __name__, url_prefix="/marking")
_LOOKING_SECONDS = 300
_MOST_UNDOS = 50


def _me() -> access.Marker:
    return access.marker() or abort(403)


def _looking() -> dict[str, tuple[IdenticalAnswers, float]]:
    """What each browser was last shown, and when."""
    return kept("teacher.looking", dict)


def _first_free(groups: Iterable[Waiting]) -> str:
    """Markers are steered round each other. It is no lock, so that one who walks off holds nothing up."""
    me, since = _me().browser, time.monotonic() - _LOOKING_SECONDS
    taken = {shown for browser, (shown, at) in list(_looking().items()) if browser != me and at > since}
    nearest = [waiting.answers for waiting in islice(groups, len(taken) + 1)]
    free = [subject for subject in nearest if subject not in taken]
    return next(map(_address, free or nearest), url_for(".overview"))


def _address(subject: IdenticalAnswers) -> str:
    return url_for(".group", slot=subject.slot, part=subject.part, fingerprint=subject.fingerprint)


def _first_in(place: tuple[int, str]) -> str:
    """Or in the whole queue, if nothing is free there."""
    groups = classroom().now().queue.groups
    return _first_free(sorted(groups, key=lambda waiting: waiting.place != place))


@blueprint.get("")
def overview() -> str:
    now = collected()
    piles = {place: list(waiting) for place, waiting in groupby(now.queue.groups, attrgetter("place"))}
    exam = now.marks.exam
    return render_template("teacher/marking.html", now=now, piles=piles, screen=Screen(exam.language))


@blueprint.get("/<int:slot>/<part>")
def pile(slot: int, part: str) -> Response:
    return redirect(_first_in((slot, part)))


@blueprint.get("/<int:slot>/<part>/<fingerprint>")
def group(slot: int, part: str, fingerprint: str) -> Response | str:
    now, subject = classroom().now(), IdenticalAnswers(fingerprint, slot, part)
    waiting = now.queue.get(subject)
    if waiting is None:
        return pile(slot, part)
    _looking()[_me().browser] = subject, time.monotonic()
    undone = _undone(now, subject)
    return _card(
        now,
        now.students[waiting.students[0]],
        waiting.mark,
        students=waiting.students,
        pile={"left": now.queue.left[slot, part], "marked": now.marked[slot, part]},
        given=undone,
        ticked=undone and ticks_in(undone, waiting.mark.part),
        back=_first_free(now.queue.before(waiting)),
        skip=_first_free(now.queue.after(waiting)),
    )


def _undone(now: Snapshot, subject: IdenticalAnswers) -> SetMark | None:
    """The mark that this marker last took back."""
    mine = (e for e in reversed(now.history.entries) if e.undone and wording.author(e) == _me().name)
    marks = (decision for entry in mine for decision in entry.decisions if isinstance(decision, SetMark))
    return next((mark for mark in marks if mark.answers == subject), None)


def _card(now: Snapshot, one: StudentMarks, mark: Mark, **values: object) -> str:
    exam = now.marks.exam
    return render_template(
        "teacher/mark.html",
        exam=exam,
        one=one,
        mark=mark,
        earlier=one.earlier(mark),
        can_read=answers.is_automatic(mark.part.form.kind),
        is_scanned=settling.is_scanned(mark),
        can_confirm=settling.can_confirm(mark),
        has_unread_cell=settling.is_scanned(mark) and has_unread_cell(mark.part, mark.typed),
        reading=settling.first_reading(mark),
        pages=common.scanned_pages(now, one, mark.part.label),
        seen=now.history.latest,
        against=seal_of(mark.part),
        shown=_shown(mark),
        screen=Screen(exam.language, exam.images),
        **values,
    )


def _shown(mark: Mark) -> str:
    return digest(mark.fingerprint, mark.typed.split(), mark.despite)


def _ruling() -> tuple[Ruling, int]:
    points, reading, comment = (request.form.get(name, "") for name in ("points", "reading", "comment"))
    against, ticked = request.form.get("against", ""), request.form.getlist("ticked")
    return Ruling(points, reading, comment, _me().name, against, ticked), whole_number("seen") or 0


@blueprint.post("/<int:slot>/<part>/<fingerprint>")
def save_group(slot: int, part: str, fingerprint: str) -> Response:
    room, subject = classroom(), IdenticalAnswers(fingerprint, slot, part)
    if waiting := room.now().queue.get(subject):
        common.refuse_unless_shown(_shown(waiting.mark))
    try:
        _remember(settling.settle_group(room, subject, *_ruling()))
    except Overtaken as overtaken:
        _say_overtaken(overtaken.entry)
    else:
        _say_saved(waiting)
    return go(_first_free(room.now().queue.after(waiting)) if waiting else _first_in((slot, part)))


def _tag(entry: Entry) -> str:
    return f"{common.sitting().exam.id} {entry.number}"  # A sign-in may outlast the exam.


def _remember(entry: Entry) -> None:
    session["marked"] = [*session.get("marked", ()), _tag(entry)][-_MOST_UNDOS:]


def _say_saved(waiting: Waiting | None) -> None:
    if waiting and (one := classroom().now().students.get(waiting.students[0])):
        mark = next(
            mark for mark in one.by_slot[waiting.answers.slot] if mark.part.name == waiting.answers.part
        )
        said = "saved_lapsed" if mark.waits_again else "saved_waits" if mark.pending else "saved"
        flash(t(said, score=mark.score, max=mark.part.points, count=len(waiting.students)), "good")


def _say_overtaken(entry: Entry | None) -> None:
    if entry is None:
        flash(t("no_longer_waits"), "warn")
        return
    did = wording.entry(entry, classroom().now().printed)
    flash(t("overtaken", who=wording.author(entry) or t("someone"), did=did, number=entry.number), "bad")


@blueprint.post("/undo")
def undo() -> Response:
    """Takes back this browser's latest mark, never a colleague's, and shows that answer again."""
    mine = session.get("marked", ())
    entries = (e for e in reversed(classroom().now().history.entries) if wording.author(e) == _me().name)
    entry = next((e for e in entries if _tag(e) in mine and subjects_of(e) and not e.undone), None)
    if entry is None:
        abort(400, t("nothing_to_undo"))
    settling.unsettle(classroom(), entry.number)
    session["marked"] = mine[: mine.index(_tag(entry))]
    flash(t("mark_undone", did=wording.entry(entry, classroom().now().printed)[:200]), "good")
    shared = (subject for subject in subjects_of(entry) if isinstance(subject, IdenticalAnswers))
    return go(next(map(_address, shared), url_for(".overview")))


def _own_answer(now: Snapshot, label: str) -> tuple[StudentMarks, Mark]:
    one = student_in(now)
    return one, next((mark for mark in one.marks if mark.part.label == label), None) or abort(404)


@blueprint.get("/one/<label>")
def single(label: str) -> str:
    now = classroom().now()
    one, mark = _own_answer(now, label)
    given = mark if mark.by_teacher else None
    ticked = mark.ticked if given or mark.pending else mark.judgement.items
    return _card(now, one, mark, students=(one.student.id,), pile=None, given=given, ticked=ticked)


@blueprint.post("/one/<label>")
def save_single(label: str) -> Response:
    one, mark = _own_answer(classroom().now(), label)
    common.refuse_unless_shown(_shown(mark))
    try:
        _remember(settling.settle_one(classroom(), one, mark, *_ruling()))
    except Overtaken as overtaken:
        _say_overtaken(overtaken.entry)
        return go(url_for(".single", label=label, student=one.student.id))
    flash(t("mark_set", label=label), "good")
    return go(url_for("teacher.results.student", student=one.student.id))


@blueprint.post("/zero")
def zero() -> Response:
    one = student_in(collected())
    common.refuse_unless_shown(common.waiting_digest(one))
    if settling.has_only_files(one):
        _remember(settling.give_zero(classroom(), one, _me().name, whole_number("seen") or 0))
        flash(t("zero_given", student=one.student.id), "good")
    return go(url_for(".overview"))


@blueprint.get("/pictures/<sha256>")
def picture(sha256: str) -> Response:
    """Always as a picture, whatever a student's file really holds. Browsers tell the formats apart."""
    return send_file(BytesIO(classroom().records.file(sha256)), "image/jpeg")


@blueprint.get("/files/<sha256>")
def enclosure(sha256: str) -> Response:
    suffix = Enclosure(sha256, request.args.get("name", "")).suffix
    return download(classroom().records.file(sha256), f"{sha256:.16}{suffix}")
