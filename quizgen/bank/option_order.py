"""Finds words that are true of one order of the options only: "Both A and B", "The answer is D"."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from string import ascii_uppercase

from quizgen.bank.schema import PartSpec
from quizgen.bank.template import Template
from quizgen.bank.text import prose_of, without_substitutions
from quizgen.language import Message, Phrase
from quizgen.yamlfile import Place

_ALONE = r"(?<![A-Za-z0-9_\\°'’-]){}(?![A-Za-z0-9_^'’-])"
_LETTER = _ALONE.format("[A-E]")
_ANY_CASE = rf"(?:[(（]?{_LETTER}[)）]?|[(（][a-e][)）])"
_AND = r"(?:(?:[,，、&+和与或及]|\b(?:and|or|nor|not|but)\b) *)+"
_OPTION = r"(?:options?|choices?|answers?|alternatives?)"
_NTH = r"(?:first|second|third|fourth|fifth|last|previous|preceding|next)"
_IS_JUDGED = r"(?:is|are) (?:correct|right|wrong|true|false)\b"

_LONE_SYMBOL = re.compile(r"\$ *(?:\\[a-z]+\{)?([A-E])\}? *\$")
_EMPHASIS = re.compile(r"\*+")
_LETTERS = re.compile(_LETTER)
_ARTICLE = r"(?:^|(?<=[.?!:\n]))\s*A(?=\s+(?!(?:is|was|has|and|or|only|\w+[^\Ws]s)\b)[a-z\d$])"
_NO_LABEL = re.compile(rf"{_ARTICLE}|\d[\s$]*{_LETTER}|{_LETTER} *[=≈]|[=/·] *{_LETTER}")

# "The previous answer" is an earlier part's, and "the first choice" may be one of a count.
_BY_PLACE = re.compile(
    rf"\b{_NTH} (?:options?\b|(?:two|three) {_OPTION}\b|{_OPTION} {_IS_JUDGED})"
    r"|(?:第[一二三四五]|最后一|前[两三]|[上下]一)个?选项",
    re.IGNORECASE,
)
_OF_THE_OTHERS = re.compile(
    r"(?:\b(?:all|none|both|neither|either|any|each|one|two|three|some) (?:of the|of|the)"
    r"|^(?:all|none|both|neither)) "
    r"(?:above|below|foregoing|preceding)(?= *(?:$|[.,;]|(?:is|are|statements?|reasons?)\b))"
    r"|^(?:all|none|both|neither) of these(?: are \w+| is \w+)?\W*$"
    rf"|\b{_OPTION} (?:above|below)\b|\babove {_OPTION}\b|(?:以上|上述)选项"
    r"|(?:^|(?<=[，。；]))(?:(?:以上|上述)(?:[^，。；]{0,6}[都均皆全]|所有)"
    r"|(?:上面|前面|前[两三四])[的几各两三四个种项条者]*"
    r"(?:(?:说法|选项|答案)?[都均皆全]|所有的?(?:说法|选项|答案)))",
    re.IGNORECASE,
)
_SEVERAL_LETTERS = re.compile(
    rf"{_ANY_CASE} *(?:{_AND}{_ANY_CASE} *)+"
    rf"|^(?:(?i:only|not|(?:the )?same as) |仅|只有|同) *{_ANY_CASE}\W*$"
    rf"|^{_ANY_CASE} *(?:only|alone|正确|错误|对|错)\W*$"
    rf"|(?<![A-Za-z])[A-E]{{2,4}} *[都均皆]"
    rf"|^(?i:both |neither |either )?[a-e] *(?:{_AND}[a-e] *)+(?:[都均皆]\w+)?\W*$"
)
_THINGS = re.compile(
    r"(?:\b(?i:vitamin|block|event|point|type|group)s?|维生素|物块|事件) *"
    rf"{_LETTER} *(?:{_AND}{_LETTER} *)+"
)
_NAMED_OUTRIGHT = re.compile(rf"(?:\b(?i:options?|choices?)|选项) *(?:{_ANY_CASE}|[b-e]\b)|{_LETTER} *选项")
_GIVEN_AS_THE_KEY = re.compile(
    rf"(?:\b(?i:answers?(?: is| are)?|choose|pick)|选择?|答案[是为]?)[ :：]*{_ANY_CASE}"
    r"(?! *(?:[=(（点为]|作为))(?! (?!(?:and|or|as|since|because|is)\b)[a-z])"
    rf"|{_ANY_CASE} *(?:is (?:correct|right|wrong)\b|项?正确|项?错误)"
    r"|\b(?i:answer is) [b-e](?=[.,;]|$)"
)


def reference_to_order(template: Template, part: PartSpec, options: Sequence[Phrase]) -> str | None:
    """The first words of a part, or of its options, that would go stale in another order."""
    labels = [frozenset().union(*map(_labels, _texts(option))) for option in options]
    own, in_options = _own_letters(template, part), frozenset().union(*labels)
    # "Block A", "Block B" and "A and B" are about blocks. A lone "A and B" may be about the other options.
    things = own if sum(map(bool, labels)) > 1 else frozenset()
    found = chain(
        (_in_an_option(text, things) for text in _texts(*options)),
        (_in_an_explanation(text, in_options) for text in _explanations(part)),
        (_found(text, _NAMED_OUTRIGHT, _BY_PLACE) for text in _texts(part.ask)),
    )
    return next(filter(None, found), None)


def may_refer_to_order(template: Template, part: PartSpec, options: Sequence[Phrase]) -> bool:
    """Also if an explanation has an option's letter that stands for nothing else: "C is a scalar"."""
    meant = _own_letters(template, part).union(*map(_labels, _texts(*options)))
    used = frozenset().union(*(_labels(prose_of(text)) for text in _explanations(part)))
    has_a_letter = any(letter in used - meant for letter in ascii_uppercase[: len(options)])
    return has_a_letter or bool(reference_to_order(template, part, options))


