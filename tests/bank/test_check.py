"""Each fault that `check` promises to find is planted once."""

import sys

import pytest

import quizgen
from tests.authoring import COURSE, write_bank

N = "given:\n  n: {between: [11, 60]}\n"
PART = "parts:\n  a: {kind: integer, answer: n * n, solution: Square it.}\n"
SLIP = "mistakes:\n  slip: {a: 2 * n}\n"


def test_a_sound_template_is_clean(tmp_path):
    report = quizgen.check(write_bank(tmp_path, q=N + "text: Take <<n>>.\n" + PART + SLIP))
    assert (report.faults, report.advice) == ([], [])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "given:\n  n: {between: [1, 2000]}\nparts:\n  a: {kind: integer, answer: 9999 // (n - 1234)}",
            "q.yaml:5: integer division" if sys.version_info < (3, 14) else "q.yaml:5: division by zero",
        ),
        (N + "parts:\n  a: {kind: number, places: 2, answer: inf * n}", "finite"),
        (N + "parts:\n  a: {kind: number, answer: sqrt(n + 0.1)}", "draws are usable"),
        (N + "require: [n > 100]\n" + PART, "`n > 100` is not met"),
        ("given:\n  n: {one_of: [3, 4]}\n" + PART, "only 2 distinct variants"),
        (N + "parts:\n  a: {kind: integer, answer: 'min(n, 12)'}", "the answer is 12 in"),
        (N + PART + "mistakes:\n  slip: {a: n**2}", "`slip` gives the key"),
        (N + PART + SLIP + "  other: {a: n + n}", "give the same answers"),
        (N + PART + "mistakes:\n  slip: {when: n < 0, a: 0}", "never possible"),
        (N + "text: $\\frak{<<n>>} \\bogus$\n" + PART, "q.yaml:4: bad LaTeX"),
        (N + "text: It is <<a>>.\n" + PART, "follows from the answer"),
        (N + "text: It is <<n / 7>>.\n" + PART, "can't be printed exactly"),
        (N + "steps: {b: c, c: b}\nparts:\n  a: {kind: integer, answer: b + 1}", "depends on itself"),
        (
            N + "parts:\n  a: {kind: number, places: 2, answer: (1 / n + 1) * 90000 - 90000}",
            "careful students are accepted",
        ),
    ],
)
def test_a_planted_fault_is_reported(tmp_path, text, fault):
    assert fault in "\n".join(quizgen.check(write_bank(tmp_path, q=text)).faults)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{en: Take <<n>>.}", "Chinese text is missing"),
        ("{en: Take <<n>>., zh: 取一个数。}", "only one language"),
    ],
)
def test_the_languages_must_match(tmp_path, text, fault):
    bank = write_bank(tmp_path, COURSE.replace("[en]", "[en, zh]"), q=f"{N}text: {text}\n{PART}")
    assert fault in "\n".join(quizgen.check(bank).faults)


def test_long_facts_beside_short_myths_are_noticed(tmp_path):
    facts = "".join(f"  f{n}: {{says: A long and careful statement {n}, why: So.}}\n" for n in range(4))
    myths = "".join(f"  m{n}: {{says: Never {n}, why: So.}}\n" for n in range(4))
    report = quizgen.check(write_bank(tmp_path, q=f"about: it\nfacts:\n{facts}myths:\n{myths}"))
    assert report.gains["the longest (en)"] == report.gains["one without always or never (en)"] == 0.75
    assert "picking the longest (en) beats chance by 75 points" in "\n".join(report.advice)


