"""PDFium crashes if two threads use it at once, so each use of `pypdfium2` holds this lock."""

from threading import RLock

PDFIUM = RLock()
"""Re-entrant, since the garbage collector may close an abandoned document in a thread that holds it."""
