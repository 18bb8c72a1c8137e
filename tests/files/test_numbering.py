"""Labels as Chinese students write them, and several questions on a line."""

import pytest

from tests.files.sample import HEADING, doubted, exam, hand_in, typed

PARTS = {
    **dict.fromkeys("123", ("choice", "B")),
    "4": ("truefalse", True),
    **dict.fromkeys("56", ("multi", ["A", "C"])),
    "7": ("integer", 16),
    **dict.fromkeys(("8a", "8b"), ("integer", 3)),
    "8c": ("matrix", [1.0, 2.0]),
    "9": ("number", 0.5),
    **dict.fromkeys(("10", "11"), ("open", None)),
    **dict.fromkeys(("12", "13"), ("diagram", None)),
}
EIGHT = {"8a": "3", "8b": "-3", "8c": "[1, 2]"}


def read(body):
    return hand_in({"a.txt": HEADING + body}, exam(parts=PARTS))


def read_cleanly(body):
    intake = read(body)
    assert intake.set_aside == []
    return typed(intake)


@pytest.mark.parametrize("above", ["", "7: 16\n", "10: Gates.\n"])
@pytest.mark.parametrize(
    "label",
    ["8（{}）：", "8({}): ", "8-{}: ", "8－{}：", "8.{}: ", "8.（{}）：", "第8题（{}）：", "第8题第{}问：",
     "Q8 ({}): ", "8({}) ", "8（{}）", "8-{} ", "8-{}、", "8({}).", "8、({})", "8: ({}) "],
)  # fmt: skip
def test_a_part_by_its_number(label, above):
    body = "".join(f"{label.format(n)}{answer}\n" for n, answer in enumerate(EIGHT.values(), 1))
    assert read_cleanly(above + body).items() >= EIGHT.items()


@pytest.mark.parametrize(
    "body",
    ["8①：3\n8②：-3\n8③：[1, 2]", "8⑴3\n8⑵-3\n8⑶[1, 2]", "8（1）：3\n（2）：-3\n（3）：[1, 2]",
     "8.\n(1) 3\n(2) -3\n(3) [1, 2]", "8：\n①3\n②-3\n③[1, 2]", "8(3): [1, 2]\n8a: 3\n8(2): -3"],
)  # fmt: skip
def test_circled_numbers_and_a_question_named_once(body):
    assert read_cleanly(f"2: B\n{body}\n9: 1") == {"2": "B", **EIGHT, "9": "1"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", HEADING + "8（1）: 3\n8-2: -3\n8③: [1, 2]\n"),
        ("a.yaml", HEADING + "8: {1: 3, (2): -3, c: [1, 2]}\n"),
        ("a.csv", 'paper,student,8（1）,8-2,8③\nK7Q2-001,1,3,-3,"[1, 2]"\n'),
    ],
)
def test_other_formats_number_parts_too(name, text):
    intake = hand_in({name: text}, exam(parts=PARTS))
    assert (typed(intake), intake.set_aside) == (EIGHT, [])


@pytest.mark.parametrize(
    ("body", "pending"),
    [
        ("8（1）3 （2）-3 （3）6", {"8a", "8b", "8c"}),
        ("8: ①3 ②-3", {"8a", "8b"}),
        ("8(1): 3 8(2): 4", {"8a", "8b", "8c"}),
        ("8(1): 3\n8(4): 4\n9: 1", {"8a", "8b", "8c"}),
        ("8(1): 3\n8a: 4\n8b:\n8c: 1", {"8a"}),
        ("10: Gates.\n9（1）：3\n9（2）：4", {"9"}),
        ("7:\n8(2)", {"8a", "8b", "8c"}),
        ("10: Gates.\n8（4）：3", {"8a", "8b", "8c"}),
    ],
)
def test_numbers_that_do_not_fit_leave_their_parts_pending(body, pending):
    assert doubted(read(body)) == pending


@pytest.mark.parametrize("answer", ["8-1 = 7", "8-1", "8.1", "8-1 + 9", "8(1+1)", "1-3"])
def test_arithmetic_under_its_label_is_no_label(answer):
    assert read_cleanly(f"7:\n{answer}\n9: 1") == {"7": answer, "9": "1"}


def test_an_essay_may_number_its_own_points():
    essay = "10（1）：one\n10（2）：two\n1-3: the early layers"
    assert read_cleanly(f"1-3: BBB\n10:\n{essay}")["10"] == essay


@pytest.mark.parametrize(
    "line",
    ["1-3: BAC", "1-3：b a c", "1~3 BAC", "1—3、B，A，C", "第1-3题：BA C", "1至3：ＢＡＣ。", "1-3.BAC"],
)
def test_a_run_of_letters(line):
    assert {label: pick.upper() for label, pick in read_cleanly(line).items()} == dict(
        zip("123", "BAC", strict=True)
    )


def test_a_run_of_other_picks():
    for gap in ("\n", "  ", "；"):
        picks = read_cleanly(f"1-4: B_A√{gap}5-6: AC B")
        assert picks == dict(zip("123456", [*"B_A√", "AC", "B"], strict=True))


def test_a_numbered_part_may_be_left_out():
    assert read_cleanly("8（1）：3\n（3）：[1, 2]") == {"8a": "3", "8c": "[1, 2]"}


