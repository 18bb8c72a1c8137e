import csv
import re
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from html import unescape
from io import BytesIO

import pytest

import quizgen
from quizgen.api.sitting import Schedule, Sitting
from quizgen.web.site import Site
from tests.grading.sitting import BANK, hand_in
from tests.web.teaching import JSON, field, records_of, scores, sent, served, signed_in, words

HOSTILE = '<img src=x onerror="alert(1)">{{7*7}}'


def test_the_sitting_is_scheduled_watched_and_released(client_of, tmp_path):
    site, papers = served(tmp_path, absent=2)
    client, seat = signed_in(client_of, site), f"/teacher/sitting/papers/{papers[0].id}"
    times = {"opens": "2020-03-01T09:00+08:00", "closes": "2999-03-01T00:00:00.000Z", "minutes": "90"}
    sent(client, "/teacher/sitting/schedule", **times)
    sent(client, f"{seat}/extra-time", minutes="15", was_minutes="0")
    rows = list(
        csv.DictReader(client.get("/teacher/sitting/links.csv").data.decode("utf-8-sig").splitlines())
    )
    assert all(row["link"] in client.get("/teacher/sitting/slips").text for row in rows)
    with closing(Sitting(site.folder)) as sitting:
        assert sitting.schedule() == Schedule(
            datetime(2020, 3, 1, 1, tzinfo=UTC), datetime(2999, 3, 1, tzinfo=UTC), 90
        )
        sitting.desk(rows[0]["link"].rpartition("/")[2]).start()
    assert "0001 学生1 Writing +15 min 0 / 5" in words(client.get("/teacher/sitting"))
    assert "can still be written" in words(sent(client, "/teacher/sitting/release"))
    assert rows[0]["link"] not in sent(client, f"{seat}/reissue").text


@pytest.mark.parametrize(
    ("times", "message"),
    [
        ({"opens": "tomorrow"}, "日期或时间无效"),
        ({"closes": "0001-01-01T00:00"}, "日期或时间无效"),
        ({"opens": "2030-01-02T00:00", "closes": "2030-01-01T00:00"}, "不能早于"),
        ({"minutes": "1.5"}, "不是整数"),
    ],
)
def test_bad_times_are_refused_in_the_readers_language(client_of, tmp_path, times, message):
    client = signed_in(client_of, served(tmp_path, absent=1)[0])
    client.set_cookie("language", "zh")
    assert message in client.post("/teacher/sitting/schedule", data=times, headers=JSON).json["error"]


def test_release_warns_of_what_is_pending(client_of, tmp_path):
    site, _ = served(tmp_path, {"why": "One"}, {"why": "Two"})
    client = signed_in(client_of, site)
    assert "2 answers are still pending" in words(client.get("/teacher/sitting/release"))
    with closing(Sitting(site.folder)) as sitting:
        sent(client, "/teacher/sitting/release")
        assert sitting.is_released()
        sent(client, "/teacher/sitting/withdraw")
        assert not sitting.is_released()


def test_uploads_are_graded_with_the_messages_of_the_command(client_of, tmp_path, monkeypatch):
    site, papers = served(tmp_path, only="halves", absent=3)
    monkeypatch.chdir(tmp_path)
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.write(hand_in(tmp_path, papers[0]), "class/0001.txt")
        archive.writestr("class/essay.docx", "words")
    (tmp_path / "table.csv").write_text(f"student,paper,1a,1b,1c\n0002,{papers[1].id},13,19,0\n", "utf-8")
    names = "class.zip", "table.csv"
    files = [(BytesIO((tmp_path / name).read_bytes()), name) for name in names]
    page = words(sent(signed_in(client_of, site), "/teacher/answers", files=files))
    assert "3 Newly recorded" in page  # The essay is kept for the marker.
    assert scores(site) == [(6, 0), (4, 0)]
    (message,) = quizgen.grade(site.folder, *names).set_aside
    assert message in page


def test_an_upload_with_nothing_usable_says_why(client_of, tmp_path):
    client = signed_in(client_of, served(tmp_path, absent=1)[0])
    reply = sent(client, "/teacher/answers", files=(BytesIO(b"x"), "answers.rar"))
    assert "answers.rar: only zip archives" in words(reply)


CORRECTED = (BANK / "halves.yaml").read_bytes().replace(b"total - extra,", b"total + extra,")


