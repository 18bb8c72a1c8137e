"""Reads a Word document as an answer file. `package` loads lxml."""
