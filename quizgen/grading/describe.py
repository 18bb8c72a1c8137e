"""Decisions and submissions in words, for the teacher."""

import re
from textwrap import shorten

from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.marks import column_of
from quizgen.grading.submission import FROM_BROWSER, Submission
from quizgen.language import LANGUAGES, Message, Phrase, join_messages

_PAGES = re.compile(r", pages? (\d+(?:, \d+)*)(?=; |$)")


def source_of(held: Submission) -> Phrase:
    """The records hold it in English."""
    zh = held.source
    if zh.startswith(FROM_BROWSER):
        zh = f"在线提交，回执 {zh.removeprefix(FROM_BROWSER)}"
    elif held.pages:
        zh = _PAGES.sub(lambda found: f" 第 {found[1].replace(', ', '、')} 页", zh)
    return Phrase(held.source, zh)


def origin_of(entry: d.Entry) -> Phrase:
    """The records hold it in English, with the marker's name if one was given."""
    if not (source := entry.source):
        return Phrase("your own", "教师本人")
    if not source.startswith(d.IN_BROWSER):
        return Phrase(f"from {source}", f"来自 {source}")
    if marker := source.removeprefix(d.IN_BROWSER):
        return Phrase(f"from the browser: {marker}", f"网页评阅：{marker}")
    return Phrase("from the browser", "网页评阅")


def describe(entry: d.Entry, exam: Exam) -> Message:
    return _commented(what_was_decided(entry, exam), entry.comment)


def what_was_decided(entry: d.Entry, exam: Exam) -> Message:
    voided = [str(decision.submission) for decision in entry.decisions if isinstance(decision, d.Void)]
    if len(voided) == len(entry.decisions) > 1:
        return Message(f"void submissions {', '.join(voided)}", f"作废答卷 {'、'.join(voided)}")
    if (more := len(entry.decisions) - 1) > 1:
        said = [_decision(entry.decisions[0], exam), Message(f"{more} more", f"另有 {more} 项")]
    else:
        said = [_decision(decision, exam) for decision in entry.decisions]
    return join_messages(said, "; ", "；")


def _commented(said: Message, comment: str) -> Message:
    return Message(f"{said} ({comment})", f"{said.phrase.zh}（{comment}）") if comment else said


def _decision(decision: d.Decision, exam: Exam) -> Message:
    match decision:
        case d.Drop(target):
            what = _target(target, exam)
            return Message(f"drop {what.en}", f"取消 {what.zh}")
        case d.Award(target):
            what = _target(target, exam)
            return Message(f"give everyone the points for {what.en}", f"{what.zh} 全员给分")
        case d.AcceptAnswer() | d.AcceptMistake() | d.AcceptStatement():
            return _acceptance(decision, exam)
        case d.CorrectTemplate(template):
            return Message(f"correct the template {template.id}", f"更正模板 {template.id}")
        case d.SetMark(answers, score, comment):
            what, points = _answers(answers, exam), f"{round(score, 2):g}"
            return _commented(Message(f"give {points} to {what.en}", f"{what.zh} 给 {points} 分"), comment)
        case d.ReadAs(answers, typed):
            what = _answers(answers, exam)
            return Message(f"read {what.en} as `{typed:.200}`", f"{what.zh} 辨认为 `{typed:.200}`")
        case d.SatOnPaper(student, paper):
            return Message(f"record that {student} sat {paper} on paper", f"{student} 纸面作答 {paper}")
    return _about_submission(decision)


def _acceptance(decision: d.Acceptance, exam: Exam) -> Message:
    match decision:
        case d.AcceptAnswer(target, _, value):
            what = _target(target, exam)
            if isinstance(value, list) and all(isinstance(term, str) for term in value):
                value = ", ".join(value)
            return Message(
                f"accept `{value}` for {what.en}, wherever the same question was drawn",
                f"{what.zh} 接受答案 `{value}`（限题目数据相同的试卷）",
            )
        case d.AcceptMistake(target, mistake):
            what = _target(target, exam)
            return Message(
                f"accept the answers of `{mistake}` for {what.en}",
                f"{what.zh} 接受错因 `{mistake}` 对应的答案",
            )
    name, says = decision.statement, _wording(exam, decision.template, decision.statement)
    return Message(
        f"accept the statement `{name}`{says.en} of {decision.template} as true or as false",
        f"{decision.template} 的陈述 `{name}`{says.zh} 判对判错均给分",
    )


def _about_submission(decision: d.AboutSubmission) -> Message:
    number = decision.submission
    match decision:
        case d.Void():
            return Message(f"void submission {number}", f"作废答卷 {number}")
        case d.Choose(_, over):
            others = ", ".join(map(str, over))
            return Message(
                f"count submission {number} in place of {others}", f"以答卷 {number} 为准，不计答卷 {others}"
            )
        case d.Reassign(_, student):
            return Message(
                f"count submission {number} as {student}'s", f"答卷 {number} 改记到 {student} 名下"
            )
    return Message(f"mark submission {number} as it was typed", f"答卷 {number} 按原文评分")


def _target(target: d.Target, exam: Exam) -> Phrase:
    en = zh = target.template if target.slot is None else column_of(exam, target.slot)
    if target.part:
        en, zh = f"{en}, part {target.part}", f"{zh}.{target.part}"
    if target.statement:
        says = _wording(exam, target.template, target.statement)
        en, zh = f"{en}, where `{target.statement}`{says.en} is printed", f"{zh}.{target.statement}{says.zh}"
    return Phrase(en, zh)


def _wording(exam: Exam, template: str, statement: str) -> Phrase:
    """Its start, to follow its ID."""
    if not (found := exam.templates[template].statements.get(statement)):
        return Phrase()
    en, zh = (" ".join(found.says[language].replace("$", "").split()) for language in LANGUAGES)
    return Phrase(f" (“{shorten(en, 50, placeholder='…')}”)", f"（“{zh:.20}{'…' * (len(zh) > 20)}”）")


def _answers(answers: d.Answers, exam: Exam) -> Phrase:
    what = _target(d.Target("", answers.slot, answers.part), exam)
    if isinstance(answers, d.OneAnswer):
        return Phrase(f"{answers.student}'s answer to {what.en}", f"{answers.student} 的 {what.zh}")
    return Phrase(f"identical answers to {what.en}", f"{what.zh} 的相同答案")
