"""The Chinese characters of one page as a font within it, for a reader whose system has none."""

import re
from base64 import b64encode
from collections.abc import Set
from functools import cache
from itertools import count
from typing import Any

import uharfbuzz as hb

from quizgen.render import fonts

_CHINESE = re.compile("[\u2e80-\u9fff\uff00-\uffef\U00020000-\U0003ffff]")
_FACES = (
    fonts.Face(fonts.CHINESE, fonts.FOLDER / "chinese.otf"),
    fonts.Face(fonts.OWN, fonts.FOLDER / "rare.otf"),
)
_PLAIN = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
_PAGES_CUT = count()
_MANY_PAGES = 40
"""Making `_everyday` takes as long as cutting this many pages' fonts from the whole one."""


@cache
def _opened(face: fonts.Face) -> tuple[Any, frozenset[int]]:
    font = hb.Face(face.file.read_bytes())
    return font, frozenset(font.unicodes)


@cache
def _everyday(face: fonts.Face) -> tuple[Any, frozenset[int]]:
    """The characters of GB 2312, already plain. The same cut from these takes an eighth of the time."""
    font, codes = _opened(face)
    common = frozenset(map(ord, "".join(map(chr, codes)).encode("gb2312", "ignore").decode("gb2312")))
    return hb.subset_preprocess(hb.Face(_subset(font, common, _PLAIN))), common


def _subset(font: Any, codes: Set[int], flags: Any) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(codes))
    wanted.layout_feature_tag_set.clear()
    wanted.flags = flags
    data: bytes = hb.subset(font, wanted).blob.data
    return data


def _cut(face: fonts.Face, codes: Set[int]) -> bytes:
    if face is _FACES[0] and next(_PAGES_CUT) >= _MANY_PAGES and codes <= _everyday(face)[1]:
        return _subset(_everyday(face)[0], codes, hb.SubsetFlags.DEFAULT)
    return _subset(_opened(face)[0], codes, _PLAIN)


def chinese_css(characters: str) -> str:
    """Cut for each page: one font for the class would carry the characters of classmates' names."""
    codes, rules = set(map(ord, _CHINESE.findall(characters))), []
    for face in _FACES:
        if codes and (supplied := codes & _opened(face)[1]):
            rules.append(face.rule(f"data:font/otf;base64,{b64encode(_cut(face, supplied)).decode()}"))
            codes -= supplied
    return "".join(rules)
