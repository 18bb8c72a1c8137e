"""A new author's slips. Each prints right, or is named with its line, by `make` as well as by `check`."""

import pytest

import quizgen
from quizgen.errors import QuizgenError
from quizgen.render.plain_text import plain_text
from tests.authoring import COURSE, questions_from, write_bank

SOUND = """\
given:
  n: {between: [11, 60]}
  d: {between: [0.02, 0.09], step: 0.01}
text: A share of <<d>> is faulty.
parts:
  a:
    kind: number
    places: 3
    ask: Take <<n>> items.
    answer: 1 - (1 - d)**n
    solution: It is <<answer>>.
mistakes:
  slip: {a: n * d}
"""
SYMBOLIC = """\
given:
  k: {between: [2, 6]}
symbols: {lambda: positive, x: positive}
text: Scale by <<k>>.
parts:
  a:
    kind: expression
    using: [lambda]
    answer: integrate(k * x * lambda * exp(-lambda * x), x, 0, inf)
"""
CHINESE = "text: 某厂有甲、乙两条生产线。\nparts:\n  a: {kind: integer, ask: 共有几条？, answer: 2}\n"


def changed(folder, old, new, text=SOUND):
    assert old in text
    return write_bank(folder / "bank", q=text.replace(old, new))


def made(bank, **options):
    return quizgen.make(bank=bank, pdf=False, out=bank.parent / "exam", **options)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("<<n>>", "{{ n }}", 10, "write `<<n>>`"),
        ("<<n>>", "{{count}}", 10, "as it stands"),
        ("<<n>>", "$x^{{ n }}$", 10, "write `<<n>>`"),
        ("<<n>>", "{n}", 10, "write `<<n>>`"),
        ("<<n>>", "《n》", 10, "write `<<n>>`"),
        ("<<n>>", "$《2 * n》$", 10, "write `<<2 * n>>`"),
        ("<<n>>", "＜＜n＞＞", 10, "write `<<n>>`"),
        ("<<n>>", "<n>>", 10, "write `<<n>>`"),
        ("Take", "从 #1 号箱", 10, "for a comment"),
        ("Take", "Count the # of", 10, "for a comment"),
        ("Take", "#1 holds", 10, "for a comment"),
        ("Take", r"Find \(P(B)\) for", 10, "between `$` and `$`"),
        ("Take", r"Find \[x^2\] for", 10, "between `$` and `$`"),
        ("Take", r"Find \alpha for", 10, r"`\alpha` would not be set"),
        (", step: 0.01", "", 4, "needs a `step`"),
        ("[0.02, 0.09], step: 0.01", "[1 / 4, 7 / 2]", 4, "needs a `step`"),
        ("[0.02, 0.09], step: 0.01", "[0.02, n / 100]", 4, "needs a `step`"),
        ("text:", "  e: {between: [d, 2 * d]}\ntext:", 5, "needs a `step`"),
        ("step: 0.01", "step: 0.1", 4, "every paper would have 0.02"),
        ("between: [11, 60]", "one_of: [3，4，5]", 3, "the comma is full-width"),
        ("between: [11, 60]", "one_of: [3, 4、5]", 3, "the comma is full-width"),
        ("], step", "]，step", 4, "the comma is full-width"),
        ("  d:", "\u3000d:", 4, "full-width space"),
        ("  n:", "\u3000n:", 3, "full-width space"),
        ("places: 3", "places:3", 9, "a space after the colon"),
        ("given:", "```yaml\ngiven:", 2, "backticks"),
        ("(1 - d)**n", "d(1 - d)", 11, "write `d * (`"),
        ("text:", "  C: 2\n  e: C(n, 2)\ntext:", 6, "or use `comb`"),
        ("(1 - d)**n", "2(1 - d)", 11, "`*` between factors"),
        ("(1 - d)**n", "2d", 11, "`*` between factors"),
        ("(1 - d)**n", "e**d", 11, "write `exp(x)`"),
        ("(1 - d)**n", "log(d)", 11, "in `1 - log(d)`; write `ln` for base e, `log10` for base 10"),
        ("(1 - d)**n", "std([n, d])", 11, "`sqrt(variance(x, ddof=1))` for a sample"),
        ("(1 - d)**n", "n d", 11, "an operator or a comma is missing, in `1 - n d`; write `*`"),
        ("text:", "  g: 9.81 m/s^2\ntext:", 5, "`9.81`, and put the unit `m/s^2` in the text"),
        ("text:", "  e: 1.6e-19C\ntext:", 5, "`1.6e-19`, and put the unit `C` in the text"),
        ("1 - (1 - d)**n", "5 kg", 11, "put the unit `kg` in the part's `unit`"),
        ("1 - (1 - d)**n", "5 n", 11, "write `*` between factors"),
        ("places: 3", "decimals: 3", 9, "did you mean `places`?"),
        ("places: 3", "sig_figs: 3", 9, "did you mean `figures`?"),
        ("text:", "symbols: [m, k]\ntext:", 5, "not a list; on one line, that is `symbols: {m: positive"),
        ("  a:\n", "  - a:\n", 6, "`parts: {speed: {kind: number"),
        ("between: [11, 60]", "one_of: [1,200, 1,500, 2,400]", 3, "the commas are ambiguous: `1,200`"),
        ("between: [11, 60]", "one_of: [1,200,1,500]", 3, "the commas are ambiguous: `1,200`"),
        ("between: [11, 60]", "one_of: [800, 1,250,000]", 3, "the commas are ambiguous: `1,250,000`"),
        ("between: [11, 60]", "one_of: [1,5, 2,5]", 3, "the commas are ambiguous: `1,5`"),
        ("[11, 60]", "[500,1,000]", 3, "the commas are ambiguous: `1,000`"),
        ("{between: [11, 60]}", "1,200", 3, "write `1200` for one number"),
        ("Take", "A ruler costs $5 and a caliper costs $20. Take", 10, r"write `\$`"),
        ("Take <<n>>", "Pay $<<n>> or $<<d>> for", 10, r"write `\$`"),
        ("Take", "At $5-$10, take", 10, r"write `\$`"),
        ("Take", "At $ 5 or $ 10, take", 10, r"write `\$`"),
        ("Take", "At 5$ or 10$, take", 10, r"write `\$`"),
        ("Take", "At $5 each, $x$ cost $20. Take", 10, r"write `\$`"),
        ("Take", "尺子$5，卡尺$20。", 10, r"write `\$`"),
        ("Take", "At $5, take", 10, r"write `\$`"),
        ("n * d}", "yield}\nsteps: {yield: 2}", 14, "reserve the word `yield`"),
    ],
)
def test_make_and_check_both_refuse(tmp_path, old, new, line, cause):
    bank = changed(tmp_path, old, new)
    with pytest.raises(QuizgenError) as refusal:
        made(bank)
    assert f"q.yaml:{line}: " in str(refusal.value)
    assert cause in str(refusal.value)
    assert cause in quizgen.check(bank, draws=1).faults[0]


