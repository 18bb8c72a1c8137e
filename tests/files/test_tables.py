import datetime
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.files.tables import csv_bytes, read_table
from tests.files.sample import CLASS, PARTS, doubted, exam, hand_in, typed, workbook, zipped

ANSWERS = ["B", "64x28x28", "1216", "[[1, 2], [3, 4]]", "梯度", "-0.5", "A,C", "Gates"]
EXPECTED = dict(zip(PARTS, ANSWERS, strict=True))


def cells(content):
    return [(row.number, list(row.cells)) for row in read_table("t", content)[0].rows]


def test_formulas_stay_text_and_numbers_stay_numbers():
    written = csv_bytes([["=1+1", "-x", "@a", "a;=b", "-0.5", -3, None, "王"]])
    assert written == "\ufeff'=1+1,'-x,'@a,\"a;=b\",-0.5,-3,,王\r\n".encode()


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(*[st.text("='\",;\t\r\n -+1a王")] * 2), max_size=4))
def test_what_is_written_reads_back(rows):
    rows = [("a", "b"), *rows]
    read = read_table("t", csv_bytes(rows))[0].rows
    assert [row.cells for row in read] == [row for row in rows if "".join(row).strip()]


@pytest.mark.parametrize("separator", [";", "\t"])
def test_separators_under_a_title(separator):
    text = "Quiz 1, spring\n\nid|3\n7|[[1,2],[3,4]]\n8|[[1,2],[3,5]]\n".replace("|", separator)
    assert cells(text.encode())[1:3] == [(3, ["id", "3"]), (4, ["7", "[[1,2],[3,4]]"])]


def test_cells_of_a_workbook():
    content = workbook(S=[[], [731.0, 0.1 + 0.2, True, datetime.date(2027, 1, 2), "007"]])
    assert cells(content) == [(2, ["731", "0.3", "TRUE", "2027-01-02", "007"])]
    assert read_table("t", content)[0].rows[0].dates == {3}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'a,b\n1,"x\n2,y\n', "t:2: a quotation mark"),
        (workbook(S=[["a"]])[:200], "damaged"),
        (workbook(S=[["a"], *[[]] * 20_000, [None] * 1000 + ["far"]]), "at most 10,000,000 cells"),
    ],
    ids=["quote", "cut short", "far cell"],
)
def test_broken_tables(content, cause):
    with pytest.raises(QuizgenError, match=cause):
        read_table("t", content)


def test_chaoxing_with_a_second_sheet_an_absent_student_and_a_footer():
    heading = ["学号/工号", "学生姓名", "班级", "提交时间", *(f"第{label}" for label in PARTS)]
    rows = [
        ["期中考试"],
        [],
        heading,
        [731, "王芳", "一班", "", *ANSWERS],
        [732, "Li Wei"],
        ["合计", "", "", "", 1],
    ]
    intake = hand_in({"c.xlsx": workbook(说明=[["导出"]], 成绩=rows)}, exam(CLASS))
    (received,) = intake.received
    assert (received.submission.student, received.submission.source) == ("00731", "c.xlsx[成绩]:4")
    assert (typed(intake), intake.set_aside) == (EXPECTED, [])
    assert b"Li Wei" not in received.content


@pytest.mark.parametrize(
    "title", ["{number}、Some question", "{number}、{label}", "{number}、Q{label}. Some text"]
)
def test_wenjuanxing(title):
    questions = [title.format(number=number, label=label) for number, label in enumerate(PARTS, 3)]
    heading = [
        "序号",
        "提交答卷时间",
        "所用时间",
        "来源",
        "来源详情",
        "来自IP",
        "1、您的学号：",
        "2、姓名",
        *questions,
    ]
    answers = ["B.Pooling", *ANSWERS[1:6], "A.ReLU┋C.tanh", "Gates"]
    rows = [heading, [1, "2027/1/2 9:00:00", "9秒", "微信", "", "", "00731", "王芳", *answers]]
    intake = hand_in({"w.csv": csv_bytes(rows)}, exam(CLASS))
    assert (typed(intake), intake.set_aside) == (EXPECTED, [])


def test_a_form_that_does_not_fit_the_paper_is_refused():
    intake = hand_in({"w.csv": "1、学号,2、What,3、Why\n00731,B,7\n00732,C,8\n"}, exam(CLASS))
    assert (intake.received, len(intake.set_aside)) == ([], 1)
    assert "2 questions and the paper 8 parts" in intake.set_aside[0]


