import base64
import sys

import pytest

import quizgen
from quizgen.bank import load_bank
from quizgen.errors import QuizgenError
from tests.authoring import questions_from, template_from, write_bank

PART = "parts:\n  a: {kind: integer, answer: 1}\n"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (
            "given:\n  stride: 2\nparts:\n  a:\n    kind: integer\n    answer: strid",
            7,
            "did you mean `stride`",
        ),
        ("places: 2\n" + PART, 2, "`places` doesn't belong at this level"),
        ("dificulty: 1\n" + PART, 2, "unknown key `dificulty`; did you mean `difficulty`"),
        ("parts:\n  a:\n    kind: integer\n    anser: 1", 5, "did you mean `answer`"),
        ("difficulty: 1\ndifficulty: 2\n" + PART, 3, "given twice; the first is on line 2"),
        ('text: "$\\beta$"\n' + PART, 2, "single quotes"),
        ('text: "$\\sigma$"\n' + PART, 2, "single quotes"),
        ('text: "$\\nabla$"\n' + PART, 2, "single quotes"),
        ("text: {en: First this, then that}\n" + PART, 2, "a comma inside"),
        ("text: &W is a matrix\n" + PART, 2, "single quotes"),
        ("text: ! Show your working\n" + PART, 2, "single quotes"),
        (f"text: '![]({'a' * 300}.png)'\n" + PART, 2, "can't read the picture"),
        ("parts:\n  a: {kind: choice, answer: 1, options: 4}", 3, "`choices` says how many"),
        ("text: It costs $5\n" + PART, 2, "never closed"),
        ("text: Take <<n>>\n" + PART, 2, "unknown name `n`"),
        ("parts:\n  a: {kind: integer, answer: 2^3}", 3, "`\\*\\*` for a power"),
        ("parts:\n  a: {kind: integer, answer: sqr(4)}", 3, "did you mean `sqrt`"),
        ("parts:\n  a: {kind: integer}", 3, "`answer` is missing"),
        ("parts:\n  a: {kind: integer, answer: 1, places: 2}", 3, "only number"),
        ("given:\n  a: 1\n" + PART, 5, "already in use"),
        ("given:\n  b: c + 1\n  c: 1\n" + PART, 3, "unknown name `c`"),
        ("steps:\n  b: layers.random_net()\n" + PART, 3, "belongs in a `sample`"),
        (PART + "mistakes:\n  slipp:\n    a: 2", 5, "did you mean `slip`"),
        (PART + "mistakes:\n  slip:\n    b: 2", 6, "unknown name `b`"),
        ("text: '![](../outside.png)'\n" + PART, 2, "outside the bank"),
        ("text: '![](http://localhost/a.png)'\n" + PART, 2, "not a file in the bank"),
        ("text: " + "[" * 200 + "]" * 200, 2, "nested more than"),
    ],
)
def test_errors_name_the_file_the_line_and_the_mend(tmp_path, text, line, message):
    with pytest.raises(QuizgenError, match=rf"q\.yaml:{line}: .*{message}"):
        template_from(tmp_path, text)


def test_scalars_mean_what_they_say(tmp_path):
    text = "given:\n  lr: 1e-3\n  word: no\n  pick: {one_of: [no]}\ntext: <<lr>> <<word>> <<pick>>\n" + PART
    assert next(questions_from(tmp_path, text)).text == "0.001 no no"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    write_bank(tmp_path)
    text = "topic: t\ntext: 卷积层的输出尺寸是多少？请向下取整。\n" + PART
    (tmp_path / "q.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_bank([tmp_path]).templates["q"].text["zh"] == "卷积层的输出尺寸是多少？请向下取整。"


def test_an_exam_keeps_its_pictures_under_names_that_say_nothing(tmp_path):
    bank = write_bank(tmp_path / "bank", q="text: '![](answer-is-1.svg)'\n" + PART)
    (bank / "answer-is-1.svg").write_bytes(SVG)
    exam = quizgen.make(bank=bank, n=1, pdf=False, out=tmp_path / "exam").exam
    ((name, url),) = exam.images.items()
    assert exam.papers[0].questions[0].text == f"![](image:{name})"
    assert "answer" not in name
    assert url.endswith(base64.b64encode(SVG).decode())


def test_a_bank_without_a_course_borrows_the_built_in_one(tmp_path):
    (tmp_path / "q.yaml").write_text(f"topic: 6.memory\n{PART}mistakes:\n  counted-values: {{a: 2}}\n")
    assert [(it.id, it.chapter) for it in quizgen.list_templates(tmp_path)] == [("q", 6)]
    assert quizgen.check(tmp_path).faults == []
    assert {"q", "adam-two-steps"} < {it.id for it in quizgen.list_templates(["builtin", tmp_path])}


def test_a_broken_file_does_not_stop_a_template_whose_name_ends_alike(tmp_path):
    bank = write_bank(tmp_path, sizes=PART, **{"conv-sizes": "dificulty: 1"})
    assert quizgen.preview("sizes", bank=bank).papers
    report = quizgen.check(bank, only="sizes")
    assert ([each.template for each in report.findings], report.faults) == (["sizes"], [])
    with pytest.raises(QuizgenError, match="unknown key `dificulty`"):
        quizgen.preview("conv-sizes", bank=bank)
    with pytest.raises(QuizgenError, match="did you mean `sizes`"):
        quizgen.check(bank, only="size")


def test_two_templates_may_not_share_an_id(tmp_path):
    with pytest.raises(QuizgenError, match="rename one"):
        load_bank([write_bank(tmp_path / name, q=PART) for name in "ab"])


def test_files_past_their_limits_are_refused(tmp_path):
    (tmp_path / "large.png").write_bytes(bytes(5_000_001))
    with pytest.raises(QuizgenError, match=r"q.yaml:2: .*`large.png`.* at most 5,000,000 bytes"):
        template_from(tmp_path, "text: '![](large.png)'\n" + PART)
    with pytest.raises(QuizgenError, match=r"q.yaml: .* at most 1,000,000 bytes"):
        template_from(tmp_path, PART + "#" * 1_000_000)


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_a_link_may_lead_only_to_a_file_in_the_bank(tmp_path):
    bank, other = write_bank(tmp_path / "bank", q=PART), write_bank(tmp_path / "other", q=PART)
    (tmp_path / "shortcut").symlink_to(bank)
    (bank / "inner.yaml").symlink_to(bank / "q.yaml")
    assert set(load_bank([tmp_path / "shortcut"]).templates) == {"q", "inner"}
    (bank / "outer.yaml").symlink_to(other / "q.yaml")
    with pytest.raises(QuizgenError, match=r"outer\.yaml: .*outside the bank"):
        load_bank([bank])
