"""What a first-time author, and a student who reads only Chinese, see in the terminal."""

import re
import shlex
import socket
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from quizgen.cli import commands, serve
from quizgen.web.site import Site
from tests.cli.test_commands import ROOT, in_a_scratch_folder, quizgen  # noqa: F401
from tests.render.sample import pages_of

MOCK = "make --only adam-two-steps --lang zh --no-pdf --out mock"
ENGLISH = re.compile(r"\b(?:the|is|and|of)\b")


@pytest.fixture
def answer_file():
    quizgen(MOCK)
    return next(Path("mock/handout").glob("*.txt"))


def in_chinese(line, status=0):
    output = quizgen(line, status).output
    assert not ENGLISH.search(output), output
    return output


def type_in(answer_file, text):
    answer_file.write_text(answer_file.read_text(encoding="utf-8").replace("\n1a: ", text), encoding="utf-8")


@pytest.mark.parametrize(("language", "title"), [("en", "Examination"), ("zh", "考试试卷")])
def test_each_starter_is_sound_and_in_its_language(language, title):
    quizgen(f"new bank --lang {language}")
    checked = quizgen("check --bank bank").output
    opening, advice = {"en": ("Checking bank.", "advice"), "zh": ("正在检查：bank", "建议")}[language]
    assert checked.startswith(opening) and advice not in checked
    quizgen("make --bank bank --no-pdf --out exam")
    assert title in Path("exam/exam.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("where", "line", "status", "mend"),
    [
        ("bank", "check", 2, "add `--bank .`"),
        ("bank/questions", "make", 2, "add `--bank ..`"),
        ("bank", "check adam-two-steps --bank builtin --draws 1", 0, "Checking the built-in bank."),
        ("bank", "check --bank questions", 1, "give `--bank .`"),
        (".", "check bank", 2, "give `--bank bank`"),
        (".", "check --bank bank/questions/speed-concepts.yaml", 2, "give `--bank bank`"),
        (".", "preview bank/questions/speed-concepts.yaml", 2, "`speed-concepts --bank bank`"),
    ],
)
def test_a_bank_that_is_wrongly_pointed_at(monkeypatch, where, line, status, mend):
    quizgen("new bank")
    monkeypatch.chdir(where)
    assert mend in quizgen(line, status).output


