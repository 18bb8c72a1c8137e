"""Uncertainties, named entries, angles without brackets, and options' texts. Model-written."""

import pytest

from quizgen import answers, check_answer
from quizgen.answers import Form, Key
from tests.answers.spellings import each_spelling

ROTATION = {"variables": ["c", "s", "w", "k"]}
QUESTIONS = [
    ("number", 10.32, {"places": 2, "unit": "m"}, {
        "correct": "10.32¦2*(5.16±0.07) = 10.32",
        "unreadable": r"10.32 ± 0.15¦10.32+/-0.15¦10.32+-.15¦(10.32 ± 0.15) m¦10.32 m ± 15 cm¦10.32±0.15 m"
        r"¦$10.32\pm0.15$¦L = 10.32 ± 1.5%¦10.32 (±0.15) m¦(1.032±0.015)×10^1¦1032±15 cm¦10.32 ± 2×10^-2",
        "wrong": "±10.32¦约±10.32¦10.17 ± 0.15¦11 m ± 1 m¦10.32±0.15 cm¦10.32±0.15 or 11¦0±10.32",
    }),
    ("integer", 3, {}, {"wrong": "3±1¦±3¦2±1¦3±√2"}),
    ("matrix", [1.5, -0.5, 1], {"places": 2}, {
        "correct": "s1=1.5，s2=-0.5，s3=1¦s₁ = 3/2; s₂ = -0.5; s₃ = 1¦s_1=1.5 s_2=-0.5 s_3=1"
        "¦s1=1.5\ns2=-0.5\ns3=1¦s2=-0.5, s1=1.5 and s3=1¦答：(h0=1.5, h1=-0.5, h2=1)¦x=1.5, y=-0.5, z=2-1=1",
        "wrong": "s1=1.5, s2=0.5, s3=1¦s1=nan, s2=0.5, s3=1",
        "unreadable": "s1=1.5, s2=-0.5¦s1=1, s2=-0.5, s3=1.5¦a=1.5, b=-0.5, c=1¦s1=1.5, s1=-0.5, s3=1"
        "¦s1=1.5, t2=-0.5, s3=1¦s1=1.5, s2=-0.5, s3=1, s4=0¦s1=1.5, s2=, s3=1¦s1=1.5, s2=-0.5, s3=1 or 2",
    }),
    ("matrix", [1.5, -0.5], {"places": 2}, {
        "correct": "h0=0 h1=(1.5 -0.5)¦s1=3/2=1.5, s2=-exp(0)/2=-0.5",
        "unreadable": "s1=1.5, s2=-0.5 where K=3¦s1=1.5, s2=7 since K=-0.5¦x=1.5, y=2或者w=-0.5"
        "¦s1=1.5, s2=-0.5 b=2",
    }),
    ("matrix", [[1, 2], [3, 4]], {}, {"unreadable": "w1=1, w2=2, w3=3, w4=4¦w1=[1, 2], w2=[3, 4]"}),
    ("expression", "c*cos(w*k) - s*sin(w*k)", ROTATION, {
        "correct": r"c cos wk - s sin wk¦c·cosωk − s·sinωk¦c\cos(\omega k)-s\sin(\omega k)",
        "wrong": "c cos wk + s sin wk",
        "unreadable": "c cos w k - s sin w k¦c cos(Ωk) - s sin(Ωk)",
    }),
    ("expression", "k*cos(w)", ROTATION, {"correct": "k cos ω", "unreadable": "cos wk"}),
    ("expression", "sin(x)*exp(x)", {"variables": ["x"]}, {"unreadable": "sin xe^x"}),
    ("expression", "omega_0*t", {"variables": ["omega_0", "t"]}, {"correct": "w0*t¦w_0 t¦ω₀t"}),
    ("expression", "w", {"variables": ["w", "omega"]}, {"correct": "w", "wrong": "ω"}),
    ("expression", "omega", {"variables": ["W", "omega"]}, {"correct": "ω", "wrong": "w"}),
]  # fmt: skip


@each_spelling(QUESTIONS)
def test_spelling(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options) == verdict


def test_an_uncertainty_has_a_reason_and_its_preview_does_not_tell_the_key():
    form = Form("number", 2, unit="m")
    reason = answers.judge(form, Key(10.32), "10.32 m ± 0.15 m").reason
    assert "uncertainty" in reason.en and "不确定度" in reason.zh
    assert "10.32" in answers.preview(form, "10.32 m ± 0.15 m", "en")


@pytest.mark.parametrize(("unit", "shown"), [("°", "$1.1$°"), ("°C", "$1.1$ °C"), ("m", "$1.1$ m")])
def test_only_the_sign_of_an_angle_touches_its_number(unit, shown):
    assert answers.display(Form("number", 1, unit=unit), Key(1.1), "en") == shown


WORDS = ["doubles", "is unchanged", "Both A and B", "第 1 行。"]
BOXES = ["框 1", "框 2", "框 3"]
NUMBERS = ["$2$", "$2812$", "5 mW", "$-1$"]


@pytest.mark.parametrize(
    ("kind", "options", "typed", "letters"),
    [
        *(("choice", WORDS, typed, "B") for typed in
          ("B. is unchanged", "(b) Is unchanged.", "B is unchanged", "B (is unchanged)", "答：is unchanged")),
        *(("choice", WORDS, typed, "D") for typed in ("第1行", "D、第１行", "选D第1行")),
        ("choice", WORDS, "Both A and B", "C"),
        ("choice", ["Line 2", "Line 1"], "line 2", "A"),
        ("choice", ["Line 2", "Line 1"], "2", None),
        ("choice", NUMBERS, "2812", "B"),
        ("choice", NUMBERS, "A. 2", "A"),
        ("choice", NUMBERS, "−1", "D"),
        ("multi", WORDS, "A. doubles, B. is unchanged", "AB"),
        ("multi", WORDS, "doubles；第1行", "AD"),
        *(("multi", BOXES, typed, "AC") for typed in ("框1、框3", "框 1，框 3。", "框1和框3", "答:框1,框3")),
        ("multi", ["Box 1", "Box 2", "Box 3"], "box 1, Box 2, and box 3", "ABC"),
        *(("multi", BOXES, typed, None) for typed in ("框1、框4", "框1或框3", "框1、3", "除框1和框3")),
        ("multi", ["10", "200", "70"], "10,200", None),
        *(("multi", ["3", "2", "1"], typed, None) for typed in ("1和2", "1 and 2", "答:1, 2及3")),
        ("multi", ["x", "y", "x and y", "z"], "x and y, z", None),
        ("multi", ["x", "y", "x and y", "z"], "x, z", "AD"),
        ("multi", ["x", "y", "x and y", "z"], "x and y; z", "CD"),
        ("choice", BOXES, "框1、框3", None),
        *(("choice", WORDS, typed, None) for typed in
          ("A. is unchanged", "unchanged", "not B. is unchanged", "doubles; is unchanged", "B", "", "不会")),
        *(("choice", NUMBERS, typed, None) for typed in ("2", "5 MW", "28 12")),
        ("choice", ["B", "A"], "A", None),
        ("choice", ["same", "Same"], "same", None),
        ("multi", ["12", "7"], "12", None),
    ],
)  # fmt: skip
def test_an_options_text_stands_for_its_letter(kind, options, typed, letters):
    assert answers.as_letters(Form(kind, options=len(options)), options, typed) == (letters or typed)
