import gc
import json
import pickle
from dataclasses import replace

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


def test_an_outline_is_the_same_exam_wherever_it_is_used(made):
    folder, drawn = made
    outline = folder.outline()
    assert outline.papers == drawn.papers and drawn.papers == outline.papers
    assert outline.papers[0] != replace(outline.papers[0], questions=outline.papers[1].questions)
    assert pickle.loads(pickle.dumps(outline.papers[2])) == drawn.papers[2]
    assert outline.papers[1].questions[::-1] == drawn.papers[1].questions[::-1]


def test_damage_in_one_paper_shows_in_an_outline_when_that_paper_is_used(made, tmp_path):
    written = json.loads(made[0].exam_file.read_bytes())
    del written["papers"][1]["questions"][0]["parts"]
    first, second, *_ = copy_with(json.dumps(written).encode(), tmp_path).outline().papers
    assert first == made[1].papers[0]
    with pytest.raises(quizgen.QuizgenError, match=r"exam\.json is damaged"):
        len(second.parts)


def test_adding_a_paper_leaves_the_others_as_they_were_written(made, tmp_path):
    written = json.loads(made[0].exam_file.read_bytes())
    folder = copy_with(json.dumps(written, indent=1).encode(), tmp_path)
    before = [[question.digest for question in paper.questions] for paper in folder.load().papers]
    added = quizgen.add_papers(tmp_path, students=[("7", "Late")], pdf=False)
    after = json.loads(folder.exam_file.read_bytes())
    assert after["papers"].pop()["student"] == {"id": "7", "name": "Late"}
    assert after == written
    assert [[question.digest for question in paper.questions] for paper in folder.load().papers[:4]] == before
    assert added.exam.papers == folder.load().papers
