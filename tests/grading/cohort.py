"""A class that sits a question written for one test, each student on their own paper."""

import quizgen
from tests.authoring import write_bank
from tests.grading.sitting import hand_in


class Cohort:
    """The question is `q`. A pool is set in the `form` choice, multi or truefalse."""

    def __init__(self, folder, text, students=6, form="", count=1):
        self.folder, self.text = folder, text
        bank = write_bank(folder / "bank", q=text)
        roster, blueprint = folder / "roster.csv", folder / "blueprint.yaml"
        roster.write_text("student,name\n" + "".join(f"s{n:02},N{n}\n" for n in range(students)), "utf-8")
        blueprint.write_text(f"sections: [{{kinds: [{form}], count: {count}}}]", "utf-8")
        chosen = {"blueprint": blueprint} if form else {"only": "q", "n": 1}
        self.exam = folder / "exam"
        self.papers = quizgen.make(
            **chosen, bank=bank, roster=roster, shuffle=True, pdf=False, seed=1, out=self.exam
        ).papers
        self.teacher = quizgen.Adjuster(self.exam)

    def sit(self, work):
        """`work` gives a paper's answers by part name. The others are the key."""
        return quizgen.grade(self.exam, [hand_in(self.folder, paper, **work(paper)) for paper in self.papers])

    def correct(self, *changes):
        text = self.text
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        return self.teacher.correct("q", write_bank(self.folder / "mended", q=text) / "q.yaml")


def givens(paper):
    return paper.questions[0].givens


def printed(paper, part=0):
    """What the options stand for, in the order of their letters."""
    return [option.value for option in paper.parts[part].options]


def letters(paper, chosen, part=0):
    return "".join("ABCDE"[at] for at, value in enumerate(printed(paper, part)) if value in chosen)


def verdicts(graded):
    return [[mark.verdict for mark in one.marks] for one in graded.marks.students]
