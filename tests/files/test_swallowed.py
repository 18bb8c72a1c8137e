"""An answer that was taken into the one above is never a silent zero, and a blank stays a blank."""

import pytest

from quizgen.api.sitting.uploads import read_answer_file
from tests.files.sample import HEADING, doubted, exam, hand_in, typed

PARTS = {
    "1": ("choice", "B"),
    "2": ("open", None),
    "3": ("number", 0.5),
    "4": ("choice", "A"),
    **dict.fromkeys(("5a", "5b"), ("integer", 3)),
    **dict.fromkeys(("6a", "6b"), ("matrix", [1.0, 2.0])),
    "7": ("integer", 5),
    **dict.fromkeys(("8", "9"), ("open", None)),
    "10": ("text", ["dropout"]),
}
FORM = "".join(f"{label}:\n" for label in list(PARTS)[:-1])


def read(body):
    return hand_in({"a.txt": HEADING + body}, exam(parts=PARTS))


@pytest.mark.parametrize(
    ("body", "pending"),
    [
        ("2: Gates.\n0.5\nA\n5a: 3", "3 4"),
        ("2：门控\n机制\n\nＡ", "4"),
        ("2: Gates.\n0.5\n3:\n4:", "3"),
        ("8: Gates.\n\nIt overfits.\n10: dropout", "9"),
        ("9: Gates.\ndropout", "10"),
        ("8: Gates.\n- fewer weights\n- faster\n10: dropout", "9"),
        ("8：门控\n（1）参数少\n（2）更快\n10：dropout", "9"),
        ("8: Gates.\n3 layers will do\n10: dropout", "9"),
        ("9: Gates.\n① dropout", "10"),
        ("2: Gates.\n- 0.5\n• A\n5a: 3", "3 4"),
        ("2：门控\n1、0.5\n2、A\n5a：3", "3 4"),
        ("2: Gates.\n0.5\nA\n(a) 3\n(b) 4\n6a: [1, 2]", "3 4 5a 5b"),
        ("1. B\n2. Gates.\n7. 5\n1) fewer weights\n2) faster\n9. Sums.", "1 2 8"),
        ("6a: [1, 2]\n[3, 4]", "6a 6b"),
        ("6b: [1, 2]\n5", "6b 7"),
        (FORM + "B\nGates.\n0.5", "1 3 4"),
    ],
)
def test_answers_with_no_label_wait(body, pending):
    assert doubted(read(body)) == set(pending.split())


def test_a_list_under_a_matrix_may_be_the_next_essay():
    made = exam(parts={"1": ("matrix", [1.0, 2.0]), "2": ("open", None)})
    assert doubted(hand_in({"a.txt": HEADING + "1: 1 2\na) fewer weights\nb) faster"}, made)) == {"1", "2"}


def test_the_message_quotes_the_line():
    assert read("2: Gates.\nThey add.\n0.5\n4: A").set_aside == [
        "a.txt:6: `0.5` may hold another part's answer; 3 left pending"
    ]


@pytest.mark.parametrize(
    "body",
    [
        "2: Gates.",
        "2: Gates.\nThey add.\n\nSo nothing vanishes.\n" + "And so on.\n" * 20,
        "2：原因如下：\n1、参数共享\n2、局部连接",
        "8: Reasons\n1. it adds\n- it gates\n9:\n10:",
        "8: Gates.\n\nThey add.\n9:\n10:",
        "1:\n2: Reasons\n1. it adds\n2. it gates\n3. it is deep\n3 layers will do\n3:\n4:",
        "5a: 2 + 6 = 8",
        "5a: log(2) * (a + b)\n5b:",
        "6a: 6  7\n7  8\n6b:\n7:",
        "6b: [[1, 2],\n[7, 8]]",
        "1: B\n6b:\n1 2\n7 8",
        "1: B\n# 4. One letter",
    ],
)
def test_parts_that_were_left_blank_do_not_wait(body):
    assert read(body).set_aside == []


