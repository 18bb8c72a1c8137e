"""Tries a bank's templates as students would meet them, and reports what is wrong."""
