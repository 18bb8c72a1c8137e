import hashlib
import shutil
import tempfile
import tracemalloc

import pytest

from quizgen.exam.model import Student
from quizgen.files.answer_file import blank_answer_file, filled_answer_file
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.intake import archives, arrivals
from quizgen.files.records import Records
from quizgen.files.roster import paper_list
from quizgen.files.submissions import read_submissions, read_uploads
from tests.files.sample import CLASS, HEADING, NO_FOLDER, doubted, exam, hand_in, typed, zipped

PICTURE = b"\x89PNG drawing"


def who(intake):
    return [(received.submission.student, received.submission.paper) for received in intake.received]


def lay_out(made, root):
    folder = ExamFolder(root)
    files = {folder.exam_file: b"{}", folder.paper_list: paper_list(made)}
    root.mkdir(exist_ok=True)
    Records(folder.records).create()
    files[folder.results / "grades.csv"] = b"student,name,paper,score,pending,max,1\n9,,K7Q2-001,1,0,8,1\n"
    for paper in made.papers:
        for place, write in ((folder.handout, blank_answer_file), (folder.keys, filled_answer_file)):
            files[place / f"{paper.id}.txt"] = write(made, paper).encode()
            files[place / f"{paper.id}.pdf"] = f"%PDF {place.name} {paper.id}".encode()
    for path, content in files.items():
        write_whole(path, content)
    return folder


@pytest.mark.parametrize("student", ["731", "731.0", "７３１", "'00731"])
def test_an_id_is_matched_to_the_roster_which_gives_the_paper(student):
    intake = hand_in({"a.txt": f"student: {student}\n1: B\n"}, exam(CLASS))
    assert (who(intake), intake.set_aside) == ([("00731", "K7Q2-001")], [])
    assert "is taken as 00731" in intake.notes[0]


@pytest.mark.parametrize(
    ("heading", "students", "cause"),
    [
        ("student: 731", [Student("0731"), Student("00731")], "could be 0731 or 00731"),
        ("student: 1\npaper: ZZZZ-001", [None], "`ZZZZ-001` is mistyped or from another exam"),
        ("student: 1", [None, None], "the paper is not named"),
        ("paper: K7Q2-001\nstudent:", [None], "the student ID is missing"),
        ("paper: K7Q2-001\nname: Li Wei", CLASS, "the roster gave K7Q2-001 to 00731"),
    ],
)
def test_work_that_fits_nobody_is_set_aside(heading, students, cause):
    intake = hand_in({"a.txt": f"{heading}\n1: B\n"}, exam(students))
    assert intake.received == []
    assert intake.set_aside[0].startswith("a.txt:1: ")
    assert cause in intake.set_aside[0]


@pytest.mark.parametrize("heading", ["paper: K7Q2-001\nstudent: 00732", "student: 00732\nname: 王芳"])
def test_work_that_may_be_a_classmates_is_kept_but_pending(heading):
    intake = hand_in({"a.txt": f"{heading}\n1: B\n5: 2\n"}, exam(CLASS))
    assert (typed(intake), doubted(intake), len(intake.set_aside)) == ({"1": "B", "5": "2"}, {"1", "5"}, 1)


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("学号：2021001 王芳", "王芳"), ("学号：王芳2021001", "王芳"),
        ("学号：2021001（欧阳 芳）", "欧阳 芳"),
        ("student: 2021001 - Li Wei", "Li Wei"), ("student: Wei Li, 2021001", "Wei Li"),
        ("学号：2021001\u3000姓名：王芳", "王芳"), ("班级：1班 姓名：王芳，学号：2021001", "王芳"),
        ("Name: Li Wei   Student ID: 2021001 class: 2", "Li Wei"),
    ],
)  # fmt: skip
def test_an_id_and_a_name_on_one_line(heading, name):
    intake = hand_in({"a.txt": f"{heading}\n2b: 7\n"}, exam([None]))
    submission = intake.received[0].submission
    assert (submission.student, submission.name, intake.set_aside) == ("2021001", name, [])


@pytest.mark.parametrize("student", ["CS 2021001", "研2021001", "甲班001", "wang_2021", "2021001x"])
def test_letters_that_belong_to_an_id_stay(student):
    assert who(hand_in({"a.txt": f"student: {student}\n1: B\n"}, exam([None]))) == [(student, "K7Q2-001")]


