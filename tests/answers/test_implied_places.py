"""Entries whose places are implied: by "and", by `diag`, or by names given first. Model-written."""

from quizgen import check_answer
from quizgen.answers import Form, Key, judge
from tests.answers.spellings import each_spelling

QUESTIONS = [
    ("matrix", [15, -13], {}, {
        "correct": "15和-13¦答：15 和 −13。¦15与-13¦15 and -13¦30/2和-13.0¦(u, v) = (15, -13)",
        "wrong": "15和13¦(u, v) = (15, 13)¦(-13, 15)¦[-12, 14] + [-1, 1] = [-13, 15]¦根据公式，y=[-13, 15]",
        "unreadable": "-13和15¦15和-13和2¦15和-13之间¦between 15 and -13¦15和-13的和¦15和¦高和宽分别为15和-13"
        "¦u=15，v=-13¦v=15，u=-13¦diag(15, -13)¦[15, -13]或diag(15, -13)"
        "¦(v, u) = (-13, 15)¦v,u=-13,15¦高和宽分别为-13，15¦(∂f/∂y, ∂f/∂x) ≈ [-13, 15]",
    }),
    ("matrix", [1, 2.5, 300], {}, {
        "correct": "1、2.5和300¦1, 2.5, and 300¦1和2.5和300",
        "unreadable": "1, 2 and 1/2, 300¦1, 2,5和300¦1和2.5",
    }),
    ("matrix", [[1, 2], [3, 4]], {}, {"unreadable": "1, 2和3, 4¦1 2和3 4"}),
    ("matrix", [[1, 0, 0], [0, -2, 0], [0, 0, 0.5]], {}, {
        "correct": r"diag(1,-2,0.5)¦J = Diag（1，－2，1/2）¦np.diag([1, -2, 0.5])¦diag([1 -2 .5])"
        r"¦\mathrm{diag}\{1, -2, \frac12\}",
        "wrong": "diag(1, 2, 0.5)",
        "unreadable": "diag(1, -2)¦diag(1, -2, 0,5)¦diag(0.5, -2, 1)¦diag(3)¦diag(1, -2, 0.5)^-1"
        "¦diag(1, , 0.5)¦diag([3 -2], -2, 0.5)¦diag(1, -2, 0.5; 1, 1, 1)¦diag(1, -2, 0.5, _)",
    }),
    ("matrix", [[3]], {}, {"unreadable": "diag(3)"}),
    ("matrix", [[3, 0], [0, -1]], {}, {"unreadable": "diag(3) -1¦diag(3), (-1)¦diag()¦diag(,)"}),
    ("integer", 28, {"unit": "pairs"}, {"correct": "28对", "wrong": "56对"}),
    ("integer", 28, {"unit": "对"}, {"correct": "28 pairs"}),
    ("integer", 8, {}, {"unreadable": "8对¦4对¦第8轮之后¦第7轮之后"}),
]  # fmt: skip


@each_spelling(QUESTIONS)
def test_spelling(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options) == verdict


def test_a_diagonal_matrix_earns_and_carries_forward_what_it_would_in_full():
    judgement = judge(Form("matrix"), Key([[1, 0], [0, 2]]), "diag(1, 3)")
    assert (judgement.share, judgement.value) == (0.75, [[1, 0], [0, 3]])
