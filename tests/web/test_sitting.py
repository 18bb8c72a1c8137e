"""The rules of a sitting. The clock is in 2020, so to `quizgen grade` every deadline is long past."""

from contextlib import closing
from datetime import timedelta
from io import BytesIO

import pytest
from PIL import Image

import quizgen
from quizgen.api.refusal import Refusal
from quizgen.api.sitting import Edit, Schedule, Sitting, Stage, UnknownLink
from quizgen.files.records import Records
from quizgen.files.sitting import Ledger
from tests.web.sitting_exam import Clock, graded, make_exam, picture


@pytest.fixture
def folder(tmp_path):
    return make_exam(tmp_path)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sitting(folder, clock):
    with closing(Sitting(folder, clock)) as sitting:
        sitting.set_schedule(Schedule(clock(), clock() + timedelta(hours=2), minutes=30))
        yield sitting


def desk_of(sitting, place=0):
    return sitting.desk(sitting.standings()[place].seat.token)


def started(sitting, place=0, **who):
    desk = desk_of(sitting, place)
    return desk, desk.start(**who).paper.id


def typed(view):
    return {label: saved.answer.typed for label, saved in view.work.items()}


def test_nobody_starts_before_the_teacher_opens(folder):
    with closing(Sitting(folder)) as sitting:
        desk = desk_of(sitting)
        assert desk.start().standing.stage is Stage.WAITING
        assert desk.submit({"1a": Edit("42", 1)}).work == {}
        sitting.open_now()
        assert desk.start().standing.stage is Stage.WRITING


@pytest.mark.parametrize(("late", "extra", "allowed"), [(0, 0, 30), (0, 15, 45), (110, 0, 10), (110, 15, 25)])
def test_the_deadline(sitting, clock, late, extra, allowed):
    clock.move(minutes=late)
    desk, paper = started(sitting)
    sitting.set_extra_time(paper, extra)
    clock.move(minutes=allowed, seconds=-1)
    desk.start()
    desk.save({"1a": Edit("42", 1)})
    clock.move(seconds=10)
    view = desk.submit({"1a": Edit("late", 2)})
    assert typed(view) == {"1a": "42"}
    assert view.standing.seat.receipt.is_timed_out
    assert view.standing.seat.receipt.time == clock() - timedelta(seconds=9)


def test_a_latecomer_starts_only_when_let_in(sitting, clock):
    clock.move(hours=3)
    desk, paper = started(sitting)
    assert desk.view().standing.stage is Stage.MISSED
    with pytest.raises(Refusal, match="how many minutes"):
        sitting.reopen(paper)
    sitting.reopen(paper, 20)
    assert desk.start().standing.deadline == clock() + timedelta(minutes=20)


@pytest.mark.parametrize("is_open", [True, False])
def test_reopening_sets_no_limit_where_an_open_exam_has_none(sitting, clock, is_open):
    sitting.set_schedule(Schedule(clock() if is_open else None))
    seat = sitting.standings()[0].seat
    sitting.reopen(seat.paper, 1)
    assert sitting.standings()[0].deadline == (None if is_open else clock() + timedelta(minutes=1))
    clock.move(minutes=2)
    assert sitting.desk(seat.token).start().standing.stage is (Stage.WRITING if is_open else Stage.MISSED)


def test_older_text_never_replaces_newer(sitting):
    desk, _ = started(sitting)
    desk.save({"1a": Edit("42", 20)})
    assert typed(desk.save({"1a": Edit("4", 10), "1b": Edit("54", 10)})) == {"1a": "42", "1b": "54"}


def test_grade_collects_from_a_student_who_never_came_back(sitting, folder):
    started(sitting)[0].save({"1a": Edit("42", 1), "1b": Edit("50", 1)})
    sitting.close()
    assert graded(folder) == {"001": ("1", "0"), "002": ("absent", "")}
    assert not quizgen.grade(folder).recorded


def test_a_decision_reaches_a_student_who_was_never_collected(sitting, folder):
    started(sitting)[0].save({"1a": Edit("42", 1)})
    sitting.close()
    assert list(quizgen.Adjuster(folder).award("1b").marks.totals) == ["001"]