def test_without_a_roster_an_id_that_lost_its_zeros_is_the_same_student(tmp_path):
    made, folder = exam([None]), ExamFolder(tmp_path)
    both = hand_in({"a.txt": "student: 123\n1: B", "b.txt": "student: 0123\n1: C"}, made)
    assert [student for student, _ in who(both)] == ["0123", "0123"]
    assert both.notes == ["a.txt: the ID 123 is taken as 0123"]
    Records(folder.records).add_submissions(both.received)
    later = read_uploads([("c.txt", b"student: 00123\n1: D")], made, folder, alone_allowed=False)
    assert who(later) == [("0123", "K7Q2-001")]


def test_like_ids_with_different_names_are_two_students():
    intake = hand_in({"t.csv": "student,name,1\n123,王芳,B\n0123,李伟,C\n"}, exam([None]))
    assert [student for student, _ in who(intake)] == ["123", "0123"]
    assert "123 is much like 0123" in intake.notes[-1]


def test_only_one_file_by_itself_needs_no_id(tmp_path):
    (tmp_path / "a.txt").write_text("1: B\n")

    def read(path, allowed):
        return who(read_submissions([path], exam([None]), NO_FOLDER, alone_allowed=allowed))

    assert read(tmp_path / "a.txt", True) == [("", "K7Q2-001")]
    assert read(tmp_path / "a.txt", False) == read(tmp_path, True) == []


@pytest.mark.parametrize("students", [CLASS, (None, None)])
def test_a_sweep_takes_none_of_the_exams_own_files(tmp_path, students):
    made = exam(students)
    folder = lay_out(made, tmp_path / "exam")
    shutil.make_archive(tmp_path / "backup", "zip", folder.root)
    for place in (folder.keys, folder.handout, folder.results):
        shutil.copytree(place, tmp_path / "copies" / place.name)
    key = (folder.keys / "K7Q2-001.txt").read_text("utf-8")
    (tmp_path / "resaved.txt").write_text(key, "utf-16", newline="\r\n")
    for path in (tmp_path, folder.root, folder.keys):
        intake = read_submissions([path], made, folder, alone_allowed=True)
        assert (intake.received, intake.set_aside) == ([], [])
    assert (
        len(read_submissions([folder.keys / "K7Q2-001.txt"], made, folder, alone_allowed=True).received) == 1
    )


def test_a_key_or_a_handout_that_was_typed_in_is_a_submission(tmp_path):
    made = exam()
    folder = lay_out(made, tmp_path / "exam")
    key, handout = folder.keys / "K7Q2-001.txt", folder.handout / "K7Q2-002.txt"
    (tmp_path / "copy.txt").write_bytes(key.read_bytes().replace(b"student: ", b"student: 1"))
    handout.write_bytes(handout.read_bytes().replace(b"student: ", b"student: 2"))
    intake = read_submissions([tmp_path], made, folder, alone_allowed=False)
    assert who(intake) == [("1", "K7Q2-001"), ("2", "K7Q2-002")]


def test_a_perfect_student_is_not_taken_for_the_key():
    made = exam(CLASS)
    key = filled_answer_file(made, made.papers[0])
    perfect = "\n".join(line for line in key.splitlines() if "The key" not in line)
    assert who(hand_in({"all.zip": zipped({"a.txt": perfect})}, made)) == [("00731", "K7Q2-001")]


def test_a_platforms_download():
    # zipfile writes only UTF-8 names, so the GBK one is swapped in for a stand-in of the same length.
    inner = zipped({"NAME/a.txt": HEADING + "4: see my drawing.PNG\n", "NAME/img/my drawing.png": PICTURE})
    download = {
        "00731.zip": inner.replace(b"NAME", "王芳".encode("gbk")),
        "b/a.txt": "student: 00732\n4: my drawing.png\n",
        "b/scan.pdf": "%PDF",
        **dict.fromkeys(["__MACOSX/b/._a.txt", "b/.DS_Store", "b/a.txt~", "b/~$a.xlsx", "b/Thumbs.db"], "x"),
    }
    intake = hand_in({"all.zip": zipped(download)}, exam(CLASS))
    first, digest = intake.received[0], hashlib.sha256(PICTURE).hexdigest()
    assert first.name == "all.zip/00731.zip/王芳/a.txt"
    assert (first.pictures, first.submission.answers["4"].picture) == ({digest: PICTURE}, digest)
    assert (intake.received[1].pictures, doubted(intake, 1)) == ({}, {"4"})
    assert [message.split(":")[0] for message in intake.set_aside] == [
        "all.zip/b/a.txt",
        "all.zip/b/scan.pdf",
    ]


