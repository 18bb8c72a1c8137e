"""Two questions from one pool, which a platform draws independently."""

import shutil
from itertools import combinations, product

import pytest

import quizgen
from quizgen.bank import load_bank
from quizgen.exam.papers import stream
from quizgen.exam.pools import split_pool
from tests.exports.platforms import moodle_categories
from tests.grading.sitting import BANK

TRUES = {"which-true": {1}, "which-false": {3}, "multi": {1, 2, 3}, "truefalse": {0, 1, 2}}


def bank_with_pool(folder, size, opposed):
    """So many facts and as many myths. The first few myths each deny the fact of their number."""
    lines = ["topic: 1.sums", "about: sums", "facts:"]
    lines += [f"  f{n}: {{says: Fact {n}., why: So.}}" for n in range(size)]
    lines += ["myths:"]
    for n in range(size):
        lines += [f"  m{n}: {{says: Myth {n}., why: No.{f', contradicts: [f{n}]' * (n < opposed)}}}"]
    bank = shutil.copytree(BANK, folder / "bank")
    (bank / "own.yaml").write_text("\n".join(lines), encoding="utf-8")
    return bank


def are_opposed(one, other, opposed):
    return one[1:] == other[1:] and int(one[1:]) < opposed


def true_counts(share, form, opposed):
    """How many true statements each question that a share can give has."""
    hands = combinations(share.statements, 2 if form == "truefalse" else 4)
    fair = (h for h in hands if not any(are_opposed(*pair, opposed) for pair in combinations(h, 2)))
    return [true for hand in fair if (true := len(share.facts.keys() & hand)) in TRUES[form]]


@pytest.mark.parametrize(
    ("size", "opposed", "forms", "least"),
    [
        (5, 0, ("which-true", "which-false"), [4, 4]),  # One fact with four myths, and the reverse.
        (5, 2, ("which-true", "truefalse"), [3, 4]),  # Both opposed pairs go to the second.
        (5, 2, ("multi", "truefalse"), [4, 6]),
        (30, 10, ("multi", "multi"), [10_000, 10_000]),
    ],
)
def test_shares_are_apart_varied_and_have_every_answer(tmp_path, size, opposed, forms, least):
    pool = load_bank([bank_with_pool(tmp_path, size, opposed)]).templates["own"]
    for seed in range(1 if size > 5 else 5):
        shares = split_pool(pool, forms, stream("seed", seed))
        met = product(*(share.statements for share in shares))
        assert not any(one == other or are_opposed(one, other, opposed) for one, other in met)
        found = [true_counts(share, form, opposed) for share, form in zip(shares, forms, strict=True)]
        assert all(has >= wanted for has, wanted in zip(sorted(map(len, found)), least, strict=True))
        assert [set(trues) for trues in found] == [TRUES[form] for form in forms]
        if forms[1] == "truefalse":
            assert found[1].count(0) == found[1].count(2)


def test_both_platforms_get_every_variant_of_a_small_pool(tmp_path):
    bank = bank_with_pool(tmp_path, 5, 0)
    folder = quizgen.make(only="own", n=2, bank=bank, pdf=False, seed=1, out=tmp_path / "exam").folder
    moodle, qti = (quizgen.export(folder, format) for format in ("moodle", "qti"))
    assert [len(variants) for variants in moodle_categories(next(iter(moodle.files))).values()] == [4, 4]
    assert "Q1 (4), Q2 (4)" in "\n".join(qti.notes)


@pytest.mark.parametrize("form", ["which-true", "which-false"])
def test_evenness_comes_before_variety(tmp_path, form):
    pool = load_bank([bank_with_pool(tmp_path, 8, 0)]).templates["own"]
    trues = true_counts(split_pool(pool, [form, "truefalse"], stream("seed"))[1], "truefalse", 0)
    assert 0.45 <= sum(trues) / (2 * len(trues)) <= 0.55