def test_a_gradebook_holds_a_student_who_was_never_collected(sitting, folder):
    started(sitting)[0].save({"1a": Edit("42", 1), "1b": Edit("50", 1)})
    sitting.close()
    (path,) = quizgen.export(folder, "moodle-grades").files
    assert path.read_text(encoding="utf-8-sig").splitlines()[1].endswith(",1")


@pytest.mark.parametrize("name", ["sitting.sqlite", "links.csv", "server/teacher-secret.txt"])
def test_an_export_never_replaces_the_sittings_files(sitting, folder, name):
    with pytest.raises(quizgen.QuizgenError, match="belongs to the exam"):
        quizgen.export(folder, "moodle", out=folder / name)


def test_more_time_resumes_those_cut_off_but_not_those_who_submitted(sitting, clock):
    cut_off, finished = started(sitting)[0], started(sitting, 1)[0]
    finished.submit({})
    clock.move(minutes=35)
    sitting.collect()
    sitting.set_schedule(Schedule(sitting.schedule().opens, minutes=40))
    assert [desk.view().standing.stage for desk in (cut_off, finished)] == [Stage.WRITING, Stage.SUBMITTED]


@pytest.mark.parametrize("collects_between", [True, False])
@pytest.mark.parametrize(("answers", "score"), [("41 42", "1"), ("42 41 42", "1"), ("42 42 41", "0")])
def test_a_reopened_student_supersedes_their_submission(sitting, folder, answers, score, collects_between):
    desk, paper = started(sitting)
    for stamp, answer in enumerate(answers.split(), 1):
        sitting.reopen(paper)
        desk.submit({"1a": Edit(answer, stamp)})
        if collects_between:
            sitting.collect()
    assert graded(folder)["001"] == (score, "0")


def test_a_mark_lapses_with_the_answer_that_it_was_for(sitting, folder):
    desk, paper = started(sitting)
    desk.submit({"1b": Edit("53", 1), "1c": Edit("boxes", 1)})
    sitting.collect()
    quizgen.Adjuster(folder).mark("001", "1b", 0.5)
    quizgen.Adjuster(folder).mark("001", "1c", 1)
    sitting.reopen(paper)
    desk.submit({"1b": Edit("54", 2)})
    assert graded(folder)["001"] == ("3", "0")


def test_collecting_that_is_cut_short_runs_again(sitting, folder, monkeypatch):
    started(sitting)[0].submit({"1a": Edit("42", 1)})
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Ledger, "put_collected", lambda *_: 1 / 0)
        sitting.collect()
    assert graded(folder)["001"] == ("1", "0")
    assert len(Records(folder / "records.sqlite").history().submissions) == 1


def test_a_reissued_link_keeps_the_work(sitting, folder):
    old, paper = started(sitting)
    old.save({"1a": Edit("42", 1)})
    seat = sitting.reissue(paper)
    with pytest.raises(UnknownLink):
        old.view()
    assert typed(sitting.desk(seat.token).view()) == {"1a": "42"}
    assert sitting.write_links("https://q.example") == folder / "links.csv"
    assert f"001,王芳,https://q.example/exam/{seat.token}" in (folder / "links.csv").read_text("utf-8")


def test_a_paper_that_is_added_gets_a_link(sitting, folder):
    before = [standing.seat.token for standing in sitting.standings()]
    quizgen.add_papers(folder, students=[("003", "Late")], pdf=False)
    assert [standing.seat.token for standing in sitting.standings()][:-1] == before
    assert desk_of(sitting, -1).start().standing.seat.student.name == "Late"


@pytest.mark.parametrize(("student", "name"), [("", "Bo"), ("9", " "), ("001", "Bo"), ("１", "Bo")])
def test_an_unnamed_paper_needs_an_id_of_its_own(sitting, student, name):
    with pytest.raises(Refusal):
        desk_of(sitting, 2).start(student, name)
    assert sitting.standings()[2].stage is Stage.READY


