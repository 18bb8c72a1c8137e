"""An answer file that was set aside. The paper is worth 12 points, of which 4 are for an open answer."""

import re
from html import unescape
from io import BytesIO

import pytest

import quizgen
from quizgen.grading import decisions as d
from quizgen.grading.submission import BLANK
from tests.grading.sitting import hand_in
from tests.grading.test_sheets import fill_in
from tests.web.teaching import field, records_of, scores, sent, served, signed_in, words
from tests.web.test_teacher_marking import save, shown

ZERO = "/teacher/marking/zero?student=0001"
OVERVIEW = "/teacher/marking"


def upload(client, name, content):
    return sent(client, "/teacher/answers", files=(BytesIO(content), name))


@pytest.fixture
def exam(tmp_path):
    return served(tmp_path, absent=1)


@pytest.fixture
def site(exam):
    return exam[0]


@pytest.fixture
def client(site, client_of):
    client = signed_in(client_of, site)
    upload(client, "0001.txt", b"")
    return client


@pytest.fixture
def corrected(tmp_path, exam):
    return hand_in(tmp_path, exam[1][0], why="").read_bytes()


def actions(page):
    return [unescape(url) for url in re.findall('<form method="post" action="(.*?)"', page.text)]


def give_zero(client, page):
    assert ZERO in actions(page)
    return sent(client, ZERO, seen=field(page, "seen"), shown=field(page, "shown"))


@pytest.mark.parametrize(("language", "cause"), [("en", "the file is empty"), ("zh", "文件是空的")])
def test_the_pages_say_why(client, language, cause):
    client.post("/language", data={"language": language})
    for url in ("answers", "answers/1", "marking", "marking/0/first", "results/student?student=0001"):
        assert cause in words(client.get(f"/teacher/{url}", follow_redirects=True)), url


def test_the_cause_stays_text_and_away_from_the_student(site, client):
    upload(client, "0001<b>.txt", b"paper: <i>\nstudent: 0001\n1a: 13")
    page = client.get(OVERVIEW).text
    assert "&lt;i&gt;" in page and "<i>" not in page and "0001<b>" not in page
    assert "is empty" not in client.get("/teacher/results/feedback?student=0001").text


@pytest.mark.parametrize("url", [OVERVIEW, "/teacher/answers/1", "/teacher/results/student?student=0001"])
def test_one_step_gives_0_to_a_student_who_was_there_and_one_undoes_it(site, client, url):
    assert "Every answer is marked" in words(give_zero(client, client.get(url)))
    assert scores(site) == [(0, 0)] and not quizgen.grade(site.folder).marks.absent
    assert len(records_of(site).history().entries) == 1
    assert ZERO not in actions(client.get(url))
    sent(client, "/teacher/marking/undo")
    assert scores(site) == [(0, 12)]


def test_points_that_were_given_stay(site, client):
    quizgen.Adjuster(site.folder).mark("0001", "1a", 2)
    give_zero(client, client.get(OVERVIEW))
    assert scores(site) == [(2, 0)]


@pytest.mark.parametrize("name", ["0001.txt", "0001 again.txt"])
def test_the_0_does_not_pass_to_a_corrected_copy(site, client, corrected, name):
    give_zero(client, client.get(OVERVIEW))
    upload(client, name, corrected)
    assert scores(site) == [(8, 0)]


@pytest.mark.parametrize("meanwhile", ["answers", "a file", "a mark"])
def test_a_page_that_is_out_of_date_gives_no_0(site, client, corrected, meanwhile):
    page = client.get(OVERVIEW)
    if meanwhile == "a mark":
        quizgen.Adjuster(site.folder).mark("0001", "1a", 2)
    else:
        upload(client, *(("0001.txt", corrected) if meanwhile == "answers" else ("0001.pdf", b"%PDF")))
    before = scores(site)
    assert give_zero(client, page).status_code == 409
    assert scores(site) == before


@pytest.mark.parametrize(("language", "hint"), [("en", "also handed in"), ("zh", "还提交了")])
def test_a_corrected_copy_under_another_name_offers_to_void_the_old_one(
    site, client, corrected, language, hint
):
    void = "/teacher/adjust/submissions/1/void"
    client.post("/language", data={"language": language})
    assert hint not in words(client.get(OVERVIEW))
    graded = upload(client, "0001 again.txt", corrected)
    assert scores(site) == [(8, 4)]
    for page in (graded, *map(client.get, (OVERVIEW, "/teacher/answers", "/teacher/answers/1"))):
        assert hint in words(page) and void in actions(page) and ZERO not in actions(page)
    sent(client, void)
    assert scores(site) == [(8, 0)]
    assert hint not in words(client.get(OVERVIEW))


