"""A small served exam, and a teacher signed in to it."""

import hashlib
import re
from html import unescape
from io import BytesIO

from PIL import Image

import quizgen
from quizgen.files.records import Records
from quizgen.files.submissions import Received
from quizgen.grading.submission import Answer, Submission
from quizgen.language import Phrase
from quizgen.web.site import Site
from tests.grading.sitting import BANK, hand_in, key_of, make

JSON = {"Accept": "application/json"}


def served(folder, *students, only="halves,explain", absent=0):
    """Each student is their answers by part name. Any other part is answered with the key."""
    made = make(folder, only, students=len(students) + absent)
    for paper, typed in zip(made.papers, students, strict=False):
        hand_in(folder, paper, **{"why": "", **typed})
    if students:
        quizgen.grade(made.folder, folder / "answers")
    return Site(state=folder / "state", folder=made.folder, banks=(str(BANK),)), made.papers


def scanned(tmp_path, reading, doubt=True):
    """The student wrote 14 for 13, and went on from it correctly."""
    site, (paper,) = served(tmp_path, only="halves", absent=1)
    Image.new("L", (80, 30), 200).save(file := BytesIO(), "PNG")
    crop = file.getvalue()
    name = hashlib.sha256(crop).hexdigest()
    given = {part.label: Answer(key_of(part)) for part in paper.parts}
    given |= {"1a": Answer(reading, Phrase("Faint.") if doubt else None, name), "1b": Answer("20")}
    records_of(site).add_submissions(
        [Received(Submission(paper.id, "0001", "", given), "", b"", {name: crop})]
    )
    return site, crop


def records_of(site):
    return Records(site.folder / "records.sqlite")


def scores(site):
    """As the command line marks the class."""
    return [(one.score, one.pending) for one in quizgen.grade(site.folder).marks.students]


def signed_in(client_of, site, name=""):
    client = client_of(site)
    reply = client.post("/teacher/sign-in", data={"secret": site.teacher_secret, "name": name})
    assert reply.status_code == 303
    return client


def sent(client, url, **data):
    """Posts a form, and gives the page that it leads to once any work has finished."""
    reply = client.post(url, data=data, follow_redirects=True)
    while reply.status_code == 202:
        client.get(reply.request.path, headers=JSON)
        reply = client.get(reply.request.path, follow_redirects=True)
    return reply


def words(reply):
    return " ".join(unescape(re.sub("<[^>]*>", " ", reply.text)).split())


def field(reply, name):
    return unescape(re.search(f'name="{name}" value="(.*?)"', reply.text)[1])
