import shutil
from dataclasses import replace

import pytest


@pytest.fixture
def made(printed_once, tmp_path):
    """A test's own copy of the exam that its module printed."""
    return replace(printed_once, folder=shutil.copytree(printed_once.folder, tmp_path / "exam"))
