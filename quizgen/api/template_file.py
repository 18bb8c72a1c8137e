"""A template of an exam as a file to edit."""

from dataclasses import replace

import yaml
from pydantic import BaseModel

from quizgen.bank import Template
from quizgen.bank.text import IMAGE
from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.revision import revise


def template_file(exam: Exam, name: str) -> bytes:
    """From the exam, since the bank may have changed since, or be on another machine."""
    template = exam.templates[name]
    own_terms = {word: said for word, said in template.terms.items() if exam.course.terms.get(word) != said}
    written = as_yaml(template.model_copy(update={"terms": own_terms}), leaving={"id", "graph", "images"})
    # A picture's own path leads nowhere once the file has left its bank.
    return IMAGE.sub(lambda found: _relinked(found[0], found[2], template), written).encode()


def changes_nothing(correction: d.CorrectTemplate, exam: Exam) -> bool:
    """`exam` has the corrections so far."""
    name = correction.template.id
    corrected = revise(replace(exam, papers=()), [correction]).exam
    return (
        template_file(corrected, name) == template_file(exam, name)
        and correction.template.graph == exam.templates[name].graph
        and corrected.mistakes == exam.mistakes
    )


def _relinked(markup: str, link: str, template: Template) -> str:
    image = template.images.get(link)
    return markup.replace(f"({link})", f"({image.name})") if image else markup


class _Dumper(yaml.SafeDumper):
    """Writes as a bank's author would. A bank reads every scalar as text, so numbers need no quotes."""

    yaml_implicit_resolvers = {}

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(self.DEFAULT_SCALAR_TAG, value, "|" if "\n" in value else None)


def as_yaml(model: BaseModel, leaving: set[str]) -> str:
    fields = model.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=leaving)
    return yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)
