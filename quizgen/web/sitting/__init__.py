"""The pages on which a student sits an exam."""

from quizgen.web.sitting.pages import blueprint
from quizgen.web.sitting.served import collecting

__all__ = ["blueprint", "collecting"]
