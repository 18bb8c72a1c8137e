import pytest

from quizgen import check_answer
from quizgen.files.answer_file import blank_answer_file, filled_answer_file
from tests.files.sample import CLASS, HEADING, PARTS, doubted, exam, hand_in, typed


def read(body, to=None):
    return hand_in({"a.txt": HEADING + body}, to)


def blank(language="en"):
    made = exam(CLASS, language)
    return blank_answer_file(made, made.papers[0])


def read_blank(**answers):
    text = blank()
    for label, answer in answers.items():
        text = text.replace(f"\n{label[1:]}: \n", f"\n{label[1:]}: {answer}\n")
    return hand_in({"a.txt": text})


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_filled_file_reads_back_as_the_keys_and_the_blank_as_nothing(language):
    made = exam(CLASS, language)
    filled = hand_in({"key.txt": filled_answer_file(made, made.papers[0])}, made)
    assert typed(filled) == {
        "1": "B", "2a": "64x28x28", "2b": "1216", "3": "[[1.00, 2.00], [3.00, 4.00]]",
        "4": "It keeps the gradient alive.", "5": "0.50", "6": "AC", "7": "Because of the gates.",
    }  # fmt: skip
    empty = hand_in({"blank.txt": blank(language)}, made)
    assert blank(language).startswith(HEADING)
    assert (empty.received[0].submission.answers, empty.set_aside, filled.set_aside) == ({}, [], [])


def test_the_blank_is_the_same_whatever_the_keys_are():
    other = exam(CLASS, parts=PARTS | {"1": ("choice", "D"), "2a": ("shape", [1, 2]), "4": ("open", "No.")})
    assert blank_answer_file(other, other.papers[0]) == blank()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, ending):
    text = blank().replace("王芳", "").replace("\n1: ", "\n1: 对").replace("\n", ending)
    assert typed(hand_in({"a.txt": text.encode(encoding)})) == {"1": "对"}


@pytest.mark.parametrize("answer", ["x²", "σ(x)", "√2", "1÷3", "éé", "梯"])
def test_utf8_with_few_signs_is_not_taken_for_another_encoding(answer):
    intake = hand_in({"a.txt": f"student: 00731\n2b: {answer}\n5: {answer}\n"}, exam(CLASS))
    assert typed(intake) == {"2b": answer, "5": answer}


@pytest.mark.parametrize(
    "line",
    ["2(a): ", "2.a:", "Q2A: ", "２ａ：", "2（a）：", " 2 a : ", "第2题(a)：", "Question 2a: ",
     "2a) ", "2a. ", "2a ", "2a = ", "2(a) ", "2a:\n", "2a:\n\n  "],
)  # fmt: skip
def test_spellings_of_a_label(line):
    intake = read(f"1: B\n{line}10²\n2b: 7\n")
    assert (typed(intake), intake.set_aside) == ({"1": "B", "2a": "10²", "2b": "7"}, [])


def test_a_file_with_no_colons_at_all():
    intake = read("1. B\n2a. 64x28x28\n3. 1 2\n3 4\n4. Gates.\n5. 0.5\n6、A C\n")
    assert typed(intake) == {
        "1": "B",
        "2a": "64x28x28",
        "3": "1 2\n3 4",
        "4": "Gates.",
        "5": "0.5",
        "6": "A C",
    }
    assert not doubted(intake)


@pytest.mark.parametrize("answer", ["2.5", "1", "3 x 32 x 32", "2a + b", "(1, 2)", "(3)", "1 000", "6.", "√"])
def test_an_answer_under_its_label(answer):
    intake = read_blank(q5=f"\n{answer}")
    assert (typed(intake), doubted(intake)) == ({"5": answer}, set())


@pytest.mark.parametrize(
    "essay",
    ["Two reasons\n1. first reason\n2. second reason", "1: first reason\n2: the second\n3: a third one",
     "One.\n\nname: a word\n# of weights is small\n5. that is all", "1 2\n5 layers"],
)  # fmt: skip
def test_a_students_own_list_is_no_label(essay):
    intake = read_blank(q1="B", q4=f"\n{essay}", q5="0.5")
    assert (typed(intake), intake.set_aside) == ({"1": "B", "4": essay, "5": "0.5"}, [])


def test_rows_of_a_matrix_are_no_labels():
    intake = read("3:\n1 2\n5 4\n6: A\n")
    assert (typed(intake), doubted(intake)) == ({"3": "1 2\n5 4", "6": "A"}, set())


