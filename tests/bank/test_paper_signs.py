"""What is typed as on paper either gives the key that was meant, or is refused with its line and its mend."""

import pytest

import quizgen
from quizgen.bank import Bank, load_bank
from quizgen.errors import QuizgenError
from quizgen.exam.solver import Solution
from tests.authoring import questions_from, write_bank


def question(k="4", answer="m * k", text="Take 20% of it.", part="places: 2"):
    return (
        f"given:\n  m: 50\n  k: {k}\ntext: {text}\n"
        f"parts:\n  a:\n    kind: number\n    {part}\n    answer: {answer}\n"
    )


def refusal(folder, text):
    with pytest.raises(QuizgenError) as raised:
        quizgen.make(bank=write_bank(folder / "bank", q=text), pdf=False, out=folder / "exam")
    return str(raised.value)


def key(folder, text):
    return next(questions_from(folder, text)).parts[0].keys[0].value


@pytest.mark.parametrize(
    ("answer", "mend"),
    [
        *(
            (f"m*20{rest}", "`(20 / 100)`")
            for rest in ("% + k", "%-k", " % + k", " % - k", "%", "％＋k", "%*k")
        ),
        ("20% m", "`(20 / 100)`"),
        ("20%(m + k)", "`(20 / 100)`"),
        ("m*(1 + 2.5%)", "`(2.5 / 100)`"),
        ("m*k% - 1", "`(k / 100)`"),
        ("m*(k + 1)% + 1", "/ 100)`"),
        ("sqrt(1.8*10-5*m)", "`1.8e-5`"),
        ("m*1.8*10e-5", "`1.8e-5`"),
        ("m//k", "`1 / (1 / m + 1 / k)`"),
        ("(m + 1)//k", "`(m + 1) / k`"),
    ],
)
def test_an_answer_is_refused(tmp_path, answer, mend):
    said = refusal(tmp_path, question(answer=answer))
    assert "q.yaml:10: " in said and mend in said


@pytest.mark.parametrize(
    ("given", "mend"),
    [
        *((k, "`0.05`") for k in ("5%", "5 ％", "{one_of: [5%, 10%]}")),
        *((k, "[10, 20]") for k in ("10-20", "10 - 20", "10~20", "10～20", "10到20", "10..20")),
        *((k, "[10, 20]") for k in ("{between: 10-20}", "{between: [10-20]}", "{one_of: [10-20, 20-30]}")),
        ("-0.5-0.5", "[-0.5, 0.5]"),
        *(
            (k, "`1.8e-5`")
            for k in ("1.8*10-5", "1.8×10-5", "1.8×10⁻⁵", "1.8*10e-5", "{one_of: [1.8*10-5, 1]}")
        ),
        ("{between: [1.8*10-5, 1], step: 0.1}", "`1.8e-5`"),
        ("10-5", "`1e-5`"),
        ("10-14", "`1e-14`"),
        ("6.02*1023", "`6.02e23`"),
        ("5.97*1024", "`5.97e24`"),
        *((k, "not read as a date") for k in ("2024-1-5", "2024/1/5", "2024.1.5", "5/1/2024")),
        ("1:3", "`1 / 3`"),
        ("5+-0.1", "write `5`"),
    ],
)
def test_a_given_is_refused(tmp_path, given, mend):
    said = refusal(tmp_path, question(k=given))
    assert "q.yaml:4: " in said and mend in said


@pytest.mark.parametrize(
    ("given", "value"),
    [("1/2", 0.5), ("1.8e-5", 1.8e-5), ("1.8*10**-5", 1.8e-5), ("1-0.05", 0.95), ("m-60", -10), ("-3", -3),
     ("4*1024", 4096), ("1.5*1024", 1536), ("1.5*100", 150), ("2000/16", 125), ("m*10-5", 495),
     ("2*1080", 2160), ("3 * 1050", 3150), ("2*101", 202), ("2048-1", 2047), ("1.25*1024", 1280),
     ("1.33*1080", 1436.4), ("2048/8/4", 64), ("2*10-1", 19), ("10-2*3", 4)],
)  # fmt: skip
def test_arithmetic_in_a_given(tmp_path, given, value):
    assert key(tmp_path, question(given, "k", part="figures: 4")) == pytest.approx(value)


@pytest.mark.parametrize(
    ("answer", "value"),
    [("m % k", 2), ("m%k", 2), ("m% k", 2), ("70%k", 2), ("120%(k + 3)", 1), ("17% 5", 2), ("m % -k", -2),
     ("m**2%7", 1), ("floor(m / k)", 12), ("m // k / 8", 1.5), ("9.8*10-5", 93)],
)  # fmt: skip
def test_arithmetic_in_an_answer(tmp_path, answer, value):
    assert key(tmp_path, question(answer=answer)) == value


