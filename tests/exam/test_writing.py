import pytest

from tests.authoring import questions_from


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("$x^<<12>>$", "$x^{12}$"),
        ("$1 - <<-2>>$", "$1 - (-2)$"),
        ("$3 \\cdot <<-2>>$", "$3 \\cdot (-2)$"),
        ("$<<-2>>^2$", "$(-2)^2$"),
        ("$x = <<-2>>$", "$x = {-2}$"),
        ("$1 / <<1e-8>>$", "$1 / (10^{-8})$"),
        ("<<0.1 * 3>>", "0.3"),
        ("<<-0.0>>", "0"),
        ("<<2 / 3>>", "0.6667"),
        ("<<1 / 30000>>", "0.00003333"),
        ("<<1 / 3000000>>", "$3.333 \\times 10^{-7}$"),
        ("<<0.1 + 0.2 - 0.3>>", "0"),
        ("<<123456>>", "$123\\,456$"),
        ("<<-1>>", "$-1$"),
        ("<<3>>. Not a list", "$3$. Not a list"),
        ("<<(3, 8, 8)>>", "$3 \\times 8 \\times 8$"),
        ("<<[[1, -2], [3, 4]]>>", "$\\begin{bmatrix} 1 & -2 \\\\ 3 & 4 \\end{bmatrix}$"),
        ("$<<show.dot([1, -2], [3, -4])>>$", "${1}\\cdot{3}+(-2)\\cdot(-4)$"),
        ("$2 <<x + 1>>$", "$2 \\left(x + 1\\right)$"),
        ("<<show.fixed(2.675, 2)>>", "2.68"),
        ("<<[record(k=1), record(k=None)]>>", "| k |\n| :-: |\n| 1 |\n| – |"),
    ],
)
def test_values_print_as_a_person_writes_them(tmp_path, written, printed):
    text = f"symbols: {{x: real}}\nparts:\n  a:\n    kind: integer\n    answer: 1\n    solution: '{written}'"
    solution = next(questions_from(tmp_path, text)).parts[0].solution
    assert solution.replace(" ", "") == printed.replace(" ", "")


def test_a_computed_given_is_solved_with_as_it_is_printed(tmp_path):
    text = (
        "given: {a: 0.1 * 3, b: 0.1 * 3 - 0.3}\ntext: <<a>> and <<b>>\nparts: {c: {kind: integer, answer: 1}}"
    )
    question = next(questions_from(tmp_path, text))
    assert (question.text, question.givens) == ("0.3 and 0", {"a": 0.3, "b": 0})
