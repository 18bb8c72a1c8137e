"""A QTI 1.2 zip for Canvas.

A group draws its items one by one, which would mix the parts of different variants. So an exam is one quiz
of groups only if each question is a single item. Otherwise there is a quiz for each variant.
"""

import hashlib
from collections.abc import Iterable, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from quizgen.files.exports.elements import Element, add, document
from quizgen.files.exports.job import Built, File, Format, Job, how_many
from quizgen.files.exports.qti_items import Item, add_fields, items_of
from quizgen.files.exports.wording import Wording
from quizgen.files.exports.writing import write_variants
from quizgen.language import Message, Phrase

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"

Group = Sequence[Item]
"""Items of which a student gets one."""


def build(job: Job) -> Built:
    exam = job.revision.exam
    written = write_variants(job, "%24IMS-CC-FILEBASE%24/images/", items_of)
    slots, wording = written.slots, written.wording
    quizzes = _quizzes(slots)
    files, idents = {}, []
    for number, groups in enumerate(quizzes, 1):
        title = f"{exam.heading.title} {exam.id}" + f" ({number})" * (len(quizzes) > 1)
        # Canvas replaces a quiz that it already has under the same identifier.
        digests = [[item.digest for item in group] for group in groups]
        ident = "q" + hashlib.sha256(repr((title, digests)).encode()).hexdigest()[:24]
        files[f"{ident}/{ident}.xml"] = _assessment(ident, title, groups)
        files[f"{ident}/assessment_meta.xml"] = _settings(ident, title, wording)
        idents.append(ident)
    pictures = {f"images/{name}": content for name, content in written.pictures.items()}
    package = _zipped({"imsmanifest.xml": _manifest(idents, pictures)} | files | pictures)
    meaning = Message(
        f"{how_many(len(quizzes), 'quiz', 'quizzes')} of {how_many(len(slots), 'question')}",
        f"{len(quizzes)} 个测验，每个 {len(slots)} 道题",
    )
    advice = _advice(slots, len(quizzes), bool(pictures))
    return Built([File("qti.zip", package, meaning)], [*written.notes, *advice])


FORMAT = Format(
    build,
    "QTI",
    Phrase("Canvas", "Canvas"),
    Phrase("The questions, as a QTI package.", "QTI 格式的题目包。"),
    options=("variants",),
)


def _quizzes(slots: Sequence[Sequence[Sequence[Item]]]) -> list[list[Group]]:
    if all(len(items) == 1 for variants in slots for items in variants):
        return [[[item for (item,) in variants] for variants in slots]]
    return [
        [[item] for variants in slots for item in variants[number % len(variants)]]
        for number in range(max(map(len, slots)))
    ]


def _advice(slots: Sequence[Sequence[Sequence[Item]]], quizzes: int, has_pictures: bool) -> list[str]:
    advice: list[str] = []
    if quizzes > 1:
        several = [
            f"Q{n}" for n, variants in enumerate(slots, 1) if any(len(items) > 1 for items in variants)
        ]
        advice.append(
            Message(
                f"Canvas can't draw the parts of one variant together ({', '.join(several)}), so each "
                "variant is a quiz: assign each student one. --variants sets how many there are.",
                f"Canvas 无法成组抽取同一变体的各小题（{'、'.join(several)}），因此每个变体各是一个测验，"
                "请给每名学生指定一个。可用 --variants 设置数量。",
            )
        )
    if has_pictures:
        advice.append(
            Message(
                "The pictures include those of solutions: keep their folder in Files hidden.",
                "图片中含有解答用图，请在 Canvas 的“文件”中隐藏其文件夹。",
            )
        )
    return [
        *advice,
        Message(
            "Quizzes arrive unpublished, and hide results and solutions until you show them.",
            "导入的测验处于未发布状态；在你开放之前，学生看不到成绩和解答。",
        ),
    ]


def _assessment(ident: str, title: str, groups: Sequence[Group]) -> bytes:
    root = Element("questestinterop", xmlns=_QTI)
    assessment = add(root, "assessment", ident=ident, title=title)
    add_fields(assessment, cc_maxattempts=1)
    top = add(assessment, "section", ident="root_section")
    for place, group in enumerate(groups, 1):
        section = top
        if len(group) > 1:
            section = add(top, "section", ident=f"{ident}_{place}", title=group[0].title)
            selection = add(section, "selection_ordering/selection")
            add(selection, "selection_number", 1)
            add(selection, "selection_extension/points_per_item", group[0].points)
        for number, item in enumerate(group, 1):
            section.append(item.element(f"{ident}_{place}_{number}"))
    return document(root)


def _settings(ident: str, title: str, wording: Wording) -> bytes:
    root = Element("quiz", identifier=ident, xmlns=_CANVAS)
    settings = {
        "title": title,
        "description": wording.instructions(),
        "shuffle_answers": "true",
        "scoring_policy": "keep_highest",
        "hide_results": "always",
        "quiz_type": "assignment",
        "points_possible": f"{wording.exam.papers[0].points:g}",
        "show_correct_answers": "false",
        "time_limit": wording.exam.heading.minutes,
        "allowed_attempts": 1,
        "one_question_at_a_time": "false",
        "available": "false",
    }
    for tag, value in settings.items():
        if value is not None:
            add(root, tag, value)
    return document(root)


def _manifest(quizzes: Sequence[str], pictures: Iterable[str]) -> bytes:
    root = Element("manifest", identifier=f"{quizzes[0]}_manifest", xmlns=_PACKAGE)
    metadata = add(root, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(root, "organizations")
    resources = add(root, "resources")
    for ident in quizzes:
        quiz = add(resources, "resource", identifier=ident, type="imsqti_xmlv1p2")
        add(quiz, "file", href=f"{ident}/{ident}.xml")
        add(quiz, "dependency", identifierref=f"{ident}_settings")
        path = f"{ident}/assessment_meta.xml"
        settings = add(resources, "resource", identifier=f"{ident}_settings", type=_SETTINGS_TYPE, href=path)
        add(settings, "file", href=path)
    for path in pictures:
        picture = add(resources, "resource", identifier=path.replace("/", "_"), type="webcontent", href=path)
        add(picture, "file", href=path)
    return document(root)


def _zipped(files: dict[str, bytes]) -> bytes:
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=3)
    return out.getvalue()
