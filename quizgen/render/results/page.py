"""Fills the templates in templates/results/."""

import re
import string
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from html import escape, unescape
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from quizgen.diagrams import Scene
from quizgen.exam.model import LETTERS, Question
from quizgen.grading.decisions import digest
from quizgen.grading.installed import CODE
from quizgen.render import alt_text, fonts, style
from quizgen.render.pages.templating import Page
from quizgen.render.plain_text import plain_formula
from quizgen.render.results.chinese import chinese_css
from quizgen.render.templating import environment_for, say_from, strings_in
from quizgen.resources import shipped

_FOLDER = shipped("templates") / "results"
_PROSE = string.printable + "‘’“”–—…·×\u00a0"
_ASCII = bytes(range(128))
_GLYPH = re.compile("[^\0-\x7f\u2e80-\u9fff\uff00-\uffef]")  # Neither ASCII nor Chinese.
# Control codes, halves of pairs, private characters (which formulas use) and changes of direction.
_UNSHOWN = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\uf8ff\U000f0000-\U0010ffff]"
)
_AS_LATEX = re.compile(r'role="math" aria-label="([^"]*)"')
_MOST_KEPT = 20_000
_SECTIONS = b"<!--sections-->"
_described = lru_cache(maxsize=256)(alt_text.describe)


@cache
def _environment() -> Environment:
    environment = environment_for(_FOLDER)
    environment.filters.update(
        plain=lambda text: _UNSHOWN.sub("\ufffd", text.replace("\r", "")),
        points=lambda points: f"{round(points, 2):g}",
        percent=percent,
        decimals=lambda value: "–" if value is None else f"{value:z.2f}".replace("-", "−"),
    )
    environment.globals.update(LETTERS=LETTERS)
    return environment


def percent(share: float | None) -> str:
    """Only all is 100%, and only none is 0%."""
    if share is None:
        return "–"
    whole = int(share * 100 + 0.5 + 1e-9)
    return f"{min(max(whole, 1), 99) if 1e-9 < share < 1 - 1e-9 else whole}%"


@cache
def _css(name: str) -> str:
    return (_FOLDER / f"{name}.css").read_text(encoding="utf-8")


@cache
def design() -> str:
    """Changes whenever the same marks might give another page."""
    sources = (file.read_text(encoding="utf-8") for file in sorted(_FOLDER.glob("[!.]*")))
    return digest(CODE, *sources, _screen_css())


def _font_rules(characters: str, wanted: Callable[[fonts.Face], bool]) -> str:
    cuts = ((face, data) for face, data in fonts.cut(characters) if wanted(face))
    return "".join(face.rule(f"data:font/ttf;base64,{b64encode(data).decode()}") for face, data in cuts)


@cache
def _screen_css() -> str:
    """Latin prose is set in the face that the formulas match. Other text prefers the reader's own fonts."""
    prose = _font_rules(_PROSE, lambda face: face.family == fonts.TEXT and not (face.italic or face.bold))
    return prose + style.shipped_css("markup") + style.shipped_css("maths")


@lru_cache(maxsize=2)
def _maths_font(characters: frozenset[str]) -> str:
    return _font_rules("".join(characters), lambda face: face.family == fonts.MATHS)


def _spoken(formula: re.Match[str]) -> str:
    """Some screen readers skip what has the role `math` but no MathML, which is too slow to make here."""
    return f'role="img" aria-label="{escape(plain_formula(unescape(formula[1])))}"'


def _figures_in(markdown: str, question: Question | None) -> object:
    """The same address is another figure on another paper."""
    return question.figures if question and "figure:" in markdown else None


@dataclass(frozen=True)
class ResultsPage(Page):
    """Keeps the HTML of each text, which a class shares, and notes the characters that its formulas need."""

    for_pdf: bool = False
    """A PDF needs no words for a screen reader, and printing supplies its fonts and shared CSS."""
    _kept: dict[tuple[object, ...], Markup] = field(default_factory=dict)
    _words: dict[str, str] = field(default_factory=dict)
    _glyphs: set[str] = field(default_factory=lambda: set(string.printable))

    def say(self, name: str, **values: object) -> str:
        """One of results/strings.yaml, or else of the printed pages' strings."""
        if values:
            return self._said(name, values)
        if name not in self._words:  # A page asks for these hundreds of times.
            self._words[name] = self._said(name, {})
        return self._words[name]

    def _said(self, name: str, values: dict[str, object]) -> str:
        if name not in strings_in(_FOLDER):
            return super().say(name, **values)
        return say_from(_FOLDER, name, self.exam.language, values)

    def inline(self, markdown: str, question: Question | None = None) -> Markup:
        key = "inline", markdown, _figures_in(markdown, question)
        return self._kept.get(key) or self._keep(key, Page.inline(self, markdown, question))

    def text(self, markdown: str, question: Question | None = None, lead: str = "") -> Markup:
        key = "text", markdown, _figures_in(markdown, question), lead
        return self._kept.get(key) or self._keep(key, Page.text(self, markdown, question, lead))

    def working(self, markdown: str, question: Question, lead: str = "") -> Markup:
        key = "working", markdown, _figures_in(markdown, question), lead
        return self._kept.get(key) or self._keep(key, Page.working(self, markdown, question, lead))

    def topic(self, topic: str) -> Markup:
        return self.inline(self.exam.course.topics[topic].title[self.exam.language])

    def chapter(self, topic: str) -> str:
        number = self.exam.course.chapter_of[topic]
        return self.say("chapter", number=number)

    def macro(self, template: str, name: str, *arguments: object) -> Markup:
        html: Markup = getattr(_environment().get_template(f"{template}.html").module, name)(self, *arguments)
        return html

    def _keep(self, key: tuple[object, ...], html: Markup) -> Markup:
        if len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        self._kept[key] = html if self.for_pdf else Markup(_AS_LATEX.sub(_spoken, str(html)))
        return self._kept[key]

    def _alt(self, scene: Scene, description: str) -> str:
        return description if self.for_pdf else _described(scene, self.exam.language, description)

    def document(
        self,
        name: str,
        title: str,
        *,
        edition: str = "",
        sections: Sequence[bytes] = (),
        **values: Any,
    ) -> bytes:
        """A whole page, as UTF-8."""
        templates = _environment()
        frame = templates.get_template(f"{name}.html").render(
            page=self, exam=self.exam, sections=sections, **values
        )
        # As text, one mathematical letter would make every character of the page four bytes wide.
        body = frame.encode(errors="replace").replace(_SECTIONS, b"\n".join([*sections, b""]))
        css = _css("common") + _css(name)
        if not self.for_pdf:
            characters = "".join(set(body.translate(None, _ASCII).decode()))
            self._glyphs.update(_GLYPH.findall(characters))
            embedded = _maths_font(frozenset(self._glyphs)) + chinese_css(characters)
            css = _screen_css() + embedded + css + _css("screen")
        head = templates.get_template("head.html").render(
            exam=self.exam, name=name, title=title, edition=edition, css=Markup(css)
        )
        return b"".join([head.encode(errors="replace"), body, b"</body></html>"])
