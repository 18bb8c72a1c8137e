import shutil

import pytest

import quizgen
from quizgen.files.exports import writing
from quizgen.workers import processes
from tests.grading.sitting import BANK

PICTURED = """topic: 1.sums
given: {count: {between: [1, 3]}}
text: '![](a.svg) Take <<count>>.'
parts:
  n: {kind: integer, ask: How many, answer: count, solution: So.}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """In Chinese and shuffled, with a picture, templates set twice, and a correction."""
    root = tmp_path_factory.mktemp("workers")
    bank = shutil.copytree(BANK, root / "bank")
    (bank / "pictured.yaml").write_text(PICTURED, "utf-8")
    (bank / "a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "utf-8")
    options = {"n": 6, "variants": 3, "lang": "zh", "shuffle": True, "pdf": False, "seed": 1}
    made = quizgen.make(only="conv,ideas,pictured", bank=bank, out=root / "exam", **options)
    fixed = root / "conv.yaml"
    fixed.write_text((BANK / "conv.yaml").read_text("utf-8").replace("4 * values", "2 * values"), "utf-8")
    quizgen.Adjuster(made.folder).correct("conv", fixed)
    return made.folder


def exported(folder, format):
    result = quizgen.export(folder, format, variants=6)
    (path,) = result.files
    return path.read_bytes(), [note.phrase for note in result.notes]


@pytest.mark.parametrize("format", ["moodle", "qti"])
def test_workers_export_what_one_process_does(folder, format, monkeypatch):
    alone = exported(folder, format)
    monkeypatch.setattr(processes, "worker_count", lambda wanted: 2)
    # Only here, so that workers that fail can't be made up for unnoticed.
    monkeypatch.setattr(writing.Source, "variants", lambda _: pytest.fail("not done by a worker"))
    assert exported(folder, format) == alone
