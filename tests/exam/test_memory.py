from itertools import islice

import pytest

from quizgen.bank import load_bank
from quizgen.exam import papers

GIVEN = """topic: 1.sums
given:
  a: {one_of: [1, 1.0, 2, 3]}
  row: {between: [1, 2], shape: 2}
require: a + sum(row) != 5
text: Take <<a>> and <<row>>.
parts:
"""
PARTS = {
    "typed": "  n: {kind: number, ask: Add them., answer: a + sum(row), solution: <<answer>>}",
    "lettered": "  n: {kind: choice, ask: Pick, options: {w: w, x: x, z: z}, answer: \"'x'\", solution: S}",
}
COURSE = "title: Sums\nchapters:\n  1: {title: One, topics: {1.sums: {title: Sums}}}\n"


def template_with(folder, parts):
    (folder / "course.yaml").write_text(COURSE, "utf-8")
    (folder / "own.yaml").write_text(GIVEN + PARTS[parts], "utf-8")
    return load_bank([folder]).prepare("own")


def drawn_by_a_class(template, memory):
    """Three each, so that a stream left in another place would show."""
    streams = (papers.stream("seed", number) for number in range(20))
    return [list(islice(papers.variants(template, None, rng, "en", memory), 3)) for rng in streams]


@pytest.mark.parametrize("parts", PARTS)
def test_a_remembered_variant_is_the_one_that_would_have_been_solved(tmp_path, parts):
    template = template_with(tmp_path, parts)
    assert repr(drawn_by_a_class(template, {})) == repr(drawn_by_a_class(template, None))


def test_a_class_solves_each_variant_once(tmp_path):
    questions = [one for own in drawn_by_a_class(template_with(tmp_path, "typed"), {}) for one in own]
    assert len(set(map(id, questions))) == len(set(map(repr, questions))) < 16