@pytest.mark.parametrize(
    ("old", "new", "printed"),
    [
        ("Take", "设 2*3 与 4*5，", "设 2*3 与 4*5，"),
        ("Take", "长*宽*高，", "长*宽*高，"),
        ("Take", "Let x**2 + y**2 be (a+b)*(c+d)*e.", "Let x**2 + y**2 be (a+b)*(c+d)*e."),
        ("Take", "Let $a$*$b$*2 be **ReLU**(x), *not* 0.", "Let a*b*2 be ReLU(x), not 0."),
        ("Take", r"《概率论》 has $\frac{n}{2}$ and `{{ n }}`.", "《概率论》 has n/2 and {{ n }}."),
        ("Take <<n>> items.", "'Box #1 of <<n>>'", "Box #1 of"),
        ("items.", "items.  # a real comment", "items."),
        ("places: 3", "places: 3 # a real comment", "Take"),
        ("[11, 60]", "[11，60]", "Take"),
        ("[11, 60]", "[1,200]", "Take"),
        ("between: [11, 60]", "one_of: [1,2,3]", "Take"),
        ("between: [11, 60]", "one_of: [64,128,256]", "Take"),
        ("between: [11, 60]", "one_of: [64,128, 256]", "Take"),
        ("between: [11, 60]", "one_of: [10,100, 1000]", "Take"),
        ("Take", "For $1 - P(患病)$, $ 1 - P(A or B) $ and $2 log (n)$, take", "For 1"),
        ("between: [11, 60]", "one_of: [1, 200, 1, 500]", "Take"),
        ("Take <<n>>", r"At \$5 or \$20, take <<n>>", "At $5 or $20, take"),
        ("Take", r"For $2 m g h$, $ 5 + x $ and $2\times$3, take", "For 2"),
        ("(1 - d)**n", "comb（n，0） * （1 - d）**n", "Take"),
    ],
)
def test_it_simply_prints_right(tmp_path, old, new, printed):
    result = made(changed(tmp_path, old, new))
    assert printed in plain_text(result.papers[0].parts[0].ask, "en")
    assert not result.notes