@pytest.mark.parametrize("word", ["5%", "3~5", "1:3", "{en: '10-20'}"])
def test_words_are_printed(tmp_path, word):
    text = question(f"{{one_of: [{word}]}}", "m", "It is <<k>>.")
    assert next(questions_from(tmp_path, text)).text == f"It is {word.strip('{en: }').strip(chr(39))}."


@pytest.mark.parametrize(("text", "part"), [("两个电阻并联。", "places: 2"), ("Find it.", "unit: kΩ")])
def test_parallel_resistors_anywhere_in_a_key(tmp_path, text, part):
    assert "resistors in parallel" in refusal(tmp_path, question("4", "6 / (m//k + 3)", text, part))


def advice(folder, text):
    report = quizgen.check(write_bank(folder, q=text))
    assert not [fault for fault in report.faults if "write `" in fault]
    return " ".join(report.advice)


@pytest.mark.parametrize(
    ("given", "mend"),
    [("3*108", "`3e8`"), ("{one_of: [1, 2.1*106]}", "`2.1e6`"), ("2*10-1", "`2e-1`"), ("2024-10", "a date")],
)
def test_a_given_is_doubted(tmp_path, given, mend):
    assert mend in advice(tmp_path, question(given))


@pytest.mark.parametrize("given", ["2*1080", "4*1024", "2*101", "2048-1"])
def test_a_usual_size_is_not_doubted(tmp_path, given):
    assert given not in advice(tmp_path, question(given))


@pytest.mark.parametrize(
    ("text", "is_doubted"), [("Air resistance; whole seconds?", False), ("买电阻，每包 4 个。", True)]
)
def test_a_word_of_circuits_is_at_most_a_doubt(tmp_path, text, is_doubted):
    assert ("drops the fraction" in advice(tmp_path, question("4", "m//k / 8", text))) == is_doubted


def test_a_correction_may_keep_a_line_that_new_exams_refuse(tmp_path, monkeypatch):
    old = question("10-20", "m // k") + "  b: {kind: integer, answer: m + 1}\n"
    with monkeypatch.context() as earlier_version:
        earlier_version.setattr(Bank, "faults", lambda *_: [])
        made = quizgen.make(bank=write_bank(tmp_path / "bank", q=old), pdf=False, out=tmp_path / "exam")

    def correct(text):
        quizgen.Adjuster(made.folder).correct("q", write_bank(tmp_path / "bank", q=text) / "q.yaml")

    correct(old.replace("m + 1", "m + 2"))
    assert "1b: 52" in next(made.folder.glob("keys/*.txt")).read_text(encoding="utf-8")
    for touched in (old.replace("10-20", "10-30"), old.replace("m // k", "(m // k)")):
        with pytest.raises(QuizgenError, match=r"q\.yaml:(4|10): "):
            correct(touched)


def test_a_whole_key_is_doubted_unless_it_follows_from_a_count(tmp_path):
    def doubts(text):
        return [it for it in quizgen.check(write_bank(tmp_path, q=text)).advice if "drops the fraction" in it]

    assert doubts(question("{between: [2, 30]}", "m//k + k"))
    assert not doubts(question("{between: [2, 30]}", "m//k / 4"))
    assert not doubts(question("{between: [2, 30]}", "3 * n") + "  n: {kind: integer, answer: m // k}\n")


def test_an_exam_that_has_such_a_template_can_still_solve_it(tmp_path):
    template = load_bank([write_bank(tmp_path, q=question(answer="m*3% + k"))]).templates["q"]
    assert Solution(template, {"m": 50, "k": 4}).value("a") == 2


@pytest.mark.parametrize("kind", ["multi", "choice"])
@pytest.mark.parametrize("answer", ["AC", "ac", "[AC]", "A C", "A、C", "A和C", "ＡＣ"])
def test_options_run_together(tmp_path, kind, answer):
    text = f"parts:\n  p:\n    kind: {kind}\n    options: {{A: w, B: x, C: y, D: z}}\n    answer: {answer}\n"
    said = refusal(tmp_path, text)
    assert "`[A, C]`" in said and "did you mean" not in said


@pytest.mark.parametrize("given", ["1.8e-5", "1.8*10**-5"])
def test_a_small_given_is_printed_with_its_power(tmp_path, given):
    text = question(given, "k", "<<k>>", "figures: 2")
    assert next(questions_from(tmp_path, text)).text == r"$1.8 \times 10^{-5}$"
