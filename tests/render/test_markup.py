import pytest

from quizgen.errors import QuizgenError
from quizgen.render import markup, maths


def plain(markdown, **options):
    return markup.inline_html(markdown, maths=maths.delimited, **options)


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
    html = markup.to_html("| $|x|$ | b |\n|---|---|\n| 1 | 2 |", maths=maths.delimited)
    assert r"<th>\(|x|\)</th>" in html


def test_a_bad_formula_is_quoted():
    with pytest.raises(QuizgenError, match=r"\$x\^2\^3\$: double"):
        markup.to_html("So $x^2^3$.")
