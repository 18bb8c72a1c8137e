import hashlib
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import quizgen
from quizgen.api.teaching.classroom import Classroom
from quizgen.api.teaching.settling import Overtaken, Ruling, settle_group
from quizgen.files.folder import ExamFolder
from quizgen.files.submissions import Received
from quizgen.grading import decisions as d
from quizgen.grading.marking import Marker, mark_class
from quizgen.grading.submission import Answer, Enclosure, Submission
from quizgen.language import Phrase
from quizgen.web.site import Site
from tests.grading.sitting import hand_in
from tests.grading.test_sheets import fill_in
from tests.web.practice_bank import write_bank
from tests.web.sitting_exam import picture
from tests.web.teaching import field, records_of, scanned, scores, sent, served, signed_in, words

# `halves` is worth 6 points and the term 2, so a student with everything else right has 8, and 4 are open.
FIRST_PILE = "/teacher/marking/0/first"
WHY_PILE = "/teacher/marking/1/why"


def shown(client, url=WHY_PILE):
    return client.get(url, follow_redirects=True)


def save(client, card, **ruling):
    return sent(client, card.request.full_path, seen=field(card, "seen"), **ruling)


def room_of(site):
    folder = ExamFolder(site.folder)
    exam = folder.load()
    return Classroom(folder, lambda: exam)


def test_identical_answers_are_marked_together_without_rewriting_the_results(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "It  shrinks"}, {"why": "<script>no</script>"}, {"why": "It shrinks"})
    client, written = signed_in(client_of, site), (site.folder / "results/grades.csv").read_bytes()
    card = shown(client)
    assert all(
        text in words(card) for text in ("2 identical answers", "Names the product", "Many small factors")
    )
    card = save(client, card, points="２.5", comment="Nearly")
    assert "Saved 2.5 / 4 for 2 students" in words(card)
    assert "&lt;script&gt;no" in card.text
    assert "Every answer is marked" in words(save(client, card, points="0"))
    assert (site.folder / "results/grades.csv").read_bytes() == written
    assert b",10.5,0,12," in client.get("/teacher/results/grades.csv").data
    assert scores(site) == [(10.5, 0), (8, 0), (10.5, 0)]


@pytest.mark.parametrize(
    "ruling", [{}, {"points": "5"}, {"points": "-1"}, {"points": "nan"}, {"comment": "Hm"}]
)
def test_nothing_is_saved_without_usable_points(client_of, tmp_path, ruling):
    site, _ = served(tmp_path, {"why": "It shrinks"})
    client = signed_in(client_of, site)
    assert save(client, shown(client), **ruling).status_code == 400
    assert not records_of(site).history().entries


def test_a_mark_on_a_card_stands_against_a_sheet_that_comes_back_later(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "It shrinks"})
    sheet, client = quizgen.grade(site.folder).to_mark, signed_in(client_of, site)
    fill_in(sheet, {"It shrinks": {"points": 1}}, away := tmp_path / "mine.xlsx")
    save(client, shown(client), points="3")
    away.rename(sheet.with_name(away.name))
    graded = quizgen.grade(site.folder)
    assert graded.marks.totals == {"0001": (11, 0, 12)} and not graded.set_aside
    assert ["Decision 1 counts instead" in note for note in graded.notes] == [True]


def test_no_points_are_taken_from_a_page_that_showed_an_old_key(client_of, tmp_path):
    site, _ = served(tmp_path, {"first": "see overleaf"})
    client = signed_in(client_of, site)
    card = shown(client, FIRST_PILE)
    quizgen.Adjuster(site.folder).accept("1a", "12345", paper="001")
    assert "still needs points" in words(save(client, card, points="0", against=field(card, "against")))
    assert "Saved 0" in words(save(client, shown(client, FIRST_PILE), points="0"))


def test_the_list_of_marks_says_whose_identical_answers_they_are(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "It shrinks"}, {"why": "No"}, {"why": "It shrinks"})
    client = signed_in(client_of, site)
    save(client, shown(client), points="1")
    assert "0001, 0003" in words(client.get("/teacher/adjust"))


def test_the_second_of_two_markers_is_told_who_was_first(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "It shrinks"})
    first, second = signed_in(client_of, site, "王老师"), signed_in(client_of, site, "B")
    cards = shown(first), shown(second)
    save(first, cards[0], points="4")
    assert "王老师 got there first" in words(save(second, cards[1], points="1"))
    assert sent(second, "/teacher/marking/undo").status_code == 400
    assert scores(site) == [(12, 0)]


