"""The files of the exam that is being given, and of those in out/."""

import tempfile
import zipfile
from datetime import UTC, datetime
from pathlib import Path

from flask import Blueprint, abort, render_template, request, send_file, send_from_directory
from werkzeug import Response

from quizgen.api.export import Exported, export
from quizgen.api.hand_ins import collect_if_sat
from quizgen.files.exports.formats import formats
from quizgen.files.folder import ExamFolder
from quizgen.files.outdated import OUTDATED
from quizgen.web import site
from quizgen.web.teacher import common, jobs

blueprint = Blueprint("exams", __name__, url_prefix="/exams")
blueprint.add_app_template_global(formats, "export_formats")
SERVED = "-"
"""In an address, the name of the exam that is being given."""
_BUNDLES = {"handout": "handout", "keys": "keys", "feedback": "results/feedback"}


def shelf() -> Path:
    """Where new exams go, as with `quizgen make`."""
    return Path("out").resolve()


def _shelved() -> dict[str, datetime]:
    """When each was made, by its folder's name, newest first."""
    made = sorted(
        ((file.stat().st_mtime, file.parent.name) for file in shelf().glob("*/exam.json")), reverse=True
    )
    return {name: datetime.fromtimestamp(time, UTC) for time, name in made}


def _folder(name: str) -> ExamFolder:
    if name == SERVED:
        return common.folder()
    return ExamFolder(shelf() / name) if name in _shelved() else abort(404)


@blueprint.get("")
def listing() -> str:
    return render_template("teacher/exams.html", exams=_shelved(), shelf=shelf())


@blueprint.get("/<name>")
def show(name: str) -> str:
    folder = _folder(name)
    is_served = folder.root == site.current().folder
    return render_template(
        "teacher/exam.html",
        name=name,
        root=folder.root,
        exam=common.sitting().exam if is_served else folder.outline(),
        is_served=is_served,
        files={kind: {path.name for path in (folder.root / kind).glob("*")} for kind in ("handout", "keys")},
    )


@blueprint.get("/<name>/papers.csv")
def paper_list(name: str) -> Response:
    return send_file(_folder(name).paper_list, as_attachment=True)


@blueprint.get("/<name>/<any(handout, keys, exports):kind>/<file>")
def file(name: str, kind: str, file: str) -> Response:
    return send_from_directory(_folder(name).root / kind, file, as_attachment=True)


@blueprint.get("/<name>/<any(handout, keys, feedback):kind>.zip")
def bundle(name: str, kind: str) -> Response:
    root = _folder(name).root
    files = filter(Path.is_file, (root / _BUNDLES[kind]).glob("[!.]*"))
    paths = sorted(path for path in files if path.suffix != OUTDATED) or abort(404)
    packed = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path in paths:
            archive.write(path, f"{kind}/{path.name}")
    packed.seek(0)
    return send_file(packed, as_attachment=True, download_name=f"{kind}.zip")


@blueprint.post("/<name>/export")
def start_export(name: str) -> Response:
    root, format, exam = _folder(name).root, request.form["format"], None
    if name == SERVED:
        common.sitting().collect()
        exam = common.sitting().exam
    else:  # Within the job, what this records would be told as if it were the served exam's.
        collect_if_sat(ExamFolder(root))

    def show_files(exported: Exported) -> str:
        return render_template("teacher/exported.html", name=name, exported=exported)

    return jobs.start(
        "exporting", lambda progress: export(root, format, progress=progress, exam=exam), show_files
    )
