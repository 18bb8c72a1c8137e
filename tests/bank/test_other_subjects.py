"""What teachers of literature, history and statistics write."""

import pytest

import quizgen
from quizgen.bank import Template, load_bank
from quizgen.errors import QuizgenError
from tests.authoring import COURSE, questions_from, template_from, write_bank
from tests.grading.test_summary import run

COUPLET = "欲穷千里目，更上一层楼"


def part(kind, rest):
    return f"parts:\n  a:\n    kind: {kind}\n    solution: So.\n    {rest}\n"


def refusal(folder, text):
    with pytest.raises(QuizgenError) as refused:
        template_from(folder, text)
    return refused.value.phrase


@pytest.mark.parametrize("written", [f"['{COUPLET}']", f'["{COUPLET}"]', f"\n      - {COUPLET}"])
def test_one_term_may_hold_a_comma(tmp_path, written):
    (asked,) = next(questions_from(tmp_path, part("text", f"answer: {written}"))).parts
    assert list(asked.keys[0].value) == [COUPLET]


@pytest.mark.parametrize("written", ["[甲，乙]", "\n      [甲，乙]", "甲，乙", "'甲，乙'"])
def test_a_doubtful_comma_is_given_both_mends(tmp_path, written):
    said = refusal(tmp_path, part("text", f"answer: {written}"))
    assert all("`['甲，乙']`" in text and "`[甲, 乙]`" in text for text in (said.en, said.zh))


@pytest.mark.parametrize(
    "term", ["10月10日", "④②①③", "孙中山", "1911", "1911-10-10", "20%", "a vanishing gradient", "Ohm's law"]
)
def test_a_bare_term_is_told_a_spelling_that_works(tmp_path, term):
    mend = refusal(tmp_path, part("text", f"answer: {term}")).zh.split("`")[-2]
    assert list(next(questions_from(tmp_path, part("text", mend))).parts[0].keys[0].value) == [term]


@pytest.mark.parametrize("answer", ["word", "word if true else '乙'", "\"'甲'\""])
def test_a_text_key_may_still_be_an_expression(tmp_path, answer):
    text = "given: {word: 甲}\n" + part("text", f"answer: {answer}")
    assert list(next(questions_from(tmp_path, text)).parts[0].keys[0].value) == ["甲"]


def test_a_misspelt_name_is_not_taken_for_a_term(tmp_path):
    assert "did you mean `word`" in refusal(tmp_path, "given: {word: 甲}\n" + part("text", "answer: wrod")).en


@pytest.mark.parametrize(
    ("called", "end"),
    [
        ("norm.cdf", "did you mean `activation.normal_cdf`?"),
        ("scipy.stats.norm.pdf", "did you mean `activation.normal_pdf`?"),
        ("pnorm", "did you mean `activation.normal_cdf`?"),
        ("normal_cdf", "did you mean `activation.normal_cdf`?"),
        ("conv.outputsize", "did you mean `conv.output_size`?"),
        ("norm.ppf", "in `norm.ppf(1)`"),
        ("t.cdf", "in `t.cdf(1)`"),
    ],
)
def test_a_function_is_suggested_for_its_own_name_and_not_its_family(tmp_path, called, end):
    assert refusal(tmp_path, part("number", f"answer: {called}(1)")).en.endswith(end)