def test_of_markers_who_save_at_the_same_moment_one_wins(tmp_path):
    site, _ = served(tmp_path, {"why": "It shrinks"})
    rooms = [room_of(site) for _ in range(5)]
    (subject,) = {room.now().queue.groups[0].answers for room in rooms}

    def give(points):
        try:
            return settle_group(rooms[points], subject, Ruling(str(points)), seen=0)
        except Overtaken as overtaken:
            return overtaken.entry

    with ThreadPoolExecutor(5) as threads:
        assert set(threads.map(give, range(5))) == set(records_of(site).history().entries)
    assert len(records_of(site).history().entries) == 1


def test_a_mark_from_the_command_line_is_not_overwritten(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "It shrinks"})
    client = signed_in(client_of, site)
    group, single = shown(client), shown(client, "/teacher/marking/one/2b?student=0001")
    quizgen.Adjuster(site.folder).mark("0001", "2b", 3)
    for card in (group, single):
        assert "Another marker got there first" in words(save(client, card, points="1"))
    save(client, shown(client, single.request.full_path), points="2")
    assert scores(site) == [(10, 0)]


def test_undo_gives_the_comment_back(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "One"}, {"why": "Two"})
    client = signed_in(client_of, site)
    other = save(client, shown(client), points="1", comment="Half of it.")
    assert ">Half of it.</textarea>" in sent(client, "/teacher/marking/undo").text
    assert "Half of it." not in shown(client, other.request.full_path).text


def test_undo_steps_back_through_ones_own_marks(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "One"}, {"why": "Two"})
    client = signed_in(client_of, site)
    save(client, save(client, shown(client), points="1"), points="2")
    assert "answer Two" in words(sent(client, "/teacher/marking/undo"))
    assert scores(site) == [(9, 0), (8, 4)]
    card = sent(client, "/teacher/marking/undo")
    assert "answer One" in words(card)
    save(client, card, points="3")
    assert scores(site) == [(11, 0), (8, 4)]


@pytest.mark.parametrize(
    ("reading", "doubt", "typed", "score"),
    [
        ("14", True, "14", 4),
        ("14", False, "14", 4),
        ("19", True, "14", 4),
        ("", True, "13", 4),
        ("14", True, "15", 2),
    ],
)
def test_a_reading_beside_its_picture_is_confirmed_or_retyped(
    client_of, tmp_path, reading, doubt, typed, score
):
    site, crop = scanned(tmp_path, reading, doubt)
    client = signed_in(client_of, site)
    card = shown(client, FIRST_PILE)
    assert client.get(re.search('src="([^"]*/pictures/.*?)"', card.text)[1]).data == crop
    assert "Every answer is marked" in words(save(client, card, reading=typed))
    assert [type(decision) for decision in records_of(site).history().decisions] == [d.ReadAs]
    assert scores(site) == [(score, 0)]


@pytest.mark.parametrize(
    ("reading", "typed"), [("", ""), ("1#4", "1#4"), ("crop.png", ""), ("14", ""), ("14", "1#4")]
)
def test_what_was_not_read_cannot_be_confirmed(client_of, tmp_path, reading, typed):
    site, _ = scanned(tmp_path, reading)
    client = signed_in(client_of, site)
    assert save(client, shown(client, FIRST_PILE), reading=typed).status_code == 400
    assert scores(site) == [(2, 4)]


@pytest.mark.parametrize("doubt", [None, Phrase("A stray line.")])
@pytest.mark.parametrize("is_attached", [True, False], ids=["attached", "sent apart"])
def test_a_sketch_beside_a_photo_is_no_reading_of_it(client_of, tmp_path, doubt, is_attached):
    folder, sketch, photo = tmp_path / "exam", 'a["Input"] --> b["ReLU"]', picture()
    made = quizgen.make(bank=write_bank(tmp_path / "bank"), only="cell", pdf=False, out=folder)
    site, name = Site(tmp_path / "state", folder), hashlib.sha256(photo).hexdigest()
    given = {"1": Answer(sketch, doubt, name if is_attached else None)}
    sent_in = [Submission(made.exam.papers[0].id, "7", "", given)]
    sent_in += [] if is_attached else [Submission("", "7", "", {}, enclosure=Enclosure(name, "1.jpg", "1"))]
    records_of(site).add_submissions([Received(one, "", b"", {name: photo}) for one in sent_in])
    client = signed_in(client_of, site)
    card = shown(client, "/teacher/marking/0/drawing")
    assert "The student also typed this" in words(card)
    assert "Read as" not in words(card)
    assert "Give the points first" in words(save(client, card, reading=sketch))
    if is_attached:
        fill_in(quizgen.grade(folder).to_mark, {"7": {"read right": "y"}})
        assert "no whole reading" in quizgen.grade(folder).set_aside[0]
    save(client, card, reading=sketch, points="2")
    assert scores(site) == [(2, 0)]


