"""What an author is told exists in Chinese too."""

import ast
import re
from pathlib import Path

import pytest

import quizgen
from tests.authoring import COURSE, write_bank
from tests.grading.test_summary import run

PACKAGE = Path(quizgen.__file__).parent
SOURCES = [
    *(path for name in ("bank", "checking", "exam", "yamlfile") for path in (PACKAGE / name).glob("*.py")),
    *(PACKAGE / f"render/maths/{name}.py" for name in ("__init__", "commands", "environments", "reader")),
    *(PACKAGE / f"api/{name}.py" for name in ("browse", "check", "drawing", "make", "new")),
]
CHINESE = re.compile("[\u4e00-\u9fff]")
SENTENCE = re.compile(r"(?<![\\|])\b[a-z]{2,} [a-z`]+[ ,]")
NEVER_SHOWN = {
    "the range ", "out of range|out of bounds", "forgot a comma", "mapping values are not allowed",
    "cannot start any token", "did not find expected",
}  # fmt: skip


def english_only(node):
    """The sentences under a node, but for docstrings, patterns, and those with Chinese in the same call."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.keyword(arg="description"):
            return
        case ast.Call() if ast.unparse(node.func).startswith("re.") or has_chinese(node):
            return
        case ast.Constant() | ast.JoinedStr():
            text = "{}".join(it.value for it in getattr(node, "values", [node]) if isinstance(it.value, str))
            if SENTENCE.search(text) and "(?" not in text and text not in NEVER_SHOWN:
                yield node
            return
    for child in ast.iter_child_nodes(node):
        yield from english_only(child)


def has_chinese(call):
    return any(CHINESE.search(ast.unparse(argument)) for argument in call.args[1:])


def test_no_message_lacks_chinese():
    found = [
        f"{path.relative_to(PACKAGE)}:{node.lineno}: {ast.unparse(node)}"
        for path in SOURCES
        for node in english_only(ast.parse(path.read_text(encoding="utf-8")))
    ]
    assert found == []


def test_no_kind_refuses_a_key_in_english_alone():
    paths = set(PACKAGE.glob("answers/*.py")) - {
        PACKAGE / "answers/check.py"
    }  # That is for Python's callers.
    found = [
        f"{path.name}:{node.lineno}"
        for path in paths
        for raised in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(raised, ast.Raise)
        for node in english_only(raised)
    ]
    assert found == []


def is_filled_at_once(node):
    """A Phrase with no `f` in either language is a pattern, to be filled later."""
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    has_an_f = called == "Phrase" and any(isinstance(argument, ast.JoinedStr) for argument in node.args)
    return has_an_f or called.endswith(("Message", "Error"))


def unfilled(tree):
    """What the messages have in braces with no `f` before them, where it uses one of the module's names."""
    nodes = list(ast.walk(tree))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    for call in filter(is_filled_at_once, nodes):
        for node in (node for argument in call.args for node in ast.walk(argument)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                fields = re.findall(r"\{[^{}]+\}", re.sub(r"\{\w+: .*?\}", "", node.value))
                yield from (field for field in fields if not names.isdisjoint(re.findall(r"\w+", field)))


def test_no_message_lacks_its_f():
    assert list(unfilled(ast.parse("""Message(f"use {KINDS}", "可用 {', '.join(KINDS)}")""")))
    found = [
        f"{path.relative_to(PACKAGE)}: {field}"
        for path in PACKAGE.rglob("*.py")
        for field in unfilled(ast.parse(path.read_text(encoding="utf-8")))
    ]
    assert found == []


IN_CHINESE = COURSE.replace("[en]", "[zh]")
SOUND = """\
given:
  n: {between: [11, 60]}
text: 共有 <<n>> 件。
parts:
  a:
    kind: number
    places: 2
    answer: n / 7
"""


@pytest.mark.parametrize("command", ["check", "preview", "make"])
@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("n / 7", "nn / 7", "q.yaml:9: 名称 `nn` 未定义；是不是 `n`？"),
        ("n / 7", "n ^ 7", "q.yaml:9: `n ^ 7` 有误：乘方请用 `**`"),
        ("n / 7", "n / 0", "除数为 0"),
        ("n / 7", "a + 1", "`a` 循环引用了自己"),
        ("places: 2", "places: 20", "q.yaml:8: `parts.a.places`: 不能大于 8"),
        ("places: 2", "places: 2\n    figures: 2", "`places` 和 `figures` 只能写一个"),
        ("kind: number", "kind: zzzz", "可用的题型有 bytes, choice"),
        ("kind: number", "kind: matrix", "结果应为向量或矩阵"),
        ("  a:", "  甲:", "名称只能用英文字母"),
        ("text:", "require: n > 99\ntext:", "不满足 `n > 99`"),
        ("共有", r"$\ce{H2O}$", r"q.yaml:4: LaTeX 有误：不支持命令 `\ce`；请仿照 `\mathrm{"),
    ],
)
def test_a_chinese_bank_is_told_in_chinese(tmp_path, command, old, new, said):
    bank = write_bank(tmp_path / "bank", IN_CHINESE, q=SOUND.replace(old, new))
    more = ["--no-pdf", "--out", tmp_path / "exam"] if command == "make" else ["q"]
    assert said in run(command, "--bank", bank, *more).output
    assert not CHINESE.search(quizgen.check(bank, draws=1).faults[0].replace("甲", ""))


def test_lang_chooses(tmp_path):
    chinese = write_bank(tmp_path / "zh", IN_CHINESE, q=SOUND)
    english = write_bank(tmp_path / "en", q=SOUND.replace("共有 <<n>> 件。", "Take <<n>>."))
    assert "共检查 1 道题，发现 0 处错误" in run("check", "--bank", chinese).output
    assert "建议: " in run("check", "--bank", english, "--lang", "zh").output
    assert not CHINESE.search(run("check", "--bank", english).output)
    assert not CHINESE.search(run("check", "--bank", chinese, "--lang", "en").output)
    assert "答案：" in run("preview", "q", "--bank", chinese).output
    assert "已写入" in run("new", chinese, "another").output


@pytest.mark.parametrize(
    ("languages", "said"), [("[zh]", "缺少 `title`"), ("[zh, en]", "`title` is missing")]
)
def test_a_course_that_cannot_be_read(tmp_path, languages, said):
    bank = write_bank(tmp_path, f"languages: {languages}\nchapters: {{}}\n", q=SOUND)
    assert said in run("check", "--bank", bank).output