def test_a_table_saved_as_unicode_text():
    content = "student\tname\t1\t5.0\r\n00731\t王芳\tB\t2\r\n".encode("utf-16")
    assert typed(hand_in({"t.txt": content}, exam(CLASS))) == {"1": "B", "5": "2"}


@pytest.mark.parametrize(
    "cell", [datetime.date(2027, 1, 2), datetime.time(1, 2), "2-Jan", "1月2日", "#NAME?"]
)
def test_a_cell_that_the_spreadsheet_changed_is_pending(cell):
    intake = hand_in({"t.xlsx": workbook(S=[["student", 1, 5], ["00731", "B", cell]])}, exam(CLASS))
    assert doubted(intake) == {"5"}
    assert intake.set_aside[0].startswith("t.xlsx:2: a spreadsheet")


def test_answers_that_may_be_in_the_wrong_column_are_pending():
    assert doubted(hand_in({"t.csv": "student,2a,5\n00731,64,28,28,2\n"}, exam(CLASS))) == {"2a", "5"}
    assert doubted(hand_in({"t.csv": "student,2a,5\n00731,64,28,\n00732,1,2\n"}, exam(CLASS))) == {"2a", "5"}
    assert not doubted(hand_in({"t.csv": "student,2a,5\n00731,64,28,\n00732,1,2,\n"}, exam(CLASS)))
    assert "5" in doubted(hand_in({"t.csv": "student,1,five\n00731,B,2\n"}, exam(CLASS)))


def test_a_copied_sheet_of_points_is_not_taken_for_answers():
    intake = hand_in({"p.csv": "quizgen K7Q2 points 0\nstudent,1,5\n00731,1,2\n"}, exam(CLASS))
    assert (intake.received, "is a marking sheet" in intake.set_aside[0]) == ([], True)


def test_one_bad_row_spoils_no_other():
    intake = hand_in({"t.csv": "student,1\n,B\n2.02E+11,B\n00732,C\n"}, exam(CLASS))
    assert [received.submission.student for received in intake.received] == ["00732"]
    assert [message[:7] for message in intake.set_aside] == ["t.csv:2", "t.csv:3"]


def test_a_space_after_each_comma():
    assert cells(b'id, 2a\n7, "1, 2"\n') == [(1, ["id", "2a"]), (2, ["7", "1, 2"])]


def test_a_heading_with_a_point_is_not_another_parts_label():
    made = exam(CLASS, parts={"1": ("choice", "B"), "15": ("integer", 2)})
    assert typed(hand_in({"t.csv": "student,1,1.05\n00731,B,2\n"}, made)) == {"1": "B"}


def ods(*sheets):
    """Each sheet is a list of rows, and each row its number of copies and its cells."""
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'
    tables = "".join(
        f'<table:table table:name="S{number}">{"".join(row.format(*one) for one in rows)}</table:table>'
        for number, rows in enumerate(sheets)
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": f"<doc>{body}</doc>"})


def ods_cells(copies, text=""):
    filled = ' office:value-type="string"' * bool(text)
    inner = f"<text:p>{text}</text:p>" * bool(text)
    return f'<table:table-cell table:number-columns-repeated="{copies}"{filled}>{inner}</table:table-cell>'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ods([(20_000, ods_cells(1)), (1, ods_cells(600) + ods_cells(1, "a"))]), "10,000,000 cells"),
        (ods([(9_000, ods_cells(10_000, "a"))]), "10,000,000 cells"),
        (ods(*[[(2_000, ods_cells(2_000, "a"))]] * 3), "10,000,000 cells"),
        (ods([(1_000, ods_cells(1_000, "a" * 2_000))]), "300 MB"),
        (ods([(1, ods_cells(1, '<text:s text:c="2000000000"/>'))]), "300 MB"),
    ],
    ids=["far cell", "repeated cells", "several sheets", "repeated text", "repeated spaces"],
)
def test_a_huge_ods_file_is_refused_before_it_is_read(content, cause, monkeypatch):
    monkeypatch.delattr("python_calamine.CalamineWorkbook.from_filelike")
    with pytest.raises(QuizgenError, match=cause):
        read_table("t", content)


