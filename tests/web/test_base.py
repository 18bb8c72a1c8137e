import gzip
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest
from flask import request

import quizgen
from quizgen.answers import Form
from quizgen.cli.serve import _announce
from quizgen.render.templating import strings_in
from quizgen.resources import shipped
from quizgen.web import guards
from quizgen.web.app import create_app
from quizgen.web.server import _origin
from quizgen.web.site import Site
from quizgen.web.widgets import signed_form
from tests.web.practice_bank import write_bank
from tests.web.sitting_exam import make_exam

JSON = {"Accept": "application/json"}


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "state", banks=(write_bank(tmp_path / "bank"),))


def read(client, form, typed):
    with client.application.app_context():
        token = signed_form(form)
    return client.post("/reading", data={"form": token, "typed": typed}).json


def test_secrets_are_made_once_and_differ(site):
    again = Site(site.state)
    assert (site.teacher_secret, site.signing_key) == (again.teacher_secret, again.signing_key)
    assert len(site.teacher_secret) >= 32
    assert site.teacher_secret != site.signing_key


def test_a_post_without_the_token_is_refused(site):
    response = create_app(site).test_client().post("/language", data={"language": "zh"})
    assert response.status_code == 400
    assert "out of date" in response.text


@pytest.mark.parametrize(
    ("options", "host", "status"),
    [
        ({}, "localhost:8000", 404),
        ({}, "[::1]:8000", 404),
        ({}, "other.example", 421),
        ({}, "127.0.0.1.other.example", 421),
        ({"url": "https://quiz.example"}, "quiz.example", 404),
        ({"url": "https://quiz.example"}, "other.example", 421),
        ({"host": "0.0.0.0"}, "teachers-laptop:8000", 404),
    ],
)
def test_loopback_answers_only_to_its_own_names(site, options, host, status):
    client = create_app(replace(site, **options)).test_client()
    assert client.get("/nothing", headers={"Host": host}).status_code == status


def test_behind_https_the_cookie_is_secure(site):
    client = create_app(replace(site, url="https://quiz.example")).test_client()
    headers = client.get("/nothing", base_url="https://quiz.example").headers
    assert "Secure; HttpOnly" in headers["Set-Cookie"]
    assert "script-src 'self';" in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


def test_only_a_marked_view_takes_a_large_body(site):
    app = create_app(site)
    app.config["WTF_CSRF_ENABLED"] = False
    app.post("/small", endpoint="small")(lambda: str(len(request.data)))
    app.post("/large", endpoint="large")(guards.upload_limit(3)(lambda: str(len(request.data))))
    client = app.test_client()
    assert client.post("/small", data=bytes(2_000_000), headers=JSON).json == {
        "error": "The limit here is 1 MB."
    }
    assert client.post("/large", data=bytes(2_000_000)).text == "2000000"
    assert client.post("/large", data=bytes(4_000_000)).status_code == 413


def test_the_browser_gives_the_language_until_the_reader_chooses(site, client_of):
    client, chinese = client_of(site), {"Accept-Language": "zh-CN,zh;q=0.9,en;q=0.8"}
    assert "页面不存在" in client.get("/nothing", headers=chinese).text
    assert client.post("/language", data={"language": "en", "back": "/a?b=1"}).location == "/a?b=1"
    assert "no such page" in client.get("/nothing", headers=chinese).text


@pytest.mark.parametrize("back", ["//other.example", "https://other.example", "/\\other.example", "/\t/x"])
def test_the_language_switch_stays_on_the_site(site, client_of, back):
    assert client_of(site).post("/language", data={"language": "zh", "back": back}).location == "/"


def test_assets_are_compressed_and_templates_are_not_served(site, client_of):
    client = client_of(site)
    sheet = re.search(r'href="([^"]*site.css)"', client.get("/nothing").text)[1]
    assert b"--accent" in gzip.decompress(client.get(sheet, headers={"Accept-Encoding": "gzip"}).data)
    assert client.get(sheet.replace("css/site.css", "base.html")).status_code == 404


