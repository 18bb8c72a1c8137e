"""Takes out of use the keys and exports that a decision has outdated, and knows which those are."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from quizgen.files.folder import ExamFolder, write_whole

OUTDATED = ".outdated"
"""Ends the name of a key until it is written again, so that no interruption leaves a wrong one to use."""
KEY_SUFFIXES = ("txt", "html", "pdf", "sheet.pdf")
UNKNOWN = "?"
_GRADEBOOKS = "*-grades.csv"


@dataclass(frozen=True)
class KeyEditions:
    """Digests of what the files on disk show. Keys as they were first printed have none."""

    exports: str = ""
    papers: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def kept_in(cls, folder: ExamFolder) -> "KeyEditions | None":
        with suppress(FileNotFoundError, ValueError, TypeError):
            return cls(**json.loads(folder.key_editions.read_bytes()))
        return None

    def save(self, folder: ExamFolder) -> None:
        write_whole(folder.key_editions, json.dumps(vars(self)).encode())


def forget_keys(folder: ExamFolder, papers: Iterable[str]) -> None:
    """Call it before these papers' first keys are printed again."""
    if kept := KeyEditions.kept_in(folder):
        replace(kept, papers={**kept.papers, **dict.fromkeys(papers, UNKNOWN)}).save(folder)


def withdraw_key(folder: ExamFolder, paper: str) -> None:
    for path in (folder.keys / f"{paper}.{suffix}" for suffix in KEY_SUFFIXES):
        with suppress(FileNotFoundError):
            path.replace(path.with_name(path.name + OUTDATED))


def exports_with_keys(folder: ExamFolder) -> list[Path]:
    files = (path for path in folder.exports.glob("[!.]*") if path.is_file())
    return sorted(path for path in files if not (path.match("papers*.pdf") or path.match(_GRADEBOOKS)))


def gradebooks_behind(folder: ExamFolder) -> list[Path]:
    """Those exported before the last change to the records."""
    changed = folder.records.stat().st_mtime_ns if folder.records.exists() else 0
    return sorted(path for path in folder.exports.glob(_GRADEBOOKS) if path.stat().st_mtime_ns < changed)


def put_away(export: Path) -> Path:
    kept = export.parent / "outdated" / export.name
    kept.parent.mkdir(exist_ok=True)
    return export.replace(kept)