@pytest.mark.parametrize(
    ("line", "pending"),
    [
        ("1-3: BA", "123"),
        ("1-3: BACD", "123"),
        ("5-6: AC", "56"),
        ("2-4: BAC", "234"),
        ("6-7: A 16", "67"),
        ("1-3: BAC 4: T", "1234"),
        ("1-3: BAC 5-6: A", "12356"),
    ],
)
def test_a_run_that_does_not_fit_is_shown_to_the_marker(line, pending):
    intake = read(f"9: 1\n{line}")
    assert doubted(intake) == set(pending)
    assert typed(intake) == {"9": "1", **dict.fromkeys(pending, line)}


def test_digits_straight_after_a_labels_dot():
    body = "1.A\n7.16\n8a.16\n8b.1.887\n8c.[1, 2]\n9.0.5"
    assert list(read_cleanly(body).values()) == ["A", "16", "16", "1.887", "[1, 2]", "0.5"]


@pytest.mark.parametrize(
    ("body", "pending"), [("1.A\n10.Gates.\n7.16", "7"), ("1.A\n8c.1\n9.5", "9"), ("1: A\n7.16\n8a: 1", "7")]
)
def test_a_decimal_that_may_be_a_label_is_pending(body, pending):
    intake = read(body)
    assert pending in doubted(intake) - typed(intake).keys()


@pytest.mark.parametrize("ending", ["jpg", "PNG", "pdf"])
@pytest.mark.parametrize("first", [10, 11, 12])
def test_a_files_name_starts_no_list(first, ending):
    expected = {str(n): f"{n}.{ending}" for n in (first, first + 1)}
    assert typed(read("\n".join(map(": ".join, expected.items())))) == expected


def test_an_open_answer_that_may_be_an_item_of_the_list_above_is_pending():
    assert "11" in doubted(read("10: Reasons\n10. the last\n11: Gates."))


@pytest.mark.parametrize("rows", ["8 -1 2", "1 0 0\n8 -2 1", "8 -1. 2."])
def test_a_row_with_a_negative_entry_is_no_label(rows):
    intake = hand_in(
        {"a.txt": f"{HEADING}1: B\n14:\n{rows}"}, exam(parts=PARTS | {"14": ("matrix", [1.0, 2.0, 3.0])})
    )
    assert (typed(intake), doubted(intake)) == ({"1": "B", "14": rows}, set())


@pytest.mark.parametrize("working", ["8(2)=16", "8 (2) = 16", "8-2 +10"])
def test_working_that_looks_like_a_label_stays_with_its_answer(working):
    assert typed(read(f"7:\n{working}")) == {"7": working}
    assert "7" in doubted(read(f"7: 4*4\n{working}\n8a: 3"))


@pytest.mark.parametrize(
    "essay",
    ["Steps\n8.\n(1) forward\n(2) back", "Steps\n8.1: forward", "Use\n8-2 layers\nat most", "x\n1-2: AB\ny"],
)
@pytest.mark.parametrize("mark", [": ", ". "])
def test_an_essay_keeps_its_own_numbered_lines(essay, mark):
    given = {"1": "B", "2": "B", "10": essay}
    assert typed(read("\n".join(map(mark.join, given.items())))) == given


def test_a_number_above_a_numbered_remark_is_not_dropped():
    intake = read("7:\n8\n(1) 3")
    assert (typed(intake)["7"], doubted(intake)) == ("8", {"7"})


def test_an_answer_under_its_parts_number():
    assert read_cleanly("8(1): 3\n(2)\n-3\n(3)\n[1, 2]") == EIGHT


@pytest.mark.parametrize("body", ["8(1) 3\n9 0.5\n(2) 7", "8(1) 3\n10 Gates\n②7", "8(1): 3\n7: 16\n(2): 7"])
def test_a_parts_number_does_not_reach_past_another_question(body):
    intake = read(body)
    assert "8b" in doubted(intake) - typed(intake).keys()


@pytest.mark.parametrize(
    "body", ["1. B\n7. 19/2\n9.5", "1.B\n7.19/2\n9.5", "1.B\n8c.[1, 2]=\n9.5", "9.5\n10. x"]
)
def test_a_result_on_a_line_of_its_own_answers_no_other_question(body):
    intake = read(body)
    assert "9" in doubted(intake) - typed(intake).keys()


def test_a_heading_may_give_the_points():
    intake = hand_in({"a.csv": "paper,student,1(2),2(2),8a(3)\nK7Q2-001,1,B,A,3\n"}, exam(parts=PARTS))
    assert typed(intake) == {"1": "B", "2": "A", "8a": "3"}


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.csv", "paper,student,1-3,7\nK7Q2-001,1,BBB,16\n"), ("a.yaml", HEADING + "1-3: BBB\n7: 16")],
)
def test_a_run_in_another_format_leaves_all_its_questions_pending(name, text):
    assert doubted(hand_in({name: text}, exam(parts=PARTS))) >= set("123")


@pytest.mark.parametrize("body", ["question: {1: B, 8a: 3}", "题目: {1: B, 8a: 3}", "1: B\n(8): {(a): 3}"])
def test_a_group_that_is_no_question_numbers_no_parts(body):
    assert typed(hand_in({"a.yaml": HEADING + body}, exam(parts=PARTS))) == {"1": "B", "8a": "3"}


def test_a_bracketed_number_alone_may_be_an_answer():
    assert set(doubted(read("7: 16\n8: (3)\n9: 1"))) == EIGHT.keys()
