"""Why an answer can't be decided, or is wrong whatever the key is."""

from quizgen.language import Phrase


class Unreadable(Exception):
    """The machine will not decide this answer."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason.en)
        self.reason = reason


AMBIGUOUS = Phrase("This can be read in more than one way.", "这种写法有多种理解。")
BRACKETS = Phrase("The brackets don't match.", "括号不配对。")
DIVISION_BY_ZERO = Phrase("This divides by zero.", "出现了除以零。")
HEDGE = Phrase("More than one answer is given.", "给出了不止一个答案。")
IN_PIECES = Phrase(
    "Some of the answer may stand before the last =.", "最后一个等号之前可能还有答案的一部分。"
)
NOT_FINITE = Phrase("This is not a finite number.", "这不是有限的数。")
NOT_WORKED_OUT = Phrase("The formula has not been worked out to a number.", "算式没有算出数值。")
OUT_OF_ORDER = Phrase("The entries seem to be named in another order.", "各分量的顺序似乎与题目要求不同。")
TOO_COMPLEX = Phrase("This has too many parts to work through.", "式子过于复杂，无法计算。")
TOO_DEEP = Phrase("This is nested too deeply.", "嵌套层数过多。")
TOO_LARGE = Phrase("A value is too large or too small to work with.", "数值过大或过小，无法计算。")
UNDEFINED = Phrase("This has no real value.", "该式没有实数值。")
UNFINISHED = Phrase("The answer seems unfinished.", "答案似乎没有写完。")


def quotable(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + "…"


def not_understood(text: str) -> Unreadable:
    shown = quotable(text, 20)
    return Unreadable(Phrase(f"“{shown}” is not understood here.", f"无法识别“{shown}”。"))


def too_long(limit: int) -> Unreadable:
    return Unreadable(Phrase(f"This is over {limit} characters long.", f"答案超过 {limit} 个字符。"))
