"""Finding the answer in tidied text: among filler, lead-ins, working and hedges."""

import re
from itertools import accumulate

from quizgen.answers.reasons import TOO_COMPLEX, TOO_DEEP, UNFINISHED, Unreadable, not_understood
from quizgen.answers.tidy import CLOSERS, MOST_NESTED, OPENERS, outside_brackets, tidy

MOST_OFFERED = 8

_PRINTED_SCALAR = re.compile(r"\bnp\.(?:u?int|float)\d+\(([^()]*)\)")
_PRINTED_EXACT = re.compile(r"\bDecimal\('([^']*)'\)|\bFraction\((-?\d+), ?(\d+)\)")
_PRINTED_OPTION = re.compile(r",\s?(?:dtype|grad_fn|device|requires_grad) ?= ?[^,()]+")
_PRINTED_ARRAY = re.compile(
    r"(?<![A-Za-z.])(?:[a-z]+\.)?(?:array|tensor|matrix|mat) ?(?=[(\[])", re.IGNORECASE
)
_FILLER = re.compile(r"[\s_?.,;:*~/\\()\[\]{}-]*")
_DECLINE = re.compile(
    r"(?:sorry,? )?(?:idk|dunno|n/a|skip(?:ped)?|pass|blank|no answer|no idea|no clue|not sure|unsure|todo"
    r"|(?:i )?(?:(?:don'?t|do not) (?:know|remember)|forg[oe]t|give up|have no idea))"
    r"|我?(?:这题|这道题)?(?:不太?会[做写算]?|不知道?|不懂|不清楚|不确定|不记得|忘记?|没学过?|放弃|跳过|略|空着?"
    r"|未作?答|没做|没复习到?)[了啊呀]?(?:,? ?(?:老师|求)捞捞?)?",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"(?:(?:(?:the|my|final|correct|i think)\s+)*(?:answers?|ans|result|total|shape|output|value)"
    r"(?:\s+(?:is|are)\b|\s*:|\s(?=-?[\d(\[]|[A-Z]+$))"
    r"|(?:it is|it's|there are|i think|approximately|approx|about|around|roughly|exactly|so|thus"
    r"|therefore)\b\.?"
    r"|(?:我的|最终|正确|输出)?(?:答案|结果|形状|尺寸|大小|参数量|总数)|答|解得?|所以|因此|故|大约|大概|约|等于"
    r"|(?:class|step|layer|line|epoch)\s(?=\d+$)|(?:第|类别)(?=\s*[\d一二三四五六七八九十])"
    r"|一共|总共|总计|共计?有?|应该?|我?(?:觉得|认为)|[是为即得]"
    r"|[:≈~∴]|>>>|Out ?\[\d+\]:|(?<=[^\x00-\x7f]),)\s*",
    re.IGNORECASE,
)
_EQUALS = re.compile(r"(?<![<>!=])(?:[=-]>|==?|[≈⇒→]|约?等于)")
_OR = re.compile(r",? ?(?:(?<![a-z])or(?![a-z])(?: maybe)?|或者?是?|还是) ?", re.IGNORECASE)
_DENIAL_OR_BOUND = re.compile(
    r"\b(?:not|no|never|at least|at most|except)\b|n't|[不非≠]|[大小高低]于|[至最][少多]|除了", re.IGNORECASE
)
_LABEL = re.compile(
    r"^([A-Za-z#][a-z ]{2,30}(?=:)|[Tt]he [a-z ]{1,30}(?= is )|[\u4e00-\u9fff]{1,15}(?=[:为是]))"
    r"(?: is |[为是]:?|:)(?![^=]*=)"
)
_NEXT_STATEMENT = re.compile(r"(?:[,;]|\band\b|和) ?[^\W\d]")
_REMARK = re.compile(
    r"(?:[\d#)\]}%]|^[A-E]\b|\d ?[^\W\d]+)(?: ?[,;]|\. ) ?[^\W\d]|\d ?[^\W\d]+[,;] ?\d"
    r"|\S(?:,? (?:where|when|since|because|as|at|if|for|with|given|using) |,? ?(?:其中|因为|由于|这里|当))"
)
_OPENS_IN_WORDS = re.compile(r"[A-Za-z]{2,} [\w#]|[\u4e00-\u9fff]")
_SHIFTED_MINUS = re.compile(r"_[\d.][^_]*")
_NUMERAL = re.compile(r"(?<![\w^{.])\d")


def without_printing(text: str) -> str:
    """The numbers in what NumPy or PyTorch prints: `(0.5)` of `tensor(0.5, dtype=torch.float64)`."""
    text = _PRINTED_EXACT.sub(lambda exact: exact[1] or f"({exact[2]}/{exact[3]})", text)
    return _PRINTED_ARRAY.sub("", _PRINTED_OPTION.sub("", _PRINTED_SCALAR.sub(r"\1", text)))


def is_blank(typed: str) -> bool:
    """Whether the text is empty or filler, or declines to answer."""
    text = without_lead_in(tidy(typed))
    return bool(_FILLER.fullmatch(text) or _DECLINE.fullmatch(text.strip("()[]!?. ")))


def answer_starts(text: str) -> list[int]:
    """Where the answer may start: at 0, or after each word of a lead-in."""
    starts = [0]
    while lead_in := _LEAD_IN.match(text, starts[-1]):
        starts.append(lead_in.end())
    return starts


def without_lead_in(text: str) -> str:
    return text[answer_starts(text)[-1] :]


def alternatives(text: str) -> list[str]:
    """The answers that tidied text offers, each without its lead-in and working. A hedge has several."""
    if max(accumulate((c in OPENERS) - (c in CLOSERS) for c in text), default=0) > MOST_NESTED:
        raise Unreadable(TOO_DEEP)
    if len(offered := _OR.split(text)) > MOST_OFFERED:
        raise Unreadable(TOO_COMPLEX)
    return list(map(_last_part, offered))


def _last_part(text: str) -> str:
    *working, result = _EQUALS.split(_LABEL.sub(r"\1=", text))
    # The last value is no result of the rest in `h = 3, w = 4`, `not x = 3` or `7, since K = 3`.
    is_list = any(_NEXT_STATEMENT.search(outside_brackets(step)) for step in working[1:])
    if is_list or any(_DENIAL_OR_BOUND.search(step) or _is_answer_then_remark(step) for step in working):
        raise not_understood(text)
    result = without_lead_in(result.strip())
    if _SHIFTED_MINUS.fullmatch(result):
        raise not_understood(result)
    if not (result := result.strip("_ ").removesuffix("吧")):
        raise Unreadable(UNFINISHED)
    return result


def _is_answer_then_remark(step: str) -> bool:
    step = outside_brackets(without_lead_in(step.strip()))
    return bool(_REMARK.search(step)) and not _OPENS_IN_WORDS.match(step)


def has_earlier_results(text: str) -> bool:
    """Whether numbers stand between two = signs, as in `a = 1 b = 2`."""
    return any(map(_NUMERAL.search, _EQUALS.split(text)[1:-1]))
