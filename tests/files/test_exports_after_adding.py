"""An export that lacks an added paper or student is taken out of use."""

import quizgen
from tests.grading.sitting import hand_in, make


def in_use(made):
    return {path.name for path in made.folder.glob("exports/*.*")}


def test_the_whole_classs_pdfs_are_put_away_and_one_papers_are_not(tmp_path):
    made = make(tmp_path, "layers", students=2)
    (made.folder / "exports").mkdir()
    (made.folder / "exports/seating.pdf").write_text("the teacher's own")
    quizgen.export(made.folder, "pdf", papers="0001")
    quizgen.export(made.folder, "moodle")
    lasting = in_use(made)
    quizgen.export(made.folder, "pdf", out=made.folder / "exports/shop.pdf")
    (note,) = quizgen.add_papers(made.folder, spares=1, pdf=False).notes
    assert "shop-keys.pdf, shop-markers-key.pdf, shop.pdf" in note and in_use(made) == lasting
    assert not (made.folder / "records.sqlite").exists()

    quizgen.export(made.folder, "pdf", out=made.folder / "exports/shop.pdf")
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    assert in_use(made) == lasting | {"shop.pdf", "shop-keys.pdf", "shop-markers-key.pdf"}


def test_papers_that_no_list_of_exports_has_are_put_away_too(tmp_path):
    made = make(tmp_path, "layers", students=1)
    quizgen.export(made.folder, "pdf")
    (made.folder / ".exports").unlink()
    quizgen.add_papers(made.folder, students=[("7", "Late")], pdf=False)
    assert (made.folder / "exports/outdated/papers.pdf").exists() and "papers.pdf" not in in_use(made)


def test_a_gradebook_is_outdated_by_a_student_and_not_by_a_spare(tmp_path):
    made = make(tmp_path, "layers", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    quizgen.export(made.folder, "moodle-grades")
    quizgen.export(made.folder, "moodle")
    quizgen.add_papers(made.folder, spares=1, pdf=False)
    assert in_use(made) == {"moodle-grades.csv", "moodle.xml"}
    quizgen.add_papers(made.folder, students=[("7", "Late")], pdf=False)
    assert in_use(made) == {"moodle.xml"}


def test_a_picked_paper_stays_under_any_name_until_its_key_changes(tmp_path):
    made = make(tmp_path, "layers", students=2)
    quizgen.export(made.folder, "pdf", papers="0001", out=made.folder / "exports/hers.pdf")
    assert not quizgen.add_papers(made.folder, spares=1, pdf=False).notes
    assert len(in_use(made)) == 3
    quizgen.Adjuster(made.folder).accept("1a", "41")
    assert in_use(made) == {"hers.pdf"}