def test_answers_typed_below_the_blank_form():
    intake = hand_in({"a.txt": blank() + "1: B\n2b: 7\n4: Gates.\n5: 0.5\n"})
    assert (typed(intake), doubted(intake)) == ({"1": "B", "2b": "7", "4": "Gates.", "5": "0.5"}, set())


@pytest.mark.parametrize(
    ("body", "pending", "message"),
    [
        ("1: B\n2a: 64x28\nx28\n2b: 7\n", {"2a"}, "a.txt:6: `x28` has no label"),
        ("1: B\nb 7\n3: 1\n", {"1", "2a", "2b"}, "a.txt:5: `b 7` has no label"),
        ("3: 1 2\nsee my notes\n4: Gates.\n", {"3"}, "a.txt:5: `see my notes` has no label"),
        (
            "1: B\n2b: 7\n1: C\n5: 1\n",
            {"1", "3", "4"},
            "a.txt:6: 1 is answered twice, as `B` on line 4 and as `C`",
        ),
        ("1: B\n7: Gates.\n1: C\n", {"1"}, "a.txt:6: 1 may be answered twice"),
        ("2a: 1x1\n2c: 7\n", {"2b"}, "a.txt:5: the paper has no part `2c`"),
        ("1: B 2a: 1x1 2b: 7\n", {"1", "2a", "2b"}, "a.txt:4: `B 2a: 1x1 2b: 7` may hold several answers"),
        (
            "1.B  2a.1x1; 6. A\n",
            {"1", "2a", "2b", "6"},
            "a.txt:4: `B  2a.1x1; 6. A` may hold several answers",
        ),
        ("5：0.5，6：AC\n", {"5", "6"}, "a.txt:4: `0.5，6：AC` may hold several answers"),
        ("2: 7\n", {"2a", "2b"}, "a.txt:4: the paper has no part `2`"),
        ("4: Reasons\n4. one\n5: 0.5\n", {"4", "5"}, "a.txt:6: `5: 0.5` may start an answer"),
        ("# 1. One letter B\n1:\n", {"1"}, "a.txt:4: `B` is typed in a comment"),
        (
            "# 4. Your answer; you may go on over further lines Gates\n4:\n",
            {"4"},
            "a.txt:4: `Gates` is typed",
        ),
        (
            "# 4. Your own words; you may go on over further lines Gates\n4:\n",
            {"4"},
            "a.txt:4: `Gates` is typed",
        ),
        ("# 4. 用自己的话作答，可以写多行 门控\n4:\n", {"4"}, "a.txt:4: `门控` is typed"),
        ("#1: B\n#2b: 6\n2b: 7\n", {"1"}, "a.txt:4: `#1: B` is a comment, but may be an answer"),
    ],
)
def test_what_is_ambiguous_is_reported_and_pending(body, pending, message):
    intake = read(body)
    assert doubted(intake) == pending
    assert intake.set_aside[0].startswith(message)


def test_an_unknown_label_after_an_essay_is_reported():
    intake = hand_in({"a.txt": blank() + "99: B\n"})
    assert "no part `99`" in intake.set_aside[-1]


def test_harmless_extras_spoil_nothing():
    intake = hand_in({"a.txt": "My answers\n学号：\n00731\n试卷编号 = k7q2-1\n-----\n1: B\n1: B\n"})
    submission = intake.received[0].submission
    assert (submission.paper, submission.student, typed(intake)) == ("K7Q2-001", "00731", {"1": "B"})
    assert (doubted(intake), intake.set_aside) == (set(), [])


@pytest.mark.parametrize(
    "body",
    ["2a: (64, 1, 6)", "5: 2 * 1.5 = 3.", "5: 1 / 2", "3: [[ 1. 5. ], [ 6. 7. ]]", "2b: 3 + 5: 8\n5: 1"],
)
def test_numbers_in_an_answer_are_no_further_labels(body):
    assert read(body).set_aside == []


@pytest.mark.parametrize("first", ["1 B", "第1题 B", "Q1. B"])
def test_a_name_left_empty_does_not_swallow_the_first_answer(first):
    intake = hand_in({"a.txt": f"paper: K7Q2-001\nstudent: 00731\nname:\n{first}\n"})
    assert (typed(intake), intake.received[0].submission.name) == ({"1": "B"}, "")


@pytest.mark.parametrize(
    ("label", "prose"),
    [("4:", "Name the first a student"), ("4:", "paper shows an EMA"), ("Q4.", "Student: local crops")],
)
def test_an_essay_keeps_lines_that_start_like_a_heading(label, prose):
    intake = hand_in({"a.txt": f"student: 00731\n{label} DINO\n{prose}\n"}, exam(CLASS))
    assert (typed(intake), intake.set_aside) == ({"4": f"DINO\n{prose}"}, [])


