"""Correcting a key with nothing but the browser and a text editor."""

import re
import shutil
from io import BytesIO

import pytest

import quizgen
from quizgen.web.site import Site
from tests.grading.test_decisions import edited
from tests.web.sitting_exam import COURSE, QUESTION, make_exam, picture
from tests.web.teaching import records_of, scores, sent, served, signed_in, words


def teacher_of(tmp_path, client_of):
    (tmp_path / "a.txt").write_text("student: 001\n1a: 48\n1b: 54\n", encoding="utf-8")
    quizgen.grade(tmp_path / "exam", tmp_path / "a.txt")
    site = Site(state=tmp_path / "state", folder=tmp_path / "exam", banks=(str(tmp_path / "bank"),))
    return site, signed_in(client_of, site)


def downloaded(client):
    link = re.search(r'href="([^"]*\.yaml)"', client.get("/teacher/adjust/questions/0").text)[1]
    return client.get(link).text


def corrected(client, text):
    return sent(client, "/teacher/adjust/correct", template="pens", file=(BytesIO(text.encode()), "q.yaml"))


def test_the_template_comes_from_the_exam_and_the_decision_shows_both_keys(tmp_path, client_of):
    make_exam(tmp_path)
    site, client = teacher_of(tmp_path, client_of)
    shutil.rmtree(tmp_path / "bank")
    page = words(corrected(client, downloaded(client).replace("6 * 7", "6 * 8")))
    assert re.search(r"Q1a On 3 of 3 papers\. Shown for \S+ (42 )+(48 )+", page) and "Q1b" not in page
    assert "still the old key’s, so it is left out" in page
    assert scores(site) == [(3, 0)]
    assert "6 * 8" in downloaded(client)
    undone = words(sent(client, "/teacher/adjust/decisions/1/undo"))
    assert re.search(r"With it Without it Q1a .*? Shown for \S+ (48 )+(42 )+", undone)


def test_a_template_that_is_the_same_records_nothing(tmp_path, client_of):
    make_exam(tmp_path)
    site, client = teacher_of(tmp_path, client_of)
    from_bank = sent(client, "/teacher/adjust/correct", template="pens", from_bank="yes")
    for reply in (from_bank, corrected(client, downloaded(client))):
        assert reply.status_code == 400 and "nothing was recorded" in words(reply)
    assert not records_of(site).history().entries
    assert "It changed no key." in words(corrected(client, downloaded(client).replace("Multiply", "Times")))
    assert sent(client, "/teacher/adjust/correct", template="pens", from_bank="yes").status_code == 200


@pytest.mark.parametrize("link", ["box.jpg", "../pictures/box.jpg"])
def test_the_exam_supplies_the_pictures(tmp_path, client_of, link):
    for folder in ("questions", "pictures"):
        (tmp_path / "bank" / folder).mkdir(parents=True)
    (tmp_path / "bank/course.yaml").write_text(COURSE, encoding="utf-8")
    question = QUESTION.replace("Multiply to get <<seven>>.", f"See ![a box]({link}) for <<seven>>.")
    (tmp_path / "bank/questions/pens.yaml").write_text(question, encoding="utf-8")
    (tmp_path / "bank/questions" / link).write_bytes(picture())
    quizgen.make(bank=tmp_path / "bank", only="pens", pdf=False, out=tmp_path / "exam")
    site, client = teacher_of(tmp_path, client_of)
    assert "nothing was recorded" in words(corrected(client, downloaded(client)))
    corrected(client, downloaded(client).replace("6 * 7", "6 * 8"))
    assert scores(site) == [(3, 0)]
    assert "data:image/jpeg" in client.get("/teacher/adjust/questions/0").text


def test_a_slip_in_the_file_is_named_in_the_readers_language(tmp_path, client_of):
    make_exam(tmp_path)
    _, client = teacher_of(tmp_path, client_of)
    client.post("/language", data={"language": "zh"})
    assert "全角冒号" in words(corrected(client, downloaded(client).replace("parts:", "parts：")))


def test_no_page_shows_the_old_key_where_no_option_is_right_any_more(tmp_path, client_of):
    site, _ = served(tmp_path, {}, only="weights")
    quizgen.Adjuster(site.folder).correct("1", edited(tmp_path, "weights", ("(inputs + 1)", "(inputs + 70)")))
    client = signed_in(client_of, site)
    for url in ("adjust/decisions/1", "adjust/questions/0", "results/student?student=0001"):
        page = client.get(f"/teacher/{url}")
        assert "No option on this paper is right" in words(page) and "data-key>" not in page.text
    feedback = words(client.get("/teacher/results/feedback?student=0001"))
    assert "No option on your paper is right" in feedback and "veryone" not in feedback


def test_a_decision_about_a_statement_quotes_it(tmp_path, client_of):
    site, (paper,) = served(tmp_path, {}, only="ideas")
    quizgen.Adjuster(site.folder).drop("1", paper="001", option="A")
    assert paper.parts[0].options[0].text in words(signed_in(client_of, site).get("/teacher/adjust"))


def test_a_decision_says_where_a_changed_table_went(tmp_path, client_of):
    make_exam(tmp_path)
    _, client = teacher_of(tmp_path, client_of)
    results = tmp_path / "exam" / "results"
    (results / "grades.csv").write_text("mine", encoding="utf-8")
    page = words(corrected(client, downloaded(client).replace("6 * 7", "6 * 8")))
    (copy,) = results.glob("earlier/*")
    assert copy.name in page and copy.read_text(encoding="utf-8") == "mine"
