import pypdfium2
import pytest

import quizgen
from quizgen.errors import QuizgenError
from quizgen.exam.model import Student
from quizgen.files.roster import paper_list, read_roster
from tests.files.sample import CLASS, exam, workbook
from tests.grading.sitting import BANK


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "roster.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_roster(path)

    return read


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_a_registrars_list(read, encoding):
    text = "深度学习\r\n2027 春,,\r\n序号,学 号,姓名\r\n1,00731,王芳\r\n,,\r\n合计,1,\r\n"
    roster = read(text.encode(encoding))
    assert roster.students == (Student("00731", "王芳", {"序号": "1"}),)
    assert "roster.csv:6: left out" in roster.notes[0]


def test_a_sheet_for_each_class(read):
    content = workbook(
        A=[["学号", "姓名"], [731.0, "王芳"]], B=[["Student ID", "Name"], ["732", "Jose\u0301"]]
    )
    assert read(content).students == (Student("731", "王芳"), Student("732", "Jos\u00e9"))


def test_canvas(read):
    roster = read(
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n,,,,,Manual Posting\n"
        "    Points Possible,,,,,10\n"
        '"Wang, Fang",55,00731,fw,A,\n"Student, Test",99,,abc,A,\n'
    )
    (student,) = roster.students
    assert (student.id, student.name) == ("00731", "Wang, Fang")
    assert [student.details[key] for key in ("ID", "SIS Login ID", "Section")] == ["55", "fw", "A"]


def test_a_gradebook_that_a_spreadsheet_has_been_through(read):
    roster = read('STUDENT ,Id ,sis user id ,SECTION \n"Wang, Fang",55.0,731.0,A\n"Student, Test",99.0,,A\n')
    details = {"Student": "Wang, Fang", "ID": "55", "SIS User ID": "731", "Section": "A"}
    assert roster.students == (Student("731", "Wang, Fang", details),)


def test_moodle(read):
    roster = read(
        "First name,Surname,ID number,Email address\nWei,Li,732,a@example.org\n芳,王,731,b@example.org\n"
    )
    assert [(student.id, student.name) for student in roster.students] == [("732", "Wei Li"), ("731", "王芳")]
    assert roster.students[0].details["Email address"] == "a@example.org"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("student,name\n1,A\n2,B\n1,C\n", r"csv:4: the ID 1 is listed twice; the first is at .*csv:2"),
        ("student,name\n1,A\n,B\n", "csv:3: B has no ID"),
        ("student,name\n2.02101E+11,A\n", "csv:2: a spreadsheet rounded"),
        ("name,class\nA,1\n", "needs a column headed"),
        ("", "found no students"),
    ],
)
def test_errors(read, text, cause):
    with pytest.raises(QuizgenError, match=cause):
        read(text)


def test_paper_list():
    written = paper_list(exam([CLASS[0], None])).decode("utf-8-sig")
    assert written.splitlines() == ["paper,student,name", "K7Q2-001,00731,王芳", "K7Q2-002,,"]


def test_two_lists_side_by_side_are_not_cut_to_one(read):
    with pytest.raises(QuizgenError, match=r"roster\.csv:1: two columns are headed `学号`"):
        read("学号,姓名,学号,姓名\n1,甲,2,乙\n")
    assert [student.id for student in read("学号,姓名,学号\n1,甲,1\n").students] == ["1"]


def test_a_name_beyond_gbk_is_printed_from_the_shipped_fonts(tmp_path):
    (tmp_path / "roster.csv").write_text("学号,姓名\n2021001,𠮷䶮\n", encoding="gb18030")
    made = quizgen.make(only="layers", bank=BANK, roster=tmp_path / "roster.csv", out=tmp_path / "exam")
    with pypdfium2.PdfDocument(made.folder / "handout" / f"{made.papers[0].id}.pdf") as paper:
        assert "𠮷䶮" in paper[0].get_textpage().get_text_bounded()


def test_a_name_that_no_font_has_gets_a_box_and_a_note(tmp_path):
    (tmp_path / "roster.csv").write_text("学号,姓名\n2021001,王𪚔\n", encoding="utf-8")
    made = quizgen.make(only="layers", bank=BANK, roster=tmp_path / "roster.csv", out=tmp_path / "exam")
    assert "2021001 王𪚔" in made.notes[0]
    with pypdfium2.PdfDocument(made.folder / "handout" / f"{made.papers[0].id}.pdf") as paper:
        assert "王□" in paper[0].get_textpage().get_text_bounded().replace(" ", "")
