"""The pages of results: a student's feedback, and the teacher's report."""

from quizgen.render.results.feedback import Feedback, Update, feedback_pages
from quizgen.render.results.report import report_html

__all__ = ["Feedback", "Update", "feedback_pages", "report_html"]
