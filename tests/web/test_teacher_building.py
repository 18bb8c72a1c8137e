import re
import zipfile
from io import BytesIO

import pytest

from quizgen.files.folder import ExamFolder
from quizgen.web.site import Site
from tests.grading.sitting import BANK
from tests.web.teaching import field, sent, signed_in, words

ROSTER = "学号,姓名\n007,王芳\n008,<b>李伟</b>\n".encode("gb18030")


@pytest.fixture
def client(client_of, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return signed_in(client_of, Site(state=tmp_path / "state", banks=(str(BANK),)))


def templates(preview):
    return re.findall('data-template="(.*?)"', preview.text)


def make(client, preview, tmp_path):
    page = sent(client, preview.request.path + "/make", exam=field(preview, "exam"))
    return page, ExamFolder(tmp_path / "out" / field(preview, "exam")).load()


def test_the_exam_that_is_made_is_the_one_previewed(client, tmp_path):
    preview = sent(
        client, "/teacher/new", n="8", variants="3", title="<i>Quiz</i>", size="letter", shuffle="on"
    )
    assert not (tmp_path / "out").exists()
    page, exam = make(client, preview, tmp_path)
    first = exam.papers[0]
    assert templates(preview) == [question.template for question in first.questions]
    drawn = [question.text for question in first.questions if question.template in ("conv", "weights")]
    assert drawn
    assert all(text in words(preview) for text in drawn)
    assert (len(exam.papers), exam.page_size, exam.shuffled) == (3, "letter", True)
    assert "<i>Quiz" not in preview.text + page.text
    assert f"quizgen serve {tmp_path / 'out' / exam.id}" in words(page)
    assert exam.id in client.get("/teacher/exams").text


def test_a_swap_changes_one_question_and_keeps_to_the_topics(client, tmp_path):
    preview = sent(client, "/teacher/new", n="2", variants="2", topic="1.sums")
    stale, slot = field(preview, "exam"), next(n for n, t in enumerate(templates(preview)) if t != "weights")
    kept, seen = templates(preview)[1 - slot], [templates(preview)[slot]]
    while (swapped := sent(client, f"{preview.request.path}/swap/{slot}")).status_code == 200:
        preview = swapped
        assert templates(preview)[1 - slot] == kept
        seen.append(templates(preview)[slot])
    assert sorted(seen) == sorted({"conv", "descent", "halves", "layers", "scaled"} - {kept})
    assert "no other question like" in words(swapped)
    assert sent(client, preview.request.path + "/make", exam=stale).status_code == 409
    _, exam = make(client, preview, tmp_path)
    assert [[q.template for q in paper.questions] for paper in exam.papers] == [templates(preview)] * 2


def test_a_roster_names_the_papers_and_is_kept_when_the_choices_change(client, tmp_path):
    first = sent(client, "/teacher/new", n="1", papers="roster", roster=(BytesIO(ROSTER), "名单.csv"))
    again = "/teacher/new?like=" + first.request.path.rpartition("/")[2]
    assert "The earlier roster (2)" in client.get(again).text
    page, exam = make(client, sent(client, again, n="2", papers="roster", spares="1"), tmp_path)
    assert [paper.student and paper.student.id for paper in exam.papers] == ["007", "008", None]
    assert "<b>李伟" not in page.text


def test_a_blueprint_can_be_uploaded(client):
    plan = b"title: Quiz 3\npoints: 30\nsections: [{fixed: [halves, layers]}]"
    file = BytesIO(plan), "quiz.yaml"
    preview = sent(client, "/teacher/new", blueprint="own file", blueprint_file=file, variants="1", n="20")
    assert "Quiz 3 2 questions · 30 points" in words(preview)


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"n": "many"}, "not a whole number"),
        ({"n": "0"}, "1 to 500 questions"),
        ({"variants": "999999999"}, "1 to 10,000 papers"),
        ({"chapter": "7"}, "no chapter 7"),
        ({"papers": "roster"}, "Choose the roster"),
        ({"papers": "roster", "roster": (b"student\n1\n1\n", "a.csv")}, " a.csv:3: the ID 1 is listed twice"),
        ({"blueprint": "own file", "blueprint_file": (b"sections: 3", "b.yaml")}, " b.yaml:1"),
        ({"blueprint": str(BANK / "course.yaml")}, "not understood"),
    ],
)
def test_a_form_that_cannot_be_used_says_why(client, form, message):
    form = {name: (BytesIO(v[0]), v[1]) if isinstance(v, tuple) else v for name, v in form.items()}
    reply = sent(client, "/teacher/new", **{"n": "2", "variants": "1", **form})
    assert reply.status_code == 400
    assert message in words(reply)


def test_downloads_hold_what_they_say_and_nothing_else_is_reached(client, tmp_path):
    page, exam = make(client, sent(client, "/teacher/new", n="2", variants="2", auto_only="on"), tmp_path)
    base = page.request.path
    with client.get(f"{base}/handout.zip") as bundle:
        assert zipfile.ZipFile(BytesIO(bundle.data)).namelist() == [
            f"handout/{p.id}.txt" for p in exam.papers
        ]
    with client.get(f"{base}/keys/{exam.papers[0].id}.txt") as key:
        assert (key.status_code, key.headers["Cache-Control"]) == (200, "no-store")
    link = re.search('href="([^"]*/exports/.*?)"', sent(client, f"{base}/export", format="moodle").text)[1]
    with client.get(link) as export:
        assert b"<quiz>" in export.data
    for url in (f"{base}/keys/..%2Fexam.json", "/teacher/exams/../papers.csv", "/teacher/marking"):
        assert client.get(url).status_code == 404