def test_so_does_one_that_is_graded_together_with_the_old_one(tmp_path, site, client_of, corrected):
    (tmp_path / "answers/0001 first.txt").write_text("paper: lost\nstudent: 0001\n1a: 13")
    quizgen.grade(site.folder, tmp_path / "answers")
    page = signed_in(client_of, site).get(OVERVIEW)
    assert "/teacher/adjust/submissions/2/void" in actions(page)
    assert "0001 first.txt:" in words(page) and str(tmp_path) not in page.text


def test_a_document_that_came_after_the_answers_is_not_said_to_be_replaced(site, client_of, corrected):
    client = signed_in(client_of, site)
    upload(client, "0001.txt", corrected)
    upload(client, "0001 more.doc", b"An essay")
    page = client.get("/teacher/answers/2")
    assert "save this document" in words(page)
    assert "also handed in" not in words(page) and ZERO not in actions(page)


@pytest.mark.parametrize("name", ["0001.txt", "0001 again.txt"])
def test_the_0_does_not_pass_to_a_later_answer_that_is_in_doubt(site, client, corrected, name):
    give_zero(client, client.get(OVERVIEW))
    upload(client, name, corrected.replace(b"1c:", b"#1c:"))
    assert scores(site) == [(6, 2)]


def test_the_0_is_not_offered_for_work_on_paper_that_is_still_to_be_entered(exam, client):
    site, (paper,) = exam
    quizgen.adjust(site.folder, quizgen.SatOnPaper("0001", paper.id))
    for url in (OVERVIEW, "/teacher/results/student?student=0001"):
        assert ZERO not in actions(client.get(url))


def test_points_that_are_entered_from_paper_afterwards_count(site, client):
    give_zero(client, client.get(OVERVIEW))
    fill_in(quizgen.Adjuster(site.folder).entry_sheet("points"), {"0001": {"1a": 2}})
    assert scores(site) == [(2, 10)]  # The sheet's empty cells wait to be entered.


def test_a_0_on_the_card_of_a_file_stands_against_a_sheet(tmp_path, site, client):
    sheet = quizgen.grade(site.folder).to_mark
    fill_in(sheet, {"Q1 halves\nspread": {"points": 2}}, away := tmp_path / "mine.xlsx")
    on_the_card(site, client)
    away.rename(sheet.with_name(away.name))
    assert scores(site) == [(0, 10)]


def on_the_card(site, client):
    save(client, shown(client, "/teacher/marking/0/spread"), points="0")


def in_the_sheet(cells):
    return lambda site, _: fill_in(quizgen.grade(site.folder).to_mark, {"Q1 halves\nspread": cells})


WAYS_TO_0 = {
    "card": on_the_card,
    "mark": lambda site, _: quizgen.Adjuster(site.folder).mark("0001", "1c", 0),
    "mark identical": lambda site, _: quizgen.Adjuster(site.folder).mark("0001", "1c", 0, identical=True),
    "read": lambda site, _: quizgen.Adjuster(site.folder).read("0001", "1c", "-"),
    "sheet": in_the_sheet({"points": "0"}),
    "sheet read": in_the_sheet({"read as": "-"}),
}


def waits(site):
    return "1c" in [mark.part.label for mark in quizgen.grade(site.folder).marks.students[0].waiting]


@pytest.mark.parametrize("name", ["0001.txt", "0001 again.txt"])
@pytest.mark.parametrize("way", WAYS_TO_0.values(), ids=WAYS_TO_0)
def test_no_0_for_a_blank_passes_to_a_later_doubt_until_it_is_given_again(site, client, exam, way, name):
    way(site, client)
    assert not waits(site)
    upload(client, name, f"paper: {exam[1][0].id}\nstudent: 0001\n1a:\n1b:\n#1c: 7\n2a: x".encode())
    assert waits(site)
    way(site, client)
    assert not waits(site)


def test_nor_does_one_for_another_doubt(site, client_of, corrected):
    client = signed_in(client_of, site)
    upload(client, "0001.txt", corrected.replace(b"1c:", b"#1c:"))
    WAYS_TO_0["mark"](site, client)
    assert not waits(site)
    upload(client, "0001.txt", corrected.replace(b"1c:", b"#1c: 1").replace(b"1a:", b"1a: 1"))
    quizgen.Adjuster(site.folder).choose(2)
    assert waits(site)


def test_a_0_that_was_recorded_without_its_doubt_stands(site, client_of, exam, corrected):
    upload(signed_in(client_of, site), "0001.txt", corrected.replace(b"1c:", b"#1c:"))
    zero = d.SetMark(d.OneAnswer("0001", exam[1][0].id, 0, "spread"), 0, written=BLANK.written)
    assert waits(site)
    records_of(site).add_entries([d.Entry((zero,))])
    assert not waits(site)
