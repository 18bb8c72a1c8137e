"""PDFium crashes if two threads use it at once, so each use of `pypdfium2` holds this lock."""

from threading import Lock

PDFIUM = Lock()
