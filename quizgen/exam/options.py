"""Chooses which options a part prints, and in which order."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, tee
from typing import Any

import numpy as np

from quizgen import answers
from quizgen.answers import Key
from quizgen.bank import AskedPart
from quizgen.bank.option_order import may_refer_to_order, reference_to_order
from quizgen.bank.schema import OptionSpec
from quizgen.bank.series import split_node
from quizgen.engine.record import Record
from quizgen.engine.shuffling import shuffled
from quizgen.exam.fillers import fillers
from quizgen.exam.givens import Rejected
from quizgen.exam.keys import Worked, is_near, option_id
from quizgen.exam.model import LETTERS
from quizgen.language import Message, Phrase

USUAL_COUNT = 4


def arrange(part: AskedPart, worked: Worked, rng: np.random.Generator) -> list[Any]:
    """The values of the options to print, in order; none for a part that has no options."""
    if part.spec.options:
        return _arrange_written(part, worked, rng)
    if not part.spec.asked_as:
        return []
    key, count = worked.keys[part.name][0].value, part.spec.choices or USUAL_COUNT
    slips = shuffled(rng, [values[part.name] for values in worked.slips.values() if part.name in values])
    if not isinstance(key, int | float):
        return shuffled(rng, [key, *_distractors(part, worked, slips, count - 1)])
    # The key's rank is drawn first, or mistakes on both sides of it would make the middle a good guess.
    rank = int(rng.integers(count))
    lower, higher = tee(chain(slips, fillers(part, worked.solution, key, slips, rng)))
    below = _distractors(part, worked, (value for value in lower if value < key), rank)
    above = _distractors(part, worked, (value for value in higher if value > key), count - 1 - rank)
    return sorted([*below, key, *above])


def offered(part: AskedPart, worked: Worked) -> dict[str, Any]:
    """The options that the template has for a choice or multi part, by ID."""
    if isinstance(part.spec.options, str):
        options = worked.solution.evaluate(part.spec.options, part.local)
        if not isinstance(options, list | tuple | np.ndarray):
            raise Rejected(
                Message(f"the options of `{part.name}` must be a list", f"`{part.name}` 的选项应为列表"),
                ("parts", split_node(part.name)[0]),
            )
        return {option_id(option): option for option in options}
    return dict(part.spec.options or {})


def letters_for(part: AskedPart, arrangement: Sequence[Any], value: Any) -> Any:
    """The letter, or a multi part's letters, that a value is printed under. None if it isn't printed."""
    if part.spec.kind == "multi":
        letters = [letter for letter, option in zip(LETTERS, arrangement, strict=False) if option in value]
        return letters or None
    matches = (index for index, option in enumerate(arrangement) if is_near(part, Key(value), option))
    return next((LETTERS[index] for index in matches), None)


def _arrange_written(part: AskedPart, worked: Worked, rng: np.random.Generator) -> list[Any]:
    options = offered(part, worked)
    names = list(options)
    key, *second = (key.value for key in worked.keys[part.name])
    right = key if part.spec.kind == "multi" else [key]
    wrong = [name for name in names if name not in right and name not in second]
    count = part.spec.choices or (len(names) if len(names) <= len(LETTERS) else USUAL_COUNT)
    if not right or not set(right) <= set(names) or not wrong or len(right) >= count:
        rule = Message(
            f"the answer to `{part.name}` must be among its options, and leave a wrong one",
            f"`{part.name}` 的答案必须是它的选项，且至少要留一个错误选项",
        )
        raise Rejected(rule, ("parts", split_node(part.name)[0]))
    template, texts = worked.solution.template, list(map(_text_of, options.values()))
    if count < len(names) and (reference := reference_to_order(template, part.spec, texts)):
        rule = Message(
            f"`{reference}` refers to the options as they are written, but only {count} of {len(names)} "
            "are printed; reword it, or print them all (five at most)",
            f"`{reference}` 指的是按原样排列的选项，但 {len(names)} 个选项只印出 {count} 个；"
            "请换一种说法，或全部印出（最多五个）",
        )
        raise Rejected(rule, ("parts", split_node(part.name)[0], "options"))
    slips = [values.get(part.name) for values in worked.slips.values()]
    chosen = [*right, *sorted(shuffled(rng, wrong), key=lambda name: name not in slips)][:count]
    is_ordered = part.spec.ordered or may_refer_to_order(template, part.spec, texts)
    if is_ordered and count >= len(names):
        return names  # With the second key too, or the options after it would change letters.
    return sorted(chosen, key=names.index) if is_ordered else shuffled(rng, chosen)


def _text_of(option: Any) -> Phrase:
    text = option.text if isinstance(option, OptionSpec | Record) else option
    return text if isinstance(text, Phrase) else Phrase(text if isinstance(text, str) else "")


def _distractors(part: AskedPart, worked: Worked, candidates: Iterable[Any], count: int) -> list[Any]:
    taken = list(worked.keys[part.name])
    chosen: list[Any] = []
    apart = (value for value in candidates if not any(is_near(part, key, value) for key in taken))
    for value in islice((value for value in apart if not answers.flaw(part.form, Key(value))), count):
        chosen.append(value)
        taken.append(Key(value))
    if len(chosen) < count:
        rule = Message(
            f"`{part.name}` has too few distinct wrong options; name more mistakes",
            f"`{part.name}` 互不相同的错误选项太少；请在 `mistakes` 中多写几种错误",
        )
        raise Rejected(rule, ("parts", split_node(part.name)[0]))
    return chosen