def test_differing_submissions_are_compared_and_one_is_chosen(client_of, tmp_path):
    site, (paper,) = served(tmp_path, {"spread": "77"}, only="halves")
    quizgen.grade(site.folder, hand_in(tmp_path, paper, file="again.txt"))
    client = signed_in(client_of, site)
    assert "2 submissions under this ID differ" in words(shown(client, "/teacher/marking/0/spread"))
    assert "again.txt 1c 77 5 Count" in words(client.get("/teacher/answers/compare?student=0001"))
    assert "4 / 6 2 pending 6 / 6" in words(sent(client, "/teacher/adjust/submissions/2/choose"))


def test_marking_step_by_step_agrees_with_marking_afresh(tmp_path):
    answers = [
        {"why": f"Text {n % 3}", "first": ["13", "14", "1#4"][n % 3], "second": "20"} for n in range(6)
    ]
    site, papers = served(tmp_path, *answers, absent=1)
    room, rng = room_of(site), random.Random(1)
    for step in range(60):
        one = rng.choice(room.now().marks.students)
        mark = rng.choice(one.marks)
        place, target = (mark.question.slot, mark.part.name), d.Target("halves", part="first")
        subject = rng.choice(
            [d.OneAnswer(one.student.id, one.paper.id, *place), d.IdenticalAnswers(mark.fingerprint, *place)]
        )
        wide = d.Drop(target), d.AcceptMistake(target, "not-halved"), d.Void(rng.randint(2, 6))
        decision = rng.choice([d.SetMark(subject, 1), d.ReadAs(subject, "14"), rng.choice(wide), None])
        if step == 30:
            quizgen.grade(site.folder, hand_in(tmp_path, papers[-1], why="Text 0"))
        elif decision or not step:
            room.records.add_entries([d.Entry((decision or wide[0],))])
        else:
            room.records.undo([rng.randint(1, room.now().history.latest)])
        room.reread()
        history = room.records.history()
        assert room.now().marks == mark_class(room.now().printed, history.submissions, history.decisions)


@pytest.mark.parametrize("later_points", [None, "1"], ids=["as it was", "and marked again"])
def test_a_server_follows_records_that_are_restored_from_a_backup(tmp_path, later_points):
    site, _ = served(tmp_path, {"why": "One"}, {"why": "Two"})
    room, backup = room_of(site), records_of(site).path.read_bytes()
    first, second = (group.answers for group in room.now().queue.groups)
    settle_group(room, first, Ruling("4"), seen=0)
    assert [one.score for one in room.now().marks.students] == [12, 8]
    records_of(site).path.write_bytes(backup)
    if later_points:
        settle_group(room_of(site), second, Ruling(later_points), seen=0)
    room.reread()
    assert [one.score for one in room.now().marks.students] == [8, 9 if later_points else 8]


def test_a_server_follows_restored_records_that_have_come_to_end_alike(tmp_path):
    site, papers = served(tmp_path, {}, absent=2)
    room, backup = room_of(site), records_of(site).path.read_bytes()
    for typed, score in (({"first": "", "second": ""}, 4), ({}, 8)):
        records_of(site).path.write_bytes(backup)
        files = hand_in(tmp_path, papers[1], why="", **typed), hand_in(tmp_path, papers[2], why="")
        quizgen.grade(site.folder, *files)
        room.reread()
        assert [one.score for one in room.now().marks.students] == [8, score, 8]


def test_a_mark_has_only_its_own_students_marked_again(tmp_path, monkeypatch):
    room = room_of(served(tmp_path, {"why": "One"}, {"why": "Two"}, {"why": "One"})[0])
    subject, marked, mark = room.now().queue.groups[0].answers, [], Marker.mark
    monkeypatch.setattr(
        Marker, "mark", lambda self, script: marked.append(script.student.id) or mark(self, script)
    )
    settle_group(room, subject, Ruling("1"), seen=0)
    room.now()
    assert marked == ["0001", "0003"]
