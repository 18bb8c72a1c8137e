"""What a formula may have been meant as, if plain text lost a root's bar, a floor or a raised power."""

from collections.abc import Iterator
from itertools import chain, islice, pairwise, product
from math import gcd

from quizgen.answers.tokens import Token

_OPENERS, _CLOSERS = ("(", "[", "{", "⌊", "⌈"), (")", "]", "}", "⌋", "⌉")
_POWERS, _OPERATORS = ("^", "**"), ("+", "-", "*", "/")
_OPEN, _CLOSE, _RAISE = (Token("sign", sign) for sign in "()^")
_FLOOR = {"[": Token("sign", "⌊"), "]": Token("sign", "⌋")}
_MOST_TOKENS, _MOST_MEANINGS = 60, 16
_MOST_TOKENS_REREAD = 600


def other_meanings(tokens: list[Token]) -> Iterator[list[Token]]:
    if len(tokens) <= _MOST_TOKENS:
        floored = [_FLOOR.get(token.text, token) for token in tokens]
        bracketed = ([*tokens[:a], _OPEN, *tokens[a:b], _CLOSE, *tokens[b:]] for a, b in _arguments(tokens))
        meanings = chain([floored, list(_raised(tokens))], bracketed)
        yield from islice((meant for meant in meanings if meant != tokens), _MOST_MEANINGS)


def wide_exponents(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each way to take quotients into the exponents before them: `e^-t/RC` as e^(-t/(RC))."""
    reaches: dict[int, list[tuple[int, int, int] | None]] = {}
    for start, token in enumerate(tokens if len(tokens) <= _MOST_TOKENS else (), 1):
        if token.text in _POWERS and (ends := _factor_ends(tokens, start)):
            slash = ends[-1]
            is_bracketed = tokens[start].text in _OPENERS and len(ends) == 1
            if tokens[slash].text == "/" and not (is_bracketed or _cancels(tokens[start : slash + 2])):
                reaches.setdefault(slash, [None]).extend(
                    (start, slash, end)
                    for end in _factor_ends(tokens, slash + 1)
                    if tokens[end].text not in _POWERS
                )
    for chosen in islice(product(*reaches.values()), 1, _MOST_TOKENS_REREAD // len(tokens)):
        before: list[list[Token]] = [[] for _ in tokens]
        for start, slash, end in filter(None, chosen):
            before[start].append(_OPEN)
            before[slash + 1].append(_OPEN)
            before[end] += [_CLOSE, _CLOSE]
        yield [piece for added, token in zip(before, tokens, strict=True) for piece in (*added, token)]


def _cancels(quotient: list[Token]) -> bool:
    """Nobody leaves 4/2 in an exponent, so `x^4/2` is half of x⁴."""
    above, _, below = "".join(token.text for token in quotient).lstrip("-").partition("/")
    return above.isdecimal() and below.isdecimal() and gcd(int(above), int(below)) > 1


def _factor_ends(tokens: list[Token], start: int) -> list[int]:
    """Where each factor ends, in a run that has no operator between them, such as `-2x(x+1)`."""
    ends, depth = [], 0
    for end, (token, after) in enumerate(pairwise(tokens[start:]), start + 1):
        depth += (token.text in _OPENERS) - (token.text in _CLOSERS)
        if depth < 0:
            break
        if depth == 0 and (token.type in ("number", "name", "constant") or token.text in _CLOSERS):
            ends.append(end)
            if after.text in (*_OPERATORS, ","):
                break
    return ends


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
