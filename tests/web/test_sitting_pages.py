"""What a student's browser is sent."""

import hashlib
import re
import shutil
from contextlib import closing
from dataclasses import replace
from io import BytesIO

import pytest
from flask import Flask
from flask_wtf.csrf import generate_csrf

import quizgen
from quizgen.answers import Key
from quizgen.api.sitting import Sitting, Stage
from quizgen.diagrams import Scene
from quizgen.files.folder import ExamFolder
from quizgen.web.site import Site
from tests.web.sitting_exam import make_exam, picture


@pytest.fixture
def sitting(tmp_path):
    with closing(Sitting(make_exam(tmp_path))) as sitting:
        sitting.open_now()
        yield sitting


@pytest.fixture
def client(sitting, client_of, tmp_path):
    return client_of(Site(tmp_path / "state", tmp_path / "exam"))


def link(sitting, place=0):
    return sitting.link(sitting.standings()[place].seat, "")


def edit(label, typed, stamp=1):
    return {label: {"typed": typed, "stamp": stamp}}


def test_following_a_link_starts_nothing(sitting, client):
    for address in (link(sitting), link(sitting) + "/"):
        assert "Start the exam" in client.get(address).text
        assert "six pens" not in client.get(address).text
    assert client.get(link(sitting) + "/start").status_code == 405
    assert client.post(link(sitting) + "/start", environ_base={"HTTP_X_CSRFTOKEN": ""}).status_code == 400
    assert sitting.standings()[0].stage is Stage.READY
    assert client.get(link(sitting)[:-1]).status_code == 404


def test_a_paper_is_set_while_its_student_waits_to_start(sitting, client, monkeypatch):
    client.get(link(sitting))
    client.post(link(sitting) + "/start")
    with monkeypatch.context() as patch:
        patch.delattr("quizgen.web.sitting.questions._set")
        first = client.get(link(sitting)).text
    questions = re.compile("<section.*</section>", re.DOTALL)
    assert "six pens" in first
    assert questions.search(first)[0] == questions.search(client.get(link(sitting)).text)[0]


def test_a_paper_set_ahead_gives_way_to_saved_answers_and_to_another_language(sitting, client):
    saver, switcher = link(sitting), link(sitting, 1)
    for own in (saver, switcher):
        client.get(own)
        client.post(own + "/start")
    client.post(saver + "/save", json=edit("1a", "4217"))
    assert 'value="4217"' in client.get(saver).text
    client.post("/language", data={"language": "zh"})
    assert "Question 1" not in client.get(switcher).text


def test_typed_text_stays_text(sitting, client):
    own, markup = link(sitting, 2), "</script></textarea><b>x"
    client.post(own + "/start", data={"student": "7", "name": markup})
    client.post(own + "/save", json=edit("1c", markup) | edit("1a", "\ud83d"))
    paper = client.get(own).text
    client.post(own + "/submit", json={})
    for page in (paper, client.get(own).text):
        assert "&lt;b&gt;x" in page
        assert "<b>x" not in page


@pytest.mark.parametrize(
    "body", [[], {"1a": "42"}, edit("9z", "1"), edit("1a", "1" * 20_001), edit("1a", "1", 10**30)]
)
def test_a_bad_save_changes_nothing(sitting, client, body):
    own = link(sitting)
    client.post(own + "/start")
    assert client.post(own + "/save", json=body).status_code == 400
    assert client.post(own + "/save", json={}).json["answers"] == {}


def test_uploads_have_limits(sitting, client):
    own = link(sitting)
    client.post(own + "/start")
    for action, megabytes in (("/answer-file", 1), ("/photo/1c", 20)):
        file = BytesIO(b"1" * (megabytes * 2**20 + 1)), "a.txt"
        assert client.post(own + action, data={"file": file}).status_code == 413


def test_a_student_sees_only_their_own_work_and_marks(sitting, client):
    own, other = link(sitting), link(sitting, 1)
    for address, text in ((own, "my drawing"), (other, "their drawing")):
        client.post(address + "/start")
        client.post(address + "/save", json=edit("1c", text))
    client.post(other + "/photo/1c", data={"file": (BytesIO(picture()), "a.jpg")})
    assert [client.get(address + "/photo/1c").status_code for address in (own, other)] == [404, 200]
    for address in (own, other):
        client.post(address + "/submit", json={})
    assert client.get(own + "/marks").status_code == 403
    sitting.close_now()
    sitting.release()
    seen = client.get(own).text + client.get(own + "/marks").text
    assert "my drawing" in seen
    assert "Multiply to get 42" in seen
    assert not re.search(f"their drawing|Ann Other|{other}", seen)
    sitting.withdraw()
    assert client.get(own + "/marks").status_code == 403


