from html import escape

import pytest

from quizgen.errors import QuizgenError
from quizgen.render import markup
from quizgen.render.plain_text import plain_text


def delimited(latex, display):
    return escape(rf"\[{latex}\]" if display else rf"\({latex}\)", quote=False)


def plain(markdown, **options):
    return markup.inline_html(markdown, maths=delimited, **options)


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("$a_1 * b_2 * c$", r"\(a_1 * b_2 * c\)"),
        ("3$\\times$3", r"3\(\times\)3"),
        ("$$a<b$$", r"\[a&lt;b\]"),
        ("$a$$b$", r"\(a\)\(b\)"),
        (r"\$5 and \$6", "$5 and $6"),
        ("`$x$`", "<code>$x$</code>"),
        ("输入为$x$，输出", r"输入为 \(x\)，输出"),
        ("卷积\n核", "卷积核"),
        ("卷积，\n$x$ 是", r"卷积，\(x\) 是"),
        ("**卷积**\n核\n大\n小", "<strong>卷积</strong>核大小"),
        ("two\nwords", "two\nwords"),
        ("使用\nReLU", "使用\nReLU"),
        ("**注意：**不要", "<strong>注意：</strong>不要"),
        ("是**（重点）**内容", "是<strong>（重点）</strong>内容"),
        ("有（**不定项**）", "有（<strong>不定项</strong>）"),
        ("**注意：**ReLU 会", "<strong>注意：</strong>ReLU 会"),
        ("求**$x$**的值", r"求<strong>\(x\)</strong>的值"),
        ("""the "net's" $f'$""", r"the “net’s” \(f'\)"),
        ("<b>&", "&lt;b&gt;&amp;"),
        ("[a](https://example.org)", "[a](https://example.org)"),
        ("![a <cat>](https://example.org/a.png)", "a &lt;cat&gt;"),
    ],
)
def test_inline(markdown, html):
    assert plain(markdown) == html


def test_images_go_through_the_callback():
    assert (
        plain("![网络“图”](image:网.png) ![](figure:0)", images=lambda *a: "|".join(a))
        == "image:网.png|网络“图” figure:0|"
    )


def test_bars_in_a_formula_do_not_split_a_table_cell():
    html = markup.to_html("| $|x|$ | b |\n|---|---|\n| 1 | 2 |", maths=delimited)
    assert r"<th>\(|x|\)</th>" in html


def test_a_bad_formula_is_quoted():
    with pytest.raises(QuizgenError, match=r"\$x\^2\^3\$: double"):
        markup.to_html("So $x^2^3$.")


@pytest.mark.parametrize(
    "text",
    [
        "黄河入海流。________，________。",
        "（1）____，（2）____。",
        "The three are ____, ____, and ____.",
        "________，黄河入海流。欲穷千里目，___。",
        "______",
        "_ _ _ _",
        "c_ _t and d_ _",
        "（1）__，（2）__。",
        "__init__ 方法",
        "__two words__",
        "调用 forward（）方法",
        "f(x)_，g(_)",
        "0.35**，0.21**",
        "显著**，不显著**。",
        "*p<0.05，**p<0.01，***p<0.001",
        "* p < 0.05, ** p < 0.01",
        "* 表示显著",
        "1911. 辛亥革命",
        "1911.",
        "1840. 鸦片战争\n1911. 辛亥革命",
        "1. a\n3. b\n7. c",
        "1. a\n2. b",
        "5)",
        "- 5",
        "x\n+ y",
        "-",
        "#",
        "# of layers",
        ">",
        ">5",
        "> 0.5 kg",
        ">= 0",
        "2*3*4, a_1 + b_1, a<b and c>d",
    ],
)
def test_a_teachers_text_is_printed_as_typed(text):
    assert plain_text(text, "zh") == text


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("是＿＿＿，", "是______，"),
        (r"\_\_\_，\_\_\_", "___，___"),
        ("是**____**，____。", "是<strong>____</strong>，____。"),
        ("`a = ___ + b\\_`", "<code>a = ___ + b\\_</code>"),
        ("_" * 50, f"{'_' * 20}<wbr>{'_' * 20}<wbr>{'_' * 10}"),
        ("$x_1 = ___$", r"\(x_1 = \_\_\_\)"),
        ("是（  ）", "是（" + "\xa0" * 6 + "）"),
        ("is (  ), not f()", "is (" + "\xa0" * 6 + "), not f()"),
        ("**p<0.05** 即**第 3**，", "<strong>p&lt;0.05</strong> 即<strong>第 3</strong>，"),
    ],
)
def test_blanks(markdown, html):
    assert plain(markdown) == html


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("| a | b |\n|-|-|\n| （___，___） | ___ |", "a | b\n（___，___） | ___"),
        ("- ___\n- ___", "• ___\n• ___"),
        ("1. a\n1. b", "1. a\n2. b"),
        ("- a\n\n  3. x\n  4. y\n- b", "• a\n3. x\n4. y\n• b"),
        ("1. a\n   1. x\n   3. y\n2. b", "1. a\n1. x\n3. y\n2. b"),
        ("- 1840. 鸦片战争\n- 1911. 辛亥革命", "• 1840. 鸦片战争\n• 1911. 辛亥革命"),
        ("1. - 5\n2. - 3", "1. - 5\n2. - 3"),
        ("> - 5", "- 5"),
        ("- a\n  - b\n- c", "• a\n• b\n• c"),
        ("> 1911年，武昌起义爆发。", "1911年，武昌起义爆发。"),
        ("白日依山尽，\\\n____。", "白日依山尽，\n____。"),
        (r"$x = ___$, $\text{是___}$, $\underline{\qquad}$", "x = ___, 是___, ____"),
    ],
)
def test_blocks_keep_their_blanks_and_numbers(markdown, text):
    assert plain_text(markdown, "zh") == text


def test_one_item_under_another_is_a_list():
    assert markup.to_html("- a\n  - b\n- c").count("<ul>") == 2


def test_an_images_underscores_are_left_alone():
    assert plain("![a___b](image:_x___y_.png)", images=lambda *a: "|".join(a)) == "image:_x___y_.png|a___b"


def test_single_underscores_round_words_are_still_emphasis():
    html = markup.to_html("Which is _not, at all,_ true of ____, _x and y_1?")
    assert html == "<p>Which is <em>not, at all,</em> true of ____, _x and y_1?</p>"


def test_a_number_in_chinese_keeps_its_unit_on_its_line():
    html = plain("1 MiB 与 $2^4$ ms，见 `1 or 2`")
    assert html == "1\xa0MiB 与 \\(2^4\\)\xa0ms，见 <code>1 or 2</code>"


def test_names_that_end_in_digits_are_not_chained_and_a_description_stays_plain():
    assert plain("依次为 Conv1 Conv2 FC6 FC7 FC8") == "依次为 Conv1 Conv2 FC6 FC7 FC8"
    assert plain("![长 3 m](figure:0)", images=lambda *a: "|".join(a)) == "figure:0|长 3 m"
