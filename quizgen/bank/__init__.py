"""YAML to validated templates, and their expressions."""

from quizgen.bank.course import Course, Mistake, SectionKind, Topic
from quizgen.bank.loading import Bank, load_bank
from quizgen.bank.template import AskedPart, PoolForm, Template

__all__ = [
    "AskedPart",
    "Bank",
    "Course",
    "Mistake",
    "PoolForm",
    "SectionKind",
    "Template",
    "Topic",
    "load_bank",
]
