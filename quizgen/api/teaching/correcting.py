"""A template of an exam as a file to edit, and the correction that comes back."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import yaml
from pydantic import BaseModel

from quizgen.api.corrections import correction_from_file
from quizgen.api.teaching.uploads import Upload, on_disk
from quizgen.bank import Template
from quizgen.bank.text import IMAGE
from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.revision import KeyChange, by_part, key_changes, revise


def template_file(exam: Exam, name: str) -> bytes:
    """From the exam, since the bank may have changed since, or be on another machine."""
    template = exam.templates[name]
    own_terms = {word: said for word, said in template.terms.items() if exam.course.terms.get(word) != said}
    written = _yaml(template.model_copy(update={"terms": own_terms}), leaving={"id", "graph", "images"})
    # A picture's own path leads nowhere once the file has left its bank.
    return IMAGE.sub(lambda found: _relinked(found[0], found[2], template), written).encode()


def correction_in(upload: Upload, exam: Exam, name: str) -> d.CorrectTemplate:
    """The exam supplies the pictures and the diagram that `template_file` refers to."""
    template = exam.templates[name]
    with on_disk(upload) as path:
        for image in template.images.values():
            path.with_name(image.name).write_bytes(base64.b64decode(image.url.partition(",")[2]))
        if template.graph:
            (diagrams := path.with_name("diagrams")).mkdir()
            file = diagrams / Path(f"{template.diagram}.yaml").name
            file.write_text(_yaml(template.graph, leaving=set()), encoding="utf-8")
        return correction_from_file(exam, name, path)


def changes_nothing(correction: d.CorrectTemplate, exam: Exam) -> bool:
    """`exam` has the corrections so far."""
    name = correction.template.id
    corrected = revise(replace(exam, papers=()), [correction]).exam
    return (
        template_file(corrected, name) == template_file(exam, name)
        and correction.template.graph == exam.templates[name].graph
        and corrected.mistakes == exam.mistakes
    )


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


def _relinked(markup: str, link: str, template: Template) -> str:
    image = template.images.get(link)
    return markup.replace(f"({link})", f"({image.name})") if image else markup


class _Dumper(yaml.SafeDumper):
    """Writes as a bank's author would. A bank reads every scalar as text, so numbers need no quotes."""

    yaml_implicit_resolvers = {}

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(self.DEFAULT_SCALAR_TAG, value, "|" if "\n" in value else None)


def _yaml(model: BaseModel, leaving: set[str]) -> str:
    fields = model.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=leaving)
    return yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)
