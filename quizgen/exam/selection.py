"""Chooses an exam's templates."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np

from quizgen.bank import Bank, SectionKind, Template
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exam.blueprint import SectionPlan
from quizgen.language import Message, join_messages

_STAR_WEIGHT = 4
# The scarcest sections come first, to be chosen before other questions rule theirs out.
_SHARES: dict[SectionKind, float] = {"drawing": 0.08, "short": 0.12, "calculation": 0.4, "choice": 0.4}
_RANKS = {kind: rank for rank, kind in enumerate(_SHARES)}
_Item = TypeVar("_Item")


def topics_in(bank: Bank, chapters: Sequence[int], topics: Sequence[str]) -> list[str]:
    """The topics named, and all those of each chapter in which none is named."""
    course = bank.course
    for chapter in chapters:
        if chapter not in course.chapters:
            raise QuizgenError(
                f"there is no chapter {chapter}; the course has {_listed(course.chapters)}",
                f"没有第 {chapter} 章；本课程的章节为 {_listed(course.chapters)}",
            )
    for topic in topics:
        if topic not in course.topics:
            mend = did_you_mean(topic, course.topics) or Message(
                "; `quizgen list` shows them", "；可用 `quizgen list` 查看"
            )
            raise QuizgenError(Message(f"there is no topic `{topic}`", f"没有知识点 `{topic}`") + mend)
    whole = set(chapters or (() if topics else course.chapters)) - {course.chapter_of[t] for t in topics}
    return [topic for topic in course.topics if topic in topics or course.chapter_of[topic] in whole]


def _clash(one: Template, other: Template) -> bool:
    return one.gives_away(other) or other.gives_away(one)


def _why_not_together(one: Template, other: Template) -> Message | None:
    if one.is_pool and one.id == other.id:
        return Message(f"the pool `{one.id}` is on the paper already", f"试卷中已经有概念题 `{one.id}`")
    if _clash(one, other):
        return Message(
            f"`{one.id}` and `{other.id}` can't share a paper: one gives away the other's answer",
            f"`{one.id}` 和 `{other.id}` 不能出在同一份试卷中：其中一道会泄露另一道的答案",
        )
    return None


@dataclass
class Selection:
    """Grows one question at a time, always where the paper is thinnest."""

    bank: Bank
    rng: np.random.Generator
    by_topic: bool = False
    """Balances over topics first, rather than over chapters."""
    thrifty: bool = False
    """Prefers templates that rule out few others, for when there are hardly enough."""
    chosen: list[Template] = field(default_factory=list)

    def fix(self, *templates: Template) -> None:
        """Takes them all, or names every pair that can't share a paper."""
        clashes: list[Message] = []
        for template in templates:
            clashes += filter(None, (_why_not_together(template, other) for other in self.chosen))
            self.chosen.append(template)
        if clashes:
            raise QuizgenError(join_messages(dict.fromkeys(clashes)))

    def add(
        self, candidates: Sequence[Template], can_repeat: Callable[[Template, int], bool] = lambda *_: False
    ) -> Template | None:
        """`can_repeat` says whether a template can give so many different questions."""
        uses = Counter(template.id for template in self.chosen)
        shown = frozenset().union(*(template.shown_tags for template in self.chosen))
        tested = frozenset().union(*(template.tested_tags for template in self.chosen))
        # A pool's tags stand for its statements, and its second question has other statements.
        free = [
            t
            for t in candidates
            if (shown.isdisjoint(t.tested_tags) and tested.isdisjoint(t.shown_tags))
            or (t.is_pool and uses[t.id])
        ]
        while free:
            # A pool's other statements are more of a new question than other numbers are.
            least_used = _least(free, lambda t: (uses[t.id], uses[t.id] > 0 and not t.is_pool))
            template = self._best(_least_in_the_way(least_used) if self.thrifty else least_used)
            if not uses[template.id] or can_repeat(template, uses[template.id] + 1):
                self.chosen.append(template)
                return template
            free = [other for other in free if other is not template]
        return None

    def _best(self, candidates: list[Template]) -> Template:
        course = self.bank.course
        topics = Counter(template.topic for template in self.chosen)
        chapters = Counter(course.chapter_of.get(template.topic) for template in self.chosen)
        sections = Counter(template.section_kind for template in self.chosen)
        if self.by_topic:
            candidates = _least(candidates, lambda t: topics[t.topic])
        candidates = _least(candidates, lambda t: chapters[course.chapter_of[t.topic]])
        candidates = _least(candidates, lambda t: _fullness(t.section_kind, sections[t.section_kind]))
        candidates = _least(candidates, lambda t: topics[t.topic])
        rivals = Counter(template.topic for template in candidates)
        stars = [_STAR_WEIGHT if course.topics[template.topic].starred else 1 for template in candidates]
        weights = np.array(stars) / [rivals[template.topic] for template in candidates]
        return candidates[self.rng.choice(len(candidates), p=weights / weights.sum())]


def most_on_a_paper(bank: Bank, names: Collection[str]) -> int:
    """How many of these templates can be set together, once each."""
    selection = Selection(bank, np.random.default_rng(0), thrifty=True)
    while selection.add([bank.templates[name] for name in names]):
        pass
    return len(selection.chosen)


def _fullness(kind: SectionKind, count: int) -> tuple[float, int]:
    """How long the paper must be for this section to be due another question."""
    return (count + 0.5) / _SHARES[kind], _RANKS[kind]


def candidates_for(bank: Bank, plan: SectionPlan, allowed: Collection[str]) -> list[Template]:
    topics = set(topics_in(bank, plan.chapters, plan.topics))
    return [
        template
        for template in bank.templates.values()
        if template.id in allowed
        and template.topic in topics
        and plan.takes(template)
        and (not plan.starred or bank.course.topics[template.topic].starred)
    ]


def _least_in_the_way(templates: list[Template]) -> list[Template]:
    """Ruling out one other costs nothing, since only one of the two could be set anyway."""
    showing = Counter(tag for template in templates for tag in template.shown_tags)
    testing = Counter(tag for template in templates for tag in template.tested_tags)

    def ruled_out(template: Template) -> int:
        itself = 2 * len(template.shown_tags & template.tested_tags)
        given_away = sum(testing[tag] for tag in template.shown_tags)
        giving_away = sum(showing[tag] for tag in template.tested_tags)
        return max(given_away + giving_away - itself, 1)

    return _least(templates, ruled_out)


def _least(items: list[_Item], measure: Callable[[_Item], int | tuple[float, int]]) -> list[_Item]:
    measures = list(map(measure, items))
    lowest = min(measures)
    return [item for item, own in zip(items, measures, strict=True) if own == lowest]


def _listed(numbers: Collection[int]) -> str:
    return ", ".join(map(str, numbers))
