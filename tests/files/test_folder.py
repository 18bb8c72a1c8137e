import gc
import json

import pytest

import quizgen
from quizgen.files.folder import ExamFolder


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    out = tmp_path_factory.mktemp("folder") / "exam"
    only = "diagram-attention-draw,batchnorm-matrix"
    return ExamFolder(out), quizgen.make(only=only, variants=4, seed=1, pdf=False, out=out).exam


def copy_with(content, tmp_path):
    folder = ExamFolder(tmp_path)
    folder.exam_file.write_bytes(content)
    return folder


def test_each_paper_comes_back_as_it_was_drawn(made, tmp_path):
    folder, drawn = made
    loaded = folder.load()
    assert loaded.papers == drawn.papers
    ExamFolder(tmp_path).save(loaded)
    assert ExamFolder(tmp_path).exam_file.read_bytes() == folder.exam_file.read_bytes()


def test_papers_share_only_questions_that_are_written_alike(made, tmp_path):
    written = json.loads(made[0].exam_file.read_bytes())
    question = written["papers"][0]["questions"][0]
    for paper, value in zip(written["papers"], (1, 1, 1.0, True), strict=True):
        paper["questions"] = [question | {"givens": {"x": value}}]
    exam = copy_with(json.dumps(written).encode(), tmp_path).load()
    questions = [paper.questions[0] for paper in exam.papers]
    assert questions[0] is questions[1]
    assert [repr(question.givens["x"]) for question in questions] == ["1", "1", "1.0", "True"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: b"[]",
        lambda content: content[:-100],
        lambda content: b"\xff" + content,
        lambda content: content.replace(b'"questions":[', b'"questions":[7,'),
    ],
)
def test_a_damaged_exam_is_named_and_leaves_the_collector_on(made, tmp_path, damage):
    with pytest.raises(quizgen.QuizgenError, match=r"exam\.json is damaged"):
        copy_with(damage(made[0].exam_file.read_bytes()), tmp_path).load()
    assert gc.isenabled()


def test_an_exam_saved_with_a_byte_order_mark_opens(made, tmp_path):
    folder, drawn = made
    assert copy_with(b"\xef\xbb\xbf" + folder.exam_file.read_bytes(), tmp_path).load().papers == drawn.papers