@pytest.mark.parametrize(
    ("url", "form", "after", "changed"),
    [
        ("waive", {"how": "drop", "what": "1c"}, [4, 4], ["0001", "0002"]),
        ("waive", {"how": "award", "what": "1"}, [6, 6], ["0002"]),
        ("accept", {"label": "1c", "answer": "19"}, [6, 6], ["0002"]),
        ("accept", {"label": "1a", "mistake": "not-halved"}, [6, 4], []),
        ("correct", {"template": "halves", "file": CORRECTED}, [4, 6], ["0001", "0002"]),
        ("submissions/2/void", {}, [6], ["0002"]),
        ("submissions/2/reassign", {"student": "0003"}, [6, 4], ["0002", "0003"]),
    ],
)
def test_an_adjustment_lists_whose_totals_it_changed_and_is_undone(
    client_of, tmp_path, url, form, after, changed
):
    site, papers = served(tmp_path, {}, {"spread": "19"}, only="halves", absent=1)
    client = signed_in(client_of, site)
    form = {name: (BytesIO(v), "halves.yaml") if isinstance(v, bytes) else v for name, v in form.items()}
    page = sent(client, f"/teacher/adjust/{url}", paper=papers[0].id, comment="A misprint", **form)
    assert re.findall(r"\b000\d\b", words(page).partition("Change")[2]) == changed
    assert [score for score, _ in scores(site)] == after
    assert "A misprint" in client.get("/teacher/adjust").text
    assert "The decision is undone" in words(sent(client, "/teacher/adjust/decisions/1/undo"))
    assert scores(site) == [(6, 0), (4, 0)]


def test_a_refused_adjustment_records_nothing(client_of, tmp_path):
    site, (paper,) = served(tmp_path, {}, only="halves")
    reply = sent(
        signed_in(client_of, site), "/teacher/adjust/accept", paper=paper.id, label="1a", answer="13"
    )
    assert "already accepted" in words(reply)
    assert not records_of(site).history().entries


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_link_leads_to_a_page_on_which_typed_text_stays_text(client_of, tmp_path, language):
    only = "halves,explain,ideas,scaled,weights"
    site, papers = served(tmp_path, {"why": HOSTILE, "first": HOSTILE}, {}, only=only, absent=1)
    quizgen.grade(site.folder, hand_in(tmp_path, papers[1], file="<img src=x>.txt", second=HOSTILE, why=""))
    client = signed_in(client_of, site, HOSTILE)
    client.set_cookie("language", language)
    label = next(part.label for part in papers[0].parts if part.name == "spread")
    sent(client, f"/teacher/marking/one/{label}?student=0001", points="1", reading=HOSTILE, comment=HOSTILE)
    sent(client, "/teacher/adjust/waive", paper=papers[0].id, how="drop", what=label, comment=HOSTILE)
    seen, due = set(), {"/teacher/"}
    while due:
        seen.add(url := due.pop())
        with client.get(url, follow_redirects=True) as page:
            assert page.status_code == 200, url
            if page.mimetype == "text/html":
                assert "<img src=x" not in page.text, url
                due |= set(map(unescape, re.findall('href="(/teacher/.*?)"', page.text))) - seen
    assert {"/teacher/results/report", "/teacher/answers/compare?student=0002"} < seen


@pytest.mark.scan
def test_an_exam_built_with_answer_sheets_reads_their_scans(client_of, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    client = signed_in(client_of, Site(state=tmp_path / "state", banks=(str(BANK),)))
    roster = BytesIO(b"student\n001\n"), "class.csv"
    preview = sent(client, "/teacher/new", n="1", topic="1.ideas", papers="roster", roster=roster)
    sent(client, preview.request.path + "/make", exam=field(preview, "exam"), answer_sheet="on")
    site = Site(state=tmp_path / "state", folder=tmp_path / "out" / field(preview, "exam"))
    client, sheet = signed_in(client_of, site), next(site.folder.glob("keys/*.sheet.pdf")).read_bytes()
    page = sent(client, "/teacher/answers", files=[(BytesIO(sheet), "扫描.pdf"), (BytesIO(b"x"), "../a.rar")])
    assert "a.rar: only zip archives" in words(page)
    assert scores(site) == [(2, 0)]
    assert "· 扫描.pdf" in words(client.get("/teacher/answers/1"))
