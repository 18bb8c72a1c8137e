"""links.csv is written again and again, and a teacher may have worked in it."""

import os
from contextlib import closing

import pytest

from quizgen.api.sitting import Sitting
from quizgen.web.app import create_app
from quizgen.web.site import Site
from quizgen.web.sitting import served
from tests.web.sitting_exam import make_exam

ADDRESS = "https://q.example"


@pytest.fixture
def folder(tmp_path):
    return make_exam(tmp_path)


def edited(folder):
    """As a spreadsheet saves it: in a new file."""
    path = folder / "links.csv"
    content = path.read_bytes().replace(b"link", b"link,sent", 1)
    path.unlink()
    path.write_bytes(content)
    return content


def test_a_changed_list_is_kept_and_stays_private(folder):
    notes = []
    with closing(Sitting(folder)) as sitting:
        sitting.write_links("https://old.example")
        path = sitting.write_links(ADDRESS)
        assert not (folder / "earlier").exists()
        content = edited(folder)
        sitting.write_links(ADDRESS, notes.append)
    (copy,) = (folder / "earlier").iterdir()
    assert copy.read_bytes() == content and b"sent" not in path.read_bytes()
    assert str(copy) in notes[0]
    if os.name == "posix":
        assert [file.stat().st_mode & 0o777 for file in (path, copy)] == [0o600, 0o600]


def test_a_server_leaves_a_changed_list_until_a_link_changes(folder, tmp_path, caplog):
    app = create_app(Site(tmp_path / "state", folder))
    with closing(app.extensions["sitting"]) as sitting:
        go_round = served.rounds(app, ADDRESS)
        go_round()
        content = edited(folder)
        go_round()
        assert (folder / "links.csv").read_bytes() == content
        seat = sitting.reissue(sitting.standings()[0].seat.paper)
        go_round()
        assert seat.token.encode() in (folder / "links.csv").read_bytes()
        (folder / "links.csv").unlink()
        go_round()
    assert (folder / "links.csv").exists()
    assert "may hold changes of yours" in caplog.text and "原文件已另存为" in caplog.text
