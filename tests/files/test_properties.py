"""Any bytes give a result or a clear error, and what is written reads back the same."""

import csv
import io
import json
import zipfile

import docx
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.exam.model import Student
from quizgen.files.answer_file import blank_answer_file
from quizgen.files.roster import paper_list, read_roster
from quizgen.files.tables import csv_bytes
from tests.files.sample import CLASS, PARTS, exam, hand_in, typed, workbook, zipped

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)
EXAM = exam(CLASS)
ANSWERS = dict(
    zip(PARTS, ["B", "8x5x5", "12", "[[1, 2], [3, 4]]", "梯度", "-0.5", "A,C", "p.png"], strict=True)
)
ROSTER = [["名单"], ["学号", "姓名", "班级"], ["00731", "王芳", "一班"], [732, "Li Wei", ""], ["合计", 2]]
GRADEBOOK = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (12)"],
    ["Points Possible", "", "", "", "", 10],
    ["Wang, Fang", 55, "00731", "fw", "A", 8.5],
]


def as_text(answers):
    text = blank_answer_file(EXAM, EXAM.papers[0])
    lines = (line + answers.get(line.removesuffix(": "), "") for line in text.split("\n"))
    return "\n".join(lines).encode()


def as_record(answers):
    return {"paper": "K7Q2-001", "student": "00731", "answers": answers}


def as_rows(answers):
    return [["student", "name", *answers], ["00731", "王芳", *answers.values()]]


def as_document(answers):
    document, file = docx.Document(), io.BytesIO()
    for line in as_text(answers).decode("utf-8-sig").splitlines():
        document.add_paragraph(line)
    document.save(file)
    return file.getvalue()


WRITERS = {
    "a.docx": as_document,
    "a.txt": as_text,
    "a.json": lambda answers: json.dumps(as_record(answers), indent=1, ensure_ascii=False).encode(),
    "a.yaml": lambda answers: yaml.safe_dump(as_record(answers), allow_unicode=True).encode(),
    "a.csv": lambda answers: csv_bytes(as_rows(answers)),
    "a.xlsx": lambda answers: workbook(S=as_rows(answers)),
    "a.zip": lambda answers: zipped(
        {"王芳/in.zip": zipped({"a.txt": as_text(answers), "p.png": b"\x89PNG"})}
    ),
}
ROSTERS = {
    "list.csv": csv_bytes(ROSTER),
    "list.xlsx": workbook(S=ROSTER),
    "canvas.csv": csv_bytes(GRADEBOOK),
    "moodle.csv": b"First name,Surname,ID number,Email address\nWei,Li,732,a@example.org\n",
}
PIECES = [*"\n\r\t\0\"',;:#=[]{}()- .0：、\ufeff", "2a", "\n4: ", "学号", "name:", "\\ud800", "9" * 30, "```"]


@st.composite
def damaged(draw, content):
    """A workbook is also damaged from within, or little would get past the zip's checksums."""
    if content.startswith(b"PK") and draw(st.booleans()):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        name = draw(st.sampled_from(sorted(members)))
        return zipped(members | {name: draw(damaged(members[name]))})
    rng = draw(st.randoms(use_true_random=True))  # Hypothesis's own numbers would crowd the first bytes.
    for piece in draw(st.lists(st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=4), max_size=5)):
        start = rng.randint(0, len(content))
        content = content[:start] + piece + content[start + rng.choice([0, 1, len(piece), 20]) :]
    return content


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("rosters") / "roster"

    def read(content):
        path.write_bytes(content)
        return read_roster(path)

    return read


@pytest.mark.parametrize("name", WRITERS)
@SEEDED
@given(data=st.data())
def test_any_file_is_read_or_named(name, data):
    intake = hand_in({name: data.draw(damaged(WRITERS[name](ANSWERS)) | st.binary())}, EXAM)
    assert all(message.startswith(name) for message in (*intake.set_aside, *intake.notes))
    for received in intake.received:
        submission = received.submission
        assert submission.student
        assert submission.paper in ("K7Q2-001", "K7Q2-002")
        assert submission.answers.keys() <= PARTS.keys()
    assert intake.received or intake.set_aside or intake.notes


@pytest.mark.parametrize("name", ROSTERS)
@SEEDED
@given(data=st.data())
def test_any_roster_gives_distinct_students_or_an_error_that_names_it(read, name, data):
    try:
        ids = [student.id for student in read(data.draw(damaged(ROSTERS[name]) | st.binary())).students]
    except QuizgenError as error:
        assert "roster" in str(error).partition(": ")[0]
    else:
        assert ids
        assert all(ids)
        assert len(set(ids)) == len(ids)


# No option with its text, date or picture, which tables and files treat in ways of their own.
LINES = st.text("019 -+=@'\",;:#[]{}()\\*&|>xé梯：", min_size=1, max_size=12).map(str.strip)
LABELS = st.sampled_from(["2b", "3", "4", "5", "7"])


@pytest.mark.parametrize("name", WRITERS)
@SEEDED
@given(answers=st.dictionaries(LABELS, LINES.filter(bool), min_size=1))
def test_answers_read_back_as_typed(name, answers):
    assert typed(hand_in({name: WRITERS[name](answers)}, EXAM)) == answers


NAMES = st.text("王芳李伟张欧阳䶮喆", min_size=2, max_size=4) | st.sampled_from(
    ["Li Wei", "José Müller", "O'Neil, Pat", '=Ann "A"']
)
CLASSES = st.dictionaries(st.from_regex(r"[A-Z]?[0-9]{3,12}", fullmatch=True), NAMES, min_size=1, max_size=4)


@SEEDED
@given(CLASSES, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gb18030"]), st.sampled_from(",;\t"))
def test_a_class_reads_back_however_it_is_saved(read, names, encoding, separator):
    rows, text = [("学号", "姓名"), *names.items()], io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    papers = paper_list(exam([Student(*student) for student in names.items()]))
    for content in (text.getvalue().encode(encoding), workbook(S=rows), papers):
        assert {student.id: student.name for student in read(content).students} == names
