"""Reads a Word document as an answer file. `package`, `text` and `lists` load python-docx."""
