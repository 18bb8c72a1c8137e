"""Builds the font that holds a set of stamps."""

from collections.abc import Collection
from functools import cache
from io import BytesIO
from math import ceil
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.otlLib import builder as layout
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables import otTables
from fontTools.ttLib.tables._g_l_y_f import Glyph

from quizgen.render.maths import font
from quizgen.render.maths.stamps import FIRST, Stamp

_DATE = 3_800_000_000  # Any fixed one, so that the same stamps give the same bytes.
# WeasyPrint reads Pango's offsets, which are in 1024ths, as 1000ths. A test measures the outcome.
_PANGO_UNIT = 1000 / 1024
_MOST_CONTOURS = 64
_SPACE = Stamp(" ", 235)


def build(stamps: Collection[Stamp]) -> bytes:
    names = {f"s{number}": stamp for number, stamp in enumerate(stamps)}
    characters = {FIRST + number: name for number, name in enumerate(names)}
    # Pango sets a space in the font of the character before it.
    names["space"], characters[ord(" ")] = _SPACE, "space"
    drawn = {name: _outline(stamp.glyph, stamp.size, stamp.rule) for name, stamp in names.items()}
    builder = FontBuilder(font.UNITS, isTTF=True)
    builder.font.recalcBBoxes = builder.font.recalcTimestamp = False
    builder.updateHead(created=_DATE, modified=_DATE, xMin=-1000, yMin=-2000, xMax=4000, yMax=3000)
    builder.setupGlyphOrder([".notdef", *names])
    builder.setupCharacterMap(characters)
    outlines = {".notdef": Glyph()} | {name: Glyph(data) for name, (data, _, _) in drawn.items()}
    builder.setupGlyf({name: Glyph() for name in outlines}, calcGlyphBounds=False)
    builder.font["glyf"].glyphs = outlines  # Already compiled, which the builder does not expect.
    metrics = {name: (max(0, stamp.advance), drawn[name][1]) for name, stamp in names.items()}
    builder.setupHorizontalMetrics({".notdef": (0, 0)} | metrics)
    ascent, descent = font.ASCENT, -font.DESCENT
    builder.setupHorizontalHeader(ascent=ascent, descent=descent, advanceWidthMax=4000)
    builder.setupNameTable({"familyName": "Quizgen Formulas", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=ascent, sTypoDescender=descent, usWinAscent=ascent, usWinDescent=-descent, fsType=0
    )
    builder.setupPost(keepGlyphNames=False)
    builder.font["maxp"].maxPoints = max(points for _, _, points in drawn.values())
    builder.font["maxp"].maxContours = _MOST_CONTOURS
    builder.font["GPOS"] = _positions(names, builder.font.getReverseGlyphMap())
    builder.font["GDEF"] = _classes(names)
    out = BytesIO()
    builder.save(out)
    return out.getvalue()


@cache
def _outline(number: int, size: float, rule: tuple[int, int] | None) -> tuple[bytes, int, int]:
    """A compiled glyph, its left edge and its count of points."""
    pen = TTGlyphPen(None)
    if rule:
        width, height = rule
        pen.moveTo((0, 0))
        for corner in ((0, height), (width, height), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
    if number:
        font.draw(number, TransformPen(pen, (size, 0, 0, size, 0, 0)))
    glyph = pen.glyph()
    return glyph.compile(None, optimizeSize=False), getattr(glyph, "xMin", 0), len(glyph.coordinates)


def _classes(names: dict[str, Stamp]) -> Any:
    base, mark = 1, 3
    classes = _table(
        "GlyphClassDef", classDefs={name: mark if stamp.floats else base for name, stamp in names.items()}
    )
    gdef = newTable("GDEF")
    gdef.table = _table(
        "GDEF",
        Version=0x10000,
        GlyphClassDef=classes,
        AttachList=None,
        LigCaretList=None,
        MarkAttachClassDef=None,
    )
    return gdef


def _offset(length: int) -> int:
    return round(length * _PANGO_UNIT)


def _raising(names: dict[str, Stamp], numbers: dict[str, int]) -> Any:
    rises = {name: stamp.rise for name, stamp in names.items() if stamp.rise or stamp == _SPACE}
    values = [layout.buildValue({"YPlacement": _offset(rise)}) for rise in rises.values()]
    return _table(
        "SinglePos", Format=2, ValueFormat=0b10, Coverage=layout.buildCoverage(rises, numbers), Value=values
    )


def _chaining(floating: dict[str, Stamp], numbers: dict[str, int]) -> Any:
    """Joins the start of each floating stamp to the end of the one before, both taken on the baseline."""
    starts = [
        layout.buildMarkRecord(0, layout.buildAnchor(0, -_offset(stamp.rise))) for stamp in floating.values()
    ]
    # Rounding up makes good WeasyPrint's rounding down, which would add up along a matrix.
    ends = [
        layout.buildMark2Record([layout.buildAnchor(ceil(stamp.advance * _PANGO_UNIT), -_offset(stamp.rise))])
        for stamp in floating.values()
    ]
    coverage = layout.buildCoverage(floating, numbers)
    return _table(
        "MarkMarkPos",
        Format=1,
        ClassCount=1,
        Mark1Coverage=coverage,
        Mark2Coverage=coverage,
        Mark1Array=_table("Mark1Array", MarkRecord=starts),
        Mark2Array=_table("Mark2Array", Mark2Record=ends),
    )


def _positions(names: dict[str, Stamp], numbers: dict[str, int]) -> Any:
    floating = {name: stamp for name, stamp in names.items() if stamp.floats}
    steps = [_raising(names, numbers), *([_chaining(floating, numbers)] if floating else [])]
    languages = _table("DefaultLangSys", ReqFeatureIndex=0, FeatureIndex=[], LookupOrder=None)
    script = _table("Script", DefaultLangSys=languages, LangSysRecord=[])
    feature = _table("Feature", FeatureParams=None, LookupListIndex=list(range(len(steps))))
    gpos = newTable("GPOS")
    gpos.table = _table(
        "GPOS",
        Version=0x10000,
        ScriptList=_table(
            "ScriptList", ScriptRecord=[_table("ScriptRecord", ScriptTag="DFLT", Script=script)]
        ),
        FeatureList=_table(
            "FeatureList", FeatureRecord=[_table("FeatureRecord", FeatureTag="dist", Feature=feature)]
        ),
        LookupList=_table("LookupList", Lookup=[layout.buildLookup([step]) for step in steps]),
    )
    return gpos


def _table(kind: str, **fields: object) -> Any:
    table = getattr(otTables, kind)()
    vars(table).update(fields)
    return table
