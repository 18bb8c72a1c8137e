"""The Chinese characters of one page as a font within it, for a reader whose system has none."""

import re
from base64 import b64encode
from functools import cache
from typing import Any

import uharfbuzz as hb

from quizgen.render import fonts

_CHINESE = re.compile("[\u2e80-\u9fff\uff00-\uffef\U00020000-\U0003ffff]")
_FACES = (
    fonts.Face(fonts.CHINESE, fonts.FOLDER / "chinese.otf"),
    fonts.Face(fonts.OWN, fonts.FOLDER / "rare.otf"),
)


@cache
def _opened(face: fonts.Face) -> tuple[Any, frozenset[int]]:
    font = hb.Face(face.file.read_bytes())
    return font, frozenset(font.unicodes)


def chinese_css(characters: str) -> str:
    """Cut for each page: one font for the class would carry the characters of classmates' names."""
    codes, rules = set(map(ord, _CHINESE.findall(characters))), []
    for face in _FACES:
        if codes and (supplied := codes & _opened(face)[1]):
            wanted = hb.SubsetInput()
            wanted.unicode_set.update(supplied)
            wanted.layout_feature_tag_set.clear()
            wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
            data = hb.subset(_opened(face)[0], wanted).blob.data
            rules.append(face.rule(f"data:font/otf;base64,{b64encode(data).decode()}"))
            codes -= supplied
    return "".join(rules)