def test_pictures_renamed_by_canvas_go_to_their_own_students():
    files = {
        "wangfang_55_1_a.txt": "student: 00731\n4: p.png\n", "wangfang_55_2_p.png": PICTURE + b"1",
        "liwei_56_3_a.txt": "student: 00732\n4: p.png\n", "liwei_56_4_p.png": PICTURE + b"2",
    }  # fmt: skip
    intake = hand_in({"all.zip": zipped(files)}, exam(CLASS))
    assert [[*received.pictures.values()] for received in intake.received] == [
        [PICTURE + b"1"],
        [PICTURE + b"2"],
    ]


def test_a_picture_that_two_students_name_goes_to_neither():
    files = {"a.txt": "student: 00731\n4: p.png\n", "b.txt": "student: 00732\n4: p.png\n", "p.png": PICTURE}
    intake = hand_in({"all.zip": zipped(files)}, exam(CLASS))
    given = [received.submission.answers["4"] for received in intake.received]
    assert [(answer.picture, bool(answer.doubt)) for answer in given] == [(None, True)] * 2
    assert "both 00731 and 00732 name this picture" in intake.set_aside[0]


def test_a_picture_beside_a_named_file_but_none_further_off(tmp_path):
    write_whole(tmp_path / "mine" / "a.txt", (HEADING + "4: near.png\n7: ../far.png\n").encode())
    for path in (tmp_path / "mine" / "near.png", tmp_path / "far.png"):
        path.write_bytes(PICTURE)
    intake = read_submissions([tmp_path / "mine" / "a.txt"], exam(), NO_FOLDER, alone_allowed=False)
    answers = intake.received[0].submission.answers
    assert (bool(answers["4"].picture), answers["7"].picture, doubted(intake)) == (True, None, {"7"})


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth > 1 else {"a.txt": HEADING})


def test_a_scan_in_a_zip_passes_through_a_temporary_file_and_not_memory(tmp_path, monkeypatch):
    scan, scratch = bytes(20_000_000), tmp_path / "scratch"
    (tmp_path / "all.zip").write_bytes(zipped({"inner.zip": zipped({"scan.pdf": scan})}))
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    tracemalloc.start()
    try:
        (member,) = archives.unpacked(next(arrivals.on_disk(tmp_path / "all.zip", [])), [])
        path, (_, peak) = member.path, tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (path.read_bytes() == scan, peak < len(scan) / 10) == (True, True)
    del member
    assert list(scratch.iterdir()) == []


BAD_FILES = [
    ("big.txt", b"x" * 1_000_001, "at most 1 MB"),
    ("big.zip", zipped({"a.txt": b"x" * 1_000_001}), "at most 1 MB"),
    ("deep.zip", nested(5), "nested at most 4 deep"),
    ("cut.zip", nested(1)[:50], "damaged"),
    ("deep.json", b"[" * 100_000, "nested more than"),
    ("bad.json", b'{\n"1": B}', "bad.json:2: this is not valid JSON"),
    ("empty.txt", b"", "empty"),
    ("letter.txt", b"Dear teacher", "no answer file"),
    ("binary.txt", bytes(range(256)), "not a text file"),
    ("page.xls", b"<html><table><tr><td>1</table>", "this is a web page"),
    ("wide.csv", b"student" + b",1" * 5_000 + b"\n1,B" * 5_000, "at most 10,000,000 cells"),
    ("many.json", b'{"paper": 1, "student": 1' + b', "1": 2' * 5_001 + b"}", "at most 5,000 answers"),
    ("wordy.csv", b"student,1," + b"x" * 100_000 + b"\n1,B" * 600, "the headings are too long"),
    ("names.zip", zipped({"a/" * 600 + "exam.json": ""}), "at most 1,000 characters"),
    ("a.docx", b"PK", "plain text"),
]