@pytest.mark.parametrize(
    ("old", "new", "doubt"),
    [
        ("<<n>>", "some", "q.yaml:7: the answer uses `n`, which students never see"),
        ("places: 3", "places: 3\n    unit: '%'", "q.yaml:10: the key is under 1%"),
    ],
)
def test_make_and_check_both_raise_a_doubt(tmp_path, old, new, doubt):
    bank = changed(tmp_path, old, new)
    assert doubt in "".join(quizgen.check(bank, draws=5).advice)
    assert doubt in "".join(made(bank).notes)


def test_a_share_that_is_too_small_to_print_as_a_percentage_is_named_as_one(tmp_path):
    bank = changed(tmp_path, "places: 3", "places: 0\n    unit: '%'")
    with pytest.raises(quizgen.QuizgenError, match="multiply it by 100"):
        made(bank)


@pytest.mark.parametrize(
    ("part", "line", "cause"),
    [
        ("kind: truefalse\n    answer: no", 5, "is `true`, `false` or a condition, not `no`"),
        ("kind: truefalse\n    answer: 正确", 5, "is `true`, `false` or a condition"),
        ("kind: choice\n    answer: Mass\n    options:\n    - Mass\n    - Net force", 6, "as `id: text`"),
        ("kind: choice\n    answer: A\n    options:\n    - A: Mass\n    - B: Force", 6, "as `id: text`"),
        (
            "kind: choice\n    answer: B\n    options:\n      B: Mass\n      A: Force\nsymbols: {A: real}",
            8,
            "`A` is already in use as a symbol, so it can't also be an option's ID",
        ),
    ],
)
def test_a_part_in_the_wrong_form_is_shown_the_right_one(tmp_path, part, line, cause):
    faults = quizgen.check(write_bank(tmp_path, q=f"parts:\n  a:\n    {part}"), draws=1).faults
    assert any(f"q.yaml:{line}: " in fault and cause in fault for fault in faults)


def test_a_topic_needs_a_title(tmp_path):
    with pytest.raises(QuizgenError, match=r"not `Projectiles`; .*\{1.speed: \{title: Speed"):
        made(write_bank(tmp_path / "bank", COURSE.replace("{title: T}", "Projectiles"), q=SOUND))


@pytest.mark.parametrize(
    ("terms", "passes"),
    [("M", "m"), ("pascal, Pa", "pA"), ("Ω", "ω"), ("batch normalization, BN", None), ("x, X", None)],
)
def test_a_symbol_as_a_text_key_raises_a_doubt(tmp_path, terms, passes):
    bank = write_bank(tmp_path / "bank", q=f"parts:\n  a: {{kind: text, answer: [{terms}], solution: So.}}")
    for notes in (quizgen.check(bank, draws=1).advice, made(bank).notes):
        assert [f"`{passes}` passes" in note and "`kind: choice`" in note for note in notes] == [True] * bool(
            passes
        )


def test_a_reverse_question_may_hide_what_it_drew(tmp_path):
    text = (
        "given:\n  n: {between: [11, 60]}\n  m: n * n\ntext: <<m>>\nparts:\n  a: {kind: integer, answer: n}"
    )
    assert not made(write_bank(tmp_path / "bank", q=text)).notes


