"""Exports: a module for each format in `formats`, and here what they are built from."""
