"""Questions and solutions as HTML for a platform, which sets the maths itself and shows PNG pictures."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any

from markupsafe import Markup

from quizgen import answers
from quizgen.diagrams import Scene
from quizgen.errors import QuizgenError
from quizgen.exam.model import LETTERS, Exam, Part, Question
from quizgen.files.exports.gaps import diagnosis
from quizgen.files.exports.pictures import Pictures
from quizgen.language import Phrase
from quizgen.render import alt_text, figures, markup, maths
from quizgen.render.addresses import picture_at
from quizgen.render.layout import Layout
from quizgen.render.pages.front import conventions
from quizgen.render.pages.templating import Page
from quizgen.render.templating import environment_for
from quizgen.resources import shipped

_PLAIN_NUMBERS = Phrase(
    "Type each number in plain digits, such as -1234.5, with no unit, arithmetic or thousands separator.",
    "数值请直接用数字填写，例如 -1234.5，不要带单位、算式或千位分隔符。",
)
_NOT_IN_MATHJAX = {
    r"\argmax": r"\operatorname*{arg\,max}",
    r"\argmin": r"\operatorname*{arg\,min}",
    r"\bm": r"\boldsymbol",
    r"\coloneqq": r"\mathrel{:=}",
    r"\degree": r"{^\circ}",
    r"\textnormal": r"\text",
    r"\xLeftarrow": r"\mathop{\Longleftarrow}\limits^",
    r"\xLeftrightarrow": r"\mathop{\Longleftrightarrow}\limits^",
    r"\xRightarrow": r"\mathop{\Longrightarrow}\limits^",
    r"\xleftrightarrow": r"\mathop{\longleftrightarrow}\limits^",
    r"\xrightleftharpoons": r"\mathop{\rightleftharpoons}\limits^",
}
_COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.)")
_TEXT = re.compile(r"(\\(?:text(?:rm|it|bf|sf|tt)?|mbox))\{([^{}]*)\}")
_ESCAPE_IN_TEXT = re.compile(r"(\\[_%#&,;: ]|~)")
_CELL = re.compile(r'<(t[hd])(?: style="([^"]*)")?>')
_MOODLE_MISREADS = re.compile(
    r"\{(?=#|\d*:[A-Z]|[^}<]*<)"  # as a gap, or as a formula's group, in which it escapes every tag
    r"|(?<=\\\\)[(\[]"  # as the start of a formula
    r"|(?<=\()[hny ](?=\))|(?<=:)[()]|(?<=[:;8BPV^|}])-(?=[][()|./DIPXop])"  # as a smiley, such as f(y)
)


@cache
def _macros() -> Any:
    environment = environment_for(shipped("templates") / "exports")
    environment.globals.update(LETTERS=LETTERS, diagnosis=diagnosis)
    return environment.get_template("question.html").module


@dataclass(frozen=True)
class Wording:
    exam: Exam
    address: str
    """What comes before a picture's name in the HTML."""
    pictures: Pictures = field(default_factory=Pictures)

    @cached_property
    def page(self) -> Page:
        return Page(self.exam, Layout())

    def fill(self, macro: str, *arguments: object) -> Markup:
        """One of templates/exports/question.html."""
        return _inert(getattr(_macros(), macro)(self, *arguments).strip())

    def instructions(self) -> Markup:
        names = [*conventions(self.exam, self.exam.papers[0]), "rounding"]
        rules = [self.page.say(f"rule_{name}") for name in names]
        own = self.exam.heading.instructions
        return self.text("\n\n".join([*rules, _PLAIN_NUMBERS[self.exam.language], own]))

    def text(self, markdown: str, question: Question | None = None) -> Markup:
        return self._html(markdown, question, is_inline=False)

    def inline(self, markdown: str, question: Question | None = None) -> Markup:
        """Without a question, a picture gives way to its description."""
        return self._html(markdown, question, is_inline=True)

    def precision(self, part: Part) -> Markup:
        note = self.page.say("all_that_apply") if part.form.kind == "multi" else ""
        return self.inline(note or answers.precision(part.form, self.exam.language))

    def shown(self, part: Part, letters: str) -> str:
        """Options by their text, since the platform shuffles them."""
        return Phrase("; ", "；")[self.exam.language].join(
            o.text for name, o in part.lettered.items() if name in letters
        )

    def key(self, part: Part) -> str:
        if not part.options:
            return self.page.key(part)
        return self.page.say("or").join(dict.fromkeys(self.shown(part, key.value) for key in part.keys))

    def pictures_in(self, html: str) -> list[str]:
        return list(dict.fromkeys(re.findall(f'<img src="{re.escape(self.address)}([^"]+)"', html)))

    def _html(self, markdown: str, question: Question | None, is_inline: bool) -> Markup:
        if question and "![" in markdown:
            return _html(markdown, is_inline, self._images(question))
        return _without_pictures(markdown, is_inline)

    def _images(self, question: Question) -> markup.Images:
        def image(address: str, description: str) -> str:
            shown = picture_at(address, question, self.exam.images)
            if isinstance(shown, Scene):
                picture = self.pictures.figure(figures.to_svg(shown, self.exam.language))
                description = alt_text.describe(shown, self.exam.language, description)
            elif shown:
                picture = self.pictures.image(shown)
            else:
                raise QuizgenError(
                    f"The exam has no `{address}` to export.", f"考试中没有可导出的 `{address}`。"
                )
            tag = Markup('<img src="{}{}" width="{}" alt="{}" style="max-width:100%;height:auto">')
            return tag.format(self.address, picture.name, picture.width, description)

        return image


def _html(markdown: str, is_inline: bool, images: markup.Images | None = None) -> Markup:
    if is_inline:
        return _inert(markup.inline_html(markdown, maths=_formula, images=images))
    html = markup.to_html(markdown, maths=_formula, images=images)
    # A platform has none of our CSS.
    html = html.replace('<table class="data">', '<table border="1" style="border-collapse:collapse">')
    return _inert(_CELL.sub(r'<\1 style="padding:0.2em 0.7em;\2">', html))


def _inert(html: str) -> Markup:
    return Markup(_MOODLE_MISREADS.sub(lambda sign: f"&#{ord(sign[0])};", html))


_without_pictures = lru_cache(maxsize=4096)(_html)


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