def test_places_are_advised_where_few_keys_are_exact(tmp_path):
    text = SOUND.replace("    places: 3\n", "")
    assert "add `places`" in quizgen.check(changed(tmp_path, "1 - (1 - d)**n", "100 * d / n", text)).advice[0]


def test_a_mistakes_description_has_no_values(tmp_path):
    bank = write_bank(tmp_path / "bank", q=SOUND)
    (bank / "mistakes.yaml").write_text("slip: {did: slipped, why: It has <<n>> items.}")
    with pytest.raises(QuizgenError, match="`<<n>>` has no value"):
        made(bank)


@pytest.mark.parametrize("name", ["expo.yaml.txt", "expo.txt", "expo.ymal"])
def test_a_misnamed_file_is_not_skipped(tmp_path, name):
    bank = write_bank(tmp_path / "bank", q=SOUND, expo=SOUND)
    (bank / "notes.txt").write_text("Ideas for more questions")
    (bank / "expo.yaml").rename(bank / name)
    (fault,) = quizgen.check(bank, draws=1).faults
    assert f"{name}: only .yaml files are read; rename it `expo.yaml`" in fault
    with pytest.raises(QuizgenError, match="rename it"):
        made(bank)


@pytest.mark.parametrize("course", [COURSE, COURSE.replace("languages: [en]", "")], ids=["left", "deleted"])
def test_chinese_questions_get_a_chinese_paper(tmp_path, course):
    bank = write_bank(tmp_path / "bank", course, q=CHINESE)
    assert made(bank).exam.heading.title == "考试试卷"
    assert sum("`languages" in advice for advice in quizgen.check(bank, draws=1).advice) == 1


def test_a_chinese_question_on_an_english_paper_is_pointed_out(tmp_path):
    (note,) = made(write_bank(tmp_path / "bank", q=CHINESE, other=SOUND)).notes
    assert "q.yaml:2: this is in Chinese" in note


def test_an_unknown_language_is_named(tmp_path):
    with pytest.raises(QuizgenError, match="`languages`: expected `en` or `zh`, not `zh-CN`"):
        made(write_bank(tmp_path / "bank", COURSE.replace("[en]", "[zh-CN]"), q=SOUND))


@pytest.mark.parametrize(("name", "hint"), [("lambda", "in lambda,"), ("lam", "in lam (λ),")])
def test_lambda_is_a_symbol(tmp_path, name, hint):
    result = made(changed(tmp_path, "lambda", name, SYMBOLIC))
    (question,), paper = result.papers[0].questions, result.papers[0].id
    assert r"\lambda" in question.parts[0].shown
    blank = (result.folder / "handout" / f"{paper}.txt").read_text(encoding="utf-8")
    assert hint in blank
    for typed in ("λ", "lambda", "lam"):
        answers = tmp_path / "answers.txt"
        answers.write_text(blank.replace("\n1: ", f"\n1: {question.text[-2]}/{typed}"), encoding="utf-8")
        assert quizgen.grade(result.folder, answers).marks.students[0].score == 2


def test_a_symbol_outside_using_is_named(tmp_path):
    with pytest.raises(QuizgenError, match=r"has the symbol `x`, in `.*`, with k = \d; add it to `using`"):
        made(changed(tmp_path, "inf)", "inf) + x", SYMBOLIC))


def test_an_integral_can_be_a_number(tmp_path):
    text = "symbols: {x: real}\nparts:\n  a:\n    kind: number\n    answer: integrate(x / 2, x, 0, 1)"
    assert next(questions_from(tmp_path, text)).parts[0].keys[0].value == 0.25


def test_a_small_bank_is_set_once_over_unless_more_is_asked(tmp_path):
    assert len(made(write_bank(tmp_path / "bank", p=SOUND, q=SOUND)).exam.slots) == 2


def test_repeats_are_announced_and_no_part_comes_twice(tmp_path):
    text = SOUND.replace("mistakes:", "  b: {kind: number, ask: Double the share., answer: 2 * d}\nmistakes:")
    result = made(write_bank(tmp_path / "bank", q=text), n=4, variants=5, seed=1)
    assert "more than once: q ×4" in result.notes[0]
    assert all(len({question.parts[1].shown for question in paper.questions}) == 4 for paper in result.papers)
