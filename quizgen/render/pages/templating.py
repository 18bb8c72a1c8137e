"""Fills the templates in templates/pages/."""

import re
from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import Any

from jinja2 import Environment
from markupsafe import Markup, escape

from quizgen import answers
from quizgen.diagrams import Scene
from quizgen.errors import QuizgenError
from quizgen.exam.model import LETTERS, Exam, Paper, Part, Question
from quizgen.render import figures, fonts, markup, style
from quizgen.render.addresses import picture_at
from quizgen.render.layout import Layout
from quizgen.render.pages.extent import extent, option_columns, plain_extent
from quizgen.render.pages.tables import is_by_rubric
from quizgen.render.templating import environment_for, say_from
from quizgen.resources import shipped

_FOLDER = shipped("templates") / "pages"
_LONE_FORMULA = re.compile(r"(?:\A|(?<=\n\n))\$(?=[^$]+\$[.,。，]?(?:\n\n|\s*\Z))")
_SHORT_BOX = 13.5  # In ems, with the gaps on either side of its note.
_POINTER_GAPS = 3.0  # In ems.
_MOST_WORKING_LINES = 3
# These follow the footer's lengths in pages.css and base.html.
_FOOTER_TYPE = 0.77  # Of the text's size.
_BESIDE_CODE = 205  # In points.
_PAGE_NUMBER, _FOOTER_GAPS = 10.0, 2.0  # In the footer's ems.
_FIGURE_TYPE_SIZE = 11  # Figures are drawn to suit text of this size, and grow with large print.


def _css_string(text: str) -> Markup:
    escaped = re.sub(r"[^\w \u00a0-\U0010ffff]", lambda match: f"\\{ord(match[0]):06x} ", text)
    return Markup(f'"{escaped}"')


@cache
def _environment() -> Environment:
    environment = environment_for(_FOLDER)
    environment.filters["css_string"] = _css_string
    environment.globals.update(LETTERS=LETTERS, is_by_rubric=is_by_rubric)
    return environment


