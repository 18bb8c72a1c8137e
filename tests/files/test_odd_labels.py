"""However its label is typed, an answer is read or waits for a person."""

from itertools import product

import pytest

from tests.files.sample import HEADING, doubted, exam, hand_in, typed

PARTS = {
    **dict.fromkeys("12", ("choice", "B")),
    "3": ("multi", ["A", "C"]),
    **dict.fromkeys(("4a", "4b"), ("integer", 3)),
    **dict.fromkeys("56", ("matrix", [1.0, 2.0])),
    "7": ("integer", 5),
    **dict.fromkeys(("8a", "8b", "8c"), ("choice", "B")),
    **dict.fromkeys(("9", "10"), ("open", None)),
    "11": ("number", 0.5),
}
EXAM = exam(parts=PARTS)
GIVEN = {
    "1": "B",
    "2": "D",
    "3": "AC",
    "5": "[1, 2]",
    "7": "16",
    "9": "原因：\n1. 共享\n2. 局部",
    "11": "0.5",
}


def read(body):
    return hand_in({"a.txt": HEADING + body}, EXAM)


@pytest.mark.parametrize("label", ["Answer {}", "Ans {}", "Task {}", "Ex {}", "A{}", "答{}", "[{}]", "{1}"])
def test_labels_in_a_style_that_is_not_understood(label):
    for mark, order in product((": ", ". ", "、", " "), (list, sorted)):
        labels = {n: label.replace("{}", "{0}").format(n, chr(ord("①") + int(n) - 1)) for n in order(GIVEN)}
        intake = read("\n".join(f"{labels[n]}{mark}{GIVEN[n]}" for n in labels))
        unreadable = {n for n, text in typed(intake).items() if text in ("共享", "局部")}
        assert doubted(intake) | unreadable >= GIVEN.keys()


@pytest.mark.parametrize(
    "label", ["{}: ", "{}. ", "{}、", "{}) ", "({}) ", "第{}题 ", "Q{} ", "{} = ", "{}:\n"]
)
def test_answers_in_any_order_with_parts_left_out(label):
    given = GIVEN | {"9": "Gates.", "10": "Sums.\nThey add."}
    labels = sorted(given, key=int)
    for start in range(len(labels)):
        order = labels[start:] + labels[:start]
        intake = read("\n".join(label.format(n) + given[n] for n in order))
        assert (typed(intake), intake.set_aside) == (given, [])


@pytest.mark.parametrize(
    ("body", "pending"),
    [
        ("1: B\n1: C\n3: AC", "1 2"),
        ("1: B\n3: C\n3: AC\n4a: 3", "2 3"),
        ("10: Gates.\n1:\nB", "1"),
        ("9. Gates.\n4.\n(a) 3\n(b) 4\n10. Sums.", "4a 4b"),
        ("10. Gates.\nTask 11. 0.5", "11"),
        ("10. Gates.\n⑪ 0.5", "11"),
        ("1. B\n10. Two layers see 5x5.\n2 of them are enough.", "2 10"),
        ("第1题：B 第二题：C", "1 2"),
        ("2. B 1) C", "1 2"),
        ("4\n(1) 3\n(2)\n8\n(1) B", "4b"),
        ("3=AC 7=AD", "3 7"),
        ("8. B A B", "8a 8b 8c"),
        ("1.B\n5.1 2\n6.3 4", "5 6"),
        ("5: [1, 2]\n［６］ －＞ [3, 4]", "5 6"),
        ("1. B\n5. 1 2\n7 4", "5 7"),
        ("1: B\n10: Gates.\n11. five or so", "11"),
        ("1: B\n7: 5\nand 11: 0.5\n8a: B", "7 11"),
        ("[1] B [11] 0.5\n2: B", "1 11"),
        ("1: B\n10: Gates.\n- 7. 16", "7"),
        ("1:\nA2 = C\n3: AC", "1 2"),
        ("1: B\n10: Gates.\n- 4 a. 3\n11: 1", "4a 4b"),
        ("1: B\n10: Gates.\nTask 7: 16\n11: 1", "7"),
        ("第二题：D 第三题：C\n1: B\n2: C", "2 3"),
        ("1: B\n10: Gates.\n1) adds 2) forgets\n7) 16\n11: 1", "7"),
        ("1.B\n11.5\n7.16", "7 11"),
    ],
)
def test_an_answer_that_may_be_hidden_waits(body, pending):
    assert doubted(read(body)) == set(pending.split())


