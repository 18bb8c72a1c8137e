"""YAML with every scalar kept as text, and errors that name the line."""

from quizgen.yamlfile.document import Document, Place, Schema
from quizgen.yamlfile.parsing import MAX_DEPTH, parse_yaml, read_unchecked, read_yaml
from quizgen.yamlfile.slips import GROUPED_NUMBER

__all__ = [
    "GROUPED_NUMBER",
    "MAX_DEPTH",
    "Document",
    "Place",
    "Schema",
    "parse_yaml",
    "read_unchecked",
    "read_yaml",
]
