"""Shows what a regrade changed: keys and totals."""

from quizgen import answers
from quizgen.api.grade import Graded
from quizgen.cli.terminal import count_of, say
from quizgen.grading.marks import Change, Total
from quizgen.grading.revision import KeyChange

_MOST_ROWS, _MOST_CHANGES = 30, 10


def show_new_keys(graded: Graded) -> None:
    """Papers with different numbers have different keys, so one paper stands for all."""
    by_part: dict[tuple[int, str], list[KeyChange]] = {}
    for change in graded.new_keys or ():
        by_part.setdefault((change.slot, change.after.name), []).append(change)
    papers = len(graded.marks.exam.papers)
    for (slot, name), (first, *others) in by_part.items():
        say(
            f"\nThe key of Q{slot + 1}.{name} changed on {len(others) + 1} of {count_of(papers, 'paper')}.",
            "bold",
        )
        say(f"  On {first.paper}, as {first.after.label}:")
        for when, part in (("was", first.before), ("now", first.after)):
            say(f"    {when}  {' or '.join(answers.as_typed(part.form, key) for key in part.keys)}")
    if graded.new_keys is not None and not by_part:
        say("No key changed.")


def show_changes(graded: Graded) -> bool:
    changes = [change for change in graded.changes if change.before or not graded.recorded]
    if changes:
        up, down = sum(_gain(c) > 0 for c in changes), sum(_gain(c) < 0 for c in changes)
        counts = {"up": up, "down": down, "with the same score": len(changes) - up - down}
        ways = ", ".join(f"{count} {way}" for way, count in counts.items() if count)
        say(f"\n{count_of(len(changes), 'total')} changed: {ways}.", "bold")
        # Those who lose points come to ask why, so a long list is cut from the other end.
        shown = changes if len(changes) <= _MOST_ROWS else sorted(changes, key=_gain)[:_MOST_CHANGES]
        width = max(len(change.student) for change in shown)
        say(
            "\n".join(
                f"  {c.student:{width}}  {total_text(c.before)} -> {total_text(c.after)}" for c in shown
            )
        )
        if len(shown) < len(changes):
            say(f"  and {len(changes) - len(shown)} more who did no worse; the new totals are in grades.csv")
    return bool(changes)


def _gain(change: Change) -> float:
    before, after = (total.score if total else 0.0 for total in (change.before, change.after))
    return after - before


def total_text(total: Total | None) -> str:
    if total is None:
        return "nothing handed in"
    return f"{total.score:g}/{total.max:g}" + f" (+{total.pending:g} pending)" * bool(total.pending)
