import shutil
from dataclasses import replace

import pytest

import quizgen
from quizgen import Adjuster, QuizgenError
from quizgen.exam.papers import draw_paper
from quizgen.files.folder import ExamFolder
from tests.grading.sitting import BANK, hand_in, make, rows_of, scores


def letter_of(part, value):
    return "ABCD"[[option.value for option in part.options].index(value)]


def edited(tmp_path, name, *changes):
    text = (BANK / f"{name}.yaml").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = tmp_path / "mended" / "new version.yaml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def graded_class(tmp_path, made, work=lambda paper: {}):
    for paper in made.papers:
        hand_in(tmp_path, paper, **work(paper))
    return quizgen.grade(made.folder, tmp_path / "answers")


def test_a_label_on_one_shuffled_paper_stands_for_its_template_on_all(tmp_path):
    made = make(tmp_path, "conv,halves,layers", students=6, shuffle=True)
    graded_class(tmp_path, made, lambda paper: {"both": "1"})
    labels = [next(part.label for part in paper.parts if part.name == "both") for paper in made.papers]
    assert len(set(labels)) > 1
    adjuster = Adjuster(made.folder)
    with pytest.raises(QuizgenError, match="not the same on every paper"):
        adjuster.drop(labels[0])

    dropped = adjuster.drop(labels[0], student="0001")
    assert {(c.before, c.after) for c in dropped.changes} == {((14, 0, 16), (14, 0, 14))}
    assert scores(adjuster.award("layers.both")) == [16] * 6
    assert scores(quizgen.grade(made.folder)) == [16] * 6
    assert adjuster.undo(1, 2).marks.totals["0004"] == (14, 0, 16)
    columns = rows_of(made.folder / "results" / "grades.csv")
    assert {(name.split()[1], row[name]) for row in columns for name in list(row)[6:]} == {
        ("conv", "6"), ("halves", "6"), ("layers", "2"),
    }  # fmt: skip


def test_an_accepted_letter_is_its_mistake_on_every_paper(tmp_path):
    made = make(tmp_path, "weights", students=12)
    slips = {p.id: {s.mistake: s.key.value for s in p.parts[0].slips} for p in made.papers}
    graded_class(tmp_path, made, lambda paper: {"count": slips[paper.id].get("no-bias", "idk")})
    printed = {paper: by_mistake["no-bias"] for paper, by_mistake in slips.items() if "no-bias" in by_mistake}
    assert len(set(printed.values())) > 1
    paper, letter = next(iter(printed.items()))
    accepted = Adjuster(made.folder).accept("1", letter, paper=paper)
    assert scores(accepted) == [2 * (paper.id in printed) for paper in made.papers]


def test_an_accepted_number_belongs_to_its_own_numbers_and_a_term_to_all(tmp_path):
    made = make(tmp_path, "conv,explain", students=2)
    graded_class(tmp_path, made, lambda paper: {"memory": "777", "term": "梯度弥散", "why": ""})
    adjuster = Adjuster(made.folder)
    with pytest.raises(QuizgenError, match="differs between papers"):
        adjuster.accept("conv.memory", "777")
    assert scores(adjuster.accept("conv.memory", "777", student="0002")) == [4, 6]
    assert scores(adjuster.accept("explain.term", "梯度弥散")) == [6, 8]


def test_a_disputed_statement_is_accepted_wherever_it_is_printed(tmp_path):
    made = make(tmp_path, "ideas", students=12)
    has_it = [any(o.value == "one-prime" for o in paper.parts[0].options) for paper in made.papers]
    assert set(has_it) == {True, False}
    chose = {
        p.id: letter_of(p.parts[0], "one-prime") for p, has in zip(made.papers, has_it, strict=True) if has
    }
    graded_class(tmp_path, made, lambda paper: {"statements": chose.get(paper.id, "idk")})
    adjuster, (paper, letter) = Adjuster(made.folder), next(iter(chose.items()))
    assert scores(adjuster.accept("1", letter, paper=paper)) == [2 * has for has in has_it]
    dropped = adjuster.drop("1", paper=paper, option=letter)
    assert [one.max for one in dropped.marks.students] == [2 * (not has) for has in has_it]


def test_a_myth_corrected_to_a_fact_is_right_wherever_it_is_printed(tmp_path):
    made = make(tmp_path, "ideas", students=8)
    parts = {paper.id: paper.parts[0] for paper in made.papers}
    chose = {
        p: letter_of(part, "one-prime") for p, part in parts.items() if "one-prime" in repr(part.options)
    }
    graded_class(tmp_path, made, lambda paper: {"statements": chose.get(paper.id, "idk")})
    line = "  one-prime: {says: One is prime., why: It is a unit.}\n"
    file = edited(tmp_path, "ideas", (f"myths:\n{line}", f"{line}myths:\n"))
    assert scores(Adjuster(made.folder).correct("ideas", file)) == [2 * (paper in chose) for paper in parts]


