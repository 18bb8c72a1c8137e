"""A Word document gives the answers that its text gives, and what text can't hold goes to a person."""

import io
import shutil
import subprocess
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from quizgen.api.refusal import Refusal
from quizgen.api.sitting.uploads import read_answer_file
from quizgen.grading.submission import IN_DOCUMENT
from tests.files.sample import CLASS, HEADING, doubted, exam, hand_in, typed, zipped

NAMES = nsdecls("w", "m", "wp")
ANSWERS = {
    "1": "A",
    "2a": "64x28x28",
    "2b": "1216",
    "3": "1 2\n3 4",
    "4": "It’s the gates.",
    "5": "0.7",
    "6": "AC",
}
INLINE = "<w:r><w:drawing><wp:inline/></w:drawing></w:r>"
EQUATION = "<m:oMath><m:r><m:t>2</m:t></m:r></m:oMath>"


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def word(*paragraphs, edit=lambda document: None):
    """Each paragraph is lines of text, or markup."""
    document = docx.Document()
    for one in paragraphs:
        for inner in [one] if one.startswith("<") else map(run, one.splitlines()):
            document.element.body.insert(-1, parse_xml(f"<w:p {NAMES}>{inner}</w:p>"))
    edit(document)
    document.save(file := io.BytesIO())
    return file.getvalue()


def filled(markup=None, **options):
    """With this as the answer to 2b. The answers to 1 and 5 are wrong."""
    lines = {label: f"{label}: {text}" for label, text in ANSWERS.items()}
    return word(HEADING, *(lines | ({"2b": run("2b: ") + markup} if markup else {})).values(), **options)


def read(content, **options):
    return hand_in({"a.docx": content}, exam(CLASS, **options))


def left_to_a_person(intake):
    labels = {label for label, text in typed(intake).items() if IN_DOCUMENT in text}
    assert doubted(intake) >= labels
    return labels


def test_an_answer_files_text():
    intake = read(filled())
    assert (typed(intake), intake.set_aside, intake.received[0].submission.student) == (ANSWERS, [], "00731")


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (run("10") + run("3", '<w:vertAlign w:val="superscript"/>'), "10³"),
        (
            run("2") + run("-", up := '<w:vertAlign w:val="superscript"/>') + run("1 ", up) + run("+ 1"),
            "2⁻¹ + 1",
        ),
        (run("19*2") + run("2*3", up), "19*2^(2*3)"),
        (run("1208+log") + run("2", '<w:vertAlign w:val="subscript"/>') + run(" 256"), "1208+log_2 256"),
        (run("7+log_2 256"), "7+log_2 256"),  # Wrong, but typed just so.
        (run("19*2^(2+3)"), "19*2^(2+3)"),
        (run("12") + f"<w:ins>{run('16')}</w:ins>", "1216"),
        (f"<w:hyperlink>{run('12')}</w:hyperlink><w:proofErr/>" + run("17", '<w:strike w:val="0"/>'), "1217"),
        ("<w:r><w:br/><w:noBreakHyphen/><w:t>6</w:t></w:r>", "-6"),
    ],
)
def test_formatting_that_is_read(markup, text):
    intake = read(filled(markup))
    assert (typed(intake), intake.set_aside) == (ANSWERS | {"2b": text}, [])


@pytest.mark.parametrize(
    "markup",
    [
        EQUATION,
        run("1216") + EQUATION,
        INLINE,
        run("1216", "<w:strike/>"),
        run("12", "<w:dstrike/>") + run("16"),
        run("1216") + run("0", "<w:vanish/>"),
        run("1216") + "<w:del><w:r><w:delText>0</w:delText></w:r></w:del>",
        run("10") + run("3", '<w:position w:val="8"/>'),
        run("2") + run("p", '<w:rFonts w:ascii="Symbol"/>'),
        run("2") + '<w:r><w:sym w:font="Symbol" w:char="F070"/></w:r>',
        run("2") + "<w:r><w:object/></w:r>",
        run("5–"),
    ],
)
def test_what_stands_in_one_answer_holds_that_answer(markup):
    assert left_to_a_person(read(filled(markup))) == {"2b"}