def test_the_reading_is_typeset_and_spoken(site, client_of):
    html = read(client_of(site), Form("number", figures=2), "1.2x10^-3")["html"]
    assert 'class="maths"' in html
    assert "<msup>" in html


@pytest.mark.parametrize("kind", ["text", "number", "expression", "matrix", "diagram"])
def test_typed_markup_stays_text(site, client_of, kind):
    assert "<em id" not in read(client_of(site), Form(kind), "<em id=x>$\\text{<em id=y>}$")["html"]


def test_a_reading_needs_a_form_that_the_server_signed(site, client_of):
    assert (
        client_of(site).post("/reading", data={"form": '{"kind":"number"}', "typed": "1"}).status_code == 400
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"url": "https://quiz.example/path"}, "no path"),
        ({"url": "https://quiz.example：8000"}, "--url is an address"),
        ({"url": "http://[x"}, "--url is an address"),
        ({"folder": "."}, "not an exam folder"),
    ],
)
def test_serve_names_what_is_wrong(tmp_path, options, message):
    with pytest.raises(quizgen.QuizgenError, match=message):
        quizgen.serve(state=tmp_path, **options)


@pytest.mark.parametrize("url", ["http://[::ffff:192.0.2.7]:80", "http://[::1]", "https://测验.example:8443"])
def test_an_unusual_address_is_taken(url):
    assert _origin(url + "/") == url


@pytest.mark.parametrize("state", ["handout", "keys/../handout/state"])
@pytest.mark.parametrize("is_given", [True, False])
def test_no_secrets_are_kept_among_the_handouts(tmp_path, state, is_given):
    folder = make_exam(tmp_path)
    with pytest.raises(quizgen.QuizgenError, match="handout/"):
        quizgen.serve(folder if is_given else None, port=-1, state=folder / state)
    assert not list(folder.rglob("signing-key.txt"))


def test_serving_the_wrong_folder_leaves_nothing_in_it(tmp_path):
    with pytest.raises(quizgen.QuizgenError):
        quizgen.serve(tmp_path)
    assert not list(tmp_path.iterdir())


def test_behind_a_proxy_the_terminal_names_the_port(tmp_path, capsys):
    site = Site(state=tmp_path, url="https://quiz.example")
    _announce(SimpleNamespace(site=site, url=site.url, port=41234))
    assert "127.0.0.1, port 41234" in capsys.readouterr().out


def test_a_busy_port_is_a_clear_error(site, url_of):
    port = int(url_of(site).rpartition(":")[2])
    with pytest.raises(quizgen.QuizgenError, match="another --port"):
        quizgen.serve(state=site.state, bank=site.banks, port=port)


def test_a_label_that_cannot_be_drawn_is_explained(site, client_of):
    client = client_of(site)
    client.post("/language", data={"language": "zh"})
    assert "无法绘制" in read(client, Form("diagram"), "a[😀] --> b")["html"]


def test_a_student_is_not_shown_the_teachers_errors(site, caplog):
    def fail():
        raise quizgen.QuizgenError("Can't set the formula $x = 42$")

    app = create_app(site)
    app.get("/fail")(fail)
    reply = app.test_client().get("/fail", headers={"Accept-Language": "zh"})
    assert reply.status_code == 500
    assert "服务器出错了" in reply.text
    assert "x = 42" not in reply.text
    assert "x = 42" in caplog.text


@pytest.mark.parametrize("file", sorted((shipped("templates") / "web").rglob("strings.yaml")))
def test_every_string_is_in_both_languages_with_the_same_blanks(file):
    for name, said in strings_in(file.parent).items():
        english, chinese = (set(re.findall(r"{(\w+)}", said[language])) for language in ("en", "zh"))
        assert english == chinese or name.endswith("_one"), name
