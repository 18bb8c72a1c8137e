"""What one server is serving, and the secrets that it keeps."""

import os
import secrets
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from flask import current_app


@dataclass(frozen=True)
class Site:
    state: Path
    """The folder for the secrets and the students' practice."""
    folder: Path | None = None
    """The exam being given. Without one, the site is for practice."""
    banks: tuple[str, ...] = ()
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    url: str | None = None
    """The address that students use, where a proxy stands in front."""

    @cached_property
    def signing_key(self) -> str:
        return self._secret("signing-key")

    @cached_property
    def teacher_secret(self) -> str:
        return self._secret("teacher-secret")

    def _secret(self, name: str) -> str:
        """Made at first use, in a file that only its owner can read."""
        file = self.state / f"{name}.txt"
        if file.exists() and (kept := file.read_text(encoding="utf-8-sig").strip()):
            return kept
        self.state.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret = secrets.token_urlsafe(24)
        with open(file, "w", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
            out.write(secret + "\n")
        return secret


def current() -> Site:
    site: Site = current_app.extensions["site"]
    return site