def test_the_chinese_tutorial_works_as_written():
    page = (ROOT / "docs" / "tutorial-zh.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "yaml":
            for example in Path().glob("*/questions/*-*.yaml"):
                example.unlink()
            Path(block.splitlines()[0].removeprefix("# ")).write_text(block, encoding="utf-8")
        for line in block.splitlines() if language == "sh" else ():
            assert (
                "建议" not in quizgen(line.removeprefix("quizgen ").replace("make", "make --no-pdf")).output
            )
    assert len(list(Path("out").glob("*/keys/*.txt"))) == 2


def test_list_counts_one_template():
    quizgen("new bank")
    Path("bank/questions/speed-concepts.yaml").unlink()
    assert "(1 template)" in quizgen("list --bank bank").output


def test_a_preview_has_no_latex():
    shown = quizgen("preview adam-two-steps --draws 1").output
    assert "β₁" in shown and not set(shown) & {"$", "\\"}


@pytest.mark.parametrize(("option", "has_them"), [("--solutions", True), ("--no-solutions", False)])
def test_a_previews_pdf_has_solutions_only_if_the_screen_does(option, has_them):
    assert quizgen(f"preview image-side-from-values --draws 1 {option} --out p.pdf").exit_code == 0
    (page,) = pages_of("p.pdf")
    assert "How many pixels" in page
    assert ("Answer" in page, "Each pixel has" in page) == (has_them, has_them)


def test_the_built_in_chapters_still_give_20_questions():
    assert "20 questions" in quizgen("make --chapters 5,6,8 --no-pdf").output


@pytest.mark.parametrize(
    ("only", "title"),
    [
        ("diagram-vit-error", "识图题"),
        ("diagram-rnn-draw", "画图题"),
        ("diagram-vit-error,diagram-rnn-draw", "识图与画图题"),
    ],
)
def test_only_what_is_drawn_is_headed_as_drawing(only, title):
    quizgen(f"make --only {only} --lang zh --no-pdf --out e")
    assert f'"{title}"' in Path("e/exam.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("only", "title"),
    [
        ("term", "填空题"),
        ("mixed", "选择与填空题"),
        ("term,essay", "填空与简答题"),
        ("essay", "简答题"),
        ("placed", "简答题"),
    ],
)
def test_only_what_is_written_out_is_headed_as_a_short_answer(only, title):
    term = "a: {kind: text, ask: 名称？, answer: [速度], solution: 见课本。}"
    questions = {
        "term": f"parts: {{{term}}}",
        "placed": f"section: short\nparts: {{{term}}}",
        "mixed": f"parts: {{{term}, b: {{kind: truefalse, ask: 矢量？, answer: true, solution: 是。}}}}",
        "essay": "parts: {a: {kind: open, ask: 为什么？, solution: 有方向。, rubric: [方向]}}",
    }
    Path("bank").mkdir()
    course = "title: 物理\nlanguages: [zh]\nchapters: {1: {title: 运动, topics: {1.speed: {title: 速度}}}}"
    Path("bank/course.yaml").write_text(course, encoding="utf-8")
    for name, text in questions.items():
        Path(f"bank/{name}.yaml").write_text(f"topic: 1.speed\n{text}", encoding="utf-8")
    quizgen(f"make --bank bank --only {only} --no-pdf --out e")
    assert f'"{title}"' in Path("e/exam.json").read_text(encoding="utf-8")


def test_the_last_line_of_make_grades_the_mock_paper():
    command = shlex.split(in_chinese(MOCK).splitlines()[-1], posix=False)
    type_in(Path(command[-1]), "\n1a: 12345")
    assert "你的答案：12345" in CliRunner().invoke(commands, command[1:]).output
    assert "你的答案：12345" in in_chinese("grade mock mock/handout")


@pytest.mark.parametrize("stray", ["desktop.ini", "{}.bak", "{}~"])
def test_what_an_editor_leaves_beside_the_mock_paper_is_passed_over(answer_file, stray):
    type_in(answer_file, "\n1a: 12345")
    answer_file.with_name(stray.format(answer_file.name)).write_text("1a: 1", encoding="utf-8")
    assert "你的答案：12345" in in_chinese("grade mock mock/handout")


def test_an_unsaved_blank_shows_no_key(answer_file):
    output = in_chinese(f"grade mock {answer_file.as_posix()}")
    assert "空白" in output and "答案：" not in output


def test_a_students_wrong_turns_are_explained_in_chinese(answer_file):
    Path("paper.pdf").write_bytes(b"%PDF")
    assert "--out" in in_chinese(MOCK, status=2)
    assert str(answer_file) in in_chinese("grade mock", status=2)
    assert ".txt 答题文件" in in_chinese("grade mock paper.pdf", status=2)
    assert "找不到" in in_chinese("grade mock nothing.txt", status=2)
    type_in(answer_file, "\n1a: 1\n1z: 2")
    assert "试卷中没有题号" in in_chinese(f"grade mock {answer_file.as_posix()}", status=1)


def test_the_exams_folder_comes_first(answer_file):
    Path("answers").mkdir()
    assert "as in `quizgen grade mock answers`" in quizgen("grade answers mock", status=2).output
    assert f"例如 `quizgen grade mock {answer_file}`" in quizgen(f"grade {answer_file.as_posix()}", 2).output


def test_serve_speaks_chinese_too(tmp_path, capsys):
    serve._announce(SimpleNamespace(site=Site(state=tmp_path), url="http://127.0.0.1:8000"))
    assert "浏览器打开 http://127.0.0.1:8000/" in capsys.readouterr().out
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "换一个端口" in quizgen(f"serve --port {taken.getsockname()[1]} --state s", status=2).output