@pytest.mark.parametrize(
    "markup",
    [
        "<w:r><w:drawing><wp:anchor/></w:drawing></w:r>",
        f"<w:r><w:pict><w:txbxContent><w:p>{run('1: B')}</w:p></w:txbxContent></w:pict></w:r>",
        "<w:r><w:commentReference/></w:r>",
        "<w:r><w:somethingNew/></w:r>",
    ],
)
def test_what_may_belong_anywhere_holds_all_that_is_not_correct(markup):
    assert left_to_a_person(read(filled(markup))) == {"1", "2b", "4", "5", "7"}


def test_a_table_holds_all_that_is_not_correct():
    def add_table(document):
        for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("7:", "Because."), strict=True):
            cell.text = text

    assert left_to_a_person(read(filled(edit=add_table))) == {"1", "4", "5", "7"}


def test_a_blank_with_only_a_picture_added_is_not_skipped_as_untouched():
    intake = read(word(INLINE, HEADING, *(f"{label}:" for label in ANSWERS)))
    assert "1" in left_to_a_person(intake)


@pytest.mark.parametrize("header", ["学号：00732", "期末考试\t学号：00732\t1", "学号：\t00732\t2027年1月4日"])
def test_an_id_in_the_header(header):
    def add_header(document):
        document.sections[0].header.paragraphs[0].text = header

    intake = read(word(*(f"{label}: {text}" for label, text in ANSWERS.items()), edit=add_header))
    assert (intake.received[0].submission.student, typed(intake)) == ("00732", ANSWERS)


def with_cover(rows):
    def add_table(document):
        table = document.add_table(len(rows), len(rows[0]))
        for row, texts in zip(table.rows, rows, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
        document.element.body.insert(0, table._tbl)

    return add_table


@pytest.mark.parametrize(
    "rows",
    [
        [["学号", "00731"], ["姓名", "王芳"]],
        [["姓　名", "王芳"], ["学　号", "00731"], ["班级", "2101"]],
        [["学号", "00731", "姓名", "王芳"]],
        [["课程", "深度学习", "班级", "2101"], ["姓名：", "王芳", "学号：", "00731"]],
        [["Name", "王芳"], ["Student ID", "00731"]],
        [["姓名", "班级", "学号"], ["王芳", "2101", "00731"]],
    ],
)
def test_an_id_in_a_cover_table(rows):
    content = word("paper: K7Q2-002", *map(": ".join, ANSWERS.items()), edit=with_cover(rows))
    submission = hand_in({"a.docx": content}).received[0].submission
    assert (submission.student, submission.name) == ("00731", "王芳")


def test_a_table_does_not_overrule_the_id_or_choose_among_a_group():
    assert read(filled(edit=with_cover([["ID", "00732"]]))).received[0].submission.student == "00731"
    group = with_cover([["姓名", "学号"], ["王芳", "00731"], ["Li Wei", "00732"]])
    assert read(word(*map(": ".join, ANSWERS.items()), edit=group)).received == []


PICKS = {"1": ("choice", "B"), "2": ("choice", "A"), "3": ("integer", 7)}


def test_labels_that_a_style_numbers():
    def add_list(document):
        for text in ("C", "", "16"):
            document.add_paragraph(text, "List Number")

    intake = read(word(HEADING, edit=add_list), parts=PICKS)
    assert (typed(intake), intake.set_aside) == ({"1": "C", "3": "16"}, [])


def test_letters_under_a_matrix_leave_no_part_blank():
    parts = dict.fromkeys(("1a", "1b", "1c"), ("matrix", [1, 2]))
    intake = hand_in({"a.txt": HEADING + "\n1. a) [1, 2]\nb) [1, 2]\n（c）[1, 2]"}, exam(CLASS, parts=parts))
    assert doubted(intake) == {"1a", "1b", "1c"}


def test_a_list_that_is_not_defined_is_not_guessed():
    item = '<w:pPr><w:numPr><w:numId w:val="99"/></w:numPr></w:pPr>'
    assert "3" in left_to_a_person(read(word(HEADING, "1: B\n2: A\n3:", item + run("8")), parts=PICKS))


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_document_that_libreoffice_wrote(tmp_path):
    (tmp_path / "a.html").write_text(
        "<meta charset=utf-8><p>paper: K7Q2-001<br>student: 00731</p><ol><li>C<li>10<sup>3</sup></ol>"
        "<p>3a: <s>7</s> 8</p><p>3b: 9</p><ol start=4><li>A<li>5</ol>"
    )
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "docx:MS Word 2007 XML", "a.html"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    parts = dict.fromkeys(("1", "4"), ("choice", "B")) | dict.fromkeys(("2", "3a", "3b", "5"), ("integer", 1))
    intake = read((tmp_path / "a.docx").read_bytes(), parts=dict(sorted(parts.items())))
    assert typed(intake) == {
        "1": "C",
        "2": f"10³ {IN_DOCUMENT}",
        "3a": f"8 {IN_DOCUMENT}",
        "3b": "9",
        "4": "A",
        "5": "5",
    }


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["My drawing", INLINE],
        ["学号：00731\n1. 我承诺独立完成考试。"],
        [HEADING, "7:", INLINE],
        [HEADING],
        [],
    ],
)
def test_a_document_that_is_no_answer_file_is_not_read(paragraphs):
    intake = read(word(*paragraphs))
    assert (intake.received, [file.name for file in intake.loose]) == ([], ["a.docx"])


