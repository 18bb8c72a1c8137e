"""A question's text as HTML for a browser, with formulas and figures that a screen reader can read."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup

from quizgen import answers
from quizgen.answers import Key, Verdict
from quizgen.answers.kinds.diagram import marked_figure
from quizgen.diagrams import Scene
from quizgen.diagrams.completion import tagged_nodes, tags_on
from quizgen.diagrams.layout import sketch
from quizgen.diagrams.mermaid import NotUnderstood
from quizgen.errors import QuizgenError
from quizgen.exam.model import Part, Question
from quizgen.grading.marks import Mark
from quizgen.language import Language
from quizgen.render import alt_text, figures, markup, maths, style
from quizgen.render.addresses import picture_at
from quizgen.render.plain_text import plain_formula, plain_text

_POINTS_PER_EM = 10
_GLYPHS = '<span class="maths" aria-hidden="true">'
_BEFORE_PUNCTUATION = re.compile(f"{_GLYPHS}(?:(?!</span>).)*</span>[,.:?!)，。、；：？！）]+")
_FOR_THE_EAR = (  # What would be read with a spoken "&", as two numbers, or letter by letter.
    (re.compile(r"(\\begin|\\end) ?\{(?:aligned|gathered)\*?}"), r"\1{matrix}"),
    (re.compile(r"(?<=\d)(?:\\,|\{,})(?=\d{3})"), ""),
    (re.compile(r"\\mathrm(?=\{[A-Za-z]{2,}})"), r"\\text"),
)
_LEAST_TAG_TYPE = 10  # In pixels.


@dataclass(frozen=True)
class Screen:
    """What templates call, as `screen`."""

    language: Language
    images: Mapping[str, str] = field(default_factory=dict)
    """As `Exam.images`."""

    def text(self, markdown: str, question: Question | None = None) -> Markup:
        return _unbroken(markup.to_html(markdown, maths=_formula, images=self._images(question)))

    def inline(self, markdown: str, question: Question | None = None) -> Markup:
        return _unbroken(markup.inline_html(markdown, maths=_formula, images=self._images(question)))

    def sentence(self, markdown: str) -> Markup:
        """Away from its question, so a picture gives way to its description."""
        return _unbroken(markup.inline_html(markdown, maths=_formula))

    def hint(self, part: Part) -> str:
        return answers.hint(part.form, self.language)

    def precision(self, part: Part) -> Markup:
        return self.inline(answers.precision(part.form, self.language))

    def key(self, part: Part, key: Key) -> Markup:
        return self.text(answers.display(part.form, key, self.language))

    def answer(self, question: Question, part: Part, typed: str) -> Markup:
        """Typed text as it was read: typeset or drawn where it can be, and otherwise as it stands."""
        with suppress(NotUnderstood, QuizgenError):
            if part.form.kind == "diagram":
                return self.figure(sketch(typed, self.printed_nodes(question, part).values()))
            if read := answers.preview(part.form, typed, self.language):
                return Markup('<div class="text">{}</div>').format(self.inline(read))
        return Markup('<p class="as-typed">{}</p>').format(typed.strip())

    def marked_figure(self, mark: Mark) -> Markup | None:
        if mark.part.form.kind != "diagram" or mark.judgement.verdict is not Verdict.WRONG:
            return None
        return self.figure(marked_figure(mark.part.keys[0], mark.judgement))

    def printed_nodes(self, question: Question, part: Part) -> dict[str, str]:
        """By their tags, the names, such as "n1 Q", of the nodes shown with a diagram to complete."""
        shown = (question.figures[int(n)] for n in re.findall(r"\(figure:(\d+)\)", question.text + part.ask))
        nodes = {tag: label for scene in shown for tag, label in tagged_nodes(scene).items()}
        return {
            tag: " ".join(plain_text(f"{tag} {label[self.language]}", self.language).split())
            for tag, label in nodes.items()
        }

    def figure_url(self, scene: Scene) -> str:
        return style.data_url(figures.to_svg(scene, self.language).encode(), "image/svg+xml")

    def figure(self, scene: Scene, description: str = "") -> Markup:
        url = self.figure_url(scene)
        alt = alt_text.describe(scene, self.language, description)
        size = f"width:{scene.width / _POINTS_PER_EM:.1f}em"
        if tags := tags_on(scene):
            size += f";--legible:{scene.width * _LEAST_TAG_TYPE / tags[0].size:.0f}px"
        return Markup(
            '<span class="figure-frame" tabindex="0"><img class="figure" src="{}" alt="{}" style="{}"></span>'
        ).format(url, alt, size)

    def _images(self, question: Question | None) -> markup.Images:
        def image(address: str, description: str) -> str:
            shown = picture_at(address, question, self.images)
            if isinstance(shown, Scene):
                return str(self.figure(shown, description))
            if shown:
                return str(Markup('<img class="figure" src="{}" alt="{}">').format(shown, description))
            raise QuizgenError(f"The question has no `{address}` to show.")

        return image


@lru_cache(maxsize=8192)
def _formula(latex: str, display: bool) -> str:
    """The glyphs for the eye, and MathML for the ear."""
    glyphs = re.sub(r'role="math" aria-label="[^"]*"', 'aria-hidden="true"', maths.to_html(latex, display))
    pieces = glyphs if display else glyphs.replace("<wbr>", f"</span><wbr>{_GLYPHS}")
    return f'<span class="unseen">{_mathml(latex)}</span>{pieces}'


def _unbroken(html: str) -> Markup:
    """A browser would break the line between a formula and its full stop."""
    return Markup(_BEFORE_PUNCTUATION.sub(r'<span class="unbroken">\g<0></span>', html))


def _mathml(latex: str) -> str:
    spoken = latex
    for pattern, replacement in _FOR_THE_EAR:
        spoken = pattern.sub(replacement, spoken)
    try:
        root = convert_to_element(spoken)
    except Exception:  # Its errors share no base class. The source is still better than silence.
        return str(Markup.escape(latex))
    for element in root.iter():
        element.text = unescape(element.text or "")
        element.attrib = {k: v for k, v in element.attrib.items() if k in ("mathvariant", "linethickness")}
    root.set("aria-label", plain_formula(latex))  # The name of an option or a group takes in no MathML.
    return tostring(root, encoding="unicode", short_empty_elements=False)
