from io import BytesIO

from tests.web.teaching import sent, served, signed_in, words


def test_why_files_were_set_aside_is_said_in_chinese(tmp_path, client_of):
    site, (paper,) = served(tmp_path, absent=1)
    client = signed_in(client_of, site)
    client.post("/language", data={"language": "zh"})
    files = {"a.doc": b"PK", "b.txt": b"paper: ZZZZ-9\nstudent: 0001\n1a: 1\n"}
    page = words(sent(client, "/teacher/answers", files=[(BytesIO(v), name) for name, v in files.items()]))
    assert "a.doc: 请把该文档保存为纯文本" in page
    assert f"试卷号 “ZZZZ-9” 有误，或属于另一场考试；本场考试只有试卷 {paper.id}" in page


def test_an_export_is_explained_in_the_readers_language(tmp_path, client_of):
    site, _ = served(tmp_path, {}, absent=1)
    client = signed_in(client_of, site)
    client.post("/language", data={"language": "zh"})
    page = words(sent(client, "/teacher/exams/-/export", format="moodle-grades"))
    assert "全班 2 人中 1 人有成绩" in page and "未交卷，成绩留空：0002 学生2。" in page


def test_the_secret_has_the_name_that_the_terminal_gives_it(tmp_path, client_of):
    client = client_of(served(tmp_path, absent=1)[0])
    client.post("/language", data={"language": "zh"})
    page = words(sent(client, "/teacher/sign-in", secret="wrong"))
    assert "口令不正确" in page and "密钥" not in page
