import re
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

import quizgen
from quizgen.bank import Topic
from quizgen.grading.mastery import Mastery, next_topic
from quizgen.language import Phrase
from quizgen.web.site import Site
from tests.web.practice_bank import write_bank


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "state", banks=(write_bank(tmp_path / "bank"),))


@pytest.fixture
def client(site, client_of):
    return client_of(site)


def start(client, chapter, **more):
    return client.post("/practice", data={"chapter": chapter, **more}).location


def side_in(client, url):
    return int(re.search(r"(?:has side|边长为) (\d+)", client.get(url).text)[1])


def verdicts(client, url):
    return re.findall(r'data-verdict="(.*?)"', client.get(url).text)


def answered(client):
    return int(re.search(r'class="stat"><b>(\d+)', client.get("/progress").text)[1])


def test_nothing_of_the_key_is_sent_before_an_answer(client):
    url = start(client, 1)
    side, page = side_in(client, url), client.get(url).text
    seed = client.application.extensions["practice"].recent(student_of(client))[0].seed
    for secret in (rf"\b{side**2}\b", "Multiplying", "doubled", "Squares", seed):
        assert not re.search(secret, page)


def student_of(client):
    with client.session_transaction() as session:
        return session["student"]


def test_a_mistake_is_diagnosed_and_followed_through(client):
    url = start(client, 1)
    side = side_in(client, url)
    client.post(url, data={"1a": 2 * side, "1b": 6 * side})
    assert verdicts(client, url) == ["wrong", "follow-through"]
    page = client.get(url).text
    assert "It looks as if you doubled the side" in page
    assert "Multiplying gives" in page


def test_only_the_first_answer_counts(client):
    url = start(client, 1)
    side = side_in(client, url)
    client.post(url, data={"give_up": "", "1a": side**2})
    client.post(url, data={"1a": side**2, "1b": 3 * side**2})
    client.post(f"{url}/marks", data={"1a": "whole"})
    assert verdicts(client, url) == ["blank", "blank"]
    assert answered(client) == 1


def test_an_unreadable_answer_comes_back_unmarked(client):
    url = start(client, 1)
    response = client.post(url, data={"1a": '(("><em>', "1b": "7"})
    assert response.status_code == 422
    assert 'value="((&#34;&gt;&lt;em&gt;"' in response.text
    assert "Multiplying" not in response.text
    assert verdicts(client, url) == []


def test_the_student_cannot_choose_the_numbers(client):
    assert len({side_in(client, start(client, 1, seed="1", side="200")) for _ in range(4)}) == 4


def test_another_like_this_keeps_the_template(client):
    url = start(client, [1, 2, 3, 5])
    while "has side" not in client.get(url).text:
        url = client.post(f"{url}/next").location
    assert side_in(client, client.post(f"{url}/next", data={"like": ""}).location) != side_in(client, url)


def test_a_short_answer_is_marked_by_the_student(client):
    url = start(client, 2)
    assert "Names the angles" not in client.get(url).text
    client.post(url, data={"1": "<em>Right angles"})
    page = client.get(url).text
    assert "&lt;em&gt;Right angles" in page
    assert answered(client) == 0
    client.post(f"{url}/marks", data={"1": [re.search(r'name="1" value="(.*?)"', page)[1], "invented"]})
    assert "3 / 4" in client.get(url).text
    assert answered(client) == 1


def test_numbers_and_progress_survive_a_restart_and_a_new_language(site, client, client_of):
    url = start(client, 1)
    side = side_in(client, url)
    later = client_of(site)
    name = client.application.config["SESSION_COOKIE_NAME"]
    later.set_cookie(name, client.get_cookie(name).value)
    later.environ_base.update(client.environ_base)
    later.post("/language", data={"language": "zh"})
    assert f"边长为 {side}" in later.get(url).text
    later.post(url, data={"1a": side**2, "1b": 3 * side**2})
    assert verdicts(client, url) == ["correct", "correct"]


def test_a_question_is_not_marked_against_an_edited_key(site, client, client_of):
    url = start(client, 1)
    file = Path(site.banks[0], "square.yaml")
    file.write_text(file.read_text(encoding="utf-8").replace("3 * area", "4 * area"), encoding="utf-8")
    client.application.extensions["practice"] = client_of(site).application.extensions["practice"]
    assert "has been edited" in client.post(url, data={"1a": "1"}, follow_redirects=True).text
    assert answered(client) == 0


