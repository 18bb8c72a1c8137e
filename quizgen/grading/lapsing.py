"""Whether a person's mark outlasts a change to the key that it was given against."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from quizgen import answers
from quizgen.exam.model import Exam, Paper, Part
from quizgen.grading import notes
from quizgen.grading.decisions import AboutKeys, Entry, SetMark, standing_in
from quizgen.grading.judging import matches
from quizgen.grading.marks import Mark, Outcome
from quizgen.grading.revision import revise
from quizgen.language import Language


def as_keyed_by(decisions: Sequence[AboutKeys], exam: Exam, paper: Paper, mark: Mark) -> Part:
    """The mark's part with the keys that these decisions gave it. `exam` and `paper` are as printed."""
    alone = replace(exam, papers=(paper.only({mark.question.slot}),))
    return next(part for part in revise(alone, decisions).exam.papers[0].parts if part.name == mark.part.name)


def has_lapsed(given: SetMark, then: Part, now: Mark) -> bool:
    """`now` is the automatic mark. Where that is pending, only a person can tell what the change means."""
    old, new, most = _credited(then), _credited(now.part), now.part.points
    if now.verdict is Outcome.PENDING:
        return bool((new - old and given.score < most) or (old - new and given.score > 0))
    if any(matches(then, key, now.typed) for key in then.keys):
        return now.score < most
    # Part marks for a near miss must not hold down an answer that the new key makes better.
    return now.score == most or (old != new and now.score > given.score)


def marked_again(mark: Mark, language: Language) -> Mark:
    """Says why an answer that was marked waits again."""
    why = notes.KEY_CHANGED[language]
    doubt = "" if mark.doubt == notes.NOT_ENTERED[language] else mark.doubt
    return replace(
        mark,
        has_lapsed=True,
        doubt=mark.doubt and notes.joined([why, doubt], language),
        comment=notes.joined([why, mark.comment], language),
    )


def rekeyed_since(exam: Exam, entries: Sequence[Entry], seen: int) -> set[tuple[int, str]]:
    """By slot and name, the parts whose keys on any paper have changed since the entry with this number."""
    later = takewhile(lambda entry: entry.number > seen, reversed(entries))
    if not any(isinstance(decision, AboutKeys) for entry in later for decision in entry.decisions):
        return set()
    keys = [(entry.number, one) for entry, one in standing_in(entries) if isinstance(one, AboutKeys)]
    before, after = [one for number, one in keys if number <= seen], [one for _, one in keys]
    papers = zip(revise(exam, before).exam.papers, revise(exam, after).exam.papers, strict=True)
    return {
        (old.slot, then.name)
        for earlier, later in papers
        for old, new in zip(earlier.questions, later.questions, strict=True)
        for then, now in zip(old.parts, new.parts, strict=True)
        if then is not now and _credited(then) != _credited(now)
    }


def _credited(part: Part) -> set[str]:
    """What earns points. Rewording a model answer or a rubric leaves it the same."""
    if not answers.is_automatic(part.form.kind):
        return {item.id for item in part.rubric}
    if part.form.kind == "text":
        return {term for key in part.keys for term in key.value}
    return {answers.as_typed(part.form, key) for key in part.keys}
