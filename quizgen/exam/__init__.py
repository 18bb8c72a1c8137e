"""Chooses templates, draws numbers, solves, and freezes the result."""