def without_secrets(exam):
    """The same printed questions, with all else taken out or changed."""

    def bare_part(part):
        options = tuple(replace(option, value="", why="") for option in part.options)
        blanked = {"name": "", "solution": "", "shown": "", "statement": "", "slips": (), "rubric": ()}
        uses = ("",) if part.uses else ()  # The printed rules say whether follow-through applies.
        key = Key([0] if part.is_vector else None)  # So does the printed box, whether it is for a vector.
        return replace(part, keys=(key,), options=options, uses=uses, **blanked)

    # Of a template, the printed rules tell only which conventions it rests on.
    stand_ins = {frozenset(template.conventions): name for name, template in exam.templates.items()}

    def bare(question):
        texts = [question.text, *(t for p in question.parts for t in (p.ask, *(o.text for o in p.options)))]
        shown = {int(n) for n in re.findall(r"figure:(\d+)", " ".join(texts))}
        figures = tuple(s if n in shown else Scene(1, 1, ()) for n, s in enumerate(question.figures))
        parts = tuple(map(bare_part, question.parts))
        template = stand_ins[frozenset(exam.templates[question.template].conventions)]
        return replace(question, template=template, givens={}, figures=figures, parts=parts)

    papers = tuple(replace(paper, questions=tuple(map(bare, paper.questions))) for paper in exam.papers)
    slots = tuple(replace(slot, template="") for slot in exam.slots)
    return replace(exam, seed="", papers=papers, slots=slots, mistakes={})


def every_response(client, own, paper):
    pages = ("", "/marks", "/answer-file", "/photo/1")
    responses = [client.get(own + page) for page in pages]
    client.post(own + "/start")
    responses += [client.get(own + page) for page in pages]
    responses.append(
        client.post(own + "/save", json={p.label: {"typed": "1", "stamp": 1} for p in paper.parts})
    )
    responses.append(client.post(own + "/answer-file", data={"file": (BytesIO(b"1: A\n1a: 2\n?"), "a.txt")}))
    responses.append(client.post(own + "/submit", json={}))
    responses += [client.get(own + page) for page in pages]
    varying = r'"(now|stamp)": ?\d+|csrf.token" \w+="[^"]*"|<time.*?</time>|<code>\w{4}-\w{4}-\w{4}</code>'
    return [(response.status_code, re.sub(varying, "", response.text)) for response in responses]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_no_response_before_release_depends_on_a_secret(tmp_path, client_of, lang):
    real, bare = tmp_path / "real", tmp_path / "bare"
    exam = quizgen.make(n=50, lang=lang, seed=f"the-secret-{lang}", pdf=False, out=real).exam
    assert {"choice", "matrix", "diagram", "open"} <= {part.form.kind for part in exam.papers[0].parts}
    with closing(Sitting(real)) as sitting:
        sitting.open_now()
        own = link(sitting)
        sitting.desk(own.rpartition("/")[2]).start("7", "Bo")
    shutil.copytree(real, bare)
    ExamFolder(bare).save(without_secrets(exam))
    sent = [every_response(client_of(Site(tmp_path, f)), own, exam.papers[0]) for f in (real, bare)]
    assert sent[0] == sent[1]
    text = "".join(body for _, body in sent[0])
    assert 'id="question-50"' in text
    assert not [secret for secret in (exam.seed, *exam.templates) if secret in text]


def test_a_whole_papers_answers_can_be_replaced_at_once(tmp_path, client_of):
    paper = quizgen.make(n=30, seed="many", pdf=False, out=tmp_path / "exam").exam.papers[0]
    labels = [part.label for part in paper.parts]
    with closing(Sitting(tmp_path / "exam")) as sitting:
        sitting.open_now()
        own, client = link(sitting), client_of(Site(tmp_path / "state", tmp_path / "exam"))
    client.post(own + "/start", data={"student": "7", "name": "Bo"})
    client.post(own + "/save", json={label: {"typed": "1", "stamp": 1} for label in labels})
    content = "".join(f"{label}: 2\n" for label in labels).encode()
    for replacing, expected in (([], "1"), (labels, "2")):
        data = {"file": (BytesIO(content), "a.txt"), "replacing": replacing}
        reply = client.post(own + "/answer-file", data=data).json
        assert [answer["label"] for answer in reply["in_file"]] == labels
        assert {answer["typed"] for answer in reply["answers"].values()} == {expected}


@pytest.mark.parametrize(("template", "rows"), [("causal-mask-weights", "1"), ("pooling-by-hand", "2")])
def test_the_grid_for_a_vector_opens_as_one_row(tmp_path, client_of, template, rows):
    quizgen.make(only=template, pdf=False, out=tmp_path / "exam")
    with closing(Sitting(tmp_path / "exam")) as sitting:
        sitting.open_now()
        own, client = link(sitting), client_of(Site(tmp_path / "state", tmp_path / "exam"))
    client.post(own + "/start", data={"student": "7", "name": "Bo"})
    assert re.findall(r"data-rows>.*?<option selected>(\d)", client.get(own).text)[-1] == rows


def test_a_page_that_an_earlier_version_sent_still_saves(sitting, client, tmp_path):
    """Its cookie and its token rest on the signing key alone."""
    key, earlier = Site(tmp_path / "state").signing_key, Flask(__name__)
    name = f"quizgen-{hashlib.sha256(key.encode()).hexdigest()[:8]}"
    earlier.config.update(SECRET_KEY=key, SESSION_COOKIE_NAME=name)
    earlier.get("/")(generate_csrf)
    browser = earlier.test_client()
    browser.environ_base["HTTP_X_CSRFTOKEN"] = browser.get("/").text
    client.post(link(sitting) + "/start")
    browser.application = client.application
    assert browser.post(link(sitting) + "/save", json=edit("1a", "42")).status_code == 200
    assert sitting.standings()[0].seat.answered == 1
