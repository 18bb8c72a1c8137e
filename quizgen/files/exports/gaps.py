"""A part as the gaps that a platform can mark, and what is lost on the way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from quizgen import answers
from quizgen.answers import Key
from quizgen.answers.entries import Entry, entries
from quizgen.exam.model import Exam, Part, Question, Slip
from quizgen.files.exports.job import listing
from quizgen.language import Message, Phrase

_DIAGNOSIS = Phrase("{did}. {why}", "{did}。{why}")
_LOST_BY_HAND = {
    "expression": Message(
        "Formulas can't be checked for equivalence, so a person marks them against the key",
        "平台无法判断公式是否等价，需对照参考答案人工评分",
    ),
    "diagram": Message(
        "Diagrams can't be marked by their structure, so a person marks them by the rubric",
        "平台无法按结构评判作图，需按评分细则人工评分",
    ),
    "open": Message(
        "A person marks these by the rubric, as on paper", "与纸质试卷一样，需按评分细则人工评分"
    ),
}


@dataclass(frozen=True)
class Response:
    """An option, a term or a number, and the share of its gap's points that it earns."""

    text: str
    share: float
    feedback: str = ""
    """Markdown, as an option's text is."""
    number: Entry | None = None


@dataclass(frozen=True)
class Gap:
    kind: Literal["number", "term", "choice", "multi", "truefalse"]
    responses: tuple[Response, ...]
    """Options are in printed order. Otherwise the keys come first, and then the mistakes."""
    place: tuple[int, ...] = ()

    @property
    def right(self) -> list[Response]:
        return [response for response in self.responses if response.share == 1]


def gaps_of(exam: Exam, part: Part) -> tuple[Gap, ...]:
    """Empty if a person has to mark the part."""
    match part.form.kind:
        case "choice" | "multi" as kind:
            keys = part.keys[:1] if kind == "multi" else part.keys
            return (Gap(kind, tuple(_options(exam, part, keys))),)
        case "truefalse":
            right = {key.value for key in part.keys}
            names = {truth: answers.display(part.form, Key(truth), exam.language) for truth in (True, False)}
            return (Gap("truefalse", tuple(Response(names[truth], truth in right) for truth in names)),)
        case "text":
            terms = [Response(term, 1) for key in part.keys for term in key.value]
            terms += [_slipped(exam, slip, term) for slip in part.slips for term in slip.key.value]
            return (Gap("term", tuple(terms)),)
    return _numbers(exam, part)


def _options(exam: Exam, part: Part, keys: tuple[Key, ...]) -> Iterator[Response]:
    for letter, option in part.lettered.items():
        slip = next((slip for slip in part.slips if slip.key.value == letter), None)
        is_right = any(letter in key.value for key in keys)
        if slip and not is_right:
            yield _slipped(exam, slip, option.text)
        else:
            yield Response(option.text, is_right, option.why)


def _numbers(exam: Exam, part: Part) -> tuple[Gap, ...]:
    keys = [entries(part.form, key) for key in part.keys]
    if len({tuple(entry.place for entry in key) for key in keys}) > 1:
        return ()
    gaps = []
    for accepted in zip(*keys, strict=True):
        responses = [Response(plain(entry.value), 1, number=entry) for entry in dict.fromkeys(accepted)]
        # One entry of a matrix is too little to tell a mistake by.
        for slip in () if accepted[0].place else part.slips:
            (entry,) = entries(part.form, slip.key)
            responses.append(_slipped(exam, slip, plain(entry.value), entry))
        gaps.append(Gap("number", tuple(responses), accepted[0].place))
    return tuple(gaps)


def _slipped(exam: Exam, slip: Slip, text: str, number: Entry | None = None) -> Response:
    return Response(text, exam.mistakes[slip.mistake].credit, diagnosis(exam, slip), number)


def diagnosis(exam: Exam, slip: Slip) -> str:
    mistake, language = exam.mistakes[slip.mistake], exam.language
    did = mistake.did[language].strip()
    return _DIAGNOSIS[language].format(did=did[:1].upper() + did[1:], why=mistake.why[language].strip())


def plain(number: Decimal) -> str:
    return f"{number:f}"


def has_credit(exam: Exam, part: Part) -> bool:
    return any(exam.mistakes[slip.mistake].credit for slip in part.slips)


class Losses:
    """What a format can't carry, each with the questions that it bears on."""

    def __init__(self) -> None:
        self._places: dict[str, set[tuple[int, str]]] = defaultdict(set)

    def add(self, what: str, question: Question, part: Part | None = None) -> None:
        self._places[what].add((question.number, part.label if part else str(question.number)))

    def add_common(self, exam: Exam, question: Question, part: Part, gaps: Iterable[Gap]) -> None:
        for what in _lost(exam, part, tuple(gaps)):
            self.add(what, question, part)

    def update(self, other: "Losses") -> None:
        for what, places in other._places.items():
            self._places[what] |= places

    def notes(self) -> list[str]:
        return [
            listing(what, [f"Q{label}" for _, label in sorted(places)])
            for what, places in self._places.items()
        ]


def _lost(exam: Exam, part: Part, gaps: tuple[Gap, ...]) -> Iterator[str]:
    kind = part.form.kind
    if not gaps:
        is_numeric = entries(part.form, part.keys[0])
        cause = Phrase(f"`{kind}` answers can't be checked", f"平台无法评判 `{kind}` 类答案")
        if is_numeric:
            cause = Phrase("The accepted keys differ in shape", "可接受的几个答案形状不同")
        by_hand = Message(f"{cause.en}, so a person marks these", f"{cause.zh}，需人工评分")
        yield _LOST_BY_HAND.get(kind, by_hand)
        return
    if part.uses:
        yield Message(
            "There are no follow-through marks for going on rightly from a wrong earlier answer",
            "前问答错而后问方法正确时，不能沿用前问给分",
        )
    if kind == "text":
        yield Message(
            "A term must be spelt as in the key, with its spaces and hyphens",
            "术语的拼写须与参考答案一致，包括空格和连字符",
        )
    if kind == "multi" and len(part.keys) > 1:
        yield Message(
            "Only the first accepted set of options is right", "可接受的选项组合中，只有第一组判为正确"
        )
    if gaps[0].kind == "number":
        yield Message(
            "Students must type a plain number, with no arithmetic, fraction or unit",
            "学生只能输入数值，不能带算式、分数或单位",
        )
    if gaps[0].place:
        yield from _lost_in_entries(exam, part)


def _lost_in_entries(exam: Exam, part: Part) -> Iterator[str]:
    if part.form.kind == "shape":
        yield Message(
            "A shape is asked axis by axis, which shows how many there are and gives each its own points",
            "形状按维度逐个填写、分别计分，学生能看出维数",
        )
    else:
        yield Message(
            "A matrix or vector is asked entry by entry, which shows its shape",
            "矩阵或向量按元素逐个填写，学生能看出其形状",
        )
    if len(part.keys) > 1:
        yield Message(
            "Each entry may come from either accepted key, so a mixture of the two is right",
            "每个元素符合任一可接受的答案即可，两者混用也判为正确",
        )
    if has_credit(exam, part):
        yield Message(
            "A named mistake in a shape or matrix earns its right entries, not its partial credit",
            "形状或矩阵中的已知错因按答对的元素得分，而不按该错因的部分分",
        )