@pytest.mark.parametrize(
    "line",
    ["*7*: five or so", "[7] 5", "T7. 5", "7；5", "７，５", "第七题：5", "七、5", "## 7\n5", "7.\n5\n7 - 2"],
)
def test_a_label_that_is_not_understood_under_an_essay(line):
    assert "7" in doubted(read(f"1: B\n2: Gates.\n{line}\n8: Sums."))


@pytest.mark.parametrize(
    ("body", "pending"),
    [
        ("3 0.5 4 A", "3 4"),
        ("3）0.5 4）A", "3 4"),
        ("1=B 4=A", "1 4"),
        ("5. (a) 3 (b) 4", "5a 5b"),
        ("5a: x = 3  （b）y = 4", "5a 5b"),
        ("5a: 3, 4", "5a 5b"),
        ("6b: [1, 2]  7: 5", "6b 7"),
        ("2：门控。 3：0.5", "3"),
        ("6. a [1, 2]\nb [3, 4]", "6a 6b"),
        ("1: B\n#4. A", "4"),
        ("2. Gates.\n第5题.\n1)：3\n2)：4", "2 5a 5b"),
        ("6. a = 1 2\nb = 3 4", "6a 6b"),
        ("1: B\n## 4: A\n4:", "4"),
    ],
)
def test_a_label_inside_an_answer_or_a_comment(body, pending):
    assert doubted(read(body)) == set(pending.split())


def test_an_essays_list_does_not_stand_in_for_labels_that_are_not_understood():
    intake = read("1，B\n3，0.5\n4，A\n7，5\n8，原因：\n1、共享\n2、局部\n3、平移")
    assert doubted(intake) >= {"1", "3", "4", "7", "8"}


@pytest.mark.parametrize("dash", [" - ", " – ", "——", " — ", " -> "])
def test_a_dash_after_every_label_is_no_minus(dash):
    given = {"1": "B", "3": "0.5", "5(a)": "-3", "5(b)": "3"}
    intake = read("\n".join(map(dash.join, given.items())))
    assert (list(typed(intake).values()), intake.set_aside) == (list(given.values()), [])


@pytest.mark.parametrize(
    "body",
    [
        "1. B\n4. A\n5a - 3",
        "5(a)-3\n5(b)-4",
        "5(a)-3",
        "1-B\n4-A\n５（ａ）-3",
        "1: B\n4: A\n5(a)-3\n5(b): 4",
        "1 B\n4 A\n5①-3",
        "5a - 3",
        "5(a) - 3\n5(b) - 4",
        "1 -> B\n3 -> 1\n4 -> A\n5a - 3",
    ],
)
def test_a_dash_that_may_be_a_minus_waits(body):
    assert "5a" in doubted(read(body))


@pytest.mark.parametrize("body", ["5a: - 3\n5b: - 3", "5a -3\n5b -3", "1 B\n4 A\n5(a)-3\n5(b)4", "5a. - 3"])
def test_a_minus_stays(body):
    intake = read(body)
    assert (typed(intake)["5a"].replace(" ", ""), intake.set_aside) == ("-3", [])


@pytest.mark.parametrize("body", ["5②.16", "5②。16", "(7).16", "【７】．16"])
def test_a_labels_dot_is_no_decimal_point(body):
    assert list(typed(read(body)).values()) == ["16"]


@pytest.mark.parametrize("answer", ["7", "7 * 3 = 21"])
def test_a_number_under_an_empty_label_is_its_answer(answer):
    assert typed(read(f"1. B\n5b.\n{answer}")) == {"1": "B", "5b": answer}


@pytest.mark.parametrize("body", ["1. B\n5b. 14/2\n7", "1. B\n5b. 3\n7 - 2 = 5", "1.B\n3.18/4\n4.5"])
def test_a_result_under_its_working_answers_no_other_question(body):
    intake = read(body)
    assert len(typed(intake)) == 2 and list(typed(intake))[-1] in doubted(intake)


def test_a_decimal_that_is_not_the_result_above_is_the_next_answer():
    intake = read("1.B\n3.1/4\n4.5")
    assert (typed(intake), intake.set_aside) == ({"1": "B", "3": "1/4", "4": "5"}, [])


