import base64
import html
import io
import re
import shutil
from decimal import Decimal

import pytest
from PIL import Image

import quizgen
from quizgen import answers
from quizgen.answers import Form, Key
from quizgen.answers.entries import entries
from tests.exports.platforms import canvas_quizzes, moodle_categories, moodle_gaps
from tests.grading.sitting import BANK, make


def exported(folder, format, **options):
    result = quizgen.export(folder, format, **options)
    read = moodle_categories if format == "moodle" else canvas_quizzes
    return read(next(iter(result.files))), "\n".join(result.notes)


def moodle_variants(folder, **options):
    categories, notes = exported(folder, "moodle", **options)
    (variants,) = categories.values()
    return variants, notes


def exam_from(tmp_path, question, **files):
    bank = shutil.copytree(BANK, tmp_path / "bank")
    for name, text in {"own.yaml": f"topic: 1.sums\n{question}", **files}.items():
        (bank / name).write_text(text, encoding="utf-8")
    return quizgen.make(only="own", bank=bank, pdf=False, seed=1, out=tmp_path / "exam").folder


@pytest.mark.parametrize(
    ("form", "key"),
    [
        (Form("number", places=2), Key(0.8347)),
        (Form("number", places=2), Key(-3.14159, -3.18)),
        (Form("number", places=2), Key(0.0951)),
        (Form("number", places=2), Key(0.0)),
        (Form("number", figures=3), Key(3.21e-10)),
        (Form("bytes", places=1, unit="KiB"), Key(50_000)),
    ],
)
def test_an_exported_interval_takes_just_what_quizgen_takes(form, key):
    (entry,) = entries(form, key)
    step = Decimal(1).scaleb(entry.value.as_tuple().exponent - 1)
    tried = [entry.value + step * offset for offset in range(-80, 81)]
    ours = [x for x in tried if answers.judge(form, key, f"{x:f}").verdict == "correct"]
    assert ours == [x for x in tried if any(low <= x <= high for low, high in entry.spans)]
    assert entry.value in ours


def test_moodle_keeps_a_variants_parts_together_with_their_mistakes(tmp_path):
    variants, notes = moodle_variants(make(tmp_path, "conv", students=2).folder)
    texts = [question.findtext("questiontext/text") for question in variants]
    assert len(set(texts)) == 20
    for text, question in zip(texts, variants, strict=True):
        size, filters, kernel = map(
            int, re.search(r"side (\d+) meets (\d+) filters of side (\d+)", text).groups()
        )
        side, values, memory = moodle_gaps(question)
        out = size - kernel + 1
        assert [side.match(out + miss).share for miss in (-1, 0, 1)] == [0, 1, 0]
        assert "Dropped the +1" in side.match(out - 1).feedback
        assert values.match(out**2).share == 0.5
        assert memory.match(4 * filters * out**2).share == 1
    assert re.search(r"follow-through.*: Q1b, Q1c\.", notes)


def test_canvas_gets_a_quiz_for_each_variant_and_no_mistake_as_an_answer(tmp_path):
    quizzes, notes = exported(make(tmp_path, "conv").folder, "qti", variants=4)
    assert len(quizzes) == 4
    for _, (side, values, _) in quizzes:
        stems = {
            re.search(r"side (\d+) meets (\d+) filters of side (\d+)", item.text).groups()
            for item in (side, values)
        }
        ((size, filters, kernel),) = (map(int, stem) for stem in stems)
        out = size - kernel + 1
        assert side.accepts(out) and not side.accepts(out - 1)
        assert values.accepts(filters * out**2) and not values.accepts(out**2)
    assert re.search(r"no partial credit: Q1b", notes)