def test_each_browser_has_its_own_progress(site, client, client_of):
    other, url = client_of(site), start(client, 1)
    client.post(url, data={"1a": "1"})
    other.post("/progress/forget")
    assert other.get(url).status_code == 404
    assert (answered(client), answered(other)) == (1, 0)
    client.post("/progress/forget")
    assert answered(client) == 0


def test_an_unknown_chapter_is_named(client):
    assert "no chapter 9" in client.post("/practice", data={"chapter": 9}).text
    client.post("/language", data={"language": "zh"})
    assert "所选范围内没有题目" in client.post("/practice", data={"chapter": 9}).text


def test_there_is_no_practice_beside_an_exam(site, tmp_path, client_of):
    quizgen.make(bank=site.banks, only="square", n=1, pdf=False, out=tmp_path / "exam")
    client = client_of(Site(site.state, folder=tmp_path / "exam"))
    assert client.post("/practice").status_code == client.get("/progress").status_code == 404


@pytest.mark.parametrize(
    ("shares", "level"),
    [
        ((), "new"),
        ((0,), "weak"),
        ((1,), "learning"),
        ((1, 1, 1), "mastered"),
        ((0, 0, 1, 1, 1), "weak"),
        ((1, 1, 1, 0, 0, 0, 0), "mastered"),
    ],
)
def test_mastery_follows_the_latest_answers(shares, level):
    assert Mastery(shares).level == level


def test_a_weak_topic_comes_back_often_but_not_twice_running():
    topics = {str(number): Topic(title=Phrase("A topic")) for number in range(50)}
    mastery = dict.fromkeys(topics, Mastery()) | {"0": Mastery((0,)), "1": Mastery((1, 1, 1))}
    asked, rng = [], Random(1)
    for _ in range(2000):
        asked.insert(0, next_topic(topics, mastery, asked, rng))
    counts = Counter(asked)
    assert counts["0"] > 5 * counts["2"] > 10 * counts["1"]
    assert "0 0 " not in " ".join(name if name == "0" else "x" for name in asked)


def test_an_evening_on_one_chapter_reaches_all_of_its_topics():
    topics, rng, reached = {str(n): Topic(title=Phrase("A topic")) for n in range(13)}, Random(1), 0
    for _ in range(100):
        mastery, asked = dict.fromkeys(topics, Mastery()), []
        for _ in range(30):
            asked.insert(0, topic := next_topic(topics, mastery, asked, rng))
            mastery[topic] = Mastery((float(rng.random() < 0.6), *mastery[topic].shares))
        reached += len(set(asked))
    assert reached / 100 > 12.5


def test_a_missed_question_is_listed_with_its_mistake_until_one_like_it_is_right(client):
    url = start(client, 1)
    side = side_in(client, url)
    client.post(url, data={"1a": 2 * side, "1b": 6 * side})
    page = client.get("/progress").text
    assert f'href="{url}"' in page
    assert "It looks as if you doubled the side." in page
    again = client.post(re.search('formaction="(.*?)"', page)[1]).location
    assert f'href="{url}"' in client.get("/progress").text
    side = side_in(client, again)
    client.post(again, data={"2a": side**2, "2b": 3 * side**2})
    assert "look at again" not in client.get("/progress").text


def test_changing_language_beside_an_unreadable_answer_keeps_the_question(client):
    url = start(client, 1)
    assert f'name="back" value="{url}"' in client.post(url, data={"1a": "3 + * 4"}).text


def test_of_two_tabs_the_first_answer_stands(site):
    with closing(quizgen.Practice(site.state / "practice.sqlite", bank=site.banks)) as practice:
        exercise = practice.ask("me", chapters=5)
        assert practice.answer(exercise, {}).score == 0
        even = "".join(exercise.question.parts[0].keys[0].value)
        assert practice.answer(exercise, {"1": even}).score == 0
        with pytest.raises(quizgen.QuizgenError, match="no part `1`, only 2"):
            practice.answer(practice.ask_next(exercise), {"1": even})
