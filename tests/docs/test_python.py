"""The names that `quizgen` exports, and the page that documents them."""

import ast
import re
import shutil
from importlib import import_module
from pathlib import Path

import quizgen
from tests.docs import manual

PAGE = manual.DOCS / "python.md"


def test_type_checkers_see_the_names_that_programs_get():
    source = ast.parse(Path(quizgen.__file__).read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(source) if isinstance(node, ast.ImportFrom)]
    declared = {alias.asname: node.module for node in imports for alias in node.names if alias.asname}
    assert sorted(declared) == dir(quizgen)
    for name, module in declared.items():
        assert getattr(quizgen, name) is getattr(import_module(module), name)


def test_every_name_and_method_is_documented():
    methods = [name for kind in (quizgen.Practice, quizgen.Sitting) for name in vars(kind) if name[0] != "_"]
    words = set(re.findall(r"\w+", PAGE.read_text(encoding="utf-8")))
    assert {*dir(quizgen), *methods} - words == set()


def test_the_examples_run(tmp_path, monkeypatch, capsys):
    written_by_grading = shutil.ignore_patterns("*.sqlite*", "marking", "results", "exports")
    shutil.copytree(manual.ROOT / "examples", tmp_path / "examples", ignore=written_by_grading)
    monkeypatch.chdir(tmp_path)
    exec("\n".join(manual.blocks(PAGE, "python")), {})
    printed = capsys.readouterr().out
    assert "\nweak\n" in printed
    assert re.findall(r"-00\d (\w+) ", printed)[-3:] == ["submitted", "ready", "ready"]
    assert [one.student.name for one in quizgen.grade("quiz").marks.students] == ["王芳"]
