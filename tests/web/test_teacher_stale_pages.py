"""A page that stayed open while the exam changed, and a form that is sent a second time."""

import re
from dataclasses import replace

import quizgen
from quizgen.web.site import Site
from tests.grading.sitting import BANK, hand_in
from tests.web.teaching import field, records_of, scores, sent, served, signed_in, words
from tests.web.test_teacher_marking import save, shown

OWN = "/teacher/marking/one/1a?student=0001"


def test_a_mark_for_an_answer_does_not_go_to_the_one_that_replaced_it(client_of, tmp_path):
    site, (paper,) = served(tmp_path, {"first": "999"})
    client = signed_in(client_of, site)
    card = shown(client, OWN)
    quizgen.Adjuster(site.folder).void(1)
    quizgen.grade(site.folder, hand_in(tmp_path, paper, why=""))
    reply = save(client, card, points="0", reading="999", shown=field(card, "shown"))
    assert scores(site) == [(8, 0)]
    assert "has changed since the page was loaded" in words(reply)
    card = shown(client, OWN)
    save(client, card, points="1", shown=field(card, "shown"))
    assert scores(site) == [(7, 0)]


def test_a_reading_that_was_undone_does_not_come_back_with_a_mark(client_of, tmp_path):
    site, _ = served(tmp_path, {"first": "999"})
    client, adjuster = signed_in(client_of, site), quizgen.Adjuster(site.folder)
    adjuster.read("0001", "1a", "13")
    card = shown(client, OWN)
    adjuster.undo()
    save(client, card, points="2", reading="13", shown=field(card, "shown"))
    assert not records_of(site).history().decisions


def test_no_submission_is_chosen_over_one_that_was_not_shown(client_of, tmp_path):
    site, (paper,) = served(tmp_path, {"first": "999"})
    client = signed_in(client_of, site)

    def choose(page):
        return sent(client, "/teacher/adjust/submissions/2/choose?student=0001", shown=field(page, "shown"))

    quizgen.grade(site.folder, hand_in(tmp_path, paper, first="5", why=""))
    of_two = client.get("/teacher/answers/compare?student=0001")
    quizgen.grade(site.folder, hand_in(tmp_path, paper, why=""))
    assert choose(of_two).status_code == 409
    assert not records_of(site).history().decisions
    assert "in place of 1, 3" in words(choose(client.get("/teacher/answers/compare?student=0001")))


def test_a_page_of_one_exam_does_nothing_to_the_next_with_the_same_secrets(client_of, tmp_path):
    (tmp_path / "next").mkdir()
    first, following = served(tmp_path, {})[0], served(tmp_path / "next", {})[0]
    client = signed_in(client_of, first)
    save(client, shown(client, OWN), points="1")
    colleague = signed_in(client_of, replace(following, state=first.state))
    save(colleague, shown(colleague, OWN), points="0")
    client.application = colleague.application
    assert sent(client, "/teacher/adjust/submissions/1/void").status_code == 400
    client.environ_base["HTTP_X_CSRFTOKEN"] = re.search('token" content="(.*?)"', shown(client, OWN).text)[1]
    assert "no mark to undo" in words(sent(client, "/teacher/marking/undo"))
    assert scores(following) == [(6, 0)]


def test_undo_takes_back_the_latest_mark_though_it_was_set_under_results(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "Small"})
    client = signed_in(client_of, site)
    save(client, shown(client), points="3")
    save(client, shown(client, OWN), points="0")
    reply = sent(client, "/teacher/marking/undo")
    assert scores(site) == [(11, 0)]
    assert "0001" in words(reply)
    sent(client, "/teacher/marking/undo")
    assert scores(site) == [(8, 4)]


def test_a_decision_that_stands_already_is_not_said_to_be_recorded(client_of, tmp_path):
    site, (paper,) = served(tmp_path, {})
    client = signed_in(client_of, site)
    quizgen.Adjuster(site.folder).drop("1")
    said = words(sent(client, "/teacher/adjust/waive", what="1", how="drop", paper=paper.id))
    assert "was decided before" in said and "is recorded" not in said


def test_making_a_preview_twice_says_where_the_exam_is(client_of, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    client = signed_in(client_of, Site(state=tmp_path / "state", banks=(str(BANK),)))
    preview = sent(client, "/teacher/new", n="1", variants="1")
    first, again = (sent(client, preview.request.path + "/make", exam=field(preview, "exam")) for _ in "12")
    assert (first.status_code, again.status_code) == (200, 409)
    assert "under Exams" in words(again)
