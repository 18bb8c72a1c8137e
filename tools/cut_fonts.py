"""Makes the fonts in templates/fonts/ from their upstream files.

    python tools/cut_fonts.py FOLDER

FOLDER holds the files named in CUTS. templates/fonts/README.md says where they come from.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from quizgen.render.fonts import JOINED_LETTERS
from quizgen.render.maths.font import ASCENT, BY_NUMBER, DESCENT

OUT = Path(__file__).parent.parent / "templates" / "fonts"
SIMPLIFIED, SIMPLIFIED_MONO = 2, 7  # Faces within a Noto collection.


def spans(*bounds: tuple[int, int]) -> set[int]:
    return {code for first, last in bounds for code in range(first, last + 1)}


def repertoire(encoding: str) -> set[int]:
    codes = set()
    for code in range(0x80, 0x10000):
        with suppress(UnicodeEncodeError):
            chr(code).encode(encoding)
            codes.add(code)
    return codes


LATIN = spans((0x20, 0x17F), (0x2010, 0x2027), (0x2212, 0x2212))
TEXT = spans((0x20, 0x52F), (0x1E00, 0x1EFF), (0x2000, 0x218F), (0x2212, 0x2212))
MATHS = spans((0x20, 0x3FF), (0x2000, 0x2BFF), (0x1D400, 0x1D7FF))
IDEOGRAPHS = spans((0x3400, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x3FFFF))
CUTS = {
    "text.ttf": ("STIXTwoText_400Regular.ttf", 0, TEXT, "kern liga mark"),
    "text-italic.ttf": ("STIXTwoText_400Regular_Italic.ttf", 0, TEXT, "kern liga mark"),
    "text-bold.ttf": ("STIXTwoText_700Bold.ttf", 0, TEXT, "kern liga mark"),
    "text-bold-italic.ttf": ("STIXTwoText_700Bold_Italic.ttf", 0, TEXT, "kern liga mark"),
    "maths.ttf": ("STIXTwoMath_400Regular.ttf", 0, MATHS, "ssty"),
    "mono.otf": ("NotoSansCJK-Regular.ttc", SIMPLIFIED_MONO, spans((0x20, 0x7E)), ""),
    "chinese.otf": ("NotoSerifCJK-Regular.ttc", SIMPLIFIED, repertoire("gbk") | {0x20, 0xA0, 0x30FB}, ""),
    "rare.otf": ("NotoSerifCJK-Regular.ttc", SIMPLIFIED, (IDEOGRAPHS - repertoire("gbk")) | {0x20}, ""),
    "sans-bold.otf": ("NotoSansCJK-Bold.ttc", SIMPLIFIED, repertoire("gb2312") | LATIN, "kern"),
}


def cut(source: Path, index: int, codes: Iterable[int], features: str) -> TTFont:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(codes)
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.update(int.from_bytes(tag.encode()) for tag in features.split())
    wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"vhea", b"vmtx", b"VORG", b"BASE"))
    wanted.name_id_set.update([13, 14])  # The licence.
    wanted.flags = hb.SubsetFlags.NO_HINTING
    face = hb.subset(hb.Face(source.read_bytes(), index), wanted)
    return TTFont(BytesIO(face.blob.data), recalcBBoxes=False, recalcTimestamp=False)


def level(font: TTFont) -> None:
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = -DESCENT
    os2.usWinDescent = DESCENT
    hhea.lineGap = os2.sTypoLineGap = 0


def number_glyphs(font: TTFont) -> None:
    """Tall brackets and wide accents have no characters, so HTML reaches them by private ones."""
    numbered = {BY_NUMBER + number: name for number, name in enumerate(font.getGlyphOrder()) if number}
    for table in font["cmap"].tables:
        if table.format == 12:
            table.cmap = table.cmap | numbered


def name_ligatures(font: TTFont) -> None:
    """STIX builds `fi` from special forms of each letter. Given characters, those can be searched for."""
    letters = {name: chr(code) for code, name in font.getBestCmap().items() if code < 0x80}
    free, codes = dict(JOINED_LETTERS), dict[int, str]()
    for lookup in font["GSUB"].table.LookupList.Lookup:
        for subtable in lookup.SubTable:
            for plain, joined in getattr(subtable, "mapping", {}).items():
                if plain in letters and joined not in codes.values():
                    character = next(c for c, letter in free.items() if letter == letters[plain])
                    del free[character]
                    codes[ord(character)] = joined
    for table in font["cmap"].tables:
        table.cmap = table.cmap | codes


def main(folder: Path) -> None:
    for name, (source, index, codes, features) in CUTS.items():
        font = cut(folder / source, index, codes, features)
        level(font)
        if name == "maths.ttf":
            number_glyphs(font)
        if "liga" in features:
            name_ligatures(font)
        font.save(OUT / name)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
