"""A kind that the rest of quizgen has never heard of works from the bank to the exports."""

import csv
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import quizgen
from quizgen.answers import Form, Judgement, Key
from quizgen.answers.kind import Kind, marked
from quizgen.answers.kinds import KINDS
from quizgen.answers.kinds.number import Number
from quizgen.answers.reasons import not_understood
from quizgen.answers.tidy import tidy
from quizgen.language import Phrase
from quizgen.render.layout import Layout
from quizgen.render.pages import preview_html
from quizgen.web.app import create_app
from quizgen.web.site import Site
from tests.authoring import write_bank

QUESTION = """
given:
  start: {between: [60, 600]}
text: A run starts <<start>> minutes after midnight and takes 50 minutes.
parts:
  begins: {kind: clock, ask: When does it start, answer: start, solution: <<answer>>}
  ends: {kind: clock, ask: When does it end, answer: begins + 50, solution: <<answer>>}
mistakes:
  slip: {ends: begins - 50}
"""


class Clock(Kind):
    """A time of day. The key is in minutes after midnight."""

    def read(self, typed: str) -> int:
        if not (time := re.fullmatch(r"(\d\d?):(\d\d)", tidy(typed))):
            raise not_understood(typed)
        return 60 * int(time[1]) + int(time[2])

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        return marked(self.read(typed) == key.value, self.read(typed))

    def preview(self, form, typed, language):
        return self.as_typed(form, Key(self.read(typed)))

    def to_key(self, form, value):
        return int(value)

    def display(self, form, key, language):
        return self.as_typed(form, key)

    def as_typed(self, form, key):
        return "{}:{:02}".format(*divmod(key.value, 60))

    def hint(self, form):
        return Phrase("A time of day", "时刻")


@pytest.fixture(params=["short", "calculation"])
def bank(request, tmp_path, monkeypatch):
    monkeypatch.setattr(Clock, "style", request.param)
    monkeypatch.setitem(KINDS, "clock", Clock())
    return write_bank(tmp_path / "bank", run=QUESTION)


def test_it_is_checked_listed_and_previewed(bank):
    assert quizgen.check(bank, draws=30).faults == []
    assert [listing.kinds for listing in quizgen.list_templates(bank)] == [["clock"]]
    exam = quizgen.preview("run", bank=bank, draws=1)
    assert exam.papers[0].parts[1].shown in preview_html(exam, Layout())
    assert quizgen.check_answer("clock", 605, "１０：０５") == "correct"


def test_it_is_printed_graded_and_exported(bank, tmp_path):
    folder = tmp_path / "exam"
    paper = quizgen.make(bank=bank, n=1, answer_sheet=True, out=folder).exam.papers[0]
    assert (folder / "handout" / f"{paper.id}.pdf").exists()
    blank = (folder / "handout" / f"{paper.id}.txt").read_text(encoding="utf-8-sig")
    assert "A time of day" in blank
    (tmp_path / "a.txt").write_text(f"paper: {paper.id}\nstudent: 1\n1a: 11:00\n1b: 11:50\n")
    quizgen.grade(folder, [tmp_path / "a.txt"])
    with (folder / "results" / "marks.csv").open(encoding="utf-8-sig") as marks:
        assert [row["verdict"] for row in csv.DictReader(marks)] == ["wrong", "follow-through"]
    for platform in ("moodle", "qti"):
        exported = quizgen.export(folder, platform, variants=1)
        assert "`clock` answers can't be checked, so a person marks these" in repr(exported)


def test_it_has_a_widget(bank, tmp_path):
    client = create_app(Site(tmp_path / "state", banks=(bank,))).test_client()
    token = re.search(r'name="csrf-token" content="(.*?)"', client.get("/no-such-page").text)[1]
    client.environ_base["HTTP_X_CSRFTOKEN"] = token
    page = client.post("/practice", data={"chapter": 1}, follow_redirects=True).text
    assert "A time of day" in page
    form = re.search(r'data-form="(.*?)"', page)[1]
    assert "9:05" in client.post("/reading", data={"form": form, "typed": "09：05"}).json["html"]


def test_an_unknown_kind_is_a_clear_error(tmp_path):
    with pytest.raises(quizgen.QuizgenError, match=r"run\.yaml:6: .*`clock` is not an answer kind; use one"):
        quizgen.list_templates(write_bank(tmp_path, run=QUESTION))


def test_a_kind_of_number_is_marked_as_a_number_is(tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, "angle", Number())
    bank = write_bank(tmp_path / "bank", run=QUESTION.replace("clock", "angle").replace("+ 50", "* 3"))
    made = quizgen.make(bank=bank, pdf=False, n=1, out=tmp_path / "exam")
    (tmp_path / "zeros.txt").write_text("1a: 0\n1b: 0\n", encoding="utf-8")
    (marks,) = quizgen.grade(made.folder, tmp_path / "zeros.txt").marks.students
    assert marks.score == 0


def test_its_module_is_all_that_it_takes(tmp_path):
    copy = shutil.copytree(Path(quizgen.__file__).parent, tmp_path / "quizgen")
    module = "from quizgen.answers.kinds.number import Number\n\nKIND = Number()\n"
    (copy / "answers" / "kinds" / "angle.py").write_text(module)
    script = "import quizgen; print(quizgen.check_answer('angle', 22.5, '45/2'))"
    ran = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.strip() == "correct", ran.stderr
