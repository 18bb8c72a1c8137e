"""Drawn values as JSON data, and back."""

import math
from typing import Any

import numpy as np

from quizgen.bank.series import Series
from quizgen.engine.record import Record, fields_of
from quizgen.language import Message, Phrase


def freeze(value: Any, noise: float = 0) -> Any:
    match value:
        case np.generic():
            return freeze(value.item(), noise)
        case float() if not math.isfinite(value):
            raise ValueError(Message("a given must be finite", "已知量必须是有限的数"))
        case float():
            # 0.1 * 3 is printed as 0.3, so that is what is solved with.
            return float(f"{value:.13g}") if abs(value) > noise else 0.0
        case int() | str() | None:
            return value
        case list() | range():
            return [freeze(entry, noise) for entry in value]
    return _tagged(value, noise)


def _tagged(value: Any, noise: float) -> dict[str, Any]:
    match value:
        case np.ndarray():
            return {"array": freeze(value.tolist(), noise)}
        case tuple():
            return {"shape": freeze(list(value), noise)}
        case Series():
            return {"series": [[index, freeze(value.at(index), noise)] for index in value.indices]}
        case Record():
            return {"record": {name: freeze(field, noise) for name, field in fields_of(value).items()}}
        case Phrase():
            return {"phrase": [value.en, value.zh]}
    raise TypeError(
        Message(
            "a given holds numbers, words, arrays or records; work this one out under `steps`",
            "已知量只能是数、词、数组或记录；这个值请放在 `steps` 中计算",
        )
    )


def thaw(frozen: Any) -> Any:
    match frozen:
        case list():
            return [thaw(entry) for entry in frozen]
        case {"array": entries}:
            return np.array(entries)
        case {"shape": entries}:
            return tuple(thaw(entries))
        case {"series": entries}:
            return Series.of({index: thaw(entry) for index, entry in entries})
        case {"record": fields}:
            return Record(**{name: thaw(field) for name, field in fields.items()})
        case {"phrase": [en, zh]}:
            return Phrase(en, zh)
    return frozen
