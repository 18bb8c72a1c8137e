"""An exam with every kind of answer, built without the bank, and ways to read its PDFs."""

from dataclasses import replace
from types import SimpleNamespace

import pypdfium2

from quizgen.answers import Form, Key
from quizgen.bank import Course, Mistake, Topic
from quizgen.exam.model import (
    FORMAT,
    Exam,
    Heading,
    Option,
    Paper,
    Part,
    Question,
    RubricItem,
    Section,
    Slip,
    Slot,
)
from quizgen.language import Phrase

SEED = "9f3c1e77aa2b4d60"
MATRIX = r"$\begin{bmatrix}-1.225 & 0.707 \\ 0.000 & -1.414 \\ 1.225 & 0.707\end{bmatrix}$"


def part(kind, ask, shown, solution="", *, places=None, points=2.0, **more):
    return Part(kind, Form(kind, places), points, ask, solution, (Key(shown),), shown, **more)


def questions(language):
    def say(en, zh):
        return Phrase(en, zh)[language]

    sizes = tuple(Option(size, str(size)) for size in (14, 15, 16, 32))
    claims = tuple(
        Option(
            letter,
            say(
                f"Claim {letter}: pooling halves each side and has no learnable parameters.",
                f"说法 {letter}：池化层把每条边缩小一半，并且没有任何可学习的参数。",
            ),
            say("It only takes a maximum.", "它只取最大值。"),
        )
        for letter in "wxyz"
    )
    rubric = (
        RubricItem("gate", say("Names the forget gate $f_t$.", "指出遗忘门 $f_t$。"), 2.0),
        RubricItem("sum", say("The cell state is updated by addition.", "细胞状态通过加法更新。"), 1.0),
    )
    conv = say(
        r"A $3 \times 64 \times 64$ image goes through 16 filters of size $5 \times 5$, with stride 2.",
        r"一张 $3 \times 64 \times 64$ 的图像经过 16 个 $5 \times 5$ 的卷积核，步长为 2。",
    )
    table = "\n\n| Layer | $K$ | $S$ |\n|:-:|:-:|:-:|\n| conv | 5 | 2 |\n| pool | 2 | 2 |"
    floor = r"$$\left\lfloor \frac{64 + 2 \cdot 1 - 5}{2} \right\rfloor + 1 = 31$$"
    layer = (
        part(
            "shape",
            say("What is the output's shape?", "输出的形状是什么？"),
            r"$16 \times 31 \times 31$",
            floor,
            lines=2,
        ),
        part(
            "integer",
            say("How many parameters are there?", "共有多少个参数？"),
            "1216",
            r"$(3 \cdot 5^2 + 1) \cdot 16 = 1216$",
            lines=2,
            slips=(Slip("no-bias", Key(1200), "1200"),),
        ),
        part(
            "bytes",
            say("How much memory does the output take?", "输出占多少内存？"),
            "61504",
            r"$16 \cdot 31^2 \cdot 4$",
            lines=3,
            uses=("shape",),
        ),
    )
    norm = (
        part(
            "number",
            say(r"Find $\sigma_1$.", r"求 $\sigma_1$。"),
            "0.816",
            r"$\sigma_1 = \sqrt{\frac{1 + 0 + 1}{3}} = 0.816$",
            places=3,
            lines=3,
        ),
        part(
            "matrix",
            say(r"Find $\hat{X}$.", r"求 $\hat{X}$。"),
            MATRIX,
            r"$\hat{x} = \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}}$",
            places=3,
            lines=6,
        ),
        part(
            "expression",
            say(r"Find $\frac{\partial y}{\partial \gamma}$.", r"求 $\frac{\partial y}{\partial \gamma}$。"),
            r"$\frac{x - m}{s}$",
            lines=2,
        ),
    )
    batch = r"$X = \begin{bmatrix}1 & 4 \\ 2 & -2 \\ 3 & 4\end{bmatrix}$"
    return [
        (
            0,
            "",
            [
                part(
                    "choice",
                    say(
                        "How wide is a 32-pixel image after $2 \\times 2$ pooling?",
                        "宽 32 像素的图像经 $2 \\times 2$ 池化后有多宽？",
                    ),
                    "C",
                    "$32 / 2 = 16$",
                    options=sizes,
                )
            ],
        ),
        (
            0,
            say("Which statement about pooling is **true**?", "关于池化，下列说法**正确**的是"),
            [part("choice", "", "B", options=claims)],
        ),
        (
            0,
            say("Which statements are true?", "下列说法正确的有"),
            [part("multi", "", "A, D", options=claims, points=3.0)],
        ),
        (
            0,
            say("True or false?", "判断正误。"),
            [
                part("truefalse", claim.text, say("True", "正确"), claim.why, points=1.0)
                for claim in claims[:2]
            ],
        ),
        (1, conv + table, layer),
        (1, say(f"Batch normalization sees the batch {batch}.", f"批归一化的输入为 {batch}。"), norm),
        (
            2,
            "",
            [
                part("text", say("Name the gate.", "写出这个门的名称。"), say("forget gate", "遗忘门")),
                part(
                    "open",
                    say("Why does an LSTM's gradient last?", "为什么 LSTM 的梯度不易消失？"),
                    "",
                    say("The path through $c_t$ is additive.", "经过 $c_t$ 的路径是加性的。"),
                    points=3.0,
                    rubric=rubric,
                    lines=4,
                ),
            ],
        ),
        (
            2,
            "",
            [
                part(
                    "diagram",
                    say("Draw an LSTM cell.", "画出 LSTM 单元。"),
                    "",
                    points=3.0,
                    rubric=rubric,
                    lines=10,
                )
            ],
        ),
    ]


def exam_of(written, language="en", papers=1, student=None):
    """An exam from (section, text, parts) for each question."""
    numbered = []
    for number, (_, text, parts) in enumerate(written, start=1):
        letters = "abcdefghij" if len(parts) > 1 else [""]
        labelled = (
            replace(one, label=f"{number}{letter}") for one, letter in zip(parts, letters, strict=False)
        )
        numbered.append(Question("sample", text, tuple(labelled), slot=number - 1, number=number))
    titles = (
        Phrase("Multiple choice", "选择题"),
        Phrase("Calculations", "计算题"),
        Phrase("Short answers", "简答题"),
    )
    chapter = SimpleNamespace(topics={"6.conv": Topic.model_construct(title=Phrase("Convolution", "卷积"))})
    template = SimpleNamespace(
        topic="6.conv", images={}, section_kind="short", conventions={"angles", "logarithms"}
    )
    mistake = Mistake.model_construct(
        did=Phrase("left out the biases", "漏掉了偏置"),
        why=Phrase("Each filter has one.", "每个卷积核各有一个偏置。"),
        credit=0.5,
    )
    return Exam(
        format=FORMAT,
        id="K7Q2",
        seed=SEED,
        language=language,
        heading=Heading(
            Phrase("Final Examination", "期末考试")[language],
            Phrase("Deep Learning", "深度学习")[language],
            "2027-01-12",
            120,
        ),
        sections=tuple(Section("choice", title[language]) for title in titles),
        slots=tuple(Slot("sample", section) for section, _, _ in written),
        course=Course.model_construct(chapters={6: chapter}),
        templates={"sample": template},
        mistakes={"no-bias": mistake},
        papers=tuple(Paper(f"K7Q2-{n + 1:03}", tuple(numbered), student) for n in range(papers)),
    )


def exam(language="en", **options):
    return exam_of(questions(language), language, **options)


def pages_of(pdf):
    """The text of each page."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]
