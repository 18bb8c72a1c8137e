"""Reads a number written one character to a cell. It never sees the key."""

from quizgen.scan.handwriting.reading import Reading, read_cells

__all__ = ["Reading", "read_cells"]
