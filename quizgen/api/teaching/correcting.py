"""A corrected template that comes back as an upload, and the keys that a decision changed."""

import base64
from collections.abc import Sequence
from pathlib import Path

from quizgen.api.corrections import correction_from_file
from quizgen.api.teaching.uploads import Upload, on_disk
from quizgen.api.template_file import as_yaml
from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.revision import KeyChange, by_part, key_changes, revise


def correction_in(upload: Upload, exam: Exam, name: str) -> d.CorrectTemplate:
    """The exam supplies the pictures and the diagram that `template_file` refers to."""
    template = exam.templates[name]
    with on_disk(upload) as path:
        for image in template.images.values():
            path.with_name(image.name).write_bytes(base64.b64decode(image.url.partition(",")[2]))
        if template.graph:
            (diagrams := path.with_name("diagrams")).mkdir()
            file = diagrams / Path(f"{template.diagram}.yaml").name
            file.write_text(as_yaml(template.graph, leaving=set()), encoding="utf-8")
        return correction_from_file(exam, name, path)


def keys_changed_by(entry: d.Entry, entries: Sequence[d.Entry], printed: Exam) -> list[list[KeyChange]]:
    """For each part whose key it changed when it was made, that change on every paper."""
    earlier = [one for e in entries if e.number < entry.number and not e.undone for one in e.decisions]
    own = [one for one in entry.decisions if isinstance(one, d.AboutKeys)]
    so_far = [*(one for one in earlier if isinstance(one, d.AboutKeys)), *own]
    changes = []
    for name in set(map(d.template_of, own)):
        revised = revise(printed, [one for one in so_far if d.template_of(one) == name]).exam
        changes += key_changes(printed, earlier, name, revised)
    return by_part(changes)