@pytest.mark.parametrize(
    ("part", "gains"),
    [
        (
            "answer: y, options: {x: Short, y: A long one, z: A long two, w: Tiny}",
            {
                "letter A": -0.25,
                "letter B": 0.75,
                "letter C": -0.25,
                "letter D": -0.25,
                "the longest (en)": 0.25,
                "the shortest (en)": -0.25,
                "one with always or never (en)": 0,
                "one without always or never (en)": 0,
            },
        ),
        (
            "answer: x, options: {x: Always, y: Seldom so}",
            {
                "letter A": 0.5,
                "letter B": -0.5,
                "the longest (en)": -0.5,
                "the shortest (en)": 0.5,
                "one with always or never (en)": 0.5,
                "one without always or never (en)": -0.5,
            },
        ),
    ],
)
def test_a_guesser_shares_a_tie_and_gains_nothing_with_no_pick(tmp_path, part, gains):
    text = f"parts:\n  a: {{kind: choice, ordered: true, {part}}}"
    assert quizgen.check(write_bank(tmp_path, q=text)).gains == gains


def test_the_middle_numbers_are_those_of_letters_b_and_c(tmp_path):
    gains = quizgen.check(write_bank(tmp_path, q=N + PART.replace("integer", "integer, as: choice"))).gains
    assert gains["a middle number"] == pytest.approx((gains["letter B"] + gains["letter C"]) / 2)
    assert "the longest (en)" not in gains


@pytest.mark.parametrize(
    ("most", "choices", "is_told"), [(3, 4, True), (4, 5, True), (3, 3, True), (30, 4, False)]
)
def test_keys_too_small_to_take_every_letter_are_noticed(tmp_path, most, choices, is_told):
    part = f"parts:\n  a: {{kind: integer, as: choice, choices: {choices}, answer: k}}"
    report = quizgen.check(write_bank(tmp_path, q=f"{N}  k: {{between: [1, {most}]}}\n{part}"))
    assert ("one letter is right too often" in "\n".join(report.advice)) == is_told


def test_bad_latex_is_found_in_any_statement_of_a_pool(tmp_path):
    facts = "".join(
        f"  f{n}: {{says: Fact {n}, why: $\\bogus{letter}$}}\n" for n, letter in enumerate("abcdefgh")
    )
    myths = "".join(f"  m{n}: {{says: Myth {n}, why: So.}}\n" for n in range(8))
    faults = quizgen.check(write_bank(tmp_path, q=f"about: it\nfacts:\n{facts}myths:\n{myths}")).faults
    assert ["bad LaTeX" in fault for fault in faults] == [True] * 8


def test_one_broken_file_does_not_hide_the_others(tmp_path):
    report = quizgen.check(write_bank(tmp_path, broken="parts: [", sound=N + PART + SLIP))
    assert len(report.faults) == 1
    assert [findings.template for findings in report.findings] == ["sound"]


def test_what_new_writes_works(tmp_path):
    quizgen.new_bank(tmp_path / "own")
    quizgen.new_question(tmp_path / "own", "second")
    quizgen.new_question(tmp_path / "extra", "mine")
    for name, count in (("own", 3), ("extra", 1)):
        report = quizgen.check(tmp_path / name)
        assert (report.faults, len(report.findings)) == ([], count)
    with pytest.raises(quizgen.QuizgenError, match="already"):
        quizgen.new_question(tmp_path / "own", "second")


@pytest.mark.parametrize("workers", [1, 2])
def test_the_bank_is_read_once_however_many_cores_check_it(tmp_path, monkeypatch, workers):
    sound = N + "text: Take <<n>>.\n" + PART + SLIP
    bank = write_bank(tmp_path, a=sound, b=N + "require: [n > 100]\n" + PART, broken="parts: [")

    def removing_the_files(wanted):
        for file in bank.iterdir():
            file.unlink()
        return workers

    monkeypatch.setattr("quizgen.workers.processes.worker_count", removing_the_files)
    if workers > 1:  # Whatever a worker failed at would be done again here.
        monkeypatch.setattr("quizgen.checking.trial._Trial", None)
    report = quizgen.check(bank)
    assert [(each.template, bool(each.faults)) for each in report.findings] == [("a", False), ("b", True)]
    assert "broken.yaml:" in report.unreadable[0]
