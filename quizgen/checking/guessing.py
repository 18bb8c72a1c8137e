"""How much a student who knows nothing gains from the look of the options."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quizgen.exam.model import LETTERS, Part
from quizgen.language import Language, Message, phrase_of

Gains = dict[str, float]
"""By strategy: the share of questions it gets right, less the share that chance gets."""

_ABSOLUTE = re.compile(
    r"\b(always|never|only|all|every|none|must|cannot|guarantees?|any|entirely|completely|exactly)\b"
    r"|总是|总能|总会|从不|永远|只|仅|所有|一定|必须|必然|不可能|完全|任何|保证|始终|绝不|全部",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"\\[a-zA-Z]+|[${}_^*\s]")
MIDDLE = Message("a middle number", "居中的数")
BY_LETTER = [Message(f"letter {letter}", f"字母 {letter}") for letter in LETTERS]


class _Sort(NamedTuple):
    """Questions that the same strategies apply to."""

    group: str
    options: int
    are_numbers: bool


@lru_cache(maxsize=1024)
def _look(option: str) -> tuple[int, bool]:
    """Its printed length, and whether it says always or never. A pool's statements come up many times."""
    return len(_MARKUP.sub("", option)), bool(_ABSOLUTE.search(option))


def mean_gains(gains: Iterable[Gains]) -> Gains:
    by_strategy = defaultdict(list)
    for each in gains:
        for strategy, gain in each.items():
            by_strategy[strategy].append(gain)
    return _means(by_strategy)


def _means(by_strategy: Mapping[str, list[float]]) -> Gains:
    return {strategy: fmean(values) for strategy, values in sorted(by_strategy.items())}


class Guesser:
    """Is shown choice questions, and then tries every strategy on all of them at once."""

    def __init__(self) -> None:
        self._shown: defaultdict[_Sort, list[tuple[str, Sequence[str]]]] = defaultdict(list)

    def show_part(self, part: Part, language: Language) -> None:
        are_numbers = all(isinstance(option.value, int | float) for option in part.options)
        key, texts = part.keys[0].value, [option.text for option in part.options]
        self._shown[_Sort(language, len(texts), are_numbers)].append((key, texts))

    def show_statements(
        self, key: str, texts: Sequence[str], language: Language, asks_for_false: bool
    ) -> None:
        """Where a false statement is wanted, a guesser turns their habits round, so those count apart."""
        group: str = language
        if asks_for_false:
            group = Message(f"{language}, asked for the false one", f"{language}，要求选错误项时")
        self._shown[_Sort(group, len(texts), are_numbers=False)].append((key, texts))

    def gains(self) -> Gains:
        by_strategy: defaultdict[str, list[float]] = defaultdict(list)
        for sort, questions in self._shown.items():
            keys, options = zip(*questions, strict=True)
            is_key = np.equal.outer(keys, list(LETTERS[: sort.options]))
            for strategy, picks in _picks(sort, options):
                hits, among = (picks & is_key).sum(axis=1), picks.sum(axis=-1)
                gains = np.where(among, hits / np.maximum(among, 1) - 1 / sort.options, 0)
                by_strategy[strategy] += gains.tolist()
        return _means(by_strategy)


def _picks(sort: _Sort, questions: Sequence[Sequence[str]]) -> Iterator[tuple[str, NDArray[np.bool_]]]:
    """The options that each strategy picks among: a row for each question, or one row for them all."""
    places = np.arange(sort.options)
    for place in range(sort.options):
        yield BY_LETTER[place], places == place
    if sort.are_numbers:
        yield MIDDLE, (places > 0) & (places < sort.options - 1)
        return
    group = phrase_of(sort.group).zh
    looks = np.array([list(map(_look, texts)) for texts in questions])
    lengths, is_absolute = looks[..., 0], looks[..., 1].astype(bool)
    yield (
        Message(f"the longest ({sort.group})", f"最长的选项（{group}）"),
        lengths == lengths.max(axis=1, keepdims=True),
    )
    yield (
        Message(f"the shortest ({sort.group})", f"最短的选项（{group}）"),
        lengths == lengths.min(axis=1, keepdims=True),
    )
    yield (
        Message(f"one without always or never ({sort.group})", f"不含“总是”“从不”等词的选项（{group}）"),
        ~is_absolute,
    )
    yield (
        Message(f"one with always or never ({sort.group})", f"含有“总是”“从不”等词的选项（{group}）"),
        is_absolute,
    )
