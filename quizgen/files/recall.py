"""Keeps the last grading's marks in results/, for `mark_class` to use where nothing has changed."""

from quizgen.files.folder import ExamFolder, write_whole
from quizgen.grading.recall import Recall

_NAME = ".marks"


def load_recall(folder: ExamFolder) -> Recall:
    try:
        return Recall((folder.results / _NAME).read_bytes())
    except FileNotFoundError:
        return Recall()


def save_recall(folder: ExamFolder, recall: Recall) -> None:
    write_whole(folder.results / _NAME, recall.saved())
