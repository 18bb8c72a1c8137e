"""Which questions a blueprint gets, and in which order they stand."""

import pytest

import quizgen
from quizgen.errors import QuizgenError
from tests.authoring import COURSE, write_bank

TWO_TOPICS = COURSE.replace("{title: T}", "{title: T}, u: {title: U}")
SUM = "parts: {a: {kind: integer, answer: 1}}\n"
CHOICE = "parts: {a: {kind: choice, options: {x: X, y: Y}, answer: x}}\n"
MULTI = "parts: {a: {kind: multi, options: {x: X, y: Y}, answer: '[x]'}}\n"
JUDGED = "parts: {a: {kind: truefalse, answer: true}}\n"


@pytest.fixture
def chosen(tmp_path_factory):
    def chosen(blueprint, seed=1, course=TWO_TOPICS, **templates):
        """A template whose name starts with `u` or `v` is on that topic."""
        folder = tmp_path_factory.mktemp("arranged")
        bank = write_bank(folder / "bank", course, **templates)
        for path in bank.glob("[uv]*.yaml"):
            path.write_text(path.read_text("utf-8").replace("topic: t", f"topic: {path.name[0]}"), "utf-8")
        (folder / "plan.yaml").write_text(blueprint, encoding="utf-8")
        made = quizgen.make(bank=bank, blueprint=folder / "plan.yaml", seed=seed, pdf=False, out=folder / "e")
        return [question.template for question in made.papers[0].questions]

    return chosen


@pytest.mark.parametrize("seed", range(3))
def test_questions_stand_by_form_and_then_in_the_courses_order(chosen, seed):
    order = {"t1": CHOICE, "u1": CHOICE, "t2": MULTI, "u2": MULTI, "t3": JUDGED, "t4": SUM, "u4": SUM}
    assert chosen("sections: [{title: All, count: 7}]", seed, **order) == list(order)


def test_a_section_that_is_all_fixed_keeps_its_written_order(chosen):
    assert chosen("sections: [{title: All, fixed: [u, t]}]", t=CHOICE, u=SUM) == ["u", "t"]


@pytest.mark.parametrize("seed", range(4))
def test_questions_are_chosen_to_fit_the_duration(chosen, seed):
    slow = {f"slow{n}": f"minutes: 30\n{SUM}" for n in range(3)}
    plan = "duration: 10\nsections: [{count: 1}]"
    assert chosen(plan, seed, quick=f"minutes: 10\n{SUM}", **slow) == ["quick"]


@pytest.mark.parametrize(
    ("kind", "cause"),
    [("choice", "section 2 asks for 1 questions, but none can be had"), ("multi", "no question in the bank")],
)
def test_an_empty_section_says_whether_its_questions_are_missing_or_given_away(chosen, kind, cause):
    with pytest.raises(QuizgenError, match=cause):
        plan = f"sections: [{{fixed: [shower]}}, {{kinds: {kind}, count: 1}}]"
        chosen(plan, shower=f"shows: [x]\n{SUM}", asker=f"tests: [x]\n{CHOICE}")


def test_a_section_with_only_its_fixed_question_counts_it(chosen):
    with pytest.raises(QuizgenError, match="only 1 can be had"):
        chosen("sections: [{kinds: multi, fixed: [t], count: 2}]", t=SUM)


@pytest.mark.parametrize(("scope", "from_second"), [("chapters: 1-2", 3), ("topics: [t, v, u]", 2), ("", 3)])
def test_questions_are_spread_over_chapters_unless_only_topics_are_named(chosen, scope, from_second):
    course = (
        COURSE.replace("{title: T}", "{title: T}, v: {title: V}")
        + "  2: {title: Two, topics: {u: {title: U}}}"
    )
    templates = {f"{topic}{n}": SUM for topic in "tuv" for n in range(3)}
    names = chosen(f"sections: [{{count: 6, {scope}}}]", course=course, **templates)
    assert sum(name[0] == "u" for name in names) == from_second


@pytest.mark.parametrize("seed", range(2))
def test_a_starred_section_takes_starred_topics_alone(chosen, seed):
    course = TWO_TOPICS.replace("title: U", "title: U, starred: true")
    names = chosen("sections: [{starred: true, count: 2}]", seed, course, t=SUM, u1=SUM, u2=SUM)
    assert sorted(names) == ["u1", "u2"]


def test_a_template_with_two_variants_is_not_set_three_times(chosen):
    with pytest.raises(QuizgenError, match="can be had without repeating"):
        chosen("sections: [{count: 3}]", t=f"given: {{n: {{one_of: [1, 2]}}}}\ntext: Take <<n>>.\n{SUM}")