def with_part(path, content):
    package = zipfile.ZipFile(io.BytesIO(filled()))
    return zipped({name: package.read(name) for name in package.namelist()} | {path: content})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_part("word/document.xml", b" " * 10_000_001), "may unpack to at most"),
        (lambda: with_part("word/document.xml", b"<w:document"), "damaged"),
        (lambda: with_part("word/document.xml", b"<a/>"), "damaged"),
        (lambda: zipped({"a.txt": "1: B"}), "damaged"),
        (lambda: word("x\n" * 5_001), "5,000 lines"),
        (lambda: word("x" * 1_000_001), "at most 1 MB"),
    ],
)
def test_a_bad_document_is_named_and_kept(make, cause):
    intake = read(make())
    assert cause in intake.set_aside[0] and len(intake.loose) == 1


def test_in_a_sitting_nothing_tells_a_right_answer_from_a_wrong_one():
    made = exam(CLASS)
    answers, remarks = read_answer_file("a.docx", filled(run("–5")), made, made.papers[0])
    assert (answers["2b"].typed, [a for a in answers.values() if a.doubt], remarks) == ("–5", [], [])
    with pytest.raises(Refusal, match="holds an equation"):
        read_answer_file("a.docx", filled(EQUATION), made, made.papers[0])


def test_a_wrong_answer_with_a_subscript_waits_since_the_formatting_may_be_a_slip():
    intake = read(filled(run("7+log") + run("2", '<w:vertAlign w:val="subscript"/>') + run(" 256")))
    assert "signs that Word may have changed" in repr(intake)


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        (f"<w:r><w:pict><w:txbxContent><w:p>{run('x')}</w:p></w:txbxContent></w:pict></w:r>", "a text box"),
        ("<w:r><w:footnoteReference/></w:r>", "a comment, a note"),
        (EQUATION, "an equation"),
        (INLINE, "a picture"),
        (f"<w:fldSimple>{run('7')}</w:fldSimple>", "a special symbol"),
        ("<w:r><w:instrText>EQ \\f(1,2)</w:instrText></w:r>", "a special symbol"),
        (run("7", "<w:strike/>"), "struck-out"),
        (run("–7"), "signs that Word may have changed"),
    ],
)
def test_the_message_says_what_was_not_read(markup, cause):
    (message,) = read(filled(markup)).set_aside
    assert f"a person must read the document, for {cause}" in message


def test_an_answer_in_a_footer_holds_all_that_is_not_correct():
    def add_footer(document):
        document.sections[0].footer.paragraphs[0].text = "7: Because."

    assert left_to_a_person(read(filled(edit=add_footer))) == {"1", "4", "5", "7"}