def test_single_items_are_drawn_from_groups_in_one_canvas_quiz(tmp_path):
    ((root, items),), _ = exported(make(tmp_path, "weights").folder, "qti", variants=5)
    assert root.findtext(".//{*}selection_number") == "1"
    assert len(items) == 5
    for item in items:
        inputs, units = map(int, re.search(r"(\d+) inputs and (\d+)", item.text).groups())
        assert [text for label, text in item.options.items() if item.accepts(label)] == [
            rf"\({(inputs + 1) * units}\)"
        ]


def test_identical_variants_are_dropped_and_a_second_key_is_right(tmp_path):
    folder = make(tmp_path, "halves", students=3).folder
    (question,), notes = moodle_variants(folder)
    assert [moodle_gaps(question)[2].match(typed).share for typed in (3, 4, 5)] == [0, 1, 1]
    assert "Q1 (1)" in notes
    ((_, items),), _ = exported(folder, "qti")
    assert [items[2].accepts(typed) for typed in (3, 4, 5)] == [False, True, True]


def test_two_questions_from_one_template_share_no_variant(tmp_path):
    categories, _ = exported(make(tmp_path, "weights", n=2).folder, "moodle", variants=60)
    texts = [q.findtext("questiontext/text") for variants in categories.values() for q in variants]
    assert len(set(texts)) == len(texts) == 120


def test_matrix_entries_share_their_parts_points(tmp_path):
    folder = make(tmp_path, "scaled").folder
    (question,), notes = moodle_variants(folder)
    gaps, right = moodle_gaps(question), [3, 6, 9, 12, 15, 18, 18, 45]
    assert [gap.match(typed).share for gap, typed in zip(gaps, right, strict=True)] == [1] * 8
    assert [gap.weight for gap in gaps] == [1] * 6 + [2] * 2
    assert "default mark" in notes
    ((_, items),), _ = exported(folder, "qti")
    assert all(item.accepts(typed) for item, typed in zip(items, right, strict=True))
    assert [item.field("points_possible") for item in items] == ["0.5"] * 6 + ["1"] * 2
    assert "row 2, column 1" in items[3].text


def test_what_a_person_marks_is_an_essay_with_its_rubric_for_the_grader_only(tmp_path):
    folder = make(tmp_path, "explain").folder
    (question,), notes = moodle_variants(folder)
    assert question.get("type") == "essay"
    for secret in ("Names the product", "vanishing gradient"):
        assert secret in question.findtext("graderinfo/text")
        assert secret not in question.findtext("questiontext/text")
    assert re.search("one essay: Q1a", notes)
    ((_, (term, why)),), _ = exported(folder, "qti")
    assert term.accepts("vanishing gradient")
    assert why.field("question_type") == "essay_question"


def test_a_tiny_answer_is_rescaled_for_canvas_and_said_so(tmp_path):
    part = "{kind: number, figures: 3, ask: The step., answer: 0.0000314159, solution: So.}"
    ((_, (item,)),), notes = exported(exam_from(tmp_path, f"text: Adam.\nparts:\n  step: {part}"), "qti")
    assert [item.accepts(typed) for typed in ("3.14e-5", "3.2e-5", "0")] == [True, False, False]
    assert float(item.element.findtext(".//{*}vargte")) > 1e-4
    assert re.search(r"power of ten: Q1\.", notes)


AWKWARD = r"""
text: 'Take $x_{1:NUMERICAL:=5}$ for \$3, with <b> and $\argmax_i \text{a\_b}$.'
parts:
  pick:
    kind: multi
    ask: Which?
    options: {a: '$\{\frac{1}{2}\} < 1$', b: '=50% #1 ~ a & b', c: '`C:\`'}
    answer: "['a', 'b']"
    solution: So.
  count: {kind: integer, ask: How many?, answer: 2, solution: So.}
"""