@pytest.mark.parametrize(
    ("body", "given"),
    [
        ("4第1问.44\n4第2问.3", {"4a": "44", "4b": "3"}),
        ("4(1)；20\n4(2)，3", {"4a": "20", "4b": "3"}),
        ("4.\n(1)\n8\n(2)\n3", {"4a": "8", "4b": "3"}),
        ("1-2: BD\n10: Gates.\n4（1）：3", {"1": "B", "2": "D", "4a": "3", "10": "Gates."}),
        ("4(1):\n(2):\n7: 5", {"7": "5"}),
        ("1: B\n1: B\n3: A, C", {"1": "B", "3": "A, C"}),
        ("1 B\n5 1 2\n7 x = 5", {"1": "B", "5": "1 2", "7": "x = 5"}),
        ("1. B\n5. 1 2\n7. 5", {"1": "B", "5": "1 2", "7": "5"}),
        ("1. B\n2. C\n3 AC", {"1": "B", "2": "C", "3": "AC"}),
        ("1 B\n2 C\n7\n2 + 3\n11 1", {"1": "B", "2": "C", "7": "2 + 3", "11": "1"}),
        ("1 - B\n2 - C\n4(a) - 3\n4(b) - 4", {"1": "B", "2": "C", "4a": "3", "4b": "4"}),
        (
            "1. B\n9. Gates.\n2. C\n5. [[1, 2],\n[3, 4]]",
            {"1": "B", "9": "Gates.", "2": "C", "5": "[[1, 2],\n[3, 4]]"},
        ),
        (
            "9: Reasons\n1: it adds\n2: it gates\n10: Sums.",
            {"9": "Reasons\n1: it adds\n2: it gates", "10": "Sums."},
        ),
        ("1: B\n## 7 Short answers\n7:", {"1": "B"}),
    ],
)
def test_what_is_plain_is_read(body, given):
    intake = read(body)
    assert (typed(intake), intake.set_aside) == (given, [])


def test_a_sentence_that_starts_with_a_number_stays_in_its_essay():
    essay = "Two layers see 5x5.\n2 of them are enough."
    assert typed(read(f"1. B\n9. {essay}"))["9"] == essay


@pytest.mark.parametrize(
    "essay",
    [
        "Compare:\n- 7×7 sees more\n• $5$ times fewer weights",
        "①共享；②局部；\n③池化；④更深\n⑤更快",
        "Two heads:\nTask 2: locate\nExercise 3 shows it.",
        "Layers:\nA2: the second",
    ],
)
def test_an_essays_own_numbers_hold_no_earlier_part(essay):
    intake = read(f"1: B\n10: {essay}\n11: 0.5")
    assert (typed(intake)["10"], intake.set_aside) == (essay, [])


@pytest.mark.parametrize(
    "body",
    [
        "8b: (A)",
        "8c: B.",
        "8a: Option B",
        "8a：答案 B",
        "8b: A、C",
        "8c: B C",
        "1: B, because 7 layers suffice",
    ],
)
def test_one_parts_pick_holds_no_other_part(body):
    to = exam(parts=PARTS | dict.fromkeys(("8b", "8c"), PARTS["3"]))
    assert hand_in({"a.txt": f"{HEADING}{body}\n2: B"}, to).set_aside == []


@pytest.mark.parametrize("line", ["Quiz 3 answers", "班级：计科 2 班", "Date: 4 January", "(32 - 5) / 3 + 1"])
def test_the_numbers_within_a_title_or_working_are_no_labels(line):
    assert read(f"{line}\n1: B").set_aside == []
    assert doubted(read(f"1: B\n7: 10\n{line}\n8a: B")) == {"7"}