@pytest.mark.parametrize(
    ("encoding", "kind", "key", "answer"),
    [
        ("cp1252", "expression", "2*x**2*y", "2x²y"),
        ("cp1252", "expression", "x*y", "x·y"),
        ("gbk", "integer", 7, "≈7"),
        ("gbk", "choice", "B", "选B"),
    ],
)
def test_a_short_file_that_fits_two_encodings_is_never_marked_wrong(encoding, kind, key, answer):
    read_as = typed(hand_in({"a.txt": f"student: 00731\n1: {answer}\n".encode(encoding)}, exam(CLASS)))["1"]
    variables = ["x", "y"] if kind == "expression" else []
    assert check_answer(kind, key, read_as, variables=variables) in ("correct", "unreadable")


def test_the_best_spelling_of_the_id_counts_and_a_contradiction_is_refused():
    for name, text in {
        "a.txt": "email: a@example.org\nstudent: 00731\n1: B\n",
        "a.yaml": "student: {id: 00731, email: a@example.org}\n1: B\n",
    }.items():
        assert hand_in({name: text}, exam(CLASS)).received[0].submission.student == "00731"
    assert read("student: 00732\n1: B\n").set_aside[0].startswith("a.txt:4: `student` is given twice")


def test_a_diagram_runs_on_up_to_the_next_label():
    made = exam(parts=PARTS | {"4": ("diagram", None)})
    drawing = "flowchart LR\n  x --> a[tanh]\n  1 --> a"
    intake = read(f"1: B\n4:\n{drawing}\n5: 2\n", made)
    assert (typed(intake), intake.set_aside) == ({"1": "B", "4": drawing, "5": "2"}, [])


def test_yaml_and_json_keep_what_was_typed():
    yaml = "paper: K7Q2-001\nstudent: 0123\nanswers:\n  1: no\n  2: {a: [64, 28, 28]}\n  5: 1.50\n  6:\n"
    json = '{"paper": "K7Q2-001", "student": "0123", "1": "no", "Q2A": [64, 28, 28], "5": 1.50, "6": null}'
    for intake in (hand_in({"a.yaml": yaml}), hand_in({"a.json": json})):
        assert intake.received[0].submission.student == "0123"
        assert (typed(intake), intake.set_aside) == ({"1": "no", "2a": "[64, 28, 28]", "5": "1.50"}, [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "paper: K7Q2-001\nstudent: 1\n1: B\n1: C\n2a: 1\n5: 2\n"),
        ("a.json", '{"paper": "K7Q2-001",\n"student": 1,\n"1": "B",\n"1": "C", "5": 2}'),
    ],
)
def test_a_repeated_key_spoils_only_its_part(name, text):
    intake = hand_in({name: text})
    assert (doubted(intake), typed(intake)["5"]) == ({"1"}, "2")
    assert intake.set_aside[0].startswith(f"{name}:4: 1 is answered twice")


def test_a_backslash_that_json_ate_is_pending():
    assert doubted(hand_in({"a.json": r'{"paper": "K7Q2-001", "student": 1, "5": "\frac12"}'})) == {"5"}


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.txt", "student: 00731\n7: Gates."), ("a.yaml", "student: 00731\n7: Gates."),
     ("a.json", '{"student": "00731", "7": "Gates."}')],
)  # fmt: skip
def test_a_code_fence_round_the_file_is_no_part_of_it(name, text):
    intake = hand_in({name: f"```{name[2:]}\r\n{text}\r\n```\r\n"}, exam(CLASS))
    assert (typed(intake), intake.set_aside) == ({"7": "Gates."}, [])


def test_an_id_may_stand_below_the_answers():
    intake = hand_in({"a.txt": "1: B\nstudent: 00732\nname: Li Wei\n"}, exam(CLASS))
    assert (intake.received[0].submission.student, typed(intake), intake.set_aside) == (
        "00732",
        {"1": "B"},
        [],
    )


def test_a_questions_heading_is_no_part_of_the_essay_above():
    made = exam(parts={"1": ("open", None), "2a": ("integer", 3)})
    assert typed(read("1. Gates.\n2.\n(1) 3\n", made)) == {"1": "Gates.", "2a": "3"}


def test_bad_yaml_that_names_only_its_student_is_read_as_lines():
    assert typed(hand_in({"a.yaml": "student: 00731\n1: B\n3: [1, 2\n"}, exam(CLASS)))["1"] == "B"