def order_faults(template: Template) -> Iterator[tuple[Place, str]]:
    """A pool's options, and those of `as: choice`, have no written order to keep."""
    for name, part in template.parts.items():
        for text in _texts(part.solution) if part.asked_as else ():
            # Here the question's own "option A" is a thing that it describes, such as an investment.
            own = frozenset(template.symbols).union(*map(_labels, _texts(template.text, part.ask)))
            if words := _unless_named(_in_an_explanation(text, own), own):
                fault = Message(
                    f"`{words}` names an option by its place, which differs from paper to paper; "
                    "write `<<answer>>` for the key",
                    f"`{words}` 按位置指称选项，但各份试卷的选项顺序不同；请用 `<<answer>>` 印出答案",
                )
                yield ("parts", name, "solution"), fault
    for name, statement in template.statements.items():
        place = ("facts" if name in template.facts else "myths", name)
        found = [_found(text, _OF_THE_OTHERS, _NAMED_OUTRIGHT) for text in _texts(statement.says)]
        found += [_found(text, _NAMED_OUTRIGHT) for text in _texts(statement.why)]
        for words in filter(None, found):
            fault = Message(
                f"`{words}` refers to other options, but a pool's statements are dealt at random; "
                "reword it, or write a `choice` part with `ordered: true`",
                f"`{words}` 提到了其他选项，但概念题的陈述是随机抽取的；请换一种说法，"
                "或改写成带 `ordered: true` 的 `choice` 小题",
            )
            yield place, fault


def _texts(*phrases: Phrase | None) -> list[str]:
    return [text for phrase in phrases if phrase for text in (phrase.en, phrase.zh) if text]


def _explanations(part: PartSpec) -> list[str]:
    written = part.options.values() if isinstance(part.options, dict) else ()
    return _texts(part.solution, *(option.why for option in written))


def _own_letters(template: Template, part: PartSpec) -> frozenset[str]:
    """The letters that the question itself gives a meaning, as in "blocks A and B"."""
    stem = (text for text in _texts(template.text, part.ask) if not _NAMED_OUTRIGHT.search(text))
    return frozenset(template.symbols).union(*map(_labels, stem))


@lru_cache(maxsize=4096)
def _labels(text: str) -> frozenset[str]:
    """Its lone capitals, but for the article A, units such as 5 A, and the letters of a bare formula."""
    return frozenset(_LETTERS.findall(_NO_LABEL.sub(" ", _EMPHASIS.sub("", without_substitutions(text)))))


def _in_an_option(text: str, names: frozenset[str]) -> str | None:
    return _found(text, _OF_THE_OTHERS, _BY_PLACE, _NAMED_OUTRIGHT) or _unless_named(
        _found(_THINGS.sub("0", text), _SEVERAL_LETTERS), names
    )


def _in_an_explanation(text: str, names: frozenset[str]) -> str | None:
    return _found(text, _BY_PLACE, _NAMED_OUTRIGHT) or _unless_named(_found(text, _GIVEN_AS_THE_KEY), names)


def _unless_named(words: str | None, names: frozenset[str]) -> str | None:
    letters = _LETTERS.findall(words or "")
    return None if letters and names.issuperset(letters) else words


@lru_cache(maxsize=4096)
def _found(text: str, *patterns: re.Pattern[str]) -> str | None:
    prose = _EMPHASIS.sub("", prose_of(_LONE_SYMBOL.sub(r"\1", text), formula="0")).strip()
    return next((match[0].strip() for pattern in patterns if (match := pattern.search(prose))), None)
