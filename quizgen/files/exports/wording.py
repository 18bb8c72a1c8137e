"""Questions and solutions as HTML for a platform, which sets the maths itself and shows PNG pictures."""

import hashlib
import re
from base64 import b64decode
from dataclasses import dataclass, field
from functools import cache
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

import resvg_py
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from PIL import Image

from quizgen import answers
from quizgen.errors import QuizgenError
from quizgen.exam.model import LETTERS, Exam, Part, Question
from quizgen.files.exports.gaps import diagnosis
from quizgen.language import Phrase
from quizgen.render import figures, fonts, markup, maths
from quizgen.render.layout import Layout
from quizgen.render.pages.templating import Page
from quizgen.resources import shipped

_ZOOM = 2  # Sharp on dense screens.
_PLAIN_NUMBERS = Phrase(
    "Type each number in plain digits, such as -1234.5, with no unit, arithmetic or thousands separator.",
    "数值请直接用数字填写，例如 -1234.5，不要带单位、算式或千位分隔符。",
)
_NOT_IN_MATHJAX = {
    r"\argmax": r"\operatorname*{arg\,max}",
    r"\argmin": r"\operatorname*{arg\,min}",
    r"\bm": r"\boldsymbol",
    r"\coloneqq": r"\mathrel{:=}",
    r"\degree": r"^{\circ}",
    r"\textnormal": r"\text",
}
_COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.)")
_TEXT = re.compile(r"(\\(?:text(?:rm|it|bf|sf|tt)?|mbox))\{([^{}]*)\}")
_ESCAPE_IN_TEXT = re.compile(r"(\\[_%#&,;: ]|~)")
_CELL = re.compile(r'<(t[hd])(?: style="([^"]*)")?>')


@cache
def _macros() -> Any:
    loader = FileSystemLoader(shipped("templates") / "exports")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(LETTERS=LETTERS, diagnosis=diagnosis)
    return environment.get_template("question.html").module


@dataclass(frozen=True)
class Wording:
    exam: Exam
    address: str
    """What comes before a picture's name in the HTML."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    """Those shown so far, named by their content so that a name gives nothing away."""
    _tags: dict[str, str] = field(default_factory=dict)

    @property
    def page(self) -> Page:
        return Page(self.exam, Layout())

    def fill(self, macro: str, *arguments: object) -> Markup:
        """One of templates/exports/question.html."""
        return Markup(getattr(_macros(), macro)(self, *arguments).strip())

    def instructions(self) -> Markup:
        rules = [self.page.say("rule_logarithms"), self.page.say("rule_rounding")]
        own = self.exam.heading.instructions
        return self.text("\n\n".join([*rules, _PLAIN_NUMBERS[self.exam.language], own]))

    def text(self, markdown: str, question: Question | None = None) -> Markup:
        html = markup.to_html(markdown, maths=_formula, images=self._images(question))
        # A platform has none of our CSS.
        html = html.replace('<table class="data">', '<table border="1" style="border-collapse:collapse">')
        return Markup(_CELL.sub(r'<\1 style="padding:0.2em 0.7em;\2">', html))

    def inline(self, markdown: str, question: Question | None = None) -> Markup:
        """Without a question, a picture gives way to its description."""
        return Markup(markup.inline_html(markdown, maths=_formula, images=self._images(question)))

    def precision(self, part: Part) -> Markup:
        note = self.page.say("all_that_apply") if part.form.kind == "multi" else ""
        return self.inline(note or answers.precision(part.form, self.exam.language))

    def shown(self, part: Part, letters: str) -> str:
        """Options by their text, since the platform shuffles them."""
        options = zip(LETTERS, part.options, strict=False)
        return Phrase("; ", "；")[self.exam.language].join(o.text for name, o in options if name in letters)

    def key(self, part: Part) -> str:
        if not part.options:
            return self.page.key(part)
        return self.page.say("or").join(dict.fromkeys(self.shown(part, key.value) for key in part.keys))

    def pictures_in(self, html: str) -> dict[str, bytes]:
        names = re.findall(f'<img src="{re.escape(self.address)}([^"]+)"', html)
        return {name: self.pictures[name] for name in names}

    def _images(self, question: Question | None) -> markup.Images | None:
        def image(address: str, description: str) -> str:
            kind, _, name = address.partition(":")
            scenes = {str(number): scene for number, scene in enumerate(question.figures if question else ())}
            if kind == "figure" and name in scenes:
                source = figures.to_svg(scenes[name], self.exam.language)
            elif kind == "image" and name in self.exam.images:
                source = self.exam.images[name]
            else:
                raise QuizgenError(f"The exam has no `{address}` to export.")
            if source not in self._tags:
                self._tags[source] = self._keep(source)
            return Markup('<img {} alt="{}" style="max-width:100%;height:auto">').format(
                Markup(self._tags[source]), description
            )

        return image if question else None

    def _keep(self, source: str) -> str:
        """Stores an SVG or a `data:` URL as a picture, and gives the attributes that show it."""
        content = b64decode(source.partition(",")[2]) if source.startswith("data:") else source.encode()
        is_drawing = source.startswith(("<svg", "data:image/svg"))
        try:
            content = _png(content) if is_drawing else content
            content = _in_greys(content) if source.startswith("<svg") else content
            with Image.open(BytesIO(content)) as picture:
                name = f"{hashlib.sha256(content).hexdigest()[:16]}.{str(picture.format).lower()}"
                width = picture.width // (_ZOOM if is_drawing else 1)
        except (ElementTree.ParseError, ValueError, OSError, Image.DecompressionBombError) as error:
            raise QuizgenError(f"A picture in the exam can't be read: {error}") from None
        self.pictures[name] = content
        return f'src="{self.address}{name}" width="{width}"'


def _png(svg: bytes) -> bytes:
    drawing = ElementTree.fromstring(svg)
    for element in drawing.iter():  # A colleague's drawing must not pull in a file from this disk.
        links = [name for name in element.attrib if name.endswith("href")]
        for name in links:
            if not element.attrib[name].startswith(("#", "data:image/")):
                del element.attrib[name]
    has_text = drawing.find(".//{*}text") is not None
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(drawing, encoding="unicode"),
            background="#fff",
            dpi=96,
            zoom=_ZOOM,
            skip_system_fonts=not has_text,
            font_dirs=[str(fonts.FOLDER)] if has_text else None,
        )
    )


def _in_greys(png: bytes) -> bytes:
    """Our own figures have no colour, and take far less room this way."""
    out = BytesIO()
    Image.open(BytesIO(png)).convert("L").save(out, "PNG")
    return out.getvalue()


def _formula(latex: str, display: bool) -> str:
    latex = _COMMAND.sub(lambda command: _NOT_IN_MATHJAX.get(command[0], command[0]), latex)
    latex = _TEXT.sub(_without_escapes, latex)
    latex = latex.replace(r",\ -", r",\ {-}")  # After a space, MathJax would take the sign for a subtraction.
    if not display:
        return maths.delimited(latex)
    # `\( \)` is the one pair of delimiters that every platform knows.
    centred = maths.delimited(rf"\displaystyle {latex}")
    return f'<span style="display:block;text-align:center;margin:0.5em 0">{centred}</span>'


def _without_escapes(text: re.Match[str]) -> str:
    r"""MathJax prints the backslash of a `\_` inside `\text`, so such signs are moved out into the maths."""
    runs = _ESCAPE_IN_TEXT.split(text[2])
    if len(runs) == 1:
        return text[0]
    pieces = (run if index % 2 else f"{text[1]}{{{run}}}" for index, run in enumerate(runs) if run)
    return "{" + "".join(pieces) + "}"
