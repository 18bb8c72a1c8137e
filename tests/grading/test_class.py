"""A class of 200 with planted mistakes and messy files. The marks are planted by plain arithmetic."""

import json
import random
import zipfile

import quizgen
from tests.grading.sitting import make, rows_of

RIGHT, FOLLOWS = ("correct", "", "2"), ("follow-through", "", "2")


def conv_work(question, rng):
    size, kernel, filters = (question.givens[name] for name in ("size", "kernel", "filters"))
    side, first = rng.choice(
        [
            (size - kernel + 1, RIGHT),
            (size - kernel, ("wrong", "no-plus-one", "0")),
            (size + 7, ("wrong", "", "0")),
        ]
    )
    values, second = rng.choice(
        [
            (filters * side**2, RIGHT if first is RIGHT else FOLLOWS),
            (side**2, ("partial", "no-filters", "1")),
        ]
    )
    memory, third = rng.choice(
        [
            (4 * values, RIGHT if second is RIGHT else FOLLOWS),
            (32 * values, ("wrong", "in-bits", "0")),
            (-4 * values, ("wrong", "sign", "0")),
            (40 * values, ("wrong", "power-of-ten", "0")),
            ("", ("blank", "", "0")),
        ]
    )
    return [(str(side), first), (f"{values:,}", second), (str(memory), third)]


def weights_work(question, rng):
    inputs, units = question.givens["inputs"], question.givens["units"]
    meanings = {
        (inputs + 1) * units: RIGHT,
        inputs * units: ("wrong", "no-bias", "0"),
        inputs + units: ("wrong", "added", "0"),
    }
    letter, option = rng.choice(list(zip("abcd", question.parts[0].options, strict=True)))
    return [(letter, meanings.get(option.value, ("wrong", "", "0")))]


def explain_work(question, rng):
    term = rng.choice([("Vanishing-gradient", RIGHT), ("过拟合", ("wrong", "", "0"))])
    return [term, rng.choice([("连乘的因子都很小", ("pending", "", "")), ("不会", ("blank", "", "0"))])]


def saved(style, paper, student, typed):
    fields = {"paper": paper, "student": student, **typed}
    if style == 0:
        return "json", json.dumps(fields).encode()
    if style == 1:
        return "yaml", "\n".join(f"{name}: {text}" for name, text in fields.items()).encode("utf-8-sig")
    spelt = {"paper": paper.lower(), "student": student.lstrip("0")}
    spelt |= {(f"{k[0]}({k[1]})" if k[1:] and style == 2 else f"Q{k.upper()}"): v for k, v in typed.items()}
    text = "\r\n".join(f"{name}：{text}" for name, text in spelt.items())
    return "txt", text.encode("gbk" if style == 2 else "utf-16")


def test_the_class_gets_exactly_the_planted_marks_and_diagnoses(tmp_path):
    made, rng = make(tmp_path, "conv,weights,explain", students=203, shuffle=True), random.Random(4)
    work = {"conv": conv_work, "weights": weights_work, "explain": explain_work}
    planted, totals = {}, {}
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as download:
        download.writestr("__MACOSX/._junk.txt", b"\0\5\26\7")
        for number, paper in enumerate(made.papers[:200]):
            student, typed = paper.student.id, {}
            for question in paper.questions:
                for part, (text, mark) in zip(
                    question.parts, work[question.template](question, rng), strict=True
                ):
                    typed[part.label], planted[student, part.label] = text, mark
                    totals[student] = totals.get(student, 0) + int(mark[2] or 0)
            suffix, content = saved(number % 4, paper.id, student, typed)
            download.writestr(f"学生 {number}/answers.{suffix}", content)

    graded = quizgen.grade(made.folder, tmp_path / "download.zip")

    assert list(graded.set_aside) == []
    marks, grades = (rows_of(made.folder / "results" / name) for name in ("marks.csv", "grades.csv"))
    assert {(r["student"], r["part"]): (r["verdict"], r["mistake"], r["score"]) for r in marks} == planted
    absent = dict.fromkeys(("0201", "0202", "0203"), "absent")
    assert {row["student"]: row["score"] for row in grades} == {s: str(t) for s, t in totals.items()} | absent
