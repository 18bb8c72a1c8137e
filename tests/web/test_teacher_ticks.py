"""The rubric items that a marker ticks, as the student and the next marker see them."""

import re

import pytest

import quizgen
from quizgen.web.site import Site
from tests.grading.sitting import key_of
from tests.grading.test_decisions import edited
from tests.grading.test_enclosures import picture
from tests.web.teaching import field, scores, sent, served, signed_in
from tests.web.test_teacher_browser import press, sign_in
from tests.web.test_teacher_marking import save, shown

OWN = "/teacher/marking/one/2b?student=0001"
DIAGRAM = "/teacher/marking/one/1?student=0001"


def signs(site, student="0001"):
    quizgen.grade(site.folder)
    page = (site.folder / f"results/feedback/{student}.html").read_text(encoding="utf-8")
    return "".join(re.findall(r'<b class="sign [^>]*>(.)', page))


def ticked(card):
    return re.findall(r'name="ticked" value="(.*?)"[^>]* checked', card.text)


@pytest.mark.parametrize(
    ("items", "points", "due"),
    [
        (["2"], "2", "×✓"),
        (["1", "1", "unknown"], "2", "✓×"),
        ([], "0", "××"),
        (["2"], "2.5", "••"),
        (["2"], "0", "••"),
        ([], "2", "••"),
    ],
)
def test_ticks_are_shown_if_they_add_up_to_the_points(client_of, tmp_path, items, points, due):
    site, _ = served(tmp_path, {"why": "Small"}, {"why": "Small"})
    client = signed_in(client_of, site)
    save(client, shown(client), points=points, ticked=items)
    assert signs(site) == signs(site, "0002") == due
    assert ticked(shown(client, OWN)) == [str(n) for n, sign in enumerate(due, 1) if sign == "✓"]
    assert quizgen.grade(site.folder).marks == quizgen.grade(site.folder).marks


def test_a_mark_that_was_given_without_the_rubric_has_no_crosses(tmp_path):
    site, _ = served(tmp_path, {"why": "Small"})
    quizgen.Adjuster(site.folder).mark("0001", "2b", 0)
    assert signs(site) == "••"


def test_ticks_do_not_pass_to_another_rubric(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": ""})  # A blank's mark outlasts a correction.
    client, adjuster = signed_in(client_of, site), quizgen.Adjuster(site.folder)
    card = shown(client, OWN)
    save(client, card, points="2", ticked="2", against=field(card, "against"))
    adjuster.correct("2", edited(tmp_path, "explain", ("Many small", "Several small")))
    assert signs(site) == "×✓"
    graded = adjuster.correct("2", edited(tmp_path, "explain", ("are small", "are large")))
    assert (graded.marks.students[0].marks[-1].score, signs(site)) == (2, "••")
    adjuster.undo(graded.decided[-1].number)
    assert signs(site) == "×✓"


def test_undo_gives_the_ticks_back_unless_the_rubric_has_changed(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "Small"})
    client = signed_in(client_of, site)
    save(client, shown(client), points="2", ticked="2")
    assert ticked(sent(client, "/teacher/marking/undo")) == ["2"]
    quizgen.Adjuster(site.folder).correct("2", edited(tmp_path, "explain", ("are small", "are large")))
    assert ticked(shown(client)) == []


@pytest.mark.browser
def test_a_drawings_ticks_reach_the_student_and_outlast_a_new_comment(page, url_of, tmp_path):
    made = quizgen.make(only="diagram-lstm-draw", n=1, pdf=False, seed=1, out=tmp_path / "exam")
    (tmp_path / "a.txt").write_text("student: 0001\n1: a.jpg\n", encoding="utf-8")
    (tmp_path / "a.jpg").write_bytes(picture())
    quizgen.grade(made.folder, tmp_path / "a.txt")
    site = Site(state=tmp_path / "state", folder=made.folder)
    url, due = url_of(site) + "/teacher/", "✓×✓".ljust(len(made.papers[0].parts[0].rubric), "×")
    sign_in(page, url, site).get_by_role("link", name="Start marking").click()
    page.wait_for_url("**/marking/0/*/*")
    press(page, "1", "2", "3", "2", "Enter")
    assert signs(site) == due

    page.goto(url + "marking/one/1?student=0001")
    assert [box.is_checked() for box in page.locator(".item input").all()] == [sign == "✓" for sign in due]
    press(page, "c", "!", "Enter")
    page.wait_for_url("**/results/**")
    assert (signs(site), quizgen.grade(made.folder).marks.students[0].marks[0].comment) == (due, "!")


@pytest.mark.browser
def test_retyping_after_an_undo_does_not_save_the_undone_points(page, url_of, tmp_path):
    made = quizgen.make(only="diagram-lstm-draw", n=1, pdf=False, seed=1, out=tmp_path / "exam")
    (part,) = made.papers[0].parts
    for student in ("0001", "0002"):
        text = f"student: {student}\n1:\na[某物] --> b[{student}]\n???\n"
        (tmp_path / f"{student}.txt").write_text(text, encoding="utf-8")
        quizgen.grade(made.folder, tmp_path / f"{student}.txt")
    site = Site(state=tmp_path / "state", folder=made.folder)
    sign_in(page, url_of(site) + "/teacher/", site).get_by_role("link", name="Start marking").click()
    page.wait_for_url("**/marking/0/*/*")
    press(page, "2", "Enter", "u", "r")
    page.keyboard.insert_text(key_of(part))
    press(page, "Enter")
    assert sorted(scores(site)) == [(0, part.points), (part.points, 0)]


def nearly_right_diagram(tmp_path):
    made = quizgen.make(only="diagram-lstm-draw", n=1, pdf=False, seed=1, out=tmp_path / "exam")
    (part,) = made.papers[0].parts
    all_but_one_arrow = key_of(part).strip().rpartition("\n")[0]
    (tmp_path / "a.txt").write_text(f"student: 0001\n1:\n{all_but_one_arrow}\n", encoding="utf-8")
    quizgen.grade(made.folder, tmp_path / "a.txt")
    return Site(state=tmp_path / "state", folder=made.folder), part


def test_a_diagram_that_was_marked_automatically_opens_with_the_items_it_met(client_of, tmp_path):
    site, part = nearly_right_diagram(tmp_path)
    client, due, before = signed_in(client_of, site), signs(site), scores(site)
    assert set(due) == {"✓", "×"}
    card = shown(client, DIAGRAM)
    assert ticked(card) == [item.id for item, sign in zip(part.rubric, due, strict=True) if sign == "✓"]
    save(client, card, points=field(card, "points"), ticked=ticked(card), against=field(card, "against"))
    assert (signs(site), scores(site)) == (due, before)


@pytest.mark.parametrize("waiver", ["award", "drop"])
@pytest.mark.parametrize("is_ticked_by_hand", [False, True])
def test_a_card_saved_as_it_opens_keeps_no_points_of_a_waiver(client_of, tmp_path, waiver, is_ticked_by_hand):
    site, _ = nearly_right_diagram(tmp_path)
    client, before = signed_in(client_of, site), scores(site)

    def press_enter():
        card = shown(client, DIAGRAM)
        save(client, card, points=field(card, "points"), ticked=ticked(card), against=field(card, "against"))

    if is_ticked_by_hand:
        press_enter()
    adjuster = quizgen.Adjuster(site.folder)
    getattr(adjuster, waiver)("Q1")
    waived = adjuster.history().latest
    press_enter()
    adjuster.undo(waived)
    assert scores(site) == before