def test_text_that_looks_like_cloze_syntax_stays_text(tmp_path):
    (question,), _ = moodle_variants(exam_from(tmp_path, AWKWARD))
    pick, count = moodle_gaps(question)
    assert {html.unescape(answer.text): answer.share for answer in pick.answers} == {
        r"\(\{\frac{1}{2}\} < 1\)": 1,
        "=50% #1 ~ a & b": 1,
        "<code>C:\\</code>": -1,
    }
    assert count.match(2).share == 1
    text = question.findtext("questiontext/text")
    assert "$3, with &lt;b&gt;" in text
    assert r"\(x_{1:NUMERICAL:=5}\)" in html.unescape(text)
    assert r"\operatorname*{arg\,max}_i {\text{a}\_\text{b}}" in text


def test_a_drawing_goes_as_a_png_beside_the_text_that_shows_it(tmp_path):
    Image.new("RGB", (4, 4), "red").save(tmp_path / "private.png")
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="20" height="20"/>'
        f'<image x="20" width="20" height="20" href="{tmp_path / "private.png"}"/></svg>'
    )
    question = "text: '![](a.svg)'\nparts:\n  n: {kind: integer, ask: How many?, answer: 1, solution: So.}"
    (question,), _ = moodle_variants(exam_from(tmp_path, question, **{"a.svg": svg}))
    file = question.find("questiontext/file")
    assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in question.findtext("questiontext/text")
    picture = Image.open(io.BytesIO(base64.b64decode(file.text)))
    assert (picture.format, picture.size) == ("PNG", (80, 40))
    assert [picture.convert("RGB").getpixel((x, 20)) for x in (20, 60)] == [(0, 0, 0), (255, 255, 255)]


def test_the_teachers_decisions_reach_every_variant(tmp_path):
    folder = make(tmp_path, "conv").folder
    fixed = tmp_path / "conv.yaml"
    fixed.write_text((BANK / "conv.yaml").read_text("utf-8").replace("4 * values", "2 * values"), "utf-8")
    quizgen.Adjuster(folder).correct("1", fixed)
    quizgen.adjust(folder, quizgen.AcceptMistake(quizgen.Target("conv", part="side"), "no-plus-one"))
    for question in moodle_variants(folder, variants=3)[0]:
        side, values, memory = moodle_gaps(question)
        assert side.match(int(side.answers[0].text) - 1).share == 1
        assert int(memory.answers[0].text) == 2 * int(values.answers[0].text)


def test_a_title_stays_text(tmp_path):
    folder = make(tmp_path, "layers", title="A/B <&>\x0b期末").folder
    (category,), _ = exported(folder, "moodle")
    assert category.startswith("A//B <&> 期末 ")
    ((root, _),), _ = exported(folder, "qti")
    assert root[0].get("title").startswith("A/B <&> 期末 ")


def test_options_that_are_pictures_are_listed_outside_their_gap(tmp_path):
    question = """text: Look.
parts:
  pick: {kind: choice, ask: Pick, options: {a: '![](a.svg)', b: b, c: c, d: d}, answer: "'a'", solution: S}
  count: {kind: integer, ask: How many, answer: 2, solution: So.}"""
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    (question,), _ = moodle_variants(exam_from(tmp_path, question, **{"a.svg": svg}))
    letter = re.search(r"<p>([A-D])\. <img", question.findtext("questiontext/text"))[1]
    assert [answer.text for answer in moodle_gaps(question)[0].answers if answer.share] == [letter]


@pytest.mark.parametrize(("last", "has_letters"), [("Both A and B", True), ("Time", False)])
def test_options_that_name_each_other_carry_their_letters(tmp_path, last, has_letters):
    options = f"{{v: Velocity, f: Force, z: {last}}}"
    part = f"{{kind: choice, ask: Which, options: {options}, answer: z, solution: So.}}"
    folder = exam_from(tmp_path, f"parts:\n  p: {part}")
    (path,) = quizgen.export(folder, "moodle").files
    text = path.read_text(encoding="utf-8")
    assert [label in text for label in ("(A) Velocity", "(B) Force", f"(C) {last}")] == [has_letters] * 3
