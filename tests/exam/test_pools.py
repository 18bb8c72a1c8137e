"""A pool that gives two of a paper's questions."""

import re
from itertools import combinations, product

import pytest

import quizgen
from quizgen.errors import QuizgenError
from tests.authoring import write_bank
from tests.exports.platforms import moodle_categories

SQUARE = "given: {n: {between: [2, 40]}}\ntext: Square <<n>>.\nparts: {a: {kind: integer, answer: n * n}}\n"


def pool(size, negations):
    """Myth n denies fact n, for the first few n."""
    facts = "".join(f"  f{n}: {{says: Fact {n}., why: So.}}\n" for n in range(size))
    myths = "".join(
        f"  m{n}: {{says: Myth {n}., why: No.{f', contradicts: f{n}' * (n < negations)}}}\n"
        for n in range(size)
    )
    return f"about: things\nfacts:\n{facts}myths:\n{myths}"


@pytest.fixture
def make(tmp_path):
    def make(templates, **options):
        bank = write_bank(tmp_path / "bank", **templates)
        return quizgen.make(bank=bank, pdf=False, out=tmp_path / "exam", seed=1, **options)

    return make


@pytest.mark.parametrize(
    ("negations", "forms"),
    [(2, ["which-true", "which-false"]), (4, ["which-true", "truefalse"]), (5, ["truefalse", "truefalse"])],
)
def test_two_questions_share_no_statement_and_settle_none_of_each_others(make, negations, forms):
    exam = make({"pool": pool(5, negations)}, n=2, variants=50).exam
    assert [slot.pool_form for slot in exam.slots] == forms
    for paper in exam.papers:
        names = [name for question in paper.questions for name in question.givens["statements"]]
        assert len(set(names)) == len(names)
        assert not any(a[1] == b[1] and int(a[1]) < negations for a, b in combinations(names, 2))
    assert len({repr(paper.questions) for paper in exam.papers}) > 40


@pytest.mark.parametrize(("size", "negations"), [(5, 2), (5, 4), (5, 5), (8, 3)])
def test_no_exported_variant_of_one_question_settles_any_of_the_other(make, size, negations):
    folder = make({"pool": pool(size, negations)}, n=2, variants=10).folder
    (file,) = quizgen.export(folder, "moodle").files
    questions = list(moodle_categories(file).values())
    first, second = (set(re.findall(r"(Fact|Myth) (\d)", "".join(map(text_of, q)))) for q in questions)
    assert first and second and not first & second
    assert not any(a == b and int(a) < negations for (_, a), (_, b) in product(first, second))
    assert min(map(len, questions)) >= (8 if size == 8 else 1)


def text_of(element):
    return "".join(element.itertext())


def test_a_pool_is_set_again_before_a_calculation_is_but_only_once(make):
    exam = make({"pool": pool(6, 0), "square": SQUARE}, n=3).exam
    assert [slot.template for slot in exam.slots] == ["pool", "pool", "square"]


def test_a_third_question_is_refused(make):
    with pytest.raises(QuizgenError, match="only 2 can be had"):
        make({"pool": pool(8, 0)}, n=3)


def test_a_pool_too_small_for_the_sections_kind_is_set_once(make, tmp_path):
    (tmp_path / "quiz.yaml").write_text("sections: [{kinds: choice, count: 2}]", encoding="utf-8")
    with pytest.raises(QuizgenError, match="only 1 can be had"):
        make({"pool": pool(5, 4)}, blueprint=tmp_path / "quiz.yaml")


def test_a_pool_on_the_paper_is_not_swapped_in_again(make, tmp_path):
    made = make({"pool": f"shows: []\n{pool(6, 0)}", "square": SQUARE}, n=2)
    with pytest.raises(QuizgenError, match="on the paper already"):
        quizgen.swap(
            made.folder, 2, replacement="pool", bank=tmp_path / "bank", pdf=False, out=tmp_path / "new"
        )


def test_the_smallest_pool_is_set_once(make):
    with pytest.raises(QuizgenError, match="only 1 can be had"):
        make({"pool": pool(3, 0)}, n=2)
