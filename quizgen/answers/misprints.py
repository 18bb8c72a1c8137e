"""What a formula may have been meant as, if typing it on one line lost its brackets or its raised powers."""

from collections.abc import Iterator
from itertools import chain, islice, pairwise

from quizgen.answers.tokens import Token

_OPENERS, _CLOSERS = ("(", "[", "{", "⌊", "⌈"), (")", "]", "}", "⌋", "⌉")
_POWERS, _SUMS = ("^", "**"), ("+", "-")
_OPEN, _CLOSE, _RAISE = (Token("sign", sign) for sign in "()^")
_FLOOR = {"[": Token("sign", "⌊"), "]": Token("sign", "⌋")}
_MOST_TOKENS, _MOST_MEANINGS = 60, 16


def other_meanings(tokens: list[Token]) -> Iterator[list[Token]]:
    if len(tokens) <= _MOST_TOKENS:
        floored = [_FLOOR.get(token.text, token) for token in tokens]
        spans = chain(_reaching_on(tokens), _dividends(tokens))
        bracketed = ([*tokens[:a], _OPEN, *tokens[a:b], _CLOSE, *tokens[b:]] for a, b in spans)
        meanings = chain([floored, list(_raised(tokens))], bracketed)
        yield from islice((meant for meant in meanings if meant != tokens), _MOST_MEANINGS)


def _raised(tokens: list[Token]) -> Iterator[Token]:
    """Pasting as plain text makes `e-x` of e⁻ˣ, `tanh2x` of tanh²x, and `(1+x)2y` of (1+x)²y."""
    for token, after in pairwise(tokens):
        yield token
        is_exponent = after.type in ("name", "number") or after.text in ("-", *_OPENERS)
        is_squared = after.text == "2" and (token.type == "function" or token.text in _CLOSERS)
        if is_squared or (token[:2] == ("constant", "e") and is_exponent):
            yield _RAISE
    yield tokens[-1]


def _level(tokens: list[Token], places: range) -> Iterator[int]:
    """The places outside any inner brackets, up to and with the bracket that encloses them."""
    deeper, shallower = (_OPENERS, _CLOSERS)[:: places.step]
    depth = 0
    for place in places:
        if depth == 0:
            yield place
        depth += (tokens[place].text in deeper) - (tokens[place].text in shallower)
        if depth < 0:
            return


def _reaching_on(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """On paper a fraction's bar, a root or an exponent shows how far it goes: `1/1+x`, `√x+1`, `e^x+1`."""
    for start, (before, first) in enumerate(pairwise(tokens), 1):
        is_function = before.type == "function"
        if not (is_function or before.text in ("/", *_POWERS)) or first.text in (*_OPENERS, *_POWERS):
            continue
        for end in _level(tokens, range(start + 1, len(tokens))):
            token = tokens[end]
            is_last = token.type == "end" or token.text in _CLOSERS or (token.spaced and not first.spaced)
            if end == start + 1:
                is_end = is_function and token.text in _POWERS  # tanh x^2
            else:
                is_end = is_last or token.text in (*_SUMS, "*", "/")
            if is_end:
                yield start, end
            if is_last:
                break


def _dividends(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """The bar of `a+b/2` may run under both terms. That of `a + b/2` doesn't."""
    for end, slash in enumerate(tokens):
        if slash.text == "/" and end and tokens[end - 1].text not in _CLOSERS:
            before = list(_level(tokens, range(end - 1, -1, -1)))
            signs = [tokens[place] for place in before if tokens[place].text in _SUMS]
            if signs and (slash.spaced or not any(sign.spaced for sign in signs)):
                yield before[-1] + 1 if tokens[before[-1]].text in _OPENERS else 0, end
