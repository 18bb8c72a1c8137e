"""What a formula may have been meant as, if plain text lost a root's bar, a floor or a raised power."""

from collections.abc import Iterator
from itertools import chain, islice, pairwise

from quizgen.answers.tokens import Token

_OPENERS, _CLOSERS = ("(", "[", "{", "⌊", "⌈"), (")", "]", "}", "⌋", "⌉")
_POWERS, _OPERATORS = ("^", "**"), ("+", "-", "*", "/")
_OPEN, _CLOSE, _RAISE = (Token("sign", sign) for sign in "()^")
_FLOOR = {"[": Token("sign", "⌊"), "]": Token("sign", "⌋")}
_MOST_TOKENS, _MOST_MEANINGS = 60, 16


def other_meanings(tokens: list[Token]) -> Iterator[list[Token]]:
    if len(tokens) <= _MOST_TOKENS:
        floored = [_FLOOR.get(token.text, token) for token in tokens]
        bracketed = ([*tokens[:a], _OPEN, *tokens[a:b], _CLOSE, *tokens[b:]] for a, b in _arguments(tokens))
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


def _arguments(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """Where an argument without brackets might start and end: `√x+1`, `tanh x^2`."""
    for start, (before, first) in enumerate(pairwise(tokens), 1):
        if before.type != "function" or first.text in (*_OPENERS, *_POWERS):
            continue
        depth = 0
        for end, token in enumerate(tokens[start + 1 :], start + 1):
            if depth == 0:
                is_last = token.type == "end" or token.text in _CLOSERS or (token.spaced and not first.spaced)
                if token.text in _POWERS if end == start + 1 else is_last or token.text in _OPERATORS:
                    yield start, end
                if is_last:
                    break
            depth += (token.text in _OPENERS) - (token.text in _CLOSERS)