@pytest.mark.parametrize(("name", "content", "cause"), BAD_FILES, ids=[name for name, *_ in BAD_FILES])
def test_a_bad_file_is_named_and_the_others_are_read(name, content, cause):
    intake = hand_in({name: content, "good.txt": HEADING + "1: B\n"})
    (message,) = intake.set_aside
    assert (message[: len(name)], len(intake.received)) == (name, 1)
    assert cause in message


def test_the_limit_on_members_counts_nested_zips(monkeypatch):
    monkeypatch.setattr(archives, "MAX_MEMBERS", 3)
    intake = hand_in({"all.zip": zipped({"a.zip": nested(1), "b.zip": nested(1)})})
    assert intake.received == []
    assert "may unpack to at most 3 files" in intake.set_aside[0]


@pytest.mark.parametrize("members", [{}, {"答案/": b""}, {"答案/.DS_Store": b"x"}])
def test_a_zip_that_holds_no_files_is_named(members):
    intake = hand_in({"class.zip": zipped({"00731.zip": zipped(members)})})
    assert intake.set_aside == ["class.zip/00731.zip: this zip holds no files"]


def test_zips_may_be_nested_four_deep():
    assert who(hand_in({"a.zip": nested(4)})) == [("00731", "K7Q2-001")]


@pytest.mark.parametrize(
    "text",
    [
        '[{"student": "00731", "1": "B"}, {"student": "00732", "answers": [{"1": "C"}, {"4": ["a", "b"]}]}]',
        "- {student: 00731, 1: B}\n- {student: 00732, 1: C, 4: [a, b], remark: late}",
    ],
)
def test_a_list_of_records_holds_a_class(text):
    intake = hand_in({"a.json" if text[0] == "[" else "a.yaml": text}, exam(CLASS))
    assert (who(intake), intake.set_aside) == ([("00731", "K7Q2-001"), ("00732", "K7Q2-002")], [])
    assert (typed(intake), typed(intake, 1)) == ({"1": "B"}, {"1": "C", "4": "a\nb"})
    assert b"00732" not in intake.received[0].content


@pytest.mark.parametrize("text", ["{}", "[]", '[{"student": "00731"}, 3]'])
def test_json_that_holds_no_records_is_refused(text):
    assert "expected `paper`, `student`" in hand_in({"a.json": text}, exam(CLASS)).set_aside[0]


@pytest.mark.parametrize("student", ["7" * 101, "7\a31"])
def test_what_can_be_no_id_is_refused(student):
    assert "can't be a student ID" in hand_in({"a.txt": f"student: {student}\n1: B"}).set_aside[0]


@pytest.mark.parametrize(
    "heading", ["student:\npaper: K7Q2-001\nstudent: 00731", "paper: K7Q2-001\nstudent: 00731\nname: Li Wei"]
)
def test_an_id_that_agrees_with_its_paper_is_not_doubted(heading):
    intake = hand_in({"a.txt": f"{heading}\n1: B\n"}, exam(CLASS))
    assert (who(intake), intake.set_aside) == ([("00731", "K7Q2-001")], [])


@pytest.mark.parametrize(("papers", "blanks", "named"), [(12, 10, 10), (12, 11, 0), (2, 2, 0), (2, 1, 1)])
def test_a_skipped_blank_is_named_unless_it_is_among_the_handouts(papers, blanks, named):
    made = exam([Student(f"{n:05}") for n in range(papers)])
    files = {f"in/{paper.id}.txt": blank_answer_file(made, paper) for paper in made.papers[:blanks]}
    notes = hand_in({"all.zip": zipped(files)}, made).notes
    assert sum("sent unsaved" in note for note in notes) == named
    assert named or notes[0].startswith(f"all.zip/in: skipped {blanks} of the exam's own files")


def test_a_file_that_is_named_is_read_even_in_an_exams_folder(tmp_path):
    made = exam(CLASS)
    folder = lay_out(made, tmp_path / "exam")
    paths = [folder.root, folder.keys / "K7Q2-002.txt"]
    assert who(read_submissions(paths, made, folder, alone_allowed=False)) == [("00732", "K7Q2-002")]
