"""Shows what a regrade changed: keys and totals."""

from collections import Counter
from collections.abc import Sequence

from quizgen import answers
from quizgen.api.regrade import Graded
from quizgen.cli.terminal import Voice, count_of, say
from quizgen.grading.marks import Change, Total
from quizgen.grading.revision import by_part
from quizgen.language import Language, Phrase

_MOST_ROWS, _MOST_CHANGES = 30, 10
_NO_OPTION = Phrase("none of the options, so that paper earns the points", "没有正确选项，该卷按满分计")
_UP, _DOWN, _MAX, _PENDING, _HANDED_IN = _WAYS = (
    Phrase("up", "得分提高"),
    Phrase("down", "得分降低"),
    Phrase("in the maximum, not the score", "满分有变"),
    Phrase("only in the points pending", "待评分数有变"),
    Phrase("only in whether work was handed in", "交卷情况有变"),
)


def show_new_keys(graded: Graded, voice: Voice) -> None:
    """Papers with different numbers have different keys, so one paper stands for all."""
    papers = len(graded.marks.exam.papers)
    for first, *others in by_part(graded.new_keys or ()):
        slot, name = first.slot, first.after.name
        voice.say(
            f"\nThe key of Q{slot + 1}.{name} changed on {len(others) + 1} of {count_of(papers, 'paper')}.",
            f"\n{papers} 份试卷中，有 {len(others) + 1} 份的 Q{slot + 1}.{name} 答案已改变。",
            "bold",
        )
        voice.say(
            f"  On {first.paper}, as {first.after.label}:",
            f"  试卷 {first.paper} 的第 {first.after.label} 题：",
        )
        for when, part in ((Phrase("was", "原为"), first.before), (Phrase("now", "现为"), first.after)):
            keys = [answers.as_typed(part.form, key, voice.language) for key in part.keys]
            keys = [_NO_OPTION[voice.language]] if part.is_unanswerable else keys
            voice.say(f"    {when.en}  {' or '.join(keys)}", f"    {when.zh}  {' 或 '.join(keys)}")
        if first.loses_working:
            voice.say(
                "  Its worked solution is still the old key's, so it is left out. "
                "Edit `solution` too, and correct it again.",
                "  原解答过程是按旧答案写的，已不再显示。请一并修改 `solution`，然后再次更正。",
            )
    if graded.new_keys is not None and not graded.new_keys:
        voice.say("No key changed.", "答案均无变化。")


def show_changes(changes: Sequence[Change], voice: Voice) -> bool:
    if not changes:
        return False
    counts = Counter(map(_way, changes))
    ways = [(counts[way], way) for way in _WAYS if counts[way]]
    voice.say(
        f"\n{count_of(len(changes), 'total')} changed: {', '.join(f'{n} {way.en}' for n, way in ways)}.",
        f"\n{len(changes)} 人的成绩有变化：{'，'.join(f'{n} 人{way.zh}' for n, way in ways)}。",
        "bold",
    )
    # Those who lose points come to ask why, so a long list is cut from the other end.
    shown = changes if len(changes) <= _MOST_ROWS else sorted(changes, key=_gain)[:_MOST_CHANGES]
    width = max(len(change.student) for change in shown)
    for change in shown:
        before, after = (total_text(total, voice.language) for total in (change.before, change.after))
        say(f"  {change.student:{width}}  {before} -> {after}")
    if more := len(changes) - len(shown):
        voice.say(
            f"  and {more} more who did no worse; the new totals are in grades.csv",
            f"  另有 {more} 人未列出（以上是降分最多或加分最少的）；新的总分见 grades.csv",
        )
    return True


def _way(change: Change) -> Phrase:
    if gain := _gain(change):
        return _UP if gain > 0 else _DOWN
    if not (change.before and change.after):
        return _HANDED_IN
    return _PENDING if change.before.max == change.after.max else _MAX


def _gain(change: Change) -> float:
    before, after = (total.score if total else 0.0 for total in (change.before, change.after))
    return after - before


def total_text(total: Total | None, language: Language) -> str:
    if total is None:
        return Phrase("nothing handed in", "未交卷")[language]
    pending = Phrase(f" (+{total.pending:g} pending)", f"（另有 {total.pending:g} 分待评）")[language]
    return f"{total.score:g}/{total.max:g}" + pending * bool(total.pending)