def test_a_corrected_template_is_solved_on_each_papers_numbers_and_outlives_its_file(tmp_path):
    made = make(tmp_path, "conv", students=3)

    def halved(paper):
        givens = paper.questions[0].givens
        return {"memory": 2 * givens["filters"] * (givens["size"] - givens["kernel"] + 1) ** 2}

    assert scores(graded_class(tmp_path, made, halved)) == [4, 4, 4]
    file = edited(tmp_path, "conv", ("answer: 4 * values", "answer: 2 * values"))
    assert len(Adjuster(made.folder).correct("1", file).changes) == 3
    shutil.rmtree(file.parent)
    again = quizgen.grade(made.folder)
    assert (scores(again), list(again.changes)) == ([6, 6, 6], [])
    mark = again.marks.students[0].marks[2]
    assert mark.part.keys[0].value == halved(made.papers[0])["memory"]
    assert "corrected" in mark.note
    assert scores(Adjuster(made.folder).correct("conv", bank=BANK)) == [4, 4, 4]


def test_everyone_gets_a_choice_whose_corrected_answer_was_not_printed(tmp_path):
    made = make(tmp_path, "weights", students=2)
    graded_class(tmp_path, made, lambda paper: {"count": "idk"})
    file = edited(tmp_path, "weights", ("(inputs + 1) * units", "(inputs + 1) * units + 100001"))
    assert scores(Adjuster(made.folder).correct("Q1", file)) == [2, 2]


@pytest.mark.parametrize(
    ("decide", "message"),
    [
        (lambda a, _: a.drop("9"), "no question `9`"),
        (lambda a, _: a.drop("cnov"), "did you mean `conv`"),
        (lambda a, _: a.drop("conv.width"), "it has side, values, memory"),
        (lambda a, _: a.accept("1", "5"), "name one part"),
        (lambda a, _: a.accept("1a", "3 or 4"), "can't be read as one answer"),
        (lambda a, _: a.accept("1a", mistake="in-bits"), "it has no-plus-one"),
        (lambda a, _: a.mark("0001", "1a", 2.5), "from 0 to 2"),
        (lambda a, _: a.mark("0001", "1a", float("nan")), "from 0 to 2"),
        (lambda a, _: a.mark("0009", "1a", 1), "nothing has been handed in"),
        (lambda a, _: a.void(5), "no submission 5"),
        (lambda a, _: a.choose(1), "the only one"),
        (lambda a, _: a.undo(), "no decision"),
        (lambda a, at: a.correct("1", edited(at, "conv", ("memory", "room"))), "must keep the parts"),
        (lambda a, at: a.correct("1", edited(at, "conv", ("4 * values", "4 * valus"))), "valus"),
    ],
)
def test_a_decision_that_fits_nothing_is_refused_and_not_recorded(tmp_path, decide, message):
    made = make(tmp_path, "conv", students=1)
    graded_class(tmp_path, made)
    with pytest.raises(QuizgenError, match=message):
        decide(Adjuster(made.folder), tmp_path)
    assert Adjuster(made.folder).history().entries == ()


def test_a_mark_is_one_students_unless_it_is_for_identical_answers(tmp_path):
    made = make(tmp_path, "layers", students=3)
    graded_class(tmp_path, made, lambda paper: {"both": "70" if paper.student.id < "0003" else "71"})
    adjuster = Adjuster(made.folder)
    one = adjuster.mark("0001", "1b", 0.5, comment="Nearly.")
    assert scores(one) == [2.5, 2, 2]
    assert one.marks.students[0].marks[1].comment == "Nearly."
    assert scores(adjuster.mark("0002", "1b", 1, identical=True)) == [2.5, 3, 2]


def test_a_second_marker_does_not_overwrite_the_first_unawares(tmp_path):
    made = make(tmp_path, "layers", students=1)
    seen = graded_class(tmp_path, made).history.latest
    answer = quizgen.OneAnswer("0001", made.papers[0].id, 0, "one")
    quizgen.adjust(made.folder, quizgen.SetMark(answer, 1), seen=seen)
    with pytest.raises(QuizgenError, match="someone else"):
        quizgen.adjust(made.folder, quizgen.SetMark(answer, 0), seen=seen)


def test_two_submissions_under_one_id_wait_where_they_differ(tmp_path):
    made = make(tmp_path, "layers")
    hand_in(tmp_path, made.papers[0], "7", "a.txt", both="70")
    hand_in(tmp_path, made.papers[0], "7", "b.txt", one="4*10")
    graded = quizgen.grade(made.folder, tmp_path / "answers")
    assert graded.marks.totals == {"7": (2, 2, 4)}
    assert graded.marks.students[0].marks[1].typed == ""
    adjuster = Adjuster(made.folder)
    assert adjuster.choose(2).marks.totals == {"7": (4, 0, 4)}
    assert adjuster.choose(1).marks.totals == {"7": (2, 0, 4)}
    assert adjuster.reassign(2, "8").marks.totals == {"7": (2, 0, 4), "8": (4, 0, 4)}
    assert adjuster.void(1).marks.totals == {"8": (4, 0, 4)}
    assert quizgen.grade(made.folder, tmp_path / "answers").marks.totals == {"8": (4, 0, 4)}


