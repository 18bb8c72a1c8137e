"""An exam that was sat on paper or as answer files, and is marked in the browser."""

import zipfile
from dataclasses import replace
from io import BytesIO

import pytest

import quizgen
from quizgen.cli.summary import show_grading
from quizgen.files.folder import ExamFolder
from quizgen.files.submissions import Received, read_uploads
from quizgen.grading.submission import Submission
from quizgen.web.site import Site
from tests.web.sitting_exam import make_exam
from tests.web.teaching import records_of, sent, signed_in, words


@pytest.fixture
def site(tmp_path):
    return Site(state=tmp_path / "state", folder=make_exam(tmp_path))


@pytest.fixture
def client(site, client_of):
    return signed_in(client_of, site)


@pytest.fixture
def papers(site):
    return [paper.id for paper in ExamFolder(site.folder).load().papers]


def upload(client, files):
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return sent(client, "/teacher/answers", files=(BytesIO(packed.getvalue()), "class.zip"))


def blank(site, paper):
    return (site.folder / "handout" / f"{paper}.txt").read_text(encoding="utf-8-sig")


def test_the_pages_lead_to_the_upload(client):
    for url in ("/teacher/sitting", "/teacher/exams/-"):
        assert '<a href="/teacher/answers">Upload answers</a>' in client.get(url).text


@pytest.mark.parametrize("sat", [0, 2], ids=["their own paper", "the spare"])
def test_uploaded_work_is_not_absent_and_a_spare_is_nobody(client, papers, sat):
    upload(client, {"a.txt": f"paper: {papers[sat]}\nstudent: 001\n1a: 42"})
    assert "1 Not started 0 Writing 1 Submitted 0 Missed" in words(client.get("/teacher/sitting"))
    page = words(sent(client, "/teacher/sitting/release"))
    assert "0 Not started 0 Writing 1 Submitted 1 Missed" in page
    assert "001 王芳 Handed in" in page and "002 Ann Other Missed" in page
    assert f"{papers[2]} {'Handed in' if sat else 'Unused'}" in page


@pytest.mark.parametrize("is_renamed", [True, False])
def test_a_blank_that_was_handed_in_is_named_with_its_student(site, client, papers, is_renamed):
    name = "002_Ann.txt" if is_renamed else f"{papers[1]}.txt"
    page = words(upload(client, {"a.txt": "student: 001\n1a: 42", name: blank(site, papers[1])}))
    kept = "nothing is typed in this answer file; it may have been sent unsaved; taken as 002's"
    skipped = "skipped, as nothing is typed in this answer file for 002 Ann Other"
    assert f"{name}: {kept if is_renamed else skipped}" in page


def test_a_copy_of_all_the_handouts_blames_nobody(site, client, papers):
    handouts = {f"handout/{paper}.txt": blank(site, paper) for paper in papers}
    page = words(upload(client, {"a.txt": "student: 001\n1a: 42", **handouts}))
    assert "skipped 3 of the exam's own files" in page and "unsaved" not in page


def mistyped(papers):
    return f"paper: {papers[1]}\nstudent: 001\nname: Ann Other\n1a: 42\n1b: 54"


def test_work_under_a_classmates_id_keeps_its_name_and_goes_back_in_one_step(site, client, papers):
    upload(client, {"a.txt": "student: 001\n1a: 42\n1b: 5", "b.txt": mistyped(papers)})
    reply = client.get("/teacher/answers/compare?student=001")
    assert f"Submission 2 Ann Other · {papers[1]}" in words(reply)
    assert reply.text.count("the roster gave paper") == reply.text.count("Give it to") == 1
    assert "/submissions/2/reassign" in reply.text and 'name="student" value="002"' in reply.text
    sent(client, "/teacher/adjust/submissions/2/reassign", student="002")
    assert [one.score for one in quizgen.grade(site.folder).marks.students] == [1, 3]
    assert "Give it to" not in client.get("/teacher/answers/2").text


def test_a_spare_under_a_classmates_id_is_offered_to_the_student_named(client, papers):
    upload(client, {"b.txt": mistyped(papers).replace(papers[1], papers[2])})
    assert "Give it to 002 Ann Other" in words(client.get("/teacher/answers/1"))


def test_the_terminal_offers_it_to_the_same_student(site, client, papers, capsys):
    upload(client, {"a.txt": "student: 001\n1a: 42", "b.txt": mistyped(papers).replace(papers[1], papers[2])})
    show_grading(quizgen.grade(site.folder), site.folder)
    assert "reassign 2 002" in capsys.readouterr().out


def test_work_recorded_under_the_rosters_name_is_not_recorded_again(site, client, papers):
    folder, file = ExamFolder(site.folder), ("b.txt", mistyped(papers).encode())
    (one,) = read_uploads([file], folder.load(), folder, alone_allowed=False).received
    records_of(site).add_submissions([replace(one, submission=replace(one.submission, name="王芳"))])
    upload(client, dict([file]))
    assert len(records_of(site).history().submissions) == 1


def test_where_work_came_from_is_said_in_chinese(site, client, papers):
    scan = Submission(papers[0], "001", "", {}, "a.pdf, pages 10, 4; b.pdf, page 2", {"0" * 64: 1})
    online = Submission(papers[1], "002", "", {}, "the browser, receipt AB-12")
    records_of(site).add_submissions([Received(one, "", b"") for one in (scan, online)])
    client.post("/language", data={"language": "zh"})
    page = words(client.get("/teacher/answers"))
    assert "a.pdf 第 10、4 页; b.pdf 第 2 页" in page and "在线提交，回执 AB-12" in page
