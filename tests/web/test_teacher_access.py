import re
import string
import time

import pytest
import yaml

from quizgen.resources import shipped
from quizgen.web.site import Site
from tests.web.teaching import JSON, served, signed_in

SIGN_IN = "/teacher/sign-in"


@pytest.fixture
def site(tmp_path):
    return served(tmp_path, {})[0]


def teacher_requests(app):
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/teacher") or rule.endpoint.startswith("teacher"):
            url = re.sub(r"<any\('?([\w.]+).*?>", r"\1", rule.rule)
            url = re.sub("<.*?>", "1", url)
            yield from ((method, url) for method in rule.methods - {"OPTIONS"} if url != SIGN_IN)


@pytest.mark.parametrize("has_exam", [True, False])
def test_every_teacher_route_needs_the_secret(client_of, site, has_exam):
    client = client_of(site if has_exam else Site(state=site.state, banks=site.banks))
    requests = list(teacher_requests(client.application))
    assert len(requests) > 60
    for method, url in requests:
        reply = client.open(url, method=method)
        expected = (302, SIGN_IN) if method == "GET" else (403, None)
        assert (reply.status_code, reply.location) == expected, (method, url)


def test_every_form_needs_the_forgery_token(client_of, site):
    client = signed_in(client_of, site)
    del client.environ_base["HTTP_X_CSRFTOKEN"]
    posts = [url for method, url in teacher_requests(client.application) if method == "POST"]
    for url in [SIGN_IN, *posts]:
        assert "out of date" in client.post(url, headers=JSON).json["error"], url


def test_signing_in_leads_to_the_page_that_was_wanted(client_of, site):
    client = client_of(site)
    client.get("/teacher/results/student?student=0001")
    reply = client.post(SIGN_IN, data={"secret": f" {site.teacher_secret}\n"})
    assert reply.location == "/teacher/results/student?student=0001"
    assert client.get(reply.location).status_code == 200
    with client.session_transaction() as session:
        assert site.teacher_secret not in repr(dict(session))


@pytest.mark.parametrize("wrong", ["", "密钥", "x" * 32])
def test_a_wrong_secret_is_refused(client_of, site, wrong):
    client = client_of(site)
    assert client.post(SIGN_IN, data={"secret": wrong}).status_code == 403
    assert client.get("/teacher/results").status_code == 302


def test_a_secret_in_the_address_does_nothing(client_of, site):
    client = client_of(site)
    assert client.post(SIGN_IN, query_string={"secret": site.teacher_secret}).status_code == 403


def test_tries_are_limited_but_a_known_browser_has_its_own(client_of, site, monkeypatch):
    teacher = signed_in(client_of, site)
    teacher.post("/teacher/sign-out")
    assert teacher.get("/teacher/results").status_code == 302
    student = teacher.application.test_client()
    student.environ_base["HTTP_X_CSRFTOKEN"] = re.search('token" content="(.*?)"', student.get(SIGN_IN).text)[
        1
    ]
    right = {"secret": site.teacher_secret}
    assert [student.post(SIGN_IN, data={"secret": "guess"}).status_code for _ in range(6)] == [403] * 5 + [
        429
    ]
    assert student.post(SIGN_IN, data=right).status_code == 429
    assert teacher.post(SIGN_IN, data=right).status_code == 303
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    assert student.post(SIGN_IN, data=right).status_code == 303


def test_a_sign_in_ends_after_twelve_hours(client_of, site, monkeypatch):
    client, later = signed_in(client_of, site), time.time() + 12 * 3600 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert client.get("/teacher/results").status_code == 302


@pytest.mark.parametrize(("is_renewed", "status"), [(False, 200), (True, 302)])
def test_a_sign_in_outlasts_a_restart_but_not_a_new_secret(client_of, site, is_renewed, status):
    before = signed_in(client_of, site)
    if is_renewed:
        (site.state / "teacher-secret.txt").unlink()
    after = client_of(Site(state=site.state, folder=site.folder))
    cookie = before.get_cookie(before.application.config["SESSION_COOKIE_NAME"])
    after.set_cookie(cookie.key, cookie.value)
    assert after.get("/teacher/results").status_code == status


def test_both_languages_have_every_string_with_the_same_blanks():
    file = shipped("templates") / "web/teacher/strings.yaml"
    for name, said in yaml.load(file.read_bytes(), yaml.BaseLoader).items():
        assert list(said) == ["en", "zh"], name
        en, zh = ({blank for _, blank, _, _ in string.Formatter().parse(said[key]) if blank} for key in said)
        assert en == zh, name