def test_an_id_in_a_text_box():
    box = f"<w:r><w:pict><w:txbxContent><w:p>{run('学号：00732')}</w:p></w:txbxContent></w:pict></w:r>"
    assert read(word(box, *map(": ".join, ANSWERS.items()))).received[0].submission.student == "00732"


@pytest.mark.parametrize(
    "frame",
    ["<w:sdt {}><w:sdtContent>{}</w:sdtContent></w:sdt>", "<w:tbl {}><w:tr><w:tc>{}</w:tc></w:tr></w:tbl>"],
)
def test_a_frame_round_an_answer_is_passed_over(frame):
    link = '<w:r><w:t/><w:instrText>HYPERLINK "x"</w:instrText></w:r>'
    arrow = '<w:r><w:sym w:font="Wingdings" w:char="f0e0"/></w:r>'
    block = parse_xml(frame.format(NAMES, f"<w:p>{run('7: a')}{link}{arrow}{run('b')}</w:p>"))
    intake = read(filled(edit=lambda document: document.element.body.insert(-1, block)))
    assert (typed(intake), intake.set_aside) == (ANSWERS | {"7": "a→b"}, [])


@pytest.mark.parametrize("line", [run("3: 7", "<w:strike/>"), f"<w:del>{run('3: 7')}</w:del>"])
def test_a_line_that_is_removed_whole_holds_its_own_part(line):
    assert "3" in left_to_a_person(read(word(HEADING, "1: B\n2: A", line), parts=PICKS))


def listed(*items, rule="", second=""):
    """Each item is its list, its level and its text. Both lists are of one kind."""
    level = '<w:lvl w:ilvl="{}"><w:start w:val="1"/><w:numFmt w:val="{}"/><w:lvlText w:val="{}"/>{}</w:lvl>'
    levels = level.format(0, "decimal", "%1.", rule) + level.format(1, "lowerLetter", "%1%2.", "")
    rules = [f'<w:abstractNum {NAMES} w:abstractNumId="70">{levels}</w:abstractNum>'] + [
        f'<w:num {NAMES} w:numId="7{n}"><w:abstractNumId w:val="70"/>{more}</w:num>'
        for n, more in ((1, ""), (2, second))
    ]
    item = '<w:pPr><w:numPr><w:ilvl w:val="{1}"/><w:numId w:val="7{0}"/></w:numPr></w:pPr>'
    content = word(
        HEADING,
        *(item.format(*one) + run(one[2]) for one in items),
        edit=lambda document: document.part.numbering_part.element.extend(map(parse_xml, rules)),
    )
    return read(content, parts=dict.fromkeys(("1", "1a", "1b", "2", "2a", "5"), ("integer", 7)))


def test_each_level_of_a_list_counts_by_itself_and_a_list_may_start_anew():
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="5"/></w:lvlOverride>'
    items = (1, 0, "11"), (1, 1, "12"), (1, 1, "13"), (1, 0, "14"), (1, 1, "15"), (2, 0, "16")
    intake = listed(*items, second=restart)
    assert typed(intake) == {"1": "11", "1a": "12", "1b": "13", "2": "14", "2a": "15", "5": "16"}


@pytest.mark.parametrize(("last", "rule"), [(2, ""), (1, "<w:isLgl/>"), (1, '<w:lvlRestart w:val="1"/>')])
def test_list_numbers_that_editors_may_show_differently(last, rule):
    assert "2" in left_to_a_person(listed((1, 0, "7"), (1, 1, "7"), (1, 1, "7"), (last, 0, "7"), rule=rule))


def test_a_bullet_before_a_label_is_dropped_and_a_number_is_not():
    def add_lists(document):
        document.add_paragraph("3: 7", "List Bullet")
        document.add_paragraph("2. B", "List Number")

    given = typed(read(word(HEADING, "2: A", edit=add_lists), parts=PICKS))
    assert given == {"1": "2. B", "2": "A", "3": "7"}


def test_a_heading_beside_a_heading_is_no_id():
    cover = with_cover([["学号", "姓名"], ["00732", "Li Wei"]])
    assert read(word(*map(": ".join, ANSWERS.items()), edit=cover)).received[0].submission.student == "00732"
