"""What the shipped bank promises. `quizgen check`, which CI runs, tries each template."""

from collections import Counter

import numpy as np
import pytest

from quizgen.answers import Verdict, judge
from quizgen.api.arguments import no_progress
from quizgen.api.drawing import plan_exam, with_more_papers
from quizgen.api.request import Request
from quizgen.bank import load_bank
from quizgen.exam.question import draw


@pytest.fixture(scope="module")
def bank():
    return load_bank()


def test_every_topic_is_covered_in_each_of_its_kinds(bank):
    covered = {(template.topic, style) for template in bank.templates.values() for style in template.styles}
    assert len(bank.course.topics) == 117
    assert {(name, kind) for name, topic in bank.course.topics.items() for kind in topic.kinds} <= covered


def test_starred_topics_have_three_templates_or_more(bank):
    counts = Counter(template.topic for template in bank.templates.values())
    assert [name for name, topic in bank.course.topics.items() if topic.starred and counts[name] < 3] == []


def test_the_banks_size(bank):
    templates = bank.templates.values()
    assert len(templates) >= 240
    assert sum(template.is_parametrized for template in templates) >= 110
    assert sum("expression" in template.kinds for template in templates) >= 15


def test_every_named_mistake_is_made_somewhere(bank):
    made = {name for template in bank.templates.values() for name in template.mistakes}
    assert bank.mistakes.keys() - made == {"unchanged"}


@pytest.mark.parametrize(("language", "auto_only"), [("en", False), ("zh", True)])
@pytest.mark.parametrize("chapter", range(1, 15))
def test_every_chapter_makes_a_quiz_without_repeats(bank, chapter, language, auto_only):
    exam = plan_exam(bank, Request(chapters=(chapter,), n=10, auto_only=auto_only), language, seed=1)
    (paper,) = with_more_papers(exam, [None], no_progress).papers
    assert len({question.template for question in paper.questions}) == 10


@pytest.mark.parametrize(
    ("shows", "tests"),
    [
        ("diagram-seq2seq-error", "diagram-rnn-complete"),
        ("diagram-seq2seq-label", "diagram-rnn-error"),
        ("diagram-seq2seq-label", "diagram-attention-complete"),
        ("lstm-backward-step", "lstm-gru-params"),
        ("lstm-vector-gates", "gru-lstm-compare-explain"),
        ("attention-basic-concepts", "diagram-attention-error"),
    ],
)
def test_a_question_that_prints_anothers_answer_is_kept_from_it(bank, shows, tests):
    assert bank.templates[shows].gives_away(bank.templates[tests])


@pytest.mark.parametrize(
    ("name", "mistake", "part"),
    [
        ("infonce-from-embeddings", "dot-product-for-cosine", "far"),
        ("conv-stack-sizes", "padded-one-side", "after_1"),
        ("lstm-scalar-step", "rnn-bias-dropped", "g"),
        ("rnn-scalar-steps", "state-tanh-omitted", "state[1]"),
        ("vanishing-tanh-chain", "recurrent-weight-omitted", "reach"),
        ("two-layer-net-step", "score-bias-dropped", "y_hat"),
        ("shared-input-backprop", "upstream-factor-forgotten", "dz"),
        ("ffn-one-token", "ffn-biases-dropped", "hidden"),
    ],
)
def test_a_mistake_shows_in_the_part_where_it_is_made(bank, name, mistake, part):
    rng = np.random.default_rng(1)
    assert all(part in draw(bank.templates[name], rng).worked.slips[mistake] for _ in range(40))


def test_a_count_of_bytes_may_be_given_with_its_unit(bank):
    exam = plan_exam(bank, Request(only=("dataset-memory",), n=1), "en", seed=1)
    part = with_more_papers(exam, [None], no_progress).papers[0].parts[0]
    for unit in ("B", "bytes", "字节"):
        assert judge(part.form, part.keys[0], f"{part.keys[0].value} {unit}").verdict is Verdict.CORRECT


def test_no_mistake_speaks_of_filters_in_the_chapters_on_sequences(bank):
    templates = [one for one in bank.templates.values() if one.topic.startswith(("8.", "9."))]
    reasons = [bank.mistakes[name].why for template in templates for name in template.mistakes]
    assert [why.en for why in reasons if "filter" in why.en or "卷积核" in why.zh] == []


def drawn(bank, name, count):
    request = Request((), (), (name,), (), 1, None, False, None, None)
    exam = with_more_papers(plan_exam(bank, request, "en", "seed"), [None] * count, no_progress)
    return [paper.questions[0] for paper in exam.papers]


@pytest.mark.parametrize(
    "name", ["diagram-inception-label", "diagram-attention-label", "infonce-from-embeddings"]
)
def test_no_one_answer_is_right_on_half_the_papers(bank, name):
    parts = [part for question in drawn(bank, name, 100) for part in question.parts]
    said = Counter((p.name, p.lettered[p.shown].text if p.options else p.shown) for p in parts)
    assert max(said.values()) < 50


def test_the_width_of_the_output_cannot_be_read_off_as_the_windows_column(bank):
    assert all(q.parts[1].keys[0].value > q.givens["col"] for q in drawn(bank, "figure-conv-window", 40))