@pytest.mark.parametrize(
    ("item", "text", "points"),
    [
        ("推翻了清王朝（2分）", "推翻了清王朝", 2),
        ("推翻了清王朝(２ 分)。", "推翻了清王朝。", 2),
        ("（1.5分）推翻了清王朝", "推翻了清王朝", 1.5),
        ("推翻了清王朝（两分）", "推翻了清王朝", 2),
        ("{text: 'Names it [3 marks]', points: 3}", "Names it", 3),
        ("{en: Names it (2 points), zh: 点明（2分）}", "Names it", 2),
        ("用时（5分钟）", "用时（5分钟）", 1),
        ("{text: 公式（1分）和数值（1分）, points: 2}", "公式（1分）和数值（1分）", 2),
        ("{text: 指出及格线（60分）, points: 1}", "指出及格线（60分）", 1),
    ],
)
def test_an_item_is_worth_the_points_in_its_brackets(tmp_path, item, text, points):
    written = part("open", f"points: {points + 1}\n    rubric:\n      - {item}\n      - Other.")
    (asked,) = next(questions_from(tmp_path, written)).parts
    assert (asked.rubric[0].text, asked.rubric[0].points, asked.points) == (text, points, points + 1)


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("rubric: [{text: 甲（2分）, points: 1}]", "says `（2分）`, but the item is worth 1"),
        ("rubric: [{en: A (2 points), zh: 甲（3分）}]", "but the item is worth 1"),
        ("rubric: [甲（2分）和乙（2分）]", "but the item is worth 1"),
        ("rubric: [指出及格线（60分）]", "but the item is worth 1"),
        ("rubric: [甲（0.3分）]", "but the item is worth 1"),
        ("points: 6\n    rubric: [甲, 乙]", "`points` is 6, but the rubric's items add up to 2"),
    ],
)
def test_points_that_disagree_are_refused(tmp_path, rest, said):
    assert said in refusal(tmp_path, part("open", rest)).en


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("rubric: [答出推翻清王朝得2分]", "得2分"),
        ("rubric: [推翻清王朝 2分]", "2分"),
        ("rubric: ['Names it: 2 marks']", "2 marks"),
        ("ask: 简述意义。（6分）\n    rubric: [甲]", "（6分）"),
        ("ask: 小明得90分，为什么？\n    rubric: [用了 5 分钟, Plots 2 points on the line]", None),
    ],
)
def test_make_doubts_other_points_in_the_text(tmp_path, rest, words):
    bank = write_bank(tmp_path / "bank", COURSE.replace("[en]", "[zh]"), q=part("open", rest))
    notes = quizgen.make(bank=bank, pdf=False, out=tmp_path / "exam").notes
    assert [f"`{words}`" in note for note in notes] == [True] * bool(words)


def test_a_stored_rubric_keeps_its_points():
    stored = {"topic": "t", "parts": {"a": {"kind": "open", "rubric": [{"text": {"zh": "甲（2分）"}}]}}}
    (line,) = Template.model_validate(stored).parts["a"].rubric
    assert (line.text.zh, line.points) == ("甲（2分）", 1)


@pytest.mark.parametrize(
    ("ask", "answer", "section"),
    [
        ("辛亥革命爆发于哪一年？", "1911", "short"),
        ("辛亥革命爆发于____年。", "1911", "short"),
        ("In what year did Rome fall?", "476", "short"),
        ("哪一年产量翻番？", "2020 + 7", "calculation"),
        ("需要____年才能还清。", "12", "calculation"),
        ("What is 39 × 49?", "1911", "calculation"),
    ],
)
def test_recalling_a_year_is_no_calculation(tmp_path, ask, answer, section):
    bank = write_bank(tmp_path, q=part("integer", f"ask: {ask}\n    answer: {answer}"))
    assert load_bank([bank]).templates["q"].section_kind == section


def test_check_takes_a_blank_in_a_formula(tmp_path):
    bank = write_bank(tmp_path, q=part("integer", "ask: $1 + 1 = ____$\n    answer: 2"))
    assert not quizgen.check(bank, draws=1).faults


def test_a_bar_that_would_cut_a_table_row_short_is_refused(tmp_path):
    text = "text: |\n  | Event | Chance |\n  |---|---|\n  | {} | 0.3 |\n" + part("integer", "answer: 1")
    assert "`\\|`" in refusal(tmp_path, text.format("P(A|B)")).en
    assert template_from(tmp_path, text.format("P(A\\|B), $P(A|B)$"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["--like", "q"], "新题目的 ID"), (["r", "--lang", "zh"], "新建题库"), (["r"], "已写入")],
)
def test_new_speaks_a_chinese_banks_language(tmp_path, arguments, said):
    bank = write_bank(tmp_path, COURSE.replace("[en]", "[zh]"), q=part("integer", "answer: 1"))
    assert said in run("new", bank, *arguments).output


def test_a_bilingual_copy_does_not_turn_new_to_english(tmp_path):
    text = "topic: 5.pooling\ntext: 池化层有几个参数？\nparts: {a: {kind: integer, answer: 0}}"
    (tmp_path / "q.yaml").write_text(text, encoding="utf-8")
    assert "已写入" in run("new", tmp_path, "r", "--like", "batchnorm-matrix").output
