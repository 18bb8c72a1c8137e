"""Checking one answer, with no exam around it."""

from collections.abc import Mapping, Sequence
from typing import Any

from quizgen.answers.kinds import BadQuestion, kind_of
from quizgen.answers.kinds.expression import plain_domains
from quizgen.answers.model import Domain, Form, Key, Verdict
from quizgen.answers.operations import judge, to_key

_SCALAR_DOMAINS = ("real", "positive", "integer", "probability")
_MOST_DIGITS = 100


def check_answer(
    kind: str,
    key: Any,
    typed: str,
    *,
    places: int | None = None,
    figures: int | None = None,
    unit: str | None = None,
    variables: Sequence[str] | Mapping[str, Domain] = (),
) -> Verdict:
    """Whether `typed` is correct, wrong, blank or unreadable as an answer of this kind with this key.

    `variables` names a formula's symbols, as a list or with a domain for each.
    """
    kind_of(kind)
    try:
        _check_precision(places, figures)
        symbols = _symbols(key, variables) if kind == "expression" else {}
        form = Form(kind, places, figures, unit, symbols)
        value = to_key(form, key)
    except ValueError as error:
        raise BadQuestion(f"can't check this {kind} answer: {error}") from None
    # A number is taken as given: to_key would clear a tiny one away as rounding noise.
    return judge(form, Key(float(key) if kind == "number" else value), typed).verdict


def _check_precision(places: int | None, figures: int | None) -> None:
    if places is not None and figures is not None:
        raise ValueError("give `places` or `figures`, not both")
    if places not in (None, *range(_MOST_DIGITS)) or figures not in (None, *range(1, _MOST_DIGITS)):
        raise ValueError(f"`places` counts from 0 and `figures` from 1, and both are under {_MOST_DIGITS}")


def _symbols(key: Any, variables: Sequence[str] | Mapping[str, Domain]) -> dict[str, Domain]:
    for name in variables:
        if not (isinstance(name, str) and name[:1].isalpha()):
            raise ValueError(f"{name!r} is not a name for a variable")
    if not isinstance(variables, Mapping):
        return plain_domains(key if isinstance(key, str) else "0", variables)
    for name, domain in variables.items():
        is_shape = isinstance(domain, tuple | list) and [type(side) for side in domain] == [int, int]
        if domain not in _SCALAR_DOMAINS and not (is_shape and min(map(int, domain)) > 0):
            raise ValueError(
                f"the domain of `{name}` must be {', '.join(_SCALAR_DOMAINS)} or (rows, columns)"
            )
    return dict(variables)
