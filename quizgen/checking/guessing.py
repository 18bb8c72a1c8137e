"""How much a student who knows nothing gains from the look of the options."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from statistics import fmean

from quizgen.exam.model import LETTERS, Part
from quizgen.language import Language

Gains = dict[str, float]
"""By strategy: the share of questions it gets right, less the share that chance gets."""

_ABSOLUTE = re.compile(
    r"\b(always|never|only|all|every|none|must|cannot|guarantees?|any|entirely|completely|exactly)\b"
    r"|总是|总能|总会|从不|永远|只|仅|所有|一定|必须|必然|不可能|完全|任何|保证|始终|绝不|全部",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"\\[a-zA-Z]+|[${}_^*\s]")


@lru_cache(maxsize=1024)
def _look(option: str) -> tuple[int, bool]:
    """Its printed length, and whether it says always or never. A pool's statements come up many times."""
    return len(_MARKUP.sub("", option)), bool(_ABSOLUTE.search(option))


def mean_gains(gains: Iterable[Gains]) -> Gains:
    by_strategy = defaultdict(list)
    for each in gains:
        for strategy, gain in each.items():
            by_strategy[strategy].append(gain)
    return {strategy: fmean(values) for strategy, values in sorted(by_strategy.items())}


def gains_on(part: Part, language: Language, *, asks_for_false: bool = False) -> Gains:
    """Where a false statement is wanted, a guesser turns their habits round, so those count apart."""
    key, chance = LETTERS.index(part.keys[0].value), 1 / len(part.options)
    group = f"{language}, asked for the false one" if asks_for_false else language
    picks = {
        **{f"letter {LETTERS[index]}": [index] for index in range(len(part.options))},
        **dict(_picks_by_look(part, group)),
    }
    return {name: (key in picked) / len(picked) - chance if picked else 0.0 for name, picked in picks.items()}


def _picks_by_look(part: Part, group: str) -> Iterator[tuple[str, Sequence[int]]]:
    if all(isinstance(option.value, int | float) for option in part.options):
        yield "a middle number", range(1, len(part.options) - 1)
        return
    lengths, is_absolute = zip(*(_look(option.text) for option in part.options), strict=True)
    yield f"the longest ({group})", [index for index, length in enumerate(lengths) if length == max(lengths)]
    yield f"the shortest ({group})", [index for index, length in enumerate(lengths) if length == min(lengths)]
    yield f"one without always or never ({group})", [index for index, it in enumerate(is_absolute) if not it]
    yield f"one with always or never ({group})", [index for index, it in enumerate(is_absolute) if it]
