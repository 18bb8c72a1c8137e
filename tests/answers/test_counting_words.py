"""The nouns that follow a count, and rates of things that are no physical unit. Model-written."""

import pytest

from quizgen import check_answer
from quizgen.answers import Form, Key, judge
from tests.answers.spellings import each_spelling

QUESTIONS = [
    ("integer", 12, {}, {
        "correct": "12个头¦12个注意力头¦12个得分¦12个词元¦12个图像块¦12个锚框¦12个均值¦12个负样本¦12个输入"
        "¦12个输入通道¦12个输入像素¦12个注意力权重¦12个卷积层¦12个不同的学习率¦12幅¦12幅图像¦12张图片¦12格"
        "¦12次乘法运算¦十二个词元¦共 3×4 个得分¦12个token¦12 个 patch¦第12个epoch¦12个人¦12倍"
        "¦12 scores¦12 logits¦12 means¦12 negatives¦12 negative samples¦12 inputs¦12 input channels"
        "¦12 attention heads¦12 anchor boxes¦12 image patches¦12 conv layers¦12 cells¦12 pixels wide"
        "¦12 different learning rates¦12个残差块",
        "wrong": "13个头¦12万个词元¦12k scores¦12或13个头¦12到13个锚框",
        "unreadable": "12个半¦12个半头¦12个以上¦12个头以上¦12多个词元¦12对¦12对词元¦12组头¦12打¦12倍输入"
        "¦12个数量级¦至少12个锚框¦12 pairs¦12 pairs of scores¦12 negative¦12 negative number"
        "¦12 scores each¦12 more inputs",
    }),
    ("integer", 28, {"unit": "对"}, {"correct": "28对", "unreadable": "28个头"}),
    ("integer", 28, {"unit": "pairs"}, {"correct": "28 pairs", "unreadable": "28 scores"}),
    ("integer", 12, {"unit": "FLOPs"}, {"correct": "12次FLOP", "unreadable": "12次MAC"}),
    ("number", 28, {"unit": "滴/分", "places": 0}, {
        "correct": "28滴/分¦28滴/分钟¦28 滴每分钟¦28滴每分¦28滴/min¦1680滴/小时",
        "wrong": "28滴/秒¦35滴/分钟",
        "unreadable": "28滴¦28毫升/分钟¦28滴/分米¦28滴/分钟以上¦28滴/半分钟",
    }),
    ("integer", 28, {"unit": "drops/min"}, {"correct": "28 drops per minute¦28 drop/min"}),
    ("integer", 120, {"unit": "米/分"}, {"correct": "120米/分钟¦120 m/min¦2 m/s", "wrong": "120 m/s"}),
]  # fmt: skip


@each_spelling(QUESTIONS)
def test_a_word_after_a_count_is_read_unless_it_may_change_the_value(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options).value == verdict


@pytest.mark.parametrize(
    ("typed", "quoted"), [("8 pixels apart", "pixels"), ("8 eggs", "eggs"), ("pi#", "#")]
)
def test_an_unknown_word_is_quoted_whole(typed, quoted):
    assert f"“{quoted}”" in judge(Form("integer"), Key(8), typed).reason.en
