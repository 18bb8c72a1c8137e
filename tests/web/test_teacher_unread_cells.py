"""A scan's reading has a `?` for an unread cell. The student wrote 14, and went on from it."""

import pytest

import quizgen
from quizgen.grading import decisions as d
from tests.grading.sitting import hand_in, make
from tests.grading.test_sheets import fill_in
from tests.web.teaching import records_of, scanned, scores, served, signed_in, words
from tests.web.test_teacher_marking import FIRST_PILE, save, shown

READINGS = ["??-", "?", "1?3"]
CAUSE = {"en": "a cell that could not be read", "zh": "未能识别的格子"}
WAITING = [(2, 4)]


@pytest.mark.parametrize("language", CAUSE)
@pytest.mark.parametrize("url", [FIRST_PILE, "/teacher/marking/one/1a?student=0001"])
@pytest.mark.parametrize("reading", READINGS)
def test_enter_is_refused_and_the_page_has_said_why(client_of, tmp_path, reading, url, language):
    site, _ = scanned(tmp_path, reading)
    client = signed_in(client_of, site)
    client.post("/language", data={"language": language})
    card = shown(client, url)
    reply = save(client, card, reading=reading)
    assert scores(site) == WAITING
    assert reply.status_code == 400 and CAUSE[language] in words(reply)
    assert CAUSE[language] in words(card)


def test_a_half_retyped_reading_is_refused_beside_points_too(client_of, tmp_path):
    site, _ = scanned(tmp_path, "??-")
    client = signed_in(client_of, site)
    assert save(client, shown(client, FIRST_PILE), reading="？？", points="0").status_code == 400
    assert scores(site) == WAITING


@pytest.mark.parametrize(
    ("ruling", "total"),
    [({"reading": "14"}, (4, 0)), ({"reading": "-"}, (2, 0)), ({"reading": "??-", "points": "1"}, (3, 2))],
)
def test_it_can_be_retyped_called_blank_or_given_points(client_of, tmp_path, ruling, total):
    site, _ = scanned(tmp_path, "??-")
    client = signed_in(client_of, site)
    save(client, shown(client, FIRST_PILE), **ruling)
    assert scores(site) == [total]


@pytest.mark.parametrize("identical", [False, True])
@pytest.mark.parametrize("reading", [*READINGS, "？"])
def test_adjust_read_is_refused(tmp_path, reading, identical):
    site, _ = scanned(tmp_path, reading)
    with pytest.raises(quizgen.QuizgenError, match=CAUSE["en"]) as refusal:
        quizgen.Adjuster(site.folder).read("0001", "1a", reading, identical=identical)
    assert CAUSE["zh"] in refusal.value.phrase.zh
    assert scores(site) == WAITING


@pytest.mark.parametrize("cells", [{"read as": "??-"}, {"read right": "y"}])
def test_a_row_of_the_spreadsheet_is_refused(tmp_path, cells):
    site, _ = scanned(tmp_path, "??-")
    fill_in(quizgen.grade(site.folder).to_mark, {"Faint.": cells})
    (problem,) = quizgen.grade(site.folder).set_aside
    assert scores(site) == WAITING
    assert "pending.xlsx:3" in problem and CAUSE["en"] in problem


def test_a_matrix_with_no_entry_read_is_refused(tmp_path):
    made = make(tmp_path, "descent,scaled,weights", students=1)
    hand_in(tmp_path, made.papers[0])
    quizgen.grade(made.folder, tmp_path / "answers")
    label = next(part.label for part in made.papers[0].parts if part.form.kind == "matrix")
    with pytest.raises(quizgen.QuizgenError, match=CAUSE["en"]):
        quizgen.Adjuster(made.folder).read("0001", label, "[[?, ?], [?, ?]]")


def test_words_may_have_a_question_mark(tmp_path):
    site, (paper,) = served(tmp_path, {}, only="explain")
    for part in paper.parts:
        quizgen.Adjuster(site.folder).read("0001", part.label, "Is it small?")
    assert [mark.typed for mark in quizgen.grade(site.folder).marks.students[0].marks] == ["Is it small?"] * 2


def test_one_that_was_recorded_before_opens_and_can_be_read_again(tmp_path):
    site, _ = scanned(tmp_path, "??-")
    paper = records_of(site).history().submissions[1].paper
    records_of(site).add_entries([d.Entry((d.ReadAs(d.OneAnswer("0001", paper, 0, "first"), "??-"),))])
    assert scores(site) == [(2, 0)]
    quizgen.Adjuster(site.folder).read("0001", "1a", "14")
    assert scores(site) == [(4, 0)]


def test_a_markers_copy_whose_row_was_recorded_before_is_no_error(tmp_path, monkeypatch):
    site, _ = scanned(tmp_path, "1?")
    sheet = quizgen.grade(site.folder).to_mark
    fill_in(sheet, {"Faint.": {"read as": "1?", "points": "2"}}, sheet.with_name("mine.xlsx"))
    with monkeypatch.context() as earlier:
        earlier.setattr("quizgen.grading.checking.has_unread_cell", lambda *_: False)
        before = scores(site)
    assert before[0][0] == 4
    assert not quizgen.grade(site.folder).set_aside and scores(site) == before
