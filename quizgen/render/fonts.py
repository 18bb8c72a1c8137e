"""The shipped fonts and a teacher's own: which characters they have, and cutting them to those in use."""

import unicodedata
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from quizgen.errors import QuizgenError
from quizgen.resources import shipped

FOLDER = shipped("templates") / "fonts"
TEXT, MATHS, CHINESE, SANS, MONO, STAMPS, OWN = (
    f"Quizgen {name}" for name in ("Text", "Maths", "Chinese", "Sans", "Mono", "Formulas", "Own")
)
JOINED_LETTERS = {chr(0xF8E0 + number): letter for number, letter in enumerate("ffffbhklij")}
"""The private characters of the forms that letters take in ligatures."""
_DRAWN_BY_CSS = "0123456789 .-‐•–◦▪"  # Page numbers, list markers and hyphens are in no document's text.
_SUFFIXES = (".ttf", ".otf", ".ttc")


@dataclass(frozen=True)
class Face:
    family: str
    file: Path
    bold: bool = False
    italic: bool = False
    omits: str = ""

    def rule(self, url: str) -> str:
        """Its @font-face rule."""
        weight, style = "bold" if self.bold else "normal", "italic" if self.italic else "normal"
        names = f'font-family:"{self.family}";font-weight:{weight};font-style:{style}'
        return f'@font-face{{{names};src:url("{url}")}}'


# Any character of the upright, regular faces can be printed in any style, as every font list ends with them.
FACES = (
    Face(TEXT, FOLDER / "text.ttf"),
    Face(MATHS, FOLDER / "maths.ttf"),
    Face(CHINESE, FOLDER / "chinese.otf"),
    Face(TEXT, FOLDER / "text-italic.ttf", italic=True),
    Face(TEXT, FOLDER / "text-bold.ttf", bold=True),
    Face(TEXT, FOLDER / "text-bold-italic.ttf", bold=True, italic=True),
    # Its quotes and dots are full width, which would leave holes in an English heading.
    Face(SANS, FOLDER / "sans-bold.otf", bold=True, omits="‘’“”·…"),
    Face(MONO, FOLDER / "mono.otf"),
)
_FALLBACKS = FACES[:3]
_RARE = FOLDER / "rare.otf"
"""The Chinese beyond GBK that names use. It is read, and embedded, only for a text that needs it."""


def _own_files(style: Path | None) -> list[Path]:
    files = sorted((style / "fonts").glob("*")) if style else []
    return [file for file in files if file.suffix.lower() in _SUFFIXES and not file.name.startswith(".")]


@lru_cache(maxsize=32)
def _open(file: Path, changed: int) -> Any:
    face = hb.Face(file.read_bytes())
    if not face.glyph_count:
        raise QuizgenError(f"{file} is not a TrueType or OpenType font.")
    return face


def _face(file: Path) -> Any:
    return _open(file, file.stat().st_mtime_ns)


def _supplied(codes: set[int], file: Path) -> set[int]:
    has = _face(file).unicodes
    return {code for code in codes if code in has}


def _lacking(text: Iterable[str], files: Iterable[Path]) -> set[int]:
    codes = {ord(c) for c in set(text) if c not in "\t\n\r" and unicodedata.category(c) != "Cf"}
    for file in files:
        if codes:
            codes -= _supplied(codes, file)
    return codes


def missing(text: Iterable[str], style: Path | None = None) -> list[str]:
    """The characters that no font has."""
    return [
        chr(code)
        for code in sorted(_lacking(text, [*(face.file for face in _FALLBACKS), *_own_files(style), _RARE]))
    ]


def describe(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f"“{character}” ({code})" if character.isprintable() else code


def require(text: Iterable[str], style: Path | None) -> None:
    if absent := missing(text, style):
        where = (
            style / "fonts"
            if style
            else "the `fonts` folder inside a style folder, and pass that with --style"
        )
        raise QuizgenError(
            f"No font has {', '.join(map(describe, absent[:10]))}, so it can't be printed. "
            f"Put a .ttf or .otf font that has it in {where}."
        )


def cut(
    text: Iterable[str], style: Path | None = None, never_bold: Iterable[str] = ()
) -> list[tuple[Face, bytes]]:
    """Each font with only the characters of this text."""
    characters = {*text, *_DRAWN_BY_CSS, *JOINED_LETTERS}
    codes = set(map(ord, characters))
    cuts = [
        (face, _subset(face.file, codes - set(map(ord, [*face.omits, *(never_bold if face.bold else ())]))))
        for face in FACES
    ]
    own = _own_files(style)
    # Under its file's name, for style.css to choose.
    cuts += [(Face(file.stem.replace('"', ""), file), _subset(file, codes)) for file in own]
    rare = _lacking(characters, (face.file for face in _FALLBACKS))
    for file in (*own, _RARE):
        if rare and (supplied := _supplied(rare, file)):
            cuts.append((Face(OWN, file), _subset(file, supplied)))
            rare -= supplied
    return cuts


def _subset(file: Path, codes: set[int]) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(_supplied(codes, file))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"ssty"))
    wanted.drop_table_tag_set.add(int.from_bytes(b"MATH"))
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
    return bytes(hb.subset(_face(file), wanted).blob.data)


def embedded_css(text: Iterable[str], style: Path | None = None) -> str:
    """@font-face rules that carry the fonts for this text within them."""
    rules = (face.rule(f"data:font/otf;base64,{b64encode(data).decode()}") for face, data in cut(text, style))
    return "\n".join(rules)


def linked_css(prefix: str) -> str:
    """@font-face rules for a site that serves FOLDER under this prefix."""
    return "\n".join(face.rule(f"{prefix}/{face.file.name}") for face in FACES)
