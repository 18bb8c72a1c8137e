"""Where the teacher's pages open, and the files that no answer names."""

from io import BytesIO

from tests.grading.sitting import hand_in
from tests.grading.test_enclosures import picture
from tests.web.teaching import scores, sent, served, signed_in, words


def test_an_exam_that_was_sat_elsewhere_opens_on_marking(tmp_path, client_of):
    site, _ = served(tmp_path, {})
    assert signed_in(client_of, site).get("/teacher/").location == "/teacher/marking"


def test_an_exam_that_is_still_to_be_sat_opens_on_the_sitting(tmp_path, client_of):
    site, _ = served(tmp_path, absent=1)
    assert signed_in(client_of, site).get("/teacher/").location == "/teacher/sitting"


def test_a_file_that_names_nobody_is_placed_and_then_shown_to_the_marker(tmp_path, client_of):
    site, _ = served(tmp_path, {}, {}, only="explain")
    client = signed_in(client_of, site)
    sent(client, "/teacher/answers", files=[(BytesIO(picture()), "IMG<b>.jpg")])
    assert "Files that name no student" in words(client.get("/teacher/marking"))
    assert "IMG&lt;b&gt;.jpg" in client.get("/teacher/answers").text
    page = client.get("/teacher/answers/3").text
    action = next(piece.partition('"')[0] for piece in page.split('action="') if '/reassign"' in piece[:99])
    sent(client, action, student="0002")
    assert "Files that name no student" not in words(client.get("/teacher/marking"))
    card = client.get("/teacher/marking/0/why", follow_redirects=True).text
    for kind in ("pictures", "files"):
        address = f"/teacher/marking/{kind}/"
        assert client.get(address + card.split(address)[1].partition('"')[0]).data == picture()


def test_a_large_class_is_uploaded_as_loose_files_and_too_many_are_refused_as_such(tmp_path, client_of):
    site, (paper,) = served(tmp_path, absent=1)
    client, content = signed_in(client_of, site), hand_in(tmp_path, paper, why="").read_bytes()

    def upload(count):
        return sent(client, "/teacher/answers", files=[(BytesIO(content), f"{n}.txt") for n in range(count)])

    assert "too many files" in words(upload(10_002))
    assert upload(1200).status_code == 200
    assert scores(site) == [(8, 0)]
