import os
import re
import subprocess
import sys
import threading

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from quizgen.errors import QuizgenError
from quizgen.render import markup, pdf, press, printing, style
from quizgen.render.layout import Layout
from tests.render.sample import pages_of

RARE = "𪚔"


def font_with(character, file):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 700))
    pen.lineTo((700, 0))
    pen.closePath()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder([".notdef", "one"])
    builder.setupCharacterMap({ord(character): "one"})
    builder.setupGlyf(dict.fromkeys([".notdef", "one"], pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "one"], (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Rare", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    file.parent.mkdir(exist_ok=True)
    builder.save(file)


def font_names(document):
    page = pypdfium2.PdfDocument(document)[0]
    return {item.get_font().get_base_name() for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])}


def test_only_shipped_fonts_are_used(caplog):
    text = "镕 é ① → ✓ α Ж \u2003x"
    html = markup.to_html(f"{text}\n\n**{text}**\n\n*{text}*\n\n`{text}`\n\n- $x$ a\n\n3. b")
    names = font_names(pdf.to_pdf(f"<h1>{text}</h1>{html}"))
    assert names and all("Quizgen" in name for name in names)
    assert "notdef" not in caplog.text


def test_chinese_is_bold_where_it_is_asked_to_be():
    for html in ("<h1>卷</h1>", "<p>积<strong>卷</strong></p>", '<p class="label">卷</p>'):
        assert any("Sans" in name for name in font_names(pdf.to_pdf(f'<body class="text">{html}')))


def test_lettering_in_a_picture_takes_shipped_fonts(caplog):
    lettering = '<text y="20" font-family="Arial">Q 池化</text>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="99" height="40">{lettering}</svg>'
    document = pdf.to_pdf(f'<img src="{style.data_url(svg.encode(), "image/svg+xml")}">')
    assert pages_of(document) == ["Q 池化"]
    assert {name.partition("+")[2] or name for name in font_names(document)} == {
        "Quizgen-Text",
        "Quizgen-Chinese",
    }
    assert "notdef" not in caplog.text


def test_a_rare_character_is_reported_until_a_font_has_it(tmp_path, caplog):
    html = f"<p>王{RARE} 芳</p>"
    for make in (pdf.to_pdf, pdf.standalone):
        with pytest.raises(QuizgenError, match=r"𪚔.*U\+2A694.*fonts"):
            make(html)
    font_with(RARE, tmp_path / "fonts" / "rare.ttf")
    document = pdf.to_pdf(html, Layout(style=tmp_path))
    assert any("Quizgen-Own" in name for name in font_names(document))
    assert "notdef" not in caplog.text


def test_a_broken_font_is_named(tmp_path):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts" / "broken.ttf").write_bytes(b"not a font")
    with pytest.raises(QuizgenError, match=r"broken\.ttf"):
        pdf.to_pdf("<p>a</p>", Layout(style=tmp_path))


def test_only_data_urls_are_fetched(tmp_path):
    file = tmp_path / "dot.png"
    Image.new("L", (4, 4)).save(file)

    def images(url):
        page = pypdfium2.PdfDocument(pdf.to_pdf(f'<img src="{url}">'))[0]
        return len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])))

    assert images(style.data_url(file.read_bytes(), "image/png")) == 1
    assert images(file.as_uri()) == 0


def test_the_page_for_browsers_needs_no_other_file():
    html = pdf.standalone(f"<html><head></head><body>{markup.to_html('卷积 $x^2$')}</body></html>")
    urls = re.findall(r'url\("(.{5})', html)
    assert urls and set(urls) == {"data:"}
    assert len(html) < 200_000


@pytest.mark.parametrize(
    ("platform", "line"), [("darwin", "brew install pango"), ("win32", "pacman -S mingw")]
)
def test_advice_on_pango_suits_the_system(platform, line):
    advice = press.how_to_get_pango(platform)
    assert line in advice
    assert advice.phrase.zh.startswith("生成 PDF")


def test_workers_report_missing_pango(tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('no library')", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(pdf.PangoMissing, match="Pango"):
        list(printing.print_documents(["<p>a</p>"], Layout()))


def test_documents_come_back_in_order_across_batches(monkeypatch):
    monkeypatch.setattr(printing, "_FIRST_BATCH", 1)
    monkeypatch.setattr(printing, "_BATCH", 2)
    done = []
    documents = (markup.to_html(f"${number}^2$") for number in range(5))
    printed = printing.print_documents(documents, Layout(), done.append)
    assert [pages_of(document)[0].replace(" ", "") for document in printed] == ["02", "12", "22", "32", "42"]
    assert done == [1, 2, 3, 4, 5]


def test_a_script_needs_no_main_guard_and_leaves_no_files(tmp_path):
    script, scratch = tmp_path / "script.py", tmp_path / "scratch"
    scratch.mkdir()
    script.write_text(
        "from concurrent.futures import ThreadPoolExecutor\n"
        "from quizgen.render.printing import Layout, print_documents\n"
        "from quizgen.render.pdf import to_pdf\n"
        "import gc; gc.disable(); to_pdf('c'); gc.freeze()\n"
        "print(len(ThreadPoolExecutor().submit(list, print_documents(['a', 'b'], Layout())).result()))",
        encoding="utf-8",
    )
    run = subprocess.run(
        [sys.executable, script],
        capture_output=True,
        text=True,
        env=os.environ | {"TMPDIR": str(scratch)},
        timeout=60,
    )
    assert (run.stdout.strip(), run.stderr, list(scratch.iterdir())) == ("2", "", [])


def test_a_sets_first_document_is_printed_while_the_next_is_written(monkeypatch):
    started, print_one = threading.Event(), printing.Printer._print
    monkeypatch.setattr(printing.Printer, "_print", lambda *job: started.set() or print_one(*job))

    def documents():
        yield "first"
        yield "after" if started.wait(10) else "before"

    with printing.Printer(1) as printer:
        (printed,) = printer.print_sets([documents()], Layout())
    assert list(map(pages_of, printed)) == [["first"], ["after"]]


def test_a_worker_whose_rehearsal_fails_lives_to_name_the_cause(tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise TypeError('another version')", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(RuntimeError, match="another version"):
        list(printing.print_documents(["<p>a</p>"], Layout()))