def test_marks_show_only_while_released(sitting, clock, folder):
    spare, paper = started(sitting, 2, student="77", name="Bo")
    spare.submit({"1b": Edit("54", 1)})
    with pytest.raises(Refusal, match="still be written"):
        sitting.release()
    sitting.close_now()
    assert spare.marks() is None
    sitting.release()
    assert (spare.marks().student.id, spare.marks().score) == ("77", 2)
    assert desk_of(sitting).marks() is None
    quizgen.Adjuster(folder).mark("77", "1a", 1)
    assert spare.marks().score == 3
    with pytest.raises(Refusal, match="Withdraw"):
        sitting.reopen(paper, 5)
    sitting.withdraw()
    assert spare.feedback() is None


def test_typing_a_classmates_id_shows_nothing_of_theirs(sitting, folder, tmp_path):
    spare, paper = started(sitting, 2, student="77", name="Bo")
    spare.submit({})
    (tmp_path / "real.txt").write_text(f"paper: {paper}\nstudent: 77\n1a: 42\n", encoding="utf-8")
    quizgen.grade(folder, tmp_path / "real.txt")
    sitting.close_now()
    sitting.release()
    assert spare.marks() is None


def test_an_answer_file_goes_into_the_uploaders_own_paper(sitting, folder):
    (desk, _), other = started(sitting), sitting.exam.papers[1].id
    desk.save({"1b": Edit("54", 1)})
    _, filled, remarks = desk.upload("a.txt", f"paper: {other}\nstudent: 002\n1a: 42\n1b:\n".encode("utf-16"))
    assert filled == ["1a"]
    assert other in remarks[0].en
    assert graded(folder) == {"001": ("3", "0"), "002": ("absent", "")}


def test_a_student_is_told_in_chinese_what_is_wrong_with_a_file(sitting):
    desk, _ = started(sitting)
    (remark,) = desk.upload("a.txt", b"1a: 42\n9: 7\n1b: 54\n1c: boxes\n")[2]
    assert remark.zh.startswith("第 2 行未被采用")
    with pytest.raises(Refusal) as refused:
        desk.upload("a.txt", rb"{\rtf1 1a: 42}")
    assert "rich text" in refused.value.phrase.en
    assert "rich text" not in refused.value.phrase.zh


def test_a_doubt_from_a_file_lasts_until_the_part_is_typed(sitting):
    desk, _ = started(sitting)
    view, _, (remark,) = desk.upload("a.txt", b"1a: 41\n1a: 42\n1b: 54\n1c: boxes\n")
    saved = view.work["1a"]
    assert remark.en.endswith(": 1a.")
    assert saved.answer.doubt
    assert not desk.save({"1a": Edit("42", saved.stamp + 1)}).work["1a"].answer.doubt


@pytest.mark.parametrize(
    ("name", "content"), [("a.docx", b"PK"), ("a.txt", b""), ("a.txt", b"hello"), ("a.json", b"{")]
)
def test_a_useless_file_is_refused(sitting, name, content):
    with pytest.raises(Refusal):
        started(sitting)[0].upload(name, content)


def test_a_photo_reaches_the_marker_upright_and_without_its_metadata(sitting, folder):
    desk, _ = started(sitting)
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Camera maker"})
    desk.attach("1c", picture("blue"))
    desk.attach("1c", picture(exif=exif))
    desk.submit({"1c": Edit("see the photo", 1)})
    assert graded(folder)["001"] == ("0", "1")
    records = Records(folder / "records.sqlite")
    content = records.file(records.history().submissions[1].answers["1c"].picture)
    assert Image.open(BytesIO(content)).size == (40, 60)
    assert b"Camera maker" not in content


@pytest.mark.parametrize(
    ("label", "content"),
    [("1c", b"<svg/>"), ("1c", b""), ("1c", picture()[:300]), ("1a", picture()), ("9", picture())],
    ids=["svg", "empty", "cut short", "a number's part", "no such part"],
)
def test_a_bad_photo_is_refused(sitting, label, content):
    with pytest.raises(Refusal):
        started(sitting)[0].attach(label, content)