def test_a_mistyped_id_does_not_displace_a_classmates_work(tmp_path):
    made = make(tmp_path, "conv", students=2)
    hand_in(tmp_path, made.papers[0], file="a.txt")
    hand_in(tmp_path, made.papers[1], "0001", "b.txt")
    graded = quizgen.grade(made.folder, tmp_path / "answers")
    assert graded.marks.totals == {"0001": (0, 6, 6)}
    adjuster = Adjuster(made.folder)
    assert adjuster.reassign(2, "0002").marks.totals == {"0001": (6, 0, 6), "0002": (6, 0, 6)}


def test_confirming_leaves_waiting_the_parts_whose_answers_may_be_in_unread_lines(tmp_path):
    made = make(tmp_path, "layers", students=1)
    file = hand_in(tmp_path, made.papers[0])
    file.write_text(file.read_text().replace("1b:", "the second one is"))
    assert quizgen.grade(made.folder, file).marks.totals == {"0001": (0, 4, 4)}
    assert Adjuster(made.folder).confirm(1).marks.totals == {"0001": (2, 2, 4)}


def test_reassigning_settles_whose_work_it_is_and_confirming_settles_the_rest(tmp_path):
    made = make(tmp_path, "layers", students=2)
    hand_in(tmp_path, made.papers[1], "0001", both="73\nor is it 70")
    assert quizgen.grade(made.folder, tmp_path / "answers").marks.totals == {"0001": (0, 4, 4)}
    adjuster = Adjuster(made.folder)
    assert adjuster.reassign(1, "0002").marks.totals == {"0002": (2, 2, 4)}
    assert adjuster.confirm(1).marks.totals == {"0002": (4, 0, 4)}


def test_an_absent_student_is_not_taken_for_a_slip_for_a_classmate(tmp_path):
    made = make(tmp_path, "layers", students=2)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    with pytest.raises(QuizgenError, match=r"by `0002`; enter an exam sat on paper"):
        Adjuster(made.folder).mark("0002", "1a", 1)


def test_part_marks_give_way_to_a_later_key_that_makes_the_answer_right(tmp_path):
    made = make(tmp_path, "layers", students=2)
    graded_class(tmp_path, made, lambda paper: {"both": "70"} if paper.student.id == "0001" else {})
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "1b", 0.5)
    adjuster.mark("0002", "1b", 0, comment="Copied.")
    assert scores(adjuster.accept("1b", "70")) == [4, 2]
    assert scores(adjuster.mark("0001", "1b", 0.5)) == [2.5, 2]


def test_a_file_mended_and_graded_again_can_be_chosen(tmp_path):
    made = make(tmp_path, "layers", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], both="73\nor so"))
    graded = quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    assert graded.marks.students[0].in_conflict
    assert Adjuster(made.folder).choose(2).marks.totals == {"0001": (4, 0, 4)}


@pytest.mark.parametrize("decide", [lambda a: a.mark("0001", "1b", 0), lambda a: a.read("0001", "1b", "7")])
def test_what_was_decided_about_an_answer_does_not_pass_to_the_one_that_replaces_it(tmp_path, decide):
    made = make(tmp_path, "layers", students=1)
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0], both="seven-ish"))
    adjuster = Adjuster(made.folder)
    adjuster.mark("0001", "1a", 1.5)
    assert decide(adjuster).marks.totals == {"0001": (1.5, 0, 4)}
    quizgen.grade(made.folder, hand_in(tmp_path, made.papers[0]))
    assert adjuster.choose(2).marks.totals == {"0001": (3.5, 0, 4)}
    assert adjuster.choose(1).marks.totals == {"0001": (1.5, 0, 4)}


def test_a_true_or_false_label_stands_for_its_statement_and_not_its_position(tmp_path):
    made = make(tmp_path, "ideas", students=10)
    exam = replace(made.exam, slots=(replace(made.exam.slots[0], pool_form="truefalse"),))
    papers = tuple(draw_paper(exam, n, paper.student) for n, paper in enumerate(made.papers, 1))
    ExamFolder(made.folder).save(replace(exam, papers=papers))
    quizgen.grade(made.folder, [hand_in(tmp_path, paper) for paper in papers])
    statement = papers[0].parts[1].statement
    dropped = Adjuster(made.folder).drop("1b", student="0001")
    expected = [[float(part.statement != statement) for part in paper.parts] for paper in papers]
    assert [[mark.max for mark in one.marks] for one in dropped.marks.students] == expected
    assert [1, 1] in expected
