"""Turns a table of spellings into test cases."""

import pytest


def each_spelling(questions):
    """Each row is a kind, a key, options, and by verdict the spellings that must get it, parted by `¦`."""
    cases = [
        pytest.param(kind, key, options, typed, verdict, id=f"{kind} {key}: {typed[:40]}")
        for kind, key, options, spellings in questions
        for verdict, texts in spellings.items()
        for typed in texts.split("¦")
    ]
    return pytest.mark.parametrize(("kind", "key", "options", "typed", "verdict"), cases)