@pytest.mark.parametrize(
    ("kind", "right", "wrong", "key"),
    [("text", "dropout", "pooling", ["dropout"]), ("number", "sqrt(1/4)", "sqrt(1/9)", 0.5)],
)
@pytest.mark.parametrize("more", ["", "\n2: 1"])
def test_in_a_sitting_no_doubt_tells_a_right_guess_from_a_wrong_one(kind, right, wrong, key, more):
    made = exam(parts={"1": ("open", None), "2": (kind, key)})

    def shown(guess):
        answers, _ = read_answer_file("a.txt", f"1: x\n1. y\n2: {guess}{more}".encode(), made, made.papers[0])
        return {label: bool(answer.doubt) for label, answer in answers.items()}

    assert shown(right) == shown(wrong)


def test_a_small_number_under_a_label_with_no_mark_is_no_earlier_question():
    assert typed(read("1\nB\n4\nA\n5b\n3")) == {"1": "B", "4": "A", "5b": "3"}


def test_the_next_question_is_no_part_of_the_one_above():
    parts = {**dict.fromkeys(("1a", "1b"), ("integer", 3)), "2": ("choice", "B")}
    intake = hand_in({"a.txt": HEADING + "第1题（1）：3\n第2题：B"}, exam(parts=parts))
    assert (typed(intake), intake.set_aside) == ({"1a": "3", "2": "B"}, [])


@pytest.mark.parametrize("label", ["**{}**: ", "**{}.** ", "**第{}题：**"])
def test_labels_in_bold(label):
    given = {"1": "B", "2": "**Gates**\n**1. They add**", "3": "0.5"}
    intake = read("\n".join(label.format(number) + answer for number, answer in given.items()))
    assert (typed(intake), intake.set_aside) == (given, [])


@pytest.mark.parametrize("body", ["1. B\n4. A\n6a. 1\n5b. 3\n7.4 8\n7 6", "## 1\nB\n## 7\n4 8\n7 6"])
def test_a_row_under_a_label_that_is_not_understood_is_no_answer(body):
    assert "7" in doubted(read(body))


def test_a_heading_above_its_labels_is_only_a_comment():
    assert read("## Question 5\n5a: 3\n5b: 4\n## 7\n7: 5").set_aside == []


def test_a_line_with_no_label_above_a_label_that_goes_back():
    assert doubted(read("5a: 3\n(b) 4\n1: B\n6a: [1, 2]")) == {"5a", "5b"}


@pytest.mark.parametrize(
    "body",
    [
        "1: B\n## 三、填空题\n3: 0.5",
        "1: B\n2: 原因：\n### 1. 参数共享\n3: 0.5",
        "1:\n2: 原因：\n第一，共享\n3×3 卷积\n3:\n4: A",
        "3:\n6a: W = [1,\n3]\n6b: [1, 2]",
        "5a: 不会\n6a: [1, 2]",
    ],
)
def test_headings_and_ordinary_answers_hold_nothing(body):
    assert not doubted(read(body))


PICKS = {
    **dict.fromkeys("123", ("choice", "A")),
    **dict.fromkeys("45", ("multi", ["A", "C"])),
    **dict.fromkeys("67", ("truefalse", True)),
    "8": ("integer", 5),
}


@pytest.mark.parametrize(
    ("body", "pending"),
    [
        *(
            (f"1{picks}", "123")
            for picks in (". A A D", ": AAD", "：a，a，d。", "、ＡＡＤ", ": A A D\n2:\n3:")
        ),
        ("2: B C", "23"),
        ("3: B AC BD", "345"),
        ("4: AC BD\n5:", "45"),
        ("6: √×", "67"),
        ("6: T F\n8: 5", "67"),
        ("1: A D\n2: B", ""),
        ("4: A C\n5:", ""),
        ("4: AC", ""),
        ("7: T F", ""),
        *((f"1: {one}\n2:\n3:", "") for one in ("___", "???", "_B_", "B__")),
        ("1: _ B C", "123"),
    ],
)
def test_picks_for_the_next_questions_too_wait(body, pending):
    assert doubted(hand_in({"a.txt": HEADING + body}, exam(parts=PICKS))) == set(pending)
