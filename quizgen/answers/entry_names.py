"""Notices entries that are named in another order than was asked for, as in `(v, u) = (4, 5)`."""

import re
from os.path import commonprefix

import numpy as np

from quizgen.answers.model import Key
from quizgen.answers.tidy import tidy

_USUAL_ORDERS = {"shape": [[*"chw"]], "matrix": [[*"0123456789"], [*"abcd"], [*"pq"], [*"uv"], [*"xyz"]]}
_BETWEEN = {"shape": "(?: ?[,;×*·][, ]*| x | by )", "matrix": " ?[,;][, ]*"}
_NAME = r"(?<![-a-z\d])(?:[a-zα-ω∂][-+a-zα-ω∂\d/'\u0300-\u036f]*|[\u4e00-\u9fff]+)"
_RESPELT = {
    r",(?= ?\w\})|[_{}]|(?<=[-+∂/]) | (?=[-+/])": "",
    r"和|\band\b|(?<=\w) (?=\w[\w ]*[)\]])": ",",
    r"按|作答|分别|的顺序": " ",
    r"\bchannels?\b|通道数?": "c",
    r"\b(?:height|rows?)\b|高度?|行数?": "h",
    r"\b(?:width|col(?:umn)?s?)\b|宽度?|列数?": "w",
}
_AXES = re.compile(r"\b(?!\w*hh)[nchw](?:(?: ?[x×] ?)?[nchw])+\b", re.ASCII)


def is_out_of_order(kind: str, key: Key, ask: str, typed: str) -> bool:
    """Where `ask` doesn't list the names, it is taken to ask for their usual order."""
    if not (usual := _USUAL_ORDERS.get(kind)) or not any(map(str.isalpha, typed)):
        return False
    # More names than entries are working, as in `K × HWC`, and so are a matrix's, as in `J = [[y, x], …]`.
    entries = np.squeeze(key.value)
    most = entries.size if entries.ndim == 1 else 0
    # Entries that are named one by one, as in `y=5, x=4`, are read in the usual order.
    labels = _telling(re.findall(rf"({_NAME}) ?= ?[-+.\d]", text := _plain(typed)))
    named = _lists(kind, text) + [[x for x in order if x in labels] for order in usual if labels]
    asked = _lists(kind, _plain(ask)) if named else []
    for names in named:
        orders = [order for order in asked if len({*order} & {*names}) > 1] or usual
        places = ([order.index(name) for name in names if name in order] for order in orders)
        if any(len(found) <= most and found != sorted(found) for found in places):
            return True
    return False


def _plain(text: str) -> str:
    text = tidy(text).lower()
    for spelling, plain in _RESPELT.items():
        text = re.sub(spelling, plain, text, flags=re.ASCII)
    return _AXES.sub(lambda axes: ",".join(re.findall("[nchw]", axes[0])), text)


def _lists(kind: str, text: str) -> list[list[str]]:
    found = re.findall(rf"{_NAME}(?:{_BETWEEN[kind]}{_NAME})+", text)
    return [_telling(re.split(_BETWEEN[kind], names)) for names in found if "+" not in names]


def _telling(names: list[str]) -> list[str]:
    """Without the start and end that all share, so that `(dq, dp)` matches `(∂f/∂q, ∂f/∂p)`."""
    start, end = map(commonprefix, (names, [name[::-1] for name in names]))
    return [name.removeprefix(start).removesuffix(end[::-1]) for name in names]
