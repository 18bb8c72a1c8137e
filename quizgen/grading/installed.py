"""Tells one state of quizgen's code from another, so that what one worked out is never used by the next."""

import hashlib
import sys
from importlib.metadata import version
from pathlib import Path


def _code_digest() -> str:
    package = Path(__file__).parents[1]
    found = hashlib.sha256(f"{sys.version} {version('numpy')} {version('sympy')}".encode())
    for file in sorted([*package.rglob("*.py"), *package.glob("*/*.yaml")]):
        found.update(hashlib.sha256(file.read_bytes()).digest())
    return found.hexdigest()


CODE = _code_digest()
"""Taken on import, since a server goes on running its old code after an upgrade."""