@dataclass(frozen=True)
class Page:
    """What templates call, as `page`."""

    exam: Exam
    layout: Layout

    def say(self, name: str, **values: object) -> str:
        return say_from(_FOLDER, name, self.exam.language, values)

    def inline(self, markdown: str, question: Question | None = None) -> Markup:
        return Markup(markup.inline_html(markdown, images=self._images(question)))

    def text(self, markdown: str, question: Question | None = None, lead: str = "") -> Markup:
        """Paragraphs, the first of them opened by `lead`."""
        html = markup.to_html(markdown, images=self._images(question))
        if html.startswith("<p>"):
            return Markup(f"<p>{escape(lead)}{html.removeprefix('<p>')}")
        return Markup(f"<p>{escape(lead)}</p>{html}" if lead else html)

    def working(self, markdown: str, question: Question, lead: str = "") -> Markup:
        """As `text`, but a formula that is a paragraph by itself has full-size fractions."""
        return self.text(_LONE_FORMULA.sub(r"$\\displaystyle ", markdown), question, lead)

    def footer(self, paper: Paper, has_code: bool) -> str:
        """Whose paper it is. A name that doesn't fit on the line goes below it, whole."""
        start = f"{self.say('paper')} {paper.id}"
        if not paper.student:
            return start
        start, name = f"{start}  ·  {paper.student.id}", paper.student.name
        em = _FOOTER_TYPE * self.layout.type_size
        room = _BESIDE_CODE / em if has_code else self.layout.width / em - _PAGE_NUMBER
        fits = plain_extent(start + name).width + _FOOTER_GAPS <= room
        return ("  ·  " if fits else "\n").join(filter(None, [start, name]))

    def explains(self, question: Question, part: Part, mistake: str) -> bool:
        """Whether this is the first part of its question in which the mistake is made."""
        made = (
            one
            for one in question.parts
            for slip in one.slips
            if slip.mistake == mistake and not slip.inherited
        )
        return next(made) is part

    def precision(self, part: Part) -> Markup:
        return self.inline(answers.precision(part.form, self.exam.language))

    def key(self, part: Part) -> str:
        """The key as Markdown, with the second accepted one if there is one."""
        if part.is_unanswerable:
            return self.say("no_right_option", answer=part.shown)
        others = (answers.display(part.form, key, self.exam.language) for key in part.keys[1:])
        return self.say("or").join(dict.fromkeys([part.shown, *others])) if part.shown else ""

    def columns(self, part: Part) -> int:
        return option_columns((option.text for option in part.options), self.layout.measure)

    def has_room_beside(self, question: Question, part: Part) -> bool:
        """Whether a short answer's box fits on the line of its wording, as it needs no room to work in."""
        note = answers.precision(part.form, self.exam.language)
        return not self.layout.room(part.lines - 1) and self.fits_beside(question, part, note, _SHORT_BOX)

    def fits_beside(self, question: Question, part: Part, note: str, more: float = _POINTER_GAPS) -> bool:
        """Whether the note, and so many ems more, fit on the line of the part's wording."""
        if len(question.parts) == 1 or part.options or re.search(r"\n\n|\$\$|!\[", part.ask):
            return False
        return extent(part.ask).width + extent(note).width + more <= self.layout.measure

    def form_asked(self, part: Part) -> str:
        """The precision, and what the shape of the answer's space would have shown, as Markdown."""
        names = {"multi": "all_that_apply", "truefalse": "form_truefalse", "matrix": "form_matrix"}
        name = "form_vector" if part.is_vector else names.get(part.form.kind)
        notes = name and self.say(name), answers.precision(part.form, self.exam.language)
        return self.say("comma").join(filter(None, notes))

    def place_on_sheet(self, question: Question, part: Part) -> str:
        is_drawing = self.exam.templates[question.template].section_kind == "drawing"
        names = {"diagram": "draw_on_sheet", "open": "draw_on_sheet" if is_drawing else "write_on_sheet"}
        return self.say(names.get(part.form.kind, "to_sheet"), label=part.label)

    def room_to_work(self, part: Part) -> int:
        """On a paper with an answer sheet. Room after a written answer or a drawing would be taken for it."""
        if part.is_free_form:
            return 0
        return self.layout.room(min(ceil(part.lines / 2), _MOST_WORKING_LINES))

    def letter(self, part: Part) -> str:
        return part.label.lstrip("0123456789")

    def logo(self) -> str | None:
        return style.logo_url(self.layout)

    def _alt(self, scene: Scene, description: str) -> str:
        return description

    def _images(self, question: Question | None) -> markup.Images:
        def image(address: str, description: str) -> str:
            shown = picture_at(address, question, self.exam.images)
            if isinstance(shown, Scene):
                svg = figures.to_svg(shown, self.exam.language)
                width = min(shown.width, figures.MAX_WIDTH) / _FIGURE_TYPE_SIZE
                return (
                    f'<img class="figure scene" src="{style.data_url(svg.encode(), "image/svg+xml")}" '
                    f'alt="{escape(self._alt(shown, description))}" style="width:{width:.1f}em">'
                )
            if shown:
                return f'<img class="figure" src="{escape(shown)}" alt="{escape(description)}">'
            raise QuizgenError(f"The exam has no `{address}` to print.")

        return image


def fill(template: str, exam: Exam, layout: Layout, **values: Any) -> str:
    page = Page(exam, layout)
    html = (
        _environment().get_template(f"{template}.html").render(page=page, exam=exam, layout=layout, **values)
    )
    # One name must not stop the printing for a whole class.
    papers = [values["paper"]] if "paper" in values else exam.papers
    names = "".join(paper.student.name for paper in papers if paper.student)
    for character in fonts.missing(names, layout.style):
        html = html.replace(character, "□")
    return re.sub(r"(</(?:p|div|h\d|tr|td|table)>)\s+", r"\1", html)  # WeasyPrint makes a box of every gap.