def test_empty_cells_up_to_the_edge_of_an_ods_sheet_count_for_nothing():
    sheet = [(1, ods_cells(2, "a") + ods_cells(16_382)), (1_048_575, ods_cells(16_384))]
    assert cells(ods(sheet, sheet)) == [(1, ["a", "a"])]


def repeating(text, rows, cell='<c r="A{}" t="s"><v>1</v></c>'):
    """An xlsx file in which every row is the second of two shared strings."""
    with zipfile.ZipFile(io.BytesIO(workbook(S=[["a"]]))) as book:
        files = {name: book.read(name) for name in book.namelist()}
    body = "".join(f'<row r="{number}">{cell.format(number)}</row>' for number in range(1, rows + 1))
    files["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
    files["xl/sharedStrings.xml"] = f"<sst><si><t>a</t></si><si>{text}</si></sst>"
    return zipped(files)


LONG = f"<t>{'a' * 32_000}</t>"


@pytest.mark.parametrize(
    "content",
    [
        repeating(LONG, 10_000),
        repeating(f"<t>{'王' * 11_000}</t>", 10_000),
        repeating(f"<r><t>{'a' * 1_000}</t></r>" * 32, 10_000),
        repeating(LONG, 10_000, "<x:c t='s' s='0'>\n <x:v>1</x:v></x:c>"),
        repeating(LONG, 10_000, '<c t="s"><f>B1</f><v>1</v></c>'),
    ],
    ids=["plain", "Chinese", "rich text", "another writer's XML", "formula"],
)
def test_an_xlsx_file_that_repeats_a_long_text_is_refused_before_it_is_read(content, monkeypatch):
    monkeypatch.delattr("python_calamine.CalamineWorkbook.from_filelike")
    with pytest.raises(QuizgenError, match="300 MB"):
        read_table("t", content)


@pytest.mark.parametrize("cell", ['<c t="s"><v>0</v></c>', '<c t="s"/><c><v>1</v></c>'])
def test_a_long_text_counts_only_for_the_cells_that_hold_it(cell):
    assert len(cells(repeating(LONG, 10_000, cell))) == 10_000


PICKS = {"1": ("choice", "B"), "2": ("truefalse", True), "3": ("multi", ["A", "C"])}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("student,2、Is it?,1、Which?,3、Which ones?\n00731,A.对,B.ReLU,A.x┋C.y", "B 对 A,C"),
        ("student,4、Which?,5、Is it?,6、Which ones?\n00731,B,T,AC", "B T AC"),
        ("1、学号,2、Q3,3、Q1,4、Q2\n00731,AC,B,T", "B T AC"),
        ("student,1,1 得分,2,2、score,3\n00731,B,1,T,0,A.x;C.y", "B T A.x;C.y"),
        ("student,1,2,3\n00731,B,T,(跳过)", "B T"),
    ],
)
def test_columns_and_cells_as_forms_export_them(table, expected):
    intake = hand_in({"t.csv": table}, exam(CLASS, parts=PICKS))
    assert (list(typed(intake).values()), intake.set_aside) == (expected.split(), [])


def test_columns_may_give_labels_with_titles_or_parts_by_number():
    for heading in ("1: pick,2a: shape,2b: count", "1,2(1),2(2)"):
        intake = hand_in({"t.csv": f"student,{heading},班级\n00731,B,8x5,7,1\n"}, exam(CLASS))
        assert (typed(intake), intake.set_aside) == ({"1": "B", "2a": "8x5", "2b": "7"}, [])
        assert intake.notes == ["t.csv:1: no column for 3, 4, 5, 6, 7; left blank"]


def test_a_shape_that_a_spreadsheet_took_for_thousands_is_pending():
    assert doubted(hand_in({"t.csv": "student,2a,2b\n00731,64128128,1216\n"}, exam(CLASS))) == {"2a"}


def test_one_cell_past_the_heading_is_too_many():
    assert doubted(hand_in({"t.csv": "student,2a,5\n00731,64,28,2,\n"}, exam(CLASS))) == {"2a", "5"}


def test_tabs_in_an_answer_file_make_no_table():
    text = "student\t00731\n3:\t1\t2\n3\t4\n"
    assert typed(hand_in({"a.txt": text}, exam(CLASS))) == {"3": "1\t2\n3\t4"}
